//! For a head cut off from its tail: a way out through nodes that free in time, or else the
//! longest stay.

use crate::ai::floor::{NONE, Node, Table};
use crate::ai::position::{NEVER, Position};
use crate::rules::random::Random;

/// The work that a snake's life is worth, in nodes flooded.
pub(super) const FULL_WORK: usize = 3_000_000;

/// A brief search for a way out that would be welcome, but isn't needed to stay alive.
pub(super) fn way_out(position: &Position<'_>, random: &mut Random) -> Option<Vec<Node>> {
    const WORK_PER_NODE: usize = 300;
    let work = (WORK_PER_NODE * position.floor.arena).min(FULL_WORK / 4);
    if let Escape::Found(steps) = search(position, work, random) { Some(steps) } else { None }
}

pub(super) enum Escape {
    /// Steps after which the head can reach the tail.
    Found(Vec<Node>),
    /// Steps into space so wide that the search couldn't see the end of it.
    Likely(Vec<Node>),
    /// The most steps that the snake was found to survive.
    Doomed(Vec<Node>),
}

/// False if the head's room is sure to fill before the body opens.
pub(super) fn has_room_to_wait(position: &Position<'_>) -> bool {
    EscapeSearch::new(position).room().is_hopeful()
}

pub(super) fn search(position: &Position<'_>, work: usize, random: &mut Random) -> Escape {
    let mut search = EscapeSearch::new(position);
    let mut tries = 16 + 2 * position.body.len();
    // Many short searches with new tie-breaks get out of a bad first turn sooner than one long one.
    while search.work < work {
        match search.dive(true, tries, work, random) {
            Dive::Escaped => return Escape::Found(search.longest),
            Dive::Exhausted => break,
            Dive::GaveUp if search.is_first_dive && search.work >= work => {
                return Escape::Likely(search.longest);
            }
            Dive::GaveUp => tries += tries / 4,
        }
        search.is_first_dive = false;
    }
    let limit = search.work + work / 4;
    match search.dive(false, usize::MAX, limit, random) {
        Dive::Escaped => Escape::Found(search.longest),
        _ => Escape::Doomed(search.longest),
    }
}

enum Dive {
    Escaped,
    Exhausted,
    GaveUp,
}

/// What a flood from the head finds.
struct Reachable {
    size: usize,
    /// Steps until the first body node on its border frees.
    first_gap: usize,
}

impl Reachable {
    fn is_hopeful(&self) -> bool {
        self.first_gap <= self.size + 1
    }
}

struct EscapeSearch<'a> {
    position: &'a Position<'a>,
    /// The body, tail first, and then the steps tried.
    trail: Vec<Node>,
    /// Each node's last place in the trail, from 1.
    ranks: Table<u32>,
    /// The rank that each step tried overwrote.
    overwritten: Vec<u32>,
    /// How many of the trail's nodes the tail has left.
    vacated: u32,
    seen: Table<u32>,
    floods: u32,
    longest: Vec<Node>,
    is_first_dive: bool,
    work: usize,
}

impl<'a> EscapeSearch<'a> {
    fn new(position: &'a Position<'a>) -> Self {
        let mut ranks = position.free_at.clone();
        if let [tail, _] = position.body[..] {
            ranks[tail] = 1;
        }
        Self {
            position,
            trail: position.body.clone(),
            ranks,
            overwritten: Vec::new(),
            vacated: 0,
            seen: position.floor.table(0),
            floods: 0,
            longest: Vec::new(),
            is_first_dive: true,
            work: 0,
        }
    }

    /// Depth first. With `must_escape` it skips rooms too small to wait in.
    fn dive(
        &mut self,
        must_escape: bool,
        mut tries: usize,
        work: usize,
        random: &mut Random,
    ) -> Dive {
        let mut choices = vec![self.choices(must_escape, random)];
        let outcome = loop {
            let Some(last) = choices.last_mut() else { break Dive::Exhausted };
            let Some((next, has_escaped)) = last.pop() else {
                choices.pop();
                self.step_back();
                continue;
            };
            self.step(next);
            if has_escaped || self.overwritten.len() > self.longest.len() {
                self.longest = self.trail[self.position.body.len()..].to_vec();
            }
            if has_escaped {
                break Dive::Escaped;
            }
            if tries == 0 || self.work >= work {
                break Dive::GaveUp;
            }
            tries -= 1;
            choices.push(self.choices(must_escape, random));
        };
        while !self.overwritten.is_empty() {
            self.step_back();
        }
        outcome
    }

    /// The open steps, the most promising last, and whether each brings the tail in reach.
    fn choices(&mut self, must_escape: bool, random: &mut Random) -> Vec<(Node, bool)> {
        let floor = self.position.floor;
        let length = self.trail.len() - self.vacated as usize;
        let neck = if length > 1 { self.trail[self.trail.len() - 2] } else { NONE };
        let mut scored = Vec::new();
        for next in floor.around[self.trail[self.trail.len() - 1]] {
            if next == neck || self.ranks[next] > self.vacated + 1 {
                continue;
            }
            let is_meal = self.position.has_food[next] && self.ranks[next] == 0;
            self.step(next);
            let room = self.room();
            let has_escaped = (room.first_gap == 1 && floor.in_arena(next) && self.is_safe())
                || length + usize::from(is_meal) >= floor.goal;
            let is_hopeful = room.is_hopeful();
            let exits =
                floor.around[next].iter().filter(|&&n| self.ranks[n] <= self.vacated).count();
            self.step_back();
            if has_escaped || is_hopeful || !must_escape {
                let size = if is_hopeful && must_escape {
                    room.size.min(2 * room.first_gap)
                } else {
                    room.size
                };
                let tightness = if self.is_first_dive { 0 } else { random.below(3) } + 4 - exits;
                scored.push((
                    (
                        has_escaped,
                        floor.in_arena(next),
                        size.saturating_sub(usize::from(is_meal)),
                        tightness,
                    ),
                    next,
                ));
            }
        }
        scored.sort_unstable();
        scored.into_iter().map(|((has_escaped, ..), next)| (next, has_escaped)).collect()
    }

    fn is_safe(&mut self) -> bool {
        self.trail.len() - self.vacated as usize > 2 || {
            self.work += self.position.floor.arena;
            self.position.after(&self.trail[self.position.body.len()..]).way_to_tail().is_some()
        }
    }

    fn step(&mut self, next: Node) {
        let rank = std::mem::replace(&mut self.ranks[next], self.trail.len() as u32 + 1);
        self.vacated += u32::from(!self.position.has_food[next] || rank != 0);
        self.overwritten.push(rank);
        self.trail.push(next);
    }

    fn step_back(&mut self) {
        if let Some(rank) = self.overwritten.pop()
            && let Some(node) = self.trail.pop()
        {
            self.ranks[node] = rank;
            self.vacated -= u32::from(!self.position.has_food[node] || rank != 0);
        }
    }

    fn room(&mut self) -> Reachable {
        self.floods += 1;
        let mut room = Reachable { size: 0, first_gap: NEVER as usize };
        let mut todo = vec![self.trail[self.trail.len() - 1]];
        while let Some(node) = todo.pop() {
            for next in self.position.floor.around[node] {
                if self.ranks[next] > self.vacated {
                    room.first_gap = room.first_gap.min((self.ranks[next] - self.vacated) as usize);
                } else if std::mem::replace(&mut self.seen[next], self.floods) != self.floods {
                    room.size += 1;
                    todo.push(next);
                }
            }
        }
        self.work += room.size + 20;
        room
    }
}
