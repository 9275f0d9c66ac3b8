//! The cells that a game's first foods are drawn from.

use std::collections::BTreeMap;

use crate::rules::grid::Cell;

/// A list of an arena's cells, less those that are taken. It is never written out, which on a
/// large map would take longer than a short game does.
#[derive(Default)]
pub(super) struct Vacancies<'a> {
    arena: &'a [Cell],
    /// For each cell that is taken, how many vacant ones come before it.
    gaps: Vec<usize>,
    /// The cells that have moved to another place in the list.
    moved: BTreeMap<usize, Cell>,
    len: usize,
}

impl<'a> Vacancies<'a> {
    /// `arena` is in reading order, and no cell is `taken` twice.
    pub fn new(arena: &'a [Cell], taken: impl Iterator<Item = Cell>) -> Self {
        let place = |cell: Cell| arena.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x));
        let mut gaps: Vec<usize> = taken.filter_map(|cell| place(cell).ok()).collect();
        gaps.sort_unstable();
        gaps.iter_mut().enumerate().for_each(|(taken_before, place)| *place -= taken_before);
        Self { arena, len: arena.len() - gaps.len(), gaps, moved: BTreeMap::new() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(|place| self.at(place))
    }

    /// Takes a cell out and puts the last in its place, as a `Vec` would.
    pub fn swap_remove(&mut self, place: usize) -> Cell {
        let cell = self.at(place);
        self.len -= 1;
        self.moved.insert(place, self.at(self.len));
        cell
    }

    fn at(&self, place: usize) -> Cell {
        let unmoved = || self.arena[place + self.gaps.partition_point(|&gap| gap <= place)];
        self.moved.get(&place).copied().unwrap_or_else(unmoved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grid::Shape;
    use crate::rules::random::{Purpose, Random};

    #[test]
    fn it_gives_the_cells_that_a_written_list_would() {
        let shape = Shape { width: 7, height: 5, wrap: false };
        for seed in 0..200 {
            let mut random = Random::new(seed, Purpose::Design, 0);
            let arena: Vec<Cell> = shape.cells().filter(|_| random.chance(0.8)).collect();
            let mut taken: Vec<Cell> = shape.cells().filter(|_| random.chance(0.3)).collect();
            random.shuffle(&mut taken);
            let mut list: Vec<Cell> =
                arena.iter().copied().filter(|cell| !taken.contains(cell)).collect();
            let mut vacancies = Vacancies::new(&arena, taken.into_iter());
            while !list.is_empty() {
                assert_eq!(Vec::from_iter(vacancies.iter()), list);
                let place = random.below(list.len());
                assert_eq!(vacancies.swap_remove(place), list.swap_remove(place));
            }
            assert_eq!(vacancies.len(), 0);
        }
    }
}
