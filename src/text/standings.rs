//! The table that the benchmark prints for rounds.

use unicode_width::UnicodeWidthStr;

use super::words;
use crate::ai::tournament::{Standing, Standings};
use crate::rules::printable::printable;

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
