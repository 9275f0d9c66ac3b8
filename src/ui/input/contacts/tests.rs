use Direction::*;
use macroquad::prelude::vec2;

use super::*;

const THUMB: Presser = Presser::Finger(1);
const INDEX: Presser = Presser::Finger(2);

struct Hand {
    contacts: Contacts,
    now: f64,
}

impl Hand {
    fn new() -> Self {
        Self { contacts: Contacts::new(1.0), now: 0.0 }
    }

    fn after(&mut self, seconds: f64) -> &mut Self {
        self.now += seconds;
        self
    }

    fn press(&mut self, by: Presser, x: f32, y: f32) -> &mut Self {
        self.contacts.press(by, vec2(x, y), self.now);
        self
    }

    fn lift(&mut self, by: Presser) -> &mut Self {
        self.contacts.lift(by, true, self.now);
        self
    }

    /// Moves these fingers at once, each by so much, in a tenth of a second and so many steps.
    fn slide(&mut self, steps: u8, moves: &[(Presser, f32, f32)]) -> &mut Self {
        for _ in 0..steps {
            self.now += 0.1 / f64::from(steps);
            for &(by, x, y) in moves {
                let at = self.contacts.down[self.contacts.place_of(by).unwrap()].at;
                self.contacts.move_to(by, at + vec2(x, y) / f32::from(steps), self.now);
            }
        }
        self
    }

    /// What one person's board would hear. `None` is a tap.
    fn steering(&mut self) -> Vec<Option<Direction>> {
        let gestures = self.contacts.take_frame().gestures;
        gestures.iter().filter(|it| it.partner.is_none()).map(|it| it.way).collect()
    }
}

#[test]
fn a_drag_steers_once_for_each_bend_and_not_on_a_slant() {
    for by in [THUMB, Presser::LeftButton] {
        let mut hand = Hand::new();
        hand.press(by, 0.0, 0.0);
        for (x, y) in [(90.0, 8.0), (5.0, 62.0), (-55.0, 0.0), (-40.0, 40.0), (0.0, -70.0)] {
            hand.slide(60, &[(by, x, y)]);
        }
        assert_eq!(hand.lift(by).steering(), [Right, Down, Left, Up].map(Some));
        assert_eq!(hand.press(by, 0.0, 0.0).slide(60, &[(by, 60.0, 60.0)]).lift(by).steering(), []);
    }
}

#[test]
fn a_press_clicks_when_it_is_let_go_and_a_wobble_is_no_drag() {
    let mut hand = Hand::new();
    hand.press(THUMB, 0.0, 0.0).slide(3, &[(THUMB, 6.0, 3.0)]);
    assert!(hand.contacts.take_frame().click.is_none());
    let frame = hand.lift(THUMB).contacts.take_frame();
    assert_eq!((frame.click, frame.touches), (Some(vec2(6.0, 3.0)), vec![Touch::Up]));
    assert!(!frame.hold.unwrap().is_drag && hand.contacts.pointer.hold.is_none());
}

#[test]
fn a_resting_finger_is_no_tap_and_hinders_no_other() {
    for wait in [0.0, 0.2, 5.0] {
        let mut hand = Hand::new();
        hand.press(THUMB, 60.0, 600.0).after(wait).press(INDEX, 200.0, 400.0);
        hand.slide(5, &[(INDEX, 0.0, -60.0), (THUMB, 1.0, 3.0)]).lift(INDEX).lift(THUMB);
        assert_eq!(hand.steering(), [Some(Up)], "{wait}");
    }
    let mut hand = Hand::new();
    assert_eq!(hand.press(THUMB, 0.0, 0.0).after(2.0).lift(THUMB).steering(), []);
    hand.press(THUMB, 0.0, 0.0).after(0.2).press(INDEX, 90.0, 90.0).after(0.1).lift(INDEX);
    assert_eq!(hand.contacts.pointer.click, Some(vec2(90.0, 90.0)));
    assert_eq!(hand.lift(THUMB).steering(), [None]);
}

#[test]
fn a_finger_that_lands_or_lifts_does_not_end_another_ones_drag() {
    let mut hand = Hand::new();
    hand.press(INDEX, 0.0, 0.0).slide(5, &[(INDEX, 60.0, 0.0)]).after(0.2);
    hand.press(THUMB, 0.0, 300.0).after(1.0).lift(THUMB).slide(5, &[(INDEX, 0.0, 60.0)]);
    let touches = &hand.contacts.pointer.touches;
    assert!(touches[1..].iter().all(|touch| matches!(touch, Touch::Dragged(_))), "{touches:?}");
    assert_eq!(hand.steering(), [Some(Right), Some(Down)]);
}

#[test]
fn two_thumbs_in_quick_succession_both_count() {
    let mut hand = Hand::new();
    hand.press(THUMB, 0.0, 0.0).after(0.1).press(INDEX, 200.0, 0.0).after(0.02).lift(THUMB);
    assert_eq!(hand.after(0.05).lift(INDEX).steering(), [None, None]);
    hand.press(THUMB, 0.0, 0.0).slide(4, &[(THUMB, 0.0, 30.0)]).press(INDEX, 200.0, 0.0);
    hand.slide(4, &[(THUMB, 0.0, 30.0), (INDEX, 40.0, 0.0)]);
    assert_eq!(hand.steering(), [Some(Down), Some(Right)]);
}

#[test]
fn a_pinch_is_no_swipe_no_tap_and_no_drag() {
    let apart = [(THUMB, -40.0, 0.0), (INDEX, 40.0, 0.0)];
    let together = [(THUMB, 20.0, 5.0), (INDEX, -45.0, 0.0)];
    let side_by_side = [(THUMB, 0.0, 60.0), (INDEX, 0.0, 60.0)];
    let anchored = [(THUMB, 0.0, 0.0), (INDEX, 70.0, 0.0)];
    for moves in [apart, together, side_by_side, anchored] {
        for steps in [1, 4, 30] {
            let mut hand = Hand::new();
            hand.press(THUMB, 100.0, 300.0).after(0.03).press(INDEX, 220.0, 300.0);
            let frame = hand.slide(steps, &moves).lift(THUMB).lift(INDEX).contacts.pointer.clone();
            assert_eq!(hand.steering(), [], "{moves:?} in {steps}");
            assert!(frame.pinch.is_some() && frame.click.is_none());
            assert_eq!(frame.touches.last(), Some(&Touch::Cancelled));
        }
    }
    let mut hand = Hand::new();
    assert_eq!(
        hand.press(THUMB, 0.0, 0.0).press(INDEX, 90.0, 0.0).lift(THUMB).lift(INDEX).steering(),
        []
    );
}

#[test]
fn a_finger_that_creeps_does_not_swipe_until_it_means_to() {
    let mut hand = Hand::new();
    hand.press(THUMB, 0.0, 0.0).after(1.5);
    for _ in 0..25 {
        hand.slide(2, &[(THUMB, 1.2, 0.0)]);
    }
    assert!(!hand.contacts.pointer.hold.unwrap().is_drag);
    assert_eq!(hand.slide(4, &[(THUMB, 0.0, 50.0)]).steering(), [Some(Down)]);
}
