//! The screens. Each is a function from the game's state to a tree, and some have keys of their own.

mod animations;
mod board_screen;
mod clip;
mod days;
mod dialog;
mod editor;
mod help;
mod journey;
mod keys;
mod levels;
mod menu;
mod message;
mod page;
mod play;
mod records;
mod result_card;
mod settings;
mod skins;
mod status_bar;
#[cfg(test)]
mod tests;
mod trouble;
mod versus;
mod viewer;

use std::any::{Any, TypeId};

use macroquad::prelude::Vec2;

use super::board::LARGEST_CELL;
use super::command::Command;
use super::input::{Key, Meaning, Signal};
use super::paint::{Frame, Ui};
use super::tree::{self, Controls, Node};
use super::turn::Turn;
use crate::app::editor::EditorScreen;
use crate::app::{
    self, Adjustment, App, Cue, Edit, GameIntent, Intent, MatchIntent, Question, Response, Screen,
    Setting,
};
use crate::record::keys::Action;
use crate::rules::grid::Shape;
use crate::rules::level::Look;
use animations::Animations;
pub(crate) use clip::Camera;
use dialog::Dialog;
use editor::Canvas;
use keys::Rebinding;

/// What only the window needs to remember: the focus, text being typed, and animations.
#[derive(Default)]
pub(super) struct Screens {
    game_controls: Controls,
    /// Those of each screen that is open over the game.
    open: Vec<(TypeId, Controls)>,
    state: ViewState,
    dialog: Dialog,
    /// The room for a board in the last frame, on a touch screen.
    board_room: Option<Vec2>,
    /// `None` before the first frame.
    is_sideways: Option<bool>,
    is_out_of_date: bool,
}

/// The part of that which trees are built from.
#[derive(Default)]
struct ViewState {
    animations: Animations,
    /// The GIF that is being made.
    camera: Option<Camera>,
    canvas: Canvas,
    rebinding: Rebinding,
}

/// How a screen looks, and what its keys do. It counts once it is listed in [`SCREENS`].
trait Shown {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a>;

    /// What a key does, apart from moving the focus and pressing what has it.
    fn key(&self, _key: &Key, _at: KeyContext<'_>) -> Option<Intent> {
        None
    }

    /// Whether the arrows, Tab and Enter are needed for a board, and not for the controls.
    fn has_board(&self) -> bool {
        false
    }

    /// The shape of its board, if that may be turned to fill a phone.
    fn shape_to_turn(&self, _app: &App) -> Option<Shape> {
        None
    }

    /// Its scenery, if that isn't the game's.
    fn look(&self) -> Option<Look> {
        None
    }
}

/// What the meaning of a key may depend on.
struct KeyContext<'a> {
    app: &'a App,
    state: &'a mut ViewState,
    /// The intent of the control that has the focus.
    focus: Option<&'a Intent>,
}

/// Tells how to show a screen, if it is of one kind.
type Showing = fn(&dyn Screen) -> Option<&dyn Shown>;

const SCREENS: &[Showing] = &[
    shown::<app::play::Play>,
    shown::<app::menus::Menu>,
    shown::<app::menus::More>,
    shown::<app::menus::SettingsPage>,
    shown::<app::menus::Keys>,
    shown::<app::menus::Skins>,
    shown::<app::menus::Help>,
    shown::<app::journey::Journey>,
    shown::<app::lists::LevelList>,
    shown::<app::lists::DayList>,
    shown::<app::lists::Records>,
    shown::<app::viewer::Viewer>,
    shown::<app::versus::Match>,
    shown::<app::clip::Clip>,
    shown::<EditorScreen>,
];

fn shown<S: Screen + Shown>(screen: &dyn Screen) -> Option<&dyn Shown> {
    Some(screen.as_a::<S>()?)
}

fn top(app: &App) -> &dyn Shown {
    SCREENS.iter().find_map(|shown| shown(app.top())).expect("every screen is listed")
}

/// The top screen, under any question.
fn whole_tree<'a>(state: &'a mut ViewState, dialog: &'a mut Dialog, frame: Frame<'a>) -> Node<'a> {
    let screen = top(frame.app).tree(state, frame);
    match frame.app.question() {
        Some(question) => dialog.over(screen, question, frame),
        None => screen,
    }
}

impl Screens {
    pub fn follow(&mut self, app: &App, cues: &[Cue]) {
        let kind = |screen: &dyn Any| screen.type_id();
        let kinds = app.screens().iter().map(|screen| kind(screen.as_ref()));
        let same = kinds.zip(&self.open).take_while(|(kind, open)| *kind == open.0).count();
        if same != self.open.len() || same != app.screens().len() {
            self.open.truncate(same);
            for screen in &app.screens()[same..] {
                self.open.push((kind(screen.as_ref()), Controls::default()));
                if screen.as_a::<EditorScreen>().is_some() {
                    self.state.canvas = Canvas::default();
                }
            }
            self.controls().come_back();
            self.state.camera = None;
            (self.state.rebinding, self.is_out_of_date) = (Rebinding::default(), true);
        }
        if let Some(question) = app.question().filter(|_| cues.contains(&Cue::Asked)) {
            (self.dialog, self.is_out_of_date) = (Dialog::new(question), true);
        }
        cues.iter().for_each(|&cue| self.state.animations.note(cue));
    }

    /// A key has to wait if the controls may have changed since they were drawn. A character
    /// mustn't: a dialog ignores that of the key which opened it only until it is drawn.
    pub fn is_ready_for(&self, signal: &Signal) -> bool {
        !self.is_out_of_date || !matches!(signal, Signal::Pressed(_))
    }

    /// Whether food has begun to wither on show since the last call.
    pub fn take_withering(&mut self) -> bool {
        std::mem::take(&mut self.state.animations.has_withered)
    }

    pub fn translate(&mut self, app: &App, signal: Signal) -> Vec<Intent> {
        let keys = &app.context().settings.keys;
        match signal {
            Signal::Pressed(press) => return self.press(app, &Key::new(press, keys)),
            Signal::Typed(character) => self.dialog.type_in(character),
            Signal::Entered(text) => self.dialog.replace(&text),
            Signal::Released(press) => return Vec::from_iter(release(app, &Key::new(press, keys))),
            Signal::FocusGained => return vec![Intent::GainFocus],
            Signal::FocusLost => return vec![Intent::LoseFocus],
        }
        Vec::new()
    }

    pub fn draw(&mut self, app: &App, ui: &mut Ui<'_>) {
        self.follow_window(app, ui);
        ui.begin(top(app).look().unwrap_or(app.play().level.level.look()));
        let controls = self.open.last_mut().map_or(&mut self.game_controls, |open| &mut open.1);
        let tree = whole_tree(&mut self.state, &mut self.dialog, ui.frame);
        let mut placement = tree::place(tree, ui.whole(), false, ui);
        let command = controls.hear_pointer(&mut placement, ui);
        let highlights = controls.highlights(&placement, is_page(app), ui);
        let message = message::place(&placement, ui);
        tree::paint(placement, highlights, ui);
        self.state.animations.draw_effects(ui);
        if let Some(message) = message {
            tree::paint(message, [None; 2], ui);
        }
        if let Some(intent) = command.and_then(|command| self.obey(command)) {
            ui.send(intent);
        }
        self.is_out_of_date = false;
    }

    /// Nobody can steer through a change in how the phone or the board lies, so that pauses.
    fn follow_window(&mut self, app: &App, ui: &mut Ui<'_>) {
        let before = self.turn(app);
        self.board_room = ui.frame.is_touch.then(|| board_screen::board_room(ui.frame));
        ui.frame.turn = self.turn(app);
        let is_sideways = ui.frame.size.x > ui.frame.size.y;
        let Some(was_sideways) = self.is_sideways.replace(is_sideways) else { return };
        if before != ui.frame.turn || ui.frame.is_touch && was_sideways != is_sideways {
            ui.send(Intent::Pause);
        }
    }

    fn turn(&self, app: &App) -> Turn {
        let fit = |(shape, room): (Shape, Vec2)| Turn::best(shape, room, LARGEST_CELL);
        top(app).shape_to_turn(app).zip(self.board_room).map(fit).unwrap_or_default()
    }

    fn controls(&mut self) -> &mut Controls {
        self.open.last_mut().map_or(&mut self.game_controls, |open| &mut open.1)
    }

    fn press(&mut self, app: &App, key: &Key) -> Vec<Intent> {
        if !is_page(app) && self.controls().wants_beside_board(key) {
            let Some(command) = self.controls().hear_key(key) else { return Vec::new() };
            // Enter can't hold a button down.
            let release = command.release();
            return self.obey(command).into_iter().chain(release).collect();
        }
        // Keys steer by what is seen.
        let turn = self.turn(app);
        let intent = self.key(app, key).map(|intent| match intent {
            Intent::InGame(GameIntent::Steer(way)) => GameIntent::Steer(turn.map_way(way)).into(),
            Intent::InMatch(MatchIntent::SteerWith(hand, way)) => {
                MatchIntent::SteerWith(hand, turn.map_way(way)).into()
            }
            other => other,
        });
        self.is_out_of_date |= is_page(app) && intent.is_some();
        Vec::from_iter(intent)
    }

    fn key(&mut self, app: &App, key: &Key) -> Option<Intent> {
        // A held key counts once, which matters since a second Ctrl+Q insists.
        let on_any_screen = match key.fresh() {
            Meaning::Close => return Some(Intent::Close),
            _ if self.state.rebinding.is_listening() => return self.state.rebinding.key(key),
            Meaning::Fullscreen => {
                return Some(Intent::Change(Setting::Fullscreen, Adjustment::More));
            }
            Meaning::Copy => Some(Intent::Copy),
            Meaning::Paste => Some(Intent::Paste),
            Meaning::Back => Some(Intent::Back),
            _ => None,
        };
        let focus = self.controls().focus().cloned();
        let (shortcut, is_for_controls) = match app.question() {
            Some(Question::NewLevel) if matches!(key.meaning, Meaning::Move(_)) => (None, true),
            // The arrows, the letters and Space are for the text that is being typed.
            Some(question) => (
                self.dialog.key(question, key),
                matches!(key.meaning, Meaning::Confirm | Meaning::Switch | Meaning::SwitchBack),
            ),
            None => {
                let focus =
                    if let Some(Command::Game(intent)) = &focus { Some(intent) } else { None };
                let at = KeyContext { app, state: &mut self.state, focus };
                (top(app).key(key, at).or(on_any_screen), is_page(app))
            }
        };
        shortcut.or_else(|| {
            let command = is_for_controls.then(|| self.controls().hear_key(key))??;
            self.obey(command)
        })
    }

    /// Carries out a command that is for the window, or returns the intent that it stands for.
    fn obey(&mut self, command: Command) -> Option<Intent> {
        match command {
            Command::Game(intent) => return Some(intent),
            Command::Agree => return Some(Intent::Answer(Response::Yes(self.dialog.text()))),
            Command::ScrollTo(intent) => self.controls().scroll_to(intent.into()),
            Command::Listen(action) => self.state.rebinding.listen_for(action),
            Command::Zoom(way) => self.state.canvas.zoom(way),
            Command::TogglePanning => self.state.canvas.is_panning ^= true,
            Command::OpenDrawer(drawer) => self.state.canvas.drawer = drawer,
        }
        None
    }
}

fn release(app: &App, key: &Key) -> Option<Intent> {
    match (key.meaning, app.top().as_a::<EditorScreen>()) {
        (Meaning::Hold | Meaning::Remove, Some(_)) => Some(Intent::Edit(Edit::Lift)),
        _ => (key.action == Some(Action::Rewind)).then_some(GameIntent::Rewind(false).into()),
    }
}

/// Whether the keys move among the controls, and aren't needed for a board.
fn is_page(app: &App) -> bool {
    app.question().is_some() || !top(app).has_board()
}
