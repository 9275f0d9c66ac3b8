//! The keys of a game, and the buttons that stand for them.

use crate::app::clock::Phase;
use crate::app::play::{Play, Solver};
use crate::app::session::Driver;
use crate::app::{Adjustment, GameIntent, Intent, Offer, Page, Setting};
use crate::record::keys::Action;
use crate::record::mode::Mode;
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Frame, Icon};
use crate::ui::screens::board_screen::bound;
use crate::ui::tree::Button;

/// Other ways to play, on the keys 1 to 3.
const MODES: [(Icon, &str, Intent); 3] = [
    (Icon::DAILY, "Daily", Intent::Open(Page::Daily)),
    (Icon::VERSUS, "Versus", Intent::Open(Page::Versus)),
    (Icon::GENTLE, "Gentle", Intent::Change(Setting::Gentle, Adjustment::More)),
];

pub(super) fn key(play: &Play, offer: Option<&Offer>, key: &Key) -> Option<Intent> {
    let is_by_turns = !play.session.kind().time_runs();
    Some(match (key.action, key.meaning) {
        (Some(action @ (Action::Faster | Action::Slower)), _) => intent(action),
        (None, Meaning::Speed(way)) => GameIntent::Speed(way).into(),
        (None, Meaning::Confirm) if key.press.is_repeat => GameIntent::Step.into(),
        (None, Meaning::Undo | Meaning::Letter('Z')) if is_by_turns => GameIntent::Undo.into(),
        (None, Meaning::Redo | Meaning::Letter('Y')) if is_by_turns => GameIntent::Redo.into(),
        _ if key.press.is_repeat => return None,
        // A Mac's Delete key is Backspace, and before the first move there is nothing to rewind.
        (Some(Action::Rewind), Meaning::Remove) if !play.can_undo() => Intent::PutAway,
        (Some(Action::Continue), _) if play.ending.is_some() => Intent::Share,
        (Some(action), _) => intent(action),
        (_, Meaning::Confirm) if !matches!(offer, None | Some(Offer::Backup)) => Intent::Continue,
        (_, Meaning::Confirm) => GameIntent::Proceed.into(),
        (_, Meaning::Hold) => GameIntent::ProceedOrPause.into(),
        (_, Meaning::Remove) => Intent::PutAway,
        (_, Meaning::Digit(digit)) if play.session.is_at_rest() => {
            MODES.get(digit.checked_sub(1)?)?.2.clone()
        }
        (_, Meaning::Letter('T')) if play.is_trial() => Intent::Back,
        _ => return None,
    })
}

fn intent(action: Action) -> Intent {
    Intent::InGame(match action {
        Action::Edit => return Intent::Open(Page::Editor),
        Action::Levels => return Intent::Open(Page::Levels),
        Action::Watch => return Intent::Open(Page::LastGame),
        Action::Continue => return Intent::Continue,
        Action::Quit => return Intent::Quit,
        Action::Steer(way) => GameIntent::Steer(way),
        Action::Autopilot => GameIntent::ToggleAutopilot,
        Action::Pause => GameIntent::TogglePause,
        Action::Faster => GameIntent::AutopilotSpeed(Adjustment::More),
        Action::Slower => GameIntent::AutopilotSpeed(Adjustment::Less),
        Action::Finish => GameIntent::Finish,
        Action::Lanes => GameIntent::ToggleLanes,
        Action::Skip => GameIntent::Skip,
        Action::Restart => GameIntent::Restart,
        Action::Next => GameIntent::NextLevel,
        Action::Rewind => GameIntent::Rewind(true),
        Action::Coach => GameIntent::AskCoach,
    })
}

/// The button for an action.
pub(super) fn button(icon: Icon, label: &str, action: Action, frame: Frame<'_>) -> Button {
    bound(icon, label, action, intent(action), frame)
}

/// The daily, versus, and the switch for the gentle mode.
pub(super) fn modes(frame: Frame<'_>) -> [Button; 3] {
    std::array::from_fn(|place: usize| {
        let (icon, label, intent) = MODES[place].clone();
        let is_on = icon == Icon::GENTLE && frame.cx.settings.mode == Mode::Gentle;
        Button::new(label, intent).icon(icon).key((place + 1).to_string()).main(is_on)
    })
}

/// A course is often begun again, so Restart has Rewind's place there, until a rewind.
pub(super) fn has_restart_in_foot(play: &Play) -> bool {
    play.solver.is_some() && !play.books.is_practice
}

pub(super) fn foot(play: &Play, frame: Frame<'_>) -> Vec<Button> {
    let session = &play.session;
    let button = |icon: Icon, label: &str, action: Action| button(icon, label, action, frame);
    let (is_auto, is_by_turns) =
        (session.driver() == Driver::Autopilot, !session.kind().time_runs());
    let back = match is_by_turns {
        true => button(Icon::UNDO, "Undo", Action::Rewind).enabled(play.can_undo()),
        false => button(Icon::REWIND, "Rewind", Action::Rewind),
    };
    let go_on = if session.board().moves() == 0 { "Start" } else { "Continue" };
    let pause = match session.is_at_rest() {
        true => Button::new(go_on, GameIntent::ProceedOrPause)
            .icon(Icon::PLAY)
            .key("Space")
            .main(play.level.run.is_some() && session.board().moves() == 0)
            .enabled(!session.needs_steering()),
        false if is_auto && session.speed() == 0.0 => {
            Button::new("One step", GameIntent::Step).icon(Icon::NEXT).key("Enter")
        }
        false => Button::new("Pause", GameIntent::ProceedOrPause).icon(Icon::PAUSE).key("Space"),
    };
    let hand_over = button(Icon::WHEEL, "Autopilot", Action::Autopilot);
    let mut foot = match &play.ending {
        Some(ending) if ending.is_victory => Vec::new(),
        Some(_) => {
            let replay = (!play.is_trial()).then(|| button(Icon::REPLAY, "Replay", Action::Watch));
            let coach = play.offers_coach().then(|| button(Icon::HINT, "Coach", Action::Coach));
            [replay, coach, Some(back)].into_iter().flatten().collect()
        }
        None if is_auto => vec![
            button(Icon::WHEEL, "Take over", Action::Autopilot).main(true),
            pause,
            button(Icon::FASTER, "Faster", Action::Faster),
        ],
        None if is_by_turns => vec![
            button(Icon::HINT, "Hint", Action::Coach)
                .enabled(!play.solver.as_ref().is_some_and(Solver::is_lost)),
            button(Icon::RESTART, "Restart", Action::Restart),
            back,
            Button::new("Redo", GameIntent::Redo)
                .icon(Icon::REDO)
                .key("Y")
                .enabled(play.books.undos.next_redo().is_some()),
        ],
        None if has_restart_in_foot(play) => {
            let restart = button(Icon::RESTART, "Restart", Action::Restart);
            let ghost = bound(Icon::GHOST, "Ghost", Action::Lanes, GameIntent::NextGhost, frame);
            vec![hand_over, pause, restart.enabled(session.board().moves() > 0), ghost]
        }
        None if session.phase() == Phase::Waiting && session.board().moves() == 0 => {
            let watch =
                Button::new("Their run", Intent::Open(Page::FriendsGame)).icon(Icon::REPLAY);
            let start = play.level.run.is_some().then_some(pause);
            [Some(hand_over), start, play.shows_friends_game().then_some(watch)]
                .into_iter()
                .flatten()
                .collect()
        }
        None => vec![hand_over, pause, back],
    };
    let (icon, label) = if play.is_trial() { (Icon::EDIT, "Editor") } else { (Icon::MENU, "Menu") };
    foot.push(Button::new(label, Intent::Back).icon(icon).key("Esc"));
    foot
}
