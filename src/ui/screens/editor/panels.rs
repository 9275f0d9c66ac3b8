//! The editor's layout: the bar of commands, the tools, the level's settings and the verdict.

use macroquad::prelude::{Rect, vec2};

use super::TOOLS;
use super::canvas::{self, Canvas, draw_mark};
use crate::app::editor::{Tool, Workshop};
use crate::app::session::speed::DEFAULT_SPEED;
use crate::app::{Edit, Intent, Page, Way};
use crate::rules::grid::Direction;
use crate::rules::level::Mark;
use crate::text::{self, words};
use crate::ui::board::{draw_block, draw_food};
use crate::ui::paint::{Emphasis, FOOTER, Hint, Style, Ui, columns, inset};
use crate::ui::screens::notices;

const SIDE: f32 = 212.0;
const TOP: f32 = 66.0;

pub(in crate::ui::screens) fn draw(workshop: &Workshop, canvas: &mut Canvas, ui: &mut Ui<'_>) {
    let (width, bottom) = (ui.size.x, ui.size.y - FOOTER);
    let row = |y: f32, h: f32| Rect::new(12.0, y, width - 24.0, h);
    let main = if ui.is_narrow {
        row(226.0, bottom - 226.0)
    } else {
        Rect::new(SIDE + 32.0, TOP, width - SIDE - 48.0, bottom - TOP)
    };
    let verdict = if main.w < 600.0 { 112.0 } else { 76.0 };
    let view = canvas.point(ui, inset(Rect { h: main.h - verdict - 6.0, ..main }, 6.0), workshop);
    canvas::draw(ui, &view, workshop);
    match &notices::messages(ui)[..] {
        [] => draw_verdict(workshop, ui, Rect { y: main.bottom() - verdict, h: verdict, ..main }),
        messages => notices::draw(&messages[messages.len() - 1..], ui, main),
    }
    let hints = [
        ("Drag", "Paint"),
        ("Right-drag", "Erase"),
        ("Wheel", "Zoom"),
        ("Arrows", "Move"),
        ("Space", "Paint (hold to drag)"),
        ("Del", "Erase"),
    ];
    let shown = if ui.is_narrow { 2 } else { hints.len() };
    ui.hints(&hints.map(|(key, label)| Hint::new(key, label, None))[..shown]);
    draw_bar(workshop, ui);
    if ui.is_narrow {
        draw_tools(workshop, ui, columns(row(92.0, 41.0), 6.0));
        let card = row(141.0, 80.0);
        ui.tile(card, false);
        let [name, wrap] = columns(Rect { h: 32.0, ..inset(card, 6.0) }, 6.0);
        let [across, down, speed] =
            columns(Rect { y: name.bottom() + 4.0, h: 32.0, ..inset(card, 6.0) }, 10.0);
        draw_name(workshop, ui, Rect { w: name.w + wrap.w - 110.0, ..name });
        return draw_settings(
            workshop,
            ui,
            [across, down, speed, Rect { x: wrap.right() - 104.0, w: 104.0, ..wrap }],
        );
    }
    draw_tools(
        workshop,
        ui,
        std::array::from_fn(|n| Rect::new(16.0, TOP + 47.0 * n as f32, SIDE, 41.0)),
    );
    let (card, cursor) = (Rect::new(16.0, TOP + 246.0, SIDE, 232.0), workshop.cursor);
    ui.tile(card, false);
    draw_name(workshop, ui, Rect { h: 48.0, ..inset(card, 10.0) });
    let place =
        |n: usize| Rect::new(card.x + 12.0, card.y + 66.0 + 40.0 * n as f32, SIDE - 22.0, 38.0);
    draw_settings(workshop, ui, std::array::from_fn(place));
    let at = format!("Column {}, row {}", cursor.x + 1, cursor.y + 1);
    ui.text(&at, card.x + 12.0, card.bottom() + 18.0, Style::new(12.0, ui.theme.muted));
}

fn draw_bar(workshop: &Workshop, ui: &mut Ui<'_>) {
    let enabled = |is_enabled: bool| if is_enabled { Emphasis::Plain } else { Emphasis::Disabled };
    let can_play = enabled(workshop.verdict.level.is_ok());
    let save = if workshop.editor.has_unsaved_work() { Emphasis::Main } else { Emphasis::Plain };
    let (edit, history) = (Intent::Edit, &workshop.editor);
    let buttons = [
        (("New", "Ctrl+N"), Emphasis::Plain, Intent::Open(Page::NewLevel)),
        (("Undo", "Ctrl+Z"), enabled(history.can_undo()), edit(Edit::Undo)),
        (("Redo", "Ctrl+Y"), enabled(history.can_redo()), edit(Edit::Redo)),
        (("Try", "T"), can_play, edit(Edit::Try { with_autopilot: false })),
        (("Autopilot", "Tab"), can_play, edit(Edit::Try { with_autopilot: true })),
        (("Save", "Ctrl+S"), save, edit(Edit::Save)),
        (
            ("Save as", if ui.size.x > 1020.0 { "Ctrl+Shift+S" } else { "" }),
            Emphasis::Plain,
            edit(Edit::SaveAs),
        ),
        (("Close", "Esc"), Emphasis::Plain, Intent::Back),
    ];
    let mut right = ui.size.x - 10.0;
    for (place, (words, emphasis, intent)) in buttons.into_iter().enumerate().rev() {
        let width = ui.button_width(words);
        right -= width + 6.0;
        let in_rows = columns::<4>(
            Rect::new(12.0, 10.0 + 40.0 * (place / 4) as f32, ui.size.x - 24.0, 34.0),
            6.0,
        );
        let area =
            if ui.is_narrow { in_rows[place % 4] } else { Rect::new(right, 15.0, width, 36.0) };
        ui.button(area, words, emphasis, intent);
    }
    if right > 76.0 {
        ui.text("Editor", 16.0, 33.0, Style::new(20.0, ui.theme.text).bold());
    }
}

fn draw_tools(workshop: &Workshop, ui: &mut Ui<'_>, rows: [Rect; TOOLS.len()]) {
    let theme = ui.theme;
    for (((tool, title), row), number) in TOOLS.into_iter().zip(rows).zip(1_u8..) {
        ui.tile(row, tool == workshop.brush().tool);
        let icon = Rect::new(row.x + 8.0, row.y + 6.5, 28.0, 28.0);
        let (square, centre) = (ui.pixels(icon), icon.center());
        ui.fill(icon, 6.0, theme.floor[1]);
        match tool {
            Tool::Wall => ui.fill(icon, 6.0, theme.wall),
            Tool::Block => draw_block(ui, square),
            Tool::Food => draw_food(ui, square.center(), square.w),
            Tool::Snake => {
                ui.line(centre - vec2(6.0, 0.0), centre + vec2(5.0, 0.0), 13.0, theme.snake[0]);
                [-3.0, 3.0]
                    .into_iter()
                    .for_each(|y| ui.disc(centre.x + 6.0, centre.y + y, 1.8, theme.floor[0]));
            }
            Tool::Erase => [6.0, -6.0].into_iter().for_each(|y| {
                ui.line(centre - vec2(6.0, y), centre + vec2(6.0, y), 2.5, theme.wall)
            }),
        }
        ui.on_click(row, Intent::Edit(Edit::Pick(tool)));
        let small = Style::new(12.0, theme.muted);
        if ui.is_narrow {
            ui.text(&number.to_string(), row.right() - 10.0, centre.y, small.bold().right());
            continue;
        }
        let width = ui.text(title, row.x + 46.0, centre.y, Style::new(15.0, theme.text).bold());
        if tool == Tool::Snake {
            ui.text("tail to head", row.x + 54.0 + width, centre.y + 1.0, small);
        }
        ui.key_cap(&number.to_string(), row.right() - 33.0, centre.y);
    }
}

fn draw_name(workshop: &Workshop, ui: &mut Ui<'_>, area: Rect) {
    let (theme, x) = (ui.theme, area.x + 10.0);
    let small = Style::new(12.0, theme.muted).bold();
    ui.fill(area, 8.0, if ui.is_hovered(area) { theme.raised } else { theme.background });
    if !ui.is_narrow {
        ui.text("Name", x, area.y + 14.0, small);
    }
    ui.text("N", area.right() - 10.0, area.y + 15.0, small.right());
    ui.text_within(
        workshop.name(),
        x,
        area.bottom() - 15.0,
        area.w - 34.0,
        Style::new(15.0, theme.text).bold(),
    );
    ui.on_click(area, Intent::Edit(Edit::Rename));
}

fn draw_settings(workshop: &Workshop, ui: &mut Ui<'_>, [across, down, speed, wrap]: [Rect; 4]) {
    let drawing = workshop.editor.drawing();
    let (width, height) = drawing.floor_size();
    // Returns the room for a value. In a narrow window that is all there is room for.
    let label = |ui: &mut Ui<'_>, area: Rect, title: &str, key: &str| {
        if ui.is_narrow && area != wrap {
            return area;
        }
        let used = ui.text(title, area.x, area.center().y, Style::new(14.0, ui.theme.text));
        ui.text(
            key,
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
    ui.stepper(room, &words::speed(drawing.speed.unwrap_or(DEFAULT_SPEED)), |way| {
        Intent::Edit(Edit::Speed(way))
    });
    label(ui, wrap, "Wrap", "O");
    ui.switch(wrap.right(), wrap.center().y, drawing.tiles.shape.wrap);
    ui.on_click(wrap, Intent::Edit(Edit::ToggleWrap));
}

fn draw_verdict(workshop: &Workshop, ui: &mut Ui<'_>, card: Rect) {
    let theme = ui.theme;
    ui.tile(card, false);
    let (text, tone) = text::editor::verdict(workshop);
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
    if let Some(figures) = text::editor::figures(workshop) {
        x += ui.text(&figures, x, y, small) + 18.0;
    }
    if has_two_rows {
        (x, y) = (area.x, y + 20.0);
    }
    for mark in [Mark::Sealed, Mark::DeadEnd, Mark::Door] {
        if let count @ 1.. =
            workshop.verdict.survey.as_ref().map_or(0, |survey| survey.cells(mark).len())
        {
            let swatch = Rect::new(x, y - 8.0, 16.0, 16.0);
            ui.fill(swatch, 0.0, theme.floor[0]);
            draw_mark(ui, ui.pixels(swatch), mark);
            x += 22.0 + ui.text(&text::editor::marked(mark, count), x + 22.0, y, small) + 10.0;
        }
    }
}
