//! Sound on Windows and macOS, through macroquad.

use macroquad::audio::{PlaySoundParams, Sound, load_sound_from_bytes, play_sound};

use super::synth::{Effect, SAMPLE_RATE, SCALE};

pub(super) struct Device(Vec<(Effect, Sound)>);

impl Device {
    pub async fn open() -> Self {
        let others = [
            Effect::Bump,
            Effect::Wither,
            Effect::Crash,
            Effect::Win,
            Effect::Tick,
            Effect::HandOver,
            Effect::TakeBack,
        ];
        let mut sounds = Vec::new();
        for effect in (0..SCALE.len() as u8).map(Effect::Eat).chain(others) {
            sounds.extend(
                load_sound_from_bytes(&wave_file(&effect.samples()))
                    .await
                    .map(|sound| (effect, sound)),
            );
        }
        Self(sounds)
    }

    pub fn play(&self, effect: Effect, volume: f32) {
        if let Some((_, sound)) = self.0.iter().find(|(known, _)| *known == effect) {
            play_sound(sound, PlaySoundParams { looped: false, volume });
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
