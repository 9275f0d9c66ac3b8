//! The lines that a bot reads, and the answers that it may give.

use std::fmt::{self, Display};
use std::time::Duration;

use crate::ai::Decision;
use crate::rules::game::Cause;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::{Level, Link};

const VERSION: u32 = 1;

pub(super) fn start(level: &Level, you: usize, goal: usize, skips: bool, time: Duration) -> String {
    let (rows, wrap) = (level.tiles().symbols().lines(), level.shape().wrap);
    let rows =
        list(rows.iter().map(|row: &String| format!("\"{}\"", row.replace(['K', 'M'], " "))));
    let link =
        |Link { from, way, to }| format!(r#"[{}, "{}", {}]"#, cell(from), way.letter(), cell(to));
    let (links, puzzle) = (list(level.tiles().links().map(link)), level.is_puzzle());
    let time = time.as_millis();
    format!(
        r#"{{"type": "start", "protocol": {VERSION}, "rows": {rows}, "wrap": {wrap}, "you": {you}, "goal": {goal}, "skips": {skips}, "puzzle": {puzzle}, "links": {links}, "time_ms": {time}}}"#
    )
}

/// The `lists` are the foods, the keys, the gates, the mice and the broken ice.
pub(super) fn step(
    step: u64,
    snakes: impl Iterator<Item = impl Iterator<Item = Cell> + Clone> + Clone,
    lists: [&[Cell]; 5],
) -> String {
    let snakes = list(snakes.map(cells));
    let [foods, keys, gates, mice, broken] = lists.map(|list| cells(list.iter().copied()));
    format!(
        r#"{{"type": "step", "step": {step}, "snakes": {snakes}, "foods": {foods}, "keys": {keys}, "gates": {gates}, "mice": {mice}, "broken": {broken}}}"#
    )
}

pub(super) fn end(
    outcome: impl Display,
    crash: Option<Cause>,
    snakes: impl Iterator<Item = impl Iterator<Item = Cell> + Clone> + Clone,
    foods: &[Cell],
) -> String {
    let cause = crash.map_or(String::new(), |cause| format!(r#", "cause": "{}""#, cause.name()));
    let (snakes, foods) = (list(snakes.map(cells)), cells(foods.iter().copied()));
    format!(
        r#"{{"type": "end", "outcome": "{outcome}"{cause}, "snakes": {snakes}, "foods": {foods}}}"#
    )
}

pub(super) fn asks_to_be_kept(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("keep")
}

pub(super) fn says_it_is_loading(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("loading")
}

pub(super) fn answer(line: &str) -> Option<Decision> {
    match line.trim().to_ascii_uppercase().as_str() {
        "U" | "UP" => Some(Decision::Step(Direction::Up)),
        "D" | "DOWN" => Some(Decision::Step(Direction::Down)),
        "L" | "LEFT" => Some(Decision::Step(Direction::Left)),
        "R" | "RIGHT" => Some(Decision::Step(Direction::Right)),
        "S" | "SKIP" => Some(Decision::Skip),
        _ => None,
    }
}

fn cells(cells: impl Iterator<Item = Cell> + Clone) -> impl Display {
    list(cells.map(cell))
}

fn cell(Cell { x, y }: Cell) -> impl Display {
    fmt::from_fn(move |out| write!(out, "[{x}, {y}]"))
}

fn list(items: impl Iterator<Item = impl Display> + Clone) -> impl Display {
    fmt::from_fn(move |out: &mut fmt::Formatter<'_>| {
        out.write_str("[")?;
        for (place, item) in items.clone().enumerate() {
            out.write_str(if place == 0 { "" } else { ", " })?;
            item.fmt(out)?;
        }
        out.write_str("]")
    })
}
