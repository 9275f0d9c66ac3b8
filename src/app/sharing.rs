//! What goes out to a friend: levels, as links or as text, and runs with a line that says how they went.

use super::{Context, Message, chat_text};
use crate::record::link::Link;
use crate::record::replay::{Outcome, Replay};
use crate::rules::level::{Level, Setup};
use crate::rules::printable::{count, number};
use crate::store::Loaded;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    /// A level's map, to be read or kept in a file.
    Text,
    Link,
}

impl Form {
    /// What Ctrl+C gives: text where levels are files, and otherwise a link.
    pub(super) fn of_copy(cx: &Context) -> Self {
        if cx.abilities.has_folders { Self::Text } else { Self::Link }
    }
}

pub(super) fn copy(cx: &mut Context, name: &str, drawing: &Setup, form: Form) {
    if form == Form::Text {
        let text = chat_text::write(name, drawing);
        return cx.shell.copy(text, Message::CopiedLevel(name.to_owned()));
    }
    let text = Setup { name: Some(name.to_owned()), ..drawing.clone() }.to_string();
    // Text can be read and mended by a friend, but a link that doesn't open is of no use.
    if let Err(error) = text.parse::<Level>() {
        return cx.tell(Message::Unplayable(error.fault));
    }
    let address = Link::Level(text.into()).address(&cx.abilities.site);
    cx.shell.copy(address, Message::CopiedLink(name.to_owned()));
}

/// A link to a day's level names the day, so that a friend's game counts as that day's.
pub(super) fn copy_loaded(cx: &mut Context, loaded: &Loaded, form: Form) {
    let Some(date) = loaded.day().filter(|_| form == Form::Link) else {
        return copy(cx, &loaded.title(), loaded.level.setup(), form);
    };
    let link = Link::Day { date, is_puzzle: loaded.level.is_puzzle() };
    cx.shell.copy(link.address(&cx.abilities.site), Message::CopiedLink(loaded.title()));
}

/// `answered` is the friend's run that this one was played against.
pub(super) fn copy_run(
    cx: &mut Context,
    run: &Replay,
    answered: Option<&Replay>,
    proved_par: Option<u64>,
) {
    let (link, omission) = Link::of_run(run);
    let call = match answered.filter(|_| omission.is_none()) {
        Some(theirs) => format!("You had {}. Your turn:", number(mark(theirs))),
        None if is_unbeatable(run, proved_par) => "Match that:".to_owned(),
        None => "Beat that:".to_owned(),
    };
    let (name, kind) = (in_a_line(run.title()), run.level().kind());
    let feat = match (kind.counts_steps(), run.outcome()) {
        (false, _) => format!("I grew to length {} on {name}", number(run.length())),
        (true, Outcome::Won) if kind.time_runs() => {
            format!("I got home on {name} in {}", count(run.steps(), "step"))
        }
        (true, Outcome::Won) => format!("I solved {name} in {}", count(run.steps(), "step")),
        (true, _) => format!("I lasted {} on {name}", count(run.steps(), "step")),
    };
    let address = link.address(&cx.abilities.site);
    let text = format!("Smart Snake: {feat}{}. {call}\n{address}", manner(run));
    cx.shell.copy(text, Message::CopiedRun(omission));
}

/// A match has no run to race, so its link is the level's.
pub(super) fn copy_match(cx: &mut Context, result: &str, level: &Loaded) {
    let text = Setup { name: Some(level.title()), ..level.level.setup().clone() }.to_string();
    let (name, address) =
        (in_a_line(&level.title()), Link::Level(text.into()).address(&cx.abilities.site));
    cx.copy(format!("Smart Snake: {result} on {name}.\n{address}"));
}

/// What a run is judged by: its steps, or on an endless level its length.
pub(crate) fn mark(run: &Replay) -> u64 {
    if run.level().kind().counts_steps() { run.steps() } else { run.length() as u64 }
}

/// Its mark, if it got far enough to set one.
pub(crate) fn to_beat(run: &Replay) -> Option<u64> {
    (!run.level().kind().counts_steps() || run.outcome() == Outcome::Won).then(|| mark(run))
}

/// Whether it fills the board, or takes a number of steps that is proved to be the least.
pub(crate) fn is_unbeatable(run: &Replay, proved_par: Option<u64>) -> bool {
    run.outcome() == Outcome::Won
        && (!run.level().kind().counts_steps() || proved_par == Some(run.steps()))
}

/// Such as " (speed 4, with help)". It may be empty.
pub(crate) fn manner(run: &Replay) -> String {
    let words = run.manner.map_or("from a recording".to_owned(), |manner| manner.to_string());
    if words.is_empty() { words } else { format!(" ({words})") }
}

/// A name stands before the link, and the first link in a message is the one that opens.
fn in_a_line(name: &str) -> String {
    name.replace(['#', '%'], "")
}
