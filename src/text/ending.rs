//! What is said of a finished game.

use super::words::{capitalised, count, number};
use super::{Summary, race, solver};
use crate::app::clock::Phase;
use crate::app::ghost::Ghost;
use crate::app::play::{GameEnd, Play, UnfilledCells};
use crate::record::replay::{Outcome, Replay};
use crate::record::scores::Timing;
use crate::record::skin::Skin;
use crate::rules::game::{Board, Cause, Ending};

const NEW_BEST: &str = "New best!";
pub(crate) const STEER_ON: &str = "Think you can do better? Steer to play on.";

/// It leads with what was earned, and with how the game ended only if nothing was.
pub(crate) fn summary(play: &Play, ending: &GameEnd) -> Summary {
    let alone = on_its_own(play, ending);
    let Some((result, run)) = ending.race.zip(play.level.run_to_beat()) else { return alone };
    let (title, line) = race::verdict(play, result, run);
    Summary { title, line, remark: String::new(), ..alone }
}

fn on_its_own(play: &Play, ending: &GameEnd) -> Summary {
    if let Some(known) = play.solver.as_ref().filter(|_| play.session.outcome() == Outcome::Won) {
        return solver::solved(play, known);
    }
    let (session, board) = (&play.session, play.session.board());
    let (length, points) = session.shown_tally();
    let to_go = match board.open_burrow() {
        Some(_) => Some("Only the way home was left".to_owned()),
        None if play.solver.is_some() => Some(solver::to_go(board, length)),
        None => play
            .books
            .next_star(session)
            .map(|it| format!("The next star is at length {}", number(it))),
    };
    let to_go = to_go.map_or(String::new(), |more| more + ".");
    let (title, line) = match board.ending() {
        Some(Ending::Won) => ("Board filled!", "No snake could be longer.".to_owned()),
        _ if ending.is_proved_full() => ("As full as it gets", cells_and_steps(board)),
        _ if session.phase() == Phase::Full => {
            ("As far as it got", format!("The autopilot filled {}.", cells_filled(board)))
        }
        _ if ending.new_stars > 0 => match play.books.stars_earned() {
            1 => ("A star!", to_go),
            2 => ("Two stars!", to_go),
            _ => ("Three stars!", "Now, how long can you get?".to_owned()),
        },
        _ if ending.is_new_best => (NEW_BEST, to_go),
        _ if let Some((title, why)) = solver::splash(board) => (title, why.to_owned()),
        None => ("No way out", "Rewind, and try another way.".to_owned()),
        Some(Ending::Died { cause: Cause::Wall, .. }) => ("Bonk!", to_go),
        Some(Ending::Died { cause: Cause::Body | Cause::Head | Cause::Forfeit, .. }) => {
            ("Tangled!", to_go)
        }
        Some(Ending::Died { cause: Cause::Blocks, .. }) => ("Boxed in!", to_go),
    };
    let is_own = play.books.is_ranked && !session.played_by().assisted || ending.new_stars > 0;
    let stars = play.books.stars.as_ref().filter(|_| is_own).map(|stars| stars.earned);
    let remark = match earliness(play) {
        Some(early) => early.to_owned(),
        None if title == NEW_BEST => String::new(),
        None => standing(play, ending),
    };
    let figure = format!("Length {} · {}", number(length), count(points, "point"));
    Summary { title, line, stars, figure, remark }
}

/// What is said of a day's level that is played too long before its date to count.
pub(super) fn earliness(play: &Play) -> Option<&'static str> {
    (play.books.timing == Some(Timing::Early)).then_some("Played early, so no streak")
}

/// A title and a line for the last picture of a GIF.
pub(crate) fn of_clip(replay: &Replay, ghost: Option<&Ghost>) -> (String, String) {
    let (kind, steps) = (replay.level().kind(), count(replay.steps(), "step"));
    let title = match replay.outcome() {
        Outcome::Won if kind.food_grows() => format!("Board filled in {steps}"),
        Outcome::Won if kind.time_runs() => format!("Home in {steps}"),
        Outcome::Won => format!("Solved in {steps}"),
        _ => format!("Length {}, after {steps}", number(replay.length())),
    };
    let race = ghost.map(|it| format!("The ghost made {}", count(it.total(), "step")));
    let manner = replay.manner.map(|it| capitalised(&it.to_string())).filter(|it| !it.is_empty());
    (title, Vec::from_iter(race.into_iter().chain(manner)).join(" · "))
}

pub(crate) fn new_skin(skin: Skin) -> String {
    format!("New snake: {}", capitalised(skin.name()))
}

/// Out of the whole arena, so that the cells left over add up with it.
fn cells_filled(board: &Board) -> String {
    let level = board.level();
    let filled = number(board.snake().filter(|&cell| level.in_arena(cell)).count());
    format!("{filled} of {} cells", number(level.arena().len()))
}

fn cells_and_steps(board: &Board) -> String {
    let (level, goal, cells) = (board.level(), board.level().goal(), cells_filled(board));
    if goal < level.arena().len() {
        format!("{cells}; the goal was {}.", number(goal))
    } else {
        format!("{cells}, in {}.", count(board.steps(), "step"))
    }
}

/// How the score ranks.
fn standing(play: &Play, ending: &GameEnd) -> String {
    let played_by = play.session.played_by();
    let words = match play.books.best(&play.session) {
        _ if ending.is_new_best => "Your new best",
        _ if play.books.is_practice => "Practice earns no score or star",
        _ if played_by.by_bot => "A bot's game earns no score",
        _ if !play.books.is_ranked => "This game doesn't count for a score",
        _ if played_by.assisted => "Played with the autopilot",
        Some(best) if !ending.is_victory => return format!("Your best length is {}", number(best)),
        _ => "",
    };
    words.to_owned()
}

/// How many cells are shut off, and why.
pub(crate) fn shut_off(unfilled: &UnfilledCells) -> (String, &'static str) {
    let place = if unfilled.doors.len() > 1 { "doors" } else { "a door" };
    let why = "The snake lives on a loop, and no loop goes in and out by one cell.";
    (format!("{} behind {place}", count(unfilled.shut_off.len() as u64, "cell")), why)
}

/// How many cells the loop misses, and why.
pub(crate) fn missed(unfilled: &UnfilledCells) -> (String, &'static str) {
    let (state, why) = if unfilled.has_left_loop {
        ("left over", "It filled the longest loop it found, then left it for one last meal.")
    } else {
        ("off the loop", "The autopilot found no longer loop among these walls.")
    };
    (format!("{} {state}", count(unfilled.missed.len() as u64, "cell")), why)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::game::Game;

    #[test]
    fn the_cells_filled_and_those_left_over_add_up_where_the_goal_is_less_than_the_arena() {
        let game = Game::plain(&"XH...\n.....\n.*.*.\n.....\n.....".parse().unwrap(), 1);
        assert_eq!(cells_and_steps(game.board()), "2 of 23 cells; the goal was 21.");
        assert_eq!(missed(&UnfilledCells::new(game.board())).0, "21 cells off the loop");
    }
}
