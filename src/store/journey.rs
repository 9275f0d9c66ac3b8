//! The bundled levels, in chapters that each have a scenery and one new idea.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use crate::record::scores::{Contest, Scores};
use crate::rules::level::{Level, Look};

/// Where a newcomer starts.
pub(crate) const FIRST_LEVEL: &str = "seedling";
static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");
/// A line for each chapter: its look, a colon, and the names of its levels from gentle to hard.
const CHAPTERS: &str = include_str!("../../assets/journey.txt");
static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    stems().filter_map(|(_, stem)| Some(Level::read(text(stem)?).ok()?.0)).collect()
});

/// Each level's chapter and name, in order.
pub(super) fn stems() -> impl Iterator<Item = (Look, &'static str)> {
    CHAPTERS.lines().filter_map(|line| line.split_once(':')).flat_map(|(look, stems)| {
        let chapter = Look::named(look).unwrap_or_default();
        stems.split_whitespace().map(move |stem| (chapter, stem))
    })
}

/// A level's file as it is bundled.
pub(super) fn text(stem: &str) -> Option<&'static [u8]> {
    Some(FILES.get_file(format!("{stem}.txt"))?.contents())
}

/// The stars that have been earned on the journey's levels.
pub(crate) fn journey_stars(scores: &Scores) -> usize {
    LEVELS.iter().map(|level| scores.stars(level)).sum()
}

pub(crate) fn is_in_journey(contest: &Contest) -> bool {
    LEVELS.iter().any(|level| contest.is_on(level))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::level::Tile;

    #[test]
    fn each_chapter_has_its_scenery_and_its_idea_comes_first_in_it() {
        let levels: Vec<_> = stems().zip(LEVELS.iter()).collect();
        assert_eq!((levels.len(), levels[0].0.1), (FILES.files().count(), FIRST_LEVEL));
        assert!(levels.iter().all(|((chapter, _), level)| level.look() == *chapter));
        let first = |has: fn(&Level) -> bool| levels.iter().position(|it| has(it.1));
        let start = |chapter: Look| levels.iter().position(|it| it.0.0 == chapter);
        assert_eq!(first(Level::wraps), start(Look::Pond));
        assert_eq!(first(|level| level.tiles().has(Tile::Block)), start(Look::Desert));
        assert_eq!(first(|level| level.tiles().has(Tile::Gate)), start(Look::Castle));
        assert_eq!(first(|level| !level.tiles().portals().is_empty()), start(Look::Night));
    }
}
