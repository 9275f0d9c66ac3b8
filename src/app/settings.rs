//! Changing a setting or a key, and what follows for the game.

use super::play::Play;
use super::speed::{LADDER, PLAYER_LIMIT};
use super::{Adjustment, Context, Cue, Message, Navigation};
use crate::ai::PlannerKind;
use crate::record::keys::{Action, Bindings};
use crate::record::mode::Mode;
use crate::record::settings::{MOST_BLOCKS, THEMES, window_size};

const FOODS: [Option<usize>; 7] = [None, Some(1), Some(2), Some(3), Some(5), Some(10), Some(25)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Mode,
    /// The same, as a switch between the gentle mode and the normal one.
    Gentle,
    Speed,
    Planner,
    AutopilotSpeed,
    Skips,
    Blocks,
    Foods,
    Wrap,
    Theme,
    Volume,
    Fullscreen,
    ReducedMotion,
}

pub(super) fn change(cx: &mut Context, play: &mut Play, setting: Setting, way: Adjustment) {
    let (options, speed, wrap) = (cx.options(), cx.speed(), cx.wrap());
    let handover = cx.handover_speed();
    let planner = cx.bot().is_none().then(|| cx.planner());
    cx.change_settings(|settings, flags| match setting {
        Setting::Mode => settings.mode = cycle(Mode::ALL, settings.mode, way),
        Setting::Gentle if settings.mode == Mode::Gentle => settings.mode = Mode::Normal,
        Setting::Gentle => settings.mode = Mode::Gentle,
        Setting::Speed => {
            let rungs = LADDER.into_iter().filter(|&speed| speed <= PLAYER_LIMIT).map(Some);
            (settings.speed, flags.speed) =
                (cycle([None].into_iter().chain(rungs), speed, way), None);
            flags.autopilot_speed = None;
        }
        Setting::AutopilotSpeed => {
            let rungs = LADDER.into_iter().filter(|&speed| speed > 0.0).map(Some);
            (settings.autopilot_speed, flags.autopilot_speed) =
                (cycle([None].into_iter().chain(rungs), handover, way), None);
        }
        Setting::Planner => {
            // `None` is the bot, which is no setting to store.
            let bot = flags.solo_bot().map(|_| None);
            let next = cycle(PlannerKind::ALL.map(Some).into_iter().chain(bot), planner, way);
            settings.planner = next.map_or(settings.planner, PlannerKind::name);
            flags.planner = next.filter(|_| bot.is_some());
        }
        Setting::Skips => settings.skips ^= true,
        Setting::Blocks => {
            (settings.blocks, flags.blocks) = (cycle(0..=MOST_BLOCKS, options.blocks, way), None);
        }
        Setting::Foods => (settings.foods, flags.foods) = (cycle(FOODS, options.foods, way), None),
        Setting::Wrap => {
            (settings.wrap, flags.wrap) = (cycle([None, Some(true), Some(false)], wrap, way), false)
        }
        Setting::Theme => settings.theme = cycle(THEMES, settings.theme, way),
        Setting::Volume => {
            settings.volume = (i32::from(settings.volume) + 10 * way.sign()).clamp(0, 100) as u8
        }
        Setting::Fullscreen => settings.fullscreen ^= true,
        Setting::ReducedMotion => settings.reduced_motion ^= true,
    });
    let session = &mut play.session;
    match setting {
        Setting::Speed | Setting::AutopilotSpeed => session.speeds = cx.speeds(&play.level.level),
        Setting::Planner | Setting::Skips => session.change_autopilot(cx.autopilot()),
        Setting::Volume => cx.cues.push(Cue::VolumeSet),
        Setting::Theme | Setting::Fullscreen | Setting::ReducedMotion => {}
        // The rest are rules.
        _ if !session.kind().food_grows() => cx.tell(Message::RulesAreFixed),
        Setting::Blocks | Setting::Foods | Setting::Wrap if play.level.day().is_some() => {
            cx.tell(Message::DailyRules)
        }
        _ if session.is_under_way() => cx.tell(Message::FromNextGame),
        _ => play.restart(cx),
    }
}

pub(super) fn rebind(cx: &mut Context, action: Action, key: &str) -> Navigation {
    let Ok(key) = Bindings::key_named(key) else {
        cx.tell(Message::FixedKey);
        return Navigation::Stay;
    };
    let mut displaced = None;
    cx.change_settings(|settings, _| displaced = settings.keys.rebind(action, &key));
    if let Some(other) = displaced {
        cx.tell(Message::Swapped(other, cx.settings.keys.key(other).to_owned()));
    }
    Navigation::Stay
}

pub(super) fn remember_window(cx: &mut Context, (width, height): (u32, u32)) -> Navigation {
    let size = window_size(width, height).filter(|_| !cx.settings.fullscreen);
    cx.change_settings(|settings, _| settings.window = size.or(settings.window));
    Navigation::Stay
}

pub(super) fn restore_keys(cx: &mut Context) -> Navigation {
    cx.change_settings(|settings, _| settings.keys = Bindings::default());
    Navigation::Stay
}

/// The item after or before `current`, round the end.
fn cycle<T: Copy + PartialEq>(
    items: impl IntoIterator<Item = T>,
    current: T,
    way: Adjustment,
) -> T {
    let items: Vec<T> = items.into_iter().collect();
    let place = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(place as i32 + way.sign()).rem_euclid(items.len() as i32) as usize]
}
