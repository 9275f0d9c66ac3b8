//! `smart-snake bench --versus`.

use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

use super::arguments::BenchArguments;
use super::bench::{Groundwork, ReplayFiles, progress_bar};
use super::{Failure, complain, print_json};
use crate::ai::bot::Bot;
use crate::ai::tournament::{Forfeits, Standings, Tournament};
use crate::ai::versus::Player;
use crate::record::replay::RoundReplay;
use crate::rules::printable::printable;
use crate::rules::round::Round;
use crate::store::Home;
use crate::text::messages;
use crate::text::standings::{forfeited, table};

/// For each seat and level. A broken bot tends to fail every round in the same way.
const CAUSES_TOLD: usize = 3;

#[derive(Serialize)]
struct RoundsReport<'a> {
    level: &'a str,
    #[serde(flatten)]
    standings: Standings,
}

pub(super) fn run(home: &Home, arguments: &BenchArguments) -> Result<(), Failure> {
    let (players, benchmark) = (arguments.players.versus(), arguments.benchmark());
    let tournament = Tournament { benchmark, players: &players, target: arguments.players.target };
    let Groundwork { levels, pool, bots } =
        Groundwork::lay(home, arguments, |level| tournament.start(level, 0).map(drop))?;
    let names: Vec<String> = players.iter().map(|player| player.name().to_owned()).collect();
    let labels: Vec<String> = players.iter().map(|&player| label(player, &bots)).collect();
    let mut files = ReplayFiles::new(home, arguments);
    let series = levels.iter().map(|(_, loaded)| files.series(loaded, &names.join("-")));
    let series: Vec<_> = series.collect::<Result<_, _>>()?;
    for (place, ((wanted, loaded), file)) in levels.iter().zip(series).enumerate() {
        if tournament.start(&loaded.level, 0).is_ok_and(|round| !round.is_fair()) {
            let warning = format!("{wanted}: {}", messages::unfair_start(players.len()));
            complain("warning", &printable(&warning));
        }
        let progress = progress_bar(wanted, benchmark.games);
        let told: Vec<AtomicUsize> = players.iter().map(|_| AtomicUsize::new(0)).collect();
        let finished = |number: usize, round: Round, forfeits: &Forfeits| {
            for (seat, cause) in forfeits {
                if told[*seat].fetch_add(1, Ordering::Relaxed) < CAUSES_TOLD {
                    let warning = forfeited(&labels[*seat], number + 1, wanted, cause);
                    progress.suspend(|| complain("warning", &warning));
                }
            }
            if let Some(path) = file(number) {
                let name = loaded.level.name().map(str::to_owned);
                let replay =
                    RoundReplay { round, players: names.clone(), assisted: Vec::new(), name };
                home.write_round(&path, &replay)?;
            }
            progress.inc(1);
            Ok(())
        };
        let standings = pool.install(|| tournament.run(&loaded.level, &bots, finished));
        progress.finish_and_clear();
        let standings = standings.map_err(|failure: Failure| failure.on(loaded))?;
        if arguments.json {
            print_json(&RoundsReport { level: wanted, standings })?;
        } else {
            let gap = if place == 0 { "" } else { "\n" };
            write!(io::stdout(), "{gap}{}", table(wanted, &labels, &standings))?;
        }
    }
    bots.iter().for_each(Bot::dismiss_kept);
    Ok(())
}

fn label(player: Player, bots: &[Bot]) -> String {
    match player {
        Player::Bot(place) => format!("bot `{}`", printable(bots[place].command())),
        _ => player.name().to_owned(),
    }
}
