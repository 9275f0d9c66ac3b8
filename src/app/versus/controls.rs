//! What intents do in a match.

use super::{Match, Phase, Seat, lineup};
use crate::app::session::speed::{self, PLAYER_LIMIT};
use crate::app::{Context, Cue, Go, Hand, Intent, Message, Page, Question, Screen};
use crate::record::replay::Recording;
use crate::rules::field::Ahead;
use crate::rules::grid::Direction;

/// A key that was meant for the round must not dismiss its end unseen.
const ENDING_GUARD: f64 = 0.6;
/// The beats before the next step, after a person who plays alone takes the wheel back.
const GRACE: f64 = 1.0;

impl Match {
    pub(in crate::app) fn obey(&mut self, cx: &mut Context, intent: Intent) -> Go {
        use Intent::*;
        let has_score = self.seats.iter().any(|seat| seat.wins > 0);
        let is_decided = self.champion().is_some();
        match (intent, self.phase) {
            (Back, Phase::Lobby) => return Go::Back,
            (Back, _) if self.is_at_rest() && has_score && !is_decided => {
                cx.ask(Question::LeaveMatch)
            }
            (Back, _) if self.is_at_rest() => self.return_to_lobby(cx),
            (Restart, _) if is_decided => self.rematch(cx),
            (ChangeSeat(seat), Phase::Lobby) => self.change_seat(cx, seat),
            (Open(Page::LastGame), Phase::Over(_)) => {
                return Go::To(Screen::showing(Recording::Round(Box::new(self.replay()))));
            }
            (ToggleAutopilot, _) => self.hand_over(cx),
            (Speed(way), _) => {
                let limit = if self.people().is_empty() { f64::MAX } else { PLAYER_LIMIT };
                self.speed = speed::next(self.speed, way).min(limit);
                cx.tell(Message::Speed(self.speed));
            }
            (SteerWith(hand, way), Phase::CountIn(_) | Phase::Running) => self.steer(cx, hand, way),
            (LoseFocus, _) if self.steering().next().is_none() => {}
            (
                Back | TogglePause | ProceedOrPause | LoseFocus,
                Phase::CountIn(_) | Phase::Running,
            ) => {
                (self.phase, self.glide) = (Phase::Paused, None);
            }
            (Proceed | ProceedOrPause | SteerWith(..), Phase::Lobby | Phase::Paused)
            | (TogglePause, Phase::Paused) => self.count_in(cx),
            (_, Phase::Over(age)) if age < ENDING_GUARD => {}
            (Proceed | ProceedOrPause, Phase::Over(_)) if is_decided => self.rematch(cx),
            (Proceed | ProceedOrPause, Phase::Over(_)) => self.next_round(cx),
            _ => {}
        }
        Go::Stay
    }

    /// A person who plays alone has both hands.
    fn steer(&mut self, cx: &mut Context, hand: Hand, way: Direction) {
        let people = self.people();
        let Some(&number) = (if hand == Hand::Arrows { people.first() } else { people.last() })
        else {
            return;
        };
        let Some(heading) = self.board().heading(number) else { return };
        if self.seats[number].is_handed_over {
            self.hand_over(cx);
        }
        let is_free = matches!(self.board().ahead(number, way), Ahead::Floor(_) | Ahead::Food(_));
        let (is_by_key, turns) = (self.is_by_key(), &mut self.seats[number].turns);
        match self.phase {
            // No key starts a round into a crash, and the last one pressed is the one that counts.
            Phase::CountIn(_) if !is_free => return,
            Phase::CountIn(_) => turns.clear(),
            _ if is_by_key && way == heading.opposite() => return,
            _ => {}
        }
        // By key, straight on is a step to ask for too.
        turns.push(way, Some(heading).filter(|_| !is_by_key));
        if is_by_key {
            self.run(cx, 0.0);
        }
    }

    fn hand_over(&mut self, cx: &mut Context) {
        let (people, is_running) = (self.people(), !self.is_at_rest());
        let Some(&number) = people.first() else { return };
        let seat = &mut self.seats[number];
        seat.is_handed_over ^= true;
        cx.cues.push(if seat.is_handed_over { Cue::HandedOver } else { Cue::TookBack });
        if is_running {
            seat.take_place(cx, self.round.board(), number);
        }
        match self.phase {
            Phase::Lobby if seat.is_handed_over && people.len() == 1 => self.count_in(cx),
            Phase::Running if !seat.is_handed_over && people.len() == 1 && self.speed > 0.0 => {
                (self.phase, self.glide) = (Phase::CountIn(GRACE), None);
            }
            _ => {}
        }
    }

    fn change_seat(&mut self, cx: &mut Context, seat: usize) {
        let players = lineup::changed(cx, seat);
        let old = std::mem::replace(&mut cx.lineup, players);
        match Self::new(cx, self.level.clone()) {
            Ok(changed) => *self = changed,
            Err(error) => {
                cx.lineup = old;
                cx.tell(Message::NoMatch(error));
            }
        }
    }

    pub(in crate::app) fn return_to_lobby(&mut self, cx: &mut Context) {
        self.leave_round(cx);
        self.lay_out(cx, 0);
        self.seats.iter_mut().for_each(|seat| *seat = Seat::new(seat.player));
        self.phase = Phase::Lobby;
    }

    fn rematch(&mut self, cx: &mut Context) {
        self.return_to_lobby(cx);
        self.count_in(cx);
    }
}
