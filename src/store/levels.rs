//! Finds and lists levels: the bundled ones, files that override them, and the user's own.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;

use super::disk::Kind;
use super::{Bundled, Home, StoreError};
use crate::ai::puzzle;
use crate::record::kept::Saved;
use crate::record::link::Link;
use crate::record::replay::Replay;
use crate::rules::daily::challenge;
use crate::rules::level::{
    Fault, Level, LevelError, MAX_FILE_BYTES, Setup, parse_size, read_setup,
};
use crate::rules::printable::capitalised;

pub(crate) const DEFAULT_LEVEL: &str = "classic";
pub(super) const USER_FOLDER: &str = "levels";
pub(super) const ENDINGS: [&str; 3] = ["txt", "nsnake", "gnl"];
pub(crate) const LINKED_NAME: &str = "Shared level";
/// A whole sentence above a map counts as its title.
pub(crate) const LONGEST_NAME: usize = 48;
const LONGEST_STEM: usize = 48;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    File(PathBuf),
    Bundled(&'static [u8]),
    Open(usize, usize),
    Daily(Date),
    DailyPuzzle(Date),
    /// From its `#` on.
    Link(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Loaded {
    pub level: Level,
    /// The level's own name, or else its file's.
    pub name: String,
    /// What messages call it: its path, or the name it was asked for by.
    pub label: String,
    /// Names the level again from any working folder.
    pub source: String,
    pub origin: Origin,
    pub warnings: Vec<String>,
    /// The bytes that it was read from.
    pub text: Vec<u8>,
    /// The friend's game, if the level came in a link to one.
    pub run: Option<Arc<Replay>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listed {
    pub stem: String,
    pub origin: Origin,
    /// `None` unless the game comes with a level of this name.
    pub bundled: Option<&'static Bundled>,
    /// Differs once the file has been saved again.
    modified: Option<Duration>,
}

impl Loaded {
    /// The bundled level that this is, unless the player has changed it.
    pub fn as_bundled(&self) -> Option<&'static Bundled> {
        Bundled::with_text(&self.text)
    }

    /// The name for a heading. A file's name gets a capital.
    pub fn title(&self) -> String {
        if self.level.name().is_none() { capitalised(&self.name) } else { self.name.clone() }
    }

    /// A level that has no file, such as a drawing or the start of a replay.
    pub fn unsaved(level: Level, name: String) -> Self {
        let (label, source) = (name.clone(), String::new());
        Self {
            level,
            name,
            label,
            source,
            origin: Origin::Bundled(&[]),
            warnings: Vec::new(),
            text: Vec::new(),
            run: None,
        }
    }

    /// A day's challenge or its puzzle, whichever `level` is.
    pub fn of_day(date: Date, level: Level) -> Self {
        let source = source_of(date, level.is_puzzle());
        let origin =
            if level.is_puzzle() { Origin::DailyPuzzle(date) } else { Origin::Daily(date) };
        let name = level.name().unwrap_or(&source).to_owned();
        Self { origin, source, ..Self::unsaved(level, name) }
    }

    /// The link is its source, so a saved game or the next start finds it again with no file.
    pub fn of_link(address: &str) -> Result<Self, StoreError> {
        let (mut level, run) = match Link::find(address).map_err(StoreError::Link)? {
            Link::Day { date, is_puzzle: true } => {
                return Ok(Self::of_day(date, puzzle::daily(date)));
            }
            Link::Day { date, .. } => return Ok(Self::of_day(date, challenge(date).level)),
            Link::Level(text) => {
                let read = Level::read(&text);
                (read.map_err(|error| StoreError::Level("the link".to_owned(), error))?.0, None)
            }
            Link::Run(run) => (run.level().clone(), Some(run)),
        };
        let name: String = level.name().unwrap_or(LINKED_NAME).chars().take(LONGEST_NAME).collect();
        level.rename(&name);
        let (source, run) =
            (Link::fragment_in(address).unwrap_or_default(), run.map(|it| it.named(&name)));
        let origin = Origin::Link(source.clone());
        Ok(Self { origin, source, run: run.map(Arc::new), ..Self::unsaved(level, name) })
    }

    /// The friend's game, unless the link has only its start.
    pub fn run_to_beat(&self) -> Option<&Replay> {
        self.run.as_deref().filter(|run| run.steps() > 0)
    }

    /// The date, if this is a day's challenge or puzzle.
    pub fn day(&self) -> Option<Date> {
        if let Origin::Daily(date) | Origin::DailyPuzzle(date) = self.origin {
            Some(date)
        } else {
            None
        }
    }
}

impl Listed {
    /// Whether a file that differs from the bundled level stands in for it.
    pub fn is_changed(&self, home: &Home) -> bool {
        let differs =
            |it: &Bundled| self.origin.bytes(home).ok().flatten().as_deref() != Some(it.text);
        self.bundled.is_some_and(differs)
    }

    pub fn is_bundled(&self) -> bool {
        self.bundled.is_some()
    }

    fn new(home: &Home, stem: String, origin: Origin, bundled: Option<&'static Bundled>) -> Self {
        let modified = match &origin {
            Origin::File(path) => home.disk.look(path).map(|file| file.modified),
            _ => None,
        };
        Self { stem, origin, bundled, modified }
    }

    pub fn load(&self, home: &Home) -> Result<Loaded, StoreError> {
        self.origin.load(home, &self.stem)
    }
}

impl Origin {
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// A file's bytes, or `None` past the limit.
    pub(super) fn bytes(&self, home: &Home) -> Result<Option<Vec<u8>>, StoreError> {
        match self {
            Self::File(path) => home.read_limited(path, MAX_FILE_BYTES),
            Self::Bundled(bytes) => Ok(Some(bytes.to_vec())),
            Self::Open(..) | Self::Daily(_) | Self::DailyPuzzle(_) | Self::Link(_) => {
                Ok(Some(Vec::new()))
            }
        }
    }

    fn load(&self, home: &Home, asked_as: &str) -> Result<Loaded, StoreError> {
        match *self {
            Self::Daily(date) => return Ok(Loaded::of_day(date, challenge(date).level)),
            Self::DailyPuzzle(date) => return Ok(Loaded::of_day(date, puzzle::daily(date))),
            Self::Link(ref address) => return Loaded::of_link(address),
            _ => {}
        }
        let label = if let Self::File(path) = self {
            path.display().to_string()
        } else {
            asked_as.to_owned()
        };
        let text = self.bytes(home)?;
        let read: Result<_, LevelError> = match *self {
            Self::Open(width, height) => {
                Level::open(width, height).map(|level| (level, Vec::new()))
            }
            _ => text.as_deref().map_or(Err(Fault::FileTooLarge.into()), Level::read),
        };
        let (level, warnings) = read.map_err(|error| StoreError::Level(label.clone(), error))?;
        let name = level.name().map_or_else(|| stem(Path::new(&label)), str::to_owned);
        let source = match self {
            Self::File(path)
                if path == Path::new(asked_as)
                    || *path == Path::new(asked_as).with_added_extension("txt") =>
            {
                home.disk.absolute(path).display().to_string()
            }
            _ => asked_as.to_owned(),
        };
        Ok(Loaded {
            level,
            name,
            label,
            source,
            origin: self.clone(),
            warnings,
            text: text.unwrap_or_default(),
            run: None,
        })
    }

    /// The drawing in a file that may not be playable, if it can be made out at all, and its text.
    pub fn drawing(&self, home: &Home) -> Option<(Setup, Vec<u8>)> {
        let text = self.bytes(home).ok()??;
        Some((read_setup(&text).ok()?, text))
    }
}

impl Home {
    /// Loads a level given as a path, a name, `WxH` or a link.
    pub fn level(&self, wanted: &str) -> Result<Loaded, StoreError> {
        self.locate(wanted)?.load(self, wanted)
    }

    /// Loads a level by its `source`, unless that was a pipe, which has nothing more to give.
    pub fn reopen(&self, source: &str) -> Result<Loaded, StoreError> {
        match self.locate(source)? {
            Origin::File(path) if self.kind(&path) == Some(Kind::Other) => {
                Err(StoreError::Read(path, std::io::ErrorKind::NotSeekable.into()))
            }
            origin => origin.load(self, source),
        }
    }

    /// The name of the user's level that `source` leads to, if the editor can open it.
    pub fn name_of_own_drawing(&self, source: &str) -> Option<String> {
        let origin = self.locate(source).ok()?;
        let file = origin.file().filter(|file| self.is_users(file))?;
        Some(origin.drawing(self)?.0.name.unwrap_or_else(|| capitalised(&stem(file))))
    }

    /// The level that a kept game was played on, if it is still there.
    pub fn level_of(&self, saved: &Saved) -> Option<Loaded> {
        let (source, title, contest) = match saved {
            Saved::Game(game) => {
                // Making a day's puzzle again would take long.
                if let Some(Origin::DailyPuzzle(date)) = day_named(&game.source) {
                    return Some(Loaded::of_day(date, game.replay.level().clone()));
                }
                (&game.source, &game.about.contest.level, Some(&game.about.contest))
            }
            Saved::Match(kept) => (&kept.standing.source, kept.replay.name.as_ref()?, None),
        };
        let find = |name: &str| (!name.is_empty()).then(|| self.reopen(name).ok())?;
        let found = find(source).or_else(|| find(title));
        // After a restore another level may have its name. One that was only edited still serves.
        let is_its = |it: &Loaded| contest.is_none_or(|contest| contest.is_on(&it.level));
        let by_map = || self.levels().iter().filter_map(|it| it.load(self).ok()).find(is_its);
        if found.as_ref().is_some_and(is_its) {
            found
        } else {
            contest.and_then(|_| by_map()).or(found)
        }
    }

    /// The next level that can be played, in the collection that this one is in. The player's own
    /// levels are one collection.
    pub fn level_after(&self, origin: &Origin) -> Option<Loaded> {
        let collection = |listed: &Listed| listed.bundled.map(|it| it.collection);
        let mut levels = self.levels().into_iter();
        let own = collection(&levels.find(|listed| listed.origin == *origin)?);
        levels.take_while(|it| collection(it) == own).find_map(|it| it.load(self).ok())
    }

    /// The text that a level's `source` leads to now, unless that can't be read, or read again.
    pub fn current_text(&self, source: &str) -> Option<Vec<u8>> {
        let origin = (!source.is_empty()).then(|| self.locate(source).ok())??;
        let is_pipe = origin.file().is_some_and(|path| self.kind(path) != Some(Kind::File));
        // Past the limit any text is as good as another.
        (!is_pipe).then(|| origin.bytes(self).ok())?.map(Option::unwrap_or_default)
    }

    /// The default level as it is bundled, whatever overrides it.
    pub fn built_in_default(&self) -> Result<Loaded, StoreError> {
        Origin::Bundled(include_bytes!("../../assets/levels/classic.txt")).load(self, DEFAULT_LEVEL)
    }

    pub(super) fn locate(&self, wanted: &str) -> Result<Origin, StoreError> {
        if let Some(daily) = day_named(wanted) {
            return Ok(daily);
        }
        let path = Path::new(wanted);
        if let Some(fragment) = self.link_in(path) {
            return Ok(Origin::Link(fragment));
        }
        if matches!(self.kind(path), Some(Kind::File | Kind::Other))
            || path.components().count() > 1
        {
            return Ok(Origin::File(path.to_owned()));
        }
        let levels = self.levels();
        let lower = wanted.to_lowercase();
        let bare = lower.rsplit_once('.').filter(|(_, ending)| ENDINGS.contains(ending));
        let stems = [lower.as_str(), bare.map_or(&lower, |(stem, _)| stem)];
        let by_stem =
            |stem: &&str| levels.iter().find(|listed| listed.stem.to_lowercase() == *stem);
        let is_titled = |listed: &&Listed| {
            listed
                .origin
                .drawing(self)
                .and_then(|(drawing, _)| drawing.name)
                .is_some_and(|name| name.to_lowercase() == lower)
        };
        if let Some(listed) = stems.iter().find_map(by_stem) {
            Ok(listed.origin.clone())
        } else if let Some((width, height)) = parse_size(&lower) {
            Ok(Origin::Open(width, height))
        } else if let Some(listed) = levels.iter().find(is_titled) {
            Ok(listed.origin.clone())
        } else if self.kind(&path.with_added_extension("txt")) == Some(Kind::File) {
            Ok(Origin::File(path.with_added_extension("txt")))
        } else if self.kind(path).is_some() || path.extension().is_some() {
            Ok(Origin::File(path.to_owned()))
        } else {
            let known = levels.iter().map(|listed| listed.stem.clone()).collect();
            Err(StoreError::NoSuchLevel { name: wanted.to_owned(), known })
        }
    }

    /// The bundled levels in order, each replaced by any file of its name, then the other files.
    pub fn levels(&self) -> Vec<Listed> {
        let mut files: BTreeMap<String, PathBuf> = BTreeMap::new();
        for folder in self.path(USER_FOLDER).iter().chain(&self.asset_folders) {
            for path in self.files_in(folder, &ENDINGS) {
                if !stem(&path).starts_with('.') {
                    files.entry(stem(&path).to_lowercase()).or_insert(path);
                }
            }
        }
        let bundled = Bundled::all().iter().map(|it| {
            let origin = files.remove(it.stem).map_or(Origin::Bundled(it.text), Origin::File);
            Listed::new(self, it.stem.to_owned(), origin, Some(it))
        });
        let mut levels: Vec<Listed> = bundled.collect();
        let listed = |path: PathBuf| Listed::new(self, stem(&path), Origin::File(path), None);
        levels.extend(files.into_values().map(listed));
        levels
    }
}

/// A file name for a level's name. It holds only letters, digits and hyphens, and is never one
/// that Windows takes for a device.
pub(crate) fn file_stem_for(name: &str) -> String {
    let lower: String =
        name.to_lowercase().replace(['\'', '’'], "").chars().take(LONGEST_STEM).collect();
    let words: Vec<&str> =
        lower.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let stem = words.join("-");
    let is_port = ["com", "lpt"]
        .iter()
        .filter_map(|port| stem.strip_prefix(port))
        .any(|rest| rest.chars().count() == 1 && rest.chars().all(char::is_numeric));
    match stem.as_str() {
        "" => "level".to_owned(),
        _ if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) => {
            format!("{stem}-level")
        }
        _ => stem,
    }
}

pub(super) fn is_bundled_stem(stem: &str) -> bool {
    Bundled::named(&stem.to_lowercase()).is_some()
}

/// Whatever its letter case and its ending.
pub(super) fn has_stem(path: &Path, wanted: &str) -> bool {
    stem(path).to_lowercase() == wanted.to_lowercase()
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, " ")
}

/// Stands for a day's challenge or puzzle wherever a level is named.
pub(crate) fn source_of(date: Date, is_puzzle: bool) -> String {
    if is_puzzle { format!("daily puzzle {date}") } else { format!("daily {date}") }
}

pub(crate) fn day_named(source: &str) -> Option<Origin> {
    let date: Date = source.rsplit(' ').next()?.parse().ok()?;
    let kinds = [(false, Origin::Daily(date)), (true, Origin::DailyPuzzle(date))];
    kinds
        .into_iter()
        .find_map(|(is_puzzle, it)| (source_of(date, is_puzzle) == source).then_some(it))
}
