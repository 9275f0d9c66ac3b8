//! What the scores tell of the daily challenge.

use jiff::civil::Date;

use super::scores::{Contest, Score, Scores};

impl Scores {
    /// A day's best game without the autopilot. One by the day's own rules beats any other.
    pub fn best_of_day(&self, day: Date) -> Option<(&Contest, &Score)> {
        let by_hand =
            self.tables.iter().filter(|it| it.contest.day == Some(day) && !it.contest.assisted);
        let bests = by_hand.filter_map(|table| Some((&table.contest, table.scores.first()?)));
        bests.max_by_key(|(contest, score)| (contest.is_standard(), score.points))
    }

    /// The days in a row whose challenge was played on the day. It stands until today is missed too.
    pub fn streak(&self, today: Date) -> usize {
        let back = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let is_open = !self.days_played.contains(&today);
        back.skip(usize::from(is_open)).take_while(|day| self.days_played.contains(day)).count()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_streak_runs_over_the_new_year_and_breaks_at_a_missed_day() {
        let days_played =
            [date(2026, 12, 28), date(2026, 12, 30), date(2026, 12, 31), date(2027, 1, 1)].into();
        let scores = Scores { days_played, ..Scores::default() };
        assert_eq!([1, 2, 3].map(|day| scores.streak(date(2027, 1, day))), [3, 3, 0]);
    }
}
