//! Sound on Linux. ALSA is loaded at run time, so building needs no system package.

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{self, Receiver, Sender};

use libloading::Library;

use super::synth::{Effect, SAMPLE_RATE};

type Pcm = *mut c_void;

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;
const CHUNK: usize = 256;

pub(super) struct Device(Sender<(Effect, f32)>);

impl Device {
    pub fn open() -> Self {
        let (sender, effects) = mpsc::channel();
        // SAFETY: see `serve`.
        std::thread::spawn(move || unsafe { serve(&effects) });
        Self(sender)
    }

    pub fn play(&self, effect: Effect, gain: f32) {
        // With no device the thread has ended, and the game is silent.
        let _ = self.0.send((effect, gain));
    }
}

/// `snd_local_error_handler_t`: the file, line, function, error, format, and a `va_list`.
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

/// Plays effects until the game ends. The device is opened at the first one.
///
/// # Safety
/// The library found must be ALSA: the signatures are those of its `pcm.h` and `error.h`.
unsafe fn serve(effects: &Receiver<(Effect, f32)>) -> Option<()> {
    let mut waiting = Some(effects.recv().ok()?);
    unsafe {
        // It is never unloaded, since its plug-ins may have threads of their own.
        let alsa: &Library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
        let quiet = alsa
            .get::<unsafe extern "C" fn(ErrorHandler) -> *mut c_void>(b"snd_lib_error_set_local")
            .ok()?;
        let open = alsa
            .get::<unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int>(
                b"snd_pcm_open",
            )
            .ok()?;
        let set_up = alsa
            .get::<unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int>(
                b"snd_pcm_set_params",
            )
            .ok()?;
        let write = alsa
            .get::<unsafe extern "C" fn(Pcm, *const u8, c_ulong) -> c_long>(b"snd_pcm_writei")
            .ok()?;
        let prepare = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_prepare").ok()?;
        quiet(ignore_error);
        let mut pcm: Pcm = std::ptr::null_mut();
        (open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0).then_some(())?;
        (set_up(
            pcm,
            SIGNED_16_LITTLE_ENDIAN,
            INTERLEAVED,
            1,
            SAMPLE_RATE,
            1,
            LATENCY_MICROSECONDS,
        ) == 0)
            .then_some(())?;
        let mut mixed: VecDeque<f32> = VecDeque::new();
        loop {
            for (effect, gain) in waiting.take().into_iter().chain(effects.try_iter()) {
                let samples = effect.samples();
                // Silence after the sound fills the device's buffer, without which it won't start.
                mixed.resize(mixed.len().max(samples.len() + SAMPLE_RATE as usize / 16), 0.0);
                mixed.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
            }
            let chunk = mixed.drain(..CHUNK.min(mixed.len()));
            let bytes: Vec<u8> =
                chunk.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
            let frames = (bytes.len() / 2) as c_ulong;
            // The device runs dry between sounds, and has to be started again.
            if write(pcm, bytes.as_ptr(), frames) < 0 && prepare(pcm) == 0 {
                write(pcm, bytes.as_ptr(), frames);
            }
            if mixed.is_empty() {
                waiting = Some(effects.recv().ok()?);
            }
        }
    }
}
