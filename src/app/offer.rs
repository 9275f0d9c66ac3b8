//! What was left unfinished last time, on offer until a game begins.

use super::editor::EditorScreen;
use super::{Context, Go, Message, Screen};
use crate::record::kept::KeptGame;
use crate::store::{FoundDraft, Home, StoreError, noted};

pub(crate) enum Offer {
    Game(KeptGame),
    Draft(FoundDraft),
}

/// The one to offer first comes last.
pub(super) fn find(home: &Home, troubles: &mut Vec<StoreError>) -> Vec<Offer> {
    let game = noted(home.saved_game(), troubles).flatten().map(Offer::Game);
    game.into_iter().chain(home.drafts(troubles).into_iter().map(Offer::Draft)).collect()
}

impl Offer {
    pub(super) fn accept(self, cx: &mut Context) -> Go {
        match self {
            Self::Game(game) => cx.fetch(
                |home, _| Ok((home.level_of(&game), game)),
                |app, (level, game)| {
                    app.play.resume(&mut app.cx, game, level);
                    Go::Stay
                },
            ),
            Self::Draft(draft) => Go::To(Screen::Editor(EditorScreen::of_draft(cx, draft))),
        }
    }

    /// It isn't offered again, but can still be found: a game in Replays, a drawing in Levels.
    pub(super) fn put_away(self, cx: &mut Context) -> Go {
        let put_away = |home: &Home, notices: &mut Vec<StoreError>| match self {
            Self::Game(game) => home.put_away(&game.about).map(|()| Message::GamePutAway),
            Self::Draft(FoundDraft { path, name, drawing, mut document }) => {
                document.file = None;
                home.save_level(&mut document, &name, &drawing, false, notices)?;
                home.remove(&path).map(|()| Message::DraftPutAway(name))
            }
        };
        cx.fetch(put_away, |app, message| app.cx.stay_and_tell(message))
    }
}
