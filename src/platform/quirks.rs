//! How the systems differ, as plain functions that can be tested on any of them.

use std::path::{Path, PathBuf};
use std::time::Duration;

/// The size of a new window, in points.
const STANDARD_WINDOW: (u32, u32) = (960, 720);
/// A pause this long between wheel events starts a new gesture.
const GESTURE_GAP: Duration = Duration::from_millis(150);

/// What a US keyboard has on each key, by the key's scan code on a PC.
#[cfg(not(target_os = "macos"))]
const PLACES: &str = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum System {
    Linux,
    Windows,
    Mac,
    Browser,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else if cfg!(target_family = "wasm") {
        Self::Browser
    } else {
        Self::Linux
    };

    /// How many notches a wheel event stands for. A trackpad's are small parts of one.
    pub fn notches(self, turn: f32, since_last: Duration) -> f32 {
        match self {
            Self::Linux => turn,
            Self::Windows => turn / 120.0,
            Self::Browser => turn / 100.0,
            // A wheel turned slowly reports as little as a finger does, but only now and then.
            Self::Mac if since_last >= GESTURE_GAP => turn.clamp(-1.0, 1.0),
            Self::Mac => turn / 40.0,
        }
    }

    /// Whether a key's character arrives after the key, and key codes are places on the keyboard.
    pub fn types_after_key(self) -> bool {
        self != Self::Linux
    }

    /// Whether a key types its character while these are held, rather than being a shortcut.
    pub fn types_with(self, has_control: bool, has_alt: bool) -> bool {
        // A Mac types with Option, and Windows reports AltGr as Ctrl and Alt together.
        if self == Self::Mac { !has_control } else { has_control == has_alt }
    }

    /// A Mac takes the icon from the program's bundle, and ours is smaller than that one. A page has its own.
    pub fn needs_icon(self, program: &Path) -> bool {
        self != Self::Browser && (self != Self::Mac || bundle_of(program).is_none())
    }
}

/// Whether a character is one to type. macOS sends arrows and function keys as private ones.
pub(crate) fn is_text(character: char) -> bool {
    !character.is_control() && !('\u{F700}'..='\u{F8FF}').contains(&character)
}

/// The scan code of the key that has this character on a US keyboard.
#[cfg(not(target_os = "macos"))]
pub(crate) fn scan_code(place: char) -> Option<u8> {
    PLACES.find(place).map(|code| code as u8)
}

#[cfg(target_os = "linux")]
pub(crate) fn place_with_scan_code(code: u8) -> Option<char> {
    PLACES.chars().nth(code.into()).filter(|&place| place != ' ')
}

/// The size to ask for, given the last one in points.
pub(crate) fn opening_size(last: Option<(u32, u32)>, monitor: Monitor) -> (u32, u32) {
    let ((width, height), room) =
        (last.unwrap_or(STANDARD_WINDOW), monitor.room.unwrap_or((u32::MAX, u32::MAX)));
    let side =
        |points: u32, room: u32| ((points as f32 * monitor.scale).round() as u32).min(room).max(1);
    (side(width, room.0), side(height, room.1))
}

/// How long to wait after a frame that took this long, presenting it included.
///
/// A display that paces us has used the time up already, give or take a little.
pub(crate) fn frame_wait(refresh_rate: Option<f64>, taken: Duration) -> Duration {
    let rate = refresh_rate.filter(|rate| (24.0..=1000.0).contains(rate)).unwrap_or(60.0);
    let left = Duration::from_secs_f64(0.98 / rate).saturating_sub(taken);
    if left.as_secs_f64() * rate < 0.1 { Duration::ZERO } else { left }
}

/// Where levels that override the bundled ones may lie: the working folder, then by the program.
pub(crate) fn asset_folders(program: Option<&Path>) -> Vec<PathBuf> {
    let beside_bundle = program.and_then(bundle_of).and_then(Path::parent);
    let folders = [Some(Path::new("")), program.and_then(Path::parent), beside_bundle];
    folders.into_iter().flatten().map(|folder| folder.join("assets").join("levels")).collect()
}

fn bundle_of(program: &Path) -> Option<&Path> {
    program.parent().filter(|folder| folder.ends_with("Contents/MacOS"))?.ancestors().nth(2)
}

/// The screen that a window opens on, in the units that the system sizes windows in.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Monitor {
    /// The system's units in one point: 2 at 200% scaling.
    pub scale: f32,
    /// The largest window that fits, unless the system sees to that.
    pub room: Option<(u32, u32)>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wheels_notch_is_one_everywhere_and_a_trackpads_stream_is_far_less() {
        let (slowly, quickly) = (Duration::from_millis(400), Duration::from_millis(8));
        for (system, notch) in [
            (System::Linux, 1.0),
            (System::Windows, 120.0),
            (System::Browser, 100.0),
            (System::Mac, 1.0),
            (System::Mac, 10.0),
        ] {
            assert_eq!(system.notches(-notch, slowly), -1.0);
        }
        assert_eq!(
            [(System::Windows, 12.0), (System::Mac, 4.0)]
                .map(|(it, turn)| it.notches(turn, quickly)),
            [0.1; 2]
        );
    }

    #[test]
    fn arrows_and_function_keys_are_not_typed() {
        assert_eq!(
            "a\u{F700}\u{F704}\r\u{7F}é关".chars().filter(|&c| is_text(c)).collect::<String>(),
            "aé关"
        );
    }

    #[test]
    fn option_types_on_a_mac_and_alt_only_as_alt_gr_elsewhere() {
        let held = [(false, false), (false, true), (true, false), (true, true)];
        let types = |system: System| held.map(|(control, alt)| system.types_with(control, alt));
        assert_eq!(types(System::Mac), [true, true, false, false]);
        assert_eq!(types(System::Windows), [true, false, false, true]);
    }

    #[test]
    fn a_window_opens_at_its_last_size_in_points_and_fits_the_screen() {
        let monitor = |scale, room| Monitor { scale, room };
        assert_eq!(opening_size(None, monitor(2.0, Some((3840, 2000)))), (1920, 1440));
        assert_eq!(opening_size(None, monitor(1.5, Some((1896, 980)))), (1440, 980));
        assert_eq!(opening_size(Some((380, 740)), monitor(1.0, None)), (380, 740));
    }

    #[test]
    fn a_display_that_paces_the_frames_is_left_to_and_one_that_does_not_is_waited_for() {
        let wait = |rate, taken| frame_wait(rate, Duration::from_micros(taken)).as_millis();
        assert_eq!(
            [wait(Some(120.0), 8333), wait(Some(120.0), 7700), wait(Some(59.94), 15_500)],
            [0; 3]
        );
        assert_eq!(
            [
                wait(Some(120.0), 2000),
                wait(None, 2000),
                wait(Some(f64::NAN), 2000),
                wait(Some(1.0), 2000)
            ],
            [6, 14, 14, 14]
        );
    }

    #[test]
    fn a_mac_bundle_keeps_its_icon_and_has_its_levels_beside_it() {
        let bundled = Path::new("/Games/Smart Snake.app/Contents/MacOS/smart-snake");
        assert!(
            !System::Mac.needs_icon(bundled)
                && System::Mac.needs_icon(Path::new("/bin/smart-snake"))
        );
        assert_eq!(asset_folders(Some(bundled))[2], Path::new("/Games/assets/levels"));
    }
}
