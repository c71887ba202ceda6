//! The animation of a chain that has just been played or undone.

use eframe::egui::Color32;

use crate::peg::{Hole, Jump};
use crate::platform::sound::{Cue, Sound};
use crate::ui::board::{MARBLE_RADIUS, SpriteMesh, Transform};
use crate::ui::style::sketch::{arc, ease};

/// How the jumping peg moves in an animation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Forward,
    Undone,
    /// The player dragged the peg to its landing, so only the taken pegs are animated.
    Carried,
}

/// A chain that is being animated.
pub struct Flight {
    pub chain: Vec<Jump>,
    pub motion: Motion,
    pub started: f64,
}

impl Flight {
    pub fn seconds(&self) -> f64 {
        let hops = if self.motion == Motion::Carried { 1 } else { self.chain.len() };
        (0.08 + 0.18 * hops as f64).min(1.2)
    }

    /// The sound of each landing, in time with the animation. `earlier` is the number of jumps that the peg's chain had
    /// before these.
    pub fn cues(&self, earlier: usize, is_animated: bool) -> impl Iterator<Item = Cue> {
        // With no hops to keep time with, the landings follow each other at once.
        const QUICK_HOP: f32 = 0.06;
        const MOST_HEARD: usize = 20;
        let (first, hop) = if is_animated && self.motion == Motion::Forward {
            let hop = self.seconds() as f32 / self.chain.len() as f32;
            (0.8 * hop, hop)
        } else {
            (0.0, QUICK_HOP)
        };
        (0..self.chain.len().min(MOST_HEARD))
            .map(move |index| Sound::Landing(earlier + index).after(first + hop * index as f32))
    }

    /// The holes whose pegs the animation paints in place of the board.
    pub fn holes(&self) -> impl Iterator<Item = Hole> {
        self.chain.iter().flat_map(|jump| jump.holes())
    }

    /// Paints the chain at `phase`, which runs from 0 to 1.
    pub fn paint(&self, sprites: &mut SpriteMesh, transform: &Transform, colour: Color32, phase: f32) {
        let radius = MARBLE_RADIUS * transform.pitch;
        let hops = self.chain.len() as f32;
        let mut jumper = None;
        for (index, jump) in self.chain.iter().enumerate() {
            let done = match self.motion {
                Motion::Forward => (phase * hops - index as f32).clamp(0.0, 1.0),
                Motion::Undone => 1.0 - phase,
                Motion::Carried => phase,
            };
            let fading = colour.gamma_multiply(1.0 - done * done);
            sprites.marble(transform.at(jump.over()), radius * (1.0 - 0.3 * done), fading, 0.0);
            if done > 0.0 || index == 0 {
                jumper = Some((jump, if self.motion == Motion::Carried { 1.0 } else { ease(done) }));
            }
        }
        if let Some((jump, way)) = jumper {
            sprites.marble(transform.at(jump.from).lerp(transform.at(jump.to), way), radius, colour, 1.6 * arc(way));
        }
    }
}
