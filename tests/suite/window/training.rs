//! Training in the window, the library's door, and starting afresh.

use eframe::egui::Key;
use parlour::Unwatched;
use parlour::peg::Jump;
use parlour::peg::puzzles::library;
use parlour::peg::puzzles::task::TaskState;
use parlour::session::{Outcome, Round, SessionAction, Tab};

use super::player::Player;
use super::puzzles::play;

fn way(player: &Player) -> Vec<Jump> {
    let board = player.session().puzzle().unwrap();
    let task = board.task().unwrap();
    let TaskState::OnTrack(line) = task.judge(&board.game, &Unwatched) else { panic!("not on track") };
    if task.one_jump_is_enough { line[..1].to_vec() } else { line }
}

fn outcome(player: &Player) -> Option<Outcome> {
    player.session().puzzle().unwrap().outcome
}

/// Waits for the next puzzle to be made, and goes on to it by Enter.
fn go_on(player: &mut Player) {
    player.until(|player| outcome(player).is_some() && player.find("Next puzzle").is_focused());
    player.press(Key::Enter);
    assert_eq!(outcome(player), None);
}

fn at_training() -> Player {
    let mut player = Player::at(Tab::Home);
    player.until(|player| player.window.state().is_idle());
    player.frames();
    player.click("Train");
    player
}

#[test]
fn enter_leads_through_all_three_kinds_and_the_level_rises() {
    let mut player = at_training();
    for title in ["Clear the board", "Find the key jump", "Make par"] {
        assert_eq!(player.session().puzzle().unwrap().title, title);
        let line = way(&player);
        play(&mut player, &line);
        if title == "Find the key jump" {
            player.sees("Yes, that jump keeps the win.");
            player.until(|player| player.session().puzzle().unwrap().game.pegs() == 1);
        }
        go_on(&mut player);
    }
    assert!(player.says("Level 8"));
    assert_eq!(player.session().closed().entries().len(), 0);
}

#[test]
fn a_miss_names_the_jump_that_lost_and_the_one_that_wins() {
    let mut player = at_training();
    let line = way(&player);
    play(&mut player, &line);
    go_on(&mut player);
    let key = way(&player)[0];
    let wrong = player.session().puzzle().unwrap().game.legal_moves().find(|&jump| jump != key).unwrap();
    play(&mut player, &[wrong]);
    player.sees(&format!("{wrong} loses."));
    player.sees(&format!("{key} would have won."));
    player.sees("It will come back tomorrow.");
    player.click("Undo");
    play(&mut player, &[key]);
    player.sees("That is how it goes.");
    let outcomes: Vec<Outcome> = player.session().records().training.tries().map(|one| one.outcome).collect();
    assert_eq!(outcomes, [Outcome::Solved, Outcome::Missed]);
}

#[test]
fn a_losing_move_from_the_table_comes_up_in_training_until_it_is_solved() {
    let mut player = Player::at(Tab::Pegs);
    player.act(crate::sessions::table_of([library::by_name("Stranded pegs").unwrap().position.clone()]));
    player.jump(1, "D3-D1");
    player.until(|player| player.session().records().progress.mistakes().len() == 1);
    player.clicks(&["Puzzles", "Train"]);
    player.until(|player| player.find("Start training").is_focused());
    player.press(Key::Enter);
    let line = way(&player);
    play(&mut player, &line);
    go_on(&mut player);
    assert!(player.says("Your own mistake"));
    let line = way(&player);
    play(&mut player, &line);
    player.until(|player| player.session().records().progress.mistakes().is_empty());
}

#[test]
fn practice_leaves_the_level_alone() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Puzzles", "Train", "Make par"]);
    player.until(|player| player.window.state().is_idle());
    player.frames();
    player.click("Practise");
    let line = way(&player);
    play(&mut player, &line);
    go_on(&mut player);
    assert_eq!(player.session().puzzle().unwrap().drill().unwrap().round, Round::Practice);
    assert!(player.says("Level 2") && player.says("This one is not rated."));
}

#[test]
fn home_leads_to_the_library_where_a_half_played_puzzle_is_marked() {
    let mut player = Player::at(Tab::Home);
    player.clicks(&[
        "Library",
        "1. Cross",
        "Puzzle D3 peg",
        "Puzzle B3 empty",
        "The next on this shelf",
        "All puzzles",
    ]);
    let marked: Vec<String> = player.words().into_iter().filter(|words| words.ends_with("half played")).collect();
    assert!(matches!(&marked[..], [tile] if tile.starts_with("1. Cross")), "{marked:?}");
}

#[test]
fn starting_afresh_asks_first_and_an_import_brings_all_back() {
    let mut player = at_training();
    let line = way(&player);
    play(&mut player, &line);
    let before = player.session().records().earned();
    player.clicks(&["All puzzles", "Progress"]);
    assert!(player.says("100% at the first try, of 1"));
    player.clicks(&["Start afresh", "Cancel"]);
    assert_eq!(player.documents.path().read_dir().unwrap().count(), 0);
    player.clicks(&["Start afresh", "Set my progress aside"]);
    player.until(|player| player.session().records().earned().is_empty());
    let file = player.documents.path().join(format!("Parlour progress {}.json", player.session().today()));
    player.act(SessionAction::ImportRecords(parlour::save::progress::read(&file).unwrap().records.into()));
    assert_eq!(player.session().records().earned(), before);
}
