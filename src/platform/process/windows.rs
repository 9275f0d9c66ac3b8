//! A job object, and a thread for each pipe, since Windows can't wait on one with a time limit.

use std::io::{self, Read, Write};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Instant;
use std::{ptr, thread};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

use super::CHUNK;
use crate::ai::bot::{Exit, Heard};

/// A process and all that it starts. The system ends them when the game goes, however that is.
pub(super) struct ProcessGroup(OwnedHandle);

pub(super) struct Input {
    lines: Sender<Vec<u8>>,
    written: Receiver<()>,
}

pub(super) struct Output(Receiver<Vec<u8>>);

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the new handle is checked and has no other owner; the limits outlive their call.
        let group = unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            if job.is_null() {
                return Err(io::Error::last_os_error());
            }
            let (kind, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            SetInformationJobObject(job, kind, (&raw const limits).cast(), size);
            Self(OwnedHandle::from_raw_handle(job))
        };
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // SAFETY: both handles are open. It fails for a process that has exited already.
        unsafe { AssignProcessToJobObject(group.0.as_raw_handle(), child.as_raw_handle()) };
        Ok((child, group))
    }

    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
    }
}

pub(super) fn exit(status: ExitStatus) -> Exit {
    Exit::Status(status.code().unwrap_or(0))
}

impl Input {
    pub fn new(mut pipe: ChildStdin) -> io::Result<Self> {
        let ((lines, inbox), (done, written)) = (mpsc::channel::<Vec<u8>>(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            inbox.iter().try_for_each(|bytes| pipe.write_all(&bytes).ok().and(done.send(()).ok()))
        })?;
        Ok(Self { lines, written })
    }

    pub fn write(&mut self, bytes: &[u8], deadline: Instant) -> bool {
        _ = self.lines.send(bytes.to_vec());
        let left = deadline.saturating_duration_since(Instant::now());
        self.written.recv_timeout(left) != Err(RecvTimeoutError::Timeout)
    }
}

impl Output {
    pub fn new(mut pipe: ChildStdout) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; CHUNK];
            while let Ok(length @ 1..) = pipe.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        })?;
        Ok(Self(chunks))
    }

    pub fn read(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> Heard {
        match self.0.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => {
                bytes.extend(chunk);
                Heard::Some
            }
            Err(RecvTimeoutError::Timeout) => Heard::Nothing,
            Err(RecvTimeoutError::Disconnected) => Heard::Closed,
        }
    }
}
