//! The sound device of Windows and macOS.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, Stream, StreamConfig};

use crate::platform::threads::lock;
use crate::platform::sound::mixer::Mixer;

/// A running device, which plays whatever its mixer holds. Dropping it closes the device.
pub struct Output {
    _stream: Stream,
    is_gone: Arc<AtomicBool>,
    pub mixer: Arc<Mutex<Mixer>>,
}

impl Output {
    /// Opens the default device, if there is one that works.
    ///
    /// It is opened as it is set up. Windows would send a single channel to the left speaker, and macOS would change the
    /// whole system's rate. Both take samples as `f32`.
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let StreamConfig { channels, sample_rate, .. } = config;
        let mixer = Arc::<Mutex<Mixer>>::default();
        let source = Arc::clone(&mixer);
        let is_gone = Arc::<AtomicBool>::default();
        let noticed = Arc::clone(&is_gone);
        let on_error = move |error: cpal::Error| {
            if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
                noticed.store(true, Ordering::Relaxed);
            }
        };
        let stream =
            device.build_output_stream(config, move |output, _| lock(&source).fill(output, channels.into(), sample_rate), on_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, is_gone, mixer })
    }

    /// Whether the device still plays, and has not been unplugged.
    pub fn is_running(&self) -> bool {
        !self.is_gone.load(Ordering::Relaxed)
    }
}
