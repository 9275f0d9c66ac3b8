//! What the editor says about a drawing. The forecast or the par is worked out in the background.

use super::Editor;
use crate::ai::Forecast;
use crate::ai::puzzle::Solution;
use crate::ai::thinker::{Answer, Request};
use crate::app::background::Worker;
use crate::app::task::Task;
use crate::rules::level::{Fault, Level, Survey};

/// A drawing must stay unchanged for this many seconds before the autopilot is tried on it.
const SETTLING: f64 = 0.2;

pub(crate) struct LevelCheck {
    pub revision: u64,
    pub level: Result<Level, Fault>,
    pub survey: Option<Survey>,
    /// The latest word. `None` until there is one, and for a drawing that can't be played.
    pub forecast: Option<Forecast>,
    /// The same for a puzzle.
    pub solution: Option<Solution>,
    age: f64,
    answers: Option<Task<Answer>>,
}

impl LevelCheck {
    pub fn new(editor: &Editor) -> Self {
        let level = editor.level();
        let head = level.as_ref().map_or(&editor.drawing().snake[..], Level::snake).first();
        let survey = head.map(|&head| Survey::new(editor.drawing(), head));
        Self {
            revision: editor.revision(),
            level,
            survey,
            forecast: None,
            age: 0.0,
            solution: None,
            answers: None,
        }
    }

    pub fn tick(&mut self, elapsed: f64, worker: &Worker, may_skip: bool) {
        self.age += elapsed;
        if let (Ok(level), None, SETTLING..) = (&self.level, &self.answers, self.age) {
            self.answers = Some(worker.ask(match level.clone() {
                level if !level.kind().food_grows() => Request::Solve(level.into()),
                level => Request::Forecast { level, may_skip },
            }));
        }
        match self.answers.as_mut().and_then(Iterator::last) {
            Some(Answer::Forecast(latest)) => self.forecast = Some(latest),
            Some(Answer::Solution(solution)) => self.solution = Some(solution),
            _ => {}
        }
    }
}
