//! The window as a screen needs to know it: its size in units, its form, and how it is used.

use macroquad::prelude::{Vec2, vec2};

use crate::app::{App, Context};
use crate::record::keys::{Action, cap};
use crate::ui::input::Keyboard;
use crate::ui::turn::Turn;

/// A form with smaller text is passed over only if another's would be this much larger.
const WORTH_CHANGING: f32 = 1.15;
/// The least side of a control on a touch screen, in points.
const FINGER: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum FormFactor {
    Wide,
    /// A phone held upright.
    Narrow,
    /// A phone on its side.
    Low,
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct Frame<'a> {
    pub app: &'a App,
    pub cx: &'a Context,
    pub form: FormFactor,
    /// The window, in units. They are points in a window of the usual size, and grow with it.
    pub size: Vec2,
    /// Pixels to a unit.
    pub scale: f32,
    /// Pixels to a point.
    pub density: f32,
    /// Unless more is known, a narrow window is taken to have no keyboard.
    pub has_keys: bool,
    /// Whether controls have to be large enough for a finger.
    pub is_touch: bool,
    /// How the board on show lies.
    pub turn: Turn,
    layout: &'a Keyboard,
}

impl FormFactor {
    /// Every screen fits in this many units.
    fn least_size(self) -> Vec2 {
        match self {
            Self::Wide => vec2(880.0, 640.0),
            Self::Narrow => vec2(380.0, 600.0),
            Self::Low => vec2(780.0, 400.0),
        }
    }

    /// The form for a window, and its pixels to a unit.
    fn fitting(pixels: Vec2, density: f32) -> (Self, f32) {
        let fit = |form: Self| (pixels / form.least_size()).min_element();
        let wide = fit(Self::Wide);
        // Past the least size, half of any more room goes to the board and half to larger text.
        let wide = if wide > density { (density + wide) / 2.0 } else { wide };
        let small = if pixels.x > 1.4 * pixels.y { Self::Low } else { Self::Narrow };
        let scale = fit(small).min(density);
        if scale > wide * WORTH_CHANGING { (small, scale) } else { (Self::Wide, wide) }
    }
}

impl<'a> Frame<'a> {
    pub fn new(
        app: &'a App,
        (pixels, density): (Vec2, f32),
        has_keyboard: Option<bool>,
        layout: &'a Keyboard,
    ) -> Self {
        let (form, scale) = FormFactor::fitting(pixels, density);
        // A window can be dragged down to nothing.
        let scale = scale.max(0.1);
        let has_keys = has_keyboard.unwrap_or(form != FormFactor::Narrow);
        let (size, is_touch) =
            ((pixels / scale).max(form.least_size()), form != FormFactor::Wide || !has_keys);
        Self {
            app,
            cx: app.context(),
            form,
            size,
            scale,
            density,
            has_keys,
            is_touch,
            turn: Turn::Upright,
            layout,
        }
    }

    /// For a picture of so many pixels, each a unit, that goes to no window.
    pub fn of_picture(app: &'a App, size: Vec2, layout: &'a Keyboard) -> Self {
        Self {
            form: FormFactor::Narrow,
            size,
            scale: 1.0,
            ..Self::new(app, (size, 1.0), None, layout)
        }
    }

    pub fn is_wide(&self) -> bool {
        self.form == FormFactor::Wide
    }

    /// The least side of a control, in units.
    pub fn least_control(&self) -> f32 {
        if self.is_touch { FINGER * (self.density / self.scale).max(1.0) } else { 0.0 }
    }

    /// What is printed on an action's key.
    pub fn key(&self, action: Action) -> String {
        cap(&self.layout.printed_on(self.cx.settings.keys.key(action))).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_its_size_in_a_narrow_window_and_on_a_dense_screen() {
        let fitting = |width, height, density| FormFactor::fitting(vec2(width, height), density);
        assert_eq!(fitting(380.0, 740.0, 1.0), (FormFactor::Narrow, 1.0));
        assert_eq!(fitting(760.0, 1480.0, 2.0), (FormFactor::Narrow, 2.0));
        assert_eq!(fitting(1688.0, 800.0, 2.0), (FormFactor::Low, 2.0));
        assert_eq!(fitting(880.0, 640.0, 1.0), (FormFactor::Wide, 1.0));
        assert_eq!(fitting(1280.0, 600.0, 1.0).0, FormFactor::Wide);
        assert_eq!(fitting(1760.0, 1280.0, 2.0), (FormFactor::Wide, 2.0));
    }
}
