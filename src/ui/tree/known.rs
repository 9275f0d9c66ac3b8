//! A control as it was in the last frame, which is what a key or a finger goes by.

use macroquad::prelude::Rect;

use super::GAP;
use crate::ui::command::Command;
use crate::ui::paint::inset;

pub(super) struct Known {
    /// Before any scrolling.
    pub area: Rect,
    pub visible: Option<Rect>,
    pub scroll: Option<usize>,
    pub reach: Reach,
    pub command: Command,
    /// Its first words, which tell "Pause" from "Continue" though both send one intent.
    pub label: String,
    pub is_enabled: bool,
    /// Its place among the nodes.
    pub node: usize,
    pub appeared: f64,
}

/// What leads to a control, besides the pointer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    ArrowsAndTab,
    /// It lies on another control, as the menu on a level's tile does.
    Tab,
    /// It is the scrim round a dialog, for which Esc stands.
    Nothing,
}

impl Known {
    /// Whether a finger anywhere on this area would have been on the control before, or nearly.
    pub fn covers(&self, area: Rect) -> bool {
        let near = inset(self.area, -GAP);
        near.contains(area.point()) && near.contains(area.point() + area.size())
    }
}
