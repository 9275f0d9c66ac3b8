//! Back up and Restore, in the menu.
//!
//! A browser downloads a backup, and has a picker for one. A desktop has no picker without a
//! toolkit, so there a backup goes to the Downloads folder, and Restore offers those that are in it.

use std::path::PathBuf;

use super::disk_queue::DiskJob;
use super::play::Play;
use super::{Context, Message, Navigation, Question, Response, Screen, ask, fetch};
use crate::record::settings::Settings;
use crate::store::backup::{Backup, Contents};
use crate::store::{Home, StoreError, total_stars};

/// The first skin takes as many.
const STARS_WORTH_A_BACKUP: usize = 3;
const DAYS_WORTH_A_BACKUP: usize = 2;

/// Whether to suggest a backup now, which a browser does once.
pub(super) fn is_due(cx: &Context) -> bool {
    let scores = cx.scores();
    let has_much = || {
        cx.progress.has_saved_a_drawing
            || scores.days_played.len() >= DAYS_WORTH_A_BACKUP
            || !cx.is_newcomer() && total_stars(scores) >= STARS_WORTH_A_BACKUP
    };
    !cx.abilities.has_folders && cx.settings.suggest_backup && has_much()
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
    fetch(cx, make, move |cx, (path, Backup { zip, left_out })| {
        if path.is_none() {
            cx.shell.download(Backup::name(day), zip);
        }
        let path = path.unwrap_or_else(|| Backup::name(day).into());
        Navigation::Tell(Message::BackedUp(path, left_out.len()))
    })
}

pub(super) fn choose(cx: &mut Context) -> Navigation {
    let Some(folder) = cx.abilities.downloads.clone() else {
        cx.shell.pick_file();
        return Navigation::Stay;
    };
    fetch(
        cx,
        |home, _| Ok((home.backups_in(&folder), folder)),
        |_, (found, folder)| match found.is_empty() {
            true => Navigation::Tell(Message::NoBackups(folder)),
            false => offer_first(found),
        },
    )
}

/// The others are offered in turn if the player asks for another.
fn offer_first(mut found: Vec<PathBuf>) -> Navigation {
    let question = Question::Restore { backup: found[0].clone(), has_another: found.len() > 1 };
    ask(question, |cx, answer| match answer {
        Response::Yes(_) => restore(cx, move |home, _| home.read_backup(&found[0])),
        _ => {
            found.rotate_left(1);
            offer_first(found)
        }
    })
}

pub(super) fn restore_file(cx: &mut Context, name: String, zip: Vec<u8>) -> Navigation {
    restore(cx, move |_, _| Contents::read(&zip).map_err(|it| StoreError::Backup(name.into(), it)))
}

fn restore(cx: &mut Context, read: impl DiskJob<Contents>) -> Navigation {
    // What was wrong with the last file no longer is.
    cx.messages.clear();
    let now = cx.machine.now();
    let restore = move |home: &Home, notices: &mut Vec<StoreError>| {
        let restored = home.restore(&read(home, notices)?, now, notices)?;
        Ok((restored, home.scores(notices)?, home.settings()?.settings))
    };
    Play::fetch(cx, restore, |play, cx, (restored, scores, settings)| {
        cx.progress.learn(scores);
        if restored.settings > 0 {
            cx.settings = Settings { fullscreen: cx.settings.fullscreen, ..settings };
            play.follow_settings(cx);
        }
        stop_suggesting(cx);
        Navigation::Tell(Message::RestoredBackup(restored))
    })
}
