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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::super::synthesis::render;
    use super::*;

    fn played(mixer: &mut Mixer, seconds: f32) -> Vec<f32> {
        let mut output = vec![1.0; sample_count(seconds)];
        mixer.fill(&mut output, 1, SAMPLE_RATE as u32);
        output
    }

    #[test]
    fn five_boards_at_once_are_as_loud_as_one() {
        let [one, five] = [1, 5].map(|boards| {
            let mut mixer = Mixer::default();
            for board in 0..boards {
                mixer.add(Sound::Landing(board), 0.1, &[0.25; 100]);
            }
            played(&mut mixer, 0.2)
        });
        assert_eq!(one, five);
        assert_eq!(one.iter().position(|&sample| sample > 0.0), Some(sample_count(0.1)));
    }

    #[test]
    fn a_stereo_device_of_any_rate_gets_the_sound_on_time_in_both_channels() {
        for rate in [24_000, 44_100, 96_000] {
            let mut mixer = Mixer::default();
            mixer.add(Sound::Win, 0.25, &vec![0.25; sample_count(0.5)]);
            let mut output = vec![1.0; 2 * rate];
            mixer.fill(&mut output, 2, rate as u32);
            assert!(output.chunks(2).all(|frame| frame[0] == frame[1]));
            let is_heard = |frame: &[f32]| frame[0] > 0.1;
            let ends = [output.chunks(2).position(is_heard), output.chunks(2).rposition(is_heard)];
            assert_eq!(ends.map(|frame| (1000.0 * frame.unwrap() as f32 / rate as f32).round()), [250.0, 750.0]);
        }
    }

    #[test]
    fn a_flood_of_sounds_does_not_clip_and_leaves_no_backlog() {
        let mut mixer = Mixer::default();
        let mut random = StdRng::seed_from_u64(1);
        let sounds = [Sound::Landing(0), Sound::Berserk, Sound::Lightning, Sound::Death, Sound::Win, Sound::Blow];
        for _ in 0..60 {
            for sound in sounds {
                mixer.add(sound, 0.0, &render(&sound.notes(), &mut random));
            }
            assert!(played(&mut mixer, 1.0 / 60.0).iter().all(|sample| sample.abs() < 0.9));
        }
        played(&mut mixer, 0.9);
        assert!(played(&mut mixer, 1.0).iter().all(|&sample| sample == 0.0));
    }
}
