//! Sets of problems in the library, and booklets.

use std::fs;

use eframe::egui::Key;
use parlour::session::{Page, Tab};

use super::files::choose;
use super::player::Player;
use crate::common::fixture;

fn with_club() -> Player {
    let mut player = Player::at(Tab::Pegs);
    player.paste(&fs::read_to_string(fixture("club-night.txt")).unwrap());
    player.sees("Added to the library: Club night, 3 problems");
    player.frames();
    player
}

fn printed(player: &mut Player, name: &str) -> String {
    player.click("Make the booklet");
    player.sees(&format!("{name}.html"));
    fs::read_to_string(player.documents.path().join(format!("{name}.html"))).unwrap()
}

#[test]
fn a_set_is_opened_played_and_given_up() {
    let mut player = with_club();
    assert_eq!(player.session().page(), Page::Puzzles);
    player.click("Hook");
    assert!(player.says("Club night: by The club") && player.says("Two jumps, & no <more>."));
    assert!(!player.says("First the side"));
    player.click("Give up");
    player.sees("First the side");
    assert!(player.says("With help"));
}

#[test]
fn a_revised_set_is_not_called_the_same() {
    let mut player = with_club();
    let text = fs::read_to_string(fixture("club-night.txt")).unwrap();
    player.paste(&text);
    player.sees("Club night has all of that already");
    player.paste(&text.replace("First the side.", "Begin at the side."));
    player.sees("Problems with another author, text or solution than yours: 1. Yours stay.");
    assert!(!player.says("has all of that"));
}

#[test]
fn a_solved_puzzle_goes_into_a_new_set_with_its_solution() {
    let mut player = with_club();
    player.clicks(&["A row", "Puzzle A1 peg", "Puzzle E1 empty", "Close the result", "Game", "Add to a set…"]);
    player.fill("The problem's set", "Rows");
    player.press(Key::Enter);
    player.clicks(&["All puzzles", "Rows", "This set", "Copy to share"]);
    assert_eq!(player.clipboard, "set: Rows\n\nname: A row\nPP.P.\n\n1. A1-C1-E1\n");
}

#[test]
fn a_set_and_fresh_puzzles_are_printed_and_no_booklet_replaces_another() {
    let mut player = with_club();
    for name in ["club-night", "club-night (2)"] {
        player.clicks(&["This set", "Print…"]);
        assert_eq!(printed(&mut player, name).matches("<svg").count(), 3);
    }
    player.clicks(&["File", "Print…", "Fresh training puzzles"]);
    player.fill("Puzzles: value", "501");
    assert!(player.says("A booklet holds 1 to 500 puzzles, not 501."));
    player.fill("Puzzles: value", "7");
    let level = player.session().records().training.level().number();
    let html = printed(&mut player, &format!("training-level-{level}"));
    assert_eq!((html.matches("<svg").count(), html.matches("Par: ").count()), (7, 7));
}

#[test]
fn an_open_daily_puzzle_is_printed_without_its_answer() {
    let mut player = Player::at(Tab::Home);
    let today = player.session().today();
    player.act(parlour::session::SessionAction::play_puzzle(player.session().daily_puzzle(today)));
    player.clicks(&["File", "Print…", "Make the booklet"]);
    player.sees("The booklet is in");
    let file = fs::read_dir(player.documents.path()).unwrap().next().unwrap().unwrap().path();
    assert!(!fs::read_to_string(file).unwrap().contains("class=\"answer\""));
}

#[test]
fn a_diagram_that_is_named_as_a_png_is_offered_as_an_svg() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["File", "Export a picture of the board…"]);
    player.sees("File name");
    let typed = player.documents.path().join("club1.png");
    choose(&mut player, &typed);
    player.sees("Diagrams are SVG pictures.");
    player.click("Write club1.svg");
    player.sees("Exported club1.svg");
    assert!(fs::read_to_string(typed.with_extension("svg")).unwrap().contains("Leave one peg, on D5. Par: "));
}
