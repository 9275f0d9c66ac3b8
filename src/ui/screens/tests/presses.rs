//! Fingers that tap twice, or a moment too late, and keys that reach every control.

use super::scenes::{self, SCENES};
use super::*;
use crate::app::clock::Phase;
use crate::app::{Edit, Page, ViewerIntent};

/// The tiles of a long list are all alike.
const MOST_TRIED: usize = 16;

/// Lifting a finger tells the editor and the timeline that a drag has ended, which is no deed.
fn deeds(mut intents: Vec<Intent>) -> Vec<Intent> {
    intents.retain(|it| {
        !matches!(
            it,
            Intent::Edit(Edit::Lift | Edit::Point(_)) | Intent::InViewer(ViewerIntent::Scrub(None))
        )
    });
    intents
}

#[test]
fn a_second_tap_does_the_same_again_or_nothing_and_no_game_is_lost() {
    for (name, scene) in SCENES {
        for Seen { command, area } in
            Rig::new(scene(), PHONE).controls().into_iter().take(MOST_TRIED)
        {
            let mut rig = Rig::new(scene(), PHONE);
            let session = &rig.app.play().session;
            let (moves, is_worth_keeping) = (
                session.game().history().letters(),
                !session.meals().is_empty() && session.kind().time_runs(),
            );
            // A tile may have other controls in its middle and its far corner.
            let at = area.point() + 12.0;
            let first = deeds(rig.linger().tap(at));
            if let Command::Game(intent) = &command {
                assert_eq!(first.first(), Some(intent), "{name}");
            }
            rig.app.wait(0.125);
            let second = deeds(rig.tap(at));
            assert!(second.is_empty() || second == first, "{name}: {first:?}, then {second:?}");
            rig.app.close();
            assert!(
                !is_worth_keeping || rig.desk.keeps(&moves),
                "{name}: {command:?} loses the game"
            );
        }
    }
}

#[test]
fn taps_that_were_meant_to_steer_press_nothing_after_a_crash() {
    let mut rig = Rig::new(scenes::running(), PHONE);
    // The first taps land before the card does.
    let again = vec2(100.0, 610.0);
    rig.linger().tap(again);
    rig.app.wait(3.0);
    assert_eq!(rig.app.play().session.phase(), Phase::Over);
    for _ in 0..20 {
        rig.time += 0.25;
        assert_eq!(rig.tap(again), []);
    }
    assert_eq!(rig.linger().tap(again), [GameIntent::Restart.into()]);
}

#[test]
fn someone_who_keeps_tapping_a_new_control_gets_through() {
    let mut rig = Rig::new(scenes::paused(), PHONE);
    let slower = rig.place_of(GameIntent::Speed(Adjustment::Less));
    assert!((0..12).any(|_| !rig.tap(slower).is_empty()));
}

#[test]
fn a_tap_steers_on_the_board_but_not_on_a_card_or_between_buttons() {
    let mut rig = Rig::new(scenes::paused(), PHONE);
    let above_slower = rig.place_of(GameIntent::Speed(Adjustment::Less)) - vec2(0.0, 50.0);
    assert_eq!(rig.linger().tap(above_slower), []);
    let between = (rig.place_of(GameIntent::Rewind(true)) + rig.place_of(Intent::Back)) / 2.0;
    assert_eq!(rig.tap(between), []);
    assert_eq!(rig.tap(vec2(150.0, PHONE.y - 3.0)), []);
    assert!(matches!(rig.tap(vec2(200.0, 300.0))[..], [Intent::InGame(GameIntent::Tap(_))]));
}

#[test]
fn autopilot_ends_a_pause_and_enter_takes_up_the_game_on_offer() {
    let mut rig = Rig::new(scenes::paused(), PHONE);
    let autopilot = rig.place_of(GameIntent::ToggleAutopilot);
    rig.linger().tap(autopilot);
    assert_eq!(rig.app.play().session.phase(), Phase::Running);
    assert_eq!(Rig::new(scenes::welcome_back(), DESKTOP).key("Enter"), [Intent::Continue]);
}

#[test]
fn shift_tab_reaches_every_control_and_enter_presses_it() {
    for (name, scene) in SCENES {
        let mut rig = Rig::new(scene(), DESKTOP);
        let mut unreached = rig.controls();
        for _ in 0..400 {
            assert_eq!(rig.key("!Tab"), [], "{name}");
            let focus = rig.screens.controls().focus().cloned();
            if let Some(Seen { command: Command::Game(intent), .. }) =
                unreached.extract_if(.., |it| Some(&it.command) == focus.as_ref()).last()
            {
                assert_eq!(rig.key("Enter").first(), Some(&intent), "{name}");
            }
        }
        assert!(unreached.is_empty(), "{name}: {unreached:?}");
    }
}

#[test]
fn a_double_tap_makes_one_backup() {
    let mut rig = Rig::new(scenes::paused(), PHONE);
    rig.obey(&[Intent::Back, Intent::Open(Page::More)]);
    let back_up = rig.place_of(Intent::BackUp);
    assert_eq!([rig.linger().tap(back_up), rig.tap(back_up)].concat(), [Intent::BackUp]);
    assert_eq!(rig.linger().tap(back_up), [Intent::BackUp]);
}

#[test]
fn a_tap_on_the_map_right_after_picking_a_tool_paints() {
    use crate::app::Edit;
    let mut rig = Rig::new(scenes::paused(), DESKTOP);
    rig.obey(&[Intent::Open(Page::Editor)]);
    let block = rig.place_of(Intent::Edit(Edit::Pick(crate::app::brush::Tool::Block)));
    rig.linger().tap(block);
    assert!(
        rig.tap(DESKTOP * vec2(0.6, 0.4)).contains(&Intent::Edit(Edit::Press { erases: false }))
    );
}
