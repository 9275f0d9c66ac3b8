//! What is asked of X11 directly: whether there is a display, its keyboard layout, and whether
//! input is waiting.

use std::ffi::{c_char, c_int, c_ulong, c_void};

use libloading::Library;

type Display = *mut c_void;

/// The key codes at the places of W, A, S and D on a US keyboard.
const WASD_CODES: [u8; 4] = [25, 38, 39, 40];

pub(crate) struct Connection {
    library: Library,
    gl: Option<Library>,
    display: Display,
}

impl Connection {
    pub fn open() -> Result<Self, String> {
        // SAFETY: Xlib's start-up code is harmless, and the signatures are those of Xlib.h.
        unsafe {
            let missing = |_| "no window can open: libX11 isn't installed".to_owned();
            let library = Library::new("libX11.so.6").map_err(missing)?;
            library.get::<unsafe extern "C" fn() -> c_int>(b"XInitThreads").map_err(missing)?();
            let open =
                library.get::<unsafe extern "C" fn(*const c_char) -> Display>(b"XOpenDisplay");
            let display = open.map_err(missing)?(std::ptr::null());
            if display.is_null() {
                return Err("there is no display to open a window on".to_owned());
            }
            // It stays open: a bare X server resets itself when its last client leaves.
            std::mem::forget(Library::new("libX11.so.6"));
            Ok(Self { library, gl: Library::new("libGL.so.1").ok(), display })
        }
    }

    /// The characters now at the places of W, A, S and D, where they are ASCII.
    pub fn wasd(&self) -> [Option<char>; 4] {
        WASD_CODES.map(|code| self.symbol(code).filter(char::is_ascii_graphic))
    }

    /// Whether events wait for the window. `None` if it doesn't draw through GLX.
    pub fn has_events(&self) -> Option<bool> {
        // SAFETY: the signatures are those of glx.h and Xlib.h, and this is the window's own thread.
        unsafe {
            let window_display = self
                .gl
                .as_ref()?
                .get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay")
                .ok()?();
            let pending =
                self.library.get::<unsafe extern "C" fn(Display) -> c_int>(b"XPending").ok()?;
            (!window_display.is_null()).then(|| pending(window_display) > 0)
        }
    }

    fn symbol(&self, code: u8) -> Option<char> {
        type Mapping = unsafe extern "C" fn(Display, u8, c_int, *mut c_int) -> *mut c_ulong;
        // SAFETY: the signatures are those of Xlib.h, and the list is read before it is freed.
        unsafe {
            let free =
                self.library.get::<unsafe extern "C" fn(*mut c_ulong) -> c_int>(b"XFree").ok()?;
            let mapping = self.library.get::<Mapping>(b"XGetKeyboardMapping").ok()?;
            let symbols = mapping(self.display, code, 1, &mut 0);
            let first = *symbols.as_ref()?;
            free(symbols);
            u8::try_from(first).ok().map(char::from)
        }
    }
}
