//! The animations round whichever board is on show.

use crate::app::Cue;
use crate::rules::game::{Board, Event};
use crate::rules::grid::Cell;
use crate::ui::board::{Effects, Regrowth, View};
use crate::ui::paint::Ui;

#[derive(Default)]
pub(super) struct Stage {
    pub effects: Effects,
    pub regrowth: Regrowth,
    pub has_withered: bool,
    /// Moves that have no effect yet, since that takes a view.
    moves: Vec<(Event, Cell)>,
}

impl Stage {
    pub fn note(&mut self, cue: Cue) {
        match cue {
            Cue::NewScene => *self = Self::default(),
            Cue::Move(event, head, _) => self.moves.push((event, head)),
            _ => {}
        }
    }

    pub fn catch_up(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        self.moves.drain(..).for_each(|(event, head)| self.effects.show(ui, view, event, head));
        self.has_withered |= self.regrowth.follow(ui, board);
    }
}
