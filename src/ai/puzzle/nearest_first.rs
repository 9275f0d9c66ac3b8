//! How a player fares who only ever heads for the nearest food. It tells an author whether a course
//! asks for any thought.

use borsh::{BorshDeserialize, BorshSerialize};

use crate::ai::IsWanted;
use crate::ai::floor::{Floor, Node};
use crate::ai::work::Work;
use crate::rules::game::{Board, Hunger};
use crate::rules::grid::Direction;
use crate::rules::level::Tile;

const MOST_WORK: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) enum NearestFirst {
    /// In so many steps.
    GetsHome(u64),
    /// With so many foods left.
    IsTrapped(usize),
}

/// `None` if the course is too large to tell, or once the answer isn't wanted.
pub(crate) fn nearest_first(start: &Board, is_wanted: IsWanted<'_>) -> Option<NearestFirst> {
    let (mut board, floor) = (start.clone(), Floor::new(start.level()));
    let (mut work, mut hunger) = (Work::new(is_wanted), Hunger::default());
    work.within(MOST_WORK, |work| {
        while !board.is_over() && work.is_left() {
            let way = next_step(&board, &floor).filter(|_| !hunger.has_stalled(&board));
            let Some(way) = way else { return Some(NearestFirst::IsTrapped(board.foods().len())) };
            hunger.note(board.advance(way));
            work.spend(floor.arena);
        }
        board.is_over().then_some(NearestFirst::GetsHome(board.steps()))
    })
}

/// Toward the nearest food or key, or the open burrow, round all that is in the way now. If there
/// is no such way, any step that doesn't kill.
fn next_step(board: &Board, floor: &Floor) -> Option<Direction> {
    let (head, is_plate_pressed) = (floor.node(board.head()), board.is_plate_pressed());
    let (mut is_aim, mut is_snake) = (floor.table(false), floor.table(false));
    let aims = board.foods().iter().chain(board.keys()).copied().chain(board.open_burrow());
    aims.for_each(|aim| is_aim[floor.node(aim)] = true);
    board.snake().for_each(|part| is_snake[floor.node(part)] = true);
    let is_open = |node: Node| match board.tile(floor.cell(node)) {
        _ if is_snake[node] => false,
        Tile::Bridge => is_plate_pressed,
        tile => tile.is_open(),
    };
    let path = floor.path(head, is_open, |_, node| is_aim[node] && is_open(node));
    let toward = path.and_then(|path| floor.direction(head, path[0]));
    toward.into_iter().chain(Direction::ALL).find(|&way| board.is_open(way))
}
