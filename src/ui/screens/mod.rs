//! Each screen's two translations: from keys to intents, and from the game's state to a picture.

mod days;
mod dialog;
mod editor;
mod forfeit;
mod help;
mod keys;
mod level_error;
mod levels;
mod menu;
mod notices;
mod play;
mod replays;
mod scores;
mod settings;
mod skins;
mod stage;
mod status_bar;
#[cfg(test)]
mod tests;
mod versus;
mod viewer;

use macroquad::prelude::Rect;

use super::input::{Key, Meaning, Signal};
use super::paint::{List, Ui};
use crate::app::{App, Cue, Edit, Intent, Screen, Setting, Way};
use crate::record::keys::Action;
use crate::record::skin::Skin;
use crate::rules::level::Look;
use dialog::Dialog;
use editor::Canvas;
use keys::Rebinding;
use levels::Picker;
use stage::Stage;

/// What only the window needs to remember: selections, text being typed, and animations.
#[derive(Default)]
pub(super) struct Screens {
    /// The selection and scrolling of each screen that is open over the game.
    lists: Vec<List>,
    stage: Stage,
    canvas: Canvas,
    picker: Picker,
    dialog: Dialog,
    listener: Rebinding,
}

impl Screens {
    pub fn follow(&mut self, app: &App, cues: &[Cue]) {
        self.lists.truncate(app.screens().len());
        for screen in &app.screens()[self.lists.len()..] {
            self.lists.push(List::at(if let Screen::Levels(it) = screen { it.current } else { 0 }));
            if let Screen::Editor(_) = screen {
                self.canvas = Canvas::default();
            }
        }
        if let Some((Screen::Levels(levels), list)) =
            app.screens().last().zip(self.lists.last_mut())
        {
            self.picker.follow(levels, list);
        }
        if !matches!(app.screens().last(), Some(Screen::Keys)) {
            self.listener = Rebinding::default();
        }
        if let Some(question) =
            app.context().question.as_ref().filter(|_| cues.contains(&Cue::Asked))
        {
            self.dialog = Dialog::new(question);
        }
        cues.iter().for_each(|&cue| self.stage.note(cue));
    }

    /// Whether food has begun to wither on show since the last call.
    pub fn take_withering(&mut self) -> bool {
        std::mem::take(&mut self.stage.has_withered)
    }

    pub fn translate(&mut self, app: &App, signal: Signal) -> Option<Intent> {
        let keys = &app.context().settings.keys;
        match signal {
            Signal::Pressed(press) => self.key(app, &Key::new(press, keys)),
            Signal::Typed(character) => {
                self.dialog.type_in(character);
                None
            }
            Signal::Entered(text) => {
                self.dialog.replace(&text);
                None
            }
            Signal::Released(press) => match (Key::new(press, keys), app.screens().last()) {
                (Key { meaning: Meaning::Hold | Meaning::Remove, .. }, Some(Screen::Editor(_))) => {
                    Some(Intent::Edit(Edit::Lift))
                }
                (key, _) => (key.action == Some(Action::Rewind)).then_some(Intent::Rewind(false)),
            },
            Signal::FocusGained => Some(Intent::GainFocus),
            Signal::FocusLost => Some(Intent::LoseFocus),
        }
    }

    fn key(&mut self, app: &App, key: &Key) -> Option<Intent> {
        let cx = app.context();
        // A held key counts once, which matters since a second Ctrl+Q insists.
        let on_any_screen = match key.fresh() {
            Meaning::Close => return Some(Intent::Close),
            Meaning::Fullscreen if !self.listener.is_listening() => {
                return Some(Intent::Change(Setting::Fullscreen, Way::More));
            }
            Meaning::Copy => Some(Intent::Copy),
            Meaning::Paste => Some(Intent::Paste),
            Meaning::Back => Some(Intent::Back),
            _ => None,
        };
        if let Some(question) = &cx.question {
            let steering =
                if let Meaning::Move(way) = key.fresh() { Some(Intent::Steer(way)) } else { None };
            return self.dialog.key(question, key).map(Intent::Answer).or(steering);
        }
        let Some((screen, list)) = app.screens().last().zip(self.lists.last_mut()) else {
            return play::key(app.play(), key).or(on_any_screen);
        };
        let intent = match screen {
            Screen::Keys => return self.listener.key(cx, list, key),
            Screen::Trial(trial) => play::key(trial, key),
            Screen::Menu => menu::key(cx, list, key),
            Screen::Levels(levels) => self.picker.key(levels, list, key),
            Screen::Days(days) => days::key(days, list, key),
            Screen::Replays(replays) => replays::key(replays, list, key),
            Screen::Scores(scores) => list.choice(key, scores.groups.len()).map(Intent::Choose),
            Screen::Settings(_) => settings::key(cx, list, key),
            Screen::Skins(_) => list.choice(key, Skin::ALL.len()).map(Intent::Choose),
            Screen::Help => list.choice(key, help::tiles(cx)).map(|_| Intent::Back),
            Screen::Viewer(_) | Screen::RoundViewer(_) => viewer::key(key),
            Screen::Versus(_) => versus::key(key),
            Screen::Editor(_) => editor::key(&mut self.canvas, key),
        };
        intent.or(on_any_screen)
    }

    /// The tables of scores don't scroll, so in a low window they shrink instead.
    pub fn may_be_low(app: &App) -> bool {
        !matches!(app.screens().last(), Some(Screen::Scores(_)))
    }

    pub fn draw(&mut self, app: &App, ui: &mut Ui<'_>) {
        let (question, top) = (app.context().question.as_ref(), app.screens().last());
        let has_board = matches!(
            top,
            None | Some(
                Screen::Trial(_) | Screen::Viewer(_) | Screen::RoundViewer(_) | Screen::Versus(_)
            )
        );
        ui.begin(look(app));
        if has_board || matches!(top, Some(Screen::Menu | Screen::Editor(_))) {
            ui.make_way_for_board();
        }
        // Boards and the editor have places of their own for what is said. Pages end above it.
        let is_page = !has_board && !matches!(top, Some(Screen::Editor(_)));
        let messages = if is_page { notices::messages(ui) } else { Vec::new() };
        if is_page && !matches!(top, Some(Screen::Levels(_))) {
            // They have no foot.
            ui.floor = ui.size.y - 16.0;
        }
        let area = Rect::new(14.0, ui.size.y * 0.4, ui.size.x - 28.0, ui.floor - ui.size.y * 0.4);
        let messages = notices::fitting(&messages, ui, area);
        ui.floor -= notices::height(messages, ui, area.w);
        match question.filter(|_| !has_board) {
            Some(question) => {
                ui.behind(|ui| self.draw_screen(app, ui));
                self.dialog.draw(question, ui);
            }
            None => self.draw_screen(app, ui),
        }
        notices::draw(messages, ui, area);
    }

    fn draw_screen(&mut self, app: &App, ui: &mut Ui<'_>) {
        let Some((screen, list)) = app.screens().last().zip(self.lists.last_mut()) else {
            return play::draw(app.play(), app.offer(), &mut self.stage, ui);
        };
        match screen {
            Screen::Trial(trial) => play::draw(trial, None, &mut self.stage, ui),
            Screen::Menu => {
                ui.behind(|ui| play::draw_still(app.play(), &self.stage, ui));
                menu::draw(list, ui);
            }
            Screen::Levels(levels) => self.picker.draw(levels, list, ui),
            Screen::Days(days) => days::draw(days, list, ui),
            Screen::Replays(replays) => replays::draw(replays, list, ui),
            Screen::Scores(scores) => scores::draw(scores, list, ui),
            Screen::Settings(preview) => settings::draw(preview, list, ui),
            Screen::Keys => self.listener.draw(list, ui),
            Screen::Skins(stars) => skins::draw(*stars, list, ui),
            Screen::Help => help::draw(list, ui),
            Screen::Viewer(viewer) => viewer::draw(viewer, &mut self.stage, ui),
            Screen::RoundViewer(viewer) => viewer::draw_round(viewer, &mut self.stage, ui),
            Screen::Versus(it) => versus::draw(it, &mut self.stage, ui),
            Screen::Editor(screen) => editor::draw(screen, &mut self.canvas, ui),
        }
    }
}

/// The scenery of the board that is on show. A page has that of the game behind it.
fn look(app: &App) -> Look {
    match app.screens().last() {
        Some(Screen::Trial(trial)) => trial.level.level.look(),
        Some(Screen::Viewer(viewer)) => viewer.tape.board().level().look(),
        Some(Screen::RoundViewer(viewer)) => viewer.tape.board().level().look(),
        Some(Screen::Versus(versus)) => versus.level.level.look(),
        Some(Screen::Editor(screen)) => screen.editor.drawing().look,
        Some(Screen::Levels(_)) => Look::default(),
        _ => app.play().level.level.look(),
    }
}
