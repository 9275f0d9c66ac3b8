//! Settles one position: tries every walk that a look ahead can't rule out.

use std::collections::HashSet;

use super::chamber_bound::{ChamberBound, Finding, Habit, PositionKey};
use super::trail::Trail;
use crate::ai::floor::{Floor, Node};
use crate::ai::work::Work;
use crate::rules::random::{Purpose, Random};

/// Straight on before turning, and then keeping to the wall on either hand.
pub(super) const HABITS: [Habit; 4] = [[0, 1, 3, 2], [0, 3, 1, 2], [1, 0, 3, 2], [3, 0, 1, 2]];
/// The work of a look, besides its cells. It also bounds the table of lost positions.
const LOOK_WORK: usize = 16;
/// The work of the first attempt on a position. Each later one gets a quarter more.
const FIRST_ATTEMPT: u64 = 5_000;

pub(super) enum Judgement<Route = Vec<Node>> {
    /// These steps end in a win, on the snake's own trail, or far enough away.
    Safe(Route),
    Lost,
    Unsettled,
}

/// A position on the way, and the steps from it that are yet to be tried, the best last.
struct Fork {
    key: PositionKey,
    untried: Vec<Node>,
}

pub(super) struct SurvivalSearch {
    bound: ChamberBound,
    lost: HashSet<PositionKey>,
    random: Random,
}

impl SurvivalSearch {
    pub fn new(floor: &Floor) -> Self {
        let random = Random::new(0, Purpose::Planner, 0);
        Self { bound: ChamberBound::new(floor), lost: HashSet::new(), random }
    }

    /// An early wrong turn can hide an easy escape, so the search starts afresh now and then.
    /// What it has shown to be lost stays known.
    pub fn judge(&mut self, trail: &Trail<'_>, work: &mut Work<'_>) -> Judgement {
        let mut allowance = FIRST_ATTEMPT.max(2 * trail.floor.arena as u64);
        for &habit in HABITS.iter().cycle() {
            match work.within(allowance, |work| self.attempt(trail.clone(), habit, work)) {
                Judgement::Unsettled if work.is_left() => allowance += allowance / 4,
                judgement => return judgement,
            }
        }
        Judgement::Unsettled
    }

    pub fn attempt(
        &mut self,
        mut trail: Trail<'_>,
        habit: Habit,
        work: &mut Work<'_>,
    ) -> Judgement {
        let mut forks: Vec<Fork> = Vec::new();
        while work.is_left() {
            let finding = self.bound.look(&trail, habit);
            work.spend(LOOK_WORK + self.bound.size());
            match finding {
                Finding::Escape(rest) => return Judgement::Safe([trail.steps(), &rest].concat()),
                Finding::Open(key) if !self.lost.contains(&key) => {
                    forks.push(Fork { key, untried: self.steps_from(&trail) });
                }
                _ if forks.is_empty() => return Judgement::Lost,
                _ => trail.pop(),
            }
            while let Some(fork) = forks.pop_if(|fork| fork.untried.is_empty()) {
                self.lost.insert(fork.key);
                if forks.is_empty() {
                    return Judgement::Lost;
                }
                trail.pop();
            }
            if let Some(next) = forks.last_mut().and_then(|fork| fork.untried.pop()) {
                trail.push(next);
            }
        }
        Judgement::Unsettled
    }

    /// The best step is into the tightest corner, which wastes the least room.
    fn steps_from(&mut self, trail: &Trail<'_>) -> Vec<Node> {
        let ways_on = |node: Node| {
            let around = trail.floor.around[node].into_iter();
            around.filter(|&next| trail.is_fresh(next) && self.bound.matters(next))
        };
        let mut steps: Vec<Node> = ways_on(trail.head()).collect();
        self.random.shuffle(&mut steps);
        steps.sort_by_key(|&next| std::cmp::Reverse(ways_on(next).count()));
        steps
    }
}
