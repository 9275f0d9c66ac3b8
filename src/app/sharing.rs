//! Levels that go out as text or as links, and levels, links and replays that come in.
//!
//! Chats take `*` for emphasis and squeeze runs of spaces, so as text a level goes out in a Markdown
//! fence and with dots for floor. It comes back with talk round it, or quoted in a reply.

use std::path::Path;

use jiff::civil::Date;

use super::disk_queue::DiskJob;
use super::host::Arrival;
use super::link::{BadLink, Link};
use super::viewer::Viewer;
use super::{Context, Message, Navigation, after, fetch};
use crate::ai::thinker::{Answer, Request};
use crate::record::replay::AnyReplay;
use crate::rules::daily::challenge;
use crate::rules::level::{
    Fault, Level, LevelError, MAX_FILE_BYTES, SETTING_KEYS, Setup, tidy_name,
};
use crate::store::{Home, Loaded, StoreError, noted};

const PASTED_NAME: &str = "Pasted level";
const LINKED_NAME: &str = "Shared level";
/// A whole sentence above a map counts as its title.
const LONGEST_NAME: usize = 48;

/// Copies a link if the game has a site, and else text.
pub(super) fn copy(cx: &mut Context, name: &str, drawing: &Setup) {
    let Some(site) = &cx.abilities.site else {
        return cx.shell.copy(write(name, drawing), Message::CopiedLevel(name.to_owned()));
    };
    let text = Setup { name: Some(name.to_owned()), ..drawing.clone() }.to_string();
    // Text can be read and mended by a friend, but a link that doesn't open is of no use.
    if let Err(error) = text.parse::<Level>() {
        return cx.tell(Message::Unplayable(error.fault));
    }
    cx.shell.copy(Link::Level(text.into()).address(site), Message::CopiedLink(name.to_owned()));
}

/// A link to a day's level names the day, so that a friend's game counts as that day's.
pub(super) fn copy_loaded(cx: &mut Context, loaded: &Loaded) {
    let (Some(site), Some(date)) = (&cx.abilities.site, loaded.day()) else {
        return copy(cx, &loaded.title(), loaded.level.setup());
    };
    let link = Link::Day { date, is_puzzle: loaded.level.is_puzzle() };
    cx.shell.copy(link.address(site), Message::CopiedLink(loaded.title()));
}

/// What a link, a file or a paste holds.
pub(super) enum Incoming {
    /// With its file's text, and a name for it if it has none of its own.
    Level(Box<Level>, Vec<u8>, String),
    Day {
        date: Date,
        is_puzzle: bool,
    },
    Replay(AnyReplay),
}

impl Incoming {
    pub fn suits_a_match(&self) -> bool {
        match self {
            Self::Level(level, ..) => level.kind().food_grows(),
            Self::Day { is_puzzle, .. } => !is_puzzle,
            Self::Replay(_) => false,
        }
    }

    pub fn open(self, cx: &Context) -> Navigation {
        match self {
            Self::Level(level, text, name) => {
                fetch(cx, adopter(*level, text, &name), |cx, (level, message)| {
                    message.into_iter().for_each(|message| cx.tell(message));
                    Navigation::play(level)
                })
            }
            Self::Day { date, is_puzzle } => open_day(cx, date, is_puzzle),
            Self::Replay(replay) => Navigation::To(Viewer::new(replay)),
        }
    }
}

/// Adds a pasted level to the user's, and plays it if it `is_welcome` just now.
pub(super) fn take_paste(
    cx: &mut Context,
    pasted: Result<String, Message>,
    is_welcome: bool,
) -> Navigation {
    // What was wrong with the last paste no longer is.
    cx.messages.clear();
    let incoming = pasted.and_then(|text| match read(&text) {
        Ok((level, file)) => {
            Ok(Incoming::Level(Box::new(level), file.into(), PASTED_NAME.to_owned()))
        }
        Err(error) => match Link::find(&text) {
            Err(BadLink::Unknown) => Err(Message::BadPaste(error)),
            link => read_link(link),
        },
    });
    match incoming {
        Ok(incoming) if is_welcome => return incoming.open(cx),
        Ok(Incoming::Level(level, text, name)) => _ = cx.disk.add(adopter(*level, text, &name)),
        Ok(_) => {}
        Err(message) => cx.tell(message),
    }
    Navigation::Stay
}

pub(super) fn read_arrival(arrival: Arrival) -> Result<Incoming, Message> {
    match arrival {
        Arrival::Link(address) => read_link(Link::find(&address)),
        Arrival::File { name, bytes } => read_file(&name, bytes).map_err(Message::Trouble),
        Arrival::Warning(text) => Err(Message::Warning(text)),
    }
}

fn read_link(link: Result<Link, BadLink>) -> Result<Incoming, Message> {
    match link.map_err(Message::BadLink)? {
        Link::Day { date, is_puzzle } => Ok(Incoming::Day { date, is_puzzle }),
        Link::Level(text) => {
            let (level, _) = Level::read(&text).map_err(Message::BadLevelInLink)?;
            Ok(Incoming::Level(Box::new(level), text, LINKED_NAME.to_owned()))
        }
    }
}

fn read_file(name: &str, bytes: Vec<u8>) -> Result<Incoming, StoreError> {
    let path = Path::new(name);
    if name.to_lowercase().ends_with(".json") || AnyReplay::is_recognised(&bytes) {
        let replay = AnyReplay::read(&bytes).map_err(|flaw| StoreError::Replay(path.into(), flaw));
        return replay.map(Incoming::Replay);
    }
    let (level, _) = Level::read(&bytes).map_err(|error| StoreError::Level(name.into(), error))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Incoming::Level(Box::new(level), bytes, stem.into_owned()))
}

/// A puzzle can take a second to make, so a worker does that.
pub(super) fn open_day(cx: &Context, date: Date, is_puzzle: bool) -> Navigation {
    if !is_puzzle {
        return Navigation::play(Loaded::of_day(date, challenge(date).level));
    }
    let worker = cx.background.worker();
    after(worker.ask(Request::DailyPuzzle(date)), move |_, answer| {
        drop(worker);
        let Answer::Puzzle(made) = answer else { return Navigation::Stay };
        Navigation::play(Loaded::of_day(date, *made))
    })
}

/// The disk's job that adds a level to the player's own. `text` is the level's file, and `name` is
/// used if that gives none.
fn adopter(
    level: Level,
    text: Vec<u8>,
    name: &str,
) -> impl DiskJob<(Loaded, Option<Message>)> + use<> {
    let name =
        level.name().map(str::to_owned).or(tidy_name(name)).unwrap_or(LINKED_NAME.to_owned());
    let name: String = name.chars().take(LONGEST_NAME).collect();
    move |home: &Home, troubles: &mut Vec<StoreError>| {
        Ok(adopt(home, level, &text, name.trim_end(), troubles))
    }
}

/// Finds a level in the list, or adds it. It can be played even if it can't be saved.
fn adopt(
    home: &Home,
    level: Level,
    text: &[u8],
    name: &str,
    troubles: &mut Vec<StoreError>,
) -> (Loaded, Option<Message>) {
    if let Some(known) = home.level_like(&level, level.name().map(|_| name)) {
        let message = Message::Known(known.title());
        return (known, Some(message));
    }
    let name = home.free_level_name(name);
    match noted(home.add_level(&name, text).and_then(|added| added.load(home)), troubles) {
        Some(added) => (added, Some(Message::Added(name))),
        None => (Loaded::unsaved(level, name), None),
    }
}

const FENCE: &str = "```";
/// A post has few fenced blocks, and each one costs a reading.
const MOST_BLOCKS: usize = 32;

fn write(name: &str, drawing: &Setup) -> String {
    let text = Setup { name: Some(name.replace(FENCE, "'''")), ..drawing.clone() }.to_string();
    let (settings, rows) = text.split_once("\n\n").unwrap_or(("", &text));
    format!("{FENCE}\n{settings}\n{}{FENCE}\n", rows.replace(' ', "."))
}

/// The first level in the text, and the part of the text that is its file.
fn read(pasted: &str) -> Result<(Level, String), LevelError> {
    if pasted.len() > MAX_FILE_BYTES {
        return Err(Fault::FileTooLarge.into());
    }
    let text = unquoted(pasted);
    let pieces: Vec<&str> = text.split(FENCE).take(2 * MOST_BLOCKS).collect();
    let mut first_error = None;
    for place in (1..pieces.len()).step_by(2) {
        let file = settings_in(pieces[place - 1]) + without_language(pieces[place]);
        match file.parse::<Level>() {
            Ok(level) => return Ok((level, file)),
            Err(error) if error.fault == Fault::NoMap || first_error.is_some() => {}
            Err(error) => {
                // Read again below comments, so that its lines are numbered as they were pasted.
                let lines = |text: &str| text.matches('\n').count();
                let end: usize = pieces[..=place].iter().map(|piece| lines(piece)).sum();
                let placed = "//\n".repeat(end.saturating_sub(lines(&file))) + &file;
                first_error = placed.parse::<Level>().err().or(Some(error));
            }
        }
    }
    // What seemed to open a block may have closed one whose start wasn't copied.
    let level = text.parse().map_err(|error: LevelError| first_error.unwrap_or(error))?;
    Ok((level, text))
}

/// Takes off the `> ` with which a reply starts each line.
fn unquoted(text: &str) -> String {
    let is_quote = |line: &str| line.starts_with("> ") || line == ">" || line.is_empty();
    if !text.lines().all(is_quote) {
        return text.to_owned();
    }
    text.lines().map(|line| format!("{}\n", line.get(2..).unwrap_or_default())).collect()
}

/// A level's settings may stand above its fence.
fn settings_in(talk: &str) -> String {
    let is_setting = |line: &&str| {
        let key = line.split_once([':', '=']).map(|(key, _)| key.trim().to_lowercase());
        key.is_some_and(|key| SETTING_KEYS.contains(&key.as_str()))
    };
    talk.lines().filter(is_setting).map(|line| format!("{line}\n")).collect()
}

/// The rest of a fence's line names a language, unless the chat has joined the next line to it.
fn without_language(block: &str) -> &str {
    let is_word = |line: &str| line.trim().chars().all(|c| c.is_alphanumeric() || c == '+');
    block.split_once('\n').filter(|(first, _)| is_word(first)).map_or(block, |(_, rest)| rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_survives_what_chats_do_to_it() {
        let chats: [fn(&str) -> String; 7] = [
            str::to_owned,
            |text| text.replace("```", "").trim().to_owned(),
            |text| text.replacen("```\n", "", 1),
            |text| text.replace('\n', "\r\n"),
            |text| format!("Ann: try this!!!\n***\n{text}so hard *_*\nBob: ok"),
            |text| format!("Ann: {}!", text.replacen("```\n", "```", 1).replace("\n```\n", "```")),
            |text| text.lines().map(|line| format!("> {line}\n")).collect(),
        ];
        let maps = [
            include_str!("../../assets/levels/classic.txt"),
            "wrap: yes\nspeed: 9\n......\nv<..#.\n>H..$.\n......",
            "blocks: yes\n######\n#XH $#\n#    #\n######",
        ];
        for map in maps {
            let drawing = map.parse::<Level>().unwrap().setup().clone();
            let sent = write("Ann's *best* // 2", &drawing);
            let expected = Setup { name: Some("Ann's *best* // 2".to_owned()), ..drawing };
            for text in chats.map(|chat| chat(&sent)) {
                assert_eq!(
                    read(&text).map(|it| it.0.setup().clone()),
                    Ok(expected.clone()),
                    "{text}"
                );
            }
        }
    }
}
