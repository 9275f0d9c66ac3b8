//! What keys and clicks do in a game.

use super::Play;
use crate::ai::PlannerKind;
use crate::app::session::{Driver, Phase, speed};
use crate::platform::sound::Effect;
use crate::ui::context::Context;
use crate::ui::input::{Action, Key, Signal};
use crate::ui::screens::editor::EditorScreen;
use crate::ui::screens::levels::Levels;
use crate::ui::screens::menu::Menu;
use crate::ui::screens::{Go, Viewer};

/// A key that was meant for the game must not dismiss its ending unseen.
const ENDING_GUARD: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Do(Action),
    Proceed,
    Menu,
    Levels,
    Continue,
    WatchReplay,
}

impl Play {
    pub fn signal(&mut self, cx: &mut Context, signal: &Signal) -> Go {
        match signal {
            Signal::FocusLost => self.session.lose_focus(),
            Signal::Key(key) => {
                return self.command(cx, key).map_or(Go::Stay, |command| self.obey(cx, command));
            }
            _ => {}
        }
        Go::Stay
    }

    fn command(&self, cx: &Context, key: &Key) -> Option<Command> {
        let session = &self.session;
        let is_over = session.has_ended();
        let command = match (cx.keys.action(key), key.name.as_str()) {
            (Some(Action::Faster | Action::Slower), _) if session.driver() == Driver::Player => {
                return None;
            }
            (Some(Action::Restart | Action::Edit | Action::Quit), _) if !session.is_at_rest() => {
                return None;
            }
            (Some(action), _) => Command::Do(action),
            (_, "+") => Command::Do(Action::Faster),
            (_, "-") => Command::Do(Action::Slower),
            (_, "Enter" | "Space") if is_over => {
                self.ending.as_ref().filter(|ending| ending.age > ENDING_GUARD)?;
                Command::Do(Action::Restart)
            }
            (_, "Space") if session.phase() != Phase::Waiting => Command::Do(Action::Pause),
            (_, "Enter" | "Space") => Command::Proceed,
            (_, "Escape") => Command::Menu,
            (_, "C") if self.offer.is_some() && session.phase() == Phase::Waiting => {
                Command::Continue
            }
            (_, "V") if is_over => Command::WatchReplay,
            (_, "M") if session.is_at_rest() => Command::Levels,
            _ => return None,
        };
        let may_repeat =
            matches!(command, Command::Do(Action::Faster | Action::Slower) | Command::Proceed);
        (may_repeat || !key.is_repeat).then_some(command)
    }

    pub(super) fn obey(&mut self, cx: &mut Context, command: Command) -> Go {
        let driver = self.session.driver();
        match command {
            Command::Menu | Command::Do(Action::Edit) if self.is_trial() => return Go::Back,
            Command::Levels | Command::WatchReplay if self.is_trial() => {}
            Command::Menu => return Go::to(Menu::default()),
            Command::Levels => return Go::to(Levels::new(cx, self)),
            Command::WatchReplay => return Go::to(Viewer::new(self.replay())),
            Command::Do(Action::Edit) => return Go::to(EditorScreen::of(cx, &self.level)),
            Command::Do(Action::Quit) => return Go::Quit,
            Command::Do(Action::Restart) => self.restart(cx),
            Command::Do(Action::Steer(way)) => {
                self.session.steer(way);
                // A player may steer on from where the autopilot stopped.
                self.ending.take_if(|_| !self.session.has_ended());
            }
            Command::Do(Action::Autopilot) => self.session.toggle_autopilot(),
            Command::Do(Action::Pause) => self.session.toggle_pause(),
            Command::Do(Action::Skip) => self.session.skip(),
            Command::Do(Action::Faster) => self.session.change_speed(speed::faster),
            Command::Do(Action::Slower) => self.session.change_speed(speed::slower),
            Command::Do(Action::Lanes) if cx.planner() != PlannerKind::Lanes => {
                cx.toasts.say(format!("The {} planner has no lanes to show", cx.planner()));
            }
            Command::Do(Action::Lanes) => {
                self.lanes = self.lanes.is_none().then(|| (Vec::new(), f32::MAX))
            }
            Command::Proceed => self.session.proceed(),
            Command::Continue => self.accept_offer(cx),
        }
        if driver != self.session.driver() && command != Command::Do(Action::Restart) {
            cx.play_sound(if driver == Driver::Player {
                Effect::HandOver
            } else {
                Effect::TakeBack
            });
        }
        Go::Stay
    }
}
