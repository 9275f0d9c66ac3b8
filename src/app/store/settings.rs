//! The settings file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Unreadable, VERSION, Version, Versioned};
use super::{Home, StoreError};
use crate::ai::PlannerKind;
use crate::rules::level::parse_speed;

pub(crate) const THEMES: [&str; 5] = ["midnight", "meadow", "paper", "ember", "colour-blind"];
const FILE: &str = "settings.toml";
const MAX_BYTES: usize = 1 << 20;

/// `None` leaves a choice to the level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub speed: Option<f64>,
    pub planner: String,
    /// Whether the autopilot may skip food.
    pub skips: bool,
    pub blocks: usize,
    pub foods: Option<usize>,
    pub wrap: bool,
    pub theme: String,
    /// From 0 to 100.
    pub volume: u8,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    /// The key for each action that has been rebound.
    pub keys: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: None,
            planner: PlannerKind::default().name().to_owned(),
            skips: true,
            blocks: 0,
            foods: None,
            wrap: false,
            theme: "midnight".to_owned(),
            volume: 60,
            fullscreen: false,
            reduced_motion: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const MOST_BLOCKS: usize = 15;

    fn parse(bytes: &[u8]) -> Result<Self, Unreadable> {
        let text = str::from_utf8(bytes).map_err(|_| Unreadable::damaged("it isn't UTF-8 text"))?;
        let placed = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            Unreadable::Damaged(format!(
                "line {}: {}",
                before.matches('\n').count() + 1,
                error.message()
            ))
        };
        toml::from_str::<Version>(text).map_err(placed)?.check()?;
        let settings: Self = toml::from_str(text).map_err(placed)?;
        let is_bad_speed = |speed: f64| parse_speed(&speed.to_string()).is_err();
        let faults = [
            (settings.speed.is_some_and(is_bad_speed), "`speed` must be 0, or from 0.5 to 10000"),
            (
                settings.planner.parse::<PlannerKind>().is_err(),
                "`planner` isn't one of the planners",
            ),
            (settings.blocks > Self::MOST_BLOCKS, "`blocks` must be from 0 to 15"),
            (settings.foods == Some(0), "`foods` must be at least 1"),
            (settings.volume > 100, "`volume` must be from 0 to 100"),
        ];
        faults
            .iter()
            .find(|fault| fault.0)
            .map_or(Ok(settings), |fault| Err(Unreadable::damaged(fault.1)))
    }
}

impl Home {
    pub fn settings(&self) -> Result<Settings, StoreError> {
        Ok(self.load(&self.path(FILE)?, MAX_BYTES, Settings::parse)?.unwrap_or_default())
    }

    pub fn save_settings(
        &self,
        settings: &Settings,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (path, _lock) = (self.path(FILE)?, self.lock()?);
        versioned::before_writing(self.load(&path, MAX_BYTES, Settings::parse), notices)?;
        let text = toml::to_string(&Versioned { version: VERSION, content: settings });
        self.save_bytes(
            &path,
            text.map_err(|error| StoreError::Write(path.clone(), std::io::Error::other(error)))?
                .as_bytes(),
        )
    }
}
