//! The selection and scrolling of a list or a grid of tiles, by keyboard or mouse.

use macroquad::prelude::Rect;

use super::Ui;
use crate::app::Way;
use crate::rules::grid::Direction;
use crate::ui::input::{Key, Meaning};

const GAP: f32 = 8.0;

#[derive(Default)]
pub(in crate::ui) struct List {
    pub selected: usize,
    first_row: usize,
    /// The number of columns when the list was last laid out.
    columns: usize,
    rows_shown: usize,
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Moves the selection if the key is one that does, and returns it if the key confirms it.
    pub fn choice(&mut self, key: &Key, count: usize) -> Option<usize> {
        let (columns, last) = (self.columns.max(1), count.saturating_sub(1));
        let page = columns * self.rows_shown;
        let selected = match key.meaning {
            Meaning::Move(Direction::Up) if columns == 1 && self.selected == 0 => last,
            Meaning::Move(Direction::Down) if columns == 1 && self.selected == last => 0,
            Meaning::Move(Direction::Up) => {
                self.selected.checked_sub(columns).unwrap_or(self.selected)
            }
            Meaning::Move(Direction::Down) => self.selected + columns,
            Meaning::Move(Direction::Left) if columns > 1 => self.selected.saturating_sub(1),
            Meaning::Move(Direction::Right) if columns > 1 => self.selected + 1,
            Meaning::Page(Way::Less) => self.selected.saturating_sub(page),
            Meaning::Page(Way::More) => self.selected + page,
            Meaning::Edge(Way::Less) => 0,
            Meaning::Edge(Way::More) => last,
            _ => self.selected,
        };
        self.selected = selected.min(last);
        matches!(key.fresh(), Meaning::Confirm | Meaning::Hold).then_some(self.selected)
    }

    /// Draws the ground of each item in view, and returns their numbers and areas.
    pub fn lay_out(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        count: usize,
        columns: usize,
        least_height: f32,
    ) -> Vec<(usize, Rect)> {
        let rows = count.div_ceil(columns);
        let fit = (((area.h + GAP) / (least_height + GAP)) as usize).max(1);
        let pitch = if rows > fit { (area.h + GAP) / fit as f32 } else { least_height + GAP };
        (self.columns, self.rows_shown) = (columns, fit);
        self.selected = self.selected.min(count.saturating_sub(1));
        let row = self.selected / columns;
        let first_row = match ui.pointer.notches {
            0 => self.first_row.clamp(row.saturating_sub(fit - 1), row),
            turn => self.first_row.saturating_add_signed(-turn),
        };
        self.first_row = first_row.min(rows.saturating_sub(fit));
        let shown = self.first_row * columns..count.min((self.first_row + fit) * columns);
        self.selected = self.selected.min(shown.end.saturating_sub(1)).max(shown.start);
        let width = (area.w + GAP) / columns as f32;
        let place = |item: usize| {
            let (x, y) =
                ((item % columns) as f32 * width, (item / columns - self.first_row) as f32 * pitch);
            (item, Rect::new(area.x + x, area.y + y, width - GAP, pitch - GAP))
        };
        let items: Vec<(usize, Rect)> = shown.map(place).collect();
        if let Some(&(item, _)) =
            items.iter().find(|item| ui.pointer.is_pointing() && ui.is_hovered(item.1))
        {
            self.selected = item;
        }
        items.iter().for_each(|&(item, area)| ui.tile(area, item == self.selected));
        if rows > fit {
            let share = area.h / rows as f32;
            let thumb = Rect::new(
                area.right() + 10.0,
                area.y + share * self.first_row as f32,
                5.0,
                share * fit as f32,
            );
            ui.fill(Rect { y: area.y, h: area.h, ..thumb }, 2.5, ui.theme.panel);
            ui.fill(thumb, 2.5, ui.theme.muted);
        }
        items
    }
}
