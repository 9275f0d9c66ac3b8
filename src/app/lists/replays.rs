//! The list of kept replays, from which unfinished games can be continued.

use crate::app::{Context, Go, Intent, Question, Screen};
use crate::record::replay::Outcome;
use crate::rules::level::Setup;
use crate::store::{Home, KeptReplay, Shelf, file_stem_for};

pub(crate) struct ReplayEntry {
    pub kept: KeptReplay,
    pub is_best: bool,
    pub picture: Option<Setup>,
}

pub(crate) struct ReplayList {
    /// By shelf, and on each the newest first.
    pub entries: Vec<ReplayEntry>,
}

impl ReplayEntry {
    pub fn is_saved(&self) -> bool {
        self.kept.shelf == Shelf::Saved
    }

    /// Without folders this is the only way to make room. A table's best game stays with its score.
    pub fn can_delete(&self, cx: &Context) -> bool {
        self.is_saved() || !cx.abilities.has_folders && self.kept.shelf != Shelf::Best
    }

    fn download_name(&self) -> String {
        let game = self.kept.about.as_ref().map(|about| &about.contest.level);
        let level = game.or(self.kept.round.as_ref().map(|round| &round.level));
        format!("{}-replay.json", file_stem_for(level.map_or("", String::as_str)))
    }

    pub fn can_continue(&self) -> bool {
        let outcome = self.kept.about.as_ref().map(|about| about.score.outcome);
        self.is_saved() || self.kept.shelf == Shelf::Recent && outcome == Some(Outcome::Quit)
    }
}

impl ReplayList {
    pub(in crate::app) fn new(home: &Home) -> Self {
        let replays =
            home.replays(&[Shelf::Saved, Shelf::Recent, Shelf::Best, Shelf::Round, Shelf::Other]);
        let entry = |kept: KeptReplay| ReplayEntry {
            is_best: kept.shelf == Shelf::Best,
            picture: home.picture(&kept.path),
            kept,
        };
        let mut entries: Vec<ReplayEntry> = replays.into_iter().map(entry).collect();
        // One game may be on several shelves.
        entries.dedup_by(|later, earlier| {
            let is_same = later.kept.about.is_some() && later.kept.about == earlier.kept.about;
            earlier.is_best |= is_same && later.is_best;
            is_same
        });
        entries.sort_by_key(|entry| entry.kept.shelf);
        Self { entries }
    }

    pub(in crate::app) fn obey(&self, cx: &mut Context, intent: Intent) -> Go {
        let (Intent::Choose(index)
        | Intent::ContinueGame(index)
        | Intent::DeleteGame(index)
        | Intent::DownloadGame(index)) = intent
        else {
            return Go::Stay;
        };
        let Some(entry @ ReplayEntry { kept, .. }) = self.entries.get(index) else {
            return Go::Stay;
        };
        let path = kept.path.clone();
        match intent {
            Intent::Choose(_) => cx.fetch(
                move |home, _| home.read_recording(&path),
                |_, it| Go::To(Screen::showing(it)),
            ),
            Intent::ContinueGame(_) if entry.can_continue() => cx.fetch(
                move |home, _| Ok(home.kept_game(&path)?.map(|game| (home.level_of(&game), game))),
                |app, found| {
                    let Some((level, game)) = found else { return Go::Stay };
                    app.play.resume(&mut app.cx, game, level);
                    Go::ToGame
                },
            ),
            Intent::DownloadGame(_) => {
                let name = entry.download_name();
                cx.fetch(
                    move |home, _| home.replay_file(&path),
                    |app, bytes| {
                        app.cx.shell.download(name, bytes);
                        Go::Stay
                    },
                )
            }
            Intent::DeleteGame(_) if entry.can_delete(cx) => {
                cx.ask(Question::DeleteGame(path, kept.about.clone().map(Box::new)))
            }
            _ => Go::Stay,
        }
    }
}
