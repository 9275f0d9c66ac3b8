//! macOS.
//!
//! SAFETY, throughout: the signatures are those of the frameworks' headers, and each object that is
//! created or copied is released once.

use std::ffi::{CString, c_char, c_ulong, c_void};
use std::ptr::null;
use std::time::{Duration, Instant};

use super::{BLIND_DOZE, Desktop, Missing};

type Object = *const c_void;

const UTF_8: u32 = 0x0800_0100;
const THIS_SESSION: i32 = 0;
/// Left and right button down, key down, and the wheel.
const PRESSES: [u32; 4] = [1, 3, 10, 22];
const MOUSE_MOVED: u32 = 5;
const GLANCE: Duration = Duration::from_millis(8);

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFRelease(object: Object);
    fn CFStringCreateWithCString(allocator: Object, text: *const c_char, encoding: u32) -> Object;
    fn CFRunLoopGetCurrent() -> Object;
    fn CFRunLoopCopyCurrentMode(run_loop: Object) -> Object;
    fn CFUserNotificationDisplayAlert(
        timeout: f64,
        flags: c_ulong,
        icon: Object,
        sound: Object,
        localization: Object,
        title: Object,
        text: Object,
        default_button: Object,
        alternate_button: Object,
        other_button: Object,
        response: *mut c_ulong,
    ) -> i32;
}

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    fn CGEventSourceCounterForEventType(source: i32, kind: u32) -> u32;
}

pub(crate) struct Native;

impl Desktop for Native {
    fn alert(text: &str) {
        // What Finder opens is a child of launchd.
        if std::os::unix::process::parent_id() != 1 {
            return;
        }
        let string = |text: &str| {
            let text = CString::new(text).unwrap_or_default();
            unsafe { CFStringCreateWithCString(null(), text.as_ptr(), UTF_8) }
        };
        let ([title, text], none) = (["Smart Snake", text].map(string), null());
        unsafe {
            CFUserNotificationDisplayAlert(
                0.0, 0, none, none, none, title, text, none, none, none, &mut 0,
            );
            [title, text].into_iter().for_each(|string| CFRelease(string));
        }
    }

    fn connect() -> Result<Self, Missing> {
        Ok(Self)
    }

    /// The window library waits for the display itself, so this only has to be high enough.
    fn refresh_rate(&self) -> Option<f64> {
        Some(240.0)
    }

    /// The library draws its usual frames outside any run loop.
    fn is_in_system_loop(&self) -> bool {
        unsafe {
            CFRunLoopCopyCurrentMode(CFRunLoopGetCurrent())
                .as_ref()
                .map(|mode| CFRelease(mode))
                .is_some()
        }
    }

    /// Asking for the next event would run the run loop, which may draw a frame inside this one. So
    /// it watches the system's counts of events instead.
    fn doze(&self, longest: Duration, is_pointer_inside: bool) -> bool {
        let count = |kind: u32| unsafe { CGEventSourceCounterForEventType(THIS_SESSION, kind) };
        let counts = || (PRESSES.map(count), is_pointer_inside.then(|| count(MOUSE_MOVED)));
        // Nothing is counted when the pointer comes back in, or another program asks for the window.
        let (before, end) = (counts(), Instant::now() + longest.min(BLIND_DOZE));
        while Instant::now() < end {
            std::thread::sleep(GLANCE);
            if counts() != before {
                return true;
            }
        }
        false
    }
}
