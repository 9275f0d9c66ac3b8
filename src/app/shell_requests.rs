//! Requests to other programs. Each has a thread of its own, so one that hangs holds up nothing.

use std::path::PathBuf;
use std::sync::Arc;

use super::Message;
use super::host::Shell;
use super::task::{Background, State, Task};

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
}

impl ShellRequests {
    pub fn new(background: Background, shell: Arc<dyn Shell>) -> Self {
        Self { background, shell, pending: Vec::new(), paste: None }
    }

    pub fn copy(&mut self, text: String, done: Message) {
        let copy = move |shell: &dyn Shell| {
            Some(shell.copy(&text).map_or_else(Message::NoClipboard, |()| done))
        };
        self.pending.push(self.start(copy));
    }

    pub fn show_folder(&mut self, path: PathBuf) {
        let show = move |shell: &dyn Shell| {
            shell.show_folder(&path).is_err().then_some(Message::NoFileManager(path))
        };
        self.pending.push(self.start(show));
    }

    pub fn ask_for_paste(&mut self) {
        let paste = |shell: &dyn Shell| {
            shell.paste().map_err(Message::NoClipboard)?.ok_or(Message::NothingToPaste)
        };
        if self.paste.is_none() {
            self.paste = Some((self.start(paste), 0.0));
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
        let given_up = (*waited > SECONDS_FOR_PASTE).then_some(Err(Message::ClipboardSilent));
        task.next().or(given_up).inspect(|_| self.paste = None)
    }

    fn start<T: Send + 'static>(
        &self,
        request: impl FnOnce(&dyn Shell) -> T + Send + 'static,
    ) -> Task<T> {
        let shell = Arc::clone(&self.shell);
        self.background.thread().start(move |reply| reply.send(request(shell.as_ref())))
    }
}
