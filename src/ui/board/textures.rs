//! The textures that boards are painted with. They are computed when the first board is drawn.

use arrayvec::ArrayVec;
use eframe::egui::{
    Color32, ColorImage, Context, Id, Rect, TextureFilter, TextureHandle, TextureOptions, TextureWrapMode, Vec2, pos2,
    vec2,
};

use super::look::{Finish, Grain, Materials, look_in_use};
use crate::random::keyed;
use crate::session::Look;
use crate::ui::style::sketch::ease;

const SPRITE_SIZE: usize = 160;
/// The share of a sprite's width that its disc takes. The rest keeps neighbours from bleeding in.
pub const DISC_SHARE: f32 = 0.9;

/// One of the round pictures that lie side by side in the sprite texture.
#[derive(Clone, Copy)]
pub enum Sprite {
    /// A plain white disc, to be tinted.
    Disc,
    /// The soft shadow under a marble.
    Shadow,
    /// The shade in a hollow.
    Socket,
    /// A white ring, to be tinted.
    Ring,
    /// A shaded grey ball, to be tinted.
    Marble,
    /// The highlights on a marble.
    Gloss,
}

const SPRITES: [Sprite; 6] =
    [Sprite::Disc, Sprite::Shadow, Sprite::Socket, Sprite::Ring, Sprite::Marble, Sprite::Gloss];

/// The textures of one look.
pub struct Textures {
    pub look: Look,
    pub sprites: TextureHandle,
    pub face: TextureHandle,
}

impl Textures {
    /// The textures of the look that is in use.
    pub fn of(ctx: &Context) -> Self {
        Self::of_look(ctx, look_in_use(ctx))
    }

    pub fn of_look(ctx: &Context, look: Look) -> Self {
        let face = kept(ctx, Id::unique(("face", look)), || face(Materials::of(look)));
        Self { look, sprites: kept(ctx, Id::unique("sprites"), sprites), face }
    }

    pub fn materials(&self) -> &'static Materials {
        Materials::of(self.look)
    }
}

/// The texture of this ID, which is made at the first call.
fn kept(ctx: &Context, id: Id, make: impl FnOnce() -> ColorImage) -> TextureHandle {
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        // A software renderer compiles a shader for each way of sampling that it meets, which holds up the first frame.
        // So the textures share their options, and none has a side that is a power of two.
        let options = TextureOptions {
            wrap_mode: TextureWrapMode::MirroredRepeat,
            ..TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear))
        };
        let texture = ctx.load_texture("board", make(), options);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

impl Sprite {
    /// The part of the sprite texture that holds this sprite.
    pub fn uv(self) -> Rect {
        let width = 1.0 / SPRITES.len() as f32;
        Rect::from_min_size(pos2(self as usize as f32 * width, 0.0), vec2(width, 1.0))
    }

    /// The sprites of an empty hole with their tints, the lowest first.
    pub fn of_hole(materials: &Materials) -> ArrayVec<(Self, Color32), 2> {
        match materials.finish {
            Finish::Shaded { .. } => ArrayVec::from_iter([(Self::Socket, Color32::WHITE)]),
            Finish::Flat { hole } => ArrayVec::from([(Self::Disc, hole), (Self::Ring, materials.groove)]),
        }
    }

    /// The sprites of a peg with their tints, the lowest first. Its gloss fades with `colour`.
    pub fn of_peg(materials: &Materials, colour: Color32) -> ArrayVec<(Self, Color32), 2> {
        match materials.finish {
            Finish::Shaded { gloss } => {
                let highlights = Color32::WHITE.gamma_multiply(gloss * f32::from(colour.a()) / 255.0);
                ArrayVec::from([(Self::Marble, colour), (Self::Gloss, highlights)])
            }
            Finish::Flat { .. } => ArrayVec::from_iter([(Self::Disc, colour)]),
        }
    }

    /// The sprite's colour at a point of the unit disc, before it is tinted.
    pub fn pixel(self, at: Vec2) -> Color32 {
        let (brightness, opacity) = self.shade(at);
        let grey = (255.0 * brightness * opacity) as u8;
        Color32::from_rgba_premultiplied(grey, grey, grey, (255.0 * opacity) as u8)
    }

    /// The sprite's brightness and opacity at a point of the unit disc.
    fn shade(self, at: Vec2) -> (f32, f32) {
        let radius = at.length();
        let inside = ((1.0 - radius) * SPRITE_SIZE as f32 / 2.0 + 0.5).clamp(0.0, 1.0);
        let spot = |centre: Vec2, size: Vec2| (1.0 - ((at - centre) / size).length()).clamp(0.0, 1.0);
        match self {
            Self::Disc => (1.0, inside),
            Self::Shadow => (0.0, ease(((1.0 - radius) * 2.2).clamp(0.0, 1.0))),
            Self::Socket if radius > 0.9 => (if at.y > 0.0 { 1.0 } else { 0.0 }, 0.55 * at.y.abs() * inside),
            Self::Socket => (0.0, 0.07 + 0.42 * ((at - vec2(0.08, 0.22)).length() / 1.1).powi(4)),
            Self::Ring => (1.0, inside * ((radius - 0.85) * SPRITE_SIZE as f32 / 2.0 + 0.5).clamp(0.0, 1.0)),
            Self::Marble => {
                let height = (1.0 - radius * radius).max(0.0).sqrt();
                let lit = (0.72 * height - 0.42 * at.x - 0.55 * at.y).max(0.0);
                ((0.26 + 0.66 * lit + 0.5 * spot(vec2(0.3, 0.55), vec2(0.6, 0.42))).min(1.0), inside)
            }
            Self::Gloss => (
                1.0,
                (2.4 * spot(vec2(-0.34, -0.42), vec2(0.25, 0.2))).min(0.7)
                    + 0.28 * spot(vec2(-0.28, -0.36), Vec2::splat(0.55)),
            ),
        }
    }
}

fn image(size: [usize; 2], pixel: impl Fn(usize, usize) -> Color32) -> ColorImage {
    ColorImage::new(size, (0..size[0] * size[1]).map(|index| pixel(index % size[0], index / size[0])).collect())
}

fn sprites() -> ColorImage {
    image([SPRITE_SIZE * SPRITES.len(), SPRITE_SIZE], |x, y| {
        let unit = |pixel: usize| ((pixel as f32 + 0.5) / SPRITE_SIZE as f32 * 2.0 - 1.0) / DISC_SHARE;
        SPRITES[x / SPRITE_SIZE].pixel(vec2(unit(x % SPRITE_SIZE), unit(y)))
    })
}

/// A tile of a board's face.
fn face(materials: &Materials) -> ColorImage {
    let [dark, pale] = materials.face;
    let (size, paleness): ([usize; 2], fn(f32, f32) -> f32) = match materials.grain {
        Grain::Streaks => ([60, 480], streaks),
        Grain::Speckles => ([300, 300], speckles),
        Grain::Plain => ([3, 3], |_, _| 0.0),
    };
    image(size, |x, y| dark.lerp_to_gamma(pale, paleness(x as f32 / size[0] as f32, y as f32 / size[1] as f32)))
}

/// The grain of wood, as a sum of sine waves.
fn streaks(x: f32, y: f32) -> f32 {
    let across = y + 0.018 * (x * 4.0 + y * 9.0).sin() + 0.007 * (x * 9.0 - y * 23.0).sin();
    0.5 + 0.2 * (across * 47.0).sin() + 0.14 * (across * 211.0).sin() + 0.12 * (across * 563.0).sin()
}

/// The grain of stone: random specks on soft clouds.
fn speckles(x: f32, y: f32) -> f32 {
    let speck = f32::from(keyed(x.to_bits().into(), y.to_bits().into()) as u8) / 255.0;
    let cloud = (x * 13.0 + 2.0 * (y * 9.0).sin()).sin() * (y * 11.0 + 2.0 * (x * 7.0).sin()).sin();
    0.2 + 0.2 * cloud + 0.6 * speck
}
