//! The bonus fruit: points for a quick detour. It adds no length and stands in nothing's way, so
//! a game's moves and food are the same with it as without.

use borsh::{BorshDeserialize, BorshSerialize};

use super::board::Board;
use crate::rules::grid::{Cell, Grid};
use crate::rules::level::Tile;
use crate::rules::random::{Purpose, Random};

const MEALS_A_BONUS: usize = 5;
/// It grows within this many steps of the head, and if it can no nearer than that many.
const FARTHEST: u64 = 16;
const NEAREST: u64 = 5;
/// It stays for this many steps after the shortest way would have arrived.
const SPARE_STEPS: u64 = 9;
const POINTS_A_STEP_LEFT: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Bonus {
    /// The step of the meal that brought it.
    pub step: u64,
    pub cell: Cell,
    /// The steps of the shortest way to it, round the snake as that then lay.
    pub distance: u64,
    /// The step on which it was eaten.
    pub eaten: Option<u64>,
}

impl Bonus {
    /// The one that a game's seed grows on this board, if one is due and has room.
    pub fn grow(board: &Board, seed: u64) -> Option<Self> {
        let is_due =
            board.meals().is_multiple_of(MEALS_A_BONUS) && board.level().kind().food_grows();
        let mut is_passed =
            (is_due && !board.is_over()).then(|| Grid::filled(board.shape(), false))?;
        board.snake().for_each(|cell| is_passed[cell] = true);
        let is_open = |cell: Cell| matches!(board.tile(cell), Tile::Floor | Tile::Key);
        let reached = board.level().tiles().flood(&[board.head()], &mut is_passed, is_open);
        let mut places: Vec<Self> = reached
            .iter()
            .map(|it| Self {
                step: board.steps(),
                cell: it.cell,
                distance: it.steps.into(),
                eaten: None,
            })
            .filter(|bonus| bonus.fits(board))
            .collect();
        let least = places.last()?.distance.min(NEAREST);
        places.retain(|bonus| bonus.distance >= least);
        Random::new(seed, Purpose::Bonus, board.meals() as u64).pick(&places)
    }

    /// Whether it could have grown on this board, just after a meal.
    pub fn fits(&self, board: &Board) -> bool {
        board.meals().is_multiple_of(MEALS_A_BONUS)
            && (1..=FARTHEST).contains(&self.distance)
            && board.field().is_vacant(self.cell)
    }

    /// What it is worth to a snake that arrives on this step. Nothing, once it is gone.
    pub fn worth(&self, step: u64) -> u64 {
        let left = (self.step + self.distance + SPARE_STEPS + 1).saturating_sub(step);
        POINTS_A_STEP_LEFT * left.min(SPARE_STEPS + 1)
    }

    /// The share of its time that is left this part of a step before so many have been made.
    pub fn share_left(&self, steps: u64, before: f32) -> f32 {
        1.0 - ((steps - self.step) as f32 - before).max(0.0) / (self.distance + SPARE_STEPS) as f32
    }
}

/// A game's bonus fruits, the earliest first. A new one takes the place of the last.
#[derive(Clone, Debug, Default, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Bonuses(pub Vec<Bonus>);

impl Bonuses {
    /// Follows a step: the head eats the one that it has come to.
    pub fn visit(&mut self, board: &Board) {
        let is_met = |it: &&mut Bonus| it.cell == board.head() && it.worth(board.steps()) > 0;
        if let Some(bonus) = self.0.last_mut().filter(is_met) {
            bonus.eaten.get_or_insert(board.steps());
        }
    }

    /// The one that can still be had after so many steps, or that the last of them ate.
    pub fn in_view(&self, steps: u64) -> Option<Bonus> {
        let latest = self.0.iter().rfind(|bonus| bonus.step <= steps)?;
        latest.eaten.map_or(latest.worth(steps + 1) > 0, |step| step >= steps).then_some(*latest)
    }

    /// The points that they had brought after so many steps.
    pub fn points(&self, steps: u64) -> u64 {
        let worth = |bonus: &Bonus| Some(bonus.worth(bonus.eaten.filter(|&step| step <= steps)?));
        self.0.iter().filter_map(worth).sum()
    }

    pub fn has_grown_on(&self, step: u64) -> bool {
        self.in_view(step).is_some_and(|bonus| bonus.step == step)
    }

    /// What the one that was eaten on this step was worth.
    pub fn eaten_on(&self, step: u64) -> Option<u64> {
        let latest = self.0.iter().rfind(|bonus| bonus.step < step)?;
        (latest.eaten == Some(step)).then(|| latest.worth(step))
    }

    /// As they were after so many steps.
    pub fn up_to(&self, steps: u64) -> Self {
        let then =
            |bonus: &Bonus| Bonus { eaten: bonus.eaten.filter(|&step| step <= steps), ..*bonus };
        Self(self.0.iter().take_while(|bonus| bonus.step <= steps).map(then).collect())
    }
}
