//! What there is to tell of a finished game, or of one that has paused for its last star.

use super::{Bookkeeper, RaceResult, UnfilledCells};
use crate::app::Context;
use crate::app::clock::Phase;
use crate::app::session::Session;
use crate::record::replay::Outcome;
use crate::record::skin::Skin;
use crate::store::{FIRST_LEVEL, Loaded, Milestone, Stop, is_journey_begun};

pub(crate) struct GameEnd {
    /// Seconds since the game ended.
    pub age: f64,
    /// Whether the game has only paused, for its last star.
    pub is_victory: bool,
    pub new_stars: usize,
    /// Whether the player has beaten an earlier score of their own.
    pub is_new_best: bool,
    pub new_skin: Option<Skin>,
    pub race: Option<RaceResult>,
    /// Whether the journey's map is what should come next: to be begun, or to celebrate. A
    /// level from a friend has no other to follow it.
    pub leads_to_journey: bool,
    /// Whether there is anything to celebrate, or a race to tell of.
    pub is_success: bool,
    /// What is left over, if the autopilot could get no further.
    pub unfilled: Option<UnfilledCells>,
}

impl GameEnd {
    pub(super) fn new(
        cx: &mut Context,
        session: &Session,
        books: &Bookkeeper,
        level: &Loaded,
    ) -> Self {
        let is_full = session.phase() == Phase::Full;
        let new_stars = books.new_stars();
        let is_new_best = books.is_new_best(session);
        let is_finished = session.outcome() == Outcome::Won || is_full;
        let friends = level
            .run_to_beat()
            .filter(|_| session.has_ended() && books.contest.is_on(&level.level));
        let race = friends.and_then(|friends| RaceResult::of(&books.replay(session), friends));
        let is_success = new_stars > 0 || is_new_best || is_finished || race.is_some();
        let is_first_level = level.as_bundled().is_some_and(|it| it.stem == FIRST_LEVEL);
        Self {
            age: 0.0,
            is_victory: !session.has_ended(),
            new_stars,
            is_new_best,
            new_skin: is_success.then(|| cx.take_new_skin()).flatten(),
            leads_to_journey: Stop::of(level).and_then(|_| Milestone::due(cx.scores())).is_some()
                || level.run.is_some()
                || is_first_level && !is_journey_begun(cx.scores()),
            race,
            is_success,
            unfilled: is_full.then(|| UnfilledCells::new(session.board())),
        }
    }

    pub fn is_proved_full(&self) -> bool {
        self.unfilled.as_ref().is_some_and(|unfilled| unfilled.is_proved)
    }
}
