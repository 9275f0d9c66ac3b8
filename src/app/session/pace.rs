//! How long moves take on the clock. A run of skips can be hundreds long, so only its first few
//! wait to be seen, and the rest take no time.

const SKIPS_SEEN: usize = 2;
/// How long food that is about to be skipped stays in view.
const SECONDS_SEEN: f64 = 0.5;
/// At more steps a second than this, nobody wants to wait for a skip.
const FASTEST_SEEN: f64 = 20.0;

#[derive(Debug, Default)]
pub(crate) struct Pace {
    skips_in_a_row: usize,
}

impl Pace {
    /// Takes the next move's time from the steps that are `due`, unless it has yet to wait.
    ///
    /// A skip leaves a whole step due, since the snake has finished gliding and needn't wait again.
    pub fn allows(&mut self, is_skip: bool, due: &mut f64, speed: f64) -> bool {
        let is_seen = self.skips_in_a_row < SKIPS_SEEN && speed <= FASTEST_SEEN;
        let wait = if is_seen { SECONDS_SEEN * speed } else { 0.0 };
        let (cost, left) = if is_skip { (wait, 1.0) } else { (1.0, 0.0) };
        let is_due = *due >= cost + left;
        if is_due {
            *due -= cost;
            self.skips_in_a_row = if is_skip { self.skips_in_a_row + 1 } else { 0 };
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frame, at 16 a second, in which each move is made.
    fn frames(moves: &str, speed: f64) -> Vec<u32> {
        let (mut pace, mut due, mut frame) = (Pace::default(), 0.0, 0);
        let made_at = |letter: char| {
            while !pace.allows(letter == 'S', &mut due, speed) {
                (due, frame) = (due + speed / 16.0, frame + 1);
            }
            frame
        };
        moves.chars().map(made_at).collect()
    }

    #[test]
    fn only_the_first_skips_of_a_run_take_time_and_none_at_high_speed() {
        assert_eq!(frames("RSSSSSRRS", 4.0), [4, 16, 24, 24, 24, 24, 24, 28, 40]);
        assert_eq!(frames("RRSSSSRRR", 32.0), [1, 1, 2, 2, 2, 2, 2, 2, 3]);
    }
}
