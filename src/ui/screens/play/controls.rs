//! The keys of a game, and the buttons that stand for them.

use crate::app::clock::Phase;
use crate::app::play::{Play, Puzzle};
use crate::app::session::Driver;
use crate::app::{Intent, Page, Setting, Way};
use crate::record::keys::Action;
use crate::record::mode::Mode;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, Icon, Ui};

/// Other ways to play, on the keys 1 to 3.
const MODES: [(Icon, &str, Intent); 3] = [
    (Icon::DAILY, "Daily", Intent::Open(Page::Daily)),
    (Icon::VERSUS, "Versus", Intent::Open(Page::Versus)),
    (Icon::GENTLE, "Gentle", Intent::Change(Setting::Gentle, Way::More)),
];

pub(in crate::ui) fn key(play: &Play, key: &Key) -> Option<Intent> {
    let intent = match (key.action.map(intent), key.meaning) {
        (Some(speed @ Intent::AutopilotSpeed(_)), _) => speed,
        (None, Meaning::Speed(way)) => Intent::Speed(way),
        (None, Meaning::Confirm) if key.press.is_repeat => Intent::Step,
        (None, Meaning::Undo | Meaning::Letter('Z')) if play.session.is_puzzle() => Intent::Undo,
        (None, Meaning::Redo | Meaning::Letter('Y')) if play.session.is_puzzle() => Intent::Redo,
        _ if key.press.is_repeat => return None,
        // A Mac's Delete key is Backspace, and before the first move there is nothing to rewind.
        (Some(Intent::Rewind(_)), Meaning::Remove)
            if play.session.board().moves() == 0 && !play.record.undos.has_restart() =>
        {
            Intent::PutAway
        }
        (Some(Intent::Continue), _) if play.ending.is_some() => {
            Intent::CopyResult(play.level.day()?)
        }
        (Some(bound), _) => bound,
        (_, Meaning::Confirm) => Intent::Proceed,
        (_, Meaning::Hold) => Intent::ProceedOrPause,
        (_, Meaning::Remove) => Intent::PutAway,
        (_, Meaning::Digit(digit)) if play.session.is_at_rest() => {
            MODES.get(digit.checked_sub(1)?)?.2.clone()
        }
        (_, Meaning::Letter('T')) if play.is_trial() => Intent::Back,
        _ => return None,
    };
    Some(intent)
}

fn intent(action: Action) -> Intent {
    match action {
        Action::Steer(way) => Intent::Steer(way),
        Action::Autopilot => Intent::ToggleAutopilot,
        Action::Pause => Intent::TogglePause,
        Action::Faster => Intent::AutopilotSpeed(Way::More),
        Action::Slower => Intent::AutopilotSpeed(Way::Less),
        Action::Finish => Intent::Finish,
        Action::Lanes => Intent::ToggleLanes,
        Action::Skip => Intent::Skip,
        Action::Restart => Intent::Restart,
        Action::Edit => Intent::Open(Page::Editor),
        Action::Levels => Intent::Open(Page::Levels),
        Action::Watch => Intent::Open(Page::LastGame),
        Action::Continue => Intent::Continue,
        Action::Next => Intent::NextLevel,
        Action::Rewind => Intent::Rewind(true),
        Action::Coach => Intent::AskCoach,
        Action::Quit => Intent::Quit,
    }
}

/// The button for an action.
pub(super) fn button(ui: &Ui<'_>, icon: Icon, label: &'static str, action: Action) -> Hint {
    ui.bound(icon, label, action, intent(action))
}

/// The daily, versus, and the switch for the gentle mode.
pub(super) fn modes(ui: &Ui<'_>) -> [Hint; 3] {
    std::array::from_fn(|place: usize| {
        let (icon, label, intent) = MODES[place].clone();
        let is_on = icon == Icon::GENTLE && ui.cx.settings.mode == Mode::Gentle;
        Hint::new(icon, label, &(place + 1).to_string(), intent).lit(is_on)
    })
}

/// At most four buttons, and in a puzzle Redo. The one that rewinds keeps its place, since it is often pressed twice.
pub(super) fn foot(play: &Play, ui: &Ui<'_>) -> Vec<Hint> {
    let session = &play.session;
    let (is_auto, is_puzzle) = (session.driver() == Driver::Autopilot, session.is_puzzle());
    let bound = |icon: Icon, label: &'static str, action: Action| button(ui, icon, label, action);
    let wheel = match (is_auto, is_puzzle) {
        (true, _) => bound(Icon::WHEEL, "Take over", Action::Autopilot).lit(true),
        (false, true) => bound(Icon::WHEEL, "Show me", Action::Autopilot),
        (false, false) => bound(Icon::WHEEL, "Autopilot", Action::Autopilot),
    };
    let back = match is_puzzle {
        true => bound(Icon::UNDO, "Undo", Action::Rewind)
            .dimmed(session.board().moves() == 0 && !play.record.undos.has_restart()),
        false => bound(Icon::REWIND, "Rewind", Action::Rewind),
    };
    let pause = match session.is_at_rest() {
        true => Hint::new(Icon::PLAY, "Go on", "Space", Intent::ProceedOrPause)
            .dimmed(session.needs_steering()),
        false if is_auto && session.speed() == 0.0 => {
            Hint::new(Icon::NEXT, "One step", "Enter", Intent::Step)
        }
        false => Hint::new(Icon::PAUSE, "Pause", "Space", Intent::ProceedOrPause),
    };
    let restart = bound(Icon::RESTART, "Restart", Action::Restart);
    let replay = if play.is_trial() {
        restart.clone()
    } else {
        bound(Icon::REPLAY, "Replay", Action::Watch)
    };
    let mut row = match &play.ending {
        Some(ending) if ending.is_victory => Vec::new(),
        Some(ending) if is_puzzle || ending.unfilled.is_some() => match play.is_trial() {
            true => vec![restart, back],
            false => vec![replay, restart, back],
        },
        Some(_) if play.offers_coach() => {
            vec![bound(Icon::HINT, "Coach", Action::Coach), back]
        }
        Some(_) => vec![replay, back],
        None if is_auto => vec![wheel, pause, bound(Icon::FASTER, "Faster", Action::Faster)],
        None if play.puzzle.as_ref().is_some_and(Puzzle::is_lost) => {
            vec![bound(Icon::HINT, "Go back", Action::Coach), restart, back]
        }
        None if is_puzzle => vec![wheel, bound(Icon::HINT, "Hint", Action::Coach), back],
        None if session.phase() == Phase::Waiting && session.board().moves() == 0 => vec![wheel],
        None => vec![wheel, pause, back],
    };
    // It is there all the time, so that an undo moves no button.
    if is_puzzle && !is_auto {
        let can_redo = play.record.undos.next_redo().is_some();
        row.push(Hint::new(Icon::REDO, "Redo", "Y", Intent::Redo).dimmed(!can_redo));
    }
    row.push(match play.is_trial() {
        true => Hint::new(Icon::EDIT, "Editor", "Esc", Intent::Back),
        false => Hint::new(Icon::MENU, "Menu", "Esc", Intent::Back),
    });
    row
}
