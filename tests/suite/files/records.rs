//! Records merge without loss, and travel as one file.

use std::fs;

use jiff::ToSpan;
use jiff::civil::date;
use parlour::Unwatched;
use parlour::battle::{Action, BorgId, Class, Mission, Setup};
use parlour::coop::Chicken;
use parlour::coop::duel::Level;
use parlour::peg::puzzles::library;
use parlour::peg::solver::{Target, solve};
use parlour::peg::{Hole, Lattice, Position, State};
use parlour::save::progress;
use parlour::session::{
    BattleAction, Board, DuelAction, Mistake, Outcome, PegAction, RecordKey, Records, Session, SessionAction, Source,
    Timeliness,
};

use crate::common::fixture;
use crate::sessions::{played_board, restarted};

fn solve_puzzle(session: &mut Session, board: Board) {
    let start = board.game.start().clone();
    session.apply(SessionAction::play_puzzle(board)).unwrap();
    let line = solve(&start, Target::goal_of(&start), &Unwatched).moves;
    session.apply(SessionAction::Peg(session.puzzle().unwrap().id(), PegAction::Play(line))).unwrap();
}

/// Solves the puzzle of a day, counted from 2027. A tiny start of its own stands in for the real one.
pub fn earn_a_day(session: &mut Session, day: u16) {
    let state = |hole: Hole| match hole.column {
        _ if hole.row != day / 30 => None,
        column if column == day % 30 || column == day % 30 + 1 => Some(State::Peg),
        column if column == day % 30 + 2 => Some(State::Empty),
        _ => None,
    };
    let start = Position::from_fn(Lattice::Square, 32, usize::from(day / 30) + 1, state).unwrap();
    let day = date(2027, 1, 1).checked_add(i32::from(day).days()).unwrap();
    solve_puzzle(session, Board::of_puzzle("A day", start, Source::Daily(day)));
}

fn play_a_thief(session: &mut Session) {
    session.apply(SessionAction::Duel(DuelAction::NextGame { seed: 1 })).unwrap();
    while session.duel().winner().is_none() {
        let mut untouched = "abcdefg".chars().filter_map(Chicken::from_letter);
        let action = match session.duel().computer_to_move() {
            Some(_) => DuelAction::Step { seed: 1 },
            None => DuelAction::Touch(untouched.find(|&one| session.duel().game.clues().check(one).is_ok()).unwrap()),
        };
        session.apply(SessionAction::Duel(action)).unwrap();
    }
}

fn mistake(seed: u64) -> Mistake {
    Mistake::in_game(&played_board(seed), 11, Target::Pegs(1)).unwrap()
}

/// Earns a record of every kind.
pub fn earn_everything(session: &mut Session) {
    solve_puzzle(session, Board::of_library(library::by_name("The jump").unwrap()));
    solve_puzzle(session, Board::of_library(library::by_name("Acorn").unwrap()));
    session.apply(SessionAction::Battle(BattleAction::start_with(Setup::Mission(&Mission::all()[0]), 1))).unwrap();
    while session.battle().state().winner().is_none() {
        session
            .apply(SessionAction::Battle(BattleAction::Play(Action::Attack(Class::Fighter, BorgId::FIRST))))
            .unwrap();
    }
    play_a_thief(session);
    session.apply(SessionAction::NoteMistake(mistake(1))).unwrap();
}

fn merged(one: &Records, other: &Records) -> Records {
    let mut merged = one.clone();
    merged.merge(other);
    merged
}

#[test]
fn an_export_carries_everything_and_a_second_import_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    let mut here = Session::default();
    earn_everything(&mut here);
    earn_a_day(&mut here, 0);
    fs::write(&file, progress::export_text(here.records(), here.settings()).unwrap()).unwrap();
    let exported = progress::read(&file).unwrap().records;
    assert_eq!(exported, **here.records());
    assert_eq!(exported.summary(), "1 lesson, 1 day, 3 bests and 1 mistake");
    fs::write(&file, format!("```json\n{}```\n", fs::read_to_string(&file).unwrap())).unwrap();
    assert_eq!(progress::read(&file).unwrap().records, exported);

    let mut there = Session::default();
    earn_a_day(&mut there, 1);
    play_a_thief(&mut there);
    let once = merged(there.records(), &exported);
    assert_eq!(once.summary(), "1 lesson, 2 days, 4 bests and 1 mistake");
    assert_eq!(once.duels.against(Level::Random).own.iter().sum::<u32>(), 2);
    assert_eq!(merged(&once, &exported), once);
    // Carried back and forth, nothing is counted twice.
    assert_eq!(merged(here.records(), &once), once);
}

#[test]
fn an_import_never_lowers_a_record() {
    let start = Position::from_rows(Lattice::Square, &[".PP.P."]).unwrap();
    let after = |moves: &str| {
        let mut session = Session::default();
        session.apply(crate::sessions::table_of([start.clone()])).unwrap();
        crate::sessions::play(&mut session, 0, moves);
        Records::clone(session.records())
    };
    let (good, poor) = (after("B1-D1-F1"), after("C1-A1"));
    for both in [merged(&good, &poor), merged(&poor, &good)] {
        assert_eq!(both.get(&RecordKey::of(&start)).to_string(), "1 peg in 1 chain");
    }
    assert!(good.gains_from(&poor).is_empty());
}

#[test]
fn a_solved_mistake_stays_solved_through_any_merge_until_it_is_made_again() {
    let mut session = Session::default();
    session.apply(SessionAction::NoteMistake(mistake(1))).unwrap();
    let waiting = Records::clone(session.records());
    session.apply(SessionAction::play_puzzle(mistake(1).exercise())).unwrap();
    session.apply(SessionAction::NoteOutcome(session.puzzle().unwrap().id(), Outcome::Solved)).unwrap();
    let solved = Records::clone(restarted(&session).records());
    for both in
        [merged(&waiting, &solved), merged(&solved, &waiting), merged(&waiting, &solved.changes_since(&waiting))]
    {
        assert_eq!(both.progress.mistakes(), []);
    }
    session.apply(SessionAction::NoteMistake(mistake(1))).unwrap();
    assert_eq!(merged(&solved, session.records()).progress.mistakes().len(), 1);
}

#[test]
fn a_bad_file_of_progress_is_refused_with_its_reason() {
    let with =
        |records: &str| format!(r#"{{"format": "parlour", "version": 3, "game": "progress", "records": {records}}}"#);
    let cases = [
        (String::new(), "cut short"),
        ("[1]".to_owned(), "not a Parlour save"),
        (fs::read_to_string(fixture("version-1/peg.json")).unwrap(), "it is a saved game"),
        (with("{}").replace('3', "5"), "newer Parlour"),
        (with("{}").replace("records", "recorts"), "records"),
        (with(r#"{"progress": {"days": ["2027-02-30"]}}"#), "day"),
        (with(r#"{"boards": {"0": {"own": {"pegs": 0, "chains": 1}}}}"#), "no pegs"),
        (with(r#"{"battles": {"Heal": {"own": {"deaths": 0, "rounds": 0}}}}"#), "no rounds"),
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, reason) in cases {
        fs::write(file.path(), &text).unwrap();
        let refusal = progress::read(file.path()).err().unwrap().to_string();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}

#[test]
fn a_day_is_on_time_only_if_it_is_begun_on_its_day_and_won_by_the_next() {
    use Timeliness::{Late, OnTime};
    let day = |number| date(2027, 3, number);
    let start = Position::from_rows(Lattice::Square, &["PP.P."]).unwrap();
    for (begun, won, timeliness) in [(1, 1, OnTime), (1, 2, OnTime), (1, 3, Late), (2, 2, Late)] {
        let mut session = Session::default();
        session.apply(SessionAction::NoteDate(day(1))).unwrap();
        session
            .apply(SessionAction::play_puzzle(Board::of_puzzle("A day", start.clone(), Source::Daily(day(1)))))
            .unwrap();
        for (today, jump) in [(begun, "A1-C1"), (won, "C1-E1")] {
            // A restart of the program lies between the two moves.
            session = restarted(&session);
            let board = session.puzzle().unwrap().id();
            session.apply(SessionAction::NoteDate(day(today))).unwrap();
            session.apply(SessionAction::NoteTime(board, std::time::Duration::from_secs(40))).unwrap();
            session.apply(SessionAction::Peg(board, PegAction::Play(vec![jump.parse().unwrap()]))).unwrap();
        }
        let exported: Records = serde_json::from_str(&serde_json::to_string(&**session.records()).unwrap()).unwrap();
        assert_eq!(exported.progress.day_solved(day(1)), Some(timeliness), "begun on {begun}, won on {won}");
        assert_eq!(exported.progress.longest_streak(), usize::from(timeliness == OnTime));
        assert_eq!(exported.get(&RecordKey::of(&start)).to_string(), "1 peg in 1 chain (1:20)");
    }
}

#[test]
fn the_longest_streak_is_the_longest_run_of_days() {
    let mut session = Session::default();
    for day in [0, 1, 29, 30, 31, 33] {
        earn_a_day(&mut session, day);
    }
    assert_eq!(session.records().progress.longest_streak(), 3);
}

/// A session with the mistakes of these seeds, some of which may be the same.
fn with_mistakes(seeds: std::ops::Range<u64>) -> Session {
    let mut session = Session::default();
    for mistake in seeds.filter_map(|seed| Mistake::in_game(&played_board(seed), 11, Target::Pegs(1))) {
        session.apply(SessionAction::NoteMistake(mistake)).unwrap();
    }
    session
}

#[test]
fn an_import_never_pushes_out_or_solves_a_mistake_of_the_players() {
    let mut here = with_mistakes(0..300);
    let own = here.records().progress.mistakes().to_vec();
    // The other computer has had these too, and has dropped them for later ones.
    let there = with_mistakes(0..900).records().earned();
    here.apply(SessionAction::ImportRecords(Box::new(there.clone()))).unwrap();
    assert!(here.records().gains_from(&there).is_empty());
    here.apply(SessionAction::NoteMistake(mistake(1000))).unwrap();
    let waiting = restarted(&here).records().progress.mistakes().to_vec();
    assert_eq!(waiting.len(), 500);
    assert!(own.iter().all(|mistake| waiting.contains(mistake)));
}

#[test]
fn a_mistake_that_is_put_right_is_not_offered_to_continue() {
    let mut session = with_mistakes(1..2);
    session.apply(SessionAction::play_puzzle(mistake(1).exercise())).unwrap();
    let exercise = session.puzzle().unwrap().clone();
    session
        .apply(SessionAction::Peg(exercise.id(), PegAction::Play(exercise.game.legal_moves().take(1).collect())))
        .unwrap();
    assert_eq!((session.continuation(), session.puzzle_under_way().is_some()), (None, false));
}
