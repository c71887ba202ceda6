//! The samples of each sound, and their mixing.

use parlour::platform::sound::Sound;
use parlour::platform::sound::mixer::Mixer;
use parlour::platform::sound::synthesis::{SAMPLE_RATE, render, sample_count};
use rand::SeedableRng;
use rand::rngs::StdRng;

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

#[test]
fn every_sound_is_short_and_soft_and_has_no_click() {
    use Sound::*;
    let landings = [0, 1, 9, 500].map(Landing);
    let others = [Lift, Refusal, Win, Loss, Blow, Berserk, Beam, Lightning, Heal, Death, Cluck, Peck, Egg];
    for (sound, seed) in landings.into_iter().chain(others).flat_map(|sound| (0..5).map(move |seed| (sound, seed))) {
        let samples = render(&sound.notes(), &mut StdRng::seed_from_u64(seed));
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let steepest = samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most));
        assert!(samples.len() < sample_count(0.9), "{sound:?}");
        assert!((0.05..0.6).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(steepest < 0.1, "{sound:?} jumps by {steepest}");
        assert!(samples[0].abs().max(samples[samples.len() - 1].abs()) < 1e-4, "{sound:?}");
    }
}

#[test]
fn a_landing_climbs_along_its_chain_and_is_never_twice_the_same() {
    let mut random = StdRng::seed_from_u64(1);
    let mut landing = |earlier| render(&Sound::Landing(earlier).notes(), &mut random);
    let waves = |samples: Vec<f32>| {
        samples[sample_count(0.03)..].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    let pitches: Vec<usize> = (0..10).map(|earlier| waves(landing(earlier))).collect();
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher), "{pitches:?}");
    assert_ne!(landing(0), landing(0));
}
