//! What a screen reader finds and hears. `tests/scripts/screen-reader.sh` has the same through real AT-SPI.

use eframe::egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use parlour::battle::{Encounter, Span};
use parlour::session::{BattleAction, SessionAction, Setting, Speed, Tab};

use super::player::Player;

fn at_english_board() -> Player {
    let mut player = Player::at(Tab::Pegs);
    player.choose_board(4);
    player.sees("This game can be won");
    player.listen();
    player
}

/// Waits for `last`, and returns all that was spoken on the way.
#[track_caller]
fn listen_until(player: &mut Player, last: &str) -> String {
    player.until(|player| player.has_heard(last));
    player.listen()
}

#[test]
fn each_step_of_a_peg_game_is_spoken_once() {
    let mut player = at_english_board();
    for (click, spoken) in [
        ("Board 4 D2 peg", "D2 in hand, for D4."),
        ("Board 4 D2 peg, in hand", "Let go of D2."),
        ("Board 4 C1 peg", "The peg at C1 has no jump."),
        ("Board 4 C1 peg", "The peg at C1 has no jump."),
        ("Board 4 D4 empty", "4 pegs can jump into D4: pick one of them first."),
        ("Board 4 D2 peg", "D2 in hand, for D4."),
        ("Board 4 D4 empty", "D2-D4, 31 pegs left."),
        ("Undo", "Undid D2-D4, 32 pegs left."),
        ("Redo", "D2-D4, 31 pegs left."),
    ] {
        player.click(click);
        assert_eq!(player.listen(), spoken, "after {click}");
    }
    player.jump(4, "D5-D3 B4-D4 D3-D5");
    assert_eq!(listen_until(&mut player, "Can no longer be won").matches("Can no longer be won").count(), 1);
    player.press(Key::Home);
    assert_eq!(listen_until(&mut player, "Can be won"), "At the start, 32 pegs left. Can be won.");
}

#[test]
fn other_boards_are_named() {
    let mut player = at_english_board();
    player.act(SessionAction::Set(Setting::PegSpeed(Speed::Instant)));
    player.clicks(&["Computer", "All boards to the end"]);
    player.until(|player| player.session().table().total_pegs() == 5);
    let heard = player.listen();
    for news in ["Triangle is over.", "French is over.", "Game over."] {
        assert_eq!(heard.matches(news).count(), 1, "{news} in {heard}");
    }
}

#[test]
fn a_choice_a_round_and_a_death_are_spoken() {
    let mut player = Player::at(Tab::Battle);
    let setup = Encounter::new(1, Span::new(500, 500), Span::new(100, 100)).unwrap().into();
    player.act(SessionAction::Battle(BattleAction::start_with(setup, 1)));
    player.listen();
    player.press(Key::X);
    assert_eq!(player.listen(), "Fighter: Berserk on Borg 1, which has 500 health.");
    player.press(Key::Enter);
    assert!(player.listen().ends_with("goes Berserk on Borg 1 for 33, and loses 25."));
    player.press(Key::Enter);
    player.listen();
    player.press(Key::Enter);
    let heard = player.listen();
    for news in ["hits Borg 1", "The Borg land 1 hit for 100.", " dies.", "Round 2: 1 Borg left, "] {
        assert_eq!(heard.matches(news).count(), 1, "{news} in {heard}");
    }
}

#[test]
fn a_whole_battle_at_once_is_spoken_briefly() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["Computer", "Plays simply", "Computer", "Instant"]);
    player.listen();
    player.press(Key::P);
    let heard = listen_until(&mut player, " stars");
    assert_eq!(heard.matches(" win in round ").count(), 1, "{heard}");
    assert!(heard.len() < 400, "{heard}");
}

#[test]
fn a_raid_is_spoken_as_it_goes_and_not_again() {
    let mut player = Player::at(Tab::Coop);
    player.listen();
    player.write("def");
    player.press(Key::Enter);
    let heard = listen_until(&mut player, "Thief 2 wins");
    assert_eq!(heard.matches("touches chicken").count(), 5, "{heard}");
    player.clicks(&["Battle", "Coop"]);
    assert_eq!(player.listen(), "Heroes against the Borg. Baba Yaga's coop.");
}

#[test]
fn a_lesson_is_read_out_and_answers() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "1. "]);
    let lesson = player.session().puzzle().unwrap().lesson().unwrap();
    let heard = player.listen();
    assert!(heard.contains(lesson.text()), "{heard}");
    assert!(heard.contains(lesson.instruction()), "{heard}");
}

#[test]
fn whatever_has_a_name_has_a_role_and_each_dialog_has_a_name() {
    let mut player = Player::at(Tab::Coop);
    assert_eq!(player.window.root().accesskit_node().label().as_deref(), Some("Parlour"));
    let tour = [
        "Play a thief",
        "Full rules",
        "Close",
        "Battle",
        "Analysis",
        "Computer",
        "Make one move",
        "Review",
        "Missions",
        "Close",
        "New battle",
        "Design your own encounter",
        "Close",
        "Pegs",
        "New game",
        "Close",
        "Board 1 menu",
        "Rename…",
        "Cancel",
        "Editor",
        "Back to the table",
        "Puzzles",
        "Today",
        "Train",
        "Library",
        "Progress",
        "Home",
    ];
    for step in tour {
        player.click(step);
        for node in player.window.root().children_recursive() {
            let (role, name) = (node.accesskit_node().role(), node.accesskit_node().label());
            match role {
                Role::Unknown | Role::GenericContainer => assert_eq!(name, None, "after {step}"),
                Role::Dialog | Role::Group | Role::Image => assert!(name.is_some(), "a {role:?} after {step}"),
                _ => {}
            }
        }
    }
}

#[test]
fn a_cards_title_comes_before_its_buttons() {
    let player = Player::at(Tab::Pegs);
    let card = player.window.get_by_label("Card 4: English");
    let first = card.children_recursive().find_map(|node| node.accesskit_node().label().or(node.value()));
    assert_eq!(first.as_deref(), Some("English"));
}

#[test]
fn a_hole_behind_a_dialog_cannot_be_pressed() {
    let mut player = at_english_board();
    player.press(Key::F1);
    player.find("Board 4 D2 peg").click_accesskit();
    player.frames();
    assert!(!player.says("D2 peg, in hand"));
}
