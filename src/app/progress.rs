//! The scores as this copy of the game knows them, kept in step with the disk's.
//!
//! Neither side ever replaces the other. What the disk couldn't take stays here until it can, and
//! what another copy has written joins what is here.

use std::sync::Arc;
use std::time::Duration;

use super::autosave::{Autosave, LAST_CHANCE};
use super::disk_queue::DiskQueue;
use super::task::{State, Task};
use crate::record::scores::Scores;
use crate::store::Shelf;

pub(super) struct Progress {
    scores: Arc<Scores>,
    /// Counts the changes, so that what follows from them can be worked out again.
    revision: u64,
    /// The results of this copy since its start, and how often they have grown.
    own: (Scores, u64),
    /// Tells this copy's notes of those from any other's.
    copy: u64,
    noting: Autosave<u64>,
    /// Each gives scores, and whether they have yet to be written.
    readings: Vec<Task<(Scores, bool)>>,
    pub has_saved_a_drawing: bool,
}

impl Progress {
    pub fn new(scores: Scores, copy: u64) -> Self {
        let (own, noting, readings, has_saved_a_drawing) = Default::default();
        Self {
            scores: Arc::new(scores),
            revision: 0,
            own,
            copy,
            noting,
            readings,
            has_saved_a_drawing,
        }
    }

    pub fn scores(&self) -> &Arc<Scores> {
        &self.scores
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Adds what has just been earned here.
    pub fn earn(&mut self, results: Scores) {
        self.own.0.merge(results.clone());
        self.own.1 += 1;
        self.learn(results);
    }

    /// The way through the puzzle on this map has been seen.
    pub fn note_help(&mut self, map: String) {
        self.earn(Scores { helped: [map].into(), ..Scores::default() });
    }

    pub fn note_drawing(&mut self) {
        self.has_saved_a_drawing = true;
        self.revision += 1;
    }

    /// Adds what is on the disk already.
    pub fn learn(&mut self, scores: Scores) {
        Arc::make_mut(&mut self.scores).merge(scores);
        self.revision += 1;
    }

    /// Writes the new results where no other copy writes, which is quick enough to do in play.
    pub fn note_if_due(&mut self, disk: &DiskQueue, elapsed: f64, patience: f64) {
        if self.noting.is_due(&self.own.1, elapsed, patience) {
            let ((own, number), copy) = (self.own.clone(), self.copy);
            let write = disk.add(move |home, _| home.note_results(copy, number, &own));
            self.noting.note_write(number, write);
        }
    }

    /// Writes everything that is known here to the scores' own file.
    pub fn file(&mut self, disk: &DiskQueue, now: Duration) {
        self.note_if_due(disk, LAST_CHANCE, 0.0);
        let known = Arc::clone(&self.scores);
        disk.add(move |home, notices| home.file_scores(&known, now, notices));
    }

    /// At the start: the last run may have been ended between saving a game and noting its score.
    pub fn recover(&mut self, disk: &DiskQueue, now: Duration) {
        let known = Arc::clone(&self.scores);
        self.readings.push(disk.add(move |home, notices| {
            let all = home.scores_on(&[Shelf::Saved, Shelf::Recent]).merged((*known).clone());
            // A folder that can't be written is told of when there is something new to write.
            let is_unwritten = home.file_scores(&all, now, notices).is_err() && all != *known;
            Ok((all, is_unwritten))
        }));
    }

    /// Another copy may have added to the scores.
    pub fn read_again(&mut self, disk: &DiskQueue) {
        self.readings.push(disk.add(|home, notices| Ok((home.scores(notices)?, false))));
    }

    pub fn catch_up(&mut self) {
        let read: Vec<(Scores, bool)> = self.readings.iter_mut().flatten().collect();
        self.readings.retain(|reading| reading.state() == State::Pending);
        for (scores, is_unwritten) in read {
            if is_unwritten { self.earn(scores) } else { self.learn(scores) }
        }
    }
}
