//! Lanes in the making: loops that share no node, with junctions where two run side by side.
//!
//! ```text
//! a → b      a → b
//!            ↓   ↑     Two opposite steps make a junction. Its entries a and c are
//! d ← c      d ← c     *partners*, and either may go on to b or to d.
//!
//! a → t      a → t     A *spare* s is on no loop. Its *twin* t has the same way in and the
//!     ↓      ↓   ↓     same way out, so the snake may pass through either.
//! s   b      s → b
//! ```
//!
//! Loops that junctions join are one *part*.

use crate::ai::floor::{Floor, Graph, NONE, Node, Table};
use crate::rules::random::Random;

/// For each node, up to two steps that its lanes should take if they can.
pub(super) type Pattern = Table<[Node; 2]>;

#[derive(Clone)]
pub(super) struct Wiring {
    /// A permutation of the nodes, along the arena's edges. A spare is its own successor.
    pub next: Table<Node>,
    pub previous: Table<Node>,
    /// The other entry of a node's junction, if it has one.
    pub partner: Table<Node>,
}

impl Wiring {
    /// Every node is a spare.
    pub fn blank(floor: &Floor) -> Self {
        let partner = floor.table(NONE);
        let next = Table((0..partner.0.len() as Node).collect());
        Self { previous: next.clone(), next, partner }
    }

    pub fn link(&mut self, from: Node, to: Node) {
        (self.next[from], self.previous[to]) = (to, from);
    }

    pub fn add_loop(&mut self, nodes: &[Node]) {
        nodes.iter().zip(nodes.iter().cycle().skip(1)).for_each(|(&from, &to)| self.link(from, to));
    }

    pub fn pair(&mut self, node: Node, other: Node) {
        (self.partner[node], self.partner[other]) = (other, node);
    }

    pub fn is_spare(&self, node: Node) -> bool {
        self.next[node] == node
    }

    /// Outside a junction the second is [`NONE`].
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

    /// The nodes that could be a spare's twin. No junction may lead into or out of one.
    pub fn twins<'a>(&'a self, graph: &'a Graph, spare: Node) -> impl Iterator<Item = Node> + 'a {
        graph[spare].into_iter().filter_map(move |before| {
            let twin = self.next[before];
            let after = self.next[twin];
            let is_single_file = self.partner[before] == NONE && self.partner[twin] == NONE;
            (is_single_file && after != before && graph[spare].contains(&after)).then_some(twin)
        })
    }

    /// Makes the junctions afresh: first those that join two parts, then all that leave each spare
    /// a twin. Each time it starts with those whose new steps are `wished`. The twin is the one that
    /// `body`, tail first, leaves soonest.
    pub fn make_junctions(&mut self, floor: &Floor, wished: &Pattern, body: &[Node]) {
        let graph = &floor.arena_graph;
        self.partner.0.fill(NONE);
        let mut places: Vec<(Node, Node)> = Vec::with_capacity(floor.arena);
        let mut unwished = Vec::with_capacity(floor.arena);
        for node in floor.arena_nodes() {
            for other in self.possible_partners(graph, node).filter(|&other| other > node) {
                let is_wished = wished[node].contains(&self.next[other])
                    && wished[other].contains(&self.next[node]);
                if is_wished { &mut places } else { &mut unwished }.push((node, other));
            }
        }
        places.append(&mut unwished);

        let (part, sizes) = self.parts();
        let mut merged_into = Table((0..sizes.len() as u32).collect());
        for &(node, other) in &places {
            let [mine, theirs] = [node, other].map(|node| root(&mut merged_into, part[node]));
            if mine != theirs && [self.partner[node], self.partner[other]] == [NONE; 2] {
                merged_into[theirs] = mine;
                self.pair(node, other);
            }
        }

        let mut is_reserved = floor.table(false);
        for spare in floor.arena_nodes().filter(|&node| self.is_spare(node)) {
            if let Some(twin) = self.twins(graph, spare).min_by_key(|&twin| place_in(body, twin)) {
                (is_reserved[twin], is_reserved[self.previous[twin]]) = (true, true);
            }
        }
        for (node, other) in places {
            if [node, other].iter().all(|&end| self.partner[end] == NONE && !is_reserved[end]) {
                self.pair(node, other);
            }
        }
    }

    /// Numbers the parts from 1, and gives their sizes. Spares are part 0, of size 0.
    pub fn parts(&self) -> (Table<u32>, Vec<usize>) {
        let mut part = Table(vec![0; self.next.0.len()]);
        let (mut sizes, mut todo) = (vec![0], Vec::new());
        for start in (1..self.next.0.len() as Node).filter(|&node| !self.is_spare(node)) {
            let mut size = 0;
            todo.push(start);
            while let Some(mut node) = todo.pop() {
                while part[node] == 0 {
                    part[node] = sizes.len() as u32;
                    size += 1;
                    todo.extend(Some(self.partner[node]).filter(|&other| other != NONE));
                    node = self.next[node];
                }
            }
            sizes.extend((size > 0).then_some(size));
        }
        (part, sizes)
    }

    /// A random loop from `start` through every node of its part, ending on `start`.
    pub fn tour(&self, start: Node, random: &mut Random) -> Vec<Node> {
        let mut is_used = Table(vec![false; self.next.0.len()]);
        (is_used[NONE], is_used[start]) = (true, true);
        let mut tour = euler_loop(start, |node| {
            let mut exits = self.exits(node);
            random.shuffle(&mut exits);
            exits.into_iter().find(|&next| !std::mem::replace(&mut is_used[next], true))
        });
        tour.push(start);
        tour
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

/// `None`, which sorts first, for a node that isn't in the body.
pub(super) fn place_in(body: &[Node], node: Node) -> Option<usize> {
    body.iter().position(|&other| other == node)
}

/// Union-find, with path halving.
fn root(merged_into: &mut Table<u32>, mut part: u32) -> u32 {
    while merged_into[part] != part {
        merged_into[part] = merged_into[merged_into[part]];
        part = merged_into[part];
    }
    part
}

/// A loop from `start` that uses up every node that `take_exit` offers, without `start` at either
/// end. This is Hierholzer's method, with junctions as the vertices and nodes as the edges.
pub(super) fn euler_loop(
    start: Node,
    mut take_exit: impl FnMut(Node) -> Option<Node>,
) -> Vec<Node> {
    let (mut trail, mut nodes) = (vec![start], Vec::new());
    while let Some(&node) = trail.last() {
        match take_exit(node) {
            Some(next) => trail.push(next),
            None => nodes.extend(trail.pop()),
        }
    }
    nodes.pop();
    nodes.reverse();
    nodes
}
