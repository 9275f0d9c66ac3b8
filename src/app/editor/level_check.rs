//! What the editor says about a drawing. The forecast is worked out in the background.

use super::Editor;
use crate::ai::Forecast;
use crate::ai::thinker::{Answer, Request};
use crate::app::task::{Task, Worker};
use crate::rules::level::{Fault, Level, Survey};

/// A drawing must stay unchanged for this many seconds before the autopilot is tried on it.
const SETTLING: f64 = 0.2;

pub(crate) struct LevelCheck {
    pub revision: u64,
    pub level: Result<Level, Fault>,
    pub survey: Option<Survey>,
    /// The latest word. `None` until there is one, and for a drawing that can't be played.
    pub forecast: Option<Forecast>,
    age: f64,
    forecasts: Option<Task<Answer>>,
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
            forecasts: None,
        }
    }

    pub fn tick(&mut self, elapsed: f64, worker: &Worker, may_skip: bool) {
        self.age += elapsed;
        if let (Ok(level), None, SETTLING..) = (&self.level, &self.forecasts, self.age) {
            self.forecasts = Some(worker.ask(Request::Forecast { level: level.clone(), may_skip }));
        }
        if let Some(Answer::Forecast(latest)) = self.forecasts.as_mut().and_then(Iterator::last) {
            self.forecast = Some(latest);
        }
    }
}
