//! The editor's buttons, and the level's settings.

use crate::app::editor::EditorScreen;
use crate::app::speed::DEFAULT_SPEED;
use crate::app::{Adjustment, Edit, Intent, Page};
use crate::rules::grid::Direction;
use crate::text::{Tone, words};
use crate::ui::command::Command;
use crate::ui::paint::{Frame, Icon};
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, TIGHT, body, caption, column, equal_row, key_hint, note, row,
    stepper, switch,
};

fn button(icon: Icon, label: &str, key: &str, edit: Edit) -> Button {
    Button::new(label, edit).icon(icon).key(key)
}

/// Those that are always in sight.
pub(super) fn main(screen: &EditorScreen) -> [Button; 5] {
    let (editor, can_play) = (&screen.editor, screen.check.level.is_ok());
    [
        Button::new("Back", Intent::Back).icon(Icon::BACK).key("Esc"),
        button(Icon::UNDO, "Undo", "Ctrl+Z", Edit::Undo).enabled(editor.can_undo()),
        button(Icon::REDO, "Redo", "Ctrl+Y", Edit::Redo).enabled(editor.can_redo()),
        button(Icon::PLAY, "Try", "T", Edit::Try { with_autopilot: false }).enabled(can_play),
        button(Icon::TICK, "Save", "Ctrl+S", Edit::Save).main(editor.has_unsaved_work()),
    ]
}

pub(super) fn more(screen: &EditorScreen) -> [Button; 5] {
    let watch = button(Icon::WHEEL, "Autopilot", "Tab", Edit::Try { with_autopilot: true });
    [
        Button::new("New", Intent::Open(Page::NewLevel)).icon(Icon::ADD),
        button(Icon::HINT, "Surprise", "G", Edit::Surprise),
        button(Icon::DOWNLOAD, "Save as", "", Edit::SaveAs),
        watch.enabled(screen.check.level.is_ok()),
        Button::new("Share", Intent::Share).icon(Icon::SHARE),
    ]
}

/// They stand in for a wheel.
pub(super) fn view(is_panning: bool) -> [Button; 3] {
    [
        Button::new("Zoom in", Command::Zoom(Adjustment::More)).icon(Icon::ZOOM_IN),
        Button::new("Zoom out", Command::Zoom(Adjustment::Less)).icon(Icon::ZOOM_OUT),
        Button::new("Move", Command::TogglePanning).icon(Icon::MOVE).main(is_panning),
    ]
}

/// The level's settings, for a mouse.
pub(super) fn level_card(screen: &EditorScreen) -> Node<'_> {
    let setting = |name: &str, key: &str| {
        let name =
            row().fill().line_up().gap(6.0).with(note(name).tone(Tone::Plain)).with(key_hint(key));
        row().line_up().at_least(0.0, 28.0).with(name)
    };
    let side = |(name, cells, more): Side| {
        setting(name, "R").with(resizer(cells.to_string(), more).width(124.0))
    };
    let toggle = |(name, key, is_on, edit): Toggle| setting(name, key).on(edit).with(switch(is_on));
    let look = words::capitalised(screen.editor.drawing().look.name());
    let scenery = Button::new(look, Edit::NextLook).node().at_least(124.0, 28.0);
    let card = column().ground(Ground::Tile).padding(10.0, 10.0).gap(TIGHT);
    card.with(value("Name", screen.name(), Edit::Rename).ground(Ground::Well))
        .with_all(sides(screen).map(side))
        .with(setting("Speed", "− +").with(speed(screen, words::bare_speed).width(124.0)))
        .with(setting("Scenery", "V").with(scenery))
        .with_all(toggles(screen).map(toggle))
}

pub(super) fn size_drawer<'a>(screen: &EditorScreen) -> Node<'a> {
    let side = |(name, cells, more): Side| resizer(format!("{name} {cells}"), more).fill();
    let steppers = column().fill().gap(GAP).with_all(sides(screen).map(side));
    let typed = button(Icon::EDIT, "Type it", "", Edit::Resize).stacked().width(88.0);
    row().gap(GAP).with(steppers).with(typed)
}

/// The other settings in two rows, for a finger.
pub(super) fn level_drawer<'a>(screen: &'a EditorScreen, frame: Frame<'_>) -> Node<'a> {
    let look = screen.editor.drawing().look;
    let values = [
        value("Name", screen.name(), Edit::Rename),
        value("Scenery", &words::capitalised(look.name()), Edit::NextLook),
    ];
    let toggle = |(name, _, is_on, edit): Toggle| {
        let tile = column().ground(Ground::Tile).on(edit).fill().centre();
        tile.with(caption(name)).with(switch(is_on))
    };
    let speed = speed(screen, words::speed).width(2.0 * frame.least_control() + 84.0);
    let switches = row().fill().gap(GAP).with(speed).with_all(toggles(screen).map(toggle));
    column().gap(GAP).with(equal_row(values).fill()).with(switches)
}

/// A setting that shows its value, and is pressed to change it.
fn value<'a>(name: &str, value: &str, edit: Edit) -> Node<'a> {
    let tile = column().ground(Ground::Tile).on(edit).gather().padding(10.0, 2.0);
    tile.with(caption(name)).with(body(value).bold().fit(Fit::Shortens))
}

fn speed<'a>(screen: &EditorScreen, in_words: fn(f64) -> String) -> Node<'a> {
    let drawing = screen.editor.drawing();
    let speed =
        if drawing.kind().time_runs() { drawing.speed.unwrap_or(DEFAULT_SPEED) } else { 0.0 };
    stepper(words::capitalised(&in_words(speed)), |way| Intent::Edit(Edit::Speed(way)))
}

/// A side's name and its cells, and the way in which it grows.
type Side = (&'static str, u16, Direction);

fn sides(screen: &EditorScreen) -> [Side; 2] {
    let (width, height) = screen.editor.drawing().floor_size();
    [("Width", width, Direction::Right), ("Height", height, Direction::Down)]
}

fn resizer<'a>(value: String, more: Direction) -> Node<'a> {
    let toward = |way: Adjustment| if way == Adjustment::More { more } else { more.opposite() };
    stepper(value, |way| Intent::Edit(Edit::Grow(toward(way))))
}

/// A switch's name, key and state, and what flips it.
type Toggle = (&'static str, &'static str, bool, Edit);

fn toggles(screen: &EditorScreen) -> [Toggle; 2] {
    let drawing = screen.editor.drawing();
    [
        ("Wrap", "O", drawing.tiles.shape.wrap, Edit::ToggleWrap),
        ("Puzzle", "U", drawing.is_puzzle, Edit::TogglePuzzle),
    ]
}
