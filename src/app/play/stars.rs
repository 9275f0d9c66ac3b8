//! Earning a level's stars, and going on to the next level.

use super::Play;
use crate::app::{Context, Cue, Message};
use crate::record::scores::Scores;
use crate::rules::level::{Level, Stars};

pub(crate) struct StarCount {
    pub lengths: Stars,
    pub earned: usize,
}

impl StarCount {
    pub(super) fn new(level: &Level, scores: &Scores) -> Self {
        let lengths = level.stars();
        Self { lengths, earned: scores.longest_by_hand(level).map_or(0, |it| lengths.earned(it)) }
    }
}

impl Play {
    /// The length that earns another star, if this game can.
    pub fn next_star(&self) -> Option<usize> {
        let can_earn = self.record.is_ranked && !self.session.hands().assisted;
        let stars = self.record.stars.as_ref().filter(|_| can_earn)?;
        stars.lengths.0.get(stars.earned).copied()
    }

    pub(super) fn award_stars(&mut self, cx: &mut Context) {
        let (head, length) = (self.session.board().head(), self.session.board().length());
        let is_due = self.next_star().is_some_and(|needed| length >= needed);
        let Some(stars) = self.record.stars.as_mut().filter(|_| is_due) else { return };
        stars.earned = stars.lengths.earned(length);
        let earned = stars.earned;
        cx.cues.push(Cue::Star(head));
        cx.tell(Message::Star { earned, next: self.next_star() });
        self.enter_score_so_far(cx);
    }

    /// Opens the next level of the list that can be played, or its first for a level that isn't in it.
    pub(super) fn open_next(&mut self, cx: &mut Context) {
        let mut levels = cx.home.levels();
        let place = levels.iter().position(|listed| listed.origin == self.level.origin);
        levels.rotate_left(place.map_or(0, |place| place + 1));
        if let Some(level) = levels.iter().find_map(|listed| listed.load(&cx.home).ok()) {
            cx.messages.clear_news();
            self.open(cx, level);
        }
    }
}
