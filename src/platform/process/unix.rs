//! A process group, and pipes that never block.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Instant;

use super::CHUNK;
use crate::ai::bot::{Exit, Heard};

/// The groups that have yet to be ended.
static GROUPS: Mutex<Vec<libc::pid_t>> = Mutex::new(Vec::new());

/// A process and all that it starts.
pub(super) struct ProcessGroup(libc::pid_t);

pub(super) struct Input(ChildStdin);

pub(super) struct Output(ChildStdout);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        static AT_EXIT: Once = Once::new();
        // SAFETY: the function lives as long as the program, and doesn't unwind.
        AT_EXIT.call_once(|| _ = unsafe { libc::atexit(end_all) });
        // Held while it starts, so that an exit at this moment doesn't miss it.
        let mut groups = groups();
        let child = command.process_group(0).spawn()?;
        let group = child.id().cast_signed();
        groups.push(group);
        Ok((child, Self(group)))
    }

    pub fn end(&self) {
        groups().extract_if(.., |group| *group == self.0).for_each(kill);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.end();
    }
}

fn groups() -> MutexGuard<'static, Vec<libc::pid_t>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(group: libc::pid_t) {
    // SAFETY: it takes only numbers.
    unsafe { libc::killpg(group, libc::SIGKILL) };
}

extern "C" fn end_all() {
    let groups = groups();
    for &group in groups.iter() {
        kill(group);
        // SAFETY: a null status is allowed.
        unsafe {
            libc::kill(group, libc::SIGKILL);
            libc::waitpid(group, std::ptr::null_mut(), 0);
        }
    }
    // Other threads still run. With the lock kept, none starts a bot or reports these as forfeits.
    std::mem::forget(groups);
}

pub(super) fn exit(status: ExitStatus) -> Exit {
    status.signal().map_or(Exit::Status(status.code().unwrap_or(0)), Exit::Signal)
}

impl Input {
    pub fn new(pipe: ChildStdin) -> io::Result<Self> {
        never_block(pipe.as_raw_fd()).map(|()| Self(pipe))
    }

    pub fn write(&mut self, mut bytes: &[u8], deadline: Instant) -> bool {
        while !bytes.is_empty() {
            match self.0.write(bytes) {
                Ok(length) => bytes = &bytes[length..],
                Err(error) if error.kind() != ErrorKind::WouldBlock => break,
                Err(_) if is_ready(self.0.as_raw_fd(), libc::POLLOUT, deadline) => {}
                Err(_) => return false,
            }
        }
        true
    }
}

impl Output {
    pub fn new(pipe: ChildStdout) -> io::Result<Self> {
        never_block(pipe.as_raw_fd()).map(|()| Self(pipe))
    }

    pub fn read(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Heard {
        if !is_ready(self.0.as_raw_fd(), libc::POLLIN, deadline) {
            return Heard::Nothing;
        }
        let mut chunk = [0; CHUNK];
        let Ok(length @ 1..) = self.0.read(&mut chunk) else { return Heard::Closed };
        bytes.extend_from_slice(&chunk[..length]);
        Heard::Some
    }
}

fn never_block(pipe: RawFd) -> io::Result<()> {
    // SAFETY: the caller holds the pipe open.
    let result = unsafe { libc::fcntl(pipe, libc::F_SETFL, libc::O_NONBLOCK) };
    if result == -1 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// Waits until the pipe is ready or closed, but not past the deadline.
fn is_ready(pipe: RawFd, events: libc::c_short, deadline: Instant) -> bool {
    let mut wanted = libc::pollfd { fd: pipe, events, revents: 0 };
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        let milliseconds = left.as_micros().div_ceil(1000).try_into().unwrap_or(libc::c_int::MAX);
        // SAFETY: it is given one entry, which outlives the call.
        match unsafe { libc::poll(&raw mut wanted, 1, milliseconds) } {
            1.. => return true,
            _ if left.is_zero() => return false,
            _ => {}
        }
    }
}
