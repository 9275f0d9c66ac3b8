//! The score tables, grouped by level and rules.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::record::kept::About;
use crate::record::scores::{ScoreTable, Scores};
use crate::rules::level::Setup;
use crate::store::{Home, KeptReplay, Shelf};

pub(crate) struct ScoreList {
    /// The most recently played first. In a group, the player's own table comes first.
    pub groups: Vec<Vec<ScoreTable>>,
    /// For each group, the replay of its best game, unless that has been deleted.
    pub(super) best_replays: Vec<Option<PathBuf>>,
    /// For each group, the board that its best game starts on.
    pub pictures: Vec<Option<Setup>>,
    /// The place of the group whose tables are on show.
    pub opened: Option<usize>,
}

impl ScoreList {
    pub(super) fn new(home: &Home, scores: &Scores) -> Self {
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
        // A game that was left by closing the page is its table's best before it is kept as that.
        let replays = home.replays(&[Shelf::Best, Shelf::Saved, Shelf::Recent]);
        let best_replay = |group: &Vec<ScoreTable>| {
            let ScoreTable { contest, scores, .. } = &group[0];
            let is_of_best =
                |about: &About| Some(about.score.game) == scores.first().map(|it| it.game);
            let files = replays
                .iter()
                .filter_map(|it| Some((it, it.about.as_ref().filter(|it| is_of_best(it))?)));
            // Without the moves that the autopilot made after a handover, if there is a choice.
            let fit = |(kept, about): &(&KeptReplay, &About)| {
                (about.contest.key() == contest.key(), about.score.total(), kept.shelf)
            };
            files.max_by_key(fit).map(|(kept, _)| kept.path.clone())
        };
        let best_replays: Vec<Option<PathBuf>> = groups.iter().map(best_replay).collect();
        let pictures = best_replays.iter().map(|path| home.picture(path.as_ref()?)).collect();
        Self { groups, best_replays, pictures, opened: None }
    }
}
