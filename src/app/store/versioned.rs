//! Stored files that carry a format version. A damaged one is set aside; a newer one is left alone.

use std::io::ErrorKind;
use std::path::Path;

use super::{Home, StoreError};
use crate::record::version::Unreadable;

impl Home {
    /// A stored file's content, or `None` if there is no such file.
    pub(super) fn load<T>(
        &self,
        path: &Path,
        limit: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Unreadable>,
    ) -> Result<Option<T>, StoreError> {
        let is_missing =
            |kind: ErrorKind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
        let parsed = match self.read_limited(path, limit) {
            Err(StoreError::Read(_, error)) if is_missing(error.kind()) => return Ok(None),
            Err(error) => return Err(error),
            Ok(None) => Err(Unreadable::damaged("it is far too large")),
            Ok(Some(bytes)) => parse(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&bytes)),
        };
        match parsed {
            Ok(content) => Ok(Some(content)),
            Err(Unreadable::Newer) => Err(StoreError::Newer(path.to_owned())),
            Err(Unreadable::Damaged(cause)) => Err(self.set_aside(path, cause)),
        }
    }

    fn set_aside(&self, path: &Path, cause: String) -> StoreError {
        let mut names =
            (1..).map(|number: u32| path.with_added_extension(format!("damaged-{number}")));
        let aside = names.find(|aside| self.kind(aside).is_none()).unwrap_or_default();
        let failure = self.rename(path, &aside).err();
        failure.unwrap_or(StoreError::SetAside { path: path.to_owned(), aside, cause })
    }
}

/// Loads a file in order to replace it. Damage that was set aside goes to `notices` and doesn't
/// stand in the way; any other failure does.
pub(super) fn before_writing<T>(
    loaded: Result<Option<T>, StoreError>,
    notices: &mut Vec<StoreError>,
) -> Result<Option<T>, StoreError> {
    match loaded {
        Err(notice @ StoreError::SetAside { .. }) => {
            notices.push(notice);
            Ok(None)
        }
        loaded => loaded,
    }
}
