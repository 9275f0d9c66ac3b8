//! The keys of a game, and the hints that name them.

use crate::app::play::Play;
use crate::app::session::Driver;
use crate::app::{Intent, Page, Way};
use crate::record::keys::Action;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, Ui};

pub(in crate::ui) fn key(play: &Play, key: &Key) -> Option<Intent> {
    let intent = match (key.action.map(intent), key.meaning) {
        (Some(speed @ Intent::AutopilotSpeed(_)), _) => speed,
        (None, Meaning::Speed(way)) => Intent::Speed(way),
        (None, Meaning::Confirm) if key.press.is_repeat => Intent::Step,
        (None, Meaning::Undo | Meaning::Letter('Z')) if play.session.is_puzzle() => Intent::Undo,
        _ if key.press.is_repeat => return None,
        // A Mac's Delete key is Backspace, and before the first move there is nothing to rewind.
        (Some(Intent::Rewind(_)), Meaning::Remove) if play.session.board().moves() == 0 => {
            Intent::PutAway
        }
        (Some(Intent::Continue), _) if play.ending.is_some() => {
            Intent::CopyResult(play.level.day()?)
        }
        (Some(bound), _) => bound,
        (_, Meaning::Confirm) => Intent::Proceed,
        (_, Meaning::Hold) => Intent::ProceedOrPause,
        (_, Meaning::Remove) => Intent::PutAway,
        (_, Meaning::Letter('T')) if play.is_trial() => Intent::Back,
        _ => return None,
    };
    Some(intent)
}

pub(super) fn intent(action: Action) -> Intent {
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

pub(super) fn hints(play: &Play, ui: &Ui<'_>) -> Vec<Hint> {
    let session = &play.session;
    let back = if play.is_trial() { "Back to the editor" } else { "Menu" };
    let back = Hint::new("Esc", back, Intent::Back);
    if session.is_puzzle() {
        return [super::puzzle::hints(play, ui), vec![back]].concat();
    }
    let (is_auto, is_at_rest) = (session.driver() == Driver::Autopilot, session.is_at_rest());
    // A click on Rewind must leave the row as it is, or a second one would land on another hint.
    let is_on = !(session.has_ended() || play.record.is_practice && is_at_rest);
    let bound =
        |action: Action, label: &'static str| Hint::new(&ui.label(action), label, intent(action));
    let all = [
        (is_on, bound(Action::Autopilot, if is_auto { "Take the wheel" } else { "Autopilot" })),
        (!is_on, Hint::new(&ui.label(Action::Rewind), "Rewind", Intent::Rewind(true))),
        (is_at_rest, bound(Action::Restart, "Restart")),
        (is_at_rest, bound(Action::Edit, "Edit")),
        (is_at_rest, bound(Action::Quit, "Quit")),
        (!is_at_rest, bound(Action::Pause, "Pause")),
        (is_on, bound(Action::Lanes, "Lanes")),
        (is_auto && !is_at_rest, bound(Action::Slower, "Slower")),
        (is_auto && !is_at_rest, bound(Action::Faster, "Faster")),
        (is_on && is_auto, bound(Action::Finish, "Finish")),
        (is_on && !is_auto, Hint::new("−", "Slower", Intent::Speed(Way::Less))),
        (is_on && !is_auto, Hint::new("+", "Faster", Intent::Speed(Way::More))),
        (
            is_auto && session.speed() == 0.0 && !is_at_rest,
            Hint::new("Enter", "One step", Intent::Step),
        ),
        (session.has_ended() && ui.is_narrow && !play.is_trial(), bound(Action::Watch, "Replay")),
        (is_at_rest && !play.is_trial(), bound(Action::Levels, "Levels")),
        (true, back),
    ];
    all.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
}
