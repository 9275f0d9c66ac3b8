//! The settings.

use macroquad::prelude::Rect;

use super::keys::KeysScreen;
use super::{Go, Play, Screen};
use crate::ai::PlannerKind;
use crate::app::session::speed::{LADDER, PLAYER_LIMIT};
use crate::app::store::Settings;
use crate::platform::sound::Effect;
use crate::rules::level::read_setup;
use crate::text::words;
use crate::ui::board::{self, View};
use crate::ui::context::Context;
use crate::ui::input::Key;
use crate::ui::paint::{List, Style, Ui, inset};
use crate::ui::theme::THEMES;

const PREVIEW: &str = "********\n*>>v   *\n*  v # *\n*  >>H *\n**    $*\n********";
const FOODS: [Option<usize>; 7] = [None, Some(1), Some(2), Some(3), Some(5), Some(10), Some(25)];

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Speed,
    Planner,
    Skips,
    Blocks,
    Foods,
    Wrap,
    Theme,
    Volume,
    Fullscreen,
    ReducedMotion,
    Keys,
}

const ROWS: [(Row, &str, &str); 11] = [
    (
        Row::Speed,
        "Speed",
        "Steps a second. \"By key\" makes one step for each key press, so you can think for as long as you like.",
    ),
    (
        Row::Planner,
        "Autopilot",
        "Lanes fills the board. Direct, greedy and astar are simpler, and fun to watch fail.",
    ),
    (
        Row::Skips,
        "Autopilot skips",
        "Fruit that the autopilot can't eat and live withers, and grows again elsewhere. With this off, the game pauses instead.",
    ),
    (
        Row::Blocks,
        "Random blocks",
        "Blocks scattered afresh for each game. They stop the snake without killing it.",
    ),
    (Row::Foods, "Foods", "How much fruit is on the board at once."),
    (Row::Wrap, "Wrap", "Takes away the outer wall: leave by one side and come back by the other."),
    (Row::Theme, "Theme", "Paper is light. Colour-blind uses no pair of red and green."),
    (Row::Volume, "Volume", "How loud the sound effects are."),
    (Row::Fullscreen, "Fullscreen", "F11 does the same from anywhere."),
    (Row::ReducedMotion, "Reduced motion", "No gliding, shaking, sparks or confetti."),
    (Row::Keys, "Keys", "Choose your own keys. The arrows always steer."),
];

enum Value {
    Choice(String),
    Switch(bool),
    Page,
}

/// The item `way` places on from `current`, round the end.
fn cycle<T: Copy + PartialEq>(items: &[T], current: T, way: i32) -> T {
    let place = items.iter().position(|&item| item == current).unwrap_or(0);
    items[(place as i32 + way).rem_euclid(items.len() as i32) as usize]
}

impl Row {
    fn value(self, cx: &Context) -> Value {
        let (settings, options) = (&cx.settings, cx.options());
        let or_own =
            |value: Option<String>| Value::Choice(value.unwrap_or("Level's own".to_owned()));
        match self {
            Self::Speed => or_own(cx.flags.speed.or(settings.speed).map(words::speed)),
            Self::Planner => Value::Choice(words::sentence(cx.planner().name())),
            Self::Skips => Value::Switch(settings.skips),
            Self::Blocks => Value::Choice(options.blocks.to_string()),
            Self::Foods => or_own(options.foods.map(words::number)),
            Self::Wrap => Value::Switch(options.wrap),
            Self::Theme => Value::Choice(words::capitalised(cx.theme().name)),
            Self::Volume if settings.volume == 0 => Value::Choice("Off".to_owned()),
            Self::Volume => Value::Choice(format!("{}%", settings.volume)),
            Self::Fullscreen => Value::Switch(settings.fullscreen),
            Self::ReducedMotion => Value::Switch(settings.reduced_motion),
            Self::Keys => Value::Page,
        }
    }

    /// A flag for the same thing is dropped: the player has just said otherwise.
    fn change(self, cx: &mut Context, play: &mut Play, way: i32) -> Go {
        let (mut settings, options) = (cx.settings.clone(), cx.options());
        match self {
            Self::Speed => {
                let speeds = LADDER.into_iter().filter(|&speed| speed <= PLAYER_LIMIT).map(Some);
                let speeds: Vec<Option<f64>> = [None].into_iter().chain(speeds).collect();
                settings.speed = cycle(&speeds, cx.flags.speed.take().or(settings.speed), way);
            }
            Self::Planner => {
                settings.planner = cycle(&PlannerKind::ALL, cx.planner(), way).name().to_owned();
                cx.flags.planner = None;
            }
            Self::Skips => settings.skips ^= true,
            Self::Blocks => {
                settings.blocks =
                    cycle(&(0..=Settings::MOST_BLOCKS).collect::<Vec<_>>(), options.blocks, way);
                cx.flags.blocks = None;
            }
            Self::Foods => {
                (settings.foods, cx.flags.foods) = (cycle(&FOODS, options.foods, way), None)
            }
            Self::Wrap => (settings.wrap, cx.flags.wrap) = (!options.wrap, false),
            Self::Theme => {
                settings.theme =
                    cycle(&THEMES.map(|theme| theme.name), cx.theme().name, way).to_owned()
            }
            Self::Volume => {
                settings.volume = (i32::from(settings.volume) + 10 * way).clamp(0, 100) as u8
            }
            Self::Fullscreen => settings.fullscreen ^= true,
            Self::ReducedMotion => settings.reduced_motion ^= true,
            Self::Keys => return Go::to(KeysScreen::default()),
        }
        cx.change_settings(|stored| *stored = settings);
        match self {
            Self::Speed => play.session.speeds = cx.speeds(&play.level.level),
            Self::Planner | Self::Skips => play.session.change_autopilot(
                cx.autopilot(play.session.board(), Some(play.session.autopilot())),
            ),
            Self::Volume => cx.play_sound(Effect::HandOver),
            Self::Blocks | Self::Foods | Self::Wrap if play.is_under_way() => {
                cx.toasts.say("This applies from the next game")
            }
            Self::Blocks | Self::Foods | Self::Wrap => play.restart(cx),
            _ => {}
        }
        Go::Stay
    }
}

#[derive(Default)]
pub(super) struct SettingsScreen {
    list: List,
}

impl Screen for SettingsScreen {
    fn key(&mut self, cx: &mut Context, play: &mut Play, key: &Key) -> Go {
        self.list.key(key, &cx.keys, ROWS.len());
        let row = ROWS[self.list.selected].0;
        let may_change = !key.is_repeat || matches!(row.value(cx), Value::Choice(_));
        match cx.keys.steering(key).map(|way| way.offset().0) {
            Some(way @ (-1 | 1)) if may_change => row.change(cx, play, way),
            _ if key.confirms() => row.change(cx, play, 1),
            _ => Go::back_if(key.cancels()),
        }
    }

    fn frame(&mut self, cx: &mut Context, play: &mut Play, ui: &mut Ui<'_>) -> Go {
        let (area, back) = ui.page("Settings", "They are saved as you change them");
        let (theme, side) = (ui.theme, Rect { w: area.w * 0.58, ..area });
        let mut change = None;
        for (index, tile) in self.list.lay_out(ui, side, ROWS.len(), 1, 38.4) {
            let ((row, title, _), y) = (ROWS[index], tile.center().y);
            ui.text(title, tile.x + 18.0, y, Style::new(16.0, theme.text));
            let way = match row.value(cx) {
                Value::Choice(value) => {
                    ui.stepper(Rect::new(tile.right() - 200.0, tile.y, 188.0, tile.h), &value)
                }
                Value::Switch(is_on) => {
                    ui.switch(tile.right() - 12.0, y, is_on);
                    ui.is_clicked(tile).then_some(1)
                }
                Value::Page => {
                    ui.text(
                        "Change…",
                        tile.right() - 14.0,
                        y,
                        Style::new(15.0, theme.text).bold().right(),
                    );
                    ui.is_clicked(tile).then_some(1)
                }
            };
            change = change.or(way.map(|way| (row, way)));
        }
        let card = Rect::new(side.right() + 16.0, area.y, area.w - side.w - 16.0, 502.0);
        let (inner, (_, title, text)) = (inset(card, 22.0), ROWS[self.list.selected]);
        ui.tile(card, false);
        if let Ok(setup) = read_setup(PREVIEW.as_bytes()) {
            let view =
                View::fit(setup.tiles.shape, ui.pixels(Rect { h: 250.0, ..inner }), f32::MAX);
            board::draw_setup(ui, &view, &setup);
        }
        ui.text(title, inner.x, inner.y + 286.0, Style::new(20.0, theme.text).bold());
        ui.paragraph(text, Rect { y: inner.y + 306.0, ..inner }, Style::new(15.0, theme.muted));
        ui.hints::<()>(&[("↑ ↓", "Choose", None), ("← →", "Change", None)]);
        change.map_or(Go::back_if(back), |(row, way)| row.change(cx, play, way))
    }
}
