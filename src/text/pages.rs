//! The words of the pages that the menu leads to.

use jiff::civil::Date;

use super::words::{self, count};
use crate::ai::puzzle::{Grade, Theme};
use crate::app::lists::{LevelEntry, LevelList, Owner, ReplayEntry};
use crate::app::{Context, LevelAction, Page};
use crate::record::kept::About;
use crate::record::scores::{Contest, Score, ScoreTable};
use crate::rules::level::{Kind, Level, Look, Tile};
use crate::rules::printable::short;
use crate::store::StoreError;

/// A title, and a line that goes with it.
pub(crate) type Heading = (&'static str, &'static str);

pub(crate) const MORE: Heading = ("More", "");
pub(crate) const SKINS: Heading = ("Snakes", "Stars earn new ones");
pub(crate) const DAILY: Heading = ("Daily", "The same for everyone");
pub(crate) const RECORDS: Heading = ("Records", "Your games and best scores");
pub(crate) const NO_REPLAYS: Heading = ("No games yet", "Every game you play is kept here.");
pub(crate) const NO_SCORES: Heading =
    ("No scores yet", "Eat some food, and your best games will be listed here.");
pub(crate) const SETTINGS: Heading = ("Settings", "Sound, speed, colours and keys");
pub(crate) const KEYS: Heading = ("Keys", "Choose one, and press a new key");
pub(crate) const HELP: Heading =
    ("Help", concat!("How to play Smart Snake ", env!("CARGO_PKG_VERSION")));
pub(crate) const BACK_UP: Heading = ("Back up", "Save all your progress in one file");
pub(crate) const RESTORE: Heading = ("Restore", "Add the progress from such a file");
pub(crate) const SHARE: Heading = ("Share", "Copy a link to this level");
pub(crate) const QUIT: Heading = ("Quit", "Close the game");

pub(crate) const UNPLAYABLE: &str = "Can't be played";
pub(crate) const RESTORE_KEYS: &str = "Restore the standard keys";
pub(crate) const LISTENING: &str = "Press a key…";

/// It is a file name's end that tells it from its namesake's.
const LONGEST_FILE_NAME: usize = 16;

/// The headings of the replays, in the order of their shelves.
pub(crate) const SHELVES: [&str; 5] =
    ["To continue", "Your last games", "Earlier bests", "Versus", "Other files"];

pub(crate) fn levels(page: Page) -> Heading {
    match page {
        Page::Make => ("Make", "Draw a level of your own"),
        Page::MorePuzzles => ("More puzzles", "Eat it all, in the fewest steps"),
        _ => ("Endless", "Grow as long as you can"),
    }
}

/// The start of the cause, which is all that a level's tile has room for.
pub(crate) fn why_unplayable(error: &StoreError) -> String {
    short(&error.summary(), 70)
}

/// What stands over a scenery's levels, or with `None` over the player's own.
pub(crate) fn section(chapter: Option<Look>) -> Heading {
    chapter.map_or(("Your own", "Drawn, typed or pasted"), |it| (super::journey::chapter(it).0, ""))
}

/// A chapter in a word, or where there is little room by its number.
pub(crate) fn tab(chapter: Look, is_short: bool) -> String {
    if is_short { (chapter as usize + 1).to_string() } else { words::capitalised(chapter.name()) }
}

pub(crate) fn label(action: LevelAction, levels: &LevelList, place: usize) -> String {
    let is_changed = levels.entries.get(place).is_some_and(|entry| entry.owner == Owner::Changed);
    let label = match action {
        LevelAction::More => "More",
        LevelAction::Edit => "Edit",
        LevelAction::Duplicate => "Duplicate",
        LevelAction::Rename => "Rename",
        LevelAction::Share => "Share",
        LevelAction::Copy => "Copy as text",
        LevelAction::Download => "Download",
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
    let file = entry.listed.origin.file().and_then(|path| path.file_name());
    match (entry.owner, file.filter(|_| entry.has_namesake)) {
        (Owner::Changed, None) => "Changed".to_owned(),
        (Owner::Game, _) | (_, None) => match level.kind() {
            Kind::Endless => entry.best_length.map_or(String::new(), |it| format!("Best {it}")),
            kind => words::capitalised(words::kind(kind)),
        },
        (_, Some(file)) => {
            let file = file.to_string_lossy();
            match file.chars().count().saturating_sub(LONGEST_FILE_NAME) {
                0 => file.into_owned(),
                excess => "…".chars().chain(file.chars().skip(excess + 1)).collect(),
            }
        }
    }
}

/// A replay's level, its result, who played, and when.
pub(crate) fn replay(ReplayEntry { kept, is_best, .. }: &ReplayEntry, cx: &Context) -> [String; 4] {
    let (now, title) = (cx.now(), |name: &str| words::title(name, cx.today()));
    match (&kept.about, &kept.round) {
        (Some(about @ About { contest, score, .. }), _) => {
            let best = if *is_best { ", the best" } else { "" };
            let when = format!(
                "{} · {}",
                words::outcome(score.outcome, contest),
                words::ago(score.time, now)
            );
            [title(&contest.level), figure(score, contest) + best, words::about(about), when]
        }
        (_, Some(round)) => {
            let (players, result) = super::versus::summary(round);
            [title(&round.level), result, players, words::capitalised(&words::ago(round.time, now))]
        }
        _ => {
            let name = kept.path.file_name().unwrap_or_default().to_string_lossy();
            [name.into_owned(), String::new(), String::new(), String::new()]
        }
    }
}

fn figure(score: &Score, contest: &Contest) -> String {
    count(score.figure(contest), if contest.counts_steps() { "step" } else { "point" })
}

/// A table's best score, and its rules.
pub(crate) fn best(ScoreTable { contest, scores, .. }: &ScoreTable) -> String {
    let best = scores.first().map(|best| figure(best, contest));
    best.into_iter().chain(words::rules(contest)).collect::<Vec<_>>().join(" · ")
}

/// A line of a table: the score, and what else is known of that game.
pub(crate) fn score(score: &Score, contest: &Contest, now: u64) -> [String; 2] {
    let measure = match contest.counts_steps() {
        true => score.par.map(|par| format!("par {}", words::number(par))),
        false => Some(count(score.steps, "step")),
    };
    let outcome = words::outcome(score.outcome, contest).to_owned();
    let details = [Some(outcome), measure, Some(words::ago(score.time, now))];
    [figure(score, contest), details.into_iter().flatten().collect::<Vec<_>>().join(" · ")]
}

pub(crate) const NOT_PLAYED: &str = "No score yet";
pub(crate) const NOT_SOLVED: &str = "Not solved yet";

pub(crate) fn day(date: Date, today: Date) -> String {
    match (today - date).get_days() {
        -1 => "Tomorrow".to_owned(),
        0 => "Today".to_owned(),
        1 => "Yesterday".to_owned(),
        _ => date.strftime("%a %-d %b").to_string(),
    }
}

pub(crate) fn in_full(date: Date) -> String {
    date.strftime("%A, %-d %B %Y").to_string()
}

/// What a day's puzzle is like, such as "Medium: thin ice".
pub(crate) fn puzzle(date: Date) -> String {
    let grade = words::capitalised(Grade::of(date).name());
    Theme::of(date).map_or(grade.clone(), |theme| format!("{grade}: {}", theme.name))
}

pub(crate) fn streak(days: usize) -> String {
    match days {
        0 => "Earn a star to start a streak".to_owned(),
        days => format!("{days}-day streak"),
    }
}

/// A level's rules in a line, such as "18×12 · speed 7 · 3 foods · wraps".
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
