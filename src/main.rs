//! The `smart-snake` program.

fn main() -> std::process::ExitCode {
    smart_snake::run()
}
