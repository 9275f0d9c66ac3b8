//! A day's puzzle and challenge, the streak, and below them the earlier days.

use super::page::{page, subheading, thumbnail};
use super::{KeyContext, Shown, ViewState};
use crate::app::day::Day;
use crate::app::lists::DayList;
use crate::app::{DaysIntent, Intent};
use crate::record::keys::Action;
use crate::rules::level::Level;
use crate::text::{Tone, pages, words};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{FormFactor, Frame};
use crate::ui::tree::{
    Button, Fit, GAP, Ground, Node, ROOMY, TIGHT, body, caption, column, equal_row, grid, heading,
    note, picture, row, scroll, stars,
};

impl Shown for DayList {
    fn tree<'a>(&'a self, _: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let (place, day) = (self.selected, &self.days[self.selected]);
        let share =
            Button::new("Share", Intent::CopyResult(day.date)).key(frame.key(Action::Continue));
        let date = heading(pages::in_full(day.date)).fit(Fit::Squeezes).fill();
        let date = row().line_up().gap(GAP).with(date).with(share.enabled(day.has_result()));

        let puzzle = Card {
            name: "Puzzle",
            detail: pages::puzzle(day.date),
            level: day.puzzle.as_ref(),
            stars: day.puzzle_stars(),
            result: day.solution.as_ref().map_or(pages::NOT_SOLVED.to_owned(), ToString::to_string),
            play: Button::new("Play", DaysIntent::PlayPuzzle(place))
                .main(true)
                .node()
                .preferred(true),
        };
        let result = day.best.as_ref().map(|best| words::capitalised(&best.to_string()));
        let challenge = Card {
            name: "Challenge",
            detail: pages::rules(&day.level),
            level: Some(&day.level),
            stars: day.best.as_ref().map(|best| best.stars),
            result: result.unwrap_or(pages::NOT_PLAYED.to_owned()),
            play: Button::new("Play", DaysIntent::PlayChallenge(place)).main(true).node(),
        };
        let columns = if frame.form == FormFactor::Narrow { 1 } else { 3 };
        let content = column()
            .gap(GAP)
            .with(date)
            .with(equal_row([puzzle, challenge].map(|card| card.tree(frame))))
            .with(streak(self))
            .with(subheading("All days"))
            .with(grid(
                columns,
                self.days.iter().enumerate().map(|(place, day)| other_day(self, place, day)),
            ));
        page(pages::DAILY, None, scroll(content), frame)
    }

    fn key(&self, key: &Key, _: KeyContext<'_>) -> Option<Intent> {
        let shares = key.action == Some(Action::Continue) || key.meaning == Meaning::Copy;
        match key.fresh() {
            Meaning::Letter('P') => Some(DaysIntent::PlayPuzzle(self.selected).into()),
            _ if shares && !key.press.is_repeat => {
                Some(Intent::CopyResult(self.days[self.selected].date))
            }
            _ => None,
        }
    }
}

/// A day's puzzle or its challenge.
struct Card<'a> {
    name: &'static str,
    detail: String,
    /// `None` while it is being made.
    level: Option<&'a Level>,
    stars: Option<usize>,
    result: String,
    play: Node<'a>,
}

impl<'a> Card<'a> {
    fn tree(self, frame: Frame<'_>) -> Node<'a> {
        let image = match self.level {
            Some(level) => thumbnail(Some(level.setup())),
            None => picture(|ui, _| ui.keep_animating(true)),
        };
        let card = column().ground(Ground::Tile).padding(12.0, 12.0).gap(GAP);
        let name =
            column().grow().with(heading(self.name).centred()).with(note(self.detail).centred());
        let earned = row().gather().with(stars(22.0, self.stars.unwrap_or(0)));
        let result = column().with(earned).with(note(self.result).centred());
        let height = match frame.form {
            FormFactor::Low => {
                let words = column().fill().gap(GAP).with(name).with(result).with(self.play);
                return card.with(row().grow().gap(12.0).with(image.width(140.0)).with(words));
            }
            FormFactor::Wide => 0.3 * frame.size.y.min(800.0),
            FormFactor::Narrow => 124.0,
        };
        card.with(name).with(image.height(height)).with(result).with(self.play)
    }
}

/// With a dot for each day of the last week.
fn streak(days: &DayList) -> Node<'_> {
    let dot = |day: &Day| {
        let ground = if day.is_in_streak { Ground::MainButton } else { Ground::Well };
        let letter = caption(&pages::in_full(day.date)[..1]).bold().tone(Tone::Plain);
        row().ground(ground).centre().width(26.0).height(28.0).with(letter)
    };
    let week = row().gather().gap(6.0).with_all(days.days.iter().take(7).rev().map(dot));
    let tile = column().ground(Ground::Tile).padding(ROOMY, GAP).gap(TIGHT);
    tile.with(body(pages::streak(days.streak)).bold().centred()).with(week)
}

fn other_day<'a>(days: &DayList, place: usize, day: &Day) -> Node<'a> {
    let earned = [day.puzzle_stars(), day.best.as_ref().map(|best| best.stars)];
    let tile = row().ground(if place == days.selected { Ground::Chosen } else { Ground::Tile });
    let tile = tile.on(DaysIntent::SelectDay(place)).line_up().gap(GAP).padding(ROOMY, 0.0);
    tile.at_least(0.0, 44.0)
        .with(body(pages::day(day.date, days.today)).bold().fill())
        .with_all(earned.into_iter().flatten().map(|earned| stars(15.0, earned)))
}
