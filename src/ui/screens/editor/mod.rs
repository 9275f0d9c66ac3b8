//! The level editor: its keys, and where its parts stand.

mod canvas;
mod commands;
mod palette;
mod verdict;

use super::{KeyContext, Shown, ViewState};
use crate::app::brush::Axis;
use crate::app::editor::EditorScreen;
use crate::app::{Edit, Intent, Page};
use crate::rules::level::Look;
use crate::ui::command::{Command, Drawer};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{FormFactor, Frame};
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, Role, STACKED_HEIGHT, body, column, equal_row, grid,
    heading, picture, row,
};
pub(super) use canvas::Canvas;
use palette::{FORMS, tool_on};

const SIDE_PANEL: f32 = 228.0;
/// In a narrower window the buttons take the whole top row.
const ROOM_FOR_TITLE: f32 = 910.0;

impl Shown for EditorScreen {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let canvas = &mut state.canvas;
        let (drawer, view) = (canvas.drawer, commands::view(canvas.is_panning));
        let tiles = palette::tiles(self.brush(), &mut canvas.palette_page, frame);
        let map = picture(|ui, area| {
            let view = canvas.point(ui, area, self);
            canvas::draw(ui, &view, self);
        });
        // The map's frame is drawn round it.
        let map = column().fill().padding(6.0, 6.0).with(map.role(Role::Board).fill());
        let verdict = verdict::tree(self, frame).role(Role::MessagePlace);
        let (main, more) = (commands::main(self), commands::more(self));
        let stack = || column().gap(GAP);
        if !frame.is_touch {
            let [new, surprise, save_as, autopilot, share] = more;
            let [close, undo, redo, try_out, save] = main;
            let bar = [new, undo, redo, try_out, autopilot, save, save_as, close]
                .map(Button::without_icon);
            let name = (frame.size.x > ROOM_FOR_TITLE)
                .then(|| heading("Editor").fit(Fit::Squeezes).fill());
            let bar = row().line_up().at_the_end().gap(6.0).with_all(name).with_all(bar);
            let side = stack().width(SIDE_PANEL).with(grid(2, tiles));
            let side = side.with(palette::shapes_card(self)).with(commands::level_card(self));
            let foot = row().gather().gap(GAP).with_all([surprise, share]).with_all(view);
            let both = row()
                .fill()
                .gap(ROOMY)
                .with(side)
                .with(stack().fill().with(map).with(verdict.height(76.0)).with(foot));
            return stack().padding(ROOMY, 10.0).with(bar).with(both);
        }
        let contents = match drawer {
            Drawer::Tiles => grid(4, tiles),
            Drawer::Shapes => grid(4, palette::shapes(self.brush(), frame)),
            Drawer::Size => commands::size_drawer(self),
            Drawer::Level => commands::level_drawer(self, frame),
            Drawer::More => grid(4, more.into_iter().chain(view).map(Button::stacked)),
        };
        // Every drawer has two rows' room, so that the map stays put as they change.
        let contents = contents.height(2.0 * frame.least_control().max(STACKED_HEIGHT) + GAP);
        let bar = equal_row(main.map(Button::stacked)).gap(6.0);
        let editor = match frame.form {
            FormFactor::Low => {
                let panel = stack()
                    .width(350.0)
                    .with(bar)
                    .with(verdict.fill())
                    .with(contents)
                    .with(tabs(drawer));
                row().gap(12.0).with(map).with(panel)
            }
            _ => stack()
                .with(bar)
                .with(map)
                .with(verdict.height(84.0))
                .with(contents)
                .with(tabs(drawer)),
        };
        editor.padding(12.0, GAP)
    }

    fn key(&self, key: &Key, at: KeyContext<'_>) -> Option<Intent> {
        let canvas = &mut at.state.canvas;
        // The editor's letters stay its own, even if the player steers with them.
        let meaning = if let letter @ Meaning::Letter(_) = key.press.meaning() {
            letter
        } else {
            key.meaning
        };
        let edit = match meaning {
            Meaning::Undo => Edit::Undo,
            Meaning::Redo => Edit::Redo,
            Meaning::Stretch(way) => Edit::Grow(way),
            Meaning::Speed(way) if !key.press.shares_digit => Edit::Speed(way),
            _ if key.press.is_repeat => canvas.key(key)?,
            Meaning::Save => Edit::Save,
            Meaning::SaveAs => Edit::SaveAs,
            Meaning::New => return Some(Intent::Open(Page::NewLevel)),
            Meaning::Letter('N') | Meaning::Rename => Edit::Rename,
            Meaning::Letter('R') => Edit::Resize,
            Meaning::Letter('O') => Edit::ToggleWrap,
            Meaning::Letter('V') => Edit::NextLook,
            Meaning::Letter('U') => Edit::TogglePuzzle,
            Meaning::Letter(letter) if let Some(tool) = tool_on(letter) => Edit::Pick(tool),
            Meaning::Letter('T') => Edit::Try { with_autopilot: false },
            Meaning::Switch => Edit::Try { with_autopilot: true },
            Meaning::Letter('G') => Edit::Surprise,
            Meaning::Letter('X') => Edit::ToggleMirror(Axis::LeftRight),
            Meaning::Letter('Y') => Edit::ToggleMirror(Axis::TopBottom),
            Meaning::Digit(digit @ 1..=5) => {
                Edit::Pick(tool_on(char::from_digit(digit as u32, 10)?)?)
            }
            Meaning::Digit(digit) => Edit::PickForm(FORMS[(digit + 4) % 10].0),
            Meaning::Hold | Meaning::Remove => {
                canvas.key(key);
                Edit::Press { erases: meaning == Meaning::Remove }
            }
            _ => canvas.key(key)?,
        };
        Some(Intent::Edit(edit))
    }

    fn has_board(&self) -> bool {
        true
    }

    fn look(&self) -> Option<Look> {
        Some(self.editor.drawing().look)
    }
}

fn tabs<'a>(open: Drawer) -> Node<'a> {
    let tab = |(name, drawer): (&str, Drawer)| {
        let tab = row().ground(if drawer == open { Ground::MainButton } else { Ground::Button });
        tab.on(Command::OpenDrawer(drawer)).centre().with(body(name).bold().fit(Fit::Squeezes))
    };
    let drawers = [
        ("Tiles", Drawer::Tiles),
        ("Shapes", Drawer::Shapes),
        ("Size", Drawer::Size),
        ("Level", Drawer::Level),
        ("More", Drawer::More),
    ];
    equal_row(drawers.map(tab))
}
