//! The settings file.

use super::versioned::before_writing;
use super::{Home, StoreError};
use crate::record::settings::{self, Changes, Reading};

pub(crate) const SETTINGS_FILE: &str = "settings.toml";
const MAX_BYTES: usize = 1 << 20;

impl Home {
    pub fn settings(&self) -> Result<Reading, StoreError> {
        Ok(self.load(&self.path(SETTINGS_FILE)?, MAX_BYTES, settings::read)?.unwrap_or_default())
    }

    /// Changes the file as it is now, so that what another copy or a person put there stays.
    pub fn change_settings(
        &self,
        changes: &Changes,
        notices: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        let (path, _lock) = (self.path(SETTINGS_FILE)?, self.lock()?);
        let change = |old: &[u8]| settings::write(old, changes);
        let bytes = before_writing(self.load(&path, MAX_BYTES, change), notices)?;
        self.save_bytes(&path, &bytes.or_else(|| change(&[]).ok()).unwrap_or_default())
    }
}
