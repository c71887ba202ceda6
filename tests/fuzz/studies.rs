//! Studies and other programs' output. A study that is read must be written and read back the same.
#![no_main]

use parlour::save::import::Symbols;
use parlour::save::import::output;
use parlour::save::import::read_or_check;
use parlour::save::import::study;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(read) = study::read(text, None) {
        let written = study::write("Study", &read.game);
        assert_eq!(study::write("Study", &study::read(&written, None).unwrap().game), written);
    }
    if let Ok(games) = output::check(text, Symbols::new('1', '0').as_ref()) {
        assert!(games.iter().all(|checked| checked.illegal.is_some() || !checked.game.moves().is_empty()));
    }
    if let Err(fault) = read_or_check(text, "Output", None, None) {
        assert!(!fault.to_string().contains(char::is_control));
    }
});
