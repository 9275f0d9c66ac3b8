//! Moves back and forth through a replay, from boards kept along the way.

use std::sync::Arc;

use super::Replay;
use crate::game::{Board, Event, Game};
use crate::grid::Direction;

/// With these, a seek replays at most a few hundred steps or a 256th of the game.
const MOST_BOOKMARKS: usize = 256;
const LEAST_SPACING: usize = 256;

#[derive(Clone)]
struct Moment {
    board: Board,
    foods_added: usize,
}

impl Moment {
    fn advance(&mut self, replay: &Replay) -> Event {
        let event = self.board.advance(replay.history.way(self.board.steps() as usize));
        if self.board.wants_food(event) {
            self.board.add_food(replay.history.foods()[self.foods_added]);
            self.foods_added += 1;
        }
        event
    }
}

pub(crate) struct Tape {
    replay: Replay,
    now: Moment,
    bookmarks: Vec<Moment>,
    spacing: usize,
    meals: Vec<u64>,
}

impl Tape {
    pub fn new(replay: Replay) -> Self {
        let steps = replay.history.steps();
        let spacing = LEAST_SPACING.max(steps / MOST_BOOKMARKS);
        let start = Moment { board: Board::new(Arc::clone(&replay.start)), foods_added: 0 };
        let (mut bookmarks, mut meals) = (vec![start.clone()], Vec::new());
        let mut moment = start.clone();
        for step in 1..=steps {
            if matches!(moment.advance(&replay), Event::Ate | Event::Won) {
                meals.push(step as u64);
            }
            if step.is_multiple_of(spacing) {
                bookmarks.push(moment.clone());
            }
        }
        Self { replay, now: start, bookmarks, spacing, meals }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    /// The step on which each of the game's meals was eaten.
    pub fn meals(&self) -> &[u64] {
        &self.meals
    }

    pub fn is_at_end(&self) -> bool {
        self.board().steps() == self.replay.steps()
    }

    pub fn forward(&mut self) -> Option<(Event, Direction)> {
        let way =
            (!self.is_at_end()).then(|| self.replay.history.way(self.board().steps() as usize))?;
        Some((self.now.advance(&self.replay), way))
    }

    pub fn seek(&mut self, step: u64) {
        let step = step.min(self.replay.steps());
        let bookmark = &self.bookmarks[step as usize / self.spacing];
        if !(bookmark.board.steps()..=step).contains(&self.board().steps()) {
            self.now = bookmark.clone();
        }
        while self.board().steps() < step {
            self.now.advance(&self.replay);
        }
    }

    /// A live game that goes on from this moment.
    pub fn game(&self) -> Game {
        let history =
            self.replay.history.prefix(self.board().steps() as usize, self.now.foods_added);
        Game::resume(self.board().clone(), self.replay.seed, history)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::PlannerKind;
    use crate::level::Level;

    #[test]
    fn seeking_either_way_finds_the_board_as_it_was_and_play_goes_on_the_same() {
        let mut game = Game::plain(&Level::open(12, 12).unwrap(), 5);
        let mut planner = PlannerKind::Astar.planner(game.board(), 5);
        let mut boards = vec![game.board().clone()];
        for _ in 0..900 {
            game.step(planner.steer(game.board()));
            boards.push(game.board().clone());
        }
        let mut tape = Tape::new(Replay::of(&game));
        for step in [900, 0, 256, 255, 513, 514, 1, 301] {
            tape.seek(step);
            assert_eq!(tape.board(), &boards[step as usize]);
        }
        let mut resumed = tape.game();
        game.history().moves().skip(301).for_each(|way| _ = resumed.step(way));
        assert_eq!(Replay::of(&resumed), Replay::of(&game));
    }
}
