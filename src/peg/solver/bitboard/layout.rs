//! A board's shape, compiled for bitboard search.

use super::bits::{BYTE_BITS, BYTE_VALUES, Bits, byte_table, ones};
use crate::peg::{Hole, Jump, Lattice, Position, Step};

/// A jump by the numbers of its holes.
#[derive(Clone, Copy, Debug)]
pub struct JumpHoles {
    pub from: usize,
    pub over: usize,
    pub to: usize,
}

/// Finds the legal ones among 64 jumps with one look-up for each byte of a position that they touch.
struct JumpGroup {
    /// The first byte of a position that the group's jumps touch.
    first_byte: usize,
    /// For each byte from the first, and each of its values, the jumps that the byte does not forbid.
    allowed: Vec<[u64; BYTE_VALUES]>,
}

const GROUP_SIZE: usize = u64::BITS as usize;

/// A board's holes and jumps, numbered for bitboards of `N` words.
pub struct Layout<const N: usize> {
    pub lattice: Lattice,
    pub steps: &'static [Step],
    /// The holes in reading order, which is sorted order. A hole's index here is its number.
    pub holes: Vec<Hole>,
    /// Every jump that the board has room for, by starting hole and then in the order of the lattice's steps.
    pub lines: Vec<JumpHoles>,
    /// The three holes that each jump changes.
    pub masks: Vec<Bits<N>>,
    /// The set of all the board's holes.
    pub full: Bits<N>,
    groups: Vec<JumpGroup>,
}

impl<const N: usize> Layout<N> {
    /// Compiles the board of `position`. The jumps come from the rules, so the search cannot disagree with them.
    pub fn new(position: &Position) -> Self {
        let holes: Vec<Hole> = position.cells().map(|cell| cell.hole).collect();
        let number = |hole: Hole| holes.partition_point(|&earlier| earlier < hole);
        let lines: Vec<JumpHoles> = (holes.iter().flat_map(|&hole| position.lines_from(hole)))
            .map(|jump| JumpHoles { from: number(jump.from), over: number(jump.over()), to: number(jump.to) })
            .collect();
        Self {
            lattice: position.lattice(),
            steps: position.steps(),
            masks: lines.iter().map(|line| Bits::of([line.from, line.over, line.to])).collect(),
            groups: lines.chunks(GROUP_SIZE).map(JumpGroup::new).collect(),
            full: Bits::of(0..holes.len()),
            holes,
            lines,
        }
    }

    pub fn number(&self, hole: Hole) -> Option<usize> {
        self.holes.binary_search(&hole).ok()
    }

    /// The set of `holes`, without any that the board lacks.
    pub fn bits(&self, holes: &[Hole]) -> Bits<N> {
        Bits::of(holes.iter().filter_map(|&hole| self.number(hole)))
    }

    /// The number of bytes of a bitboard that the holes take up.
    pub fn bytes(&self) -> usize {
        self.holes.len().div_ceil(BYTE_BITS)
    }

    pub fn pegs(&self, position: &Position) -> Bits<N> {
        Bits::of((0..self.holes.len()).filter(|&number| position.has_peg(self.holes[number])))
    }

    pub fn jump(&self, index: usize) -> Jump {
        let line = self.lines[index];
        Jump { from: self.holes[line.from], to: self.holes[line.to] }
    }

    pub fn neighbours(&self, number: usize) -> impl Iterator<Item = usize> + '_ {
        let hole = self.holes[number];
        self.steps.iter().filter_map(move |&way| self.number(hole.step(way, 1)?))
    }

    /// Each hole's distance from the board's centre of mass.
    pub fn distances_from_middle(&self) -> Vec<f32> {
        let points = || self.holes.iter().map(|&hole| self.lattice.point(hole));
        let middle = [0, 1].map(|axis| points().map(|point| point[axis]).sum::<f32>() / self.holes.len() as f32);
        points().map(|[x, y]| (x - middle[0]).hypot(y - middle[1])).collect()
    }

    /// Halves the board across a direction, given in turns, and then across the other, until each part has at most
    /// `size` holes.
    pub fn parts(&self, turns: f32, size: usize) -> Vec<Vec<usize>> {
        self.split((0..self.holes.len()).collect(), turns, size)
    }

    fn split(&self, mut holes: Vec<usize>, turns: f32, size: usize) -> Vec<Vec<usize>> {
        // The cut is slightly askew, so that the holes on it are shared out in two runs.
        const SKEW: f32 = 0.002;
        if holes.len() <= size {
            return vec![holes];
        }
        let (down, across) = ((turns + SKEW) * std::f32::consts::TAU).sin_cos();
        let along = |hole: &usize| {
            let [x, y] = self.lattice.point(self.holes[*hole]);
            x * across + y * down
        };
        holes.sort_by(|a, b| along(a).total_cmp(&along(b)));
        let far = holes.split_off(holes.len() / 2);
        [holes, far].into_iter().flat_map(|half| self.split(half, turns + 0.25, size)).collect()
    }

    /// Calls `visit` with the index of each legal jump, in rising order.
    #[inline]
    pub fn for_each_jump(&self, pegs: Bits<N>, mut visit: impl FnMut(usize)) {
        for (index, group) in self.groups.iter().enumerate() {
            let tables = group.allowed.iter().enumerate();
            let legal =
                tables.fold(u64::MAX, |legal, (byte, allowed)| legal & allowed[pegs.byte(group.first_byte + byte)]);
            for bit in ones(legal) {
                visit(index * GROUP_SIZE + bit);
            }
        }
    }
}

impl JumpGroup {
    fn new(lines: &[JumpHoles]) -> Self {
        let touched = || lines.iter().flat_map(|line| [line.from, line.to]).map(|hole| hole / BYTE_BITS);
        let first_byte = touched().min().unwrap_or(0);
        let last_byte = touched().max().unwrap_or(0);
        let all = u64::MAX >> (GROUP_SIZE - lines.len());
        let jumps_where = |test: &dyn Fn(&JumpHoles) -> bool| {
            lines.iter().enumerate().fold(0, |set, (bit, line)| set | u64::from(test(line)) << bit)
        };
        let allowed = (first_byte..=last_byte).map(|byte| {
            let hole = |bit: usize| byte * BYTE_BITS + bit;
            let union = |a: u64, b: u64| a | b;
            let need_empty = byte_table(0, |bit| jumps_where(&|line| line.to == hole(bit)), union);
            let need_peg = byte_table(0, |bit| jumps_where(&|line| [line.from, line.over].contains(&hole(bit))), union);
            std::array::from_fn(|pegs| all & !need_empty[pegs] & !need_peg[BYTE_VALUES - 1 - pegs])
        });
        Self { first_byte, allowed: allowed.collect() }
    }
}
