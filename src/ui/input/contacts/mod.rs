//! Follows each finger and mouse button that is down, and tells what it is doing: tapping,
//! dragging, swiping, pinching or just resting.

#[cfg(test)]
mod tests;

use macroquad::prelude::Vec2;

use super::pointer::{Gesture, Hold, Pinch, Pointer, Presser, Touch};
use crate::rules::grid::Direction;

/// A press that moves further than this, in points, is a drag.
const SLOP: f32 = 10.0;
/// A drag steers once it has gone this many points, and this much further one way than the other.
const SWIPE: f32 = 16.0;
const CLEARLY: f32 = 1.5;
/// A finger that stays still for more seconds than this is resting. On a button it may linger.
const LONGEST_TAP: f64 = 0.4;
const LONGEST_CLICK: f64 = 0.7;
/// A resting finger creeps, so only what a finger has done in this many seconds is movement.
const MEMORY: f64 = 0.6;
/// Two fingers that land within this many seconds are one hand's, and neither is a tap.
const TOGETHER: f64 = 0.05;
/// Once a drag has gone on for this many seconds, no other finger makes it a pinch.
const SETTLED: f64 = 0.2;
/// A resting finger wobbles by up to this many points.
const WOBBLE: f32 = 4.0;

pub(in crate::ui) struct Contacts {
    /// The frame so far.
    pub pointer: Pointer,
    /// Pixels to a point.
    pub density: f32,
    /// In the order in which they came down.
    down: Vec<Contact>,
    /// The one whose press the pointer follows.
    leader: Option<Presser>,
}

#[derive(Clone, Copy)]
struct Contact {
    by: Presser,
    start: Vec2,
    began: f64,
    at: Vec2,
    /// Where it was when the latest finger came down.
    anchor: Vec2,
    dragging_since: Option<f64>,
    /// Where the present stretch of a swipe began, and the way of the last.
    stretch: (Vec2, Option<Direction>),
    stretch_began: f64,
    /// Whether lifting it is no tap, since it has only lain there while another finger acted.
    is_resting: bool,
    /// The other finger of its pinch, and where that began.
    partner: Option<(Presser, Vec2)>,
}

impl Contacts {
    pub fn new(density: f32) -> Self {
        Self { pointer: Pointer::away(), density, down: Vec::new(), leader: None }
    }

    pub fn is_any_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// The mouse button that is down, if one is.
    pub fn button(&self) -> Option<Presser> {
        self.down.iter().map(|it| it.by).find(|by| !matches!(by, Presser::Finger(_)))
    }

    /// Returns this frame's, and starts the next.
    pub fn take_frame(&mut self) -> Pointer {
        let hold = self.pointer.hold.filter(|hold| hold.is_down);
        let next = Pointer { at: self.pointer.at, hold, ..Pointer::default() };
        std::mem::replace(&mut self.pointer, next)
    }

    /// `now` is in seconds since the window opened.
    pub fn press(&mut self, by: Presser, at: Vec2, now: f64) {
        self.lift(by, false, now);
        let mut is_resting = false;
        for other in &mut self.down {
            let is_same_hand = now - other.began < TOGETHER;
            (other.anchor, other.is_resting) = (other.at, other.is_resting || is_same_hand);
            is_resting |= is_same_hand;
        }
        let contact = Contact {
            by,
            start: at,
            began: now,
            at,
            anchor: at,
            dragging_since: None,
            stretch: (at, None),
            stretch_began: now,
            is_resting,
            partner: None,
        };
        self.down.push(contact);
        self.lead_if_free(contact);
    }

    pub fn move_to(&mut self, by: Presser, at: Vec2, now: f64) {
        let Some(place) = self.place_of(by) else { return };
        let contact = &mut self.down[place];
        let before = std::mem::replace(&mut contact.at, at);
        if contact.is_finger() && now - contact.stretch_began > MEMORY {
            (contact.stretch.0, contact.anchor, contact.stretch_began) = (before, before, now);
        }
        if at.distance(contact.stretch.0) > SLOP * self.density {
            contact.dragging_since.get_or_insert(now);
        }
        let way = contact.follow_swipe(self.density);
        self.look_for_pinch(place, now);
        let contact = self.down[place];
        self.pointer.gestures.extend(way.and_then(|way| contact.gesture(Some(way))));
        if let Some((partner, _)) = contact.partner {
            return self.follow_pinch(place, partner, before);
        }
        let is_drag = contact.dragging_since.is_some();
        if is_drag {
            self.pass_over_those_before(place);
            self.lead_if_free(contact);
        }
        // A finger wobbles, but a mouse means every move.
        if self.leader == Some(by) && (is_drag || !contact.is_finger()) {
            self.pointer.touches.push(Touch::Dragged(at));
            self.pointer.drag += if is_drag { at - before } else { Vec2::ZERO };
            self.pointer.hold.iter_mut().for_each(|hold| hold.is_drag = is_drag);
            self.point_at(at);
        }
    }

    /// The mouse moves, whether or not a button is down.
    pub fn point_at(&mut self, at: Vec2) {
        (self.pointer.at, self.pointer.has_moved) = (at, true);
    }

    /// A press that ends unseen, as outside the window, makes no click and no tap.
    pub fn lift(&mut self, by: Presser, is_seen: bool, now: f64) {
        let Some(place) = self.place_of(by) else { return };
        let contact = self.down[place];
        let has_rested =
            contact.is_finger() && (contact.is_resting || now - contact.began > LONGEST_CLICK);
        let is_drag = contact.dragging_since.is_some();
        let is_tap = is_seen && !is_drag && !has_rested && contact.partner.is_none();
        if is_tap {
            let is_quick = !contact.is_finger() || now - contact.began <= LONGEST_TAP;
            self.pointer.gestures.extend(contact.gesture(None).filter(|_| is_quick));
            self.pass_over_those_before(place);
        }
        if self.leader == Some(by) {
            let is_meant = is_tap || is_drag || !contact.is_finger();
            self.pointer.click = (is_seen && is_meant).then_some(contact.at);
            self.end_lead(if is_meant { Touch::Up } else { Touch::Cancelled });
        }
        self.down.remove(place);
    }

    /// The window has lost the focus, and won't hear how these presses end.
    pub fn lift_all(&mut self, now: f64) {
        while let Some(contact) = self.down.last() {
            self.lift(contact.by, false, now);
        }
    }

    fn place_of(&self, by: Presser) -> Option<usize> {
        self.down.iter().position(|contact| contact.by == by)
    }

    /// The fingers that were down before the one at this place were resting while it acted.
    fn pass_over_those_before(&mut self, place: usize) {
        self.down[..place].iter_mut().for_each(|earlier| earlier.is_resting = true);
    }

    /// A finger that acts takes the pointer from one that lies still, but not from a drag.
    fn lead_if_free(&mut self, contact: Contact) {
        let leader = self.leader.and_then(|by| self.place_of(by)).map(|place| self.down[place]);
        match leader {
            Some(leader) if leader.by == contact.by || leader.dragging_since.is_some() => return,
            Some(_) => self.end_lead(Touch::Cancelled),
            None => {}
        }
        let Contact { by, start, .. } = contact;
        (self.leader, self.pointer.at) = (Some(by), start);
        self.pointer.touches.push(Touch::Down { at: start, by });
        let hold = Hold { start, is_drag: false, is_down: true };
        self.pointer.hold = (by != Presser::RightButton).then_some(hold);
    }

    fn end_lead(&mut self, end: Touch) {
        self.leader = None;
        self.pointer.touches.push(end);
        self.pointer.hold.iter_mut().for_each(|hold| hold.is_down = false);
    }

    fn look_for_pinch(&mut self, place: usize, now: f64) {
        let one = self.down[place];
        let is_partner =
            |other: &Contact| other.by != one.by && one.pinches_with(other, self.density, now);
        let Some(other_place) = self.down.iter().position(is_partner) else { return };
        for (place, other) in [(place, self.down[other_place]), (other_place, one)] {
            let contact = &mut self.down[place];
            contact.partner = Some((other.by, other.start));
            // The fingers are reported one after the other, so the first may just have swiped.
            let its_own = self.pointer.gestures.iter_mut().filter(|it| it.by == contact.by);
            its_own.for_each(|gesture| gesture.partner = Some(other.start));
            if self.leader == Some(contact.by) {
                self.end_lead(Touch::Cancelled);
            }
        }
    }

    /// The finger at this place has moved on from `before`.
    fn follow_pinch(&mut self, place: usize, partner: Presser, before: Vec2) {
        let Some(other) = self.place_of(partner) else { return };
        let (at, still) = (self.down[place].at, self.down[other].at);
        let from = self.pointer.pinch.map_or([before, still], |pinch| pinch.from);
        self.pointer.pinch = Some(Pinch { from, to: [at, still] });
    }
}

impl Contact {
    fn is_finger(&self) -> bool {
        matches!(self.by, Presser::Finger(_))
    }

    fn gesture(&self, way: Option<Direction>) -> Option<Gesture> {
        let Self { by, start, began, partner, .. } = *self;
        let partner = partner.map(|(_, start)| start);
        (by != Presser::RightButton).then_some(Gesture { by, start, began, way, partner })
    }

    /// The way that it has just set off in, if that is a new one.
    fn follow_swipe(&mut self, density: f32) -> Option<Direction> {
        let gone = self.at - self.stretch.0;
        let (far, near) = (gone.abs().max_element(), gone.abs().min_element());
        if far > SWIPE * density && far > CLEARLY * near {
            let way = match gone.x.abs() > gone.y.abs() {
                true if gone.x > 0.0 => Direction::Right,
                true => Direction::Left,
                false if gone.y > 0.0 => Direction::Down,
                false => Direction::Up,
            };
            let (_, last) = std::mem::replace(&mut self.stretch, (self.at, Some(way)));
            return (last != Some(way)).then_some(way);
        }
        if near > SWIPE * density {
            // A slant says nothing, and mustn't count against the bend that follows it.
            self.stretch.0 = self.at;
        }
        None
    }

    /// Whether two fingers are moving apart, together or side by side. Two thumbs that steer in
    /// quick succession move at right angles, as turns do.
    fn pinches_with(&self, other: &Self, density: f32, now: f64) -> bool {
        let is_free = |it: &Self| {
            let has_settled = it.dragging_since.is_some_and(|since| now - since > SETTLED);
            it.is_finger() && it.partner.is_none() && !has_settled
        };
        let mut moves = [self, other].map(|it| (it.at - it.anchor) / density);
        moves.sort_by(|one, next| one.length().total_cmp(&next.length()));
        let [less, more] = moves;
        let alignment = |line: Vec2| more.normalize_or_zero().dot(line.normalize_or_zero()).abs();
        let do_both_move = less.length() > WOBBLE && alignment(less) > 0.6;
        // In some pinches the thumb stays put. Then both land at once, and the other finger moves
        // straight toward it or away.
        let is_anchored = (self.began - other.began).abs() < 2.0 * TOGETHER
            && alignment(self.start - other.start) > 0.97;
        is_free(self) && is_free(other) && more.length() > SLOP && (do_both_move || is_anchored)
    }
}
