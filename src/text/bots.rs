//! What is said of a bot that fails, and of flags that don't fit together.

use std::fmt;

use super::terminal::printable;
use super::words;
use crate::ai::bot::{Bot, Exit, Forfeit, Lapse, MOST_ERROR_BYTES};
use crate::app::play::Forfeited;

const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 200;
const LONGEST_QUOTE: usize = 40;

pub(crate) const EMPTY_COMMAND: &str = "give a command, such as \"python3 my_snake.py\"";
pub(crate) const OPEN_QUOTE: &str = "a quote is left open, or a backslash ends the command";
pub(crate) const PLAYERS: &str = "the players are human, easy, normal, hard and bot";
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

pub(crate) fn not_started(command: &str, error: &std::io::Error) -> String {
    format!("can't start the bot `{}`: {error}", printable(command))
}

pub(crate) fn forfeited_game(bot: &Bot, game: usize, level: &str, forfeit: &Forfeit) -> String {
    let (command, level) = (printable(bot.command()), printable(level));
    format!("the bot `{command}` forfeited game {game} on {level}: {forfeit}")
}

pub(crate) fn name(bot: &Bot) -> String {
    short(bot.name(), LONGEST_QUOTE)
}

pub(crate) fn forfeited_at(bot: &Bot, forfeit: &Forfeit) -> String {
    format!("{} forfeited at step {}", name(bot), words::number(forfeit.step))
}

/// The last lines of a bot's standard error, short and printable.
pub(crate) fn last_words(forfeit: &Forfeit) -> Vec<String> {
    let lines: Vec<&str> = forfeit.errors.lines().filter(|it| !it.trim().is_empty()).collect();
    let last = lines[lines.len().saturating_sub(MOST_LINES)..].iter();
    last.map(|line| short(&line.trim_end().replace('\t', "    "), LONGEST_LINE)).collect()
}

fn short(text: &str, most: usize) -> String {
    let cut = text.char_indices().nth(most);
    cut.map_or_else(|| printable(text), |(end, _)| printable(&text[..end]) + "…")
}

fn quote(text: &str) -> String {
    format!("\"{}\"", short(text.lines().next().unwrap_or(text), LONGEST_QUOTE))
}

/// The cause on one line, and then the end of the bot's standard error.
impl fmt::Display for Forfeit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "at step {} {}", self.step, self.lapse)?;
        last_words(self).iter().try_for_each(|line| write!(out, "\n  | {line}"))
    }
}

impl fmt::Display for Forfeited<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the bot `{}` forfeited: {}", printable(self.0.command()), self.1)
    }
}

impl fmt::Display for Lapse {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(reason) => write!(out, "it couldn't be started: {reason}"),
            Self::Late(time) => write!(
                out,
                "it was late: no answer came in {} ms, or it wasn't flushed",
                words::number(time.as_millis())
            ),
            Self::Unfinished(text) => {
                write!(out, "it was late: it wrote {}, but no line break", quote(text))
            }
            Self::NotReading => write!(out, "it was late, and isn't reading its input"),
            Self::Exited(Exit::Status(status)) => write!(out, "it exited with status {status}"),
            Self::Exited(Exit::Signal(signal)) => write!(out, "it exited on signal {signal}"),
            Self::ClosedOutput => write!(out, "it closed its standard output"),
            Self::NoMove(line) => {
                write!(out, "it answered {}, which is none of U, D, L and R", quote(line))
            }
            Self::SkipRefused => write!(out, "it answered with a skip, in a game without skips"),
            Self::Unasked(text) => {
                write!(out, "it wrote more than one line for a step: {}", quote(text))
            }
            Self::EndlessLine => write!(out, "it flooded its standard output with one long line"),
            Self::FloodedErrors => write!(
                out,
                "it flooded its standard error, with over {} MiB in one step",
                MOST_ERROR_BYTES >> 20
            ),
        }
    }
}
