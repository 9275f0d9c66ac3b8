//! What is kept of a game: its score, its replay, and the game itself when the window closes.

use super::Play;
use crate::app::Context;
use crate::app::store::{About, Loaded, SavedGame};
use crate::record::replay::{Outcome, Replay, Tape};
use crate::record::scores::{Contest, Score};

pub(crate) struct Record {
    pub contest: Contest,
    pub is_ranked: bool,
    /// The player's own best in this contest before this game.
    pub best: Option<u64>,
    /// When the game began, in microseconds, which also tells it from any other.
    game: u64,
    /// Its moves and outcome when it was last kept.
    pub(super) kept_at: (u64, Outcome),
    is_the_saved_game: bool,
}

impl Record {
    pub(super) fn new(cx: &mut Context, contest: Contest, is_ranked: bool) -> Self {
        let scores = cx.store(|home, _| home.scores()).unwrap_or_default();
        let best = scores.best(&contest).map(|score| score.points);
        let game = cx.machine.now().as_micros() as u64;
        Self {
            contest,
            is_ranked,
            best,
            game,
            kept_at: (0, Outcome::Quit),
            is_the_saved_game: false,
        }
    }
}

impl Play {
    pub(in crate::app) fn offer_saved_game(&mut self, cx: &mut Context) {
        self.offer = cx.store(|home, _| home.saved_game()).flatten();
    }

    pub(super) fn accept_offer(&mut self, cx: &mut Context) {
        let Some(SavedGame { replay, about, source }) = self.offer.take() else { return };
        let level = cx.home.reopen(&source).unwrap_or_else(|_| {
            Loaded::unsaved(replay.level().clone(), about.contest.level.clone())
        });
        self.open(cx, level);
        let mut tape = Tape::new(replay);
        tape.seek(u64::MAX);
        self.continue_from(cx, &tape, about.contest.assisted);
        self.record = Record {
            game: about.score.game,
            kept_at: self.progress(),
            is_the_saved_game: true,
            ..Record::new(cx, Contest { assisted: false, ..about.contest }, about.ranked)
        };
    }

    /// The window is closing.
    pub(in crate::app) fn close(&mut self, cx: &mut Context) {
        if self.session.is_under_way() {
            let replay = self.replay();
            let game = SavedGame {
                about: self.about(cx, &replay),
                replay,
                source: self.level.source.clone(),
            };
            cx.store(|home, notices| home.save_game(&game, notices));
            self.record.is_the_saved_game = false;
        }
        self.keep_game(cx);
        if cx.has_recorded.is_none() {
            self.write_record_file(cx);
        }
    }

    /// Keeps the score and the replay of a game that is over or being left. Returns its place.
    pub(super) fn keep_game(&mut self, cx: &mut Context) -> Option<usize> {
        let progress = self.progress();
        let is_new = std::mem::replace(&mut self.record.kept_at, progress) != progress;
        if self.is_trial() || !is_new || self.session.board().moves() == 0 {
            return None;
        }
        self.write_record_file(cx);
        let replay = self.replay();
        let about = self.about(cx, &replay);
        let counts = about.ranked && about.score.points > 0;
        let place =
            cx.store(
                |home, notices| {
                    if counts { home.enter_score(&replay, &about, notices) } else { Ok(None) }
                },
            );
        cx.store(|home, _| home.keep_recent(&replay, &about));
        if std::mem::take(&mut self.record.is_the_saved_game) {
            cx.store(|home, _| home.discard_saved_game(about.score.game));
        }
        place.flatten()
    }

    pub(super) fn progress(&self) -> (u64, Outcome) {
        (self.session.board().moves(), self.session.outcome())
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

    fn about(&self, cx: &Context, replay: &Replay) -> About {
        let (game, points) = (self.record.game, self.session.board().score());
        About {
            contest: Contest {
                assisted: self.session.is_assisted(),
                ..self.record.contest.clone()
            },
            score: Score {
                game,
                points,
                steps: replay.steps(),
                outcome: replay.outcome(),
                time: cx.now(),
            },
            ranked: self.record.is_ranked,
        }
    }
}
