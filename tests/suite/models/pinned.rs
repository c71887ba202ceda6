//! What saves and scripts rely on: the start of each mission, what a seed gives, and the edges of a few answers.

use std::time::Duration;

use parlour::battle::Class::{Fighter, Healer, Magician};
use parlour::battle::{Action, ActionError, Battle, BorgId, Class, Encounter, Forecast, Policy, Span};
use parlour::peg::solver::{Target, Verdict, shortest};
use parlour::peg::{BoardType, Difficulty, Lattice, PegSolitaire, Position, Recipe};
use parlour::platform::clock::Deadline;
use parlour::{Random, Unwatched, Watch, save};
use serde_json::json;

const SEED: u64 = 7;

struct Mission {
    name: &'static str,
    /// Each hero, with the health and the points that the hero starts with.
    party: &'static [(Class, u32, u32)],
    borg_health: &'static [u32],
    hit: &'static str,
    /// How the script's battle ends on [`SEED`]: the round, the heroes' total health, and the Borg's.
    ending: (u32, u32, u32),
}

const MISSIONS: [Mission; 18] = [
    Mission { name: "First contact", party: &[(Fighter, 100, 0)], borg_health: &[24], hit: "1-8", ending: (3, 91, 0) },
    Mission {
        name: "The weakest first",
        party: &[(Fighter, 50, 0)],
        borg_health: &[30, 7, 7, 7],
        hit: "4-6",
        ending: (3, 0, 25),
    },
    Mission {
        name: "Lightning",
        party: &[(Magician, 60, 2)],
        borg_health: &[5, 16, 16],
        hit: "12-16",
        ending: (4, 0, 7),
    },
    Mission {
        name: "Berserk",
        party: &[(Fighter, 100, 1)],
        borg_health: &[7, 33, 10],
        hit: "14-19",
        ending: (3, 0, 25),
    },
    Mission {
        name: "The price of fury",
        party: &[(Fighter, 100, 3)],
        borg_health: &[10, 10, 10, 10, 10, 10],
        hit: "2-4",
        ending: (7, 0, 20),
    },
    Mission {
        name: "One great blow",
        party: &[(Fighter, 100, 2)],
        borg_health: &[24, 33, 7, 7],
        hit: "7-9",
        ending: (3, 0, 47),
    },
    Mission {
        name: "The right tool",
        party: &[(Fighter, 50, 0), (Healer, 50, 0)],
        borg_health: &[3, 7, 3, 7, 3, 7],
        hit: "9-13",
        ending: (3, 0, 10),
    },
    Mission {
        name: "In any order",
        party: &[(Fighter, 40, 0), (Magician, 40, 1)],
        borg_health: &[7, 23, 16, 4, 7],
        hit: "8-11",
        ending: (3, 0, 12),
    },
    Mission {
        name: "All on one",
        party: &[(Fighter, 40, 0), (Magician, 40, 0), (Healer, 40, 0)],
        borg_health: &[45, 14, 14, 14],
        hit: "8-11",
        ending: (4, 0, 35),
    },
    Mission {
        name: "Heal",
        party: &[(Fighter, 30, 0), (Healer, 30, 4)],
        borg_health: &[21, 21],
        hit: "9-14",
        ending: (4, 18, 0),
    },
    Mission {
        name: "Borrowed lightning",
        party: &[(Magician, 50, 0), (Healer, 50, 4)],
        borg_health: &[16, 16, 16],
        hit: "19-26",
        ending: (3, 0, 23),
    },
    Mission {
        name: "Second wind",
        party: &[(Fighter, 100, 0), (Healer, 100, 4)],
        borg_health: &[33, 30, 25],
        hit: "14-19",
        ending: (6, 0, 41),
    },
    Mission {
        name: "Use it or lose it",
        party: &[(Fighter, 100, 0), (Magician, 14, 4)],
        borg_health: &[7, 7, 20, 20, 16],
        hit: "6-9",
        ending: (7, 0, 16),
    },
    Mission {
        name: "A fair bet",
        party: &[(Magician, 60, 3)],
        borg_health: &[4, 20, 20, 20],
        hit: "5-7",
        ending: (6, 0, 10),
    },
    Mission {
        name: "The swarm",
        party: &[(Fighter, 60, 1), (Magician, 60, 2), (Healer, 60, 2)],
        borg_health: &[3, 3, 3, 4, 4, 4, 7, 7, 7, 16, 16, 20],
        hit: "5-8",
        ending: (7, 0, 27),
    },
    Mission {
        name: "The giant",
        party: &[(Fighter, 100, 3), (Magician, 60, 4), (Healer, 60, 2)],
        borg_health: &[120, 12, 12, 12],
        hit: "17-24",
        ending: (4, 0, 66),
    },
    Mission {
        name: "Walking wounded",
        party: &[(Fighter, 35, 3), (Magician, 35, 2), (Healer, 35, 4)],
        borg_health: &[30, 25, 20, 15, 10],
        hit: "9-13",
        ending: (5, 0, 5),
    },
    Mission {
        name: "The last stand",
        party: &[(Fighter, 100, 3), (Magician, 100, 4), (Healer, 100, 4)],
        borg_health: &[60, 50, 40, 33, 25, 20, 16, 12, 7, 4],
        hit: "6-10",
        ending: (4, 0, 157),
    },
];

/// Loads a save that starts as `mission` does, and claims to be the mission called `name`.
fn load(mission: &Mission, name: &str) -> Battle {
    let party: Vec<_> = mission
        .party
        .iter()
        .map(|(hero, health, points)| json!({"hero": hero, "health": health, "points": points}))
        .collect();
    let health = Span::new(*mission.borg_health.iter().min().unwrap(), *mission.borg_health.iter().max().unwrap());
    let file = json!({
        "format": "parlour",
        "version": 2,
        "game": "battle",
        "encounter": {"borg": mission.borg_health.len(), "health": health.to_string(), "damage": mission.hit},
        "seed": SEED.to_string(),
        "names": ["Ilya", "Volkh", "Vasilisa"],
        "mission": name,
        "party": party,
        "borg_health": mission.borg_health,
        "turns": [],
        "played": 0,
    });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mission.json");
    std::fs::write(&path, file.to_string()).unwrap();
    save::load_battle(&path).unwrap()
}

/// A battle prints a mission's name only if the name is known and the battle starts just as that mission does.
#[test]
fn every_mission_keeps_its_name_and_its_start() {
    for mission in &MISSIONS {
        let heading = load(mission, mission.name).to_string();
        assert_eq!(heading.split_once(": ").map(|(name, _)| name), Some(mission.name));
    }
    let start = "Fighter (100 health, 0 Strength) against 1 Borg with 24 health, hitting for 1-8. Seed 7.";
    assert_eq!(load(&MISSIONS[0], "First contact").to_string(), format!("First contact: {start}"));
    assert_eq!(load(&MISSIONS[0], "Lightning").to_string(), start);
    assert_eq!(load(&MISSIONS[0], "No such mission").to_string(), start);
}

#[test]
fn a_seed_keeps_the_ending_of_every_mission() {
    for mission in &MISSIONS {
        let mut battle = load(mission, mission.name);
        while battle.step(Policy::Script).is_some() {}
        let state = battle.state();
        let heroes: u32 = Class::ALL.iter().map(|&hero| state.health(hero)).sum();
        let borg: u32 = state.borg().map(|borg| borg.health).sum();
        assert_eq!((state.round(), heroes, borg), mission.ending, "{}", mission.name);
    }
}

#[test]
fn a_hero_outside_the_party_cannot_act() {
    let mut battle = load(&MISSIONS[0], "First contact");
    assert_eq!(battle.state().living_heroes(), [Fighter]);
    assert_eq!(battle.state().check_hero(Healer), Err(ActionError::Absent(Healer)));
    let error = battle.play(Action::Attack(Magician, BorgId::FIRST)).unwrap_err();
    assert_eq!(error, ActionError::Absent(Magician));
    assert_eq!(error.to_string(), "the Magician is not in this battle");
}

#[test]
fn a_seed_keeps_its_puzzle_and_its_random_game() {
    let recipe = Recipe { lattice: Lattice::Square, size: 5, difficulty: Difficulty::Easy, seed: 1 };
    assert_eq!(recipe.generate(&Unwatched).unwrap().unwrap().rows(), ["PPPP", " PP", "PP.."]);
    let error = Recipe { size: 1, ..recipe }.generate(&Unwatched).unwrap_err();
    assert!(error.to_string().contains("5 to 30"));
    assert!(Recipe::SIZES.contains(&Recipe::USUAL_SIZE));

    let (mut game, mut random) = (PegSolitaire::from_position(BoardType::English.position()), Random::new(3));
    let moves: Vec<String> = (0..5).map(|_| game.play_random(&mut random).unwrap().to_string()).collect();
    assert_eq!(moves, ["D2-D4", "F3-D3", "F5-F3", "D5-F5", "B5-D5"]);
}

#[test]
fn a_seed_keeps_its_random_game_with_diagonals() {
    let position = BoardType::English.position().with_diagonals().unwrap();
    let mut game = PegSolitaire::from_position(position);
    let mut random = Random::new(3);
    let moves: Vec<String> = (0..5).map(|_| game.play_random(&mut random).unwrap().to_string()).collect();
    assert_eq!(moves, ["D2-D4", "B5-D3", "E6-C4", "C6-E6", "C4-C6"]);
}

#[test]
fn a_forecast_tells_the_real_effect_from_the_roll() {
    let battle = Battle::new(Encounter::new(1, Span::new(8, 8), Span::new(1, 1)).unwrap(), 1);
    let attack = Forecast::of(battle.state(), Action::Attack(Class::Fighter, BorgId::FIRST)).unwrap();
    assert_eq!((attack.amount, attack.effect), (Span::new(7, 10), Span::new(7, 8)));
    let heal = Forecast::of(battle.state(), Action::Heal).unwrap();
    assert_eq!((heal.amount, heal.effect), (Span::new(5, 10), Span::new(0, 0)));
}

#[test]
fn a_line_that_misses_its_hole_is_not_the_shortest() {
    let position = Position::from_rows(Lattice::Square, &["PP."]).unwrap();
    let found = shortest(&position, None, Some(Target::Hole("A1".parse().unwrap())), &Unwatched, &mut |_| {});
    assert_eq!((found.verdict, found.chains_at_least, found.is_shortest()), (Verdict::Losing, 0, false));
}

#[test]
fn a_deadline_stops_with_the_watch_around_it() {
    assert!(!Deadline::within(&Unwatched, Duration::MAX).stopped());
    assert!(Deadline::within(&Deadline::after(Duration::ZERO), Duration::MAX).stopped());
}
