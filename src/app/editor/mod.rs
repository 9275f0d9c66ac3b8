//! The level editor: what intents do to the drawing.

mod answers;
mod brush;
mod drawing;
mod edit;
mod saving;
#[cfg(test)]
mod tests;
mod verdict;

use super::host::Worker;
use super::play::Play;
use super::session::speed::{self, DEFAULT_SPEED, PLAYER_LIMIT};
use super::store::{Document, FoundDraft, Loaded};
use super::{Context, Go, Intent, Message, Naming, Page, Question, Screen};
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::Setup;
pub(crate) use brush::{Axis, Brush, Form, Mirror, Tool};
pub(crate) use drawing::Editor;
pub(crate) use edit::Edit;
use saving::Drafting;
pub(crate) use saving::Exit;
use verdict::Verdict;

const NEW_NAME: &str = "My level";
const NEW_SIZE: (u16, u16) = (16, 12);

pub(crate) struct Workshop {
    pub editor: Editor,
    pub verdict: Verdict,
    tool: Tool,
    form: Form,
    mirror: Mirror,
    pub cursor: Cell,
    /// The brush of the stroke under way.
    stroke: Option<Brush>,
    /// Plays the verdict's trial games.
    worker: Worker,
    /// What the name prompt starts with while the drawing has no name.
    suggested_name: String,
    document: Document,
    drafting: Drafting,
    has_saved: bool,
    /// Where to go once a save that is under way has worked.
    after_save: Option<Exit>,
}

impl Workshop {
    pub(super) fn new(
        cx: &Context,
        drawing: Setup,
        suggested_name: &str,
        document: Document,
    ) -> Box<Self> {
        let shape = drawing.tiles.shape;
        let editor = Editor::new(drawing);
        Box::new(Self {
            verdict: Verdict::new(&editor),
            editor,
            tool: Tool::Wall,
            form: Form::Pencil,
            mirror: Mirror::default(),
            cursor: Cell::new(shape.width / 2, shape.height / 2),
            stroke: None,
            worker: cx.machine.worker(),
            suggested_name: suggested_name.to_owned(),
            document,
            drafting: Drafting::new(cx),
            has_saved: false,
            after_save: None,
        })
    }

    pub(super) fn of(cx: &Context, level: &Loaded) -> Box<Self> {
        let document = cx.home.document(&level.origin, &level.source, &level.text);
        Self::new(cx, level.level.setup().clone(), &level.title(), document)
    }

    pub(super) fn of_draft(cx: &mut Context, draft: FoundDraft) -> Box<Self> {
        let mut workshop = Self::new(cx, draft.drawing, &draft.name, draft.document);
        workshop.editor.mark_unsaved();
        // Another copy of the program may be drawing on it still, so each has its own file.
        let number = workshop.drafting.number;
        cx.store(|home, _| home.rename(&draft.path, &home.draft_path(number)?));
        workshop
    }

    fn unnamed(cx: &Context, drawing: Setup) -> Box<Self> {
        Self::new(cx, drawing, &cx.home.free_level_name(NEW_NAME), Document::default())
    }

    /// Starts by asking for the new level's size.
    pub(super) fn blank(cx: &mut Context) -> Box<Self> {
        cx.ask(Question::Size { size: NEW_SIZE, is_new: true });
        let drawing = Setup::blank(NEW_SIZE.0.into(), NEW_SIZE.1.into());
        Self::unnamed(cx, drawing.expect("a new level has an allowed size"))
    }

    pub fn name(&self) -> &str {
        self.editor.drawing().name.as_deref().unwrap_or(&self.suggested_name)
    }

    /// The brush of the stroke under way, or of the next. A snake is always drawn freehand.
    pub fn brush(&self) -> Brush {
        let form = if self.tool == Tool::Snake { Form::Pencil } else { self.form };
        self.stroke.unwrap_or(Brush { tool: self.tool, form, mirror: self.mirror })
    }

    pub(super) fn obey(&mut self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        let is_cancelled = |brush: &mut Brush| intent == Intent::Back && brush.form != Form::Pencil;
        if self.stroke.take_if(is_cancelled).is_some() {
            self.editor.abandon_stroke();
            return Go::Stay;
        }
        if !matches!(intent, Intent::Edit(Edit::Point(_) | Edit::Move(_))) {
            self.stroke = None;
            self.editor.lift();
        }
        match intent {
            Intent::Back => self.ask_to_leave(cx, play, Exit::Close),
            Intent::Open(Page::NewLevel) => self.ask_to_leave(cx, play, Exit::New),
            Intent::Edit(Edit::Try { with_autopilot }) => self.try_out(cx, with_autopilot),
            Intent::Edit(Edit::Save) => self.ask_to_save(cx, play),
            Intent::Edit(edit) => {
                self.edit(cx, edit);
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context, elapsed: f64) {
        if self.verdict.revision != self.editor.revision() {
            self.verdict = Verdict::new(&self.editor);
        }
        // The drawing behind a question may be about to go.
        let elapsed = if cx.question.is_some() { 0.0 } else { elapsed };
        self.verdict.tick(elapsed, &self.worker, cx.settings.skips);
    }

    fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let (shape, size) = (self.editor.drawing().tiles.shape, self.editor.drawing().floor_size());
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
                    Shape { wrap: false, ..shape }.step(self.cursor, way).unwrap_or(self.cursor)
            }
            Edit::Press { erases } => {
                let tool = if erases { Tool::Erase } else { self.tool };
                self.stroke = Some(Brush { tool, ..self.brush() });
            }
            Edit::Undo => self.editor.undo(),
            Edit::Redo => self.editor.redo(),
            Edit::Surprise => self.editor.surprise(cx.machine.fresh_seed()),
            Edit::Rename => cx.ask(Question::Name(self.name().to_owned(), Naming::Rename)),
            Edit::SaveAs => {
                cx.ask(Question::Name(cx.home.free_level_name(self.name()), Naming::SaveAs))
            }
            Edit::Resize => cx.ask(Question::Size { size, is_new: false }),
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
            Edit::Speed(way) => self.editor.change(|drawing| {
                drawing.speed = Some(
                    speed::next(drawing.speed.unwrap_or(DEFAULT_SPEED), way).min(PLAYER_LIMIT),
                );
            }),
            Edit::Lift | Edit::Try { .. } | Edit::Save => {}
        }
        self.keep_cursor_on_map();
        self.stroke.into_iter().for_each(|brush: Brush| self.editor.paint(brush, self.cursor));
    }

    fn keep_cursor_on_map(&mut self) {
        let Shape { width, height, .. } = self.editor.drawing().tiles.shape;
        self.cursor = Cell::new(self.cursor.x.min(width - 1), self.cursor.y.min(height - 1));
    }

    fn try_out(&self, cx: &mut Context, with_autopilot: bool) -> Go {
        let Ok(level) = self.editor.level().map_err(|fault| cx.tell(Message::Unplayable(fault)))
        else {
            return Go::Stay;
        };
        let mut trial = Play::trial(cx, Loaded::unsaved(level, self.name().to_owned()));
        if with_autopilot {
            trial.session.toggle_autopilot();
        }
        Go::To(Screen::Trial(Box::new(trial)))
    }
}
