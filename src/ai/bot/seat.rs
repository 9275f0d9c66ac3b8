//! A bot in a round.

use super::conversation::Conversation;
use super::{Bot, Forfeit, protocol};
use crate::ai::Decision;
use crate::ai::versus::Contender;
use crate::rules::field::Body;
use crate::rules::round::{Choice, End, RoundBoard};

pub(super) struct Seat {
    conversation: Conversation,
    seat: usize,
    forfeit: Option<Forfeit>,
}

impl Seat {
    pub fn new(bot: &Bot, board: &RoundBoard, seat: usize) -> Self {
        let greeting = protocol::start(board.level(), seat, board.target(), false);
        Self { conversation: Conversation::new(bot, greeting, false), seat, forfeit: None }
    }
}

impl Contender for Seat {
    fn choose(&mut self, board: &RoundBoard) -> Choice {
        let snakes = board.snakes().iter().map(|snake: &Body| snake.iter().copied());
        let line = protocol::step(board.steps(), snakes, board.foods());
        match self.conversation.ask(board.steps(), line) {
            Ok(Decision::Step(way)) => Choice::Step(way),
            answer => {
                self.forfeit = self.forfeit.take().or(answer.err());
                Choice::Forfeit
            }
        }
    }

    fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    fn finish(&mut self, board: &RoundBoard) {
        self.conversation.end(protocol::end(match board.end() {
            Some(End::Won(winner)) if winner == self.seat => "won",
            Some(End::Won(_)) => "lost",
            Some(End::Drawn) => "drawn",
            None => "quit",
        }));
    }
}
