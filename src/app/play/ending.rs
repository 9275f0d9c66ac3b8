//! What there is to tell of a finished game.

use crate::app::session::{Leftovers, Phase, Rival, Session};

pub(crate) struct Ending {
    /// Seconds since the game ended.
    pub age: f64,
    /// In its score table, from 0.
    pub place: Option<usize>,
    pub story: Story,
}

pub(crate) enum Story {
    Race(Rival),
    /// The autopilot ate every meal, so there is nobody to compare it with.
    Solo,
    Full(Leftovers),
}

impl Ending {
    pub(super) fn new(session: &Session, place: Option<usize>) -> Self {
        let story = match (session.phase() != Phase::Full, session.hands().steered) {
            (true, true) => Story::Race(Rival::new(session.game(), session.autopilot())),
            (true, false) => Story::Solo,
            (false, _) => Story::Full(Leftovers::new(session.board())),
        };
        Self { age: 0.0, place, story }
    }

    pub fn leftovers(&self) -> Option<&Leftovers> {
        if let Story::Full(leftovers) = &self.story { Some(leftovers) } else { None }
    }

    pub(super) fn tick(&mut self, session: &Session, elapsed: f64) {
        self.age += elapsed.min(0.1);
        if let Story::Race(rival) = &mut self.story {
            rival.catch_up();
            // The player may have taken the wheel only after the last meal.
            let meals = session.meals();
            if session.hands().assisted && !meals.is_empty() && rival.meals.starts_with(meals) {
                self.story = Story::Solo;
            }
        }
    }
}
