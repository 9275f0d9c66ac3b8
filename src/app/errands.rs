//! Requests to other programs. Each has a worker of its own, so one that hangs holds up nothing.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use super::host::{Machine, Shell};
use super::notes::Note;

/// Seconds. Text that comes any later would take the player by surprise.
const PATIENCE: f64 = 3.0;

/// The clipboard's text, or why there is none.
type Pasted = Result<String, Note>;

pub(super) struct Errands {
    machine: Rc<dyn Machine>,
    shell: Arc<dyn Shell>,
    notes: (Sender<Note>, Receiver<Note>),
    /// The paste that is awaited, and for how many seconds it has been.
    paste: Option<(Receiver<Pasted>, f64)>,
}

impl Errands {
    pub fn new(machine: Rc<dyn Machine>) -> Self {
        Self { shell: machine.shell(), machine, notes: mpsc::channel(), paste: None }
    }

    pub fn copy(&self, text: String, done: Note) {
        let notes = self.notes.0.clone();
        self.run(move |shell| {
            _ = notes.send(shell.copy(&text).map_or_else(Note::NoClipboard, |()| done));
        });
    }

    pub fn ask_for_paste(&mut self) {
        if self.paste.is_none() {
            let (sender, answer) = mpsc::channel();
            self.paste = Some((answer, 0.0));
            self.run(move |shell| {
                let read = shell.paste().map_err(Note::NoClipboard);
                _ = sender.send(read.and_then(|text| text.ok_or(Note::NothingToPaste)));
            });
        }
    }

    pub fn show_folder(&self, path: PathBuf) {
        let notes = self.notes.0.clone();
        self.run(move |shell| {
            if shell.show_folder(&path).is_err() {
                _ = notes.send(Note::NoFileManager(path));
            }
        });
    }

    pub fn take_notes(&self) -> Vec<Note> {
        self.notes.1.try_iter().collect()
    }

    /// Lets `elapsed` seconds pass, and returns the paste if the wait for it is over.
    pub fn take_paste(&mut self, elapsed: f64) -> Option<Pasted> {
        let (answer, waited) = self.paste.as_mut()?;
        *waited += elapsed;
        let given_up = (*waited > PATIENCE).then_some(Err(Note::ClipboardSilent));
        answer.try_recv().ok().or(given_up).inspect(|_| self.paste = None)
    }

    fn run(&self, errand: impl FnOnce(&dyn Shell) + Send + 'static) {
        let shell = Arc::clone(&self.shell);
        self.machine.worker()(Box::new(move || errand(shell.as_ref())));
    }
}
