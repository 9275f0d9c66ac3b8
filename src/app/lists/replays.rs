//! The list of kept replays, from which unfinished games can be continued.

use crate::app::viewer::Viewer;
use std::collections::HashSet;

use crate::app::play::Play;
use crate::app::{Context, Intent, Navigation, Page, Question, Screen, confirm, fetch, offer};
use crate::record::kept::About;
use crate::record::replay::Outcome;
use crate::record::scores::Scores;
use crate::rules::level::Setup;
use crate::store::{Home, KeptReplay, Shelf, StoreError, file_stem_for, noted};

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
    pub(in crate::app) fn read(cx: &Context) -> Navigation {
        let scores = cx.scores().clone();
        fetch(
            cx,
            move |home, _| Ok(Self::new(home, &scores)),
            |_, list| Navigation::To(Box::new(list)),
        )
    }

    fn delete(cx: &Context, listed: KeptReplay) -> Navigation {
        let scores = cx.scores().clone();
        Play::visit(move |play, cx| {
            // Or else it would be written again as it is left.
            if listed.id() == Some(play.books.id()) {
                play.abandon(cx);
            }
            let delete = move |home: &Home, notices: &mut Vec<StoreError>| {
                noted(home.delete_replay(&listed), notices);
                Ok(Self::new(home, &scores))
            };
            Self::fetch(cx, delete, |list, _, new| {
                *list = new;
                Navigation::Stay
            })
        })
    }

    fn new(home: &Home, scores: &Scores) -> Self {
        let mut replays = home.replays(&Shelf::ALL);
        // A puzzle that was restarted is saved only so that the restart can be undone.
        replays.retain(|kept| {
            kept.shelf != Shelf::Saved || kept.about.as_ref().is_none_or(|it| it.score.steps > 0)
        });
        replays.sort_by_key(|kept| kept.shelf);
        // One game may be on several shelves, and is listed on the first.
        let mut listed = HashSet::new();
        replays.retain(|kept| {
            let gist = |it: &About| (it.contest.key(), it.score.game, it.score.steps);
            let is_new = kept.about.as_ref().is_none_or(|about| listed.insert(gist(about)));
            is_new || kept.shelf == Shelf::Saved
        });
        let is_best = |About { contest, score, .. }: &About| {
            scores
                .best(contest)
                .is_some_and(|best| (best.game, best.total()) == (score.game, score.total()))
        };
        let entry = |kept: KeptReplay| ReplayEntry {
            is_best: kept.about.as_ref().is_some_and(is_best),
            picture: home.picture(&kept.path),
            kept,
        };
        Self { entries: replays.into_iter().map(entry).collect() }
    }

    pub(in crate::app) fn obey(&self, cx: &mut Context, play: &Play, intent: Intent) -> Navigation {
        let (Intent::Choose(index)
        | Intent::ContinueGame(index)
        | Intent::DeleteGame(index)
        | Intent::DownloadGame(index)) = intent
        else {
            return Navigation::Stay;
        };
        let Some(entry @ ReplayEntry { kept, .. }) = self.entries.get(index) else {
            return Navigation::Stay;
        };
        let path = kept.path.clone();
        match intent {
            Intent::Choose(_) => fetch(
                cx,
                move |home, _| home.read_recording(&path),
                |_, it| Navigation::To(Viewer::new(it)),
            ),
            Intent::ContinueGame(_) if kept.id() == Some(play.books.id()) => Navigation::ToGame,
            Intent::ContinueGame(_) if entry.can_continue() => offer::take_up(cx, path),
            Intent::DownloadGame(_) => {
                let name = entry.download_name();
                fetch(
                    cx,
                    move |home, _| home.replay_file(&path),
                    |cx, bytes| {
                        cx.shell.download(name, bytes);
                        Navigation::Stay
                    },
                )
            }
            Intent::DeleteGame(_) => confirm(Question::DeleteGame, Self::delete(cx, kept.clone())),
            _ => Navigation::Stay,
        }
    }
}

impl Screen for ReplayList {
    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        if page == Page::Scores {
            Navigation::Back.and(Navigation::Open(page))
        } else {
            Navigation::Stay
        }
    }
}
