//! The kinds of level, and the questions on which they differ.
//!
//! Code should ask one of the questions, and name a kind only where a file or a link does. Then a
//! new kind needs an answer here, and little else.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Plain Snake: the game goes on until the snake crashes or fills the board.
    Endless,
    /// A map with a burrow, to go home to when its food is eaten.
    Course,
    Puzzle,
}

impl Kind {
    /// Whether each meal brings new food. If not, the level is played exactly as it is drawn, is
    /// won by eating all its food, and has a shortest solution for the solver to find.
    pub fn food_grows(self) -> bool {
        match self {
            Self::Endless => true,
            Self::Course | Self::Puzzle => false,
        }
    }

    /// Whether the snake moves by the clock. If not, each key is one step, no step kills, and
    /// taking steps back is free.
    pub fn time_runs(self) -> bool {
        match self {
            Self::Endless | Self::Course => true,
            Self::Puzzle => false,
        }
    }

    /// Whether stars and scores are for few steps, and not for a long snake.
    pub fn counts_steps(self) -> bool {
        match self {
            Self::Endless => false,
            Self::Course | Self::Puzzle => true,
        }
    }

    /// The most steps that earn the second star, and the third. The clock makes par harder to find.
    ///
    /// Stored scores earn stars by these sums, so a change to them gives or takes players' stars.
    pub fn star_steps(self, par: u64) -> [u64; 2] {
        if self.time_runs() { [par + par / 2, par + par / 10] } else { [par + par / 4, par] }
    }

    /// The stars for winning in so many steps. Only the first can be had without a par.
    pub fn stars_for(self, steps: u64, par: Option<u64>) -> usize {
        let limits = par.into_iter().flat_map(|par| self.star_steps(par));
        1 + limits.filter(|&most| steps <= most).count()
    }
}
