//! What stands over the board of a game or a replay.

use super::words::{self, count, number};
use super::{Tone, bots, journey, solver};
use crate::ai::{PlannerKind, Status};
use crate::app::play::Play;
use crate::app::session::Driver;
use crate::app::{Context, sharing};
use crate::record::replay::{Outcome, Tape};
use crate::record::scores::Timing;
use crate::rules::game::{Board, Event};
use crate::store::Stop;

pub(crate) struct Bar {
    pub name: String,
    /// Who drives, and how that is going.
    pub driver: (String, Tone),
    /// How many the level has earned, if this game can add to them.
    pub stars: Option<usize>,
    /// A puzzle has none.
    pub progress: Option<Growth>,
    /// The length or the steps, and what they are up against.
    pub figure: String,
    pub beside: String,
}

/// How far the snake has grown: toward its stars if it can earn any, or else toward the goal.
pub(crate) struct Growth {
    pub share: f32,
    pub label: String,
}

pub(crate) fn of_game(play: &Play, cx: &Context, is_skipping: bool) -> Bar {
    let (session, books) = (&play.session, &play.books);
    let ((length, points), best) = (session.shown_tally(), books.best(session));
    let to_beat = play.level.run_to_beat().and_then(sharing::to_beat).map(number);
    let (figure, beside) = match (&play.solver, best) {
        (Some(known), _) => {
            let steps = session.board().steps();
            let unit = if steps == 1 { "step" } else { "steps" };
            let mark =
                to_beat.map_or(format!("par {}", solver::par(known)), |it| format!("friend {it}"));
            (number(steps), format!("{unit}, {mark}"))
        }
        (None, _) if let Some(mark) = to_beat => (number(length), format!("long, friend {mark}")),
        (None, Some(best)) => (number(length), format!("long, best {}", number(best))),
        (None, None) => (number(length), "long".to_owned()),
    };
    let stars = books.stars.as_ref().filter(|_| books.is_ranked && !session.played_by().assisted);
    let toward_stars = stars.and_then(|stars| stars.lengths).map(|lengths| Growth {
        share: lengths.share(session.board().level().snake().len(), length),
        label: match books.next_star(session) {
            Some(needed) => format!("Next star at {}", number(needed)),
            None => of_goal(session.board()),
        },
    });
    let toward_friend =
        play.level.run_to_beat().filter(|_| session.kind().food_grows()).map(|run| Growth {
            share: (length as f32 / (run.length() + 1).min(run.level().goal()) as f32).min(1.0),
            label: format!("Your friend got to {}", number(run.length())),
        });
    let with_points = |growth: Growth| match points {
        1.. if session.kind().food_grows() => {
            Growth { label: format!("{} · {}", growth.label, count(points, "point")), ..growth }
        }
        _ => growth,
    };
    Bar {
        name: match Stop::of(&play.level).filter(|stop| stop.bundled.rival().is_none()) {
            Some(stop) => journey::numbered(stop),
            None => words::title(&play.level.title(), cx.today()),
        },
        driver: driver(play, cx, is_skipping),
        // Along a course's bar they would seem to be for the food.
        stars: stars.filter(|_| !books.contest.course).map(|stars| stars.earned),
        progress: toward_stars
            .map(with_points)
            // Beside the friend's length, points would seem to be theirs.
            .or(toward_friend)
            .or_else(|| toward_goal(session.board(), length).map(with_points)),
        figure,
        beside,
    }
}

pub(crate) fn of_replay(tape: &Tape, speed: f64, cx: &Context) -> Bar {
    let (board, replay) = (tape.board(), tape.replay());
    let (state, tone) = match tape.is_at_end().then(|| replay.outcome()) {
        Some(Outcome::Won) => ("won".to_owned(), Tone::Good),
        Some(Outcome::Died) => ("crashed".to_owned(), Tone::Bad),
        Some(Outcome::Stalled) => ("got no further".to_owned(), Tone::Plain),
        Some(Outcome::Quit) => ("ends unfinished".to_owned(), Tone::Quiet),
        None => (words::speed(speed), Tone::Quiet),
    };
    let points = board.score() + replay.bonuses().points(board.steps());
    let counts_steps = board.level().kind().counts_steps();
    Bar {
        name: words::title(replay.title(), cx.today()),
        driver: (format!("Replay · {state}"), tone),
        stars: None,
        progress: toward_goal(board, board.length()),
        figure: number(if counts_steps { board.steps() } else { board.length() as u64 }),
        beside: if counts_steps {
            "steps".to_owned()
        } else {
            format!("long, {}", count(points, "point"))
        },
    }
}

fn toward_goal(board: &Board, length: usize) -> Option<Growth> {
    let (level, first) = (board.level(), board.level().snake().len());
    if level.kind().food_grows() {
        let share = length as f32 / level.goal() as f32;
        return Some(Growth { share, label: of_goal(board) });
    }
    let share = if level.goal() > first {
        (length - first) as f32 / (level.goal() - first) as f32
    } else {
        1.0
    };
    level.kind().time_runs().then(|| Growth { share, label: solver::to_go(board, length) })
}

fn of_goal(board: &Board) -> String {
    format!("Full at {}", number(board.level().goal()))
}

fn driver(play: &Play, cx: &Context, is_skipping: bool) -> (String, Tone) {
    let session = &play.session;
    let name = match (session.driver(), cx.bot(), session.autopilot().planner) {
        (Driver::Player, ..) => return person(play),
        (_, Some(bot), _) => bots::name(bot),
        (.., PlannerKind::Lanes) => "Autopilot".to_owned(),
        (.., other) => format!("Autopilot: {other}"),
    };
    let skips =
        Some(session.board().skips()).filter(|&skips| skips > 0).map(|it| count(it, "skip"));
    let speed =
        (!session.has_ended() && !session.is_preparing()).then(|| words::speed(session.speed()));
    let (condition, tone) = condition(play, is_skipping).unzip();
    let parts = [Some(name), speed, condition.map(str::to_owned), skips];
    (parts.into_iter().flatten().collect::<Vec<_>>().join(" · "), tone.unwrap_or(Tone::Good))
}

fn person(play: &Play) -> (String, Tone) {
    let session = &play.session;
    let is_stopped = session.stride().is_some_and(|(last, _)| last.event == Event::Blocked);
    let note = match words::rules(&play.books.contest) {
        _ if is_stopped && !session.is_at_rest() => {
            return ("Stopped: turn to go on".to_owned(), Tone::Plain);
        }
        _ if play.is_trial() => Some("trying it out".to_owned()),
        _ if play.books.is_practice => Some("practice".to_owned()),
        _ if !play.books.is_ranked => Some("not scored".to_owned()),
        _ if session.played_by().assisted => Some("with help".to_owned()),
        _ if play.books.timing == Some(Timing::Early) => Some("early, so no streak".to_owned()),
        rules => rules,
    };
    let pace = if !session.kind().time_runs() {
        "puzzle".to_owned()
    } else {
        words::speed(session.speed())
    };
    (words::capitalised(&note.map_or(pace.clone(), |note| format!("{pace} · {note}"))), Tone::Quiet)
}

/// How the autopilot is getting on, unless all is as usual.
fn condition(play: &Play, is_skipping: bool) -> Option<(&'static str, Tone)> {
    let session = &play.session;
    Some(match session.status() {
        _ if play.forfeit.is_some() => ("forfeited", Tone::Bad),
        _ if session.is_at_rest() || !session.kind().food_grows() => return None,
        _ if !session.way_out.is_empty() => ("showing the way out", Tone::Plain),
        _ if session.is_preparing() && session.autopilot().is_bot => ("starting", Tone::Quiet),
        _ if session.is_preparing() => ("preparing the level", Tone::Quiet),
        _ if is_skipping => ("skipping food", Tone::Plain),
        Some(Status::Safe) | None => return None,
        Some(Status::Untangling) => ("untangling", Tone::Plain),
        Some(Status::Waiting) => ("looking for a way", Tone::Plain),
        Some(Status::OutOfReach) => ("food out of reach", Tone::Plain),
        Some(Status::Full) => ("one last meal", Tone::Good),
        Some(Status::Trapped) => ("trapped", Tone::Bad),
    })
}
