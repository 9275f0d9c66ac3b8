//! Crossing to another part of the lanes, as when the food lies behind a one-cell door.

use super::escape::{self, Escape};
use super::network::{Network, Roads};
use super::route::by_way_of_loop;
use crate::ai::floor::Node;
use crate::ai::position::{NEVER, Position};
use crate::random::Random;

const TOURS_TRIED: usize = 12;
/// A meal in a doorway leaves the tail out of reach, so it needs room for this many more,
/// each falling on the snake's path before the tail is through.
const SPARE_MEALS: u32 = 6;

/// Steps that take the whole snake into the part nearest the food, or over food in a doorway.
pub(super) fn find(
    position: &Position<'_>,
    network: &Network,
    open: &Roads<4>,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let (floor, length) = (position.floor, position.body.len());
    let home = network.part[position.head()];
    let is_roomy = |node: Node| network.capacity(node) > length.max(3);
    let &food = position.foods.iter().min_by_key(|&&food| floor.distance(position.head(), food))?;
    let beside_food =
        floor.path(food, |_| true, |_, to| is_roomy(to)).and_then(|path| path.last().copied());
    let part = network.part[if is_roomy(food) { food } else { beside_food? }];
    let way_to =
        |is_end: &dyn Fn(Node) -> bool| by_way_of_loop(position, open, &position.opens, is_end);

    let direct = (part != home).then(|| way_to(&|node| network.part[node] == part)).flatten();
    let over_food = || {
        let route = way_to(&|node| node == food).filter(|_| !is_roomy(food))?;
        let mut is_used = floor.table(false);
        route.iter().chain(&position.body).for_each(|&node| is_used[node] = true);
        let is_end = |_: Node, to: Node| !is_used[to] && is_roomy(to) && network.part[to] != home;
        Some([route, floor.path(food, |node| !is_used[node], is_end)?].concat())
    };
    let by_tour = [direct.clone(), over_food()].into_iter().flatten().find_map(|route| {
        (0..TOURS_TRIED).find_map(|_| {
            let steps = [&route[1..], &network.tour(route[route.len() - 1], random)].concat();
            checked(position, steps, route.len() + length)
        })
    });
    by_tour.or_else(|| coil_inside(position, &direct?[1..], random))
}

/// Goes in and coils up clear of the food, for a room so tight that a tour would meet it too soon.
fn coil_inside(position: &Position<'_>, way_in: &[Node], random: &mut Random) -> Option<Vec<Node>> {
    let mut inside = position.after(way_in);
    if inside.foods.len() < position.foods.len() {
        return None;
    }
    position.foods.iter().for_each(|&food| inside.opens[food] = NEVER);
    let Escape::Found(coil) = escape::search(&inside, random) else { return None };
    Some([way_in, &coil].concat())
}

/// The steps to take of a route and tour, if they are safe. After `inside` the tail is through.
fn checked(position: &Position<'_>, mut steps: Vec<Node>, inside: usize) -> Option<Vec<Node>> {
    let meal = steps.iter().position(|&node| position.has_food[node]);
    let end = meal.map_or(inside, |meal| inside.min(meal + 1)).min(steps.len());
    if position.allows(&steps[..end], 0) && position.is_safe_after(&steps[..end]) {
        steps.truncate(end);
        return Some(steps);
    }
    let spare_meals = SPARE_MEALS + 2 * (position.foods.len() as u32 - 1);
    (meal.is_some() && position.allows(&steps, spare_meals)).then_some(steps)
}
