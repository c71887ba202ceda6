use std::sync::Arc;

use parlour::battle::{Battle, Policy, Preset};
use parlour::peg::{BoardType, Difficulty, Lattice, Recipe, Shape};
use parlour::session::{
    Board, Document, Place, Refusal, SaveState, SaveTarget, Seat, Session, SessionAction, TableError, Written,
};

use crate::sessions::{link, play, played_board, table_of};

fn open(session: &mut Session, board: Board, place: Place) -> Result<(), Refusal> {
    session.apply(SessionAction::open_board(board, place)).map(drop)
}

fn replace_focused(session: &mut Session, board: Board) {
    open(session, board, Place::Over(session.table().focused().id())).unwrap();
}

fn open_file(session: &mut Session, document: Document, name: &str) {
    let place = Place::Over(session.table().focused().id());
    session.apply(SessionAction::Open { document, file: Some(link(name)), place }).unwrap();
}

fn note_write(session: &mut Session, name: &str, written: Written) {
    session.apply(SessionAction::NoteWrite(link(name), written)).unwrap();
}

fn battle(seed: u64) -> Document {
    let mut battle = Battle::new(Preset::Cadet.encounter(), seed);
    battle.step(Policy::Script);
    Document::Battle(Arc::new(battle))
}

fn unsaved(session: &Session) -> Vec<String> {
    session.closed().unsaved_work().map(|closed| closed.game.to_string()).collect()
}

#[test]
fn saved_and_unplayed_games_never_push_an_unsaved_one_off_the_list() {
    let mut session = Session::default();
    play(&mut session, 0, "D1-D3");
    let played = session.table().focused().share();
    for seed in 0..25 {
        let recipe = Recipe { lattice: Lattice::Square, size: 5, difficulty: Difficulty::Easy, seed };
        replace_focused(
            &mut session,
            Board::built_in(&recipe.to_string(), recipe.generate(&parlour::Unwatched).unwrap().unwrap()),
        );
        open_file(&mut session, battle(seed), &format!("{seed}.json"));
    }
    assert_eq!(session.closed().entries().len(), 11);
    assert_eq!(unsaved(&session), ["French, 1 jump"]);
    session.apply(SessionAction::TakeBack(session.closed().entries()[10].id)).unwrap();
    assert_eq!(session.table().boards()[0].share(), played);
}

#[test]
fn unsaved_games_leave_only_when_they_are_discarded_and_none_is_kept_twice() {
    let mut session = Session::default();
    for seed in (0..150).chain(0..150) {
        replace_focused(&mut session, played_board(seed));
    }
    assert_eq!(unsaved(&session).len(), 150);
    session.apply(SessionAction::Discard(vec![session.closed().entries()[0].id])).unwrap();
    assert_eq!(unsaved(&session).len(), 149);
}

#[test]
fn a_closed_game_is_unsaved_again_when_its_file_is_written_over() {
    let mut session = Session::default();
    for (seed, name) in [(1, "a.json"), (2, "b.json"), (3, "c.json")] {
        open_file(&mut session, Document::Peg(played_board(seed).into()), name);
    }
    assert_eq!(unsaved(&session), [""; 0]);
    let battle = Written::Game(session.battle().revision());
    note_write(&mut session, "b.json", battle);
    assert_eq!(unsaved(&session), ["Game 2, 12 jumps"]);
}

#[test]
fn a_board_that_is_taken_back_has_its_place_and_the_others_keep_their_colours() {
    let mut session = Session::default();
    let titles =
        |session: &Session| session.table().boards().iter().map(|board| board.title.clone()).collect::<Vec<_>>();
    let before = titles(&session);
    for index in [1, 2] {
        session.apply(SessionAction::CloseBoard(session.table().boards()[index].id())).unwrap();
    }
    assert_eq!(session.table().seats(), [0, 2, 4].map(Seat));
    // The earlier one first, which is not the order that would undo them.
    for _ in 0..2 {
        session.apply(SessionAction::TakeBack(session.closed().entries().last().unwrap().id)).unwrap();
    }
    assert_eq!((titles(&session), session.table().seats()), (before, &[0, 1, 2, 3, 4].map(Seat)[..]));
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
    let mut session = Session::default();
    let saved = |session: &Session| {
        let [first, second] = [0, 1].map(|index| session.table().boards()[index].save_state().cloned());
        [first, second, session.table().save_state()]
            .map(|save_state| save_state.map(|save_state| save_state.unchanged))
    };
    let [first, second] = [0, 1].map(|index| session.table().boards()[index].revision());
    play(&mut session, 0, "D1-D3");
    note_write(&mut session, "game.json", Written::Game(first));
    assert_eq!(saved(&session), [Some(false), None, None]);
    note_write(&mut session, "game.json", Written::Game(second));
    assert_eq!(saved(&session), [None, Some(true), None]);
    let table = Written::Table(session.table().revisions());
    note_write(&mut session, "table.json", table);
    assert_eq!(saved(&session), [None, None, Some(true)]);
    assert_eq!(SaveTarget::at_table(&session), SaveTarget::Table);
    note_write(&mut session, "table.json", Written::Game(first));
    assert_eq!(saved(&session), [Some(false), None, None]);
    assert_eq!(SaveTarget::at_table(&session), SaveTarget::Board);
}

#[test]
fn a_table_that_is_taken_back_has_the_files_of_its_boards() {
    let mut session = Session::default();
    for (index, name) in [(0, "a.json"), (2, "b.json"), (3, "c.json")] {
        let written = Written::Game(session.table().boards()[index].revision());
        note_write(&mut session, name, written);
    }
    play(&mut session, 3, "D2-D4");
    session.apply(table_of([BoardType::English.position()])).unwrap();
    // Another game takes one of the files while the table is closed.
    let battle = Written::Game(session.battle().revision());
    note_write(&mut session, "b.json", battle);
    let restarted = crate::sessions::restarted(&session);
    for mut session in [session, restarted] {
        session.apply(SessionAction::TakeBack(session.closed().entries()[0].id)).unwrap();
        let files: Vec<_> = session.table().boards().iter().map(|board| board.save_state().cloned()).collect();
        let file = |name, unchanged| Some(SaveState { link: link(name), unchanged });
        assert_eq!(files, [file("a.json", true), None, None, file("c.json", false), None]);
    }
}

#[test]
fn a_won_game_that_is_looked_back_through_is_not_offered_to_continue() {
    let mut session = Session::default();
    let english = session.table().boards()[3].id();
    crate::sessions::play(&mut session, 3, crate::common::BERGHOLT);
    session.apply(SessionAction::Peg(english, parlour::session::PegAction::GoTo(3))).unwrap();
    assert_eq!(session.continuation(), None);
    crate::sessions::play(&mut session, 3, "E6-C6");
    assert_eq!(session.continuation().unwrap().description, "English, 28 pegs left");
}
