//! Opens the window and runs its loop: input, time, then a picture.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::miniquad::conf::{Icon, Platform};
use macroquad::miniquad::window::{screen_size, set_ime_position};
use macroquad::prelude::{
    Image, ImageFormat, get_time, is_quit_requested, next_frame, prevent_quit,
};

use super::front::Front;
use super::gpu::{Gpu, MOST_QUADS};
use super::input::{Input, Signal};
use super::pacing::{FrameLog, Pacing};
use super::paint::{Batch, Frame, Ui};
use crate::app::{App, Intent};
use crate::platform::desktop::{Desktop, Missing, Native};
use crate::platform::quirks::{System, opening_size};
use crate::text::failures;

/// Set when the process is asked to end, as by Ctrl+C in its terminal.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static HAS_FAILED: AtomicBool = AtomicBool::new(false);
static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Says why no window can open, which macroquad would only panic about.
pub(crate) fn connect() -> Result<Native, &'static str> {
    // miniquad hooks its window up to its events only on x86.
    if cfg!(all(windows, target_arch = "aarch64")) {
        return Err(failures::NO_INPUT_ON_ARM);
    }
    Native::connect().map_err(|missing| match missing {
        Missing::Library => failures::NO_X11,
        Missing::Display => failures::NO_DISPLAY,
    })
}

/// Runs the game until it is closed. Fails if the window can't open. `on_crash` hears of any
/// failure that doesn't come back here, before the process ends.
pub(crate) fn open(
    app: App,
    desktop: Native,
    on_crash: impl Fn(&str) + Clone + Send + Sync + 'static,
) -> Result<(), String> {
    let log = FrameLog::start();
    let settings = &app.context().settings;
    let (width, height) = opening_size(settings.window, desktop.monitor());
    let needs_icon = System::THIS.needs_icon(&std::env::current_exe().unwrap_or_default());
    // Windows goes there once it is open, so that it has a size and a place to come back to. A
    // browser may refuse.
    let fullscreen = settings.fullscreen && matches!(System::THIS, System::Linux | System::Mac);
    let conf = macroquad::conf::Conf {
        miniquad_conf: macroquad::miniquad::conf::Conf {
            window_title: "Smart Snake".to_owned(),
            window_width: width as i32,
            window_height: height as i32,
            high_dpi: true,
            fullscreen,
            icon: needs_icon.then(icon).flatten(),
            platform: Platform { linux_wm_class: "smart-snake", ..Platform::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: MOST_QUADS * 4 + 8,
        draw_call_index_capacity: MOST_QUADS * 6 + 8,
        ..Default::default()
    };
    #[cfg(not(target_family = "wasm"))]
    crate::platform::signals::on_interrupt(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    let on_error = on_crash.clone();
    desktop.before_exit(Box::new(move || {
        if !HAS_OPENED.load(Ordering::Relaxed) && !HAS_FAILED.load(Ordering::Relaxed) {
            on_error(&failures::no_opengl(failures::REFUSED_BY_X11));
        }
    }));
    // macroquad reports a missing library or driver only by panicking.
    let (report_panic, window_thread) = (std::panic::take_hook(), std::thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            report_panic(panic);
            // The game goes on without another thread, such as the sound's.
            if std::thread::current().id() == window_thread {
                on_crash(&failures::crashed(&panic.to_string()));
            }
        }
    }));
    let show = std::panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            HAS_OPENED.store(true, Ordering::Relaxed);
            if !run(app, Front::new(desktop, fullscreen), log).await {
                std::process::exit(1);
            }
        });
    });
    std::panic::catch_unwind(show).map_err(|panic| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            std::panic::resume_unwind(panic);
        }
        HAS_FAILED.store(true, Ordering::Relaxed);
        let cause = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        failures::no_opengl(cause.unwrap_or_default())
    })
}

/// Runs the game until it is closed, and tells whether `--record` has its replay.
async fn run(mut app: App, mut front: Front, mut log: FrameLog) -> bool {
    prevent_quit();
    let (mut input, mut batch, mut pacing) =
        (Input::new(&front.desktop), Batch::new(), Pacing::new());
    let gpu = Gpu::new();
    let (mut is_busy, mut has_gained_focus) = (true, true);
    let mut waiting: VecDeque<Signal> = VecDeque::new();
    front.follow(&mut app);
    while !app.has_quit() && !IS_INTERRUPTED.load(Ordering::Relaxed) {
        let (signals, pointer) = input.read(&front.desktop);
        has_gained_focus |= signals.iter().any(|signal| matches!(signal, Signal::FocusGained));
        if std::mem::take(&mut has_gained_focus) {
            front.desktop.adopt_window();
            pacing.refresh_rate = front.desktop.refresh_rate();
        }
        let is_urgent = !signals.is_empty()
            || pointer.click.is_some()
            || !pointer.gestures.is_empty()
            || is_quit_requested();
        if is_urgent || pointer.is_active() || input.is_dragging() {
            pacing.note_input();
        }
        if !is_urgent {
            pacing.wait(&front.desktop, is_busy, pointer.is_inside());
        }
        // What a key means depends on the screen, which the disk's answer may be about to change,
        // and on the controls that were last drawn.
        waiting.extend(signals);
        while let Some(signal) =
            waiting.pop_front_if(|it| !app.is_waiting() && front.screens.is_ready_for(it))
        {
            let intents = front.screens.translate(&app, signal);
            front.send(&mut app, intents);
        }
        front.send(&mut app, is_quit_requested().then_some(Intent::Close));
        let elapsed = pacing.begin_frame();
        app.tick(elapsed.as_secs_f64());
        front.follow(&mut app);
        front.follow_window(&mut app);

        let window = (screen_size().into(), input.density());
        let frame = Frame::new(&app, window, input.has_keyboard, input.layout());
        let mut ui = Ui::new(&mut batch, frame, pointer, (get_time(), elapsed.as_secs_f32()));
        front.screens.draw(&app, &mut ui);
        let outcome = ui.finish();
        gpu.show(&mut batch);
        front.desktop.show_field(outcome.field.as_ref());
        if let Some([left, top, _, height]) = outcome.field.map(|field| field.area) {
            set_ime_position(left as i32, (top + height) as i32);
        }
        front.send(&mut app, outcome.intents);
        is_busy = outcome.is_animating || app.is_reading() || !waiting.is_empty();
        pacing.end_frame(&front.desktop, is_busy);
        next_frame().await;
        log.note_frame();
    }
    let is_recorded = app.close();
    front.follow(&mut app);
    log.report();
    is_recorded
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
