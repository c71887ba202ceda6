use parlour::battle::{Action, BorgId, Class, Policy};
use parlour::peg::rules::tree::Branch;
use parlour::peg::{Jump, Lattice, Position};
use parlour::session::{
    BattleAction, DraftAction, Page, PegAction, RecordKey, Session, SessionAction, SessionEvent, Written,
};

use crate::sessions::{link, play, table_of};

fn jumps(text: &str) -> Vec<Jump> {
    text.split(' ').map(|jump| jump.parse().unwrap()).collect()
}

#[test]
fn an_action_that_changes_nothing_marks_nothing() {
    let mut session = Session::default();
    let board = session.table().focused().id();
    session.apply(SessionAction::ShowPage(Page::Editor)).unwrap();
    let written = Written::Game(session.table().focused().revision());
    session.apply(SessionAction::NoteWrite(link("game.json"), written)).unwrap();
    let before = session.clone();
    let nowhere = Branch { after: 3, jump: jumps("D1-D3")[0] };
    let on_board = [
        PegAction::Play(Vec::new()),
        PegAction::PlayLine(Vec::new()),
        PegAction::PlayRandom { seed: 0, most: 0 },
        PegAction::Undo,
        PegAction::Redo,
        PegAction::GoTo(5),
        PegAction::AimForGoal(false),
        PegAction::Promote,
        PegAction::Enter(nowhere),
        PegAction::Delete(nowhere),
    ];
    let in_battle = [BattleAction::GoTo(3), BattleAction::Rename(Class::Fighter, " Ilya ".into())];
    let same = DraftAction::Change(session.draft().unwrap().position().clone());
    let idle = (on_board.into_iter().map(|action| SessionAction::Peg(board, action)))
        .chain(in_battle.map(SessionAction::Battle))
        .chain([DraftAction::Undo, DraftAction::Redo, same].map(SessionAction::Draft))
        .chain([SessionAction::Focus(board)]);
    for action in idle {
        assert_eq!(session.apply(action.clone()), Ok(Vec::new()), "{action:?}");
        assert_eq!(session, before, "{action:?}");
    }
    let refused = [
        SessionAction::Peg(board, PegAction::Play(jumps("D1-D3 D1-D3"))),
        SessionAction::Peg(board, PegAction::PlayLine(jumps("A1-A3"))),
        SessionAction::Battle(BattleAction::Play(Action::Berserk(BorgId::from_number(50).unwrap()))),
        SessionAction::Battle(BattleAction::Rename(Class::Healer, "x".repeat(41))),
    ];
    for action in refused {
        assert!(session.apply(action.clone()).is_err(), "{action:?}");
        assert_eq!(session, before, "{action:?}");
    }
    assert!(session.table().focused().save_state().unwrap().unchanged);
}

#[test]
fn events_tell_what_happened() {
    let mut session = Session::default();
    session.apply(table_of([Position::from_rows(Lattice::Square, &[".PP.P."]).unwrap()])).unwrap();
    let (board, jump) = (session.table().focused().id(), jumps("B1-D1")[0]);
    assert_eq!(play(&mut session, 0, "B1-D1"), [SessionEvent::Jumped { board, jumps: 1 }]);
    assert_eq!(
        play(&mut session, 0, "D1-F1")[1..],
        [SessionEvent::GameEnded { board }, SessionEvent::RecordBeaten { board }]
    );
    let mut act = |action| session.apply(SessionAction::Peg(board, action)).unwrap();
    assert_eq!(act(PegAction::GoTo(0)), [SessionEvent::Skipped { board }]);
    assert_eq!(act(PegAction::GoTo(2)), [SessionEvent::Jumped { board, jumps: 2 }, SessionEvent::GameEnded { board }]);
    act(PegAction::Undo);
    assert_eq!(act(PegAction::Undo), [SessionEvent::JumpUndone { board, jump }]);
    let mut act = |action| session.apply(SessionAction::Battle(action)).unwrap();
    assert_eq!(act(BattleAction::Step(Policy::Script)), [SessionEvent::TurnPlayed]);
    assert_eq!(act(BattleAction::GoTo(0)), [SessionEvent::BattleSkipped]);
}

#[test]
fn the_computers_moves_count_as_help_and_never_displace_the_players_own_record() {
    let start = Position::from_rows(Lattice::Square, &[".PP.P."]).unwrap();
    let mut session = Session::default();
    session.apply(table_of(vec![start.clone(); 3])).unwrap();
    play(&mut session, 0, "C1-A1");
    for (index, line) in [(1, "B1-D1 D1-F1"), (2, "B1-D1 E1-C1")] {
        session
            .apply(SessionAction::Peg(session.table().boards()[index].id(), PegAction::PlayLine(jumps(line))))
            .unwrap();
    }
    assert_eq!(session.table().boards().iter().map(|board| board.assisted).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(session.records().get(&RecordKey::of(&start)).to_string(), "2 pegs in 1 chain");
}

#[test]
fn a_best_keeps_its_game_and_each_goal_has_its_own() {
    let start = Position::from_rows(Lattice::Square, &[".PP.P."]).unwrap();
    let [to_c1, to_f1] = ["C1", "F1"].map(|goal| start.clone().with_goal_holes(goal.parse().ok().as_slice()).unwrap());
    let mut session = Session::default();
    session.apply(table_of([to_c1.clone(), to_c1.clone(), to_f1.clone()])).unwrap();
    play(&mut session, 0, "B1-D1 E1-C1");
    play(&mut session, 1, "B1-D1 D1-F1");
    let best = session.records().get(&RecordKey::of(&to_c1)).own.unwrap();
    assert_eq!(best.score.to_string(), "the goal in 2 chains");
    assert_eq!(best.game(&to_c1).unwrap().moves(), jumps("B1-D1 E1-C1"));
    assert_eq!(session.records().get(&RecordKey::of(&to_f1)).own, None);
}
