//! A match: its keys, its board and what is said below it.

mod result;
pub(super) mod seats;

use macroquad::prelude::Rect;

use super::forfeit;
use super::notices::Notice;
use super::stage::{self, Stage};
use crate::app::clock::Phase;
use crate::app::versus::Match;
use crate::app::{Hand, Intent, Page, Way, words};
use crate::record::keys::Action;
use crate::rules::grid::Direction;
use crate::text;
use crate::ui::board::{RoundScene, View};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, Icon, Style, Ui};

pub(super) fn key(key: &Key) -> Option<Intent> {
    Some(match (key.action, key.meaning) {
        (None, Meaning::Speed(way)) => Intent::Speed(way),
        _ if key.press.is_repeat => return None,
        (_, Meaning::Move(way)) => {
            Intent::SteerWith(if key.is_right_hand() { Hand::Arrows } else { Hand::Letters }, way)
        }
        (Some(Action::Autopilot), _) => Intent::ToggleAutopilot,
        (Some(Action::Pause), _) => Intent::TogglePause,
        (Some(Action::Restart), _) => Intent::Restart,
        (Some(Action::Levels), _) => Intent::Open(Page::Levels),
        (Some(Action::Watch), _) => Intent::Open(Page::LastGame),
        (Some(Action::Quit), _) => Intent::Quit,
        (_, Meaning::Confirm) => Intent::Proceed,
        (_, Meaning::Hold) => Intent::ProceedOrPause,
        (_, Meaning::Digit(seat @ 1..=4)) => Intent::ChangeSeat(seat - 1),
        _ => return None,
    })
}

pub(super) fn draw(versus: &Match, stage: &mut Stage, ui: &mut Ui<'_>) {
    let (board, names) = (versus.board(), text::versus::seat_names(versus, ui.cx));
    let aftermath = versus.clock.aftermath as f32;
    let said = stage::notices(ui, prompt(versus, &names));
    let mut area = stage::area(ui);
    // Until the round is over the board must keep its size.
    if let Some((bot, cause)) = versus.forfeit.as_ref().filter(|_| aftermath > 0.0) {
        let place = Rect { y: area.y, h: area.h * 0.4, ..ui.middle(820.0, 0.0) };
        let height = forfeit::draw(ui, place, bot, cause) + 12.0;
        area = Rect { y: area.y + height, h: area.h - height, ..area };
    }
    let below_forfeit = area.y;
    let mut view =
        stage.make_room(ui, (area, board.level().shape()), &said, versus.clock.is_at_rest());
    view.origin += stage.effects.shake(ui);
    let scene = RoundScene { board, clock: &versus.clock, speed: versus.pace().speed };
    scene.draw(ui, &view);
    let letters = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
        .map(|way| ui.label(Action::Steer(way)))
        .concat();
    let keys: Vec<Option<String>> = (0..names.len())
        .map(|seat| text::versus::keys(versus, seat, ui.shows_keys.then_some(&letters)))
        .collect();
    if let Phase::Waiting | Phase::Paused | Phase::Countdown(_) = versus.clock.phase {
        let beats = if let Phase::Countdown(beats) = versus.clock.phase {
            Some(beats as f32)
        } else {
            None
        };
        if let Some(beats) = beats {
            draw_count(ui, &view, beats);
        }
        // The first seats' tags lie on top.
        for (seat, name) in names.iter().enumerate().rev() {
            // Two people each look for their keys.
            let is_shared = versus.people().len() > 1 && versus.seats.all[seat].is_steered();
            let label = keys[seat].as_ref().filter(|_| is_shared).unwrap_or(name);
            scene.point_out(
                ui,
                &view,
                seat,
                label,
                beats.map_or(1.0, |beats| beats.ceil() - beats),
            );
        }
    }
    seats::draw_match(versus, &names, &keys, ui);
    ui.foot(&foot(versus, ui));
    if let Some(champion) = versus.champion().filter(|_| aftermath > result::DELAY) {
        result::draw(versus, &names, champion, below_forfeit, ui);
    }
    stage.draw_effects(ui, &view);
    let hand = |is_right: bool| if is_right { Hand::Arrows } else { Hand::Letters };
    stage::hear_steering(ui, &view, |way, is_right| Intent::SteerWith(hand(is_right), way));
    let is_still = versus.pace().speed == 0.0
        && versus.clock.phase == Phase::Running
        && versus.people().into_iter().any(|seat| versus.waits_for(seat));
    ui.keep_animating(
        !versus.clock.is_at_rest() && !is_still
            || versus.clock.phase == Phase::Over && aftermath < 3.0,
    );
}

fn draw_count(ui: &mut Ui<'_>, view: &View, beats: f32) {
    let (at, theme) = (view.bounds().center() / ui.scale, ui.theme);
    // Food shows through it.
    ui.disc(at.x, at.y, 34.0, theme.raised.with_alpha(0.7));
    ui.text(
        &words::number(beats.ceil()),
        at.x,
        at.y,
        Style::new(42.0, theme.text).bold().centred(),
    );
}

fn prompt(versus: &Match, names: &[String]) -> Option<Notice> {
    let (title, text) = text::versus::prompt(versus, names)?;
    let label = match versus.clock.phase {
        Phase::Waiting => Some("Start"),
        Phase::Paused => Some("Go on"),
        Phase::Over if versus.champion().is_none() => Some("Next round"),
        _ => None,
    };
    let hints = Vec::from_iter(
        label.map(|it| Hint::new(Icon::PLAY, it, "Enter", Intent::Proceed).lit(true)),
    );
    Some(Notice { title, text, hints, tone: None })
}

fn foot(versus: &Match, ui: &Ui<'_>) -> Vec<Hint> {
    let (is_lobby, is_over) =
        (versus.clock.phase == Phase::Waiting, matches!(versus.clock.phase, Phase::Over));
    let first = versus
        .people()
        .first()
        .filter(|&&seat| versus.board().wreck(seat).is_none() && !is_over)
        .map(|&seat| &versus.seats.all[seat]);
    let (is_at_rest, is_handed_over) =
        (versus.clock.is_at_rest(), first.is_some_and(|it| it.is_handed_over));
    let wheel = if is_handed_over { "Take over" } else { "Autopilot" };
    let has_speed = !is_over && (is_at_rest || first.is_none());
    let all = [
        (is_lobby, ui.bound(Icon::JOURNEY, "Level", Action::Levels, Intent::Open(Page::Levels))),
        (is_over, ui.bound(Icon::REPLAY, "Replay", Action::Watch, Intent::Open(Page::LastGame))),
        (
            first.is_some() && !is_lobby,
            ui.bound(Icon::WHEEL, wheel, Action::Autopilot, Intent::ToggleAutopilot)
                .lit(is_handed_over),
        ),
        (!is_at_rest, Hint::new(Icon::PAUSE, "Pause", "Space", Intent::TogglePause)),
        (has_speed, Hint::new(Icon::SLOWER, "Slower", "−", Intent::Speed(Way::Less))),
        (has_speed, Hint::new(Icon::FASTER, "Faster", "+", Intent::Speed(Way::More))),
        (
            is_at_rest,
            Hint::new(Icon::BACK, if is_lobby { "Back" } else { "Leave" }, "Esc", Intent::Back),
        ),
    ];
    all.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
}
