//! What is kept of a game, and when: its saves, its score, its stars and its replay.

use std::sync::Arc;

use crate::app::session::Session;
use crate::app::task::{State, Task};
use crate::app::{Context, Cue, Message};
use crate::record::kept::{About, KeptGame};
use crate::record::replay::{Outcome, Replay};
use crate::record::scores::{Contest, Score};
use crate::rules::level::{STARS, Stars};
use crate::store::{Loaded, Moment, noted};

/// With the time that a write takes, a kill then loses less than five seconds of play.
const SECONDS_BETWEEN_SAVES: f64 = 3.0;
/// Saving a longer game takes more than a frame has to spare.
const MOVES_IN_A_FRAME: u64 = 50_000;

/// A game's moves, and how it would be recorded.
type Progress = (u64, Outcome);
const UNMOVED: Progress = (0, Outcome::Quit);

pub(crate) struct Record {
    /// The table that the game would go in if it were played by hand, against the clock.
    pub contest: Contest,
    pub is_ranked: bool,
    /// Whether the game has been rewound.
    pub is_practice: bool,
    /// `None` for a game that never had any stars to earn.
    pub stars: Option<StarCount>,
    /// A puzzle's, once it is proved.
    pub(super) par: Option<u64>,
    /// Whether it is a game on the editor's drawing, of which nothing is kept.
    pub(super) is_trial: bool,
    /// The title and the source of the level.
    pub(super) level: (String, String),
    /// The player's own best before this game: against the clock, and by key. It is in points, or
    /// for a puzzle in steps.
    bests: [Option<u64>; 2],
    /// When the game began, in microseconds, which also tells it from any other.
    game: u64,
    /// Tells this sitting from others at the same game, as in [`About`].
    sitting: u64,
    /// Whether it is a daily challenge or puzzle that was begun on its day.
    pub is_on_the_day: bool,
    /// The kept game that this one goes on from.
    past: Option<About>,
    /// When its score and replay were last kept, and the job that tells whether that worked.
    kept_at: Progress,
    keeping: Option<Task<bool>>,
    saved_at: Progress,
    saving: Option<Task<()>>,
    seconds_unsaved: f64,
}

pub(crate) struct StarCount {
    /// A puzzle has none: its stars are for steps.
    pub lengths: Option<Stars>,
    pub earned: usize,
    /// How many of those the level had before this run.
    before: usize,
}

impl Record {
    pub(super) fn new(cx: &Context, contest: Contest, loaded: &Loaded, is_ranked: bool) -> Self {
        let (scores, level) = (&cx.scores, &loaded.level);
        let best = |by_key: bool| {
            Some(scores.best(&Contest { by_key, ..contest.clone() })?.figure(&contest))
        };
        let stars = || {
            let earned = scores.stars(level);
            StarCount {
                lengths: (!level.is_puzzle()).then(|| level.stars()),
                earned,
                before: earned,
            }
        };
        Self {
            is_on_the_day: contest.day == Some(cx.machine.today()),
            bests: [false, true].map(best),
            stars: (is_ranked && contest.is_on(level)).then(stars),
            par: None,
            contest,
            is_ranked,
            is_practice: false,
            is_trial: false,
            level: (loaded.title(), loaded.source.clone()),
            game: cx.machine.now().as_micros() as u64,
            sitting: 0,
            past: None,
            kept_at: UNMOVED,
            keeping: None,
            saved_at: UNMOVED,
            saving: None,
            seconds_unsaved: 0.0,
        }
    }

    /// The record of a game that is continued after being left unfinished.
    pub(super) fn continuing(cx: &Context, about: About, level: &Loaded) -> Self {
        let new = Self::new(cx, about.contest.plain(), level, about.ranked || about.practice);
        let (game, is_ranked, is_practice) = (about.score.game, about.ranked, about.practice);
        Self { game, sitting: new.game, is_ranked, is_practice, past: Some(about), ..new }
    }

    pub(super) fn is_sitting(&self, about: &About) -> bool {
        (about.score.game, about.sitting) == (self.game, self.sitting)
    }

    /// Nothing is to be kept of the game until it has moved on from here.
    pub(super) fn start_at(&mut self, session: &Session) {
        (self.kept_at, self.saved_at) = (progress(session), progress(session));
    }

    /// The player's best in the table that this game is heading for.
    pub fn best(&self, session: &Session) -> Option<u64> {
        let by_key = session.played_by().by_key || session.speeds.player == 0.0;
        self.bests[usize::from(by_key)].filter(|_| self.is_ranked)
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
    fn is_cleared_by(&self, session: &Session) -> bool {
        match self.stars.as_ref().and_then(|stars| stars.lengths) {
            Some(lengths) => lengths.earned(session.board().length()) > 0,
            None => session.outcome() == Outcome::Won,
        }
    }

    /// A star's score is entered at once, so that it outlasts a handover to the autopilot.
    /// Tells whether it was the last star.
    pub(super) fn award_stars(&mut self, cx: &mut Context, session: &Session) -> bool {
        let (head, length) = (session.board().head(), session.board().length());
        let is_due = self.next_star(session).is_some_and(|needed| length >= needed);
        let Some(stars) = self.stars.as_mut().filter(|_| is_due) else { return false };
        stars.earned = stars.lengths.map_or(0, |lengths| lengths.earned(length));
        let earned = stars.earned;
        cx.cues.push(Cue::Star(head, earned));
        if earned == 1 {
            cx.tell(Message::Cleared);
        }
        self.enter_score_so_far(cx, session);
        earned == STARS
    }

    /// A daily challenge has a result from its first meal by hand.
    pub(in crate::app) fn enter_daily_score(&self, cx: &mut Context, session: &Session) {
        let is_by_hand = self.is_ranked && !session.played_by().assisted;
        if is_by_hand
            && !session.is_puzzle()
            && self.contest.day.is_some()
            && self.is_worth_saving(session)
        {
            self.enter_score_so_far(cx, session);
        }
    }

    /// Whether closing the window now would leave a game to continue.
    pub fn is_worth_saving(&self, session: &Session) -> bool {
        !self.is_trial && session.is_under_way() && session.board().meals() > 0
    }

    /// The game is about to be rewound. The run so far keeps what it has earned.
    ///
    /// What follows is a game of its own, so that no later save of it takes that run's place.
    /// In a puzzle going back is free, and only a solution ends the try.
    pub(super) fn note_rewind(&mut self, cx: &mut Context, session: &Session) {
        let ends_run = if session.is_puzzle() { session.has_ended() } else { !self.is_practice };
        if ends_run {
            self.keep(cx, session, false);
            (self.game, self.sitting, self.past) = (cx.machine.now().as_micros() as u64, 0, None);
            self.is_practice = !session.is_puzzle();
            self.is_ranked &= !self.is_practice;
            if let Some(stars) = &mut self.stars {
                stars.before = stars.earned;
            }
        }
        (self.kept_at, self.saved_at) = (UNMOVED, UNMOVED);
    }

    /// Saves as soon as the game is at rest, and every few seconds until then. After an infinite
    /// time, as when the player looks away, even a slow save is made.
    pub(super) fn save_if_due(&mut self, cx: &Context, session: &Session, elapsed: f64) {
        if !self.is_worth_saving(session) || self.saved_at == progress(session) {
            return;
        }
        self.seconds_unsaved += elapsed;
        let is_quick =
            cx.abilities.saves_in_background || session.board().moves() < MOVES_IN_A_FRAME;
        let is_due = session.is_at_rest()
            || elapsed.is_infinite()
            || is_quick && self.seconds_unsaved >= SECONDS_BETWEEN_SAVES;
        // On a slow disk saves mustn't pile up.
        if is_due && !self.saving.as_mut().is_some_and(Task::is_pending) {
            (self.saved_at, self.seconds_unsaved) = (progress(session), 0.0);
            let moment = self.moment(cx, session);
            self.saving = Some(cx.disk.add(move |home, notices| home.save_game(&moment, notices)));
        }
    }

    /// The game as it is to be saved, if there is anything to save.
    pub(in crate::app) fn to_save(&self, cx: &Context, session: &Session) -> Option<Moment> {
        self.is_worth_saving(session).then(|| self.moment(cx, session))
    }

    /// Another game begins. This one stays saved, unless it was only watched, or is practice
    /// or one of the many tries that a puzzle takes.
    pub(super) fn leave(&mut self, cx: &mut Context, session: &Session) {
        let is_wanted =
            (session.played_by().steered || self.past.is_some()) && !session.is_puzzle();
        self.keep(cx, session, is_wanted && !self.is_practice && self.is_worth_saving(session));
    }

    /// The window is closing.
    pub(in crate::app) fn close(&mut self, cx: &mut Context, session: &Session) {
        self.keep(cx, session, self.is_worth_saving(session));
        if cx.recording.is_none() {
            self.write_record_file(cx, session);
        }
    }

    /// Keeps the score and the replay of a game that is over or being left. Returns its place.
    ///
    /// If anything fails its saves stay, and the next call tries again.
    pub(super) fn keep(
        &mut self,
        cx: &mut Context,
        session: &Session,
        stays_saved: bool,
    ) -> Option<usize> {
        let has_failed =
            |task: &mut Task<bool>| task.next() == Some(false) || task.state() == State::Failed;
        let is_kept =
            self.kept_at == progress(session) && !self.keeping.as_mut().is_some_and(has_failed);
        if self.is_trial || is_kept || session.board().moves() == 0 {
            return None;
        }
        self.write_record_file(cx, session);
        let has_score = if session.is_puzzle() {
            session.outcome() == Outcome::Won
        } else {
            session.board().score() > 0
        };
        let (moment, counts) = (self.moment(cx, session), self.is_ranked && has_score);
        let place = counts.then(|| moment.enter_in(Arc::make_mut(&mut cx.scores))).flatten();
        if let Some(stars) = self.stars.as_mut().filter(|_| session.is_puzzle()) {
            stars.earned = cx.scores.stars(session.board().level());
        }
        self.kept_at = progress(session);
        self.keeping = Some(cx.disk.add(move |home, notices| {
            let is_saved =
                !stays_saved || noted(home.save_game(&moment, notices), notices).is_some();
            let is_entered =
                !counts || noted(home.enter_score(&moment, notices), notices).is_some();
            let is_kept =
                noted(home.keep_recent(&moment), notices).is_some() && is_saved && is_entered;
            if is_kept && !stays_saved {
                noted(home.discard_saves(&moment), notices);
            }
            Ok(is_kept)
        }));
        place
    }

    pub(super) fn write_record_file(&self, cx: &mut Context, session: &Session) {
        if !self.is_trial && cx.flags.record.is_some() {
            let replay = self.replay(session);
            cx.record(session.board().moves() > 0, move |home, path| {
                home.write_replay(path, &replay)
            });
        }
    }

    pub(in crate::app) fn replay(&self, session: &Session) -> Replay {
        session.replay().named(&self.level.0)
    }

    fn enter_score_so_far(&self, cx: &mut Context, session: &Session) {
        let moment = self.moment(cx, session);
        moment.enter_in(Arc::make_mut(&mut cx.scores));
        cx.disk.add(move |home, notices| home.enter_score(&moment, notices));
    }

    fn moment(&self, cx: &Context, session: &Session) -> Moment {
        let (replay, played_by) = (self.replay(session), session.played_by());
        let (points, steps, outcome) = (session.board().score(), replay.steps(), replay.outcome());
        let bonus = replay.bonuses().points(steps);
        // Time to think is no help to the autopilot, so its games have one table.
        let (assisted, by_key) = (played_by.assisted, played_by.by_key && !played_by.assisted);
        let about = About {
            contest: Contest { assisted, by_key, ..self.contest.clone() },
            score: Score {
                game: self.game,
                points,
                bonus,
                steps,
                outcome,
                time: cx.now(),
                par: self.par,
            },
            ranked: self.is_ranked,
            practice: self.is_practice,
            sitting: self.sitting,
            unaided: !played_by.steered,
        };
        Moment {
            game: KeptGame { replay, about, source: self.level.1.clone() },
            past: self.past.clone(),
            joins_streak: self.is_on_the_day && self.is_cleared_by(session),
        }
    }
}

fn progress(session: &Session) -> Progress {
    (session.board().moves(), session.outcome())
}
