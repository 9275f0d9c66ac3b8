//! What a screen is made of: a tree of rows, columns, labels, pictures and controls.
//!
//! A screen builds its tree afresh for each frame, with no coordinate in it. `layout` then places
//! the nodes, `controls` lets the pointer and the keys press them, and `paint` draws them.

mod controls;
mod focus;
mod known;
mod layout;
mod paint;
mod scroll;
mod widgets;

use macroquad::prelude::{Rect, Vec2};
use taffy::prelude::{
    AlignItems, FlexDirection, FlexWrap, JustifyContent, Position, Size, Style, auto, length,
    percent, zero,
};

use super::command::Command;
use super::paint::{Icon, Ui};
use crate::rules::level::Look;
use crate::text::Tone;
pub(super) use controls::Controls;
pub(super) use layout::{Placement, place};
pub(super) use paint::paint;
pub(super) use widgets::{
    BUTTON_HEIGHT, Button, STACKED_HEIGHT, buttons, equal_row, grid, icon_button, key_cap, stars,
    stepper, switch,
};

/// The three spaces between things, in units.
pub(super) const TIGHT: f32 = 4.0;
pub(super) const GAP: f32 = 8.0;
pub(super) const ROOMY: f32 = 16.0;

pub(super) struct Node<'a> {
    element: Element<'a>,
    style: Style,
    /// Its least size, unless a finger needs more.
    least: Vec2,
    children: Vec<Node<'a>>,
}

/// A node without its size and its children.
#[derive(Default)]
pub(super) struct Element<'a> {
    pub content: Content<'a>,
    pub ground: Option<Ground>,
    pub control: Option<Control>,
    pub role: Role,
    /// The scenery whose colours it and its children have, if not the screen's.
    look: Option<Look>,
}

/// Draws in the area that it is given, in units.
type Picture<'a> = Box<dyn FnOnce(&mut Ui<'_>, Rect) + 'a>;

#[derive(Default)]
pub(super) enum Content<'a> {
    #[default]
    Nothing,
    Text(Text),
    Icon(Icon, Tone),
    Picture(Picture<'a>),
    /// A tree of its own, which is built and placed only if it is in sight.
    Deferred(Box<dyn Fn() -> Node<'a> + 'a>),
}

#[derive(Clone)]
pub(super) struct Text {
    pub words: String,
    pub fit: Fit,
    size: f32,
    tone: Tone,
    is_bold: bool,
    is_centred: bool,
}

/// What text does when it is wider than its room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    Wraps,
    /// It stays on one line, and gets a little smaller.
    Squeezes,
    /// The same, and then it ends in "…". This is for names, which can be of any length.
    Shortens,
}

/// What lies behind a node's content.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ground {
    Card,
    Tile,
    /// A tile that is switched on.
    Chosen,
    /// A hollow in a card or a tile.
    Well,
    Button,
    MainButton,
    /// The colour of the scenery's walls.
    Wall,
    /// Dims the screen under a dialog.
    Scrim,
}

#[derive(Clone)]
pub(super) struct Control {
    pub command: Command,
    pub is_enabled: bool,
    /// Whether it takes the keyboard's focus as it appears.
    is_preferred: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Role {
    #[default]
    Plain,
    /// Shows a part of its one child.
    Scroll,
    /// It lies under a dialog, so nothing in it can be pressed.
    Inert,
    /// A message is shown here, over whatever the node holds. Of several, the last that is large
    /// enough is used.
    MessagePlace,
    /// The name of a key, which is left out on a touch screen.
    KeyHint,
    /// A row of buttons. A tap that falls between two is lost, and doesn't steer.
    Toolbar,
    /// The board, or the map in the editor.
    Board,
}

pub(super) fn row<'a>() -> Node<'a> {
    let style = Style { position: Position::Relative, flex_shrink: 0.0, ..Style::default() };
    Node { element: Element::default(), style, least: Vec2::ZERO, children: Vec::new() }
}

pub(super) fn column<'a>() -> Node<'a> {
    row().styled(|style| style.flex_direction = FlexDirection::Column)
}

/// As wide as there is room for, up to a limit, and in the middle.
pub(super) fn in_the_middle(node: Node<'_>, widest: f32) -> Node<'_> {
    row().gather().with(node.fill().widest(widest))
}

/// It has no size of its own. Any children are drawn over it.
pub(super) fn picture<'a>(draw: impl FnOnce(&mut Ui<'_>, Rect) + 'a) -> Node<'a> {
    column().holding(Content::Picture(Box::new(draw)))
}

/// For the face of a tile in a long list, most of which is out of sight. It has no size of its own,
/// and can hold no control.
pub(super) fn deferred<'a>(build: impl Fn() -> Node<'a> + 'a) -> Node<'a> {
    column().holding(Content::Deferred(Box::new(build)))
}

pub(super) fn icon<'a>(icon: Icon, side: f32, tone: Tone) -> Node<'a> {
    row().holding(Content::Icon(icon, tone)).width(side).height(side)
}

pub(super) fn banner<'a>(words: impl Into<String>) -> Node<'a> {
    text(words, 34.0).bold()
}

pub(super) fn title<'a>(words: impl Into<String>) -> Node<'a> {
    text(words, 26.0).bold()
}

pub(super) fn heading<'a>(words: impl Into<String>) -> Node<'a> {
    text(words, 19.0).bold()
}

pub(super) fn body<'a>(words: impl Into<String>) -> Node<'a> {
    text(words, 16.0)
}

pub(super) fn note<'a>(words: impl Into<String>) -> Node<'a> {
    text(words, 14.0).tone(Tone::Quiet)
}

pub(super) fn caption<'a>(words: impl Into<String>) -> Node<'a> {
    text(words, 12.0).tone(Tone::Quiet)
}

pub(super) fn key_hint<'a>(key: impl Into<String>) -> Node<'a> {
    caption(key).fit(Fit::Squeezes).role(Role::KeyHint)
}

fn text<'a>(words: impl Into<String>, size: f32) -> Node<'a> {
    let (words, fit, tone) = (words.into(), Fit::Wraps, Tone::Plain);
    let text = Text { words, fit, size, tone, is_bold: false, is_centred: false };
    row().holding(Content::Text(text)).styled(|style| style.flex_shrink = 1.0)
}

/// Shows as much of `content` as there is room for, and lets the player move it up and down.
pub(super) fn scroll(content: Node<'_>) -> Node<'_> {
    // The outline of a control at the edge needs room inside the clip.
    let frame = column().role(Role::Scroll).with(content.padding(TIGHT, TIGHT));
    frame.styled(|style| {
        (style.flex_grow, style.flex_shrink) = (1.0, 1.0);
        (style.min_size, style.margin) = (zero(), length(-TIGHT));
    })
}

impl<'a> Node<'a> {
    /// Adds a child. Text with no words is left out, and so takes no gap.
    pub fn with(mut self, child: impl Into<Self>) -> Self {
        let child = child.into();
        if !matches!(&child.element.content, Content::Text(text) if text.words.is_empty()) {
            self.children.push(child);
        }
        self
    }

    pub fn with_all(self, children: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        children.into_iter().fold(self, Self::with)
    }

    /// Puts a card in the middle of the window, over this screen. A press beside it dismisses it.
    pub fn under(self, card: Self, dismiss: impl Into<Command>) -> Self {
        self.under_picture(column(), card, dismiss)
    }

    /// The same, with a picture between the screen and the card.
    pub fn under_picture(self, picture: Self, card: Self, dismiss: impl Into<Command>) -> Self {
        let card = card.ground(Ground::Card).styled(|style| {
            style.max_size = Size { width: percent(1.0), height: percent(1.0) };
        });
        let for_messages = in_the_middle(row().role(Role::MessagePlace), 560.0).height(49.0);
        let scrim = picture.ground(Ground::Scrim).on(dismiss).padding(GAP, TIGHT).gap(TIGHT);
        let scrim = scrim.with(for_messages).with(column().fill().centre().with(card));
        let scrim =
            scrim.styled(|style| (style.position, style.inset) = (Position::Absolute, zero()));
        column().with(self.fill().role(Role::Inert)).with(scrim)
    }

    /// Makes it a control.
    pub fn on(mut self, command: impl Into<Command>) -> Self {
        let command = command.into();
        self.element.control = Some(Control { command, is_enabled: true, is_preferred: false });
        self
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.element.control.iter_mut().for_each(|control| control.is_enabled = is_enabled);
        self
    }

    pub fn preferred(mut self, is_preferred: bool) -> Self {
        self.element.control.iter_mut().for_each(|control| control.is_preferred = is_preferred);
        self
    }

    pub fn ground(mut self, ground: Ground) -> Self {
        self.element.ground = Some(ground);
        self
    }

    pub fn role(mut self, role: Role) -> Self {
        self.element.role = role;
        self
    }

    pub fn look(mut self, look: Look) -> Self {
        self.element.look = Some(look);
        self
    }

    /// Takes the room that its siblings leave, or an equal share of it.
    pub fn fill(self) -> Self {
        self.styled(|style| {
            (style.flex_grow, style.flex_shrink) = (1.0, 1.0);
            (style.flex_basis, style.min_size) = (zero(), zero());
        })
    }

    /// Takes the room that it needs, and then any that is left over.
    pub fn grow(self) -> Self {
        self.styled(|style| style.flex_grow = 1.0)
    }

    /// Its children go on to another line when one is full. This gap is between those on a line.
    pub fn wrapping(self, gap: f32) -> Self {
        self.styled(|style| (style.flex_wrap, style.gap.width) = (FlexWrap::Wrap, length(gap)))
    }

    pub fn width(self, width: f32) -> Self {
        self.styled(|style| style.size.width = length(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.size.height = length(height))
    }

    pub fn widest(self, width: f32) -> Self {
        self.styled(|style| style.max_size.width = length(width))
    }

    pub fn at_least(mut self, width: f32, height: f32) -> Self {
        self.least = Vec2::new(width, height);
        self
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = length(gap))
    }

    /// At the left and the right, and at the top and the bottom.
    pub fn padding(self, sides: f32, ends: f32) -> Self {
        let [sides, ends] = [length(sides), length(ends)];
        let padding = taffy::Rect { left: sides, right: sides, top: ends, bottom: ends };
        self.styled(|style| style.padding = padding)
    }

    /// Centres its children across its direction. Otherwise they are stretched.
    pub fn line_up(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::CENTER)
    }

    /// Gathers its children in the middle of its length.
    pub fn gather(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::CENTER)
    }

    pub fn centre(self) -> Self {
        self.line_up().gather()
    }

    /// Puts its children at its far end: the right of a row, or the bottom of a column.
    pub fn at_the_end(self) -> Self {
        self.styled(|style| style.justify_content = JustifyContent::END)
    }

    /// Lies over its parent's bottom right corner, and takes no room.
    pub fn in_corner(self) -> Self {
        let inset = taffy::Rect { left: auto(), top: auto(), right: zero(), bottom: zero() };
        self.styled(|style| (style.position, style.inset) = (Position::Absolute, inset))
    }

    /// Lies over its parent with its corner so far from the middle of the top edge, and takes no room.
    pub fn at_top_middle(self, offset: Vec2) -> Self {
        self.styled(|style| {
            (style.position, style.margin.left) = (Position::Absolute, length(offset.x));
            (style.inset.left, style.inset.top) = (percent(0.5), length(offset.y));
        })
    }

    /// Moves it from its place, and nothing else with it.
    pub fn shifted(self, by: Vec2) -> Self {
        self.styled(|style| (style.inset.left, style.inset.top) = (length(by.x), length(by.y)))
    }

    pub fn bold(self) -> Self {
        self.reworded(|text| text.is_bold = true)
    }

    pub fn tone(self, tone: Tone) -> Self {
        self.reworded(|text| text.tone = tone)
    }

    pub fn centred(self) -> Self {
        self.reworded(|text| text.is_centred = true)
    }

    pub fn fit(self, fit: Fit) -> Self {
        self.reworded(|text| text.fit = fit)
    }

    fn reworded(mut self, change: impl FnOnce(&mut Text)) -> Self {
        if let Content::Text(text) = &mut self.element.content {
            change(text);
        }
        self
    }

    fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.style);
        self
    }

    fn holding(mut self, content: Content<'a>) -> Self {
        self.element.content = content;
        self
    }
}
