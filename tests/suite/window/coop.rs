//! The coop's tab: raids, the lists for checking a program, and Play a thief.

use eframe::egui::accesskit::Toggled;
use eframe::egui::{Key, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use parlour::coop::duel::Level;
use parlour::session::{SessionAction, Tab};
use parlour::ui::Options;

use super::player::Player;
use crate::common::fixture;

#[test]
fn the_first_screen_has_few_controls_and_no_jargon() {
    use Role::{Button, CheckBox, ComboBox, Link, RadioButton, Slider, SpinButton, TextInput};
    const CONTROLS: [Role; 9] =
        [Button, CheckBox, ComboBox, Link, RadioButton, Slider, SpinButton, TextInput, Role::Tab];
    const ON_EVERY_TAB: [&str; 9] = ["File", "Edit", "Game", "View", "Help", "Home", "Coop", "Battle", "Pegs"];
    let player = Player::at(Tab::Coop);
    let controls: Vec<String> = player
        .window
        .root()
        .children_recursive()
        .filter(|node| CONTROLS.contains(&node.accesskit_node().role()))
        .map(|node| node.accesskit_node().label().unwrap_or_default())
        .filter(|name| !name.starts_with("Chicken ") && !ON_EVERY_TAB.contains(&name.as_str()))
        .collect();
    assert!(controls.len() <= 10, "{controls:?}");
    for name in ["The three good chickens", "Raid", "Play a thief", "The six tests"] {
        assert!(controls.iter().any(|control| control == name), "{name} is not among {controls:?}");
    }
    let words = player.words().join(" | ").to_lowercase();
    for jargon in ["assignment", "script", "seed", "par at most", "0 chains"] {
        assert!(!words.contains(jargon), "{jargon} is in {words}");
    }
}

#[test]
fn a_raid_is_played_by_mouse_listed_and_copied() {
    let mut player = Player::at(Tab::Coop);
    player.clicks(&["Chicken d", "Chicken a", "Chicken e", "Chicken f", "Chicken a, good", "Raid"]);
    assert!(player.says("Thief 1 touches chicken a"));
    assert!(!player.says("wins in round"));
    player.sees("Thief 2 wins in round 3: Thief 1 dies of three pecks.");
    player.sees("Chicken f, stolen by Thief 2");
    player.sees("Thief 1 won 0, Thief 2 won 1 (1 by a death)");
    player.click("Copy transcript");
    assert_eq!(player.clipboard.lines().count(), 7);
}

#[test]
fn the_keyboard_alone_plays_is_corrected_and_quits() {
    let mut player = Player::at(Tab::Coop);
    player.write("a");
    player.write("b");
    player.press(Key::Enter);
    assert!(player.says("Too few chickens"));
    player.write("x");
    assert!(player.says("\"x\" is outside the coop"));
    player.press(Key::Backspace);
    player.write("c");
    player.press(Key::Enter);
    player.sees("Thief 1 wins in round 2");
    player.write("quit");
    assert!(!player.asked_to_quit);
    player.press(Key::Enter);
    assert!(player.asked_to_quit);
    assert_eq!(player.session().coop().len(), 1);
}

#[test]
fn the_longest_story_fits_in_any_window() {
    for size in [vec2(900.0, 600.0), vec2(1280.0, 800.0)] {
        let mut player = Player::with(Options::default(), size);
        player.click("Coop");
        player.write("bdf");
        player.press(Key::Enter);
        player.sees("Thief 1 wins in round 4");
        assert!(player.find("Thief 1 wins in round 4").rect().bottom() < size.y - 16.0);
    }
}

#[test]
fn an_opened_list_comes_to_the_front() {
    let mut player = Player::at(Tab::Coop);
    player.click("The six tests");
    assert!(player.says("1.  abc"));
    player.drop_file(&fixture("version-1/coop.json"), None);
    player.sees("1.  bdf");
    assert!(!player.says("Six tests"));
}

#[test]
fn the_guesses_of_an_earlier_version_are_carried_along() {
    let folder = tempfile::tempdir().unwrap();
    let old = std::fs::read_to_string(fixture("version-2/autosave.json")).unwrap();
    let old = old.replace(r#""guesses":0,"right_guesses":0"#, r#""guesses":5,"right_guesses":3"#);
    std::fs::write(folder.path().join("autosave.json"), old).unwrap();
    for games in [1, 2] {
        let options = Options { data_folder: Some(folder.path().into()), ..Options::default() };
        let mut player = Player::with(options, vec2(900.0, 600.0));
        let records = player.session().records();
        assert_eq!((records.guesses, records.right_guesses), (5, 3));
        assert_eq!(player.session().coop().len(), games);
        player.act(SessionAction::ListRaid("abc".parse().unwrap()));
    }
}

#[test]
fn a_program_is_checked_against_the_tests_and_all_games() {
    let mut player = Player::at(Tab::Coop);
    player.clicks(&["The six tests", "2.  abg", "Skip to the end"]);
    assert!(!player.says("as expected"));
    player.clicks(&["Run all six", "Copy all"]);
    assert!(player.says("6 of 6 as expected"));
    assert!(player.has_heard("6 of 6 as expected"));
    let headings: Vec<&str> =
        player.clipboard.lines().filter_map(|line| line.strip_prefix("Good chickens: ")).collect();
    assert_eq!(headings, ["abc", "abg", "cde", "afg", "efg", "def"]);
    assert_eq!(player.clipboard.matches("PASS").count(), 6);
    player.click("Your games");
    let is_marked = |row| player.find(row).accesskit_node().toggled() == Some(Toggled::True);
    assert_eq!(["7.  def", "1.  abg"].map(is_marked), [true, false]);
    player.sees("Thief 1 won 4, Thief 2 won 3");
    player.clicks(&["The six tests", "All 35"]);
    assert!(player.says("Thief 1 won 22, Thief 2 won 13 (2 by a death)"));
    player.ctrl(Key::N);
    assert!(player.session().coop().is_empty());
    player.click("Take back");
    assert_eq!(player.session().coop().len(), 7);
}

#[test]
fn an_empty_form_guides() {
    let mut player = Player::at(Tab::Coop);
    player.click("Raid");
    assert!(player.says("First choose the good chickens"));
    assert!(!player.says("Too few"));
}

#[test]
fn a_thief_is_played_by_keyboard_resumed_and_tallied() {
    let folder = tempfile::tempdir().unwrap();
    let start =
        || Player::with(Options { data_folder: Some(folder.path().into()), ..Options::default() }, vec2(900.0, 600.0));
    let mut player = start();
    player.click("Play a thief");
    assert!(player.says("Saved as you play"));
    let choice = player.window.query_all_by_label("Perfect").next().unwrap().rect();
    player.click_at(choice.center());
    player.press(Key::L);
    player.sees("Chicken a, in the dark, win 49%, good 43%");
    player.press(Key::D);
    player.until(|player| player.session().duel().game.clues().touches().len() == 2);
    player.press(Key::D);
    assert!(player.says("Chicken d has already been touched"));
    let before = player.session().duel().share();
    drop(player);

    let mut player = start();
    assert_eq!(**player.session().duel(), *before);
    assert!(player.says("good beside"));
    while let Some(chicken) = player.session().duel().share().game.clues().choices().next() {
        player.press(Key::from_name(&chicken.to_string()).unwrap());
        player.until(|player| player.session().duel().computer_to_move().is_none());
    }
    player.until(|player| player.says("could have done better") || player.says("Well played"));
    let tally = player.session().records().duels.against(Level::Perfect);
    assert_eq!((tally.own, tally.helped), ([0, 0], player.session().duel().wins()));
    player.press(Key::Enter);
    player.sees("Computer touched");
    assert_eq!(player.session().duel().game.clues().touches().len(), 1);
}

#[test]
fn friends_take_turns_by_mouse() {
    let mut player = Player::at(Tab::Coop);
    player.clicks(&["Play a thief", "A friend", "Chicken a"]);
    assert!(player.says("Player 2's turn"));
    assert!(player.says("The score is 0 to 0"));
    while let Some(chicken) = player.session().duel().share().game.clues().choices().next() {
        player.click(&format!("Chicken {chicken}"));
    }
    let duel = player.session().duel();
    let good: Vec<char> = duel.game.good().to_string().chars().collect();
    assert!(player.says(&format!("The good chickens were {}, {} and {}.", good[0], good[1], good[2])));
    assert!(player.says(&format!("{} leads by 1 to 0", duel.name(duel.winner().unwrap()))));
    player.click("Next game");
    assert!(player.says("Player 2's turn"));
    assert!(player.session().records().duels.is_empty());
}
