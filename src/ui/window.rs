//! Opens the window and runs its loop: input, time, then a picture.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::prelude::{
    Image, ImageFormat, clear_background, is_quit_requested, next_frame, prevent_quit,
};

use super::frame_log::FrameLog;
use super::front::Front;
use super::input::Input;
use super::paint::{Batch, Ui};
use crate::app::{App, Intent};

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
pub(crate) fn open(app: App) -> Result<(), String> {
    let log = FrameLog::start();
    let conf = macroquad::conf::Conf {
        miniquad_conf: macroquad::miniquad::conf::Conf {
            window_title: "Smart Snake".to_owned(),
            window_width: 960,
            window_height: 720,
            high_dpi: true,
            fullscreen: app.context().settings.fullscreen,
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
    let show = std::panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            HAS_OPENED.store(true, Ordering::Relaxed);
            if !run(app, log).await {
                std::process::exit(1);
            }
        });
    });
    std::panic::catch_unwind(show).map_err(|panic| match panic.downcast_ref::<String>() {
        _ if HAS_OPENED.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        cause => format!(
            "no window can open; it needs OpenGL ({})",
            cause.map_or("no driver", String::as_str)
        ),
    })
}

/// Runs the game until it is closed, and tells whether `--record` has its replay.
async fn run(mut app: App, mut log: FrameLog) -> bool {
    prevent_quit();
    let (mut input, mut batch) = (Input::new(), Batch::new());
    let mut front = Front::new(&app);
    let (mut last_frame, mut last_input) = (Instant::now(), Instant::now());
    while !app.has_quit() && !IS_INTERRUPTED.load(Ordering::Relaxed) {
        let began = Instant::now();
        let elapsed = began - std::mem::replace(&mut last_frame, began);
        let (signals, pointer) = input.read();
        if !signals.is_empty() || pointer.is_active() {
            last_input = began;
        }
        for signal in signals {
            let intents = front.screens.translate(&app, signal);
            front.send(&mut app, intents);
        }
        front.send(&mut app, is_quit_requested().then_some(Intent::Close));
        app.tick(elapsed.as_secs_f64());
        front.follow(&mut app);

        let mut ui =
            Ui::new(&mut batch, app.context(), input.layout(), pointer, elapsed.as_secs_f32());
        clear_background(ui.theme.background);
        front.screens.draw(&app, &mut ui);
        let (intents, is_animating) = ui.finish();
        front.send(&mut app, intents);
        next_frame().await;
        log.note_frame();
        if is_animating || last_input.elapsed() < ALERT_AFTER_INPUT {
            std::thread::sleep(BUSY_FRAME.saturating_sub(began.elapsed()));
        } else if doze(&input, began) {
            // What the input starts must not be charged for the time asleep.
            last_frame = Instant::now();
        }
    }
    let is_recorded = app.close();
    front.follow(&mut app);
    log.report();
    is_recorded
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
