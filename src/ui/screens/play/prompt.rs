//! What a game that is standing still says, and the buttons that go with that.

use super::controls::{self, button};
use crate::app::clock::Phase;
use crate::app::play::{GameEnd, Play, Solver};
use crate::app::session::Driver;
use crate::app::{GameIntent, Intent, Offer, Page};
use crate::record::keys::Action;
use crate::text;
use crate::ui::paint::{Frame, Icon};
use crate::ui::screens::board_screen::{Prompt, speed_buttons};
use crate::ui::screens::result_card::share;
use crate::ui::tree::Button;

pub(super) fn of(play: &Play, offer: Option<&Offer>, frame: Frame<'_>) -> Option<Prompt> {
    let is_players = play.session.driver() == Driver::Player;
    match (&play.ending, offer, &play.solver) {
        (Some(ending), ..) => (!ending.is_success).then(|| of_loss(play, ending, frame)),
        (_, Some(offer), _) => Some(of_offer(offer, frame)),
        // A pause of the autopilot is put as on any level.
        (.., Some(solver)) if is_players && play.session.is_at_rest() => {
            let of_course = || play.session.kind().time_runs().then(|| of_game(play, frame))?;
            of_solver(play, solver, frame).or_else(of_course)
        }
        // The snake runs on, though it is cut off.
        (.., Some(solver)) if is_players && solver.is_lost() => {
            of_solver(play, solver, frame).map(|lost| Prompt { buttons: Vec::new(), ..lost })
        }
        _ => of_game(play, frame),
    }
}

fn of_game(play: &Play, frame: Frame<'_>) -> Option<Prompt> {
    let (session, (title, text)) = (&play.session, text::play::prompt(play, frame.has_keys)?);
    let button = |icon: Icon, label: &str, action: Action| button(icon, label, action, frame);
    let [slower, faster] = speed_buttons(GameIntent::Speed);
    let restart = button(Icon::RESTART, "Restart", Action::Restart);
    let has_restart = controls::has_restart_in_foot(play);
    let mut buttons = match (session.phase(), session.driver()) {
        (Phase::Waiting, _) if has_restart => Vec::new(),
        (Phase::Paused, Driver::Player) if has_restart => vec![slower, faster],
        // Continue and the coach's Play on were in that place a moment ago.
        (Phase::Waiting, _) if play.books.is_practice && session.way_out.is_empty() => {
            vec![restart]
        }
        (Phase::Waiting, _)
            if frame.cx.is_newcomer()
                && session.board().moves() == 0
                && !play.is_trial()
                && play.level.run.is_none() =>
        {
            [&[journey()], &controls::modes(frame)[..]].concat()
        }
        (Phase::Paused, Driver::Player) => {
            let next = play.offers_next().then(|| button(Icon::NEXT, "Next", Action::Next));
            [slower, faster, restart].into_iter().chain(next).collect()
        }
        (Phase::Paused, Driver::Autopilot) if session.kind().food_grows() => vec![
            slower,
            button(Icon::FINISH, "Finish", Action::Finish),
            button(Icon::MOVE, "Lanes", Action::Lanes),
            restart,
        ],
        (Phase::Stalled | Phase::OutOfReach, _) => vec![restart],
        _ => Vec::new(),
    };
    buttons.extend(session.offers_skip().then(|| button(Icon::FINISH, "Skip", Action::Skip)));
    Some(Prompt { title, text, buttons })
}

fn journey() -> Button {
    Button::new("Journey", Intent::Open(Page::Journey)).icon(Icon::JOURNEY)
}

fn of_offer(offer: &Offer, frame: Frame<'_>) -> Prompt {
    let (text, accept) = text::play::offer(offer, frame.cx.today());
    let accept = match offer {
        Offer::Backup => button(Icon::DOWNLOAD, accept, Action::Continue, frame),
        _ => Button::new(accept, Intent::Continue).icon(Icon::PLAY).key("Enter").main(true),
    };
    let not_now = Button::new("Not now", Intent::PutAway).icon(Icon::BACK).key("Del");
    Prompt {
        title: text::play::offer_title(offer).to_owned(),
        text,
        buttons: vec![accept, not_now],
    }
}

fn of_solver(play: &Play, solver: &Solver, frame: Frame<'_>) -> Option<Prompt> {
    let (title, text) = text::solver::prompt(play, frame.has_keys)?;
    let go_back = Button::new("Go back there", GameIntent::Proceed).icon(Icon::UNDO).key("Enter");
    let buttons = match (solver.way_back(), solver.hint()) {
        (Some(_), _) => vec![go_back.main(true)],
        (_, Some(_)) => vec![button(Icon::WHEEL, "Show me all", Action::Autopilot, frame)],
        _ => Vec::new(),
    };
    Some(Prompt { title, text, buttons })
}

/// The small card of a game that has earned nothing.
fn of_loss(play: &Play, ending: &GameEnd, frame: Frame<'_>) -> Prompt {
    let summary = text::ending::summary(play, ending);
    let again = button(Icon::RESTART, "Play again", Action::Restart, frame);
    // When the snake is stuck, Enter rewinds.
    let is_stuck = play.session.phase() == Phase::Stuck;
    let mut buttons = vec![if is_stuck { again } else { again.key("Enter").main(true) }];
    let [.., gentle] = controls::modes(frame);
    buttons.extend(match play.offers_next() {
        _ if ending.leads_to_journey => Some(journey().key(frame.key(Action::Next))),
        true => Some(button(Icon::NEXT, "Next level", Action::Next, frame)),
        false => (!play.is_trial() && !is_stuck).then_some(gentle),
    });
    buttons.push(share().key(frame.key(Action::Continue)));
    let text = if summary.line.is_empty() { summary.remark } else { summary.line };
    Prompt { title: summary.title.to_owned(), text, buttons }
}
