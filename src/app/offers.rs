//! What was left unfinished last time, on offer until a game begins.

use super::editor::Workshop;
use super::play::Play;
use super::store::FoundDraft;
use super::{Context, Go, Message, Screen};
use crate::record::kept::KeptGame;

pub(crate) enum Offer {
    Game(KeptGame),
    Draft(FoundDraft),
}

/// The one to offer first comes last. It only reads, so it needn't wait for any write.
pub(super) fn find(cx: &mut Context) -> Vec<Offer> {
    let mut troubles = Vec::new();
    let game = cx.home.saved_game().map_err(|error| troubles.push(error)).ok().flatten();
    let drafts = cx.home.drafts(&mut troubles).into_iter().map(Offer::Draft);
    troubles.into_iter().for_each(|trouble| cx.tell(Message::Trouble(trouble)));
    game.map(Offer::Game).into_iter().chain(drafts).collect()
}

impl Offer {
    pub(super) fn accept(self, cx: &mut Context, play: &mut Play) -> Go {
        match self {
            Self::Game(game) => play.resume(cx, game),
            Self::Draft(draft) => return Go::To(Screen::Editor(Workshop::of_draft(cx, draft))),
        }
        Go::Stay
    }

    /// It isn't offered again, but can still be found: a game in Replays, a drawing in Levels.
    pub(super) fn put_away(self, cx: &mut Context) -> Go {
        let message = cx.store(|home, _| match self {
            Self::Game(game) => home.put_away(&game.about).map(|()| Message::GamePutAway),
            Self::Draft(FoundDraft { path, name, drawing, mut document }) => {
                document.file = None;
                home.save_level(&mut document, &name, &drawing, false)?;
                home.remove(&path).map(|()| Message::DraftPutAway(name))
            }
        });
        message.into_iter().for_each(|message| cx.tell(message));
        Go::Stay
    }
}
