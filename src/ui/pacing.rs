//! When the next frame is drawn: at the display's rate while something moves, and seldom otherwise.
//!
//! Events reach us only between frames, so input that ends a wait costs one frame to fetch, and the
//! frame after that is drawn at once.

use std::time::Duration;

use crate::platform::Instant;
use crate::platform::desktop::{Desktop, Native};
use crate::platform::quirks::frame_wait;

/// While nothing moves, the loop only has to notice a saved level file.
const DOZE: Duration = Duration::from_millis(320);
/// What input starts in the background, such as laying lanes, is soon done.
const ALERT_AFTER_INPUT: Duration = Duration::from_millis(600);
const ALERT_AFTER_WAKING: Duration = Duration::from_millis(40);

pub(super) struct Pacing {
    pub refresh_rate: Option<f64>,
    last_frame: Instant,
    alert_until: Instant,
}

impl Pacing {
    pub fn new() -> Self {
        Self { refresh_rate: None, last_frame: Instant::now(), alert_until: Instant::now() }
    }

    pub fn note_input(&mut self) {
        self.alert_until = Instant::now() + ALERT_AFTER_INPUT;
    }

    pub fn wait(&mut self, desktop: &Native, is_animating: bool, is_pointer_inside: bool) {
        if desktop.is_in_system_loop() {
            return;
        }
        if is_animating || Instant::now() < self.alert_until {
            desktop.pause(frame_wait(self.refresh_rate, self.last_frame.elapsed()));
        } else if desktop.doze(DOZE, is_pointer_inside) {
            self.alert_until = Instant::now() + ALERT_AFTER_WAKING;
        }
    }

    pub fn end_frame(&self, desktop: &Native, is_animating: bool) {
        if !is_animating && Instant::now() >= self.alert_until {
            desktop.doze_after_frame(DOZE);
        }
    }

    /// Returns the time since the last one began.
    pub fn begin_frame(&mut self) -> Duration {
        std::mem::replace(&mut self.last_frame, Instant::now()).elapsed()
    }
}

pub(super) struct FrameLog {
    started: Instant,
    first: Option<Duration>,
    last: Duration,
    longest: Duration,
    frames: u32,
}

impl FrameLog {
    pub fn start() -> Self {
        Self {
            started: Instant::now(),
            first: None,
            last: Duration::ZERO,
            longest: Duration::ZERO,
            frames: 0,
        }
    }

    pub fn note_frame(&mut self) {
        let now = self.started.elapsed();
        if self.first.is_some() {
            self.longest = self.longest.max(now - self.last);
            self.frames += 1;
        }
        (self.first, self.last) = (self.first.or(Some(now)), now);
    }

    pub fn report(&self) {
        if let (Some(first), Some(_)) = (self.first, std::env::var_os("SMART_SNAKE_TIMING")) {
            let rate = f64::from(self.frames) / (self.last - first).as_secs_f64();
            let (first, longest) = (first.as_millis(), self.longest.as_millis());
            eprintln!(
                "first frame after {first} ms; {rate:.1} frames a second; longest frame {longest} ms"
            );
        }
    }
}
