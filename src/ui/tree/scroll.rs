//! Moving a list by the wheel, a drag, a fling or its bar.

use macroquad::prelude::Rect;

use super::layout::ScrollArea;
use crate::ui::paint::Ui;

pub(super) const UNITS_A_NOTCH: f32 = 80.0;
/// A list that is flung slows to a third of its speed in this many seconds.
const GLIDE: f32 = 0.3;
/// It stops at this many units a second.
const SLOWEST_GLIDE: f32 = 60.0;
/// The width of the strip beside a list in which its bar can be dragged.
const BAR: f32 = 20.0;

#[derive(Default)]
pub(super) struct Scroll {
    /// In units, from the top.
    pub offset: f32,
    velocity: f32,
}

impl Scroll {
    pub fn follow_pointer(
        &mut self,
        ScrollArea { frame, content_height, .. }: ScrollArea,
        ui: &mut Ui<'_>,
    ) {
        let bar = Rect { x: frame.right(), w: BAR, ..frame };
        let (drag, elapsed) = (ui.pointer.drag.y / ui.scale, ui.elapsed.clamp(0.004, 0.05));
        match ui.pointer.hold.map(|hold| hold.start / ui.scale) {
            Some(start) if bar.contains(start) => {
                let share = (ui.pointer.at.y / ui.scale - frame.y) / frame.h;
                self.offset = share * content_height - frame.h / 2.0;
            }
            Some(start) if frame.contains(start) => {
                self.offset -= drag;
                self.velocity += (-drag / elapsed - self.velocity) / 2.0;
            }
            _ if ui.reduced_motion || self.velocity.abs() < SLOWEST_GLIDE => self.velocity = 0.0,
            _ => {
                self.offset += self.velocity * elapsed;
                self.velocity *= (-elapsed / GLIDE).exp();
            }
        }
        ui.keep_animating(self.velocity != 0.0);
        self.offset -= ui.pointer.wheel * UNITS_A_NOTCH;
    }

    /// Keeps the content in its frame, and returns the offset as whole pixels, which keep text sharp.
    pub fn settle(&mut self, area: ScrollArea, scale: f32) -> f32 {
        self.offset = self.offset.min(area.content_height - area.frame.h).max(0.0);
        (self.offset * scale).round() / scale
    }
}
