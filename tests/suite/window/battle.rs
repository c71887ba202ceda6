use eframe::egui::{Event, Key, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use parlour::battle::{Action, BorgId, Class, Mission, Preset, Setup, Winner};
use parlour::session::{Autoplay, BattleAction, SessionAction, Setting, Speed, Tab};

use super::player::Player;

fn at_battle(preset: Preset) -> Player {
    let mut player = Player::at(Tab::Battle);
    player.act(SessionAction::Battle(BattleAction::start_with(preset.encounter().into(), 5)));
    player
}

fn winner(player: &Player) -> Option<Winner> {
    player.session().battle().state().winner()
}

/// Makes the computer play the assignment's script, all at once.
fn play_simply_and_instantly(player: &mut Player) {
    player.act(SessionAction::Set(Setting::BattlePlay(Autoplay::Plain)));
    player.act(SessionAction::Set(Setting::BattleSpeed(Speed::Instant)));
}

/// The names of the controls on screen, but for the Borg and the bar that every tab shares.
fn controls(player: &Player) -> Vec<String> {
    use Role::{Button, CheckBox, ComboBox, Link, RadioButton, Slider, SpinButton, Tab, TextInput};
    const SHARED: [&str; 9] = ["File", "Edit", "Game", "View", "Help", "Home", "Coop", "Battle", "Pegs"];
    let roles = [Button, CheckBox, ComboBox, Link, RadioButton, Slider, SpinButton, Tab, TextInput];
    let nodes = player.window.root().children_recursive().filter(|node| roles.contains(&node.accesskit_node().role()));
    let names = nodes.map(|node| node.accesskit_node().label().unwrap_or_default());
    names.filter(|name| !name.starts_with("Borg ") && !SHARED.contains(&name.as_str())).collect()
}

#[track_caller]
fn assert_calm(player: &Player, expected_controls: usize) {
    assert_eq!(controls(player).len(), expected_controls, "{:?}", controls(player));
    let words = player.words().join(" | ").to_lowercase();
    for banned in ["assignment", "script", "seed", "par at most", "0 chains"] {
        assert!(!words.contains(banned), "{banned} in {words}");
    }
}

#[test]
fn the_first_screens_have_few_controls_and_plain_words() {
    let mut player = Player::at(Tab::Battle);
    assert!(player.says("Round 1: 10 Borg"));
    assert_calm(&player, 13);
    player.clicks(&["Missions", "Play First contact"]);
    assert!(player.says("Click the Borg to attack it."));
    assert_calm(&player, 12);
}

#[test]
fn nothing_is_analysed_until_analysis_is_opened() {
    let mut player = at_battle(Preset::Captain);
    play_simply_and_instantly(&mut player);
    player.until(|player| player.window.state().is_idle());
    let _hold = player.hold_jobs();
    player.press(Key::P);
    player.sees("Defeat");
    assert!(player.window.state().workers().is_idle());
    player.press(Key::A);
    assert!(player.says("Graph of the chance to win"));
    assert!(!player.window.state().workers().is_idle());
}

#[test]
fn a_hint_shows_without_analysis() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["Missions", "Play First contact", "Hint"]);
    player.sees("The Fighter should attack Borg 1.");
    assert!(!player.session().settings().analysis);
    player.click("Close the hint");
    assert!(!player.says("should attack"));
    player.clicks(&["Hint", "Play it"]);
    assert_eq!(player.session().battle().played(), 1);
    assert!(!player.says("should attack"));
}

#[test]
fn the_computers_keys_work_with_its_menu_shut() {
    let mut player = at_battle(Preset::Captain);
    play_simply_and_instantly(&mut player);
    player.press(Key::S);
    assert_eq!(player.session().battle().played(), 1);
    player.press(Key::R);
    assert_eq!(player.session().battle().played(), 3);
    player.press(Key::P);
    assert_eq!(winner(&player), Some(Winner::Borg));
}

#[test]
fn enter_takes_the_gold_button_but_not_at_once() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["Missions", "Play First contact"]);
    while winner(&player).is_none() {
        player.press(Key::Enter);
    }
    player.press(Key::Enter);
    assert!(player.says("Next mission"));
    player.frames();
    player.press(Key::Enter);
    assert!(player.says("Mission 2: The weakest first"));
    assert_eq!(player.session().battle().played(), 0);
}

#[test]
fn a_battle_is_fought_to_the_end_by_mouse() {
    let mut player = at_battle(Preset::Cadet);
    player.clicks(&["Game", "Rename the heroes…"]);
    player.fill("Name of the Healer", "Ada ");
    player.press(Key::Enter);
    player.clicks(&["Ada, Healer", "Heal: nobody is hurt", "Heal the party", "Berserk 33"]);
    assert!(player.says("Berserk 33. Costs 1 Strength and 25 health"));
    assert_eq!(player.words().iter().filter(|word| word.ends_with("health, KILL")).count(), 10);
    player.click("Borg 4:");
    let actions: Vec<Action> = player.session().battle().turns().iter().map(|turn| turn.action).collect();
    assert_eq!(actions, [Action::Heal, Action::Berserk(BorgId::from_number(4).unwrap())]);
    assert!(player.says("Borg 4: dead"));
    assert!(player.says("2 Strength, done"));
    player.click("Analysis");
    player.sees("% with simple play");
    while winner(&player).is_none() {
        let target = player.session().battle().state().living_borg().next().unwrap();
        player.click(&target.to_string());
    }
    assert_eq!(winner(&player), Some(Winner::Borg));
    player.sees("Defeat");
    player.clicks(&["Close the result", "Copy log"]);
    assert_eq!(player.clipboard, player.session().battle().to_string());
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
    assert_eq!(player.session().battle().turns()[0].action, Action::Lightning(BorgId::from_number(3).unwrap()));
    for played in 2.. {
        player.press(Key::Enter);
        assert_eq!(player.session().battle().played(), played);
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
    assert!(player.find("Heal. Costs 2 Dexterity, but the Healer has 1").accesskit_node().is_disabled());
}

#[test]
fn the_automatic_battle_steps_pauses_and_is_reviewed() {
    let mut player = at_battle(Preset::Captain);
    player.clicks(&["Computer", "Plays simply", "Computer", "Make one move", "Computer", "Play the rest of the round"]);
    player.until(|player| player.session().battle().played() == 3 && !player.says("Pause"));
    player.clicks(&["Computer", "Play to the end", "Pause"]);
    let paused_at = player.session().battle().played();
    for _ in 0..10 {
        player.frames();
    }
    assert_eq!(player.session().battle().played(), paused_at);
    player.clicks(&["Computer", "Instant", "Computer", "Play to the end"]);
    assert_eq!(winner(&player), Some(Winner::Borg));
    player.sees("Defeat");
    assert!(!player.says("Victory"));
    player.click("Review the battle");
    assert!(player.session().settings().analysis);
    player.sees("It was better for the ");
    player.click("Go back to choice 1");
    player.sees("Play it");
    let before = player.session().battle().played();
    player.click("Play it");
    assert_eq!(player.session().battle().played(), before + 1);
    player.click_at(player.find("Graph of the chance to win").rect().left_center() + vec2(3.0, 0.0));
    assert_eq!(player.session().battle().played(), 0);
    player.clicks(&["Log", "Redo", "Round 1"]);
    assert_eq!(player.session().battle().played(), 1);
    player.click("Go back to here");
    assert_eq!(player.session().battle().played(), 0);
}

#[test]
fn the_advisor_plays_a_battle_out() {
    let mut player = at_battle(Preset::Cadet);
    player.act(SessionAction::Set(Setting::BattleSpeed(Speed::Instant)));
    player.clicks(&["Computer", "Play to the end"]);
    player.until(|player| winner(player).is_some());
    assert_eq!(winner(&player), Some(Winner::Heroes));
    player.sees("Victory, with help");
    assert!(!player.says("Defeat"));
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
    player.sees("of 20,000 battles. Won or lost, they average 16.5 rounds");
    player.click("Balance");
    player.sees("comes nearest");
    player.fill("The seed", "42");
    player.click("Start the battle");
    let battle = player.session().battle();
    assert_eq!(battle.encounter().borg(), 6);
    assert!(battle.encounter().health().low > 45);
    assert_eq!(battle.seed(), 42);
}

#[test]
fn the_demonstration_leaves_the_battle_alone() {
    let mut player = at_battle(Preset::Cadet);
    player.clicks(&["New battle", "Watch the demonstration"]);
    player.clicks(&["Next step", "Next step"]);
    assert!(player.says("goes Berserk"));
    assert!(player.says("2 Strength, ready"));
    player.clicks(&["Next chapter"; 4]);
    while !player.says("The heroes win") {
        player.click("Next step");
    }
    player.click("Back to the battle");
    assert!(!player.says("Demonstration, "));
    assert_eq!(player.session().battle().hero(Class::Fighter).health, 100);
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

#[test]
fn a_mission_is_won_and_leads_to_the_next() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["Missions", "Play First contact"]);
    assert!(!player.says("Finish it for me"));
    player.click("Borg 1:");
    assert!(player.says("Finish it for me"));
    let setup = Setup::Mission(&Mission::all()[0]);
    player.act(SessionAction::Battle(BattleAction::start_with(setup, 1)));
    let pointer = player.find("Borg 1:").rect().center();
    while winner(&player).is_none() {
        player.click_at(pointer);
    }
    player.sees("Perfect!");
    player.sees("A new best: 3 rounds, no deaths.");
    for button in ["Next mission", "Fight again", "Review the battle"] {
        assert!(!player.find(button).rect().contains(pointer), "{button}");
    }
    player.clicks(&["Edit", "Copy for a forum"]);
    assert!(player.clipboard.starts_with("The heroes win in round 3. Played by hand (First contact)."));
    player.clicks(&["Game", "Restart", "Borg 1:", "Finish it for me"]);
    player.sees("Perfect!");
    assert_eq!(player.session().battle().seed(), 1);
    player.click("Next mission");
    assert!(player.says("Mission 2: The weakest first"));
    player.sees("Will have 3");
}

#[test]
fn the_target_follows_the_keys_and_not_the_pointer() {
    let mut player = at_battle(Preset::Captain);
    let [first, second, sixth] = ["Borg 1:", "Borg 2:", "Borg 6:"].map(|name| player.find(name).rect().center());
    assert_eq!(first.x, sixth.x);
    player.press(Key::ArrowDown);
    player.send([Event::PointerMoved(second)]);
    player.press(Key::Enter);
    assert_eq!(player.session().battle().turns()[0].action.target(), BorgId::from_number(6));

    player.clicks(&["Analysis", "Review"]);
    player.paste(&player.session().battle().to_string());
    player.sees("this is the log of a battle");
    player.clicks(&["New battle", "Start the battle"]);
    assert!(!player.says("log of a battle"));
    assert!(player.says("Every blow will be listed here."));
    player.press(Key::Enter);
    assert_eq!(player.session().battle().turns()[0].action.target(), Some(BorgId::FIRST));
}

#[test]
fn the_log_folds_the_borgs_turn_and_keeps_its_end_in_view() {
    let mut player = at_battle(Preset::Captain);
    play_simply_and_instantly(&mut player);
    player.press(Key::R);
    assert!(!player.says("Borg 10 hits"));
    player.click("The Borg land");
    assert!(player.says("Borg 10 hits"));
    player.press(Key::P);
    player.sees("Defeat");
    player.window.set_size(vec2(900.0, 600.0));
    player.frames();
    let ends = player.window.query_all_by_label_contains("The Borg win in round");
    assert!(ends.map(|end| end.rect().bottom()).all(|bottom| bottom < 600.0));
}

#[test]
fn the_log_shows_the_state_after_a_round_and_keeps_it_in_view_when_that_is_opened() {
    let mut player = at_battle(Preset::Captain);
    player.window.set_size(vec2(900.0, 600.0));
    play_simply_and_instantly(&mut player);
    for _ in 0..4 {
        player.press(Key::R);
    }
    let healer = player.session().battle().hero(Class::Healer).to_string();
    player.until(|player| player.words().contains(&healer));
    player.frames();
    player.click("The Borg land");
    assert!(player.find(&healer).rect().bottom() <= player.find("Analysis").rect().top());
}

#[test]
fn the_odds_are_hidden_and_a_smaller_party_is_chosen() {
    let mut player = at_battle(Preset::Cadet);
    player.click("Analysis");
    player.sees("to win with good play");
    player.click("Analysis");
    assert!(!player.says("to win with good play"));
    player.clicks(&["New battle", "Fighter", "Magician", "Healer"]);
    assert!(player.says("A party needs at least one hero."));
    player.clicks(&["Magician", "Start the battle"]);
    assert_eq!(player.session().battle().state().living_heroes(), [Class::Magician]);
}
