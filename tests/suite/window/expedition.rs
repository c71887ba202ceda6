//! The expedition, the three ways to play, and the grid of later rolls.

use eframe::egui::{Key, vec2};
use parlour::battle::Action;
use parlour::battle::missions::Help;
use parlour::session::{BattleAction, SessionAction, Setting, Speed, Tab};
use parlour::ui::Options;

use super::open_dice::click_out;
use super::player::Player;
use crate::common::route;

/// Plays the fight's best line by clicks.
fn win_by_clicks(player: &mut Player) {
    let battle = player.session().battle().share();
    for action in parlour::battle::expedition::players::play_well(battle.state(), battle.seed()).actions {
        click_out(player, action);
    }
}

#[test]
fn home_leads_to_an_expedition_whose_higher_ranks_are_shut() {
    let mut player = Player::at(Tab::Home);
    player.click("Set out");
    assert!(player.says("Finish rank 1 to open it"));
    player.click("Set out at rank 1");
    player.sees("Rank 1, fight 1 of 7: choose your way");
    player.clicks(&["Home", "Fight today's battle", "Home", "Resume the expedition"]);
    assert!(player.says("fight 1 of 7: choose your way"));
}

#[test]
fn an_expedition_is_played_by_clicks_to_its_ending() {
    let mut player = Player::with(Options::default(), vec2(900.0, 600.0));
    player.act(SessionAction::Set(Setting::ReducedMotion(true)));
    player.act(SessionAction::Battle(BattleAction::SetOut(route())));
    for number in 1..=7 {
        player.frames();
        if number < 7 {
            player.click("Hint");
            player.sees("Hint: take the");
        }
        player.press(Key::Enter);
        assert!(player.says(&format!("Expedition, fight {number} of 7")), "{:?}", player.words());
        let rules = ["An adapter takes", "While a shield lives", "When a bomb dies"].map(|rule| player.says(rule));
        assert!(
            if number == 1 { rules.contains(&true) } else { number < 7 || rules == [false; 3] },
            "{number}: {rules:?}"
        );
        win_by_clicks(&mut player);
        player.click(if number < 7 { "Go on" } else { "See how it ends" });
    }
    assert!(player.says("The hive has fallen!") && player.says("Fight 7: The hive, won."));
    assert!(!player.says("Click a Borg") && !player.says("Your best at this rank"));
    player.clicks(&["Home", "Battle"]);
    assert!(player.says("Expedition, fight 7 of 7"));
    player.clicks(&["See how it ends", "Rank 2 is open"]);
    assert!(player.says("Your best: finished with 3 heroes") && player.says("Finish rank 2 to open it"));
}

#[test]
fn the_automatic_battle_is_one_click_in_new_battle_and_is_the_scripts() {
    let mut player = Player::at(Tab::Battle);
    player.act(SessionAction::Set(Setting::BattleSpeed(Speed::Instant)));
    player.click("New battle");
    assert!(["Option 1", "Option 2", "Option 3"].iter().all(|option| player.says(option)));
    player.click("Run the automatic battle");
    player.until(|player| player.session().battle().is_over());
    assert_eq!(player.session().battle().help(), Help::Script);
    player.clicks(&["New battle", "Watch the demonstration"]);
    assert!(player.says("Demonstration, 1 of"));
}

#[test]
fn the_next_round_is_not_shown_before_the_last_blow_has_landed() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["Missions", "22. Exact change", "Borg 1:", "Borg 2:"]);
    player.act(SessionAction::Battle(BattleAction::Play(Action::Attack(
        parlour::battle::Class::Healer,
        parlour::battle::BorgId::FIRST,
    ))));
    assert!(player.says("Round 1: 4 Borg") && player.says("Rolls of the Fighter, round 1:") && !player.says("KILL"));
    player.sees("Round 2: 4 Borg");
    assert!(player.says("Rolls of the Fighter, round 2:") && player.says("Vasilisa the Healer: "));
}

#[test]
fn a_design_with_open_dice_gets_its_name_and_its_par() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["New battle", "Design your own encounter"]);
    player.fill("Their health: value", "bomb:7, 10");
    player.fill("The mission's name", "Fireworks");
    player.click("Start the battle");
    player.sees("Win within 1 round (par)");
    assert!(player.says("Fireworks") && player.says("When a bomb dies") && player.says("2 KILLS"));
    player.click("Borg 1:");
    player.sees("3 of 3 stars");
}
