//! Diagonal jumps, goal patterns and diagrams in the window.

use eframe::egui::Key;
use parlour::peg::write_holes;
use parlour::session::Tab;

use super::player::Player;

#[test]
fn a_pattern_is_drawn_named_coached_and_won() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&[
        "Editor",
        "Erase all",
        "Across",
        "Draft A1 no hole",
        "Draft B2 no hole",
        "Hole",
        "Draft D4 no hole",
    ]);
    player.clicks(&["Goal", "Draft C3 no hole"]);
    player.sees("No jump can be made from this start.");
    player.click("Diagonal jumps");
    player.sees("The pattern can be reached.");
    player.clicks(&["Edit", "Copy in another form"]);
    assert!(player.says("Copy for Tatham's Pegs: Pegs has no diagonal jumps"));
    player.press(Key::Escape);
    player.fill("The board's name", "Two wings");
    player.clicks(&["Play this board", "Analysis", "Coach"]);
    assert_eq!(player.board(6).title, "Two wings");
    assert_eq!(write_holes(player.board(6).game.start().goal_holes()), "C3, E3");
    player.sees("A1-C3: 1 way to win");
    player.sees("0 so far. Par: 2 chains");
    player.jump(6, "A1-C3 G1-E3");
    player.sees("2 of 2 stars");
    assert!(player.says("Your best: the goal in 2 chains"));
}

#[test]
fn new_game_offers_diagonals_and_a_pattern_that_the_computer_stops_at() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["New game", "Type 4: English", "Diagonal jumps"]);
    player.sees("From D4: one peg in D4 can be reached");
    player.clicks(&["Goal pattern", "Start C4 peg", "Start D4 empty", "Start E4 peg"]);
    player.sees("The pattern can be reached.");
    player.clicks(&["Start the game", "Computer", "Instant", "Computer", "Play to the end"]);
    player.until(|player| player.board(1).game.is_over());
    assert_eq!((player.board(1).title.as_str(), player.board(1).game.pegs()), ("English, diagonal", 3));
    assert!(player.board(1).game.is_perfect());
}

#[test]
fn a_game_is_exported_and_asks_before_it_replaces_a_file() {
    let (mut player, folder) = (Player::at(Tab::Pegs), tempfile::tempdir().unwrap());
    let path = folder.path().join("game.svg");
    std::fs::write(&path, "mine").unwrap();
    player.paste("(0,3)-(2,3)");
    assert!(player.says("Read the moves as (row, column) from 0."));
    player.clicks(&["File", "Export pictures of the moves…"]);
    player.fill("File name", &folder.path().join("game").to_string_lossy());
    player.press(Key::Enter);
    player.sees("game.svg already exists.");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
    player.frames();
    player.click("Replace");
    player.sees("Exported game.svg.");
    assert!(std::fs::read_to_string(&path).unwrap().contains("1. D1-D3"));
}
