use eframe::egui::{Key, vec2};
use egui_kittest::kittest::NodeT;
use parlour::Unwatched;
use parlour::peg::Jump;
use parlour::peg::puzzles::library;
use parlour::peg::solver::{Target, shortest, solve};
use parlour::session::{DraftAction, Page, SessionAction, Tab};
use parlour::ui::Options;

use super::player::Player;

pub fn play(player: &mut Player, line: &[Jump]) {
    for hole in line.iter().flat_map(|jump| [jump.from, jump.to]) {
        player.click(&format!("Puzzle {hole} "));
    }
}

fn solve_by_hand(player: &mut Player) {
    let start = player.session().board_in_view().unwrap().game.position().clone();
    play(player, &solve(&start, Target::goal_of(&start), &Unwatched).moves);
}

#[test]
fn a_puzzle_has_its_own_board_and_only_the_players_own_win_counts() {
    let mut player = Player::at(Tab::Pegs);
    let table = player.session().table().clone();
    player.clicks(&["Puzzles", "Library", "Odd shapes", "1. Acorn"]);
    assert!(player.says("Odd shapes 1 of 108"));
    let acorn = &library::by_name("Acorn").unwrap().position;
    let goal = Target::goal_of(acorn);
    let par = shortest(acorn, None, goal, &Unwatched, &mut |_| {});
    play(&mut player, &par.moves);
    player.click("Next puzzle");
    for _ in 0..3 {
        for step in ["Look in", "Move the peg at", "Play it"] {
            player.press(Key::H);
            player.sees(step);
        }
        player.click("Play it");
    }
    player.clicks(&["Close the result", "All puzzles"]);
    assert!(player.says("1. Acorn, 3 of 3 stars"));
    assert!(player.says("2. Pebble, Tiny"));
    player.click("Progress");
    assert!(player.says("1 of 108 solved"));
    assert!(player.says("Next: Pebble"));
    player.click("Open Acorn");
    assert!(player.session().board_in_view().unwrap().game.is_perfect());
    assert_eq!(player.session().table(), &table);
    // No record holds the game that the hints played, so it is kept.
    assert_eq!(player.session().closed().entries().len(), 1);
}

#[test]
fn a_lesson_answers_a_wrong_move_shows_the_way_and_is_done_unaided() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "Play The jump"]);
    play(&mut player, &["C3-A3".parse().unwrap()]);
    player.sees("The last peg can no longer end");
    player.click("Undo my mistake");
    player.until(|player| player.window.state().is_idle());
    player.frames();
    player.click("Show me");
    player.sees("Now do it by yourself.");
    assert!(!player.session().records().progress.has_done("The jump"));
    player.click("Try it yourself");
    solve_by_hand(&mut player);
    player.sees("Done!");
    player.click("Next lesson");
    assert!(player.says("Lesson 2 of 20"));
    player.click("All puzzles");
    assert!(player.says("Course 1/20"));
}

#[test]
fn todays_puzzle_makes_a_streak_and_is_autosaved_half_played() {
    let folder = tempfile::tempdir().unwrap();
    let open = |day| {
        let options = Options {
            data_folder: Some(folder.path().into()),
            today: Some(jiff::civil::date(2027, 3, day)),
            ..Options::default()
        };
        Player::with(options, vec2(900.0, 600.0))
    };
    for (day, before) in [(1, "Solve it to start a streak"), (2, "1 day in a row"), (4, "Solve it to start a streak")] {
        let mut player = open(day);
        player.ctrl(Key::Num3);
        player.act(SessionAction::ShowPage(Page::Puzzles));
        player.click("Today");
        assert!(player.says(before), "{day}");
        player.click("Play today's puzzle");
        let start = player.session().board_in_view().unwrap().game.start().clone();
        play(&mut player, &solve(&start, None, &Unwatched).moves[..1]);
        drop(player);
        let mut player = open(day);
        player.frames();
        assert_eq!(player.session().board_in_view().unwrap().game.moves().len(), 1);
        let rest = solve(player.session().board_in_view().unwrap().game.position(), None, &Unwatched).moves;
        play(&mut player, &rest);
        assert!(player.session().records().progress.day_solved(jiff::civil::date(2027, 3, day)).is_some());
    }
}

#[test]
fn a_board_is_drawn_judged_and_played() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Editor", "Erase all", "Fewer rows"]);
    player.ctrl(Key::S);
    assert!(!player.says("Save here"));
    player.drag(player.find("Draft B2").rect().center(), player.find("Draft C2").rect().center());
    player.sees("No jump can be made from this start.");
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
fn a_lesson_goes_on_after_a_look_at_the_one_before() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "The English board", "14. The central game", "Puzzle D6 peg", "Puzzle D4 empty"]);
    player.click("The one before on this shelf");
    assert!(!player.says("Take back"));
    player.click("The next on this shelf");
    assert_eq!(player.session().board_in_view().unwrap().game.moves().len(), 1);
    player.clicks(&["Restart", "The one before on this shelf", "The next on this shelf"]);
    assert_eq!(player.session().board_in_view().unwrap().game.moves().len(), 0);
}

#[test]
fn a_puzzle_keeps_its_verdict_to_itself_until_asked_and_that_is_help() {
    let mut player = Player::analysing(Tab::Pegs);
    player.clicks(&["Coach", "Puzzles", "Library", "Classics", "1. Cross"]);
    play(&mut player, &["D3-D1".parse().unwrap()]);
    player.press(Key::H);
    player.sees("This hint is free.");
    player.click("Game");
    assert!(!player.says("be won") && player.find("Undo my mistake").accesskit_node().is_disabled());
    player.press(Key::Escape);
    assert!(!player.says("With help"));
    player.click("Status");
    player.sees("This game can no longer be won.");
    assert!(player.says("With help"));
    player.click("Restart");
    assert!(!player.says("be won") && !player.says("With help"));
    assert!(player.session().settings().live_status);
}

#[test]
fn a_shelf_shows_one_set_at_a_time_and_can_hide_what_is_solved() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "Library", "Patterns"]);
    assert!(player.says("Pattern 12,") && !player.says("Pattern 13,"));
    player.clicks(&["Buttons, 0 of 12 solved", "Pattern 13,"]);
    solve_by_hand(&mut player);
    player.frames();
    player.press(Key::Enter);
    assert!(player.says("Patterns 14 of 109"));
    player.click("All puzzles");
    assert!(player.says("Buttons, 1 of 12 solved") && player.says("Pattern 13,"));
    player.click("Unsolved only");
    assert!(player.says("Pattern 14,") && !player.says("Pattern 13,"));
}

#[test]
fn a_copy_of_a_puzzle_on_the_table_is_help_since_the_table_tells_its_verdict() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "Library", "Classics", "1. Cross"]);
    player.ctrl(Key::D);
    assert!(player.board(6).credit().is_helped() && player.session().puzzle().unwrap().credit().is_helped());
    player.choose_board(1);
    player.ctrl(Key::D);
    assert!(!player.board(7).credit().is_helped());
}
