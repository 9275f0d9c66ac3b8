//! What the coach says, in the window and on the command line.

use super::words::{count, number};
use crate::ai::{LastSafe, Verdict};
use crate::app::play::{Coach, Lesson};
use crate::record::replay::{Outcome, Replay, Tape};
use crate::rules::game::{Board, Event, Move};
use crate::rules::grid::{Cell, Direction, Grid};

pub(crate) const LOOKING_BACK: &str = "The coach looks back";

/// A title, and the reason for it.
pub(crate) fn lesson(coach: &Coach) -> (String, String) {
    let (steps, total) = (coach.tape.board().steps(), coach.tape.replay().steps());
    let (title, text) = match coach.lesson() {
        Lesson::Searching | Lesson::Winding => ("Looking back…", String::new()),
        Lesson::NeverSafe { proved: true } => {
            ("Not your fault", "This game had no way out from the start.".to_owned())
        }
        Lesson::NeverSafe { proved: false } => (
            "Hard to say",
            "The coach found no safe position, but couldn't rule one out.".to_owned(),
        ),
        Lesson::Found { proved: false, .. } => (
            "Still safe here",
            "After the crossed step the coach found no way out, though there may be one."
                .to_owned(),
        ),
        Lesson::Found { made: Move::Skip, .. } => {
            ("Bad luck", "After the skip, food grew where it left no way out.".to_owned())
        }
        Lesson::Found { made: Move::Step(way), way_out, .. } if way_out.first() == Some(&way) => (
            "Bad luck",
            "The step was right, but new food fell where it left no way out.".to_owned(),
        ),
        Lesson::Found { .. } if steps + 1 == total => {
            ("One wrong step", "You were safe until the end. The line is a way out.".to_owned())
        }
        Lesson::Found { .. } => {
            let early = count(total - steps - 1, "step");
            let text = format!("The end came {early} later. The line is a way out.");
            return (format!("Step {} lost it", number(steps + 1)), text);
        }
    };
    (title.to_owned(), text)
}

/// A wider or taller map isn't drawn.
const LARGEST_DRAWN: u16 = 80;
/// The straight stretches of a way out that are spelled out.
const MOST_STRETCHES: usize = 12;
pub(crate) const NO_ROUNDS: &str =
    "This is a round of versus. The coach judges only games of one snake.";
const LEGEND: &str = "H is the head, arrows the body, $ food, and o the way out.";

pub(crate) fn report(replay: &Replay, verdict: Option<&Verdict>) -> String {
    let Some(Verdict { last_safe, proved }) = verdict else {
        return match replay.outcome() {
            Outcome::Won => "This game was won, so there is nothing to put right.",
            _ => "This game didn't end in a crash, so there is nothing to put right.",
        }
        .to_owned();
    };
    let (step, length) = (number(replay.steps()), number(replay.length()));
    let finding = match last_safe {
        Some(last_safe) => turning_point(replay, last_safe, *proved),
        None if *proved => "It never had a chance: there was no way out from the start.".to_owned(),
        None => "The coach found no safe position, but couldn't rule one out.".to_owned(),
    };
    format!("The snake crashed on step {step}, at length {length}.\n{finding}")
}

fn turning_point(replay: &Replay, last_safe: &LastSafe, proved: bool) -> String {
    let mut tape = Tape::new(replay.clone());
    tape.seek(last_safe.moves);
    let when = match last_safe.steps {
        0 => "at the start".to_owned(),
        steps => format!("after step {}", number(steps)),
    };
    let early = count(replay.steps() - last_safe.steps, "step");
    let way_out = &last_safe.escape[..last_safe.way_out];
    let deed = match tape.next_move() {
        Some(Move::Step(way)) => format!("went {}", name(way)),
        _ => "skipped the food".to_owned(),
    };
    let is_bad_luck = way_out.first().is_some_and(|&way| {
        tape.next_move() == Some(Move::Step(way)) && tape.board().preview(way) == Event::Ate
    });
    let result = match proved {
        false => "and the coach found no way out after that, though there may be one",
        true if last_safe.moves + 1 == tape.moves() => "and crashed",
        true if is_bad_luck => "which was right, but new food fell where it left no way out",
        true => "and from there no way led out",
    };
    let mut text = format!(
        "It was still safe {when}, {early} before the end.\nThen it {deed}, {result}.\nThe way out: {}.",
        directions(way_out)
    );
    if replay.level().width().max(replay.level().height()) <= LARGEST_DRAWN {
        text += &format!("\n\n{}\n{LEGEND}", picture(tape.board(), way_out));
    }
    text
}

fn name(way: Direction) -> &'static str {
    ["up", "right", "down", "left"][way as usize]
}

/// Moves in words, such as "up 3, left 1".
fn directions(moves: &[Direction]) -> String {
    let mut stretches = moves.chunk_by(|one, next| one == next);
    let spelled = |stretch: &[Direction]| format!("{} {}", name(stretch[0]), stretch.len());
    let mut parts: Vec<String> = stretches.by_ref().take(MOST_STRETCHES).map(spelled).collect();
    let rest = stretches.flatten().count() as u64;
    parts.extend((rest > 0).then(|| format!("and on for {}", count(rest, "step"))));
    parts.join(", ")
}

/// The board, with the way out marked wherever it crosses bare floor.
fn picture(board: &Board, way_out: &[Direction]) -> String {
    let (tiles, mut symbols) =
        (board.level().tiles(), Grid::from_fn(board.shape(), |cell| board.tile(cell).symbol()));
    let mut cell = board.head();
    for &way in way_out {
        cell = tiles.step(cell, way).unwrap_or(cell);
        symbols[cell] = 'o';
    }
    board.foods().iter().for_each(|&food| symbols[food] = '$');
    board.mice().for_each(|mouse| symbols[mouse] = 'M');
    let snake: Vec<Cell> = board.snake().collect();
    for pair in snake.windows(2) {
        symbols[pair[1]] = tiles.direction(pair[1], pair[0]).map_or('X', Direction::arrow);
    }
    symbols[board.head()] = 'H';
    symbols.lines().join("\n")
}
