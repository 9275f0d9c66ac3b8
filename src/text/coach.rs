//! What the coach says in the window.

use super::words::{count, number};
use crate::app::play::{Coach, Lesson};
use crate::rules::game::Move;

pub(crate) const QUESTION: &str = "Where did I lose it?";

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
