//! The three searches of a level: for the shortest solution, for any, and for the orders in which
//! the food can be eaten.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use super::ranking::{Ranking, Urgency};
use super::tour::IMPOSSIBLE;
use super::tree::{Child, Id, Seen, Tree};
use crate::ai::floor::Node;
use crate::ai::work::Work;
use crate::rules::grid::Direction;

/// A beam goes on from no more positions than this that differ only in how the body lies. Without
/// a limit it fills with one good idea, and is lost if that is a trap.
const MOST_ALIKE: usize = 3;
/// A beam that has looked no better for this many steps, and the snake's length, is going in circles.
const LONGEST_DETOUR: u32 = 40;

pub(super) enum Shortest {
    Found(Vec<Direction>),
    /// There is no solution of the length allowed.
    None,
    /// The work ran out. No solution is shorter than this.
    AtLeast(u32),
}

/// A*, for a solution of up to `most` steps.
pub(super) fn shortest(mut tree: Tree<'_>, most: u32, work: &mut Work<'_>) -> Shortest {
    let (most, mut seen) = (most.min(IMPOSSIBLE - 1), Seen::new());
    // The positions to expand, by the fewest steps that a solution through them could have.
    let mut open: BTreeMap<u32, Vec<Id>> =
        BTreeMap::from([(tree.root.estimate, vec![tree.root.id])]);
    while let Some((least, mut ids)) = open.pop_first().filter(|&(least, _)| least <= most) {
        // The newest goes first, as it is nearest to the end.
        while let Some(id) = ids.pop() {
            if tree.is_won(id) {
                return Shortest::Found(tree.moves_to(id));
            } else if !work.is_left() {
                return Shortest::AtLeast(least);
            }
            for child in tree.expand(id, &mut seen, work) {
                let total = tree.position(child.id).steps + child.estimate;
                if total <= least { &mut ids } else { open.entry(total).or_default() }
                    .push(child.id);
            }
        }
    }
    Shortest::None
}

/// A beam search, for a solution of fewer than `to_beat` steps. After each step it goes on only
/// from the `width` positions that look best. If it fails, it gives the aims that it found hard.
pub(super) fn any(
    mut tree: Tree<'_>,
    width: usize,
    urgency: &Urgency,
    to_beat: u32,
    work: &mut Work<'_>,
) -> Result<Vec<Direction>, Vec<Node>> {
    let (mut seen, mut ranking) = (Seen::new(), Ranking::new(&tree, urgency));
    let (mut beam, mut best) = (vec![tree.root], ((u32::MAX, u32::MAX), tree.root.id));
    while let Some(&first) = beam.first().filter(|_| work.is_left()) {
        if let Some(winner) = beam.iter().find(|child| tree.is_won(child.id)) {
            let moves = tree.moves_to(winner.id);
            return if moves.len() < to_beat as usize { Ok(moves) } else { Err(Vec::new()) };
        }
        best = best.min((ranking.rank(&tree, first, work), first.id));
        if tree.position(first.id).steps - tree.position(best.1).steps
            > LONGEST_DETOUR + tree.goal()
        {
            break;
        }
        let (mut children, mut expanded, mut alike) = (Vec::new(), 0, HashMap::new());
        for Child { id, estimate } in beam {
            if expanded == width {
                break;
            }
            let siblings: &mut usize = alike.entry(tree.gist(id)).or_default();
            if *siblings < MOST_ALIKE && tree.position(id).steps + estimate < to_beat {
                let before = children.len();
                children.extend(tree.expand(id, &mut seen, work));
                *siblings += usize::from(children.len() > before);
                expanded += usize::from(children.len() > before);
            }
        }
        children.sort_by_cached_key(|&child| ranking.rank(&tree, child, work));
        beam = children;
    }
    Err(hard_aims(&tree, best.1))
}

/// What a snake that gets no further from this position should have taken sooner: what lured it
/// here, and what is left, if that is little.
fn hard_aims(tree: &Tree<'_>, stuck: Id) -> Vec<Node> {
    const LURED_FOR: usize = 10;
    let aims = |id: Id| Vec::from_iter(tree.remainder(id).aims(tree.layout));
    let (left, mut hard) = (aims(stuck), aims(tree.ancestor(stuck, LURED_FOR)));
    if 4 * left.len() > aims(tree.root.id).len() && hard.len() > left.len() {
        hard.retain(|aim| !left.contains(aim));
    }
    hard
}

/// In how many orders, up to `enough`, the rest of the food can be eaten from any of these
/// positions by step `last_step`.
pub(super) fn orders(tree: &mut Tree<'_>, from: Vec<Id>, last_step: u32, enough: usize) -> usize {
    let foods = tree.remainder(from[0]).foods;
    if foods == 0 {
        return 1;
    }
    let (mut seen, mut meals) = (Seen::new(), BTreeMap::<Node, Vec<Id>>::new());
    let mut soonest: BinaryHeap<Reverse<(u32, Id)>> =
        from.into_iter().map(|id| Reverse((tree.position(id).steps, id))).collect();
    let mut work = Work::new(&|| true);
    while let Some(Reverse((steps, id))) = soonest.pop() {
        for Child { id, estimate } in tree.expand(id, &mut seen, &mut work) {
            if steps + 1 + estimate > last_step {
                continue;
            } else if tree.remainder(id).foods < foods {
                meals.entry(tree.position(id).head).or_default().push(id);
            } else {
                soonest.push(Reverse((steps + 1, id)));
            }
        }
    }
    let add = |found: usize, fed: Vec<Id>| {
        found + if found < enough { orders(tree, fed, last_step, enough - found) } else { 0 }
    };
    meals.into_values().fold(0, add)
}
