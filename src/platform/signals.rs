//! Being asked to end, by Ctrl+C in the terminal or by another program.

/// Has `handler` called in place of a sudden end, so that games are saved and bots are ended.
pub(crate) fn on_interrupt(handler: fn()) {
    #[cfg(unix)]
    let is_under_nohup = ignore_hangup();
    // Without a handler the program still runs, and bots see their input close.
    _ = ctrlc::set_handler(handler);
    #[cfg(unix)]
    {
        if is_under_nohup {
            ignore_hangup();
        }
        // SAFETY: the handler makes only calls that are allowed in one.
        unsafe { libc::signal(libc::SIGQUIT, terminate as extern "C" fn(_) as libc::sighandler_t) };
    }
}

/// Returns whether it was ignored already.
#[cfg(unix)]
fn ignore_hangup() -> bool {
    // SAFETY: no handler of ours is involved.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

/// Takes a first SIGQUIT for SIGTERM. A second still ends a program that hangs.
#[cfg(unix)]
extern "C" fn terminate(signal: libc::c_int) {
    // SAFETY: both take only numbers.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(libc::SIGTERM);
    }
}
