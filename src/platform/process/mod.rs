//! Bots as real processes, which can neither hold the game up nor outlive it.

mod errors;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;

use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::ai::bot::{CommandLine, Exit, Heard, Launcher, Process, Remains};
use crate::rules::printable::printable;
use errors::Errors;
use native::{Input, Output, ProcessGroup};

const CHUNK: usize = 4096;
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(50);
const FIRST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(5);

pub(crate) struct Program {
    command: CommandLine,
    shows_errors: bool,
    /// Started to find out whether it can be, and kept for the first game.
    first: Mutex<Option<Running>>,
}

struct Running {
    group: Arc<ProcessGroup>,
    /// `None` once it has been waited for.
    child: Option<Child>,
    input: Option<Input>,
    output: Output,
    errors: Errors,
}

impl Program {
    pub fn start(command: &CommandLine, shows_errors: bool) -> io::Result<Self> {
        let first = Mutex::new(Some(Running::new(command, shows_errors)?));
        Ok(Self { command: command.clone(), shows_errors, first })
    }
}

impl Launcher for Program {
    fn launch(&self) -> io::Result<Box<dyn Process>> {
        let first = self.first.lock().unwrap_or_else(PoisonError::into_inner).take();
        Ok(Box::new(first.map_or_else(|| Running::new(&self.command, self.shows_errors), Ok)?))
    }
}

impl Running {
    fn new(command: &CommandLine, shows_errors: bool) -> io::Result<Self> {
        let label = shows_errors.then(|| printable(command.name()));
        let mut recipe = std::process::Command::new(&command.program);
        recipe.args(&command.arguments);
        // By this a library knows that it may say `loading` before its user's code runs.
        recipe.env("SMART_SNAKE_BOT", "1");
        recipe.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, group) = ProcessGroup::spawn(&mut recipe)?;
        let (group, no_pipe) = (Arc::new(group), || io::Error::from(io::ErrorKind::BrokenPipe));
        Ok(Self {
            input: Some(Input::new(child.stdin.take().ok_or_else(no_pipe)?)?),
            output: Output::new(child.stdout.take().ok_or_else(no_pipe)?)?,
            errors: Errors::follow(child.stderr.take().ok_or_else(no_pipe)?, &group, label)?,
            child: Some(child),
            group,
        })
    }

    fn exit_within(&mut self, patience: Duration) -> Option<Exit> {
        let (deadline, mut nap) = (Instant::now() + patience, FIRST_NAP);
        loop {
            match self.child.as_mut()?.try_wait().ok()? {
                Some(status) => return Some(native::exit(status)),
                None if Instant::now() >= deadline => return None,
                None => thread::sleep(nap),
            }
            nap = (2 * nap).min(LONGEST_NAP);
        }
    }
}

impl Process for Running {
    fn write(&mut self, bytes: &[u8], deadline: Instant) -> bool {
        self.errors.begin_step();
        self.input.as_mut().is_none_or(|input: &mut Input| input.write(bytes, deadline))
    }

    fn read(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Heard {
        let mut has_exited = false;
        loop {
            let soon = Instant::now() + TIME_BETWEEN_LOOKS;
            match self.output.read(bytes, deadline.min(soon)) {
                // A child of its own is holding the pipe open.
                Heard::Nothing if has_exited => return Heard::Closed,
                Heard::Nothing if soon < deadline => {
                    has_exited = self.exit_within(Duration::ZERO).is_some()
                }
                heard => return heard,
            }
        }
    }

    fn end(mut self: Box<Self>, patience: Duration) -> Remains {
        // One that is to be ended at once mustn't first complain of its closed input.
        self.input.take_if(|_| !patience.is_zero());
        let exit = self.exit_within(patience);
        self.group.end();
        if let Some(mut child) = self.child.take() {
            _ = child.kill().and_then(|()| child.wait());
        }
        let (errors, has_flooded) = self.errors.finish();
        Remains { exit, errors, has_flooded }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.group.end();
        if let Some(mut child) = self.child.take() {
            _ = thread::Builder::new().spawn(move || child.kill().and_then(|()| child.wait()));
        }
    }
}
