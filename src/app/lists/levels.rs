//! The list of levels, which follows the folders as files come and go, and what can be done in it.

use std::collections::HashMap;
use std::path::Path;

use super::level_entries::{Followers, LevelEntry, Lister, Owner};
use crate::app::editor::EditorScreen;
use crate::app::play::Play;
use crate::app::task::{State, Task};
use crate::app::{
    Context, Intent, LevelAction, Message, Naming, Navigation, Page, Question, Response, Screen,
    fetch, sharing,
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
    /// The level that the question on show is about, and its place.
    in_question: Option<(Box<Listed>, usize)>,
    /// What can be brought back, the latest last.
    removals: Vec<Removal>,
    listing: Option<Task<Vec<LevelEntry>>>,
    since_listing: f64,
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
            let current = current.map_or(entries.len(), |(place, _)| place);
            Ok((entries, current, home.deleted_levels().into_iter().map(removal).collect()))
        };
        fetch(cx, read, move |_, (entries, current, removals)| {
            let mut list = Self {
                page,
                entries: Vec::new(),
                current,
                menu: None,
                in_question: None,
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
        entries.filter(move |(_, entry)| entry.listed.chapter == chapter && entry.is_on(self.page))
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
        intent: Intent,
    ) -> Navigation {
        match intent {
            Intent::Manage(place, action) => self.manage(cx, play, place, action),
            Intent::Choose(place) => self.choose(cx, place, false),
            _ => Navigation::Stay,
        }
    }

    pub(in crate::app) fn answer(
        &mut self,
        cx: &mut Context,
        play: &Play,
        question: Question,
        answer: Response,
    ) -> Navigation {
        let (Some((listed, place)), Response::Yes(text)) = (self.in_question.take(), answer) else {
            cx.messages.clear_news();
            return Navigation::Stay;
        };
        match (question, tidy_name(&text)) {
            (Question::DeleteInPlay { name, .. }, _) => {
                Self::delete(cx, play, *listed, name, place)
            }
            (question, None) => {
                self.in_question = Some((listed, place));
                cx.ask_again(question)
            }
            (_, Some(name)) if listed.is_bundled() => {
                Self::duplicate(cx, *listed, move |_| name, place)
            }
            (_, Some(name)) => Self::rename(cx, play, *listed, name, place),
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
            (LevelAction::Copy, Some((listed, _, name))) => fetch(
                cx,
                move |home, _| {
                    Ok(home.level_text(&listed).and_then(|text| {
                        read_setup(&text).map_err(|error| StoreError::Level(listed.stem, error))
                    }))
                },
                move |cx, drawing| {
                    match drawing {
                        Ok(drawing) => sharing::copy(cx, &name, &drawing),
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
                Self::duplicate(cx, listed, move |home| copy_name(home, &name), place)
            }
            (LevelAction::Rename, Some((listed, _, name))) => {
                self.ask_name(cx, listed, name, place)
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
            (LevelAction::Copy, owner.is_some()),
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
    fn ask_name(
        &mut self,
        cx: &mut Context,
        listed: Listed,
        name: String,
        place: usize,
    ) -> Navigation {
        let is_bundled = listed.is_bundled();
        self.in_question = Some((Box::new(listed), place));
        if !is_bundled {
            return cx.ask(Question::Name(name, Naming::Rename));
        }
        cx.tell(Message::CannotRename(name.clone()));
        fetch(
            cx,
            move |home, _| Ok(copy_name(home, &name)),
            |cx, name| cx.ask(Question::Name(name, Naming::SaveAs)),
        )
    }

    fn duplicate(
        cx: &mut Context,
        listed: Listed,
        name: impl FnOnce(&Home) -> String + Send + 'static,
        place: usize,
    ) -> Navigation {
        let add = move |home: &Home, _: &mut Vec<StoreError>| {
            let name = name(home);
            Ok((home.add_level(&name, &home.level_text(&listed)?)?, name))
        };
        Self::fetch(cx, add, move |list, cx, (added, name)| {
            list.show_result(cx, Some(added), place, Message::Added(name))
        })
    }

    fn rename(
        cx: &mut Context,
        play: &Play,
        listed: Listed,
        name: String,
        place: usize,
    ) -> Navigation {
        let find_followers = Followers::finder(cx, play);
        let rename = move |home: &Home, notices: &mut Vec<StoreError>| {
            let followers = find_followers(home, &listed);
            let renamed = home.name_level(&listed, &name, notices)?;
            Ok((followers.to(home, Some(&renamed)), renamed, name))
        };
        Self::fetch(cx, rename, move |list, cx, (succession, renamed, name)| {
            succession.lead().and(list.show_result(
                cx,
                Some(renamed),
                place,
                Message::Renamed(name),
            ))
        })
    }

    /// It asks only about the level in play, whose game it saves first.
    fn ask_to_delete(
        cx: &mut Context,
        play: &Play,
        listed: Listed,
        name: String,
        place: usize,
    ) -> Navigation {
        let (find_followers, game) =
            (Followers::finder(cx, play), play.books.to_save(cx, &play.session));
        let look = move |home: &Home, notices: &mut Vec<StoreError>| {
            Ok((
                find_followers(home, &listed).is_in_play.then(|| home.try_saving(game, notices)),
                listed,
            ))
        };
        Self::fetch(cx, look, move |list, cx, (in_play, listed)| {
            let Some(is_saved) = in_play else {
                return Play::visit(move |play, cx| Self::delete(cx, play, listed, name, place));
            };
            list.in_question = Some((Box::new(listed), place));
            cx.ask(Question::DeleteInPlay { name, is_saved })
        })
    }

    fn delete(
        cx: &mut Context,
        play: &Play,
        listed: Listed,
        name: String,
        place: usize,
    ) -> Navigation {
        let (Some(file), find_followers) =
            (listed.origin.file().map(Path::to_owned), Followers::finder(cx, play))
        else {
            return Navigation::Stay;
        };
        let delete = move |home: &Home, _: &mut Vec<StoreError>| {
            let followers = find_followers(home, &listed);
            let removal =
                Removal { deleted: home.delete_level(&file)?, name, followers: Some(followers) };
            // The file may have hidden a bundled level, or another file.
            let heir = home.listed_as(&file).ok();
            let succession = followers.to(home, heir.as_ref());
            let is_original =
                heir.as_ref().is_some_and(|heir| heir.is_bundled() && !heir.is_changed(home));
            let message = match &succession.heir {
                Some(original) if is_original => Message::Restored(original.title()),
                _ => Message::Deleted(removal.name.clone()),
            };
            Ok((removal, succession, heir, message))
        };
        Self::fetch(cx, delete, move |list, cx, (removal, succession, heir, message)| {
            list.removals.push(removal);
            succession.lead().and(list.show_result(cx, heir, place, message))
        })
    }

    fn undo(&self, cx: &mut Context, place: usize) -> Navigation {
        let Some(Removal { deleted, name, followers }) = self.removals.last().cloned() else {
            return Navigation::Tell(Message::NothingToUndo);
        };
        let bring_back = move |home: &Home, _: &mut Vec<StoreError>| {
            let path = home.bring_back(&deleted)?;
            let listed = home.listed_as(&path).ok();
            let message = if path == deleted.place {
                Message::BroughtBack(name)
            } else {
                Message::BroughtBackAs(name, path)
            };
            Ok((followers.unwrap_or_default().to(home, listed.as_ref()), listed, message))
        };
        Self::fetch(cx, bring_back, move |list, cx, (succession, listed, message)| {
            list.removals.pop();
            succession.lead().and(list.show_result(cx, listed, place, message))
        })
    }

    /// Shows what an action has done, and selects its `result`, or else this place.
    fn show_result(
        &mut self,
        cx: &mut Context,
        result: Option<Listed>,
        place: usize,
        message: Message,
    ) -> Navigation {
        let stem = result.map(|listed| listed.stem);
        let mut lister = Lister::new(cx, &self.entries);
        // Times are coarse, so a file that has changed may not look it.
        lister.known.retain(|listed| Some(&listed.stem) != stem.as_ref());
        self.listing = None;
        Self::fetch(
            cx,
            move |home, _| Ok(lister.list(home)),
            move |list, _, entries| {
                list.update(entries);
                let found =
                    list.entries.iter().position(|it| Some(&it.listed.stem) == stem.as_ref());
                list.current = found.unwrap_or(place.min(list.entries.len().saturating_sub(1)));
                Navigation::Tell(message)
            },
        )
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
