//! Finds the boards in a text: a typed grid, a list of moves with boards between them, or a program's whole output.
//!
//! The text goes through five steps. `lines` makes it plain, and unfolds rows that share a line. `labels` blanks the
//! rows' numbers. `rows` decides which lines are rows of a board. `blocks` joins rows into boards, and cuts apart those
//! that touch or stand side by side. `geometry` turns the spacing of the cells into columns.
//!
//! Whatever looks like a board is given as a [`Block`], even if it cannot be read, so that no caller overlooks it. A
//! program prints every board in the same way, which these steps rely on where one board alone would leave a doubt.

mod blocks;
mod geometry;
mod guess;
mod labels;
mod lines;
mod rows;
mod symbols;

pub use blocks::Block;
pub use geometry::{Declared, Unreadable, is_staircase};
pub use guess::{foreign_symbol, likely_symbols, lines_of_boards};
pub use lines::{line_end, plain};
pub use symbols::Symbols;

/// The blocks of a text, in their order. The text is read a stretch at a time, so its length does not cost memory.
pub struct Blocks<'a> {
    rest: &'a str,
    /// The number of the first line of `rest`.
    first_line: usize,
    line_end: char,
    symbols: Symbols,
    declared: Declared,
    found: std::vec::IntoIter<Block>,
}

impl<'a> Blocks<'a> {
    pub fn new(text: &'a str, symbols: &Symbols, declared: Declared) -> Self {
        let found = Vec::new().into_iter();
        Self { rest: text, first_line: 1, line_end: line_end(text), symbols: symbols.clone(), declared, found }
    }

    /// The symbols, with the mark for no hole if one has been inferred.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Reads on. A block near the end of a stretch may be cut short, so it is left for the next one.
    fn read_stretch(&mut self) {
        const USUAL_SIZE: usize = 256 << 10;
        const LARGEST_SIZE: usize = 16 << 20;
        const LINES_OF_MARGIN: usize = 12;
        let mut size = USUAL_SIZE;
        loop {
            let (stretch, line_count) = self.stretch(size);
            let mut blocks = self.blocks_in(stretch);
            let mut next_line = self.first_line + line_count;
            if stretch.len() < self.rest.len() && size < LARGEST_SIZE {
                let unfinished = blocks.iter().find(|block| block.last_line() + LINES_OF_MARGIN >= next_line);
                let first_unfinished = unfinished.map_or(next_line, Block::line);
                blocks.retain(|block| block.last_line() < first_unfinished);
                let Some(last) = blocks.last() else {
                    size *= 2;
                    continue;
                };
                next_line = last.last_line() + 1;
            }
            let read = self.rest.split_inclusive(self.line_end).take(next_line - self.first_line);
            self.rest = &self.rest[read.map(str::len).sum()..];
            self.first_line = next_line;
            self.found = blocks.into_iter();
            return;
        }
    }

    /// The next whole lines that take about `size` bytes of memory, and their number.
    fn stretch(&self, size: usize) -> (&'a str, usize) {
        const BYTES_PER_LINE: usize = 64;
        let mut bytes = 0;
        let mut line_count = 0;
        for line in self.rest.split_inclusive(self.line_end) {
            bytes += line.len();
            line_count += 1;
            if bytes + line_count * BYTES_PER_LINE >= size {
                break;
            }
        }
        (&self.rest[..bytes], line_count)
    }

    fn blocks_in(&mut self, stretch: &str) -> Vec<Block> {
        let mut lines = lines::of((self.first_line..).zip(stretch.split(self.line_end)), &self.symbols);
        labels::blank(&mut lines, &self.symbols);
        if self.symbols.no_hole.is_none() {
            self.symbols.no_hole = guess::no_hole_mark(&lines, &self.symbols);
        }
        let is_one_board = self.declared != Declared::default();
        blocks::of(rows::of(&lines, &self.symbols, is_one_board), is_one_board)
    }
}

impl Iterator for Blocks<'_> {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        while self.found.len() == 0 && !self.rest.is_empty() {
            self.read_stretch();
        }
        self.found.next()
    }
}
