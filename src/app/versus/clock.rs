//! Letting a match's time pass, and stepping once everyone has chosen.

use std::time::Duration;

use super::{Glide, Match, Phase, Seat};
use crate::app::play::Forfeited;
use crate::app::session::PATIENCE;
use crate::app::session::speed::DEFAULT_SPEED;
use crate::app::{Context, Cue};
use crate::rules::round::Choice;

const SECONDS_A_BEAT: f64 = 0.7;
/// With nobody to press a key, the next round begins after this many seconds.
const SECONDS_BETWEEN_ROUNDS: f64 = 2.0;
/// Once every person is out, the rest of the round is played at least this fast.
const SPEED_WITHOUT_PEOPLE: f64 = 20.0;
/// Steps a second at which the picture catches up with a step by key.
const GLIDE_BY_KEY: f64 = 12.0;
/// Seconds.
const NOTICEABLE: f64 = 0.25;

impl Match {
    pub(in crate::app) fn tick(&mut self, cx: &mut Context, elapsed: f64) {
        match self.phase {
            Phase::CountIn(beats) => {
                let left = beats - elapsed.min(0.1) / SECONDS_A_BEAT;
                cx.cues.extend((left > 0.0 && left.ceil() < beats.ceil()).then_some(Cue::Beat));
                (self.phase, self.due) =
                    (if left > 0.0 { Phase::CountIn(left) } else { Phase::Running }, 1.0);
                // A bot has its start-up behind it by the first step.
                self.choices(Duration::ZERO);
            }
            Phase::Running => self.run(cx, elapsed),
            Phase::Over(age) => {
                (self.phase, self.due) =
                    (Phase::Over(age + elapsed.min(0.1)), self.due + elapsed * DEFAULT_SPEED);
                if age > SECONDS_BETWEEN_ROUNDS
                    && cx.question.is_none()
                    && self.people().is_empty()
                    && self.champion().is_none()
                {
                    self.next_round(cx);
                }
            }
            Phase::Lobby | Phase::Paused => {}
        }
    }

    pub(super) fn run(&mut self, cx: &mut Context, elapsed: f64) {
        let deadline = cx.machine.now() + PATIENCE;
        self.due = match self.pace() {
            0.0 => (self.due + elapsed * GLIDE_BY_KEY).min(1.0),
            pace => self.due + elapsed.min(0.1) * pace,
        };
        self.waited += if self.due >= 1.0 { elapsed } else { 0.0 };
        // The opponents think while the picture glides.
        self.choices(Duration::ZERO);
        while self.phase == Phase::Running && self.is_step_due() {
            let left = deadline.checked_sub(cx.machine.now()).map(|left| left.min(PATIENCE));
            let Some(chosen) = left.and_then(|left| self.choices(left)) else {
                // Steps that there was no time for are dropped, not owed.
                return self.due = self.due.min(1.0);
            };
            // A person gets one step at most, however slow the frame, and then time to react.
            let most_owed = if self.steering().next().is_some() { 0.5 } else { f64::MAX };
            (self.due, self.waited) = ((self.due - 1.0).clamp(0.0, most_owed), 0.0);
            self.step(cx, &chosen);
        }
    }

    /// Whether the round has stood still for a while, and this seat is why.
    pub fn waits_for(&self, number: usize) -> bool {
        let seat = &self.seats[number];
        let is_late = if seat.is_steered() {
            self.is_by_key() && !seat.has_turn()
        } else {
            seat.is_thinking()
        };
        self.phase == Phase::Running
            && self.waited > NOTICEABLE
            && self.board().wreck(number).is_none()
            && is_late
    }

    /// Whether there are people in the match, and none in the round.
    pub fn are_people_out(&self) -> bool {
        let people = self.people();
        !people.is_empty() && self.board().living().all(|seat| !people.contains(&seat))
    }

    /// The seats whose snakes people are steering just now.
    pub(super) fn steering(&self) -> impl Iterator<Item = usize> {
        self.board().living().filter(|&seat| self.seats[seat].is_steered())
    }

    /// Steps a second just now. Opponents on their own never wait for a key.
    pub fn pace(&self) -> f64 {
        match self.speed {
            _ if self.are_people_out() => self.speed.max(SPEED_WITHOUT_PEOPLE),
            0.0 if self.steering().next().is_none() => DEFAULT_SPEED,
            speed => speed,
        }
    }

    pub(super) fn is_by_key(&self) -> bool {
        self.pace() == 0.0
    }

    fn is_step_due(&self) -> bool {
        let has_all_keys = self.steering().all(|seat| self.seats[seat].has_turn());
        if self.is_by_key() { has_all_keys } else { self.due >= 1.0 }
    }

    /// What each opponent will do, once all have made up their minds.
    fn choices(&mut self, patience: Duration) -> Option<Vec<Option<Choice>>> {
        let board = self.round.board();
        let ask = |seats: &mut [Seat], patience: Duration| -> Vec<Option<Option<Choice>>> {
            seats
                .iter_mut()
                .zip(0..)
                .map(|(seat, number)| seat.choice(board, number, patience))
                .collect()
        };
        // All are set thinking before any is waited for.
        ask(&mut self.seats, Duration::ZERO);
        ask(&mut self.seats, patience).into_iter().collect()
    }

    fn step(&mut self, cx: &mut Context, chosen: &[Option<Choice>]) {
        let board = self.round.board();
        let choice =
            |(number, seat): (usize, &mut Seat)| match (chosen[number], board.heading(number)) {
                (None, Some(heading)) => seat.turn(heading),
                // A snake that is out has no choice to make, and the round takes no notice of it.
                (chosen, _) => chosen.unwrap_or(Choice::Forfeit),
            };
        let choices: Vec<Choice> = self.seats.iter_mut().enumerate().map(choice).collect();
        let glide = Glide::before(board);
        self.round.step(&choices);
        cx.cues.extend(glide.cues(self.round.board()));
        self.glide = Some(glide);
        for (seat, _) in self.seats.iter().zip(chosen).filter(|it| *it.1 == Some(Choice::Forfeit)) {
            if let Some((bot, forfeit)) = seat.bot(cx).cloned().zip(seat.forfeit()) {
                cx.messages.log(Forfeited(&bot, forfeit).to_string());
                self.forfeit = Some((bot, forfeit.clone()));
            }
        }
        if let Some(end) = self.board().end() {
            self.end_round(cx, end);
        }
    }
}
