//! What to draw with: the tools, the forms and the mirrors.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::{AXES, FORMS, TOOLS};
use crate::app::brush::{Axis, Brush, Form, Tool};
use crate::app::editor::EditorScreen;
use crate::app::{Edit, Intent};
use crate::text;
use crate::ui::board::{draw_block, draw_food, draw_gate, draw_key, draw_portal};
use crate::ui::paint::{Style, Ui, columns, inset};
use crate::ui::theme::blend;

pub(super) fn draw_tools(brush: Brush, ui: &mut Ui<'_>, rows: [Rect; TOOLS.len()]) {
    let theme = ui.theme;
    for ((tool, title, key), row) in TOOLS.into_iter().zip(rows) {
        ui.tile(row, tool == brush.tool);
        ui.on_click(row, Intent::Edit(Edit::Pick(tool)));
        let Vec2 { x, y } = row.center();
        if ui.is_narrow {
            draw_swatch(ui, Rect::new(x - 12.0, row.y + 4.0, 24.0, 24.0), tool);
            ui.text(title, x, row.bottom() - 9.0, Style::new(11.0, theme.text).centred());
            continue;
        }
        draw_swatch(ui, Rect::new(row.x + 6.0, y - 12.0, 24.0, 24.0), tool);
        ui.text(title, row.x + 36.0, y, Style::new(15.0, theme.text).bold());
        if ui.shows_keys {
            let small = Style::new(12.0, theme.muted).bold().right();
            ui.text(&key.to_string(), row.right() - 8.0, y, small);
        }
    }
}

/// The forms and the mirrors on a card. Its heading names the form that is picked or pointed at.
pub(super) fn draw_card(screen: &EditorScreen, ui: &mut Ui<'_>, card: Rect) {
    let (theme, brush, inner) = (ui.theme, screen.brush(), inset(card, 8.0));
    ui.tile(card, false);
    let height = (inner.h - 28.0) / 2.0;
    let forms: [Rect; FORMS.len()] = columns(Rect { y: inner.y + 22.0, h: height, ..inner }, 4.0);
    let pointed = FORMS.into_iter().zip(forms).find(|&(_, area)| ui.is_hovered(area));
    let name = text::editor::form_name(pointed.map_or(brush.form, |((form, _), _)| form));
    let (x, y) = (inner.x + 4.0, inner.y + 8.0);
    ui.text(name, x, y, Style::new(14.0, theme.text).bold());
    let place = text::editor::place(screen);
    ui.text(&place, inner.right() - 2.0, y + 1.0, Style::new(12.0, theme.muted).right());
    let row = Rect { y: inner.bottom() - height, h: height, ..inner };
    ui.text("Mirror", x, row.center().y, Style::new(14.0, theme.text));
    let mirrors = columns(Rect { x: forms[2].x, w: row.right() - forms[2].x, ..row }, 4.0);
    draw_choices(brush, ui, forms, mirrors);
}

pub(super) fn draw_choices(
    brush: Brush,
    ui: &mut Ui<'_>,
    forms: [Rect; FORMS.len()],
    mirrors: [Rect; AXES.len()],
) {
    for ((form, key), area) in FORMS.into_iter().zip(forms) {
        let (centre, ink) = draw_choice(ui, area, key, form == brush.form, Edit::PickForm(form));
        draw_form(ui, centre, form, ink);
    }
    for ((axis, key), area) in AXES.into_iter().zip(mirrors) {
        let is_on = brush.mirror.has(axis);
        let (centre, ink) = draw_choice(ui, area, key, is_on, Edit::ToggleMirror(axis));
        draw_mirror(ui, centre, axis, ink);
    }
}

/// A small button, outlined while it is on. Returns where its icon goes, and in what colour.
fn draw_choice(ui: &mut Ui<'_>, area: Rect, key: &str, is_on: bool, edit: Edit) -> (Vec2, Color) {
    let theme = ui.theme;
    let (ground, ink) = if is_on {
        (blend(theme.panel, theme.accent, 0.14), theme.accent)
    } else {
        (theme.raised, theme.text)
    };
    if is_on {
        ui.fill(inset(area, -1.5), 8.5, theme.accent);
    }
    ui.fill(area, 7.0, blend(ground, theme.text, if ui.is_hovered(area) { 0.14 } else { 0.0 }));
    ui.on_click(area, Intent::Edit(edit));
    if !ui.shows_keys {
        return (area.center(), ink);
    }
    let small = Style::new(10.0, ink.with_alpha(0.7)).bold().right();
    ui.text(key, area.right() - 4.0, area.bottom() - 8.0, small);
    (area.center() - vec2(3.5, 0.0), ink)
}

fn draw_swatch(ui: &mut Ui<'_>, icon: Rect, tool: Tool) {
    let (theme, square, centre) = (ui.theme, ui.pixels(icon), icon.center());
    ui.fill(icon, 6.0, theme.floor[1]);
    match tool {
        Tool::Wall => ui.fill(icon, 6.0, theme.wall),
        Tool::Block => draw_block(ui, square),
        Tool::Food => draw_food(ui, square.center(), square.w),
        Tool::Portal => draw_portal(ui, square, 1),
        Tool::Key => draw_key(ui, square.center(), square.w),
        Tool::Gate => draw_gate(ui, square, 1.0),
        Tool::Snake => {
            ui.line(centre - vec2(5.0, 0.0), centre + vec2(4.0, 0.0), 11.0, theme.snake[0]);
            for y in [-2.5, 2.5] {
                ui.disc(centre.x + 5.0, centre.y + y, 1.6, theme.floor[0]);
            }
        }
        Tool::Erase => {
            for y in [5.0, -5.0] {
                ui.line(centre - vec2(5.0, y), centre + vec2(5.0, y), 2.5, theme.wall);
            }
        }
    }
}

fn draw_form(ui: &mut Ui<'_>, centre: Vec2, form: Form, ink: Color) {
    let mut trace = |points: &[(f32, f32)]| {
        for pair in points.windows(2) {
            ui.line(centre + Vec2::from(pair[0]), centre + Vec2::from(pair[1]), 2.0, ink);
        }
    };
    match form {
        Form::Pencil => {
            trace(&[(-7.0, 7.0), (-6.0, 2.0), (3.0, -7.0), (7.0, -3.0), (-2.0, 6.0), (-7.0, 7.0)])
        }
        Form::Line => trace(&[(-7.0, 6.0), (7.0, -6.0)]),
        Form::Rectangle => {
            trace(&[(-7.0, -6.0), (7.0, -6.0), (7.0, 6.0), (-7.0, 6.0), (-7.0, -6.0)])
        }
        Form::SolidRectangle => {
            ui.fill(Rect::new(centre.x - 8.0, centre.y - 7.0, 16.0, 14.0), 2.0, ink)
        }
        Form::Fill => {
            trace(&[(-4.0, 0.0), (0.0, -7.0), (4.0, 0.0), (0.0, -2.0), (0.0, -6.0)]);
            ui.disc(centre.x, centre.y + 2.5, 5.6, ink);
        }
    }
}

/// Two arrowheads that face away from an axis.
fn draw_mirror(ui: &mut Ui<'_>, centre: Vec2, axis: Axis, ink: Color) {
    let (out, along) =
        if axis == Axis::LeftRight { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
    ui.line(centre - 8.0 * along, centre + 8.0 * along, 1.5, ink);
    for (side, wing) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let root = centre + 4.5 * side * out + 4.0 * wing * along;
        ui.line(centre + 8.5 * side * out, root, 2.0, ink);
    }
}
