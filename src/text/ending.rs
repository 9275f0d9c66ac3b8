//! What is said of a finished game.

use super::Tone;
use crate::app::clock::Phase;
use crate::app::play::{GameEnd, Play, Rival, Story, UnfilledCells};
use crate::app::session::{PlayedBy, Session};
use crate::app::words::{count, number};
use crate::rules::game::{Board, Cause, Ending};

pub(crate) const STEER_ON: &str = "Think you can do better? Steer to play on.";

/// The title, and a line below it.
pub(crate) fn headline(session: &Session, ending: &GameEnd) -> (&'static str, Tone, String) {
    let board = session.board();
    let length = number(board.length());
    let lost = |cause: &str| ("Game over", Tone::Bad, cause.to_owned());
    match board.ending() {
        None if session.phase() == Phase::Stuck => {
            ("No way out", Tone::Plain, "Rewind, and try another way.".to_owned())
        }
        None if ending.is_proved_full() => {
            ("As full as it gets", Tone::Good, cells_and_steps(board))
        }
        None => (
            "As far as it got",
            Tone::Good,
            format!("The autopilot filled {}.", cells_filled(board)),
        ),
        Some(Ending::Won) => {
            ("Board filled!", Tone::Good, format!("All the way to length {length}."))
        }
        Some(Ending::Died { cause: Cause::Wall, .. }) => lost("The snake hit a wall."),
        Some(Ending::Died { cause: Cause::Body | Cause::Forfeit, .. }) => {
            lost("The snake ran into itself.")
        }
        Some(Ending::Died { cause: Cause::Blocks, .. }) => {
            lost("The snake was boxed in by blocks.")
        }
    }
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

/// Whose steps the chart's main line shows.
pub(crate) fn chart_name(played_by: PlayedBy) -> &'static str {
    match played_by {
        PlayedBy { assisted: false, .. } => "You",
        PlayedBy { steered: true, .. } => "This game",
        PlayedBy { by_bot: true, .. } => "Bot",
        PlayedBy { .. } => "Autopilot",
    }
}

/// How the score ranks.
pub(crate) fn standing(play: &Play, place: Option<usize>) -> (String, Tone) {
    match (place, play.session.played_by().assisted, play.record.best(&play.session)) {
        _ if play.record.is_practice => ("Practice earns no score or star".to_owned(), Tone::Quiet),
        _ if play.session.played_by().by_bot => {
            ("A bot's game earns no score".to_owned(), Tone::Quiet)
        }
        _ if !play.record.is_ranked => {
            ("This game doesn't count for a score".to_owned(), Tone::Quiet)
        }
        (Some(0), false, _) if play.session.played_by().by_key => {
            ("Your new best by key".to_owned(), Tone::Good)
        }
        (Some(0), false, _) => ("Your new best".to_owned(), Tone::Good),
        (Some(0), true, _) => ("New best with the autopilot".to_owned(), Tone::Good),
        (_, true, _) => ("Played with the autopilot".to_owned(), Tone::Quiet),
        (.., Some(best)) => (format!("Your best is {}", number(best)), Tone::Quiet),
        _ => ("Eat the fruit to score".to_owned(), Tone::Quiet),
    }
}

/// The story in a sentence or two.
pub(crate) fn story(session: &Session, story: &Story) -> String {
    let driver = if session.played_by().by_bot { "The bot" } else { "The autopilot" };
    match (story, session.meals().last()) {
        (Story::Race(rival), _) => race(session, rival),
        (Story::Solo, Some(&steps)) => format!(
            "{driver} took {} to reach length {}, about {} a meal.",
            count(steps, "step"),
            number(session.board().length()),
            number((steps as f64 / session.meals().len() as f64).round()),
        ),
        (Story::Solo, None) => format!("{driver} never got to eat."),
        (Story::Full(unfilled), _) => {
            let parts =
                [(&unfilled.shut_off, shut_off(unfilled)), (&unfilled.missed, missed(unfilled))];
            let said = parts.into_iter().filter(|(cells, _)| !cells.is_empty());
            said.map(|(_, (count, _))| format!("{count}. ")).collect()
        }
    }
}

fn race(session: &Session, rival: &Rival) -> String {
    let (meals, length) = (session.meals().len(), session.board().length());
    match (session.meals().last(), rival.meals.get(meals.max(1) - 1)) {
        (Some(&mine), Some(&theirs)) => format!(
            "Length {} took {}. With the same seed the autopilot needs {}.",
            number(length),
            count(mine, "step"),
            number(theirs)
        ),
        (None, Some(&theirs)) => {
            format!("With the same seed the autopilot first eats after {}.", count(theirs, "step"))
        }
        (_, None) if rival.is_done() => {
            "With the same seed the autopilot doesn't get this far.".to_owned()
        }
        (_, None) => "The autopilot is playing the same seed…".to_owned(),
    }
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

    #[test]
    fn the_chart_calls_a_game_the_autopilots_only_if_nobody_steered() {
        let name =
            |assisted, steered| chart_name(PlayedBy { assisted, steered, ..PlayedBy::default() });
        assert_eq!(
            [name(true, false), name(true, true), name(false, true)],
            ["Autopilot", "This game", "You"]
        );
    }
}
