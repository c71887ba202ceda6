//! Each of the games' sounds, as a few notes.

use super::synthesis::Note;
use super::synthesis::Timbre::{Noise, Pure, Warm};

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Lift,
    /// A peg lands, after this many earlier jumps of its chain.
    Landing(usize),
    Refusal,
    Win,
    Loss,
    Blow,
    Berserk,
    /// A Borg fires at a hero.
    Beam,
    Lightning,
    Heal,
    Death,
    Cluck,
    Peck,
    Egg,
}

/// The pitch that is `steps` up the major pentatonic scale from middle C. Any of its notes sound well together.
fn scale(steps: usize) -> f32 {
    const MIDDLE_C: f32 = 261.63;
    const SEMITONES: [usize; 5] = [0, 2, 4, 7, 9];
    let semitones = 12 * (steps / SEMITONES.len()) + SEMITONES[steps % SEMITONES.len()];
    MIDDLE_C * (semitones as f32 / 12.0).exp2()
}

/// Notes of the scale, one after another and `gap` seconds apart.
fn tune(steps: &[usize], gap: f32, note: impl Fn(f32) -> Note) -> Vec<Note> {
    steps.iter().enumerate().map(|(index, &steps)| note(scale(steps)).after(gap * index as f32)).collect()
}

impl Sound {
    pub fn notes(self) -> Vec<Note> {
        // A longer chain stays on its last pitch, which would otherwise grow shrill.
        const HIGHEST_LANDING: usize = 9;
        match self {
            Self::Lift => vec![Note::new(Pure, 520.0, 0.07, 0.14).sliding_to(700.0)],
            Self::Landing(earlier) => vec![
                Note::new(Warm, scale(2 + earlier.min(HIGHEST_LANDING)), 0.18, 0.34),
                Note::new(Noise, 1400.0, 0.025, 0.14),
            ],
            Self::Refusal => vec![Note::new(Warm, 220.0, 0.1, 0.26), Note::new(Warm, 185.0, 0.14, 0.26).after(0.09)],
            Self::Win => tune(&[5, 7, 8, 10], 0.09, |hertz| Note::new(Warm, hertz, 0.55, 0.2)),
            Self::Loss => tune(&[3, 2, 0], 0.15, |hertz| Note::new(Warm, hertz, 0.45, 0.2)),
            Self::Blow => {
                vec![Note::new(Warm, 230.0, 0.14, 0.3).sliding_to(110.0), Note::new(Noise, 1500.0, 0.09, 0.24)]
            }
            Self::Berserk => vec![
                Note::new(Warm, 170.0, 0.32, 0.34).sliding_to(60.0),
                Note::new(Noise, 1600.0, 0.24, 0.26).sliding_to(500.0),
            ],
            Self::Beam => vec![Note::new(Warm, 760.0, 0.1, 0.13).sliding_to(300.0)],
            Self::Lightning => vec![
                Note::new(Noise, 3000.0, 0.06, 0.2),
                Note::new(Noise, 2600.0, 0.08, 0.2).after(0.05),
                Note::new(Noise, 1200.0, 0.45, 0.28).sliding_to(200.0).after(0.1),
            ],
            Self::Heal => tune(&[6, 8, 11], 0.07, |hertz| Note::new(Pure, hertz, 0.45, 0.14)),
            Self::Death => {
                vec![Note::new(Warm, 330.0, 0.45, 0.26).sliding_to(70.0), Note::new(Noise, 500.0, 0.3, 0.12)]
            }
            Self::Cluck => vec![
                Note::new(Warm, 480.0, 0.06, 0.22).sliding_to(360.0),
                Note::new(Warm, 480.0, 0.06, 0.2).sliding_to(360.0).after(0.09),
                Note::new(Warm, 520.0, 0.13, 0.22).sliding_to(760.0).after(0.18),
            ],
            Self::Peck => [0.0, 0.08]
                .into_iter()
                .flat_map(|start| {
                    let knock = Note::new(Pure, 1100.0, 0.035, 0.2).sliding_to(700.0);
                    [knock.after(start), Note::new(Noise, 2200.0, 0.02, 0.14).after(start)]
                })
                .collect(),
            Self::Egg => tune(&[8, 10], 0.08, |hertz| Note::new(Pure, hertz, 0.35, 0.18)),
        }
    }
}
