//! The settings as the window lists them, and what can be wrong in their file.

use std::fmt;

use super::terminal::printable;
use super::{bots, keys, words};
use crate::app::{Context, Setting};
use crate::record::keys::{Bindings, Unfit};
use crate::record::mode::Mode;
use crate::record::settings::{Complaint, MOST_BLOCKS, PLANNERS, Problem, THEMES};

/// Each row's title and explanation. The one that is no setting leads to the keys.
pub(crate) const ROWS: [(Option<Setting>, &str, &str); 12] = [
    (
        Some(Setting::Mode),
        "Mode",
        "Gentle never lets the snake crash: it waits for you to turn. Speed-up gets faster with each meal. Each has its own scores.",
    ),
    (
        Some(Setting::Speed),
        "Speed",
        "Steps a second. \"By key\" makes one step for each key press, so you can think for as long as you like.",
    ),
    (
        Some(Setting::Planner),
        "Autopilot",
        "Lanes fills the board. Direct, greedy and astar are simpler, and fun to watch fail.",
    ),
    (
        Some(Setting::Skips),
        "Autopilot skips",
        "Fruit that the autopilot can't eat and live withers, and grows again elsewhere. With this off, the game pauses instead.",
    ),
    (
        Some(Setting::Blocks),
        "Random blocks",
        "Blocks scattered afresh for each game. They stop the snake without killing it.",
    ),
    (Some(Setting::Foods), "Foods", "How much fruit is on the board at once."),
    (
        Some(Setting::Wrap),
        "Wrap",
        "On takes away the outer wall: leave by one side and come back by the other. Off closes the edges of a level that wraps.",
    ),
    (Some(Setting::Theme), "Theme", "Paper is light. Colour-blind uses no pair of red and green."),
    (Some(Setting::Volume), "Volume", "How loud the sound effects are."),
    (Some(Setting::Fullscreen), "Fullscreen", "F11 does the same from anywhere."),
    (Some(Setting::ReducedMotion), "Reduced motion", "No gliding, shaking, sparks or confetti."),
    (None, "Keys", "Choose your own keys. The arrows always steer."),
];

pub(crate) enum Value {
    Choice(String),
    Switch(bool),
}

/// The value in force, which may be a flag's.
pub(crate) fn value(setting: Setting, cx: &Context) -> Value {
    let (settings, options) = (&cx.settings, cx.options());
    let or_own = |value: Option<String>| Value::Choice(value.unwrap_or("Level's own".to_owned()));
    match setting {
        Setting::Mode => Value::Choice(words::capitalised(settings.mode.name())),
        Setting::Speed => or_own(cx.speed().map(words::speed)),
        Setting::Planner => {
            Value::Choice(cx.bot().map_or(words::capitalised(cx.planner().name()), bots::name))
        }
        Setting::Skips => Value::Switch(settings.skips),
        Setting::Blocks => Value::Choice(options.blocks.to_string()),
        Setting::Foods => or_own(options.foods.map(words::number)),
        Setting::Wrap => or_own(cx.wrap().map(|is_on| if is_on { "On" } else { "Off" }.to_owned())),
        Setting::Theme => Value::Choice(words::capitalised(settings.theme)),
        Setting::Volume if settings.volume == 0 => Value::Choice("Off".to_owned()),
        Setting::Volume => Value::Choice(format!("{}%", settings.volume)),
        Setting::Fullscreen => Value::Switch(settings.fullscreen),
        Setting::ReducedMotion => Value::Switch(settings.reduced_motion),
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |text: &str| text.chars().take(40).collect::<String>();
        write!(out, "line {}: ", self.line)?;
        match &self.problem {
            Problem::Syntax(why) => write!(out, "skipped: {}", printable(why)),
            Problem::UnknownName(name)
                if Bindings::ALL.iter().any(|it| it.id.eq_ignore_ascii_case(name)) =>
            {
                write!(out, "`{name}` names a key only under a line that says [keys]")
            }
            Problem::UnknownName(name) => {
                write!(out, "there is no setting called `{}`", printable(&short(name)))
            }
            Problem::BadValue { name, value } => {
                write!(out, "{:?} is no value for `{name}`; give {}", short(value), values_of(name))
            }
            Problem::UnfitKey(key, Unfit::Fixed) => {
                write!(out, "the key {key:?} has a fixed meaning")
            }
            Problem::UnfitKey(key, Unfit::Unknown) => {
                write!(out, "there is no key called {:?}", short(key))
            }
            Problem::KeyTaken(key, by) => {
                write!(out, "{} is taken by “{}”", keys::cap(key), keys::title(*by))
            }
            Problem::Swapped(action, key) => write!(out, "{}", keys::swapped(*action, key)),
        }
    }
}

fn values_of(name: &str) -> String {
    let one_of = |names: &[&str]| {
        names
            .split_last()
            .map_or(String::new(), |(last, rest)| format!("{} or {last}", rest.join(", ")))
    };
    match name {
        "speed" | "autopilot_speed" => "0, or 0.5 to 10000".to_owned(),
        "mode" => one_of(&Mode::ALL.map(Mode::name)),
        "planner" => one_of(&PLANNERS),
        "blocks" => format!("0 to {MOST_BLOCKS}"),
        "foods" => "1 or more".to_owned(),
        "wrap" => one_of(&["on", "off", "level"]),
        "theme" => one_of(&THEMES),
        "volume" => "0 to 100".to_owned(),
        "window" => "a size such as \"960x720\"".to_owned(),
        "version" => "1".to_owned(),
        _ => one_of(&["true", "false"]),
    }
}
