//! The score tables, grouped by level and rules.

use super::replays;
use crate::app::{Context, Go};
use crate::record::scores::Table;

pub(crate) struct ScoreList {
    /// The most recently played first. In a group, the player's own table comes first.
    pub groups: Vec<Vec<Table>>,
}

impl ScoreList {
    pub(in crate::app) fn new(cx: &mut Context) -> Self {
        let mut groups: Vec<Vec<Table>> = Vec::new();
        for table in cx.store(|home, _| home.scores()).unwrap_or_default().tables {
            let key = table.contest.plain().key();
            match groups.iter_mut().find(|group| group[0].contest.plain().key() == key) {
                Some(group) => group.push(table),
                None => groups.push(vec![table]),
            }
        }
        groups.iter_mut().for_each(|group| {
            group.sort_by_key(|table| (table.contest.assisted, table.contest.by_key))
        });
        Self { groups }
    }

    pub(in crate::app) fn watch_best(&self, cx: &mut Context, index: usize) -> Go {
        let table = self.groups.get(index).and_then(|group| group.first());
        let path = table.and_then(|table| cx.store(|home, _| home.best_replay(&table.contest)));
        path.map_or(Go::Stay, |path| replays::watch(cx, &path))
    }
}
