//! Missions, daily battles and designs with open dice.

use eframe::egui::{Event, Key, vec2};
use jiff::civil::{Date, date};
use parlour::Unwatched;
use parlour::battle::advice::exact::solve;
use parlour::battle::{Action, Class, Deed, Mission, Setup};
use parlour::session::{BattleAction, DailyGame, SessionAction, Setting, Speed, Tab, Timeliness};
use parlour::ui::Options;

use super::player::Player;

const MONDAY: Date = date(2027, 3, 1);
const TUESDAY: Date = date(2027, 3, 2);

fn at_mission(name: &str) -> Player {
    let mut player = Player::at(Tab::Battle);
    start(&mut player, Mission::by_name(name).unwrap());
    player
}

fn start(player: &mut Player, mission: &'static Mission) {
    player.act(SessionAction::Battle(BattleAction::start(Setup::Mission(mission))));
}

pub fn click_out(player: &mut Player, action: Action) {
    let card = format!("{}, ready", player.session().battle().hero(action.hero()));
    player.click(&card);
    if action.deed() != Deed::Attack {
        player.press(Key::X);
    }
    player.click(&action.target().map_or("Heal the party".to_owned(), |target| format!("{target}:")));
}

fn win(player: &mut Player) {
    let battle = player.session().battle();
    for action in solve(battle.state(), battle.seed(), &Unwatched).line.actions {
        click_out(player, action);
    }
}

#[test]
fn every_mission_is_won_perfectly_by_clicks_and_leads_to_the_next() {
    let mut player = at_mission("First contact");
    player.act(SessionAction::Set(Setting::ReducedMotion(true)));
    for mission in Mission::all() {
        assert_eq!(player.session().battle().setup().mission(), Some(mission));
        win(&mut player);
        player.sees("Perfect!");
        assert!(player.session().records().battles.get(Setup::Mission(mission)).perfect);
        if mission.next().is_some() {
            player.click("Next mission");
        }
    }
    assert!(player.says("The collective is broken! 90 of 90 gold stars"));
    player.click("On to the expedition");
    player.sees("Set out at rank 1");
}

#[test]
fn the_dashboard_shows_the_round_and_what_a_blow_would_change() {
    let mut player = at_mission("Bodyguard");
    for words in
        ["Borg 1: 11 health, will kill the Magician with 12", "Will die", "Will have 64", "Attack 7", "Attack 4"]
    {
        assert!(player.says(words), "{words}");
    }
    player.click("Borg 1:");
    player.until(|player| player.says("Borg 1: 4 health, KILL"));
    assert!(player.says("Will have 2") && !player.says("Will die"));
    player.send([Event::PointerMoved(player.find("Borg 2:").rect().center())]);
    assert!(player.says("Will die"));
    player.click("Later rolls");
    assert!(player.says("round 2: Attack 9") && player.says("Hits of Borg 2: 15 health; round 1:"));
    player.send([Event::PointerMoved(player.find("Borg 1:").rect().center())]);
    assert!(player.says("Hits of Borg 1: dead"));
    start(&mut player, Mission::by_name("Lightning").unwrap());
    assert!(player.says("Rolls of the Magician"));
    player.click("Later rolls");
    assert!(!player.says("Rolls of the Magician"));
    start(&mut player, Mission::by_name("Exact change").unwrap());
    assert!(player.says("Rolls of the Magician"));
}

#[test]
fn a_lost_star_is_told_at_once_and_named_by_the_review() {
    let mut player = at_mission("A fair bet");
    player.sees("Three stars are still possible.");
    player.click("Borg 1:");
    player.sees("Three stars are out of reach.");
    win(&mut player);
    player.click("Review the battle");
    player.sees("In round 1 the Magician chose to attack Borg 1. That lost the third star.");
    assert!(!player.session().battle().credit().is_helped() && !player.says("chance to win"));
    player.click("Go back to choice 1");
    player.sees("The best play wins in 4 rounds, no deaths.");
    player.sees("Three stars are still possible.");
}

#[test]
fn the_computer_makes_the_fewest_rounds_but_earns_no_mark() {
    let mut player = at_mission("The collective");
    player.act(SessionAction::Set(Setting::BattleSpeed(Speed::Instant)));
    player.press(Key::P);
    player.sees("Victory, with help");
    let record = player.session().records().battles.get(player.session().battle().setup());
    assert_eq!(player.session().battle().state().round(), 5);
    assert_eq!((record.helped, record.perfect), (None, false));
}

#[test]
fn finishing_counts_as_help_only_while_a_choice_matters() {
    let mut player = at_mission("The weakest first");
    player.click("Borg 2:");
    player.sees("This counts as help.");
    player.clicks(&["Borg 3:", "Borg 4:"]);
    player.sees("No choice can change your stars.");
    player.click("Finish it for me");
    player.sees("Perfect!");
    player.clicks(&["Fight again", "Borg 2:", "Finish it for me"]);
    player.sees("Victory, with help");
}

#[test]
fn the_daily_battle_keeps_the_streak_and_an_earlier_one_is_late() {
    let mut player = Player::with(Options { today: Some(TUESDAY), ..Options::default() }, vec2(900.0, 600.0));
    player.click("Fight today's battle");
    assert!(player.says("Battle of Tuesday 2 March 2027") && !player.says("Three stars"));
    win(&mut player);
    player.sees("1 day in a row.");
    player.click("Copy result");
    assert_eq!(
        player.clipboard,
        "Parlour: Battle of Tuesday 2 March 2027\n★★★ 3 rounds, par 3, first try\nNo deaths. Perfect!"
    );

    player.clicks(&["Close the result", "Missions", "Monday 1 March 2027, not solved", "Fight this day's battle"]);
    win(&mut player);
    player.sees("This day is solved, though late.");
    let session = crate::sessions::restarted(player.session());
    let progress = &session.records().progress;
    assert_eq!(
        [MONDAY, TUESDAY].map(|day| progress.day_solved(day)),
        [Some(Timeliness::Late), Some(Timeliness::OnTime)]
    );
    assert_eq!((progress.streak(TUESDAY), progress.solved(DailyGame::Puzzle, TUESDAY)), (1, None));
    assert!(session.records().battles.on(MONDAY).perfect);
    assert_eq!(session.battle().setup().date(), Some(MONDAY));
}

#[test]
fn a_design_sets_every_figure_and_is_told_whether_it_can_be_won() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["New battle", "Magician", "Healer", "Open dice", "Design your own encounter"]);
    player.frames();
    player.fill("Their health: value", "30, 7 7");
    player.fill("The Fighter's Strength", "0");
    player.fill("The Fighter's health", "2");
    player.sees("The battle cannot be won.");
    player.fill("The Fighter's health", "101");
    assert!(player.says("The Fighter starts with 1 to 100 health"));
    player.fill("The Fighter's health", "99");
    player.sees("With these dice it can be won.");
    player.click("Start the battle");
    let session = crate::sessions::restarted(player.session());
    let battle = session.battle();
    assert_eq!(battle.start().borg().map(|borg| borg.health).collect::<Vec<_>>(), [30, 7, 7]);
    assert_eq!((battle.hero(Class::Fighter).health, battle.hero(Class::Fighter).points), (99, 0));
    assert!(battle.has_open_dice());
}

#[test]
fn a_balance_that_fails_leaves_the_figures() {
    let mut player = Player::at(Tab::Battle);
    player.clicks(&["New battle", "Design your own encounter"]);
    player.frames();
    player.fill("Their damage: value", "1000");
    player.click("Balance");
    player.sees("No health gives 50% wins, so nothing has changed.");
    assert!(player.says("10 Borg with 20-30 health, hitting for 1000"));
}
