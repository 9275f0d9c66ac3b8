//! Opens the window and runs its loop: input goes to the top screen, which draws itself.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::prelude::{
    Image, ImageFormat, clear_background, is_quit_requested, next_frame, prevent_quit,
};

use super::context::Context;
use super::frame_log::FrameLog;
use super::input::{Input, Signal};
use super::paint::{Batch, Ui};
use super::screens::{Go, Play, Screen, Viewer};
use super::{Launch, Opening};
use crate::app::store::Settings;
use crate::platform::sound::Speaker;

const BUSY_FRAME: Duration = Duration::from_micros(16_400);
/// While nothing moves, the loop only has to notice input.
const IDLE_FRAME: Duration = Duration::from_millis(80);
/// Where input can wake the loop, it only has to notice a saved level file.
const DOZING_FRAME: Duration = Duration::from_millis(320);
const ALERT_AFTER_INPUT: Duration = Duration::from_millis(600);

/// Set when the process is asked to end, as by Ctrl+C in its terminal.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Runs the game until it is closed. Fails if the window can't open.
pub(crate) fn open(launch: Launch) -> Result<(), String> {
    let log = FrameLog::start();
    let (settings, trouble) = match launch.home.settings() {
        Ok(settings) => (settings, None),
        Err(error) => (Settings::default(), Some(error)),
    };
    let conf = macroquad::conf::Conf {
        miniquad_conf: macroquad::miniquad::conf::Conf {
            window_title: "Smart Snake".to_owned(),
            window_width: 960,
            window_height: 720,
            high_dpi: true,
            fullscreen: settings.fullscreen,
            icon: icon(),
            platform: Platform { linux_wm_class: "smart-snake", ..Platform::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: Batch::CAPACITY * 4 + 8,
        draw_call_index_capacity: Batch::CAPACITY * 6 + 8,
        ..Default::default()
    };
    // Without a handler the game still runs; it only can't save when it is interrupted.
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    // macroquad reports a missing library or driver only by panicking.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            report_panic(panic);
        }
    }));
    let run = std::panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            HAS_OPENED.store(true, Ordering::Relaxed);
            let mut cx = Context::new(launch.home, settings, launch.flags, Speaker::new());
            trouble.into_iter().for_each(|error| cx.toasts.warn(error));
            let play = Play::new(&mut cx, launch.level, launch.seed);
            App::new(cx, play, launch.opening).run(log).await;
        });
    });
    std::panic::catch_unwind(run).map_err(|panic| match panic.downcast_ref::<String>() {
        _ if HAS_OPENED.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        cause => format!(
            "no window can open; it needs OpenGL ({})",
            cause.map_or("no driver", String::as_str)
        ),
    })
}

struct App {
    cx: Context,
    play: Play,
    /// The screens over the game, the top one last.
    screens: Vec<Box<dyn Screen>>,
    is_quitting: bool,
}

impl App {
    fn new(mut cx: Context, mut play: Play, opening: Opening) -> Self {
        let mut screens: Vec<Box<dyn Screen>> = Vec::new();
        match opening {
            Opening::Waiting => play.offer_saved_game(&mut cx),
            Opening::BrokenLevel(error) => play.show_broken_save(error),
            Opening::Autopilot => play.session.toggle_autopilot(),
            Opening::Replay(replay) => screens.push(Box::new(Viewer::new(*replay))),
        }
        Self { cx, play, screens, is_quitting: false }
    }

    async fn run(mut self, mut log: FrameLog) {
        prevent_quit();
        let (mut input, mut batch) = (Input::new(), Batch::new());
        let (mut last_frame, mut last_input) = (Instant::now(), Instant::now());
        while !self.is_quitting && !IS_INTERRUPTED.load(Ordering::Relaxed) {
            let began = Instant::now();
            let elapsed = (began - std::mem::replace(&mut last_frame, began)).as_secs_f32();
            let (signals, pointer) = input.read();
            if !signals.is_empty() || pointer.is_active() {
                last_input = began;
            }
            self.cx.keys.layout = input.layout();
            signals.into_iter().for_each(|signal| self.handle(signal));
            if is_quit_requested() {
                self.go(Go::Quit);
            }
            let (cx, play) = (&mut self.cx, &mut self.play);
            clear_background(cx.theme().background);
            let mut ui =
                Ui::new(&mut batch, cx.theme(), pointer, elapsed, cx.settings.reduced_motion);
            let go = match self.screens.last_mut() {
                Some(screen) => screen.frame(cx, play, &mut ui),
                None => play.frame(cx, &mut ui),
            };
            cx.toasts.draw(&mut ui);
            let is_busy = ui.finish() || last_input.elapsed() < ALERT_AFTER_INPUT;
            self.go(go);
            next_frame().await;
            log.note_frame();
            if is_busy {
                std::thread::sleep(BUSY_FRAME.saturating_sub(began.elapsed()));
            } else if doze(&input, began) {
                // What the input starts must not be charged for the time asleep.
                last_frame = Instant::now();
            }
        }
        self.play.close(&mut self.cx);
        log.report();
        if self.cx.has_lost_record {
            std::process::exit(1);
        }
    }

    fn handle(&mut self, signal: Signal) {
        let (cx, play) = (&mut self.cx, &mut self.play);
        let go = match (&signal, self.screens.last_mut()) {
            _ if self.is_quitting => Go::Stay,
            (Signal::Key(key), _) if key.is_command('Q') => Go::Quit,
            (Signal::Key(key), _) if key.name == "F11" && !key.is_repeat => {
                cx.change_settings(|settings| settings.fullscreen ^= true);
                Go::Stay
            }
            (_, Some(screen)) => screen.signal(cx, play, &signal),
            (_, None) => play.signal(cx, &signal),
        };
        self.go(go);
    }

    fn go(&mut self, go: Go) {
        match go {
            Go::Stay => {}
            Go::To(screen) => {
                self.play.session.pause();
                self.screens.push(screen);
            }
            Go::Back => drop(self.screens.pop()),
            Go::ToGame => self.screens.clear(),
            Go::Quit => {
                self.is_quitting = self.screens.last_mut().is_none_or(|screen| screen.may_quit())
            }
        }
    }
}

/// Sleeps out an idle frame, and tells whether input cut it short.
fn doze(input: &Input, began: Instant) -> bool {
    loop {
        std::thread::sleep(BUSY_FRAME / 2);
        match input.is_waiting() {
            Some(true) => return true,
            Some(false) if began.elapsed() < DOZING_FRAME => {}
            None if began.elapsed() < IDLE_FRAME => {}
            _ => return false,
        }
    }
}

fn icon() -> Option<Icon> {
    let image = Image::from_file_with_format(
        include_bytes!("../../assets/icon.png"),
        Some(ImageFormat::Png),
    )
    .ok()?;
    Some(Icon { small: shrunk(&image), medium: shrunk(&image), big: shrunk(&image) })
}

/// A square image, averaged down to `BYTES` of RGBA.
fn shrunk<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    let ratio = image.width() / side;
    std::array::from_fn(|byte| {
        let (left, top) = (byte / 4 % side * ratio, byte / 4 / side * ratio);
        let pixels =
            (0..ratio * ratio).map(|n| (top + n / ratio) * image.width() + left + n % ratio);
        (pixels.map(|pixel| usize::from(image.bytes[4 * pixel + byte % 4])).sum::<usize>()
            / (ratio * ratio)) as u8
    })
}
