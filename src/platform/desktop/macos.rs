//! macOS.
//!
//! SAFETY, throughout: the signatures are those of the frameworks' headers, and each object that is
//! created or copied is released once.

use std::ffi::{CStr, CString, c_char, c_ulong, c_void};
use std::ptr::null;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use super::{BLIND_DOZE, Desktop, Missing};

type Object = *const c_void;

const UTF_8: u32 = 0x0800_0100;
const THIS_SESSION: i32 = 0;
/// Left and right button down, key down, and the wheel.
const PRESSES: [u32; 4] = [1, 3, 10, 22];
const MOUSE_MOVED: u32 = 5;
/// What a US keyboard has on each key, by the key's code.
const PLACES: &str = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";
const GLANCE: Duration = Duration::from_millis(8);

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFRelease(object: Object);
    fn CFStringCreateWithCString(allocator: Object, text: *const c_char, encoding: u32) -> Object;
    fn CFDataGetBytePtr(data: Object) -> *const u8;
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

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> Object;
    fn TISGetInputSourceProperty(source: Object, key: Object) -> Object;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard: u32,
        options: u32,
        dead_keys: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "objc")]
unsafe extern "C" {
    fn objc_getClass(name: *const c_char) -> Object;
    fn objc_msgSend(object: Object, selector: Object, argument: u32) -> Object;
    fn sel_registerName(name: *const c_char) -> Object;
    fn class_getInstanceMethod(class: Object, selector: Object) -> Object;
    fn method_setImplementation(method: Object, new: Method) -> Option<Method>;
}

/// A method with one argument. Its result may go unread.
type Method = unsafe extern "C" fn(Object, Object, Object) -> u64;

/// The window library's answer to a request to quit: it says no, and leaves it to the game.
static ASK_GAME: OnceLock<Option<Method>> = OnceLock::new();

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
            for string in [title, text] {
                CFRelease(string);
            }
        }
    }

    fn connect() -> Result<Self, Missing> {
        Ok(Self)
    }

    fn adopt_window(&mut self) {
        extern "C" fn ignore(_: Object, _: Object, _: Object) -> u64 {
            0
        }
        replace(c"RenderViewClass", c"flagsChanged:", ignore);
        ASK_GAME.get_or_init(|| replace(c"NSAppDelegate", c"applicationShouldTerminate:", may_end));
    }

    fn printed_at(&self, place: char) -> Option<char> {
        const DISPLAY: u16 = 3;
        let (key, mut unit) = (PLACES.find(place)? as u16, 0);
        unsafe {
            let source = TISCopyCurrentASCIICapableKeyboardLayoutInputSource().as_ref()?;
            if let Some(data) =
                TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData).as_ref()
            {
                let (layout, keyboard) = (CFDataGetBytePtr(data), LMGetKbdType().into());
                UCKeyTranslate(layout, key, DISPLAY, 0, keyboard, 0, &mut 0, 1, &mut 0, &mut unit);
            }
            CFRelease(source);
        }
        char::from_u32(unit.into()).filter(char::is_ascii_graphic)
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

/// A no would cancel a logout. Ending at once loses no more than the last seconds of play.
extern "C" fn may_end(delegate: Object, selector: Object, app: Object) -> u64 {
    const END_NOW: u64 = 1;
    unsafe {
        let send = |object: Object, message: &CStr, argument: u32| {
            objc_msgSend(object, sel_registerName(message.as_ptr()), argument)
        };
        let events =
            send(objc_getClass(c"NSAppleEventManager".as_ptr()), c"sharedAppleEventManager", 0);
        // Only the system gives a reason, as it logs out, restarts or shuts down.
        let event = send(events, c"currentAppleEvent", 0);
        let reason = send(event, c"attributeDescriptorForKeyword:", u32::from_be_bytes(*b"why?"));
        match ASK_GAME.get() {
            Some(Some(ask)) if reason.is_null() => ask(delegate, selector, app),
            _ => END_NOW,
        }
    }
}

/// Puts our method in the place of one of the window library's, and returns that.
fn replace(class: &CStr, selector: &CStr, new: Method) -> Option<Method> {
    unsafe {
        let (class, selector) =
            (objc_getClass(class.as_ptr()), sel_registerName(selector.as_ptr()));
        method_setImplementation(class_getInstanceMethod(class, selector).as_ref()?, new)
    }
}
