//! The flags that say who plays: planners, the players of a round, and bots.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{ArgAction, Args};

use super::Failure;
use crate::ai::PlannerKind;
use crate::ai::bot::{Bot, CommandLine, DEFAULT_TIME};
use crate::ai::versus::Player;
use crate::platform::process::Program;
use crate::rules::round::{FIRST_LENGTH, SNAKES};
use crate::text::bots;

/// A day, which leaves time to sit in a debugger.
const MOST_MILLISECONDS: u64 = 86_400_000;

#[derive(Args)]
pub(super) struct PlayerArguments {
    /// The autopilot: direct, greedy, astar, lanes or bot; bench compares a list [default: lanes]
    #[arg(long, value_name = "P", value_parser = parse_pilot)]
    #[arg(value_delimiter = ',', action = ArgAction::Set)]
    planner: Vec<SoloPlayer>,
    /// Play rounds between 2 to 4 of human (in the window), easy, lily, dusty, normal, luna, hard and bot
    #[arg(long, value_name = "P,P", value_parser = parse_player, conflicts_with = "planner")]
    #[arg(value_delimiter = ',', action = ArgAction::Set)]
    versus: Vec<Player>,
    /// The length that wins a round [default: one that suits the level]
    #[arg(long, value_name = "N", requires = "versus")]
    #[arg(value_parser = count(FIRST_LENGTH as u64 + 1, u64::from(u32::MAX)))]
    pub target: Option<usize>,
    /// Your own program: the planner, or else the next `bot` in --planner or --versus
    #[arg(long, value_name = "COMMAND", value_parser = parse_command)]
    bot: Vec<CommandLine>,
    /// A bot's time for a step; its first has ten times that [default: 1000]
    #[arg(long, value_name = "MS", requires = "bot", value_parser = count(1, MOST_MILLISECONDS))]
    bot_time: Option<usize>,
    /// Show what bots write to their standard error, as it comes
    #[arg(long, requires = "bot")]
    bot_stderr: bool,
}

/// Who plays a game alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum SoloPlayer {
    Planner(PlannerKind),
    /// A bot, by its place among the `--bot` flags.
    Bot(usize),
}

impl PlayerArguments {
    /// Says what is wrong, if the flags don't fit together.
    pub fn check(&self, has_window: bool) -> Result<(), String> {
        let seats = |player: Player| self.versus.iter().filter(|&&it| it == player).count();
        let (flag, places) = if self.versus.is_empty() {
            (
                "--planner",
                self.pilots().iter().filter(|it| matches!(it, SoloPlayer::Bot(_))).count(),
            )
        } else {
            ("--versus", seats(Player::Bot(0)))
        };
        let fault = match self.versus.len() {
            snakes @ 1.. if !SNAKES.contains(&snakes) => bots::TWO_TO_FOUR,
            _ if seats(Player::Human) > 0 && !has_window => bots::NO_HUMAN,
            _ if seats(Player::Human) > Player::MOST_HUMANS => bots::ONE_KEYBOARD,
            _ if self.planner.len() > 1 && has_window => bots::ONE_PLANNER,
            0 if self.planner.is_empty() && self.bot.len() > 1 => bots::ONE_BOT,
            _ if places != self.bot.len() => &bots::miscounted(flag, places, self.bot.len()),
            _ => return Ok(()),
        };
        Err(fault.to_owned())
    }

    /// The players that `--versus` names, if it is given.
    pub fn versus(&self) -> Vec<Player> {
        numbered(&self.versus, Player::Bot)
    }

    /// Empty if no flag names any.
    pub fn pilots(&self) -> Vec<SoloPlayer> {
        let is_implied = self.planner.is_empty() && self.versus.is_empty() && !self.bot.is_empty();
        if is_implied { vec![SoloPlayer::Bot(0)] } else { numbered(&self.planner, SoloPlayer::Bot) }
    }

    /// Starts each program for its first game, so call it once, when all else is known to be fine.
    pub fn start_bots(&self) -> Result<Vec<Bot>, Failure> {
        let time = self.bot_time.map_or(DEFAULT_TIME, |ms| Duration::from_millis(ms as u64));
        let start = |command: &CommandLine| match Program::start(command, self.bot_stderr) {
            Ok(program) => Ok(Bot::new(command.clone(), time, Arc::new(program))),
            Err(error) => {
                let is_here = Path::new(&command.program).is_file();
                Err(Failure::Bot(bots::not_started(command, is_here, &error)))
            }
        };
        self.bot.iter().map(start).collect()
    }

    pub fn has_bots(&self) -> bool {
        !self.bot.is_empty()
    }
}

/// Every `bot` is parsed as the first. This gives each the next number.
fn numbered<T: Copy + PartialEq>(names: &[T], bot: fn(usize) -> T) -> Vec<T> {
    let before = |place: usize| names[..place].iter().filter(|&&it| it == bot(0)).count();
    let number = |(place, &it): (usize, &T)| if it == bot(0) { bot(before(place)) } else { it };
    names.iter().enumerate().map(number).collect()
}

fn parse_pilot(name: &str) -> Result<SoloPlayer, String> {
    match name.trim() {
        name if name.eq_ignore_ascii_case("bot") => Ok(SoloPlayer::Bot(0)),
        name => name.parse().map(SoloPlayer::Planner).map_err(|known: String| known + " and bot"),
    }
}

fn parse_player(name: &str) -> Result<Player, &'static str> {
    let bot = name.trim().eq_ignore_ascii_case(Player::Bot(0).name()).then_some(Player::Bot(0));
    bot.or(Player::named(name.trim())).ok_or(bots::PLAYERS)
}

fn parse_command(typed: &str) -> Result<CommandLine, &'static str> {
    let mut words = split(typed, cfg!(windows)).ok_or(bots::OPEN_QUOTE)?.into_iter();
    let program = words.next().filter(|word| !word.is_empty()).ok_or(bots::EMPTY_COMMAND)?;
    Ok(CommandLine { typed: typed.to_owned(), program, arguments: words.collect() })
}

/// On Windows a backslash belongs to a path, so it is hidden as a NUL, which no argument holds.
fn split(typed: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    let hidden = if keeps_backslashes { typed.replace('\\', "\0") } else { typed.to_owned() };
    Some(shlex::split(&hidden)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

pub(super) fn count(least: u64, most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(least..=most)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_escapes_except_on_windows() {
        assert_eq!(split(r"./my\ bot 'a b' $HOME", false).unwrap(), ["./my bot", "a b", "$HOME"]);
        let words = split(r#""C:\My Bots\py.exe" \\host\a.py 'D:\'"#, true).unwrap();
        assert_eq!(words, [r"C:\My Bots\py.exe", r"\\host\a.py", r"D:\"]);
    }

    #[test]
    fn each_bot_takes_the_next_command() {
        let named = [Player::Bot(0), Player::Human, Player::Bot(0)];
        assert_eq!(numbered(&named, Player::Bot), [Player::Bot(0), Player::Human, Player::Bot(1)]);
    }
}
