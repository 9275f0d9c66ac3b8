//! A bot's standard error, read as fast as it comes. Only its end is kept, but all may be shown.

use std::io::{self, Read, Write};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{CHUNK, ProcessGroup};
use crate::ai::bot::MOST_ERROR_BYTES;
use crate::rules::printable::printable;

/// Only a child that has left its group keeps the pipe open for longer.
const TIME_TO_DRAIN: Duration = Duration::from_millis(500);

pub(super) struct Errors {
    tail: Arc<Mutex<Tail>>,
    /// Disconnected once the pipe has been read to its end.
    reader: Receiver<()>,
}

#[derive(Default)]
struct Tail {
    bytes: Vec<u8>,
    in_this_step: usize,
    has_flooded: bool,
}

/// Shows whole lines, so that those of several bots don't run together.
struct Echo {
    label: String,
    line: Vec<u8>,
}

impl Errors {
    /// A flood ends the group, which wakes whoever waits for its answer.
    /// With a `label`, each line is shown after it on our own standard error.
    pub fn follow(
        mut pipe: ChildStderr,
        group: &Arc<ProcessGroup>,
        label: Option<String>,
    ) -> io::Result<Self> {
        let (tail, (is_reading, reader)) = (Arc::<Mutex<Tail>>::default(), mpsc::channel());
        let (shared, group) = (Arc::clone(&tail), Arc::clone(group));
        std::thread::Builder::new().spawn(move || {
            let (_is_reading, mut chunk) = (is_reading, [0; CHUNK]);
            let mut echo = label.map(|label| Echo { label, line: Vec::new() });
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                if !lock(&shared).add(&chunk[..length]) {
                    return group.end();
                }
                if let Some(echo) = &mut echo {
                    echo.add(&chunk[..length]);
                }
            }
        })?;
        Ok(Self { tail, reader })
    }

    pub fn begin_step(&self) {
        lock(&self.tail).in_this_step = 0;
    }

    /// The last words of a group that has ended, and whether they were a flood.
    pub fn finish(&self) -> (String, bool) {
        _ = self.reader.recv_timeout(TIME_TO_DRAIN);
        let tail = lock(&self.tail);
        (String::from_utf8_lossy(&tail.bytes).into_owned(), tail.has_flooded)
    }
}

impl Tail {
    /// False if that was too much.
    fn add(&mut self, chunk: &[u8]) -> bool {
        self.bytes.extend_from_slice(chunk);
        self.bytes.drain(..self.bytes.len().saturating_sub(CHUNK));
        self.in_this_step += chunk.len();
        self.has_flooded = self.in_this_step > MOST_ERROR_BYTES;
        !self.has_flooded
    }
}

impl Echo {
    fn add(&mut self, chunk: &[u8]) {
        for part in chunk.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(part);
            if part.ends_with(b"\n") || self.line.len() >= CHUNK {
                self.show();
            }
        }
    }

    fn show(&mut self) {
        let text = printable(&String::from_utf8_lossy(&self.line).trim_end().replace('\t', "    "));
        _ = io::stderr().write_all(format!("{} | {text}\n", self.label).as_bytes());
        self.line.clear();
    }
}

impl Drop for Echo {
    fn drop(&mut self) {
        if !self.line.is_empty() {
            self.show();
        }
    }
}

fn lock(tail: &Mutex<Tail>) -> MutexGuard<'_, Tail> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}
