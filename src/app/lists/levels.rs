//! The list of levels, which follows the folders as files come and go, and what can be done in it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::level_entries::{Followers, InUse, LevelEntry, Lister, Owner};
use crate::app::editor::EditorScreen;
use crate::app::play::Play;
use crate::app::sharing::Form;
use crate::app::task::{State, Task};
use crate::app::{
    Context, Message, Naming, Navigation, Page, Question, Screen, confirm, fetch, sharing,
};
use crate::rules::level::{Look, read_setup, tidy_name};
use crate::store::{Deleted, Home, Listed, Loaded, StoreError};

const SECONDS_BETWEEN_LISTINGS: f64 = 0.7;

pub(crate) struct LevelList {
    /// Which of the levels it shows.
    pub page: Page,
    pub entries: Vec<LevelEntry>,
    /// The place to select: that of the level in play, and later that of an action's result.
    pub current: usize,
    pub menu: Option<Menu>,
    /// What can be brought back, the latest last.
    removals: Vec<Removal>,
    listing: Option<Task<Vec<LevelEntry>>>,
    since_listing: f64,
}

/// Each is about the tile at a place in the list. The one past the last level starts a new one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LevelsIntent {
    Choose(usize),
    Manage(usize, LevelAction),
}

/// What can be done to a level in the list, other than to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LevelAction {
    /// Opens a menu of the others.
    More,
    Edit,
    Duplicate,
    Rename,
    Share,
    /// As Ctrl+C does anywhere.
    Copy,
    Download,
    /// For a bundled level that a file stands in for, this restores the original.
    Delete,
    Paste,
    /// Brings back the level that was deleted last.
    Undo,
    OpenFolder,
}

/// The actions that make sense for the tile at one place.
pub(crate) struct Menu {
    pub place: usize,
    pub actions: Vec<LevelAction>,
}

#[derive(Clone)]
struct Removal {
    deleted: Deleted,
    name: String,
    /// `None` if the level was deleted before the list was opened.
    followers: Option<Followers>,
}

/// What a change to a level's file has led to.
struct Change {
    /// The level that now stands for the file, if any does.
    result: Option<Listed>,
    followers: Followers,
    message: Message,
}

impl LevelList {
    pub(in crate::app) fn read(cx: &Context, in_play: &Loaded, page: Page) -> Navigation {
        let (lister, in_play) = (Lister::new(cx, &[]), in_play.origin.clone());
        let read = move |home: &Home, _: &mut Vec<StoreError>| {
            let removal =
                |deleted: Deleted| Removal { name: deleted.name(home), deleted, followers: None };
            let entries = lister.list(home);
            let is_in_play = |entry: &LevelEntry| {
                entry.listed.origin == in_play || home.is_same_file(&entry.listed.origin, &in_play)
            };
            let shown = || entries.iter().enumerate().filter(|(_, entry)| entry.is_on(page));
            let current = shown().find(|(_, entry)| is_in_play(entry)).or(shown().next());
            // Make starts at New level.
            let current = current.filter(|_| page != Page::Make);
            let current = current.map_or(entries.len(), |(place, _)| place);
            Ok((entries, current, home.deleted_levels().into_iter().map(removal).collect()))
        };
        fetch(cx, read, move |_, (entries, current, removals)| {
            let mut list = Self {
                page,
                entries: Vec::new(),
                current,
                menu: None,
                removals,
                listing: None,
                since_listing: 0.0,
            };
            list.update(entries);
            Navigation::To(Box::new(list))
        })
    }

    /// The entries on show in a chapter, or with `None` the player's own, and their places.
    pub fn shown(&self, chapter: Option<Look>) -> impl Iterator<Item = (usize, &LevelEntry)> {
        let entries = self.entries.iter().enumerate();
        let chapter_of = |entry: &LevelEntry| {
            entry.listed.bundled.filter(|_| self.page != Page::Make).map(|it| it.chapter)
        };
        entries.filter(move |(_, entry)| chapter_of(entry) == chapter && entry.is_on(self.page))
    }

    /// The level that an undo would bring back.
    pub fn last_deleted(&self) -> Option<&str> {
        self.removals.last().map(|removal| removal.name.as_str())
    }

    /// Whether that level was deleted since the list was opened.
    pub fn has_just_deleted(&self) -> bool {
        self.removals.last().is_some_and(|removal| removal.followers.is_some())
    }

    pub(in crate::app) fn obey(
        &mut self,
        cx: &mut Context,
        play: &Play,
        intent: LevelsIntent,
    ) -> Navigation {
        match intent {
            LevelsIntent::Manage(place, action) => self.manage(cx, play, place, action),
            LevelsIntent::Choose(place) => self.choose(cx, place, false),
        }
    }

    /// Takes a new listing, and keeps what is known of the levels that it left unread.
    fn update(&mut self, entries: Vec<LevelEntry>) {
        let mut old = std::mem::replace(&mut self.entries, entries);
        for entry in self.entries.iter_mut().filter(|entry| entry.loaded.is_none()) {
            if let Some(place) = old.iter().position(|old| old.listed == entry.listed) {
                *entry = old.swap_remove(place);
            }
        }
        let mut counts: HashMap<String, usize> = HashMap::new();
        for entry in &self.entries {
            *counts.entry(entry.title().to_lowercase()).or_default() += 1;
        }
        for entry in &mut self.entries {
            entry.has_namesake = counts[&entry.title().to_lowercase()] > 1;
        }
        self.since_listing = 0.0;
    }

    /// Plays a level, or opens it in the editor if that is asked for or the level is broken.
    fn choose(&mut self, cx: &mut Context, place: usize, edits: bool) -> Navigation {
        self.menu = None;
        let Some(listed) = self.entries.get(place).map(|entry| entry.listed.clone()) else {
            return Navigation::Open(Page::NewLevel);
        };
        let load = move |home: &Home, _: &mut Vec<StoreError>| {
            Ok(listed.load(home).map_err(|error| {
                let (drawing, text) = listed.origin.drawing(home).ok_or(error)?;
                Ok((drawing, home.document(&listed.origin, &listed.stem, &text), listed.stem))
            }))
        };
        fetch(cx, load, move |cx, loaded| match loaded {
            Ok(level) if edits => EditorScreen::of_level(cx, level),
            Ok(level) => Navigation::play(level),
            Err(Ok((drawing, document, stem))) => {
                Navigation::To(EditorScreen::new(cx, drawing, &stem, document))
            }
            Err(Err(error)) => Navigation::Tell(Message::Unreadable(error)),
        })
    }

    fn manage(
        &mut self,
        cx: &mut Context,
        play: &Play,
        place: usize,
        action: LevelAction,
    ) -> Navigation {
        self.menu = None;
        let entry = self.entries.get(place).map(|it| (it.listed.clone(), it.owner, it.title()));
        match (action, entry) {
            (LevelAction::More | LevelAction::Undo, _) => {
                // The player, or another copy of the game, may have taken deleted files away.
                let mut removals = self.removals.clone();
                let still_there = move |home: &Home, _: &mut Vec<StoreError>| {
                    removals.retain(|removal| home.can_bring_back(&removal.deleted));
                    Ok(removals)
                };
                Self::fetch(cx, still_there, move |list, cx, removals| {
                    list.removals = removals;
                    if action == LevelAction::More {
                        list.open_menu(cx, place)
                    } else {
                        list.undo(cx, place)
                    }
                })
            }
            (LevelAction::Edit, _) => self.choose(cx, place, true),
            (LevelAction::Paste, _) => {
                cx.shell.ask_for_paste();
                Navigation::Stay
            }
            (LevelAction::OpenFolder, _) if !cx.abilities.has_folders => {
                cx.shell.pick_file();
                Navigation::Stay
            }
            (LevelAction::OpenFolder, _) => fetch(
                cx,
                |home, _| home.levels_folder(),
                |cx, folder| {
                    cx.shell.show_folder(folder.clone());
                    Navigation::Tell(Message::Folder(folder))
                },
            ),
            (_, None) => Navigation::Stay,
            // A level that can't be played yet can be copied too, so long as it has a map.
            (LevelAction::Copy | LevelAction::Share, Some((listed, _, name))) => fetch(
                cx,
                move |home, _| {
                    Ok(home.level_text(&listed).and_then(|text| {
                        read_setup(&text).map_err(|error| StoreError::Level(listed.stem, error))
                    }))
                },
                move |cx, drawing| {
                    match drawing {
                        Ok(drawing) if action == LevelAction::Share => {
                            sharing::copy(cx, &name, &drawing, Form::Link)
                        }
                        Ok(drawing) => sharing::copy(cx, &name, &drawing, Form::of_copy(cx)),
                        Err(error) => cx.tell(Message::Unreadable(error)),
                    }
                    Navigation::Stay
                },
            ),
            (LevelAction::Download, Some((listed, ..))) => fetch(
                cx,
                |home, _| Ok((home.level_text(&listed)?, listed.stem)),
                |cx, (text, stem)| {
                    cx.shell.download(format!("{stem}.txt"), text);
                    Navigation::Stay
                },
            ),
            (LevelAction::Duplicate, Some((listed, _, name))) => {
                self.duplicate(cx, listed, move |home| copy_name(home, &name), place)
            }
            (LevelAction::Rename, Some((listed, _, name))) if listed.is_bundled() => {
                Self::ask_to_name_a_copy(cx, listed, name, place)
            }
            (LevelAction::Rename, Some((listed, _, name))) => {
                Self::ask_to_rename(InUse::new(cx, play), listed, name, place)
            }
            (LevelAction::Delete, Some((_, Owner::Game, name))) => {
                Navigation::Tell(Message::CannotDelete(name))
            }
            (LevelAction::Delete, Some((listed, _, name))) => {
                Self::ask_to_delete(cx, play, listed, name, place)
            }
        }
    }

    fn open_menu(&mut self, cx: &mut Context, place: usize) -> Navigation {
        let owner = self.entries.get(place).map(|entry: &LevelEntry| entry.owner);
        let all = [
            (LevelAction::Edit, owner.is_some()),
            (LevelAction::Duplicate, owner.is_some()),
            (LevelAction::Rename, owner == Some(Owner::Player)),
            (LevelAction::Share, owner.is_some()),
            (LevelAction::Copy, owner.is_some() && cx.abilities.has_folders),
            (LevelAction::Download, owner.is_some() && !cx.abilities.has_folders),
            (LevelAction::Delete, owner.is_some_and(|owner| owner != Owner::Game)),
            (LevelAction::Paste, true),
            (LevelAction::Undo, !self.removals.is_empty()),
            (LevelAction::OpenFolder, cx.abilities.has_folders),
        ];
        let actions = all.into_iter().filter_map(|(action, applies)| applies.then_some(action));
        self.menu = Some(Menu { place, actions: actions.collect() });
        Navigation::Stay
    }

    /// A bundled level keeps its name, so the one typed goes to a copy.
    fn ask_to_name_a_copy(
        cx: &mut Context,
        listed: Listed,
        name: String,
        place: usize,
    ) -> Navigation {
        cx.tell(Message::CannotRename(name.clone()));
        let ask = move |_: &mut Context, free: String| {
            Self::ask(Question::Name(free, Naming::SaveAs), move |list, cx, answer| {
                let Some(name) = tidy_name(answer.text()) else { return Navigation::Stay };
                list.duplicate(cx, listed, move |_| name, place)
            })
        };
        fetch(cx, move |home, _| Ok(copy_name(home, &name)), ask)
    }

    fn duplicate(
        &mut self,
        cx: &Context,
        listed: Listed,
        name: impl FnOnce(&Home) -> String + Send + 'static,
        place: usize,
    ) -> Navigation {
        self.change(cx, place, move |home, _, _| {
            let name = name(home);
            let result = Some(home.add_level(&name, &home.level_text(&listed)?)?);
            Ok(Change { result, followers: Followers::default(), message: Message::Added(name) })
        })
    }

    fn ask_to_rename(in_use: InUse, listed: Listed, name: String, place: usize) -> Navigation {
        Self::ask(Question::Name(name, Naming::Rename), move |list, cx, answer| {
            let Some(name) = tidy_name(answer.text()) else { return Navigation::Stay };
            list.change(cx, place, move |home, notices, _| {
                let followers = in_use.followers(home, &listed);
                let result = Some(home.name_level(&listed, &name, notices)?);
                Ok(Change { result, followers, message: Message::Renamed(name) })
            })
        })
    }

    /// It asks only about the level in play, whose game it saves first.
    fn ask_to_delete(
        cx: &Context,
        play: &Play,
        listed: Listed,
        name: String,
        place: usize,
    ) -> Navigation {
        let (in_use, game) = (InUse::new(cx, play), play.books.to_save(cx, &play.session));
        let look = move |home: &Home, notices: &mut Vec<StoreError>| {
            let followers = in_use.followers(home, &listed);
            let is_saved = followers.is_in_play.then(|| home.try_saving(game, notices));
            Ok((listed.origin.file().map(Path::to_owned), followers, is_saved))
        };
        fetch(cx, look, move |_, (file, followers, is_saved)| {
            let Some(file) = file else { return Navigation::Stay };
            let question =
                is_saved.map(|is_saved| Question::DeleteInPlay { name: name.clone(), is_saved });
            let delete = Self::visit(move |list, cx| list.delete(cx, file, name, followers, place));
            match question {
                Some(question) => confirm(question, delete),
                None => delete,
            }
        })
    }

    fn delete(
        &mut self,
        cx: &Context,
        file: PathBuf,
        name: String,
        followers: Followers,
        place: usize,
    ) -> Navigation {
        self.change(cx, place, move |home, _, removals| {
            let deleted = home.delete_level(&file)?;
            removals.push(Removal { deleted, name: name.clone(), followers: Some(followers) });
            // The file may have hidden a bundled level, or another file.
            let result = home.listed_as(&file).ok();
            let original = result.as_ref().filter(|it| it.is_bundled() && !it.is_changed(home));
            let message = match original.and_then(|it| it.load(home).ok()) {
                Some(original) => Message::Restored(original.title()),
                None => Message::Deleted(name),
            };
            Ok(Change { result, followers, message })
        })
    }

    fn undo(&mut self, cx: &Context, place: usize) -> Navigation {
        let Some(Removal { deleted, name, followers }) = self.removals.last().cloned() else {
            return Navigation::Tell(Message::NothingToUndo);
        };
        self.change(cx, place, move |home, _, removals| {
            let path = home.bring_back(&deleted)?;
            removals.pop();
            let result = home.listed_as(&path).ok();
            let message = match path == deleted.place {
                true => Message::BroughtBack(name),
                false => Message::BroughtBackAs(name, path),
            };
            Ok(Change { result, followers: followers.unwrap_or_default(), message })
        })
    }

    /// Has the disk change a file and list the levels again. The result is then selected, or else
    /// this place.
    fn change(
        &mut self,
        cx: &Context,
        place: usize,
        change: impl FnOnce(
            &Home,
            &mut Vec<StoreError>,
            &mut Vec<Removal>,
        ) -> Result<Change, StoreError>
        + Send
        + 'static,
    ) -> Navigation {
        let (mut lister, mut removals) = (Lister::new(cx, &self.entries), self.removals.clone());
        self.listing = None;
        let job = move |home: &Home, notices: &mut Vec<StoreError>| {
            let Change { result, followers, message } = change(home, notices, &mut removals)?;
            let is_result =
                |listed: &Listed| result.as_ref().is_some_and(|it| it.stem == listed.stem);
            // Times are coarse, so a file that has changed may not look it.
            lister.known.retain(|listed| !is_result(listed));
            let entries = lister.list(home);
            let found = entries.iter().position(|entry| is_result(&entry.listed));
            Ok((entries, found, removals, followers.to(home, result.as_ref()), message))
        };
        Self::fetch(cx, job, move |list, _, (entries, found, removals, succession, message)| {
            list.current = found.unwrap_or(place.min(entries.len().saturating_sub(1)));
            list.removals = removals;
            list.update(entries);
            succession.lead().and(Navigation::Tell(message))
        })
    }
}

impl Screen for LevelList {
    fn tick(&mut self, cx: &mut Context, elapsed: f64) -> Navigation {
        self.since_listing += elapsed;
        // Levels keep their places while a menu is open on one of them.
        if self.menu.is_some() {
            return Navigation::Stay;
        }
        if let Some(entries) = self.listing.as_mut().and_then(Iterator::last) {
            self.update(entries);
        }
        self.listing.take_if(|listing| listing.state() != State::Pending);
        let is_unread = self.entries.iter().any(|entry| entry.loaded.is_none());
        if self.listing.is_none() && (is_unread || self.since_listing > SECONDS_BETWEEN_LISTINGS) {
            let lister = Lister::new(cx, &self.entries);
            self.listing = Some(cx.disk.add(move |home, _| Ok(lister.list(home))));
        }
        Navigation::Stay
    }

    fn back(&mut self, _: &mut Context) -> Navigation {
        self.menu.take().map_or(Navigation::Back, |_| Navigation::Stay)
    }

    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        match page {
            Page::NewLevel | Page::Editor => Navigation::Open(page),
            _ => Navigation::Stay,
        }
    }

    fn takes_paste(&self) -> bool {
        true
    }
}

fn copy_name(home: &Home, name: &str) -> String {
    home.free_level_name(&format!("{name} copy"))
}
