//! What was left unfinished last time, on offer until a game begins.

use super::play::Play;
use super::{Context, Go, Message};
use crate::record::kept::KeptGame;

pub(crate) enum Offer {
    Game(KeptGame),
}

/// The one to offer first comes last.
pub(super) fn find(cx: &mut Context) -> Vec<Offer> {
    cx.store(|home, _| home.saved_game()).flatten().map(Offer::Game).into_iter().collect()
}

impl Offer {
    pub(super) fn accept(self, cx: &mut Context, play: &mut Play) -> Go {
        match self {
            Self::Game(game) => play.resume(cx, game),
        }
        Go::Stay
    }

    /// It isn't offered again, but can still be found.
    pub(super) fn put_away(self, cx: &mut Context) -> Go {
        let message = match self {
            Self::Game(game) => {
                cx.store(|home, _| home.put_away(&game.about)).map(|()| Message::GamePutAway)
            }
        };
        message.into_iter().for_each(|message| cx.tell(message));
        Go::Stay
    }
}
