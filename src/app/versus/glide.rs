//! What the last step of a round did to each snake, for the picture and the sound.

use crate::app::Cue;
use crate::app::session::Stride;
use crate::rules::game::{Cause, Event};
use crate::rules::grid::Cell;
use crate::rules::round::{FIRST_LENGTH, RoundBoard};

/// Each snake's tail before the step.
pub(crate) struct Glide(Vec<Option<Cell>>);

impl Glide {
    pub(in crate::app) fn before(board: &RoundBoard) -> Self {
        Self(board.snakes().iter().map(|snake| snake.back().copied()).collect())
    }

    /// For a snake that is still on the board after the step.
    pub fn stride(&self, board: &RoundBoard, seat: usize) -> Option<Stride> {
        let (way, old_tail) = (board.heading(seat)?, self.0[seat]?);
        let has_eaten = board.snakes()[seat].back() == Some(&old_tail);
        Some(Stride { event: if has_eaten { Event::Ate } else { Event::Moved }, way, old_tail })
    }

    pub(in crate::app) fn cues(&self, board: &RoundBoard) -> Vec<Cue> {
        let cue = |seat: usize| match board.wreck(seat) {
            Some(wreck) => (wreck.step == board.steps())
                .then(|| Cue::Move(Event::Died(Cause::Body), wreck.body[0], 0)),
            None => {
                let meal = Cue::Move(
                    Event::Ate,
                    board.snakes()[seat][0],
                    board.length(seat) - FIRST_LENGTH,
                );
                (self.stride(board, seat)?.event == Event::Ate).then_some(meal)
            }
        };
        (0..self.0.len()).filter_map(cue).collect()
    }
}
