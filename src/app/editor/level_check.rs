//! What the editor says about a drawing. The forecast or the par is worked out in the background.

use super::Editor;
use crate::ai::Forecast;
use crate::ai::puzzle::{NearestFirst, Solution};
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
    /// The same for a course or a puzzle.
    pub solution: Option<Solution>,
    pub nearest_first: Option<NearestFirst>,
    age: f64,
    answers: Vec<Task<Answer>>,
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
            nearest_first: None,
            answers: Vec::new(),
        }
    }

    pub fn tick(&mut self, elapsed: f64, worker: &Worker, may_skip: bool) {
        self.age += elapsed;
        if let (Ok(level), [], SETTLING..) = (&self.level, &self.answers[..], self.age) {
            let questions = [
                Some(match level.clone() {
                    level if level.kind().food_grows() => Request::Forecast { level, may_skip },
                    level => Request::Solve(level.into()),
                }),
                level.is_course().then(|| Request::NearestFirst(level.clone().into())),
            ];
            self.answers = questions.into_iter().flatten().map(|it| worker.ask(it)).collect();
        }
        for answer in self.answers.iter_mut().flatten() {
            match answer {
                Answer::Forecast(latest) => self.forecast = Some(latest),
                Answer::Solution(solution) => self.solution = Some(solution),
                Answer::NearestFirst(fate) => self.nearest_first = Some(fate),
                _ => {}
            }
        }
    }
}
