//! Sound on Windows and macOS.

use quad_snd::{AudioContext, PlaySoundParams, Sound};

use super::synth::{Effect, SAMPLE_RATE, SCALE};

pub(super) struct Device {
    mixer: AudioContext,
    sounds: Vec<(Effect, Sound)>,
}

impl Device {
    pub fn open() -> Self {
        let others = [
            Effect::Bump,
            Effect::Wither,
            Effect::Crash,
            Effect::Win,
            Effect::Star,
            Effect::Tick,
            Effect::HandOver,
            Effect::TakeBack,
        ];
        let mixer = AudioContext::new();
        let load = |effect: Effect| (effect, Sound::load(&mixer, &wave_file(&effect.samples())));
        let sounds = (0..SCALE.len() as u8).map(Effect::Eat).chain(others).map(load).collect();
        Self { mixer, sounds }
    }

    pub fn play(&self, effect: Effect, volume: f32) {
        if let Some((_, sound)) = self.sounds.iter().find(|(known, _)| *known == effect) {
            sound.play(&self.mixer, PlaySoundParams { looped: false, volume });
        }
    }
}

/// 16-bit mono PCM in a RIFF header.
fn wave_file(samples: &[f32]) -> Vec<u8> {
    let size = 2 * samples.len() as u32;
    let tag = |name: &[u8; 4]| u32::from_le_bytes(*name);
    let (pcm_mono, two_bytes_of_16_bits) = (0x0001_0001, 0x0010_0002);
    let header = [
        tag(b"RIFF"),
        36 + size,
        tag(b"WAVE"),
        tag(b"fmt "),
        16,
        pcm_mono,
        SAMPLE_RATE,
        2 * SAMPLE_RATE,
        two_bytes_of_16_bits,
        tag(b"data"),
        size,
    ];
    let data = samples.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes());
    header.into_iter().flat_map(u32::to_le_bytes).chain(data).collect()
}
