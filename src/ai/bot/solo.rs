//! A bot in a game of its own.

use super::conversation::Conversation;
use super::{Bot, Forfeit, protocol};
use crate::ai::Decision;
use crate::record::replay::Outcome;
use crate::rules::game::Board;
use crate::rules::grid::Direction;

pub(crate) struct Solo {
    conversation: Conversation,
}

impl Solo {
    pub(super) fn new(bot: &Bot, board: &Board, may_skip: bool) -> Self {
        let greeting = protocol::start(board.level(), 0, board.level().goal(), may_skip);
        Self { conversation: Conversation::new(bot, greeting, may_skip) }
    }

    /// Waits for the bot's move. Someone else may have steered since the last one.
    pub fn decide(&mut self, board: &Board) -> Result<Decision, Forfeit> {
        let line = protocol::step(board.steps(), [board.snake()].into_iter(), board.foods());
        let back = board.heading().map(Direction::opposite);
        Ok(match self.conversation.ask(board.steps(), line)? {
            Decision::Step(way) if Some(way) == back => Decision::Step(way.opposite()),
            decision => decision,
        })
    }

    /// Tells the bot how its game ended, and waits for it to go.
    pub fn finish(&mut self, outcome: Outcome) {
        self.conversation.end(protocol::end(outcome));
    }
}
