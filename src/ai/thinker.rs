//! All the thinking that a game hands to a worker. Requests and answers are plain data, which can
//! be sent as bytes. The planners, opponents and bots stay here from one request to the next.

use std::io;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use jiff::civil::Date;

use super::bot::{Bot, Forfeit, Solo};
use super::puzzle::{self, Grade, NearestFirst, Outlook, Solution};
use super::versus::Player;
use super::{
    Contender, Decision, Factory, Forecast, IsWanted, Planner, PlannerKind, Status, Verdict, coach,
};
use crate::record::replay::{Outcome, Replay};
use crate::rules::game::{Board, Event, Game};
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Level;
use crate::rules::round::{Choice, Round, RoundBoard};

/// Who takes over a game of one snake, and on what terms.
#[derive(Clone, Copy, Debug, PartialEq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Autopilot {
    pub planner: PlannerKind,
    pub may_skip: bool,
    /// Whether the first bot drives, which leaves the planner only the lanes to show.
    pub is_bot: bool,
}

/// How far a worker is to play on, by itself, from the position that it is given.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Lookahead {
    /// For each seat, the moves from that position that the worker has answered already.
    pub decided: Vec<Vec<Decision>>,
    /// How many moves are wanted, those included.
    pub moves: usize,
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) enum Request {
    /// Does a planner's slow work on a level, before it is needed.
    Prepare(PlannerKind, Arc<Level>),
    /// Gives moves, and then a route. The planner sees only the board, never the game's seed.
    Play(Autopilot, Box<Game>, Lookahead),
    /// Gives moves for each seat that has a player. A person steers the others.
    Contend(Vec<Option<Player>>, Box<Round>, Lookahead),
    /// The game is over for its planner or bot, and the next request starts another.
    LeaveGame(Outcome, Board),
    LeaveRound(RoundBoard),
    /// Gives the planner's lanes. With `refit` it first takes a look at this board.
    Lanes {
        autopilot: Autopilot,
        board: Board,
        refit: bool,
    },
    /// Gives a forecast each time that more of its trial games are in.
    Forecast {
        level: Level,
        may_skip: bool,
    },
    Coach(Replay),
    /// Gives the solution of a course or a puzzle, from its start.
    Solve(Arc<Level>),
    /// Gives how a player fares on a course by heading for the nearest food.
    NearestFirst(Arc<Level>),
    /// Gives the outlook at the end of this try at a course or a puzzle.
    Review(Replay),
    /// Gives a new puzzle, from this seed.
    Generate(Grade, u64),
    DailyPuzzle(#[borsh(serialize_with = "write_date", deserialize_with = "read_date")] Date),
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) enum Answer {
    Move(Decided),
    /// The head's cell after this many steps, and then those on its way to the next meal.
    Route(u64, Vec<Cell>),
    Lanes(Vec<(Cell, Direction)>),
    Forecast(Forecast),
    Verdict(Verdict),
    Solution(Solution),
    NearestFirst(NearestFirst),
    Outlook(Outlook),
    Puzzle(Box<Level>),
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Decided {
    pub seat: usize,
    /// The number of moves that the game has had before this one.
    pub after: u64,
    pub decision: Result<Decision, Forfeit>,
    pub status: Option<Status>,
}

/// Takes the answers to one request as they come.
type Tell<'a> = &'a (dyn Fn(Answer) + Sync);

/// Serves games on one map, one after another.
#[derive(Default)]
pub(crate) struct Thinker {
    bots: Vec<Bot>,
    factory: Option<Factory>,
    planner: Option<Box<dyn Planner>>,
    /// The bot of a game alone, and how many moves had been made when it was last asked.
    solo_bot: Option<(Solo, u64)>,
    contenders: Vec<Option<Box<dyn Contender>>>,
}

impl Thinker {
    pub fn new(bots: Vec<Bot>) -> Self {
        Self { bots, ..Self::default() }
    }

    /// Work on a request stops once it `is_wanted` no more. Preparing a planner serves later
    /// requests too, so it goes on for as long as the thinker `is_kept`.
    pub fn answer(
        &mut self,
        request: Request,
        is_wanted: IsWanted<'_>,
        is_kept: IsWanted<'_>,
        tell: Tell<'_>,
    ) {
        if let Some((kind, level)) = request.preparation() {
            self.factory.get_or_insert_with(|| kind.prepare_while(level, is_kept));
        }
        match request {
            Request::LeaveGame(outcome, board) => self.leave_game(outcome, &board),
            Request::LeaveRound(board) => {
                self.contenders.drain(..).flatten().for_each(|mut it| it.finish(&board));
            }
            _ if !is_wanted() => {}
            Request::Prepare(..) => {}
            Request::Play(autopilot, game, lookahead) => {
                self.play(autopilot, *game, &lookahead, is_wanted, tell)
            }
            Request::Contend(players, round, lookahead) => {
                self.contend(&players, *round, lookahead, is_wanted, tell)
            }
            Request::Lanes { autopilot, board, refit } => {
                let refit = refit || self.planner.is_none();
                let planner = self.planner(&board);
                if refit {
                    planner.next_move(&board, autopilot.may_skip);
                }
                tell(Answer::Lanes(planner.lanes()));
            }
            Request::Forecast { level, may_skip } => {
                let tell = |forecast: &Forecast| tell(Answer::Forecast(forecast.clone()));
                Forecast::new(&level, may_skip, is_wanted, tell).inspect(tell);
            }
            Request::Coach(replay) => _ = coach(&replay, is_wanted).map(Answer::Verdict).map(tell),
            Request::Solve(level) => {
                tell(Answer::Solution(puzzle::solve(&Board::new(level), is_wanted)))
            }
            Request::NearestFirst(level) => {
                let fate = puzzle::nearest_first(&Board::new(level), is_wanted);
                fate.map(Answer::NearestFirst).map(tell);
            }
            Request::Review(attempt) => tell(Answer::Outlook(puzzle::review(attempt, is_wanted))),
            Request::Generate(grade, seed) => {
                tell(Answer::Puzzle(puzzle::generate(grade, seed).into()))
            }
            Request::DailyPuzzle(date) => tell(Answer::Puzzle(puzzle::daily(date).into())),
        }
    }

    fn planner(&mut self, board: &Board) -> &mut dyn Planner {
        let factory = self.factory.as_ref().expect("it is prepared for each request that needs it");
        self.planner.get_or_insert_with(|| factory(board.planner_seed())).as_mut()
    }

    fn play(
        &mut self,
        autopilot: Autopilot,
        mut game: Game,
        lookahead: &Lookahead,
        is_wanted: IsWanted<'_>,
        tell: Tell<'_>,
    ) {
        let (steps, mut route, mut is_before_meal) =
            (game.board().steps(), vec![game.board().head()], true);
        for number in 0..lookahead.moves {
            let decision = match lookahead.decided[0].get(number) {
                Some(&decision) => decision,
                None if game.board().is_over() || !is_wanted() => break,
                None => {
                    let decided = self.decide(autopilot, game.board());
                    tell(Answer::Move(decided.clone()));
                    decided.decision.unwrap_or(Decision::Stop)
                }
            };
            let Some(event) = decision.make(&mut game) else { break };
            // Beyond the meal the route would give away where the next food falls.
            if is_before_meal && event.is_move() {
                route.push(game.board().head());
            }
            is_before_meal &= matches!(event, Event::Moved | Event::TookKey);
        }
        if let Some(planner) = self.planner.as_ref().filter(|_| !autopilot.is_bot) {
            route.extend(if is_before_meal { planner.route() } else { Vec::new() });
            tell(Answer::Route(steps, route));
        }
    }

    fn decide(&mut self, autopilot: Autopilot, board: &Board) -> Decided {
        let (seat, after) = (0, board.moves());
        if !autopilot.is_bot {
            let planner = self.planner(board);
            let decision = Ok(planner.next_move(board, autopilot.may_skip));
            return Decided { seat, after, decision, status: planner.status() };
        }
        // A bot's steps never go backward, so after moves that weren't made it starts again.
        if let Some((mut ahead, _)) = self.solo_bot.take_if(|(_, asked)| *asked > after) {
            ahead.finish(Outcome::Quit, board);
        }
        let started = || self.bots[0].solo(board, autopilot.may_skip);
        let mut bot = self.solo_bot.take().map_or_else(started, |(bot, _)| bot);
        let decision = bot.decide(board);
        self.solo_bot = decision.is_ok().then_some((bot, after));
        Decided { seat, after, decision, status: None }
    }

    fn leave_game(&mut self, outcome: Outcome, board: &Board) {
        self.planner = None;
        if let Some((mut bot, _)) = self.solo_bot.take() {
            bot.finish(outcome, board);
        }
    }

    fn contend(
        &mut self,
        players: &[Option<Player>],
        mut round: Round,
        lookahead: Lookahead,
        is_wanted: IsWanted<'_>,
        tell: Tell<'_>,
    ) {
        self.contenders.resize_with(players.len(), || None);
        for ((contender, player), seat) in self.contenders.iter_mut().zip(players).zip(0..) {
            *contender = player.map(|player| {
                contender.take().unwrap_or_else(|| player.contender(&self.bots, &round, seat))
            });
        }
        for number in 0..lookahead.moves {
            let board = round.board();
            if board.end().is_some() || !is_wanted() {
                break;
            }
            let choose = |(seat, contender): (usize, &mut Option<Box<dyn Contender>>)| {
                let decided = lookahead.decided[seat].get(number).copied().map(Choice::from);
                let contender = contender.as_mut().filter(|_| board.wreck(seat).is_none());
                let Some(contender) = contender.filter(|_| decided.is_none()) else {
                    return decided;
                };
                let choice = contender.choose(board);
                let decision = match choice {
                    Choice::Step(way) => Ok(Decision::Step(way)),
                    Choice::Forfeit => contender.forfeit().cloned().map_or(Ok(Decision::Stop), Err),
                };
                tell(Answer::Move(Decided { seat, after: board.steps(), decision, status: None }));
                Some(choice)
            };
            let choices = side_by_side(self.contenders.iter_mut().enumerate().collect(), choose);
            // What a person will do can't be known ahead.
            if board.living().any(|seat| choices[seat].is_none()) {
                break;
            }
            round.step(&choices.iter().map(|it| it.unwrap_or(Choice::Forfeit)).collect::<Vec<_>>());
        }
    }
}

/// A thread for each, so that no bot's time to think is added to another's.
fn side_by_side<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Sync) -> Vec<U> {
    if cfg!(not(feature = "threads")) {
        return items.into_iter().map(work).collect();
    }
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        let result = |thread: std::thread::ScopedJoinHandle<'_, U>| {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        threads.into_iter().map(result).collect()
    })
}

impl Autopilot {
    /// Where no food grows there are no skips, and only the solver is any good.
    pub fn suited_to(self, level: &Level) -> Self {
        if !level.kind().food_grows() {
            Self { planner: PlannerKind::Lanes, may_skip: false, ..self }
        } else {
            self
        }
    }
}

impl Request {
    /// The planner that has to be prepared first, if any, and its level.
    fn preparation(&self) -> Option<(PlannerKind, &Level)> {
        match self {
            Self::Prepare(planner, level) => Some((*planner, level)),
            Self::Play(Autopilot { planner, is_bot: false, .. }, game, _) => {
                Some((*planner, game.board().level()))
            }
            Self::Lanes { autopilot, board, .. } => Some((autopilot.planner, board.level())),
            _ => None,
        }
    }
}

fn write_date(date: &Date, out: &mut impl io::Write) -> io::Result<()> {
    date.to_string().serialize(out)
}

fn read_date(bytes: &mut impl io::Read) -> io::Result<Date> {
    String::deserialize_reader(bytes)?.parse().map_err(io::Error::other)
}

impl From<Decision> for Choice {
    fn from(decision: Decision) -> Self {
        if let Decision::Step(way) = decision { Self::Step(way) } else { Self::Forfeit }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::ai::versus::Rival;
    use crate::rules::level::Options;
    use crate::rules::round::Terms;

    fn sent<T: BorshSerialize + BorshDeserialize>(value: T) -> T {
        borsh::from_slice(&borsh::to_vec(&value).unwrap()).unwrap()
    }

    fn answers(request: Request) -> Vec<Answer> {
        let told = Mutex::new(Vec::new());
        Thinker::default().answer(request, &|| true, &|| true, &|it| told.lock().unwrap().push(it));
        told.into_inner().unwrap()
    }

    #[test]
    fn requests_and_answers_are_the_same_after_a_trip_as_bytes() {
        // Its rows are ragged, which counts toward the planner's seed.
        let map = "**********\n*XH  G   *\n* K  G 1 *\n*    *****\n* 1  *\n*    *\n******";
        let (level, open): (Level, _) = (map.parse().unwrap(), Level::open(9, 9).unwrap());
        let game = Game::plain(&level, 3);
        assert_eq!(sent(game.clone()).board().planner_seed(), game.board().planner_seed());
        let autopilot = Autopilot { planner: PlannerKind::Lanes, may_skip: true, is_bot: false };
        let ahead = |seats| Lookahead { decided: vec![Vec::new(); seats], moves: 40 };
        let terms = Terms { options: Options::default(), snakes: 2, target: None };
        let players = vec![Some(Player::Computer(Rival::Baron)), None];
        for request in [
            Request::Play(autopilot, game.into(), ahead(1)),
            Request::Contend(players, Round::new(&open, terms, 1, 0).unwrap().into(), ahead(2)),
            Request::Forecast { level: Level::open(4, 4).unwrap(), may_skip: false },
            Request::DailyPuzzle(jiff::civil::date(2027, 1, 4)),
        ] {
            let direct = answers(request.clone());
            assert!(!direct.is_empty());
            assert_eq!(format!("{:?}", sent(answers(sent(request)))), format!("{direct:?}"));
        }
    }
}
