//! The program's start in a browser. Its address may give `level` and `seed`, as a command would.

use std::process::ExitCode;
use std::rc::Rc;

use crate::app::host::Machine;
use crate::app::{App, Flags, Launch, Opening};
use crate::platform::browser::{Browser, find_home, parameter};
use crate::store::DEFAULT_LEVEL;
use crate::text::failures;
use crate::ui;

/// Returns once the window is open. The page then asks for each frame.
pub fn run() -> ExitCode {
    let (home, browser) = (find_home(), Browser::default());
    let seed = parameter("seed")
        .and_then(|text| text.parse().inspect_err(|_| browser.warn(failures::BAD_SEED)).ok());
    let chosen = parameter("level")
        .and_then(|name| home.level(&name).inspect_err(|it| browser.warn(&it.summary())).ok());
    let launch = Launch {
        reopens: chosen.is_none(),
        level: chosen.unwrap_or_else(|| {
            home.level(DEFAULT_LEVEL).or_else(|_| home.built_in_default()).expect("it is bundled")
        }),
        home,
        flags: Flags { seed, ..Flags::default() },
        seed: seed.unwrap_or_else(|| browser.fresh_seed()),
        opening: Opening::Waiting,
    };
    let app = App::new(launch, Rc::new(browser));
    // The page sees a crash for itself, and says so.
    let opened = ui::connect().is_ok_and(|desktop| ui::open(app, desktop, |_| {}).is_ok());
    if opened { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
