//! A board that is turned to fill a phone, and more fingers than one.

use Direction::*;

use super::*;
use crate::ai::versus::Player;
use crate::app::clock::Phase;
use crate::app::{Flags, Hand, Page};
use crate::rules::grid::Direction;

const SIDEWAYS: Vec2 = vec2(720.0, 390.0);

fn rig(level: &str, speed: f64, pixels: Vec2) -> Rig {
    let desk = Desk::new();
    let app = desk.start_at(level, speed);
    let mut rig = Rig::new((desk, app), pixels);
    rig.linger();
    rig
}

impl Rig {
    /// Each finger lands at its place, and they all move at once by so much.
    fn slide(&mut self, fingers: &[(Vec2, Vec2)]) -> Vec<Intent> {
        let numbered = || (0..).map(Presser::Finger).zip(fingers);
        numbered().for_each(|(by, &(at, _))| self.contacts.press(by, at, self.time));
        let mut intents = self.frame();
        for share in [0.25, 0.5, 0.75, 1.0] {
            numbered().for_each(|(by, &(at, far))| {
                self.contacts.move_to(by, at + far * share, self.time)
            });
            intents.extend(self.frame());
        }
        numbered().for_each(|(by, _)| self.contacts.lift(by, true, self.time));
        [intents, self.frame()].concat()
    }
}

#[test]
fn swipes_taps_and_keys_go_by_what_is_seen() {
    for (pixels, down_on_map) in [(PHONE, Right), (SIDEWAYS, Down), (DESKTOP, Down)] {
        let steer = [GameIntent::Steer(down_on_map).into()];
        assert_eq!(
            rig("30x12", 0.0, pixels).slide(&[(vec2(200.0, 200.0), vec2(0.0, 60.0))]),
            steer
        );
        assert_eq!(rig("30x12", 0.0, pixels).key("Down"), steer);
    }
    let mut rig = rig("30x12", 0.0, PHONE);
    rig.tap(vec2(195.0, 520.0));
    assert_eq!(rig.app.play().session.game().history().letters(), "R");
}

#[test]
fn no_card_turns_the_board_and_rotating_the_phone_pauses() {
    let mut rig = rig("30x12", 4.0, PHONE);
    rig.obey(&[GameIntent::ToggleAutopilot.into()]);
    rig.app.wait(1.0);
    rig.pixels.y -= 60.0;
    assert_eq!((rig.frame(), rig.screens.turn(&rig.app)), (vec![], Turn::Quarter));
    rig.pixels = SIDEWAYS;
    rig.frame();
    assert_eq!(
        (rig.app.play().session.phase(), rig.screens.turn(&rig.app)),
        (Phase::Paused, Turn::Upright)
    );
    rig.pixels = PHONE;
    for intents in [intents![GameIntent::Finish], [Intent::Open(Page::LastGame)]] {
        rig.obey(&intents);
        rig.app.wait(8.0);
        rig.frame();
        assert_eq!(rig.screens.turn(&rig.app), Turn::Quarter);
    }
}

#[test]
fn two_people_can_swipe_at_once_as_one_would_pinch() {
    let apart = [(vec2(150.0, 200.0), vec2(0.0, -60.0)), (vec2(420.0, 200.0), vec2(0.0, 60.0))];
    assert_eq!(rig("17x15", 0.0, SIDEWAYS).slide(&apart), []);
    let desk = Desk::new();
    let app =
        desk.launch(Some("17x15"), Flags { versus: vec![Player::Human; 2], ..Flags::default() });
    let mut rig = Rig::new((desk, app), SIDEWAYS);
    rig.obey(&[MatchIntent::Proceed.into()]);
    let both = intents![
        MatchIntent::SteerWith(Hand::Letters, Up),
        MatchIntent::SteerWith(Hand::Arrows, Down)
    ];
    assert_eq!(rig.linger().slide(&apart), both);
}

#[test]
fn in_the_editor_a_pinch_zooms_and_neither_it_nor_a_resting_finger_paints() {
    let mut rig = rig("30x30", 0.0, PHONE);
    rig.obey(&[Intent::Open(Page::Editor)]);
    let editor = |rig: &Rig| {
        let screen: &EditorScreen = rig.app.top().as_a().unwrap();
        (screen.editor.has_unsaved_work(), screen.cursor)
    };
    rig.linger();
    rig.contacts.press(Presser::Finger(9), vec2(100.0, 200.0), rig.time);
    rig.linger();
    rig.contacts.lift(Presser::Finger(9), true, rig.time);
    rig.frame();
    rig.slide(&[(vec2(170.0, 270.0), vec2(-60.0, 0.0)), (vec2(220.0, 270.0), vec2(60.0, 0.0))]);
    assert!(!editor(&rig).0);
    let mut column_at = |x: f32| {
        rig.linger().tap(vec2(x, 270.0));
        editor(&rig).1.x
    };
    // Before the pinch these were 18 cells apart.
    assert!((4..=7).contains(&(column_at(300.0) - column_at(100.0))));
    assert!(editor(&rig).0);
}
