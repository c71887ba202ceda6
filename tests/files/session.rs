use std::path::Path;

use parlour::peg::{BoardType, Shape};
use parlour::session::{Board, Place, Refusal, Session, SessionAction, TableError, Written};

use crate::common::play;

fn open(session: &mut Session, board: Board, place: Place) -> Result<(), Refusal> {
    session.apply(SessionAction::open_board(board, place)).map(drop)
}

fn note_write(session: &mut Session, file: &Path, written: Written) {
    session.apply(SessionAction::NoteWrite(file.into(), written)).unwrap();
}

#[test]
fn idle_new_games_never_push_a_real_one_off_the_list() {
    let mut session = Session::default();
    play(&mut session, 0, "D1-D3");
    let played = session.table.focused().share();
    for _ in 0..25 {
        let place = Place::Over(session.table.focused().id());
        open(&mut session, Board::of_type(BoardType::English), place).unwrap();
    }
    assert_eq!(session.closed.len(), 10);
    session.apply(SessionAction::TakeBack(session.closed[9].id)).unwrap();
    assert_eq!(session.table.focused().share(), played);
}

#[test]
fn the_table_keeps_to_its_limits_and_a_refusal_changes_nothing() {
    let mut session = Session::default();
    let huge = || Board::built_in("Huge", Shape::Square.position(1000).unwrap());
    open(&mut session, huge(), Place::Added).unwrap();
    let before = session.clone();
    assert!(matches!(open(&mut session, huge(), Place::Added), Err(Refusal::Table(TableError::TooManyHoles(_)))));
    assert!(session == before);
    for _ in 0..6 {
        open(&mut session, Board::of_type(BoardType::English), Place::Added).unwrap();
    }
    assert_eq!(
        open(&mut session, Board::of_type(BoardType::English), Place::Added),
        Err(TableError::TooManyBoards.into())
    );
}

#[test]
fn a_file_belongs_to_the_game_that_wrote_it_last() {
    let (mut session, file) = (Session::default(), Path::new("game.json"));
    let [first, second] = [0, 1].map(|index| session.table.boards()[index].revision());
    play(&mut session, 0, "D1-D3");
    note_write(&mut session, file, Written::Game(first));
    assert_eq!((session.table.boards()[0].file(), session.table.boards()[0].is_saved()), (Some(file), false));
    note_write(&mut session, file, Written::Game(second));
    assert_eq!((session.table.boards()[0].file(), session.table.boards()[1].is_saved()), (None, true));
    let table = Written::Table(session.table.revisions());
    note_write(&mut session, file, table);
    assert_eq!((session.table.boards()[1].file(), session.table.is_saved()), (None, true));
}
