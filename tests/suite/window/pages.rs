//! Each page of the peg tab owns the keys, the clipboard and the computer's play while it is open.

use eframe::egui::{Event, Key, Modifiers};
use parlour::peg::puzzles::library;
use parlour::peg::{BoardType, PegSolitaire};
use parlour::session::{Board, Page, SessionAction, Setting, Speed, Tab};

use super::player::{Player, key_press};
use crate::common::LOST_TRIANGLE;
use crate::sessions::table_of;

fn jumps_on_table(player: &Player) -> usize {
    player.session().table().boards().iter().map(|board| board.game.moves().len()).sum()
}

fn let_time_pass(player: &mut Player) {
    for _ in 0..40 {
        player.frame();
    }
}

#[test]
fn the_computer_waits_while_its_page_is_out_of_sight() {
    let puzzle = || SessionAction::play_puzzle(Board::of_library(library::by_name("Acorn").unwrap()));
    for elsewhere in [SessionAction::ShowPage(Page::Puzzles), SessionAction::ShowPage(Page::Editor), puzzle()] {
        let mut player = Player::at(Tab::Pegs);
        player.press(Key::P);
        player.until(|player| jumps_on_table(player) > 0);
        player.act(elsewhere);
        let before = jumps_on_table(&player);
        let_time_pass(&mut player);
        assert_eq!(jumps_on_table(&player), before);
        player.act(SessionAction::ShowPage(Page::Table));
        player.until(|player| jumps_on_table(player) > before);
    }
}

#[test]
fn the_table_plays_though_a_puzzle_was_left_to_the_computer() {
    let mut player = Player::at(Tab::Pegs);
    player.act(SessionAction::Set(Setting::PegSpeed(Speed::Slow)));
    player.act(SessionAction::play_puzzle(Board::of_library(
        library::on_shelf(library::Shelf::Classics).last().unwrap(),
    )));
    player.press(Key::P);
    player.clicks(&["All puzzles", "Table"]);
    player.act(SessionAction::Set(Setting::PegSpeed(Speed::Instant)));
    player.press_with(Modifiers::SHIFT, Key::P);
    player.until(|player| player.session().table().boards().iter().all(|board| board.game.is_over()));
    assert!(!player.session().puzzle().unwrap().game.is_over());
}

#[test]
fn a_pasted_board_goes_to_the_open_page_and_never_replaces_a_hidden_game() {
    let mut player = Player::at(Tab::Pegs);
    player.jump(1, "D1-D3");
    let table = player.session().table().clone();
    player.click("Editor");
    player.paste("PP.\nPPP\nPPP");
    player.until(|player| player.session().draft().unwrap().position().pegs() == 8);
    assert_eq!((player.session().page(), player.session().table()), (Page::Editor, &table));
    player.paste(&vec!["PP."; 41].join("\n"));
    player.sees("the editor takes boards up to 40 by 40");
    player.ctrl(Key::Z);
    assert_eq!(player.session().draft().unwrap().position(), table.focused().game.position());

    player.act(SessionAction::ShowPage(Page::Puzzles));
    player.paste("PP.\nPPP\nPPP");
    player.until(|player| player.session().table().boards().len() == 6);
    assert_eq!(player.session().table().boards()[..5], *table.boards());
}

#[test]
fn keys_that_arrive_in_one_frame_act_in_their_order() {
    let undo = || key_press(Modifiers::COMMAND, Key::Z);
    let bare = |key| key_press(Modifiers::NONE, key);
    let mut player = Player::at(Tab::Pegs);
    player.act(table_of([BoardType::English.position()]));
    player.jump(1, "D2-D4 B3-D3 C1-C3");
    player.press(Key::Home);
    player.send([bare(Key::End), undo()].concat());
    assert_eq!(jumps_on_table(&player), 2);
    player.send([vec![Event::Paste("C1-C3 E1-C1".into())], undo()].concat());
    assert_eq!(jumps_on_table(&player), 3);
    // The second key belongs to the tab that the first has opened.
    player.ctrl(Key::Num2);
    player.send([key_press(Modifiers::COMMAND, Key::Num3), undo()].concat());
    assert_eq!(jumps_on_table(&player), 2);
    // The battle itself reads Enter, and only when it is drawn.
    player.ctrl(Key::Num2);
    player.send([bare(Key::Enter), undo()].concat());
    assert_eq!((player.session().battle().played(), player.session().battle().all_turns().len()), (0, 1));
}

#[test]
fn help_before_the_first_move_shows_and_restart_clears_it() {
    for tab in [Tab::Pegs, Tab::Battle] {
        let mut player = Player::at(tab);
        assert!(!player.says("With help"));
        player.press(Key::H);
        assert!(player.says("With help"), "{tab:?}");
        player.ctrl(Key::R);
        assert!(!player.says("With help"), "{tab:?}");
    }
}

#[test]
fn a_losing_move_is_kept_however_the_player_made_it_and_only_then() {
    let mistakes_after = |make_moves: &dyn Fn(&mut Player)| {
        let mut player = Player::analysing(Tab::Pegs);
        player.act(table_of([BoardType::Triangle.position()]));
        make_moves(&mut player);
        player.sees("lost the game.");
        player.frames();
        let mistakes = player.session().records().progress.mistakes();
        mistakes.iter().map(|mistake| mistake.played.to_string()).collect::<Vec<_>>()
    };
    let losing = LOST_TRIANGLE.rsplit(' ').next().unwrap();
    let mut lost = PegSolitaire::from_type(BoardType::Triangle);
    lost.play_text(LOST_TRIANGLE).unwrap();
    let list = format!("{LOST_TRIANGLE} {}", lost.legal_moves().next().unwrap());
    let typed = |player: &mut Player| {
        player.fill("Moves to play", &list);
        player.press(Key::Enter);
    };
    assert_eq!(mistakes_after(&typed), [losing]);
    assert_eq!(mistakes_after(&|player| player.jump(1, LOST_TRIANGLE)), [losing]);
    assert_eq!(mistakes_after(&|player| player.paste(&list)), [""; 0]);
}

#[test]
fn next_and_last_walk_the_shortest_line() {
    let mut player = Player::at(Tab::Pegs);
    player.act(table_of([BoardType::Triangle.position()]));
    player.press_with(Modifiers::SHIFT, Key::H);
    player.sees("None from here is shorter.");
    player.press(Key::Period);
    assert_eq!(player.board(1).game.chains(), 1);
    player.press(Key::End);
    assert_eq!((player.board(1).game.is_perfect(), player.board(1).game.chains()), (true, 10));
}
