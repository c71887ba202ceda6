//! Studies and other programs' output. A study that is read must be written and read back the same.
#![no_main]

use parlour::save::import::{Symbols, output, read_or_check, study};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(read) = study::read(text, None) {
        let written = study::write("Study", &read.game);
        assert_eq!(study::write("Study", &study::read(&written, None).unwrap().game), written);
    }
    if let Ok(report) = output::check(text, Symbols::new('1', '0').as_ref(), parlour::peg::Lattice::Square) {
        assert!(report.games().map(|checked| checked.ruling()).eq(report.rulings()));
    }
    if let Err(fault) = read_or_check(text, "Output", None, None) {
        assert!(!fault.to_string().contains(char::is_control));
    }
});
