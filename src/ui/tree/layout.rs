//! Has `taffy` place a tree, and gives its nodes as a list in the order of drawing.

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use taffy::prelude::{AvailableSpace, NodeId, Size, TaffyTree, length};

use super::{Content, Element, Fit, Ground, Node, Role, Text};
use crate::rules::level::Look;
use crate::ui::paint::{MOST_SQUEEZED, Style, Ui};

/// A word that is wider than this, such as a path, may be broken anywhere.
const LONGEST_WORD: f32 = 110.0;

/// A tree that has been placed.
#[derive(Default)]
pub(in crate::ui) struct Placement<'a> {
    /// Each parent before its children.
    pub nodes: Vec<Placed<'a>>,
    pub scrolls: Vec<ScrollArea>,
}

pub(in crate::ui) struct Placed<'a> {
    pub element: Element<'a>,
    /// In units, before any scrolling.
    pub area: Rect,
    pub parent: Option<usize>,
    pub within: Surroundings,
    id: NodeId,
}

/// What a node has from those that it lies in.
#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct Surroundings {
    /// The place of its scroll area in the list of those.
    pub scroll: Option<usize>,
    /// The place of the control that it is a part of.
    pub control: Option<usize>,
    pub ground: Option<Ground>,
    pub look: Option<Look>,
    pub is_inert: bool,
    pub is_disabled: bool,
}

#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct ScrollArea {
    pub frame: Rect,
    pub content_height: f32,
    /// How far it is scrolled, in units.
    pub offset: f32,
    pub is_inert: bool,
}

/// Places a tree so that it fills an area. It is made taller if `may_grow` and it needs to be.
pub(in crate::ui) fn place<'a>(
    root: Node<'a>,
    area: Rect,
    may_grow: bool,
    ui: &mut Ui<'_>,
) -> Placement<'a> {
    let (mut tree, mut placement) = (TaffyTree::new(), Placement::default());
    // A unit is no whole number of pixels, so rounding is left to the painting.
    tree.disable_rounding();
    let root = if may_grow { root.at_least(0.0, area.h) } else { root.height(area.h) };
    let root = placement.add(root.width(area.w), None, Surroundings::default(), &mut tree, ui);
    tree.compute_layout_with_measure(root, Size::max_content(), |input, _, text, style| {
        let size = |known: Size<Option<f32>>, room: Size<AvailableSpace>| {
            let room = known.width.map_or(room.width, AvailableSpace::Definite);
            let Vec2 { x, y } = text.map_or(Vec2::ZERO, |text| text.measure(room, ui));
            known.unwrap_or(Size { width: x, height: y })
        };
        taffy::compute_leaf_layout(input, style, |_, _| 0.0, size)
    })
    .expect("the root is in the tree");

    let Placement { nodes, scrolls } = &mut placement;
    for index in 0..nodes.len() {
        let found = tree.layout(nodes[index].id).expect("every node is in the tree");
        let parent = nodes[index].parent.map(|parent| &nodes[parent]);
        let corner =
            parent.map_or(area, |it| it.area).point() + vec2(found.location.x, found.location.y);
        if let Some((frame, scroll)) = parent.zip(nodes[index].within.scroll)
            && frame.element.role == Role::Scroll
        {
            (scrolls[scroll].frame, scrolls[scroll].content_height) =
                (frame.area, found.size.height);
        }
        nodes[index].area = Rect::new(corner.x, corner.y, found.size.width, found.size.height);
    }
    placement
}

impl<'a> Placement<'a> {
    /// Where a node is in the window, and the area that it is kept inside if it scrolls.
    pub fn on_screen(&self, node: &Placed<'_>) -> (Rect, Option<Rect>) {
        let scroll = node.within.scroll.map(|scroll| self.scrolls[scroll]);
        let offset = scroll.map_or(0.0, |scroll| scroll.offset);
        (node.area.offset(vec2(0.0, -offset)), scroll.map(|scroll| scroll.frame))
    }

    /// The part of a node that can be seen.
    pub fn visible(&self, node: &Placed<'_>) -> Option<Rect> {
        let (area, clip) = self.on_screen(node);
        clip.map_or(Some(area), |clip| clip.intersect(area))
    }

    fn add(
        &mut self,
        Node { element, mut style, mut least, children }: Node<'a>,
        parent: Option<usize>,
        mut within: Surroundings,
        tree: &mut TaffyTree<Text>,
        ui: &Ui<'_>,
    ) -> NodeId {
        if let Some(control) = &element.control {
            least = least.max(Vec2::splat(ui.frame.least_control()));
            within.is_disabled = !control.is_enabled;
        }
        if least != Vec2::ZERO {
            style.min_size = Size { width: length(least.x), height: length(least.y) };
        }
        let id = match &element.content {
            Content::Text(text) => tree.new_leaf_with_context(style, text.clone()),
            _ => tree.new_leaf(style),
        };
        let (id, index) = (id.expect("a tree takes any node"), self.nodes.len());
        within.look = element.look.or(within.look);
        within.ground = element.ground.or(within.ground);
        within.is_inert |= element.role == Role::Inert;
        let mut inside = within;
        // What lies on a dialog's scrim is no part of that control.
        if element.control.is_some() && element.ground != Some(Ground::Scrim) {
            inside.control = Some(index);
        }
        if element.role == Role::Scroll {
            inside.scroll = Some(self.scrolls.len());
            self.scrolls.push(ScrollArea { is_inert: within.is_inert, ..ScrollArea::default() });
        }
        self.nodes.push(Placed { element, area: Rect::default(), parent, within, id });
        for child in children {
            if child.element.role != Role::KeyHint || !ui.frame.is_touch {
                let child = self.add(child, Some(index), inside, tree, ui);
                tree.add_child(id, child).expect("both are in the tree");
            }
        }
        id
    }
}

impl Text {
    pub fn style(&self, ink: Color) -> Style {
        let style = Style::new(self.size, ink);
        let style = if self.is_bold { style.bold() } else { style };
        if self.is_centred { style.centred() } else { style }
    }

    /// Its width and height in so much room. It may come out wider than that.
    pub fn measure(&self, room: AvailableSpace, ui: &mut Ui<'_>) -> Vec2 {
        let style = self.style(Color::default());
        // A line that was measured to fit mustn't break for an error in rounding.
        let width = |words: &str, ui: &mut Ui<'_>| ui.width(words, style) + 0.5;
        if self.fit != Fit::Wraps {
            let whole = width(&self.words, ui);
            let least = if self.fit == Fit::Squeezes { whole * MOST_SQUEEZED } else { 0.0 };
            let width = match room {
                AvailableSpace::Definite(room) => room.clamp(least, whole),
                AvailableSpace::MinContent => least,
                AvailableSpace::MaxContent => whole,
            };
            return vec2(width, style.line_height());
        }
        let room = match room {
            AvailableSpace::Definite(room) => room,
            AvailableSpace::MinContent => {
                let words = self.words.split_whitespace().map(|word| width(word, ui));
                words.fold(0.0, f32::max).min(LONGEST_WORD)
            }
            AvailableSpace::MaxContent => f32::INFINITY,
        };
        let lines = ui.wrapped(&self.words, style, room);
        let widest = lines.iter().map(|line| width(line, ui)).fold(0.0, f32::max);
        vec2(widest.min(room), style.line_height() * lines.len() as f32)
    }
}
