//! Fights with kinds of Borg, and whole expeditions.

use serde_json::{Value, json};

use super::commands::{assert_has, parlour, text};

const FIGHT: [&str; 8] = [
    "--party",
    "41/2 57/2 21/1",
    "--lineup",
    "bomb:26 shield:8 drone:11 shield:26 adapter:10",
    "--borg-damage",
    "3-10",
    "--seed",
    "1",
];

fn objects(command: &mut assert_cmd::Command) -> Vec<Value> {
    text(command.arg("--json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_fight_of_ones_own_is_solved_and_played_alike() {
    let solved = &objects(parlour("battle solve").args(FIGHT))[0];
    assert_has(solved, json!({"rounds": 3, "deaths": 0, "proven": true}));
    let orders: Vec<&str> = solved["actions"].as_array().unwrap().iter().map(|order| order.as_str().unwrap()).collect();
    let commanded = &objects(parlour("battle command").args(FIGHT).write_stdin(orders.join("\n")))[0];
    assert_has(
        commanded,
        json!({"winner": "heroes", "rounds": 3, "borg_kinds": ["bomb", "shield", "drone", "shield", "adapter"]}),
    );
    assert_eq!(&objects(parlour("battle play --policy advisor").args(FIGHT))[0], commanded);
}

#[test]
fn a_bad_party_lineup_or_rank_is_refused_with_its_cause() {
    let faults = [
        ("battle solve --lineup 5 --party 41/2,57/2", "is not a party"),
        ("battle solve --lineup 5 --party 41/9,57/2,1/1", "at most 3 Strength"),
        ("battle play --lineup mine:5", "is not a kind of Borg"),
        ("battle play --lineup bomb:0", "must lie within 1 to 10,000"),
        ("battle expedition --rank 4", "rank is 1, 2 or 3, not 4"),
    ];
    for (line, cause) in faults {
        let output = parlour(line).assert().code(1).get_output().clone();
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{line}: {output:?}");
    }
}

#[test]
fn an_expedition_prints_a_line_a_fight_and_carries_the_wounds_on() {
    let fights = objects(&mut parlour("battle expedition --seed 1"));
    assert_eq!(fights.iter().map(|fight| fight["winner"].as_str().unwrap()).collect::<Vec<_>>(), ["heroes"; 7]);
    assert_eq!(fights[0]["party"][0], json!({"hero": "fighter", "health": 60, "points": 1, "edge": 0}));
    for (fight, next) in fights.iter().zip(&fights[1..]) {
        let health = fight["party_after"][1]["health"].as_u64().unwrap();
        let rewarded = match fight["reward"].as_str().unwrap() {
            "rest" => (health + 15).min(100),
            "revive" => health.max(40),
            _ => health,
        };
        assert_eq!(next["party"][1]["health"], rewarded);
    }
    assert_eq!(fights[6]["reward"], Value::Null);
    let greedy = objects(&mut parlour("battle expedition --seed 1 --rank 3 --policy greedy"));
    assert_eq!(greedy.last().unwrap()["winner"], "borg");
}
