//! What the command line says of bots and of rounds, and of flags that don't fit together.

use unicode_width::UnicodeWidthStr;

use crate::ai::bot::{Bot, Forfeit};
use crate::ai::tournament::{Standing, Standings};
use crate::app::words;
use crate::rules::printable::{printable, short};

const LONGEST_NAME: usize = 40;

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
    short(bot.name(), LONGEST_NAME)
}

pub(crate) fn forfeited_at(bot: &Bot, forfeit: &Forfeit) -> String {
    format!("{} forfeited at step {}", name(bot), words::number(forfeit.step))
}

const TITLES: [&str; 6] = ["won", "share ± se", "crashes", "forfeits", "length", "slowest"];
const WIDTHS: [usize; 6] = [6, 13, 8, 9, 7, 9];

pub(crate) fn forfeited(player: &str, round: usize, level: &str, cause: &str) -> String {
    format!("the {player} forfeited round {round} on {}: {cause}", printable(level))
}

/// A level's results, with a row for each of the players, whose `labels` are printable.
pub(crate) fn table(level: &str, labels: &[String], standings: &Standings) -> String {
    let Standings { games, draws, mean_target, mean_steps, .. } = standings;
    let width = labels.iter().map(|label| label.width()).fold("player".len(), usize::max);
    let line = |label: &str, cells: [String; 6]| {
        let cells = cells.iter().zip(WIDTHS).map(|(cell, width)| format!(" {cell:>width$}"));
        format!("{label}{}{}\n", " ".repeat(width - label.width()), cells.collect::<String>())
    };
    let rows =
        labels.iter().zip(&standings.players).map(|(label, it)| line(label, row(it, *games)));
    let places: Vec<String> = standings.won_by_place.iter().map(usize::to_string).collect();
    format!(
        "{}: {} to length {mean_target:.0}, {} on average, {draws} drawn\n\
         {}{}won by starting place: {}\n",
        printable(level),
        words::count(*games as u64, "round"),
        words::count(mean_steps.round() as u64, "step"),
        line("player", TITLES.map(str::to_owned)),
        rows.collect::<String>(),
        places.join(", "),
    )
}

fn row(standing: &Standing, games: usize) -> [String; 6] {
    let share = standing.won as f64 / games as f64;
    let error = (share * (1.0 - share) / games as f64).sqrt();
    [
        standing.won.to_string(),
        format!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * error),
        standing.crashes.to_string(),
        standing.forfeits.to_string(),
        format!("{:.1}", standing.mean_length),
        format!("{:.1} ms", standing.slowest_step_ms),
    ]
}
