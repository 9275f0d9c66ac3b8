//! The game played without a window: started, driven by intents, killed and started again.

/// An array of intents, of which each may be of another screen's type.
macro_rules! intents {
    ($($intent:expr),* $(,)?) => { [$($crate::app::Intent::from($intent)),*] };
}
pub(crate) use intents;

mod background;
mod backups;
mod bonus;
mod bots;
mod courses;
mod crashes;
mod daily;
mod editing;
pub(super) mod host;
mod journey;
mod links;
mod modes;
mod monkey;
mod pointer;
mod progress;
mod puzzles;
mod releases;
mod rewinding;
mod runs;
mod saves;
mod settings;
mod sharing;
mod shelf;
mod showing;
mod stars;
mod versus;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use super::DaysIntent::*;
use super::GameIntent::*;
use super::LevelsIntent::*;
use super::RecordsIntent::*;
use super::clock::Phase;
use super::*;
use crate::record::kept::{About, Saved};
use crate::record::replay::Replay;
use crate::record::scores::{Contest, Scores};
use crate::rules::grid::Direction;
use crate::store::disk::Disk;
use crate::store::{self, Shelf};
use crate::text::messages::{in_terminal, in_window};
use host::{LateDisk, MemoryDisk, TestMachine};

/// Two steps right is a meal.
const ROOM: &str = "\
******
*XH $*
*    *
*    *
*    *
******
";

/// A computer, which outlasts the runs of the game on it.
#[derive(Default)]
pub(crate) struct Desk {
    disk: Arc<MemoryDisk>,
    machine: Rc<TestMachine>,
    /// For a tab of a browser: what it has seen of the disk so far.
    view: Option<Arc<LateDisk>>,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Self::default();
        desk.write("/room.txt", ROOM);
        desk
    }

    fn home(&self) -> Home {
        let disk = self.view.clone().map_or(self.disk.clone() as Arc<dyn Disk>, |view| view);
        Home::new(disk, Some("/home".into()), vec!["/assets".into()])
    }

    /// A tab of a browser on this computer. It sees what others write only when it `syncs`.
    fn tab(&self) -> Self {
        let time = Rc::clone(&self.machine.time);
        let machine = Rc::new(TestMachine { time, is_page: true.into(), ..TestMachine::default() });
        let view = Some(Arc::new(LateDisk::of(self.disk.clone())));
        Self { disk: self.disk.clone(), machine, view }
    }

    fn syncs(&self) -> &Self {
        self.view.iter().for_each(|view| view.catch_up());
        self.machine.has_outside_change.set(true);
        self
    }

    /// A page gets a frame as it is hidden, and is never closed.
    fn reload(&self, app: &mut App) {
        app.all([Intent::LoseFocus]);
        *app = self.syncs().double_click();
    }

    fn pass(&self, seconds: u64) {
        self.machine.time.update(|time| time + std::time::Duration::from_secs(seconds));
        self.disk.files().now = self.machine.time.get();
    }

    /// The text of the game that was saved last.
    fn saved_text(&self) -> String {
        self.text(self.home().replays(&[Shelf::Saved])[0].path.to_str().unwrap())
    }

    pub fn launch(&self, level: Option<&str>, flags: Flags) -> App {
        let (home, opening, reopens) = (self.home(), Opening::Waiting, level.is_none());
        let level = home.level(level.unwrap_or("classic")).unwrap();
        App::new(Launch { home, level, flags, seed: 1, opening, reopens }, self.machine.clone())
    }

    pub fn start(&self, level: &str) -> App {
        self.launch(Some(level), Flags::default())
    }

    fn double_click(&self) -> App {
        self.launch(None, Flags::default())
    }

    pub fn start_at(&self, level: &str, speed: f64) -> App {
        let speed = Some(speed);
        self.launch(Some(level), Flags { speed, autopilot_speed: speed, ..Flags::default() })
    }

    pub fn write(&self, path: &str, text: &str) {
        self.disk.files().bytes.insert(path.into(), text.into());
    }

    fn text(&self, path: &str) -> String {
        String::from_utf8(self.disk.files().bytes[Path::new(path)].clone()).unwrap()
    }

    fn scores(&self) -> Scores {
        self.home().scores(&mut Vec::new()).unwrap()
    }

    fn best_replay(&self, contest: &Contest) -> Replay {
        let is_its = |about: &About| about.contest.key() == contest.key();
        let mut bests = self.home().replays(&[Shelf::Best]).into_iter();
        let path = bests.find(|kept| kept.about.as_ref().is_some_and(is_its)).unwrap().path;
        self.text(path.to_str().unwrap()).parse().unwrap()
    }

    /// Whether any replay begins with these moves.
    pub fn keeps(&self, moves: &str) -> bool {
        let texts = self
            .names_in("/home/replays")
            .into_iter()
            .map(|name| self.text(&format!("/home/replays/{name}")));
        let begins_so = |file: serde_json::Value| {
            file["moves"].as_str().is_some_and(|it| it.starts_with(moves))
        };
        texts.filter_map(|text| serde_json::from_str(&text).ok()).any(begins_so)
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let paths = self.disk.list(Path::new(folder));
        paths.iter().map(|path| path.file_name().unwrap().to_str().unwrap().to_owned()).collect()
    }
}

fn yes(text: &str) -> Intent {
    Intent::Answer(Response::Yes(text.to_owned()))
}

impl App {
    pub fn all(&mut self, intents: impl IntoIterator<Item = impl Into<Intent>>) -> &mut Self {
        intents.into_iter().for_each(|intent| host::in_frame(|| self.obey(intent.into())));
        self
    }

    pub fn steer(&mut self, letters: &str) -> &mut Self {
        self.all(letters.chars().map(|letter| Steer(Direction::from_letter(letter).unwrap())))
    }

    /// Sixteenths of a second add up exactly.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * 16.0) as usize).for_each(|_| host::in_frame(|| self.tick(0.0625)));
        self
    }

    /// Shows this message alone, or none.
    pub fn say(&mut self, text: Option<&str>) {
        self.cx.messages.clear();
        text.into_iter().for_each(|text| self.cx.tell(Message::Warning(text.to_owned())));
    }

    fn moves(&self) -> String {
        self.play.session.game().history().letters()
    }

    fn phase(&self) -> Phase {
        self.play.session.phase()
    }

    fn told(&self) -> Vec<String> {
        self.cx.messages.all().map(in_window).collect()
    }

    fn logged(&mut self) -> Vec<String> {
        self.take_unlogged().iter().map(|message| in_terminal(message)).collect()
    }
}
