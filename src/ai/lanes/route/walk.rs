//! The random walks that propose changes to a route.

use super::RouteRequest;
use super::guide::Guide;
use super::search::RouteSearch;
use crate::ai::floor::{NONE, Node};
use crate::ai::position::NEVER;
use crate::rules::random::Random;

/// What a walk prefers, against noise of up to 1.
#[derive(Clone, Copy)]
pub(super) struct WalkStyle {
    /// Getting nearer the food.
    haste: f32,
    /// Having body or wall beside it.
    hug: f32,
    /// The chance of rejoining the route wherever it can.
    rejoin: f32,
    longest: usize,
}

impl WalkStyle {
    pub const DIRECT: Self = Self { haste: 8.0, hug: 0.0, rejoin: 0.0, longest: usize::MAX };
    pub const HUGGING: Self = Self { hug: 1.0, ..Self::DIRECT };

    /// Sweeps up a pocket, or drops a loop.
    pub fn near(random: &mut Random) -> Self {
        Self { haste: 0.0, hug: 6.0 * random.unit(), rejoin: 0.95, longest: 55 }
    }

    /// Looks for another way to the food.
    pub fn far(route_length: usize, random: &mut Random) -> Self {
        let (haste, hug, rejoin) = (3.5 * random.unit(), 4.0 * random.unit(), 0.7 * random.unit());
        Self { haste, hug, rejoin, longest: 4 * route_length / 5 + 16 }
    }
}

impl<const WAYS: usize> RouteSearch<'_, WAYS> {
    /// Walks a detour from `fork`, not by way of `avoided`. Returns the place where it rejoins
    /// the route, which is past the route's end if it reached food itself.
    pub fn walk(
        &mut self,
        fork: usize,
        mut avoided: Node,
        style: WalkStyle,
        guide: &Guide,
        random: &mut Random,
    ) -> Option<usize> {
        let RouteRequest { position, roads, network, weights, .. } = *self.request;
        let length = position.body.len() as u32;
        let gone_by_meal = self.route.len() as u32 - 2;
        self.detour.clear();
        // The furthest place on the route that the detour has used.
        let mut passed = fork as u32;
        let mut node = self.route[fork];
        let end = 'walk: loop {
            let step = (fork + self.detour.len() + 1) as u32;
            let (mut ways, mut count) = ([NONE; WAYS], 0);
            for next in roads.exits[node] {
                let place = self.ranks[next].wrapping_sub(length);
                if self.free_at[next] > step
                    || next == avoided
                    || place <= fork as u32
                    || self.is_in_detour[next]
                {
                    continue;
                }
                let can_rejoin = place > passed
                    && place < NEVER
                    && step + self.marks[place as usize].slack >= place;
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
                    let is_solid = |other: Node| {
                        u8::from(self.ranks[other] > gone_by_meal)
                            | u8::from(self.is_in_detour[other])
                    };
                    let solid: u8 =
                        position.floor.around[next].iter().map(|&other| is_solid(other)).sum();
                    let mut score = f32::from(noise as u16) / 65536.0
                        + style.hug * f32::from(solid)
                        - style.haste * guide.lateness(next, step);
                    if !self.request.keeps_to_lanes() && !network.has_lane(node, next) {
                        score -= weights.toll.min(4.0) * (style.hug + 0.3);
                    }
                    noise >>= 16;
                    if score > best_score {
                        (choice, best_score) = (next, score);
                    }
                }
            }
            passed = passed.max(self.ranks[choice].saturating_sub(length));
            self.is_in_detour[choice] = true;
            self.detour.push(choice);
            (node, avoided) = (choice, NONE);
            if position.has_food[node] {
                break Some(self.route.len());
            }
        };
        self.detour.iter().for_each(|&node| self.is_in_detour[node] = false);
        self.judge.work += self.detour.len() * 2 * WAYS;
        end
    }
}
