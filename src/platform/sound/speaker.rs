//! Passes the window's sounds to the thread that plays them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::device::Output;
use super::effects::Sound;
use super::synthesis::render;
use crate::platform::threads::{Workers, lock};

/// The device is closed this long after the last cue. That outlasts the longest delay with the longest sound.
const CLOSE_AFTER: Duration = Duration::from_secs(3);
/// While the window has the focus, the device stays open this long. HDMI and Bluetooth take up to two seconds to wake,
/// and would swallow the move after a think.
const CLOSE_IN_FOCUS_AFTER: Duration = Duration::from_secs(60);
/// A device that could not be opened is not tried again for this long.
const RETRY_AFTER: Duration = Duration::from_secs(10);
/// If the device hangs, cues beyond this many are dropped, and the window never waits.
const MOST_WAITING: usize = 64;

/// A sound, and the seconds to wait before it, so that it falls in with an animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    pub delay: f32,
}

impl Sound {
    pub fn after(self, delay: f32) -> Cue {
        Cue { sound: self, delay }
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        sound.after(0.0)
    }
}

/// A cue on its way to the device.
pub struct Order {
    pub cue: Cue,
    gain: f32,
    given_at: Instant,
}

/// The window's way to be heard. The default one is connected to nothing.
#[derive(Default)]
pub struct Speaker {
    orders: Option<SyncSender<Order>>,
    has_focus: Arc<AtomicBool>,
}

impl Speaker {
    /// A speaker, and the other end at which its orders arrive.
    pub fn channel() -> (Self, Receiver<Order>) {
        let (sender, orders) = mpsc::sync_channel(MOST_WAITING);
        (Self { orders: Some(sender), has_focus: Arc::default() }, orders)
    }

    /// A speaker on the system's device, which is not looked for until the first sound.
    pub fn start(workers: &Workers) -> Self {
        let (speaker, orders) = Self::channel();
        let has_focus = Arc::clone(&speaker.has_focus);
        workers.start_thread("sound", move || play_orders(&orders, &has_focus));
        speaker
    }

    /// Tells the speaker whether the window has the focus.
    pub fn note_focus(&self, has_focus: bool) {
        self.has_focus.store(has_focus, Ordering::Relaxed);
    }

    /// Plays a sound at this percentage of full volume.
    pub fn play(&self, cue: Cue, volume_percent: u8) {
        // The ear hears ratios, so the square spreads the slider's effect over its length.
        let gain = (f32::from(volume_percent.min(100)) / 100.0).powi(2);
        if let Some(sender) = &self.orders
            && gain > 0.0
        {
            sender.try_send(Order { cue, gain, given_at: Instant::now() }).ok();
        }
    }
}

/// Opens the device for each run of sounds, until the window has gone. Without a device the orders are dropped.
fn play_orders(orders: &Receiver<Order>, has_focus: &AtomicBool) {
    let mut failed_at: Option<Instant> = None;
    while let Ok(first) = orders.recv() {
        if failed_at.is_some_and(|at| at.elapsed() < RETRY_AFTER) {
            continue;
        }
        let Some(output) = Output::open() else {
            failed_at = Some(Instant::now());
            continue;
        };
        mix(first, &output);
        while let Some(order) = next_order(orders, has_focus)
            && output.is_running()
        {
            mix(order, &output);
        }
    }
}

/// Waits for the next order for as long as the device should stay open.
fn next_order(orders: &Receiver<Order>, has_focus: &AtomicBool) -> Option<Order> {
    let since = Instant::now();
    loop {
        match orders.recv_timeout(CLOSE_AFTER) {
            Ok(order) => return Some(order),
            Err(RecvTimeoutError::Timeout)
                if has_focus.load(Ordering::Relaxed) && since.elapsed() < CLOSE_IN_FOCUS_AFTER => {}
            Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => return None,
        }
    }
}

fn mix(Order { cue, gain, given_at }: Order, output: &Output) {
    let samples: Vec<f32> =
        render(&cue.sound.notes(), &mut rand::rng()).into_iter().map(|sample| gain * sample).collect();
    let delay = (cue.delay - given_at.elapsed().as_secs_f32()).max(0.0);
    lock(&output.mixer).add(cue.sound, delay, &samples);
}
