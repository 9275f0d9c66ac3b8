//! What a learner sees of a game, kept up as the game goes on: the whole board, or a view.

use smart_snake::{Board, Event, Tile};

use crate::planes::Planes;
use crate::view::View;

#[derive(Clone)]
pub enum Sight {
    Whole(Planes),
    Near(View),
}

impl Sight {
    pub fn new(board: &Board, view: Option<usize>) -> Self {
        match view {
            Some(side) => Self::Near(View::new(board, side)),
            None => Self::Whole(Planes::new(board)),
        }
    }

    /// Begins a game that has the scenery of `like`.
    pub fn restart(&mut self, like: &Self, start: &Board) {
        match (self, like) {
            (Self::Near(view), Self::Near(like)) => view.restart(like, start),
            (sight, _) => *sight = like.clone(),
        }
    }

    /// Takes in the step that led to this board.
    pub fn follow(&mut self, board: &Board, event: Event) {
        if !event.is_move() {
            return;
        }
        let level = board.level();
        let is_changed = event == Event::TookKey
            || (level.is_course() || level.is_puzzle()) && level.tile(board.head()) == Tile::Ice;
        match self {
            Self::Whole(planes) if event == Event::OpenedGates => *planes = Planes::new(board),
            Self::Whole(planes) if is_changed => planes.paint(board, board.head()),
            Self::Whole(_) => {}
            Self::Near(view) if event == Event::OpenedGates => {
                *view = View::new(board, view.side())
            }
            Self::Near(view) => {
                view.follow(board);
                if is_changed {
                    view.paint(board, board.head());
                }
            }
        }
    }

    /// Fills an observation, which must be all zeros.
    pub fn write_bytes(&self, board: &Board, out: &mut [u8]) {
        match self {
            Self::Whole(planes) => planes.write(board, out),
            Self::Near(view) => view.write(board, out),
        }
    }

    /// The whole board, whatever the learner sees: for a snake that can outgrow a byte, and for
    /// pictures.
    pub fn write_wide(&self, board: &Board, out: &mut [i32]) {
        match self {
            Self::Whole(planes) => planes.write(board, out),
            Self::Near(_) => Planes::new(board).write(board, out),
        }
    }
}
