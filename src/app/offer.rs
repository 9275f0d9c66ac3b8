//! What the start card offers until a game begins: what was left unfinished, or a backup.

use std::path::PathBuf;

use super::editor::EditorScreen;
use super::versus::Match;
use super::{App, Context, Message, Navigation, backup};
use crate::record::kept::{GameId, Saved};
use crate::store::{FoundDraft, FoundSave, Home, StoreError, noted};

pub(crate) enum Offer {
    Game(FoundSave),
    Draft(Box<FoundDraft>),
    Backup,
}

/// The one to offer first comes last. `own` is the game that this window was playing.
///
/// The puzzle on the map `in_play` opens where it was left anyway, so it needs no offer.
pub(super) fn find(
    home: &Home,
    own: Option<GameId>,
    in_play: &str,
    troubles: &mut Vec<StoreError>,
) -> Vec<Offer> {
    let needs_offer = |found: &FoundSave| match &found.saved {
        Saved::Game(game) if game.about.contest.puzzle && game.about.ranked => {
            game.about.contest.map != in_play && game.replay.steps() > 0
        }
        _ => true,
    };
    let game = noted(home.save_on_offer(own), troubles).flatten().filter(needs_offer);
    let drafts = home.drafts(troubles).into_iter().map(|draft| Offer::Draft(Box::new(draft)));
    game.map(Offer::Game).into_iter().chain(drafts).collect()
}

/// Goes on with a saved game or match as it stands now, which another window may have changed.
pub(super) fn take_up(cx: &mut Context, path: PathBuf) -> Navigation {
    let sitting = cx.fresh_number();
    let take_up = move |home: &Home, _: &mut Vec<StoreError>| {
        Ok(home.take_up(&path, sitting)?.map(|saved| (home.level_of(&saved), saved)))
    };
    cx.fetch(take_up, |App { cx, play, screens, offers, .. }, found| {
        let Some((level, saved)) = found else { return cx.stay_and_tell(Message::GameGone) };
        screens.clear();
        offers.clear();
        match saved {
            Saved::Game(game) => {
                play.resume(cx, *game, level);
                Navigation::ToGame
            }
            Saved::Match(kept) => Navigation::To(Box::new(Match::resume(cx, *kept, level))),
        }
    })
}

impl Offer {
    pub(super) fn accept(self, cx: &mut Context) -> Navigation {
        match self {
            Self::Game(found) => take_up(cx, found.path),
            Self::Backup => backup::back_up(cx),
            // Another window may have drawn on, or saved the drawing.
            Self::Draft(draft) => cx.fetch(
                move |home, _| home.draft(draft.path),
                |App { cx, .. }, draft| match draft {
                    Some(draft) => Navigation::To(EditorScreen::of_draft(cx, draft)),
                    None => cx.stay_and_tell(Message::DraftGone),
                },
            ),
        }
    }

    /// It isn't offered again, but can still be found: a game in Replays, a drawing in Levels.
    pub(super) fn put_away(self, cx: &mut Context) -> Navigation {
        let tell = |app: &mut App, message: Message| app.cx.stay_and_tell(message);
        match self {
            Self::Game(found) => {
                cx.machine.set_own_game(None);
                let id = found.saved.id();
                cx.fetch(move |home, _| home.put_away(id).map(|()| Message::GamePutAway), tell)
            }
            Self::Backup => cx.stay_and_tell(Message::BackupInMenu),
            Self::Draft(offered) => {
                let keep_as_level = move |home: &Home, notices: &mut Vec<StoreError>| {
                    let Some(mut draft) = home.draft(offered.path)? else {
                        return Ok(Message::DraftGone);
                    };
                    draft.document.file = None;
                    home.save_level(
                        &mut draft.document,
                        &draft.name,
                        &draft.drawing,
                        false,
                        notices,
                    )?;
                    home.remove(&draft.path).map(|()| Message::DraftPutAway(draft.name))
                };
                cx.fetch(keep_as_level, tell)
            }
        }
    }
}
