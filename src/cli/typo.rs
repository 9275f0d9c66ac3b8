//! A mistyped command, which would otherwise pass for a level's name.

use clap::CommandFactory;

use super::arguments::Arguments;
use crate::app::store::{Home, StoreError};

/// The first argument and the command that it resembles, unless it is a command or a level.
pub(super) fn find(home: &Home) -> Option<(String, String)> {
    let typed = std::env::args_os().nth(1)?.into_string().ok()?;
    let mut arguments = Arguments::command();
    // Building adds `help`.
    arguments.build();
    let mut commands = arguments.get_subcommands().map(clap::Command::get_name);
    let meant = commands.find(|command| resembles(&typed.to_lowercase(), command))?;
    let is_unknown = typed != meant
        && !typed.starts_with('-')
        && matches!(home.level(&typed), Err(StoreError::NoSuchLevel { .. }));
    is_unknown.then(|| (typed, meant.to_owned()))
}

fn resembles(typed: &str, command: &str) -> bool {
    // Two slips are too many for a word that starts differently: "play" is no "replay".
    let slips = if typed.get(..1) == command.get(..1) && command.len() > 4 { 2 } else { 1 };
    strsim::damerau_levenshtein(typed, command) <= slips
        || typed.starts_with(command)
        || typed.len() > 2 && command.starts_with(typed)
}
