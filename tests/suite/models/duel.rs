use std::collections::BTreeMap;

use parlour::Random;
use parlour::coop::duel::{Clues, Duel, Level, costliest_touch, prospects};
use parlour::coop::{Chicken, GoodChickens, Side};

fn played(good: GoodChickens, touches: &str) -> Duel {
    let mut game = Duel::new(good);
    for letter in touches.chars() {
        game.touch(Chicken::from_letter(letter).unwrap()).unwrap();
    }
    game
}

#[test]
fn the_openings_have_their_known_values() {
    let found = prospects(&Clues::default());
    assert_eq!(found.iter().map(|prospect| prospect.wins).collect::<Vec<_>>(), [17, 19, 21, 21, 21, 19, 17]);
    assert!(found.iter().all(|prospect| (prospect.good, prospect.possible) == (15, 35)));
}

#[test]
fn random_play_gives_the_first_thief_22_of_35() {
    fn share(game: &Duel) -> f64 {
        if let Some(outcome) = game.clues().outcome() {
            return f64::from(outcome.winner == Side::First);
        }
        let after = |chicken| {
            let mut next = game.clone();
            next.touch(chicken).unwrap();
            share(&next)
        };
        game.clues().choices().map(after).sum::<f64>() / game.clues().choices().count() as f64
    }
    assert!((GoodChickens::all().map(|good| share(&Duel::new(good))).sum::<f64>() - 22.0).abs() < 1e-9);
}

#[test]
fn a_clue_counts_neighbours_that_were_taken() {
    let game = played("abd".parse().unwrap(), "bacg");
    assert_eq!(game.clues().revealed().map(|(_, beside)| beside).collect::<Vec<_>>(), [1, 1, 2, 0]);
    assert_eq!(game.clues().possible(), [game.good()]);
}

/// Whatever is hidden, the same story gets the same touch.
#[test]
fn the_computer_never_sees_the_hidden_chickens() {
    for level in Level::ALL {
        let (mut answers, mut first_wins, mut repeats) = (BTreeMap::new(), 0, 0);
        for good in GoodChickens::all() {
            let (mut game, mut random) = (Duel::new(good), Random::new(4));
            while let Some(chicken) = level.choose(game.clues(), &mut random) {
                let story = format!("{:?}", game.clues().revealed().collect::<Vec<_>>());
                repeats += usize::from(answers.contains_key(&story));
                assert_eq!(*answers.entry(story).or_insert(chicken), chicken, "{level}");
                game.touch(chicken).unwrap();
            }
            first_wins += usize::from(game.clues().outcome().unwrap().winner == Side::First);
        }
        assert!(repeats > 35);
        assert!(level != Level::Perfect || first_wins == 21, "{first_wins}");
    }
}

#[test]
fn the_likeliest_chicken_is_touched_and_the_costliest_touch_is_found() {
    let good = "cde".parse().unwrap();
    let chosen = Level::Likeliest.choose(played(good, "d").clues(), &mut Random::new(0)).unwrap();
    assert!(good.contains(chosen));
    let regret = costliest_touch(&played(good, "dcae"), &[Side::First]).unwrap();
    assert_eq!([regret.played.chicken, regret.better.chicken].map(Chicken::letter), ['a', 'e']);
    assert_eq!([regret.played.win_chance(), regret.better.win_chance()], [0.0, 1.0]);
    assert_eq!(costliest_touch(&played(good, "dce"), &[Side::First]), None);
}

#[test]
fn a_blind_first_touch_is_not_judged() {
    assert_eq!(costliest_touch(&played("cde".parse().unwrap(), "a"), &[Side::First]), None);
}

#[test]
fn a_match_ends_at_three_wins_and_a_longer_one_from_an_autosave_at_the_first_lead() {
    use parlour::coop::duel::{Match, Opponent, Player};
    let good = "abc".parse().unwrap();
    // Whoever starts wins this game.
    let after = |earlier_wins| Match { earlier_wins, game: played(good, "agb"), ..Match::new(Opponent::Friend, good) };
    assert_eq!((after([1, 1]).champion(), after([1, 1]).next(good).earlier_wins), (None, [2, 1]));
    assert_eq!(
        (after([2, 2]).score(), after([2, 2]).next(good).earlier_wins),
        ("Player 1 won by 3 to 2".into(), [0, 0])
    );
    assert_eq!(after([1, 2]).champion(), Some(Player::Opponent));
    assert_eq!([after([5, 4]).champion(), after([5, 5]).champion()], [None, Some(Player::You)]);
}
