//! Every page and dialog that lies behind a door: each can be reached, and used by keyboard and by a screen reader.

use std::collections::HashSet;

use eframe::egui::accesskit::Action;
use eframe::egui::{Key, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use parlour::battle::Policy;
use parlour::session::{BattleAction, Problem, ProblemAction, SessionAction, Tab, Until, WayIn};
use parlour::ui::Options;

use super::player::Player;
use crate::common::route;

pub struct Screen {
    pub tab: Tab,
    /// What must have happened first, where that would take long to click together.
    pub actions: fn() -> Vec<SessionAction>,
    /// The controls that lead on from there.
    pub way: &'static [&'static str],
    /// Words that only this screen has.
    pub sign: &'static str,
}

const fn screen(tab: Tab, way: &'static [&'static str], sign: &'static str) -> Screen {
    Screen { tab, actions: Vec::new, way, sign }
}

/// The actions that set out on an expedition, and then make so many of its steps: a choice, its fight, going on, and so on.
fn expedition(steps: usize) -> Vec<SessionAction> {
    let stage = [BattleAction::Choose(0), BattleAction::PlayUntil(Policy::Advisor, Until::End), BattleAction::GoOn];
    let steps = stage.into_iter().cycle().take(steps);
    [BattleAction::SetOut(route())].into_iter().chain(steps).map(SessionAction::Battle).collect()
}

pub const SCREENS: [Screen; 27] = [
    screen(Tab::Home, &[], "Short peg puzzles"),
    screen(Tab::Home, &["Fight today's battle"], "Battle of "),
    screen(Tab::Battle, &["Missions", "All missions", "19. Bodyguard"], "Later rolls"),
    screen(Tab::Battle, &["Missions", "All missions"], "30. The collective"),
    screen(Tab::Battle, &["Missions", "Daily battles"], "Everyone gets the same battle"),
    screen(Tab::Battle, &["New battle", "Design your own encounter"], "Their damage"),
    screen(Tab::Coop, &["Play a thief"], "Show chances"),
    screen(Tab::Coop, &["The six tests"], "Run all six"),
    screen(Tab::Pegs, &["Puzzles", "Today"], "The streak and the calendar"),
    screen(Tab::Pegs, &["Puzzles", "Course", "First jumps", "1. The jump"], "Show me"),
    screen(Tab::Pegs, &["Puzzles", "Library", "My problems"], "Compose a problem"),
    screen(Tab::Pegs, &["Puzzles", "Train"], "Pick your own"),
    screen(Tab::Home, &["Train"], "counts as a miss"),
    screen(Tab::Pegs, &["Puzzles", "Progress"], "Your best games"),
    screen(Tab::Pegs, &["Editor", "Empty", "Reverse"], "Click the hole in which the last peg"),
    screen(Tab::Pegs, &["File", "Print…"], "On each page"),
    screen(Tab::Pegs, &["Game", "Add to a set…"], "The line for its solver"),
    screen(Tab::Pegs, &["Edit", "Comment…"], "Comment on "),
    screen(Tab::Pegs, &["Puzzles", "Progress", "Start afresh…"], "Set my progress aside"),
    screen(Tab::Pegs, &["Puzzles", "Library", "My problems", "This set", "Rename…"], "Rename the set"),
    screen(Tab::Battle, &["New battle"], "Option 2: automatic battle"),
    screen(Tab::Battle, &["Game", "Expedition…"], "Seven short fights lead to the hive"),
    Screen { actions: || expedition(0), ..screen(Tab::Battle, &[], "fight 1 of 7: choose your way") },
    Screen { actions: || expedition(1), ..screen(Tab::Battle, &[], "Wounds carry over. Undo") },
    Screen { actions: || expedition(1), ..screen(Tab::Battle, &["Game", "Map"], "Back to the fight") },
    Screen { actions: || expedition(2), ..screen(Tab::Battle, &[], "Go on") },
    Screen { actions: || expedition(20), ..screen(Tab::Battle, &["See how it ends"], "The same way again") },
];

impl Screen {
    /// Follows the way as far as it is open.
    pub fn visit(&self, player: &mut Player) {
        player.act(SessionAction::GoTo(WayIn::Tab(Tab::Home)));
        player.act(SessionAction::GoTo(WayIn::Tab(self.tab)));
        let actions = (self.actions)();
        // A result comes up only once the last blow has landed, which takes frames and no background job.
        let frames_to_wait = if actions.is_empty() { 0 } else { 30 };
        for action in actions {
            player.act(action);
        }
        for _ in 0..frames_to_wait {
            player.frame();
        }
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
        assert!(controls.len() >= 2, "{}: {controls:?}", screen.sign);
        // A result card is not modal, so Tab comes to it by way of the controls under it.
        let stops = root.children_recursive().filter(takes_focus).count();
        let mut reached = HashSet::new();
        for _ in 0..stops + 5 {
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
    assert!(!player.says("Move to the start"), "the problem's menu is still open");
    enter(&mut player, &["This set", "Print…"]);
    assert!(player.says("Make the booklet") && !player.says("Delete the set"), "the set's menu is still open");
}
