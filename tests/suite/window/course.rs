//! The lessons: their pictures, their hints and their endings.

use eframe::egui::Key;
use parlour::Unwatched;
use parlour::peg::puzzles::library;
use parlour::peg::puzzles::library::Shelf;
use parlour::peg::puzzles::task::TaskState;
use parlour::session::{Board, PegAction, SessionAction, Tab};

use super::player::Player;
use super::puzzles::play;

fn at_lesson(name: &str) -> Player {
    let mut player = Player::at(Tab::Pegs);
    open(&mut player, name);
    player
}

fn open(player: &mut Player, name: &str) {
    player.act(SessionAction::play_puzzle(Board::of_library(library::by_name(name).unwrap())));
}

/// Plays the open lesson to its end. Only the last jump goes through the board, which is enough for the ending.
fn finish(player: &mut Player) {
    let board = player.session().puzzle().unwrap().clone();
    let mut game = board.game.clone();
    while let TaskState::OnTrack(line) = board.task().unwrap().judge(&game, &Unwatched) {
        for jump in line {
            game.play(jump).unwrap();
        }
    }
    let (last, before) = game.moves()[board.game.moves().len()..].split_last().unwrap();
    player.act(SessionAction::Peg(board.id(), PegAction::Play(before.to_vec())));
    play(player, &[*last]);
    player.frames();
}

fn is_helped(player: &Player) -> bool {
    player.session().puzzle().unwrap().credit().is_helped()
}

#[test]
fn the_first_hint_is_free_and_enter_goes_on_from_the_ending() {
    let mut player = at_lesson("The jump");
    player.press(Key::H);
    player.sees("Look in the left half. This hint is free.");
    finish(&mut player);
    for words in ["Lesson done!", "That is the only rule.", "1 of 20 lessons done"] {
        assert!(player.says(words), "{words}");
    }
    player.press(Key::Enter);
    assert!(player.says("Lesson 2 of 20"));
}

#[test]
fn the_peg_and_the_jump_cost_the_tick() {
    let mut player = at_lesson("The 3-purge");
    for (words, is_help) in [("Look in the bottom half.", false), ("Move the peg at D6.", true), ("Hint: D6-D4.", true)]
    {
        player.click("Hint");
        player.sees(words);
        assert_eq!(is_helped(&player), is_help, "{words}");
    }
    finish(&mut player);
    assert!(player.says("Done, with help"));
    assert!(!player.session().records().progress.has_done("The 3-purge"));
    player.press(Key::Enter);
    assert!(player.says("Lesson 9 of 20") && !is_helped(&player));
}

#[test]
fn a_second_press_before_the_first_hint_is_there_costs_nothing() {
    let mut player = Player::at(Tab::Pegs);
    let held = player.hold_jobs();
    open(&mut player, "Corners");
    player.press(Key::H);
    player.press(Key::H);
    drop(held);
    player.sees("This hint is free.");
    assert!(!is_helped(&player));
}

#[test]
fn the_loop_shows_the_present_package_and_only_where_the_lesson_has_one() {
    let mut player = at_lesson("Two packages");
    assert!(player.says("The jumps are B5-D5, C3-C5, D5-B5"));
    play(&mut player, &["B5-D5", "C3-C5", "D5-B5"].map(|jump| jump.parse().unwrap()));
    player.sees("The jumps are A3-C3, C2-C4, A5-A3, B5-B3, A3-C3, C4-C2");
    open(&mut player, "Only the shading");
    assert!(!player.says("The jumps are"));
}

#[test]
fn the_rule_of_three_takes_no_move_until_the_odd_one_out_is_found() {
    let mut player = at_lesson("The rule of three");
    player.clicks(&["Puzzle C6 peg", "Puzzle C4 empty"]);
    assert!(player.says("Look for the one that differs."));
    assert_eq!(player.session().puzzle().unwrap().game.moves(), []);
    player.click("Puzzle D4 empty");
    assert!(player.says("The 1s hold 3 pegs: odd. Yes, that differs from the other two."));
    finish(&mut player);
    assert!(player.session().records().progress.has_done("The rule of three"));
}

#[test]
fn the_end_of_the_course_leads_to_training() {
    let mut player = at_lesson("The jump");
    for lesson in library::on_shelf(Shelf::Course) {
        assert_eq!(player.session().puzzle().unwrap().title, lesson.name);
        finish(&mut player);
        assert_eq!(player.says("Course complete!"), lesson.name == "On your own");
        player.until(|player| player.window.state().is_idle());
        player.frames();
        player.press(Key::Enter);
    }
    assert!(player.session().puzzle().unwrap().drill().is_some());
}
