//! Clicks while the solver is at work. Its jobs are held back, so that no test depends on how long they take.

use eframe::egui::Key;
use parlour::peg::solver::lower_bound;
use parlour::peg::{BoardType, Shape};
use parlour::session::{SessionAction, Setting, Speed, Tab};

use super::player::Player;
use crate::common::scattered;
use crate::sessions::table_of;

#[test]
fn a_game_is_played_undone_and_closed_in_the_middle_of_its_search() {
    let mut player = Player::at(Tab::Pegs);
    let held = player.hold_jobs();
    player.act(table_of([scattered(20, 1), BoardType::English.position()]));
    assert!(player.says("The solver is looking for a win."));
    let jump = player.board(1).game.legal_moves().next().unwrap();
    for name in [format!("Board 1 {} peg", jump.from), format!("Board 1 {} empty", jump.to), "Hint".into()] {
        assert!(!player.window.state().is_idle());
        player.click(&name);
    }
    assert_eq!(player.board(1).game.moves(), [jump]);
    player.click("Undo");
    assert_eq!(player.board(1).game.moves(), []);
    player.ctrl(Key::W);
    drop(held);
    player.sees("This game can be won.");
    player.until(|player| player.window.state().is_idle());
    assert_eq!(player.session().table().boards().len(), 1);
}

#[test]
fn a_stopped_search_leaves_a_line_to_hint_at() {
    let mut player = Player::at(Tab::Pegs);
    let held = player.hold_jobs();
    player.act(table_of([scattered(20, 1)]));
    player.press(Key::H);
    player.sees("Solving");
    assert!(!player.says("Not known"));
    player.click("Stop");
    drop(held);
    player.sees("Hint: ");
    assert!(player.says("Not known"));
}

#[test]
fn not_known_never_shows_on_the_triangle() {
    let mut player = Player::at(Tab::Pegs);
    player.act(table_of([BoardType::Triangle.position()]));
    let next = |player: &Player| player.board(1).game.legal_moves().last();
    while let Some(jump) = next(&player) {
        player.window.input_mut().events.push(eframe::egui::Event::Paste(jump.to_string()));
        for _ in 0..4 {
            player.frame();
            assert!(!player.says("ot known whether"), "after {jump}");
            assert!(!player.says("Not known"), "after {jump}");
        }
    }
}

#[test]
fn best_waits_for_its_line_beside_hard_boards_and_never_plays_at_random() {
    let plain = Shape::Square.position(150).unwrap();
    let mut player = Player::at(Tab::Pegs);
    player.act(SessionAction::Set(Setting::PegSpeed(Speed::Instant)));
    player.act(table_of((0..4).map(|seed| scattered(150, seed)).chain([plain.clone(), plain.clone()])));
    player.clicks(&["Computer", "All boards to the end"]);
    player.until(|player| (1..=6).all(|board| player.board(board).game.is_over()));
    assert_eq!([5, 6].map(|board| player.board(board).game.pegs()), [lower_bound(&plain); 2]);
}
