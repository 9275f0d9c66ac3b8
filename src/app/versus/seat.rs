//! One place in a match: a person's queue of turns, or an opponent that thinks in the background.

use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::ai::bot::{Bot, Forfeit};
use crate::ai::versus::{Contender, Player, Skill};
use crate::app::Context;
use crate::app::host::Worker;
use crate::app::session::turns::Turns;
use crate::rules::grid::Direction;
use crate::rules::round::{Choice, RoundBoard};

pub(crate) struct Seat {
    pub player: Player,
    /// Rounds won in this match.
    pub wins: usize,
    /// Whether a person has handed their snake to `hard`.
    pub is_handed_over: bool,
    pub(super) turns: Turns,
    mind: Option<Mind>,
}

/// The contender comes back with its choice, and the step that this is for.
type Answer = (Box<dyn Contender>, u64, Choice);

struct Mind {
    worker: Worker,
    /// `None` while the worker has it.
    contender: Option<Box<dyn Contender>>,
    answer: Option<Receiver<Answer>>,
    /// With the step that it is for.
    chosen: Option<(u64, Choice)>,
}

impl Seat {
    pub(super) fn new(player: Player) -> Self {
        Self { player, wins: 0, is_handed_over: false, turns: Turns::default(), mind: None }
    }

    pub fn bot<'a>(&self, cx: &'a Context) -> Option<&'a Bot> {
        if let Player::Bot(place) = self.player { cx.flags.bots.get(place) } else { None }
    }

    pub fn is_steered(&self) -> bool {
        self.player == Player::Human && !self.is_handed_over
    }

    /// Gets ready to play on from this board. An opponent that is playing the round already stays.
    pub(super) fn take_place(&mut self, cx: &Context, board: &RoundBoard, number: usize) {
        self.turns.clear();
        let playing = self.mind.take().filter(|_| !self.is_steered());
        let contender = || match self.player {
            Player::Human => self.is_handed_over.then(|| Skill::Hard.opponent(board, number)),
            Player::Computer(skill) => Some(skill.opponent(board, number)),
            Player::Bot(_) => Some(self.bot(cx)?.contender(board, number)),
        };
        let new = || {
            Some(Mind {
                contender: Some(contender()?),
                worker: cx.machine.worker(),
                answer: None,
                chosen: None,
            })
        };
        self.mind = playing.or_else(new);
    }

    pub(super) fn leave(&mut self, board: &RoundBoard) {
        if let Some(Mind { worker, contender, answer, .. }) = self.mind.take() {
            let board = board.clone();
            worker(Box::new(move || {
                let thinking = || Some(answer?.recv().ok()?.0);
                contender
                    .or_else(thinking)
                    .iter_mut()
                    .for_each(|contender| contender.finish(&board));
            }));
        }
    }

    /// `None` while an opponent is still thinking, and `Some(None)` where there is none to wait for.
    pub(super) fn choice(
        &mut self,
        board: &RoundBoard,
        number: usize,
        patience: Duration,
    ) -> Option<Option<Choice>> {
        match self.mind.as_mut().filter(|_| board.wreck(number).is_none()) {
            Some(mind) => mind.peek(board, patience).map(Some),
            None => Some(None),
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.mind.as_ref().is_some_and(|mind| mind.contender.is_none())
    }

    pub(super) fn has_turn(&self) -> bool {
        !self.turns.is_empty()
    }

    /// A person's next turn, or else straight on.
    pub(super) fn turn(&mut self, heading: Direction) -> Choice {
        Choice::Step(self.turns.pop(Some(heading)).unwrap_or(heading))
    }

    pub(super) fn forfeit(&self) -> Option<&Forfeit> {
        self.mind.as_ref()?.contender.as_ref()?.forfeit()
    }
}

impl Mind {
    fn peek(&mut self, board: &RoundBoard, patience: Duration) -> Option<Choice> {
        while self.chosen.is_none_or(|(step, _)| step != board.steps()) {
            if let Some(mut contender) = self.contender.take() {
                let ((sender, answer), board) = (mpsc::channel(), board.clone());
                self.answer = Some(answer);
                (self.worker)(Box::new(move || {
                    let choice = contender.choose(&board);
                    _ = sender.send((contender, board.steps(), choice));
                }));
            }
            let (contender, step, choice) = self.answer.as_ref()?.recv_timeout(patience).ok()?;
            (self.contender, self.chosen) = (Some(contender), Some((step, choice)));
        }
        self.chosen.map(|(_, choice)| choice)
    }
}
