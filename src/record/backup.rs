//! A backup: a zip of the data folder. One is checked whole before any of it is believed.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use derive_more::Display;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use jiff::civil::Date;
use rawzip::time::UtcDateTime;
use rawzip::{
    CompressionMethod, ZipArchive, ZipArchiveWriter, ZipFileHeaderRecord, ZipSliceArchive,
};

use crate::rules::daily::day_number;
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
pub(crate) fn pack(files: &Files, day: Date) -> Vec<u8> {
    let time = UtcDateTime::from_unix(day_number(day) * 24 * 60 * 60);
    let write = || -> Result<Vec<u8>, rawzip::Error> {
        let mut archive = ZipArchiveWriter::new(Vec::new());
        for (name, bytes) in files {
            let file = archive.new_file(name.as_str()).last_modified(time);
            let (mut entry, checksum) =
                file.compression_method(CompressionMethod::DEFLATE).start()?;
            let mut writer = checksum.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
            writer.write_all(bytes)?;
            let (encoder, sizes) = writer.finish()?;
            encoder.finish()?;
            entry.finish(sizes)?;
        }
        archive.finish()
    };
    write().expect("memory takes any write, and no file's name is too long for a zip")
}

pub(crate) fn unpack(bytes: &[u8]) -> Result<Files, BadBackup> {
    let unreadable = if is_zip(bytes) { BadBackup::Damaged } else { BadBackup::NotABackup };
    let archive = ZipArchive::from_slice(bytes).map_err(|_| unreadable)?;
    // The list of contents comes first, so that what is refused is refused before any unpacking.
    let (mut entries, mut listed) = (archive.entries(), Vec::new());
    let mut room = MAX_BACKUP_BYTES as u64;
    while let Some(entry) = entries.next_entry().map_err(|_| BadBackup::Damaged)? {
        // Some of Windows' own tools write backslashes.
        let name = String::from_utf8_lossy(entry.file_path().as_bytes()).replace('\\', "/");
        if entry.mode().is_symlink() || leads_outside(&name) {
            return Err(BadBackup::Outside(name));
        } else if listed.len() == MAX_BACKUP_FILES {
            return Err(BadBackup::TooManyFiles);
        }
        let size = entry.uncompressed_size_hint().max(entry.compressed_size_hint());
        room = room.checked_sub(size).ok_or(BadBackup::TooLarge)?;
        listed.push((name, entry));
    }
    let unpacked = |(name, entry)| Some((name, content(&archive, &entry)?));
    listed.into_iter().map(unpacked).collect::<Option<_>>().ok_or(BadBackup::Damaged)
}

/// `None` unless it has the size and the checksum that the list of contents gives.
fn content(archive: &ZipSliceArchive<&[u8]>, entry: &ZipFileHeaderRecord<'_>) -> Option<Vec<u8>> {
    let (file, size) = (archive.get_entry(entry.wayfinder()).ok()?, entry.uncompressed_size_hint());
    let reader: Box<dyn Read> = match entry.compression_method() {
        CompressionMethod::STORE => Box::new(file.data()),
        _ => Box::new(DeflateDecoder::new(file.data())),
    };
    let mut content = Vec::new();
    file.verifying_reader(reader).take(size + 1).read_to_end(&mut content).ok()?;
    (content.len() as u64 == size).then_some(content)
}

/// On any system: `C:` starts another drive on Windows.
fn leads_outside(name: &str) -> bool {
    name.starts_with('/') || name.get(1..2) == Some(":") || name.split('/').any(|part| part == "..")
}
