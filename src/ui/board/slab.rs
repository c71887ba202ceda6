//! The slab of a board of any shape: a disc around each hole, with a bridge to each neighbour.

use std::f32::consts::TAU;
use std::sync::Arc;

use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Shape, Vec2, vec2};

use super::sprites::{SpriteMesh, strip};
use super::textures::{Sprite, Textures};
use super::transform::{RIM, Transform};
use crate::peg::{Hole, Lattice, Position};
use crate::session::Look;

/// The meshes of one board's shape, kept while its place on the screen and its look stay the same.
#[derive(Default)]
pub struct Slab {
    made_for: Option<(Transform, Look)>,
    meshes: Vec<Arc<Mesh>>,
}

/// A hole on the board's edge, in screen points.
struct EdgeHole {
    at: Pos2,
    /// The neighbours to the hole's right and below it. Leaving out the others draws each bridge once.
    neighbours: Vec<Pos2>,
}

impl Slab {
    pub fn paint(&mut self, painter: &Painter, transform: &Transform, position: &Position, textures: &Textures) {
        let wanted = Some((*transform, textures.look));
        if self.made_for != wanted {
            let (inner, edge) = inner_and_edge_holes(transform, position);
            self.meshes =
                [rim(transform, &edge, textures), face(transform, &inner, &edge, textures)].map(Arc::new).into();
            self.made_for = wanted;
        }
        painter.extend(self.meshes.iter().cloned().map(Shape::Mesh));
    }
}

/// Whether a place lies between two holes. A gap in the slab there would be so small as to look like a hole.
pub fn is_enclosed(position: &Position, place: Hole) -> bool {
    let has_hole = |way, steps| place.step(way, steps).is_some_and(|other| position.state(other).is_some());
    position.lattice().straight().steps().iter().any(|&way| has_hole(way, 1) && has_hole(way, -1))
}

/// Splits the visible holes into those that have every neighbour and those on the board's edge.
fn inner_and_edge_holes(transform: &Transform, position: &Position) -> (Vec<Pos2>, Vec<EdgeHole>) {
    let onward: &[(i32, i32)] = match position.lattice() {
        Lattice::Square | Lattice::Diagonal => &[(1, 0), (0, 1), (1, 1), (-1, 1)],
        Lattice::Triangular => &[(1, 0), (0, 1), (1, 1)],
    };
    let exists = |hole: &Hole| position.state(*hole).is_some() || is_enclosed(position, *hole);
    let mut inner = Vec::new();
    let mut edge = Vec::new();
    for hole in transform.visible_places(position).filter(exists) {
        let neighbours =
            |sign: i32| onward.iter().map(move |(right, down)| hole.shifted(sign * right, sign * down).filter(exists));
        if neighbours(1).chain(neighbours(-1)).all(|neighbour| neighbour.is_some()) {
            inner.push(transform.at(hole));
        } else {
            let neighbours = neighbours(1).flatten().map(|other| transform.at(other)).collect();
            edge.push(EdgeHole { at: transform.at(hole), neighbours });
        }
    }
    (inner, edge)
}

/// The mesh of the board's side, edge and bevel, whose soft outlines hide the face's hard one.
fn rim(transform: &Transform, edge: &[EdgeHole], textures: &Textures) -> Mesh {
    let mut sprites = SpriteMesh::new(textures);
    let [side, outline, bevel] = textures.materials().rim;
    for (drop, radius, colour) in [(0.09, RIM, side), (0.0, RIM, outline), (-0.012, RIM - 0.04, bevel)] {
        let shift = vec2(0.0, drop * transform.pitch);
        let radius = radius * transform.pitch;
        for hole in edge {
            sprites.add(Sprite::Disc, hole.at + shift, radius, colour);
            for &other in &hole.neighbours {
                sprites.bridge(hole.at + shift, other + shift, radius, colour);
            }
        }
    }
    sprites.mesh
}

/// The mesh of the board's top, textured with its grain.
fn face(transform: &Transform, inner: &[Pos2], edge: &[EdgeHole], textures: &Textures) -> Mesh {
    const HOLES_PER_TILE: f32 = 11.0;
    let mut face = Mesh::with_texture(textures.face.id());
    let mut polygon = |corners: &[Pos2]| {
        let first = face.vertices.len() as u32;
        let uv = |at: Pos2| (transform.in_plane(at) + vec2(1.0, 1.0)) / HOLES_PER_TILE;
        face.vertices.extend(corners.iter().map(|&pos| Vertex { pos, uv: uv(pos), color: Color32::WHITE }));
        for corner in 2..corners.len() as u32 {
            face.add_triangle(first, first + corner - 1, first + corner);
        }
    };
    let radius = (RIM - 0.065) * transform.pitch;
    let circle: [Vec2; 24] = std::array::from_fn(|step| Vec2::angled(step as f32 / 24.0 * TAU) * radius);
    for hole in edge {
        polygon(&circle.map(|offset| hole.at + offset));
        for &other in &hole.neighbours {
            polygon(&strip(hole.at, other, radius));
        }
    }
    for &hole in inner.iter() {
        polygon(&strip(hole - vec2(radius, 0.0), hole + vec2(radius, 0.0), radius));
    }
    face
}
