//! What intents do in a game.

use super::{Lanes, Play};
use crate::app::session::{Driver, Phase};
use crate::app::{Context, Go, Intent, Page, Screen, Way};

/// A key that was meant for the game must not dismiss its ending unseen.
const ENDING_GUARD: f64 = 0.5;

impl Play {
    pub(in crate::app) fn obey(&mut self, cx: &mut Context, intent: Intent) -> Go {
        let Some(intent) = self.leave_coach_for(cx, intent) else { return Go::Stay };
        let (is_trial, session) = (self.is_trial(), &mut self.session);
        let is_at_rest = session.is_at_rest();
        match (intent, &self.ending) {
            (Intent::Back, _) if is_trial => return Go::Back,
            (Intent::Back, _) => return Go::To(Screen::Menu),
            (Intent::Open(Page::Editor), _) if is_trial && is_at_rest => return Go::Back,
            (Intent::Restart, _) if is_at_rest => self.restart(cx),
            (Intent::Proceed | Intent::ProceedOrPause, _) if session.phase() == Phase::Stuck => {
                self.rewind_by(cx, 1)
            }
            (Intent::NextLevel, Some(_)) if !is_trial => self.open_next(cx),
            (Intent::Proceed | Intent::ProceedOrPause, Some(ending))
                if ending.age > ENDING_GUARD =>
            {
                self.restart(cx)
            }
            (Intent::ProceedOrPause, _) if !is_at_rest => session.pause(),
            (Intent::Proceed | Intent::ProceedOrPause, _) => session.proceed(),
            (Intent::Step, _) if !is_at_rest => session.proceed(),
            (Intent::Steer(way), _) => session.steer(way),
            (Intent::TogglePause, _) => session.toggle_pause(),
            (Intent::ToggleAutopilot, _) => {
                session.toggle_autopilot();
                self.enter_daily_score(cx);
            }
            (Intent::LoseFocus, _) => {
                session.lose_focus();
                self.hold_rewind(cx, false);
            }
            (Intent::Rewind(is_held), _) => self.hold_rewind(cx, is_held),
            (Intent::AskCoach, Some(_)) => self.call_coach(cx),
            (Intent::Skip, _) => session.skip(),
            (Intent::AutopilotSpeed(_), _) if session.driver() == Driver::Player => {}
            (Intent::Speed(way) | Intent::AutopilotSpeed(way), _) => self.change_speed(cx, way),
            (Intent::ToggleLanes, _) => Lanes::toggle(&mut self.lanes, cx),
            _ => {}
        }
        self.catch_up(cx);
        Go::Stay
    }

    fn change_speed(&mut self, cx: &mut Context, way: Way) {
        let old = self.session.chosen_speed();
        self.session.change_speed(way);
        let (driver, speed) = (self.session.driver(), self.session.chosen_speed());
        if speed != old && !self.is_trial() {
            cx.change_settings(|settings, flags| match driver {
                Driver::Player => (settings.speed, flags.speed) = (Some(speed), None),
                Driver::Autopilot => {
                    (settings.autopilot_speed, flags.autopilot_speed) = (Some(speed), None)
                }
            });
        }
    }
}
