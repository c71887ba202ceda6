//! Chains as gestures and as the score, side lines, and the look of the side column.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::Queryable;
use parlour::peg::{BoardType, Lattice, Position, write_chains};
use parlour::session::{RecordKey, Tab};
use parlour::ui::Options;

use super::player::Player;
use crate::common::{BERGHOLT, LOST_TRIANGLE, scattered};
use crate::sessions::table_of;

fn at_board(start: Position) -> Player {
    let mut player = Player::analysing(Tab::Pegs);
    player.act(table_of([start]));
    player
}

/// The peg in A1 can go round a square either way, or on to E1.
fn at_square() -> Player {
    at_board(Position::from_rows(Lattice::Square, &["PP.P.", "P.P..", ".P..."]).unwrap())
}

fn played(player: &Player) -> String {
    write_chains(player.board(1).game.moves()).join(" ")
}

fn tap(player: &mut Player, holes: &str) {
    for hole in holes.split([' ', '-']) {
        player.click(&format!("Board 1 {hole} "));
    }
}

fn places(player: &Player, name: &str, holes: &str) -> Vec<Pos2> {
    holes.split(' ').map(|hole| player.find(&format!("{name} {hole} ")).rect().center()).collect()
}

/// The whole way in one frame.
fn drag_through(player: &mut Player, way: &[Pos2]) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let moves = way.iter().copied().map(Event::PointerMoved);
    player.send([button(way[0], true)].into_iter().chain(moves).chain([button(way[way.len() - 1], false)]));
}

#[test]
fn a_game_that_is_not_known_offers_a_longer_search_which_can_be_stopped() {
    let mut player = at_board(scattered(20, 1));
    player.sees("Think longer");
    player.click("Think longer");
    player.sees("This may take up to two minutes.");
    assert!(!player.says("Think longer"));
    player.click("Stop");
    player.sees("Think longer");
    assert!(player.session().records().has_conclusions());
}

#[test]
fn a_chain_is_one_gesture() {
    for (holes, chain) in [("A1 C1 C3 A3", "A1-C1-C3-A3"), ("A1 C1 C1 C3", "A1-C1-C3"), ("A3", "A1-A3"), ("E1", "")] {
        let mut player = at_square();
        tap(&mut player, holes);
        assert_eq!(played(&player), chain, "{holes}");
    }
    let mut player = at_square();
    tap(&mut player, "A1 C3");
    assert!(player.says("More than one way leads to C3"));
    tap(&mut player, "C1 A1");
    assert_eq!(played(&player), "A1-C1-C3-A3-A1");
    for (holes, chain) in [
        ("A1 A3 C3 C1 E1", "A1-A3-C3-C1-E1"),
        ("A1 C1 C3 C1 E1", "A1-C1-E1"),
        ("A1 C1 C3 A3 A1", "A1-C1-C3-A3-A1"),
        ("A1 C1 D2", ""),
    ] {
        let mut player = at_square();
        let way = places(&player, "Board 1", holes);
        drag_through(&mut player, &way);
        assert_eq!(played(&player), chain, "{holes}");
    }
}

#[test]
fn the_keyboard_keeps_the_peg_in_hand() {
    use Key::{ArrowDown as Down, ArrowLeft as Left, ArrowRight as Right, Enter};
    let mut player = at_square();
    for key in [Left, Left, Enter, Right, Right, Enter, Down, Down, Left, Left, Enter] {
        player.press(key);
    }
    assert_eq!(played(&player), "A1-C1-C3-A3");
}

#[test]
fn eighteen_chains_by_hand_are_flawless_and_pasted_ones_are_help() {
    let mut player = at_board(BoardType::English.position());
    assert!(player.says("0 so far. Par: 18 chains"));
    tap(&mut player, BERGHOLT);
    player.sees("Flawless!");
    assert!(player.says("18 chains. Nobody can do it in fewer."));
    assert!(player.words().contains(&"3 of 3 stars".to_owned()));
    player.clicks(&["Edit", "Copy in another form", "Copy moves"]);
    assert_eq!(player.clipboard, BERGHOLT);
    player.click("Play again");
    player.paste(BERGHOLT);
    player.sees("3 of 3 stars, with help");
    let table = player.session().table().clone();
    player.clicks(&["Close the result", "See your best game"]);
    player.until(|player| player.says("Best game D4 peg") && player.says("Best game D2 empty"));
    player.click("Stop the replay");
    assert!(!player.says("Best game"));
    assert_eq!(*player.session().table(), table);
}

#[test]
fn a_longer_win_is_reviewed() {
    let mut player = at_board(Position::from_rows(Lattice::Square, &[".PP.P."]).unwrap());
    player.fill("Moves to play", "B1-D1 E1-C1");
    player.press(Key::Enter);
    player.sees("2 chains, 1 more than it takes.");
    assert!(player.words().contains(&"1 of 2 stars".to_owned()));
    // A par that the library lacks is kept, so that it is searched for only once.
    assert!(
        player
            .session()
            .records()
            .par(&RecordKey::of(player.board(1).game.start()), player.board(1).game.start())
            .unwrap()
            .is_proven()
    );
    player.sees("This cost 1 chain");
    player.clicks(&["Review the game", "This cost 1 chain"]);
    player.sees("Next: D1-F1");
    assert_eq!(played(&player), "B1-D1");
}

#[test]
fn a_step_from_the_start_keeps_the_pasted_solution() {
    let mut player = at_board(BoardType::English.position());
    player.paste(BERGHOLT);
    player.clicks(&["Close the result", "Go to the start"]);
    tap(&mut player, "D2 D4");
    player.clicks(&["Computer", "Make one move"]);
    player.until(|player| player.board(1).game.moves().len() == 2);
    player.click("     main line B4-D4");
    assert_eq!((played(&player).as_str(), player.board(1).game.all_moves().len()), ("B4-D4", 31));
    player.click("Promote the line D2-D4");
    assert!(player.board(1).game.tree().is_on_main_line());
    player.click("Delete the line B4-D4");
    assert_eq!(player.board(1).game.tree().jumps(), 2);
    player.click("Take back");
    assert_eq!(player.board(1).game.tree().jumps(), 33);
}

#[test]
fn a_line_is_walked_replayed_and_duplicated_without_help() {
    let mut player = at_square();
    tap(&mut player, "A1 C1 C3 A3");
    let mut after = |key| {
        player.press(key);
        player.board(1).game.moves().len()
    };
    assert_eq!([Key::Comma, Key::Period, Key::Home, Key::End].map(&mut after), [0, 3, 0, 3]);
    assert_eq!(after(Key::R), 0);
    player.until(|player| player.board(1).game.moves().len() == 3);
    player.ctrl(Key::D);
    assert_eq!(player.board(2), player.board(1));
    assert!(!player.board(1).assisted);
}

#[test]
fn new_game_offers_only_finishes_that_can_be_reached() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["New game", "Start C1 peg"]);
    player.sees("From C1: one peg in E1 can be reached");
    player.clicks(&["Goal hole: E1", "Start D5 peg"]);
    assert!(player.says("From C1: one peg in D5 is impossible"));
    player.clicks(&["Start B4 peg", "Start the game"]);
    assert_eq!(player.board(1).game.start().goal().hole(), "B4".parse().ok());
}

#[test]
fn the_column_and_the_toolbar_hold_still_in_the_smallest_window() {
    let mut player = Player::with(Options::default(), vec2(900.0, 600.0));
    player.ctrl(Key::Num3);
    player.click("Analysis");
    player.choose_board(5);
    let controls = |player: &Player| {
        ["Hint", "Coach", "Go to the start", "Moves to play", "Analysis", "Editor", "Board 5 menu"]
            .map(|name| player.find(name).rect())
    };
    let before = controls(&player);
    player.jump(5, LOST_TRIANGLE);
    player.sees("lost here");
    player.fill("Moves to play", "nonsense");
    player.press(Key::Enter);
    player.sees("Nothing was played");
    player.clicks(&["Computer", "Instant"]);
    assert_eq!(controls(&player), before);
    player.click("Restart");
    assert!(!player.says("nonsense"));
    assert!(!player.says("Nothing was played"));
}

#[test]
fn the_total_stays_in_view_on_a_crowded_table() {
    let mut player = Player::with(Options::default(), vec2(900.0, 600.0));
    player.act(table_of(vec![BoardType::Triangle.position(); 12]));
    assert!(player.window.query_all_by_label("Pegs on all boards: 168").any(|total| total.rect().bottom() < 600.0));
}

#[test]
fn a_fast_stroke_in_the_editor_skips_no_place() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Editor", "Erase all"]);
    let way = places(&player, "Draft", "A1 G1");
    drag_through(&mut player, &way);
    assert_eq!(player.session().draft().unwrap().position().rows()[0], "PPPPPPP");
}
