//! Composing a problem, commenting on a game, and checking another program's output.

use std::fs;

use eframe::egui::{Event, Key};
use parlour::session::{Page, Tab};

use super::player::Player;
use crate::common::fixture;

fn transcript(name: &str) -> String {
    fs::read_to_string(fixture("transcripts").join(name)).unwrap()
}

fn pegs_in_draft(player: &Player) -> usize {
    player.session().draft().unwrap().position().pegs()
}

/// Composes a problem of three pegs on the French board by reverse play, and adds it to the shelf.
fn compose(player: &mut Player) {
    player.clicks(&["Editor", "Empty", "Reverse", "Draft D4", "Draft D4", "Draft B4", "Draft C4", "Draft C2"]);
    player.fill("The board's name", "Corner");
    player.click("Add to My problems");
}

#[test]
fn fill_empty_and_invert_change_every_hole() {
    let mut player = Player::at(Tab::Pegs);
    player.click("Editor");
    let counts = ["Invert", "Fill", "Empty"].map(|button| {
        player.click(button);
        pegs_in_draft(&player)
    });
    assert_eq!(counts, [1, 37, 0]);
}

#[test]
fn a_problem_is_composed_backwards_shared_and_solved() {
    let mut player = Player::at(Tab::Pegs);
    compose(&mut player);
    assert_eq!(pegs_in_draft(&player), 3);
    player.sees("Fewest chains: 2");
    player.sees("Solutions: 1");
    player.clicks(&["Back to the table", "Puzzles", "Library", "My problems"]);
    player.sees("3 pegs, par 2");
    player.clicks(&["Menu of Corner", "Copy to share"]);
    let shared = player.clipboard.clone();
    player.clicks(&["Corner", "Puzzle C2 peg", "Puzzle C4 empty", "Puzzle B4 peg", "Puzzle D4 empty"]);
    player.sees("Flawless!");

    let mut friend = Player::at(Tab::Pegs);
    friend.paste(&shared);
    friend.until(|friend| friend.board(1).title == "Corner");
    assert_eq!(friend.board(1).game.start(), player.session().puzzle().unwrap().game.start());
}

#[test]
fn a_problem_is_managed_from_its_tile() {
    let mut player = Player::at(Tab::Pegs);
    compose(&mut player);
    player.clicks(&[
        "Back to the table",
        "Puzzles",
        "Menu of Corner",
        "Duplicate",
        "Menu of Corner 2",
        "Name, author, text and set…",
    ]);
    player.fill("The problem's name", "Elbow");
    player.press(Key::Enter);
    player.clicks(&["Menu of Corner", "Delete"]);
    assert!(player.says("My problems: 1 problem"));
    player.click("Take back");
    assert!(player.says("My problems: 2 problems"));
    player.clicks(&["Menu of Elbow", "Edit the board"]);
    assert_eq!((player.session().page(), player.session().draft().unwrap().name.as_str()), (Page::Editor, "Elbow"));
    player.paste("PP.P.");
    player.until(|player| player.session().draft().unwrap().position().holes() == 5);
    player.click("Replace Elbow");
    let shelf = player.session().records().problems.all();
    assert_eq!(
        shelf.iter().map(|kept| (kept.name.as_str(), kept.position.holes())).collect::<Vec<_>>(),
        [("Corner", 37), ("Elbow", 5)]
    );
}

#[test]
fn a_comment_and_a_side_line_are_shown_and_copied() {
    let mut player = Player::at(Tab::Pegs);
    player.paste("name: Row\n.PP.P\n\nB1-D1 (C1-A1) E1-C1");
    player.sees("to 2 pegs");
    player.clicks(&["Edit", "Comment…"]);
    player.write("<b>One</b> {left}");
    player.click("Keep");
    assert!(player.says("<b>One</b> {left}"));
    player.send([Event::Copy]);
    assert_eq!(player.clipboard, "name: Row\n.PP.P\n\n1. B1-D1 (1. C1-A1) 2. E1-C1 {<b>One</b> \\{left\\}}\n");
}

#[test]
fn a_pasted_output_opens_as_a_replay_with_its_verdict() {
    let mut player = Player::at(Tab::Pegs);
    player.paste(&transcript("menu-then-spaced.txt"));
    player.sees("All 5 steps are legal");
    assert_eq!((player.board(1).game.moves().len(), player.board(1).game.all_moves().len()), (0, 5));
    player.paste(&transcript("illegal-round-a-corner.txt"));
    player.sees("Which symbol is which?");
    player.sees("Step 3, on line");
    player.press(Key::Enter);
    player.until(|player| player.session().table().focused().illegal_change().is_some());
    assert!(player.says("a peg must jump its neighbour into the hole straight behind it"));
}

#[test]
fn the_games_of_an_output_are_listed_and_open_side_by_side() {
    let case = |name: &str| std::fs::read_to_string(fixture("verdicts").join(name)).unwrap();
    let mut player = Player::at(Tab::Pegs);
    player.paste(&case("interleaved-a.txt"));
    player.sees("All 5 games are legal, and every board is accounted for.");
    player.click("Open all side by side");
    player.until(|player| player.board(5).title == "Game 5: legal");
    player.paste(&(case("row-ten-a.txt") + "\n" + &case("shape-change-a.txt")));
    player.sees("Of 2 games, 1 broke a rule.");
    player.click("Open game 2");
    player.until(|player| player.session().table().focused().illegal_change().is_some());
    assert!(player.says("a peg has landed off the board, at B2"));
}
