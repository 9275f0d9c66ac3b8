//! A page's canvas as the window. The other end is in `web/game/input.js` and `screen.js`.

use std::time::Duration;

use super::{Desktop, Missing, TextField};
use crate::platform::page::{ask, tell};

pub(crate) struct Native;

impl Desktop for Native {
    fn connect() -> Result<Self, Missing> {
        Ok(Self)
    }

    fn adopt_window(&mut self) {}

    fn density(&self) -> Option<f32> {
        Some(ask(["density"]))
    }

    fn has_keyboard(&self) -> Option<bool> {
        Some(ask(["hasKeyboard"]))
    }

    fn refresh_rate(&self) -> Option<f64> {
        None
    }

    fn is_in_system_loop(&self) -> bool {
        true
    }

    fn doze_after_frame(&self, longest: Duration) {
        tell(("doze", longest.as_millis()));
    }

    fn set_fullscreen(&mut self, is_on: bool) -> bool {
        tell(("setFullscreen", is_on));
        true
    }

    fn has_left_fullscreen(&self) -> bool {
        ask(["hasLeftFullscreen"])
    }

    fn are_buttons_up(&self) -> bool {
        ask(["areButtonsUp"])
    }

    fn printed_at(&self, place: char) -> Option<char> {
        ask(("printedAt", place))
    }

    fn buzz(&self, time: Duration) {
        tell(("buzz", time.as_millis()));
    }

    fn claim_back_button(&self, screens: usize) {
        tell(("claimBackButton", screens));
    }

    fn show_field(&self, field: Option<&TextField>) {
        tell(("showField", field));
    }

    fn take_entered(&self) -> Option<String> {
        ask(["takeEntered"])
    }
}
