//! A match: its keys, its board and what is said below it.

mod rival;
pub(super) mod seats;

use macroquad::prelude::Rect;

use super::animations::{self, Animations};
use super::board_screen::{BoardScreen, Prompt, bound, speed_buttons};
use super::result_card::share;
use super::trouble;
use super::{KeyContext, Shown, ViewState};
use crate::app::clock::Phase;
use crate::app::versus::Match;
use crate::app::{App, Hand, Intent, MatchIntent, Page};
use crate::record::keys::Action;
use crate::rules::grid::{Direction, Shape};
use crate::rules::level::Look;
use crate::text::{self, Tone, words};
use crate::ui::board::{Coat, RoundScene, View};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Frame, Icon, Style, Ui};
use crate::ui::tree::{
    Button, Fit, GAP, Node, ROOMY, Role, body, column, equal_row, heading, note, picture, row,
    title,
};

/// The last round has the screen to itself for this many seconds.
const DELAY: f32 = 1.6;

impl Shown for Match {
    fn tree<'a>(&'a self, state: &'a mut ViewState, frame: Frame<'a>) -> Node<'a> {
        let animations = &mut state.animations;
        let (names, aftermath) =
            (text::versus::seat_names(self, frame.cx), self.clock.aftermath as f32);
        let coats = Coat::of_seats(&self.player_names());
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let letters = ways.map(|way| frame.key(Action::Steer(way))).concat();
        let keys = |seat: usize| text::versus::keys(self, seat, frame.has_keys.then_some(&letters));
        let keys: Vec<Option<String>> = (0..names.len()).map(keys).collect();
        let champion = self.champion().filter(|_| aftermath > DELAY);
        let rival = self.stop().map(|(_, rival)| rival);
        let (bar, below_board) = match self.clock.phase {
            Phase::Waiting => {
                let (name, aim) = text::versus::lobby(self, frame.cx.today());
                let bar = column().gather().with(heading(name).centred().fit(Fit::Shortens));
                // A message leaves the speed in sight.
                let below =
                    column().grow().gather().role(Role::MessagePlace).with(note(aim).centred());
                let below = below.at_least(0.0, if frame.is_wide() { 0.0 } else { 49.0 });
                let seats = || seats::of_lobby(&names, &coats, &keys, frame);
                (bar.with(below), rival.map_or_else(seats, rival::greeting))
            }
            _ if champion.is_some() => {
                let played = heading(text::versus::played(self, frame.cx.today()))
                    .centred()
                    .fit(Fit::Shortens);
                (column().gather().with(played), row())
            }
            _ => (
                seats::of_match(self, &names, &coats, frame),
                Prompt::place(prompt(self, &names), self.board().level(), frame),
            ),
        };
        // Until the round is over the board must keep its size.
        let forfeit = self.forfeit.as_ref().filter(|_| aftermath > 0.0 && champion.is_none());
        let age = aftermath - DELAY;
        let result = champion.map(|champion| {
            let verdict = text::versus::champion(&names[champion], self.helped.contains(&champion));
            match rival {
                Some(rival) => (rival::result(self, rival, verdict, age, frame), age),
                None => (result(self, &names, &coats, verdict), age),
            }
        });
        // Two people each look for their keys.
        let is_shared = |seat: usize| self.people().len() > 1 && self.seats.all[seat].is_steered();
        let tags = names.into_iter().zip(keys).enumerate();
        let tags: Vec<String> = tags
            .map(|(seat, (name, keys))| keys.filter(|_| is_shared(seat)).unwrap_or(name))
            .collect();
        let screen = BoardScreen {
            bar,
            trouble: forfeit.map(|(bot, cause)| trouble::forfeit(bot, cause, frame)),
            board: picture(move |ui, area| draw_board(self, &tags, &coats, animations, ui, area)),
            shape: self.board().level().shape(),
            has_seats: true,
            below_board,
            result,
            foot: foot(self, frame),
        };
        screen.tree(frame)
    }

    fn key(&self, key: &Key, _: KeyContext<'_>) -> Option<Intent> {
        let intent = match (key.action, key.meaning) {
            (None, Meaning::Speed(way)) => MatchIntent::Speed(way),
            _ if key.press.is_repeat => return None,
            (_, Meaning::Move(way)) => MatchIntent::SteerWith(
                if key.is_right_hand() { Hand::Arrows } else { Hand::Letters },
                way,
            ),
            (Some(Action::Autopilot), _) => MatchIntent::ToggleAutopilot,
            (Some(Action::Pause), _) => MatchIntent::TogglePause,
            (Some(Action::Restart), _) => MatchIntent::Restart,
            (Some(Action::Levels), _) => return Some(Intent::Open(Page::Levels)),
            (Some(Action::Watch), _) => return Some(Intent::Open(Page::LastGame)),
            (Some(Action::Continue), _) => return Some(Intent::Share),
            (Some(Action::Quit), _) => return Some(Intent::Quit),
            (_, Meaning::Confirm) => MatchIntent::Proceed,
            (_, Meaning::Hold) => MatchIntent::ProceedOrPause,
            (_, Meaning::Digit(seat @ 1..=4)) => MatchIntent::ChangeSeat(seat - 1),
            _ => return None,
        };
        Some(intent.into())
    }

    /// Two people each have a side of the window, on which their snake starts.
    fn shape_to_turn(&self, _: &App) -> Option<Shape> {
        (self.people().len() < 2).then(|| self.board().level().shape())
    }

    fn has_board(&self) -> bool {
        true
    }

    fn look(&self) -> Option<Look> {
        Some(self.level.level.look())
    }
}

fn draw_board(
    versus: &Match,
    tags: &[String],
    coats: &[Coat],
    animations: &mut Animations,
    ui: &mut Ui<'_>,
    area: Rect,
) {
    let (board, clock) = (versus.board(), &versus.clock);
    let view = animations.place_board(ui, area, board.level().shape());
    let scene = RoundScene { board, clock, speed: versus.speed_now(), coats };
    scene.draw(ui, &view);
    match clock.phase {
        Phase::Waiting | Phase::Paused => scene.point_out(ui, &view, tags, 1.0),
        Phase::Countdown(beats) => {
            draw_count(ui, &view, beats);
            scene.point_out(ui, &view, tags, (beats.ceil() - beats) as f32);
        }
        _ => {}
    }
    let hand = |is_right: bool| if is_right { Hand::Arrows } else { Hand::Letters };
    animations::hear_steering(
        ui,
        &view,
        versus.people().len() > 1,
        MatchIntent::Tap,
        |way, is_right| MatchIntent::SteerWith(hand(is_right), way),
    );
    let waits_for_key =
        versus.speed_now() == 0.0 && versus.people().into_iter().any(|seat| versus.waits_for(seat));
    ui.keep_animating(!clock.is_at_rest() && !waits_for_key);
    ui.keep_animating(clock.phase == Phase::Over && clock.aftermath < 4.0);
}

fn draw_count(ui: &mut Ui<'_>, view: &View, beats: f64) {
    let (at, theme) = (view.bounds().center() / ui.scale, ui.theme);
    // Food shows through it.
    ui.disc(at, 34.0, theme.raised.with_alpha(0.7));
    let style = Style::new(42.0, theme.text).bold().centred();
    ui.text(&words::number(beats.ceil()), at.x, at.y, style);
}

fn prompt(versus: &Match, names: &[String]) -> Option<Prompt> {
    let (title, text) = text::versus::prompt(versus, names)?;
    let label = match versus.clock.phase {
        Phase::Paused => Some("Continue"),
        Phase::Over if versus.champion().is_none() => Some("Next round"),
        _ => None,
    };
    Some(Prompt { title, text, buttons: Vec::from_iter(label.map(proceed)) })
}

fn proceed(label: &str) -> Button {
    Button::new(label, MatchIntent::Proceed).icon(Icon::PLAY).key("Enter").main(true)
}

/// The card at the end of a match.
fn result<'a>(versus: &Match, names: &[String], coats: &[Coat], verdict: String) -> Node<'a> {
    let is_persons = versus.champion().is_some_and(|seat| versus.people().contains(&seat));
    let tone = if is_persons { Tone::Good } else { Tone::Plain };
    let mut ranking: Vec<usize> = (0..names.len()).collect();
    ranking.sort_by_key(|&seat| std::cmp::Reverse(versus.wins[seat]));
    let standing = |seat: usize| {
        let name = body(&names[seat]).bold().fit(Fit::Shortens).fill();
        let snake = seats::swatch(coats[seat], 76.0);
        row().line_up().gap(12.0).with(snake).with(name).with(seats::wins(versus.wins[seat], 14.0))
    };
    let card = column().padding(ROOMY, ROOMY).gap(GAP).with(title(verdict).tone(tone).centred());
    card.with_all(ranking.into_iter().map(standing))
        .with(equal_row([proceed("Rematch"), share()].map(Button::node)))
}

fn foot(versus: &Match, frame: Frame<'_>) -> Vec<Button> {
    let [slower, faster] = speed_buttons(MatchIntent::Speed);
    let leave = |label: &str| Button::new(label, Intent::Back).icon(Icon::BACK).key("Esc");
    let pause = Button::new("Pause", MatchIntent::TogglePause).icon(Icon::PAUSE).key("Space");
    let person = versus.people().first().copied().filter(|&it| versus.board().wreck(it).is_none());
    let wheel = person.map(|seat| {
        let is_handed_over = versus.seats.all[seat].is_handed_over;
        let label = if is_handed_over { "Take over" } else { "Autopilot" };
        bound(Icon::WHEEL, label, Action::Autopilot, MatchIntent::ToggleAutopilot, frame)
            .main(is_handed_over)
    });
    let open = |icon: Icon, label: &str, action: Action, page: Page| {
        bound(icon, label, action, Intent::Open(page), frame)
    };
    match (versus.clock.phase, wheel) {
        (Phase::Waiting, _) if versus.stop().is_some() => {
            vec![proceed("Start"), slower, faster, leave("Back")]
        }
        (Phase::Waiting, _) => {
            let level = open(Icon::SNAKE, "Level", Action::Levels, Page::Levels);
            vec![proceed("Start"), level, slower, faster, leave("Back")]
        }
        (Phase::Over, _) => {
            vec![open(Icon::REPLAY, "Replay", Action::Watch, Page::LastGame), leave("Leave")]
        }
        (Phase::Paused, wheel) => {
            wheel.into_iter().chain([slower, faster, leave("Leave")]).collect()
        }
        (_, Some(wheel)) => vec![wheel, pause],
        (_, None) => vec![pause, slower, faster],
    }
}
