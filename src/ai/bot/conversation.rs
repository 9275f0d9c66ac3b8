//! One game's talk with a bot: starting it, holding it to its time, and ending it.

use std::time::{Duration, Instant};

use super::{Bot, Forfeit, Heard, Lapse, Process, protocol};
use crate::ai::Decision;

/// The first step has this many times as long, since the program has yet to load.
const FIRST_STEP_FACTOR: u32 = 10;
/// What a bot that says it is loading has for its first step, unless it had longer already.
const TIME_TO_LOAD: Duration = Duration::from_secs(120);
const LONGEST_ANSWER: usize = 1024;

pub(super) struct Conversation {
    bot: Bot,
    may_skip: bool,
    /// The first line, until it is sent.
    greeting: Option<String>,
    /// `None` before the first step, and once the game is over for the bot.
    process: Option<Box<dyn Process>>,
    is_kept: bool,
}

impl Conversation {
    pub fn new(bot: &Bot, greeting: String, may_skip: bool) -> Self {
        Self { bot: bot.clone(), may_skip, greeting: Some(greeting), process: None, is_kept: false }
    }

    /// Sends a step's line and waits for the answer. A bot that forfeits has been ended.
    pub fn ask(&mut self, step: u64, line: String) -> Result<Decision, Forfeit> {
        self.exchange(line + "\n").map_err(|lapse: Lapse| self.dismiss(step, lapse))
    }

    /// Sends the last line, and keeps the bot or gives it a step's time to exit by itself.
    pub fn end(&mut self, line: String) {
        if let Some(mut process) = self.process.take() {
            let deadline = Instant::now() + self.bot.time;
            if process.write((line + "\n").as_bytes(), deadline) && self.is_kept {
                self.bot.kept().push(process);
            } else {
                process.end(deadline.saturating_duration_since(Instant::now()));
            }
        }
    }

    fn exchange(&mut self, mut lines: String) -> Result<Decision, Lapse> {
        let (mut time, is_first) = (self.bot.time, self.greeting.is_some());
        if let Some(greeting) = self.greeting.take() {
            let kept = self.bot.kept().pop();
            self.is_kept = kept.is_some();
            let launched = kept.map_or_else(|| self.bot.launcher.launch(), Ok);
            self.process = Some(launched.map_err(|error| Lapse::NotStarted(error.to_string()))?);
            (lines, time) = (format!("{greeting}\n{lines}"), FIRST_STEP_FACTOR * time);
        } else if let Some(process) = &mut self.process {
            let mut unasked = Vec::new();
            if process.read(&mut unasked, Instant::now()) == Heard::Some {
                return Err(Lapse::Unasked(text(&unasked)));
            }
        }
        let process = self.process.as_deref_mut().ok_or(Lapse::ClosedOutput)?;
        let began = Instant::now();
        if !process.write(lines.as_bytes(), began + time) {
            return Err(Lapse::NotReading);
        }
        let mut heard = hear_line(process, Vec::new(), began, time)?;
        while is_first && let Some((line, rest)) = heard.split_once('\n') {
            if protocol::asks_to_be_kept(line) {
                self.is_kept = true;
            } else if protocol::says_it_is_loading(line) {
                time = time.max(TIME_TO_LOAD);
            } else {
                break;
            }
            heard = hear_line(process, rest.into(), began, time)?;
        }
        let (line, rest) = heard.split_once('\n').unwrap_or((&heard, ""));
        match protocol::answer(line) {
            None => Err(Lapse::NoMove(line.trim().to_owned())),
            Some(Decision::Skip) if !self.may_skip => Err(Lapse::SkipRefused),
            Some(_) if !rest.is_empty() => Err(Lapse::Unasked(rest.to_owned())),
            Some(decision) => Ok(decision),
        }
    }

    fn dismiss(&mut self, step: u64, lapse: Lapse) -> Forfeit {
        // A program's output closes a moment before its exit status is known.
        let patience = if lapse == Lapse::ClosedOutput { self.bot.time } else { Duration::ZERO };
        let remains = self.process.take().map(|it| it.end(patience)).unwrap_or_default();
        let lapse = match (lapse, remains.exit) {
            _ if remains.has_flooded => Lapse::FloodedErrors,
            // A child of its own may have held its pipes open.
            (Lapse::ClosedOutput | Lapse::Late(_) | Lapse::NotReading, Some(exit)) => {
                Lapse::Exited(exit)
            }
            (lapse, _) => lapse,
        };
        Forfeit { lapse, step, errors: remains.errors }
    }
}

/// Goes on from what has been `heard` to a whole line, and whatever came with it.
fn hear_line(
    process: &mut dyn Process,
    mut heard: Vec<u8>,
    began: Instant,
    time: Duration,
) -> Result<String, Lapse> {
    while !heard.contains(&b'\n') {
        if heard.len() > LONGEST_ANSWER {
            return Err(Lapse::EndlessLine);
        }
        match process.read(&mut heard, began + time) {
            Heard::Some => {}
            Heard::Nothing if heard.is_empty() => return Err(Lapse::Late(time.as_millis())),
            Heard::Nothing => return Err(Lapse::Unfinished(text(&heard))),
            Heard::Closed => return Err(Lapse::ClosedOutput),
        }
    }
    Ok(text(&heard))
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
