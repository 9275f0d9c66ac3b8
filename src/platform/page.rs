//! Calls to the page's script, whose end of this is `web/game/bridge.js`.
//!
//! A call is a JSON array, of a function's name and its arguments, and may have bytes beside it.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns the length of the answer.
    fn page_call(text: *const u8, text_length: usize, bytes: *const u8, length: usize) -> usize;
    fn page_answer(room: *mut u8);
    safe fn page_clock() -> f64;
}

pub(super) fn exchange(call: impl Serialize, bytes: &[u8]) -> Vec<u8> {
    let text = serde_json::to_vec(&call).expect("a call is plain data");
    // SAFETY: the page reads only these two, and writes only as much as it has just announced.
    unsafe {
        let mut answer = vec![0; page_call(text.as_ptr(), text.len(), bytes.as_ptr(), bytes.len())];
        page_answer(answer.as_mut_ptr());
        answer
    }
}

pub(super) fn ask<T: DeserializeOwned>(call: impl Serialize) -> T {
    serde_json::from_slice(&exchange(call, &[])).expect("the page is of this version")
}

pub(super) fn tell(call: impl Serialize) {
    exchange(call, &[]);
}

/// Stands in for the standard library's, which panics in a browser.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Instant(Duration);

impl Instant {
    pub fn now() -> Self {
        Self(Duration::from_secs_f64(page_clock() / 1000.0))
    }

    pub fn elapsed(&self) -> Duration {
        Self::now() - *self
    }
}

impl Add<Duration> for Instant {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0 + time)
    }
}

impl Sub for Instant {
    type Output = Duration;

    fn sub(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}
