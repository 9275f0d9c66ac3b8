//! The questions that the game asks, and their answers.

use crate::app::{Departure, Naming, Question};
use crate::rules::level::Kind;

/// The answers to [`Question::NewLevel`], each with a name and what it is like.
pub(crate) const KINDS: [(Kind, &str, &str); 3] = [
    (Kind::Endless, "Endless", "Food keeps coming. Grow as long as you can."),
    (Kind::Course, "Course", "Eat it all and race home to the burrow."),
    (Kind::Puzzle, "Puzzle", "One step at a time, with time to think."),
];

pub(crate) struct Wording {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    /// A third answer, and its key.
    pub otherwise: Option<(&'static str, &'static str)>,
    /// For a question that is answered by typing: the text to start with, and what to say of a bad one.
    pub field: Option<(String, &'static str)>,
}

impl Question {
    pub fn wording(&self) -> Wording {
        let plain = |title: &'static str, text: &str, yes: &'static str| Wording {
            title,
            text: text.to_owned(),
            yes,
            otherwise: None,
            field: None,
        };
        match self {
            Self::Name(name, naming) => {
                let (title, text, yes) = match naming {
                    Naming::Rename => ("Name the level", "It shows in the level list.", "Rename"),
                    Naming::Save => (
                        "Name the level",
                        "It shows in the level list, and names the file.",
                        "Save",
                    ),
                    Naming::SaveAs => {
                        ("Save a copy", "It goes among your own levels, under this name.", "Save")
                    }
                };
                Wording {
                    field: Some((name.clone(), "Type a name first.")),
                    ..plain(title, text, yes)
                }
            }
            Self::Size((width, height)) => Wording {
                field: Some((
                    format!("{width}x{height}"),
                    "Type two numbers from 2 to 256, such as 20x15.",
                )),
                ..plain("Resize", "The floor's width and height, from 2x2 to 256x256.", "Resize")
            },
            Self::NewLevel => plain("New level", "", ""),
            Self::ChangedOutside(path) => {
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                let text = format!(
                    "{file} was changed outside the editor. Save a copy among your own levels, or write over its map."
                );
                Wording {
                    otherwise: Some(("Overwrite", "O")),
                    ..plain("The file has changed", &text, "Copy")
                }
            }
            Self::HideBundled(name) => {
                let text = format!("Yours will stand in for {name} until you delete its file.");
                Wording {
                    otherwise: Some(("Keep both", "K")),
                    ..plain("Replace a built-in level?", &text, "Replace")
                }
            }
            Self::Quit { is_saved: Some(true) } => {
                plain("Quit?", "The game is saved, and you can continue it next time.", "Quit")
            }
            Self::Quit { is_saved: Some(false) } => {
                plain("Quit?", "The game can't be saved, and will be lost.", "Quit")
            }
            Self::Quit { is_saved: None } => {
                plain("Quit?", "The snake hasn't eaten yet, so this game isn't saved.", "Quit")
            }
            Self::TakeHelp => plain(
                "Take help?",
                "After help, this day's puzzle earns no more stars, however often you solve it.",
                "Help me",
            ),
            Self::LeaveMatch => {
                plain("Leave the match?", "The next one starts from nothing.", "Leave")
            }
            Self::InterruptMatch { is_saved } => {
                let text = match is_saved {
                    true => "The match is saved, and you can continue it from Records.",
                    false => "The match can't be saved, and its score will be lost.",
                };
                plain("Leave the match, and open this?", text, "Open")
            }
            Self::DeleteInPlay { name, is_saved, .. } => {
                let game = match is_saved {
                    Some(true) => ", and your game moves to Records",
                    Some(false) => ", and your game can't be saved",
                    None => "",
                };
                let text = format!(
                    "Another level opens in place of {name}{game}. Undo brings the level back."
                );
                plain("Delete the level in play?", &text, "Delete")
            }
            Self::DeleteGame => plain(
                "Delete this game?",
                "Its replay can't be brought back. Any score and stars stay.",
                "Delete",
            ),
            Self::Restore { backup, has_another } => {
                let file = backup.file_name().unwrap_or_default().to_string_lossy();
                let text = format!(
                    "Its scores, levels and games are added to yours, and nothing is replaced. The file is {file}."
                );
                Wording {
                    otherwise: has_another.then_some(("Another", "A")),
                    ..plain("Restore this backup?", &text, "Restore")
                }
            }
            Self::NoDraft => Wording {
                otherwise: Some(("Discard", "D")),
                ..plain(
                    "No draft can be kept",
                    "Unless it is saved, the drawing will be lost when you quit.",
                    "Save",
                )
            },
            Self::Unsaved(departure) => {
                let text = match departure {
                    Departure::Open => "What you are opening would take the drawing's place.",
                    _ => "The drawing has changes that aren't saved.",
                };
                Wording {
                    otherwise: Some(("Discard", "D")),
                    ..plain("Save your changes?", text, "Save")
                }
            }
        }
    }
}
