//! Opponents that search three steps ahead, and play to frustrate `hard` rather than to race it.

use rayon::prelude::*;

use crate::ai::Contender;
use crate::ai::floor::{Node, WALL};
use crate::ai::versus::Rival;
use crate::ai::versus::position::{Position, SEATS};
use crate::ai::versus::territory::Territory;
use crate::rules::level::{Level, Options};
use crate::rules::round::{Choice, End, Round, RoundBoard, Terms};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tactic {
    /// Takes floor away, and eats what lies in its way.
    Hunter,
    /// Races for food until it leads, and then keeps the other snake from it.
    Guard,
}

struct Searcher {
    kind: Tactic,
    position: Position,
    territory: Territory,
    foods: Vec<Node>,
    is_leading: bool,
}

impl Searcher {
    fn best(&mut self, depth: u32) -> (i32, Option<Node>) {
        let exits = |seat| self.position.exits(seat).collect::<Vec<_>>();
        let (mut theirs, mine) = (exits(0), exits(1));
        theirs.extend(theirs.is_empty().then_some(WALL));
        let mut worst = |exit| theirs.iter().map(|&other| self.after([other, exit], depth)).min();
        let scored = mine.into_iter().map(|exit| (worst(exit).unwrap(), Some(exit)));
        scored.max().unwrap_or((-100_000, None))
    }

    fn after(&mut self, [theirs, mine]: [Node; 2], depth: u32) -> i32 {
        let mut heads = [WALL; SEATS];
        (heads[0], heads[1]) = (theirs, mine);
        let before = self.position.step(heads);
        let score = match self.position.end() {
            Some(End::Won(1)) => 100_000,
            Some(_) => -100_000 - depth as i32,
            None if depth > 1 => self.best(depth - 1).0,
            None => self.score(),
        };
        self.position.undo(before);
        score
    }

    fn score(&mut self) -> i32 {
        let Self { position, territory, .. } = self;
        territory.survey(position, 1);
        let floor = territory.room(1) as i32 - territory.room(0) as i32;
        let danger = 1000 * i32::from(territory.is_shut_in(position, 1));
        let left = self.foods.iter().filter(|&&food| position.has_food[food]);
        let own: Vec<_> =
            left.filter_map(|&it| territory.claim(it)).filter(|it| it.0 == 1).collect();
        let walk = own.iter().map(|it| it.1 as i32).min().unwrap_or(20);
        let length = position.snakes[1].length as i32;
        let food = match self.kind {
            Tactic::Hunter => 3 * length,
            Tactic::Guard if self.is_leading => 50 * own.len() as i32,
            Tactic::Guard => 200 * length - 8 * walk,
        };
        floor + food - danger
    }
}

impl Contender for Searcher {
    fn choose(&mut self, board: &RoundBoard) -> Choice {
        self.position.copy(board);
        self.foods = board.foods().iter().map(|&food| self.position.floor.node(food)).collect();
        self.is_leading = board.length(1) > board.length(0);
        let (_, exit) = self.best(3);
        self.position.choice(board, 1, exit)
    }
}

/// Plays a round out, with `hard` in the first seat.
pub fn play(mut round: Round, kind: Tactic) -> Round {
    let position = Position::new(round.board());
    let territory = Territory::new(&position);
    let mut rival = Searcher { kind, position, territory, foods: Vec::new(), is_leading: false };
    let mut hard = Rival::Frost.opponent(&round, 0);
    while round.board().end().is_none() {
        round.step(&[hard.choose(round.board()), rival.choose(round.board())]);
    }
    round
}

/// What came of some rounds, for `hard`.
#[derive(Debug, Default)]
pub struct Tally {
    pub won: usize,
    /// Rounds in which it crashed at twice its rival's length or more.
    pub thrown_away: usize,
    /// Rounds that it lost by being the shorter when time ran out.
    pub starved: usize,
}

pub fn tally(level: &Level, kind: Tactic, target: Option<usize>, rounds: usize) -> Tally {
    let terms = Terms { options: Options::default(), snakes: 2, target };
    let start = |number: usize| Round::new(level, terms, number as u64, number).unwrap();
    let ends: Vec<Round> = (0..rounds).into_par_iter().map(|it| play(start(it), kind)).collect();
    let mut tally = Tally::default();
    for end in ends.iter().map(Round::board) {
        let has_won = end.end() == Some(End::Won(0));
        tally.won += usize::from(has_won);
        tally.thrown_away +=
            usize::from(end.wreck(0).is_some() && end.length(0) >= 2 * end.length(1));
        tally.starved += usize::from(!has_won && end.steps() == end.most_steps());
    }
    tally
}
