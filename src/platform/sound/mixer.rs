//! Adds up the sounds that are due, so that they never pile up or clip.

use std::collections::VecDeque;
use std::mem::discriminant;
use std::ops::Range;

use super::effects::Sound;
use super::synthesis::{SAMPLE_RATE, sample_count};

/// The most sounds that are heard at once. A further one is left out.
const MOST_AT_ONCE: usize = 4;
/// A sound is left out if another of its kind starts within this many seconds of it.
const LEAST_GAP: f32 = 0.055;

/// The samples that are still to be played.
#[derive(Default)]
pub struct Mixer {
    coming: VecDeque<f32>,
    /// The number of samples that have been played.
    now: usize,
    /// How far the device has come from the first of the coming samples to the second.
    fraction: f32,
    /// Each sound that has not ended, with the samples that it lasts for.
    sounds: Vec<(Sound, Range<usize>)>,
}

impl Mixer {
    /// Mixes in the `samples` of `sound` from `delay` seconds on, unless that moment is crowded.
    pub fn add(&mut self, sound: Sound, delay: f32, samples: &[f32]) {
        let offset = sample_count(delay);
        let span = self.now + offset..self.now + offset + samples.len();
        self.sounds.retain(|(_, other)| other.end > self.now);
        let is_repeat = self.sounds.iter().any(|(other, other_span)| {
            discriminant(other) == discriminant(&sound)
                && other_span.start.abs_diff(span.start) < sample_count(LEAST_GAP)
        });
        let at_once = self.sounds.iter().filter(|(_, other)| other.contains(&span.start)).count();
        if is_repeat || at_once >= MOST_AT_ONCE {
            return;
        }
        self.coming.resize(self.coming.len().max(offset + samples.len()), 0.0);
        for (sum, sample) in self.coming.range_mut(offset..).zip(samples) {
            *sum += sample;
        }
        self.sounds.push((sound, span));
    }

    /// Fills `output` with the next frames for a device that has this many `channels`, and plays `rate` frames a second.
    ///
    /// The sounds have almost nothing above 5 kHz, so a straight line between two samples is exact enough at any rate.
    pub fn fill(&mut self, output: &mut [f32], channels: usize, rate: u32) {
        // Only the front pair of a surround set plays, since its other channels include the subwoofer.
        const FRONT_CHANNELS: usize = 2;
        for frame in output.chunks_mut(channels.max(1)) {
            let [now, next] = [0, 1].map(|index| self.coming.get(index).copied().unwrap_or(0.0));
            // The curve leaves a soft sound as it is, and bends a loud sum so that it stays within full scale.
            let sample = (now + (next - now) * self.fraction).tanh();
            frame.fill(0.0);
            frame.iter_mut().take(FRONT_CHANNELS).for_each(|channel| *channel = sample);
            self.fraction += SAMPLE_RATE / rate.max(1) as f32;
            while self.fraction >= 1.0 {
                self.fraction -= 1.0;
                self.coming.pop_front();
                self.now += 1;
            }
        }
    }
}
