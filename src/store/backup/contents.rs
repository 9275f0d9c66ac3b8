//! Which files of the data folder belong in a backup, and whether this version can read them.

use std::collections::BTreeSet;

use crate::record::backup::{self, BadBackup, Files};
use crate::record::kept::Draft;
use crate::record::replay::REPLAY_VERSIONS;
use crate::record::scores::Scores;
use crate::record::settings::{self, Settings};
use crate::record::version::{self, Unreadable};
use crate::store::replays::OLD_SAVE_FILE;
use crate::store::saves::OFFER_FILE;
use crate::store::scores::SCORES_FILE;
use crate::store::{DRAFTS_FOLDER, NOTES_FOLDER, REPLAYS_FOLDER, SETTINGS_FILE, USER_FOLDER};

pub(super) const DELETED_FOLDER: &str = "levels/deleted";

/// What a backup holds. Each file is under its folder and a name that is safe on any system.
#[derive(Default)]
pub(crate) struct Contents {
    pub(super) scores: Scores,
    pub(super) settings: Settings,
    pub(super) drafts: Vec<(String, Draft)>,
    pub(super) levels: Vec<(&'static str, String, Vec<u8>)>,
    pub(super) replays: Vec<(String, Vec<u8>)>,
    pub(super) offer: Option<Vec<u8>>,
}

impl Contents {
    pub fn read(zip: &[u8]) -> Result<Self, BadBackup> {
        let files = backup::unpack(zip)?;
        // A person who zips the data folder by hand gets that folder's name before every path.
        let tops: BTreeSet<&str> =
            files.keys().filter_map(|path| Some(&path[..=path.find('/')?])).collect();
        [""].into_iter()
            .chain(tops)
            .find_map(|top| Self::under(top, &files).transpose())
            .unwrap_or(Err(BadBackup::NotABackup))
    }

    /// `None` if nothing of the game's is there.
    fn under(top: &str, files: &Files) -> Result<Option<Self>, BadBackup> {
        let (mut contents, mut has_any) = (Self::default(), false);
        for (path, bytes) in files.range(top.to_owned()..) {
            let Some(path) = path.strip_prefix(top) else { break };
            has_any |= contents.add(path, bytes)?;
        }
        Ok(has_any.then_some(contents))
    }

    /// Tells whether the file is one of the game's. Any other is passed over.
    pub(super) fn add(&mut self, path: &str, bytes: &[u8]) -> Result<bool, BadBackup> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let (name, text) = (safe_name(name), bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes));
        let blame = |fault: Unreadable| match fault {
            Unreadable::Newer => BadBackup::Newer(path.to_owned()),
            Unreadable::Damaged(cause) => BadBackup::DamagedFile(path.to_owned(), cause),
        };
        let is_json = name.to_lowercase().ends_with(".json");
        match (folder, name.as_str()) {
            _ if name.is_empty() || name.starts_with('.') => return Ok(false),
            ("", SCORES_FILE) | (NOTES_FOLDER, _) if is_json => {
                self.scores.merge(version::from_json(text).map_err(blame)?)
            }
            ("", SETTINGS_FILE) => self.settings = settings::read(text).map_err(blame)?.settings,
            ("", OFFER_FILE) => {
                version::from_json::<serde::de::IgnoredAny>(text).map_err(blame)?;
                self.offer = Some(bytes.to_vec());
            }
            ("", OLD_SAVE_FILE) | (REPLAYS_FOLDER, _) if is_json => {
                // Its moves are checked when it is opened, which for all of them would take long.
                if version::of(text).is_ok_and(|version| version > *REPLAY_VERSIONS.end()) {
                    return Err(blame(Unreadable::Newer));
                }
                self.replays.push((name, bytes.to_vec()));
            }
            (DRAFTS_FOLDER, _) if is_json => {
                // Its file was on another computer, or could be any file on this one.
                let draft = Draft { file: None, seen: 0, ..Draft::read(text).map_err(blame)?.0 };
                self.drafts.push((name, draft));
            }
            (USER_FOLDER, _) => self.levels.push((USER_FOLDER, name, bytes.to_vec())),
            (DELETED_FOLDER, _) => self.levels.push((DELETED_FOLDER, name, bytes.to_vec())),
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Without the characters that Windows forbids in a file's name, or takes for a part of a path.
pub(super) fn safe_name(name: &str) -> String {
    name.replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "-")
}
