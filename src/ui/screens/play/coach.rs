//! The coach's board, and what it says below it.

use super::status_bar;
use crate::app::Intent;
use crate::app::play::{Coach, Lesson, Play};
use crate::record::keys::Action;
use crate::rules::game::Move;
use crate::text::{self, Tone};
use crate::ui::board::{LARGEST_CELL, Scene, View, draw_mistake, draw_way_out};
use crate::ui::paint::{Hint, Ui};
use crate::ui::screens::notices::Notice;
use crate::ui::screens::stage::{self, Stage};
use crate::ui::screens::status_bar::StatusBar;

pub(super) fn draw(play: &Play, coach: &Coach, stage: &mut Stage, ui: &mut Ui<'_>) {
    let (board, lesson, (title, text)) =
        (coach.tape.board(), coach.lesson(), text::coach::lesson(coach));
    let bound = |action: Action, label: &'static str, intent: Intent| {
        Hint::new(&ui.label(action), label, intent)
    };
    let ways_on = [
        Hint::new("Enter", "Play on from here", Intent::Proceed),
        bound(Action::Autopilot, "Show me", Intent::ToggleAutopilot),
    ];
    let footer = [
        bound(Action::Restart, "Play again", Intent::Restart),
        Hint::new("Esc", "Back", Intent::Back),
    ];
    let hints = if let Lesson::Found { .. } = lesson { ways_on.to_vec() } else { Vec::new() };
    let said = stage::notices(ui, Some(Notice { title, text, hints, tone: None }));
    let area = stage.make_room(ui, stage::area(ui), &said, true);
    let view = View::fit(board.shape(), ui.pixels(area), LARGEST_CELL * ui.scale);
    Scene::still(board, &stage.regrowth).draw(ui, &view);
    if let Lesson::Found { made, way_out, .. } = lesson {
        draw_way_out(ui, &view, board, way_out.iter().copied());
        match made {
            Move::Step(way) if way_out.first() != Some(&way) => {
                draw_mistake(ui, &view, board.head(), way)
            }
            _ => {}
        }
    }
    ui.keep_animating(matches!(lesson, Lesson::Searching | Lesson::Winding));
    let (driver, condition) = ("Coach".to_owned(), ("looking back", Tone::Plain));
    StatusBar { board, driver, condition, ..status_bar(play, stage, ui) }.draw(ui);
    ui.hints(&footer);
}
