//! Sound on Linux. ALSA is loaded at run time, so building needs no system package.

use std::collections::VecDeque;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;
use std::sync::mpsc::Receiver;

use libloading::Library;

use super::Sound;
use super::synth::SAMPLE_RATE;

type Pcm = *mut c_void;

const PLAYBACK: c_int = 0;
const SIGNED_16_LITTLE_ENDIAN: c_int = 2;
const INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;
const CHUNK: usize = 256;

/// It is never unloaded, since its plug-ins may have threads of their own.
// SAFETY: loading ALSA runs nothing but its own set-up.
static ALSA: LazyLock<Option<Library>> =
    LazyLock::new(|| unsafe { Library::new("libasound.so.2").ok() });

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

/// Opens the device, and plays sounds until it is lost or the game ends.
pub(super) fn play(first: Sound, later: &Receiver<Sound>) -> Option<()> {
    let alsa = ALSA.as_ref()?;
    // SAFETY: the signatures are those of ALSA's `pcm.h` and `error.h`, and the device is used only
    // while it is open.
    unsafe {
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
        let close = alsa.get::<unsafe extern "C" fn(Pcm) -> c_int>(b"snd_pcm_close").ok()?;
        quiet(ignore_error);
        let mut pcm: Pcm = std::ptr::null_mut();
        (open(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) == 0).then_some(())?;
        let format = SIGNED_16_LITTLE_ENDIAN;
        if set_up(pcm, format, INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_MICROSECONDS) == 0 {
            mix(first, later, |bytes| {
                let is_written = || write(pcm, bytes.as_ptr(), (bytes.len() / 2) as c_ulong) >= 0;
                // The device runs dry between sounds, and has to be started again.
                is_written() || prepare(pcm) == 0 && is_written()
            });
        }
        close(pcm);
    }
    Some(())
}

/// Adds up the sounds as they come, and hands them on in chunks for as long as `write` takes them.
fn mix(first: Sound, later: &Receiver<Sound>, write: impl Fn(&[u8]) -> bool) {
    let (mut waiting, mut mixed) = (Some(first), VecDeque::<f32>::new());
    while waiting.is_some() || !mixed.is_empty() {
        for (effect, gain) in waiting.take().into_iter().chain(later.try_iter()) {
            let samples = effect.samples();
            // Silence after the sound fills the device's buffer, without which it won't start.
            mixed.resize(mixed.len().max(samples.len() + SAMPLE_RATE as usize / 16), 0.0);
            mixed.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
        }
        let chunk = mixed.drain(..CHUNK.min(mixed.len()));
        let bytes: Vec<u8> =
            chunk.flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
        if !write(&bytes) {
            return;
        }
        if mixed.is_empty() {
            waiting = later.recv().ok();
        }
    }
}
