//! Whether a change has split the lanes, found without searching the whole level.

use crate::ai::floor::{NONE, Node, Table};
use crate::ai::lanes::wiring::Wiring;

/// Searches that haven't met after this many nodes are taken to be in different parts.
const MOST_VISITS: usize = 600;

#[derive(Clone, Copy)]
struct SplitSearch {
    merged_into: usize,
    queued: usize,
}

pub(super) struct Splits {
    /// 1 more than the number of the search that reached each node.
    owner: Table<u8>,
    queue: Vec<Node>,
    searches: Vec<SplitSearch>,
}

impl Splits {
    pub fn new(owner: Table<u8>) -> Self {
        Self { owner, queue: Vec::new(), searches: Vec::new() }
    }

    /// Searches out from all the nodes at once, until the searches have met or one has run dry.
    pub fn are_joined(&mut self, wiring: &Wiring, nodes: impl Iterator<Item = Node>) -> bool {
        self.searches.clear();
        for node in nodes.filter(|&node| !wiring.is_spare(node)) {
            self.searches.push(SplitSearch { merged_into: self.searches.len(), queued: 1 });
            self.owner[node] = self.searches.len() as u8;
            self.queue.push(node);
        }
        let mut parts = self.searches.len();
        for visit in 0..MOST_VISITS {
            if parts <= 1 {
                break;
            }
            let node = self.queue[visit];
            let mine = self.search_of(node);
            for next in wiring.exits(node).into_iter().filter(|&next| next != NONE) {
                if self.owner[next] == 0 {
                    self.owner[next] = mine as u8 + 1;
                    self.queue.push(next);
                    self.searches[mine].queued += 1;
                } else if let theirs = self.search_of(next)
                    && theirs != mine
                {
                    self.searches[theirs].merged_into = mine;
                    self.searches[mine].queued += self.searches[theirs].queued;
                    parts -= 1;
                }
            }
            self.searches[mine].queued -= 1;
            if self.searches[mine].queued == 0 {
                break;
            }
        }
        self.queue.drain(..).for_each(|node| self.owner[node] = 0);
        parts <= 1
    }

    fn search_of(&self, node: Node) -> usize {
        let mut search = usize::from(self.owner[node]) - 1;
        while self.searches[search].merged_into != search {
            search = self.searches[search].merged_into;
        }
        search
    }
}
