//! What is said of a game that stands still.

use jiff::civil::Date;

use super::{journey, race, solver, words};
use crate::app::Offer;
use crate::app::clock::Phase;
use crate::app::play::Play;
use crate::app::session::Driver;
use crate::record::kept::Saved;
use crate::record::mode::Mode;
use crate::rules::game::Hunger;
use crate::store::{FoundSave, StoreError};

/// What is wrong with a level's file, and what to do about it.
pub(crate) fn broken_level(error: &StoreError) -> (String, String) {
    let comfort = "The last good version is still here to play.";
    let StoreError::Level(path, fault) = error else {
        return (error.summary(), comfort.to_owned());
    };
    let (file, remedy) = (path.rsplit(['/', '\\']).next(), words::sentence(fault.fault.remedy()));
    (format!("{} · {}", file.unwrap_or_default(), error.summary()), format!("{remedy}. {comfort}"))
}

/// Why the game is at rest, and what to do about it.
pub(crate) fn prompt(play: &Play, has_keys: bool) -> Option<(String, String)> {
    let (session, board) = (&play.session, play.session.board());
    let figures = format!(
        "Length {} · {} · {}",
        words::number(board.length()),
        words::count(board.steps(), "step"),
        words::speed(session.speed()),
    );
    let best = play.books.best(session);
    let (title, text) = match (session.phase(), session.driver()) {
        (Phase::Countdown(left), _) => {
            return Some((format!("Going on in {}", left.ceil()), String::new()));
        }
        (Phase::Running, Driver::Player) if session.offers_skip() => {
            ("No luck with this food?", String::new())
        }
        (Phase::Waiting, _) if play.books.is_practice => {
            ("Steer to go on", "From here it is practice, with no score.".to_owned())
        }
        (Phase::Waiting, _) if board.moves() > 0 => ("Steer to go on", String::new()),
        (Phase::Waiting, _) if let Some(run) = &play.level.run => {
            return Some(race::invitation(play, run, has_keys));
        }
        (Phase::Waiting, _) if play.solver.is_some() => {
            let start = if has_keys { "An arrow key sets you off." } else { "Swipe to set off." };
            let advice = match (best, solver::lessons(board.level()).next()) {
                (Some(best), _) => format!("Your best is {}.", words::count(best, "step")),
                (None, Some(lesson)) => lesson.to_owned(),
                (None, None) => format!("{start} Fewer steps earn more stars."),
            };
            (solver::task(board.level()), advice)
        }
        (Phase::Waiting, _) if play.books.contest.mode == Mode::Gentle => {
            ("Gentle: no crashes. Go!", String::new())
        }
        (Phase::Waiting, _) => (
            if has_keys { "Press an arrow key, or swipe" } else { "Swipe to start" },
            best.map_or(String::new(), |best| {
                format!("Your best length is {}.", words::number(best))
            }),
        ),
        (Phase::Paused, _) if session.needs_steering() => {
            ("Paused", "The way ahead isn't free. Steer to go on.".to_owned())
        }
        (Phase::Paused, _) if play.forfeit.is_some() => {
            ("Paused", "Going on restarts the bot here. Steer to take over.".to_owned())
        }
        (Phase::Paused, _) => ("Paused", figures),
        (Phase::Stalled, _) if session.autopilot().is_bot => (
            "No further",
            format!(
                "The bot has made {} moves without a meal. Steer to take over.",
                words::number(Hunger::limit(board.level()))
            ),
        ),
        (Phase::Stalled, _) => (
            "No further",
            "The autopilot found no safe way to the food. Steer to try it yourself.".to_owned(),
        ),
        (Phase::OutOfReach, _) => (
            "Out of reach",
            "The autopilot found no way to eat the food and live. Steer to try it yourself."
                .to_owned(),
        ),
        _ => return None,
    };
    Some((title.to_owned(), text))
}

pub(crate) fn offer_title(offer: &Offer) -> &'static str {
    if let Offer::Backup = offer { "Keep a backup" } else { "Welcome back" }
}

/// What is on offer, and the words for taking it up.
pub(crate) fn offer(offer: &Offer, today: Date) -> (String, &'static str) {
    let short = |name: &str| words::title(name, today).chars().take(32).collect::<String>();
    match offer {
        Offer::Game(FoundSave { saved: Saved::Game(game), .. }) => {
            let place = match game.about.contest.counts_steps() {
                true => format!("step {}", words::number(game.replay.steps())),
                false => format!("length {}", words::number(game.replay.length())),
            };
            (format!("You left {} at {place}.", short(&game.about.contest.level)), "Continue")
        }
        Offer::Game(FoundSave { saved: Saved::Match(kept), .. }) => {
            let level = short(kept.replay.name.as_deref().unwrap_or_default());
            let score = super::versus::score(&kept.standing.wins);
            (format!("You left a match on {level} at {score}."), "Continue")
        }
        Offer::Stop(stop) => {
            (format!("{} is next on your journey.", journey::name(*stop)), "Continue")
        }
        Offer::Backup => ("A browser can forget your stars and levels.".to_owned(), "Back up"),
        Offer::Draft(draft) => {
            (format!("Your drawing {} isn't saved.", short(&draft.name)), "Open")
        }
    }
}

/// What rises from the snake as it earns a level's so-manyth star. The last has a card instead.
pub(crate) fn star_cheer(earned: usize) -> Option<&'static str> {
    ["A star!", "Two stars!"].get(earned.checked_sub(1)?).copied()
}
