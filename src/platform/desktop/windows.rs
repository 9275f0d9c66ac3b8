//! Windows.
//!
//! SAFETY, throughout: every pointer is to a local that outlives the call, and a null or stale
//! handle only makes a call fail.

use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WAIT_TIMEOUT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::*;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
use windows_sys::Win32::System::Console::*;
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::Ime::*;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{Desktop, Missing};
use crate::platform::quirks::{Monitor, scan_code};

/// Room for the title bar and the borders, in points.
const FRAME: (f32, f32) = (16.0, 40.0);

pub(crate) struct Native {
    window: HWND,
    /// Where the window was before it filled the screen.
    windowed: Option<WINDOWPLACEMENT>,
}

impl Desktop for Native {
    /// Shells wait only for console programs, so this is one. Its manifest spares it a console from
    /// Windows 11 24H2 on.
    fn close_own_console() {
        let mut processes = [0; 2];
        if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } != 1 {
            return;
        }
        // The console's handles go stale, and a file could get their numbers.
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            if unsafe { GetConsoleMode(GetStdHandle(stream), &mut 0) } != 0 {
                unsafe { SetStdHandle(stream, null_mut()) };
            }
        }
        unsafe { FreeConsole() };
    }

    fn alert(text: &str) {
        if unsafe { GetFileType(GetStdHandle(STD_ERROR_HANDLE)) } != FILE_TYPE_UNKNOWN {
            return;
        }
        let [text, title]: [Vec<u16>; 2] =
            [text, "Smart Snake"].map(|it| it.encode_utf16().chain([0]).collect());
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        // On the window's thread the box would hand messages to a window that is half gone.
        _ = std::thread::spawn(move || unsafe {
            MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), style)
        })
        .join();
    }

    fn connect() -> Result<Self, Missing> {
        // Until then every size is reported as if the scaling were 100%.
        unsafe { SetProcessDPIAware() };
        Ok(Self { window: null_mut(), windowed: None })
    }

    fn monitor(&self) -> Monitor {
        let mut work = RECT::default();
        unsafe {
            let screen = GetDC(null_mut());
            let scale = GetDeviceCaps(screen, LOGPIXELSX as i32) as f32 / 96.0;
            ReleaseDC(null_mut(), screen);
            let is_known =
                SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut work).cast(), 0) != 0;
            let inside = |length: i32, frame: f32| (length as f32 - frame * scale) as u32;
            let room =
                (inside(work.right - work.left, FRAME.0), inside(work.bottom - work.top, FRAME.1));
            Monitor { scale, room: is_known.then_some(room) }
        }
    }

    fn adopt_window(&mut self) {
        unsafe {
            if self.window.is_null() {
                SetWindowsHookExW(
                    WH_GETMESSAGE,
                    Some(hide_control),
                    null_mut(),
                    GetCurrentThreadId(),
                );
            }
            self.window = WindowFromDC(wglGetCurrentDC());
            // The window library aborts if what is dropped can't be read, as a folder can't.
            DragAcceptFiles(self.window, 0);
        }
    }

    fn refresh_rate(&self) -> Option<f64> {
        let mut mode = DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..DEVMODEW::default() };
        let name = self.own_monitor().szDevice;
        let is_known =
            unsafe { EnumDisplaySettingsW(name.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode) } != 0;
        is_known.then_some(f64::from(mode.dmDisplayFrequency))
    }

    fn is_in_system_loop(&self) -> bool {
        let mut info =
            GUITHREADINFO { cbSize: size_of::<GUITHREADINFO>() as u32, ..Default::default() };
        unsafe { GetGUIThreadInfo(GetWindowThreadProcessId(self.window, null_mut()), &mut info) };
        info.flags & (GUI_INMOVESIZE | GUI_INMENUMODE) != 0
    }

    fn doze(&self, longest: Duration, _: bool) -> bool {
        // Not raw input, which is every motion of the mouse, anywhere.
        let wakers = QS_KEY | QS_MOUSE | QS_SENDMESSAGE | QS_POSTMESSAGE | QS_PAINT;
        let time = longest.as_millis() as u32;
        unsafe {
            MsgWaitForMultipleObjectsEx(0, null(), time, wakers, MWMO_INPUTAVAILABLE)
                != WAIT_TIMEOUT
        }
    }

    /// The library forgets the window's size and place, and knows only the first monitor.
    fn set_fullscreen(&mut self, is_on: bool) -> bool {
        let (window, frame) = (self.window, WS_OVERLAPPEDWINDOW as i32);
        unsafe {
            let style = GetWindowLongW(window, GWL_STYLE);
            if is_on {
                let mut place = WINDOWPLACEMENT {
                    length: size_of::<WINDOWPLACEMENT>() as u32,
                    ..Default::default()
                };
                GetWindowPlacement(window, &mut place);
                self.windowed = Some(place);
                let RECT { left, top, right, bottom } = self.own_monitor().monitorInfo.rcMonitor;
                SetWindowLongW(window, GWL_STYLE, style & !frame);
                SetWindowPos(
                    window,
                    HWND_TOP,
                    left,
                    top,
                    right - left,
                    bottom - top,
                    SWP_FRAMECHANGED,
                );
            } else if let Some(place) = self.windowed.take() {
                SetWindowLongW(window, GWL_STYLE, style | frame);
                SetWindowPlacement(window, &place);
                SetWindowPos(
                    window,
                    HWND_TOP,
                    0,
                    0,
                    0,
                    0,
                    SWP_NOMOVE | SWP_NOSIZE | SWP_FRAMECHANGED,
                );
            }
        }
        true
    }

    fn are_buttons_up(&self) -> bool {
        [VK_LBUTTON, VK_RBUTTON, VK_MBUTTON]
            .iter()
            .all(|&button| unsafe { GetAsyncKeyState(button.into()) } >= 0)
    }

    fn is_composing(&self) -> bool {
        unsafe {
            let context = ImmGetContext(self.window);
            let length = ImmGetCompositionStringW(context, GCS_COMPSTR, null_mut(), 0);
            ImmReleaseContext(self.window, context);
            length > 0
        }
    }

    fn printed_at(&self, place: char) -> Option<char> {
        let key = unsafe { MapVirtualKeyW(scan_code(place)?.into(), MAPVK_VSC_TO_VK) };
        char::from_u32(unsafe { MapVirtualKeyW(key, MAPVK_VK_TO_CHAR) })
            .filter(char::is_ascii_graphic)
    }
}

impl Native {
    fn own_monitor(&self) -> MONITORINFOEXW {
        let mut info = MONITORINFOEXW::default();
        info.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
        unsafe {
            GetMonitorInfoW(
                MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST),
                (&raw mut info).cast(),
            )
        };
        info
    }
}

unsafe extern "system" fn hide_control(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    if code >= 0
        && let Some(message) = unsafe { (message as *mut MSG).as_mut() }
        && matches!(message.message, WM_KEYDOWN | WM_SYSKEYDOWN)
        && message.wParam == usize::from(VK_CONTROL)
    {
        message.message = WM_NULL;
    }
    unsafe { CallNextHookEx(null_mut(), code, removal, message) }
}
