//! Writes GIFs, over no file of another kind.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Home, StoreError, failure_at};

impl Home {
    pub fn check_gif_place(&self, path: &Path) -> Result<(), StoreError> {
        let mut start = [0; 6];
        let read = |mut file: Box<dyn Read>| file.read_exact(&mut start);
        let is_gif = |start: [u8; 6]| [*b"GIF87a", *b"GIF89a"].contains(&start);
        match !self.has_content(path)
            || self.disk.open(path).and_then(read).is_ok() && is_gif(start)
        {
            true => Ok(()),
            false => Err(StoreError::NotAGif(path.to_owned())),
        }
    }

    pub fn write_gif(&self, path: &Path, gif: &[u8]) -> Result<(), StoreError> {
        self.check_gif_place(path)?;
        self.disk.write(path, &|file| file.write_all(gif)).map_err(failure_at(path))
    }

    /// Puts one in a folder, beside any of the same name, and returns where it is.
    pub fn add_gif(&self, folder: &Path, name: &str, gif: &[u8]) -> Result<PathBuf, StoreError> {
        let path = self.free_path_in(folder, name);
        self.save_bytes(&path, gif).map(|()| path)
    }
}
