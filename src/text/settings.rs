//! The settings as the window lists them.

use super::bots;
use super::words;
use crate::app::{Context, Setting};
use crate::record::mode::Mode;

/// A setting, its title and its explanation.
pub(crate) type Row = (Setting, &'static str, &'static str);

pub(crate) const COMMON: [Row; 6] = [
    (Setting::Volume, "Sound", ""),
    (Setting::Speed, "Speed", "Steps a second. \"By key\" waits for you at every step."),
    (Setting::Mode, "Mode", "Gentle never lets you crash. Speed-up gets faster with each meal."),
    (Setting::Theme, "Theme", "Scenery gives each level its own colours."),
    (Setting::Fullscreen, "Fullscreen", ""),
    (Setting::ReducedMotion, "Reduced motion", "No gliding, shaking, buzzing, sparks or confetti."),
];

pub(crate) const ADVANCED: [Row; 6] = [
    (
        Setting::Planner,
        "Autopilot",
        "Lanes fills the board. The others are simpler, and fun to watch fail.",
    ),
    (
        Setting::AutopilotSpeed,
        "Autopilot speed",
        "How fast it starts each time that you hand over.",
    ),
    (
        Setting::Skips,
        "Autopilot skips",
        "Food that it can't reach safely moves to another place. With this off, the game pauses instead.",
    ),
    (Setting::Blocks, "Random blocks", "Scattered afresh for each game. They only stop the snake."),
    (Setting::Foods, "Foods", "How many are on the board at once."),
    (Setting::Wrap, "Wrap", "Leave by one side of the board, and come back by the other."),
];

pub(crate) const KEYS: (&str, &str) = ("Keys", "Choose your own. The arrows always steer.");

pub(crate) enum Value {
    Choice(String),
    Switch(bool),
}

/// The value in force, which may be a flag's.
pub(crate) fn value(setting: Setting, cx: &Context) -> Value {
    let (settings, options) = (&cx.settings, cx.options());
    let or_own = |value: Option<String>| Value::Choice(value.unwrap_or("Level's own".to_owned()));
    let speed = |speed: f64| words::capitalised(&words::bare_speed(speed));
    match setting {
        Setting::Mode => Value::Choice(words::capitalised(settings.mode.name())),
        Setting::Gentle => Value::Switch(settings.mode == Mode::Gentle),
        Setting::Speed => or_own(cx.speed().map(speed)),
        Setting::Planner => {
            Value::Choice(cx.bot().map_or(words::capitalised(cx.planner().name()), bots::name))
        }
        Setting::AutopilotSpeed => {
            Value::Choice(cx.handover_speed().map_or("Same as yours".to_owned(), speed))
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
