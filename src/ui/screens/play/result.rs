//! The card beside a game that has earned something.

use macroquad::prelude::{Color, Rect};

use crate::app::play::{GameEnd, Onward, Play, UnfilledCells};
use crate::app::{GameIntent, Intent, Page};
use crate::record::keys::Action;
use crate::rules::game::Board;
use crate::text::{self, Tone};
use crate::ui::board::SECONDS_TO_SLIDE;
use crate::ui::board::overlays::{draw_door, draw_missed, draw_shut_off};
use crate::ui::paint::{Frame, Ui, inset};
use crate::ui::screens::board_screen::is_cramped;
use crate::ui::screens::result_card::{new_skin, popping_stars, save_gif, share};
use crate::ui::tree::{
    Button, Fit, GAP, Node, ROOMY, banner, body, column, equal_row, note, picture, row, title,
};

/// The crash or the win has the screen to itself for this many seconds.
const DELAY: f32 = 0.45;

/// The card, and the seconds since it came.
pub(super) fn card<'a>(play: &'a Play, frame: Frame<'_>) -> Option<(Node<'a>, f32)> {
    let ending = play.ending.as_ref().filter(|it| it.is_success)?;
    let slide = play.session.board().level().burrow().map_or(0.0, |_| SECONDS_TO_SLIDE);
    let age = Some(ending.age as f32 - DELAY.max(slide)).filter(|&age| age >= 0.0)?;
    let (summary, has_room) = (text::ending::summary(play, ending), !is_cramped(frame));
    let name = if has_room { banner(summary.title) } else { title(summary.title) };
    let is_beaten = ending.race.is_some_and(|race| !race.is_answer());
    let name =
        name.tone(if is_beaten { Tone::Plain } else { Tone::Good }).centred().fit(Fit::Squeezes);
    let earned = match &ending.unfilled {
        Some(unfilled) => Some(left_over(play.session.board(), unfilled, has_room)),
        None => summary.stars.map(|it| {
            popping_stars(it, ending.new_stars, age).height(if has_room { 76.0 } else { 54.0 })
        }),
    };
    // On a short screen the bar has the score.
    let tone = if ending.is_new_best { Tone::Good } else { Tone::Quiet };
    let figure =
        column().with_all(has_room.then(|| title(summary.figure).centred().fit(Fit::Shortens)));
    let figure = figure.with(note(summary.remark).tone(tone).centred());
    let card = column()
        .padding(ROOMY, 12.0)
        .gap(if has_room { GAP } else { 4.0 })
        .with(column().with(name).with(note(summary.line).centred()))
        .with_all(earned)
        .with(figure)
        .with_all(ending.new_skin.map(|skin| new_skin(skin, frame)))
        .with(ways_on(play, ending, frame))
        .with(extras(play, frame));
    Some((card, age))
}

/// The first is what the player most likely wants, and what Enter does.
fn ways_on<'a>(play: &Play, ending: &GameEnd, frame: Frame<'_>) -> Node<'a> {
    let onward = match play.onward() {
        Onward::Editor => Button::new("Editor", Intent::Back).key("Esc"),
        Onward::Share if ending.race.is_some_and(|race| race.is_answer()) => {
            Button::new("Send it back", Intent::Share)
        }
        Onward::Share => Button::new("Share", Intent::Share).key(frame.key(Action::Continue)),
        Onward::NextLevel => {
            Button::new("Next level", GameIntent::NextLevel).key(frame.key(Action::Next))
        }
        Onward::Journey => {
            Button::new("Journey", GameIntent::NextLevel).key(frame.key(Action::Next))
        }
    };
    let stay = match ending.is_victory {
        true => Button::new("Continue", GameIntent::ProceedOrPause).key("Space"),
        false => Button::new("Play again", GameIntent::Restart).key(frame.key(Action::Restart)),
    };
    let [first, second] = if play.leads_onward() { [onward, stay] } else { [stay, onward] };
    equal_row([first.key("Enter").main(true), second].map(Button::node))
}

/// The ways to pass the game on, and from a friend's level the ways to see more.
fn extras<'a>(play: &Play, frame: Frame<'_>) -> Node<'a> {
    let is_shared_above = matches!(play.onward(), Onward::Share);
    let theirs = Button::new("Their run", Intent::Open(Page::FriendsGame));
    let journey = Button::new("Journey", Intent::Open(Page::Journey));
    let all = [
        (!is_shared_above).then(|| share().key(frame.key(Action::Continue))),
        Some(save_gif()),
        play.shows_friends_game().then_some(theirs),
        (is_shared_above && play.level.run.is_some()).then_some(journey),
    ];
    let all: Vec<Button> = all.into_iter().flatten().collect();
    let has_room = all.len() < 3;
    equal_row(all.into_iter().map(|it| if has_room { it } else { it.without_icon() }.node()))
}

/// How much of the board a full snake has filled, and why not the rest.
fn left_over<'a>(board: &'a Board, unfilled: &'a UnfilledCells, has_room: bool) -> Node<'a> {
    let UnfilledCells { shut_off, missed, .. } = unfilled;
    let shares = picture(move |ui, bar| {
        let colours = [ui.theme.accent, ui.theme.block, ui.theme.muted];
        draw_shares(ui, bar, [board.length(), shut_off.len(), missed.len()], colours);
    });
    let kind = |(count, why): (String, &str), draw: fn(&mut Ui<'_>, Rect)| {
        let side = if has_room { 34.0 } else { 20.0 };
        let sample = picture(move |ui, area| {
            ui.fill(area, 2.0, ui.theme.floor[0]);
            draw(ui, ui.pixels(area));
        });
        let words = column().fill().with(body(count).bold()).with_all(has_room.then(|| note(why)));
        row().line_up().gap(12.0).with(sample.width(side).height(side)).with(words)
    };
    let behind_doors = kind(text::ending::shut_off(unfilled), |ui, square| {
        draw_shut_off(ui, square, 1.0);
        draw_door(ui, inset(square, 0.1 * square.w), 1.0);
    });
    let off_the_loop =
        kind(text::ending::missed(unfilled), |ui, square| draw_missed(ui, square, 1.0));
    let dare = (has_room && board.has_free_way()).then(|| note(text::ending::STEER_ON).centred());
    column()
        .gap(if has_room { GAP } else { 4.0 })
        .with(shares.height(12.0))
        .with_all((!shut_off.is_empty()).then_some(behind_doors))
        .with_all((!missed.is_empty()).then_some(off_the_loop))
        .with_all(dare)
}

/// One bar, divided in proportion. Even the smallest part shows.
fn draw_shares(ui: &mut Ui<'_>, bar: Rect, counts: [usize; 3], colours: [Color; 3]) {
    const BETWEEN: f32 = 3.0;
    let parts: Vec<_> = counts.into_iter().zip(colours).filter(|part| part.0 > 0).collect();
    let total: usize = counts.iter().sum();
    let spare = bar.w + BETWEEN - parts.len() as f32 * (bar.h / 2.0 + BETWEEN);
    parts.into_iter().fold(bar.x, |x, (count, colour)| {
        let w = bar.h / 2.0 + spare * count as f32 / total as f32;
        ui.fill(Rect { x, w, ..bar }, 3.0, colour);
        x + w + BETWEEN
    });
}
