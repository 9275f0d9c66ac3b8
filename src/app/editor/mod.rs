//! The level editor: what intents do to the drawing, and the ways out.

mod answers;
mod drawing;
#[cfg(test)]
mod tests;
mod verdict;

use std::path::PathBuf;

use super::host::Worker;
use super::play::Play;
use super::session::speed::{self, DEFAULT_SPEED, PLAYER_LIMIT};
use super::store::{Loaded, is_bundled_name};
use super::{Context, Edit, Go, Intent, Message, Page, Question, Screen};
use crate::rules::grid::{Cell, Shape};
use crate::rules::level::Setup;
pub(crate) use drawing::{Editor, Tool};
use verdict::Verdict;

const NEW_NAME: &str = "My level";
const NEW_SIZE: (u16, u16) = (16, 12);

/// The ways to leave a drawing behind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Exit {
    Close,
    New,
    Quit,
}

pub(crate) struct Workshop {
    pub editor: Editor,
    pub verdict: Verdict,
    pub tool: Tool,
    pub cursor: Cell,
    /// The tool of the stroke under way.
    stroke: Option<Tool>,
    /// Plays the verdict's trial games.
    worker: Worker,
    /// What the name prompt starts with while the drawing has no name.
    suggested_name: String,
    /// The file last written, which is written again without asking.
    saved_as: Option<PathBuf>,
    /// Where to go once a save that is under way has worked.
    after_save: Option<Exit>,
}

impl Workshop {
    pub(super) fn new(cx: &Context, drawing: Setup, suggested_name: &str) -> Box<Self> {
        let shape = drawing.tiles.shape;
        let editor = Editor::new(drawing);
        Box::new(Self {
            verdict: Verdict::new(&editor),
            editor,
            tool: Tool::Wall,
            cursor: Cell::new(shape.width / 2, shape.height / 2),
            stroke: None,
            worker: cx.machine.worker(),
            suggested_name: suggested_name.to_owned(),
            saved_as: None,
            after_save: None,
        })
    }

    pub(super) fn of(cx: &Context, level: &Loaded) -> Box<Self> {
        Self::new(cx, level.level.setup().clone(), &level.title())
    }

    /// Starts by asking for the new level's size.
    pub(super) fn blank(cx: &mut Context) -> Box<Self> {
        cx.ask(Question::Size { size: NEW_SIZE, is_new: true });
        let drawing = Setup::blank(NEW_SIZE.0.into(), NEW_SIZE.1.into());
        Self::new(cx, drawing.expect("a new level has an allowed size"), NEW_NAME)
    }

    pub fn name(&self) -> &str {
        self.editor.drawing().name.as_deref().unwrap_or(&self.suggested_name)
    }

    pub(super) fn obey(&mut self, cx: &mut Context, play: &mut Play, intent: Intent) -> Go {
        if !matches!(intent, Intent::Edit(Edit::Point(_) | Edit::Move(_))) {
            self.stroke = None;
            self.editor.lift();
        }
        match intent {
            Intent::Back => self.ask_to_leave(cx, play, Exit::Close),
            Intent::Open(Page::NewLevel) => self.ask_to_leave(cx, play, Exit::New),
            Intent::Edit(Edit::Try { with_autopilot }) => self.try_out(cx, with_autopilot),
            Intent::Edit(Edit::Save) => self.name_and_save(cx, play),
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
        self.verdict.tick(elapsed, &self.worker, cx.settings.skips);
    }

    fn edit(&mut self, cx: &mut Context, edit: Edit) {
        let (shape, size) = (self.editor.drawing().tiles.shape, self.editor.drawing().floor_size());
        match edit {
            Edit::Pick(tool) => self.tool = tool,
            Edit::Point(cell) => self.cursor = cell,
            Edit::Move(way) => {
                self.cursor =
                    Shape { wrap: false, ..shape }.step(self.cursor, way).unwrap_or(self.cursor)
            }
            Edit::Press { erases } => {
                self.stroke = Some(if erases { Tool::Erase } else { self.tool })
            }
            Edit::Undo => self.editor.undo(),
            Edit::Redo => self.editor.redo(),
            Edit::Rename => {
                cx.ask(Question::Name { name: self.name().to_owned(), then_save: false })
            }
            Edit::Resize => cx.ask(Question::Size { size, is_new: false }),
            Edit::Grow(way) => {
                let (x, y) = way.offset();
                self.editor.resize(
                    shape.width.saturating_add_signed(x as i16),
                    shape.height.saturating_add_signed(y as i16),
                );
            }
            Edit::ToggleWrap => self.editor.set_wrap(!shape.wrap),
            Edit::Speed(way) => self.editor.change(|drawing| {
                drawing.speed = Some(
                    speed::next(drawing.speed.unwrap_or(DEFAULT_SPEED), way).min(PLAYER_LIMIT),
                );
            }),
            Edit::Lift | Edit::Try { .. } | Edit::Save => {}
        }
        self.keep_cursor_on_map();
        self.stroke.into_iter().for_each(|tool| self.editor.paint(tool, self.cursor));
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

    fn name_and_save(&mut self, cx: &mut Context, play: &mut Play) -> Go {
        if self.editor.drawing().name.is_some() {
            return self.save(cx, play, false);
        }
        cx.ask(Question::Name { name: self.name().to_owned(), then_save: true });
        Go::Stay
    }

    fn save(&mut self, cx: &mut Context, play: &mut Play, may_overwrite: bool) -> Go {
        let name = self.name().to_owned();
        let saved = cx.home.user_level_path(&name).and_then(|(path, exists)| {
            if exists && !may_overwrite && self.saved_as.as_ref() != Some(&path) {
                cx.ask(Question::Overwrite(path));
                return Ok(None);
            }
            if !exists && !may_overwrite && is_bundled_name(&name) {
                cx.ask(Question::HideBundled(name.clone()));
                return Ok(None);
            }
            cx.home.save_level(&name, self.editor.drawing()).map(Some)
        });
        match saved {
            Ok(None) => Go::Stay,
            Ok(Some(path)) => {
                cx.tell(Message::Saved(path.clone()));
                self.editor.mark_saved();
                self.saved_as = Some(path);
                self.after_save.take().map_or(Go::Stay, |exit| self.leave(cx, play, exit))
            }
            Err(error) => {
                cx.tell(Message::DrawingNotSaved(error));
                self.after_save = None;
                Go::Stay
            }
        }
    }

    fn ask_to_leave(&mut self, cx: &mut Context, play: &mut Play, exit: Exit) -> Go {
        if !self.editor.has_unsaved_work() {
            return self.leave(cx, play, exit);
        }
        cx.ask(Question::Unsaved(exit));
        Go::Stay
    }

    fn leave(&mut self, cx: &mut Context, play: &mut Play, exit: Exit) -> Go {
        match exit {
            Exit::Quit => Go::Out,
            Exit::New => {
                cx.ask(Question::Size { size: self.editor.drawing().floor_size(), is_new: true });
                Go::Stay
            }
            // What was saved is what the player wants to play next.
            Exit::Close => {
                match self.saved_as.as_ref().and_then(|path| cx.home.level(path.to_str()?).ok()) {
                    Some(level) => {
                        play.open(cx, level);
                        Go::ToGame
                    }
                    None => Go::Back,
                }
            }
        }
    }
}
