//! A computer for tests: a clock that they set, jobs that are done at once, and a disk in memory.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use jiff::civil::Date;

use crate::app::host::{Abilities, Arrival, Done, Job, Machine, Runner, Shell};
use crate::record::kept::GameId;
use crate::store::disk::{Disk, FileWriter, FolderEntry, Kind};

thread_local! {
    static IS_IN_FRAME: Cell<bool> = const { Cell::new(false) };
    static IS_IN_JOB: Cell<bool> = const { Cell::new(false) };
}

#[derive(Default)]
pub(crate) struct TestMachine {
    pub time: Rc<Cell<Duration>>,
    pub shell: Arc<TestShell>,
    /// While this is `Some`, jobs only pile up in it.
    pub stuck_jobs: Rc<RefCell<Option<Vec<Job>>>>,
    /// While this is set, jobs are lost, as on a thread that has died.
    pub is_failing: Rc<Cell<bool>>,
    /// Whether it is a page on the web, and not a desktop.
    pub is_page: Cell<bool>,
    pub arrival: Cell<Option<Arrival>>,
    pub has_outside_change: Cell<bool>,
    pub own_game: Cell<Option<GameId>>,
}

impl Machine for TestMachine {
    fn now(&self) -> Duration {
        self.time.update(|time| time + Duration::from_micros(1));
        self.time.get()
    }

    /// The clock starts on the first of January 2027.
    fn today(&self) -> Date {
        jiff::civil::date(2027, 1, 1).checked_add(self.time.get()).unwrap()
    }

    fn fresh_seed(&self) -> u64 {
        1
    }

    fn shell(&self) -> Arc<dyn Shell> {
        self.shell.clone()
    }

    fn abilities(&self) -> Abilities {
        let is_page = self.is_page.get();
        let site = if is_page { "https://example.org/" } else { "" }.to_owned();
        Abilities {
            site,
            has_folders: !is_page,
            downloads: (!is_page).then(|| "/downloads".into()),
            can_quit: !is_page,
            has_fullscreen: true,
            asks_before_paste: is_page,
            saves_in_background: !is_page,
        }
    }

    fn take_arrival(&self) -> Option<Arrival> {
        self.arrival.take()
    }

    fn take_outside_change(&self) -> bool {
        self.has_outside_change.take()
    }

    fn own_game(&self) -> Option<GameId> {
        self.own_game.get().filter(|_| self.is_page.get())
    }

    fn set_own_game(&self, id: Option<GameId>) {
        self.own_game.set(id);
    }

    fn runner(&self) -> Runner {
        let (stuck, is_failing) = (Rc::clone(&self.stuck_jobs), Rc::clone(&self.is_failing));
        Box::new(move |job| match stuck.borrow_mut().as_mut() {
            _ if is_failing.get() => {}
            Some(jobs) => jobs.push(job),
            None => run(job),
        })
    }
}

impl TestMachine {
    pub fn free_workers(&self) {
        self.stuck_jobs.take().into_iter().flatten().for_each(run);
    }
}

pub(super) fn in_frame(frame: impl FnOnce()) {
    IS_IN_FRAME.set(true);
    frame();
    IS_IN_FRAME.set(false);
}

fn run(job: Job) {
    IS_IN_JOB.set(true);
    job();
    IS_IN_JOB.set(false);
}

#[derive(Default)]
pub(crate) struct TestShell(Mutex<Programs>);

#[derive(Default)]
pub(crate) struct Programs {
    pub clipboard: Option<String>,
    pub folders_shown: Vec<PathBuf>,
    pub downloads: Vec<(String, Vec<u8>)>,
    pub is_broken: bool,
}

impl TestShell {
    pub fn programs(&self) -> MutexGuard<'_, Programs> {
        self.0.lock().unwrap()
    }

    fn call<T>(&self, call: impl FnOnce(&mut Programs) -> T) -> io::Result<T> {
        assert!(IS_IN_JOB.get(), "another program could hold up the frame");
        let mut programs = self.programs();
        if programs.is_broken {
            Err(io::Error::other("no desktop"))
        } else {
            Ok(call(&mut programs))
        }
    }
}

impl Shell for TestShell {
    fn copy(&self, text: &str, done: Done<bool>) {
        done(self.call(|programs| programs.clipboard = Some(text.to_owned())).map(|()| true));
    }

    fn paste(&self, done: Done<Option<String>>) {
        done(self.call(|programs| programs.clipboard.clone()));
    }

    fn show_folder(&self, path: &Path) -> io::Result<()> {
        self.call(|programs| programs.folders_shown.push(path.to_owned()))
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        self.programs().downloads.push((name.to_owned(), bytes.to_vec()));
    }
}

#[derive(Default)]
pub(super) struct MemoryDisk(Mutex<Files>);

#[derive(Default)]
pub(super) struct Files {
    pub bytes: BTreeMap<PathBuf, Vec<u8>>,
    /// Each change to the disk uses up the lowest bit, and fails if it is set.
    pub failures: u64,
    /// The files that have been opened.
    pub opened: Vec<PathBuf>,
    /// The time, and when each file was last written through a [`LateDisk`].
    pub now: Duration,
    written: BTreeMap<PathBuf, Duration>,
}

impl MemoryDisk {
    pub fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap()
    }

    /// A real disk could take a second over any call, so no test lets a frame make one.
    fn use_files(&self) -> MutexGuard<'_, Files> {
        assert!(!IS_IN_FRAME.get() || IS_IN_JOB.get(), "the disk could hold up the frame");
        self.files()
    }

    fn change(
        &self,
        change: impl FnOnce(&mut BTreeMap<PathBuf, Vec<u8>>) -> Option<()>,
    ) -> io::Result<()> {
        let mut files = self.use_files();
        let fails = files.failures & 1 == 1;
        files.failures >>= 1;
        if fails {
            return Err(ErrorKind::StorageFull.into());
        }
        change(&mut files.bytes).ok_or(ErrorKind::NotFound.into())
    }
}

impl Disk for MemoryDisk {
    fn look(&self, path: &Path) -> Option<FolderEntry> {
        let bytes = self.use_files().bytes.get(path)?.len() as u64;
        Some(FolderEntry { kind: Kind::File, bytes, modified: Duration::ZERO })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.use_files()
            .bytes
            .keys()
            .filter(|path| path.parent() == Some(folder))
            .cloned()
            .collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.files().opened.push(path.to_owned());
        let bytes = self.use_files().bytes.get(path).cloned().ok_or(ErrorKind::NotFound)?;
        Ok(Box::new(io::Cursor::new(bytes)))
    }

    fn write(&self, path: &Path, content: FileWriter<'_>) -> io::Result<()> {
        let mut bytes = Vec::new();
        content(&mut bytes)?;
        self.change(|files| {
            files.insert(path.to_owned(), bytes);
            Some(())
        })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        // The program lies on another disk than the data folder.
        if from.starts_with("/assets") != to.starts_with("/assets") {
            return Err(ErrorKind::CrossesDevices.into());
        }
        self.change(|files| files.remove(from).map(|bytes| _ = files.insert(to.to_owned(), bytes)))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(|files| files.remove(path).map(drop))
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

/// A browser's storage as one tab has it: with its own writes at once, and the others' late.
pub(super) struct LateDisk {
    real: Arc<MemoryDisk>,
    seen: MemoryDisk,
}

impl LateDisk {
    pub fn of(real: Arc<MemoryDisk>) -> Self {
        let disk = Self { real, seen: MemoryDisk::default() };
        disk.catch_up();
        disk
    }

    pub fn catch_up(&self) {
        self.seen.files().bytes = self.real.files().bytes.clone();
    }

    /// Makes the same change here and for everyone.
    fn change(&self, path: &Path, new: Option<Vec<u8>>, gone: Option<&Path>) -> io::Result<()> {
        let apply = |files: &mut BTreeMap<PathBuf, Vec<u8>>| {
            gone.and_then(|gone| files.remove(gone));
            files.extend(new.clone().map(|bytes| (path.to_owned(), bytes)));
            Some(())
        };
        self.real.change(apply)?;
        let mut real = self.real.files();
        let now = real.now;
        real.written.insert(path.to_owned(), now);
        self.seen.change(apply)
    }
}

impl Disk for LateDisk {
    fn look(&self, path: &Path) -> Option<FolderEntry> {
        let modified = self.real.files().written.get(path).copied().unwrap_or_default();
        self.seen.look(path).map(|entry| FolderEntry { modified, ..entry })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.seen.list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.seen.open(path)
    }

    fn write(&self, path: &Path, content: FileWriter<'_>) -> io::Result<()> {
        let mut bytes = Vec::new();
        content(&mut bytes)?;
        self.change(path, Some(bytes), None)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.seen.files().bytes.get(from).cloned().ok_or(ErrorKind::NotFound)?;
        self.change(to, Some(bytes), Some(from))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(path, None, Some(path))
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn lag(&self) -> Duration {
        Duration::from_secs(60)
    }
}
