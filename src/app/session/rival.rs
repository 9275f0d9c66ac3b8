//! The autopilot playing the same level and seed in the background, to compare a game with.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use super::Autopilot;
use crate::ai::play_out;
use crate::app::interest::Interest;
use crate::rules::game::{Board, Game, History};

pub(crate) struct Rival {
    /// The step of each meal so far.
    pub meals: Vec<u64>,
    pub is_done: bool,
    news: Receiver<u64>,
    _interest: Interest,
}

impl Rival {
    /// Plays until it has matched `game` in both steps and length, or is dropped.
    pub fn new(game: &Game, autopilot: &Autopilot) -> Self {
        let (steps, length) = (game.board().steps(), game.board().length());
        let start = Board::new(Arc::clone(game.board().shared_level()));
        let mut game = Game::resume(start, game.seed(), History::default());
        let (sender, news) = mpsc::channel();
        let make_planner = autopilot.preparation.job(game.board());
        let (may_skip, interest) = (autopilot.may_skip(), Interest::default());
        let is_wanted = interest.watch();
        autopilot.machine.worker()(Box::new(move || {
            let Some(mut planner) = make_planner() else { return };
            let mut meals = 0;
            play_out(&mut game, planner.as_mut(), may_skip, |game| {
                let board = game.board();
                let has_eaten = std::mem::replace(&mut meals, board.meals()) < board.meals();
                let is_past = board.steps() >= steps && board.length() >= length;
                is_wanted() && (!has_eaten || (sender.send(board.steps()).is_ok() && !is_past))
            });
        }));
        Self { meals: Vec::new(), is_done: false, news, _interest: interest }
    }

    pub fn catch_up(&mut self) {
        loop {
            match self.news.try_recv() {
                Ok(step) => self.meals.push(step),
                Err(end) => return self.is_done = end == mpsc::TryRecvError::Disconnected,
            }
        }
    }
}
