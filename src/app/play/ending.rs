//! What there is to tell of a finished game, or of one that has paused for its last star.

use super::{Bookkeeper, UnfilledCells};
use crate::app::Context;
use crate::app::clock::Phase;
use crate::app::session::Session;
use crate::record::replay::Outcome;
use crate::record::skin::Skin;
use crate::store::{is_in_journey, journey_stars};

pub(crate) struct GameEnd {
    /// Seconds since the game ended.
    pub age: f64,
    /// Whether the game has only paused, for its last star.
    pub is_victory: bool,
    pub new_stars: usize,
    /// Whether the player has beaten an earlier score of their own.
    pub is_new_best: bool,
    /// The one that the new stars have earned.
    pub new_skin: Option<Skin>,
    /// Whether there is anything to celebrate.
    pub is_success: bool,
    /// What is left over, if the autopilot could get no further.
    pub unfilled: Option<UnfilledCells>,
}

impl GameEnd {
    pub(super) fn new(cx: &Context, session: &Session, books: &Bookkeeper) -> Self {
        let is_full = session.phase() == Phase::Full;
        let new_stars = books.new_stars();
        let is_new_best = books.is_new_best(session);
        let counts = new_stars > 0 && is_in_journey(&books.contest);
        let total = if counts { journey_stars(cx.scores()) } else { 0 };
        let is_new = |skin: &Skin| skin.stars() <= total && total < skin.stars() + new_stars;
        let is_finished = session.outcome() == Outcome::Won || is_full;
        Self {
            age: 0.0,
            is_victory: !session.has_ended(),
            new_stars,
            is_new_best,
            new_skin: Skin::ALL.into_iter().filter(|_| counts).rfind(is_new),
            is_success: new_stars > 0 || is_new_best || is_finished,
            unfilled: is_full.then(|| UnfilledCells::new(session.board())),
        }
    }

    pub fn is_proved_full(&self) -> bool {
        self.unfilled.as_ref().is_some_and(|unfilled| unfilled.is_proved)
    }
}
