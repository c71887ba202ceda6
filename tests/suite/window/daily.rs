//! The calendar, midnight, the clock and the result for a chat.

use std::time::Duration;

use eframe::egui::{Key, vec2};
use jiff::civil::{Date, date};
use parlour::Unwatched;
use parlour::peg::puzzles::library;
use parlour::peg::solver::{Target, shortest};
use parlour::session::{Board, Page, PegAction, SessionAction, Setting, Timeliness};
use parlour::ui::Options;

use super::player::Player;
use super::puzzles::play;

const MONDAY: Date = date(2027, 3, 1);
const TUESDAY: Date = date(2027, 3, 2);

fn on_today(today: Date) -> Player {
    let mut player = Player::with(Options { today: Some(today), ..Options::default() }, vec2(900.0, 600.0));
    player.ctrl(Key::Num3);
    player.act(SessionAction::ShowPage(Page::Puzzles));
    player.click("Today");
    player
}

/// Makes up to `jumps` jumps of the shortest win.
fn advance(player: &mut Player, jumps: usize) {
    let game = &player.session().puzzle().unwrap().game;
    let goal = Target::goal_of(game.start());
    let line = shortest(game.position(), game.in_hand(), goal, &Unwatched, &mut |_| {}).moves;
    play(player, &line[..jumps.min(line.len())]);
}

#[test]
fn an_earlier_day_is_solved_late_and_mends_no_streak() {
    let mut player = on_today(TUESDAY);
    assert!(!player.says("3 March 2027"));
    player.click("Monday 1 March 2027, not solved");
    player.click("Play this day's puzzle");
    advance(&mut player, usize::MAX);
    assert!(player.says("This day is solved, though late."));
    player.ctrl(Key::P);
    for words in
        ["Monday 1 March 2027, solved late", "Solve it to start a streak", "Longest streak: 0 days. Days solved: 1."]
    {
        assert!(player.says(words), "{words}");
    }
    player.click("The month before");
    assert!(player.says("Sunday 28 February 2027, not solved"));
}

#[test]
fn midnight_brings_the_new_day_and_a_game_under_way_keeps_its_own() {
    let mut player = on_today(MONDAY);
    player.click("Play today's puzzle");
    advance(&mut player, 1);
    player.window.state_mut().fixed_date = Some(TUESDAY);
    advance(&mut player, usize::MAX);
    assert_eq!(
        [MONDAY, TUESDAY].map(|day| player.session().records().progress.day_solved(day)),
        [Some(Timeliness::OnTime), None]
    );
    player.click("All puzzles");
    assert!(player.says("Tuesday 2 March 2027, not solved") && player.says("1 day in a row"));
    player.ctrl(Key::Num4);
    assert!(player.says("Tuesday 2 March 2027"));
}

#[test]
fn a_result_is_copied_in_three_lines_and_leads_to_another_puzzle() {
    let mut player = on_today(MONDAY);
    player.click("Play today's puzzle");
    // Without the focus the clock stands, so the time is exactly the one that is given here.
    player.window.input_mut().focused = false;
    player.frames();
    player.act(SessionAction::Peg(player.session().puzzle().unwrap().id(), PegAction::Restart));
    player.act(SessionAction::NoteTime(player.session().puzzle().unwrap().id(), Duration::from_secs(151)));
    assert!(!player.says("2:31"));
    player.clicks(&["View", "Clock in puzzles"]);
    assert!(player.says("2:31"));
    advance(&mut player, usize::MAX);
    player.sees("Nobody can do it in fewer. Time 2:31.");
    player.click("Copy result");
    let chains = player.session().puzzle().unwrap().game.chains();
    assert_eq!(
        player.clipboard,
        format!("Parlour: Monday 1 March 2027\n★★★ {chains} chains, par {chains}, first try\nTime 2:31")
    );
    assert!(player.says("chains (2:31)") && player.says("1 day in a row."));
    player.click("More puzzles");
    assert_eq!(player.session().puzzle().unwrap().title, "Pattern 1");
}

#[test]
fn the_clock_runs_only_for_a_puzzle_in_sight_and_in_focus() {
    let mut player = on_today(MONDAY);
    player.click("Play today's puzzle");
    // An action enters the time so far.
    let is_running = |player: &mut Player| {
        player.frames();
        let before = player.session().puzzle().unwrap().time;
        player.frames();
        player.act(SessionAction::NoteDate(MONDAY));
        player.session().puzzle().unwrap().time > before
    };
    assert!(is_running(&mut player));
    player.window.input_mut().focused = false;
    assert!(!is_running(&mut player));
    player.window.input_mut().focused = true;
    assert!(is_running(&mut player));
    player.ctrl(Key::Num2);
    assert!(!is_running(&mut player));
}

#[test]
fn a_win_with_help_says_that_the_day_is_still_open() {
    let mut player = on_today(TUESDAY);
    player.click("Play today's puzzle");
    player.clicks(&["Give up", "Computer", "Make one move"]);
    player.until(|player| !player.session().puzzle().unwrap().game.moves().is_empty());
    advance(&mut player, usize::MAX);
    player.sees("Only a win without help solves the day.");
}

#[test]
fn a_daily_win_is_among_the_best_games() {
    let mut player = on_today(MONDAY);
    player.click("Play today's puzzle");
    advance(&mut player, usize::MAX);
    player.act(SessionAction::play_puzzle(Board::of_library(library::by_name("Acorn").unwrap())));
    player.act(SessionAction::ShowPage(Page::Puzzles));
    player.clicks(&["Progress", "Open Monday 1 March 2027"]);
    let best = player.session().puzzle().unwrap();
    assert_eq!((best.title.as_str(), best.game.pegs()), ("Monday 1 March 2027", 1));
}

#[test]
fn the_clock_stands_still_while_a_dialog_covers_the_board() {
    let mut player = on_today(MONDAY);
    player.click("Play today's puzzle");
    let is_running = |player: &mut Player| {
        let [before, after] = [(); 2].map(|()| {
            player.act(SessionAction::Set(Setting::ShowsClock(true)));
            player.session().puzzle().unwrap().time
        });
        after > before
    };
    for cover in ["Rules", "Keys"] {
        assert!(is_running(&mut player));
        player.clicks(&["Help", cover]);
        assert!(!is_running(&mut player), "{cover}");
        player.press(Key::Escape);
    }
}
