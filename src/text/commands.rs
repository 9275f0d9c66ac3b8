//! What the command line says about a mistyped command.

pub(crate) const SEED_OF_THE_DAY: &str =
    "the date fixes the challenge's seed, so --seed is only for other levels";

pub(crate) fn no_such_command(typed: &str) -> String {
    format!("there is no command called {typed:?}")
}

pub(crate) fn did_you_mean(command: &str) -> String {
    format!("did you mean `smart-snake {command}`?")
}
