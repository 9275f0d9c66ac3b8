//! The speeds that `+` and `-` move through, in steps a second.

pub(crate) const DEFAULT_SPEED: f64 = 6.0;
pub(crate) const PLAYER_LIMIT: f64 = 30.0;
const MEALS_TO_DOUBLE: f64 = 30.0;
/// 0 is one step per key press.
pub(crate) const LADDER: [f64; 22] = [
    0.0, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0, 30.0, 60.0, 120.0, 250.0,
    500.0, 1000.0, 2500.0, 5000.0, 10_000.0,
];

/// The next rung, or the same speed at the end of the ladder.
pub(crate) fn next(speed: f64, way: Adjustment) -> f64 {
    let mut rungs = LADDER.into_iter();
    let rung = match way {
        Adjustment::More => rungs.find(|&rung| rung > speed),
        Adjustment::Less => rungs.rfind(|&rung| rung < speed),
    };
    rung.unwrap_or(speed)
}

/// The speed of a snake that speeds up, after so many meals.
pub(crate) fn after(first: f64, meals: usize) -> f64 {
    (first * (1.0 + meals as f64 / MEALS_TO_DOUBLE)).min(PLAYER_LIMIT)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Speeds {
    pub player: f64,
    /// The autopilot's speed, which lasts until the next handover.
    pub autopilot: f64,
    /// The speed that each handover starts at, if a setting or a flag gives one.
    pub handover: Option<f64>,
}

impl Speeds {
    pub fn new(player: f64, handover: Option<f64>) -> Self {
        let player = player.min(PLAYER_LIMIT);
        // Liking to step by hand is no reason to have to step the autopilot too.
        let autopilot = handover.unwrap_or(if player > 0.0 { player } else { DEFAULT_SPEED });
        Self { player, autopilot, handover }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Adjustment {
    Less,
    More,
}

impl Adjustment {
    pub fn sign(self) -> i32 {
        if self == Self::More { 1 } else { -1 }
    }
}
