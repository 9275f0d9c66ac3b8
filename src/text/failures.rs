//! Why there is no window, and what is said of a mistyped command.

pub(crate) const NO_X11: &str = "no window can open: libX11 isn't installed";
pub(crate) const TRY_BENCH: &str = "`smart-snake bench` lets the autopilot play without a window";
pub(crate) const NO_DISPLAY: &str = "there is no display to open a window on";
pub(crate) const NO_INPUT_ON_ARM: &str = "a build for ARM gets no input on Windows; build with \
    `--target x86_64-pc-windows-msvc`, which Windows runs there too";
pub(crate) const REFUSED_BY_X11: &str = "the X server refused a request";

pub(crate) fn no_opengl(cause: &str) -> String {
    format!("no window can open; it needs OpenGL, which comes with a graphics driver ({cause})")
}

pub(crate) fn crashed(cause: &str) -> String {
    format!(
        "Smart Snake has run into a fault of its own, and has to close. Saved games and drafts are safe.\n\n{cause}"
    )
}

/// A failure as the log has it, with the version, since the log may be sent to someone.
pub(crate) fn log(failure: &str) -> String {
    let (system, processor) = (std::env::consts::OS, std::env::consts::ARCH);
    format!("Smart Snake {} on {system} {processor}\n{failure}\n", env!("CARGO_PKG_VERSION"))
}

pub(crate) fn alert(failure: &str, log: Option<&std::path::Path>) -> String {
    let place = log.map_or(String::new(), |log| format!("\n\nThis is also in {}.", log.display()));
    super::words::sentence(failure) + &place
}

pub(crate) const SEED_OF_THE_DAY: &str =
    "the date fixes the challenge's seed, so --seed is only for other levels";

pub(crate) fn no_such_command(typed: &str) -> String {
    format!("there is no command called {typed:?}")
}

pub(crate) fn did_you_mean(command: &str) -> String {
    format!("did you mean `smart-snake {command}`?")
}

#[cfg(target_family = "wasm")]
pub(crate) const BAD_SEED: &str = "The seed in this address isn't a whole number, so it isn't used";
