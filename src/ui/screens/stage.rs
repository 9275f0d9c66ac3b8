//! The animations round whichever board is on show.

use crate::app::Cue;
use crate::rules::game::{Board, Event};
use crate::rules::grid::{Cell, Direction};
use crate::ui::board::{Effects, Regrowth, View, draw_refusal};
use crate::ui::paint::Ui;

const SECONDS_TO_FLASH: f32 = 0.7;

#[derive(Default)]
pub(super) struct Stage {
    pub effects: Effects,
    pub regrowth: Regrowth,
    pub has_withered: bool,
    /// Moves that have no effect yet, since that takes a view.
    moves: Vec<(Event, Cell)>,
    /// A way that was refused, and how many seconds ago.
    refusal: Option<(Direction, f32)>,
}

impl Stage {
    pub fn note(&mut self, cue: Cue) {
        match cue {
            Cue::NewScene => *self = Self::default(),
            Cue::Move(event, head, _) => self.moves.push((event, head)),
            Cue::Refused(way) => self.refusal = Some((way, 0.0)),
            _ => {}
        }
    }

    pub fn catch_up(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        self.moves.drain(..).for_each(|(event, head)| self.effects.show(ui, view, event, head));
        self.has_withered |= self.regrowth.follow(ui, board);
    }

    /// Draws what lies over the board.
    pub fn draw(&mut self, ui: &mut Ui<'_>, view: &View, board: &Board) {
        if let Some((way, age)) = self.refusal.take().filter(|&(_, age)| age < SECONDS_TO_FLASH) {
            draw_refusal(ui, view, board.head(), way, age / SECONDS_TO_FLASH);
            self.refusal = Some((way, age + ui.elapsed.min(0.05)));
            ui.keep_animating(true);
        }
        self.effects.draw(ui, view);
    }
}
