//! The score tables, grouped by level and rules.

use std::collections::HashMap;

use crate::app::{Context, Go, Screen};
use crate::record::scores::{ScoreTable, Scores};
use crate::rules::level::Setup;
use crate::store::Home;

pub(crate) struct ScoreList {
    /// The most recently played first. In a group, the player's own table comes first.
    pub groups: Vec<Vec<ScoreTable>>,
    /// For each group, the board that its best game starts on.
    pub pictures: Vec<Option<Setup>>,
}

impl ScoreList {
    pub(in crate::app) fn new(home: &Home, scores: &Scores) -> Self {
        let mut groups: Vec<Vec<ScoreTable>> = Vec::new();
        let mut places: HashMap<String, usize> = HashMap::new();
        for table in scores.tables.iter().cloned() {
            let place = *places.entry(table.contest.plain().key()).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(table);
        }
        groups.iter_mut().for_each(|group| {
            group.sort_by_key(|table| (table.contest.assisted, table.contest.by_key))
        });
        let picture =
            |group: &Vec<ScoreTable>| home.picture(&home.best_replay(&group[0].contest).ok()?);
        Self { pictures: groups.iter().map(picture).collect(), groups }
    }

    pub(in crate::app) fn watch_best(&self, cx: &mut Context, index: usize) -> Go {
        let Some(ScoreTable { contest, .. }) =
            self.groups.get(index).and_then(|group| group.first()).cloned()
        else {
            return Go::Stay;
        };
        cx.fetch(
            move |home, _| home.read_recording(&home.best_replay(&contest)?),
            |_, best| Go::To(Screen::showing(best)),
        )
    }
}
