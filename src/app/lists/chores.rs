//! What can be done to a level in the list, other than to play it.

use super::following::Followers;
use super::{LevelEntry, LevelList, Owner};
use crate::app::notes::Note;
use crate::app::play::Play;
use crate::app::store::{Deleted, Listed, StoreError};
use crate::app::{Answer, Context, Go, Message, Naming, Question, sharing};
use crate::rules::level::{read_setup, tidy_name};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chore {
    /// Opens a menu of the others.
    More,
    Edit,
    Duplicate,
    Rename,
    Copy,
    /// For a bundled level that a file stands in for, this restores the original.
    Delete,
    Paste,
    /// Brings back the level that was deleted last.
    Undo,
    OpenFolder,
}

/// The chores that make sense for the tile at one place.
pub(crate) struct Menu {
    pub place: usize,
    pub chores: Vec<Chore>,
}

pub(super) struct Removal {
    deleted: Deleted,
    name: String,
    /// `None` if it was made before the list was opened.
    followers: Option<Followers>,
}

impl Removal {
    pub fn earlier(cx: &Context) -> Vec<Self> {
        let removal =
            |deleted: Deleted| Self { name: deleted.name(&cx.home), deleted, followers: None };
        cx.home.deleted_levels().into_iter().map(removal).collect()
    }
}

impl LevelList {
    /// The level that an undo would bring back.
    pub fn last_deleted(&self) -> Option<&str> {
        self.removals.last().map(|removal| removal.name.as_str())
    }

    /// Whether that level was deleted since the list was opened.
    pub fn has_just_deleted(&self) -> bool {
        self.removals.last().is_some_and(|removal| removal.followers.is_some())
    }

    pub(super) fn manage(
        &mut self,
        cx: &mut Context,
        play: &mut Play,
        place: usize,
        chore: Chore,
    ) -> Go {
        self.menu = None;
        let entry = self.entries.get(place).map(|it| (it.listed.clone(), it.owner, it.title()));
        match (chore, entry) {
            (Chore::More, _) => self.open_menu(cx, place),
            (Chore::Edit, _) => return self.open(cx, place, None),
            (Chore::Paste, _) => cx.errands.ask_for_paste(),
            (Chore::Undo, _) => self.undo(cx, play, place),
            (Chore::OpenFolder, _) => open_folder(cx),
            (_, None) => {}
            (Chore::Copy, Some((listed, _, name))) => copy(cx, &listed, &name),
            (Chore::Duplicate, Some((listed, _, name))) => {
                self.duplicate(cx, &listed, copy_name(cx, &name));
            }
            (Chore::Rename, Some((listed, _, name))) => self.ask_name(cx, listed, name),
            (Chore::Delete, Some((_, Owner::Game, name))) => tell(cx, Note::CannotDelete(name)),
            (Chore::Delete, Some((listed, _, name))) => self.delete(cx, play, place, &listed, name),
        }
        Go::Stay
    }

    /// Whether the question on show is the list's own.
    pub(in crate::app) fn is_asking(&self) -> bool {
        self.naming.is_some()
    }

    pub(in crate::app) fn answer(
        &mut self,
        cx: &mut Context,
        play: &mut Play,
        answer: Answer,
    ) -> Go {
        let name = if let Answer::Yes(text) = &answer { tidy_name(text) } else { None };
        cx.is_answer_refused = name.is_none() && answer != Answer::Cancel;
        if !cx.is_answer_refused {
            cx.question = None;
            cx.messages.clear_news();
            match self.naming.take().zip(name) {
                Some((listed, name)) if listed.is_bundled => self.duplicate(cx, &listed, name),
                Some((listed, name)) => self.rename(cx, play, &listed, name),
                None => {}
            }
        }
        Go::Stay
    }

    fn open_menu(&mut self, cx: &mut Context, place: usize) {
        // The tiles move as a message goes, and the menu would move with them.
        cx.messages.clear();
        self.removals.retain(|removal| cx.home.can_bring_back(&removal.deleted));
        let owner = self.entries.get(place).map(|entry: &LevelEntry| entry.owner);
        let all = [
            (Chore::Edit, owner.is_some()),
            (Chore::Duplicate, owner.is_some()),
            (Chore::Rename, owner == Some(Owner::Player)),
            (Chore::Copy, owner.is_some()),
            (Chore::Delete, owner.is_some_and(|owner| owner != Owner::Game)),
            (Chore::Paste, true),
            (Chore::Undo, !self.removals.is_empty()),
            (Chore::OpenFolder, true),
        ];
        let chores = all.into_iter().filter_map(|(chore, applies)| applies.then_some(chore));
        self.menu = Some(Menu { place, chores: chores.collect() });
    }

    /// A bundled level keeps its name, so the one typed goes to a copy.
    fn ask_name(&mut self, cx: &mut Context, listed: Listed, name: String) {
        if listed.is_bundled {
            cx.ask(Question::Name(copy_name(cx, &name), Naming::SaveAs));
            tell(cx, Note::CannotRename(name));
        } else {
            cx.ask(Question::Name(name, Naming::Rename));
        }
        self.naming = Some(Box::new(listed));
    }

    fn duplicate(&mut self, cx: &mut Context, listed: &Listed, name: String) {
        if let Some(added) = cx.store(|home, _| home.add_level(&name, &home.level_text(listed)?)) {
            self.show_result(cx, Some(&added.stem), self.current);
            tell(cx, Note::Added(name));
        }
    }

    fn rename(&mut self, cx: &mut Context, play: &mut Play, listed: &Listed, name: String) {
        let followers = Followers::of(cx, play, listed);
        if let Some(renamed) = cx.store(|home, notices| home.name_level(listed, &name, notices)) {
            followers.lead_to(cx, play, Some(&renamed));
            self.show_result(cx, Some(&renamed.stem), self.current);
            tell(cx, Note::Renamed(name));
        }
    }

    fn delete(
        &mut self,
        cx: &mut Context,
        play: &mut Play,
        place: usize,
        listed: &Listed,
        name: String,
    ) {
        let (Some(file), followers) = (listed.origin.file(), Followers::of(cx, play, listed))
        else {
            return;
        };
        let Some(deleted) = cx.store(|home, _| home.delete_level(file)) else { return };
        // The file may have hidden a bundled level, or another file.
        let heir = cx.home.listed_as(file).ok();
        followers.lead_to(cx, play, heir.as_ref());
        self.show_result(cx, heir.as_ref().map(|heir| heir.stem.as_str()), place);
        let original =
            self.entries.get(self.current).filter(|it| heir.is_some() && it.owner == Owner::Game);
        tell(
            cx,
            original.map_or_else(|| Note::Deleted(name.clone()), |it| Note::Restored(it.title())),
        );
        self.removals.push(Removal { deleted, name, followers: Some(followers) });
    }

    fn undo(&mut self, cx: &mut Context, play: &mut Play, place: usize) {
        self.removals.retain(|removal| cx.home.can_bring_back(&removal.deleted));
        let Some(removal) = self.removals.pop() else { return tell(cx, Note::NothingToUndo) };
        let Some(path) = cx.store(|home, _| home.bring_back(&removal.deleted)) else {
            return self.removals.push(removal);
        };
        let listed = cx.home.listed_as(&path).ok();
        removal.followers.unwrap_or_default().lead_to(cx, play, listed.as_ref());
        self.show_result(cx, listed.as_ref().map(|listed| listed.stem.as_str()), place);
        if path == removal.deleted.place {
            tell(cx, Note::BroughtBack(removal.name));
        } else {
            tell(cx, Note::BroughtBackAs(removal.name, path));
        }
    }
}

/// A level that can't be played yet can be copied too, so long as it has a map.
fn copy(cx: &mut Context, listed: &Listed, name: &str) {
    let drawing = cx.home.level_text(listed).and_then(|text| {
        read_setup(&text).map_err(|error| StoreError::Level(listed.stem.clone(), error))
    });
    match drawing {
        Ok(drawing) => sharing::copy(cx, name, &drawing),
        Err(error) => cx.tell(Message::Unreadable(error)),
    }
}

fn copy_name(cx: &Context, name: &str) -> String {
    cx.home.free_level_name(&format!("{name} copy"))
}

fn open_folder(cx: &mut Context) {
    if let Some(folder) = cx.store(|home, _| home.levels_folder()) {
        tell(cx, Note::Folder(folder.clone()));
        cx.errands.show_folder(folder);
    }
}

fn tell(cx: &mut Context, note: Note) {
    cx.tell(Message::Note(note));
}
