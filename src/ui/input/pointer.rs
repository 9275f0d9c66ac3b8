//! A mouse or a finger, which take the same path: presses become clicks, drags and swipes.

use macroquad::miniquad::window::screen_size;
use macroquad::prelude::Vec2;

use crate::rules::grid::Direction;

/// A press that moves further than this, in points, is a drag.
const SLOP: f32 = 10.0;
/// A drag steers once it has gone this many points, and this much further one way than the other.
const SWIPE: f32 = 16.0;
const CLEARLY: f32 = 1.5;

/// The pointer over one frame, in pixels.
#[derive(Clone, Debug, Default)]
pub(in crate::ui) struct Pointer {
    pub at: Vec2,
    pub has_moved: bool,
    /// The left button's press, up to the frame in which it is let go.
    pub hold: Option<Hold>,
    /// Where a press began and where it was let go, if that was in this frame.
    pub click: Option<[Vec2; 2]>,
    /// How far a drag has gone in this frame.
    pub drag: Vec2,
    /// The ways that a drag has set off in, in this frame.
    pub swipes: Vec<Direction>,
    /// How far the wheel turned, in notches. A trackpad gives fractions.
    pub wheel: f32,
    pub touches: Vec<Touch>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct Hold {
    pub start: Vec2,
    pub is_drag: bool,
    is_down: bool,
    /// Where the present stretch of a swipe began, and the way of the last.
    stretch: (Vec2, Option<Direction>),
}

/// A point of a drag.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Touch {
    Down { at: Vec2, is_right: bool },
    Dragged(Vec2),
    Up,
}

impl Pointer {
    /// One that is over nothing.
    pub fn away() -> Self {
        Self { at: Vec2::NEG_ONE, ..Self::default() }
    }

    /// Returns this frame's, and starts the next.
    pub fn take_frame(&mut self) -> Self {
        let next =
            Self { at: self.at, hold: self.hold.filter(|hold| hold.is_down), ..Self::default() };
        std::mem::replace(self, next)
    }

    pub fn press(&mut self, at: Vec2, is_left: bool, is_right: bool) {
        self.at = at;
        self.touches.push(Touch::Down { at, is_right });
        let hold = Hold { start: at, is_drag: false, is_down: true, stretch: (at, None) };
        self.hold = is_left.then_some(hold);
    }

    /// `density` is the pixels to a point.
    pub(super) fn move_to(&mut self, at: Vec2, density: f32) {
        let before = std::mem::replace(&mut self.at, at);
        self.has_moved = true;
        let Some(hold) = self.hold.as_mut().filter(|hold| hold.is_down) else { return };
        hold.is_drag |= at.distance(hold.start) > SLOP * density;
        self.drag += if hold.is_drag { at - before } else { Vec2::ZERO };
        let gone = at - hold.stretch.0;
        let (far, near) = (gone.abs().max_element(), gone.abs().min_element());
        if far > SWIPE * density && far > CLEARLY * near {
            let way = match gone.x.abs() > gone.y.abs() {
                true if gone.x > 0.0 => Direction::Right,
                true => Direction::Left,
                false if gone.y > 0.0 => Direction::Down,
                false => Direction::Up,
            };
            self.swipes.extend(Some(way).filter(|&way| hold.stretch.1 != Some(way)));
            hold.stretch = (at, Some(way));
        } else if near > SWIPE * density {
            // A slant says nothing, and mustn't count against the bend that follows it.
            hold.stretch.0 = at;
        }
    }

    /// A press that ends unseen, outside the window, makes no click.
    pub fn release(&mut self, is_seen: bool) {
        self.touches.push(Touch::Up);
        if let Some(hold) = self.hold.as_mut().filter(|hold| hold.is_down) {
            hold.is_down = false;
            self.click = is_seen.then_some([hold.start, self.at]);
        }
    }

    pub fn is_active(&self) -> bool {
        self.has_moved && self.is_inside() || self.wheel != 0.0 || !self.touches.is_empty()
    }

    /// Whether it means to point at what is under it, which a drag doesn't.
    pub fn is_pointing(&self) -> bool {
        self.is_active()
            && self.hold.is_none_or(|hold| !hold.is_drag)
            && (self.has_moved || self.touches != [Touch::Up])
    }

    /// Where a button went down in this frame.
    pub fn down(&self, is_right: bool) -> Option<Vec2> {
        self.touches.iter().find_map(|touch| match *touch {
            Touch::Down { at, is_right: was_right } if was_right == is_right => Some(at),
            _ => None,
        })
    }

    /// Whether the pointer was last seen in the window. Only macOS reports it outside.
    pub fn is_inside(&self) -> bool {
        self.at.cmpge(Vec2::ZERO).all() && self.at.cmplt(screen_size().into()).all()
    }
}

#[cfg(test)]
mod tests {
    use macroquad::prelude::vec2;

    use super::*;

    /// Drags a pixel at a time through these points.
    fn dragged(path: &[(f32, f32)]) -> Pointer {
        let mut pointer = Pointer::away();
        pointer.press(Vec2::ZERO, true, false);
        for &(x, y) in path {
            while pointer.at != vec2(x, y) {
                pointer.move_to(pointer.at.move_towards(vec2(x, y), 1.0), 1.0);
            }
        }
        pointer
    }

    #[test]
    fn a_drag_steers_once_for_each_bend_and_not_on_a_slant() {
        use Direction::*;
        let path = [(90.0, 8.0), (95.0, 70.0), (40.0, 70.0), (0.0, 110.0), (0.0, 40.0)];
        assert_eq!(dragged(&path).swipes, [Right, Down, Left, Up]);
        assert_eq!(dragged(&[(60.0, 60.0)]).swipes, []);
    }

    #[test]
    fn a_press_clicks_when_it_is_let_go_and_a_wobble_is_no_drag() {
        let mut pointer = dragged(&[(6.0, 3.0)]);
        assert!(pointer.take_frame().click.is_none());
        pointer.release(true);
        let frame = pointer.take_frame();
        assert_eq!(frame.click, Some([Vec2::ZERO, vec2(6.0, 3.0)]));
        assert!(!frame.hold.unwrap().is_drag && pointer.hold.is_none());
    }
}
