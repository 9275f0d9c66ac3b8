//! The levels that come with the game.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use crate::ai::versus::Rival;
use crate::record::scores::Scores;
use crate::rules::level::{Level, Look};

/// Where a newcomer starts.
pub(crate) const FIRST_LEVEL: &str = "seedling";
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");
/// Each has a line for each chapter: its look, a colon, and the names of its levels in order.
const INDEXES: [(Collection, &str); 3] = [
    (Collection::Endless, include_str!("../../assets/endless.txt")),
    (Collection::Journey, include_str!("../../assets/journey.txt")),
    (Collection::MorePuzzles, include_str!("../../assets/more-puzzles.txt")),
];
static ALL: LazyLock<Vec<Bundled>> = LazyLock::new(|| {
    let of_index = |(collection, index): (Collection, &'static str)| {
        index.lines().flat_map(move |line| Bundled::listed_in(line, collection))
    };
    INDEXES.into_iter().flat_map(of_index).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Collection {
    Endless,
    Journey,
    MorePuzzles,
}

#[derive(Debug)]
pub(crate) struct Bundled {
    pub stem: &'static str,
    pub collection: Collection,
    pub chapter: Look,
    pub(super) text: &'static [u8],
    level: OnceLock<Level>,
}

impl PartialEq for Bundled {
    fn eq(&self, other: &Self) -> bool {
        self.stem == other.stem
    }
}

impl Eq for Bundled {}

impl Bundled {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub(super) fn named(stem: &str) -> Option<&'static Self> {
        ALL.iter().find(|it| it.stem == stem)
    }

    pub(super) fn with_text(text: &[u8]) -> Option<&'static Self> {
        ALL.iter().find(|it| it.text == text)
    }

    fn listed_in(line: &'static str, collection: Collection) -> impl Iterator<Item = Self> {
        let (look, stems) = line.split_once(':').expect("an index's lines start with a look");
        stems.split_whitespace().map(move |stem| Self {
            stem,
            collection,
            chapter: Look::named(look).expect("an index's looks exist"),
            text: FILES.get_file(format!("{stem}.txt")).expect("listed levels exist").contents(),
            level: OnceLock::new(),
        })
    }

    pub fn level(&self) -> &Level {
        self.level.get_or_init(|| Level::read(self.text).expect("bundled levels can be read").0)
    }

    /// Who is met here. An endless level in the journey is where its chapter's match is played.
    pub fn rival(&self) -> Option<Rival> {
        let is_match = self.collection == Collection::Journey && self.level().kind().food_grows();
        is_match.then(|| Rival::ALL[self.chapter as usize])
    }

    pub fn stars(&self, scores: &Scores) -> usize {
        match self.rival() {
            Some(_) => scores.rounds_won_in(self.chapter),
            None => scores.stars(self.level()),
        }
    }
}

/// The stars that have been earned on all of them.
pub(crate) fn total_stars(scores: &Scores) -> usize {
    ALL.iter().map(|it| it.stars(scores)).sum()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::level::Kind;

    #[test]
    fn each_file_is_listed_once_in_its_own_scenery_and_under_a_name_of_its_own() {
        let names: BTreeSet<_> =
            ALL.iter().map(|it| it.level().name().unwrap_or(it.stem)).collect();
        assert_eq!([ALL.len(), names.len()], [FILES.files().count(); 2]);
        assert!(ALL.iter().all(|it| it.level().look() == it.chapter));
        assert_eq!(ALL[0].stem, FIRST_LEVEL);
    }

    #[test]
    fn endless_has_the_open_levels_and_the_shelf_has_puzzles() {
        let kinds = |collection: Collection| -> Vec<Kind> {
            let its = ALL.iter().filter(|it| it.collection == collection);
            its.map(|it| it.level().kind()).collect()
        };
        assert_eq!(kinds(Collection::Endless), [Kind::Endless; 51]);
        assert!(kinds(Collection::MorePuzzles).iter().all(|&kind| kind == Kind::Puzzle));
    }
}
