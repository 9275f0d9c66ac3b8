//! A look at X11's events before the window library gets them, since it passes on too little of a
//! key and mistakes two other events.
//!
//! SAFETY, throughout: Xlib calls the filters with a valid event, while it holds the display's lock,
//! so they call nothing of Xlib's but the converter that they stand in front of.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::ptr::null_mut;

use x11_dl::keysym::{XK_Control_L, XK_Control_R, XK_Multi_key, XK_dead_grave};
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, Xlib, xEvent};
use xkbcommon_dl::xkb_compose_status::{XKB_COMPOSE_COMPOSED, XKB_COMPOSE_NOTHING};
use xkbcommon_dl::{
    xkb_compose_compile_flags, xkb_compose_state, xkb_compose_state_flags, xkb_context_flags,
    xkbcommon_compose_option, xkbcommon_option,
};

use super::Keystroke;
use crate::platform::quirks::place_with_scan_code;

/// X11's key codes are a PC keyboard's scan codes plus this.
pub(super) const FIRST_KEY_CODE: u8 = 8;
const DEAD_KEYS: std::ops::Range<u32> = XK_dead_grave..XK_dead_grave + 0x40;

type Converter = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

thread_local! {
    /// Xlib's own converter of key presses, once ours has taken its place.
    static CONVERTER: Cell<Option<Converter>> = const { Cell::new(None) };
    static CONTROL_KEYS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
    static PRESSES: RefCell<Vec<XKeyEvent>> = const { RefCell::new(Vec::new()) };
    /// Null until the first dead key, as its table takes a frame or two to load.
    static COMPOSER: Cell<*mut xkb_compose_state> = const { Cell::new(null_mut()) };
}

/// Starts filtering the window's events, and notes which keys are Ctrl just now.
pub(super) unsafe fn filter(x: &Xlib, display: *mut Display) {
    let is_control = |&code: &u8| {
        let symbol = unsafe { (x.XkbKeycodeToKeysym)(display, code, 0, 0) };
        [XK_Control_L, XK_Control_R].contains(&(symbol as u32))
    };
    CONTROL_KEYS.set((FIRST_KEY_CODE..=u8::MAX).filter(is_control).map(u32::from).collect());
    if CONVERTER.get().is_none() {
        CONVERTER.set(unsafe { (x.XESetWireToEvent)(display, xlib::KeyPress, Some(note_key)) });
        // macroquad reports the pointer's coming in as the release of its button.
        unsafe { (x.XESetWireToEvent)(display, xlib::EnterNotify, Some(discard)) };
    }
}

unsafe extern "C" fn discard(_: *mut Display, _: *mut XEvent, _: *mut xEvent) -> c_int {
    xlib::False
}

unsafe extern "C" fn note_key(
    display: *mut Display,
    event: *mut XEvent,
    wire: *mut xEvent,
) -> c_int {
    if CONVERTER.get().is_none_or(|convert| unsafe { convert(display, event, wire) } == xlib::False)
    {
        return xlib::False;
    }
    let key = unsafe { (*event).key };
    if CONTROL_KEYS.with_borrow(|keys| keys.contains(&key.keycode)) {
        return xlib::False;
    }
    PRESSES.with_borrow_mut(|presses| presses.push(key));
    xlib::True
}

/// Takes a keystroke for each press that has been let through since the last call.
pub(super) fn take_keystrokes(x: &Xlib) -> Vec<Keystroke> {
    let keystroke = |mut press: XKeyEvent| {
        let mut symbol = 0;
        unsafe { (x.XLookupString)(&mut press, null_mut(), 0, &mut symbol, null_mut()) };
        let place = place_with_scan_code((press.keycode as u8).wrapping_sub(FIRST_KEY_CODE));
        Keystroke { place, character: typed(symbol as u32) }
    };
    PRESSES.take().into_iter().map(keystroke).collect()
}

/// What a key types, given the dead keys that came before it.
fn typed(mut symbol: u32) -> Option<char> {
    let (xkb, compose) = (xkbcommon_option()?, xkbcommon_compose_option()?);
    unsafe {
        if COMPOSER.get().is_null() && (DEAD_KEYS.contains(&symbol) || symbol == XK_Multi_key) {
            let context = (xkb.xkb_context_new)(xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES);
            // Nearly every locale has this one's table, and the user's own may not be installed.
            let table = (compose.xkb_compose_table_new_from_locale)(
                context.as_mut()?,
                c"en_US.UTF-8".as_ptr(),
                xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS,
            );
            let flags = xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
            COMPOSER.set((compose.xkb_compose_state_new)(table.as_mut()?, flags));
        }
        if let Some(composer) = COMPOSER.get().as_mut() {
            (compose.xkb_compose_state_feed)(composer, symbol);
            match (compose.xkb_compose_state_get_status)(composer) {
                XKB_COMPOSE_NOTHING => {}
                XKB_COMPOSE_COMPOSED => {
                    symbol = (compose.xkb_compose_state_get_one_sym)(composer);
                    (compose.xkb_compose_state_reset)(composer);
                }
                _ => return None,
            }
        }
        char::from_u32((xkb.xkb_keysym_to_utf32)(symbol))
    }
}
