//! Paints the visible part of a board: wood, holes and marbles, or for tiny holes one texture.

use std::f32::consts::TAU;

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Id, Mesh, Painter, Pos2, Rect, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::art::{Art, DISC_SHARE, Sprite};
use super::marks;
use super::view::{RIM, View, extent};
use crate::peg::{Hole, Lattice, Position, State};
use crate::ui::theme::rgb;

/// Below this pitch a hole is a dot in a texture.
pub const FINEST_PITCH: f32 = 9.0;
pub const MARBLE_RADIUS: f32 = 0.38;
const MARBLES: [Color32; 6] =
    [rgb(0x3E86F5), rgb(0xEA3D4A), rgb(0x27B565), rgb(0x1FB5C4), rgb(0xA761F0), rgb(0xEFEAE0)];

/// Each place at the table has marbles of its own colour.
pub fn marble_colour(seat: usize) -> Color32 {
    MARBLES[seat % MARBLES.len()]
}

pub struct Picture<'a> {
    pub position: &'a Position,
    pub colour: Color32,
    /// Differs whenever the position does.
    pub version: Id,
    /// Pegs that are in the air, and painted by the caller.
    pub lifted: &'a [Hole],
}

pub fn thumbnail(ui: &Ui, rect: Rect, position: &Position) {
    let view = View::fitted(position.lattice(), extent(position, false), rect, 30.0);
    let version = Id::unique((position.pegs(), position.holes(), position.width()));
    Picture { position, colour: marble_colour(3), version, lifted: &[] }.paint(ui, &view);
}

impl Picture<'_> {
    pub fn paint(&self, ui: &Ui, view: &View) {
        // A small board stays a picture, however small it is drawn.
        const ALWAYS_DRAWN: usize = 400;
        let painter = ui.painter_at(view.rect);
        if view.pitch < FINEST_PITCH && self.position.holes() > ALWAYS_DRAWN {
            return self.paint_dots(ui, &painter, view);
        }
        let art = Art::of(ui.ctx());
        let cells: Vec<(Hole, State)> =
            view.visible_places(self.position).filter_map(|hole| Some((hole, self.position.state(hole)?))).collect();
        self.paint_wood(&painter, view, &cells, &art);
        let mut brush = Brush::new(&art);
        for &(hole, state) in &cells {
            if state == State::Empty || self.lifted.contains(&hole) {
                brush.stamp(Sprite::Socket, view.at(hole), 0.3 * view.pitch, Color32::WHITE);
            } else {
                brush.marble(view.at(hole), MARBLE_RADIUS * view.pitch, self.colour, 0.0);
            }
        }
        painter.add(brush.0);
        if let Some(goal) = self.position.goal() {
            marks::goal(&painter, view, goal);
        }
    }

    /// The wood is a disc around each hole, with a bridge to each neighbour.
    fn paint_wood(&self, painter: &Painter, view: &View, cells: &[(Hole, State)], art: &Art) {
        let around: &[(i32, i32)] = match self.position.lattice() {
            Lattice::Square => &[(1, 0), (0, 1), (1, 1), (-1, 1)],
            Lattice::Triangular => &[(1, 0), (0, 1), (1, 1)],
        };
        let neighbour = |hole: Hole, (right, down): (i32, i32)| {
            hole.shifted(right, down).filter(|&other| self.position.state(other).is_some())
        };
        let is_inner = |hole: Hole| {
            around
                .iter()
                .all(|&(right, down)| neighbour(hole, (right, down)).and(neighbour(hole, (-right, -down))).is_some())
        };
        let (inner, edge): (Vec<Hole>, Vec<Hole>) = cells.iter().map(|cell| cell.0).partition(|&hole| is_inner(hole));
        let bridges =
            |hole: Hole| around.iter().filter_map(move |&step| neighbour(hole, step)).map(move |other| view.at(other));

        let (pitch, mut rim) = (view.pitch, Brush::new(art));
        for (drop, radius, colour) in
            [(0.09, RIM, rgb(0x54321A)), (0.0, RIM, rgb(0x8F5C2C)), (-0.012, RIM - 0.04, rgb(0xDDB078))]
        {
            for &hole in &edge {
                let shift = vec2(0.0, drop * pitch);
                rim.stamp(Sprite::Disc, view.at(hole) + shift, radius * pitch, colour);
                bridges(hole)
                    .for_each(|other| rim.bridge(view.at(hole) + shift, other + shift, radius * pitch, colour));
            }
        }
        painter.add(rim.0);

        let mut face = Mesh::with_texture(art.wood.id());
        let mut polygon = |corners: &[Pos2]| {
            let first = face.vertices.len() as u32;
            let uv = |at: Pos2| (view.in_plane(at) + vec2(1.0, 1.0)) / 11.0;
            face.vertices.extend(corners.iter().map(|&pos| Vertex { pos, uv: uv(pos), color: Color32::WHITE }));
            (2..corners.len() as u32).for_each(|corner| face.add_triangle(first, first + corner - 1, first + corner));
        };
        let radius = (RIM - 0.065) * pitch;
        let circle: [Vec2; 24] = std::array::from_fn(|step| Vec2::angled(step as f32 / 24.0 * TAU) * radius);
        for hole in edge {
            polygon(&circle.map(|offset| view.at(hole) + offset));
            bridges(hole).for_each(|other| polygon(&strip(view.at(hole), other, radius)));
        }
        for hole in inner {
            polygon(&strip(view.at(hole) - vec2(radius, 0.0), view.at(hole) + vec2(radius, 0.0), radius));
        }
        painter.add(face);
    }

    fn paint_dots(&self, ui: &Ui, painter: &Painter, view: &View) {
        let (columns, rows) = view.visible(self.position);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        // More than one dot to a pixel would not be seen.
        let stride = (1.0 / (view.pitch * ui.pixels_per_point())).max(1.0) as usize;
        let size = [columns.len().div_ceil(stride), rows.len().div_ceil(stride)];
        let (id, version) = (ui.scope_id().with("dots"), self.version.with((&columns, &rows, stride)));
        let kept = ui.data(|data| data.get_temp::<(Id, TextureHandle)>(id)).filter(|kept| kept.0 == version);
        let (_, texture) = kept.unwrap_or_else(|| {
            let (peg, mut dots) =
                (self.colour.lerp_to_gamma(Color32::BLACK, 0.25), Vec::with_capacity(size[0] * size[1]));
            for row in rows.clone().step_by(stride) {
                let states = &self.position.row(row)[columns.start.into()..columns.end.into()];
                dots.extend(states.iter().step_by(stride).map(|state| match state {
                    Some(State::Peg) => peg,
                    Some(State::Empty) => rgb(0xDDB078),
                    None => Color32::TRANSPARENT,
                }));
            }
            let made = (
                version,
                ui.ctx().load_texture(
                    "dots",
                    ColorImage::new(size, dots),
                    TextureOptions { minification: eframe::egui::TextureFilter::Linear, ..TextureOptions::NEAREST },
                ),
            );
            ui.data_mut(|data| data.insert_temp(id, made.clone()));
            made
        });
        let mut mesh = Mesh::with_texture(texture.id());
        for uv in [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(0.0, 1.0), pos2(1.0, 1.0)] {
            let place = |first: u16, share: f32, count: usize| f32::from(first) - 0.5 + share * count as f32;
            let pos = view.at_place(place(columns.start, uv.x, columns.len()), place(rows.start, uv.y, rows.len()));
            mesh.vertices.push(Vertex { pos, uv, color: Color32::WHITE });
        }
        mesh.indices.extend([0, 1, 2, 1, 3, 2]);
        painter.add(mesh);
    }
}

/// The corners of a band between two points.
fn strip(from: Pos2, to: Pos2, half_width: f32) -> [Pos2; 4] {
    let side = (to - from).normalized().rot90() * half_width;
    [from + side, to + side, to - side, from - side]
}

/// Gathers sprites into one mesh.
pub struct Brush(pub Mesh);

impl Brush {
    pub fn new(art: &Art) -> Self {
        Self(Mesh::with_texture(art.sprites.id()))
    }

    fn stamp(&mut self, sprite: Sprite, centre: Pos2, radius: f32, tint: Color32) {
        self.0.add_rect_with_uv(
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius / DISC_SHARE)),
            sprite.uv(),
            tint,
        );
    }

    /// A cut through the disc, drawn out, has the same soft edges as the disc.
    fn bridge(&mut self, from: Pos2, to: Pos2, radius: f32, color: Color32) {
        let (uv, first) = (Sprite::Disc.uv(), self.0.vertices.len() as u32);
        let corners = strip(from, to, radius / DISC_SHARE).into_iter().zip([
            uv.center_top(),
            uv.center_top(),
            uv.center_bottom(),
            uv.center_bottom(),
        ]);
        self.0.vertices.extend(corners.map(|(pos, uv)| Vertex { pos, uv, color }));
        self.0.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// `lift` is its height above the board, from 0 to 1. It fades with its colour.
    pub fn marble(&mut self, at: Pos2, radius: f32, colour: Color32, lift: f32) {
        const SMALLEST_WITH_LIGHTS: f32 = 5.5;
        let (raised, opacity) = (at - vec2(0.0, 0.7 * lift * radius), f32::from(colour.a()) / 255.0);
        let (radius, lit) = (radius * (1.0 + 0.2 * lift), radius >= SMALLEST_WITH_LIGHTS);
        if lit {
            self.stamp(
                Sprite::Shadow,
                at + vec2(0.16, 0.26) * radius,
                1.2 * radius,
                Color32::WHITE.gamma_multiply((0.6 - 0.25 * lift) * opacity),
            );
        }
        self.stamp(Sprite::Marble, raised, radius, colour);
        if lit {
            self.stamp(Sprite::Gloss, raised, radius, Color32::WHITE.gamma_multiply(opacity));
        }
    }
}
