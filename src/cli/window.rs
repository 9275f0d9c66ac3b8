//! The calls that open the window.

use std::rc::Rc;

use super::arguments::PlayArguments;
use super::players::SoloPlayer;
use super::{Failure, complain, load};
use crate::app::host::Machine;
use crate::app::{App, Flags, Launch, Opening};
use crate::platform::desktop::{Desktop, Native};
use crate::platform::machine::SystemMachine;
use crate::record::replay::AnyReplay;
use crate::rules::round::{Round, Terms};
use crate::store::{self, Home, StoreError};
use crate::text::failures::{self, SEED_OF_THE_DAY};
use crate::ui;

pub(super) fn play(home: Home, arguments: PlayArguments) -> Result<(), Failure> {
    let PlayArguments { level, daily, autopilot, speed, record, players, rules } = arguments;
    if daily.level().and(rules.seed).is_some() {
        complain("warning", &SEED_OF_THE_DAY);
    }
    let level = level.or(daily.level());
    let (level, opening) = match load(&home, level.as_deref().unwrap_or(store::DEFAULT_LEVEL)) {
        Ok(loaded) => (loaded, if autopilot { Opening::Autopilot } else { Opening::Waiting }),
        // Someone who double-clicked has no terminal to read the error in.
        Err(error) if level.is_none() && ui::connect().is_ok() => {
            complain("warning", &error);
            (home.built_in_default()?, Opening::BrokenLevel(error))
        }
        Err(error) => return Err(error.into()),
    };
    let seed = rules.seed.unwrap_or_else(|| SystemMachine.fresh_seed());
    let (options, versus, target) = (rules.options(), players.versus(), players.target);
    let started = match versus.len() {
        0 => crate::rules::game::Game::new(&level.level, options, seed).map(drop),
        snakes => Round::new(&level.level, Terms { options, snakes, target }, seed, 0).map(drop),
    };
    started.map_err(|error| StoreError::Level(level.label.clone(), error))?;
    if let Some(path) = &record {
        home.check_replaceable(path)?;
        crate::platform::disk::check_writable(path)?;
    }
    let flags = Flags {
        speed,
        autopilot_speed: speed,
        planner: match players.pilots()[..] {
            [SoloPlayer::Planner(planner)] => Some(planner),
            _ => None,
        },
        seed: rules.seed,
        blocks: rules.blocks,
        foods: rules.foods,
        wrap: rules.wrap,
        record,
        bots: players.start_bots()?,
        versus,
        target,
    };
    open_window(Launch {
        home,
        level,
        flags,
        seed,
        opening,
        reopens: std::env::args_os().len() == 1,
    })
}

pub(super) fn watch(home: Home, replay: AnyReplay) -> Result<(), Failure> {
    open_window(to_watch(home, replay)?)
}

pub(super) fn to_watch(home: Home, replay: AnyReplay) -> Result<Launch, Failure> {
    let (level, opening) = (home.built_in_default()?, Opening::Replay(replay));
    Ok(Launch {
        home,
        level,
        flags: Flags::default(),
        seed: SystemMachine.fresh_seed(),
        opening,
        reopens: false,
    })
}

fn open_window(launch: Launch) -> Result<(), Failure> {
    let home = launch.home.clone();
    let desktop = ui::connect().map_err(|cause| Failure::NoWindow(cause.to_owned()))?;
    let app = App::new(launch, Rc::new(SystemMachine));
    ui::open(app, desktop, move |crash| make_known(&home, crash)).map_err(Failure::NoWindow)
}

/// After a double-click there is no terminal, so a failure also goes into the log and a box.
pub(super) fn make_known(home: &Home, failure: &str) {
    let log = home.write_log(&failures::log(failure));
    Native::alert(&failures::alert(failure, log.as_deref()));
}
