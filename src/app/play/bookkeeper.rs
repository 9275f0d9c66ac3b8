//! What is kept of a game, and when: its saves, its score, its stars and its replay.

use std::cmp::Reverse;

use crate::app::autosave::{Autosave, LAST_CHANCE, SECONDS_BETWEEN_SAVES};
use crate::app::session::Session;
use crate::app::{Context, Cue};
use crate::record::kept::{About, GameId, KeptGame};
use crate::record::replay::{Manner, Outcome, Replay, Tape};
use crate::record::scores::{Contest, Score, Scores, Solve, Timing, length_for};
use crate::record::undos::Undos;
use crate::rules::level::{Level, STARS, Stars};
use crate::store::{Loaded, noted};

/// Saving a longer game takes more than a frame has to spare.
const MOVES_IN_A_FRAME: u64 = 50_000;

/// Tells a game's moments apart, as far as its file would.
#[derive(Clone, Copy, Default, PartialEq)]
struct Moment {
    moves: u64,
    rewinds: u64,
    /// `None` while the game goes on.
    outcome: Option<Outcome>,
    is_assisted: bool,
}

pub(crate) struct Bookkeeper {
    /// The table that the game would go in if it were played by hand, against the clock.
    pub contest: Contest,
    pub is_ranked: bool,
    /// Whether the game has been rewound.
    pub is_practice: bool,
    /// Whether its first moves were taken over from a replay.
    pub(super) has_borrowed: bool,
    /// `None` for a game that never had any stars to earn.
    pub stars: Option<StarCount>,
    /// For a daily challenge or puzzle: when it was begun.
    pub timing: Option<Timing>,
    pub undos: Undos,
    /// That of a course or a puzzle, once it is known.
    par: Option<u64>,
    /// Whether it is a game on the editor's drawing, of which nothing is kept.
    pub(super) is_trial: bool,
    /// The title and the source of the level.
    pub(super) level: (String, String),
    /// The player's best in any other game: against the clock, and by key.
    bests: [Option<Score>; 2],
    /// The revision of the scores that `bests` and `stars` were taken from.
    counted_at: Option<u64>,
    id: GameId,
    /// The game's entry in the scores, and its moves then.
    entered: Option<(About, u64)>,
    rewinds: u64,
    saving: Autosave<Moment>,
    /// The same for the replays that are kept when the game ends or is left.
    keeping: Autosave<Moment>,
}

pub(crate) struct StarCount {
    /// `None` where the stars are for steps.
    pub lengths: Option<Stars>,
    pub earned: usize,
    /// How many of those the level had before this run.
    before: usize,
}

impl Bookkeeper {
    pub(super) fn new(cx: &Context, contest: Contest, loaded: &Loaded, is_ranked: bool) -> Self {
        let level = &loaded.level;
        let stars = || {
            let earned = cx.scores().stars_on(level, contest.day);
            let lengths = (!level.kind().counts_steps()).then(|| level.stars());
            StarCount { lengths, earned, before: earned }
        };
        let mut books = Self {
            timing: contest.day.map(|day| Timing::of(day, cx.today())),
            stars: (is_ranked && contest.is_on(level)).then(stars),
            contest,
            is_ranked,
            is_practice: false,
            has_borrowed: false,
            is_trial: false,
            undos: Undos::default(),
            par: None,
            level: (loaded.title(), loaded.source.clone()),
            bests: [None, None],
            counted_at: None,
            id: GameId::new(cx.fresh_number()),
            entered: None,
            rewinds: 0,
            saving: Autosave::default(),
            keeping: Autosave::default(),
        };
        books.find_bests(cx.scores());
        books
    }

    /// The record of a game that is continued after being left unfinished.
    pub(super) fn continuing(cx: &Context, game: &KeptGame, level: &Loaded) -> Self {
        let about = &game.about;
        let mut books = Self {
            id: about.id(),
            is_ranked: about.ranked,
            is_practice: about.practice,
            has_borrowed: !about.ranked && game.replay.manner.is_none_or(|it| it.has_help),
            undos: game.undos.clone(),
            entered: about
                .result()
                .map(|_| (about.clone(), game.replay.steps() + game.replay.skips())),
            ..Self::new(cx, about.contest.plain(), level, about.ranked || about.practice)
        };
        books.find_bests(cx.scores());
        cx.machine.set_own_game(Some(books.id));
        books
    }

    pub(in crate::app) fn id(&self) -> GameId {
        self.id
    }

    /// Nothing is to be kept of the game until it has moved on from here.
    pub(super) fn start_at(&mut self, session: &Session) {
        self.saving = Autosave::up_to_date(self.moment(session));
        self.keeping = Autosave::up_to_date(self.moment(session));
    }

    /// The player's best in any other game of the table that this one is heading for: the fewest
    /// steps, or on an endless level the greatest length.
    pub fn best(&self, session: &Session) -> Option<u64> {
        let played_by = session.played_by();
        let by_key = played_by.by_key || session.speeds.player == 0.0 && !session.has_ended();
        let best = self.bests[usize::from(by_key)].as_ref().filter(|_| self.is_ranked)?;
        let length = length_for(session.board().level(), best.points) as u64;
        Some(if self.contest.counts_steps() { best.steps } else { length })
    }

    /// Whether the player has done better than ever before. To equal the best isn't enough.
    pub fn is_new_best(&self, session: &Session) -> bool {
        let (Some(best), Some(_)) = (self.best(session), &self.entered) else { return false };
        let (steps, length) = (session.board().steps(), session.board().length() as u64);
        let is_better = if self.contest.counts_steps() { steps < best } else { length > best };
        is_better && !session.played_by().assisted
    }

    pub fn stars_earned(&self) -> usize {
        self.stars.as_ref().map_or(0, |stars| stars.earned)
    }

    /// How many stars this run has added.
    pub fn new_stars(&self) -> usize {
        self.stars.as_ref().map_or(0, |stars| stars.earned.saturating_sub(stars.before))
    }

    /// The length that earns another star, if this game can.
    pub fn next_star(&self, session: &Session) -> Option<usize> {
        let stars =
            self.stars.as_ref().filter(|_| self.is_ranked && !session.played_by().assisted)?;
        stars.lengths?.0.get(stars.earned).copied()
    }

    /// Whether this game has got as far as the first star, whatever others have earned.
    fn reaches_first_star(&self, session: &Session) -> bool {
        match self.stars.as_ref().and_then(|stars| stars.lengths) {
            Some(lengths) => lengths.earned(session.board().length()) > 0,
            None => session.outcome() == Outcome::Won,
        }
    }

    /// Celebrates a star that the snake has just grown to, and tells whether it was the last.
    pub(super) fn award_stars(&mut self, cx: &mut Context, session: &Session) -> bool {
        let (head, length) = (session.board().head(), session.board().length());
        let is_due = self.next_star(session).is_some_and(|needed| length >= needed);
        let Some(stars) = self.stars.as_mut().filter(|_| is_due) else { return false };
        stars.earned = stars.lengths.map_or(0, |lengths| lengths.earned(length));
        cx.cues.push(Cue::Star(head, stars.earned));
        let earned = stars.earned;
        cx.progress.note_if_due(&cx.disk, LAST_CHANCE, 0.0);
        earned == STARS
    }

    /// Help with a day's puzzle counts for every later try, since the way has been seen.
    pub(super) fn follow_solver(
        &mut self,
        cx: &mut Context,
        session: &mut Session,
        par: Option<u64>,
    ) {
        let map = &self.contest.map;
        match (session.played_by().assisted, cx.scores().helped.contains(map)) {
            (true, false) if self.contest.puzzle => cx.progress.note_help(map.clone()),
            (false, true) if self.contest.day.is_some() && !session.has_ended() => {
                session.note_help()
            }
            _ => {}
        }
        if let (None, Some(par)) = (self.par, par) {
            self.par = Some(par);
            let mended = cx.scores().given_par(map, par);
            if !mended.tables.is_empty() {
                cx.progress.earn(mended);
            }
        }
    }

    /// Enters the score whenever it has grown, so that no way of leaving the game can lose it.
    pub(super) fn enter_score(&mut self, cx: &mut Context, session: &Session) {
        let about = self.about(cx, session);
        // A handover, or a step by key, moves the game to another table. The run until then stays
        // in the old one.
        let has_left =
            |(old, _): &mut (About, u64)| !about.ranked || old.contest.key() != about.contest.key();
        if let Some((old, moves)) = self.entered.take_if(has_left).filter(|it| is_best(cx, &it.0)) {
            let mut tape = Tape::new(self.replay(session));
            tape.seek(moves);
            let game =
                KeptGame { replay: Replay::of(&tape.game()), about: old, ..self.kept(cx, session) };
            cx.disk.add(move |home, notices| home.keep_best(&game, notices));
        }
        let gist = |About { score, .. }: &About| (score.total(), score.outcome, score.par);
        let is_new = self.entered.as_ref().is_none_or(|(old, _)| gist(old) != gist(&about));
        if let Some(mut table) = about.result().filter(|_| is_new) {
            let now = self.contest.day.map(|day| Timing::of(day, cx.today()));
            let is_in_time = [self.timing, now].contains(&Some(Timing::WithinADay));
            let joins_streak =
                is_in_time && !about.contest.assisted && self.reaches_first_star(session);
            table.early = now == Some(Timing::Early);
            let days_played = self.contest.day.filter(|_| joins_streak).into_iter().collect();
            // The score is entered again if the par comes late.
            let is_first_entry = self.contest.puzzle && self.entered.is_none();
            let solve = self.contest.day.filter(|_| is_first_entry).map(|day| Solve {
                day,
                game: self.id.game,
                steps: about.score.steps,
                has_help: about.contest.assisted,
                effort: self.undos.take_effort(),
            });
            let solves = solve.into_iter().collect();
            cx.progress.earn(Scores { days_played, solves, ..Scores::from_iter([table]) });
            self.entered = Some((about, session.board().moves()));
        }
    }

    /// Follows the scores, which another window or a backup may add to.
    pub(in crate::app) fn recount(&mut self, cx: &Context, level: &Level) {
        let revision = cx.progress.revision();
        if self.counted_at.replace(revision) == Some(revision) {
            return;
        }
        self.find_bests(cx.scores());
        // The stars of a growing snake are counted as they are celebrated.
        let counts_steps = level.kind().counts_steps();
        let Some(stars) = self.stars.as_mut().filter(|_| counts_steps || self.entered.is_none())
        else {
            return;
        };
        stars.earned = cx.scores().stars_on(level, self.contest.day);
        if self.entered.is_none() {
            stars.before = stars.earned;
        }
    }

    fn find_bests(&mut self, scores: &Scores) {
        self.bests = [false, true].map(|by_key| {
            let table = scores.of(&Contest { by_key, ..self.contest.clone() });
            let others = table.iter().filter(|score| score.game != self.id.game);
            others.min_by_key(|score| (Reverse(score.points), score.steps)).cloned()
        });
    }

    /// Whether closing the window now would leave a game to continue.
    pub fn is_worth_saving(&self, session: &Session) -> bool {
        let has_begun = match session.kind().time_runs() {
            false => {
                session.board().moves() > 0
                    || session.played_by().assisted
                    || !self.undos.is_empty()
            }
            true => session.board().meals() > 0,
        };
        has_begun && !self.is_trial && !session.has_ended()
    }

    /// The game is about to be rewound. The run so far keeps what it has earned.
    ///
    /// What follows is a game of its own, so that no later save of it takes that run's place.
    /// In a puzzle going back is free, and only a solution ends the try.
    pub(super) fn note_rewind(&mut self, cx: &mut Context, session: &Session) {
        let ends_run =
            if session.kind().time_runs() { !self.is_practice } else { session.has_ended() };
        if ends_run {
            self.keep(cx, session, false);
            (self.id, self.entered) = (GameId::new(cx.fresh_number()), None);
            self.is_practice = session.kind().time_runs();
            self.is_ranked &= !self.is_practice;
            self.find_bests(cx.scores());
            if let Some(stars) = &mut self.stars {
                stars.before = stars.earned;
            }
        }
        self.rewinds += 1;
    }

    /// Saves as soon as the game is at rest, and every few seconds until then.
    pub(super) fn save_if_due(&mut self, cx: &Context, session: &Session, elapsed: f64) {
        let is_quick =
            cx.abilities.saves_in_background || session.board().moves() < MOVES_IN_A_FRAME;
        let patience = match (session.is_at_rest(), is_quick) {
            (true, _) => 0.0,
            (false, true) => SECONDS_BETWEEN_SAVES,
            (false, false) => LAST_CHANCE,
        };
        let moment = self.moment(session);
        if self.is_worth_saving(session) && self.saving.is_due(&moment, elapsed, patience) {
            let game = self.kept(cx, session);
            cx.machine.set_own_game(Some(self.id));
            self.saving.note_write(moment, cx.disk.add(move |home, _| home.save_game(&game)));
        }
    }

    /// The game as it is to be saved, if there is anything to save.
    pub(in crate::app) fn to_save(&self, cx: &Context, session: &Session) -> Option<KeptGame> {
        self.is_worth_saving(session).then(|| self.kept(cx, session))
    }

    /// Another game begins. This one stays saved, unless it was only watched, doesn't count, or was
    /// a run on a course, which is soon made again.
    pub(super) fn leave(&mut self, cx: &mut Context, session: &Session) {
        let is_wanted = match session.kind().time_runs() {
            false => self.is_ranked,
            true if self.contest.course => false,
            true => (session.played_by().steered || self.id.sitting > 0) && !self.is_practice,
        };
        self.keep(cx, session, is_wanted && self.is_worth_saving(session));
    }

    /// The window is closing.
    pub(in crate::app) fn close(&mut self, cx: &mut Context, session: &Session) {
        self.keep(cx, session, self.is_worth_saving(session));
        if cx.recording.is_none() {
            self.write_record_file(cx, session);
        }
    }

    /// Keeps the replay of a game that is over or being left.
    ///
    /// If that fails its save stays, and the next call tries again.
    pub(super) fn keep(&mut self, cx: &mut Context, session: &Session, stays_saved: bool) {
        if stays_saved {
            self.save_if_due(cx, session, LAST_CHANCE);
        }
        let (moment, id) = (self.moment(session), self.id);
        if self.is_trial || !self.keeping.is_due(&moment, LAST_CHANCE, 0.0) {
            return;
        } else if session.board().moves() == 0 {
            if !stays_saved {
                cx.disk.add(move |home, _| home.discard_save(id));
            }
            return;
        }
        self.write_record_file(cx, session);
        cx.progress.file(&cx.disk, cx.machine.now());
        let game = self.kept(cx, session);
        let is_best = is_best(cx, &game.about);
        let write = cx.disk.add(move |home, notices| {
            let as_best = if is_best { home.keep_best(&game, notices) } else { Ok(()) };
            if stays_saved {
                return as_best;
            }
            noted(as_best, notices);
            home.keep_recent(&game)
        });
        self.keeping.note_write(moment, write);
    }

    pub(super) fn write_record_file(&self, cx: &mut Context, session: &Session) {
        if !self.is_trial && cx.flags.record.is_some() {
            let replay = self.replay(session);
            cx.record(session.board().moves() > 0, move |home, path| {
                home.write_replay(path, &replay)
            });
        }
    }

    pub fn replay(&self, session: &Session) -> Replay {
        let played_by = session.played_by();
        let manner = Manner {
            speed: played_by.slowest.filter(|_| session.kind().time_runs()),
            mode: self.contest.mode,
            has_help: played_by.assisted || self.is_practice || self.has_borrowed,
        };
        session.replay().named(&self.level.0).played(Some(manner))
    }

    fn kept(&self, cx: &Context, session: &Session) -> KeptGame {
        KeptGame {
            replay: self.replay(session),
            about: self.about(cx, session),
            source: self.level.1.clone(),
            undos: if session.has_ended() { Undos::default() } else { self.undos.clone() },
        }
    }

    fn about(&self, cx: &Context, session: &Session) -> About {
        let (board, played_by) = (session.board(), session.played_by());
        // Time to think is no help to the autopilot, so its games have one table.
        let (assisted, by_key) = (played_by.assisted, played_by.by_key && !played_by.assisted);
        About {
            contest: Contest { assisted, by_key, ..self.contest.clone() },
            score: Score {
                game: self.id.game,
                points: board.score(),
                bonus: session.game().bonuses.points(board.steps()),
                steps: board.steps(),
                outcome: session.outcome(),
                time: cx.now(),
                par: self.par,
            },
            ranked: self.is_ranked,
            practice: self.is_practice,
            sitting: self.id.sitting,
            autopilot_only: !played_by.steered,
        }
    }

    fn moment(&self, session: &Session) -> Moment {
        Moment {
            moves: session.board().moves(),
            rewinds: self.rewinds,
            outcome: Some(session.outcome()).filter(|&outcome| outcome != Outcome::Quit),
            is_assisted: session.played_by().assisted,
        }
    }
}

/// Whether this game heads its table.
fn is_best(cx: &Context, about: &About) -> bool {
    let best = cx.scores().best(&about.contest);
    about.result().is_some() && best.is_some_and(|best| best.game == about.score.game)
}
