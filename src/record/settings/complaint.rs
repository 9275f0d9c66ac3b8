//! What can be wrong in the settings file.

use std::fmt;

use super::{MOST_BLOCKS, PLANNERS, PLAYERS, THEMES};
use crate::record::keys::{self, Action, Bindings, Unfit};
use crate::record::mode::Mode;
use crate::record::skin::Skin;
use crate::rules::printable::printable;

#[derive(Debug, PartialEq)]
pub(crate) struct Complaint {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Problem {
    Syntax(String),
    UnknownName(String),
    BadValue {
        name: &'static str,
        value: String,
    },
    UnfitKey(String, Unfit),
    /// The file gives this action the same key.
    KeyTaken(String, Action),
    /// This action's standard key was taken, and it has this one instead.
    Swapped(Action, String),
}

impl fmt::Display for Complaint {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let short = |text: &str| text.chars().take(40).collect::<String>();
        write!(out, "line {}: ", self.line)?;
        match &self.problem {
            Problem::Syntax(why) => write!(out, "skipped: {}", printable(why)),
            Problem::UnknownName(name)
                if Bindings::ALL.iter().any(|it| it.id.eq_ignore_ascii_case(name)) =>
            {
                write!(out, "`{name}` names a key only under a line that says [keys]")
            }
            Problem::UnknownName(name) => {
                write!(out, "there is no setting called `{}`", printable(&short(name)))
            }
            Problem::BadValue { name, value } => {
                write!(out, "{:?} is no value for `{name}`; give {}", short(value), values_of(name))
            }
            Problem::UnfitKey(key, Unfit::Fixed) => {
                write!(out, "the key {key:?} has a fixed meaning")
            }
            Problem::UnfitKey(key, Unfit::Unknown) => {
                write!(out, "there is no key called {:?}", short(key))
            }
            Problem::KeyTaken(key, by) => {
                write!(out, "{} is taken by “{}”", keys::cap(key), by.title())
            }
            Problem::Swapped(action, key) => write!(out, "{}", keys::swapped(*action, key)),
        }
    }
}

fn values_of(name: &str) -> String {
    let one_of = |names: &[&str]| {
        names
            .split_last()
            .map_or(String::new(), |(last, rest)| format!("{} or {last}", rest.join(", ")))
    };
    match name {
        "speed" | "autopilot_speed" => "0, or 0.5 to 10000".to_owned(),
        "mode" => one_of(&Mode::ALL.map(Mode::name)),
        "planner" => one_of(&PLANNERS),
        "blocks" => format!("0 to {MOST_BLOCKS}"),
        "foods" => "1 or more".to_owned(),
        "wrap" => one_of(&["on", "off", "level"]),
        "players" => format!("two to four of {}, such as \"human,hard\"", one_of(&PLAYERS)),
        "theme" => one_of(&THEMES),
        "skin" => one_of(&Skin::ALL.map(Skin::name)),
        "volume" => "0 to 100".to_owned(),
        "window" => "a size such as \"960x720\"".to_owned(),
        "version" => "1".to_owned(),
        _ => one_of(&["true", "false"]),
    }
}
