//! How good a position looks to a beam search. Unlike a tour, this needn't be a lower bound.

use std::collections::HashMap;

use super::tree::{Child, Tree};
use crate::ai::floor::{Node, Table};
use crate::ai::work::Work;

/// A spanning tree takes the square of its aims to work out, so past this many it is too slow.
const MOST_SPANNED: usize = 64;

/// For each node, how many steps out of its way a beam should go to take that aim early.
pub(super) type Urgency = Table<u32>;

pub(super) enum Ranking<'a> {
    /// The tour takes in every aim, so nothing says more.
    Tour,
    /// By the shortest tree that joins the aims and the burrow, and the way to the nearest aim.
    Span {
        /// From each node to each.
        steps: Table<Table<u32>>,
        urgency: &'a Urgency,
        /// For each remainder, its aims, and the length of their tree with their urgency added.
        spans: Vec<Option<(Vec<Node>, u32)>>,
    },
    /// The best snake has the fewest aims left, and is nearest the next. For each remainder, this
    /// has their number and the steps to the nearest.
    Nearest(HashMap<u32, (u32, Table<u32>)>),
}

impl<'a> Ranking<'a> {
    pub fn new(tree: &Tree<'_>, urgency: &'a Urgency) -> Self {
        let (layout, left) = (tree.layout, tree.remainder(tree.root.id));
        let is_toured = layout.items.iter().all(|item| item.stop != 0 || !item.is_needed);
        if is_toured && left.mice.is_empty() && urgency.0.iter().all(|&steps| steps == 0) {
            Self::Tour
        } else if layout.is_small() && left.aims(layout).count() <= MOST_SPANNED {
            let from = |node: Node| layout.floor.distances(&[node]).1;
            let steps = Table((0..=layout.floor.arena as Node).map(from).collect());
            Self::Span { steps, urgency, spans: Vec::new() }
        } else {
            Self::Nearest(HashMap::new())
        }
    }

    /// The best has the lowest.
    pub fn rank(&mut self, tree: &Tree<'_>, child: Child, work: &mut Work<'_>) -> (u32, u32) {
        let (layout, position) = (tree.layout, tree.position(child.id));
        // With all else done, the burrow is the one aim.
        let aims = || {
            let aims: Vec<Node> = tree.remainder(child.id).aims(layout).collect();
            if aims.is_empty() { Vec::from_iter(layout.burrow) } else { aims }
        };
        match self {
            Self::Span { steps, urgency, spans } if work.is_left() => {
                let place = position.remainder as usize;
                spans.resize(spans.len().max(place + 1), None);
                let (aims, span) = spans[place].get_or_insert_with(|| {
                    let aims = aims();
                    work.spend(aims.len() * (size_of::<Node>() + aims.len() / 8));
                    let span = span(steps, aims.iter().copied().chain(layout.burrow).collect());
                    let urgent: u32 = aims.iter().map(|&aim| urgency[aim]).sum();
                    (aims, span + urgent)
                });
                let by_way_of = |&aim: &Node| *span + steps[position.head][aim] - urgency[aim];
                (aims.iter().map(by_way_of).min().unwrap_or(0), child.estimate)
            }
            Self::Nearest(known) if work.is_left() => {
                let (count, steps) = known.entry(position.remainder).or_insert_with(|| {
                    work.spend(size_of::<u32>() * layout.floor.arena);
                    let count = tree.remainder(child.id).aims(layout).count();
                    (count as u32, layout.floor.distances(&aims()).1)
                });
                (*count, steps[position.head])
            }
            _ => (0, child.estimate),
        }
    }
}

/// The length of the shortest tree that joins these nodes, by Prim's method.
fn span(steps: &Table<Table<u32>>, mut nodes: Vec<Node>) -> u32 {
    let Some(mut newest) = nodes.pop() else { return 0 };
    let (mut to_tree, mut length) = (vec![u32::MAX; nodes.len()], 0);
    while !nodes.is_empty() {
        let (from_newest, mut nearest) = (&steps[newest], (u32::MAX, 0));
        for (place, (&node, least)) in nodes.iter().zip(&mut to_tree).enumerate() {
            *least = from_newest[node].min(*least);
            nearest = nearest.min((*least, place));
        }
        length += to_tree.swap_remove(nearest.1);
        newest = nodes.swap_remove(nearest.1);
    }
    length
}
