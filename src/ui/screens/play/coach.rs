//! The coach's board, and what it says below it.

use super::controls::button;
use crate::app::play::{Coach, Lesson, Play};
use crate::app::{GameIntent, Intent};
use crate::record::keys::Action;
use crate::rules::game::Move;
use crate::text::bar::Bar;
use crate::text::{self, Tone};
use crate::ui::board::{Scene, draw_mistake, draw_way_out};
use crate::ui::paint::{Frame, Icon};
use crate::ui::screens::animations::{self, Animations};
use crate::ui::screens::board_screen::{BoardScreen, Prompt};
use crate::ui::screens::status_bar;
use crate::ui::tree::{Button, Node, picture};

pub(super) fn tree<'a>(
    play: &Play,
    coach: &'a Coach,
    animations: &'a mut Animations,
    frame: Frame<'_>,
) -> Node<'a> {
    let (board, (title, text)) = (coach.tape.board(), text::coach::lesson(coach));
    let buttons = match coach.lesson() {
        Lesson::Found { .. } => vec![
            Button::new("Play on", GameIntent::Proceed).icon(Icon::PLAY).key("Enter").main(true),
            button(Icon::WHEEL, "Show me", Action::Autopilot, frame),
        ],
        _ => Vec::new(),
    };
    let scene = picture(move |ui, area| {
        let view = animations.place_board(ui, area, board.shape());
        Scene::still(board, &animations.regrowth).draw(ui, &view);
        if let Lesson::Found { made, way_out, .. } = coach.lesson() {
            draw_way_out(ui, &view, board, way_out.iter().copied());
            if let Move::Step(way) = made
                && way_out.first() != Some(&way)
            {
                draw_mistake(ui, &view, board.head(), way);
            }
        }
        ui.keep_animating(matches!(coach.lesson(), Lesson::Searching | Lesson::Winding));
        animations::hear_steering(ui, &view, false, GameIntent::Tap, |way, _| {
            GameIntent::Steer(way)
        });
    });
    let driver = (text::coach::LOOKING_BACK.to_owned(), Tone::Plain);
    let bar = Bar { driver, ..text::bar::of_game(play, frame.cx, false) };
    let screen = BoardScreen {
        bar: status_bar::tree(bar, true, frame),
        trouble: None,
        board: scene,
        shape: board.shape(),
        below_board: Prompt::place(Some(Prompt { title, text, buttons }), board.level(), frame),
        has_seats: false,
        result: None,
        foot: vec![
            button(Icon::RESTART, "Play again", Action::Restart, frame),
            Button::new("Back", Intent::Back).icon(Icon::BACK).key("Esc"),
        ],
    };
    screen.tree(frame)
}
