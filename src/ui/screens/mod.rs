//! The screens. Each is a function from the game's state to a tree, and some have keys of their own.

mod animations;
mod board_screen;
mod days;
mod dialog;
mod editor;
mod help;
mod keys;
mod levels;
mod menu;
mod message;
mod page;
mod play;
mod records;
mod settings;
mod skins;
mod status_bar;
#[cfg(test)]
mod tests;
mod trouble;
mod versus;
mod viewer;

use std::mem::{Discriminant, discriminant};

use super::command::Command;
use super::input::{Key, Meaning, Signal};
use super::paint::{Frame, Ui};
use super::tree::{self, Controls, Node};
use crate::app::{Adjustment, App, Cue, Edit, Intent, Response, Screen, Setting};
use crate::record::keys::Action;
use crate::rules::level::Look;
use animations::Animations;
use dialog::Dialog;
use editor::Canvas;
use keys::Rebinding;

/// What only the window needs to remember: the focus, text being typed, and animations.
#[derive(Default)]
pub(super) struct Screens {
    game_controls: Controls,
    /// Those of each screen that is open over the game.
    open: Vec<(Discriminant<Screen>, Controls)>,
    state: ViewState,
    is_out_of_date: bool,
}

/// The part of that which trees are built from.
#[derive(Default)]
struct ViewState {
    animations: Animations,
    canvas: Canvas,
    dialog: Dialog,
    rebinding: Rebinding,
}

impl ViewState {
    fn tree<'a>(&'a mut self, app: &'a App, frame: Frame<'a>) -> Node<'a> {
        let animations = &mut self.animations;
        let screen = match app.screens().last() {
            None => play::tree(app.play(), app.offer(), animations, frame),
            Some(Screen::Trial(trial)) => play::tree(trial, None, animations, frame),
            Some(Screen::Menu) => menu::tree(app.play(), animations, frame),
            Some(Screen::More) => menu::more(frame),
            Some(Screen::Levels(levels)) => levels::tree(levels, frame),
            Some(Screen::Days(days)) => days::tree(days, frame),
            Some(Screen::Replays(replays)) => records::games(replays, frame),
            Some(Screen::Scores(scores)) => records::scores(scores, frame),
            Some(Screen::Settings(preview)) => settings::tree(preview, frame),
            Some(Screen::Keys) => self.rebinding.tree(frame),
            Some(Screen::Skins(stars)) => skins::tree(*stars, frame),
            Some(Screen::Help) => help::tree(frame),
            Some(Screen::Viewer(viewer)) => viewer::tree(viewer, animations, frame),
            Some(Screen::Versus(versus)) => versus::tree(versus, animations, frame),
            Some(Screen::Editor(screen)) => editor::tree(screen, &mut self.canvas, frame),
        };
        match &frame.cx.question {
            Some(question) => self.dialog.over(screen, question, frame),
            None => screen,
        }
    }

    /// What a key does on the top screen, apart from moving the focus and pressing what has it.
    fn shortcut(&mut self, app: &App, focus: Option<&Command>, key: &Key) -> Option<Intent> {
        let focus = if let Some(Command::Game(intent)) = focus { Some(intent) } else { None };
        match app.screens().last() {
            None => play::key(app.play(), app.offer(), key),
            Some(Screen::Trial(trial)) => play::key(trial, None, key),
            Some(Screen::Menu | Screen::More) => menu::key(key),
            Some(Screen::Levels(levels)) => levels::key(levels, focus, key),
            Some(Screen::Days(days)) => days::key(days, key),
            Some(Screen::Replays(_)) => records::key(focus, key),
            Some(Screen::Settings(_)) => settings::key(app.context(), focus?, key),
            Some(Screen::Viewer(_)) => viewer::key(key),
            Some(Screen::Versus(_)) => versus::key(key),
            Some(Screen::Editor(_)) => editor::key(&mut self.canvas, key),
            Some(_) => None,
        }
    }
}

impl Screens {
    pub fn follow(&mut self, app: &App, cues: &[Cue]) {
        let kinds = app.screens().iter().map(discriminant);
        let same = kinds.zip(&self.open).take_while(|(kind, open)| *kind == open.0).count();
        if same != self.open.len() || same != app.screens().len() {
            self.open.truncate(same);
            for screen in &app.screens()[same..] {
                self.open.push((discriminant(screen), Controls::default()));
                if let Screen::Editor(_) = screen {
                    self.state.canvas = Canvas::default();
                }
            }
            self.controls().come_back();
            (self.state.rebinding, self.is_out_of_date) = (Rebinding::default(), true);
        }
        if let Some(question) =
            app.context().question.as_ref().filter(|_| cues.contains(&Cue::Asked))
        {
            (self.state.dialog, self.is_out_of_date) = (Dialog::new(question), true);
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
            Signal::Typed(character) => self.state.dialog.type_in(character),
            Signal::Entered(text) => self.state.dialog.replace(&text),
            Signal::Released(press) => return Vec::from_iter(release(app, &Key::new(press, keys))),
            Signal::FocusGained => return vec![Intent::GainFocus],
            Signal::FocusLost => return vec![Intent::LoseFocus],
        }
        Vec::new()
    }

    pub fn draw(&mut self, app: &App, ui: &mut Ui<'_>) {
        ui.begin(look(app));
        let controls = self.open.last_mut().map_or(&mut self.game_controls, |open| &mut open.1);
        let mut placement = tree::place(self.state.tree(app, ui.frame), ui.whole(), false, ui);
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

    fn controls(&mut self) -> &mut Controls {
        self.open.last_mut().map_or(&mut self.game_controls, |open| &mut open.1)
    }

    fn press(&mut self, app: &App, key: &Key) -> Vec<Intent> {
        if !is_page(app) && self.controls().wants_beside_board(key) {
            return match self.controls().hear_key(key).and_then(|command| self.obey(command)) {
                // Enter can't hold a button down.
                Some(held @ Intent::Rewind(true)) => vec![held, Intent::Rewind(false)],
                intent => Vec::from_iter(intent),
            };
        }
        let intent = self.key(app, key);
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
        let (shortcut, is_for_controls) = match &app.context().question {
            // The arrows, the letters and Space are for the text that is being typed.
            Some(question) => (
                self.state.dialog.key(question, key),
                matches!(key.meaning, Meaning::Confirm | Meaning::Switch | Meaning::SwitchBack),
            ),
            None => (self.state.shortcut(app, focus.as_ref(), key).or(on_any_screen), is_page(app)),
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
            Command::Agree => return Some(Intent::Answer(Response::Yes(self.state.dialog.text()))),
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
    match (key.meaning, app.screens().last()) {
        (Meaning::Hold | Meaning::Remove, Some(Screen::Editor(_))) => {
            Some(Intent::Edit(Edit::Lift))
        }
        _ => (key.action == Some(Action::Rewind)).then_some(Intent::Rewind(false)),
    }
}

/// Whether the keys move among the controls, and aren't needed for a board.
fn is_page(app: &App) -> bool {
    use Screen::*;
    let top = app.screens().last();
    app.context().question.is_some()
        || !matches!(top, None | Some(Trial(_) | Viewer(_) | Versus(_) | Editor(_)))
}

/// The scenery of the board that is on show. A page has that of the game behind it.
fn look(app: &App) -> Look {
    match app.screens().last() {
        Some(Screen::Trial(trial)) => trial.level.level.look(),
        Some(Screen::Viewer(viewer)) => viewer.reel.level().look(),
        Some(Screen::Versus(versus)) => versus.level.level.look(),
        Some(Screen::Editor(screen)) => screen.editor.drawing().look,
        Some(Screen::Levels(_)) => Look::default(),
        _ => app.play().level.level.look(),
    }
}
