//! Text grids, with and without named symbols. What is read must copy and paste back the same.
#![no_main]

use parlour::save::import::{Symbols, grid};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for symbols in [None, Symbols::new('1', '0'), Symbols::new('X', '.')] {
        if let Ok(grid::Reading { position, .. }) = grid::read(text, symbols) {
            assert_eq!(grid::read(&grid::write(&position), None).unwrap().position, position);
        }
    }
});
