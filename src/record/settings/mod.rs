//! The settings, and each one's name and value in the settings file.

mod complaint;
mod file;
mod lenient;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use toml_edit::Value;

use super::keys::Bindings;
use super::mode::Mode;
use super::skin::Skin;
use crate::rules::level::{parse_size, parse_speed};
use crate::rules::round::SNAKES;
pub(crate) use complaint::Complaint;
pub(crate) use file::{Reading, read, write};

pub(crate) const PLANNERS: [&str; 4] = ["lanes", "direct", "greedy", "astar"];
/// The first takes its colours from the level's look.
pub(crate) const THEMES: [&str; 6] =
    ["scenery", "midnight", "meadow", "paper", "ember", "colour-blind"];
pub(crate) const PLAYERS: [&str; 7] = ["human", "easy", "lily", "dusty", "normal", "luna", "hard"];
pub(crate) const MOST_BLOCKS: usize = 15;
/// The value that leaves a choice to the level.
const LEVELS_OWN: &str = "level";

/// New values for settings and keys, by their names in the file.
pub(crate) type Changes = BTreeMap<&'static str, Value>;

/// `None` leaves a choice to the level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub mode: Mode,
    pub speed: Option<f64>,
    /// `None` is the player's speed.
    pub autopilot_speed: Option<f64>,
    pub planner: &'static str,
    /// Whether the autopilot may skip food.
    pub skips: bool,
    pub blocks: usize,
    pub foods: Option<usize>,
    pub wrap: Option<bool>,
    /// Who had the seats of the last match.
    pub players: Vec<&'static str>,
    pub theme: &'static str,
    pub skin: Skin,
    /// From 0 to 100.
    pub volume: u8,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    /// Whether a browser has yet to suggest a backup.
    pub suggest_backup: bool,
    /// The level last played, as the command line would name it. Empty if there is none.
    pub last_level: String,
    /// The width and height in points. `None` until the window has been resized.
    pub window: Option<(u32, u32)>,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Normal,
            speed: None,
            autopilot_speed: None,
            planner: PLANNERS[0],
            skips: true,
            blocks: 0,
            foods: None,
            wrap: None,
            players: vec!["human", "normal"],
            theme: THEMES[0],
            skin: Skin::default(),
            volume: 60,
            fullscreen: false,
            reduced_motion: false,
            suggest_backup: true,
            last_level: String::new(),
            window: None,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub fn changes_since(&self, old: &Self) -> Changes {
        let entries = |settings: &Self| {
            let keys = Bindings::ALL.map(|it| (it.id, settings.keys.key(it.action).into()));
            settings.values().into_iter().chain(keys)
        };
        let pairs = entries(self).zip(entries(old));
        pairs
            .filter(|(new, old)| new.1.to_string() != old.1.to_string())
            .map(|(new, _)| new)
            .collect()
    }

    fn values(&self) -> [(&'static str, Value); 17] {
        let or_own = |value: Option<Value>| value.unwrap_or(LEVELS_OWN.into());
        let wrap = |is_on: bool| if is_on { true.into() } else { "off".into() };
        [
            ("mode", self.mode.name().into()),
            ("speed", or_own(self.speed.map(Value::from))),
            ("autopilot_speed", self.autopilot_speed.map_or("same".into(), Value::from)),
            ("planner", self.planner.into()),
            ("skips", self.skips.into()),
            ("blocks", (self.blocks as i64).into()),
            ("foods", or_own(self.foods.map(|foods| (foods as i64).into()))),
            ("wrap", or_own(self.wrap.map(wrap))),
            ("players", self.players.join(",").into()),
            ("theme", self.theme.into()),
            ("skin", self.skin.name().into()),
            ("volume", i64::from(self.volume).into()),
            ("fullscreen", self.fullscreen.into()),
            ("reduced_motion", self.reduced_motion.into()),
            ("suggest_backup", self.suggest_backup.into()),
            ("last_level", self.last_level.as_str().into()),
            ("window", self.window.map_or(String::new(), |(w, h)| format!("{w}x{h}")).into()),
        ]
    }

    /// Changes nothing, and gives `None`, if the text is no value for this setting.
    fn set(&mut self, name: &str, text: &str) -> Option<()> {
        let word = text.trim().to_lowercase();
        let switch = match word.as_str() {
            "true" | "yes" | "on" => Some(true),
            "false" | "no" | "off" => Some(false),
            _ => None,
        };
        let one_of = |names: &[&'static str]| names.iter().copied().find(|&name| name == word);
        let up_to = |most: usize| word.parse().ok().filter(|&number: &usize| number <= most);
        match (name, word.as_str()) {
            ("mode", _) => self.mode = Mode::ALL.into_iter().find(|mode| mode.name() == word)?,
            ("speed", LEVELS_OWN) => self.speed = None,
            ("speed", _) => self.speed = Some(parse_speed(&word).ok()?),
            ("autopilot_speed", "same") => self.autopilot_speed = None,
            ("autopilot_speed", _) => self.autopilot_speed = Some(parse_speed(&word).ok()?),
            ("planner", _) => self.planner = one_of(&PLANNERS)?,
            ("skips", _) => self.skips = switch?,
            ("blocks", _) => self.blocks = up_to(MOST_BLOCKS)?,
            ("foods", LEVELS_OWN) => self.foods = None,
            ("foods", _) => self.foods = Some(up_to(usize::MAX).filter(|&foods| foods > 0)?),
            // Files from when there were two states have `false` for the level's own.
            ("wrap", LEVELS_OWN | "false") => self.wrap = None,
            ("wrap", _) => self.wrap = Some(switch?),
            ("players", _) => self.players = read_players(&word)?,
            ("theme", _) => self.theme = one_of(&THEMES)?,
            ("skin", _) => self.skin = Skin::ALL.into_iter().find(|skin| skin.name() == word)?,
            ("volume", _) => self.volume = up_to(100)? as u8,
            ("fullscreen", _) => self.fullscreen = switch?,
            ("reduced_motion", _) => self.reduced_motion = switch?,
            ("suggest_backup", _) => self.suggest_backup = switch?,
            ("last_level", _) => text.clone_into(&mut self.last_level),
            ("window", "") => self.window = None,
            ("window", _) => {
                let (width, height) = parse_size(&word)?;
                self.window = Some(window_size(width.try_into().ok()?, height.try_into().ok()?)?);
            }
            _ => return None,
        }
        Some(())
    }
}

/// Names with commas between them, as `--versus` takes them.
fn read_players(names: &str) -> Option<Vec<&'static str>> {
    let known = |name: &str| PLAYERS.into_iter().find(|&player| player == name.trim());
    let players: Vec<&str> = names.split(',').map(known).collect::<Option<_>>()?;
    let people = players.iter().filter(|&&player| player == "human").count();
    (SNAKES.contains(&players.len()) && people <= 2).then_some(players)
}

/// `None` for a size that isn't worth opening at, such as a minimised window's.
pub(crate) fn window_size(width: u32, height: u32) -> Option<(u32, u32)> {
    [width, height].iter().all(|side| (200..=16_384).contains(side)).then_some((width, height))
}
