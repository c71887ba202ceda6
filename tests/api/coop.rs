use parlour::Random;
use parlour::coop::{Chicken, Coop, GoodChickens, InputError, Outcome, Reason, Side, Tally, Thief, Touch, TouchResult};

use crate::{copied, message};

#[test]
fn a_raid_is_played_and_taken_apart() {
    let good: GoodChickens = copied("def".parse().unwrap());
    let a = Chicken::from_letter('a').unwrap();
    let mut coop = Coop::new(good);
    let touch = copied(coop.step().unwrap());
    assert_eq!(touch, Touch { round: 1, thief: Side::First, chicken: a, result: TouchResult::Pecked });
    assert_eq!(coop.outcome(), None);
    let outcome = copied(coop.finish());
    assert_eq!(outcome, Outcome { winner: Side::Second, reason: Reason::Death, rounds: 3 });
    let side = match outcome.winner {
        Side::First => 1,
        Side::Second => 2,
    };
    let reason = match outcome.reason {
        Reason::Chickens => "chickens",
        Reason::Death => "death",
    };
    let result = match touch.result {
        TouchResult::Stolen => "stolen",
        TouchResult::Pecked => "pecked",
    };
    assert_eq!((side, reason, result), (outcome.winner.number(), "death", "pecked"));

    let touches: &[Touch] = coop.touches();
    assert_eq!(touches, Coop::raided(coop.good()).touches());
    let thief: &Thief = coop.thief(outcome.winner.other());
    assert_eq!((thief.pecks(), thief.is_dead(), thief.loot()), (Thief::FATAL_PECKS, true, &[][..]));
    assert_eq!(thief.place().map(|chicken| (chicken.letter(), chicken.index())), Some(('c', 2)));
    assert_eq!((Thief::WINNING_LOOT, Side::BOTH), (2, [Side::First, Side::Second]));
}

#[test]
fn games_are_listed_and_tallied() {
    assert_eq!(copied(Tally::of(GoodChickens::all())), Tally { first: 22, second: 13, deaths: 2 });
    assert_eq!(GoodChickens::assignment_tests().count(), 6);
    let good = GoodChickens::random(&mut Random::new(1));
    assert_eq!(Chicken::all().rev().filter(|&chicken| good.contains(chicken)).count(), GoodChickens::COUNT);
    assert_eq!(Chicken::all().count(), Chicken::COUNT);
    let error: InputError = "ab".parse::<GoodChickens>().unwrap_err();
    assert!(message(error).contains("too few"));
}
