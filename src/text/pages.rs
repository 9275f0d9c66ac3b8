//! The menu, and the words of the pages that it leads to.

use jiff::civil::Date;

use crate::app::lists::{LevelEntry, LevelList, Owner};
use crate::app::words::{self, count};
use crate::app::{Intent, LevelAction, Page};
use crate::rules::level::{Level, Tile};

/// A title, and a line that goes with it.
pub(crate) type Heading = (&'static str, &'static str);

pub(crate) const MENU: [(Heading, Intent); 10] = [
    (("Back", "To the board"), Intent::Back),
    (("Versus", "Friends or the computer"), Intent::Open(Page::Versus)),
    (("Levels", "Pick another board"), Intent::Open(Page::Levels)),
    (("Daily", "A new challenge and puzzle"), Intent::Open(Page::Daily)),
    (("Replays", "Watch or continue"), Intent::Open(Page::Replays)),
    (("Scores", "Your best games"), Intent::Open(Page::Scores)),
    (("Settings", "Rules, looks and keys"), Intent::Open(Page::Settings)),
    (("Editor", "Change this level"), Intent::Open(Page::Editor)),
    (("Help", "How to play"), Intent::Open(Page::Help)),
    (("Quit", "A game in play is saved"), Intent::Close),
];

pub(crate) const LEVELS: Heading = ("Levels", "From gentle to hard, then puzzles, then your own");
pub(crate) const DAILY: Heading =
    ("Daily", "A level and a puzzle, the same for everyone, new at midnight");
pub(crate) const REPLAYS: Heading =
    ("Replays", "Saved games, your last games, and the best on each level");
pub(crate) const NO_REPLAYS: Heading = ("No replays yet", "Every game you play is kept here.");
pub(crate) const SCORES: Heading = ("Scores", "For each level and set of rules");
pub(crate) const NO_SCORES: Heading =
    ("No scores yet", "Eat some fruit, and your best games will be listed here.");
pub(crate) const SETTINGS: Heading = ("Settings", "They are saved as you change them");
pub(crate) const KEYS: Heading = ("Keys", "Arrows, Space, Enter, + and − always work too");
pub(crate) const HELP: Heading = ("Help", concat!("Smart Snake ", env!("CARGO_PKG_VERSION")));

pub(crate) const OWN_RULES: &str = "The level's own rules";
pub(crate) const UNPLAYABLE: &str = "Can't be played";
pub(crate) const SAVED: &str = "Unfinished, saved";
pub(crate) const RESTORE_KEYS: &str = "Restore the standard keys";
pub(crate) const LISTENING: &str = "Press a key…";

/// It is a file name's end that tells it from its namesake's.
const LONGEST_FILE_NAME: usize = 16;

pub(crate) fn label(action: LevelAction, levels: &LevelList, place: usize) -> String {
    let is_changed = levels.entries.get(place).is_some_and(|entry| entry.owner == Owner::Changed);
    let label = match action {
        LevelAction::More => "More",
        LevelAction::Edit => "Edit",
        LevelAction::Duplicate => "Duplicate",
        LevelAction::Rename => "Rename",
        LevelAction::Copy => "Copy as text",
        LevelAction::Delete if is_changed => "Restore the original",
        LevelAction::Delete => "Delete",
        LevelAction::Paste => "Paste a level",
        LevelAction::Undo => {
            return format!("Bring back {}", levels.last_deleted().unwrap_or_default());
        }
        LevelAction::OpenFolder => "Open the folder",
    };
    label.to_owned()
}

/// The line under a level's name.
pub(crate) fn detail(entry: &LevelEntry, level: &Level) -> String {
    let (width, height) = level.setup().floor_size();
    let kind = if level.is_puzzle() { "Puzzle".to_owned() } else { format!("{width}×{height}") };
    let file = entry.listed.origin.file().and_then(|path| path.file_name());
    match (entry.owner, file.filter(|_| entry.has_namesake)) {
        (Owner::Game, _) => kind,
        (Owner::Changed, None) => format!("{kind} · changed"),
        (Owner::Player, None) => format!("{kind} · yours"),
        (_, Some(file)) => {
            let file = file.to_string_lossy();
            match file.chars().count().saturating_sub(LONGEST_FILE_NAME) {
                0 => file.into_owned(),
                excess => "…".chars().chain(file.chars().skip(excess + 1)).collect(),
            }
        }
    }
}

pub(crate) const NOT_PLAYED: &str = "Not played yet";
pub(crate) const NOT_SOLVED: &str = "Not solved yet";

/// `age` is in days.
pub(crate) fn day(date: Date, age: usize) -> String {
    match age {
        0 => "Today".to_owned(),
        1 => "Yesterday".to_owned(),
        _ => date.strftime("%a %-d %b").to_string(),
    }
}

pub(crate) fn in_full(date: Date) -> String {
    date.strftime("%A, %-d %B %Y").to_string()
}

pub(crate) fn streak(days: usize) -> String {
    match days {
        0 => "Play today to start a streak".to_owned(),
        days => format!("{days}-day streak"),
    }
}

/// A level's rules in a line, such as "18×12 · 7/s · 3 foods · wraps".
pub(crate) fn rules(level: &Level) -> String {
    let ((width, height), foods) = (level.setup().floor_size(), level.foods().count() as u64);
    let parts = [
        Some(format!("{width}×{height}")),
        level.speed().map(words::speed),
        (foods > 1).then(|| count(foods, "food")),
        level.wraps().then(|| "wraps".to_owned()),
        level.tiles().has(Tile::Block).then(|| "blocks".to_owned()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
