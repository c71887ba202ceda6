//! The textures that boards are painted with. They are computed when the first board is drawn.

use eframe::egui::{
    Color32, ColorImage, Context, Id, Rect, TextureFilter, TextureHandle, TextureOptions, TextureWrapMode, Vec2, pos2,
    vec2,
};

use crate::ui::style::sketch::ease;
use crate::ui::style::theme::rgb;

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
    /// An empty hole.
    Socket,
    /// A shaded grey ball, to be tinted.
    Marble,
    /// The highlights on a marble.
    Gloss,
}

const SPRITES: [Sprite; 5] = [Sprite::Disc, Sprite::Shadow, Sprite::Socket, Sprite::Marble, Sprite::Gloss];

#[derive(Clone)]
pub struct Textures {
    pub sprites: TextureHandle,
    pub wood: TextureHandle,
}

impl Textures {
    /// The textures of this context, which are made at the first call and then kept.
    pub fn of(ctx: &Context) -> Self {
        let id = Id::unique("peg textures");
        ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
            // A software renderer compiles a shader for each way of sampling that it meets, which holds up the first frame.
            // So the two textures share their options, and neither has a side that is a power of two.
            let options = TextureOptions {
                wrap_mode: TextureWrapMode::MirroredRepeat,
                ..TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear))
            };
            let textures = Self {
                sprites: ctx.load_texture("sprites", sprites(), options),
                wood: ctx.load_texture("wood", wood(), options),
            };
            ctx.data_mut(|data| data.insert_temp(id, textures.clone()));
            textures
        })
    }
}

impl Sprite {
    /// The part of the sprite texture that holds this sprite.
    pub fn uv(self) -> Rect {
        let width = 1.0 / SPRITES.len() as f32;
        Rect::from_min_size(pos2(self as usize as f32 * width, 0.0), vec2(width, 1.0))
    }

    /// The sprite's brightness and opacity at a point of the unit disc.
    fn shade(self, at: Vec2) -> (f32, f32) {
        let radius = at.length();
        let inside = ((1.0 - radius) * SPRITE_SIZE as f32 / 2.0 + 0.5).clamp(0.0, 1.0);
        let spot = |centre: Vec2, size: Vec2| (1.0 - ((at - centre) / size).length()).clamp(0.0, 1.0);
        match self {
            Self::Disc => (1.0, inside),
            Self::Shadow => (0.0, ease(((1.0 - radius) * 2.2).clamp(0.0, 1.0))),
            Self::Socket if radius > 0.86 => (if at.y > 0.0 { 1.0 } else { 0.0 }, 0.4 * at.y.abs() * inside),
            Self::Socket => (0.0, 0.84 - 0.36 * spot(vec2(0.15, 0.45), Vec2::splat(0.95))),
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
        let (brightness, opacity) = SPRITES[x / SPRITE_SIZE].shade(vec2(unit(x % SPRITE_SIZE), unit(y)));
        let grey = (255.0 * brightness * opacity) as u8;
        Color32::from_rgba_premultiplied(grey, grey, grey, (255.0 * opacity) as u8)
    })
}

/// A tile of wood, whose grain is a sum of sine waves.
fn wood() -> ColorImage {
    const SIZE: [usize; 2] = [60, 480];
    image(SIZE, |x, y| {
        let x = x as f32 / SIZE[0] as f32;
        let y = y as f32 / SIZE[1] as f32;
        let across = y + 0.018 * (x * 4.0 + y * 9.0).sin() + 0.007 * (x * 9.0 - y * 23.0).sin();
        let grain = 0.5 + 0.2 * (across * 47.0).sin() + 0.14 * (across * 211.0).sin() + 0.12 * (across * 563.0).sin();
        rgb(0xB47B40).lerp_to_gamma(rgb(0xD6A568), grain)
    })
}
