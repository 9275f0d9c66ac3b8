//! Outside programs that steer a snake, by reading and writing lines.

mod conversation;
mod forfeit;
mod process;
mod protocol;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Contender, Decision};
use crate::record::replay::Outcome;
use crate::rules::field::Body;
use crate::rules::game::Board;
use crate::rules::grid::Cell;
use crate::rules::level::Tile;
use crate::rules::round::{Choice, End, RoundBoard};
use conversation::Conversation;
pub(crate) use forfeit::{Forfeit, Lapse};
pub(crate) use process::{Exit, Heard, Launcher, MOST_ERROR_BYTES, Process, Remains};

pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// A program that can be started for any number of games.
#[derive(Clone)]
pub(crate) struct Bot {
    command: CommandLine,
    /// The time allowed for one step.
    time: Duration,
    launcher: Arc<dyn Launcher>,
    /// The copies that have asked to be kept, and are between games.
    kept: Arc<Mutex<Vec<Box<dyn Process>>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CommandLine {
    pub typed: String,
    pub program: String,
    pub arguments: Vec<String>,
}

impl CommandLine {
    /// The name of its script, or else of its program. It isn't yet printable.
    pub fn name(&self) -> &str {
        let is_script = |word: &&String| {
            let ending = word.rsplit_once('.').map_or("", |(_, ending)| ending);
            !word.starts_with('-')
                && !matches!(ending, "" | "exe")
                && ending.chars().all(|c: char| c.is_ascii_alphabetic())
        };
        let CommandLine { program, arguments, .. } = self;
        let path = [program].into_iter().chain(arguments).find(is_script).unwrap_or(program);
        path.rsplit(['/', '\\']).next().unwrap_or(path)
    }
}

impl Bot {
    pub fn new(command: CommandLine, time: Duration, launcher: Arc<dyn Launcher>) -> Self {
        Self { command, time, launcher, kept: Arc::default() }
    }

    /// The command as it was typed, which may hold control characters.
    pub fn command(&self) -> &str {
        &self.command.typed
    }

    pub fn name(&self) -> &str {
        self.command.name()
    }

    /// For one round. The program starts at the first `choose`. That and `finish` wait for it, so
    /// they belong on a worker. Making and dropping never wait, and dropping ends the program.
    pub fn contender(&self, board: &RoundBoard, seat: usize) -> Box<dyn Contender> {
        Box::new(SeatedBot::new(self, board, seat))
    }

    /// Plays one game alone. It starts and waits as [`Self::contender`] does.
    pub fn solo(&self, board: &Board, may_skip: bool) -> Solo {
        Solo::new(self, board, may_skip)
    }

    /// After the last game: gives each copy that was kept a step's time to exit by itself.
    pub fn dismiss_kept(&self) {
        self.kept().drain(..).for_each(|process| _ = process.end(self.time));
    }

    fn kept(&self) -> MutexGuard<'_, Vec<Box<dyn Process>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.command.fmt(out)
    }
}

struct SeatedBot {
    conversation: Conversation,
    seat: usize,
    forfeit: Option<Forfeit>,
}

impl SeatedBot {
    pub fn new(bot: &Bot, board: &RoundBoard, seat: usize) -> Self {
        let greeting = protocol::start(board.level(), seat, board.target(), false, bot.time);
        Self { conversation: Conversation::new(bot, greeting, false), seat, forfeit: None }
    }
}

impl Contender for SeatedBot {
    fn choose(&mut self, board: &RoundBoard) -> Choice {
        let snakes = board.snakes().iter().map(|snake: &Body| snake.iter().copied());
        let line = protocol::step(board.steps(), snakes, [board.foods(), &[], &[], &[], &[]]);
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
        let outcome = match board.end() {
            Some(End::Won(winner)) if winner == self.seat => "won",
            Some(End::Won(_)) => "lost",
            Some(End::Drawn) => "drawn",
            None => "quit",
        };
        let snakes = board.snakes().iter().map(|snake: &Body| snake.iter().copied());
        self.conversation.end(protocol::end(
            outcome,
            board.crash(self.seat),
            snakes,
            board.foods(),
        ));
    }
}

pub(crate) struct Solo {
    conversation: Conversation,
    /// Those that were left at the last step, which saves searching the map for each.
    keys: Vec<Cell>,
    gates: Vec<Cell>,
    /// The level's, broken or not.
    ice: Vec<Cell>,
}

impl Solo {
    fn new(bot: &Bot, board: &Board, may_skip: bool) -> Self {
        let may_skip = may_skip && board.level().kind().food_grows();
        let greeting = protocol::start(board.level(), 0, board.level().goal(), may_skip, bot.time);
        let all = |wanted: Tile| board.level().tiles().all(wanted).collect();
        Self {
            conversation: Conversation::new(bot, greeting, may_skip),
            keys: all(Tile::Key),
            gates: all(Tile::Gate),
            ice: all(Tile::Ice),
        }
    }

    /// Waits for the bot's move. Someone else may have steered since the last one.
    pub fn decide(&mut self, board: &Board) -> Result<Decision, Forfeit> {
        self.keys.retain(|&cell| board.tile(cell) == Tile::Key);
        self.gates.retain(|&cell| board.tile(cell) == Tile::Gate);
        let mice: Vec<Cell> = board.mice().collect();
        let is_broken = |&cell: &Cell| board.tile(cell) != Tile::Ice;
        let broken: Vec<Cell> = self.ice.iter().copied().filter(is_broken).collect();
        let lists = [board.foods(), &self.keys, &self.gates, &mice, &broken];
        let line = protocol::step(board.steps(), [board.snake()].into_iter(), lists);
        Ok(match self.conversation.ask(board.steps(), line)? {
            Decision::Step(way) => Decision::Step(board.straightened(way)),
            decision => decision,
        })
    }

    /// Tells the bot how its game ended, and waits for it to go, unless it is kept.
    pub fn finish(&mut self, outcome: Outcome, board: &Board) {
        let snakes = [board.snake()].into_iter();
        self.conversation.end(protocol::end(outcome, board.crash(), snakes, board.foods()));
    }
}
