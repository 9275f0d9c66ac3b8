//! What is said of bots, and of flags that don't fit together.

use super::words;
use crate::ai::bot::{Bot, CommandLine, Forfeit};
use crate::rules::printable::{printable, short};

const LONGEST_NAME: usize = 40;

pub(crate) const EMPTY_COMMAND: &str = "give a command, such as \"python3 my_snake.py\"";
pub(crate) const OPEN_QUOTE: &str = "a quote is left open, or a backslash ends the command";
pub(crate) const PLAYERS: &str = "the players are human, bot, and the rivals pip (or easy), lily, dusty, baron (or normal), luna and frost (or hard)";
pub(crate) const TWO_TO_FOUR: &str = "--versus takes 2 to 4 players, such as normal,hard";
pub(crate) const ONE_KEYBOARD: &str = "the keyboard has room for two `human` players, and no more";
pub(crate) const NO_HUMAN: &str = "a `human` plays only in the window, so leave out `bench`";
pub(crate) const ONE_PLANNER: &str = "the window takes one planner; `bench` compares several";
pub(crate) const ONE_BOT: &str =
    "several bots need places: give --planner bot,bot to `bench`, or --versus bot,bot";

pub(crate) fn miscounted(flag: &str, places: usize, commands: usize) -> String {
    let [places, commands] = [places, commands].map(|n: usize| words::count(n as u64, "time"));
    format!("{flag} has `bot` {places}, but --bot is given {commands}; each `bot` takes one --bot")
}

/// `is_here` tells whether the working folder has a file of the program's name.
pub(crate) fn not_started(command: &CommandLine, is_here: bool, error: &std::io::Error) -> String {
    let (typed, program) = (printable(command.typed.trim()), &command.program);
    let runner = match program.rsplit_once('.').map(|it| it.1.to_lowercase()).as_deref() {
        Some("py") if cfg!(windows) => "py ",
        Some("py") => "python3 ",
        Some("js" | "mjs") => "node ",
        Some("rb") => "ruby ",
        Some("sh") => "bash ",
        Some("jar") => "java -jar ",
        _ if is_here && !program.contains(['/', '\\']) => "./",
        _ => return format!("can't start the bot `{typed}`: {error}"),
    };
    format!(
        "can't start the bot `{typed}`: {error}\nhelp: try --bot \"{runner}{}\"",
        typed.replace('"', "'")
    )
}

pub(crate) fn forfeited_game(bot: &Bot, game: usize, level: &str, forfeit: &Forfeit) -> String {
    let (command, level) = (printable(bot.command()), printable(level));
    format!("the bot `{command}` forfeited game {game} on {level}: {forfeit}")
}

pub(crate) fn name(bot: &Bot) -> String {
    short(bot.name(), LONGEST_NAME)
}

pub(crate) fn forfeited_at(bot: &Bot, forfeit: &Forfeit) -> String {
    format!("{} forfeited at step {}", name(bot), words::number(forfeit.step))
}
