//! A data folder that a sync program, a backup or another computer has written to as well.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use parlour::coop::duel::Level;
use parlour::save::autosave::resume;
use parlour::session::{Document, PegAction, Place, Session, SessionAction, Setting, Tab};
use proptest::prelude::*;

use super::data_folder::{Files, files_in, folder_with, games, square};
use super::records::earn_a_day;
use crate::common::{fixture, seeded};
use crate::sessions::played_board;

/// Starts Parlour, lets `play` act, and quits. Returns the session and the start's notices.
fn run(folder: &Path, play: impl FnOnce(&mut Session)) -> (Session, Vec<String>) {
    let mut resumed = resume(folder);
    play(&mut resumed.session);
    resumed.store.unwrap().write(&resumed.session).unwrap();
    (resumed.session, resumed.notices)
}

fn switch_tab(session: &mut Session) {
    session.apply(SessionAction::Set(Setting::Tab(Tab::Coop))).unwrap();
}

fn closed_games(session: &Session) -> Vec<String> {
    session.closed().entries().iter().map(|closed| closed.game.to_string()).collect()
}

#[test]
fn the_other_computers_games_are_offered_once() {
    let files = files_in(&fixture("faults/synced-folder"));
    let folder = folder_with(&files);
    let (session, notices) = run(folder.path(), switch_tab);
    assert_eq!(closed_games(&session)[..3], ["OpenB, 1 jump", "WorkB, 1 jump", "WorkA, 1 jump"]);
    assert!(notices[0].starts_with("File > Recently closed has 2 games that turned up"), "{notices:?}");
    let conflicted = "autosave (conflicted copy).json";
    assert_eq!(files_in(folder.path())[conflicted], files[conflicted]);

    let discard = |session: &mut Session| {
        session.apply(SessionAction::Discard(vec![session.closed().entries()[0].id])).unwrap();
    };
    assert_eq!(run(folder.path(), discard).1, [""; 0]);
    let (session, notices) = run(folder.path(), switch_tab);
    assert_eq!((closed_games(&session)[0].as_str(), notices.len()), ("WorkB, 1 jump", 0));
}

/// Does one computer's work, which leaves open, closed and large games, and a record.
fn work(session: &mut Session, computer: u16) {
    let large = |state: &str, side| square(&format!("{state} {computer}"), side);
    for board in [played_board(computer.into()), large("Closed", 100), large("Open", 160)] {
        let place = Place::Over(session.table().boards()[usize::from(computer) % 2].id());
        session.apply(SessionAction::open_board(board, place)).unwrap();
    }
    session.apply(SessionAction::open_board(played_board(u64::from(computer) + 10), Place::Added)).unwrap();
    earn_a_day(session, computer);
}

/// The folders of two computers that have gone on from the same one, and the folder that they began with.
fn histories() -> [Files; 3] {
    let common = tempfile::tempdir().unwrap();
    run(common.path(), |session| work(session, 0));
    let [one, other] = [1, 2].map(|computer| {
        let folder = folder_with(&files_in(common.path()));
        run(folder.path(), |session| work(session, computer));
        files_in(folder.path())
    });
    [one, other, files_in(common.path())]
}

/// The titles of the games with moves that these files hold.
fn titles_in(files: &Files) -> Vec<String> {
    let has = |title: &String| {
        files.values().any(|bytes| {
            String::from_utf8_lossy(bytes).contains(&format!("\"content\":{{\"title\":\"{title}\""))
                || String::from_utf8_lossy(bytes).contains(&format!("\"peg\",\"title\":\"{title}\""))
        })
    };
    let of_computer = |number| {
        [format!("Game {number}"), format!("Game 1{number}"), format!("Closed {number}"), format!("Open {number}")]
    };
    (0..3).flat_map(of_computer).filter(has).collect()
}

fn titles_of(session: &Session) -> Vec<String> {
    let title = |game| if let Document::Peg(board) = game { Some(board.title.clone()) } else { None };
    games(session).0.into_iter().filter_map(title).collect()
}

#[test]
fn no_mixture_of_two_folders_loses_a_game_that_is_in_any_of_its_files() {
    let histories = histories();
    assert_eq!(histories.each_ref().map(|files| titles_in(files).len()), [8, 8, 4]);
    // Each of the second folder's files stays away, replaces ours, or arrives under a sync program's name.
    let arrivals = prop::collection::vec(0..3, 40);
    proptest!(seeded(40), |(ours in 0..3_usize, theirs in 0..3_usize, arrivals in arrivals, is_running: bool)| {
        let folder = folder_with(&histories[ours]);
        let running = is_running.then(|| resume(folder.path()));
        for ((name, bytes), arrival) in histories[theirs].iter().zip(arrivals).filter(|&(_, arrival)| arrival > 0) {
            let name = if arrival == 1 { name.clone() } else { name.replace(".json", " (conflicted copy).json") };
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let expected = titles_in(&files_in(folder.path()));
        let days = parlour::save::autosave::stored_records(folder.path()).0.progress.days();
        if let Some(mut running) = running {
            switch_tab(&mut running.session);
            running.store.unwrap().write(&running.session).unwrap();
        }
        let (first, _) = run(folder.path(), switch_tab);
        let (second, notices) = run(folder.path(), switch_tab);
        prop_assert_eq!((closed_games(&second), notices.len()), (closed_games(&first), 0));
        let titles = titles_of(&second);
        prop_assert!(expected.iter().all(|title| titles.contains(title)), "{expected:?} in {titles:?}");
        prop_assert_eq!(second.records().progress.days(), days);
    });
}

#[test]
fn old_parts_go_although_the_clock_has_been_set_back() {
    let folder = tempfile::tempdir().unwrap();
    let set_aside = File::create(folder.path().join("autosave.unreadable-1.json")).unwrap();
    set_aside.set_modified(SystemTime::now() + Duration::from_secs(86_400)).unwrap();
    run(folder.path(), |session| _ = session.apply(SessionAction::open_board(square("Large", 160), Place::Added)));
    for seed in 0..5 {
        let jump = PegAction::PlayRandom { seed, most: 1 };
        run(folder.path(), |session| _ = session.apply(SessionAction::Peg(session.table().focused().id(), jump)));
    }
    assert_eq!(files_in(folder.path()).keys().filter(|name| name.contains(".game-")).count(), 2);
}

#[test]
fn restoring_another_backup_of_version_2_does_not_double_the_thiefs_tally() {
    let text = fs::read_to_string(fixture("version-2/autosave.json")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for backup in [text.clone(), text + "\n"] {
        fs::write(folder.path().join("autosave.json"), backup).unwrap();
        assert_eq!(run(folder.path(), switch_tab).0.records().duels.against(Level::Likeliest).helped, [1, 0]);
    }
}
