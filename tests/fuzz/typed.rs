//! What is typed: move lists, holes, chickens and ranges.
#![no_main]

use parlour::battle::Span;
use parlour::coop::GoodChickens;
use parlour::peg::{BoardType, Hole, PegSolitaire};

fn prints_as_it_parses<T: std::str::FromStr + ToString + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse::<T>().is_ok_and(|again| again == value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for board in [BoardType::English, BoardType::Triangle] {
        let mut game = PegSolitaire::from_type(board);
        let is_blank = text.trim_start_matches('\u{FEFF}').trim().is_empty();
        assert_eq!(game.play_text(text).is_ok() && !is_blank, !game.moves().is_empty());
    }
    prints_as_it_parses::<Hole>(text);
    prints_as_it_parses::<GoodChickens>(text);
    prints_as_it_parses::<Span>(text);
});
