//! Save means what it says, and no work is lost.

use std::fs;
use std::path::{Path, PathBuf};

use eframe::egui::{Key, Modifiers, vec2};
use parlour::save;
use parlour::session::{Document, Place, SessionAction, Tab};
use parlour::ui::Options;
use tempfile::TempDir;

use super::files::choose;
use super::player::Player;
use crate::common::fixture;
use crate::sessions::played_board;

fn start(data: &Path, files: Vec<PathBuf>) -> Player {
    Player::with(Options { data_folder: Some(data.join("data")), files, ..Options::default() }, vec2(1280.0, 800.0))
}

/// A window with a copy of a frozen save open.
fn with_copy_of(kind: &str) -> (TempDir, PathBuf, Player) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(format!("{kind}.json"));
    fs::copy(fixture(&format!("version-1/{kind}.json")), &file).unwrap();
    let mut player = start(folder.path(), vec![file.clone()]);
    player.sees(&format!("Saved in {kind}.json"));
    (folder, file, player)
}

fn holds(file: &Path) -> String {
    save::open(file, None).unwrap().to_string()
}

fn step(player: &mut Player) {
    let board = player.session().table().focused();
    player.paste(&{ board.game.legal_moves().next().unwrap() }.to_string());
}

#[test]
fn save_writes_what_the_bar_names() {
    let (folder, table, mut player) = with_copy_of("table");
    step(&mut player);
    assert!(player.says("Unsaved changes to table.json"));
    player.ctrl(Key::S);
    player.sees("Saved in table.json");
    assert_eq!(save::open(&table, None).unwrap(), player.session().table().document());

    player.ctrl(Key::B);
    choose(&mut player, &table);
    player.sees("It holds a table of peg boards (Table of 2 boards)");
    player.click("Save as…");
    choose(&mut player, &folder.path().join("one"));
    player.sees("Saved in one.parlour");
    step(&mut player);
    player.ctrl(Key::S);
    player.sees("Saved in one.parlour");
    assert_eq!(
        save::open(&folder.path().join("one.parlour"), None).unwrap(),
        Document::Peg(player.session().table().focused().share())
    );

    player.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::B);
    player.sees("Saved in table.json");
    assert_eq!(save::open(&table, None).unwrap(), player.session().table().document());
}

#[test]
fn two_saves_in_a_row_do_not_mistake_each_other_for_another_program() {
    let (_folder, file, mut player) = with_copy_of("peg");
    step(&mut player);
    let save = |pressed| eframe::egui::Event::Key {
        key: Key::S,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::COMMAND,
    };
    player.send([true, false, true, false].map(save));
    player.until(|player| player.window.state().is_idle());
    player.frames();
    assert!(!player.says("has changed"));
    assert_eq!(holds(&file), "English, 3 jumps");
}

#[test]
fn a_file_that_changed_on_disk_is_asked_about_even_after_a_restart() {
    let (folder, file, player) = with_copy_of("peg");
    drop(player);
    fs::copy(fixture("version-1/battle.json"), &file).unwrap();
    let mut player = start(folder.path(), Vec::new());
    for answer in ["Cancel", "Open theirs"] {
        player.ctrl(Key::S);
        player.sees("It holds a battle");
        player.click(answer);
    }
    player.until(|player| player.session().settings().tab == Tab::Battle);
    assert!(holds(&file).starts_with("Battle"));

    fs::copy(fixture("version-1/coop.json"), &file).unwrap();
    player.ctrl(Key::S);
    player.sees("It holds a list of coop games");
    player.click("Replace");
    player.until(|_| holds(&file).starts_with("Battle"));

    fs::remove_file(&file).unwrap();
    player.ctrl(Key::S);
    player.until(|_| file.exists());
}

#[test]
fn a_saved_game_is_taken_back_from_its_file_after_a_restart() {
    let (folder, _file, mut player) = with_copy_of("peg");
    player.ctrl(Key::W);
    drop(player);
    let mut player = start(folder.path(), Vec::new());
    player.clicks(&["File", "Recently closed", "English, 2 jumps"]);
    player.sees("Saved in peg.json");
    assert_eq!(player.board(6).game.moves().len(), 2);
}

#[test]
fn files_beyond_a_full_table_are_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let files: Vec<PathBuf> = (6..=14).map(|number| folder.path().join(format!("{number}.json"))).collect();
    for (file, seed) in files.iter().zip(6..) {
        save::write(file, &Document::Peg(played_board(seed).into())).unwrap();
    }
    let mut player = start(folder.path(), files);
    player.sees("Cannot open 14.json: a table holds at most 12 boards.");
    assert!(player.says("Cannot open 13.json"));
    assert_eq!((player.board(12).title.as_str(), player.session().closed().entries().len()), ("Game 12", 0));
}

#[test]
fn the_oldest_unsaved_games_go_only_when_the_player_says_so() {
    let mut player = Player::at(Tab::Pegs);
    let mut seeds = 0..;
    for (games, answer, left) in [(102, "Keep them", 101), (21, "Discard these 20", 102)] {
        for seed in seeds.by_ref().take(games) {
            assert!(!player.says("Discard the oldest games?"));
            player.act(SessionAction::open_board(
                played_board(seed),
                Place::Over(player.session().table().focused().id()),
            ));
        }
        assert!(player.says("Game 0, 12 jumps"));
        player.click(answer);
        assert_eq!(player.session().closed().unsaved_work().count(), left);
    }
}

#[test]
fn a_failing_autosave_is_shown_each_time_and_quit_asks() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let mut player = start(folder.path(), Vec::new());
    player.click("Pegs");
    for quits in [false, true] {
        player.until(|player| player.window.state().is_idle());
        fs::remove_dir_all(&data).unwrap();
        fs::write(&data, "in the way").unwrap();
        step(&mut player);
        player.sees("Autosave cannot write");
        player.ctrl(Key::Q);
        assert!(player.says("Quit without the autosave?"));
        assert!(!player.asked_to_quit);
        player.click(if quits { "Quit anyway" } else { "Go back and save" });
        assert_eq!(player.asked_to_quit, quits);
        fs::remove_file(&data).unwrap();
        player.until(|player| !player.says("Autosave cannot write"));
    }
}

#[test]
fn a_signal_writes_the_last_move_and_quits() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = start(folder.path(), Vec::new());
    player.click("Pegs");
    step(&mut player);
    player.window.state().quit_signal().raise();
    player.frames();
    assert!(player.asked_to_quit);
    assert_eq!(
        save::open(&folder.path().join("data/autosave.json"), None).unwrap(),
        player.session().table().document()
    );
}

#[test]
fn a_second_windows_games_are_offered_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let (first, mut second) = (start(folder.path(), Vec::new()), start(folder.path(), Vec::new()));
    second.act(SessionAction::open_board(played_board(7), Place::Added));
    drop((first, second));
    let mut player = start(folder.path(), Vec::new());
    player.sees("Game 7, 12 jumps");
    player.frames();
    player.click("Open them here");
    assert_eq!(*player.board(6), played_board(7));
}
