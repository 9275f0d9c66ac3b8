//! Records: one page with two sides, the games that are kept and the best scores.

use std::path::PathBuf;

use super::replays::{ReplayEntry, ReplayList};
use super::scores::ScoreList;
use crate::app::disk_queue::DiskJob;
use crate::app::play::Play;
use crate::app::viewer::Viewer;
use crate::app::{Context, Message, Navigation, Question, Screen, confirm, fetch, offer};
use crate::store::{Home, KeptReplay, StoreError, noted};

pub(crate) enum Records {
    Games(ReplayList),
    Scores(ScoreList),
}

/// A number is a place in the list that is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RecordsIntent {
    ShowGames,
    ShowScores,
    /// Watches a game, or a level's best one.
    Watch(usize),
    ShowTables(usize),
    ContinueGame(usize),
    DeleteGame(usize),
    DownloadGame(usize),
}

impl Records {
    pub(in crate::app) fn read(cx: &Context) -> Navigation {
        fetch(cx, games(cx), |_, games| Navigation::To(Box::new(games)))
    }

    pub(in crate::app) fn obey(
        &mut self,
        cx: &Context,
        play: &Play,
        intent: RecordsIntent,
    ) -> Navigation {
        use RecordsIntent::*;
        let go = match (intent, self) {
            (ShowGames, _) => Some(Self::show(cx, games(cx))),
            (ShowScores, _) => {
                let scores = cx.scores().clone();
                Some(Self::show(cx, move |home, _| Ok(Self::Scores(ScoreList::new(home, &scores)))))
            }
            (Watch(place), Self::Scores(list)) => {
                list.best_replays.get(place).map(|best| match best {
                    Some(path) => watch(cx, path.clone()),
                    None => Navigation::Tell(Message::ReplayGone),
                })
            }
            (ShowTables(place), Self::Scores(list)) => {
                list.opened = (place < list.groups.len()).then_some(place);
                None
            }
            (Watch(place), this) => this.game(place).map(|it| watch(cx, it.kept.path.clone())),
            (ContinueGame(place), this) => this.game(place).map(|it| go_on(cx, play, it)),
            (DownloadGame(place), this) => this.game(place).map(|it| download(cx, it)),
            (DeleteGame(place), this) => {
                this.game(place).map(|it| confirm(Question::DeleteGame, delete(it.kept.clone())))
            }
            (ShowTables(_), Self::Games(_)) => None,
        };
        go.unwrap_or(Navigation::Stay)
    }

    fn game(&self, place: usize) -> Option<&ReplayEntry> {
        if let Self::Games(list) = self { list.entries.get(place) } else { None }
    }

    fn show(cx: &Context, read: impl DiskJob<Self>) -> Navigation {
        Self::fetch(cx, read, |records, _, read| {
            *records = read;
            Navigation::Stay
        })
    }
}

impl Screen for Records {
    fn back(&mut self, _: &mut Context) -> Navigation {
        let Self::Scores(list) = self else { return Navigation::Back };
        list.opened.take().map_or(Navigation::Back, |_| Navigation::Stay)
    }
}

fn games(cx: &Context) -> impl DiskJob<Records> + use<> {
    let scores = cx.scores().clone();
    move |home: &Home, _: &mut Vec<StoreError>| Ok(Records::Games(ReplayList::new(home, &scores)))
}

fn watch(cx: &Context, path: PathBuf) -> Navigation {
    fetch(cx, move |home, _| home.read_recording(&path), |_, it| Navigation::To(Viewer::new(it)))
}

fn go_on(cx: &Context, play: &Play, game: &ReplayEntry) -> Navigation {
    if game.kept.id() == Some(play.books.id()) {
        Navigation::ToGame
    } else if game.can_continue() {
        offer::take_up(cx, game.kept.path.clone())
    } else {
        Navigation::Stay
    }
}

fn download(cx: &Context, game: &ReplayEntry) -> Navigation {
    let (name, path) = (game.download_name(), game.kept.path.clone());
    fetch(
        cx,
        move |home, _| home.replay_file(&path),
        |cx, bytes| {
            cx.shell.download(name, bytes);
            Navigation::Stay
        },
    )
}

fn delete(game: KeptReplay) -> Navigation {
    Play::visit(move |play, cx| {
        // Or else it would be written again as it is left.
        if game.id() == Some(play.books.id()) {
            play.abandon(cx);
        }
        let read = games(cx);
        Records::show(cx, move |home, notices| {
            noted(home.delete_replay(&game), notices);
            read(home, notices)
        })
    })
}
