//! The game on show: what intents do to it, starting others, rewinding, and following its level's file.

mod bookkeeper;
mod coach;
mod ending;
mod intent;
mod lanes;
mod race;
mod rewind;
mod solver;
mod unfilled_cells;
mod watch;

use super::clip::Clip;
use super::clock::{LONGEST_FRAME, Phase};
use super::day::Day;
use super::ghost::{Ghost, Pacer};
use super::session::{Driver, PlayedBy, Session};
use super::sharing::Form;
use super::{
    Adjustment, Context, Cue, Message, Navigation, Page, Question, Screen, ask, day, fetch, sharing,
};
use crate::ai::bot::Forfeit;
use crate::record::kept::{KeptGame, Saved};
use crate::record::replay::{AnyReplay, Outcome, Replay, Tape};
use crate::record::scores::Contest;
use crate::record::undos::{Redo, Try};
use crate::rules::daily::challenge;
use crate::rules::game::{Event, Game};
use crate::rules::grid::Direction;
use crate::rules::level::{Level, Options, STARS};
use crate::store::{Loaded, Stop, StoreError};
use bookkeeper::Bookkeeper;
pub(crate) use coach::{Coach, Lesson};
pub(crate) use ending::GameEnd;
pub(crate) use intent::GameIntent;
pub(crate) use lanes::ShownLanes;
pub(crate) use race::RaceResult;
use rewind::Rewind;
pub(crate) use solver::Solver;
pub(crate) use unfilled_cells::UnfilledCells;
use watch::Watch;

/// A key that was meant for the game must not dismiss its ending unseen.
const ENDING_GUARD: f64 = 0.5;
const VICTORY_GUARD: f64 = 1.0;

pub(crate) struct Play {
    pub session: Session,
    pub level: Loaded,
    pub books: Bookkeeper,
    /// Why the level's file, as last saved, can't be played.
    pub broken_level: Option<StoreError>,
    /// The bot's, for as long as the game stays paused for it.
    pub forfeit: Option<Forfeit>,
    /// It stands too while the game is paused for its last star.
    pub ending: Option<GameEnd>,
    /// The coach, while it is shown in place of the ending.
    pub coach: Option<Coach>,
    /// `None` on an endless level.
    pub solver: Option<Solver>,
    pub ghost: Option<Ghost>,
    /// The moves that had been made when the game came on show.
    first_moves: u64,
    rewind: Option<Rewind>,
    /// `None` while they aren't shown.
    pub lanes: Option<ShownLanes>,
    /// `None` for a level being tried from the editor.
    watch: Option<Watch>,
}

/// What follows a game that has ended, other than another on the same level.
pub(crate) enum Onward {
    Editor,
    Share,
    NextLevel,
    Journey,
}

impl Play {
    /// The fewest steps in which the level can be won, if the solver has proved them to be.
    pub fn proved_par(&self) -> Option<u64> {
        let solver = self.solver.as_ref()?;
        solver.par().filter(|_| solver.best.as_ref().is_some_and(|best| best.is_proved))
    }

    pub(super) fn new(cx: &mut Context, level: Loaded, seed: u64) -> Self {
        level.warnings.iter().for_each(|warning| cx.tell(Message::Warning(warning.clone())));
        let (watch, options) = (Watch::new(&cx.disk, &level.source), cx.options_for(&level));
        Self { watch: Some(watch), ..Self::start(cx, level, options, seed, None) }
    }

    /// A game on the editor's drawing, by the level's own rules. Nothing of it is kept.
    pub(super) fn trial(cx: &mut Context, level: Loaded) -> Self {
        let mut trial = Self::start(cx, level, Options::default(), cx.machine.fresh_seed(), None);
        trial.books.is_trial = true;
        trial
    }

    fn start(
        cx: &mut Context,
        level: Loaded,
        mut options: Options,
        seed: u64,
        earlier: Option<&mut Self>,
    ) -> Self {
        let day = level.day();
        let seed = day
            .map(|day| challenge(day).seed)
            .or(level.run.as_ref().map(|run| run.seed()))
            .unwrap_or(seed);
        let game = Game::new(&level.level, options, seed).unwrap_or_else(|error| {
            cx.tell(Message::RulesDontSuit(error));
            options = Options::default();
            Game::plain(&level.level, seed)
        });
        let terms @ (_, mode) = cx.terms_for(&level);
        let contest = Contest { mode, day, ..Contest::new(&level.title(), &level.level, options) };
        // Whoever has watched a friend's endless game knows its first foods.
        let is_foreseen = level.run.is_some() && level.level.kind().food_grows();
        let is_ranked = !level.source.is_empty() && !is_foreseen;
        cx.cues.push(Cue::NewScene);
        let (earlier, solver) = earlier.map(|it| (&it.session, it.solver.take())).unzip();
        let session = Session::new(game, cx.autopilot(), terms, &cx.background, earlier);
        Self {
            solver: Solver::of(cx, &session, solver.flatten()),
            session,
            ghost: level
                .run_to_beat()
                .filter(|_| level.level.is_course())
                .map(|run| Ghost::new(Pacer::Friend, run.clone())),
            books: Bookkeeper::new(cx, contest, &level, is_ranked),
            level,
            broken_level: None,
            forfeit: None,
            ending: None,
            coach: None,
            first_moves: 0,
            rewind: None,
            lanes: None,
            watch: None,
        }
    }

    pub fn is_trial(&self) -> bool {
        self.books.is_trial
    }

    /// Whether the player has done anything with the game since it came on show.
    pub(super) fn has_begun(&self) -> bool {
        !self.session.is_at_rest() || self.session.board().moves() != self.first_moves
    }

    /// Starts a new game on the same level, at the same speeds. In a puzzle that can be undone.
    pub(super) fn restart(&mut self, cx: &mut Context) {
        // A try that was taken over from a replay, or that a bot had a part in, has no future.
        let is_ordinary = self.books.is_ranked != self.level.source.is_empty()
            && self.books.contest.is_on(&self.level.level);
        if !self.session.kind().time_runs() && is_ordinary {
            return self.restart_puzzle(cx);
        }
        self.books.leave(cx, &self.session);
        let options =
            if self.is_trial() { Options::default() } else { cx.options_for(&self.level) };
        let mut next = Self::start(cx, self.level.clone(), options, cx.seed(), Some(self));
        (next.session.speeds, next.books.is_trial) = (self.session.speeds, self.is_trial());
        (next.watch, next.broken_level) = (self.watch.take(), self.broken_level.take());
        next.lanes = self.lanes.as_ref().map(|_| ShownLanes::default());
        let is_new_best = self.ending.as_ref().is_some_and(|ending| ending.is_new_best);
        next.ghost = self.ghost.take().map(|ghost| match ghost.pacer {
            Pacer::OwnBest if is_new_best => Ghost::new(Pacer::OwnBest, self.session.replay()),
            _ => ghost,
        });
        *self = next;
        self.follow_with_ghost();
    }

    /// A puzzle opens where it was left.
    pub(super) fn load(&mut self, cx: &mut Context, level: Loaded) -> Navigation {
        self.load_afresh(cx, level);
        self.find_last_try(cx)
    }

    fn load_afresh(&mut self, cx: &mut Context, level: Loaded) {
        if level.run.is_some() {
            // The player didn't choose to leave, so even a run on a course stays saved.
            self.books.keep(cx, &self.session, self.books.is_worth_saving(&self.session));
        } else {
            self.books.leave(cx, &self.session);
        }
        *self = Self::new(cx, level, cx.seed());
        self.remember_level(cx);
    }

    /// Starts again, and keeps nothing more of a game that the player has deleted.
    pub(super) fn abandon(&mut self, cx: &mut Context) {
        self.books.is_trial = true;
        self.load_afresh(cx, self.level.clone());
    }

    pub(super) fn find_last_try(&self, cx: &Context) -> Navigation {
        if self.session.kind().time_runs() || !self.books.is_ranked {
            return Navigation::Stay;
        }
        let (map, sitting, id) =
            (self.books.contest.map.clone(), cx.fresh_number(), self.books.id());
        Self::fetch(
            cx,
            move |home, _| home.take_up_puzzle(&map, sitting),
            move |play, cx, saved| {
                // The level's file may have been loaded again meanwhile.
                if let Some(Saved::Game(game)) = saved.filter(|_| play.books.id() == id) {
                    play.go_on_with(cx, *game);
                }
                Navigation::Stay
            },
        )
    }

    /// Goes on with a game that was left unfinished, on its level if that is still there.
    pub(super) fn resume(&mut self, cx: &mut Context, game: KeptGame, level: Option<Loaded>) {
        let lost =
            || Loaded::unsaved(game.replay.level().clone(), game.about.contest.level.clone());
        self.load_afresh(cx, level.unwrap_or_else(lost));
        self.go_on_with(cx, game);
    }

    fn go_on_with(&mut self, cx: &mut Context, game: KeptGame) {
        self.books = Bookkeeper::continuing(cx, &game, &self.level);
        let Contest { assisted, by_key, .. } = game.about.contest;
        let slowest = by_key.then_some(0.0).or(game.replay.manner.and_then(|it| it.speed));
        let steered = !game.about.autopilot_only;
        let played_by = PlayedBy { assisted, by_key, steered, slowest, by_bot: false };
        self.go_on_from(cx, &Tape::at_end(game.replay), played_by);
    }

    /// Goes on from a moment of a replay. That game is no high score.
    ///
    /// A restart goes back to the `namesake` of its level, not to this one game's food and blocks.
    pub(super) fn take_over(&mut self, cx: &mut Context, tape: &Tape, namesake: Option<Loaded>) {
        let (start, name) = (tape.replay().level(), tape.replay().title());
        let known = if self.level.title() == name { Some(self.level.clone()) } else { namesake };
        self.load_afresh(
            cx,
            known.unwrap_or_else(|| Loaded::unsaved(start.clone(), name.to_owned())),
        );
        let contest =
            Contest { mode: cx.mode_for(start), ..Contest::new(name, start, Options::default()) };
        self.books = Bookkeeper::new(cx, contest, &self.level, false);
        self.books.has_borrowed = true;
        self.go_on_from(
            cx,
            tape,
            PlayedBy { steered: tape.board().moves() > 0, ..PlayedBy::default() },
        );
    }

    fn go_on_from(&mut self, cx: &mut Context, tape: &Tape, played_by: PlayedBy) {
        self.show(cx, tape, played_by);
        self.first_moves = tape.board().moves();
        self.books.start_at(&self.session);
    }

    /// Puts a tape's position on the board, with the player at the wheel.
    fn show(&mut self, cx: &mut Context, tape: &Tape, played_by: PlayedBy) {
        let terms = (self.session.speeds, self.books.contest.mode);
        let session =
            Session::new(tape.game(), cx.autopilot(), terms, &cx.background, Some(&self.session));
        self.session = session.with_past(tape.meals(), played_by);
        self.solver = Solver::of(cx, &self.session, self.solver.take());
        (self.ending, self.coach, self.rewind) = (None, None, None);
        cx.cues.push(Cue::NewScene);
    }

    fn restart_puzzle(&mut self, cx: &mut Context) {
        let (mut left, is_given_up) = (self.present_try(), !self.session.has_ended());
        // Undoing the restart mustn't solve the puzzle a second time.
        if self.session.has_ended() {
            left.moves.pop();
        }
        // A second press has nothing to take back, and mustn't cost what can be redone.
        if !left.moves.is_empty() || left.assisted && self.level.day().is_none() {
            if self.session.board().moves() > 0 {
                self.books.write_record_file(cx, &self.session);
            }
            self.go_to_try(cx, &Try { moves: String::new(), assisted: false });
            self.books.undos.restart(left, is_given_up);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.session.board().moves() > 0 || self.books.undos.has_restart()
    }

    /// Takes back a step or, at the start of a try, the restart that began it.
    fn undo(&mut self, cx: &mut Context) {
        if self.session.board().moves() > 0 {
            self.rewind_by(cx, 1);
        } else if let Some(earlier) = self.books.undos.undo_restart() {
            // What a hint has shown since would help the earlier try too.
            let assisted = earlier.assisted || self.session.played_by().assisted;
            self.go_to_try(cx, &Try { assisted, ..earlier });
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        match self.books.undos.next_redo() {
            Some(Redo::Step(way)) => self.session.steer(way),
            Some(Redo::Restart) => {
                // The steps that wait to be redone may be the autopilot's, so help isn't forgotten.
                let left = self.present_try();
                self.go_to_try(cx, &Try { moves: String::new(), ..left });
                self.books.undos.redo_restart(left);
            }
            None => {}
        }
    }

    fn present_try(&self) -> Try {
        let moves = self.session.game().history().letters();
        Try { moves, assisted: self.session.played_by().assisted }
    }

    fn go_to_try(&mut self, cx: &mut Context, Try { moves, assisted }: &Try) {
        self.books.note_rewind(cx, &self.session);
        let mut game = Game::plain(self.session.board().level(), self.session.game().seed());
        // The moves may come from a file, so they are made only as far as they are legal.
        for way in moves.chars().map_while(Direction::from_letter) {
            if !game.board().is_open(way) {
                break;
            }
            game.step(way);
        }
        let tape = Tape::at_end(Replay::of(&game));
        let steered = tape.moves() > 0;
        self.show(
            cx,
            &tape,
            PlayedBy { assisted: *assisted, steered, by_key: steered, ..PlayedBy::default() },
        );
    }

    /// Opens the next stop, or the next level of the list. Where there is none, the journey.
    fn open_next(&self, cx: &mut Context) -> Navigation {
        let (origin, journey) = (self.level.origin.clone(), Navigation::Open(Page::Journey));
        cx.messages.clear_news();
        match (self.onward(), Stop::of(&self.level)) {
            (Onward::Journey, _) => journey,
            (_, Some(stop)) => stop.next().map_or(journey, |it| Navigation::Open(Page::Stop(it))),
            _ => fetch(
                cx,
                move |home, _| Ok(home.level_after(&origin)),
                |_, next| next.map_or(journey, Navigation::play),
            ),
        }
    }

    /// Another screen is opening over the game, and will be the one to hear a held key's release.
    pub(super) fn go_behind(&mut self, cx: &mut Context) {
        self.session.pause();
        self.lose_focus(cx);
    }

    /// Whether the level's file is about to be loaded again.
    pub(super) fn is_file_changing(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| watch.is_changing)
    }

    /// The same game goes on, under another name and following another file.
    pub(super) fn relabel(&mut self, cx: &mut Context, level: Loaded) {
        (self.watch, self.broken_level) = (Some(Watch::new(&cx.disk, &level.source)), None);
        self.books.level = (level.title(), level.source.clone());
        (self.books.contest.level, self.level) = (level.title(), level);
        self.remember_level(cx);
    }

    /// Many settings have changed at once. The rules among them apply from the next game.
    pub(super) fn follow_settings(&mut self, cx: &Context) {
        self.session.pause();
        self.session.speeds = cx.speeds(&self.level.level);
        self.session.change_autopilot(cx.autopilot());
    }

    pub(super) fn remember_level(&self, cx: &mut Context) {
        let source = &self.level.source;
        // By the next start a daily challenge would be an old one.
        if !source.is_empty() && self.level.day().is_none() {
            cx.change_settings(|settings, _| settings.last_level.clone_from(source));
        }
    }

    /// Passes on what has happened in the session, and ends the game if that has.
    fn catch_up(&mut self, cx: &mut Context) {
        cx.cues.extend(self.session.take_cues());
        self.end_rewind_if_moved();
        self.follow_bot(cx);
        self.follow_with_ghost();
        if let Some(solver) = &mut self.solver {
            solver.follow(&mut self.session, &mut self.books.undos);
            self.books.follow_solver(cx, &mut self.session, solver.par());
        }
        let stars_before = self.books.stars_earned();
        self.books.enter_score(cx, &self.session);
        self.books.recount(cx, &self.level.level);
        // A star can't wait for the bite once the autopilot's first move might come sooner.
        let is_seen = !self.session.is_before_bite() || self.session.driver() == Driver::Autopilot;
        let is_victory = is_seen && self.books.award_stars(cx, &self.session);
        if self.books.stars_earned() > stars_before || self.session.is_at_rest() {
            cx.announce_skins();
        }
        if is_victory && !self.session.has_ended() {
            self.celebrate_victory(cx);
        }
        if !self.session.has_ended() {
            // A player may steer on from a victory, or from where the autopilot stopped.
            let is_waiting =
                self.session.phase() == Phase::Paused && self.session.driver() == Driver::Player;
            self.ending.take_if(|ending| !is_waiting || !ending.is_victory);
        } else if self.ending.as_ref().is_none_or(|it| it.is_victory) && !self.awaits_par() {
            self.books.keep(cx, &self.session, false);
            self.ending = Some(GameEnd::new(cx, &self.session, &self.books, &self.level));
            cx.cues.extend((self.session.phase() == Phase::Full).then_some(Cue::Triumph));
        }
    }

    fn follow_with_ghost(&mut self) {
        let steps = self.session.board().steps();
        self.ghost.iter_mut().for_each(|ghost| ghost.follow(steps));
    }

    /// The ghosts come in turn: the friend's, the player's own best, the par, and none.
    fn next_ghost(&self, cx: &Context) -> Navigation {
        let (map, id) = (self.books.contest.map.clone(), self.books.id());
        let choose = move |play: &mut Self, _: &mut Context, own: Option<Replay>| {
            if play.books.id() != id {
                return Navigation::Stay;
            }
            let friends =
                play.level.run_to_beat().map(|run| Ghost::new(Pacer::Friend, run.clone()));
            let solution = play.solver.as_ref().and_then(|it| it.best.as_ref()?.moves.as_ref());
            let par = solution.map(|moves| Ghost::of_par(play.session.board().level(), moves));
            let all = [friends, own.map(|run| Ghost::new(Pacer::OwnBest, run)), par];
            let last = play.ghost.as_ref().map(|ghost| ghost.pacer);
            play.ghost = all.into_iter().flatten().find(|ghost| Some(ghost.pacer) > last);
            play.follow_with_ghost();
            Navigation::Tell(Message::Racing(play.ghost.as_ref().map(|it| (it.pacer, it.total()))))
        };
        Self::fetch(cx, move |home, _| Ok(home.shortest_run(&map)), choose)
    }

    /// Whether the game is won, and its stars can't be told yet.
    fn awaits_par(&self) -> bool {
        self.session.outcome() == Outcome::Won
            && self.solver.as_ref().is_some_and(Solver::is_solving)
    }

    fn celebrate_victory(&mut self, cx: &mut Context) {
        self.session.pause();
        self.ending = Some(GameEnd::new(cx, &self.session, &self.books, &self.level));
        cx.messages.clear_news();
        cx.cues.push(Cue::Triumph);
    }

    /// Whether the game stands still for its last star, and may go on.
    fn is_at_victory(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.is_victory)
    }

    fn follow_bot(&mut self, cx: &mut Context) {
        // Its score would pass for the built-in autopilot's.
        self.books.is_ranked &= !self.session.played_by().by_bot;
        if let Some((forfeit, bot)) = self.session.take_forfeit().zip(cx.bot().cloned()) {
            cx.messages.log(forfeit.report(&bot));
            self.forfeit = Some(forfeit);
            self.books.write_record_file(cx, &self.session);
        }
        let waits =
            (self.session.phase(), self.session.driver()) == (Phase::Paused, Driver::Autopilot);
        self.forfeit.take_if(|_| !waits || cx.bot().is_none());
    }

    fn follow_file(&mut self, cx: &mut Context, elapsed: f64) -> Navigation {
        let level = match self.watch.as_mut().and_then(|watch| watch.tick(&cx.disk, elapsed)) {
            Some(Ok(level)) => level,
            Some(Err(error)) => {
                self.broken_level = Some(error);
                return Navigation::Stay;
            }
            None => return Navigation::Stay,
        };
        let pace = |level: &Loaded| (level.level.speed(), level.level.kind());
        let speeds = (pace(&level) == pace(&self.level)).then_some(self.session.speeds);
        cx.messages.clear();
        cx.tell(Message::Reloaded(level.name.clone()));
        let go = self.load(cx, level);
        self.session.speeds = speeds.unwrap_or(self.session.speeds);
        go
    }

    /// Whether the game has been lost, or is stuck one step short of that.
    pub fn offers_coach(&self) -> bool {
        self.session.phase() == Phase::Stuck || self.session.outcome() == Outcome::Died
    }

    fn call_coach(&mut self, cx: &mut Context) {
        let mut game = self.session.game().clone();
        let is_fatal = |&way: &Direction| matches!(game.board().preview(way), Event::Died(_));
        if let Some(way) = Direction::ALL.into_iter().find(is_fatal) {
            game.step(way);
        }
        let lost = Replay::of(&game);
        // A game too long to be recorded whole has no crash on its tape.
        if self.offers_coach() && lost.outcome() == Outcome::Died {
            let worker = cx.background.worker();
            self.coach = Some(Coach::new(worker, lost));
            cx.cues.push(Cue::NewScene);
        }
    }

    fn close_coach(&mut self, cx: &mut Context) {
        self.coach = None;
        cx.cues.push(Cue::NewScene);
    }

    /// While the coach is on show. Returns the intent if the game is to have it next.
    fn leave_coach_for(&mut self, cx: &mut Context, intent: GameIntent) -> Option<GameIntent> {
        use GameIntent::*;
        let Some(coach) = &self.coach else { return Some(intent) };
        match (intent, coach.last_safe().cloned()) {
            (AskCoach, _) => {
                self.close_coach(cx);
                None
            }
            (Proceed | ProceedOrPause | Steer(_) | ToggleAutopilot | Rewind(true), Some(safe)) => {
                self.rewind_to(cx, safe.moves);
                self.session.way_out = coach::shown_part(&safe).iter().copied().collect();
                Some(intent).filter(|intent| !matches!(intent, Proceed | ProceedOrPause))
            }
            (Restart | NextLevel | Rewind(_), _) => Some(intent),
            _ => None,
        }
    }

    /// Whether this is Enter on an ending that has been seen, and that doesn't call for another try.
    fn goes_onward(&self, intent: GameIntent) -> bool {
        // Space, which pauses, also goes on from the pause for a victory.
        let is_enter = intent == GameIntent::Proceed
            || intent == GameIntent::ProceedOrPause && !self.is_at_victory();
        let is_seen = self.ending.as_ref().is_some_and(|ending| ending.age > ENDING_GUARD);
        is_enter && is_seen && self.coach.is_none() && self.leads_onward()
    }

    /// Whether the player most likely wants to go onward now, and not to try again.
    pub fn leads_onward(&self) -> bool {
        let Some(ending) = self.ending.as_ref().filter(|it| it.is_success) else { return false };
        let is_won = self.session.outcome() == Outcome::Won;
        match self.onward() {
            _ if let Some(race) = ending.race => race.is_answer(),
            Onward::Journey => true,
            _ if self.session.kind().counts_steps() => is_won,
            // An endless level is played for a better length, until it has no more to give.
            Onward::NextLevel => ending.new_stars > 0 && self.books.stars_earned() == STARS,
            Onward::Editor | Onward::Share => {
                ending.new_stars > 0 || is_won && !self.session.played_by().assisted
            }
        }
    }

    /// Whether the game is at rest on a level of the list that has a star.
    pub fn offers_next(&self) -> bool {
        self.session.is_at_rest() && self.books.stars_earned() > 0 && self.level.day().is_none()
    }

    /// Whether the friend's game may be watched. That of a puzzle would give the way away.
    pub fn shows_friends_game(&self) -> bool {
        let is_solved = self.session.outcome() == Outcome::Won || self.books.stars_earned() > 0;
        self.level.run_to_beat().is_some() && (self.session.kind().time_runs() || is_solved)
    }

    pub fn onward(&self) -> Onward {
        match self.level.day() {
            _ if self.is_trial() => Onward::Editor,
            Some(_) => Onward::Share,
            None if self.ending.as_ref().is_some_and(|it| it.race.is_some()) => Onward::Share,
            None if self.ending.as_ref().is_some_and(|it| it.leads_to_journey) => Onward::Journey,
            None => Onward::NextLevel,
        }
    }

    /// Whether this intent would tell the player something of the solution.
    pub(super) fn would_help(&self, intent: GameIntent) -> bool {
        matches!(intent, GameIntent::AskCoach | GameIntent::ToggleAutopilot | GameIntent::Finish)
            && !self.session.has_ended()
            && self.solver.as_ref().is_some_and(|solver| !solver.is_lost())
    }

    /// Goes `onward`, to help on the level `helped`. It asks first if that is this game's level, a
    /// day's puzzle that still has stars to give.
    pub(super) fn ask_before_help(
        &self,
        cx: &Context,
        helped: Option<&Level>,
        onward: Navigation,
    ) -> Navigation {
        let map = self.books.contest.map.clone();
        let is_at_stake = helped.is_some_and(|level| self.books.contest.is_on(level))
            && self.level.day().is_some()
            && !self.session.kind().food_grows()
            && self.books.stars_earned() < STARS
            && !cx.scores().helped.contains(&map);
        if !is_at_stake {
            return onward;
        }
        ask(Question::TakeHelp, |cx, _| {
            cx.progress.note_help(map);
            onward
        })
    }

    /// What an intent does on a course or a puzzle. Returns it if the game is to have it next.
    fn obey_with_solver(&mut self, cx: &mut Context, intent: GameIntent) -> Option<GameIntent> {
        use GameIntent::*;
        let Some(solver) = &mut self.solver else { return Some(intent) };
        let (session, is_player) = (&self.session, self.session.driver() == Driver::Player);
        let way_back = solver.way_back().filter(|_| session.is_at_rest());
        match (intent, way_back, &self.ending) {
            (Proceed | AskCoach, Some(steps), None) => self.rewind_to(cx, steps),
            (ToggleAutopilot | Finish, ..) if solver.is_lost() && is_player => self.session.pause(),
            // A course is short and often begun again, so it needs no pause first.
            (Restart, ..) if session.kind().time_runs() => self.restart(cx),
            _ if session.kind().time_runs() => return Some(intent),
            (Undo, ..) => self.undo(cx),
            (Rewind(true), ..) if session.board().moves() == 0 => self.undo(cx),
            (GameIntent::Redo, ..) => self.redo(cx),
            (AskCoach, _, None) if is_player => solver.ask(),
            _ => return Some(intent),
        }
        self.catch_up(cx);
        None
    }

    pub(in crate::app) fn obey(&mut self, cx: &mut Context, intent: GameIntent) -> Navigation {
        use GameIntent::*;
        if self.goes_onward(intent) {
            return match self.onward() {
                Onward::Editor => Navigation::Back,
                Onward::Share => self.share(cx),
                Onward::NextLevel | Onward::Journey => self.open_next(cx),
            };
        }
        let intent = self.leave_coach_for(cx, intent);
        // Only an endless level has lanes, so elsewhere their key is the ghost's.
        if matches!(intent, Some(NextGhost | ToggleLanes)) && self.solver.is_some() {
            return if self.session.kind().time_runs() {
                self.next_ghost(cx)
            } else {
                Navigation::Stay
            };
        }
        let Some(intent) = intent.and_then(|intent| self.obey_with_solver(cx, intent)) else {
            return Navigation::Stay;
        };
        let may_go_on = !self.is_trial() && self.ending.is_some() || self.offers_next();
        let session = &mut self.session;
        let is_at_rest = session.is_at_rest();
        match (intent, &self.ending) {
            // Keys that were meant for the snake are still arriving as the card appears.
            (Steer(_) | Proceed | ProceedOrPause, Some(it))
                if it.is_victory && it.age < VICTORY_GUARD => {}
            (Restart, _) if is_at_rest => self.restart(cx),
            (Proceed | ProceedOrPause, _) if session.phase() == Phase::Stuck => {
                self.rewind_by(cx, 1)
            }
            (NextLevel, _) if may_go_on => return self.open_next(cx),
            (Proceed | ProceedOrPause, Some(ending))
                if ending.age > ENDING_GUARD && !ending.is_victory =>
            {
                self.restart(cx)
            }
            (ProceedOrPause, _) if !is_at_rest => session.pause(),
            (Proceed | ProceedOrPause, _) => session.proceed(),
            (Step, _) if !is_at_rest => session.proceed(),
            (Steer(way), _) => session.steer(way),
            (Tap(at), None) => session.tap(at),
            (TogglePause, _) => session.toggle_pause(),
            (ToggleAutopilot, _) => session.toggle_autopilot(),
            (Finish, _) => session.finish(),
            (Rewind(is_held), _) => self.hold_rewind(cx, is_held),
            (AskCoach, Some(_)) => self.call_coach(cx),
            (Skip, _) => session.skip(),
            (AutopilotSpeed(_), _) if session.driver() == Driver::Player => {}
            (Speed(way) | AutopilotSpeed(way), _) => self.change_speed(cx, way),
            (ToggleLanes, _) => ShownLanes::toggle(&mut self.lanes, cx),
            _ => {}
        }
        self.catch_up(cx);
        Navigation::Stay
    }

    /// Only the player's speed is remembered, so that no later handover races off.
    fn change_speed(&mut self, cx: &mut Context, way: Adjustment) {
        let old = self.session.speeds.player;
        self.session.change_speed(way);
        let speed = self.session.speeds.player;
        if speed != old && !self.is_trial() {
            cx.change_settings(|settings, flags| {
                (settings.speed, flags.speed, flags.autopilot_speed) = (Some(speed), None, None);
            });
            self.session.speeds = cx.speeds(&self.level.level);
        }
    }

    pub fn is_rewinding(&self) -> bool {
        self.rewind.as_ref().is_some_and(Rewind::is_held)
    }

    fn hold_rewind(&mut self, cx: &mut Context, is_held: bool) {
        if is_held && !self.is_rewinding() {
            self.rewind_by(cx, 1);
        }
        if let Some(rewind) = &mut self.rewind {
            rewind.hold(is_held);
        }
    }

    /// Lets go of the old game once this one has left it.
    fn end_rewind_if_moved(&mut self) {
        let (moves, is_at_rest) = (self.session.board().moves(), self.session.is_at_rest());
        self.rewind.take_if(|rewind| !is_at_rest || rewind.tape.board().moves() != moves);
    }

    fn rewind_by(&mut self, cx: &mut Context, moves: u64) {
        let now = self.session.board().moves();
        if now > 0 && moves > 0 {
            self.rewind_to(cx, now.saturating_sub(moves));
        }
    }

    fn rewind_to(&mut self, cx: &mut Context, moves: u64) {
        self.books.note_rewind(cx, &self.session);
        let Rewind { tape, .. } =
            self.rewind.get_or_insert_with(|| Rewind::new(Tape::new(self.session.replay())));
        tape.seek(moves);
        self.session.go_back_to(tape.game());
        (self.ending, self.coach) = (None, None);
        cx.cues.push(Cue::NewScene);
    }
}

impl Screen for Play {
    fn tick(&mut self, cx: &mut Context, elapsed: f64) -> Navigation {
        let go = self.follow_file(cx, elapsed);
        let moves = self.rewind.as_mut().map_or(0, |rewind| rewind.tick(elapsed));
        self.rewind_by(cx, moves);
        if let Some(coach) = &mut self.coach {
            coach.tick(cx, elapsed);
        }
        let before = self.session.phase();
        self.session.advance(elapsed);
        if matches!(self.session.phase(), phase @ (Phase::Stalled | Phase::OutOfReach) if phase != before)
        {
            self.books.write_record_file(cx, &self.session);
        }
        self.catch_up(cx);
        if let Some(ending) = &mut self.ending {
            ending.age += elapsed.min(LONGEST_FRAME);
        }
        if let Some(lanes) = &mut self.lanes {
            lanes.follow_game(&self.session, elapsed);
        }
        go
    }

    fn back(&mut self, cx: &mut Context) -> Navigation {
        match self.coach {
            Some(_) => self.close_coach(cx),
            None if self.is_trial() => return Navigation::Back,
            None => return Navigation::Open(Page::Menu),
        }
        Navigation::Stay
    }

    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        match (self.session.is_at_rest(), self.is_trial()) {
            (true, _) if page == Page::Clip && self.ending.is_some() => {
                let ghost = self.ghost.as_ref().map(Ghost::afresh);
                Clip::open(AnyReplay::Game(self.books.replay(&self.session)), ghost)
            }
            (true, false) => Navigation::Open(page),
            (true, true) if page == Page::Editor => Navigation::Back,
            _ => Navigation::Stay,
        }
    }

    fn copy(&self, cx: &mut Context, form: Form) -> Navigation {
        if self.session.is_at_rest() {
            sharing::copy_loaded(cx, &self.level, form);
        }
        Navigation::Stay
    }

    /// With nothing yet for a friend to beat, it gives the level.
    fn share(&self, cx: &mut Context) -> Navigation {
        let has_feat = match self.session.kind().counts_steps() {
            true => self.session.outcome() == Outcome::Won,
            false => self.session.board().meals() > 0,
        };
        match (&self.ending, self.level.day()) {
            (Some(_), Some(date)) if Day::new(date, cx.scores()).has_result() => {
                return day::copy_result(cx, date);
            }
            (Some(_), None) if has_feat => {
                let run = self.books.replay(&self.session);
                sharing::copy_run(cx, &run, self.level.run_to_beat(), self.proved_par());
            }
            _ => return self.copy(cx, Form::Link),
        }
        Navigation::Stay
    }

    fn takes_paste(&self) -> bool {
        self.session.is_at_rest() && !self.is_trial()
    }

    fn may_quit(&self) -> bool {
        self.session.is_at_rest()
    }

    fn pause(&mut self) {
        self.session.pause();
    }

    fn lose_focus(&mut self, cx: &mut Context) {
        self.session.lose_focus();
        self.hold_rewind(cx, false);
        self.catch_up(cx);
    }

    fn save_if_due(&mut self, cx: &Context, elapsed: f64) {
        if !self.is_rewinding() {
            self.books.save_if_due(cx, &self.session, elapsed);
        }
    }
}
