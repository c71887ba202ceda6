//! Home, and what a stranger sees first in each tab.

use eframe::egui::{Key, Role, vec2};
use egui_kittest::kittest::NodeT;
use parlour::battle::Mission;
use parlour::session::{CoopPage, Page, Tab};
use parlour::ui::Options;

use super::player::Player;

fn first_start() -> Player {
    let mut player = Player::with(Options::default(), vec2(1280.0, 800.0));
    player.frames();
    player
}

/// The names of the controls below the menu bar, but for the pieces of a game.
fn controls(player: &Player) -> Vec<String> {
    let top = player.find("File").rect().bottom();
    let is_control = |role| {
        use Role as R;
        matches!(role, R::Button | R::CheckBox | R::RadioButton | R::ComboBox | R::TextInput | R::Slider | R::Link)
    };
    let is_piece = |name: &str| {
        let is_hole = name.starts_with("Board ") && (name.contains(" peg") || name.contains(" empty"));
        is_hole || name.starts_with("Chicken ") || name.starts_with("Borg ")
    };
    let nodes = player.window.root().children_recursive();
    let nodes = nodes.filter(|node| is_control(node.accesskit_node().role()) && node.rect().top() > top);
    nodes.map(|node| node.accesskit_node().label().unwrap_or_default()).filter(|name| !is_piece(name)).collect()
}

#[test]
fn each_first_screen_has_few_controls_and_none_of_our_own_words() {
    let mut player = first_start();
    assert_eq!(player.session().settings().tab, Tab::Home);
    for (tab, most) in [("Home", 10), ("Coop", 10), ("Battle", 14), ("Pegs", 28)] {
        player.click(tab);
        player.until(|player| player.window.state().is_idle());
        let controls = controls(&player);
        assert!((3..=most).contains(&controls.len()), "{tab}: {controls:?}");
        let text = player.words().join(" | ").to_lowercase();
        for word in ["assignment", "script", "seed", "par at most", "0 chains"] {
            assert!(!text.contains(word), "{tab} says {word:?}");
        }
    }
}

#[test]
fn one_click_leads_from_a_first_start_into_each_game() {
    let after = |button| {
        let mut player = first_start();
        player.click(button);
        player.session().clone()
    };
    assert_eq!(after("Learn to play").board_in_view().unwrap().title, "The jump");
    assert_eq!(after("First mission").battle().setup().mission(), Mission::all().first());
    for (button, tab) in [("First mission", Tab::Battle), ("Full battle", Tab::Battle), ("Library", Tab::Pegs)] {
        assert_eq!(after(button).settings().tab, tab, "{button}");
    }
    assert_eq!(after("Full battle").battle().setup().mission(), None);
    for (button, page) in [("Play a thief", CoopPage::Duel), ("Watch a raid", CoopPage::Raid)] {
        let session = after(button);
        assert_eq!((session.settings().tab, session.settings().coop_page), (Tab::Coop, page));
    }
}

#[test]
fn the_tabs_open_on_the_assignments_games_and_home_continues_the_other() {
    let mut player = first_start();
    assert!(!player.says("Continue"));
    player.clicks(&["Learn to play", "Puzzle C3 peg", "Puzzle A3 empty", "Home", "Pegs"]);
    assert_eq!(player.session().page(), Page::Table);
    player.jump(4, "D2-D4");
    player.clicks(&["Home", "Play a thief", "Home", "Coop"]);
    assert_eq!(player.session().settings().coop_page, CoopPage::Raid);
    player.clicks(&["Home", "Continue: English, 31 pegs left"]);
    assert_eq!((player.session().settings().tab, player.session().table().focus()), (Tab::Pegs, 3));
}

#[test]
fn one_switch_holds_the_tools_of_both_games_and_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let options = || Options { data_folder: Some(folder.path().into()), ..Options::default() };
    let tools = ["Coach", "Shortest", "Aim for goal", "Moves to play", "0 so far"];
    let mut player = Player::with(options(), vec2(1280.0, 800.0));
    player.click("Pegs");
    assert_eq!((tools.map(|tool| player.says(tool)), player.says("Hint")), ([false; 5], true));
    player.click("Battle");
    player.press(Key::A);
    player.click("Pegs");
    drop(player);
    let mut player = Player::with(options(), vec2(1280.0, 800.0));
    player.sees("Par: ");
    assert_eq!(tools.map(|tool| player.says(tool)), [true; 5]);
}

#[test]
fn a_message_stays_with_its_game() {
    let mut player = Player::at(Tab::Pegs);
    player.paste("A1-A3");
    assert!(player.says("Nothing was played"));
    player.click("Battle");
    assert!(!player.says("Nothing was played"));
}
