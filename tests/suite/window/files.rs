use std::fs;
use std::path::Path;

use eframe::egui::{Key, vec2};
use parlour::save;
use parlour::save::examples::EXAMPLES;
use parlour::session::{Tab, Theme};
use parlour::ui::Options;

use super::player::Player;
use crate::common::fixture;

pub fn choose(player: &mut Player, path: &Path) {
    player.fill("File name", path.to_str().unwrap());
    player.press(Key::Enter);
}

#[test]
fn a_game_is_saved_and_opened_into_another_board() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.parlour");
    fs::write(&file, "precious").unwrap();
    let mut player = Player::at(Tab::Pegs);
    player.jump(4, "D2-D4");
    for answer in ["Cancel", "Replace"] {
        player.ctrl(Key::S);
        player.click("Only this board: English");
        choose(&mut player, &folder.path().join("game"));
        player.sees("game.parlour already exists");
        assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
        player.click(answer);
    }
    player.sees("Saved in game.parlour");
    player.jump(4, "D5-D3");
    assert!(player.says("Unsaved changes to game.parlour"));
    player.ctrl(Key::S);
    player.sees("Saved in game.parlour");
    player.choose_board(2);
    player.clicks(&["File", "Open…"]);
    player.sees(folder.path().to_str().unwrap());
    player.until(|player| player.words().contains(&"game.parlour".into()));
    player.clicks(&["game.parlour", "Open this"]);
    player.until(|player| player.board(2) == player.board(4));
}

#[test]
fn the_table_the_battle_and_the_coop_are_saved_too() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at(Tab::Coop);
    for (tab, entries, holds) in [
        ("Coop", &["Save the list as…"][..], "Coop list"),
        ("Battle", &["Save the battle as…"], "Battle"),
        ("Pegs", &["Save as", "The whole table…"], "Table of 5"),
    ] {
        player.clicks(&[tab, "File"]);
        player.clicks(entries);
        choose(&mut player, &folder.path().join(tab));
        player.sees(&format!("Saved in {tab}.parlour"));
        assert!(
            save::open(&folder.path().join(format!("{tab}.parlour")), None).unwrap().to_string().starts_with(holds)
        );
    }
    player.clicks(&["File", "Recent files", "Battle.parlour"]);
    player.until(|player| player.session().settings().tab == Tab::Battle);
}

#[test]
fn a_failed_save_stays_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    fs::copy(fixture("version-1/peg.json"), &file).unwrap();
    let mut player = Player::with(Options { files: vec![file], ..Options::default() }, vec2(1280.0, 800.0));
    player.sees("Saved in game.json");
    player.ctrl(Key::Z);
    folder.close().unwrap();
    player.ctrl(Key::S);
    player.sees("Cannot save");
    player.sees("Unsaved changes to game.json");
}

#[test]
fn a_dropped_file_goes_to_the_board_under_it_and_a_bad_one_changes_nothing() {
    let mut player = Player::at(Tab::Pegs);
    let (before, third) = (player.session().table().clone(), player.find("Board 3 D4").rect().center());
    player.drop_file(&fixture("grids/two-boards.txt"), Some(third));
    player.sees("two-boards.txt: line");
    assert!(*player.session().table() == before);
    player.drop_file(&fixture("grids/plain.txt"), Some(third));
    player.until(|player| player.board(3).title == "plain");
    assert!(player.says("Not saved"));
}

#[test]
fn every_example_opens_from_the_menu() {
    let mut player = Player::at(Tab::Coop);
    for (name, text) in EXAMPLES {
        player.clicks(&["File", "Examples", name]);
        player.sees(&format!("Opened: {}", save::parse(text.as_bytes(), None).unwrap()));
    }
    assert_eq!(
        (player.session().coop().len(), player.session().battle().played(), player.board(3).title.as_str()),
        (6, 13, "Diamond")
    );
}

#[test]
fn everything_comes_back_at_the_next_start() {
    let folder = tempfile::tempdir().unwrap();
    let start =
        || Player::with(Options { data_folder: Some(folder.path().into()), ..Options::default() }, vec2(1280.0, 800.0));
    let mut player = start();
    player.clicks(&["Coop", "The six tests", "Run all six", "Battle"]);
    player.press(Key::S);
    player.clicks(&["View", "Light theme", "Pegs"]);
    player.jump(4, "D2-D4 D5-D3");
    player.until(|player| player.window.state().is_idle());
    let written = crate::sessions::session_in(&fs::read_to_string(folder.path().join("autosave.json")).unwrap());
    assert_eq!(written.table().focused().game.moves().len(), 2);
    // This last change has no time to be written, but for the flush on the way out.
    player.ctrl(Key::Z);
    player.press(Key::E);
    let before = player.session().clone();
    drop(player);
    let player = start();
    let after = player.session();
    assert_eq!(
        (after.table().document(), after.battle().share(), after.coop().len()),
        (before.table().document(), before.battle().share(), 6)
    );
    assert_eq!((after.settings().tab, after.settings().theme, after.table().focus()), (Tab::Pegs, Theme::Light, 3));
    assert!(player.says("Show all boards"));
}

#[test]
fn a_panic_in_a_job_is_reported_and_costs_no_game() {
    let mut player = Player::at(Tab::Pegs);
    player.jump(4, "D2-D4");
    let _job = player.window.state().workers().spawn::<()>("a test", |_| panic!("out of chickens"));
    player.sees("failed: out of chickens");
    player.jump(4, "D5-D3");
    assert_eq!(player.board(4).game.moves().len(), 2);
}

#[test]
fn help_lists_the_keys_and_shows_each_games_rules() {
    let mut player = Player::at(Tab::Battle);
    player.press(Key::F1);
    assert!(player.says("Ctrl+Shift+Z"));
    player.press(Key::Escape);
    player.click("Full rules");
    assert!(player.says("Berserk deals a third"));
    player.click("Peg solitaire");
    assert!(player.says("best finish"));
}

#[test]
fn a_refused_typed_move_leaves_a_saved_game_saved() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    fs::copy(fixture("version-1/peg.json"), &file).unwrap();
    let mut player = Player::with(Options { files: vec![file], ..Options::default() }, vec2(1280.0, 800.0));
    player.sees("Saved in game.json");
    player.click("Analysis");
    player.fill("Moves to play", "A1-A3");
    player.press(Key::Enter);
    assert!(player.says("Nothing was played"));
    assert!(player.says("Saved in game.json"));
}

#[test]
fn an_export_never_replaces_the_file_of_an_open_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grid.txt");
    let picture = folder.path().join("picture.svg");
    fs::copy(fixture("grids/plain.txt"), &file).unwrap();
    fs::hard_link(&file, &picture).unwrap();
    let mut player = Player::with(Options { files: vec![file], ..Options::default() }, vec2(1280.0, 800.0));
    player.until(|player| player.session().table().boards().len() == 6);
    player.jump(4, "D2-D4");
    player.clicks(&["File", "Export pictures of the moves…"]);
    choose(&mut player, &picture);
    player.sees("an export would replace it");
    assert_eq!(fs::read(&picture).unwrap(), fs::read(fixture("grids/plain.txt")).unwrap());
}

#[test]
fn a_save_that_ends_in_json_keeps_that_ending() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::at(Tab::Battle);
    for name in ["old.json", "new.parlour"] {
        player.clicks(&["File", "Save the battle as…"]);
        choose(&mut player, &folder.path().join(name));
        player.sees(&format!("Saved in {name}"));
    }
    let [old, new] = ["old.json", "new.parlour"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert_eq!(old, new);
}
