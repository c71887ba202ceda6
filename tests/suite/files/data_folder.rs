//! Damage to the data folder costs only what was damaged, and a folder that fails comes back by itself.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use parlour::Random;
use parlour::battle::Policy;
use parlour::coop::duel::Level;
use parlour::peg::{Position, Shape};
use parlour::save::autosave::{resume, stored_records};
use parlour::save::format;
use parlour::session::{
    BattleAction, Board, ClosedContent, Document, Page, Place, Records, Session, SessionAction, Setting, Theme,
};

use super::records::{earn_a_day, earn_everything};
use crate::common::fixture;
use crate::sessions::{play, played_board, session_in};

pub type Files = BTreeMap<String, Vec<u8>>;

pub fn files_in(folder: &Path) -> Files {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), fs::read(path).unwrap())).collect()
}

pub fn folder_with(files: &Files) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

pub fn square(title: &str, side: usize) -> Board {
    let mut board = Board::built_in(title, Shape::Square.position(side).unwrap());
    board.game.play_random(&mut Random::new(1));
    board
}

/// Every game of a session that can be read, open or closed, and the editor's drawing.
pub fn games(session: &Session) -> (Vec<Document>, Option<Position>) {
    let mut games = vec![Document::Coop(session.coop().share()), Document::Battle(session.battle().share())];
    games.extend(session.table().boards().iter().chain(session.puzzle()).map(|board| Document::Peg(board.share())));
    games.extend(session.closed().unsaved_work().filter_map(|closed| match &closed.game {
        ClosedContent::Loaded(document) => Some(document.clone()),
        ClosedContent::Stored { path, .. } => format::read_part(path).ok(),
    }));
    (games, session.draft().map(|draft| draft.position().clone()))
}

/// A data folder with every kind of file, and the session that it holds.
fn full_folder() -> (Files, Session) {
    let folder = tempfile::tempdir().unwrap();
    let mut resumed = resume(folder.path());
    let session = &mut resumed.session;
    let store = resumed.store.unwrap();
    earn_everything(session);
    for day in 0..120 {
        earn_a_day(session, day);
    }
    store.write(session).unwrap();
    earn_a_day(session, 120);
    let first = Place::Over(session.table().boards()[0].id());
    let actions = [
        SessionAction::open_board(square("Large and closed", 100), first),
        SessionAction::open_board(square("Large", 460), Place::Added),
        SessionAction::open_board(square("Middling", 160), Place::Added),
        SessionAction::ListRaid("abc".parse().unwrap()),
        SessionAction::Battle(BattleAction::Step(Policy::Script)),
        SessionAction::ShowPage(Page::Editor),
        SessionAction::Set(Setting::Theme(Theme::Light)),
    ];
    for action in actions {
        session.apply(action).unwrap();
    }
    session.apply(SessionAction::open_board(played_board(1), Place::Over(session.table().boards()[0].id()))).unwrap();
    store.write(session).unwrap();
    (files_in(folder.path()), resumed.session)
}

/// The ways in which a file is damaged. `None` is a file that is lost.
fn damaged(bytes: &[u8]) -> Vec<Option<Vec<u8>>> {
    let middle = bytes.len() / 2;
    let mut zeroed = bytes.to_vec();
    zeroed[middle..].fill(0);
    // A changed digit leaves valid JSON, so only the checksum can tell.
    let mut other_digit = bytes.to_vec();
    if let Some(digit) = other_digit.iter_mut().skip(60).find(|byte| (b'1'..=b'8').contains(byte)) {
        *digit += 1;
    }
    vec![None, Some(Vec::new()), Some(bytes[..middle].to_vec()), Some(zeroed), Some(other_digit)]
}

#[test]
fn whichever_file_is_lost_cut_short_or_garbled_all_records_and_all_games_survive() {
    let (files, session) = full_folder();
    let kinds = ["autosave.closed-", "autosave.game-", "records-"];
    assert_eq!(kinds.map(|kind| files.keys().filter(|name| name.starts_with(kind)).count()), [2, 4, 4]);
    for (name, bytes) in &files {
        let (expected, drawing) = games(&session);
        for damage in damaged(bytes) {
            let folder = folder_with(&files);
            match &damage {
                Some(bytes) => fs::write(folder.path().join(name), bytes).unwrap(),
                None => fs::remove_file(folder.path().join(name)).unwrap(),
            }
            for is_first_start in [true, false] {
                let resumed = resume(folder.path());
                assert!(**resumed.session.records() == **session.records(), "{name}");
                assert!(games(&resumed.session) == (expected.clone(), drawing.clone()), "{name}");
                assert_eq!(resumed.session.settings(), session.settings(), "{name}");
                let notices = resumed.notices.join(" ");
                // A large closed game is read only when it is taken back.
                let is_read = !name.contains(".game-") || !String::from_utf8_lossy(bytes).contains("Large and closed");
                if is_first_start && is_read && damage.is_some() && !name.ends_with(".lock") {
                    assert!(notices.contains(name), "{name}: {notices}");
                } else {
                    assert_eq!(notices, "", "{name}");
                }
            }
        }
    }
}

#[test]
fn a_start_mends_a_file_that_has_one_copy_so_that_the_other_may_be_lost_next() {
    let (files, session) = full_folder();
    let folder = folder_with(&files);
    for lose_second_copies in [true, false] {
        let now = files_in(folder.path());
        for copy in now.keys().filter(|name| name.ends_with(".copy.json")) {
            let name = if lose_second_copies { copy.clone() } else { copy.replace(".copy", "") };
            fs::remove_file(folder.path().join(name)).unwrap();
        }
        let resumed = resume(folder.path());
        assert!(**resumed.session.records() == **session.records());
        assert!(games(&resumed.session) == games(&session));
    }
}

#[test]
fn the_autosaves_of_both_releases_migrate_whole() {
    for version in ["version-1", "version-2"] {
        let text = fs::read_to_string(fixture(&format!("{version}/autosave.json"))).unwrap();
        let old = session_in(&text);
        assert!(!old.records().is_empty());
        let folder = folder_with(&Files::from([("autosave.json".to_owned(), text.clone().into_bytes())]));
        assert_eq!(stored_records(folder.path()).0, **old.records());
        for _ in 0..2 {
            let resumed = resume(folder.path());
            assert_eq!(resumed.notices, [""; 0]);
            let session = resumed.session;
            assert_eq!((games(&session), &**session.records()), (games(&old), &**old.records()));
            assert_eq!(session.settings(), old.settings());
            assert_eq!((session.page(), session.duel().wins()), (old.page(), old.duel().wins()));
            assert_eq!((session.recent_files(), session.table().seats()), (old.recent_files(), old.table().seats()));
            assert_eq!(session.closed().entries().len(), old.closed().entries().len());
        }
        assert!(fs::read_to_string(folder.path().join("autosave.json")).unwrap().contains("\"version\":4"));
    }
}

#[test]
fn an_old_autosave_stays_until_the_new_files_are_on_disk_and_its_tally_counts_once() {
    let text = fs::read_to_string(fixture("version-2/autosave.json")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let store = resume(folder.path()).store.unwrap();
    let autosave = folder.path().join("autosave.json");
    fs::write(&autosave, &text).unwrap();
    // The second copy cannot be written, so the migration stops after the records.
    let obstacle = folder.path().join("autosave.copy.json");
    fs::create_dir(&obstacle).unwrap();
    assert!(store.write(&session_in(&text)).is_err());
    assert_eq!(fs::read_to_string(&autosave).unwrap(), text);
    fs::remove_dir(&obstacle).unwrap();
    drop(store);
    assert_eq!(resume(folder.path()).session.records().duels.against(Level::Likeliest).helped, [1, 0]);
}

#[test]
fn an_old_autosave_whose_large_game_is_gone_keeps_its_records_and_other_games() {
    let mut autosave: serde_json::Value =
        serde_json::from_slice(&fs::read(fixture("version-2/autosave.json")).unwrap()).unwrap();
    let whole = session_in(&autosave.to_string());
    autosave["table"]["content"][0] = serde_json::json!({"part": "autosave.game-0.json"});
    let folder = folder_with(&Files::from([("autosave.json".to_owned(), autosave.to_string().into_bytes())]));
    let resumed = resume(folder.path());
    assert!(resumed.notices[0].starts_with("The autosave has lost board 1: autosave.game-0.json is missing."));
    assert_eq!(resumed.session.records().battles, whole.records().battles);
    assert_eq!(resumed.session.table().seats(), &whole.table().seats()[1..]);
}

#[test]
fn a_move_writes_little_however_many_records_and_closed_games_there_are() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = resume(folder.path());
    for day in 0..400 {
        earn_a_day(&mut first.session, day);
    }
    first.store.unwrap().write(&first.session).unwrap();
    let mut resumed = resume(folder.path());
    let store = resumed.store.unwrap();
    let mut before = files_in(folder.path());
    assert!(before.values().map(Vec::len).sum::<usize>() > 300_000);
    for chain in crate::common::BERGHOLT.split_whitespace() {
        play(&mut resumed.session, 3, chain);
        store.write(&resumed.session).unwrap();
        let now = files_in(folder.path());
        let written: usize =
            now.iter().filter(|(name, bytes)| before.get(*name) != Some(bytes)).map(|file| file.1.len()).sum();
        assert!(written < 10_000, "{chain} wrote {written} bytes");
        before = now;
    }
    assert!(stored_records(folder.path()).0 == **resumed.session.records());
}

#[test]
fn windows_side_by_side_share_their_records_and_a_start_gathers_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let mut all = Records::default();
    let mut open_throughout = resume(folder.path());
    let store = open_throughout.store.unwrap();
    for day in 0..30 {
        let mut other = resume(folder.path());
        earn_a_day(&mut other.session, day);
        other.store.unwrap().write(&other.session).unwrap();
        earn_a_day(&mut open_throughout.session, 100 + day);
        store.write(&open_throughout.session).unwrap();
        all.merge(other.session.records());
        all.merge(open_throughout.session.records());
        assert!(stored_records(folder.path()).0 == all);
    }
    assert_eq!(all.progress.days().len(), 60);
    assert!(files_in(folder.path()).keys().filter(|name| name.starts_with("records-")).count() <= 2 * 18);
}

#[test]
fn a_folder_that_comes_back_is_taken_over_and_not_overwritten() {
    let (files, stored) = full_folder();
    let parent = tempfile::tempdir().unwrap();
    let data = parent.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let mut resumed = resume(&data);
    let waiting = resumed.store.err().unwrap();
    earn_a_day(&mut resumed.session, 500);
    assert!(waiting.retry().err().unwrap().reason.contains("cannot write"));

    fs::remove_file(&data).unwrap();
    fs::rename(folder_with(&files).keep(), &data).unwrap();
    let recovered = waiting.retry().unwrap();
    resumed.session.apply(recovered.take_over).unwrap();
    recovered.store.write(&resumed.session).unwrap();
    drop(recovered.store);

    let session = resume(&data).session;
    assert_eq!(session.records().progress.days().len(), stored.records().progress.days().len() + 1);
    assert!(session.records().gains_from(stored.records()).is_empty());
    let kept = games(&session).0;
    for game in games(&stored).0.iter().filter(|game| !game.is_untouched()) {
        assert!(kept.contains(game), "{game}");
    }
}
