//! The sound effects, made from sine waves.

use std::f32::consts::TAU;

pub(super) const SAMPLE_RATE: u32 = 44_100;
/// Meals climb a pentatonic scale, in hertz.
pub(super) const SCALE: [f32; 5] = [523.25, 587.33, 659.25, 783.99, 880.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// A meal, sounded on this note of [`SCALE`].
    Eat(u8),
    /// A bonus fruit appears.
    Glint,
    Bonus,
    Key,
    Gates,
    Burrow,
    Click,
    Crack,
    Squeak,
    Bump,
    Wither,
    Crash,
    Win,
    Star,
    Tick,
    HandOver,
    TakeBack,
}

/// Its start and length in seconds, and its pitch at each end in hertz.
struct Note(f32, f32, f32, f32);

impl Effect {
    fn notes(self) -> Vec<Note> {
        let tune = |gap: f32, length: f32, pitches: &[f32]| {
            pitches
                .iter()
                .zip(0_u8..)
                .map(|(&hz, n)| Note(gap * f32::from(n), length, hz, hz))
                .collect()
        };
        match self {
            Self::Eat(note) => vec![Note(
                0.0,
                0.14,
                SCALE[usize::from(note)] * 0.8,
                SCALE[usize::from(note)] * 1.2,
            )],
            Self::Glint => vec![Note(0.15, 0.2, 1568.0, 2093.0)],
            Self::Bonus => tune(0.05, 0.18, &[783.99, 987.77, 1174.7, 1568.0]),
            Self::Key => tune(0.06, 0.16, &[1318.5, 1760.0]),
            Self::Gates => tune(0.08, 0.26, &[1318.5, 392.0, 523.25, 783.99]),
            Self::Burrow => tune(0.09, 0.36, &[261.63, 392.0, 523.25, 1046.5]),
            Self::Click => vec![Note(0.0, 0.03, 1200.0, 700.0), Note(0.05, 0.06, 330.0, 260.0)],
            Self::Crack => vec![Note(0.0, 0.025, 3400.0, 2500.0), Note(0.03, 0.03, 2700.0, 3600.0)],
            Self::Squeak => vec![Note(0.0, 0.07, 1900.0, 2900.0)],
            Self::Bump => vec![Note(0.0, 0.09, 170.0, 110.0)],
            Self::Wither => vec![Note(0.0, 0.22, 392.0, 262.0)],
            Self::Crash => vec![Note(0.0, 0.2, 150.0, 50.0), Note(0.02, 0.5, 330.0, 80.0)],
            Self::Win => tune(0.11, 0.55, &[523.25, 659.25, 783.99, 1046.5, 1318.5]),
            Self::Star => tune(0.09, 0.3, &[1046.5, 1318.5, 1568.0]),
            Self::Tick => tune(0.0, 0.05, &[880.0]),
            Self::HandOver => tune(0.07, 0.14, &[440.0, 659.25]),
            Self::TakeBack => tune(0.07, 0.14, &[659.25, 440.0]),
        }
    }

    /// Mono samples from -1 to 1.
    pub(super) fn samples(self) -> Vec<f32> {
        let rate = SAMPLE_RATE as f32;
        let mut samples: Vec<f32> = Vec::new();
        for Note(start, length, from, to) in self.notes() {
            let (first, count) = ((start * rate) as usize, (length * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            let mut phase = 0.0_f32;
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let share = index as f32 / count as f32;
                phase += TAU * (from + (to - from) * share) / rate;
                // A short rise and a fall to nothing keep the ends from clicking.
                let envelope = (index as f32 / (0.004 * rate)).min(1.0) * (1.0 - share).powi(3);
                *sample += 0.4 * envelope * (phase.sin() + 0.25 * (2.0 * phase).sin());
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::Effect::*;

    #[test]
    fn every_effect_is_audible_unclipped_and_ends_in_silence() {
        for effect in [
            Eat(0),
            Eat(4),
            Glint,
            Bonus,
            Key,
            Gates,
            Burrow,
            Click,
            Crack,
            Squeak,
            Bump,
            Wither,
            Crash,
            Win,
            Star,
            Tick,
            HandOver,
            TakeBack,
        ] {
            let samples = effect.samples();
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.2..1.0).contains(&peak), "{effect:?} peaks at {peak}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001);
        }
    }
}
