//! The settings as the window lists them, and what can be wrong in their file.

use super::bots;
use crate::app::{Context, Setting, words};
use crate::record::mode::Mode;

/// Each row's title and explanation. The one that is no setting leads to the keys.
pub(crate) const ROWS: [(Option<Setting>, &str, &str); 13] = [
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
        Some(Setting::AutopilotSpeed),
        "Autopilot speed",
        "The speed at which it starts each time that you hand over. You can still hurry it along as it plays.",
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
    (
        Some(Setting::Theme),
        "Theme",
        "Scenery gives each level its own colours. Paper is light. Colour-blind is plain, and uses no pair of red and green.",
    ),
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
        Setting::Gentle => Value::Switch(settings.mode == Mode::Gentle),
        Setting::Speed => or_own(cx.speed().map(words::speed)),
        Setting::Planner => {
            Value::Choice(cx.bot().map_or(words::capitalised(cx.planner().name()), bots::name))
        }
        Setting::AutopilotSpeed => {
            Value::Choice(cx.handover_speed().map_or("Same as yours".to_owned(), words::speed))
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
