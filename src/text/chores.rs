//! The menu on a level's tile, and what the tile says of its level.

use crate::app::lists::{Chore, LevelEntry, LevelList, Owner};

/// It is a file name's end that tells it from its namesake's.
const LONGEST_FILE_NAME: usize = 16;

pub(crate) fn label(chore: Chore, levels: &LevelList, place: usize) -> String {
    let is_changed = levels.entries.get(place).is_some_and(|entry| entry.owner == Owner::Changed);
    let label = match chore {
        Chore::More => "More",
        Chore::Edit => "Edit",
        Chore::Duplicate => "Duplicate",
        Chore::Rename => "Rename",
        Chore::Copy => "Copy as text",
        Chore::Delete if is_changed => "Restore the original",
        Chore::Delete => "Delete",
        Chore::Paste => "Paste a level",
        Chore::Undo => return format!("Bring back {}", levels.last_deleted().unwrap_or_default()),
        Chore::OpenFolder => "Open the folder",
    };
    label.to_owned()
}

/// The line under a level's name.
pub(crate) fn detail(entry: &LevelEntry, (width, height): (u16, u16)) -> String {
    let file = entry.listed.origin.file().and_then(|path| path.file_name());
    match (entry.owner, file.filter(|_| entry.has_namesake)) {
        (Owner::Game, _) => format!("{width}×{height}"),
        (Owner::Changed, None) => format!("{width}×{height} · changed"),
        (Owner::Player, None) => format!("{width}×{height} · yours"),
        (_, Some(file)) => {
            let file = file.to_string_lossy();
            match file.chars().count().saturating_sub(LONGEST_FILE_NAME) {
                0 => file.into_owned(),
                excess => "…".chars().chain(file.chars().skip(excess + 1)).collect(),
            }
        }
    }
}
