//! Today's challenge and puzzle, and those of the last weeks.

use jiff::civil::Date;

use crate::ai::thinker::{Answer, Request};
use crate::app::background::Worker;
use crate::app::day::Day;
use crate::app::play::Play;
use crate::app::task::Task;
use crate::app::{Context, Navigation, Screen, incoming};
use crate::store::daily_source;

const DAYS_LISTED: usize = 56;

pub(crate) struct DayList {
    pub today: Date,
    /// The latest first. Tomorrow is there once it has been played, through a friend's link.
    pub days: Vec<Day>,
    pub streak: usize,
    /// The place of the day that is on show.
    pub selected: usize,
    /// Makes that day's puzzle.
    making: Option<Task<Answer>>,
    worker: Worker,
}

/// Each is about the day at a place in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DaysIntent {
    SelectDay(usize),
    PlayChallenge(usize),
    PlayPuzzle(usize),
}

impl DayList {
    pub(in crate::app) fn new(cx: &Context) -> Self {
        let (scores, today) = (cx.scores(), cx.today());
        let dates = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let tomorrow = today.tomorrow().ok().map(|date| Day::new(date, scores));
        let played = tomorrow.filter(Day::has_result);
        let today_place = usize::from(played.is_some());
        let past = dates.take(DAYS_LISTED).map(|date| Day::new(date, scores));
        let (days, worker) = (played.into_iter().chain(past).collect(), cx.background.worker());
        let streak = scores.streak(today);
        let mut list = Self { today, days, streak, selected: 0, making: None, worker };
        list.select(today_place);
        list
    }

    /// It has the day's puzzle made for its picture, which takes too long to do for every day.
    fn select(&mut self, index: usize) {
        if let Some(day) = self.days.get(index) {
            self.selected = index;
            self.making =
                day.puzzle.is_none().then(|| self.worker.ask(Request::DailyPuzzle(day.date)));
        }
    }

    pub(in crate::app) fn obey(
        &mut self,
        cx: &Context,
        play: &Play,
        intent: DaysIntent,
    ) -> Navigation {
        match intent {
            DaysIntent::PlayChallenge(index) => self.play(cx, play, index, false),
            DaysIntent::PlayPuzzle(index) => self.play(cx, play, index, true),
            DaysIntent::SelectDay(index) => {
                self.select(index);
                Navigation::Stay
            }
        }
    }

    fn play(&self, cx: &Context, play: &Play, index: usize, is_puzzle: bool) -> Navigation {
        let Some(day) = self.days.get(index) else { return Navigation::Stay };
        let source = daily_source(day.date, is_puzzle);
        if play.level.source == source && play.session.is_under_way() {
            return Navigation::ToGame;
        }
        incoming::open_day(cx, day.date, is_puzzle)
    }
}

impl Screen for DayList {
    /// A window left open overnight moves on to the new day.
    fn tick(&mut self, cx: &mut Context, _: f64) -> Navigation {
        if self.today != cx.today() {
            *self = Self::new(cx);
        }
        if let Some(Answer::Puzzle(made)) = self.making.as_mut().and_then(Iterator::next) {
            self.days[self.selected].puzzle = Some(*made);
        }
        Navigation::Stay
    }
}
