//! `backup` and `restore`.

use std::io::{self, Write};
use std::path::Path;

use super::{Failure, complain};
use crate::app::host::Machine;
use crate::platform::machine::SystemMachine;
use crate::record::scores::Scores;
use crate::store::{Home, StoreError, shown};
use crate::text::messages;

pub(super) fn back_up(home: &Home, file: &Path) -> Result<(), Failure> {
    let backup =
        warning_of(|notices| home.backup(&Scores::default(), SystemMachine.today(), notices))?;
    for path in &backup.left_out {
        let why = "is left out: it is damaged, newer than this version, or too large for a backup";
        complain("warning", &format!("{} {why}", shown(path)));
    }
    if let Some(kept) = home.write_backup(file, &backup)? {
        let why = "had scores or levels that this one lacks, and is kept as";
        complain("warning", &format!("the old backup {why} {}", shown(&kept)));
    }
    Ok(writeln!(io::stdout(), "Backed up to {}", shown(file))?)
}

pub(super) fn restore(home: &Home, file: &Path) -> Result<(), Failure> {
    let backup = home.read_backup(file)?;
    let restored = warning_of(|notices| home.restore(&backup, SystemMachine.now(), notices))?;
    writeln!(io::stdout(), "{}", messages::restored(&restored))?;
    if restored.left_out > 0 { Err(Failure::Reported) } else { Ok(()) }
}

/// Does a job of the store's, and prints the troubles that didn't stop it.
fn warning_of<T>(
    job: impl FnOnce(&mut Vec<StoreError>) -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    let mut notices = Vec::new();
    let result = job(&mut notices);
    notices.iter().for_each(|notice| complain("warning", notice));
    result
}
