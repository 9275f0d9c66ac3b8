//! Which games are ranked together.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::record::mode::Mode;
use crate::rules::daily::day_number;
use crate::rules::level::{Level, Options};
use crate::rules::random::mix;

/// What games must have in common to be ranked together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contest {
    /// The level's name, for display. Renaming a level keeps its scores.
    pub level: String,
    /// The level's fingerprint, in hexadecimal.
    pub map: String,
    pub blocks: usize,
    pub foods: Option<usize>,
    pub wrap: bool,
    /// Whether a level that wraps was played with its edges closed.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub no_wrap: bool,
    /// Whether the autopilot made any step.
    pub assisted: bool,
    /// Whether the player made any step at speed 0, with time to think.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub by_key: bool,
    #[serde(default, skip_serializing_if = "Mode::is_normal")]
    pub mode: Mode,
    /// The date of a daily challenge or puzzle. The same map with another seed is another contest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Whether the level is a puzzle.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub puzzle: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub course: bool,
}

impl Contest {
    pub fn new(name: &str, level: &Level, options: Options) -> Self {
        let options = if level.kind().food_grows() { options } else { Options::default() };
        let own_foods = level.setup().foods.len().max(1);
        Self {
            level: name.to_owned(),
            map: map_of(level),
            blocks: options.blocks,
            foods: options.foods.filter(|&foods| foods != own_foods),
            wrap: options.wrap && !level.wraps(),
            no_wrap: options.no_wrap && level.wraps(),
            assisted: false,
            by_key: false,
            mode: Mode::Normal,
            day: None,
            puzzle: level.is_puzzle(),
            course: level.is_course(),
        }
    }

    /// Whether only a game that is won has a score, and few steps make a good one.
    pub fn counts_steps(&self) -> bool {
        self.puzzle || self.course
    }

    /// Whether it is the level as it comes, played by hand against the clock.
    pub fn is_standard(&self) -> bool {
        let is_changed = self.blocks > 0 || self.foods.is_some() || self.wrap || self.no_wrap;
        !is_changed && !self.assisted && !self.by_key && self.mode.is_normal()
    }

    pub fn is_on(&self, level: &Level) -> bool {
        self.map == map_of(level)
    }

    /// The same for the same contest, and safe in a file name.
    pub fn key(&self) -> String {
        let rules = [self.blocks, self.foods.unwrap_or(0), self.wrap.into(), self.assisted.into()];
        let parts = self.map.bytes().map(u64::from).chain(rules.map(|rule| rule as u64));
        // Rules that the first release lacked count only when they are on, so its keys stay.
        let later = [
            self.no_wrap,
            self.by_key,
            self.mode == Mode::Gentle,
            self.mode == Mode::SpeedUp,
            self.day.is_some(),
        ]
        .into_iter()
        .zip(0..)
        .filter_map(|(is_on, number)| is_on.then_some(number));
        // Two days may have one map.
        let day = self.day.map(|day| day_number(day) as u64);
        format!("{:016x}", parts.chain(later).chain(day).fold(0, mix))
    }

    /// The same map and rules, for a player on their own and against the clock.
    pub fn plain(&self) -> Self {
        Self { assisted: false, by_key: false, ..self.clone() }
    }
}

pub(super) fn map_of(level: &Level) -> String {
    format!("{:016x}", level.fingerprint())
}
