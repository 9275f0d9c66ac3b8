//! The level editor: what intents do to the drawing, and saving it or keeping a draft until then.

mod drawing;
mod level_check;
#[cfg(test)]
mod tests;

use super::autosave::Autosave;
use super::background::Worker;
use super::brush::{Axis, Brush, Form, Mirror, Tool};
use super::disk_queue::DiskJob;
use super::play::Play;
use super::speed::{self, DEFAULT_SPEED, PLAYER_LIMIT};
use super::task::Task;
use super::{
    Adjustment, Context, Departure, Message, Naming, Navigation, Page, Question, Response, Screen,
    ask, fetch, sharing,
};
use crate::ai::puzzle::Grade;
use crate::ai::thinker::{Answer, Request};
use crate::rules::grid::{Cell, Direction, Shape};
use crate::rules::level::{Level, Look, MAX_SIDE, Setup, parse_size, tidy_name};
use crate::store::{Document, FoundDraft, Home, Loaded, Risk, StoreError, noted};
pub(crate) use drawing::Editor;
use level_check::LevelCheck;

const NEW_NAME: &str = "My level";
const SECONDS_BETWEEN_DRAFTS: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    Pick(Tool),
    PickForm(Form),
    ToggleMirror(Axis),
    /// Puts the cursor on a cell, painting on the way if a stroke is under way.
    Point(Cell),
    Move(Direction),
    /// Begins a stroke at the cursor.
    Press {
        erases: bool,
    },
    Lift,
    /// Ends a stroke as if it had never begun.
    CallOff,
    Undo,
    Redo,
    /// Starts again from a generated level or puzzle.
    Surprise,
    Rename,
    Resize,
    /// Moves the right or the bottom edge this way.
    Grow(Direction),
    Speed(Adjustment),
    ToggleWrap,
    TogglePuzzle,
    NextLook,
    Try {
        with_autopilot: bool,
    },
    Save,
    SaveAs,
}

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

    /// Asks what kind of level it is to be, and opens a drawing of that kind by way of `show`.
    pub(super) fn open_blank(show: fn(Box<Self>) -> Navigation) -> Navigation {
        ask(Question::NewLevel, move |cx, answer| {
            let Response::Kind(kind) = answer else { return Navigation::Stay };
            fetch(
                cx,
                |home, _| Ok(home.free_level_name(NEW_NAME)),
                move |cx, name| {
                    show(Self::new(cx, Setup::starter(kind), &name, Document::default()))
                },
            )
        })
    }

    pub fn name(&self) -> &str {
        self.editor.drawing().name.as_deref().unwrap_or(&self.suggested_name)
    }

    /// The brush of the stroke under way, or of the next. A snake or a burrow is always placed
    /// freehand.
    pub fn brush(&self) -> Brush {
        let form = if self.tool.is_single() { Form::Pencil } else { self.form };
        self.stroke.unwrap_or(Brush { tool: self.tool, form, mirror: self.mirror })
    }

    fn lift(&mut self) {
        self.stroke = None;
        self.editor.lift();
    }

    fn call_off(&mut self) {
        self.stroke = None;
        self.editor.abandon_stroke();
    }

    /// A surprise that is late mustn't take away what the player does next.
    fn interrupt(&mut self) {
        self.new_puzzle = None;
        self.lift();
    }

    /// The level on which this edit would show the autopilot at work.
    pub(super) fn level_shown_solved(&self, edit: Edit) -> Option<Level> {
        (edit == Edit::Try { with_autopilot: true }).then(|| self.editor.level().ok())?
    }

    pub(super) fn obey(&mut self, cx: &mut Context, edit: Edit) -> Navigation {
        if !matches!(edit, Edit::Point(_) | Edit::Move(_) | Edit::Lift | Edit::CallOff) {
            self.interrupt();
        }
        let shape = self.editor.drawing().tiles.shape;
        match edit {
            Edit::Pick(tool) => self.tool = tool,
            Edit::PickForm(form) => {
                self.form = form;
                if self.tool.is_single() && form != Form::Pencil {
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
            Edit::Surprise if self.editor.drawing().is_puzzle => {
                let grade = Grade::ALL[self.puzzles_made % Grade::ALL.len()];
                let request = Request::Generate(grade, cx.machine.fresh_seed());
                self.new_puzzle = Some(self.worker.ask(request));
            }
            Edit::TogglePuzzle => self.editor.change(|it| it.is_puzzle ^= true),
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
            Edit::Speed(_) if !self.editor.drawing().kind().time_runs() => {}
            Edit::Speed(way) => self.editor.change(|drawing| {
                drawing.speed = Some(
                    speed::next(drawing.speed.unwrap_or(DEFAULT_SPEED), way).min(PLAYER_LIMIT),
                );
            }),
            Edit::Lift => self.lift(),
            Edit::CallOff => self.call_off(),
            Edit::Try { with_autopilot } => return self.try_out(cx, with_autopilot),
            Edit::Save => return self.ask_to_save(cx, Navigation::Stay),
            Edit::SaveAs => {
                let name = self.name().to_owned();
                return fetch(
                    cx,
                    move |home, _| Ok(home.free_level_name(&name)),
                    |_, name| Self::ask_for_name(name, Naming::SaveAs, Navigation::Stay),
                );
            }
            Edit::Rename => {
                return Self::ask_for_name(
                    self.name().to_owned(),
                    Naming::Rename,
                    Navigation::Stay,
                );
            }
            Edit::Resize => return self.ask_to_resize(),
        }
        self.keep_cursor_on_map();
        if let Some(brush) = self.stroke {
            self.editor.paint(brush, self.cursor);
        }
        Navigation::Stay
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
            |_, written| match written {
                Some(()) => Navigation::Out,
                None => Self::leave(Question::NoDraft, Navigation::Out),
            },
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

    /// They have been saved or let go, so they need no draft.
    fn forget_changes(&mut self, cx: &Context) {
        self.editor.mark_saved();
        self.drop_draft(cx);
    }

    fn ask_to_resize(&self) -> Navigation {
        let question = Question::Size(self.editor.drawing().floor_size());
        Self::ask(question, |screen, _, answer| {
            if let Some((width, height)) = parse_size(answer.text()) {
                let wall = 2 * usize::from(screen.editor.drawing().is_walled_in());
                let side = |floor: usize| (floor + wall).min(MAX_SIDE) as u16;
                screen.editor.resize(side(width), side(height));
                screen.keep_cursor_on_map();
            }
            Navigation::Stay
        })
    }

    fn ask_for_name(name: String, naming: Naming, onward: Navigation) -> Navigation {
        Self::ask(Question::Name(name, naming), move |screen, cx, answer| {
            let Some(name) = tidy_name(answer.text()) else { return Navigation::Stay };
            screen.editor.change(|drawing| drawing.name = Some(name));
            screen.document.file.take_if(|_| naming == Naming::SaveAs);
            if naming == Naming::Rename { onward } else { screen.ask_to_save(cx, onward) }
        })
    }

    /// Saves, after any question that this raises, and goes `onward` if that has worked.
    fn ask_to_save(&self, cx: &Context, onward: Navigation) -> Navigation {
        let (name, document) = (self.name().to_owned(), self.document.clone());
        if document.file.is_none() && self.editor.drawing().name.is_none() {
            return Self::ask_for_name(name, Naming::Save, onward);
        }
        // A file that can't be read fails the save too, which then says why.
        let risk = move |home: &Home, _: &mut Vec<StoreError>| {
            Ok(home.risk(&document, &name).ok().flatten())
        };
        Self::fetch(cx, risk, |screen, cx, risk| match risk {
            None => screen.save(cx, false, onward),
            Some(Risk::HideBundled) => {
                Self::ask(Question::HideBundled(screen.name().to_owned()), |screen, cx, answer| {
                    screen.save(cx, answer != Response::Otherwise, onward)
                })
            }
            Some(Risk::Overwrite) => {
                let file = screen.document.file.clone().unwrap_or_default();
                Self::ask(Question::ChangedOutside(file), |screen, cx, answer| {
                    screen.document.file.take_if(|_| answer != Response::Otherwise);
                    screen.save(cx, false, onward)
                })
            }
        })
    }

    fn save(&self, cx: &Context, may_hide_bundled: bool, onward: Navigation) -> Navigation {
        let (name, drawing) = (self.name().to_owned(), self.editor.drawing().clone());
        let mut document = self.document.clone();
        let save = move |home: &Home, notices: &mut Vec<StoreError>| {
            let saved = home.save_level(&mut document, &name, &drawing, may_hide_bundled, notices);
            Ok((saved, document))
        };
        Self::fetch(cx, save, move |screen, cx, (saved, document)| {
            screen.document = document;
            let path = match saved {
                Ok(path) => path,
                Err(error) => return Navigation::Tell(Message::DrawingNotSaved(error)),
            };
            cx.change_settings(|settings, _| settings.last_level = path.display().to_string());
            cx.tell(if cx.abilities.has_folders { Message::Saved(path) } else { Message::Stored });
            cx.progress.note_drawing();
            screen.has_saved = true;
            screen.forget_changes(cx);
            onward
        })
    }

    /// Goes `onward` once unsaved work has been saved, or the player has let it go.
    fn settle_work(&self, question: Question, onward: Navigation) -> Navigation {
        if !self.editor.has_unsaved_work() {
            return onward;
        }
        Self::ask(question, |screen, cx, answer| match answer {
            Response::Otherwise => onward,
            _ => screen.ask_to_save(cx, onward),
        })
    }

    /// The same, for a way that leaves the drawing behind.
    pub(in crate::app) fn leave(question: Question, onward: Navigation) -> Navigation {
        let discard = Self::visit(|screen, cx| {
            screen.forget_changes(cx);
            onward
        });
        Self::visit(|screen, _| screen.settle_work(question, discard))
    }

    /// What was saved is what the player wants to play next.
    fn play_what_was_saved(&mut self, cx: &mut Context) -> Navigation {
        let Some(saved) = self.document.file.clone().filter(|_| self.has_saved) else {
            return Navigation::Back;
        };
        fetch(
            cx,
            move |home, _| Ok(saved.to_str().and_then(|path| home.level(path).ok())),
            |_, level| level.map_or(Navigation::Back, Navigation::play),
        )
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
        self.check.tick(elapsed, &self.worker, cx.settings.skips);
        Navigation::Stay
    }

    /// A line or a box that is being dragged out is called off first.
    fn back(&mut self, _: &mut Context) -> Navigation {
        if self.stroke.is_some_and(|brush| brush.form != Form::Pencil) {
            self.call_off();
            return Navigation::Stay;
        }
        self.interrupt();
        Self::leave(Question::Unsaved(Departure::Close), Self::visit(Self::play_what_was_saved))
    }

    fn open(&mut self, _: &mut Context, page: Page) -> Navigation {
        if page != Page::NewLevel {
            return Navigation::Stay;
        }
        self.interrupt();
        let new = Self::open_blank(|new| {
            Self::visit(|old, cx| {
                old.forget_changes(cx);
                Navigation::Back.and(Navigation::To(new))
            })
        });
        self.settle_work(Question::Unsaved(Departure::Close), new)
    }

    fn copy(&self, cx: &mut Context, form: sharing::Form) -> Navigation {
        sharing::copy(cx, self.name(), self.editor.drawing(), form);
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
