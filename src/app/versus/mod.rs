//! A match between two to four snakes: its rounds, its score, and what is kept of it.

mod clock;
mod controls;
mod glide;
mod lineup;
mod seat;

use super::store::Loaded;
use super::{Context, Cue};
use crate::ai::bot::{Bot, Forfeit};
use crate::ai::versus::Player;
use crate::record::replay::RoundReplay;
use crate::rules::game::Event;
use crate::rules::level::LevelError;
use crate::rules::random::{mix, portable_seed};
use crate::rules::round::{End, Round, RoundBoard, Terms};
pub(crate) use glide::Glide;
pub(crate) use seat::Seat;

pub(crate) const ROUNDS_TO_WIN: usize = 3;
const BEATS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// Before the first round, while the players can be changed.
    Lobby,
    /// With the beats that are left.
    CountIn(f64),
    Running,
    Paused,
    /// With the seconds since the round ended. It may have decided the match.
    Over(f64),
}

pub(crate) struct Match {
    pub level: Loaded,
    pub seats: Vec<Seat>,
    pub phase: Phase,
    /// Of the round on show, from 0.
    pub number: usize,
    /// Steps a second. At 0 a step waits for a key from each person.
    pub speed: f64,
    /// The last in this round.
    pub forfeit: Option<(Bot, Forfeit)>,
    round: Round,
    glide: Option<Glide>,
    /// The part of a step that has passed since the last.
    due: f64,
    /// Seconds for which the next step has been held up.
    waited: f64,
}

impl Match {
    /// Between the players who were last chosen.
    pub(super) fn new(cx: &mut Context, level: Loaded) -> Result<Self, LevelError> {
        let (players, speeds) = (lineup::chosen(cx), cx.speeds(&level.level));
        let round = start(cx, &level, players.len(), 0)?;
        let speed = if players.contains(&Player::Human) { speeds.player } else { speeds.autopilot };
        let seats = players.into_iter().map(Seat::new).collect();
        cx.cues.push(Cue::NewScene);
        Ok(Self {
            level,
            seats,
            phase: Phase::Lobby,
            number: 0,
            speed,
            round,
            glide: None,
            forfeit: None,
            due: 0.0,
            waited: 0.0,
        })
    }

    pub fn board(&self) -> &RoundBoard {
        self.round.board()
    }

    /// The last step, and how far through it the picture should be, from 0 to 1.
    pub fn glide(&self) -> Option<(&Glide, f64)> {
        self.glide.as_ref().map(|glide| (glide, self.due.min(1.0)))
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.wins == ROUNDS_TO_WIN)
    }

    /// The seats of people, the one on the arrows first.
    pub fn people(&self) -> Vec<usize> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].player == Player::Human).collect()
    }

    pub fn is_at_rest(&self) -> bool {
        !matches!(self.phase, Phase::CountIn(_) | Phase::Running)
    }

    fn end_round(&mut self, cx: &mut Context, end: End) {
        self.leave_round(cx);
        (self.phase, self.due) = (Phase::Over(0.0), self.due.min(1.0));
        if let End::Won(seat) = end {
            self.seats[seat].wins += 1;
            let (head, is_person) = (self.board().snakes()[seat][0], self.people().contains(&seat));
            let cue = if self.champion().is_some() {
                Cue::Move(Event::Won, head, 0)
            } else {
                Cue::Star(head)
            };
            cx.cues.extend(is_person.then_some(cue));
        }
    }

    fn count_in(&mut self, cx: &mut Context) {
        let board = self.round.board();
        self.seats
            .iter_mut()
            .zip(0..)
            .for_each(|(seat, number)| seat.take_place(cx, board, number));
        (self.phase, self.glide) = (Phase::CountIn(BEATS), None);
        cx.cues.push(Cue::Beat);
    }

    fn next_round(&mut self, cx: &mut Context) {
        self.lay_out(cx, self.number + 1);
        self.count_in(cx);
    }

    fn lay_out(&mut self, cx: &mut Context, number: usize) {
        // Random blocks may leave no room where the last round had it.
        let again = || Round::from(self.round.start().clone(), self.round.seed());
        self.round = start(cx, &self.level, self.seats.len(), number).unwrap_or_else(|_| again());
        (self.number, self.glide, self.forfeit) = (number, None, None);
        cx.cues.push(Cue::NewScene);
    }

    /// Keeps a round that has ended or is being left, and lets its opponents go.
    pub(super) fn leave_round(&mut self, cx: &mut Context) {
        if matches!(self.phase, Phase::Over(_)) {
            return;
        }
        self.seats.iter_mut().for_each(|seat| seat.leave(self.round.board()));
        let (replay, has_begun) = (self.replay(), self.board().steps() > 0);
        if let Some(path) =
            cx.flags.record.clone().filter(|_| has_begun || cx.has_recorded.is_none())
        {
            cx.has_recorded = Some(cx.store(|home, _| home.write_round(&path, &replay)).is_some());
        }
        if has_begun {
            let now = cx.machine.now();
            cx.keeper.add(move |home, _| home.keep_round(&replay, now));
        }
    }

    pub fn player_names(&self) -> Vec<String> {
        self.seats.iter().map(|seat| seat.player.name().to_owned()).collect()
    }

    fn replay(&self) -> RoundReplay {
        RoundReplay {
            round: self.round.clone(),
            players: self.player_names(),
            name: Some(self.level.title()),
        }
    }
}

fn start(cx: &Context, level: &Loaded, snakes: usize, number: usize) -> Result<Round, LevelError> {
    let terms = Terms { options: cx.options_for(level), snakes, target: cx.flags.target };
    // Under a fixed seed each round must still have food of its own.
    let seed = if number == 0 { cx.seed() } else { portable_seed(mix(cx.seed(), number as u64)) };
    Round::new(&level.level, terms, seed, number)
}
