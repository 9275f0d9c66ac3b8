//! X11, through libraries that are loaded at run time.
//!
//! SAFETY, throughout: each display is open for as long as it is used, the window's is used only on
//! the window's thread, and what Xlib hands out is read before it is freed.

use std::ffi::{CStr, c_char, c_int, c_long};
use std::ptr::null;
use std::slice::from_raw_parts;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use x11_dl::glx::Glx;
use x11_dl::xinput2;
use x11_dl::xlib::{self, Display, Window, XEvent, Xlib};
use x11_dl::xrandr::Xrandr;

use super::x11_events::{self, FIRST_KEY_CODE};
use super::{BLIND_DOZE, Desktop, Keystroke, Listener, Missing};
use crate::platform::quirks::{Monitor, scan_code};

/// The ids of one client's resources differ in these low bits at most.
const RESOURCE_BITS: u32 = 18;

pub(crate) struct Native {
    /// Xlib calls back into its extensions, so neither is ever unloaded.
    x: &'static Xlib,
    randr: Option<&'static Xrandr>,
    /// It stays open: a bare X server resets itself when its last client leaves.
    display: *mut Display,
    /// The window library's own connection, if it draws through GLX.
    window_display: Option<*mut Display>,
    /// Known once it has had the focus.
    window: Option<Window>,
}

impl Desktop for Native {
    fn connect() -> Result<Self, Missing> {
        let x: &Xlib = Box::leak(Box::new(Xlib::open().map_err(|_| Missing::Library)?));
        let display = unsafe {
            (x.XInitThreads)();
            (x.XOpenDisplay)(null())
        };
        let randr = Xrandr::open().ok().map(|randr| &*Box::leak(Box::new(randr)));
        let native = Self { x, randr, display, window_display: None, window: None };
        (!display.is_null()).then_some(native).ok_or(Missing::Display)
    }

    /// A missing driver shows as an error of the protocol, on which Xlib exits. A handler of ours
    /// wouldn't last, as the window library resets it.
    fn before_exit(&self, listener: Listener) {
        static LISTENER: OnceLock<Listener> = OnceLock::new();
        extern "C" fn tell() {
            if let Some(listener) = LISTENER.get() {
                listener();
            }
        }
        if LISTENER.set(listener).is_ok() {
            unsafe { libc::atexit(tell) };
        }
    }

    fn monitor(&self) -> Monitor {
        let Self { x, display, .. } = *self;
        unsafe {
            let screen = (x.XDefaultScreen)(display);
            let room = [x.XDisplayWidth, x.XDisplayHeight].map(|side| side(display, screen) as u32);
            let dpi = (x.XGetDefault)(display, c"Xft".as_ptr(), c"dpi".as_ptr());
            let dpi = dpi.as_ref().and_then(|dpi| CStr::from_ptr(dpi).to_str().ok()?.parse().ok());
            Monitor { scale: dpi.unwrap_or(96.0_f32) / 96.0, room: Some(room.into()) }
        }
    }

    fn adopt_window(&mut self) {
        let (x, Ok(glx)) = (self.x, Glx::open()) else { return };
        unsafe {
            let display = (glx.glXGetCurrentDisplay)();
            if display.is_null() {
                return;
            }
            self.window_display = Some(display);
            x11_events::filter(x, display);
            if self.window.is_some() {
                return;
            }
            // The library asks for every motion of the mouse, anywhere, and each would wake us.
            if let Ok(input) = xinput2::XInput2::open() {
                let (deviceid, mut nothing) = (xinput2::XIAllDevices, [0; 4]);
                let mut mask =
                    xinput2::XIEventMask { deviceid, mask_len: 4, mask: nothing.as_mut_ptr() };
                (input.XISelectEvents)(display, (x.XDefaultRootWindow)(display), &mut mask, 1);
            }
            // It doesn't tell its window's id, but a focused window of this client's is that one.
            let mut focused = 0;
            (x.XGetInputFocus)(display, &mut focused, &mut 0);
            if focused >> RESOURCE_BITS == (glx.glXGetCurrentDrawable)() >> RESOURCE_BITS {
                self.window = Some(focused);
                // It would read whatever is dropped on the window whole, and we have no use for it.
                (x.XDeleteProperty)(display, focused, self.atom(c"XdndAware"));
            }
        }
    }

    /// The refresh rate of the fastest monitor.
    fn refresh_rate(&self) -> Option<f64> {
        let (randr, display) = (self.randr?, self.display);
        unsafe {
            ((randr.XRRQueryExtension)(display, &mut 0, &mut 0) != 0).then_some(())?;
            let screen =
                (randr.XRRGetScreenResourcesCurrent)(display, (self.x.XDefaultRootWindow)(display));
            let all = *screen.as_ref().filter(|all| all.nmode > 0 && all.ncrtc > 0)?;
            let rate = |&crtc: &xlib::XID| {
                let info = (randr.XRRGetCrtcInfo)(display, screen, crtc);
                let id = info.as_ref()?.mode;
                (randr.XRRFreeCrtcInfo)(info);
                let mode = from_raw_parts(all.modes, all.nmode as usize)
                    .iter()
                    .find(|mode| mode.id == id)?;
                Some(mode.dotClock as f64 / (f64::from(mode.hTotal) * f64::from(mode.vTotal)))
            };
            let fastest = from_raw_parts(all.crtcs, all.ncrtc as usize)
                .iter()
                .filter_map(rate)
                .reduce(f64::max);
            (randr.XRRFreeScreenResources)(screen);
            fastest
        }
    }

    fn pause(&self, time: Duration) {
        match self.window_display {
            Some(display) => _ = self.wait(display, time, || self.is_key_waiting(display)),
            None => std::thread::sleep(time),
        }
    }

    fn doze(&self, longest: Duration, _: bool) -> bool {
        let Some(display) = self.window_display else {
            std::thread::sleep(longest.min(BLIND_DOZE));
            return false;
        };
        self.wait(display, longest, || unsafe { (self.x.XPending)(display) > 0 })
    }

    /// The library unmaps the window to do this, which loses the focus and every held key.
    fn set_fullscreen(&mut self, is_on: bool) -> bool {
        let (Self { x, display, .. }, Some(window)) = (&*self, self.window) else { return false };
        let state =
            [c_long::from(is_on), self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long, 0, 1, 0];
        let mut event = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: 1,
            display: *display,
            window,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data: state.into(),
        });
        let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        unsafe {
            (x.XSendEvent)(*display, (x.XDefaultRootWindow)(*display), 0, to_manager, &mut event);
            (x.XFlush)(*display);
        }
        true
    }

    fn are_buttons_up(&self) -> bool {
        let (x, display, mut held) = (self.x, self.display, 0);
        unsafe {
            let root = (x.XDefaultRootWindow)(display);
            (x.XQueryPointer)(
                display, root, &mut 0, &mut 0, &mut 0, &mut 0, &mut 0, &mut 0, &mut held,
            );
        }
        held & (xlib::Button1Mask | xlib::Button2Mask | xlib::Button3Mask) == 0
    }

    fn printed_at(&self, place: char) -> Option<char> {
        let code = scan_code(place)? + FIRST_KEY_CODE;
        unsafe {
            let symbols = (self.x.XGetKeyboardMapping)(self.display, code, 1, &mut 0);
            let first = *symbols.as_ref()?;
            (self.x.XFree)(symbols.cast());
            u8::try_from(first).ok().map(char::from).filter(char::is_ascii_graphic)
        }
    }

    fn take_keystrokes(&self) -> Vec<Keystroke> {
        x11_events::take_keystrokes(self.x)
    }
}

impl Native {
    fn atom(&self, name: &CStr) -> xlib::Atom {
        unsafe { (self.x.XInternAtom)(self.display, name.as_ptr(), 0) }
    }

    /// Looks again each time that the server sends something, and tells whether it was in time.
    fn wait(&self, display: *mut Display, longest: Duration, is_over: impl Fn() -> bool) -> bool {
        let end = Instant::now() + longest;
        while !is_over() {
            let Some(left) = end.checked_duration_since(Instant::now()) else { return false };
            let left =
                libc::timespec { tv_sec: left.as_secs() as _, tv_nsec: left.subsec_nanos() as _ };
            unsafe {
                let fd = (self.x.XConnectionNumber)(display);
                libc::ppoll(
                    &mut libc::pollfd { fd, events: libc::POLLIN, revents: 0 },
                    1,
                    &left,
                    null(),
                );
            }
        }
        true
    }

    fn is_key_waiting(&self, display: *mut Display) -> bool {
        // Accepting no event leaves them all in the queue.
        unsafe extern "C" fn note(
            _: *mut Display,
            event: *mut XEvent,
            found: *mut c_char,
        ) -> c_int {
            unsafe { *found |= c_char::from((*event).type_ == xlib::KeyPress) };
            0
        }
        let mut found: c_char = 0;
        unsafe {
            (self.x.XCheckIfEvent)(display, &mut XEvent { type_: 0 }, Some(note), &mut found)
        };
        found != 0
    }
}
