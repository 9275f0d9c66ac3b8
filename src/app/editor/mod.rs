//! The level editor: what intents do to the drawing, and saving it or keeping a draft until then.

mod drawing;
mod level_check;
#[cfg(test)]
mod tests;

use super::autosave::Autosave;
use super::background::Worker;
use super::brush::{Brush, Edit, Form, Mirror, Tool};
use super::disk_queue::DiskJob;
use super::play::Play;
use super::speed::{self, DEFAULT_SPEED, PLAYER_LIMIT};
use super::task::Task;
use super::{
    Context, Departure, Intent, Message, Naming, Navigation, Page, Question, Response, Screen,
    fetch, sharing,
};
use crate::ai::puzzle::Grade;
use crate::ai::thinker::{Answer, Request};
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::{Kind, Look, MAX_SIDE, Setup, parse_size, tidy_name};
use crate::store::{Document, FoundDraft, Home, Loaded, Risk, StoreError, noted};
pub(crate) use drawing::Editor;
use level_check::LevelCheck;

const NEW_NAME: &str = "My level";
const NEW_SIZE: (u16, u16) = (16, 12);

pub(crate) struct EditorScreen {
    pub editor: Editor,
    pub check: LevelCheck,
    tool: Tool,
    form: Form,
    mirror: Mirror,
    pub cursor: Cell,
    /// The brush of the stroke under way.
    stroke: Option<Brush>,
    /// Plays the check's trial games, and makes and solves puzzles.
    worker: Worker,
    /// The puzzle that is being made as a surprise, and how many have come before it.
    new_puzzle: Option<Task<Answer>>,
    puzzles_made: usize,
    /// What the name prompt starts with while the drawing has no name.
    suggested_name: String,
    document: Document,
    /// Names the draft's file.
    draft_number: u64,
    drafting: Autosave<u64>,
    has_saved: bool,
    /// Where to go once a save that is under way has worked.
    after_save: Option<Departure>,
}

impl EditorScreen {
    pub(super) fn new(
        cx: &Context,
        drawing: Setup,
        suggested_name: &str,
        document: Document,
    ) -> Box<Self> {
        let shape = drawing.tiles.shape;
        let editor = Editor::new(drawing);
        Box::new(Self {
            check: LevelCheck::new(&editor),
            editor,
            tool: Tool::Wall,
            form: Form::Pencil,
            mirror: Mirror::default(),
            cursor: Cell::new(shape.width / 2, shape.height / 2),
            stroke: None,
            worker: cx.background.worker(),
            new_puzzle: None,
            puzzles_made: 0,
            suggested_name: suggested_name.to_owned(),
            document,
            draft_number: cx.fresh_number(),
            drafting: Autosave::default(),
            has_saved: false,
            after_save: None,
        })
    }

    pub(super) fn of_level(cx: &mut Context, level: Loaded) -> Navigation {
        fetch(
            cx,
            |home, _| Ok((home.document(&level.origin, &level.source, &level.text), level)),
            |cx, (document, level)| {
                Navigation::To(Self::new(cx, level.level.setup().clone(), &level.title(), document))
            },
        )
    }

    pub(super) fn of_draft(cx: &mut Context, draft: FoundDraft) -> Box<Self> {
        let mut screen = Self::new(cx, draft.drawing, &draft.name, draft.document);
        screen.editor.mark_unsaved();
        // Another copy of the program may be drawing on it still, so each has its own file.
        let number = screen.draft_number;
        cx.disk.add(move |home, _| home.rename(&draft.path, &home.draft_path(number)?));
        screen
    }

    /// Starts by asking for the new level's size.
    pub(super) fn open_blank(cx: &mut Context) -> Navigation {
        fetch(
            cx,
            |home, _| Ok(home.free_level_name(NEW_NAME)),
            |cx, name| {
                _ = cx.ask(Question::Size { size: NEW_SIZE, is_new: true });
                let drawing = Setup::blank(NEW_SIZE.0.into(), NEW_SIZE.1.into())
                    .expect("a new level has an allowed size");
                Navigation::To(Self::new(cx, drawing, &name, Document::default()))
            },
        )
    }

    pub fn name(&self) -> &str {
        self.editor.drawing().name.as_deref().unwrap_or(&self.suggested_name)
    }

    /// The brush of the stroke under way, or of the next. A snake is always drawn freehand.
    pub fn brush(&self) -> Brush {
        let form = if self.tool == Tool::Snake { Form::Pencil } else { self.form };
        self.stroke.unwrap_or(Brush { tool: self.tool, form, mirror: self.mirror })
    }

    pub(super) fn obey(&mut self, cx: &mut Context, intent: Intent) -> Navigation {
        match intent {
            Intent::Edit(Edit::Point(_) | Edit::Move(_)) => {}
            Intent::Edit(Edit::Lift) => self.lift(),
            _ => self.interrupt(),
        }
        match intent {
            Intent::Edit(Edit::Try { with_autopilot }) => self.try_out(cx, with_autopilot),
            Intent::Edit(Edit::Save) => self.ask_to_save(cx),
            Intent::Edit(Edit::SaveAs) => {
                let name = self.name().to_owned();
                fetch(
                    cx,
                    move |home, _| Ok(home.free_level_name(&name)),
                    |cx, name| cx.ask(Question::Name(name, Naming::SaveAs)),
                )
            }
            Intent::Edit(Edit::Rename) => {
                cx.ask(Question::Name(self.name().to_owned(), Naming::Rename))
            }
            Intent::Edit(Edit::Resize) => {
                cx.ask(Question::Size { size: self.editor.drawing().floor_size(), is_new: false })
            }
            Intent::Edit(edit) => {
                self.edit(cx, edit);
                Navigation::Stay
            }
            _ => Navigation::Stay,
        }
    }

    fn lift(&mut self) {
        self.stroke = None;
        self.editor.lift();
    }

    /// A surprise that is late mustn't take away what the player does next.
    fn interrupt(&mut self) {
        self.new_puzzle = None;
        self.lift();
    }

    fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let shape = self.editor.drawing().tiles.shape;
        match edit {
            Edit::Pick(tool) => self.tool = tool,
            Edit::PickForm(form) => {
                self.form = form;
                if self.tool == Tool::Snake && form != Form::Pencil {
                    self.tool = Tool::Wall;
                }
            }
            Edit::ToggleMirror(axis) => self.mirror.toggle(axis),
            Edit::Point(cell) => self.cursor = cell,
            Edit::Move(way) => {
                self.cursor =
                    Shape { wrap: false, ..shape }.beside(self.cursor, way).unwrap_or(self.cursor)
            }
            Edit::Press { erases } => {
                let tool = if erases { Tool::Erase } else { self.tool };
                self.stroke = Some(Brush { tool, ..self.brush() });
            }
            Edit::Undo => self.editor.undo(),
            Edit::Redo => self.editor.redo(),
            Edit::Surprise if self.editor.drawing().kind == Kind::Puzzle => {
                let grade = Grade::ALL[self.puzzles_made % Grade::ALL.len()];
                let request = Request::Generate(grade, cx.machine.fresh_seed());
                self.new_puzzle = Some(self.worker.ask(request));
            }
            Edit::TogglePuzzle => {
                self.editor.change(|it| it.kind = Kind::puzzle_if(it.kind != Kind::Puzzle))
            }
            Edit::NextLook => self.editor.change(|it| it.look = Look::nth(it.look as i64 + 1)),
            Edit::Surprise => self.editor.surprise(cx.machine.fresh_seed()),
            Edit::Grow(way) => {
                let (x, y) = way.offset();
                self.editor.resize(
                    shape.width.saturating_add_signed(x as i16),
                    shape.height.saturating_add_signed(y as i16),
                );
            }
            Edit::ToggleWrap => self
                .editor
                .toggle_wrap()
                .unwrap_or_else(|fault| cx.tell(Message::CannotWrap(fault))),
            Edit::Speed(_) if !self.editor.drawing().kind.time_runs() => {}
            Edit::Speed(way) => self.editor.change(|drawing| {
                drawing.speed = Some(
                    speed::next(drawing.speed.unwrap_or(DEFAULT_SPEED), way).min(PLAYER_LIMIT),
                );
            }),
            Edit::Lift
            | Edit::Try { .. }
            | Edit::Save
            | Edit::SaveAs
            | Edit::Rename
            | Edit::Resize => {}
        }
        self.keep_cursor_on_map();
        if let Some(brush) = self.stroke {
            self.editor.paint(brush, self.cursor);
        }
    }

    fn keep_cursor_on_map(&mut self) {
        let Shape { width, height, .. } = self.editor.drawing().tiles.shape;
        self.cursor = Cell::new(self.cursor.x.min(width - 1), self.cursor.y.min(height - 1));
    }

    fn try_out(&self, cx: &mut Context, with_autopilot: bool) -> Navigation {
        let Ok(level) = self.editor.level().map_err(|fault| cx.tell(Message::Unplayable(fault)))
        else {
            return Navigation::Stay;
        };
        let mut trial = Play::trial(cx, Loaded::unsaved(level, self.name().to_owned()));
        if with_autopilot {
            trial.session.toggle_autopilot();
        }
        Navigation::To(Box::new(trial))
    }

    fn draft(&mut self, cx: &Context) {
        let write = match self.editor.has_unsaved_work() {
            true => cx.disk.add(self.write_draft()),
            false => self.drop_draft(cx),
        };
        self.drafting.note_write(self.editor.revision(), write);
    }

    /// Quits once the draft is written, or else says that it can't be.
    pub(in crate::app) fn quit_with_draft(&self, cx: &mut Context) -> Navigation {
        let write = self.write_draft();
        fetch(
            cx,
            |home, troubles| Ok(noted(write(home, troubles), troubles)),
            |cx, written| written.map_or_else(|| cx.ask(Question::NoDraft), |()| Navigation::Out),
        )
    }

    fn write_draft(&self) -> impl DiskJob<()> + use<> {
        let (number, document) = (self.draft_number, self.document.clone());
        let (name, drawing) = (self.name().to_owned(), self.editor.drawing().clone());
        move |home: &Home, _: &mut Vec<StoreError>| {
            home.save_draft(number, &document, &name, &drawing)
        }
    }

    fn drop_draft(&self, cx: &Context) -> Task<()> {
        let number = self.draft_number;
        cx.disk.add(move |home, _| home.remove(&home.draft_path(number)?))
    }

    /// Saves, unless there is something to ask first.
    fn ask_to_save(&self, cx: &mut Context) -> Navigation {
        let (name, document) = (self.name().to_owned(), self.document.clone());
        if document.file.is_none() && self.editor.drawing().name.is_none() {
            return cx.ask(Question::Name(name, Naming::Save));
        }
        // A file that can't be read fails the save too, which then says why.
        Self::fetch(
            cx,
            move |home, _| Ok(home.risk(&document, &name).ok().flatten()),
            |screen, cx, risk| match risk {
                Some(Risk::Overwrite) => cx.ask(Question::ChangedOutside(
                    screen.document.file.clone().unwrap_or_default(),
                )),
                Some(Risk::HideBundled) => cx.ask(Question::HideBundled(screen.name().to_owned())),
                None => screen.save(cx, false),
            },
        )
    }

    fn save(&mut self, cx: &mut Context, may_hide_bundled: bool) -> Navigation {
        let (name, drawing, exit) =
            (self.name().to_owned(), self.editor.drawing().clone(), self.after_save.take());
        let mut document = self.document.clone();
        let save = move |home: &Home, notices: &mut Vec<StoreError>| {
            Ok((
                home.save_level(&mut document, &name, &drawing, may_hide_bundled, notices),
                document,
            ))
        };
        Self::fetch(cx, save, move |screen, cx, (saved, document)| {
            screen.document = document;
            let path = match saved {
                Ok(path) => path,
                Err(error) => return Navigation::Tell(Message::DrawingNotSaved(error)),
            };
            cx.change_settings(|settings, _| settings.last_level = path.display().to_string());
            cx.tell(if cx.abilities.has_folders { Message::Saved(path) } else { Message::Stored });
            screen.editor.mark_saved();
            screen.has_saved = true;
            cx.progress.note_drawing();
            screen.drop_draft(cx);
            exit.map_or(Navigation::Stay, |exit| screen.leave(cx, exit))
        })
    }

    fn ask_to_leave(&mut self, cx: &mut Context, exit: Departure) -> Navigation {
        if self.editor.has_unsaved_work() {
            cx.ask(Question::Unsaved(exit))
        } else {
            self.leave(cx, exit)
        }
    }

    fn leave(&mut self, cx: &mut Context, exit: Departure) -> Navigation {
        if exit == Departure::New {
            return cx
                .ask(Question::Size { size: self.editor.drawing().floor_size(), is_new: true });
        }
        self.editor.mark_saved();
        self.drop_draft(cx);
        // What was saved is what the player wants to play next.
        match (exit, self.document.file.clone().filter(|_| self.has_saved)) {
            (Departure::Quit, _) => Navigation::Out,
            (Departure::Open, _) => Navigation::ToIncoming,
            (_, None) => Navigation::Back,
            (_, Some(saved)) => fetch(
                cx,
                move |home, _| Ok(saved.to_str().and_then(|path| home.level(path).ok())),
                |_, level| level.map_or(Navigation::Back, Navigation::play),
            ),
        }
    }

    pub(in crate::app) fn answer(
        &mut self,
        cx: &mut Context,
        question: Question,
        answer: Response,
    ) -> Navigation {
        let exit = if let Question::Unsaved(exit) = question { exit } else { Departure::Quit };
        let go = match (&question, answer) {
            (_, Response::Cancel) => {
                self.after_save = None;
                Some(Navigation::Stay)
            }
            (Question::Unsaved(_) | Question::NoDraft, Response::Otherwise) => {
                Some(self.leave(cx, exit))
            }
            (Question::Unsaved(_) | Question::NoDraft, _) => {
                self.after_save = Some(exit);
                Some(self.ask_to_save(cx))
            }
            (Question::HideBundled(_), answer) => {
                Some(self.save(cx, answer != Response::Otherwise))
            }
            (Question::ChangedOutside(_), answer) => {
                self.document.file.take_if(|_| answer != Response::Otherwise);
                Some(self.save(cx, false))
            }
            (&Question::Name(_, naming), Response::Yes(text)) => tidy_name(&text).map(|name| {
                self.editor.change(|drawing| drawing.name = Some(name));
                self.document.file.take_if(|_| naming == Naming::SaveAs);
                if naming == Naming::Rename { Navigation::Stay } else { self.ask_to_save(cx) }
            }),
            (&Question::Size { is_new, .. }, Response::Yes(text)) => {
                self.set_size(cx, &text, is_new)
            }
            _ => None,
        };
        go.unwrap_or_else(|| cx.ask_again(question))
    }

    fn set_size(&mut self, cx: &mut Context, text: &str, is_new: bool) -> Option<Navigation> {
        let (width, height) = parse_size(text)?;
        let blank = Setup::blank(width, height).ok()?;
        if is_new {
            self.drop_draft(cx);
            return Some(Self::fetch(
                cx,
                |home, _| Ok(home.free_level_name(NEW_NAME)),
                |screen, cx, name| {
                    *screen = *Self::new(cx, blank, &name, Document::default());
                    Navigation::Stay
                },
            ));
        }
        let wall = 2 * usize::from(self.editor.drawing().is_walled_in());
        let side = |floor: usize| (floor + wall).min(MAX_SIDE) as u16;
        self.editor.resize(side(width), side(height));
        self.keep_cursor_on_map();
        Some(Navigation::Stay)
    }
}

impl Screen for EditorScreen {
    fn tick(&mut self, cx: &mut Context, elapsed: f64) -> Navigation {
        if let Some(Answer::Puzzle(made)) = self.new_puzzle.as_mut().and_then(Iterator::next) {
            (self.new_puzzle, self.puzzles_made) = (None, self.puzzles_made + 1);
            self.editor.swap_for(made.setup().clone());
            self.keep_cursor_on_map();
        }
        if self.check.revision != self.editor.revision() {
            self.check = LevelCheck::new(&self.editor);
        }
        // The drawing behind a question may be about to go.
        let elapsed = if cx.question.is_some() { 0.0 } else { elapsed };
        self.check.tick(elapsed, &self.worker, cx.settings.skips);
        Navigation::Stay
    }

    /// A line or a box that is being dragged out is called off first.
    fn back(&mut self, cx: &mut Context) -> Navigation {
        if self.stroke.take_if(|brush| brush.form != Form::Pencil).is_some() {
            self.editor.abandon_stroke();
            return Navigation::Stay;
        }
        self.interrupt();
        self.ask_to_leave(cx, Departure::Close)
    }

    fn open(&mut self, cx: &mut Context, page: Page) -> Navigation {
        self.interrupt();
        if page == Page::NewLevel {
            self.ask_to_leave(cx, Departure::New)
        } else {
            Navigation::Stay
        }
    }

    fn copy(&self, cx: &mut Context) -> Navigation {
        sharing::copy(cx, self.name(), self.editor.drawing());
        Navigation::Stay
    }

    fn close(&mut self, cx: &mut Context) {
        self.draft(cx);
    }

    fn may_quit(&self) -> bool {
        false
    }

    fn lose_focus(&mut self, _: &mut Context) {
        self.lift();
    }

    fn save_if_due(&mut self, cx: &Context, elapsed: f64) {
        if self.drafting.is_due(&self.editor.revision(), elapsed, SECONDS_BETWEEN_DRAFTS) {
            self.draft(cx);
        }
    }
}

const SECONDS_BETWEEN_DRAFTS: f64 = 1.0;
