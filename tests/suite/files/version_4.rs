//! The frozen files of format version 4.

use std::time::Duration;

use jiff::civil::date;
use parlour::battle::expedition::Rank;
use parlour::save;
use parlour::save::autosave::resume;
use parlour::save::progress;
use parlour::session::{DailyGame, Look, Records, Settings};
use serde_json::json;

use super::data_folder_from;
use crate::common::fixture;

fn assert_are_frozen(records: &Records, settings: &Settings) {
    assert_eq!(records.summary(), "0 lessons, 0 days, 2 bests, 1 training puzzle and 3 problems");
    let best = records.expeditions.get(Rank::First);
    assert_eq!(json!(best), json!({"own": null, "helped": {"fights_won": 4, "heroes": 0, "health": 0}}));
    let day = records.dailies.get(DailyGame::Battle, date(2026, 12, 31));
    assert_eq!((day.tries, day.helped), (1, true));
    assert_eq!(records.training.returns().len(), 1);
    let [(name, _)] = &records.problems.sets().into_iter().filter(|(_, count)| *count > 0).collect::<Vec<_>>()[..]
    else {
        panic!("one set has problems");
    };
    let set = records.problems.set(name);
    let names: Vec<&str> = set.problems.iter().map(|problem| problem.name.as_str()).collect();
    assert_eq!((name.to_string().as_str(), names), ("Club night", vec!["Hook", "Две фигуры", "A row"]));
    assert_eq!(
        (set.problems[0].author.as_str(), set.problems[0].text.as_str()),
        ("The club", "Two jumps, & no <more>.")
    );
    assert_eq!((settings.look, settings.language.as_deref()), (Look::Stone, Some("de")));
}

#[test]
fn the_frozen_saves_open_whole() {
    let training = save::load_board(fixture("version-4/training.json")).unwrap();
    assert_eq!((training.pegs(), training.position().goal().hole()), (6, "A3".parse().ok()));

    let design = save::load_battle(fixture("version-4/design.json")).unwrap();
    assert_eq!((design.setup().name().unwrap(), design.setup().par_rounds()), ("Тройка".into(), Some(1)));
    // The shield has taken 3 from the Fighter's 8.
    assert_eq!(design.state().living_borg().map(|borg| borg.health).collect::<Vec<_>>(), [15, 9, 12, 14]);

    let fight = save::load_battle(fixture("version-4/expedition.json")).unwrap();
    let expedition = fight.expedition().unwrap();
    assert_eq!((expedition.number(), expedition.choice(), fight.played()), (2, Some(1), 1));
    assert_eq!(expedition.company().health(), 52 + 55 + 49);

    let carried = progress::read(&fixture("version-4/progress.json")).unwrap();
    assert_are_frozen(&carried.records, &carried.settings.unwrap());
}

#[test]
fn the_frozen_data_folder_opens_whole_and_survives_another_round() {
    let folder = data_folder_from("version-4/data");
    for _ in 0..2 {
        let resumed = resume(folder.path());
        assert_eq!(resumed.notices, [""; 0]);
        let session = &resumed.session;
        assert_are_frozen(session.records(), session.settings());
        assert_eq!((session.expedition_under_way().unwrap().number(), session.battle().played()), (1, 1));
        let puzzle = session.puzzle().unwrap();
        assert_eq!((puzzle.is_training(), json!(puzzle.outcome), puzzle.time), (true, json!("missed"), Duration::ZERO));
        assert_eq!(session.closed().entries().len(), 5);
        resumed.store.as_ref().unwrap().write(session).unwrap();
    }
}
