//! The coach's board, and what it says below it.

use crate::app::Intent;
use crate::app::play::{Coach, Lesson, Play};
use crate::record::keys::Action;
use crate::rules::game::Move;
use crate::text::bar::Bar;
use crate::text::{self, Tone};
use crate::ui::board::{Scene, draw_mistake, draw_way_out};
use crate::ui::paint::{Hint, Icon, Ui};
use crate::ui::screens::notices::Notice;
use crate::ui::screens::stage::{self, Stage};
use crate::ui::screens::status_bar;

pub(super) fn draw(play: &Play, coach: &Coach, stage: &mut Stage, ui: &mut Ui<'_>) {
    let (board, lesson, (title, text)) =
        (coach.tape.board(), coach.lesson(), text::coach::lesson(coach));
    let ways_on = [
        Hint::new(Icon::PLAY, "Play on from here", "Enter", Intent::Proceed).lit(true),
        ui.bound(Icon::WHEEL, "Show me", Action::Autopilot, Intent::ToggleAutopilot),
    ];
    let foot = [
        ui.bound(Icon::RESTART, "Try again", Action::Restart, Intent::Restart),
        Hint::new(Icon::BACK, "Back", "Esc", Intent::Back),
    ];
    let hints = if let Lesson::Found { .. } = lesson { ways_on.to_vec() } else { Vec::new() };
    let said = stage::notices(ui, Some(Notice { title, text, hints, tone: None }));
    let view = stage.make_room(ui, (stage::area(ui), board.shape()), &said, true);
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
    let driver = ("The coach looks back".to_owned(), Tone::Plain);
    status_bar::draw(&Bar { driver, ..text::bar::of_game(play, ui.cx, false) }, ui);
    ui.foot(&foot);
    stage::hear_steering(ui, &view, |way, _| Intent::Steer(way));
}
