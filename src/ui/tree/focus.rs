//! Which control a key moves the focus to.

use macroquad::prelude::Rect;

use super::known::{Known, Reach};
use crate::app::Adjustment;
use crate::rules::grid::Direction;
use crate::ui::input::Meaning;

/// How far PageUp and PageDown go, in units.
const PAGE: f32 = 400.0;

/// The place of the control that a key leads to from the one at `from`, if any.
pub(super) fn after(meaning: Meaning, from: usize, controls: &[Known]) -> Option<usize> {
    let count = controls.len();
    let mut outer = (0..count).filter(|&place| controls[place].reach == Reach::ArrowsAndTab);
    let round = (from + 1..count).chain(0..from);
    let mut round = round.filter(|&place| controls[place].reach != Reach::Nothing);
    let is_listed = |&place: &usize| {
        controls[place].scroll.is_some() || controls.iter().all(|it| it.scroll.is_none())
    };
    match meaning {
        Meaning::Switch => round.next(),
        Meaning::SwitchBack => round.next_back(),
        Meaning::Move(Direction::Left) => outer.rfind(|&place| place < from),
        Meaning::Move(Direction::Right) => outer.find(|&place| place > from),
        Meaning::Move(Direction::Up) => nearest(from, -1.0, controls),
        Meaning::Move(Direction::Down) => nearest(from, 1.0, controls),
        Meaning::Page(way) => nearest(from, PAGE * way.sign() as f32, controls),
        Meaning::Edge(Adjustment::Less) => outer.find(is_listed),
        Meaning::Edge(Adjustment::More) => outer.rfind(is_listed),
        _ => None,
    }
}

/// Of the controls that lie wholly further this way, the one nearest to so many units down. The
/// focus leaves a list only at its end.
fn nearest(from: usize, down: f32, controls: &[Known]) -> Option<usize> {
    let from = &controls[from];
    let distance = |to: &Known| {
        let is_same_list = to.scroll == from.scroll;
        let (from, to): (Rect, Rect) =
            if is_same_list { (from.area, to.area) } else { (from.visible?, to.visible?) };
        let gap = if down > 0.0 { to.y - from.bottom() } else { from.y - to.bottom() };
        let (along, across) = ((gap - down.abs()).abs(), (to.center().x - from.center().x).abs());
        (gap > -1.0).then_some((!is_same_list, along as u32, across as u32))
    };
    let outer =
        controls.iter().enumerate().filter(|(_, control)| control.reach == Reach::ArrowsAndTab);
    outer.filter_map(|(place, to)| Some((distance(to)?, place))).min().map(|(_, place)| place)
}
