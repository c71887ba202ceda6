//! Paints the visible part of a board: slab, holes and marbles, or for tiny holes one texture.

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Id, Mesh, Painter, Rect, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2, pos2,
};

use super::look::{Materials, look_in_use};
use super::overlays;
use super::slab::{Slab, is_enclosed};
use super::sprites::SpriteMesh;
use super::textures::Textures;
use super::transform::{Transform, extent};
use crate::peg::{Hole, Position, State};
use crate::session::Look;

/// Where holes are fewer points apart than this, a large board is drawn as dots in a texture.
pub const SMALLEST_DETAILED_PITCH: f32 = 9.0;
/// A marble's radius, as a share of the distance between holes.
pub const MARBLE_RADIUS: f32 = 0.38;

/// A position, and how to paint it.
pub struct Picture<'a> {
    pub position: &'a Position,
    /// The colour of the marbles.
    pub colour: Color32,
    /// A key for the cached texture of dots. It must differ whenever the position does.
    pub version: Id,
    /// The holes whose pegs are in the air. They are drawn empty, and the caller paints the pegs.
    pub lifted: &'a [Hole],
    /// The holes that lie on a tint, each with its colour.
    pub tints: &'a [(Hole, Color32)],
}

/// Paints a whole position in `rect`, as a picture that takes no input.
pub fn thumbnail(ui: &Ui, rect: Rect, position: &Position) {
    thumbnail_in(look_in_use(ui.ctx()), ui, rect, position);
}

/// Paints a [`thumbnail`] in a look that need not be in use.
pub fn thumbnail_in(look: Look, ui: &Ui, rect: Rect, position: &Position) {
    let transform = Transform::fitted(position.lattice(), extent(position, false), rect, 72.0);
    let version = Id::unique((position.pegs(), position.holes(), position.width()));
    let picture = Picture { position, colour: Materials::of(look).peg(3), version, lifted: &[], tints: &[] };
    picture.paint_in(look, ui, &transform, &mut Slab::default());
}

impl Picture<'_> {
    pub fn paint(&self, ui: &Ui, transform: &Transform, slab: &mut Slab) {
        self.paint_in(look_in_use(ui.ctx()), ui, transform, slab);
    }

    fn paint_in(&self, look: Look, ui: &Ui, transform: &Transform, slab: &mut Slab) {
        // A board with no more holes than this keeps its slab and marbles, however small it is drawn.
        const MOST_HOLES_ALWAYS_IN_FULL: usize = 400;
        let painter = ui.painter_at(transform.rect);
        if transform.pitch < SMALLEST_DETAILED_PITCH && self.position.holes() > MOST_HOLES_ALWAYS_IN_FULL {
            return self.paint_dots(look, ui, &painter, transform);
        }
        let textures = Textures::of_look(ui.ctx(), look);
        let materials = textures.materials();

        slab.paint(&painter, transform, self.position, &textures);
        if self.position.has_diagonals() {
            overlays::diagonals(&painter, transform, self.position, materials);
        }
        for &goal in self
            .position
            .goal_holes()
            .iter()
            .filter(|&&hole| transform.rect.expand(transform.pitch).contains(transform.at(hole)))
        {
            overlays::goal(&painter, transform, self.position.lattice(), goal, materials);
        }
        for &(hole, colour) in self.tints {
            painter.rect_filled(
                Rect::from_center_size(transform.at(hole), Vec2::splat(transform.pitch)),
                0.1 * transform.pitch,
                colour,
            );
        }
        let mut sprites = SpriteMesh::new(&textures);
        for hole in transform.visible_places(self.position) {
            let Some(state) = self.position.state(hole) else {
                if is_enclosed(self.position, hole) {
                    overlays::blocked(&painter, transform, hole, materials);
                }
                continue;
            };
            if state == State::Empty || self.lifted.contains(&hole) {
                sprites.hole(transform.at(hole), 0.3 * transform.pitch);
            } else {
                sprites.marble(transform.at(hole), MARBLE_RADIUS * transform.pitch, self.colour, 0.0);
            }
        }
        painter.add(sprites.mesh);
    }

    /// Paints the visible holes as one texture with a dot for each, which is cached until the view or position changes.
    fn paint_dots(&self, look: Look, ui: &Ui, painter: &Painter, transform: &Transform) {
        let (columns, rows) = transform.visible(self.position);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        // More than one dot to a pixel would not be seen.
        let stride = (1.0 / (transform.pitch * ui.pixels_per_point())).max(1.0) as usize;
        let size = [columns.len().div_ceil(stride), rows.len().div_ceil(stride)];
        let id = ui.scope_id().with("dots");
        let version = self.version.with((&columns, &rows, stride, look));
        let cached = ui.data(|data| data.get_temp::<(Id, TextureHandle)>(id)).filter(|cached| cached.0 == version);
        let (_, texture) = cached.unwrap_or_else(|| {
            let peg = self.colour.lerp_to_gamma(Color32::BLACK, 0.25);
            let mut dots = Vec::with_capacity(size[0] * size[1]);
            for row in rows.clone().step_by(stride) {
                let states = &self.position.row(row)[columns.start.into()..columns.end.into()];
                dots.extend(states.iter().step_by(stride).map(|state| match state {
                    Some(State::Peg) => peg,
                    Some(State::Empty) => Materials::of(look).face[1],
                    None => Color32::TRANSPARENT,
                }));
            }
            let options = TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };
            let made = (version, ui.ctx().load_texture("dots", ColorImage::new(size, dots), options));
            ui.data_mut(|data| data.insert_temp(id, made.clone()));
            made
        });
        let mut mesh = Mesh::with_texture(texture.id());
        for uv in [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(0.0, 1.0), pos2(1.0, 1.0)] {
            let place = |first: u16, share: f32, count: usize| f32::from(first) - 0.5 + share * count as f32;
            let pos =
                transform.at_place(place(columns.start, uv.x, columns.len()), place(rows.start, uv.y, rows.len()));
            mesh.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
        }
        mesh.indices.extend([0, 1, 2, 1, 3, 2]);
        painter.add(mesh);
    }
}
