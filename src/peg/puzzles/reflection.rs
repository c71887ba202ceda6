//! Mirror images of a board's places.

use crate::peg::rules::position::places;
use crate::peg::{Hole, Lattice, Position};

/// Which mirror images of a hole are taken. A variant's value is its number of axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    /// Nothing is mirrored.
    Off,
    /// Left and right mirror each other.
    Across,
    /// Left and right mirror each other, and so do top and bottom.
    Both,
}

impl Mirror {
    /// Returns `holes`, followed by their images within the frame. The axes are those of the board's own holes where it
    /// is symmetric, and otherwise those of its frame.
    pub fn images(self, board: &Position, holes: &[Hole]) -> Vec<Hole> {
        let mut images = holes.to_vec();
        for axis in 0..self as usize {
            let line = mirror_line(board, axis);
            let mirrored: Vec<Hole> =
                images.iter().filter_map(|&hole| reflect(board.lattice(), hole, axis, line)).collect();
            images.extend(mirrored.into_iter().filter(|&hole| board.index(hole).is_some()));
        }
        images
    }
}

/// Where a hole lies: across in half holes, so that staggered rows have whole numbers, and down in rows.
fn coordinates(lattice: Lattice, hole: Hole) -> [i32; 2] {
    let column = i32::from(hole.column);
    let row = i32::from(hole.row);
    [2 * column - if lattice == Lattice::Triangular { row } else { 0 }, row]
}

/// The image of a hole in a mirror, unless it falls between holes or off the grid. `line` is twice the mirror's
/// coordinate along `axis`.
fn reflect(lattice: Lattice, hole: Hole, axis: usize, line: i32) -> Option<Hole> {
    let mut at = coordinates(lattice, hole);
    at[axis] = line - at[axis];
    let half_holes = at[0] + if lattice == Lattice::Triangular { at[1] } else { 0 };
    if half_holes % 2 != 0 {
        return None;
    }
    Hole::new(0, 0).shifted(half_holes / 2, at[1])
}

/// Twice the coordinate of the board's mirror along `axis`, as [`reflect`] takes it.
fn mirror_line(board: &Position, axis: usize) -> i32 {
    let lattice = board.lattice();
    let middle = |holes: Vec<Hole>| {
        let along = || holes.iter().map(|&hole| coordinates(lattice, hole)[axis]);
        Some(along().min()? + along().max()?)
    };
    let has_image = |line, hole| reflect(lattice, hole, axis, line).is_some_and(|image| board.state(image).is_some());
    let own = middle(board.cells().map(|cell| cell.hole).collect());
    own.filter(|&line| board.cells().all(|cell| has_image(line, cell.hole))).unwrap_or_else(|| {
        let line = middle(places(board.width(), board.height()).collect()).unwrap_or(0);
        // Staggered rows mirror only onto rows that are staggered alike.
        if lattice == Lattice::Triangular { line & !1 } else { line }
    })
}
