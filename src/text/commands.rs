//! What the command line says about a mistyped command.

pub(crate) fn no_such_command(typed: &str) -> String {
    format!("there is no command called {typed:?}")
}

pub(crate) fn did_you_mean(command: &str) -> String {
    format!("did you mean `smart-snake {command}`?")
}
