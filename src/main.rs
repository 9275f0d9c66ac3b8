//! The `smart-snake` program.

// A double-click on Windows opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: it takes no pointer, and fails harmlessly when there is no terminal to print to.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
    smart_snake::run()
}
