//! From keys to intents, on each screen.

use Intent::*;

use super::*;
use crate::app::GameIntent::*;
use crate::app::LevelsIntent::*;
use crate::app::MatchIntent::{ChangeSeat, SteerWith};
use crate::app::brush::{Axis, Form, Tool};
use crate::app::{Hand, LevelAction, Page};
use crate::rules::grid::Direction::*;

fn after(intents: &[Intent]) -> Rig {
    let desk = Desk::new();
    let app = desk.start("/room.txt");
    let mut rig = Rig::new((desk, app), DESKTOP);
    for intent in intents {
        rig.obey(std::slice::from_ref(intent));
        rig.frame();
    }
    rig
}

/// Presses the keys in turn, of which all but the last of each group must ask for nothing.
fn assert_keys(intents: &[Intent], cases: &[(&str, Option<Intent>)]) {
    for (keys, expected) in cases {
        let mut rig = after(intents);
        let mut found: Vec<_> = keys.split(' ').map(|key| rig.key(key).pop()).collect();
        let last = found.pop().unwrap();
        assert_eq!((&last, found.iter().flatten().count()), (expected, 0), "{keys}");
    }
}

#[test]
fn a_game_hears_steering_its_bound_keys_and_no_repeat_but_of_the_speed() {
    assert_keys(
        &[],
        &[
            ("Up", Some(Steer(Up).into())),
            ("A", Some(Steer(Left).into())),
            ("Kp2", Some(Steer(Down).into())),
            ("~Up", None),
            ("^A", None),
            ("Tab", Some(ToggleAutopilot.into())),
            ("End", Some(Finish.into())),
            ("Space", Some(ProceedOrPause.into())),
            ("Enter", Some(Proceed.into())),
            ("~Enter", Some(Step.into())),
            ("~+", Some(Speed(Adjustment::More).into())),
            ("Backspace", Some(PutAway)),
            ("Escape", Some(Back)),
            ("^C", Some(Copy)),
            ("^V", Some(Paste)),
            ("^Q", Some(Close)),
            ("~^Q", None),
            ("T", None),
        ],
    );
}

#[test]
fn a_key_that_is_bound_anew_loses_its_old_meaning() {
    let rebind = |action, key: &str| {
        [Back, Open(Page::Settings), Open(Page::Keys), Rebind(action, key.into()), Back, Back, Back]
    };
    assert_keys(
        &rebind(Action::Pause, "Kp2"),
        &[("Kp2", Some(TogglePause.into())), ("Kp8", Some(Steer(Up).into())), ("P", None)],
    );
    assert_keys(
        &rebind(Action::Steer(Up), "Q"),
        &[("Q", Some(Steer(Up).into())), ("W", Some(Quit))],
    );
}

#[test]
fn a_list_is_moved_through_and_confirmed() {
    assert_keys(
        &[Back],
        &[
            ("Down Enter", Some(Open(Page::Journey))),
            ("S S Space", Some(Open(Page::Make))),
            ("Right Enter", Some(Open(Page::Endless))),
            ("End Up Enter", Some(Open(Page::Daily))),
            ("End Home Enter", Some(Back)),
            ("Down ~Enter", None),
            ("Q", Some(Quit)),
        ],
    );
    assert_keys(
        &[Back, Open(Page::Settings)],
        &[
            ("Down Left", Some(Change(Setting::Speed, Adjustment::Less))),
            ("End Enter", Some(Open(Page::Keys))),
        ],
    );
}

#[test]
fn the_level_list_has_a_key_for_each_action_on_the_selected_level() {
    assert_keys(
        &[Open(Page::Levels)],
        &[
            ("Right Enter", Some(Choose(1).into())),
            ("Right Delete", Some(Manage(1, LevelAction::Delete).into())),
            ("~Delete", None),
            ("F2", Some(Manage(0, LevelAction::Rename).into())),
            ("E", Some(Manage(0, LevelAction::Edit).into())),
            ("D", None),
            ("^D", Some(Manage(0, LevelAction::Duplicate).into())),
            ("^C", Some(Manage(0, LevelAction::Copy).into())),
            ("N", Some(Open(Page::NewLevel))),
        ],
    );
}

#[test]
fn the_editor_picks_paints_and_lifts() {
    use crate::app::Edit::*;
    let cases = [
        ("Key2", Pick(Tool::Block)),
        ("Key6", PickForm(Form::Pencil)),
        ("Key0", PickForm(Form::Fill)),
        ("X", ToggleMirror(Axis::LeftRight)),
        ("~D", Move(Right)),
        ("^Left", Grow(Left)),
        ("Space", Press { erases: false }),
        ("Delete", Press { erases: true }),
        ("^Z", Undo),
        ("^!Z", Redo),
        ("^S", Save),
        ("^!S", SaveAs),
        ("Tab", Try { with_autopilot: true }),
    ];
    assert_keys(&[Open(Page::Editor)], &cases.map(|(keys, edit)| (keys, Some(Edit(edit)))));
    let Rig { app, mut screens, .. } = after(&[Open(Page::Editor)]);
    assert_eq!(screens.translate(&app, Signal::Released(press("Backspace"))), [Edit(Lift)]);
    let minus_on_six = crate::ui::input::Press { shares_digit: true, ..press("-") };
    assert_eq!(screens.translate(&app, Signal::Pressed(minus_on_six)), []);
}

#[test]
fn a_question_takes_its_own_letters_and_what_is_typed() {
    let unsaved = [Open(Page::Editor), Edit(crate::app::Edit::Press { erases: false }), Back];
    assert_keys(
        &unsaved,
        &[
            ("D", Some(Answer(Response::Otherwise))),
            ("Escape", Some(Answer(Response::Cancel))),
            ("Key2", None),
        ],
    );
    let Rig { app, mut screens, .. } = after(&[Open(Page::Editor), Edit(crate::app::Edit::Rename)]);
    for signal in
        [Signal::Pressed(press("Right")), Signal::Pressed(press("Backspace")), Signal::Typed('f')]
    {
        screens.translate(&app, signal);
    }
    let typed =
        if crate::platform::quirks::System::THIS.types_after_key() { "Roo" } else { "Roof" };
    assert_eq!(
        screens.translate(&app, Signal::Pressed(press("Enter"))),
        [Answer(Response::Yes(typed.into()))]
    );
}

#[test]
fn a_key_waits_for_a_new_dialog_to_be_drawn_but_its_character_does_not() {
    let mut rig = after(&[Open(Page::Editor)]);
    rig.obey(&[Edit(crate::app::Edit::Rename)]);
    let signals = [Signal::Typed('n'), Signal::Pressed(press("Enter"))];
    assert_eq!(signals.each_ref().map(|it| rig.screens.is_ready_for(it)), [true, false]);
    rig.frame();
    assert!(rig.screens.is_ready_for(&signals[1]));
}

#[test]
fn a_match_tells_the_hands_apart() {
    assert_keys(
        &[Back, Open(Page::Versus)],
        &[
            ("Left", Some(SteerWith(Hand::Arrows, Left).into())),
            ("Kp4", Some(SteerWith(Hand::Arrows, Left).into())),
            ("A", Some(SteerWith(Hand::Letters, Left).into())),
            ("Key3", Some(ChangeSeat(2).into())),
            ("Key5", None),
        ],
    );
}

#[test]
fn arrows_choose_the_kind_of_a_new_level() {
    let course = Answer(Response::Kind(crate::rules::level::Kind::Course));
    assert_keys(&[Open(Page::NewLevel)], &[("Down Enter", Some(course))]);
}
