//! The screens without a window: laid out, tapped and typed at.

mod clip;
mod fit;
mod keys;
mod phone;
mod presses;
mod scenes;

use macroquad::prelude::{Rect, Vec2, vec2};

use super::*;
use crate::app::tests::{Desk, intents};
use crate::ui::input::{Contacts, Keyboard, Press, Presser};
use crate::ui::paint::Batch;

const PHONE: Vec2 = vec2(390.0, 720.0);
const DESKTOP: Vec2 = vec2(960.0, 720.0);
const FRAME: f64 = 0.0625;

/// The game and its screens in a window that exists only as numbers.
struct Rig {
    desk: Desk,
    app: App,
    screens: Screens,
    batch: Batch,
    contacts: Contacts,
    pixels: Vec2,
    time: f64,
}

/// A control as it is seen.
#[derive(Clone, Debug)]
struct Seen {
    command: Command,
    /// In pixels.
    area: Rect,
}

impl Rig {
    fn new((desk, app): (Desk, App), pixels: Vec2) -> Self {
        let (screens, batch, contacts) = (Screens::default(), Batch::new(), Contacts::new(1.0));
        let mut rig = Self { desk, app, screens, batch, contacts, pixels, time: 0.0 };
        rig.obey(&[]);
        rig.frame();
        rig
    }

    fn obey(&mut self, intents: &[Intent]) {
        intents.iter().for_each(|intent| self.app.obey(intent.clone()));
        let cues = self.app.take_cues();
        self.screens.follow(&self.app, &cues);
    }

    fn with_ui<T>(
        &mut self,
        work: impl FnOnce(&App, &mut Screens, &mut Ui<'_>) -> T,
    ) -> (T, Vec<Intent>) {
        let layout = Keyboard::default();
        let frame = Frame::new(&self.app, (self.pixels, 1.0), None, &layout);
        let mut ui =
            Ui::new(&mut self.batch, frame, self.contacts.take_frame(), (self.time, FRAME as f32));
        self.screens.follow_window(&self.app, &mut ui);
        (work(&self.app, &mut self.screens, &mut ui), ui.finish().intents)
    }

    /// Draws a frame, and returns what the pointer asked for in it.
    fn frame(&mut self) -> Vec<Intent> {
        self.time += FRAME;
        let ((), intents) = self.with_ui(|app, screens, ui| screens.draw(app, ui));
        self.obey(&intents);
        intents
    }

    /// Lets time pass for the controls, while the game stands still.
    fn linger(&mut self) -> &mut Self {
        self.frame();
        self.time += 2.0;
        self
    }

    /// The controls of which enough shows to press them.
    fn controls(&mut self) -> Vec<Seen> {
        let find = |_: &App, screens: &mut Screens, ui: &mut Ui<'_>| {
            let controls =
                screens.open.last_mut().map_or(&mut screens.game_controls, |it| &mut it.1);
            let mut placed = tree::place(
                whole_tree(&mut screens.state, &mut screens.dialog, ui.frame),
                ui.whole(),
                false,
                ui,
            );
            controls.hear_pointer(&mut placed, ui);
            let live =
                placed.nodes.iter().filter(|it| !it.within.is_inert && !it.within.is_disabled);
            let seen = live.filter(|it| it.element.ground != Some(tree::Ground::Scrim)).filter_map(
                |node| {
                    let command = node.element.control.as_ref()?.command.clone();
                    Some(Seen {
                        command,
                        area: ui.pixels(placed.visible(node).filter(|it| it.h > 20.0)?),
                    })
                },
            );
            seen.collect()
        };
        self.with_ui(find).0
    }

    fn place_of(&mut self, intent: impl Into<Intent>) -> Vec2 {
        let command = Command::Game(intent.into());
        self.controls()
            .iter()
            .find(|it| it.command == command)
            .expect("it is on show")
            .area
            .center()
    }

    /// Two frames pass.
    fn tap(&mut self, at: Vec2) -> Vec<Intent> {
        self.contacts.press(Presser::Finger(0), at, self.time);
        let pressed = self.frame();
        self.contacts.lift(Presser::Finger(0), true, self.time);
        [pressed, self.frame()].concat()
    }

    /// A key's name, after any of `^` for Ctrl, `!` for Shift and `~` for a repeat. What it asks
    /// for is returned, and not carried out.
    fn key(&mut self, key: &str) -> Vec<Intent> {
        self.screens.translate(&self.app, Signal::Pressed(press(key)))
    }
}

fn press(key: &str) -> Press {
    let name = key.trim_start_matches(['^', '!', '~']).to_owned();
    let [has_control, has_shift, is_repeat] = ['^', '!', '~'].map(|sign| key.contains(sign));
    Press { name, has_control, has_shift, is_repeat, shares_digit: false }
}
