//! `hard`: a search over everyone's next steps, as deep as a fixed amount of work allows.
//!
//! The snakes move at once, but the search lets the rivals answer knowing its own step. So a step
//! that it finds safe is safe whatever they do, and a trap that it finds can't be dodged. Only when
//! it would otherwise lose on time does it guess a rival's step.

mod evaluator;
mod foods;

use super::position::{Position, SEATS};
use crate::ai::Contender;
use crate::ai::floor::{NONE, Node, WALL};
use crate::rules::random::{Random, mix};
use crate::rules::round::{Choice, End, RoundBoard};
use evaluator::Evaluator;

/// The cells that one decision may visit.
const WORK: usize = 150_000;
/// What a step costs beside the cells that it changes.
const STEP_WORK: usize = 20;
/// Only in a maze, where most steps are forced, does the work last for so many.
const DEEPEST: u32 = 80;
/// Besides the nearest rival, those this near are given every answer. The rest just head for food.
const NEAR: u32 = 3;
const BEST_MOVES: usize = 1 << 13;

/// Far beyond anything that the evaluator gives. A loss is its negative.
const WIN: f64 = 1e9;
const DRAW: f64 = -WIN / 2.0;

/// The scores between which a line of play still matters: the searching snake is already sure of
/// `alpha` elsewhere, and its rivals can hold it to `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: f64,
    beta: f64,
}

pub(super) struct Hard {
    seat: usize,
    position: Position,
    evaluator: Evaluator,
    random: Random,
    nearest_rival: usize,
    /// The step that was best when the heads last stood so, to be tried first.
    best_moves: Vec<Node>,
    work_left: usize,
    /// Picks the step that a starving snake takes its rivals to make.
    guess: usize,
}

impl Contender for Hard {
    fn choose(&mut self, board: &RoundBoard) -> Choice {
        self.position.copy(board);
        let mut exits: Vec<Node> = self.position.exits(self.seat).collect();
        self.random.shuffle(&mut exits);
        if exits.len() > 1 && board.end().is_none() {
            let foods = board.foods().iter().map(|&food| self.position.floor.node(food));
            self.evaluator.look(&self.position, foods.collect());
            self.put_best_first(&mut exits);
        }
        self.position.choice(board, self.seat, exits.first().copied())
    }
}

impl Hard {
    pub fn new(board: &RoundBoard, seat: usize, random: Random) -> Self {
        let position = Position::new(board);
        let evaluator = Evaluator::new(&position, seat);
        Self {
            seat,
            position,
            evaluator,
            random,
            nearest_rival: seat,
            best_moves: vec![NONE; BEST_MOVES],
            work_left: 0,
            guess: 0,
        }
    }

    /// Searches one step deeper each time, until the work runs out or the end is certain.
    fn put_best_first(&mut self, exits: &mut [Node]) {
        let rivals = self.position.living().filter(|&seat| seat != self.seat);
        self.nearest_rival = rivals.min_by_key(|&rival| self.gap_to(rival)).unwrap_or(self.seat);
        self.guess = self.random.below(6);
        self.work_left = WORK;
        for depth in 1..=DEEPEST {
            if self.compare(exits, depth).is_none_or(|best| best.abs() > WIN / 4.0) {
                break;
            }
        }
    }

    /// The best score at this depth. Each step that proves better than those before goes first.
    fn compare(&mut self, exits: &mut [Node], depth: u32) -> Option<f64> {
        let mut window = Window { alpha: -WIN, beta: WIN };
        for place in 0..exits.len() {
            let mut heads = [WALL; SEATS];
            heads[self.seat] = exits[place];
            let score = self.after(self.seat, heads, depth, window)?;
            if score > window.alpha {
                window.alpha = score;
                exits[..=place].rotate_right(1);
            }
        }
        Some(window.alpha)
    }

    /// The score if this snake picks its best step: for itself, or against the searching snake.
    /// `heads` has the steps of those who picked before it. `None` once the work has run out.
    fn pick(
        &mut self,
        seat: usize,
        mut heads: [Node; SEATS],
        depth: u32,
        mut window: Window,
    ) -> Option<f64> {
        let slot = self.slot_for(seat, heads);
        let (exits, count) = self.worth_trying(seat, self.best_moves[slot]);
        for &exit in &exits[..count] {
            heads[seat] = exit;
            let score = self.after(seat, heads, depth, window)?;
            if seat == self.seat && score > window.alpha {
                (window.alpha, self.best_moves[slot]) = (score, exit);
            } else if seat != self.seat && score < window.beta {
                (window.beta, self.best_moves[slot]) = (score, exit);
            }
            if window.alpha >= window.beta {
                break;
            }
        }
        Some(if seat == self.seat { window.alpha } else { window.beta })
    }

    /// The score once this snake has picked: the next one picks, or else they all step.
    fn after(
        &mut self,
        seat: usize,
        heads: [Node; SEATS],
        depth: u32,
        window: Window,
    ) -> Option<f64> {
        let mut waiting =
            (1..SEATS).map(|later| (seat + later) % SEATS).take_while(|&it| it != self.seat);
        if let Some(next) = waiting.find(|&next| self.position.snakes[next].length > 0) {
            return self.pick(next, heads, depth, window);
        }
        let changes = self.position.changes();
        let before = self.position.step(heads);
        let score = self
            .spend(STEP_WORK + self.position.changes() - changes)
            .and_then(|()| self.score(depth - 1, window));
        self.position.undo(before);
        score
    }

    fn score(&mut self, depth: u32, window: Window) -> Option<f64> {
        // Sooner is better for a win, and later for a loss.
        let now = f64::from(self.position.now);
        match self.position.end() {
            Some(End::Won(winner)) if winner == self.seat => Some(WIN - now),
            Some(End::Drawn) => Some(DRAW + now),
            Some(End::Won(_)) => Some(now - WIN),
            None if self.position.snakes[self.seat].length == 0 => Some(now - WIN),
            None if depth > 0 => self.pick(self.seat, [WALL; SEATS], depth, window),
            None => {
                let (score, visited) = self.evaluator.score(&self.position);
                self.spend(visited).map(|()| score)
            }
        }
    }

    /// A snake's steps, the likeliest first, and how many of them to search. With no exit it crashes.
    fn worth_trying(&self, seat: usize, best_move: Node) -> ([Node; 4], usize) {
        let (mut exits, mut count) = ([WALL; 4], 0);
        for exit in self.position.exits(seat) {
            exits[count] = exit;
            count += 1;
        }
        // Against a rival that always guesses right there may be no way to the food.
        if seat != self.seat && self.position.now == 0 && self.evaluator.is_starving() && count > 0
        {
            exits.swap(0, self.guess % count);
            return (exits, 1);
        }
        let is_searched = seat == self.nearest_rival || self.gap_to(seat) <= NEAR;
        exits[..count].sort_by_key(|&exit| {
            (
                is_searched && exit != best_move,
                self.evaluator.foods.steps_from(&self.position, exit, None),
            )
        });
        (exits, if is_searched { count.max(1) } else { 1 })
    }

    fn gap_to(&self, seat: usize) -> u32 {
        let snakes = &self.position.snakes;
        self.position.floor.distance(snakes[self.seat].head, snakes[seat].head)
    }

    fn slot_for(&self, seat: usize, heads: [Node; SEATS]) -> usize {
        let cells = self.position.snakes.iter().map(|snake| snake.head).chain(heads);
        let folded = cells.fold(0, |hash: u64, node| hash.rotate_left(11) ^ u64::from(node));
        mix(folded, seat as u64) as usize % BEST_MOVES
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
