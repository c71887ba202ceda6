use std::path::Path;
use std::sync::Arc;

use parlour::peg::{BoardType, PegSolitaire, Shape};
use parlour::session::{Board, Document, Place, Reason, Records, Session, TableError, Written};

fn open(session: &mut Session, board: Board, place: Place) -> Result<(), TableError> {
    session.open(Document::Peg(Arc::new(board)), None, place, Reason::Replaced)
}

#[test]
fn idle_new_games_never_push_a_real_one_off_the_list() {
    let mut session = Session::default();
    session.table.boards_mut()[0].edit().game.play_text("D1-D3").unwrap();
    let played = session.table.focused().share();
    for _ in 0..25 {
        let place = Place::Over(session.table.focused().id());
        open(&mut session, Board::of_type(BoardType::English), place).unwrap();
    }
    assert_eq!(session.closed.len(), 10);
    session.take_back(session.closed[9].id).unwrap();
    assert_eq!(session.table.focused().share(), played);
}

#[test]
fn the_table_keeps_to_its_limits_and_a_refusal_changes_nothing() {
    let mut session = Session::default();
    let huge = || Board::built_in("Huge", Shape::Square.position(1000).unwrap());
    open(&mut session, huge(), Place::Added).unwrap();
    let before = session.clone();
    assert!(matches!(open(&mut session, huge(), Place::Added), Err(TableError::TooManyHoles(_))));
    assert!(session == before);
    (0..6).for_each(|_| open(&mut session, Board::of_type(BoardType::English), Place::Added).unwrap());
    assert_eq!(open(&mut session, Board::of_type(BoardType::English), Place::Added), Err(TableError::TooManyBoards));
}

#[test]
fn a_file_belongs_to_the_game_that_wrote_it_last() {
    let (mut session, file) = (Session::default(), Path::new("game.json"));
    let [first, second] = [0, 1].map(|index| session.table.boards()[index].stamp());
    session.table.boards_mut()[0].edit().assisted = true;
    session.note_write(file, &Written::Game(first));
    assert_eq!((session.table.boards()[0].file(), session.table.boards()[0].is_saved()), (Some(file), false));
    session.note_write(file, &Written::Game(second));
    assert_eq!((session.table.boards()[0].file(), session.table.boards()[1].is_saved()), (None, true));
    session.note_write(file, &Written::Table(session.table.stamps()));
    assert_eq!((session.table.boards()[1].file(), session.table.is_saved()), (None, true));
}

#[test]
fn a_helped_result_never_displaces_the_players_own() {
    let start = parlour::peg::Position::from_rows(parlour::peg::Lattice::Square, &[".PP.P."]).unwrap();
    let mut records = Records::default();
    for (moves, assisted) in [("C1-A1", false), ("B1-D1 D1-F1", true), ("B1-D1 E1-C1", true)] {
        let mut game = PegSolitaire::from_position(start.clone());
        game.play_text(moves).unwrap();
        records.enter(&Board { assisted, ..Board::new("", game) });
    }
    assert_eq!(records.get(&Records::key(&start)).to_string(), "2 pegs in 1 chain; with help, 1 peg in 1 chain");
}
