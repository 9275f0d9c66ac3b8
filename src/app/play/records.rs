//! What is kept of a game, and when: its saves, its score and its replay.

use super::Play;
use super::stars::StarCount;
use crate::app::Context;
use crate::app::session::{Hands, Session};
use crate::app::store::{Loaded, Moment};
use crate::record::kept::{About, KeptGame};
use crate::record::replay::{Outcome, Replay, Tape};
use crate::record::scores::{Contest, Score};
use crate::rules::level::Level;

/// With the time that a write takes, a kill then loses less than five seconds of play.
const SECONDS_BETWEEN_SAVES: f64 = 3.0;

/// A game's moves, and how it would be recorded.
type Progress = (u64, Outcome);
const UNMOVED: Progress = (0, Outcome::Quit);

pub(crate) struct Record {
    /// As for a player on their own, against the clock.
    pub contest: Contest,
    pub is_ranked: bool,
    /// Whether it was rewound.
    pub is_practice: bool,
    /// `None` for a game that never had any to earn.
    pub stars: Option<StarCount>,
    /// The player's own best before this game: against the clock, and by key.
    bests: [Option<u64>; 2],
    /// When the game began, in microseconds, which also tells it from any other.
    game: u64,
    sitting: u64,
    is_on_the_day: bool,
    /// The kept game that this one goes on from.
    past: Option<About>,
    /// When its score and replay were last kept.
    kept_at: Progress,
    saved_at: Progress,
    seconds_unsaved: f64,
}

impl Record {
    pub(super) fn new(cx: &mut Context, contest: Contest, level: &Level, is_ranked: bool) -> Self {
        let scores = cx.store(|home, _| home.scores()).unwrap_or_default();
        let best = |by_key: bool| Some(scores.best(&Contest { by_key, ..contest.clone() })?.points);
        Self {
            is_on_the_day: contest.day == Some(cx.machine.today()),
            bests: [false, true].map(best),
            stars: (is_ranked && contest.is_on(level)).then(|| StarCount::new(level, &scores)),
            contest,
            is_ranked,
            is_practice: false,
            game: cx.machine.now().as_micros() as u64,
            sitting: 0,
            past: None,
            kept_at: UNMOVED,
            saved_at: UNMOVED,
            seconds_unsaved: 0.0,
        }
    }
}

impl Play {
    /// The player's best in the table that this game is heading for.
    pub fn best(&self) -> Option<u64> {
        let by_key = self.session.hands().by_key || self.session.speeds.player == 0.0;
        self.record.bests[usize::from(by_key)].filter(|_| self.record.is_ranked)
    }

    /// Whether closing the window now would leave a game to continue.
    pub fn is_worth_saving(&self) -> bool {
        !self.is_trial() && self.session.is_under_way() && self.session.board().meals() > 0
    }

    /// Goes on with a game that was left unfinished. Its score still counts.
    pub(in crate::app) fn resume(
        &mut self,
        cx: &mut Context,
        KeptGame { replay, about, source }: KeptGame,
    ) {
        if (about.score.game, about.sitting) == (self.record.game, self.record.sitting) {
            return;
        }
        let name = &about.contest.level;
        let level = cx.home.reopen(if source.is_empty() { name } else { &source });
        self.open(
            cx,
            level.unwrap_or_else(|_| Loaded::unsaved(replay.level().clone(), name.clone())),
        );
        let mut tape = Tape::new(replay);
        tape.seek(u64::MAX);
        let Contest { assisted, by_key, .. } = about.contest;
        let record = Record::new(
            cx,
            about.contest.plain(),
            &self.level.level,
            about.ranked || about.practice,
        );
        self.record = Record {
            game: about.score.game,
            sitting: record.game,
            is_ranked: about.ranked,
            is_practice: about.practice,
            ..record
        };
        self.go_on_from(
            cx,
            &tape,
            Hands { assisted, by_key, steered: !about.unaided, by_bot: false },
        );
        self.record.past = Some(about);
    }

    /// Goes on from a moment of a replay. That game is no high score.
    pub(in crate::app) fn take_over(&mut self, cx: &mut Context, tape: &Tape) {
        let start = tape.replay().level();
        let name = start.name().unwrap_or("Replay");
        // A restart goes back to the level of that name, not to this one game's food and blocks.
        let known = if self.level.title() == name {
            Some(self.level.clone())
        } else {
            cx.home.reopen(name).ok()
        };
        self.open(cx, known.unwrap_or_else(|| Loaded::unsaved(start.clone(), name.to_owned())));
        let contest =
            Contest { mode: cx.settings.mode, ..Contest::new(name, start, Default::default()) };
        self.record = Record::new(cx, contest, start, false);
        self.go_on_from(cx, tape, Hands { steered: tape.board().moves() > 0, ..Hands::default() });
    }

    fn go_on_from(&mut self, cx: &Context, tape: &Tape, hands: Hands) {
        let game = tape.game();
        let autopilot = cx.autopilot(game.board(), Some(self.session.autopilot()));
        self.session = Session::new(game, autopilot, self.session.speeds, self.record.contest.mode)
            .with_past(tape.meals(), hands);
        self.session.change_bot(cx.bot());
        (self.record.kept_at, self.record.saved_at) = (self.progress(), self.progress());
    }

    /// The game is about to be rewound. The run so far keeps what it has earned.
    ///
    /// What follows is a game of its own, so that no later save of it takes that run's place.
    pub(super) fn become_practice(&mut self, cx: &mut Context) {
        if !self.record.is_practice {
            self.keep_game(cx, false);
            let record = &mut self.record;
            (record.game, record.sitting, record.past) =
                (cx.machine.now().as_micros() as u64, 0, None);
            (record.is_practice, record.is_ranked) = (true, false);
        }
        (self.record.kept_at, self.record.saved_at) = (UNMOVED, UNMOVED);
    }

    /// Saves in the background: as soon as the game is at rest, and every few seconds until then.
    pub(in crate::app) fn save_if_due(&mut self, cx: &mut Context, elapsed: f64) {
        if !self.is_worth_saving() || self.record.saved_at == self.progress() || self.is_rewinding()
        {
            return;
        }
        self.record.seconds_unsaved += elapsed;
        let is_overdue =
            self.record.seconds_unsaved >= SECONDS_BETWEEN_SAVES && !cx.keeper.is_busy();
        if self.session.is_at_rest() || is_overdue {
            (self.record.saved_at, self.record.seconds_unsaved) = (self.progress(), 0.0);
            let moment = self.moment(cx);
            cx.keeper.add(move |home, notices| home.save_game(&moment, notices));
        }
    }

    /// Saves at once, and tells whether that worked. `None` if there is nothing to save.
    pub(in crate::app) fn save_now(&self, cx: &mut Context) -> Option<bool> {
        let moment = self.is_worth_saving().then(|| self.moment(cx))?;
        Some(cx.store(|home, notices| home.save_game(&moment, notices)).is_some())
    }

    /// Another game begins. This one stays saved, unless it was only watched, or is practice.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        let is_wanted = self.session.hands().steered || self.record.past.is_some();
        self.keep_game(cx, is_wanted && !self.record.is_practice && self.is_worth_saving());
    }

    /// The window is closing.
    pub(in crate::app) fn close(&mut self, cx: &mut Context) {
        self.keep_game(cx, self.is_worth_saving());
        if cx.has_recorded.is_none() {
            self.write_record_file(cx);
        }
    }

    /// Keeps the score and the replay of a game that is over or being left. Returns its place.
    ///
    /// If anything fails its saves stay, and the next call tries again.
    pub(super) fn keep_game(&mut self, cx: &mut Context, stays_saved: bool) -> Option<usize> {
        if self.is_trial()
            || self.record.kept_at == self.progress()
            || self.session.board().moves() == 0
        {
            return None;
        }
        self.write_record_file(cx);
        let moment = self.moment(cx);
        let is_saved =
            !stays_saved || cx.store(|home, notices| home.save_game(&moment, notices)).is_some();
        let counts = self.record.is_ranked && self.session.board().score() > 0;
        let place = cx.store(
            |home, notices| {
                if counts { home.enter_score(&moment, notices) } else { Ok(None) }
            },
        );
        if cx.store(|home, _| home.keep_recent(&moment)).is_some() && place.is_some() && is_saved {
            self.record.kept_at = self.progress();
            if !stays_saved {
                cx.store(|home, _| home.discard_saves(&moment));
            }
        }
        place.flatten()
    }

    /// What has been earned by hand then outlasts a handover to the autopilot.
    pub(super) fn enter_score_so_far(&self, cx: &mut Context) {
        let moment = self.moment(cx);
        cx.keeper.add(move |home, notices| home.enter_score(&moment, notices).map(drop));
    }

    /// A daily challenge counts as played from its first meal by hand.
    pub(in crate::app) fn enter_daily_score(&self, cx: &mut Context) {
        let is_by_hand = self.record.is_ranked && !self.session.hands().assisted;
        if is_by_hand && self.record.contest.day.is_some() && self.is_worth_saving() {
            self.enter_score_so_far(cx);
        }
    }

    pub(super) fn write_record_file(&self, cx: &mut Context) {
        if let Some(path) = cx.flags.record.clone().filter(|_| !self.is_trial()) {
            cx.has_recorded =
                Some(cx.store(|home, _| home.write_replay(&path, &self.replay())).is_some());
        }
    }

    pub(in crate::app) fn replay(&self) -> Replay {
        self.session.replay().named(&self.level.title())
    }

    fn progress(&self) -> Progress {
        (self.session.board().moves(), self.session.outcome())
    }

    fn moment(&self, cx: &Context) -> Moment {
        let (replay, record, hands) = (self.replay(), &self.record, self.session.hands());
        let (points, steps, outcome) =
            (self.session.board().score(), replay.steps(), replay.outcome());
        // Time to think is no help to the autopilot, so its games have one table.
        let (assisted, by_key) = (hands.assisted, hands.by_key && !hands.assisted);
        let about = About {
            contest: Contest { assisted, by_key, ..record.contest.clone() },
            score: Score { game: record.game, points, steps, outcome, time: cx.now() },
            ranked: record.is_ranked,
            practice: record.is_practice,
            sitting: record.sitting,
            unaided: !hands.steered,
        };
        Moment {
            game: KeptGame { replay, about, source: self.level.source.clone() },
            past: record.past.clone(),
            is_on_the_day: record.is_on_the_day,
        }
    }
}
