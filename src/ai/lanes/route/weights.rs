//! What each part of a route's cost is worth, in steps. The values were tuned on open boards.

use crate::ai::floor::Node;
use crate::ai::position::{NEVER, Position};

/// The default counts nothing but the route's own steps.
#[derive(Clone, Copy, Default)]
pub(in crate::ai::lanes) struct Weights {
    /// For each step of the mean arrival at the next food.
    pub arrival: f32,
    /// For each edge between body and free space.
    pub border: f32,
    /// For each step that the body on such an edge will stay.
    pub border_wait: f32,
    /// For each edge between wall and free space.
    pub wall: f32,
    /// For each step that body will stay, times how central it lies.
    pub inland: f32,
    /// For each step off the lanes.
    pub toll: f32,
}

impl Weights {
    pub fn new(position: &Position<'_>, toll: f32) -> Self {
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
            arrival: by_fill(0.9, 1.5, 2.2),
            border: by_fill(0.0, -0.2, -0.2),
            border_wait: by_fill(1.2, 1.9, 0.8) / cells,
            wall: by_fill(0.15, 0.3, 0.0),
            inland: by_fill(0.0, 0.012, 0.0) / cells,
            toll,
        }
    }

    /// What passing through a node adds to the border costs of a meal on step `deadline`.
    pub fn exposure(&self, position: &Position<'_>, node: Node, deadline: u32) -> f32 {
        let bared = self.border + self.border_wait * position.body.len() as f32;
        let side = |other: Node| match position.opens[other] {
            NEVER => -self.wall,
            stamp if stamp > deadline => {
                -self.border - self.border_wait * (stamp - deadline) as f32
            }
            _ => bared,
        };
        // Two of the free sides are the route's own way in and out.
        position.floor.around[node].map(side).iter().sum::<f32>() - 2.0 * bared
    }
}
