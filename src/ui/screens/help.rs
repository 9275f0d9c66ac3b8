//! How to play.

use macroquad::prelude::Rect;

use super::{Go, Play, Screen};
use crate::rules::grid::Direction;
use crate::rules::level::read_setup;
use crate::ui::board::{self, View};
use crate::ui::context::Context;
use crate::ui::input::{Action, Key};
use crate::ui::paint::{Style, Ui, inset};

/// Each rule has a small map as its picture.
const RULES: [(&str, &str, &str); 6] = [
    (
        ".....\nXXH.$\n.....",
        "Eat and grow",
        "Each fruit adds a cell and 100 points. Fill the board to win.",
    ),
    (
        "...**\nXXH**\n...**",
        "Walls kill",
        "So does your own body. The tail's cell is safe: it moves away in time.",
    ),
    (
        "blocks: yes\n.....\nXXH#.\n.....",
        "Blocks only stop you",
        "Run into one and the snake waits until you turn.",
    ),
    (
        "wrap: yes\n.....\nXH.XX\n.....",
        "Dotted edges wrap",
        "Leave by one side and you come back by the other.",
    ),
    (
        "v<<*.\n>>H.$\n...**",
        "Fruit out of reach",
        "Skip it, and it withers and grows elsewhere. The autopilot does so too.",
    ),
    (
        ">>>>v\n^.H<<\n^<..$",
        "The autopilot",
        "It takes over from any tangle, and says if you left it safe or trapped.",
    ),
];

pub(super) struct Help;

impl Screen for Help {
    fn key(&mut self, _: &mut Context, _: &mut Play, key: &Key) -> Go {
        Go::back_if(key.cancels() || key.confirms())
    }

    fn frame(&mut self, cx: &mut Context, _: &mut Play, ui: &mut Ui<'_>) -> Go {
        let (area, back) = ui.page("Help", concat!("Smart Snake ", env!("CARGO_PKG_VERSION")));
        let theme = ui.theme;
        let left = Rect { w: area.w * 0.52, h: area.h.min(560.0), ..area };
        for ((map, title, text), index) in RULES.into_iter().zip(0_u8..) {
            let pitch = (left.h + 8.0) / RULES.len() as f32;
            let row = Rect { y: left.y + pitch * f32::from(index), h: pitch - 8.0, ..left };
            ui.tile(row, false);
            if let Ok(setup) = read_setup(map.as_bytes()) {
                let view = View::fit(
                    setup.tiles.shape,
                    ui.pixels(inset(Rect { w: 140.0, ..row }, 16.0)),
                    f32::MAX,
                );
                // These maps are cut-outs, so their edges aren't drawn as walls.
                ui.batch.clip(Some(view.bounds()).filter(|_| !view.shape.wrap));
                board::draw_setup(ui, &view, &setup);
                ui.batch.clip(None);
            }
            let words = Rect::new(row.x + 142.0, row.center().y - 9.0, row.w - 154.0, 0.0);
            ui.text(title, words.x, words.y - 12.0, Style::new(16.0, theme.text).bold());
            ui.paragraph(text, words, Style::new(14.0, theme.muted));
        }

        let key = |action: Action| cx.keys.label(action);
        let fixed = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect::<Vec<_>>();
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let keys = [
            (fixed(&["↑", "←", "↓", "→"]), "Steer, start or resume"),
            (ways.map(|way| key(Action::Steer(way))).to_vec(), "The same"),
            (vec![key(Action::Autopilot)], "Autopilot on or off"),
            (vec!["Space".to_owned(), key(Action::Pause)], "Pause"),
            (fixed(&["−", "+"]), "Slower, faster"),
            (vec![key(Action::Slower), key(Action::Faster)], "The same, for the autopilot"),
            (vec![key(Action::Lanes)], "Show the autopilot's lanes"),
            (vec![key(Action::Skip)], "Skip the food, when offered"),
            (
                vec![key(Action::Restart), key(Action::Edit), key(Action::Quit)],
                "Restart, edit, quit (at rest)",
            ),
            (fixed(&["M"]), "Levels (at rest)"),
            (fixed(&["Esc"]), "Menu"),
            (fixed(&["F11"]), "Fullscreen"),
            (fixed(&["Ctrl", "Q"]), "Quit from anywhere"),
        ];
        let right = Rect { x: left.right() + 12.0, w: area.w - left.w - 12.0, ..left };
        ui.tile(right, false);
        let pitch = (right.h - 20.0) / keys.len() as f32;
        for ((caps, meaning), index) in keys.iter().zip(0_u8..) {
            let y = right.y + 10.0 + pitch * (f32::from(index) + 0.5);
            let end = caps.iter().fold(right.x + 18.0, |x, cap| x + ui.key_cap(cap, x, y) + 4.0);
            ui.text(meaning, (right.x + 150.0).max(end + 8.0), y, Style::new(15.0, theme.text));
        }
        Go::back_if(back)
    }
}
