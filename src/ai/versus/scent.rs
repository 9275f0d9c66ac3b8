//! The way to food round the walls. Snakes are left out, as they will have moved.

use super::position::NEVER;
use crate::ai::floor::{Floor, Node, Table, WALL};

/// The steps from each cell to the nearest of these foods.
pub(super) fn scent(floor: &Floor, foods: &[Node]) -> Table<u32> {
    let mut steps = floor.table(NEVER);
    foods.iter().chain(&[WALL]).for_each(|&node| steps[node] = 0);
    let (mut queue, mut visited) = (foods.to_vec(), 0);
    while let Some(&node) = queue.get(visited) {
        visited += 1;
        for next in floor.around[node] {
            if steps[next] == NEVER {
                steps[next] = steps[node] + 1;
                queue.push(next);
            }
        }
    }
    steps
}
