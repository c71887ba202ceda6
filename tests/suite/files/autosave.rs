use std::fs;
use std::path::Path;

use parlour::peg::{BoardType, PegSolitaire, Shape};
use parlour::save;
use parlour::save::autosave::resume;
use parlour::save::format;
use parlour::session::{
    Board, ClosedContent, Document, FileLink, PegAction, Place, RecordKey, Seat, Session, SessionAction, Tab, Theme,
};

use crate::common::fixture;
use crate::sessions::{play, played_board};

/// Writes an autosave for each of these numbers of coop games in turn.
fn write_generations(folder: &Path, counts: &[usize]) {
    let mut resumed = resume(folder);
    for &count in counts {
        let games = Document::Coop(vec!["abc".parse().unwrap(); count].into());
        resumed.session.apply(SessionAction::open(games)).unwrap();
        resumed.store.as_ref().unwrap().write(&resumed.session).unwrap();
    }
}

fn frozen() -> String {
    fs::read_to_string(fixture("version-1/autosave.json")).unwrap()
}

fn assert_is_the_frozen_session(session: &Session) {
    assert_eq!((session.settings().tab, session.settings().theme), (Tab::Pegs, Theme::Light));
    assert_eq!((session.coop().len(), session.battle().played(), session.battle().all_turns().len()), (3, 4, 6));
    let board = session.table().focused();
    let save_state = board.save_state().unwrap();
    assert_eq!((session.table().focus(), board.game.moves().len(), board.game.all_moves().len()), (3, 2, 3));
    assert_eq!((save_state.link.path.file_name().unwrap().to_str(), save_state.unchanged), (Some("peg.json"), true));
    assert_eq!(session.closed().entries()[0].game.to_string(), "Triangle, 13 jumps");
    assert_eq!(session.closed().entries()[0].seats, [Seat(4)]);
    let record = session.records().get(&RecordKey::of(session.table().boards()[4].game.start()));
    assert_eq!((record.own, record.helped.unwrap().score.pegs), (None, 1));
    assert!(session.draft().is_some());
    assert_eq!(session.recent_files().len(), 3);
}

#[test]
fn the_autosave_of_format_1_opens_whole_and_survives_another_round() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("autosave.json"), frozen()).unwrap();
    for _ in 0..2 {
        let resumed = resume(folder.path());
        assert_eq!(resumed.notices, [""; 0]);
        assert_is_the_frozen_session(&resumed.session);
        resumed.store.unwrap().write(&resumed.session).unwrap();
    }
}

#[test]
fn an_autosave_cut_at_any_byte_is_refused() {
    let text = frozen();
    assert!(
        (0..text.trim_end().len())
            .filter_map(|length| text.get(..length))
            .all(|cut| format::Autosave::parse(cut).is_err())
    );
}

#[test]
fn an_unreadable_or_newer_autosave_is_moved_aside_and_its_copy_used() {
    let folder = tempfile::tempdir().unwrap();
    let newer = r#"{"format": "parlour", "version": 5}"#;
    for (number, (bad, cause)) in (1..).zip([("{\"form", "cut short"), (newer, "newer Parlour")]) {
        write_generations(folder.path(), &[1, 2]);
        fs::write(folder.path().join("autosave.json"), bad).unwrap();
        let resumed = resume(folder.path());
        assert_eq!(resumed.session.coop().len(), 2);
        assert!(resumed.notices[0].contains(cause));
        assert!(resumed.notices[0].ends_with("Another copy was read instead."));
        assert_eq!(fs::read_to_string(folder.path().join(format!("autosave.unreadable-{number}.json"))).unwrap(), bad);
    }
}

#[test]
fn a_second_copy_keeps_to_its_own_autosave_and_its_games_are_offered_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    write_generations(folder.path(), &[1]);
    let first = resume(folder.path());
    assert!(resume(folder.path()).notices[0].contains("Another Parlour is running"));
    write_generations(folder.path(), &[7]);
    assert_eq!(resume(folder.path()).session.coop().len(), 7);
    drop(first);
    let resumed = resume(folder.path());
    assert_eq!(resumed.session.coop().len(), 1);
    assert_eq!(resumed.session.closed().get(resumed.adopted[0]).unwrap().game.to_string(), "Coop list, 7 games");
    drop(resumed);
    // They are offered once, and stay on the list.
    let resumed = resume(folder.path());
    assert_eq!((resumed.adopted.len(), resumed.session.closed().unsaved_work().count()), (0, 1));
    assert!(!folder.path().join("autosave-2.json").exists());
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let resumed = resume(&file.path().join("data"));
    assert!(resumed.store.err().unwrap().reason.contains("play on"));
    assert_eq!(resumed.notices, [""; 0]);
}

fn large_board(seed: u64) -> Board {
    let mut board = Board::built_in("Large", Shape::Square.position(500).unwrap());
    let mut random = parlour::Random::new(seed);
    for _ in 0..50 {
        board.game.play_random(&mut random);
    }
    board
}

fn size_of(path: &Path) -> u64 {
    fs::metadata(path).unwrap().len()
}

fn parts_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut parts: Vec<String> = names.filter(|name| name.contains(".game-") && !name.contains(".copy.")).collect();
    parts.sort();
    parts
}

#[test]
fn a_large_save_that_is_opened_again_and_again_is_kept_once_and_outlives_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("large.json"));
    let document = Document::Peg(large_board(1).into());
    let link = FileLink::to_save(file.clone(), save::write(&file, &document).unwrap());
    let mut resumed = resume(&data);
    let session = &mut resumed.session;
    for _ in 0..11 {
        let place = Place::Over(session.table().focused().id());
        session.apply(SessionAction::Open { document: document.clone(), file: Some(link.clone()), place }).unwrap();
    }
    session.apply(SessionAction::CloseBoard(session.table().focused().id())).unwrap();
    resumed.store.unwrap().write(session).unwrap();
    assert!(size_of(&data.join("autosave.json")) < 5000);
    let [part] = &parts_in(&data)[..] else { panic!("not one part") };
    fs::remove_file(file).unwrap();

    let session = resume(&data).session;
    let [entry, _french] = session.closed().entries() else { panic!("not two entries") };
    assert_eq!(entry.game, ClosedContent::Stored { path: data.join(part), description: "Large, 50 jumps".into() });
    assert_eq!(save::open(&data.join(part), None).unwrap(), document);
}

#[test]
fn a_small_closed_game_comes_back_though_its_file_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (data, file) = (folder.path().join("data"), folder.path().join("small.json"));
    let mut game = PegSolitaire::from_type(BoardType::English);
    game.play("D2-D4".parse().unwrap()).unwrap();
    let document = Document::Peg(Board::new("Small", game).into());
    let link = FileLink::to_save(file.clone(), save::write(&file, &document).unwrap());
    let mut resumed = resume(&data);
    let session = &mut resumed.session;
    session.apply(SessionAction::Open { document: document.clone(), file: Some(link), place: Place::Added }).unwrap();
    session.apply(SessionAction::CloseBoard(session.table().focused().id())).unwrap();
    resumed.store.unwrap().write(session).unwrap();
    fs::remove_file(file).unwrap();

    assert_eq!(resume(&data).session.closed().entries()[0].game, ClosedContent::Loaded(document));
}

#[test]
fn a_move_on_a_small_board_rewrites_no_large_game_and_all_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let (data, mut resumed) = (folder.path(), resume(folder.path()));
    let (session, store) = (&mut resumed.session, resumed.store.unwrap());
    store.write(session).unwrap();
    for seed in 1..=3 {
        session
            .apply(SessionAction::open_board(large_board(seed), Place::Over(session.table().boards()[0].id())))
            .unwrap();
    }
    store.write(session).unwrap();
    let parts = parts_in(data);
    assert_eq!(parts.len(), 3);

    play(session, 3, "D2-D4");
    store.write(session).unwrap();
    assert_eq!(parts_in(data), parts);
    assert!(size_of(&data.join("autosave.json")) < 5000);

    for seed in 0..4 {
        let large = session.table().boards()[0].id();
        session.apply(SessionAction::Peg(large, PegAction::PlayRandom { seed, most: 1 })).unwrap();
        store.write(session).unwrap();
    }
    assert_eq!(parts_in(data).len(), 3);
    assert_eq!(save::open(&data.join("autosave.json"), None).unwrap(), session.table().document());
    drop(store);

    let again = resume(data);
    assert_eq!(again.session.table().document(), session.table().document());
    for _ in 0..2 {
        again.store.as_ref().unwrap().write(&again.session).unwrap();
    }
    let ClosedContent::Stored { path, .. } = &again.session.closed().entries()[0].game else {
        panic!("it was read at the start")
    };
    assert_eq!(save::open(path, None).unwrap(), Document::Peg(large_board(2).into()));
}

#[test]
fn a_hundred_unsaved_games_and_the_seats_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut resumed = resume(folder.path());
    let session = &mut resumed.session;
    session.apply(SessionAction::CloseBoard(session.table().boards()[1].id())).unwrap();
    for seed in 0..=100 {
        session
            .apply(SessionAction::open_board(played_board(seed), Place::Over(session.table().focused().id())))
            .unwrap();
    }
    resumed.store.unwrap().write(session).unwrap();
    let again = resume(folder.path()).session;
    let games = |session: &Session| {
        session.closed().entries().iter().map(|closed| (closed.game.clone(), closed.seats.clone())).collect::<Vec<_>>()
    };
    assert_eq!((games(&again), again.table().seats()), (games(session), session.table().seats()));
    assert_eq!(again.closed().unsaved_work().count(), 100);
}

#[test]
fn a_part_cannot_be_outside_the_autosaves_folder() {
    let mut autosave: serde_json::Value = serde_json::from_str(&frozen()).unwrap();
    autosave["battle"] = serde_json::json!({"part": "../battle.json"});
    let (session, report) =
        format::Autosave::parse(&autosave.to_string()).unwrap().restore(&fixture("version-1/below"));
    assert!(report.lost[0].cause.to_string().contains("not the name of a file"), "{:?}", report.lost);
    assert_eq!(session.battle().all_turns().len(), 0);
}

#[test]
fn a_save_that_the_first_release_wrote_is_known_to_be_unchanged() {
    let session = crate::sessions::session_in(&frozen());
    let (_, on_disk) = save::read_text(&fixture("version-1/peg.json")).unwrap();
    assert_eq!(session.table().focused().save_state().unwrap().link.fingerprint, Some(on_disk));
}
