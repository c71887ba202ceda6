use eframe::egui::Key;
use egui_kittest::kittest::NodeT;
use parlour::battle::{Action, BorgId, Class, Preset, Winner};
use parlour::session::{BattleAction, SessionAction, Setting, Speed, Tab};

use crate::player::Player;

fn at_battle(preset: Preset) -> Player {
    let mut player = Player::at(Tab::Battle);
    player.act(SessionAction::Battle(BattleAction::Start { encounter: preset.encounter(), seed: 5 }));
    player
}

fn winner(player: &Player) -> Option<Winner> {
    player.session().battle.state().winner()
}

#[test]
fn a_battle_is_fought_to_the_end_by_mouse() {
    let mut player = at_battle(Preset::Cadet);
    player.fill("Name of the Healer", "Ada ");
    player.press(Key::Enter);
    player.clicks(&["Ada the Healer: 100 health, 4 Dexterity, ready", "Heal 5-10", "Heal the party", "Berserk 33"]);
    assert!(player.says("Deals 33, and is sure to kill Borg 1. Costs 25 health"));
    player.click("Borg 4:");
    let actions: Vec<Action> = player.session().battle.turns().iter().map(|turn| turn.action).collect();
    assert_eq!(actions, [Action::Heal, Action::Berserk(BorgId::from_number(4).unwrap())]);
    assert!(player.says("Borg 4: dead"));
    assert!(player.says("2 Strength, done"));
    player.sees("assume the advisor's quick play");
    while winner(&player).is_none() {
        let target = player.session().battle.state().living_borg().next().unwrap();
        player.click(&target.to_string());
    }
    assert_eq!(winner(&player), Some(Winner::Borg));
    assert!(player.says("Defeat! The Borg win in round"));
    player.click("Copy log");
    assert_eq!(player.clipboard, player.session().battle.to_string());
    player.click("Undo");
    assert_eq!(winner(&player), None);
}

#[test]
fn a_battle_is_fought_to_the_end_by_keyboard_alone() {
    let mut player = Player::at(Tab::Coop);
    player.ctrl(Key::Num2);
    for key in [Key::Num2, Key::X, Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        player.press(key);
    }
    assert_eq!(player.session().battle.turns()[0].action, Action::Lightning(BorgId::from_number(3).unwrap()));
    for played in 2.. {
        player.press(Key::Enter);
        assert_eq!(player.session().battle.played(), played);
        if winner(&player).is_some() {
            break;
        }
    }
}

#[test]
fn a_special_without_points_is_disabled_and_says_why() {
    let mut player = at_battle(Preset::Captain);
    for _ in 0..3 {
        for key in [Key::Num3, Key::X, Key::Enter, Key::Enter, Key::Enter] {
            player.press(key);
        }
    }
    player.press(Key::Num3);
    assert!(player.find("Heal").accesskit_node().is_disabled());
    assert!(player.says("Heal needs 2 Dexterity: too little left"));
}

#[test]
fn the_automatic_battle_steps_pauses_and_is_reviewed() {
    let mut player = at_battle(Preset::Captain);
    player.clicks(&["Step", "Round"]);
    player.until(|player| player.session().battle.played() == 3 && !player.says("Pause"));
    player.sees("assume that the Script plays");
    player.clicks(&["Play", "Pause"]);
    let paused_at = player.session().battle.played();
    for _ in 0..10 {
        player.frames();
    }
    assert_eq!(player.session().battle.played(), paused_at);
    player.clicks(&["Computer", "Instant", "Play"]);
    assert_eq!(winner(&player), Some(Winner::Borg));
    assert!(player.says("Defeat! The Borg win in round"));
    assert!(!player.says("Victory!"));
    player.click("Review the battle");
    player.sees("Better: ");
    player.click("Replay from choice 1");
    player.sees("Follow advice");
    let before = player.session().battle.played();
    player.click("Follow advice");
    assert_eq!(player.session().battle.played(), before + 1);
    player.click_at(player.find("Graph of the chance to win").rect().left_center() + eframe::egui::vec2(3.0, 0.0));
    assert_eq!(player.session().battle.played(), 0);
    player.clicks(&["Log", "Redo", "Round 1"]);
    assert_eq!(player.session().battle.played(), 0);
}

#[test]
fn the_advisor_plays_a_battle_out() {
    let mut player = at_battle(Preset::Cadet);
    player.act(SessionAction::Set(Setting::BattleSpeed(Speed::Instant)));
    player.clicks(&["Computer", "Advisor", "Play"]);
    player.until(|player| winner(player).is_some());
    assert_eq!(winner(&player), Some(Winner::Heroes));
    player.sees("Victory! The heroes win in round");
    assert!(!player.says("Defeat!"));
}

#[test]
fn an_encounter_is_designed_checked_and_balanced() {
    let mut player = at_battle(Preset::Cadet);
    player.clicks(&["New battle", "Classic"]);
    assert!(player.says("cannot be beaten in practice"));
    player.click("Design your own encounter");
    player.frames();
    player.fill("Number of Borg: value", "101");
    assert!(player.says("The number of Borg is 1 to 100, not 101."));
    player.fill("Number of Borg: value", "6");
    player.sees("of 20,000 battles, in 16.5 rounds on average");
    player.click("Balance");
    player.sees("comes nearest");
    player.fill("The seed", "42");
    player.click("Start the battle");
    let battle = &player.session().battle;
    assert_eq!(battle.encounter().borg(), 6);
    assert!(battle.encounter().health().low > 45);
    assert_eq!(battle.seed(), 42);
}

#[test]
fn the_demonstration_leaves_the_battle_alone() {
    let mut player = at_battle(Preset::Cadet);
    player.click("Demonstration");
    assert!(player.says("goes Berserk"));
    player.clicks(&["Next", "Next", "Next", "Next", "Done"]);
    assert!(!player.says("The demonstration"));
    assert_eq!(player.session().battle.hero(Class::Fighter).health, 100);
}

#[test]
fn balance_keeps_what_is_typed_while_it_runs_and_shows_no_stale_rate() {
    let mut player = at_battle(Preset::Cadet);
    player.clicks(&["New battle", "Design your own encounter"]);
    player.frames();
    // The click and the typing are a frame apart, so the work cannot be over in between.
    player.click("Number of Borg: value");
    player.ctrl(Key::A);
    player.find("Balance").click_accesskit();
    player.frame();
    player.write("7");
    player.until(|player| player.window.state().is_idle());
    player.frames();
    assert!(player.says("7 Borg"));
    assert!(!player.says("comes nearest"));

    player.click("Balance");
    player.sees("comes nearest");
    player.click("Odds for good play");
    assert!(!player.says("comes nearest"));
}
