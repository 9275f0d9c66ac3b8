//! Requests to other programs. Each has a thread of its own, so one that hangs holds up nothing.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::Message;
use super::background::Background;
use super::host::{Done, Machine, Shell};
use super::task::{State, Task};

/// Text that comes any later would take the player by surprise.
const SECONDS_FOR_PASTE: f64 = 3.0;

/// The clipboard's text, or why there is none.
type Pasted = Result<String, Message>;

pub(super) struct ShellRequests {
    background: Background,
    shell: Arc<dyn Shell>,
    /// The requests whose outcome the player is still to be told.
    pending: Vec<Task<Option<Message>>>,
    /// The paste that is awaited, and for how many seconds it has been.
    paste: Option<(Task<Pasted>, f64)>,
    asks_before_paste: bool,
}

impl ShellRequests {
    pub fn new(background: Background, machine: &dyn Machine) -> Self {
        let (shell, asks_before_paste) = (machine.shell(), machine.abilities().asks_before_paste);
        Self { background, shell, asks_before_paste, pending: Vec::new(), paste: None }
    }

    pub fn copy(&mut self, text: String, done: Message) {
        let tell = |outcome: io::Result<bool>| match outcome {
            Ok(is_copied) => is_copied.then_some(done),
            Err(error) => Some(Message::NoClipboard(error)),
        };
        self.pending.push(self.start(move |shell, done| shell.copy(&text, done), tell));
    }

    pub fn show_folder(&mut self, path: PathBuf) {
        let failure = Message::NoFileManager(path.clone());
        let tell = |shown: io::Result<()>| shown.is_err().then_some(failure);
        self.pending.push(self.start(move |shell, done| done(shell.show_folder(&path)), tell));
    }

    pub fn pick_file(&self) {
        self.tell_shell(|shell| shell.pick_file());
    }

    pub fn download(&self, name: String, bytes: Vec<u8>) {
        self.tell_shell(move |shell| shell.download(&name, &bytes));
    }

    pub fn ask_for_paste(&mut self) {
        let read = |text: io::Result<Option<String>>| {
            text.map_err(Message::NoClipboard)?.ok_or(Message::NothingToPaste)
        };
        // A question of the browser's that was never answered mustn't block the next paste.
        if self.paste.is_none() || self.asks_before_paste {
            self.paste = Some((self.start(|shell, done| shell.paste(done), read), 0.0));
        }
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        let messages = self.pending.iter_mut().flatten().flatten().collect();
        self.pending.retain(|task| task.state() == State::Pending);
        messages
    }

    /// Lets `elapsed` seconds pass, and returns the paste if the wait for it is over.
    pub fn take_paste(&mut self, elapsed: f64) -> Option<Pasted> {
        let (task, waited) = self.paste.as_mut()?;
        *waited += elapsed;
        let given_up = (*waited > SECONDS_FOR_PASTE && !self.asks_before_paste)
            .then_some(Err(Message::ClipboardSilent));
        task.next().or(given_up).inspect(|_| self.paste = None)
    }

    fn tell_shell(&self, request: impl FnOnce(&dyn Shell) + Send + 'static) {
        let tell = |shell: &dyn Shell, done: Done<()>| {
            request(shell);
            done(Ok(()));
        };
        self.start(tell, drop);
    }

    fn start<T: 'static, U: Send + 'static>(
        &self,
        request: impl FnOnce(&dyn Shell, Done<T>) + Send + 'static,
        read: impl FnOnce(io::Result<T>) -> U + Send + 'static,
    ) -> Task<U> {
        let shell = Arc::clone(&self.shell);
        self.background.thread().start(move |reply| {
            let done = |outcome: io::Result<T>| {
                reply.send(read(outcome));
                reply.finish();
            };
            request(shell.as_ref(), Box::new(done));
        })
    }
}
