//! A match between two to four snakes: its rounds, its score, and what is kept of it.

use std::rc::Rc;

use super::autosave::{Autosave, LAST_CHANCE, SECONDS_BETWEEN_SAVES};
use super::clock::{Clock, Pace, Phase};
use super::driver::{Driven, Upcoming};
use super::play::Play;
use super::seats::{Seat, Seats, tapped_way};
use super::speed::{self, DEFAULT_SPEED, PLAYER_LIMIT};
use super::viewer::Viewer;
use super::{
    Adjustment, Context, Cue, Message, Navigation, Page, Question, Screen, confirm, fetch, sharing,
};
use crate::ai::bot::{Bot, Forfeit};
use crate::ai::thinker::Request;
use crate::ai::versus::{Player, Rival};
use crate::record::kept::{GameId, KeptMatch, MatchStanding};
use crate::record::replay::{AnyReplay, RoundReplay};
use crate::record::scores::Scores;
use crate::record::skin::Skin;
use crate::rules::field::Ahead;
use crate::rules::grid::Direction;
use crate::rules::level::LevelError;
use crate::rules::random::{mix, portable_seed};
use crate::rules::round::{Choice, End, Round, RoundBoard, SNAKES, Terms};
use crate::store::{Loaded, Stop};

pub(crate) const ROUNDS_TO_WIN: usize = 3;
/// The level for a match when the one in play has no food that grows.
const IN_PLACE_OF_A_PUZZLE: &str = "meadow";
/// A short race leaves room for luck, so anyone can take a round even from the last rival.
const TARGET_AT_A_STOP: usize = 16;
const BEATS: f64 = 3.0;
/// A key that was meant for the round must not dismiss its end unseen.
const ENDING_GUARD: f64 = 0.6;
/// The beats before the next step, after a person who plays alone takes the wheel back.
const GRACE_BEATS: f64 = 1.0;
const SECONDS_A_BEAT: f64 = 0.7;
/// With nobody to press a key, the next round begins after this many seconds.
const SECONDS_BETWEEN_ROUNDS: f64 = 2.0;
/// Once every person is out, the rest of the round is played at least this fast.
const SPEED_WITHOUT_PEOPLE: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hand {
    Arrows,
    Letters,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MatchIntent {
    /// Two people may share the keyboard, so steering says whose keys they are.
    SteerWith(Hand, Direction),
    /// A tap or a click at this place, in cells from the map's top left corner.
    Tap([f32; 2]),
    /// Gives this seat to the next kind of player.
    ChangeSeat(usize),
    /// Starts, resumes, or goes on to the next round or a rematch.
    Proceed,
    ProceedOrPause,
    TogglePause,
    ToggleAutopilot,
    Speed(Adjustment),
    Restart,
    /// Goes on with the journey, once its match is decided.
    Onward,
}

pub(crate) struct Match {
    pub level: Loaded,
    pub seats: Seats,
    pub clock: Clock,
    /// The rounds that each seat has won.
    pub wins: Vec<usize>,
    /// The number of the round on show, from 0.
    pub number: usize,
    /// Steps a second. At 0 a step waits for a key from each person.
    pub speed: f64,
    /// The last forfeit in this round.
    pub forfeit: Option<(Bot, Forfeit)>,
    /// The seats of people for whom `hard` has made a move in this round.
    pub assisted: Vec<usize>,
    /// Those who have won such a round.
    pub helped: Vec<usize>,
    /// One that the rounds have earned, once the match is decided.
    pub new_skin: Option<Skin>,
    /// The stars that this match has earned, if it is a stop: one for each round won without help.
    pub stars: usize,
    round: Round,
    id: GameId,
    /// The saved game that waits under the match. The next start offers it again once the match is over.
    game_behind: Option<GameId>,
    /// A version is a round's number and its steps.
    saving: Autosave<(usize, u64)>,
}

impl Match {
    /// Opens the lobby. Leaving it leads back to the board, not to the menu.
    pub(super) fn over(cx: &mut Context, play: &Play) -> Navigation {
        let level = play.level.clone();
        let (players, game_behind) = (chosen_players(cx), game_behind(play));
        if !level.level.kind().food_grows() {
            let lobby = move |cx: &mut Context, level| Self::lobby(cx, level, players, game_behind);
            return fetch(cx, |home, _| home.level(IN_PLACE_OF_A_PUZZLE), lobby);
        }
        Self::lobby(cx, level, players, game_behind)
    }

    /// Opens the match that ends a chapter of the journey.
    pub(super) fn against(
        rival: Rival,
        cx: &mut Context,
        level: Loaded,
        play: &Play,
    ) -> Navigation {
        Self::lobby(cx, level, vec![Player::Human, Player::Computer(rival)], game_behind(play))
    }

    fn lobby(
        cx: &mut Context,
        level: Loaded,
        players: Vec<Player>,
        game_behind: Option<GameId>,
    ) -> Navigation {
        match Self::new(cx, level, players) {
            Ok(versus) => Navigation::OverGame(Box::new(Self { game_behind, ..versus })),
            Err(error) => Navigation::Tell(Message::NoMatch(error)),
        }
    }

    fn new(cx: &mut Context, level: Loaded, players: Vec<Player>) -> Result<Self, LevelError> {
        let speeds = cx.speeds(&level.level);
        let round = start(cx, &level, &players, 0)?;
        if !round.is_fair() {
            cx.tell(Message::UnfairStart(players.len()));
        }
        let speed = if players.contains(&Player::Human) { speeds.player } else { speeds.autopilot };
        Ok(Self::between(cx, players, level, round, speed))
    }

    /// Goes on from a pause in the round that was under way, or from the end of the last one.
    pub(super) fn resume(cx: &mut Context, kept: KeptMatch, level: Option<Loaded>) -> Self {
        let KeptMatch { replay, standing } = kept;
        let RoundReplay { round, players, assisted, name } = replay;
        let player = |name: &String| Player::named(name).unwrap_or(Player::Computer(Rival::Baron));
        cx.lineup = players.iter().map(player).collect();
        let lost = || Loaded::unsaved(round.start().level().clone(), name.unwrap_or_default());
        let level = level.unwrap_or_else(lost);
        let MatchStanding { id, wins, helped, number, speed, .. } = standing;
        let phase = if round.board().end().is_some() { Phase::Over } else { Phase::Paused };
        cx.machine.set_own_game(Some(id));
        Self {
            clock: Clock::new(phase),
            saving: Autosave::up_to_date((number, round.board().steps())),
            stars: if helped.is_empty() { wins[0] } else { 0 },
            wins,
            number,
            assisted,
            helped,
            id,
            ..Self::between(cx, cx.lineup.clone(), level, round, speed.clamp(0.0, PLAYER_LIMIT))
        }
    }

    /// Only people need time to react.
    fn speed_limit(&self) -> f64 {
        if self.people().is_empty() { f64::MAX } else { PLAYER_LIMIT }
    }

    fn between(
        cx: &mut Context,
        players: Vec<Player>,
        level: Loaded,
        round: Round,
        speed: f64,
    ) -> Self {
        cx.cues.push(Cue::NewScene);
        Self {
            level,
            wins: vec![0; players.len()],
            seats: Seats::new(players, Rc::new(cx.background.worker())),
            clock: Clock::default(),
            number: 0,
            speed,
            round,
            forfeit: None,
            assisted: Vec::new(),
            helped: Vec::new(),
            new_skin: None,
            stars: 0,
            id: GameId::new(cx.fresh_number()),
            saving: Autosave::default(),
            game_behind: None,
        }
    }

    /// The stop of the journey that it is, with that stop's rival.
    pub fn stop(&self) -> Option<(Stop, Rival)> {
        let stop = Stop::of(&self.level)?;
        let rival = stop.bundled.rival()?;
        let players = self.seats.all.iter().map(|seat| seat.player);
        players.eq([Player::Human, Player::Computer(rival)]).then_some((stop, rival))
    }

    /// Whether its players and its level can be chosen just now.
    pub(super) fn is_being_set_up(&self) -> bool {
        self.clock.phase == Phase::Waiting && self.stop().is_none()
    }

    /// Whether the player most likely wants to go on with the journey, and not a rematch.
    pub fn leads_onward(&self) -> bool {
        self.stop().is_some() && self.champion().is_some_and(|seat| seat == 0 || self.stars > 0)
    }

    /// Leads to the journey's map if it is a stop, and otherwise to the game.
    fn leave(&self) -> Navigation {
        match self.stop() {
            Some((stop, _)) => Navigation::ToGame.and(Navigation::Open(Page::JourneyFrom(stop))),
            None => Navigation::Back,
        }
    }

    /// Whether leaving now would cut it short.
    pub(super) fn is_under_way(&self) -> bool {
        self.champion().is_none() && (self.number > 0 || self.board().steps() > 0)
    }

    /// One that is only watched isn't, and a bot's command may be another at the next start.
    pub(super) fn is_worth_saving(&self) -> bool {
        let has_bot = self.seats.all.iter().any(|seat| matches!(seat.player, Player::Bot(_)));
        self.is_under_way() && !has_bot && !self.people().is_empty()
    }

    /// The match is decided or given up. The next one has a file of its own.
    fn discard_save(&mut self, cx: &Context) {
        let id = std::mem::replace(&mut self.id, GameId::new(cx.fresh_number()));
        self.saving = Autosave::default();
        let game_behind = self.game_behind;
        cx.disk.add(move |home, _| {
            home.discard_save(id)?;
            game_behind.map_or(Ok(()), |game| home.offer(Some(game)))
        });
    }

    pub fn board(&self) -> &RoundBoard {
        self.round.board()
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= ROUNDS_TO_WIN)
    }

    /// The seats of people, the one on the letters first.
    pub fn people(&self) -> Vec<usize> {
        (0..self.seats.all.len())
            .filter(|&seat| self.seats.all[seat].player == Player::Human)
            .collect()
    }

    fn end_round(&mut self, cx: &mut Context, end: End) {
        self.leave_round(cx, true);
        self.clock.phase = Phase::Over;
        if let End::Won(seat) = end {
            self.wins[seat] += 1;
            if self.assisted.contains(&seat) && !self.helped.contains(&seat) {
                self.helped.push(seat);
            }
            if let Some((stop, _)) = self.stop().filter(|_| seat == 0 && self.assisted.is_empty()) {
                self.stars += 1;
                let rounds_won = [(stop.bundled.chapter.name().to_owned(), self.stars)].into();
                cx.progress.earn(Scores { rounds_won, ..Scores::default() });
                cx.announce_skins();
                // The next start goes on with the journey, whatever game lies under the match.
                if let Some(next) = stop.next() {
                    cx.change_settings(|settings, _| {
                        settings.last_level = next.bundled.stem.into()
                    });
                }
            }
            let (head, is_person) = (self.board().snakes()[seat][0], self.people().contains(&seat));
            let cue = if self.champion().is_some() { Cue::Triumph } else { Cue::Star(head, 0) };
            cx.cues.extend(is_person.then_some(cue));
        }
        if self.champion().is_some() {
            self.new_skin = cx.take_new_skin();
            self.discard_save(cx);
        }
    }

    fn count_in(&mut self, cx: &mut Context) {
        self.seats.all.iter_mut().for_each(|seat| seat.turns.clear());
        self.clock.count_down(BEATS, SECONDS_A_BEAT);
        cx.cues.push(Cue::Beat);
    }

    fn next_round(&mut self, cx: &mut Context) {
        self.lay_out(cx, self.number + 1);
        self.count_in(cx);
    }

    fn lay_out(&mut self, cx: &mut Context, number: usize) {
        // Random blocks may leave no room where the last round had it.
        let again = || Round::from(self.round.start().clone(), self.round.seed());
        let players: Vec<Player> = self.seats.all.iter().map(|seat| seat.player).collect();
        self.round = start(cx, &self.level, &players, number).unwrap_or_else(|_| again());
        (self.number, self.forfeit, self.assisted) = (number, None, Vec::new());
        cx.cues.push(Cue::NewScene);
    }

    /// Lets the opponents of a round go. Its replay is kept if it is being left `for_good`.
    fn leave_round(&mut self, cx: &mut Context, for_good: bool) {
        if self.clock.phase == Phase::Over {
            return;
        }
        // A bot may hang, so the next round has a worker of its own.
        self.seats.forget_moves();
        let old = std::mem::replace(&mut self.seats.worker, Rc::new(cx.background.worker()));
        old.ask(Request::LeaveRound(self.board().clone()));
        let (replay, has_begun) = (self.replay(), self.board().steps() > 0);
        let recorded = replay.clone();
        cx.record(has_begun, move |home, path| home.write_round(path, &recorded));
        if has_begun && for_good {
            let (number, now) = (cx.fresh_number(), cx.machine.now());
            cx.disk.add(move |home, _| home.keep_round(&replay, number, now));
        }
    }

    pub fn player_names(&self) -> Vec<String> {
        self.seats.all.iter().map(|seat| seat.player.name().to_owned()).collect()
    }

    fn replay(&self) -> RoundReplay {
        RoundReplay {
            round: self.round.clone(),
            players: self.player_names(),
            assisted: self.assisted.clone(),
            name: Some(self.level.title()),
        }
    }

    pub(in crate::app) fn obey(&mut self, cx: &mut Context, intent: MatchIntent) -> Navigation {
        use MatchIntent::*;
        let is_decided = self.champion().is_some();
        match (intent, self.clock.phase) {
            (Restart, _) if is_decided => self.rematch(cx),
            (ChangeSeat(seat), _) if self.is_being_set_up() => self.change_seat(cx, seat),
            (ToggleAutopilot, _) => self.hand_over(cx),
            (Speed(way), _) => {
                self.speed = speed::next(self.speed, way).min(self.speed_limit());
                // The lobby and a pause show the speed themselves.
                if !matches!(self.clock.phase, Phase::Waiting | Phase::Paused) {
                    cx.tell(Message::Speed(self.speed));
                }
            }
            (SteerWith(hand, way), Phase::Countdown(_) | Phase::Running) => {
                self.steer(cx, hand, way)
            }
            (Tap(at), Phase::Countdown(_) | Phase::Running) => self.tap(cx, at),
            (TogglePause | ProceedOrPause, Phase::Countdown(_) | Phase::Running) => self.pause(),
            (Proceed | ProceedOrPause | SteerWith(..) | Tap(_), Phase::Waiting | Phase::Paused)
            | (TogglePause, Phase::Paused) => self.count_in(cx),
            (_, Phase::Over) if self.clock.aftermath < ENDING_GUARD => {}
            (Onward, Phase::Over) if is_decided => return self.leave(),
            (Proceed | ProceedOrPause, _) if self.leads_onward() => return self.leave(),
            (Proceed | ProceedOrPause, Phase::Over) if is_decided => self.rematch(cx),
            (Proceed | ProceedOrPause, Phase::Over) => self.next_round(cx),
            _ => {}
        }
        Navigation::Stay
    }

    /// A person who plays alone has both hands.
    fn steer(&mut self, cx: &mut Context, hand: Hand, way: Direction) {
        let people = self.people();
        let Some(&number) = (if hand == Hand::Letters { people.first() } else { people.last() })
        else {
            return;
        };
        let Some(heading) = self.board().heading(number) else { return };
        if self.seats.all[number].is_handed_over {
            self.hand_over(cx);
        }
        let is_free = matches!(self.board().ahead(number, way), Ahead::Floor(_) | Ahead::Food(_));
        let (is_by_key, seat) = (self.is_by_key(), &mut self.seats.all[number]);
        match self.clock.phase {
            // No key starts a round into a crash, and the last one pressed is the one that counts.
            Phase::Countdown(_) if !is_free => return,
            Phase::Countdown(_) => seat.turns.clear(),
            _ if is_by_key && way == heading.opposite() => return,
            _ => {}
        }
        // By key, straight on is a step to ask for too.
        seat.push_turn(way, Some(heading).filter(|_| !is_by_key));
        if is_by_key {
            self.make_due_moves(cx);
        }
    }

    /// Of two people, a tap is for the one on the arrows.
    fn tap(&mut self, cx: &mut Context, at: [f32; 2]) {
        let Some(number) = self.steering().last() else { return };
        let (board, seat) = (self.board(), &self.seats.all[number]);
        let course = seat.course(board.heading(number)).filter(|_| !self.is_by_key());
        let is_open =
            |way: Direction| matches!(board.ahead(number, way), Ahead::Floor(_) | Ahead::Food(_));
        let hand = if self.people().last() == Some(&number) { Hand::Arrows } else { Hand::Letters };
        if let Some(way) = tapped_way(at, board.snakes()[number][0], course, is_open) {
            self.steer(cx, hand, way);
        }
    }

    fn hand_over(&mut self, cx: &mut Context) {
        let people = self.people();
        let Some(&number) = people.first() else { return };
        let seat = &mut self.seats.all[number];
        seat.is_handed_over ^= true;
        cx.cues.push(if seat.is_handed_over { Cue::HandedOver } else { Cue::TookBack });
        seat.turns.clear();
        match self.clock.phase {
            Phase::Waiting | Phase::Paused if seat.is_handed_over && people.len() == 1 => {
                self.count_in(cx)
            }
            Phase::Running if !seat.is_handed_over && people.len() == 1 && self.speed > 0.0 => {
                self.clock.count_down(GRACE_BEATS, SECONDS_A_BEAT);
            }
            _ => {}
        }
    }

    fn change_seat(&mut self, cx: &mut Context, seat: usize) {
        let players = players_after_change(cx, seat);
        let old = std::mem::replace(&mut cx.lineup, players);
        match Self::new(cx, self.level.clone(), cx.lineup.clone()) {
            Ok(changed) => {
                // The limit on a person's speed may have come with the new player.
                let speed = self.speed.min(changed.speed_limit());
                *self = Self { speed, game_behind: self.game_behind, ..changed };
                if !cx.lineup.iter().any(|player| matches!(player, Player::Bot(_))) {
                    let names = cx.lineup.iter().map(|player| player.name()).collect();
                    cx.change_settings(|settings, _| settings.players = names);
                }
            }
            Err(error) => {
                cx.lineup = old;
                cx.tell(Message::NoMatch(error));
            }
        }
    }

    fn return_to_lobby(&mut self, cx: &mut Context) {
        self.leave_round(cx, true);
        self.discard_save(cx);
        self.lay_out(cx, 0);
        self.seats.all.iter_mut().for_each(|seat| seat.is_handed_over = false);
        self.wins.fill(0);
        self.helped.clear();
        self.stars = 0;
        self.clock.halt(Phase::Waiting);
    }

    /// A stop has nothing to choose in its lobby, so there this leads on to the map.
    fn give_up(&mut self, cx: &mut Context) -> Navigation {
        self.return_to_lobby(cx);
        if self.stop().is_some() { self.leave() } else { Navigation::Stay }
    }

    fn rematch(&mut self, cx: &mut Context) {
        self.return_to_lobby(cx);
        self.count_in(cx);
    }

    /// Whether the round has stood still for a while, and this seat is why.
    pub fn waits_for(&self, number: usize) -> bool {
        let seat = &self.seats.all[number];
        let is_late = if seat.is_steered() {
            self.is_by_key() && seat.turns.is_empty()
        } else {
            seat.decided.is_empty()
        };
        self.clock.is_held_up() && self.board().wreck(number).is_none() && is_late
    }

    /// Whether there are people in the match, and none in the round.
    pub fn are_people_out(&self) -> bool {
        let people = self.people();
        !people.is_empty() && self.board().living().all(|seat| !people.contains(&seat))
    }

    /// The seats whose snakes people are steering just now.
    fn steering(&self) -> impl Iterator<Item = usize> {
        self.board().living().filter(|&seat| self.seats.all[seat].is_steered())
    }

    /// Steps a second just now, which may be more than the match's own speed.
    pub fn speed_now(&self) -> f64 {
        self.pace().speed
    }

    fn is_by_key(&self) -> bool {
        self.speed_now() == 0.0
    }
}

impl Screen for Match {
    fn tick(&mut self, cx: &mut Context, elapsed: f64) -> Navigation {
        if self.drive(cx, elapsed) {
            cx.cues.push(Cue::Beat);
        }
        let is_unattended = self.people().is_empty();
        if self.clock.aftermath > SECONDS_BETWEEN_ROUNDS
            && is_unattended
            && self.champion().is_none()
        {
            self.next_round(cx);
        }
        Navigation::Stay
    }

    fn back(&mut self, cx: &mut Context) -> Navigation {
        let has_score = self.wins.iter().any(|&wins| wins > 0);
        match self.clock.phase {
            Phase::Waiting => return self.leave(),
            _ if !self.clock.is_at_rest() => self.pause(),
            _ if has_score && self.champion().is_none() => {
                return confirm(Question::LeaveMatch, Self::visit(Self::give_up));
            }
            _ => return self.give_up(cx),
        }
        Navigation::Stay
    }

    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        match (page, self.clock.phase) {
            (Page::Levels, _) if self.is_being_set_up() => Navigation::Open(Page::Endless),
            (Page::LastGame, Phase::Over) => {
                Navigation::To(Viewer::new(AnyReplay::Round(Box::new(self.replay()))))
            }
            _ => Navigation::Stay,
        }
    }

    fn share(&self, cx: &mut Context) -> Navigation {
        if let Some(champion) = self.champion() {
            let name = |(seat, wins): (&Seat, &usize)| match seat.player {
                Player::Computer(rival) => format!("{} {wins}", rival.title()),
                Player::Human if self.people().len() == 1 => format!("me {wins}"),
                player => format!("{} {wins}", player.name()),
            };
            let score = Vec::from_iter(self.seats.all.iter().zip(&self.wins).map(name)).join(", ");
            let help = if self.helped.contains(&champion) { " (with help)" } else { "" };
            sharing::copy_match(cx, &format!("{score}{help}"), &self.level);
        }
        Navigation::Stay
    }

    /// The match stays saved if it can.
    fn close(&mut self, cx: &mut Context) {
        self.save_if_due(cx, LAST_CHANCE);
        self.leave_round(cx, !self.is_worth_saving());
    }

    fn pause(&mut self) {
        if !self.clock.is_at_rest() {
            self.clock.halt(Phase::Paused);
        }
    }

    fn may_quit(&self) -> bool {
        self.clock.phase == Phase::Waiting || self.champion().is_some()
    }

    /// Opponents play on unwatched, but a person's snake must not.
    fn lose_focus(&mut self, _: &mut Context) {
        if self.steering().next().is_some() {
            self.pause();
        }
    }

    /// Saves as soon as the match is at rest, and every few seconds until then.
    fn save_if_due(&mut self, cx: &Context, elapsed: f64) {
        let version = (self.number, self.board().steps());
        let patience = if self.clock.is_at_rest() { 0.0 } else { SECONDS_BETWEEN_SAVES };
        if !self.is_worth_saving() || !self.saving.is_due(&version, elapsed, patience) {
            return;
        }
        let standing = MatchStanding {
            id: self.id,
            wins: self.wins.clone(),
            helped: self.helped.clone(),
            number: self.number,
            speed: self.speed,
            source: self.level.source.clone(),
        };
        let (kept, now) = (KeptMatch { replay: self.replay(), standing }, cx.machine.now());
        cx.machine.set_own_game(Some(self.id));
        self.saving.note_write(version, cx.disk.add(move |home, _| home.save_match(&kept, now)));
    }
}

impl Driven for Match {
    type World = Context;

    fn clock(&mut self) -> &mut Clock {
        &mut self.clock
    }

    /// Opponents on their own never wait for a key.
    fn pace(&self) -> Pace {
        let has_person = self.steering().next().is_some();
        let speed = match self.speed {
            _ if self.are_people_out() => self.speed.max(SPEED_WITHOUT_PEOPLE),
            0.0 if !has_person => DEFAULT_SPEED,
            speed => speed,
        };
        Pace { speed, has_person }
    }

    fn is_move_asked(&self) -> bool {
        self.steering().all(|seat| !self.seats.all[seat].turns.is_empty())
    }

    fn upcoming(&mut self) -> Option<Upcoming> {
        let mut seats = self.board().living().map(|seat| &self.seats.all[seat]);
        seats.all(|seat| seat.is_steered() || !seat.decided.is_empty()).then_some(Upcoming::Step)
    }

    /// Keeps the worker ahead of the round. If it fails, the round pauses.
    fn think(&mut self) {
        let (board, seed, speed) = (self.round.board(), self.round.seed(), self.pace().speed);
        let players: Vec<_> =
            self.seats.all.iter().map(|seat| (!seat.is_steered()).then_some(seat.player)).collect();
        let thinking: Vec<usize> = board.living().filter(|&seat| players[seat].is_some()).collect();
        let request = |lookahead| {
            Request::Contend(players, Round::from(board.clone(), seed).into(), lookahead)
        };
        if !self.clock.is_at_rest() && !self.seats.think(&thinking, board.steps(), speed, request) {
            self.clock.halt(Phase::Paused);
        }
    }

    fn make_move(&mut self, cx: &mut Context) {
        let board = self.round.board();
        // The round takes no notice of the choice of a snake that is out.
        let mut choices = vec![Choice::Forfeit; self.seats.all.len()];
        for number in board.living() {
            let (seat, heading) = (&mut self.seats.all[number], board.heading(number));
            if seat.is_handed_over && !self.assisted.contains(&number) {
                self.assisted.push(number);
            }
            match (seat.decided.pop_front().map(|next| next.decision), seat.player) {
                _ if seat.is_steered() => {
                    choices[number] =
                        seat.pop_turn(heading).or(heading).map_or(Choice::Forfeit, Choice::Step);
                }
                (Some(Ok(decision)), _) => choices[number] = decision.into(),
                (Some(Err(forfeit)), Player::Bot(place)) => {
                    let bot = cx.flags.bots[place].clone();
                    cx.messages.log(forfeit.report(&bot));
                    self.forfeit = Some((bot, forfeit));
                }
                _ => {}
            }
        }
        let strides = self.round.step(&choices);
        cx.cues.extend(Cue::of_round(&strides, self.board()));
        let steered = self.seats.all.iter().zip(&strides).filter(|(seat, _)| seat.is_steered());
        cx.cues.extend(steered.filter_map(|(_, stride)| Cue::felt(stride.as_ref()?.event)));
        self.clock.show(strides);
        if let Some(end) = self.board().end() {
            self.end_round(cx, end);
        }
    }
}

fn start(
    cx: &Context,
    level: &Loaded,
    players: &[Player],
    number: usize,
) -> Result<Round, LevelError> {
    let target = cx.flags.target.or(Stop::of(level).map(|_| TARGET_AT_A_STOP));
    let terms = Terms { options: cx.options_for(level), snakes: players.len(), target };
    // Under a fixed seed each round must still have food of its own.
    let seed = if number == 0 { cx.seed() } else { portable_seed(mix(cx.seed(), number as u64)) };
    let round = Round::new(&level.level, terms, seed, number)?;
    // Two people sit at the keyboard as their snakes start on the board.
    let people: Vec<usize> =
        (0..players.len()).filter(|&it| players[it] == Player::Human).collect();
    Ok(if let [left, right] = people[..] { round.with_left_to_right([left, right]) } else { round })
}

fn game_behind(play: &Play) -> Option<GameId> {
    play.books.is_worth_saving(&play.session).then(|| play.books.id())
}

fn chosen_players(cx: &Context) -> Vec<Player> {
    let stored = || cx.settings.players.iter().filter_map(|name| Player::named(name)).collect();
    if cx.lineup.is_empty() { stored() } else { cx.lineup.clone() }
}

/// With the next kind of player in one seat. An empty seat is one of the kinds, if it may be empty.
fn players_after_change(cx: &Context, seat: usize) -> Vec<Player> {
    let mut players = chosen_players(cx);
    let seat = seat.min(players.len()).min(SNAKES.end() - 1);
    let old = (seat < players.len()).then(|| players.remove(seat));
    let has_keys =
        players.iter().filter(|&&player| player == Player::Human).count() < Player::MOST_HUMANS;
    // A rival who has another seat is passed over, so that each snake has a name of its own.
    let is_free = |rival: &Player| !players.contains(rival) || Some(*rival) == old;
    let mut kinds: Vec<Option<Player>> =
        Rival::ALL.map(Player::Computer).into_iter().filter(is_free).map(Some).collect();
    kinds.extend((0..cx.flags.bots.len()).map(|bot| Some(Player::Bot(bot))));
    kinds.extend(has_keys.then_some(Some(Player::Human)));
    kinds.extend((seat >= *SNAKES.start()).then_some(None));
    let next =
        kinds.iter().position(|&kind| kind == old).map_or(0, |place| (place + 1) % kinds.len());
    players.splice(seat..seat, kinds[next]);
    players
}
