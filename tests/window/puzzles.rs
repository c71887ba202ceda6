use eframe::egui::Key;
use parlour::Unwatched;
use parlour::peg::solver::solve;
use parlour::peg::{Difficulty, Lattice, Recipe};
use parlour::session::{DraftAction, SessionAction, Tab};

use crate::player::Player;

#[test]
fn solved_puzzles_are_remembered_with_or_without_help() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "Acorn, 4 pegs"]);
    for jump in solve(player.board(1).game.position(), None, &Unwatched).moves {
        player.jump(1, &jump.to_string());
    }
    player.click("Next puzzle");
    for _ in 0..3 {
        player.press(Key::H);
        player.sees("Play it");
        player.click("Play it");
    }
    player.click("Puzzles");
    assert!(player.words().contains(&"Acorn, solved".into()));
    assert!(player.says("Pebble, solved with help"));
    assert!(player.says("Lesson 2/12"));
}

#[test]
fn the_generator_gives_the_puzzle_of_its_seed() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["New game", "Generator", "Easy", "Triangular"]);
    player.fill("The seed", "8");
    player.sees("Random play won");
    player.click("Play this puzzle");
    assert_eq!(
        *player.board(1).game.start(),
        Recipe { lattice: Lattice::Triangular, size: 7, difficulty: Difficulty::Easy, seed: 8 }.generate().unwrap()
    );
}

#[test]
fn a_board_is_drawn_judged_and_played() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Editor", "Clear", "Fewer rows"]);
    player.ctrl(Key::S);
    assert!(!player.says("Save here"));
    player.drag(player.find("Draft B2").rect().center(), player.find("Draft C2").rect().center());
    player.sees("One peg is impossible. The best finish is 2 pegs.");
    player.clicks(&["Goal", "Draft D2 no hole"]);
    player.sees("It can be won, and in the goal hole.");
    player.clicks(&["Erase", "Draft B2 peg", "Undo", "Play this board"]);
    player.jump(6, "A1-C1");
    assert!(player.board(6).game.is_perfect());
}

#[test]
fn other_symbols_are_asked_about_and_never_guessed() {
    let mut player = Player::at(Tab::Pegs);
    player.paste("1111\n1101\n1111");
    player.sees("11 pegs, 1 empty");
    assert_eq!(player.board(1).title, "French");
    player.click("Peg: 0");
    player.sees("1 peg, 11 empty");
    player.click("Open this board");
    assert_eq!(player.board(1).game.position().rows(), ["....", "..P.", "...."]);
}

#[test]
fn the_editor_zooms_out_when_it_takes_a_smaller_board() {
    let mut player = Player::at(Tab::Pegs);
    player.click("Editor");
    player.act(SessionAction::Draft(DraftAction::Change(crate::common::scattered(20, 1))));
    player.click_at(player.find("Draft J10").rect().center());
    player.clicks(&["Zoom in on Draft", "Zoom in on Draft"]);
    assert!(!player.says("Draft A1 "));
    player.click("Start from French");
    for corner in ["Draft A1 ", "Draft G7 "] {
        assert!(player.says(corner), "{corner}");
    }
}

#[test]
fn the_generator_is_stopped() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["New game", "Generator", "Hard"]);
    // A puzzle may be done before Stop is pressed, and then another is tried.
    for _ in 0..200 {
        player.find("Another puzzle").click_accesskit();
        player.frame();
        if player.says("Making a puzzle") {
            player.find("Stop").click_accesskit();
            player.frame();
        }
        player.until(|player| !player.says("Making a puzzle"));
        if player.says("Stopped.") {
            return assert!(!player.says("Play this puzzle"));
        }
    }
    panic!("Stop never stopped it");
}
