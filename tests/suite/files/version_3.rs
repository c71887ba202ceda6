//! The frozen files of format version 3.

use jiff::civil::date;
use parlour::battle::missions::score::Score;
use parlour::battle::{Mission, Setup};
use parlour::coop::duel::Level;
use parlour::save;
use parlour::save::autosave::resume;
use parlour::save::progress;
use parlour::session::Records;

use super::data_folder_from;
use crate::common::fixture;

fn assert_are_the_frozen_records(records: &Records) {
    assert_eq!(records.summary(), "5 lessons, 1 day, 5 bests and 1 problem");
    assert_eq!(records.progress.days(), [date(2026, 12, 29)]);
    let first = records.battles.get(Setup::Mission(&Mission::all()[0]));
    assert_eq!((first.own, first.perfect), (Some(Score { deaths: 0, rounds: 3 }), true));
    assert_eq!(records.duels.against(Level::Random).own, [1, 0]);
    let (_, problem) = records.problems.iter().next().unwrap();
    assert_eq!((problem.name.as_str(), problem.position.pegs()), ("Little hook", 3));
    assert_eq!(problem.position.goal().hole(), "D5".parse().ok());
}

#[test]
fn the_frozen_saves_open_whole() {
    let study = save::load_board(fixture("version-3/study.json")).unwrap();
    assert_eq!((study.moves().len(), study.tree().side_lines()), (3, 1));
    assert_eq!([study.tree().comment(0), study.comment()], [Some("A study of the corner."), Some("<b>bold</b>?")]);
    for (name, day) in [("daily", Some(date(2026, 12, 29))), ("open-dice", None)] {
        let battle = save::load_battle(fixture(&format!("version-3/{name}.json"))).unwrap();
        assert_eq!((battle.setup().date(), battle.has_open_dice(), battle.played()), (day, true, 2));
    }
    assert_are_the_frozen_records(&progress::read(&fixture("version-3/progress.json")).unwrap().records);
}

#[test]
fn the_frozen_data_folder_opens_whole_and_survives_another_round() {
    let folder = data_folder_from("version-3/data");
    for _ in 0..2 {
        let resumed = resume(folder.path());
        assert_eq!(resumed.notices, [""; 0]);
        let session = &resumed.session;
        assert_are_the_frozen_records(session.records());
        assert_eq!((session.table().boards().len(), session.battle().played(), session.coop().len()), (6, 9, 1));
        let puzzle = session.puzzle().unwrap();
        assert_eq!((puzzle.game.comment(), puzzle.seconds()), (Some("Nice chain, she said"), Some(122)));
        assert_eq!(session.draft().unwrap().name, "Little hook");
        assert_eq!(
            session.closed().entries()[0].game.to_string(),
            "Battle of Tuesday 29 December 2026, won in round 4"
        );
        resumed.store.as_ref().unwrap().write(session).unwrap();
    }
}
