//! Progress travels through the File menu, and the autosave waits for its folder.

use std::fs;

use eframe::egui::{Key, vec2};
use parlour::peg::{Lattice, Position};
use parlour::save::autosave::resume;
use parlour::session::{Place, SessionAction, Tab};
use parlour::ui::Options;

use super::files::choose;
use super::player::Player;
use crate::sessions::{played_board, table_of};

#[test]
fn progress_is_exported_and_imported_and_a_bad_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("progress.json");
    let mut here = Player::at(Tab::Pegs);
    here.act(table_of([Position::from_rows(Lattice::Square, &["PP."]).unwrap()]));
    here.jump(1, "A1-C1");
    here.clicks(&["File", "Export progress…"]);
    choose(&mut here, &file);
    here.sees("Exported progress.json.");

    let mut there = Player::at(Tab::Battle);
    let bad = folder.path().join("bad.json");
    fs::write(&bad, "{").unwrap();
    for (file, answer, has_record) in
        [(&bad, "cut short", false), (&file, "1 best.", true), (&file, "Nothing in that file is new.", true)]
    {
        there.clicks(&["File", "Import progress…"]);
        choose(&mut there, file);
        there.sees(answer);
        assert_eq!(there.session().records().bests().count() == 1, has_record);
    }
}

#[test]
fn an_autosave_that_could_not_start_comes_back_and_keeps_the_games_of_both_runs() {
    let parent = tempfile::tempdir().unwrap();
    let (data, away) = (parent.path().join("data"), parent.path().join("away"));
    let mut earlier = resume(&away);
    earlier.session.apply(SessionAction::open_board(played_board(1), Place::Added)).unwrap();
    earlier.store.unwrap().write(&earlier.session).unwrap();
    fs::write(&data, "in the way").unwrap();
    let mut player =
        Player::with(Options { data_folder: Some(data.clone()), ..Options::default() }, vec2(1280.0, 800.0));
    // A retry while the folder is being put back would make a new one, so none may run until then.
    let held = player.hold_jobs();
    assert!(player.says("Autosave cannot write"));
    player.act(SessionAction::open_board(played_board(2), Place::Added));
    fs::remove_file(&data).unwrap();
    fs::rename(&away, &data).unwrap();
    drop(held);
    player.sees("Autosave works again.");
    assert!(!player.says("Autosave cannot write"));
    player.ctrl(Key::Q);
    assert!(player.asked_to_quit);
    drop(player);
    let session = resume(&data).session;
    assert_eq!(**session.table().focused(), played_board(2));
    assert_eq!(session.closed().entries()[0].game.to_string(), "Game 1, 12 jumps");
}
