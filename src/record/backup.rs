//! A backup: a zip of the data folder. One is checked whole before any of it is believed.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};

use derive_more::Display;
use jiff::civil::Date;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::rules::printable::{number, printable, short};

/// For the file, and for all that it holds once unpacked.
pub(crate) const MAX_BACKUP_BYTES: usize = 128 << 20;
pub(crate) const MAX_BACKUP_FILES: usize = 10_000;

/// Each file's bytes, by its path in the data folder, with `/` between the parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, Display, PartialEq)]
pub(crate) enum BadBackup {
    #[display("it is not a Smart Snake backup")]
    NotABackup,
    #[display("it is damaged, or was cut short")]
    Damaged,
    #[display("{} in it is damaged ({})", printable(_0), printable(_1))]
    DamagedFile(String, String),
    #[display("{} in it is from a newer Smart Snake; update the game first", printable(_0))]
    Newer(String),
    #[display("it is past the limit of {} MiB, packed or unpacked", MAX_BACKUP_BYTES >> 20)]
    TooLarge,
    #[display("it is past the limit of {} files", number(MAX_BACKUP_FILES))]
    TooManyFiles,
    #[display("{} in it leads outside the data folder", printable(&short(_0, 80)))]
    Outside(String),
}

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The same files on the same day give the same bytes, on any system.
pub(crate) fn pack(files: &Files, day: Date) -> io::Result<Vec<u8>> {
    let (year, month, day) = (day.year() as u16, day.month() as u8, day.day() as u8);
    let time = zip::DateTime::from_date_and_time(year, month, day, 0, 0, 0).unwrap_or_default();
    let options = SimpleFileOptions::DEFAULT
        .compression_method(zip::CompressionMethod::Deflated)
        .system(zip::System::Unix)
        .last_modified_time(time);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Files, BadBackup> {
    let unreadable = if is_zip(bytes) { BadBackup::Damaged } else { BadBackup::NotABackup };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| unreadable)?;
    if archive.len() > MAX_BACKUP_FILES {
        return Err(BadBackup::TooManyFiles);
    }
    // The list of contents comes first, so that what is refused is refused before any unpacking.
    let (mut listed, mut room) = (Vec::new(), MAX_BACKUP_BYTES as u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|_| BadBackup::Damaged)?;
        // Some of Windows' own tools write backslashes.
        let name = entry.name().map_err(|_| BadBackup::Damaged)?.replace('\\', "/");
        if entry.is_symlink() || leads_outside(&name) {
            return Err(BadBackup::Outside(name));
        }
        room = room.checked_sub(entry.size()).ok_or(BadBackup::TooLarge)?;
        listed.push((index, name, entry.size()));
    }
    let mut files = Files::new();
    for (index, name, size) in listed {
        let entry = archive.by_index(index).map_err(|_| BadBackup::Damaged)?;
        let mut content = Vec::new();
        // The list may have lied about the size.
        let read = entry.take(size + 1).read_to_end(&mut content);
        read.ok().filter(|&length| length as u64 == size).ok_or(BadBackup::Damaged)?;
        files.insert(name, content);
    }
    Ok(files)
}

/// On any system: `C:` starts another drive on Windows.
fn leads_outside(name: &str) -> bool {
    name.starts_with('/') || name.get(1..2) == Some(":") || name.split('/').any(|part| part == "..")
}
