//! The colours of the four looks.
//!
//! Every look has a pale board, pale holes and dark pegs. That sets a peg off from both by 3 to 1 in luminance, whatever
//! its hue, and lets the same marks be drawn on all four.

use eframe::egui::{Color32, Context, Id};

use crate::session::Look;
use crate::ui::style::theme::rgb;

/// The pattern on a board's face.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Streaks,
    Speckles,
    Plain,
}

/// How holes and pegs are drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Holes are hollows and pegs are balls, whose highlights have this strength.
    Shaded { gloss: f32 },
    /// Holes are rings around this colour, and pegs are discs.
    Flat { hole: Color32 },
}

/// What a board of one look is made of.
pub struct Materials {
    /// The darkest and the palest colour of the face.
    pub face: [Color32; 2],
    pub grain: Grain,
    /// The colours of the board's side, its edge and its bevel.
    pub rim: [Color32; 3],
    pub finish: Finish,
    /// The colour of whatever is cut into the face: grooves, crosses, outlines and the last move's trail.
    pub groove: Color32,
    pub goal_tile: Color32,
    /// The pegs of each seat. Neighbouring seats differ.
    pub pegs: [Color32; 6],
}

const WOOD: Materials = Materials {
    face: [rgb(0xDDB57C), rgb(0xF0D3A0)],
    grain: Grain::Streaks,
    rim: [rgb(0x6B4423), rgb(0xA9743C), rgb(0xF6DFB4)],
    finish: Finish::Shaded { gloss: 0.8 },
    groove: rgb(0x7A4B1E),
    goal_tile: rgb(0xFFF8E3),
    pegs: [rgb(0x1F55D8), rgb(0xC2122C), rgb(0x066B32), rgb(0x006673), rgb(0x7A2BCE), rgb(0x4A4E62)],
};

const STONE: Materials = Materials {
    face: [rgb(0xBEC1C2), rgb(0xDDDFDD)],
    grain: Grain::Speckles,
    rim: [rgb(0x4D5257), rgb(0x82878B), rgb(0xE9EBE9)],
    finish: Finish::Shaded { gloss: 0.3 },
    groove: rgb(0x4D5257),
    goal_tile: rgb(0xFFFBEC),
    pegs: [rgb(0x35568C), rgb(0x943A30), rgb(0x35634A), rgb(0x2A6168), rgb(0x68487F), rgb(0x4B4B50)],
};

const FLAT: Materials = Materials {
    face: [rgb(0xD9DED6); 2],
    grain: Grain::Plain,
    rim: [Color32::TRANSPARENT, rgb(0xD9DED6), rgb(0xD9DED6)],
    finish: Finish::Flat { hole: rgb(0xEEF1EC) },
    groove: rgb(0x7F8A80),
    goal_tile: rgb(0xFFFDF4),
    pegs: [rgb(0x44648F), rgb(0x9A4B48), rgb(0x446F55), rgb(0x346C74), rgb(0x6F5690), rgb(0x575C68)],
};

const CONTRAST: Materials = Materials {
    face: [Color32::WHITE; 2],
    grain: Grain::Plain,
    rim: [Color32::TRANSPARENT, Color32::BLACK, Color32::WHITE],
    finish: Finish::Flat { hole: Color32::WHITE },
    groove: Color32::BLACK,
    goal_tile: rgb(0xFFF08A),
    pegs: [rgb(0x00228A), rgb(0x750008), rgb(0x00420F), rgb(0x003C47), rgb(0x4A0080), Color32::BLACK],
};

impl Materials {
    pub fn of(look: Look) -> &'static Self {
        match look {
            Look::Wood => &WOOD,
            Look::Stone => &STONE,
            Look::Flat => &FLAT,
            Look::Contrast => &CONTRAST,
        }
    }

    pub fn peg(&self, seat: usize) -> Color32 {
        self.pegs[seat % self.pegs.len()]
    }
}

/// Has every board of the window drawn in this look.
pub fn use_look(ctx: &Context, look: Look) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("look"), look));
}

pub fn look_in_use(ctx: &Context) -> Look {
    ctx.data(|data| data.get_temp(Id::unique("look"))).unwrap_or_default()
}

/// The colour of the pegs at a seat of the table, in the look that is in use.
pub fn marble_colour(ctx: &Context, seat: usize) -> Color32 {
    Materials::of(look_in_use(ctx)).peg(seat)
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Rgba, vec2};

    use super::*;
    use crate::ui::board::textures::Sprite;

    fn luminance(colour: Color32) -> f32 {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
    }

    /// The mean luminance of a disc on `ground`, with the sprites laid over each other as the window lays them.
    fn painted(ground: Color32, layers: impl Iterator<Item = (Sprite, Color32)> + Clone) -> f32 {
        let square = (-20..=20).flat_map(|x| (-20..=20).map(move |y| vec2(x as f32, y as f32) / 20.0));
        let pixel = |at| layers.clone().fold(ground, |under, (sprite, tint)| under.blend(sprite.pixel(at) * tint));
        let pixels: Vec<f32> = square.filter(|at| at.length() < 0.97).map(|at| luminance(pixel(at))).collect();
        pixels.iter().sum::<f32>() / pixels.len() as f32
    }

    #[test]
    fn every_peg_stands_out_from_an_empty_hole_and_from_the_board_by_three_to_one() {
        for look in Look::ALL {
            let materials = Materials::of(look);
            for ground in [materials.face[0], materials.face[1], materials.goal_tile] {
                let hole = painted(ground, Sprite::of_hole(materials).into_iter());
                for colour in materials.pegs {
                    let peg = painted(ground, Sprite::of_peg(materials, colour).into_iter());
                    for (what, other) in [("a hole", hole), ("the board", luminance(ground))] {
                        let ratio = (other + 0.05) / (peg + 0.05);
                        assert!(ratio >= 3.0, "{look:?}: {colour:?} on {ground:?} against {what} is {ratio}");
                    }
                }
            }
        }
    }
}
