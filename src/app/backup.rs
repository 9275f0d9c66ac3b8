//! Back up and Restore, in the menu.
//!
//! A browser downloads a backup, and has a picker for one. A desktop has no picker without a
//! toolkit, so there a backup goes to the Downloads folder, and Restore offers those that are in it.

use std::path::PathBuf;

use super::disk_queue::DiskJob;
use super::{Context, Message, Navigation, Question, Response};
use crate::record::settings::Settings;
use crate::store::backup::{Backup, Contents};
use crate::store::{Home, StoreError, journey_stars};

/// The first skin takes as many.
const STARS_WORTH_A_BACKUP: usize = 3;
const DAYS_WORTH_A_BACKUP: usize = 2;

/// Whether to suggest a backup now, which a browser does once.
pub(super) fn is_due(cx: &mut Context) -> bool {
    if cx.abilities.has_folders || !cx.settings.suggest_backup {
        return false;
    }
    let revision = Some(cx.progress.revision());
    let has_grown = std::mem::replace(&mut cx.reminder.looked_at, revision) != revision;
    let has_much = || {
        let scores = cx.scores();
        scores.days_played.len() >= DAYS_WORTH_A_BACKUP
            || !scores.tables.is_empty() && journey_stars(scores) >= STARS_WORTH_A_BACKUP
    };
    cx.reminder.has_saved_a_drawing || has_grown && has_much()
}

/// The player knows of backups now.
pub(super) fn stop_suggesting(cx: &mut Context) {
    if !cx.abilities.has_folders {
        cx.change_settings(|settings, _| settings.suggest_backup = false);
    }
}

pub(super) fn back_up(cx: &mut Context) -> Navigation {
    stop_suggesting(cx);
    let (known, day, folder) = (cx.scores().clone(), cx.today(), cx.abilities.downloads.clone());
    let make = move |home: &Home, notices: &mut Vec<StoreError>| {
        let backup = home.backup(&known, day, notices)?;
        let path = folder.map(|folder| home.add_backup(&folder, &Backup::name(day), &backup));
        Ok((path.transpose()?, backup))
    };
    cx.fetch(make, move |app, (path, Backup { zip, left_out })| {
        if path.is_none() {
            app.cx.shell.download(Backup::name(day), zip);
        }
        let path = path.unwrap_or_else(|| Backup::name(day).into());
        app.cx.stay_and_tell(Message::BackedUp(path, left_out.len()))
    })
}

pub(super) fn choose(cx: &mut Context) -> Navigation {
    let Some(folder) = cx.abilities.downloads.clone() else {
        cx.shell.pick_file();
        cx.awaits_backup = true;
        return Navigation::Stay;
    };
    cx.fetch(
        |home, _| Ok((home.backups_in(&folder), folder)),
        |app, (found, folder)| match found.is_empty() {
            true => app.cx.stay_and_tell(Message::NoBackups(folder)),
            false => app.cx.ask(Question::Restore(found)),
        },
    )
}

/// The question was about the first of `found`.
pub(super) fn answer(cx: &mut Context, mut found: Vec<PathBuf>, answer: Response) -> Navigation {
    match answer {
        Response::Yes(_) => restore(cx, move |home, _| home.read_backup(&found[0])),
        Response::Otherwise => {
            found.rotate_left(1);
            cx.ask(Question::Restore(found))
        }
        Response::Cancel => Navigation::Stay,
    }
}

pub(super) fn restore_file(cx: &mut Context, name: String, zip: Vec<u8>) -> Navigation {
    restore(cx, move |_, _| Contents::read(&zip).map_err(|it| StoreError::Backup(name.into(), it)))
}

fn restore(cx: &mut Context, read: impl DiskJob<Contents>) -> Navigation {
    // What was wrong with the last file no longer is.
    cx.messages.clear();
    cx.awaits_backup = false;
    let now = cx.machine.now();
    let restore = move |home: &Home, notices: &mut Vec<StoreError>| {
        let restored = home.restore(&read(home, notices)?, now, notices)?;
        Ok((restored, home.scores(notices)?, home.settings()?.settings))
    };
    cx.fetch(restore, |app, (restored, scores, settings)| {
        let cx = &mut app.cx;
        cx.progress.learn(scores);
        if restored.settings > 0 {
            cx.settings = Settings { fullscreen: cx.settings.fullscreen, ..settings };
            app.play.follow_settings(cx);
        }
        stop_suggesting(cx);
        cx.stay_and_tell(Message::RestoredBackup(restored))
    })
}
