//! Random clicks and keys. Nothing may panic, and the session must always be one that can be kept.

use eframe::egui::{Event, Key, Modifiers, Vec2, pos2, vec2};
use egui_kittest::kittest::NodeT;
use parlour::save::format;
use parlour::ui::Options;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::player::Player;

const TEXTS: [&str; 12] = [
    "abc",
    "7",
    "0",
    "40",
    "1-3",
    "d2-d4",
    "Zoë",
    " ",
    "3x1:PPH",
    "XXO\nXXX",
    "{\"format\":",
    "99999999999999999999999",
];
const BARE_KEYS: &str = "Tab Tab Enter Enter Space Escape Escape Left Right Up Down PageUp PageDown S P R H E X 1 2 3 Backspace F1 Plus Minus";
const CTRL_KEYS: &str = "Z Z Y N R T W 1 2 2 3 3 3 0 Plus Minus A";

fn monkey(seed: u64, size: Vec2, actions: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut player = Player::with(Options::default(), size);
    let key = |names: &str, random: &mut Xoshiro256PlusPlus| {
        Key::from_name(names.split(' ').collect::<Vec<_>>().choose(random).unwrap()).unwrap()
    };
    for action in 1..=actions {
        let mut point = || pos2(random.random_range(0.0..size.x), random.random_range(0.0..size.y));
        let (here, there) = (point(), point());
        match random.random_range(0..20) {
            0..=7 => {
                // Holes outnumber all other controls, so they are left to the blind clicks.
                let is_control = |node: &egui_kittest::Node| {
                    node.accesskit_node().data().supports_action(eframe::egui::accesskit::Action::Focus)
                };
                let controls: Vec<_> = player
                    .window
                    .root()
                    .children_recursive()
                    .filter(is_control)
                    .map(|node| node.rect().center())
                    .collect();
                player.click_at(controls.choose(&mut random).copied().unwrap_or(here));
            }
            8..=10 => player.click_at(here),
            11 => player.drag(here, there),
            12..=15 => player.press_with(
                *[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT].choose(&mut random).unwrap(),
                key(BARE_KEYS, &mut random),
            ),
            16 | 17 => player.ctrl(key(CTRL_KEYS, &mut random)),
            18 => player.write(TEXTS.choose(&mut random).unwrap()),
            _ => player.send([Event::Paste(TEXTS.choose(&mut random).unwrap().to_string()), Event::Zoom(1.3)]),
        }
        // The monkey has no folder of its own, so it must not get hold of a file.
        while player.says("File name") {
            player.press(Key::Escape);
        }
        assert!(!player.says("A background job"), "seed {seed}, action {action}: {:?}", player.words());
        if action % 100 == 0 {
            let mut written = Vec::new();
            format::write_session(&mut written, player.session()).unwrap();
            let read = format::read_session(std::str::from_utf8(&written).unwrap()).unwrap();
            assert_eq!(
                (read.table.document(), read.battle.share()),
                (player.session().table.document(), player.session().battle.share())
            );
        }
    }
}

#[test]
fn in_a_small_window() {
    monkey(1, vec2(900.0, 600.0), 2000);
}

#[test]
fn in_a_large_window() {
    monkey(2, vec2(2560.0, 1440.0), 2000);
}
