//! The window: input becomes intents, and state becomes pictures. Only this knows macroquad.

mod board;
mod frame_log;
mod front;
mod input;
mod paint;
mod screens;
mod theme;
mod window;

pub(crate) use window::open;

/// Says why no window can open, which macroquad would only panic about.
pub(crate) fn check_display() -> Result<(), String> {
    #[cfg(target_os = "linux")]
    crate::platform::x11::Connection::open()?;
    Ok(())
}
