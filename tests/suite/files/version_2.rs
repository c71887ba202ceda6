//! The frozen files of format version 2.

use parlour::battle::missions::score::Score;
use parlour::coop::duel::Level;
use parlour::save;

use crate::common::fixture;

#[test]
fn the_frozen_mission_and_pattern_open_whole() {
    let battle = save::load_battle(fixture("version-2/mission.json")).unwrap();
    assert_eq!(battle.setup().name().as_deref(), Some("First contact"));
    assert_eq!(Score::of(battle.state()), Some(Score { deaths: 0, rounds: 3 }));
    let game = save::load_board(fixture("version-2/diagonal-pattern.json")).unwrap();
    assert!(game.start().has_diagonals());
    assert_eq!((game.start().goal_holes().len(), game.pegs()), (5, 35));
}

#[test]
fn the_frozen_autosave_opens_whole() {
    let session = crate::sessions::session_in(&std::fs::read_to_string(fixture("version-2/autosave.json")).unwrap());
    assert_eq!((session.duel().wins(), session.duel().game.clues().touches().len()), ([1, 0], 1));
    assert_eq!(session.records().duels.against(Level::Likeliest).helped, [1, 0]);
    assert_eq!(session.records().battles.get(session.battle().setup()).own, Some(Score { deaths: 0, rounds: 3 }));
    assert!(session.puzzle().unwrap().lesson().unwrap().is_coloured);
    assert!(session.table().focused().game.start().goal().pattern().is_some());
}
