//! Small screens, drops, tooltips, the list of keys and About.

use eframe::egui::{Event, Key, Rect, Role, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use parlour::session::Tab;
use parlour::ui::Options;

use super::player::Player;
use crate::common::fixture;

#[test]
fn every_control_is_in_view_on_a_screen_of_960_by_540() {
    let size = vec2(960.0, 476.0);
    let mut player = Player::with(Options::default(), size);
    player.frames();
    for step in [
        "View",
        "View",
        "Play a thief",
        "Battle",
        "Game",
        "Computer",
        "Computer",
        "Pegs",
        "Analysis",
        "Computer",
        "File",
        "Game",
        "Editor",
        "Back to the table",
        "New game",
    ] {
        player.click(step);
        let window = Rect::from_min_size(pos2(0.0, 0.0), size / player.window.ctx.zoom_factor());
        for node in player.window.root().children_recursive() {
            if matches!(node.accesskit_node().role(), Role::Button | Role::MenuItem | Role::CheckBox | Role::TextInput)
            {
                assert!(window.contains_rect(node.rect()), "{:?} after {step}", node.accesskit_node().label());
            }
        }
    }
}

#[test]
fn a_drop_on_no_known_board_replaces_none() {
    let mut player = Player::at(Tab::Pegs);
    let menu = player.find("File").rect().center();
    for (boards, at) in [(6, None), (7, Some(menu))] {
        player.drop_file(&fixture("grids/plain.txt"), at);
        player.until(|player| player.session().table().boards().len() == boards);
    }
    assert_eq!(player.session().closed().entries().len(), 0);
}

#[test]
fn a_dialog_opened_by_key_takes_a_tooltip_down() {
    let mut player = Player::at(Tab::Pegs);
    player.send([Event::PointerMoved(player.find("Editor").rect().center())]);
    player.sees("Draw a board of your own");
    player.press(Key::F1);
    assert_eq!(player.window.query_all_by_role(Role::Tooltip).count(), 0);
}

#[test]
fn the_list_of_keys_is_of_one_game() {
    let own_keys = [(Tab::Coop, "Name the good chickens"), (Tab::Battle, "Choose the hero"), (Tab::Pegs, "Next board")];
    for (tab, _) in own_keys {
        let mut player = Player::at(tab);
        player.press(Key::F1);
        for (other, effect) in own_keys {
            assert_eq!(player.says(effect), other == tab, "{effect} in {tab:?}");
        }
    }
}

#[test]
fn each_toolbar_ends_before_the_side_column() {
    let mut player = Player::with(Options::default(), vec2(900.0, 600.0));
    for (tab, last, column) in [("Battle", "Computer", "Round 1: 10 Borg"), ("Pegs", "Add board", "Restart")] {
        player.click(tab);
        assert!(player.find(last).rect().right() < player.find(column).rect().left() - 15.0, "in {tab}");
    }
}

#[test]
fn about_gives_the_version_the_data_folder_the_origins_and_the_notices() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options { data_folder: Some(folder.path().to_owned()), ..Options::default() };
    let mut player = Player::with(options, vec2(900.0, 600.0));
    player.clicks(&["Help", "About"]);
    for text in [env!("PARLOUR_VERSION"), folder.path().to_str().unwrap(), "classic programming assignments"] {
        player.sees(text);
    }
    player.click("Notices");
    player.sees("Ubuntu Font Licence");
    player.press(Key::Escape);
    player.sees("classic programming assignments");
    player.press(Key::Escape);
    assert!(!player.says("classic programming assignments"));
}
