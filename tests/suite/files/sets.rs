//! Sets of problems: their text, their order, and their way between computers.

use std::sync::Arc;

use parlour::peg::{Lattice, PegSolitaire, Position};
use parlour::save::import::{read_or_check, set};
use parlour::session::{
    Document, PegAction, Problem, ProblemAction, ProblemKey, ProblemSet, Refusal, Session, SessionAction, SetName,
};
use parlour::{Random, save};
use proptest::prelude::*;

use super::refusal;
use super::studies::COMMENT;
use crate::common::{fixture, seeded, variants};
use crate::sessions::restarted;

fn club_text() -> String {
    std::fs::read_to_string(fixture("club-night.txt")).unwrap()
}

fn set_in(text: &str) -> Arc<ProblemSet> {
    match save::parse(text.as_bytes(), None).unwrap() {
        Document::Set(set) => set,
        other => panic!("not a set: {other}"),
    }
}

fn club() -> SetName {
    SetName::new("Club night").unwrap()
}

fn with_club() -> Session {
    let mut session = Session::default();
    session.apply(SessionAction::open(Document::Set(set_in(&club_text())))).unwrap();
    session
}

fn names(session: &Session, set: &SetName) -> Vec<String> {
    session.records().problems.set(set).problems.iter().map(|problem| problem.name.clone()).collect()
}

fn named(session: &Session, name: &str) -> Problem {
    Problem::clone(session.records().problems.iter().find(|(_, problem)| problem.name == name).unwrap().1)
}

fn act(session: &mut Session, action: ProblemAction) {
    session.apply(SessionAction::Problem(action)).unwrap();
}

fn take_back(session: &mut Session) {
    session.apply(SessionAction::TakeBack(session.closed().entries()[0].id)).unwrap();
}

#[test]
fn a_set_opens_whole_and_a_second_time_changes_nothing() {
    let mut session = restarted(&with_club());
    assert_eq!(set::write(&session.records().problems.set(&club())), club_text());
    let before = session.records().share();
    session.apply(SessionAction::open(Document::Set(set_in(&club_text())))).unwrap();
    assert_eq!(session.records().share(), before);
}

#[test]
fn a_set_as_people_type_it_is_the_same_set() {
    let clean = club_text();
    let loose = clean.replace("name: ", "Name:  ").replace("author:", "AUTHOR:").replace("\n\nName", "\nName");
    for text in
        [clean.replace('\n', "\r\n"), format!("\u{FEFF}{clean}"), format!("Try these!\n```text\n{clean}```\n"), loose]
    {
        assert_eq!(set_in(&text), set_in(&clean), "{text}");
    }
    let unnamed = read_or_check("author: Us\nname: A\nPP.\nname: B\nauthor: Me\n.PP\n", "sheet", None, None).unwrap();
    let Document::Set(set) = unnamed.document else { panic!() };
    assert_eq!(
        (set.name.to_string(), &*set.problems[0].author, &*set.problems[1].author),
        ("sheet".into(), "Us", "Me")
    );
}

#[test]
fn a_fault_in_a_set_is_named_with_its_line() {
    for (text, cause) in [
        ("set: S\nname: A\nPP.\n\nname: B\nPP.P\n\nA1-C1 A1-C1", "problem 2, \"B\": move 2 (\"A1-C1\", line 8)"),
        ("set: S\nname: A\nPP.\nname: B\nP.P", "line 4: a problem needs a jump"),
        ("set: S\nname: A\nPP.\nset: T\nname: B\nPP.", "line 4: another set starts here"),
        ("set: S\nPP.P\n\nname: B\nPP.", "the board above has no \"name:\" line"),
    ] {
        assert!(refusal(text).contains(cause), "{}", refusal(text));
        assert!(read_or_check(text, "", None, None).is_err_and(|fault| fault.to_string().contains(cause)), "{text}");
    }
}

#[test]
fn problems_are_ordered_moved_deleted_and_taken_back_whole() {
    let mut session = with_club();
    let hook = named(&session, "Hook");
    act(&mut session, ProblemAction::Move(ProblemKey::of(&hook), 2));
    assert_eq!(names(&restarted(&session), &club()), ["Две фигуры", "A row", "Hook"]);
    let row = named(&session, "A row");
    act(&mut session, ProblemAction::Change(ProblemKey::of(&row), Problem { set: SetName::default(), ..row }.into()));
    assert_eq!(session.records().problems.sets(), [(SetName::default(), 1), (club(), 2)]);
    let clash = ProblemAction::RenameSet(club(), SetName::default());
    assert_eq!(session.apply(SessionAction::Problem(clash)), Err(Refusal::SetExists(SetName::default())));

    let before = session.records().problems.set(&club());
    act(&mut session, ProblemAction::DeleteSet(club()));
    let mut session = restarted(&session);
    assert_eq!(session.records().problems.sets().len(), 1);
    take_back(&mut session);
    assert_eq!(session.records().problems.set(&club()), before);

    act(&mut session, ProblemAction::Keep(Problem { solution: String::new(), ..hook.clone() }.into()));
    take_back(&mut session);
    assert_eq!(named(&session, "Hook"), hook);
    let renamed = SetName::new("Friday").unwrap();
    act(&mut session, ProblemAction::RenameSet(club(), renamed.clone()));
    assert_eq!(names(&restarted(&session), &renamed), ["Две фигуры", "Hook"]);
}

#[test]
fn a_new_order_on_one_computer_keeps_a_change_on_another() {
    let mut here = with_club();
    let mut there = here.clone();
    let hook = named(&here, "Hook");
    let key = ProblemKey::of(&hook);
    act(&mut here, ProblemAction::Move(key.clone(), 1));
    act(&mut here, ProblemAction::Move(key.clone(), 2));
    act(&mut there, ProblemAction::Change(key, Problem { text: "New".into(), ..hook }.into()));
    let [ours, theirs] = [&here, &there].map(|session| Box::new(session.records().share().as_ref().clone()));
    here.apply(SessionAction::MergeRecords(theirs)).unwrap();
    there.apply(SessionAction::MergeRecords(ours)).unwrap();
    assert_eq!(here.records().problems, there.records().problems);
    assert_eq!((names(&here, &club())[2].as_str(), named(&here, "Hook").text.as_str()), ("Hook", "New"));

    let mut elsewhere = Session::default();
    elsewhere.apply(SessionAction::ImportRecords(Box::new(here.records().earned()))).unwrap();
    assert_eq!(elsewhere.records().problems.set(&club()), here.records().problems.set(&club()));
}

#[test]
fn a_solution_is_hidden_until_it_is_asked_for_and_then_is_help() {
    let mut session = with_club();
    session.apply(SessionAction::play_puzzle(named(&session, "Hook").puzzle())).unwrap();
    let board = session.puzzle().unwrap();
    assert!(board.game.all_moves().is_empty() && !board.game.tree().has_comments());
    assert_eq!(session.puzzle_after(board).unwrap().title, "Две фигуры");
    session.apply(SessionAction::Peg(board.id(), PegAction::ShowSolution)).unwrap();
    let board = session.puzzle().unwrap();
    assert_eq!((board.game.moves().len(), board.game.all_moves().len(), board.credit().is_helped()), (0, 2, true));
    assert_eq!(board.game.tree().comment(1), Some("First the side."));
    assert_eq!(session.records().bests().count(), 0);
}

#[test]
fn a_problem_of_the_first_set_has_the_key_that_earlier_releases_gave_it() {
    let records = save::progress::read(&fixture("version-3/progress.json")).unwrap().records;
    let (key, problem) = records.problems.iter().next().unwrap();
    assert_eq!((key, problem.set.to_string().as_str()), (&ProblemKey::of(problem), "My problems"));
    let row = Problem::new("Row", Position::from_rows(Lattice::Square, &["PP."]).unwrap());
    assert_ne!(ProblemKey::of(&row), ProblemKey::of(&Problem { set: club(), ..row.clone() }));
}

const WORDS: &str = "(name: |set: |text: |goal: A1|PP\\.|```|\\{|\"parlour\"|D2-D4|é|語| |.){0,4}";

fn problems() -> impl Strategy<Value = Problem> {
    let steps = prop::collection::vec((0..10_usize, any::<u64>(), COMMENT), 0..12);
    (variants(6, 6), [WORDS; 3], steps).prop_filter_map("no problem", |(start, [name, author, text], steps)| {
        let mut game = PegSolitaire::from_position(start.clone());
        for (kind, seed, comment) in steps {
            match kind {
                0 | 1 => game.go_to(seed as usize % (game.moves().len() + 1)),
                2 | 3 => game.set_comment(&comment).unwrap(),
                _ => drop(game.play_random(&mut Random::new(seed))),
            }
        }
        let problem = Problem { author, text, ..Problem::new(&name, start) };
        problem.solved_by(&game).unwrap_or(problem).checked().ok()
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_set_reads_back_as_it_was_written(name in WORDS, problems in prop::collection::vec(problems(), 1..5)) {
        let name = SetName::new(&name).unwrap();
        let problems = problems.into_iter().map(|problem| Arc::new(Problem { set: name.clone(), ..problem })).collect();
        let set = Arc::new(ProblemSet { name, problems });
        let text = set::write(&set);
        prop_assert_eq!(&set_in(&text), &set, "{}", text);
        prop_assert_eq!(set_in(&super::text_of(&Document::Set(set.clone()))), set);
    }
}
