//! Turns the description of a sound into samples.

use std::f32::consts::{PI, TAU};

use rand::RngExt;

pub const SAMPLE_RATE: f32 = 48_000.0;

/// A note rises for this many seconds. A sudden start would be heard as a click.
const ATTACK: f32 = 0.004;

#[derive(Clone, Copy)]
pub enum Timbre {
    /// A sine wave.
    Pure,
    /// A sine wave with a soft octave and a softer twelfth above it, like a struck bar of wood.
    Warm,
    /// Noise with little in it above the note's pitch.
    Noise,
}

/// One part of a sound, which starts softly and dies away to nothing.
#[derive(Clone, Copy)]
pub struct Note {
    timbre: Timbre,
    start: f32,
    seconds: f32,
    first_hertz: f32,
    last_hertz: f32,
    level: f32,
}

impl Note {
    pub fn new(timbre: Timbre, hertz: f32, seconds: f32, level: f32) -> Self {
        Self { timbre, start: 0.0, seconds, first_hertz: hertz, last_hertz: hertz, level }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { start: seconds, ..self }
    }

    pub fn sliding_to(self, hertz: f32) -> Self {
        Self { last_hertz: hertz, ..self }
    }

    fn envelope(self, time: f32) -> f32 {
        let rise = 0.5 - 0.5 * (PI * (time / ATTACK).min(1.0)).cos();
        self.level * rise * (1.0 - time / self.seconds).powi(3)
    }

    /// The note's samples, with every pitch multiplied by `detuning`.
    fn samples(self, detuning: f32, random: &mut impl RngExt) -> impl Iterator<Item = f32> {
        let mut phase = 0.0_f32;
        let mut filters = [0.0_f32; 3];
        (0..sample_count(self.seconds)).map(move |index| {
            let time = index as f32 / SAMPLE_RATE;
            let hertz = self.first_hertz * (self.last_hertz / self.first_hertz).powf(time / self.seconds);
            let step = TAU * hertz * detuning / SAMPLE_RATE;
            phase = (phase + step) % TAU;
            let wave = match self.timbre {
                Timbre::Pure => phase.sin(),
                Timbre::Warm => 0.75 * phase.sin() + 0.2 * (2.0 * phase).sin() + 0.05 * (3.0 * phase).sin(),
                Timbre::Noise => {
                    // Each filter follows the one before it slowly, which takes off the hiss. A low pitch lets less
                    // through, and the division makes up for that.
                    let mut value = random.random_range(-1.0..1.0);
                    for filter in &mut filters {
                        *filter += step * (value - *filter);
                        value = *filter;
                    }
                    1.5 * value / step.sqrt()
                }
            };
            wave * self.envelope(time)
        })
    }
}

pub fn sample_count(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE) as usize
}

/// Adds up `notes`. Pitch and level vary a little from call to call, so that a repeated sound does not tire the ear.
pub fn render(notes: &[Note], random: &mut impl RngExt) -> Vec<f32> {
    let detuning = random.random_range(0.985..1.015);
    let level = random.random_range(0.85..1.0);
    let length = notes.iter().map(|note| sample_count(note.start) + sample_count(note.seconds)).max();
    let mut samples = vec![0.0; length.unwrap_or(0)];
    for note in notes {
        for (sum, sample) in samples[sample_count(note.start)..].iter_mut().zip(note.samples(detuning, random)) {
            *sum += level * sample;
        }
    }
    samples
}
