//! The one arrangement of every screen that has a board: a game, the coach, a match and a replay.

use macroquad::prelude::{Vec2, vec2};

use crate::app::Adjustment;
use crate::record::keys::Action;
use crate::rules::grid::Shape;
use crate::rules::level::Level;
use crate::ui::board::LARGEST_CELL;
use crate::ui::command::Command;
use crate::ui::paint::{FormFactor, Frame, Icon};
use crate::ui::tree::{
    BUTTON_HEIGHT, Button, GAP, Ground, Node, ROOMY, Role, STACKED_HEIGHT, buttons, column,
    heading, in_the_middle, note, row,
};
use crate::ui::turn::cells;

const WIDEST_BAR: f32 = 900.0;
const WIDEST_PROMPT: f32 = 820.0;
const RESULT_WIDTH: f32 = 340.0;
/// The width of the panel beside the board on a phone's side, when it holds a result or seats.
const WIDE_PANEL: f32 = 364.0;
/// The height of a prompt without buttons, on a phone.
const WORDS: f32 = 76.0;
const BAR: f32 = 60.0;
/// Buttons at the foot are at least this wide, so that they keep their places as labels change.
const FOOT_BUTTON: f32 = 156.0;
const SECONDS_TO_SLIDE: f32 = 0.25;

pub(super) struct BoardScreen<'a> {
    /// It holds no control, since messages are shown over it.
    pub bar: Node<'a>,
    /// A card that tells of a broken level or a bot's forfeit.
    pub trouble: Option<Node<'a>>,
    pub board: Node<'a>,
    pub shape: Shape,
    /// Whether the bar or what is below the board has a tile for each snake.
    pub has_seats: bool,
    pub below_board: Node<'a>,
    /// A card that takes the place of what is below the board, and the seconds since it came.
    pub result: Option<(Node<'a>, f32)>,
    pub foot: Vec<Button>,
}

/// What a board that stands still says, and what can be done about it.
#[derive(Default)]
pub(super) struct Prompt {
    pub title: String,
    pub text: String,
    pub buttons: Vec<Button>,
}

/// About the room that a board has while it is played, in units. It goes by the window alone, so
/// that no card can turn the board.
pub(super) fn board_room(frame: Frame<'_>) -> Vec2 {
    frame.size
        - match frame.form {
            FormFactor::Wide => vec2(40.0, 240.0),
            FormFactor::Narrow => vec2(24.0, 150.0 + foot_height(frame)),
            FormFactor::Low => vec2(36.0 + panel_width(4, frame), 20.0),
        }
}

/// The width of the panel beside the board on a phone's side, for so many buttons in a row.
fn panel_width(buttons: usize, frame: Frame<'_>) -> f32 {
    // On a card they stand inside a margin.
    buttons.max(4) as f32 * (frame.least_control() + 12.0).max(62.0) + 24.0
}

impl<'a> BoardScreen<'a> {
    pub fn tree(self, frame: Frame<'_>) -> Node<'a> {
        let panel = if self.has_seats { WIDE_PANEL } else { panel_width(self.foot.len(), frame) };
        let bar = in_the_middle(self.bar.role(Role::MessagePlace), WIDEST_BAR).at_least(0.0, BAR);
        let trouble = self.trouble.map(|card| in_the_middle(card, WIDEST_PROMPT));
        let foot =
            buttons(self.foot, FOOT_BUTTON, frame).height(foot_height(frame)).role(Role::Toolbar);
        let board = self.board.role(Role::Board).fill();
        let is_beside = frame.size.x > frame.size.y;
        let result = self.result.map(|(card, age)| {
            let left = if frame.cx.settings.reduced_motion {
                0.0
            } else {
                (1.0 - age / SECONDS_TO_SLIDE).max(0.0)
            };
            let way = if is_beside { Vec2::X } else { vec2(0.0, 0.5) };
            card.ground(Ground::Card).shifted(40.0 * left * left * way)
        });
        let stack = || column().gap(GAP);
        let screen = match (frame.form, result) {
            (FormFactor::Low, Some(card)) => {
                let panel =
                    stack().width(WIDE_PANEL).with(bar).with(column().fill().gather().with(card));
                row()
                    .gap(12.0)
                    .with(stack().fill().with_all(trouble).with(board).with(foot))
                    .with(panel)
            }
            (FormFactor::Low, None) => {
                let below = column().fill().at_the_end().with(self.below_board);
                let panel = stack().width(panel).with(bar).with(below).with(foot);
                row().gap(12.0).with(stack().fill().with_all(trouble).with(board)).with(panel)
            }
            (_, Some(card)) if is_beside => {
                // The board takes no more width than it can fill, so the two stand together.
                let (height, Shape { width: across, height: down, .. }) =
                    (frame.size.y - 140.0, frame.turn.seen_shape(self.shape));
                let board = board.widest(height * f32::from(across) / f32::from(down));
                let both = row().fill().gather().gap(20.0).with(board);
                let both = both.with(column().gather().width(RESULT_WIDTH).with(card));
                stack().with(bar).with_all(trouble).with(both).with(foot)
            }
            (_, card) => {
                let below = card.map_or(self.below_board, |card| in_the_middle(card, 420.0));
                stack().with(bar).with_all(trouble).with(board).with(below).with(foot)
            }
        };
        screen.padding(if frame.is_wide() { 20.0 } else { 12.0 }, 10.0)
    }
}

impl Prompt {
    /// The usual prompt's room is kept even while there is none, so that the board keeps its size.
    /// On an upright phone a board that needs the room has it, and gives way while a prompt shows.
    pub fn place<'a>(prompt: Option<Self>, level: &Level, frame: Frame<'_>) -> Node<'a> {
        let kept = match frame.form {
            FormFactor::Wide => 64.0,
            FormFactor::Low => 0.0,
            FormFactor::Narrow => {
                let (room, cells) =
                    (board_room(frame), cells(frame.turn.seen_shape(level.shape())));
                let spare = room.y - cells.y * (room.x / cells.x).min(LARGEST_CELL);
                // Where every step counts, the cells must stay put as the first prompt goes.
                let least = if level.kind().food_grows() { 0.0 } else { WORDS };
                spare.clamp(least, WORDS + foot_height(frame))
            }
        };
        column().at_the_end().at_least(0.0, kept).with_all(prompt.map(|prompt| prompt.card(frame)))
    }

    fn card<'a>(self, frame: Frame<'_>) -> Node<'a> {
        let (title, text, has_buttons) =
            (heading(self.title), note(self.text), !self.buttons.is_empty());
        let buttons = has_buttons.then(|| buttons(self.buttons, 0.0, frame));
        match (frame.is_wide(), has_buttons) {
            (true, true) => {
                let card = row().ground(Ground::Card).line_up().gap(ROOMY).padding(ROOMY, GAP);
                in_the_middle(
                    card.with(column().fill().with(title).with(text)).with_all(buttons),
                    WIDEST_PROMPT,
                )
            }
            (is_wide, _) => {
                let card = column().ground(Ground::Card).padding(12.0, 10.0).gap(6.0);
                let words = column().with(title.centred()).with(text.centred());
                in_the_middle(
                    card.with(words).with_all(buttons),
                    if is_wide { 620.0 } else { 480.0 },
                )
            }
        }
    }
}

/// Whether a phone is so short that a result has to leave out what it can.
pub(super) fn is_cramped(frame: Frame<'_>) -> bool {
    !frame.is_wide() && frame.size.y < 760.0
}

/// A button that names the key which the player has for this action.
pub(super) fn bound(
    icon: Icon,
    label: &str,
    action: Action,
    intent: impl Into<Command>,
    frame: Frame<'_>,
) -> Button {
    Button::new(label, intent).icon(icon).key(frame.key(action))
}

pub(super) fn speed_buttons<I: Into<Command>>(speed: fn(Adjustment) -> I) -> [Button; 2] {
    [
        Button::new("Slower", speed(Adjustment::Less)).icon(Icon::SLOWER).key("−"),
        Button::new("Faster", speed(Adjustment::More)).icon(Icon::FASTER).key("+"),
    ]
}

fn foot_height(frame: Frame<'_>) -> f32 {
    frame.least_control().max(if frame.is_wide() { BUTTON_HEIGHT } else { STACKED_HEIGHT })
}
