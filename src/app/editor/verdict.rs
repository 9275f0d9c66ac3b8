//! What the editor says about a drawing. The forecast is worked out in the background.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::Editor;
use crate::ai::Forecast;
use crate::app::interest::Interest;
use crate::rules::level::{Fault, Level, Survey};

/// A drawing must stay unchanged this long before the autopilot is tried on it.
const SETTLING: Duration = Duration::from_millis(200);

/// Lets one forecast run at a time, however fast the drawing changes.
static TURN: Mutex<()> = Mutex::new(());

pub(crate) struct Verdict {
    pub revision: u64,
    pub level: Result<Level, Fault>,
    pub survey: Option<Survey>,
    forecast: Option<Forecast>,
    answer: Receiver<Forecast>,
    _interest: Interest,
}

impl Verdict {
    pub fn new(editor: &Editor, may_skip: bool) -> Self {
        let level = editor.level();
        let head = level.as_ref().map_or(&editor.drawing().snake[..], Level::snake).first();
        let survey = head.map(|&head| Survey::new(&editor.drawing().tiles, head));
        let (sender, answer) = mpsc::channel();
        let interest = Interest::default();
        if let Ok(level) = level.clone() {
            let is_wanted = interest.watch();
            std::thread::spawn(move || {
                std::thread::sleep(SETTLING);
                let _turn = is_wanted().then(|| TURN.lock());
                let tell = |forecast: &Forecast| _ = sender.send(forecast.clone());
                let last = is_wanted().then(|| Forecast::new(&level, may_skip, is_wanted, tell));
                last.flatten().iter().for_each(tell);
            });
        }
        Self {
            revision: editor.revision(),
            level,
            survey,
            forecast: None,
            answer,
            _interest: interest,
        }
    }

    /// The latest word. `None` until there is one, and for a drawing that can't be played.
    pub fn forecast(&mut self) -> Option<&Forecast> {
        self.forecast = self.answer.try_iter().last().or(self.forecast.take());
        self.forecast.as_ref()
    }
}
