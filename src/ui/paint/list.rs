//! The selection and scrolling of a list or a grid of tiles, by keys, wheel or drag.

use macroquad::prelude::{Rect, vec2};

use super::{Ui, inset};
use crate::app::Way;
use crate::rules::grid::Direction;
use crate::ui::input::{Key, Meaning, Pointer};

const GAP: f32 = 10.0;
/// Room round the tiles for the outline of the selected one.
const OUTLINE: f32 = 4.0;
const UNITS_A_NOTCH: f32 = 80.0;
/// A list that is flung slows to a third of its speed in this many seconds.
const GLIDE: f32 = 0.3;

#[derive(Default)]
pub(in crate::ui) struct List {
    pub selected: usize,
    /// How far it is scrolled, in units.
    offset: f32,
    velocity: f32,
    /// The selection that was last scrolled into view.
    revealed: Option<usize>,
    /// Where each item lay when the list was last drawn, before scrolling.
    places: Vec<Rect>,
    /// The height that was on show then.
    height: f32,
}

/// How a list is laid out.
pub(in crate::ui) struct Tiling {
    /// The number of items under each heading. A section with none is left out.
    pub sections: Vec<usize>,
    pub heading: f32,
    /// Room between a section's edge and its items.
    pub padding: f32,
    pub columns: usize,
    pub height: f32,
    /// Whether the pointer selects by lying over an item, and not only by a click.
    pub selects_on_hover: bool,
    /// Whether the items of a short last row share its whole width.
    pub fills_last_row: bool,
}

/// What there is to draw. A section, with its heading at its top, comes before its items.
#[derive(Clone, Copy)]
pub(in crate::ui) enum Part {
    Section(usize),
    Item(usize),
}

impl Tiling {
    pub fn plain(count: usize, columns: usize, height: f32) -> Self {
        Self {
            sections: vec![count],
            heading: 0.0,
            padding: 0.0,
            columns,
            height,
            selects_on_hover: true,
            fills_last_row: false,
        }
    }

    fn parts(&self, area: Rect) -> Vec<(Part, Rect)> {
        let (width, row_pitch) = (area.w - 2.0 * self.padding + GAP, self.height + GAP);
        let (mut parts, mut y, mut first) = (Vec::new(), area.y, 0);
        for (section, &count) in self.sections.iter().enumerate().filter(|it| *it.1 > 0) {
            let h =
                self.heading + count.div_ceil(self.columns) as f32 * row_pitch - GAP + self.padding;
            parts.push((Part::Section(section), Rect { y, h, ..area }));
            for item in 0..count {
                let in_row = self.columns.min(count - item / self.columns * self.columns);
                let places = if self.fills_last_row { in_row } else { self.columns };
                let pitch = vec2(width / places as f32, row_pitch);
                let at = vec2((item % self.columns) as f32, (item / self.columns) as f32) * pitch;
                let tile =
                    Rect::new(area.x + self.padding, y + self.heading, pitch.x - GAP, self.height);
                parts.push((Part::Item(first + item), tile.offset(at)));
            }
            (y, first) = (y + h + GAP, first + count);
        }
        parts
    }
}

impl List {
    pub fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Moves the selection if the key is one that does, and returns it if the key confirms it.
    pub fn choice(&mut self, key: &Key, count: usize) -> Option<usize> {
        let last = count.saturating_sub(1);
        let is_column = self.places.iter().all(|place| place.x == self.places[0].x);
        let selected = match key.meaning {
            Meaning::Move(Direction::Up) if is_column => {
                self.selected.checked_sub(1).unwrap_or(last)
            }
            Meaning::Move(Direction::Down) if is_column => (self.selected + 1) % (last + 1),
            Meaning::Move(_) if is_column => self.selected,
            Meaning::Move(Direction::Up) => self.beyond(-1.0),
            Meaning::Move(Direction::Down) => self.beyond(1.0),
            Meaning::Move(Direction::Left) => self.selected.saturating_sub(1),
            Meaning::Move(Direction::Right) => self.selected + 1,
            Meaning::Page(way) => self.beyond(self.height * way.sign() as f32),
            Meaning::Edge(Way::Less) => 0,
            Meaning::Edge(Way::More) => last,
            _ => self.selected,
        };
        self.selected = selected.min(last);
        self.revealed.take_if(|_| matches!(key.meaning, Meaning::Move(_) | Meaning::Edge(_)));
        matches!(key.fresh(), Meaning::Confirm | Meaning::Hold).then_some(self.selected)
    }

    /// Of the items in the rows further this way, the one nearest to so many units down.
    fn beyond(&self, down: f32) -> usize {
        let Some(from) = self.places.get(self.selected) else { return self.selected };
        let further = self.places.iter().enumerate().filter(|(_, to)| (to.y - from.y) * down > 0.0);
        let distance =
            |to: &Rect| ((to.y - from.y - down).abs() as u32, (to.x - from.x).abs() as u32);
        further.min_by_key(|(_, to)| distance(to)).map_or(self.selected, |(item, _)| item)
    }

    /// Selects an item, and scrolls it and the heading above it to the top.
    pub fn jump_to(&mut self, item: usize) {
        if let Some((to, first)) = self.places.get(item).zip(self.places.first()) {
            (self.selected, self.offset, self.velocity) = (item, to.y - first.y, 0.0);
        }
    }

    /// Draws a list without headings: the ground of each item in view, and then what `draw` does.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        tiling: &Tiling,
        mut draw: impl FnMut(&mut Ui<'_>, usize, Rect),
    ) {
        self.show_parts(ui, area, tiling, |ui, part, place| {
            if let Part::Item(item) = part {
                draw(ui, item, place);
            }
        });
    }

    pub fn show_parts(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        tiling: &Tiling,
        mut draw: impl FnMut(&mut Ui<'_>, Part, Rect),
    ) {
        let parts = tiling.parts(area);
        let is_item = |part: &&(Part, Rect)| matches!(part.0, Part::Item(_));
        let (is_first, look) = (self.places.is_empty(), ui.look);
        (self.places, self.height) =
            (parts.iter().filter(is_item).map(|it| it.1).collect(), area.h);
        self.selected = self.selected.min(self.places.len().saturating_sub(1));
        let whole = parts.iter().map(|part| part.1.bottom() - area.y).fold(area.h, f32::max);
        if let Some(place) = self.places.get(self.selected).filter(|_| is_first) {
            self.offset = place.center().y - area.center().y;
        }
        self.scroll(ui, area, whole, tiling);
        // Neither what is scrolled out of sight nor the end of a drag can be clicked.
        let frame = inset(area, -OUTLINE);
        let is_dragged = whole > area.h && ui.pointer.hold.is_some_and(|hold| hold.is_drag);
        let is_deaf = is_dragged || !ui.is_hovered(frame);
        let pointer = is_deaf.then(|| std::mem::replace(&mut ui.pointer, Pointer::away()));
        let shift = vec2(0.0, -(self.offset * ui.scale).round() / ui.scale);
        let hovered = self.places.iter().position(|place| ui.is_hovered(place.offset(shift)));
        let selects = if tiling.selects_on_hover {
            ui.pointer.is_pointing()
        } else {
            ui.pointer.click.is_some()
        };
        if let Some(item) = hovered.filter(|_| selects) {
            (self.selected, self.revealed) = (item, Some(item));
        }
        ui.batch.clip(Some(ui.pixels(frame)));
        for (part, place) in parts.into_iter().map(|(part, place)| (part, place.offset(shift))) {
            if place.overlaps(&frame) {
                if let Part::Item(item) = part {
                    ui.tile(place, item == self.selected);
                }
                draw(ui, part, place);
            }
        }
        ui.batch.unclip();
        // A section may have had a scenery of its own.
        ui.dress(look);
        if let Some(pointer) = pointer {
            ui.pointer = pointer;
        }
        if whole > area.h {
            let share = area.h / whole;
            let thumb =
                Rect::new(area.right() + 8.0, area.y + share * self.offset, 5.0, share * area.h);
            ui.fill(thumb, 2.5, ui.theme.muted.with_alpha(0.6));
        }
    }

    /// `whole` is the height of all that there is to show.
    fn scroll(&mut self, ui: &mut Ui<'_>, area: Rect, whole: f32, tiling: &Tiling) {
        let bar = Rect { x: area.right() + OUTLINE, w: 20.0, ..area };
        let (drag, elapsed) = (ui.pointer.drag.y / ui.scale, ui.elapsed.clamp(0.004, 0.05));
        match ui.pointer.hold.map(|hold| hold.start / ui.scale) {
            Some(start) if bar.contains(start) => {
                self.offset = (ui.pointer.at.y / ui.scale - area.y) * whole / area.h - area.h / 2.0;
            }
            Some(start) if area.contains(start) => {
                self.offset -= drag;
                self.velocity += (-drag / elapsed - self.velocity) / 2.0;
            }
            _ if ui.reduced_motion || self.velocity.abs() < 60.0 => self.velocity = 0.0,
            _ => {
                self.offset += self.velocity * elapsed;
                self.velocity *= (-elapsed / GLIDE).exp();
            }
        }
        ui.keep_animating(self.velocity != 0.0);
        self.offset -= ui.pointer.wheel * UNITS_A_NOTCH;
        let is_new = self.revealed.replace(self.selected) != Some(self.selected);
        if let Some(place) = self.places.get(self.selected).filter(|_| is_new) {
            let (least, most) = (
                place.bottom() + tiling.padding - area.bottom(),
                place.y - tiling.heading - area.y,
            );
            self.offset = self.offset.max(least).min(most);
        }
        self.offset = self.offset.clamp(0.0, whole - area.h);
    }
}
