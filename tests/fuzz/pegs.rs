//! The game IDs and saves of Pegs.
#![no_main]

use parlour::save::import::{pegs, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = pegs::read_id(text) {
        assert_eq!(pegs::read_id(&pegs::write_id(&position).unwrap()).unwrap().pegs(), position.pegs());
    }
    let save = format!("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n{text}");
    if let Err(fault) = read(&save, "", None, None) {
        assert!(!fault.to_string().contains(char::is_control));
    }
});
