//! The shelf My problems, and the editor's ways to compose for it.

use parlour::peg::{BoardType, Hole, Jump, Lattice, Position, State};
use parlour::save::import::study;
use parlour::save::progress;
use parlour::session::{
    Draft, DraftAction, PegAction, Problem, ProblemAction, ProblemError, ProblemKey, RecordKey, Refusal, Session,
    SessionAction, SetName, Tool,
};
use proptest::prelude::*;

use super::game_in;
use crate::common::{replay, seeded};
use crate::sessions::restarted;

fn row(cells: &str) -> Position {
    Position::from_rows(Lattice::Square, &[cells]).unwrap()
}

fn act(session: &mut Session, action: ProblemAction) -> Result<(), Refusal> {
    session.apply(SessionAction::Problem(action)).map(drop)
}

fn draw(session: &mut Session, name: &str, position: Position) {
    session.apply(SessionAction::Draft(DraftAction::Change(position))).unwrap();
    session.apply(SessionAction::Draft(DraftAction::Rename(name.to_owned()))).unwrap();
}

fn add(session: &mut Session, name: &str, position: Position) -> Result<(), Refusal> {
    draw(session, name, position);
    act(session, ProblemAction::AddDraft)
}

fn names(session: &Session) -> Vec<String> {
    session.records().problems.all().iter().map(|problem| problem.name.clone()).collect()
}

fn key(session: &Session, name: &str) -> ProblemKey {
    session.records().problems.iter().find(|(_, problem)| problem.name == name).unwrap().0.clone()
}

fn rename(session: &mut Session, old: &str, new: &str) {
    let key = key(session, old);
    let renamed = Problem { name: new.to_owned(), ..Problem::clone(session.records().problems.get(&key).unwrap()) };
    act(session, ProblemAction::Change(key, Box::new(renamed))).unwrap();
}

fn take_back(session: &mut Session) {
    session.apply(SessionAction::TakeBack(session.closed().entries()[0].id)).unwrap();
}

#[test]
fn a_problem_is_renamed_duplicated_deleted_and_taken_back_across_restarts() {
    let mut session = Session::default();
    add(&mut session, "Row", row("PP.P.")).unwrap();
    assert_eq!(act(&mut session, ProblemAction::AddDraft), Err(Refusal::ProblemIsKept(SetName::default())));
    assert_eq!(add(&mut session, "Stuck", row("P.P")), Err(ProblemError::NoJump.into()));
    let first = key(&session, "Row");
    act(&mut session, ProblemAction::Duplicate(first)).unwrap();
    rename(&mut session, "Row", " Walk ");
    assert_eq!(names(&session), ["Row 2", "Walk"]);
    let walk = key(&session, "Walk");
    act(&mut session, ProblemAction::Delete(walk)).unwrap();
    let mut session = restarted(&session);
    assert_eq!(names(&session), ["Row 2"]);
    take_back(&mut session);
    assert_eq!(names(&restarted(&session)), ["Row 2", "Walk"]);
}

#[test]
fn an_edit_replaces_its_problem_and_the_old_one_can_be_taken_back() {
    let mut session = Session::default();
    add(&mut session, "Row", row("PP.P.")).unwrap();
    let old = key(&session, "Row");
    draw(&mut session, "Other", row("PP."));
    act(&mut session, ProblemAction::Edit(old)).unwrap();
    assert_eq!(session.draft().unwrap().position().rows(), ["PP.P."]);
    draw(&mut session, "Longer", row("PP.P.P."));
    act(&mut session, ProblemAction::ReplaceWithDraft).unwrap();
    assert_eq!(names(&session), ["Longer"]);
    take_back(&mut session);
    assert_eq!(names(&session), ["Longer", "Row"]);
}

#[test]
fn a_problem_has_a_best_and_travels_with_the_records() {
    let mut session = Session::default();
    let start = row("PP.P.").with_goal_holes("E1".parse().ok().as_slice()).unwrap();
    add(&mut session, "Row", start.clone()).unwrap();
    let puzzle = session.records().problems.get(&key(&session, "Row")).unwrap().puzzle();
    session.apply(SessionAction::play_puzzle(puzzle)).unwrap();
    let line = session.puzzle().unwrap().game.read_moves("A1-C1-E1").unwrap().jumps;
    session.apply(SessionAction::Peg(session.puzzle().unwrap().id(), PegAction::Play(line))).unwrap();
    assert_eq!(session.records().get(&RecordKey::of(&start)).own.unwrap().score.chains, 1);

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    std::fs::write(&file, progress::export_text(session.records(), session.settings()).unwrap()).unwrap();
    let mut there = Session::default();
    let import = || SessionAction::ImportRecords(progress::read(&file).unwrap().records.into());
    there.apply(import()).unwrap();
    assert_eq!(there.records().problems.get(&key(&there, "Row")).unwrap().position, start);
    assert_eq!(there.records().summary(), "0 lessons, 0 days, 1 best and 1 problem");

    // A deletion holds on the computer where it was made, and on no other.
    let imported = key(&there, "Row");
    act(&mut there, ProblemAction::Delete(imported)).unwrap();
    session.apply(SessionAction::ImportRecords(there.records().earned().into())).unwrap();
    there.apply(import()).unwrap();
    assert_eq!((names(&session), names(&there).len()), (vec!["Row".to_owned()], 0));
}

#[test]
fn a_thousand_problems_come_back_in_their_order() {
    let mut session = Session::default();
    let expected: Vec<String> = (1..=1000).map(|number| format!("Study {number}")).collect();
    for name in &expected {
        add(&mut session, name, BoardType::English.position()).unwrap();
    }
    assert_eq!(names(&restarted(&session)), expected);
}

#[test]
fn the_goal_stays_on_its_hole_when_the_margins_are_trimmed() {
    let drawn = Position::from_rows(Lattice::Square, &["", "  PP."])
        .unwrap()
        .with_goal_holes("E2".parse().ok().as_slice())
        .unwrap();
    let board = Draft::new("Margin", drawn).board();
    let text = study::write(&board.title, &board.game);
    assert_eq!(text, "name: Margin\ngoal: C1\nPP.\n");
    assert_eq!(game_in(text).start(), board.game.start());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn reverse_play_makes_a_problem_that_its_steps_solve(
        board in prop::sample::select(BoardType::ALL),
        last: prop::sample::Index,
        choices in prop::collection::vec(any::<prop::sample::Index>(), 1..20),
    ) {
        let mut draft = Draft::new("Mine", board.position());
        draft = Draft::new("Mine", draft.refilled(|_| State::Empty));
        let holes: Vec<Hole> = draft.position().cells().map(|cell| cell.hole).collect();
        let last = *last.get(&holes);
        draft = Draft::new("Mine", draft.clicked(Tool::Reverse, &[last]));
        let mut line: Vec<Jump> = Vec::new();
        for choice in choices {
            let jumps: Vec<Jump> = holes.iter().flat_map(|&hole| draft.jumps_into(hole)).collect();
            if !jumps.is_empty() {
                line.insert(0, *choice.get(&jumps));
                draft = Draft::new("Mine", draft.unjumped(line[0].from, line[0].to).unwrap());
            }
        }
        prop_assert_eq!(draft.position().goal().hole(), Some(last));
        prop_assert!(replay(draft.position(), &line).position().peg_holes().eq([last]));
    }
}

fn imported(into: &Session, from: &Session) -> Session {
    let mut session = restarted(into);
    session.apply(SessionAction::ImportRecords(Box::new(from.records().earned()))).unwrap();
    restarted(&session)
}

#[test]
fn an_import_neither_doubles_a_renamed_problem_nor_revives_a_deleted_one() {
    let mut backup = Session::default();
    add(&mut backup, "Tiny", row("PP.")).unwrap();
    add(&mut backup, "Doomed", row("PP.P")).unwrap();
    let mut later = backup.clone();
    rename(&mut later, "Tiny", "Final");
    act(&mut later, ProblemAction::Delete(key(&backup, "Doomed"))).unwrap();
    assert_eq!(names(&imported(&later, &backup)), ["Final"]);
    assert_eq!(names(&imported(&backup, &later)), ["Tiny", "Doomed"]);

    let mut with_copy = backup.clone();
    act(&mut with_copy, ProblemAction::Duplicate(key(&backup, "Tiny"))).unwrap();
    assert_eq!(names(&imported(&backup, &with_copy)), ["Tiny", "Doomed", "Tiny 2"]);
    assert_eq!(names(&imported(&Session::default(), &with_copy)), ["Tiny", "Tiny 2", "Doomed"]);
}

#[test]
fn a_solved_problem_reopens_with_its_notes() {
    let open = |session: &mut Session, name: &str| {
        let problem = session.records().problems.get(&key(session, name)).unwrap().puzzle();
        session.apply(SessionAction::play_puzzle(problem)).unwrap();
        let board = session.puzzle().unwrap();
        (board.title.clone(), board.game.tree().side_lines(), board.game.tree().has_comments())
    };
    let on_puzzle = |session: &mut Session, action| {
        session.apply(SessionAction::Peg(session.puzzle().unwrap().id(), action)).unwrap();
    };
    let play = |jump: &str| PegAction::Play(vec![jump.parse().unwrap()]);
    let mut session = Session::default();
    add(&mut session, "Mine", row(".PP.P.")).unwrap();
    add(&mut session, "Twin", row(".PP.P.")).unwrap();
    open(&mut session, "Mine");
    for action in [play("B1-D1"), play("D1-F1"), PegAction::Undo, play("E1-C1"), PegAction::Comment("Neat".into())] {
        on_puzzle(&mut session, action);
    }
    assert_eq!(open(&mut session, "Twin"), ("Twin".into(), 0, false));
    on_puzzle(&mut session, play("B1-D1"));
    let mut session = restarted(&session);
    assert_eq!(open(&mut session, "Mine"), ("Mine".into(), 1, true));

    on_puzzle(&mut session, PegAction::Restart);
    open(&mut session, "Twin");
    rename(&mut session, "Mine", "Renamed");
    assert_eq!(open(&mut session, "Renamed"), ("Renamed".into(), 1, true));
}
