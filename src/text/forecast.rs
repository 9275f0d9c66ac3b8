//! How the autopilot fares on a level, in a sentence or two.

use std::fmt;

use crate::ai::Forecast;

impl fmt::Display for Forecast {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (goal, games) = (self.goal, self.trial_lengths.len());
        let mut short: Vec<usize> =
            self.trial_lengths.iter().copied().filter(|&length| length < goal).collect();
        short.sort_unstable();
        let wins = self.wins();
        match short[..] {
            _ if games == 0 => return self.write_untried(out),
            [] if !self.is_final() => {
                write!(out, "The autopilot has won {games} of {games} trial games.")?
            }
            [] => write!(out, "The autopilot fills it: it won all {games} trial games.")?,
            [least, .., most] | [least @ most] => {
                let reach =
                    if least == most { format!("{most}") } else { format!("{least} to {most}") };
                if wins > 0 {
                    let rest = if short.len() == 1 { "other" } else { "others" };
                    write!(
                        out,
                        "The autopilot won {wins} of {games} trial games, and got to length {reach} of {goal} in the {rest}."
                    )?;
                } else {
                    write!(out, "The autopilot gets to length {reach} of {goal}")?;
                    if most > least + 1 {
                        write!(out, ", typically {}", short[games / 2])?;
                    }
                    write!(out, ": it won none of {games} trial games.")?;
                }
            }
        }
        if self.trial_deaths > 0 {
            write!(out, " It crashed in {}.", self.trial_deaths)?;
        }
        match self.trial_skips.iter().sum::<u64>().div_ceil(games as u64) {
            0 => {}
            1 => write!(out, " It needs a skip now and then.")?,
            skips => write!(out, " It needs about {skips} skips a game.")?,
        }
        if self.is_final() { Ok(()) } else { write!(out, " Still trying…") }
    }
}

impl Forecast {
    fn write_untried(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { goal, lanes_length, .. } = self;
        if self.lanes_complete {
            write!(out, "The autopilot should fill it: its lanes reach every cell.")?;
        } else {
            write!(
                out,
                "The autopilot's lanes hold a snake of {lanes_length}, against a goal of {goal}, but miss some cells."
            )?;
        }
        write!(out, " It is too large for a trial game.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(lengths: [usize; 4], skips: u64, trial_deaths: usize) -> (bool, String) {
        let forecast = Forecast {
            goal: 50,
            trials: 4,
            lanes_length: 50,
            lanes_complete: true,
            trial_lengths: lengths.to_vec(),
            trial_skips: vec![skips; 4],
            trial_deaths,
        };
        (forecast.is_promising(), forecast.to_string())
    }

    #[test]
    fn it_says_how_far_and_how_often_and_only_all_wins_are_promising() {
        let cases = [
            (after([50; 4], 0, 0), true, "fills it: it won all 4 trial games."),
            (
                after([50, 50, 12, 50], 0, 1),
                false,
                "won 3 of 4 trial games, and got to length 12 of 50 in the other. It crashed in 1.",
            ),
            (
                after([40, 20, 38, 39], 7, 0),
                false,
                "gets to length 20 to 40 of 50, typically 39: it won none of 4 trial games. It needs about 7 skips a game.",
            ),
        ];
        for (found, is_promising, words) in cases {
            assert_eq!(found, (is_promising, format!("The autopilot {words}")));
        }
    }
}
