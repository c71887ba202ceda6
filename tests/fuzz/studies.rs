//! Studies, sets and other programs' output. A study or a set that is read must be written and read back the same.
#![no_main]

use parlour::save::import::{Symbols, output, read_or_check, set, study};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(read) = study::read(text, None) {
        let written = study::write("Study", &read.game);
        assert_eq!(study::write("Study", &study::read(&written, None).unwrap().game), written);
    }
    if set::is_set(text)
        && let Ok((read, _)) = set::read(text, "Set", None)
    {
        assert_eq!(set::read(&set::write(&read), "Other", None).unwrap().0, read);
    }
    if let Ok(report) = output::check(text, Symbols::new('1', '0').as_ref(), parlour::peg::Lattice::Square) {
        assert!(report.games().map(|checked| checked.ruling()).eq(report.rulings()));
    }
    if let Err(fault) = read_or_check(text, "Output", None, None) {
        assert!(!fault.to_string().contains(char::is_control));
    }
});
