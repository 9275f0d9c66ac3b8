//! What there is to tell of a finished game, or of one that has paused for its last star.

use std::sync::Arc;

use super::{Record, UnfilledCells};
use crate::ai::thinker::{Answer, Request};
use crate::app::Context;
use crate::app::clock::{LONGEST_FRAME, Phase};
use crate::app::session::Session;
use crate::app::task::{State, Task};
use crate::record::replay::Outcome;
use crate::record::skin::Skin;
use crate::rules::game::{Board, Game, History};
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
    pub shows_chart: bool,
    pub story: Story,
}

pub(crate) enum Story {
    Race(Rival),
    /// There is nobody to compare it with: the autopilot ate every meal, or it was a puzzle.
    Solo,
    Full(UnfilledCells),
}

/// The autopilot playing the same level and seed in the background, to compare a game with.
pub(crate) struct Rival {
    /// The step of each meal so far.
    pub meals: Vec<u64>,
    race: Task<Answer>,
}

impl Rival {
    pub fn new(session: &Session) -> Self {
        let (board, autopilot) = (session.board(), session.autopilot());
        let start = Board::new(Arc::clone(board.shared_level()));
        let game = Game::resume(start, session.game().seed(), History::default());
        let request =
            Request::Race { autopilot, game, steps: board.steps(), length: board.length() };
        Self { meals: Vec::new(), race: session.ask(request) }
    }

    pub fn catch_up(&mut self) {
        while let Some(Answer::Meal(step)) = self.race.next() {
            self.meals.push(step);
        }
    }

    pub fn is_done(&self) -> bool {
        self.race.state() != State::Pending
    }
}

impl GameEnd {
    pub(super) fn new(cx: &Context, session: &Session, record: &Record) -> Self {
        let story = match (session.phase() != Phase::Full, session.played_by().steered) {
            (true, true) if !session.is_puzzle() => Story::Race(Rival::new(session)),
            (true, _) => Story::Solo,
            (false, _) => Story::Full(UnfilledCells::new(session.board())),
        };
        let new_stars = record.new_stars();
        let is_new_best = record.is_new_best(session);
        let counts = new_stars > 0 && is_in_journey(&record.contest);
        let total = if counts { journey_stars(cx.scores()) } else { 0 };
        let is_new = |skin: &Skin| skin.stars() <= total && total < skin.stars() + new_stars;
        let is_finished = session.outcome() == Outcome::Won || session.phase() == Phase::Full;
        Self {
            age: 0.0,
            is_victory: !session.has_ended(),
            new_stars,
            is_new_best,
            new_skin: Skin::ALL.into_iter().filter(|_| counts).rfind(is_new),
            is_success: new_stars > 0 || is_new_best || is_finished,
            shows_chart: false,
            story,
        }
    }

    pub fn unfilled(&self) -> Option<&UnfilledCells> {
        if let Story::Full(unfilled) = &self.story { Some(unfilled) } else { None }
    }

    pub fn is_proved_full(&self) -> bool {
        self.unfilled().is_some_and(|unfilled| unfilled.is_proved)
    }

    pub(super) fn tick(&mut self, session: &Session, elapsed: f64) {
        self.age += elapsed.min(LONGEST_FRAME);
        if let Story::Race(rival) = &mut self.story {
            rival.catch_up();
            // The player may have taken the wheel only after the last meal.
            let meals = session.meals();
            if session.played_by().assisted && !meals.is_empty() && rival.meals.starts_with(meals) {
                self.story = Story::Solo;
            }
        }
    }
}
