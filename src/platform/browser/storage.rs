//! The data folder, in the browser's `localStorage`. Its writes are whole and immediate, so one
//! that is made as the page closes isn't lost.
//!
//! `docs/web.md` has the format. Folders aren't stored.

use std::any::Any;
use std::collections::BTreeSet;
use std::io::{self, BufWriter, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::platform::page::{ask, tell};
use crate::store::Home;
use crate::store::disk::{Disk, FileWriter, FolderEntry, Kind};

const FULL: &str = "this browser's storage is full";

struct Storage;

pub(crate) fn find_home() -> Home {
    Home::new(Arc::new(Storage), Some(PathBuf::new()), Vec::new())
}

fn key(path: &Path) -> String {
    format!("smart-snake/{}", path.display())
}

fn stored(path: &Path) -> io::Result<String> {
    ask::<Option<String>>(("stored", key(path))).ok_or(ErrorKind::NotFound.into())
}

fn store(path: &Path, value: &str) -> io::Result<()> {
    let is_stored: bool = ask(("store", key(path), value));
    if is_stored { Ok(()) } else { Err(io::Error::new(ErrorKind::StorageFull, FULL)) }
}

fn packed(content: FileWriter<'_>) -> io::Result<String> {
    let mut file = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::fast()));
    content(&mut file)?;
    let packer = file.into_inner()?;
    let (length, now) = (packer.total_in(), ask::<f64>(["now"]));
    Ok(format!("{length} {now} {}", BASE64.encode(packer.finish()?)))
}

impl Disk for Storage {
    fn look(&self, path: &Path) -> Option<FolderEntry> {
        let Ok(value) = stored(path) else {
            let folder = FolderEntry { kind: Kind::Folder, bytes: 0, modified: Duration::ZERO };
            return (!self.list(path).is_empty()).then_some(folder);
        };
        let mut fields = value.split(' ');
        let mut number = || fields.next().and_then(|it| it.parse().ok()).unwrap_or(0);
        Some(FolderEntry {
            kind: Kind::File,
            bytes: number(),
            modified: Duration::from_millis(number()),
        })
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let (keys, prefix): (Vec<String>, _) = (ask(["storedKeys"]), key(&folder.join("")));
        let names: BTreeSet<&str> =
            keys.iter().filter_map(|key| key.strip_prefix(&prefix)?.split('/').next()).collect();
        names.into_iter().map(|name| folder.join(name)).collect()
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let value = stored(path)?;
        let packed = BASE64.decode(value.rsplit(' ').next().unwrap_or_default());
        Ok(Box::new(ZlibDecoder::new(Cursor::new(packed.map_err(io::Error::other)?))))
    }

    fn write(&self, path: &Path, content: FileWriter<'_>) -> io::Result<()> {
        store(path, &packed(content)?)
    }

    fn write_making_room(
        &self,
        path: &Path,
        content: FileWriter<'_>,
        spares: &dyn Fn() -> Vec<PathBuf>,
    ) -> io::Result<()> {
        let value = packed(content)?;
        let Err(full) = store(path, &value) else { return Ok(()) };
        let mut removed = Vec::new();
        for spare in spares() {
            let Ok(old) = stored(&spare) else { continue };
            self.remove(&spare)?;
            if store(path, &value).is_ok() {
                return Ok(());
            }
            removed.push((spare, old));
        }
        removed.iter().try_for_each(|(spare, old)| store(spare, old))?;
        Err(full)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        // There may be no room for both.
        let value = stored(from)?;
        self.remove(from)?;
        store(to, &value).inspect_err(|_| _ = store(from, &value))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        tell(("unstore", key(path)));
        Ok(())
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    /// A browser has no lock that a closing page could wait for.
    fn lock(&self, _: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Tabs see each other's writes within milliseconds, unless the computer is very busy.
    fn lag(&self) -> Duration {
        Duration::from_secs(60)
    }
}
