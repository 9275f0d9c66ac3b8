//! The game on show: starting games on a level, and following the level's file.

mod coach;
mod controls;
mod ending;
mod lanes;
mod records;
mod rewind;
mod stars;

use super::session::{Autopilot, Driver, Phase, Session};
use super::store::{DEFAULT_LEVEL, Loaded, StoreError, Watch};
use super::{Context, Cue, Message};
use crate::ai::bot::{Bot, Forfeit};
use crate::record::scores::Contest;
use crate::rules::daily::challenge;
use crate::rules::game::{Event, Game};
use crate::rules::level::Options;
pub(crate) use coach::{Coach, Lesson};
pub(crate) use ending::{Ending, Story};
pub(crate) use lanes::Lanes;
use records::Record;
use rewind::Rewind;

pub(crate) struct Play {
    pub session: Session,
    pub level: Loaded,
    pub record: Record,
    /// Why the level's file, as last saved, can't be played.
    pub broken_level: Option<StoreError>,
    /// The bot's, for as long as the game stays paused for it.
    pub forfeit: Option<Forfeit>,
    pub ending: Option<Ending>,
    /// While it is on show, in place of the ending.
    pub coach: Option<Coach>,
    rewind: Option<Rewind>,
    /// `None` while they aren't shown.
    pub lanes: Option<Lanes>,
    /// `None` for a level being tried from the editor.
    watch: Option<Watch>,
}

/// For the terminal, where a forfeit can be read at leisure and copied.
pub(crate) struct Forfeited<'a>(pub &'a Bot, pub &'a Forfeit);

impl Play {
    pub(super) fn new(cx: &mut Context, level: Loaded, seed: u64) -> Self {
        level.warnings.iter().for_each(|warning| cx.tell(Message::LevelWarning(warning.clone())));
        let (watch, options) = (Watch::new(&cx.home, &level.source), cx.options_for(&level));
        Self { watch: Some(watch), ..Self::start(cx, level, options, seed, None) }
    }

    /// A game on the editor's drawing, by the level's own rules. Nothing of it is kept.
    pub(super) fn trial(cx: &mut Context, level: Loaded) -> Self {
        Self::start(cx, level, Options::default(), cx.machine.fresh_seed(), None)
    }

    fn start(
        cx: &mut Context,
        level: Loaded,
        mut options: Options,
        seed: u64,
        earlier: Option<&Autopilot>,
    ) -> Self {
        let day = level.day();
        let seed = day.map_or(seed, |day| challenge(day).seed);
        let game = Game::new(&level.level, options, seed).unwrap_or_else(|error| {
            cx.tell(Message::RulesDontSuit(error));
            options = Options::default();
            Game::plain(&level.level, seed)
        });
        let autopilot = cx.autopilot(game.board(), earlier);
        let mode = cx.settings.mode;
        let contest = Contest { mode, day, ..Contest::new(&level.title(), &level.level, options) };
        cx.cues.push(Cue::NewScene);
        let mut session = Session::new(game, autopilot, cx.speeds(&level.level), mode);
        session.change_bot(cx.bot());
        Self {
            session,
            record: Record::new(cx, contest, &level.level, !level.source.is_empty()),
            level,
            broken_level: None,
            forfeit: None,
            ending: None,
            coach: None,
            rewind: None,
            lanes: None,
            watch: None,
        }
    }

    pub fn is_trial(&self) -> bool {
        self.watch.is_none()
    }

    /// Starts a new game on the same level, at the same speeds.
    pub(super) fn restart(&mut self, cx: &mut Context) {
        self.leave(cx);
        let options =
            if self.is_trial() { Options::default() } else { cx.options_for(&self.level) };
        let mut next =
            Self::start(cx, self.level.clone(), options, cx.seed(), Some(self.session.autopilot()));
        next.session.speeds = self.session.speeds;
        (next.watch, next.broken_level) = (self.watch.take(), self.broken_level.take());
        next.lanes = self.lanes.as_ref().map(|_| Lanes::default());
        *self = next;
    }

    pub(super) fn open(&mut self, cx: &mut Context, level: Loaded) {
        self.leave(cx);
        *self = Self::new(cx, level, cx.seed());
        self.remember_level(cx);
    }

    /// The same game goes on, under another name and following another file.
    pub(super) fn relabel(&mut self, cx: &mut Context, level: Loaded) {
        (self.watch, self.broken_level) = (Some(Watch::new(&cx.home, &level.source)), None);
        (self.record.contest.level, self.level) = (level.title(), level);
        self.remember_level(cx);
    }

    pub(super) fn remember_level(&self, cx: &mut Context) {
        let source = &self.level.source;
        // By the next start a daily challenge would be an old one.
        if !source.is_empty() && self.level.day().is_none() {
            let last = if source == DEFAULT_LEVEL { String::new() } else { source.clone() };
            cx.change_settings(|settings, _| settings.last_level = last);
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context, elapsed: f64) {
        self.follow_file(cx, elapsed);
        self.follow_rewind(cx, elapsed);
        self.coach.iter_mut().for_each(|coach| coach.tick(cx, elapsed));
        let before = self.session.phase();
        self.session.advance(elapsed);
        if matches!(self.session.phase(), phase @ (Phase::Stalled | Phase::OutOfReach) if phase != before)
        {
            self.write_record_file(cx);
        }
        self.catch_up(cx);
        self.ending.iter_mut().for_each(|ending| ending.tick(&self.session, elapsed));
        if let Some(lanes) = &mut self.lanes {
            lanes.follow_game(&mut self.session, elapsed);
        }
    }

    /// Passes on what has happened in the session, and ends the game if that has.
    fn catch_up(&mut self, cx: &mut Context) {
        cx.cues.extend(self.session.take_cues());
        self.end_rewind_if_moved();
        self.follow_bot(cx);
        self.award_stars(cx);
        if !self.session.has_ended() {
            // A player may steer on from where the autopilot stopped.
            self.ending = None;
        } else if self.ending.is_none() {
            let place = self.keep_game(cx, false);
            self.ending = Some(Ending::new(&self.session, place));
            let board = self.session.board();
            // A snake as full as it gets is celebrated as a win is.
            cx.cues.extend(
                (self.session.phase() == Phase::Full)
                    .then(|| Cue::Move(Event::Won, board.head(), board.meals())),
            );
        }
    }

    fn follow_bot(&mut self, cx: &mut Context) {
        // Its score would pass for the built-in autopilot's.
        self.record.is_ranked &= !self.session.hands().by_bot;
        if let Some((forfeit, bot)) = self.session.take_forfeit().zip(self.session.bot()) {
            cx.messages.log(Forfeited(bot, &forfeit).to_string());
            self.forfeit = Some(forfeit);
            self.write_record_file(cx);
        }
        let waits =
            (self.session.phase(), self.session.driver()) == (Phase::Paused, Driver::Autopilot);
        self.forfeit.take_if(|_| !waits || self.session.bot().is_none());
    }

    fn follow_file(&mut self, cx: &mut Context, elapsed: f64) {
        match self.watch.as_mut().and_then(|watch| watch.tick(&cx.home, elapsed)) {
            Some(Ok(level)) => {
                let (speeds, keeps_speed) =
                    (self.session.speeds, level.level.speed() == self.level.level.speed());
                cx.messages.clear();
                cx.tell(Message::Reloaded(level.name.clone()));
                self.open(cx, level);
                self.session.speeds = if keeps_speed { speeds } else { self.session.speeds };
            }
            Some(Err(error)) => self.broken_level = Some(error),
            None => {}
        }
    }
}
