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
use crate::ui::paint::{Emphasis, FOOTER, Hint, Style, Ui, inset};

const SIDE: f32 = 212.0;
const TOP: f32 = 66.0;
const VERDICT: f32 = 76.0;

pub(in crate::ui::screens) fn draw(workshop: &Workshop, canvas: &mut Canvas, ui: &mut Ui<'_>) {
    let main = Rect::new(SIDE + 32.0, TOP, ui.size.x - SIDE - 48.0, ui.size.y - TOP - FOOTER);
    let view = canvas.point(ui, inset(Rect { h: main.h - VERDICT - 6.0, ..main }, 6.0), workshop);
    canvas::draw(ui, &view, workshop);
    draw_verdict(workshop, ui, Rect { y: main.bottom() - VERDICT, h: VERDICT, ..main });
    let hints = [
        ("Drag", "Paint"),
        ("Right-drag", "Erase"),
        ("Wheel", "Zoom"),
        ("Arrows", "Move"),
        ("Space", "Paint (hold to drag)"),
        ("Del", "Erase"),
    ];
    ui.hints(hints.map(|(key, label)| Hint::new(key, label, None)).into());
    draw_bar(workshop, ui);
    draw_tools(workshop, ui);
    draw_settings(workshop, ui);
}

fn draw_bar(workshop: &Workshop, ui: &mut Ui<'_>) {
    let enabled = |is_enabled: bool| if is_enabled { Emphasis::Plain } else { Emphasis::Disabled };
    let can_play = enabled(workshop.verdict.level.is_ok());
    let save = if workshop.editor.has_unsaved_work() { Emphasis::Main } else { Emphasis::Plain };
    let buttons = [
        ("Close", "Esc", 92.0, Emphasis::Plain, Intent::Back),
        ("Save", "Ctrl+S", 106.0, save, Intent::Edit(Edit::Save)),
        ("Autopilot", "Tab", 124.0, can_play, Intent::Edit(Edit::Try { with_autopilot: true })),
        ("Try", "T", 66.0, can_play, Intent::Edit(Edit::Try { with_autopilot: false })),
        ("Redo", "Ctrl+Y", 104.0, enabled(workshop.editor.can_redo()), Intent::Edit(Edit::Redo)),
        ("Undo", "Ctrl+Z", 104.0, enabled(workshop.editor.can_undo()), Intent::Edit(Edit::Undo)),
        ("New", "Ctrl+N", 100.0, Emphasis::Plain, Intent::Open(Page::NewLevel)),
    ];
    ui.text("Editor", 18.0, 33.0, Style::new(24.0, ui.theme.text).bold());
    let mut right = ui.size.x - 10.0;
    for (label, key, width, emphasis, intent) in buttons {
        right -= width + 6.0;
        ui.button(Rect::new(right, 15.0, width, 36.0), (label, key), emphasis, intent);
    }
}

fn draw_tools(workshop: &Workshop, ui: &mut Ui<'_>) {
    let theme = ui.theme;
    for ((tool, title), number) in TOOLS.into_iter().zip(1_u8..) {
        let row = Rect::new(16.0, TOP + 47.0 * f32::from(number - 1), SIDE, 41.0);
        ui.tile(row, tool == workshop.tool);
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
        let width = ui.text(title, row.x + 46.0, centre.y, Style::new(15.0, theme.text).bold());
        if tool == Tool::Snake {
            ui.text(
                "tail to head",
                row.x + 54.0 + width,
                centre.y + 1.0,
                Style::new(11.0, theme.muted),
            );
        }
        ui.key_cap(&number.to_string(), row.right() - 33.0, centre.y);
        ui.on_click(row, Intent::Edit(Edit::Pick(tool)));
    }
}

fn draw_settings(workshop: &Workshop, ui: &mut Ui<'_>) {
    let (theme, drawing) = (ui.theme, workshop.editor.drawing());
    let (width, height) = drawing.floor_size();
    let card = Rect::new(16.0, TOP + 246.0, SIDE, 232.0);
    ui.tile(card, false);
    let row = |ui: &mut Ui<'_>, place: f32, title: &str, key: &str| {
        let area = Rect::new(card.x + 12.0, card.y + 66.0 + 40.0 * place, SIDE - 22.0, 38.0);
        let used = ui.text(title, area.x, area.center().y, Style::new(14.0, theme.text));
        ui.text(
            key,
            area.x + used + 6.0,
            area.center().y + 1.0,
            Style::new(11.0, theme.muted).bold(),
        );
        (area, Rect { x: area.x + 78.0, w: area.w - 78.0, ..area })
    };
    let name = Rect::new(card.x + 10.0, card.y + 10.0, SIDE - 20.0, 48.0);
    ui.fill(name, 8.0, if ui.is_hovered(name) { theme.raised } else { theme.background });
    ui.text("NAME", name.x + 10.0, name.y + 14.0, Style::new(11.0, theme.muted).bold());
    ui.text("N", name.right() - 10.0, name.y + 14.0, Style::new(11.0, theme.muted).bold().right());
    ui.text_within(
        workshop.name(),
        name.x + 10.0,
        name.y + 33.0,
        name.w - 20.0,
        Style::new(15.0, theme.text).bold(),
    );
    let [across, down, speed, wrap] =
        [(0.0, "Width", "R"), (1.0, "Height", "R"), (2.0, "Speed", "− +"), (3.0, "Wrap", "O")]
            .map(|(place, title, key)| row(ui, place, title, key));
    ui.switch(wrap.0.right(), wrap.0.center().y, drawing.tiles.shape.wrap);
    let grow = |more: Direction| {
        move |way: Way| {
            Intent::Edit(Edit::Grow(if way == Way::More { more } else { more.opposite() }))
        }
    };
    ui.stepper(across.1, &width.to_string(), grow(Direction::Right));
    ui.stepper(down.1, &height.to_string(), grow(Direction::Down));
    ui.stepper(speed.1, &words::speed(drawing.speed.unwrap_or(DEFAULT_SPEED)), |way| {
        Intent::Edit(Edit::Speed(way))
    });
    for (area, edit) in [
        (across.0, Edit::Resize),
        (down.0, Edit::Resize),
        (wrap.0, Edit::ToggleWrap),
        (name, Edit::Rename),
    ] {
        ui.on_click(area, Intent::Edit(edit));
    }
    let cursor = workshop.cursor;
    ui.text(
        &format!("Column {}, row {}", cursor.x + 1, cursor.y + 1),
        card.x + 12.0,
        card.bottom() + 18.0,
        Style::new(12.0, theme.muted),
    );
}

fn draw_verdict(workshop: &Workshop, ui: &mut Ui<'_>, card: Rect) {
    let theme = ui.theme;
    ui.tile(card, false);
    let (text, tone) = text::editor::verdict(workshop);
    let style = Style::new(14.0, ui.ink(tone)).bold();
    let area = Rect::new(card.x + 16.0, card.y + 7.0, card.w - 32.0, 0.0);
    let is_short = ui.wrapped(&text, style, area.w).len() == 1;
    ui.paragraph(&text, area.offset(vec2(0.0, if is_short { 8.0 } else { 0.0 })), style);
    let (small, y) =
        (Style::new(13.0, theme.muted), card.bottom() - if is_short { 22.0 } else { 16.0 });
    let mut x = area.x;
    if let Some(figures) = text::editor::figures(workshop) {
        x += ui.text(&figures, x, y, small) + 18.0;
    }
    for mark in [Mark::Sealed, Mark::DeadEnd, Mark::Door] {
        if let count @ 1.. =
            workshop.verdict.survey.as_ref().map_or(0, |survey| survey.cells(mark).len())
        {
            let swatch = Rect::new(x, y - 8.0, 16.0, 16.0);
            ui.fill(swatch, 0.0, theme.floor[0]);
            draw_mark(ui, ui.pixels(swatch), mark);
            x += 22.0 + ui.text(&text::editor::marked(mark, count), x + 22.0, y, small) + 16.0;
        }
    }
}
