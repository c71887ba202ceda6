use std::fs;
use std::path::Path;

use parlour::save::autosave::resume;
use parlour::save::format;
use parlour::session::{Document, Records, Session, SessionAction, Tab, Theme};

use crate::common::fixture;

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
    assert_eq!((session.settings.tab, session.settings.theme), (Tab::Pegs, Theme::Light));
    assert_eq!((session.coop.len(), session.battle.played(), session.battle.all_turns().len()), (3, 4, 6));
    let board = session.table.focused();
    assert_eq!((session.table.focus(), board.game.moves().len(), board.game.all_moves().len()), (3, 2, 3));
    assert_eq!((board.file().and_then(Path::file_name).unwrap().to_str(), board.is_saved()), (Some("peg.json"), true));
    assert_eq!(session.closed[0].document.to_string(), "Triangle, 13 moves");
    let record = session.records.get(&Records::key(session.table.boards()[4].game.start()));
    assert_eq!((record.own, record.helped.unwrap().pegs), (None, 1));
    assert!(session.draft.is_some());
    assert_eq!(session.recent_files.len(), 3);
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
            .all(|cut| format::read_session(cut).is_err())
    );
}

#[test]
fn an_unreadable_or_newer_autosave_is_moved_aside_and_the_last_good_one_used() {
    let folder = tempfile::tempdir().unwrap();
    let newer = r#"{"format": "parlour", "version": 2}"#;
    for (number, (bad, cause)) in (1..).zip([("{\"form", "cut short"), (newer, "newer Parlour")]) {
        write_generations(folder.path(), &[1, 2]);
        fs::write(folder.path().join("autosave.json"), bad).unwrap();
        let resumed = resume(folder.path());
        assert_eq!(resumed.session.coop.len(), 1);
        assert!(resumed.notices[0].contains(cause));
        assert!(resumed.notices[0].contains("last good one"));
        resumed.store.unwrap().write(&resumed.session).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(format!("autosave.unreadable-{number}.json"))).unwrap(), bad);
    }
}

#[test]
fn a_second_copy_keeps_to_its_own_autosave() {
    let folder = tempfile::tempdir().unwrap();
    write_generations(folder.path(), &[1]);
    let first = resume(folder.path());
    assert!(resume(folder.path()).notices[0].contains("Another Parlour is running"));
    write_generations(folder.path(), &[7]);
    assert_eq!(resume(folder.path()).session.coop.len(), 7);
    drop(first);
    assert_eq!(resume(folder.path()).session.coop.len(), 1);
}

#[test]
fn a_folder_that_cannot_be_written_is_mentioned_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let resumed = resume(&file.path().join("data"));
    assert!(resumed.store.is_none());
    assert_eq!(resumed.notices.len(), 1);
    assert!(resumed.notices[0].contains("play on"));
}
