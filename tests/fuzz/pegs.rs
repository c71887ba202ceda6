//! The game IDs and saves of Pegs.
#![no_main]

use parlour::save::import::{pegs, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(position) = pegs::read_id(text) {
        // Pegs itself refuses a board without two pegs and an empty hole, so such a board gets no ID.
        let expected = (position.pegs() >= 2 && position.empty() > 0).then(|| position.pegs());
        assert_eq!(pegs::write_id(&position).map(|id| pegs::read_id(&id).unwrap().pegs()), expected);
    }
    let save = format!("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\n{text}");
    if let Err(fault) = read(&save, "", None, None) {
        assert!(!fault.to_string().contains(char::is_control));
    }
});
