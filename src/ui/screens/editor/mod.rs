//! The level editor: its state and commands.

mod canvas;
mod dialog;
mod panels;

use std::path::PathBuf;

use super::{Go, Play, Screen};
use crate::app::editor::{Editor, Tool, Verdict};
use crate::app::session::speed::{LADDER, PLAYER_LIMIT};
use crate::app::store::Loaded;
use crate::rules::level::Setup;
use crate::ui::context::Context;
use crate::ui::input::{Key, Signal};
use crate::ui::paint::Ui;
use canvas::Canvas;
use dialog::Dialog;

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Wall, "Wall"),
    (Tool::Block, "Block"),
    (Tool::Food, "Food"),
    (Tool::Snake, "Snake"),
    (Tool::Erase, "Erase"),
];

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Pick(Tool),
    Undo,
    Redo,
    Rename,
    AskSize,
    Grow(i16, i16),
    Speed(i32),
    Wrap,
    Try { with_autopilot: bool },
    Save,
    Leave(Exit),
}

/// The ways to leave a drawing behind.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Close,
    New,
    Quit,
}

pub(super) struct EditorScreen {
    editor: Editor,
    verdict: Verdict,
    worker: crate::app::host::Worker,
    /// Whether the autopilot may skip in its trial games.
    may_skip: bool,
    canvas: Canvas,
    tool: Tool,
    dialog: Option<Dialog>,
    trial: Option<Play>,
    /// What the name prompt starts with while the drawing has no name.
    suggested_name: String,
    /// The file last written, which is written again without asking.
    saved_as: Option<PathBuf>,
    /// Where to go once a save that is under way has worked.
    after_save: Option<Exit>,
    has_agreed_to_quit: bool,
}

impl EditorScreen {
    pub fn new(cx: &Context, drawing: Setup, suggested_name: &str) -> Self {
        let editor = Editor::new(drawing);
        Self {
            verdict: Verdict::new(&editor),
            worker: cx.machine.worker(),
            may_skip: cx.settings.skips,
            canvas: Canvas::new(editor.drawing()),
            editor,
            tool: Tool::Wall,
            dialog: None,
            trial: None,
            suggested_name: suggested_name.to_owned(),
            saved_as: None,
            after_save: None,
            has_agreed_to_quit: false,
        }
    }

    pub fn of(cx: &Context, level: &Loaded) -> Self {
        Self::new(cx, level.level.setup().clone(), &level.title())
    }

    /// Starts by asking for the new level's size.
    pub fn blank(cx: &Context) -> Self {
        let drawing = Setup::blank(16, 12).expect("16x12 is an allowed size");
        Self { dialog: Some(Dialog::size((16, 12), true)), ..Self::new(cx, drawing, "My level") }
    }

    fn name(&self) -> &str {
        self.editor.drawing().name.as_deref().unwrap_or(&self.suggested_name)
    }

    fn command(key: &Key) -> Option<Command> {
        let tool = key
            .name
            .strip_prefix("Key")
            .and_then(|digit| TOOLS.get(digit.parse::<usize>().ok()?.checked_sub(1)?));
        let command = match (key.has_control, key.name.as_str()) {
            (true, "Z") if key.has_shift => Command::Redo,
            (true, "Z") => Command::Undo,
            (true, "Y") => Command::Redo,
            (false, "+") => Command::Speed(1),
            (false, "-") => Command::Speed(-1),
            (true, _) if key.arrow().is_some() => {
                let (x, y) = key.arrow()?.offset();
                Command::Grow(x as i16, y as i16)
            }
            _ if key.is_repeat => return None,
            (true, "S") => Command::Save,
            (true, "N") => Command::Leave(Exit::New),
            (false, "N" | "F2") => Command::Rename,
            (false, "R") => Command::AskSize,
            (false, "O") => Command::Wrap,
            (false, "T") => Command::Try { with_autopilot: false },
            (false, "Tab") => Command::Try { with_autopilot: true },
            (false, "Escape") => Command::Leave(Exit::Close),
            _ => Command::Pick(tool?.0),
        };
        Some(command)
    }

    fn obey(&mut self, cx: &mut Context, play: &mut Play, command: Command) -> Go {
        self.canvas.lift(&mut self.editor);
        let shape = self.editor.drawing().tiles.shape;
        match command {
            Command::Pick(tool) => self.tool = tool,
            Command::Undo => self.editor.undo(),
            Command::Redo => self.editor.redo(),
            Command::Rename => self.dialog = Some(Dialog::name(self.name(), false)),
            Command::AskSize => {
                self.dialog = Some(Dialog::size(self.editor.drawing().floor_size(), false))
            }
            Command::Grow(x, y) => self.editor.resize(
                shape.width.saturating_add_signed(x),
                shape.height.saturating_add_signed(y),
            ),
            Command::Wrap => self.editor.set_wrap(!shape.wrap),
            Command::Speed(way) => self.editor.change(|drawing| {
                let mut rungs = LADDER.into_iter().filter(|&rung| rung <= PLAYER_LIMIT);
                let speed = drawing.speed.unwrap_or(crate::app::session::speed::DEFAULT_SPEED);
                let next = if way > 0 {
                    rungs.find(|&rung| rung > speed)
                } else {
                    rungs.rfind(|&rung| rung < speed)
                };
                drawing.speed = next.or(drawing.speed);
            }),
            Command::Try { with_autopilot } => match self.editor.level() {
                Ok(level) => {
                    let trial = self
                        .trial
                        .insert(Play::trial(cx, Loaded::unsaved(level, self.name().to_owned())));
                    if with_autopilot {
                        trial.session.toggle_autopilot();
                    }
                }
                Err(fault) => cx.toasts.caution(format!("It can't be played yet: {fault}")),
            },
            Command::Save if self.editor.drawing().name.is_none() => {
                self.dialog = Some(Dialog::name(self.name(), true))
            }
            Command::Save => return self.save(cx, play, false),
            Command::Leave(exit) if self.editor.has_unsaved_work() => {
                self.dialog = Some(Dialog::Unsaved(exit))
            }
            Command::Leave(exit) => return self.leave(cx, play, exit),
        }
        Go::Stay
    }

    fn save(&mut self, cx: &mut Context, play: &mut Play, may_overwrite: bool) -> Go {
        let name = self.name().to_owned();
        let saved = cx.home.user_level_path(&name).and_then(|(path, exists)| {
            if exists && !may_overwrite && self.saved_as.as_ref() != Some(&path) {
                self.dialog = Some(Dialog::Overwrite(path));
                return Ok(None);
            }
            if !exists && !may_overwrite && crate::app::store::is_bundled_name(&name) {
                self.dialog = Some(Dialog::HideBundled(name.clone()));
                return Ok(None);
            }
            cx.home.save_level(&name, self.editor.drawing()).map(Some)
        });
        match saved {
            Ok(None) => Go::Stay,
            Ok(Some(path)) => {
                cx.toasts.say(format!("Saved as {}", path.display()));
                self.editor.mark_saved();
                self.saved_as = Some(path);
                self.after_save.take().map_or(Go::Stay, |exit| self.leave(cx, play, exit))
            }
            Err(error) => {
                cx.toasts.warn(format!("{error}. Your drawing is still here."));
                self.after_save = None;
                Go::Stay
            }
        }
    }

    fn leave(&mut self, cx: &mut Context, play: &mut Play, exit: Exit) -> Go {
        match exit {
            Exit::Quit => {
                self.has_agreed_to_quit = true;
                Go::Quit
            }
            Exit::New => {
                self.dialog = Some(Dialog::size(self.editor.drawing().floor_size(), true));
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

    fn after_trial(&mut self, go: Go) -> Go {
        match go {
            Go::Quit => return Go::Quit,
            Go::Back => self.trial = None,
            _ => {}
        }
        Go::Stay
    }
}

impl Screen for EditorScreen {
    fn signal(&mut self, cx: &mut Context, play: &mut Play, signal: &Signal) -> Go {
        if let Some(trial) = &mut self.trial {
            let is_return = matches!(signal, Signal::Key(key) if key.name == "T" && !key.is_repeat && cx.keys.action(key).is_none());
            let go = if is_return { Go::Back } else { trial.signal(cx, signal) };
            return self.after_trial(go);
        }
        match (signal, &mut self.dialog) {
            (Signal::Key(key), _) => return self.key(cx, play, key),
            (Signal::Typed(character), Some(dialog)) => dialog.type_in(*character),
            (Signal::Released(name), _)
                if !["Space", "Delete", "Backspace"].contains(&name.as_str()) => {}
            (Signal::Released(_) | Signal::FocusLost, _) => self.canvas.lift(&mut self.editor),
            _ => {}
        }
        Go::Stay
    }

    fn key(&mut self, cx: &mut Context, play: &mut Play, key: &Key) -> Go {
        if let Some(dialog) = &mut self.dialog {
            return dialog.key(key).map_or(Go::Stay, |answer| self.answer(cx, play, answer));
        }
        match Self::command(key) {
            Some(command) => self.obey(cx, play, command),
            None => {
                self.canvas.key(&mut self.editor, self.tool, key, cx.keys.steering(key));
                Go::Stay
            }
        }
    }

    fn frame(&mut self, cx: &mut Context, play: &mut Play, ui: &mut Ui<'_>) -> Go {
        if let Some(trial) = &mut self.trial {
            let go = trial.frame(cx, ui);
            return self.after_trial(go);
        }
        if self.dialog.is_none() {
            return self.draw(ui).map_or(Go::Stay, |command| self.obey(cx, play, command));
        }
        ui.behind(|ui| _ = self.draw(ui));
        let answer = self.dialog.as_mut().and_then(|dialog| dialog.draw(ui));
        answer.map_or(Go::Stay, |answer| self.answer(cx, play, answer))
    }

    fn may_quit(&mut self) -> bool {
        let may_quit = self.has_agreed_to_quit || !self.editor.has_unsaved_work();
        if !may_quit {
            (self.trial, self.dialog) = (None, Some(Dialog::Unsaved(Exit::Quit)));
        }
        may_quit
    }
}
