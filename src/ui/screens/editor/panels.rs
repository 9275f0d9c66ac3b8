//! The editor's layout, the level's settings and the verdict.

use macroquad::prelude::{Rect, vec2};

use super::canvas::{self, Canvas, draw_mark};
use super::palette;
use crate::app::editor::EditorScreen;
use crate::app::speed::DEFAULT_SPEED;
use crate::app::{Edit, Intent, Way, words};
use crate::rules::grid::Direction;
use crate::rules::level::Mark;
use crate::text;
use crate::ui::paint::{Hint, Icon, Style, Ui, columns, inset};
use crate::ui::screens::{editor, notices, stage};

const SIDE: f32 = 212.0;
const TOP: f32 = 66.0;
/// The height of the side panel in the usual window. It stretches or shrinks a little in others.
const SIDE_HEIGHT: f32 = 526.0;
/// Where the controls end in a narrow window.
const NARROW_TOP: f32 = 248.0;

pub(in crate::ui::screens) fn draw(screen: &EditorScreen, canvas: &mut Canvas, ui: &mut Ui<'_>) {
    let (width, bottom) = (ui.size.x, ui.floor);
    let main = if ui.is_narrow {
        Rect::new(ui.panel.x + 12.0, NARROW_TOP, ui.panel.w - 24.0, bottom - NARROW_TOP)
    } else {
        Rect::new(SIDE + 32.0, TOP, width - SIDE - 48.0, bottom - TOP)
    };
    let verdict = main.h.min(if main.w < 600.0 { 112.0 } else { 76.0 });
    let above = inset(Rect { h: main.h - verdict - 6.0, ..main }, 6.0);
    let view = canvas.point(ui, if ui.is_low { stage::area(ui) } else { above }, screen);
    canvas::draw(ui, &view, screen);
    match &notices::messages(ui)[..] {
        [] => draw_verdict(screen, ui, Rect { y: main.bottom() - verdict, h: verdict, ..main }),
        messages => notices::draw(&messages[messages.len() - 1..], ui, main),
    }
    let (gesture, effect) = text::editor::gesture(screen.brush());
    let scenery = Hint::new(Icon::SCENERY, "Scenery", "V", Intent::Edit(Edit::NextLook));
    let share = Hint::new(Icon::SHARE, "Share", "Ctrl+C", Intent::Copy);
    let first = if ui.cx.abilities.site.is_some() { share } else { Hint::keys(gesture, effect) };
    canvas.draw_foot(ui, &[first, scenery]);
    editor::draw_bar(screen, ui);
    if ui.is_narrow { draw_rows(screen, ui) } else { draw_side(screen, ui) }
}

/// The controls of a narrow window, above the drawing.
fn draw_rows(screen: &EditorScreen, ui: &mut Ui<'_>) {
    let (left, width) = (ui.panel.x + 12.0, ui.panel.w - 24.0);
    let row = |y: f32, h: f32| Rect::new(left, y, width, h);
    palette::draw_tools(screen.brush(), ui, columns(row(81.0, 46.0), 5.0));
    let (choices, split) = (row(134.0, 30.0), 0.7 * width);
    let forms = columns(Rect { w: split - 8.0, ..choices }, 4.0);
    let mirrors =
        columns(Rect { x: choices.x + split + 8.0, w: width - split - 8.0, ..choices }, 4.0);
    palette::draw_choices(screen.brush(), ui, forms, mirrors);
    let card = row(171.0, 72.0);
    ui.tile(card, false);
    let upper = Rect { h: 30.0, ..inset(card, 5.0) };
    let [across, down, speed] = columns(Rect { y: upper.bottom() + 3.0, ..upper }, 10.0);
    draw_name(screen, ui, Rect { w: upper.w - 204.0, ..upper });
    let wrap = Rect { x: upper.right() - 196.0, w: 88.0, ..upper };
    let puzzle = Rect { x: upper.right() - 98.0, w: 98.0, ..upper };
    draw_settings(screen, ui, [across, down, speed, wrap, puzzle]);
}

/// The controls of a wide window, beside the drawing.
fn draw_side(screen: &EditorScreen, ui: &mut Ui<'_>) {
    let stretch = ((ui.floor - TOP) / SIDE_HEIGHT).min(1.15);
    let row = |y: f32, h: f32| Rect::new(16.0, TOP + y * stretch, SIDE, h * stretch);
    let tools =
        std::array::from_fn(|n: usize| columns::<2>(row(36.0 * (n / 2) as f32, 32.0), 6.0)[n % 2]);
    palette::draw_tools(screen.brush(), ui, tools);
    palette::draw_card(screen, ui, row(152.0, 104.0));
    let card = row(264.0, 262.0);
    ui.tile(card, false);
    let inner = |y: f32, h: f32| Rect { x: card.x + 8.0, w: SIDE - 16.0, ..row(y, h) };
    draw_name(screen, ui, inner(272.0, 44.0));
    let setting =
        |n: usize| Rect { x: card.x + 12.0, w: SIDE - 20.0, ..row(321.0 + 32.0 * n as f32, 32.0) };
    draw_settings(screen, ui, std::array::from_fn(setting));
    let (words, emphasis, intent) = editor::surprise();
    ui.button(inner(486.0, 32.0), words, emphasis, intent);
}

fn draw_name(screen: &EditorScreen, ui: &mut Ui<'_>, area: Rect) {
    let (theme, x) = (ui.theme, area.x + 10.0);
    let small = Style::new(12.0, theme.muted).bold();
    ui.fill(area, 8.0, if ui.is_hovered(area) { theme.raised } else { theme.background });
    if !ui.is_narrow {
        ui.text("Name", x, area.y + 14.0, small);
    }
    ui.text(
        if ui.shows_keys { "N" } else { "" },
        area.right() - 10.0,
        area.y + 15.0,
        small.right(),
    );
    ui.text_within(
        screen.name(),
        x,
        area.bottom() - 15.0,
        area.w - 34.0,
        Style::new(15.0, theme.text).bold(),
    );
    ui.on_click(area, Intent::Edit(Edit::Rename));
}

fn draw_settings(
    screen: &EditorScreen,
    ui: &mut Ui<'_>,
    [across, down, speed, wrap, puzzle]: [Rect; 5],
) {
    let drawing = screen.editor.drawing();
    let (width, height) = drawing.floor_size();
    // Returns the room for a value. In a narrow window that is all there is room for.
    let label = |ui: &mut Ui<'_>, area: Rect, title: &str, key: &str| {
        if ui.is_narrow && area != wrap && area != puzzle {
            return area;
        }
        let used = ui.text(title, area.x, area.center().y, Style::new(14.0, ui.theme.text));
        ui.text(
            if ui.is_narrow || !ui.shows_keys { "" } else { key },
            area.x + used + 6.0,
            area.center().y + 1.0,
            Style::new(11.0, ui.theme.muted).bold(),
        );
        Rect { x: area.x + 78.0, w: area.w - 78.0, ..area }
    };
    for (area, title, side, unit, more) in [
        (across, "Width", width, "wide", Direction::Right),
        (down, "Height", height, "high", Direction::Down),
    ] {
        let value = if ui.is_narrow { format!("{side} {unit}") } else { side.to_string() };
        let room = label(ui, area, title, "R");
        ui.stepper(room, &value, |way| {
            Intent::Edit(Edit::Grow(if way == Way::More { more } else { more.opposite() }))
        });
        ui.on_click(area, Intent::Edit(Edit::Resize));
    }
    let room = label(ui, speed, "Speed", "− +");
    let steps_a_second =
        if drawing.is_puzzle { 0.0 } else { drawing.speed.unwrap_or(DEFAULT_SPEED) };
    ui.stepper(room, &words::speed(steps_a_second), |way| Intent::Edit(Edit::Speed(way)));
    for (area, title, key, is_on, edit) in [
        (wrap, "Wrap", "O", drawing.tiles.shape.wrap, Edit::ToggleWrap),
        (puzzle, "Puzzle", "U", drawing.is_puzzle, Edit::TogglePuzzle),
    ] {
        label(ui, area, title, key);
        ui.switch(area.right(), area.center().y, is_on);
        ui.on_click(area, Intent::Edit(edit));
    }
}

fn draw_verdict(screen: &EditorScreen, ui: &mut Ui<'_>, card: Rect) {
    let theme = ui.theme;
    ui.tile(card, false);
    let (text, tone) = text::editor::verdict(screen);
    let style = Style::new(14.0, ui.ink(tone)).bold();
    let area = Rect::new(card.x + 16.0, card.y + 7.0, card.w - 32.0, 0.0);
    let is_short = ui.wrapped(&text, style, area.w).len() == 1;
    ui.paragraph(&text, area.offset(vec2(0.0, if is_short { 8.0 } else { 0.0 })), style);
    let (small, has_two_rows) = (Style::new(13.0, theme.muted), card.h > 100.0);
    let mut y = card.bottom()
        - if has_two_rows {
            34.0
        } else if is_short {
            22.0
        } else {
            16.0
        };
    let mut x = area.x;
    if let Some(figures) = text::editor::figures(screen) {
        x += ui.text(&figures, x, y, small) + 18.0;
    }
    if has_two_rows {
        (x, y) = (area.x, y + 20.0);
    }
    for mark in [Mark::Sealed, Mark::DeadEnd, Mark::Door] {
        if let count @ 1.. =
            screen.check.survey.as_ref().map_or(0, |survey| survey.cells(mark).len())
            && x + 100.0 < card.right()
        {
            let swatch = Rect::new(x, y - 8.0, 16.0, 16.0);
            ui.fill(swatch, 0.0, theme.floor[0]);
            draw_mark(ui, ui.pixels(swatch), mark);
            x += 22.0 + ui.text(&text::editor::marked(mark, count), x + 22.0, y, small) + 10.0;
        }
    }
}
