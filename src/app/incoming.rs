//! Levels, links and replays that come in, by a paste or from the machine.

use std::path::Path;

use jiff::civil::Date;

use super::disk_queue::DiskJob;
use super::host::Arrival;
use super::viewer::Viewer;
use super::{Context, Message, Navigation, Page, after, chat_text, fetch};
use crate::ai::thinker::{Answer, Request};
use crate::record::link::Link;
use crate::record::replay::AnyReplay;
use crate::rules::daily::challenge;
use crate::rules::level::{Level, tidy_name};
use crate::store::{Home, LINKED_NAME, LONGEST_NAME, Loaded, Stop, StoreError, noted};

const PASTED_NAME: &str = "Pasted level";

/// What a link, a file or a paste holds.
pub(super) enum Incoming {
    /// With its file's text, and a name for it if it has none of its own.
    Level(Box<Level>, Vec<u8>, String),
    Day {
        date: Date,
        is_puzzle: bool,
    },
    Replay(AnyReplay),
    /// A level with a friend's game on it. It isn't added to the player's own.
    Run(Box<Loaded>),
}

impl Incoming {
    pub fn suits_a_match(&self) -> bool {
        match self {
            Self::Level(level, ..) => level.kind().food_grows(),
            Self::Day { is_puzzle, .. } => !is_puzzle,
            Self::Replay(_) | Self::Run(_) => false,
        }
    }

    pub fn open(self, cx: &Context) -> Navigation {
        match self {
            Self::Level(level, ..) if let Some(stop) = Stop::with_rival_on(&level) => {
                Navigation::Open(Page::Stop(stop))
            }
            Self::Level(level, text, name) => {
                fetch(cx, adopter(*level, text, &name), |cx, (level, message)| {
                    message.into_iter().for_each(|message| cx.tell(message));
                    Navigation::play(level)
                })
            }
            Self::Day { date, is_puzzle } => open_day(cx, date, is_puzzle),
            Self::Run(level) => Navigation::Play(level),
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
    let incoming = pasted.and_then(|text| match chat_text::read(&text) {
        Ok((level, file)) => {
            Ok(Incoming::Level(Box::new(level), file.into(), PASTED_NAME.to_owned()))
        }
        Err(error) if Link::fragment_in(&text).is_none() => Err(Message::BadPaste(error)),
        Err(_) => read_link(&text),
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
        Arrival::Link(address) => read_link(&address),
        Arrival::File { name, bytes } => read_file(&name, bytes).map_err(Message::Trouble),
        Arrival::Warning(text) => Err(Message::Warning(text)),
    }
}

fn read_link(address: &str) -> Result<Incoming, Message> {
    match Link::find(address).map_err(Message::BadLink)? {
        Link::Run(_) => {
            Loaded::of_link(address).map(|it| Incoming::Run(it.into())).map_err(Message::Trouble)
        }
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
