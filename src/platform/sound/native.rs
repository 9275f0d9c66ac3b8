//! Sound on Windows and macOS.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver};

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Source};

use super::Sound;
use super::synth::SAMPLE_RATE;

/// Opens the device, and plays sounds until it is lost or the game ends.
pub(super) fn play(first: Sound, later: &Receiver<Sound>) -> Option<()> {
    let (report, failures) = mpsc::channel();
    let builder = DeviceSinkBuilder::from_default_device().ok()?;
    let mut device =
        builder.with_error_callback(move |_| _ = report.send(())).open_stream().ok()?;
    device.log_on_drop(false);
    for (effect, gain) in std::iter::once(first).chain(later) {
        if failures.try_recv().is_ok() {
            break;
        }
        let mono =
            SamplesBuffer::new(NonZero::new(1)?, NonZero::new(SAMPLE_RATE)?, effect.samples());
        device.mixer().add(mono.amplify(gain));
    }
    Some(())
}
