//! The `smart-snake` program.

// A double-click on Windows opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    smart_snake::run()
}
