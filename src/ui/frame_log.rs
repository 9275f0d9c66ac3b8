//! Frame timing, printed on exit when `SMART_SNAKE_TIMING` is set.

use std::time::{Duration, Instant};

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
