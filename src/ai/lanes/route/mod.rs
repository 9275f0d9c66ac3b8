//! Chooses the route to the next meal, by annealing over small changes to it.

mod cost;
mod guide;

use super::network::{Network, Roads};
use super::p;
use crate::ai::floor::{Node, Table, WALL};
use crate::ai::position::{NEVER, Position};
use crate::random::Random;
use cost::Judge;
pub(super) use guide::by_way_of_loop;
use guide::{Guide, earliest_meal};

/// What each part of a route's cost is worth, in steps.
#[derive(Clone, Copy, Default)]
pub(super) struct Weights {
    /// For each step of the mean arrival at the next food.
    pub arrival: f32,
    pub near: f32,
    pub far: f32,
    /// For each edge between body and free space.
    pub border: f32,
    /// For each step that the body on such an edge will stay.
    pub border_wait: f32,
    /// For each edge between wall and free space.
    pub wall: f32,
    pub inland: f32,
    /// For each step off the lanes.
    pub toll: f32,
}

pub(super) struct Request<'a, const WAYS: usize> {
    pub position: &'a Position<'a>,
    pub roads: &'a Roads<WAYS>,
    pub network: &'a Network,
    pub weights: Weights,
    /// Roughly, how many nodes the search may visit.
    pub work: usize,
    /// Whether a route must be checked to leave a way to the tail. On lanes it always does.
    pub needs_check: bool,
}

/// The steps to a meal, if a safe way was found.
pub(super) fn find<const WAYS: usize>(request: &Request<'_, WAYS>, random: &mut Random) -> Option<Vec<Node>> {
    let Request { position, roads, network, .. } = *request;
    let mut opens = position.opens.clone();
    for &food in position.foods.iter().filter(|_| WAYS == 2) {
        // A spare and its twin share one way out, so the tail must be clear of both.
        let twin = network.twin[food];
        opens[food] = if twin == WALL { 0 } else { position.opens[twin] + 1 };
    }
    let earliest = earliest_meal(position, roads, &opens)?;
    let first = by_way_of_loop(position, roads, &opens, |node| position.has_food[node])?;
    let mut search = Search::new(request, opens, first);
    search.run(earliest, random);
    search.best.map(|(_, route)| route[1..].to_vec())
}

#[derive(Clone, Copy)]
struct Style {
    haste: f32,
    hug: f32,
    rejoin: f32,
    longest: usize,
}

#[derive(Clone, Copy, Default)]
struct Judged {
    key: u64,
    shape_cost: f32,
    arrival_cost: f32,
}

impl Judged {
    const WORST: Self = Self { key: 0, shape_cost: f32::MAX / 4.0, arrival_cost: 0.0 };

    fn cost(self) -> f32 {
        self.shape_cost + self.arrival_cost
    }
}

/// What is known about one place on the route.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// How many steps sooner the rest of the route could be followed.
    slack: u32,
    /// Identifies the rest of the route.
    key: u64,
}

struct Search<'a, const WAYS: usize> {
    request: &'a Request<'a, WAYS>,
    judge: Judge<'a, WAYS>,
    opens: Table<u32>,
    /// From the head to the food, through no node twice.
    route: Vec<Node>,
    judged: Judged,
    /// The stamps of the body and the route; see [`Judge`].
    stamps: Table<u32>,
    marks: Vec<Mark>,
    /// The places on the route that have another way out.
    forks: Vec<u32>,
    detour: Vec<Node>,
    is_in_detour: Table<bool>,
    trial: Vec<Node>,
    /// Most walks find a route that has been judged before.
    memo: Vec<Judged>,
    best: Option<(f32, Vec<Node>)>,
}

const MEMO_BITS: u32 = 10;

fn step_key(from: Node, to: Node) -> u64 {
    let bits = (u64::from(from) << 24 | u64::from(to)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (bits ^ bits >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9)
}

impl<'a, const WAYS: usize> Search<'a, WAYS> {
    fn new(request: &'a Request<'a, WAYS>, opens: Table<u32>, first: Vec<Node>) -> Self {
        let Request { position, roads, weights, .. } = *request;
        let reachable = roads.exits.0.iter().filter(|exits| **exits != [WALL; WAYS]).count();
        let mut search = Self {
            request,
            judge: Judge::new(position, roads, weights, reachable),
            opens,
            route: vec![position.head()],
            judged: Judged::WORST,
            stamps: position.opens.clone(),
            marks: vec![Mark::default()],
            forks: Vec::new(),
            detour: Vec::new(),
            is_in_detour: position.floor.table(false),
            trial: Vec::new(),
            memo: vec![Judged::default(); 1 << MEMO_BITS],
            best: None,
        };
        search.jump_to(&first);
        search
    }

    fn jump_to(&mut self, route: &[Node]) {
        self.detour = route[1..].to_vec();
        self.consider(0, self.route.len(), f32::MAX / 2.0, 0.0);
    }

    fn guides(&self, earliest: u32) -> Vec<Guide> {
        let Request { position, roads, weights, .. } = *self.request;
        let length = position.body.len() as f32;
        let plain = |deadline: u32| Guide::new(position, roads, &self.opens, deadline, |_| 1.0).with_patience(deadline);
        let hugging = |deadline: u32, strength: f32| {
            let price = |node: Node| {
                let side = |other: Node| match position.opens[other] {
                    NEVER => -weights.wall,
                    stamp if stamp > deadline => -weights.border - weights.border_wait * (stamp - deadline) as f32,
                    _ => weights.border + weights.border_wait * length,
                };
                let sides: f32 = position.floor.around[node].map(side).iter().sum();
                1.0 + strength * (sides - 2.0 * (weights.border + weights.border_wait * length))
            };
            Guide::new(position, roads, &self.opens, deadline, price)
        };
        let later = (earliest as f32 * p(57, 1.5)) as u32 + 4;
        vec![plain(earliest), hugging(earliest + 2, p(58, 0.7)), hugging(later, p(59, 2.0)), plain(later)]
    }

    fn run(&mut self, earliest: u32, random: &mut Random) {
        let Request { position, work, .. } = *self.request;
        let guides = self.guides(earliest);
        self.judge.work += 8 * position.floor.arena;
        let starts = p(60, 4.0) as usize;
        let share = (work as f32 * p(61, 0.45)) as usize / starts;
        for start in 0..starts {
            let guide = &guides[start % guides.len()];
            let style = Style { haste: 8.0, hug: if start % 4 == 0 || start % 4 == 3 {p(62, 1.0)} else {0.0}, rejoin: 0.0, longest: usize::MAX };
            if let Some(place) = self.walk(0, WALL, style, guide, random) {
                self.consider(0, place, f32::MAX / 2.0, 0.0);
            }
            self.anneal(share, p(63, 0.3), p(64, 0.1), &guides, random);
        }
        if let Some((_, best)) = self.best.clone() {
            self.jump_to(&best);
        }
        self.anneal(work.saturating_sub(self.judge.work), p(38, 1.5), p(31, 0.45), &guides, random);
    }

    fn anneal(&mut self, work: usize, heat: f32, far: f32, guides: &[Guide], random: &mut Random) {
        let end = self.judge.work + work;
        let mut idle = 0;
        while self.judge.work < end && idle < 30 + p(30, 10.0) as usize * self.forks.len() {
            self.judge.work += 10;
            let Some(fork) = random.pick(&self.forks) else { break };
            let style = if random.chance(far) {
                Style { haste: p(32, 2.5) * random.unit(), hug: p(33, 1.5) * random.unit(), rejoin: p(34, 0.7) * random.unit(), longest: 2 * self.route.len() + 16 }
            } else {
                Style { haste: 0.0, hug: p(35, 3.0) * random.unit(), rejoin: p(36, 0.8), longest: p(37, 40.0) as usize }
            };
            let (fork, guide) = (fork as usize, &guides[random.below(guides.len())]);
            let before = self.judged.cost();
            if let Some(place) = self.walk(fork, self.route[fork + 1], style, guide, random) {
                let heat = heat * end.saturating_sub(self.judge.work) as f32 / work as f32 + 0.02;
                self.consider(fork, place, heat * random.exponential(), p(40, 5.0) * random.exponential());
            }
            idle = if self.judged.cost() < before - 0.1 { 0 } else { idle + 1 };
        }
    }

    /// Walks a detour from `fork`, not by way of `avoided`. Returns the place where it rejoins
    /// the route, which is past the route's end if it reached food itself.
    fn walk(&mut self, fork: usize, mut avoided: Node, style: Style, guide: &Guide, random: &mut Random) -> Option<usize> {
        let Request { position, roads, network, weights, .. } = *self.request;
        let length = position.body.len() as u32;
        let gone_by_meal = self.route.len() as u32 - 2;
        self.detour.clear();
        // The furthest place on the route that the detour has used.
        let mut passed = fork as u32;
        let mut node = self.route[fork];
        let end = 'walk: loop {
            let step = (fork + self.detour.len() + 1) as u32;
            let (mut ways, mut count) = ([WALL; WAYS], 0);
            for next in roads.exits[node] {
                let place = self.stamps[next].wrapping_sub(length);
                if self.opens[next] > step || next == avoided || place <= fork as u32 || self.is_in_detour[next] {
                    continue;
                }
                let can_rejoin = place > passed && place < NEVER && step + self.marks[place as usize].slack >= place;
                if can_rejoin && random.chance(style.rejoin) {
                    break 'walk Some(place as usize);
                }
                ways[count] = next;
                count += 1;
            }
            if count == 0 || self.detour.len() >= style.longest {
                break None;
            }
            let mut choice = ways[0];
            if count > 1 {
                let (mut noise, mut best_score) = (random.bits(), f32::MIN);
                for &next in &ways[..count] {
                    let is_solid = |other: Node| u8::from(self.stamps[other] > gone_by_meal) | u8::from(self.is_in_detour[other]);
                    let solid: u8 = position.floor.around[next].map(is_solid).iter().sum();
                    let mut score = f32::from(noise as u16) / 65536.0 + style.hug * f32::from(solid) - style.haste * guide.lateness(next, step);
                    if WAYS > 2 && !network.has_lane(node, next) {
                        score -= weights.toll.min(4.0) * (style.hug + 0.3);
                    }
                    noise >>= 16;
                    if score > best_score {
                        (choice, best_score) = (next, score);
                    }
                }
            }
            passed = passed.max(self.stamps[choice].saturating_sub(length));
            self.is_in_detour[choice] = true;
            self.detour.push(choice);
            (node, avoided) = (choice, WALL);
            if position.has_food[node] {
                break Some(self.route.len());
            }
        };
        self.detour.iter().for_each(|&node| self.is_in_detour[node] = false);
        self.judge.work += self.detour.len() * 2 * WAYS;
        end
    }

    /// Takes the detour from `fork` to `place` if it costs at most `allowance` more. The slow
    /// half of the cost is skipped unless a fall of about `hope` in it would be enough.
    fn consider(&mut self, fork: usize, place: usize, allowance: f32, hope: f32) {
        let Request { position, network, weights, needs_check, .. } = *self.request;
        let mut key = self.marks[0].key ^ self.marks[fork].key ^ self.marks.get(place).map_or(0, |mark| mark.key);
        let mut from = self.route[fork];
        for &to in self.detour.iter().chain(self.route.get(place)) {
            key ^= step_key(std::mem::replace(&mut from, to), to);
        }
        let slot = (key >> (64 - MEMO_BITS)) as usize;
        let bound = self.judged.cost() + allowance;
        let known = Some(self.memo[slot]).filter(|known| known.key == key);
        if known.is_some_and(|known| known.cost() > bound) || key == self.judged.key {
            return;
        }
        self.trial.clear();
        for part in [&self.route[..=fork], &self.detour, &self.route[place..]] {
            self.trial.extend_from_slice(part);
        }
        restamp(&mut self.stamps, position, &self.route, &self.trial, fork);
        let judged = known.or_else(|| {
            let mut shape_cost = self.judge.shape_cost(&self.trial, &self.stamps);
            if WAYS > 2 {
                let laid = &self.trial[self.trial.len().saturating_sub(position.body.len() + 1)..];
                shape_cost += weights.toll * network.strays(laid) as f32;
            }
            let swept = self.trial.len().saturating_sub(self.route.len()) as f32;
            let has_hope = shape_cost <= self.judged.shape_cost + allowance + hope + p(53, 1.2) * swept;
            has_hope.then(|| Judged { key, shape_cost, arrival_cost: self.judge.arrival_cost(&self.trial, &self.stamps) })
        });
        if let Some(judged) = judged {
            self.memo[slot] = judged;
            let is_best = self.best.as_ref().is_none_or(|(best, _)| judged.cost() < *best);
            let is_unsafe = is_best && needs_check && {
                self.judge.work += position.floor.arena;
                !position.is_safe_after(&self.trial[1..])
            };
            if is_best && !is_unsafe {
                self.best = Some((judged.cost(), self.trial.clone()));
            }
            if is_unsafe && self.best.is_some() {
                self.memo[slot].shape_cost = f32::MAX;
            } else if judged.cost() <= bound {
                return self.adopt_trial(judged);
            }
        }
        restamp(&mut self.stamps, position, &self.trial, &self.route, fork);
    }

    fn adopt_trial(&mut self, judged: Judged) {
        std::mem::swap(&mut self.route, &mut self.trial);
        self.judged = judged;
        self.marks.resize(self.route.len(), Mark::default());
        self.forks.clear();
        let length = self.request.position.body.len() as u32;
        let (mut mark, mut after) = (Mark { slack: NEVER, key: 0 }, WALL);
        for (place, &node) in self.route.iter().enumerate().rev() {
            let place = place as u32;
            let is_way_out = |&next: &Node| {
                next != after && self.opens[next] <= place + 1 && self.stamps[next].wrapping_sub(length) > place
            };
            if after != WALL {
                mark.key ^= step_key(node, after);
                self.forks.extend(self.request.roads.exits[node].iter().any(is_way_out).then_some(place));
            }
            mark.slack = mark.slack.min(place.saturating_sub(self.opens[node]));
            self.marks[place as usize] = mark;
            after = node;
        }
        self.judge.work += self.route.len();
    }
}

/// Moves the stamps from one route to another that is the same up to `fork`.
fn restamp(stamps: &mut Table<u32>, position: &Position<'_>, old: &[Node], new: &[Node], fork: usize) {
    old[fork + 1..].iter().for_each(|&node| stamps[node] = position.opens[node]);
    let first = (position.body.len() + fork + 1) as u32;
    new[fork + 1..].iter().zip(first..).for_each(|(&node, stamp)| stamps[node] = stamp);
}
