//! Lanes in the making: the arena split into loops, with junctions where two steps run side by side.

use crate::ai::floor::{Node, Table, WALL};

#[derive(Clone)]
pub(in crate::ai::lanes) struct Wiring {
    /// A permutation of the arena along its edges. A spare is its own successor.
    pub next: Table<Node>,
    pub previous: Table<Node>,
    /// The other entry of a node's junction, or `WALL`. Partners may swap successors.
    pub partner: Table<Node>,
}

/// The arena's neighbours, from [`Floor::arena_graph`](crate::ai::floor::Floor::arena_graph).
pub(in crate::ai::lanes) type Graph = Table<[Node; 4]>;

impl Wiring {
    pub fn is_spare(&self, node: Node) -> bool {
        self.next[node] == node
    }

    /// A second exit that doesn't exist is `WALL`.
    pub fn exits(&self, node: Node) -> [Node; 2] {
        [self.next[node], self.next[self.partner[node]]]
    }

    /// The nodes that could share a junction with this one.
    pub fn possible_partners<'a>(
        &'a self,
        graph: &'a Graph,
        node: Node,
    ) -> impl Iterator<Item = Node> + 'a {
        let next = self.next[node];
        let other_exits = graph[node].into_iter().filter(move |&exit| exit != next && next != node);
        other_exits.filter_map(move |exit| {
            let other = self.previous[exit];
            (other != exit && graph[other].contains(&next)).then_some(other)
        })
    }

    /// The lane node that a spare can stand in for: it has the same way in and the same way out.
    pub fn twins<'a>(&'a self, graph: &'a Graph, spare: Node) -> impl Iterator<Item = Node> + 'a {
        graph[spare].into_iter().filter_map(move |before| {
            let twin = self.next[before];
            let after = self.next[twin];
            let is_single_file = self.partner[before] == WALL && self.partner[twin] == WALL;
            (is_single_file && after != before && graph[spare].contains(&after)).then_some(twin)
        })
    }

    /// Numbers the connected parts from 1, and gives their sizes. Spares are part 0, of size 0.
    pub fn parts(&self) -> (Table<u32>, Vec<usize>) {
        let mut part = Table(vec![0; self.next.0.len()]);
        let mut sizes = vec![0];
        for start in 1..self.next.0.len() as Node {
            let mut todo = vec![start];
            let mut size = 0;
            while let Some(node) = todo.pop() {
                if !self.is_spare(node) && part[node] == 0 {
                    part[node] = sizes.len() as u32;
                    size += 1;
                    todo.extend(self.exits(node));
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        (part, sizes)
    }

    /// The same lanes, run the other way.
    pub fn reversed(&self) -> Self {
        let partner = self.previous.0.iter().map(|&before| self.next[self.partner[before]]);
        Self {
            next: self.previous.clone(),
            previous: self.next.clone(),
            partner: Table(partner.collect()),
        }
    }
}
