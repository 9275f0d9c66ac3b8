//! The three searches of a puzzle: for the shortest solution, for any, and for the orders in which
//! the food can be eaten.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use super::tour::IMPOSSIBLE;
use super::tree::{Child, Id, Seen, Tree};
use crate::ai::floor::{Node, Table};
use crate::ai::work::Work;
use crate::rules::grid::Direction;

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
            if tree.remainder(id).foods == 0 {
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
/// from the `width` positions that look best.
pub(super) fn any(
    mut tree: Tree<'_>,
    width: usize,
    to_beat: u32,
    work: &mut Work<'_>,
) -> Option<Vec<Direction>> {
    let (layout, mut seen) = (tree.layout, Seen::new());
    let has_whole_tour = layout.items.iter().all(|item| item.stop != 0 || !item.is_needed);
    // For each remainder, its number of items and the steps to the nearest.
    let mut nearest: HashMap<u32, (usize, Table<u32>)> = HashMap::new();
    let mut beam: Vec<Child> = vec![tree.root];
    while !beam.is_empty() && work.is_left() {
        let (mut children, mut expanded) = (Vec::new(), 0);
        for Child { id, estimate } in beam {
            if tree.remainder(id).foods == 0 {
                return Some(tree.moves_to(id)).filter(|moves| moves.len() < to_beat as usize);
            } else if expanded < width && tree.position(id).steps + estimate < to_beat {
                let before = children.len();
                children.extend(tree.expand(id, &mut seen, work));
                expanded += usize::from(children.len() > before);
            }
        }
        // Where tours leave items out, the best snake has fetched the most and is nearest the next.
        children.sort_by_cached_key(|&Child { id, estimate }| {
            if has_whole_tour || !work.is_left() {
                return (0, estimate);
            }
            let (count, steps) = nearest.entry(tree.position(id).remainder).or_insert_with(|| {
                let needed = tree.remainder(id).items(layout).filter(|item| item.is_needed);
                let nodes: Vec<Node> = needed.map(|item| item.node).collect();
                work.spend(size_of::<u32>() * layout.floor.arena);
                (nodes.len(), layout.floor.distances(&nodes).1)
            });
            (*count, steps[tree.position(id).head])
        });
        beam = children;
    }
    None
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
