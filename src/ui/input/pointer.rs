//! What the mouse and the fingers have done in one frame.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::Vec2;

use crate::rules::grid::Direction;

/// Places are in pixels. Controls, lists and the editor follow one press at a time, and a board
/// hears the `gestures` of every finger.
#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct Pointer {
    pub at: Vec2,
    pub has_moved: bool,
    /// The press of a finger or the left button, up to the frame in which it ends.
    pub hold: Option<Hold>,
    /// Where that press was let go, if it was in this frame.
    pub click: Option<Vec2>,
    /// How far a drag has gone in this frame.
    pub drag: Vec2,
    /// How far the wheel turned, in notches. A trackpad gives fractions.
    pub wheel: f32,
    pub touches: Vec<Touch>,
    pub gestures: Vec<Gesture>,
    pub pinch: Option<Pinch>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Hold {
    pub start: Vec2,
    pub is_drag: bool,
    pub is_down: bool,
}

/// A point of a drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Touch {
    Down {
        at: Vec2,
        by: Presser,
    },
    Dragged(Vec2),
    Up,
    /// The finger was only resting, or is half of a pinch, so its press meant nothing.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Presser {
    LeftButton,
    RightButton,
    /// With a number that no other finger has while it is down.
    Finger(u64),
}

/// A tap, or one stretch of a swipe.
#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Gesture {
    pub by: Presser,
    /// Where and when its press began, in seconds since the window opened.
    pub start: Vec2,
    pub began: f64,
    /// `None` for a tap.
    pub way: Option<Direction>,
    /// Where the other finger began, if the two moved as a pinch does. They may be two people's.
    pub partner: Option<Vec2>,
}

/// Two fingers, before and after this frame's movement.
#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Pinch {
    pub from: [Vec2; 2],
    pub to: [Vec2; 2],
}

impl Pointer {
    /// One that is over nothing.
    pub fn away() -> Self {
        Self { at: Vec2::NEG_ONE, ..Self::default() }
    }

    pub fn is_active(&self) -> bool {
        let is_pressing = !self.touches.is_empty() || self.pinch.is_some();
        is_pressing || self.wheel != 0.0 || self.has_moved && self.is_inside()
    }

    /// Whether it means to point at what is under it, which a drag doesn't.
    pub fn is_pointing(&self) -> bool {
        let has_pressed = self.touches.iter().any(|touch| matches!(touch, Touch::Down { .. }));
        self.is_active()
            && self.hold.is_none_or(|hold| !hold.is_drag)
            && (self.has_moved || has_pressed || self.wheel != 0.0)
    }

    /// Where the last press of this frame began: of the right button, or else of any other kind.
    pub fn down(&self, is_right: bool) -> Option<Vec2> {
        self.touches.iter().rev().find_map(|touch| match *touch {
            Touch::Down { at, by } if (by == Presser::RightButton) == is_right => Some(at),
            _ => None,
        })
    }

    /// Whether the pointer was last seen in the window. Only macOS reports it outside.
    pub fn is_inside(&self) -> bool {
        self.at.cmpge(Vec2::ZERO).all() && self.at.cmplt(screen_size().into()).all()
    }
}
