//! What each part of a route's cost is worth, in steps. The values were tuned on open boards.

use crate::ai::floor::Node;
use crate::ai::position::{NEVER, Position};

/// The default counts nothing but the route's own steps.
#[derive(Clone, Copy, Default)]
pub(in crate::ai::lanes) struct Weights {
    /// The cost of each step of the mean arrival at the next food.
    pub arrival: f32,
    /// The cost of each edge between body and free space.
    pub border: f32,
    /// The cost of each step that the body on such an edge will stay.
    pub border_wait: f32,
    /// The cost of each edge between wall and free space.
    pub wall: f32,
    /// The cost of each step that body will stay, times how central it lies.
    pub inland: f32,
    /// The cost of each step off the lanes.
    pub toll: f32,
}

impl Weights {
    pub fn on_lanes(position: &Position<'_>) -> Self {
        let cells = position.floor.arena as f32;
        let halves = 2.0 * position.body.len() as f32 / cells;
        let by_fill = |empty: f32, half: f32, full: f32| {
            if halves < 1.0 {
                empty + (half - empty) * halves
            } else {
                half + (full - half) * (halves - 1.0)
            }
        };
        Self {
            arrival: by_fill(0.9, 1.725, 1.87),
            border: by_fill(0.0, -0.15, -0.12),
            border_wait: by_fill(1.38, 2.47, 1.0) / cells,
            wall: by_fill(0.18, 0.405, -0.05),
            inland: by_fill(0.0, 0.0114, 0.0) / cells,
            toll: 0.0,
        }
    }

    /// `progress` goes from 0 to 1 as roaming nears its end.
    pub fn roaming(position: &Position<'_>, progress: f32) -> Self {
        let base = Self::on_lanes(position);
        let (border_wait, wall) = (0.75 * base.border_wait, 0.7 * base.wall);
        Self { border_wait, wall, toll: 0.6 * progress * progress, ..base }
    }

    pub fn returning(position: &Position<'_>) -> Self {
        Self { toll: 4.0, ..Self::on_lanes(position) }
    }

    pub fn bending(position: &Position<'_>) -> Self {
        let base = Self::on_lanes(position);
        Self {
            arrival: 0.9 * base.arrival,
            border_wait: 0.55 * base.border_wait,
            toll: 0.4,
            ..base
        }
    }

    /// What passing through a node adds to the border costs of a meal on step `deadline`.
    pub fn exposure(&self, position: &Position<'_>, node: Node, deadline: u32) -> f32 {
        let bared = self.border + self.border_wait * position.body.len() as f32;
        let side = |other: Node| match position.free_at[other] {
            NEVER => -self.wall,
            rank if rank > deadline => -self.border - self.border_wait * (rank - deadline) as f32,
            _ => bared,
        };
        // Two of the free sides are the route's own way in and out.
        position.floor.around[node].map(side).iter().sum::<f32>() - 2.0 * bared
    }
}
