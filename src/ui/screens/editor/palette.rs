//! What to draw with: the tiles, the shapes and the mirrors.

use macroquad::prelude::{Rect, vec2};

use crate::app::Edit;
use crate::app::brush::{Axis, Brush, Form, Tool};
use crate::app::editor::EditorScreen;
use crate::text::{self, Tone};
use crate::ui::board::{draw_block, draw_food, draw_gate, draw_key, draw_piece, draw_portal};
use crate::ui::paint::{Frame, Icon, Ui};
use crate::ui::tree::{
    Fit, Ground, Node, STACKED_HEIGHT, TIGHT, caption, column, equal_row, icon, key_hint, note,
    picture, row,
};

/// With their titles and keys. The palette has two pages of one size, so that those who want only
/// walls see a short one, and the map stays put.
const PAGES: [[(Tool, &str, char); 7]; 2] = [
    [
        (Tool::Wall, "Wall", '1'),
        (Tool::Block, "Block", '2'),
        (Tool::Food, "Food", '3'),
        (Tool::Snake, "Snake", '4'),
        (Tool::Erase, "Erase", '5'),
        (Tool::Burrow, "Burrow", 'H'),
        (Tool::Portal, "Portal", 'P'),
    ],
    [
        (Tool::Key, "Key", 'K'),
        (Tool::Gate, "Gate", 'L'),
        (Tool::Plate, "Plate", 'J'),
        (Tool::Bridge, "Bridge", 'B'),
        (Tool::Erase, "Erase", '5'),
        (Tool::Mouse, "Mouse", 'C'),
        (Tool::Ice, "Ice", 'I'),
    ],
];

pub(super) fn tool_on(key: char) -> Option<Tool> {
    PAGES.as_flattened().iter().find(|tool| tool.2 == key).map(|tool| tool.0)
}

/// The forms' keys follow the first tools' along the row of digits.
pub(super) const FORMS: [(Form, Icon, char); 5] = [
    (Form::Pencil, Icon::EDIT, '6'),
    (Form::Line, Icon::LINE, '7'),
    (Form::Rectangle, Icon::BOX, '8'),
    (Form::SolidRectangle, Icon::SOLID_BOX, '9'),
    (Form::Fill, Icon::DROP, '0'),
];

const MIRRORS: [(Axis, Icon, &str, char); 2] = [
    (Axis::LeftRight, Icon::MIRROR_ACROSS, "Mirror ↔", 'X'),
    (Axis::TopBottom, Icon::MIRROR_DOWN, "Mirror ↕", 'Y'),
];

/// The page that has the chosen tool. Erase is on both, so for it the `last_page` stays.
pub(super) fn tiles<'a>(brush: Brush, last_page: &mut usize, frame: Frame<'_>) -> Vec<Node<'a>> {
    if PAGES[*last_page].iter().all(|&(tool, ..)| tool != brush.tool) {
        *last_page = 1 - *last_page;
    }
    let tile = |(tool, name, key): (Tool, &str, char)| {
        let swatch = picture(move |ui, area| draw_swatch(ui, area, tool)).width(24.0).height(24.0);
        choice(swatch, (name, Some(key)), tool == brush.tool, Edit::Pick(tool), frame)
    };
    let (name, other) = (["Others", "Basics"][*last_page], PAGES[1 - *last_page][0].0);
    let turn =
        choice(icon(Icon::NEXT, 20.0, Tone::Plain), (name, None), false, Edit::Pick(other), frame);
    PAGES[*last_page].into_iter().map(tile).chain([turn]).collect()
}

/// The forms and then the mirrors, for a finger.
pub(super) fn shapes<'a>(brush: Brush, frame: Frame<'_>) -> Vec<Node<'a>> {
    let choice = |(symbol, name, key, is_on, edit): Shape| {
        choice(icon(symbol, 20.0, Tone::Plain), (name, Some(key)), is_on, edit, frame)
    };
    all_shapes(brush).map(choice).collect()
}

/// The same for a mouse, under a line that says how the chosen one is used.
pub(super) fn shapes_card<'a>(screen: &EditorScreen) -> Node<'a> {
    let button = |(symbol, _, key, is_on, edit): Shape| {
        let button = row().ground(if is_on { Ground::MainButton } else { Ground::Button });
        let button = button.on(edit).centre().gap(TIGHT).height(32.0);
        button.with(icon(symbol, 15.0, Tone::Plain)).with(key_hint(key))
    };
    let mut forms: Vec<Node<'_>> = all_shapes(screen.brush()).map(button).collect();
    let mirrors = equal_row(forms.split_off(FORMS.len())).gap(TIGHT).width(128.0);
    let mirrors = row().line_up().with(note("Mirror").tone(Tone::Plain).fill()).with(mirrors);
    let how = note(text::editor::gesture(screen.brush())).bold().tone(Tone::Plain);
    let words = column().with(how.fit(Fit::Squeezes)).with(caption(text::editor::place(screen)));
    let card = column().ground(Ground::Tile).padding(10.0, 6.0).gap(TIGHT);
    card.with(words).with(equal_row(forms).gap(TIGHT)).with(mirrors)
}

/// Its icon, name and key, whether it is on, and what picks it.
type Shape = (Icon, &'static str, char, bool, Edit);

fn all_shapes(brush: Brush) -> impl Iterator<Item = Shape> {
    let forms = FORMS.map(|(form, icon, key)| {
        (icon, text::editor::form_name(form), key, form == brush.form, Edit::PickForm(form))
    });
    let mirrors = MIRRORS.map(|(axis, icon, name, key)| {
        (icon, name, key, brush.mirror.has(axis), Edit::ToggleMirror(axis))
    });
    forms.into_iter().chain(mirrors)
}

fn choice<'a>(
    image: Node<'a>,
    (name, key): (&str, Option<char>),
    is_on: bool,
    edit: Edit,
    frame: Frame<'_>,
) -> Node<'a> {
    let name = note(name).bold().tone(Tone::Plain).fit(Fit::Squeezes);
    let tile = match frame.is_touch {
        true => column().centre().gap(2.0).at_least(0.0, STACKED_HEIGHT).with(image).with(name),
        false => row()
            .line_up()
            .gap(6.0)
            .padding(6.0, 5.0)
            .with(image)
            .with(name.fill())
            .with_all(key.map(key_hint)),
    };
    tile.ground(if is_on { Ground::Chosen } else { Ground::Tile }).on(edit)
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
        Tool::Burrow | Tool::Mouse | Tool::Plate | Tool::Bridge | Tool::Ice => {
            draw_piece(ui, square, tool.tile())
        }
        Tool::Snake => {
            ui.line(centre - vec2(5.0, 0.0), centre + vec2(4.0, 0.0), 11.0, theme.snake[0]);
            for y in [-2.5, 2.5] {
                ui.disc(centre + vec2(5.0, y), 1.6, theme.floor[0]);
            }
        }
        Tool::Erase => {
            for y in [5.0, -5.0] {
                ui.line(centre - vec2(5.0, y), centre + vec2(5.0, y), 2.5, theme.wall);
            }
        }
    }
}
