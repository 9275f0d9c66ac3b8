//! Makes a whole escape of a route: out of the trap, and then calmly on for as long as it must.

use crate::ai::floor::Node;
use crate::ai::position::Position;
use crate::ai::work::Work;
use crate::rules::game::Board;
use crate::rules::grid::Direction;

/// The moves worth drawing go on this far into the open, and are never fewer than `LEAST_DRAWN`.
const INTO_THE_OPEN: usize = 2;
const LEAST_DRAWN: usize = 5;

/// The escape's moves, and how many of the first are worth drawing.
pub(super) fn escape(
    board: &Board,
    start: &Position<'_>,
    route: &[Node],
    work: &mut Work<'_>,
) -> (Vec<Direction>, usize) {
    let (mut out, mut kept) = (route.len(), route.len());
    for count in 1..route.len() {
        if !work.is_left() {
            break;
        }
        work.spend(start.floor.arena);
        let position = start.after(&route[..count]);
        let sees_tail = position.way_to_tail().is_some();
        if is_in_the_open(&position, sees_tail) {
            out = out.min(count);
            if sees_tail {
                kept = count;
                break;
            }
        }
    }
    let mut steps = route[..kept].to_vec();
    cruise(start, &mut steps, work);
    let moves = played(board, start, &steps);
    let way_out = (out + INTO_THE_OPEN).max(LEAST_DRAWN).min(moves.len());
    (moves, way_out)
}

/// Whether anyone can see that the snake is free: it has a choice of ways, and room.
fn is_in_the_open(position: &Position<'_>, sees_tail: bool) -> bool {
    let (floor, length) = (position.floor, position.body.len());
    let mut is_seen = floor.table(false);
    let mut is_new =
        |&node: &Node| position.free_at[node] == 0 && !std::mem::replace(&mut is_seen[node], true);
    let mut room: Vec<Node> =
        floor.around[position.head()].into_iter().filter(&mut is_new).collect();
    let (ways, mut visited) = (room.len(), 0);
    while let Some(&node) = room.get(visited) {
        visited += 1;
        room.extend(floor.around[node].into_iter().filter(&mut is_new));
    }
    let has_most_room = 2 * room.len() + length >= floor.arena;
    ways >= 2 && (room.len() >= 2 * length || sees_tail && has_most_room)
}

/// Goes straight on while that keeps a way to the tail, and else turns to the longer view. The
/// steps are left ending on a loop.
fn cruise(start: &Position<'_>, steps: &mut Vec<Node>, work: &mut Work<'_>) {
    let floor = start.floor;
    let mut position = start.after(steps);
    let Some(mut way_to_tail) = position.way_to_tail() else { return };
    while steps.len() < floor.arena && work.is_left() {
        let head = position.head();
        let back = position.body.iter().rev().nth(1).and_then(|&neck| floor.direction(head, neck));
        let heading = back.map(Direction::opposite);
        let view = |way: Direction| {
            let ahead =
                std::iter::successors(Some(head), |&node| Some(floor.around[node][way as usize]));
            ahead.skip(1).take(floor.arena).take_while(|&node| position.free_at[node] == 0).count()
        };
        let mut ways = Direction::ALL;
        ways.sort_by_cached_key(|&way| std::cmp::Reverse((Some(way) == heading, view(way))));
        let open = ways.map(|way| floor.around[head][way as usize]).into_iter();
        let next = open.filter(|&next| position.free_at[next] <= 1).find_map(|next| {
            work.spend(floor.arena);
            let after = position.after(&[next]);
            after.way_to_tail().map(|way| (after, way))
        });
        let Some(next) = next else { break };
        (position, way_to_tail) = next;
        steps.push(position.head());
    }
    steps.append(&mut way_to_tail);
}

/// The steps as moves, going round the loop that they end on until the snake has moved far enough
/// or won. The board itself makes each one.
fn played(board: &Board, start: &Position<'_>, steps: &[Node]) -> Vec<Direction> {
    let trail = [&start.body[..], steps].concat();
    let before = trail[..trail.len() - 1].iter().rposition(|node| Some(node) == trail.last());
    let lap = before.map_or(&[][..], |before| &trail[before + 1..]);
    let mut board = board.clone();
    let make = |&next: &Node| {
        let way = start.floor.direction(start.floor.node(board.head()), next)?;
        board.advance(way).is_move().then_some(way)
    };
    steps.iter().chain(lap.iter().cycle()).take(start.floor.arena).map_while(make).collect()
}
