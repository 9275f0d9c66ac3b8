//! The speeds that `+` and `-` move through, in steps a second.

use crate::app::Way;

pub(crate) const DEFAULT_SPEED: f64 = 6.0;
pub(crate) const PLAYER_LIMIT: f64 = 30.0;
const MEALS_TO_DOUBLE: f64 = 30.0;
/// 0 is one step per key press.
pub(crate) const LADDER: [f64; 22] = [
    0.0, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 30.0, 60.0, 120.0, 250.0,
    500.0, 1000.0, 2500.0, 5000.0, 10_000.0,
];

/// The next rung, or the same speed at the end of the ladder.
pub(crate) fn next(speed: f64, way: Way) -> f64 {
    let mut rungs = LADDER.into_iter();
    let rung = match way {
        Way::More => rungs.find(|&rung| rung > speed),
        Way::Less => rungs.rfind(|&rung| rung < speed),
    };
    rung.unwrap_or(speed)
}

/// The speed of a snake that speeds up, after so many meals.
pub(super) fn after(first: f64, meals: usize) -> f64 {
    (first * (1.0 + meals as f64 / MEALS_TO_DOUBLE)).min(PLAYER_LIMIT)
}

/// The player and the autopilot each keep their own speed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speeds {
    pub player: f64,
    pub autopilot: f64,
}
