//! The turns and reflections under which a search looks the same.

use std::hint::select_unpredictable;
use std::ops::BitOr;

use super::bits::{BYTE_BITS, BYTE_VALUES, Bits, FLOAT_BYTES, byte_table};
use super::layout::Layout;
use crate::peg::{Hole, Lattice, Position};

/// The most symmetries that a board can have, which is a hexagon's.
const MOST_SYMMETRIES: usize = 12;
/// Wider bitboards would need tables larger than the searches that can finish on them.
const MOST_WORDS: usize = 2;

/// The symmetries of one problem, with tables that apply them all to a position at once.
pub struct Symmetry<const N: usize> {
    /// Where each symmetry sends each hole. The first one moves nothing.
    pub maps: Vec<Vec<usize>>,
    /// The images of each byte of a position, indexed by the byte, then its value, then the symmetry.
    byte_images: Vec<Bits<N>>,
    /// The images of each jump's three holes, indexed by the jump and then the symmetry.
    mask_images: Vec<Bits<N>>,
    /// The images of each hole, indexed by the hole and then the symmetry.
    hole_images: Vec<Bits<N>>,
    bytes: usize,
}

impl<const N: usize> Symmetry<N> {
    /// The board's symmetries that keep `start` as it is and send `ends` to one another. They also keep the hole of
    /// the peg `in_hand`.
    pub fn new(layout: &Layout<N>, start: Bits<N>, in_hand: Option<usize>, ends: &[Bits<N>]) -> Self {
        let mut maps = board_maps(layout.lattice, &layout.holes);
        maps.retain(|map| image(map, start) == start && ends.iter().all(|&end| ends.contains(&image(map, end))));
        maps.retain(|map| in_hand.is_none_or(|hole| map[hole] == hole));
        maps.truncate(if N <= MOST_WORDS { MOST_SYMMETRIES } else { 1 });
        Self::of_maps(layout, maps)
    }

    /// The tables for these `maps`, which must form a group and begin with the one that moves nothing.
    pub fn of_maps(layout: &Layout<N>, maps: Vec<Vec<usize>>) -> Self {
        let mut byte_images = Vec::new();
        for byte in 0..layout.bytes() {
            let table = |map: &Vec<usize>| {
                byte_table(Bits::NONE, |bit| Bits::of(map.get(byte * BYTE_BITS + bit).copied()), |a, b| a ^ b)
            };
            let tables: Vec<[Bits<N>; BYTE_VALUES]> = maps.iter().map(table).collect();
            byte_images.extend((0..BYTE_VALUES).flat_map(|value| tables.iter().map(move |table| table[value])));
        }
        let mask_images = layout.masks.iter().flat_map(|&mask| maps.iter().map(move |map| image(map, mask))).collect();
        let hole_images =
            (0..layout.holes.len()).flat_map(|hole| maps.iter().map(move |map| Bits::of([map[hole]]))).collect();
        Self { maps, byte_images, mask_images, hole_images, bytes: layout.bytes() }
    }

    /// The image of `pegs` under each symmetry, of which there must be `ORDER`.
    #[inline]
    fn images<const ORDER: usize>(&self, pegs: Bits<N>) -> [Bits<N>; ORDER] {
        let mut images = [Bits::NONE; ORDER];
        let (table, _) = self.byte_images.as_chunks::<ORDER>();
        for byte in 0..self.bytes {
            let parts = &table[byte * BYTE_VALUES + pegs.byte(byte)];
            images = std::array::from_fn(|index| images[index] ^ parts[index]);
        }
        images
    }

    /// The one position that stands for all the images of `pegs`.
    #[inline]
    pub fn canonical(&self, pegs: Bits<N>) -> Bits<N> {
        with_order!(self, ORDER => self.images::<ORDER>(pegs).into_iter().fold(pegs, Ord::min))
    }

    /// The canonical position, and every hole that `hole` may have become in it.
    #[inline(always)]
    pub fn canonical_with(&self, pegs: Bits<N>, hole: Option<usize>) -> (Bits<N>, Bits<N>) {
        with_order!(self, ORDER => {
            let images = if ORDER == 1 { [pegs; ORDER] } else { self.images::<ORDER>(pegs) };
            let least = images.into_iter().fold(pegs, Ord::min);
            let Some(hole) = hole else { return (least, Bits::NONE) };
            let holes = &self.hole_images.as_chunks::<ORDER>().0[hole];
            let if_least = |index: usize| select_unpredictable(images[index] == least, holes[index], Bits::NONE);
            (least, (0..ORDER).map(if_least).fold(Bits::NONE, BitOr::bitor))
        })
    }

    /// How many different images `pegs` has.
    pub fn orbit(&self, pegs: Bits<N>) -> usize {
        with_order!(self, ORDER => ORDER / self.images::<ORDER>(pegs).iter().filter(|&&image| image == pegs).count())
    }

    /// Visits the canonical result of toggling in `pegs` each jump that is legal in `mover`. With `pegs` as the mover,
    /// those are its children. With its complement, they are its parents.
    #[inline]
    pub fn neighbours(&self, layout: &Layout<N>, pegs: Bits<N>, mover: Bits<N>, mut visit: impl FnMut(Bits<N>)) {
        self.neighbours_by_jump(layout, pegs, mover, |_, neighbour| visit(neighbour));
    }

    /// Visits the same positions as [`Self::neighbours`], each with the index of its jump.
    #[inline]
    pub fn neighbours_by_jump(
        &self,
        layout: &Layout<N>,
        pegs: Bits<N>,
        mover: Bits<N>,
        mut visit: impl FnMut(usize, Bits<N>),
    ) {
        with_order!(self, ORDER => {
            let images = if ORDER == 1 { [pegs; ORDER] } else { self.images::<ORDER>(pegs) };
            let (masks, _) = self.mask_images.as_chunks::<ORDER>();
            let fits_a_float = self.bytes <= FLOAT_BYTES;
            layout.for_each_jump(mover, |jump| {
                let after: [Bits<N>; ORDER] = std::array::from_fn(|index| images[index] ^ masks[jump][index]);
                let least = match after.as_slice().try_into() {
                    Ok(eight) if fits_a_float => Bits::least_of_eight(eight),
                    _ => after.into_iter().fold(after[0], Ord::min),
                };
                visit(jump, least);
            });
        });
    }
}

/// Where a symmetry sends `pegs`.
fn image<const N: usize>(map: &[usize], pegs: Bits<N>) -> Bits<N> {
    Bits::of(pegs.ones().map(|hole| map[hole]))
}

/// Makes the number of symmetries a constant, so that the loops over them unroll.
macro_rules! with_order {
    ($symmetry:expr, $order:ident => $work:expr) => {
        with_order!(@ $symmetry, $order, $work, 1 => 1, 2 => 2, 3 => 3, 4 => 4, 6 => 6, 8 => 8, _ => MOST_SYMMETRIES)
    };
    (@ $symmetry:expr, $order:ident, $work:expr, $($count:pat => $value:expr),*) => {
        match $symmetry.maps.len() {
            $($count => {
                const $order: usize = $value;
                $work
            })*
        }
    };
}
use with_order;

/// For each turn or flip that keeps a board's shape, where it sends each hole, by their numbers in reading order.
pub fn symmetries(board: &Position) -> Vec<Vec<usize>> {
    board_maps(board.lattice(), &board.cells().map(|cell| cell.hole).collect::<Vec<_>>())
}

/// Each turn or reflection that maps the sorted `holes` onto themselves, the identity first.
fn board_maps(lattice: Lattice, holes: &[Hole]) -> Vec<Vec<usize>> {
    let mut points: Vec<(i32, i32)> = holes.iter().map(|hole| (hole.column.into(), hole.row.into())).collect();
    let corner = |points: &[(i32, i32)]| points.iter().fold((i32::MAX, i32::MAX), |a, b| (a.0.min(b.0), a.1.min(b.1)));
    let home = corner(&points);
    let mut maps = Vec::new();
    for _reflection in 0..2 {
        for _turn in 0..lattice.rotations() {
            let away = corner(&points);
            let number = |&(x, y): &(i32, i32)| {
                holes.binary_search(&Hole::new(0, 0).shifted(x - away.0 + home.0, y - away.1 + home.1)?).ok()
            };
            maps.extend(points.iter().map(number).collect::<Option<Vec<usize>>>());
            for (x, y) in &mut points {
                let turned_x = if lattice.straight() == Lattice::Square { -*y } else { *x - *y };
                *y = *x;
                *x = turned_x;
            }
        }
        for (x, y) in points.iter_mut() {
            std::mem::swap(x, y);
        }
    }
    maps
}
