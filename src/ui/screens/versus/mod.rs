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
use crate::ui::board::{LARGEST_CELL, RoundScene, View};
use crate::ui::input::{Key, Meaning};
use crate::ui::paint::{Hint, Style, Ui};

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
    let area = stage.make_room(ui, area, &said, versus.clock.is_at_rest());
    let mut view = View::fit(board.level().shape(), ui.pixels(area), LARGEST_CELL * ui.scale);
    view.origin += stage.effects.shake(ui);
    let scene = RoundScene { board, clock: &versus.clock, speed: versus.pace().speed };
    scene.draw(ui, &view);
    let letters = [Direction::Up, Direction::Left, Direction::Down, Direction::Right]
        .map(|way| ui.label(Action::Steer(way)))
        .concat();
    let keys: Vec<Option<String>> =
        (0..names.len()).map(|seat| text::versus::keys(versus, seat, &letters)).collect();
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
    ui.hints(&hints(versus, ui));
    if let Some(champion) = versus.champion().filter(|_| aftermath > result::DELAY) {
        result::draw(versus, &names, champion, below_forfeit, ui);
    }
    stage.draw_effects(ui, &view);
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
    let hints = match versus.clock.phase {
        Phase::Waiting => vec![Hint::new("Enter", "Start", Intent::Proceed)],
        Phase::Paused => vec![Hint::new("Enter", "Go on", Intent::Proceed)],
        Phase::Over if versus.champion().is_none() => {
            vec![Hint::new("Enter", "Next round", Intent::Proceed)]
        }
        _ => Vec::new(),
    };
    Some(Notice { title, text, hints, tone: None })
}

fn hints(versus: &Match, ui: &Ui<'_>) -> Vec<Hint> {
    let (is_lobby, is_over) =
        (versus.clock.phase == Phase::Waiting, matches!(versus.clock.phase, Phase::Over));
    let first = versus
        .people()
        .first()
        .filter(|&&seat| versus.board().wreck(seat).is_none() && !is_over)
        .map(|&seat| &versus.seats.all[seat]);
    let bound = |action: Action, label: &'static str, intent: Intent| {
        Hint::new(&ui.label(action), label, intent)
    };
    let wheel = if first.is_some_and(|seat| seat.is_handed_over) {
        "Take the wheel"
    } else {
        "Hand over to Hard"
    };
    let all = [
        (is_lobby, Hint::new("1 2 3 4", "Change players", None)),
        (is_lobby, bound(Action::Levels, "Level", Intent::Open(Page::Levels))),
        (is_over, bound(Action::Watch, "Watch the round", Intent::Open(Page::LastGame))),
        (first.is_some(), bound(Action::Autopilot, wheel, Intent::ToggleAutopilot)),
        (!versus.clock.is_at_rest(), bound(Action::Pause, "Pause", Intent::TogglePause)),
        (!is_over, Hint::new("−", "Slower", Intent::Speed(Way::Less))),
        (!is_over, Hint::new("+", "Faster", Intent::Speed(Way::More))),
        (
            versus.clock.is_at_rest(),
            Hint::new("Esc", if is_lobby { "Back" } else { "Leave the match" }, Intent::Back),
        ),
    ];
    all.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect()
}
