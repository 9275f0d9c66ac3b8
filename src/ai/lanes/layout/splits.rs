//! How badly the lanes are split near some nodes, found without searching the whole level.

use super::wiring::Wiring;
use crate::ai::floor::{Node, Table, WALL};

pub(super) const PART_COST: f32 = 2.0;
const CUT_OFF_NODE_COST: f32 = 1.5;
/// Searches that haven't met after this many nodes are taken to be in different parts.
const MOST_VISITS: usize = 1500;

#[derive(Clone, Copy)]
struct Search {
    merged_into: usize,
    queued: usize,
    size: usize,
}

pub(super) struct Splits {
    /// 1 more than the number of the search that reached each node.
    owner: Table<u8>,
    queue: Vec<Node>,
    searches: Vec<Search>,
}

impl Splits {
    pub fn new(owner: Table<u8>) -> Self {
        Self { owner, queue: Vec::new(), searches: Vec::new() }
    }

    /// Searches out from all the nodes at once, until all searches but one have met or run dry.
    pub fn cost(&mut self, wiring: &Wiring, nodes: &[Node]) -> f32 {
        self.searches.clear();
        for &node in nodes.iter().filter(|&&node| !wiring.is_spare(node)) {
            self.searches.push(Search { merged_into: self.searches.len(), queued: 1, size: 1 });
            self.owner[node] = self.searches.len() as u8;
            self.queue.push(node);
        }
        let (mut parts, mut running) = (self.searches.len(), self.searches.len());
        let (mut cut_off, mut visits) = (0, 0);
        while running > 1 && visits < MOST_VISITS {
            let node = self.queue[visits];
            visits += 1;
            let mine = self.search_of(node);
            for next in wiring.exits(node).into_iter().filter(|&next| next != WALL) {
                if self.owner[next] == 0 {
                    self.owner[next] = mine as u8 + 1;
                    self.queue.push(next);
                    self.searches[mine].queued += 1;
                    self.searches[mine].size += 1;
                } else if let theirs = self.search_of(next)
                    && theirs != mine
                {
                    let other = self.searches[theirs];
                    self.searches[theirs].merged_into = mine;
                    self.searches[mine].queued += other.queued;
                    self.searches[mine].size += other.size;
                    parts -= 1;
                    running -= 1;
                }
            }
            self.searches[mine].queued -= 1;
            if self.searches[mine].queued == 0 {
                running -= 1;
                cut_off += if running > 0 { self.searches[mine].size } else { 0 };
            }
        }
        self.queue.drain(..).for_each(|node| self.owner[node] = 0);
        PART_COST * parts as f32 + CUT_OFF_NODE_COST * cut_off as f32
    }

    fn search_of(&self, node: Node) -> usize {
        let mut search = usize::from(self.owner[node]) - 1;
        while self.searches[search].merged_into != search {
            search = self.searches[search].merged_into;
        }
        search
    }
}
