use parlour::coop::{Chicken, Coop, GoodChickens, InputError, Side, Tally};
use proptest::prelude::*;

use crate::common::{fixture, seeded};

#[test]
fn all_35_games_end_as_known() {
    let play = |good: GoodChickens| {
        let coop = Coop::raided(good);
        let outcome = coop.outcome().unwrap();
        let touched: String = coop.touches().iter().map(|touch| touch.chicken.letter()).collect();
        format!("{good}\t{}\t{:?}\t{}\t{touched}", outcome.winner.number(), outcome.reason, outcome.rounds)
            .to_lowercase()
    };
    let known = std::fs::read_to_string(fixture("coop.tsv")).unwrap();
    assert_eq!(GoodChickens::all().map(play).collect::<Vec<_>>(), known.lines().skip(1).collect::<Vec<_>>());
    assert_eq!(Tally::of(GoodChickens::all()), Tally { first: 22, second: 13, deaths: 2 });
}

#[test]
fn a_death_ends_the_game_in_mid_round() {
    let mut coop = Coop::raided("def".parse().unwrap());
    assert_eq!(coop.step(), None);
    assert_eq!(coop.thief(Side::First).to_string(), "Thief 1 at chicken c, loot 0 of 2, pecks 3 of 3");
    assert_eq!(coop.thief(Side::Second).to_string(), "Thief 2 at chicken f, loot 1 of 2, pecks 1 of 3");
}

#[test]
fn input_is_forgiving_and_each_fault_is_named() {
    let read = |text: &str| text.parse::<GoodChickens>().map(|good| good.to_string());
    assert_eq!(read(" F, b\td "), Ok("bdf".into()));
    assert_eq!(read("ab"), Err(InputError::TooFew(2)));
    assert_eq!(read("abcd"), Err(InputError::TooMany(4)));
    assert_eq!(read("aAb"), Err(InputError::Repeat(Chicken::from_letter('a').unwrap())));
    assert_eq!(read("abh"), Err(InputError::Outside('h')));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_is_three_chickens_or_a_printable_fault(text in "[a-hA-H, \u{1b}é]{0,5}") {
        match text.parse::<GoodChickens>() {
            Ok(good) => prop_assert!(good.to_string().chars().all(|letter| text.to_lowercase().contains(letter))),
            Err(fault) => prop_assert!(!fault.to_string().contains(char::is_control)),
        }
    }
}
