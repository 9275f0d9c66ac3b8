//! What is said of a game or a replay while it is on show.

use super::{Tone, bots};
use crate::ai::{PlannerKind, Status};
use crate::app::clock::Phase;
use crate::app::play::{GameEnd, Play, Puzzle};
use crate::app::session::{Driver, Session};
use crate::app::viewer::Viewer;
use crate::app::{Context, Resumable, words};
use crate::record::keys::Action;
use crate::record::replay::Outcome;
use crate::rules::game::{Event, Hunger};

pub(crate) const LAST_GOOD_LEVEL: &str = "The last good version is still here to play.";

/// Why the game is at rest, and what to do about it. `key` names an action's key.
pub(crate) fn prompt(play: &Play, key: impl Fn(Action) -> String) -> Option<(String, String)> {
    let (session, board) = (&play.session, play.session.board());
    let (title, text) = match (session.phase(), session.driver()) {
        (Phase::Countdown(left), _) => return Some((format!("Going on in {}", left.ceil()), String::new())),
        (Phase::Running, Driver::Player) if session.speed() == 0.0 && session.offers_skip() => ("No luck with this food?", String::new()),
        (Phase::Waiting, _) if play.record.is_practice => ("Steer to go on", format!("Practice earns no score or star. {} starts a game that does.", key(Action::Restart))),
        (Phase::Waiting, _) if board.moves() > 0 => ("Steer to go on", String::new()),
        (Phase::Waiting, _) => ("Steer to start", String::new()),
        (Phase::Paused, _) if session.needs_steering() => {
            ("Paused", "The way ahead isn't free. Steer to go on.".to_owned())
        }
        (Phase::Paused, _) if play.forfeit.is_some() => ("Paused", "Space restarts the bot here. Steer to take over.".to_owned()),
        (Phase::Paused, Driver::Player) => ("Paused", "Steer or press Space to go on.".to_owned()),
        (Phase::Paused, Driver::Autopilot) => {
            ("Paused", "Space lets the autopilot go on. Steer to take over.".to_owned())
        }
        (Phase::Stalled, _) if session.autopilot().is_bot => ("No further", format!("The bot has made {} moves without a meal. Steer to take over, or press {} to restart.", words::number(Hunger::limit(board.level())), key(Action::Restart))),
        (Phase::Stalled, _) => (
"No further",
format!(
"The autopilot found no safe way to the food in {} moves. Steer to try it yourself, or press {} to restart.",
words::number(Hunger::limit(board.level())), key(Action::Restart)),
),
(Phase::OutOfReach, _) => ("Out of reach", "The autopilot found no way to eat the food and live. Steer to try it yourself. Settings can let it skip such food.".to_owned()),
        _ => return None,
    };
    Some((title.to_owned(), text))
}

/// What is on offer, and the words for taking it up.
pub(crate) fn resumable(resumable: &Resumable) -> (String, &'static str) {
    let short = |name: &str| name.chars().take(32).collect::<String>();
    match resumable {
        Resumable::Game(game) => {
            let place = match game.about.contest.puzzle {
                true => format!("step {}", words::number(game.replay.steps())),
                false => format!("length {}", words::number(game.replay.length())),
            };
            (format!("or go back to {}, at {place}", short(&game.about.contest.level)), "Continue")
        }
        Resumable::Draft(draft) => {
            (format!("or go back to your unsaved drawing, {}", short(&draft.name)), "Open")
        }
    }
}

/// Stands over the level's name.
pub(crate) fn caption(play: &Play) -> String {
    match (
        play.record.next_star(&play.session).map(words::number),
        words::rules(&play.record.contest),
    ) {
        _ if play.is_trial() => "Trying".to_owned(),
        _ if play.record.is_practice => "Practice".to_owned(),
        _ if !play.record.is_ranked => "Not scored".to_owned(),
        _ if play.session.is_puzzle() => "Puzzle".to_owned(),
        (Some(length), Some(rules)) => format!("Next at {length} · {rules}"),
        (Some(length), None) => format!("Next at length {length}"),
        (None, rules) => rules.unwrap_or_default(),
    }
}

pub(crate) fn driver(session: &Session, cx: &Context) -> String {
    match (session.driver(), cx.bot(), session.autopilot().planner) {
        (Driver::Player, ..) => "You".to_owned(),
        (_, Some(bot), _) => bots::name(bot),
        (.., PlannerKind::Lanes) => "Autopilot".to_owned(),
        (.., other) => format!("Autopilot: {other}"),
    }
}

pub(crate) fn condition(play: &Play, is_skipping: bool) -> (&'static str, Tone) {
    let session = &play.session;
    match (session.phase(), session.driver(), session.status()) {
        _ if play.forfeit.is_some() => ("forfeited", Tone::Bad),
        (Phase::Over, ..) if session.is_puzzle() => ("solved", Tone::Good),
        (Phase::Over, ..) if session.outcome() == Outcome::Won => ("won", Tone::Good),
        _ if play.puzzle.as_ref().is_some_and(Puzzle::is_lost) => ("can't be won", Tone::Bad),
        (Phase::Waiting, ..) if session.is_puzzle() && session.played_by().assisted => {
            ("with help", Tone::Quiet)
        }
        (Phase::Waiting, ..) if session.is_puzzle() => ("take your time", Tone::Quiet),
        (Phase::Running, ..) if session.is_puzzle() && !session.autopilot().is_bot => {
            ("solving", Tone::Good)
        }
        (Phase::Over, ..) => ("crashed", Tone::Bad),
        (Phase::Stuck, ..) => ("no way out", Tone::Plain),
        _ if play.ending.as_ref().is_some_and(GameEnd::is_proved_full) => {
            ("as full as it gets", Tone::Good)
        }
        (Phase::Full, ..) => ("as far as it got", Tone::Good),
        (Phase::Stalled, ..) => ("can get no further", Tone::Plain),
        (Phase::OutOfReach, ..) => ("food out of reach", Tone::Plain),
        (Phase::Waiting, ..) => ("waiting for you", Tone::Quiet),
        (Phase::Paused, ..) => ("paused", Tone::Quiet),
        (Phase::Countdown(_) | Phase::Grace(_), ..) => ("get ready", Tone::Plain),
        (_, Driver::Player, _)
            if session.stride().is_some_and(|(last, _)| last.event == Event::Blocked) =>
        {
            ("stopped: turn to go on", Tone::Plain)
        }
        (_, Driver::Player, _) => ("at the wheel", Tone::Quiet),
        _ if !session.way_out.is_empty() => ("showing the way out", Tone::Plain),
        _ if session.is_preparing() && session.autopilot().is_bot => ("starting", Tone::Quiet),
        _ if session.is_preparing() => ("preparing the level", Tone::Quiet),
        _ if is_skipping => ("skipping food", Tone::Plain),
        (.., Some(Status::Safe)) => ("safe", Tone::Good),
        (.., Some(Status::Untangling)) => ("untangling", Tone::Plain),
        (.., Some(Status::Waiting)) => ("looking for a way", Tone::Plain),
        (.., Some(Status::OutOfReach)) => ("food out of reach", Tone::Plain),
        (.., Some(Status::Full)) => ("one last meal", Tone::Good),
        (.., Some(Status::Trapped)) => ("trapped", Tone::Bad),
        (.., None) => ("at the wheel", Tone::Quiet),
    }
}

pub(crate) fn replay_condition(viewer: &Viewer) -> (&'static str, Tone) {
    match viewer.tape.is_at_end().then(|| viewer.tape.replay().outcome()) {
        Some(Outcome::Won) => ("won", Tone::Good),
        Some(Outcome::Died) => ("crashed", Tone::Bad),
        Some(Outcome::Stalled) => ("got no further", Tone::Plain),
        Some(Outcome::Quit) => ("ends unfinished", Tone::Quiet),
        None if viewer.is_playing() => ("playing", Tone::Good),
        None => ("paused", Tone::Quiet),
    }
}

pub(crate) const AUTOPILOT_HINT: &str = "Autopilot, at any moment";
