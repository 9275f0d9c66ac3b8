//! What the start card offers until a game begins: what was left unfinished, the journey's next
//! stop, or a backup.

use std::path::PathBuf;

use super::disk_queue::DiskJob;
use super::editor::EditorScreen;
use super::play::Play;
use super::task::Task;
use super::versus::Match;
use super::{Context, Message, Navigation, Page, Screen, backup, fetch};
use crate::record::kept::Saved;
use crate::store::{FoundDraft, FoundSave, Home, Stop, StoreError, noted};

pub(crate) enum Offer {
    Game(FoundSave),
    Draft(Box<FoundDraft>),
    Stop(Stop),
    Backup,
}

#[derive(Default)]
pub(super) struct Offers {
    /// The one to offer first comes last.
    pub all: Vec<Offer>,
    looking: Option<Task<Vec<Offer>>>,
    /// The revision of the scores when a backup was last thought of. Counting the stars is too
    /// slow for each frame.
    scores_seen: Option<u64>,
}

impl Offers {
    /// At the start, so that the first frame has them.
    pub fn find(cx: &mut Context, home: &Home, play: &Play) -> Self {
        let mut troubles = Vec::new();
        let all = search(cx, play)(home, &mut troubles).unwrap_or_default();
        troubles.into_iter().for_each(|trouble| cx.tell(Message::Trouble(trouble)));
        Self { all, ..Self::default() }
    }

    /// Someone who left on finishing a stop comes back for the next one.
    pub fn add_next_stop(&mut self, cx: &Context, play: &Play) {
        let Some(last) = Stop::of(&play.level).filter(|_| self.all.is_empty()) else { return };
        let next = Stop::unfinished(cx.scores(), Some(last)).filter(|&next| next != last);
        self.all.extend(next.map(Offer::Stop));
    }

    pub fn on_show(&self) -> Option<&Offer> {
        self.all.last()
    }

    pub fn clear(&mut self) {
        (self.all, self.looking) = (Vec::new(), None);
    }

    pub fn look_again(&mut self, cx: &Context, play: &Play) {
        if !matches!(self.all[..], [] | [Offer::Stop(_) | Offer::Backup]) {
            let search = search(cx, play);
            self.looking = Some(cx.disk.add(|home, _| search(home, &mut Vec::new())));
        }
    }

    /// A backup is suggested only once, so that waits until the start card `is_in_sight`.
    /// If that has another offer or a friend's challenge, it waits for the next score too.
    pub fn catch_up(&mut self, cx: &mut Context, play: &Play, is_in_sight: bool) {
        if let Some(found) = self.looking.as_mut().and_then(Iterator::next) {
            self.all = found;
        }
        if play.has_begun() {
            self.clear();
        } else if is_in_sight {
            let revision = cx.progress.revision();
            let is_news = self.scores_seen.replace(revision) != Some(revision);
            let has_more_to_say = !self.all.is_empty() || play.level.run.is_some();
            if is_news && !has_more_to_say && backup::is_due(cx) {
                backup::stop_suggesting(cx);
                self.all.push(Offer::Backup);
            }
        }
    }

    pub fn accept(&mut self, cx: &mut Context) -> Navigation {
        match self.take() {
            None => Navigation::Stay,
            Some(Offer::Game(found)) => take_up(cx, found.path),
            Some(Offer::Stop(stop)) => Navigation::Open(Page::Stop(stop)),
            Some(Offer::Backup) => backup::back_up(cx),
            // Another window may have drawn on, or saved the drawing.
            Some(Offer::Draft(draft)) => fetch(
                cx,
                move |home, _| home.draft(draft.path),
                |cx, draft| match draft {
                    Some(draft) => Navigation::To(EditorScreen::of_draft(cx, draft)),
                    None => Navigation::Tell(Message::DraftGone),
                },
            ),
        }
    }

    /// It isn't offered again, but can still be found: a game in Records, a drawing under Make.
    pub fn put_away(&mut self, cx: &Context) -> Navigation {
        let tell = |_: &mut Context, message: Message| Navigation::Tell(message);
        match self.take() {
            None | Some(Offer::Stop(_)) => Navigation::Stay,
            Some(Offer::Game(found)) => {
                cx.machine.set_own_game(None);
                let id = found.saved.id();
                fetch(cx, move |home, _| home.put_away(id).map(|()| Message::GamePutAway), tell)
            }
            Some(Offer::Backup) => Navigation::Tell(Message::BackupInMenu),
            Some(Offer::Draft(draft)) => {
                fetch(cx, move |home, notices| keep_as_level(home, draft.path, notices), tell)
            }
        }
    }

    /// A search that is under way would bring the offer back.
    fn take(&mut self) -> Option<Offer> {
        self.looking = None;
        self.all.pop()
    }
}

/// The puzzle in play opens where it was left anyway, so it needs no offer.
fn search(cx: &Context, play: &Play) -> impl DiskJob<Vec<Offer>> + use<> {
    let (own, in_play) = (cx.machine.own_game(), play.books.contest.map.clone());
    let needs_offer = move |found: &FoundSave| match &found.saved {
        Saved::Game(game) if game.about.contest.puzzle && game.about.ranked => {
            game.about.contest.map != in_play && game.replay.steps() > 0
        }
        _ => true,
    };
    move |home: &Home, troubles: &mut Vec<StoreError>| {
        let game = noted(home.save_on_offer(own), troubles).flatten().filter(needs_offer);
        let drafts = home.drafts(troubles).into_iter().map(|draft| Offer::Draft(Box::new(draft)));
        Ok(game.map(Offer::Game).into_iter().chain(drafts).collect())
    }
}

fn keep_as_level(
    home: &Home,
    draft: PathBuf,
    notices: &mut Vec<StoreError>,
) -> Result<Message, StoreError> {
    let Some(mut draft) = home.draft(draft)? else { return Ok(Message::DraftGone) };
    draft.document.file = None;
    home.save_level(&mut draft.document, &draft.name, &draft.drawing, false, notices)?;
    home.remove(&draft.path).map(|()| Message::DraftPutAway(draft.name))
}

/// Goes on with a saved game or match as it stands now, which another window may have changed.
pub(super) fn take_up(cx: &Context, path: PathBuf) -> Navigation {
    let sitting = cx.fresh_number();
    let take_up = move |home: &Home, _: &mut Vec<StoreError>| {
        Ok(home.take_up(&path, sitting)?.map(|saved| (home.level_of(&saved), saved)))
    };
    Play::fetch(cx, take_up, |play, cx, found| match found {
        None => Navigation::Tell(Message::GameGone),
        Some((level, Saved::Game(game))) => {
            play.resume(cx, *game, level);
            Navigation::ToGame
        }
        Some((level, Saved::Match(kept))) => {
            Navigation::ToGame.and(Navigation::To(Box::new(Match::resume(cx, *kept, level))))
        }
    })
}
