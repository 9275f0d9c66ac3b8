//! The game screen's state: starting games on a level, and following the level's file.

mod cards;
mod chart;
mod controls;
mod ending;
mod fill;
mod picture;
mod records;

use super::Go;
use crate::app::session::{Autopilot, Phase, Session};
use crate::app::store::{Loaded, SavedGame, StoreError, Watch};
use crate::record::replay::Tape;
use crate::record::scores::Contest;
use crate::rules::game::Game;
use crate::rules::grid::{Cell, Direction};
use crate::rules::level::Options;
use crate::ui::board::{Effects, Regrowth};
use crate::ui::context::Context;
use crate::ui::paint::Ui;
use ending::Ending;
use records::Record;

const SECONDS_BETWEEN_POLLS: f32 = 0.2;

pub(in crate::ui) struct Play {
    pub session: Session,
    pub level: Loaded,
    record: Record,
    /// `None` for a level being tried from the editor.
    watch: Option<Watch>,
    since_poll: f32,
    /// Why the level's file, as last saved, can't be played.
    broken_save: Option<StoreError>,
    /// A game left unfinished last time.
    offer: Option<SavedGame>,
    ending: Option<Ending>,
    effects: Effects,
    regrowth: Regrowth,
    /// The lanes while they are shown, and seconds since they were fetched.
    lanes: Option<(Vec<(Cell, Direction)>, f32)>,
}

impl Play {
    pub fn new(cx: &mut Context, level: Loaded, seed: u64) -> Self {
        level.warnings.iter().for_each(|warning| cx.toasts.caution(warning));
        let (watch, options) = (Watch::new(&cx.home, &level.source), cx.options());
        Self { watch: Some(watch), ..Self::start(cx, level, options, seed, None) }
    }

    /// A game on the editor's drawing, by the level's own rules. Nothing of it is kept.
    pub fn trial(cx: &mut Context, level: Loaded) -> Self {
        Self::start(cx, level, Options::default(), cx.machine.fresh_seed(), None)
    }

    fn start(
        cx: &mut Context,
        level: Loaded,
        mut options: Options,
        seed: u64,
        earlier: Option<&Autopilot>,
    ) -> Self {
        let game = Game::new(&level.level, options, seed).unwrap_or_else(|error| {
            cx.toasts
                .caution(format!("{}, so this game has the level's own rules", error.summary()));
            options = Options::default();
            Game::plain(&level.level, seed)
        });
        let autopilot = cx.autopilot(game.board(), earlier);
        Self {
            regrowth: Regrowth::new(game.board()),
            session: Session::new(game, autopilot, cx.speeds(&level.level)),
            record: Record::new(
                cx,
                Contest::new(&level.title(), &level.level, options),
                !level.source.is_empty(),
            ),
            level,
            watch: None,
            since_poll: 0.0,
            broken_save: None,
            offer: None,
            ending: None,
            effects: Effects::new(),
            lanes: None,
        }
    }

    pub fn is_trial(&self) -> bool {
        self.watch.is_none()
    }

    pub fn is_under_way(&self) -> bool {
        self.session.board().moves() > 0 && !self.session.has_ended()
    }

    /// Starts a new game on the same level, at the same speeds.
    pub fn restart(&mut self, cx: &mut Context) {
        self.keep_game(cx);
        let options = if self.is_trial() { Options::default() } else { cx.options() };
        let seed = cx.flags.seed.unwrap_or_else(|| cx.machine.fresh_seed());
        let mut next =
            Self::start(cx, self.level.clone(), options, seed, Some(self.session.autopilot()));
        next.session.speeds = self.session.speeds;

        (next.watch, next.broken_save, next.offer) =
            (self.watch.take(), self.broken_save.take(), self.offer.take());
        next.lanes = self.lanes.take().map(|_| (Vec::new(), f32::MAX));
        *self = next;
    }

    pub fn open(&mut self, cx: &mut Context, level: Loaded) {
        self.keep_game(cx);
        let seed = cx.flags.seed.unwrap_or_else(|| cx.machine.fresh_seed());
        *self = Self { offer: self.offer.take(), ..Self::new(cx, level, seed) };
    }

    /// Goes on from a moment of a replay. That game is no high score.
    pub fn take_over(&mut self, cx: &mut Context, tape: &Tape) {
        let start = tape.replay().level();
        let name = start.name().unwrap_or("Replay");
        // A restart goes back to the level of that name, not to this one game's food and blocks.
        let known = if self.level.title() == name {
            Some(self.level.clone())
        } else {
            cx.home.level(name).ok()
        };
        self.open(cx, known.unwrap_or_else(|| Loaded::unsaved(start.clone(), name.to_owned())));
        self.continue_from(cx, tape, false);
        self.record.is_ranked = false;
        self.record.contest = Contest::new(name, start, Options::default());
    }

    /// Shows why the level's file can't be played.
    pub fn show_broken_save(&mut self, error: StoreError) {
        self.broken_save = Some(error);
    }

    fn continue_from(&mut self, cx: &Context, tape: &Tape, is_assisted: bool) {
        let game = tape.game();
        self.regrowth = Regrowth::new(game.board());
        let autopilot = cx.autopilot(game.board(), Some(self.session.autopilot()));
        self.session =
            Session::new(game, autopilot, self.session.speeds).with_past(tape.meals(), is_assisted);
        self.record.kept_at = self.progress();
    }

    pub fn frame(&mut self, cx: &mut Context, ui: &mut Ui<'_>) -> Go {
        self.follow_file(cx, ui.elapsed);
        let before = self.session.phase();
        self.session.advance(f64::from(ui.elapsed));

        match self.session.phase() {
            _ if self.session.has_ended() && self.ending.is_none() => {
                let place = self.keep_game(cx);
                self.ending = Some(Ending::new(&self.session, place));
            }
            phase @ (Phase::Stalled | Phase::OutOfReach) if phase != before => {
                self.write_record_file(cx)
            }
            _ => {}
        }
        let clicked = self.draw(cx, ui, before);
        clicked.map_or(Go::Stay, |command| self.obey(cx, command))
    }

    fn follow_file(&mut self, cx: &mut Context, elapsed: f32) {
        self.since_poll += elapsed;
        let Some(watch) = self.watch.as_mut().filter(|_| self.since_poll >= SECONDS_BETWEEN_POLLS)
        else {
            return;
        };
        self.since_poll = 0.0;
        match watch.poll(&cx.home) {
            Some(Ok(level)) => {
                let (speeds, keeps_speed) =
                    (self.session.speeds, level.level.speed() == self.level.level.speed());
                cx.toasts.clear();
                cx.toasts.say(format!("Reloaded {}", level.name));
                self.open(cx, level);
                self.session.speeds = if keeps_speed { speeds } else { self.session.speeds };
            }
            Some(Err(error)) => self.broken_save = Some(error),
            None => {}
        }
    }
}
