//! What all three games build on: undo, names, figures in words and seeded bits.

use parlour::history::History;
use parlour::random::keyed;
use parlour::text::{NameTooLong, name};
use parlour::words::{grouped, percent, rounded};

#[test]
fn only_a_different_step_drops_the_undone_ones() {
    let mut history = History::default();
    for step in "abc".chars() {
        history.push(step);
    }
    history.seek(0);
    history.push('a');
    assert_eq!(history.all(), ['a', 'b', 'c']);
    history.push('x');
    assert_eq!(history.all(), ['a', 'x']);
    assert_eq!(history.redo(), None);
}

#[test]
fn a_name_is_printable_and_within_the_limit() {
    assert_eq!(name(" Zoë\x1b[2J\u{202E} ").unwrap(), "Zoë?[2J?");
    assert_eq!(name(&"é".repeat(41)), Err(NameTooLong(41)));
}

#[test]
fn figures_are_grouped_and_rounded() {
    assert_eq!([grouped(1_234_567), grouped(-123), grouped(1000.25)], ["1,234,567", "-123", "1,000.25"]);
    assert_eq!(
        [3408, 14_880, 999_999, 1_250_001, 40_861_647_040_079_968, u128::MAX].map(rounded),
        ["3,408", "15 thousand", "1 million", "1.3 million", "41 quadrillion", "3.4e38"]
    );
    assert_eq!([0.0, 0.001, 0.5, 0.999].map(percent), ["0%", "under 1%", "50%", "over 99%"]);
}

#[test]
fn keyed_bits_are_splitmix64() {
    assert_eq!(keyed(0, 0), 0xE220_A839_7B1D_CDAF);
    assert_eq!(keyed(0, 1), 0x6E78_9E6A_A1B9_65F4);
}
