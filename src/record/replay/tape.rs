//! Moves back and forth through a replay, from boards kept along the way.

use std::sync::Arc;

use super::Replay;
use crate::rules::game::{Board, Event, Game, Move};

/// With these, a seek replays at most a few hundred moves or a 256th of the game.
const MOST_BOOKMARKS: usize = 256;
const LEAST_SPACING: usize = 256;

#[derive(Clone)]
struct Checkpoint {
    board: Board,
    foods_added: usize,
}

impl Checkpoint {
    fn advance(&mut self, replay: &Replay) -> Option<(Move, Event)> {
        let made = replay.history.move_from(&self.board)?;
        let mut foods = replay.history.foods()[self.foods_added..].iter().copied();
        let event = self.board.repeat(made, || foods.next().inspect(|_| self.foods_added += 1))?;
        Some((made, event))
    }
}

pub(crate) struct Tape {
    replay: Replay,
    now: Checkpoint,
    bookmarks: Vec<Checkpoint>,
    spacing: usize,
    meals: Vec<u64>,
}

impl Tape {
    pub fn new(replay: Replay) -> Self {
        let spacing = LEAST_SPACING.max(replay.history.len() / MOST_BOOKMARKS);
        let start = Checkpoint { board: Board::new(Arc::clone(&replay.start)), foods_added: 0 };
        let (mut bookmarks, mut meals) = (vec![start.clone()], Vec::new());
        let mut moment = start.clone();
        while let Some((_, event)) = moment.advance(&replay) {
            if event.is_meal() {
                meals.push(moment.board.steps());
            }
            if moment.board.moves().is_multiple_of(spacing as u64) {
                bookmarks.push(moment.clone());
            }
        }
        Self { replay, now: start, bookmarks, spacing, meals }
    }

    pub fn at_end(replay: Replay) -> Self {
        let mut tape = Self::new(replay);
        tape.seek(u64::MAX);
        tape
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

    /// The game's steps and skips together.
    pub fn moves(&self) -> u64 {
        self.replay.history.len() as u64
    }

    pub fn is_at_end(&self) -> bool {
        self.board().moves() == self.moves()
    }

    pub fn next_move(&self) -> Option<Move> {
        self.replay.history.move_from(self.board())
    }

    pub fn forward(&mut self) -> Option<(Move, Event)> {
        self.now.advance(&self.replay)
    }

    /// Goes to the board after this many steps and skips.
    pub fn seek(&mut self, moves: u64) {
        let moves = moves.min(self.moves());
        let bookmark = &self.bookmarks[moves as usize / self.spacing];
        if !(bookmark.board.moves()..=moves).contains(&self.board().moves()) {
            self.now = bookmark.clone();
        }
        while self.board().moves() < moves {
            self.now.advance(&self.replay);
        }
    }

    /// A live game that goes on from this moment.
    pub fn game(&self) -> Game {
        let history = self.replay.history.up_to(self.board(), self.now.foods_added);
        let mut game = Game::resume(self.board().clone(), self.replay.seed, history);
        game.bonuses = self.replay.bonuses.up_to(self.board().steps());
        game
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::PlannerKind;
    use crate::rules::level::Level;

    #[test]
    fn seeking_either_way_finds_the_board_as_it_was_and_play_goes_on_the_same() {
        let mut game = Game::plain(&Level::open(12, 12).unwrap(), 5);
        let mut planner = PlannerKind::Astar.planner(game.board(), 5);
        let mut boards = vec![game.board().clone()];
        for number in 0..900 {
            match number % 50 {
                0..3 => game.skip(),
                _ => game.step(planner.steer(game.board())),
            };
            boards.push(game.board().clone());
        }
        let mut tape = Tape::new(Replay::of(&game));
        for moves in [900, 0, 256, 255, 513, 514, 1, 301] {
            tape.seek(moves);
            assert_eq!(tape.board(), &boards[moves as usize]);
        }
        let mut resumed = tape.game();
        for made in game.history().moves().skip(301) {
            match made {
                Move::Skip => resumed.skip(),
                Move::Step(way) => resumed.step(way),
            };
        }
        assert_eq!(Replay::of(&resumed), Replay::of(&game));
    }
}
