//! The panel beside a finished game.

use macroquad::prelude::Rect;

use super::controls::Command;
use super::{Play, chart, fill};
use crate::app::session::{Leftovers, Rival, Session};
use crate::rules::game::{self, Board};
use crate::text::words;
use crate::ui::context::Context;
use crate::ui::input::Action;
use crate::ui::paint::{Emphasis, FOOTER, Style, Ui, inset};

const WIDTH: f32 = 330.0;
const HEIGHT: f32 = 492.0;
const GAP: f32 = 24.0;
/// The crash or the win has the screen to itself for this long.
const DELAY: f32 = 0.45;
const SLIDE: f32 = 0.3;

pub(super) struct Ending {
    /// Seconds since the game ended.
    pub age: f32,
    place: Option<usize>,
    story: Story,
}

/// What the middle of the panel tells.
enum Story {
    Race(Rival),
    Full(Leftovers),
}

impl Ending {
    pub fn new(session: &Session, place: Option<usize>) -> Self {
        let story = if session.board().is_over() {
            Story::Race(Rival::new(session.game(), session.autopilot()))
        } else {
            Story::Full(Leftovers::new(session.board()))
        };
        Self { age: 0.0, place, story }
    }

    pub fn leftovers(&self) -> Option<&Leftovers> {
        if let Story::Full(leftovers) = &self.story { Some(leftovers) } else { None }
    }

    /// Lets time pass, narrows the board's area so that nothing is hidden, and returns the panel's.
    pub fn make_room(&mut self, ui: &mut Ui<'_>, area: &mut Rect, board: &Board) -> Rect {
        self.age += ui.elapsed.min(0.1);
        if let Story::Race(rival) = &mut self.story {
            rival.catch_up();
        }
        ui.keep_animating(self.age < 3.0);
        let left = if ui.reduced_motion {
            0.0
        } else {
            1.0 - ((self.age - DELAY) / SLIDE).clamp(0.0, 1.0)
        };
        let shown = 1.0 - left * left * left;
        if area.h - HEIGHT > area.w - WIDTH {
            // In a tall window there is more room below the board than beside it.
            area.h -= (HEIGHT + GAP) * shown;
            let y = area.bottom() + GAP + FOOTER * (1.0 - shown);
            return Rect::new(area.center().x - WIDTH / 2.0, y, WIDTH, HEIGHT);
        }
        area.w -= (WIDTH + GAP) * shown;
        let board_width =
            area.w.min(area.h * f32::from(board.shape().width) / f32::from(board.shape().height));
        let x = area.center().x + board_width / 2.0 + GAP;
        Rect::new(
            x + (ui.size.x + 10.0 - x) * (1.0 - shown),
            (area.center().y - HEIGHT / 2.0).min(ui.size.y - HEIGHT - 52.0),
            WIDTH,
            HEIGHT,
        )
    }
}

impl Play {
    pub(super) fn draw_ending(&self, cx: &Context, ui: &mut Ui<'_>, card: Rect) -> Option<Command> {
        let (ending, session, theme) = (self.ending.as_ref()?, &self.session, ui.theme);
        let board = session.board();
        let (title, colour, cause) = match board.ending() {
            None => (
                "As full as it gets",
                theme.accent,
                format!(
                    "Length {} of {}, in {}.",
                    words::number(board.length()),
                    words::number(board.level().goal()),
                    words::count(board.steps(), "step")
                ),
            ),
            Some(game::Ending::Won) => (
                "Board filled!",
                theme.accent,
                format!("All the way to length {}.", words::number(board.length())),
            ),
            Some(game::Ending::Died { cause, .. }) => {
                ("Game over", theme.danger, words::cause(cause).to_owned())
            }
        };
        ui.card(card);
        let area = inset(card, 22.0);
        ui.text(title, area.x, area.y + 14.0, Style::new(28.0, colour).bold());
        ui.text(&cause, area.x, area.y + 44.0, Style::new(15.0, theme.muted));
        let width = ui.text(
            &words::number(board.score()),
            area.x,
            area.y + 92.0,
            Style::new(40.0, theme.text).bold(),
        );
        ui.text("points", area.x + width + 8.0, area.y + 101.0, Style::new(15.0, theme.muted));
        let (standing, is_news) = self.standing(ending.place);
        ui.text(
            &standing,
            area.x,
            area.y + 128.0,
            Style::new(14.0, if is_news { theme.accent } else { theme.muted }).bold(),
        );

        let middle = Rect::new(area.x, area.y + 152.0, area.w, 200.0);
        match &ending.story {
            Story::Race(rival) => draw_race(ui, middle, session, rival),
            Story::Full(leftovers) => fill::draw(ui, middle, board, leftovers),
        }

        let again = Rect::new(area.x, area.bottom() - 86.0, area.w, 42.0);
        let half = Rect::new(area.x, area.bottom() - 36.0, area.w / 2.0 - 4.0, 36.0);
        let mut buttons = vec![(
            again,
            "Play again",
            cx.keys.label(Action::Restart),
            Command::Do(Action::Restart),
        )];
        if self.is_trial() {
            buttons.push((
                Rect { w: area.w, ..half },
                "Back to the editor",
                "Esc".to_owned(),
                Command::Menu,
            ));
        } else {
            buttons.push((half, "Replay", "V".to_owned(), Command::WatchReplay));
            buttons.push((
                Rect { x: area.right() - half.w, ..half },
                "Levels",
                "M".to_owned(),
                Command::Levels,
            ));
        }
        buttons.into_iter().fold(None, |clicked, (area, label, key, command)| {
            let emphasis = if area == again { Emphasis::Main } else { Emphasis::Plain };
            clicked.or(ui.button(area, label, &key, emphasis).then_some(command))
        })
    }

    /// How the score ranks, and whether that is good news.
    fn standing(&self, place: Option<usize>) -> (String, bool) {
        match (place, self.session.is_assisted(), self.record.best) {
            _ if !self.record.is_ranked => {
                ("This game doesn't count for a score".to_owned(), false)
            }
            (Some(0), false, _) => ("★ Your new best".to_owned(), true),
            (Some(0), true, _) => ("★ New best with the autopilot".to_owned(), true),
            (_, true, _) => ("Played with the autopilot".to_owned(), false),
            (.., Some(best)) => (format!("Your best is {}", words::number(best)), false),
            _ => ("Eat the fruit to score".to_owned(), false),
        }
    }
}

fn draw_race(ui: &mut Ui<'_>, area: Rect, session: &Session, rival: &Rival) {
    let mine = (if session.is_assisted() { "This game" } else { "You" }, session.meals());
    chart::draw(ui, Rect { h: 160.0, ..area }, session.board(), mine, &rival.meals);
    let style = Style::new(13.0, ui.theme.muted);
    ui.paragraph(&compare(session, rival), Rect { y: area.y + 164.0, ..area }, style);
}

fn compare(session: &Session, rival: &Rival) -> String {
    let (meals, length) = (session.meals().len(), session.board().length());
    match (session.meals().last(), rival.meals.get(meals.max(1) - 1)) {
        (Some(&mine), Some(&theirs)) => format!(
            "Length {} took {}. With the same seed the autopilot needs {}.",
            words::number(length),
            words::count(mine, "step"),
            words::number(theirs)
        ),
        (None, Some(&theirs)) => format!(
            "With the same seed the autopilot first eats after {}.",
            words::count(theirs, "step")
        ),
        (_, None) if rival.is_done => {
            "With the same seed the autopilot doesn't get this far.".to_owned()
        }
        (_, None) => "The autopilot is playing the same seed…".to_owned(),
    }
}
