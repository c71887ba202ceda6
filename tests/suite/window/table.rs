//! What the table calls its boards and their results, and where an opened board goes.

use eframe::egui::Key;
use parlour::peg::{BoardType, Lattice, Position, Shape};
use parlour::session::Tab;

use super::player::Player;
use crate::sessions::{restarted, table_of};

const GRID: &str = "PP.\nPPP\nPPP";

fn at_row(row: &str) -> Player {
    let mut player = Player::at(Tab::Pegs);
    player.act(table_of([Position::from_rows(Lattice::Square, &[row]).unwrap()]));
    player.until(|player| player.window.state().is_idle());
    player.frames();
    player
}

fn names(player: &Player) -> Vec<String> {
    let table = player.session().table();
    (0..table.boards().len()).map(|index| table.name(index)).collect()
}

#[test]
fn a_start_with_no_jump_is_not_called_won() {
    for row in ["PPP", "P.P", "P.."] {
        let player = at_row(row);
        assert!(player.says("No jump to make"), "{row}");
        assert!(!player.says("Won") && !player.says("stars"), "{row}");
    }
}

#[test]
fn a_lost_game_is_no_new_best() {
    let mut player = at_row(".PP.P");
    player.jump(1, "C1-A1");
    player.sees("2 pegs left, 1 more than the best finish");
    assert!(!player.says("A new best") && !player.has_heard("A new best"));
    player.ctrl(Key::R);
    player.jump(1, "B1-D1 E1-C1");
    player.sees("A new best");
}

#[test]
fn a_name_changes_only_when_the_player_changes_it() {
    let mut player = Player::at(Tab::Pegs);
    player.ctrl(Key::D);
    player.clicks(&["Board 1 menu", "Close board"]);
    assert_eq!(names(&player)[4], "French (2)");
    assert_eq!(restarted(player.session()).table().name(4), "French (2)");
    player.clicks(&["Board 5 menu", "Rename…"]);
    player.fill("The board's title", "Mine");
    player.press(Key::Enter);
    assert_eq!(names(&player), ["Wiegleb", "Asymmetric", "English", "Triangle", "Mine"]);
}

#[test]
fn an_opened_board_goes_beside_work_and_asks_when_the_table_is_full() {
    let mut player = Player::at(Tab::Pegs);
    player.act(table_of(vec![BoardType::Triangle.position(); 11]));
    player.jump(1, "A3-A1");
    player.paste(GRID);
    player.until(|player| names(player).len() == 12);
    player.choose_board(1);
    for (answer, pegs) in [("Cancel", 13), ("Replace", 8)] {
        player.paste(GRID);
        player.sees("The table is full");
        player.frames();
        player.click(answer);
        assert_eq!(player.board(1).game.pegs(), pegs);
    }
}

#[test]
fn only_real_work_is_announced_when_it_is_put_away() {
    let mut player = Player::at(Tab::Pegs);
    player.ctrl(Key::W);
    assert!(!player.says("Take back"));
    player.jump(3, "D2-D4 D5-D3 B4-D4 D3-D5");
    player.ctrl(Key::W);
    assert!(player.says("Closed: English, 4 jumps.") && player.says("Take back"));
    let mut player = at_row("PP.");
    player.jump(1, "A1-C1");
    player.click("Play again");
    assert!(!player.says("Take back"));
}

#[test]
fn par_is_shipped_or_waits_for_its_search() {
    let mut player = Player::analysing(Tab::Pegs);
    let held = player.hold_jobs();
    for (board, par) in [(BoardType::Wiegleb, "0 so far. Record: "), (BoardType::Triangle, "0 so far. Par: 10")] {
        player.act(table_of([board.position()]));
        assert!(player.says(par), "{board}");
    }
    player.act(table_of([Shape::Triangle.position(4).unwrap()]));
    assert!(player.words().contains(&"Chains: 0".to_owned()));
    drop(held);
    player.sees("0 so far. Par: ");
}

#[test]
fn the_computer_makes_par_and_the_coach_prices_each_win() {
    let mut player = Player::analysing(Tab::Pegs);
    let start = |name| parlour::peg::puzzles::library::by_name(name).unwrap().position.clone();
    player.act(crate::sessions::table_of(["Triangle A3 to A3", "Triangle A1 to A1"].map(start)));
    player.click("Coach");
    player.jump(1, "A5-A3");
    for cost in ["on par", "+1", "+2"] {
        player.sees(&format!("ways to win, {cost}"));
    }
    player.clicks(&["Restart", "Computer", "Instant", "Computer", "All boards to the end"]);
    player.until(|player| [1, 2].iter().all(|&board| player.board(board).game.is_over()));
    assert_eq!([1, 2].map(|board| player.board(board).game.chains()), [9, 10]);
}
