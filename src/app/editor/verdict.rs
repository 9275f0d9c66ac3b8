//! What the editor says about a drawing. The forecast is worked out in the background.

use std::sync::mpsc::{self, Receiver};

use super::Editor;
use crate::ai::Forecast;
use crate::app::host::Worker;
use crate::app::interest::Interest;
use crate::rules::level::{Fault, Level, Survey};

/// A drawing must stay unchanged for this many seconds before the autopilot is tried on it.
const SETTLING: f64 = 0.2;

pub(crate) struct Verdict {
    pub revision: u64,
    pub level: Result<Level, Fault>,
    pub survey: Option<Survey>,
    /// The latest word. `None` until there is one, and for a drawing that can't be played.
    pub forecast: Option<Forecast>,
    age: f64,
    news: Option<Receiver<Forecast>>,
    interest: Interest,
}

impl Verdict {
    pub fn new(editor: &Editor) -> Self {
        let level = editor.level();
        let head = level.as_ref().map_or(&editor.drawing().snake[..], Level::snake).first();
        let survey = head.map(|&head| Survey::new(&editor.drawing().tiles, head));
        let (revision, interest) = (editor.revision(), Interest::default());
        Self { revision, level, survey, forecast: None, age: 0.0, news: None, interest }
    }

    pub fn tick(&mut self, elapsed: f64, worker: &Worker, may_skip: bool) {
        self.age += elapsed;
        if let (Ok(level), None, SETTLING..) = (&self.level, &self.news, self.age) {
            let (level, is_wanted) = (level.clone(), self.interest.watch());
            let (sender, news) = mpsc::channel();
            self.news = Some(news);
            worker(Box::new(move || {
                let tell = |forecast: &Forecast| _ = sender.send(forecast.clone());
                let last = is_wanted().then(|| Forecast::new(&level, may_skip, is_wanted, tell));
                last.flatten().iter().for_each(tell);
            }));
        }
        let latest = self.news.as_ref().and_then(|news| news.try_iter().last());
        self.forecast = latest.or(self.forecast.take());
    }
}
