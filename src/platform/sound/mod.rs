//! Sound effects. Without a sound device they are silent.

#[cfg(not(target_family = "wasm"))]
#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod device;
mod synth;

use std::time::Duration;

use super::Instant;
use crate::app::Cue;
use crate::rules::game::Event;
use crate::rules::level::Tile;
pub(crate) use synth::Effect;

/// Small sounds closer together than this would run into a buzz.
const LEAST_GAP: Duration = Duration::from_millis(220);

/// An effect, and how loud to play it.
type Sound = (Effect, f32);

impl Effect {
    pub fn of(cue: Cue) -> Option<Self> {
        match cue {
            Cue::Move(Event::Ate, _, meals) => Some(Self::Eat((meals % synth::SCALE.len()) as u8)),
            Cue::Move(Event::TookKey, ..) => Some(Self::Key),
            Cue::Move(Event::OpenedGates, ..) => Some(Self::Gates),
            Cue::Move(Event::Won | Event::GotHome, ..) | Cue::Triumph => Some(Self::Win),
            Cue::Move(Event::Died(_), ..) => Some(Self::Crash),
            Cue::Move(Event::Blocked, ..) | Cue::Refused(_) => Some(Self::Bump),
            Cue::HandedOver | Cue::VolumeSet => Some(Self::HandOver),
            Cue::TookBack => Some(Self::TakeBack),
            Cue::Star(..) => Some(Self::Star),
            Cue::BonusGrown => Some(Self::Glint),
            Cue::BonusEaten(..) => Some(Self::Bonus),
            Cue::Piece(Tile::Burrow, _) => Some(Self::Burrow),
            Cue::Piece(Tile::Plate, _) => Some(Self::Click),
            Cue::Piece(Tile::Ice, _) => Some(Self::Crack),
            Cue::Piece(Tile::Mouse, _) => Some(Self::Squeak),
            Cue::Beat => Some(Self::Tick),
            Cue::Move(..) | Cue::Piece(..) | Cue::Felt(_) | Cue::NewScene | Cue::Asked => None,
        }
    }
}

/// Thins out meals that come in quick succession, to fewer and softer ones the longer it lasts.
#[derive(Default)]
struct Limiter {
    last_played: Option<Instant>,
    skipped: u32,
}

impl Limiter {
    /// How loud to play a sound now, if at all.
    fn gain(&mut self, effect: Effect, now: Instant) -> Option<f32> {
        use Effect::*;
        if !matches!(effect, Eat(_) | Bump | Wither | Click | Crack | Squeak) {
            return Some(1.0);
        }
        let gap = LEAST_GAP * (1 + self.skipped.min(12) / 4);
        if self.last_played.is_some_and(|last| now - last < gap) {
            self.skipped += 1;
            return None;
        }
        self.last_played = Some(now);
        Some(if std::mem::take(&mut self.skipped) > 1 { 0.4 } else { 1.0 })
    }
}

pub(crate) struct Speaker {
    output: Box<dyn Fn(Sound)>,
    limiter: Limiter,
}

impl Speaker {
    pub fn new() -> Self {
        Self { output: Box::new(output()), limiter: Limiter::default() }
    }

    pub fn play(&mut self, effect: Effect, volume: f32) {
        if let Some(gain) = self.limiter.gain(effect, Instant::now()).filter(|_| volume > 0.0) {
            // Loudness is heard roughly as the square root of amplitude.
            (self.output)((effect, gain * volume * volume));
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn output() -> impl Fn(Sound) {
    let (sounds, inbox) = std::sync::mpsc::channel();
    // Each sound that finds no device open tries again, so one that was lost comes back.
    std::thread::spawn(move || inbox.iter().for_each(|first| _ = device::play(first, &inbox)));
    move |sound| _ = sounds.send(sound)
}

#[cfg(target_family = "wasm")]
fn output() -> impl Fn(Sound) {
    |(effect, gain)| {
        let samples = effect.samples().into_iter().flat_map(|it| (it * gain).to_le_bytes());
        super::page::exchange(("play", synth::SAMPLE_RATE), &samples.collect::<Vec<u8>>());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard_in_ten_seconds(meals_a_second: u32) -> usize {
        let (mut limiter, start) = (Limiter::default(), Instant::now());
        let time = |meal: u32| start + Duration::from_secs(1) * meal / meals_a_second;
        (0..10 * meals_a_second).filter_map(|meal| limiter.gain(Effect::Eat(0), time(meal))).count()
    }

    #[test]
    fn a_player_hears_every_meal_and_a_racing_autopilot_one_a_second() {
        assert_eq!(heard_in_ten_seconds(3), 30);
        assert_eq!(heard_in_ten_seconds(500), 12);
    }
}
