//! The words of the messages that come and go.

use std::path::Path;

use super::words::{self, count, sentence};
use crate::app::Message;
use crate::record::keys;
use crate::record::replay::Flaw;
use crate::record::settings::Complaint;
use crate::rules::level::{Fault, LevelError, MAX_FILE_BYTES};
use crate::store::backup::{BACKUP_PREFIX, Restored};
use crate::store::{SETTINGS_FILE, StoreError, shown};

/// The window shows at most this many complaints. The terminal gets them all.
const MOST_COMPLAINTS: usize = 2;

pub(crate) fn in_window(message: &Message) -> String {
    use Message::*;
    match message {
        _ if message.is_full_storage() => "The storage is full. Make room, or choose Back up before you close the game.".to_owned(),
        // What a parser makes of some other file is for the terminal alone.
        Trouble(StoreError::Replay(path, Flaw::Malformed(_))) => format!("{} isn't a replay of Smart Snake", shown(path)),
        Trouble(error) => error.to_string(),
        DrawingNotSaved(error) => format!("{error}. Your drawing is still here."),
        BadSettings(complaints) => listed(complaints, MOST_COMPLAINTS),
        WorkFailed => "Something went wrong in the background. It starts afresh when you go on.".to_owned(),
        Warning(text) => text.to_string(),
        RulesDontSuit(error) => format!("{}, so this game has the level's own rules", error.summary()),
        NoMatch(error) => format!("{}. Pick another under Endless.", sentence(&error.summary())),
        UnfairStart(snakes) => unfair_start(*snakes),
        Unplayable(fault) => format!("It can't be played yet: {fault}"),
        Unfinished(name) => format!("{name} isn't finished yet. To go on drawing, open it from your own levels."),
        CannotWrap(fault) => format!("{fault}; {}", fault.remedy()),
        Unreadable(error) => format!("Mend it in a text editor. {}", error.summary()),
        Reloaded(name) => format!("Reloaded {name}"),
        Stored => "Saved among your own levels, under Make".to_owned(),
        Saved(path) => format!("Saved as {}", shown(path)),
        Copied => "Copied to the clipboard".to_owned(),
        CopiedLevel(name) => format!("Copied {name} as text, ready to paste in a chat"),
        CopiedLink(name) => format!("Copied a link to {name}, ready to paste in a chat"),
        CopiedRun(None) => "Copied your run, ready to paste in a chat".to_owned(),
        CopiedRun(Some(why)) => format!("Copied a link to the same start. It has no moves, since {why}."),
        Racing(pacer) => super::race::racing(*pacer),
        BadLink(fault) => fault.to_string(),
        BadLevelInLink(error) => format!("The level in this link can't be played. {}.", sentence(&error.summary())),
        NoClipboard(error) => format!("The clipboard can't be used: {error}"),
        ClipboardSilent => "The program that you copied from doesn't answer. Copy the level again.".to_owned(),
        NothingToPaste => "There is no text on the clipboard. Copy a level's map first.".to_owned(),
        BadPaste(error) => bad_paste(error),
        Added(name) => format!("Added {name} to your own levels"),
        Known(name) => format!("You have this level already, as {name}"),
        Renamed(name) => format!("Renamed to {name}"),
        Deleted(name) => format!("Deleted {name}. Undo, in the level list, brings it back."),
        Restored(name) => format!("Restored the original {name}. Undo brings the changed one back."),
        BroughtBack(name) => format!("Brought back {name}"),
        BroughtBackAs(name, path) => format!("Brought back {name} as {}, since a newer file has its place", shown(path.file_name().unwrap_or_default().as_ref())),
        NothingToUndo => "There is no deleted level to bring back".to_owned(),
        CannotDelete(name) => format!("You can't delete {name}: it comes with the game"),
        CannotRename(name) => format!("You can't rename {name}, which comes with the game, but you can name a copy"),
        Folder(path) => format!("Your levels are in {}", shown(path)),
        NoFileManager(path) => format!("No file manager would open {}", shown(path)),
        NewSkin(skin) => format!("{}! Put it on under More → Snakes.", super::ending::new_skin(*skin)),
        SkinNotEarned(stars) => format!("That one takes {}", count(*stars as u64, "more star")),
        StopsLeft(stops) => format!("The burrow opens once every stop has a star: {stops} to go"),
        GamePutAway => "You can continue that game later, from More → Records.".to_owned(),
        BackedUp(path, left_out) => backed_up(path, *left_out),
        NoBackups(folder) => format!("Put your backup in {}, and choose Restore again. Its name starts with {BACKUP_PREFIX}.", shown(folder)),
        RestoredBackup(added) => restored(added),
        BackupInMenu => "Back up is under More, in the menu, whenever you want it".to_owned(),
        GameGone => "That game has ended in another window, or was deleted there".to_owned(),
        DraftGone => "That drawing has been taken up in another window".to_owned(),
        ReplayGone => "That game's replay is no longer kept".to_owned(),
        DraftPutAway(name) => format!("{name} is now among your own levels, under Make."),
        Lanes => "The arrows are the autopilot's lanes: one-way streets on which a snake can't be trapped.".to_owned(),
        NoLanes(planner) => format!("The {planner} planner has no lanes to show"),
        OverHere => "The game is over here. Step back first.".to_owned(),
        FromNextGame => "This applies from the next game".to_owned(),
        Speed(speed) => words::speed(*speed),
        DailyRules => "This is for other levels: the daily challenge keeps its own rules".to_owned(),
        RulesAreFixed => "This is for endless levels: courses and puzzles are played as they are drawn".to_owned(),
        NoResult => "No result to share yet. In the challenge, only what you do without the autopilot or rewinding counts.".to_owned(),
        FixedKey => "That key has a fixed meaning. Press another, or Esc.".to_owned(),
        Swapped(action, key) => keys::swapped(*action, key),
    }
}

/// The terminal has room for all the details.
pub(crate) fn in_terminal(message: &Message) -> String {
    match message {
        Message::BadSettings(all) => listed(all, usize::MAX),
        Message::Trouble(error) => error.to_string(),
        _ => in_window(message),
    }
}

pub(crate) fn unfair_start(snakes: usize) -> String {
    format!("This level has no fair start for {snakes} snakes, so luck may decide a round")
}

pub(crate) fn restored(restored: &Restored) -> String {
    let Restored { scores, levels, replays, settings, left_out } = *restored;
    let kinds = [(scores, "score"), (levels, "level"), (replays, "replay"), (settings, "setting")];
    let added: Vec<String> = kinds
        .iter()
        .filter(|kind| kind.0 > 0)
        .map(|&(many, noun)| count(many as u64, noun))
        .collect();
    let news = match added.split_last() {
        None if left_out == 0 => "You have everything in that backup already.".to_owned(),
        None => "Nothing was restored.".to_owned(),
        Some((only, [])) => format!("Restored {only}."),
        Some((last, rest)) => format!("Restored {} and {last}.", rest.join(", ")),
    };
    match left_out {
        0 => news,
        _ => format!("{news} There was no room for {}.", count(left_out as u64, "more file")),
    }
}

fn backed_up(path: &Path, left_out: usize) -> String {
    let done = format!("Backed up to {}", shown(path));
    match left_out {
        0 => done,
        _ => format!("{done}, without {} too large or unreadable", count(left_out as u64, "file")),
    }
}

fn bad_paste(error: &LevelError) -> String {
    match &error.fault {
        Fault::NoMap => {
            "There is no map on the clipboard. Copy all of a level's rows, such as *..XH..$..*"
                .to_owned()
        }
        Fault::FileTooLarge => format!(
            "The text on the clipboard is too long for a level: the limit is {} MiB.",
            MAX_FILE_BYTES >> 20
        ),
        fault => format!(
            "The pasted level can't be played. {}.\n{}.",
            sentence(&error.summary()),
            sentence(fault.remedy())
        ),
    }
}

fn listed(complaints: &[Complaint], most: usize) -> String {
    let mut lines: Vec<String> =
        complaints.iter().take(most).map(|it| format!("{SETTINGS_FILE}, {it}")).collect();
    if let more @ 1.. = complaints.len() - lines.len() {
        lines.push(format!("… and {more} more"));
    }
    lines.join("\n")
}
