//! Every page and dialog that lies behind a door: each can be reached, and used by keyboard and by a screen reader.

use std::collections::HashSet;

use eframe::egui::accesskit::Action;
use eframe::egui::{Key, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use parlour::session::{Problem, ProblemAction, SessionAction, Tab, WayIn};
use parlour::ui::Options;

use super::player::Player;

pub struct Screen {
    pub tab: Tab,
    /// The controls that lead there from the tab's first page.
    pub way: &'static [&'static str],
    /// Words that only this screen has.
    pub sign: &'static str,
}

pub const SCREENS: [Screen; 18] = [
    Screen { tab: Tab::Home, way: &[], sign: "Short peg puzzles" },
    Screen { tab: Tab::Home, way: &["Fight today's battle"], sign: "Battle of " },
    Screen { tab: Tab::Battle, way: &["Missions", "All missions", "19. Bodyguard"], sign: "Later rolls" },
    Screen { tab: Tab::Battle, way: &["Missions", "All missions"], sign: "30. The collective" },
    Screen { tab: Tab::Battle, way: &["Missions", "Daily battles"], sign: "Everyone gets the same battle" },
    Screen { tab: Tab::Battle, way: &["New battle", "Design your own encounter"], sign: "Their damage" },
    Screen { tab: Tab::Coop, way: &["Play a thief"], sign: "Show chances" },
    Screen { tab: Tab::Coop, way: &["The six tests"], sign: "Run all six" },
    Screen { tab: Tab::Pegs, way: &["Puzzles", "Today"], sign: "The streak and the calendar" },
    Screen { tab: Tab::Pegs, way: &["Puzzles", "Course", "First jumps", "1. The jump"], sign: "Show me" },
    Screen { tab: Tab::Pegs, way: &["Puzzles", "Library", "My problems"], sign: "Compose a problem" },
    Screen { tab: Tab::Pegs, way: &["Puzzles", "Train"], sign: "Pick your own" },
    Screen { tab: Tab::Home, way: &["Train"], sign: "counts as a miss" },
    Screen { tab: Tab::Pegs, way: &["Puzzles", "Progress"], sign: "Your best games" },
    Screen { tab: Tab::Pegs, way: &["Editor", "Empty", "Reverse"], sign: "Click the hole in which the last peg" },
    Screen { tab: Tab::Pegs, way: &["File", "Print…"], sign: "On each page" },
    Screen { tab: Tab::Pegs, way: &["Game", "Add to a set…"], sign: "The line for its solver" },
    Screen { tab: Tab::Pegs, way: &["Edit", "Comment…"], sign: "Comment on " },
];

impl Screen {
    /// Follows the way as far as it is open.
    pub fn visit(&self, player: &mut Player) {
        player.act(SessionAction::GoTo(WayIn::Tab(Tab::Home)));
        player.act(SessionAction::GoTo(WayIn::Tab(self.tab)));
        for name in self.way {
            if player.words().iter().any(|words| words.starts_with(name)) {
                player.click(name);
            }
        }
    }
}

fn name(node: &Node) -> String {
    node.accesskit_node().label().unwrap_or_default()
}

#[test]
fn each_control_has_a_name_and_is_reached_by_tab() {
    let mut faults = Vec::new();
    for screen in SCREENS {
        let mut player = Player::with(Options::default(), vec2(1280.0, 800.0));
        player.act(SessionAction::Problem(ProblemAction::Keep(
            Problem::of(player.session().table().focused()).unwrap().into(),
        )));
        // No control may come or go while they are walked through.
        let _held = player.hold_jobs();
        screen.visit(&mut player);
        assert!(player.says(screen.sign), "{}: {:?}", screen.sign, player.words());
        let root = player.window.root();
        let dialog = root.children_recursive().find(|node| node.accesskit_node().role() == eframe::egui::Role::Dialog);
        let takes_focus = |node: &Node| {
            node.accesskit_node().data().supports_action(Action::Focus) && !node.accesskit_node().is_disabled()
        };
        let id = |node: &Node| node.accesskit_node().locate().0;
        let controls: Vec<_> = dialog
            .unwrap_or(root)
            .children_recursive()
            .filter(takes_focus)
            .map(|node| (id(&node), name(&node)))
            .collect();
        assert!(controls.len() > 2, "{}: {controls:?}", screen.sign);
        let mut reached = HashSet::new();
        for _ in 0..controls.len() + 5 {
            player.press(Key::Tab);
            reached.extend(player.window.root().children_recursive().filter(Node::is_focused).map(|node| id(&node)));
        }
        let missed: Vec<_> = controls.iter().filter(|(id, name)| name.is_empty() || !reached.contains(id)).collect();
        if !missed.is_empty() {
            faults.push(format!("{}: {missed:?}", screen.sign));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[track_caller]
fn tab_to(player: &mut Player, wanted: &str) {
    let is_reached = (0..80).any(|_| {
        player.press(Key::Tab);
        player.window.root().children_recursive().any(|node| node.is_focused() && name(&node).starts_with(wanted))
    });
    assert!(is_reached, "{wanted}");
}

#[test]
fn a_problem_is_composed_and_duplicated_by_keyboard_alone() {
    let mut player = Player::at(Tab::Pegs);
    let enter = |player: &mut Player, names: &[&str]| {
        for name in names {
            tab_to(player, name);
            player.press(Key::Enter);
        }
    };
    enter(&mut player, &["Editor", "Empty", "Reverse", "Draft"]);
    for key in [Key::ArrowDown, Key::ArrowDown, Key::Enter] {
        player.press(key);
    }
    enter(&mut player, &["Add to My problems", "Back to the table", "Puzzles", "Menu of My board", "Duplicate"]);
    let pegs: Vec<usize> = player.session().records().problems.iter().map(|(_, kept)| kept.position.pegs()).collect();
    assert_eq!(pegs, [2, 2]);
}
