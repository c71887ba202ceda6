//! Keeping the table in order: restarting it, saving it, its looks, and what stays in sight.

use eframe::egui::{Id, Key, Modifiers, vec2};
use egui_kittest::kittest::NodeT;
use parlour::battle::{Action, Class, Policy};
use parlour::peg::puzzles::library;
use parlour::peg::{BoardType, Lattice, Position, Shape};
use parlour::save;
use parlour::session::{BattleAction, Board, Document, Look, Page, SessionAction, Setting, Source, Tab, Table};
use parlour::ui::Options;

use super::files::choose;
use super::player::Player;
use crate::sessions::{restarted, table_of};

fn take_back(player: &mut Player) {
    player.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::T);
}

#[test]
fn restart_all_and_the_five_boards_can_be_taken_back() {
    let mut player = Player::at(Tab::Pegs);
    player.clicks(&["Board 2 menu", "Close board"]);
    player.jump(1, "D1-D3");
    player.jump(3, "D2-D4");
    let played = player.session().table().clone();
    player.clicks(&["Game", "Restart all"]);
    let table = player.session().table();
    assert!(table.document().is_untouched());
    assert_eq!((table.seats(), table.focus()), (played.seats(), 2));
    player.click("Take back");
    assert_eq!(player.session().table().document(), played.document());
    player.clicks(&["Game", "Back to the five boards"]);
    assert_eq!(player.session().table().document(), Table::default().document());
    take_back(&mut player);
    assert_eq!(player.session().table().document(), played.document());
}

#[test]
fn the_first_save_asks_and_enter_takes_the_likelier() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_table) in [("one.parlour", false), ("all.parlour", true)] {
        let mut player = Player::at(Tab::Pegs);
        if is_table {
            player.jump(1, "D1-D3");
        }
        player.jump(4, "D2-D4");
        player.ctrl(Key::S);
        assert!(player.says("The whole table") && player.says("Only this board: English"));
        player.press(Key::Enter);
        choose(&mut player, &folder.path().join(name));
        player.sees(&format!("Saved in {name}"));
        assert_eq!(matches!(save::open(&folder.path().join(name), None).unwrap(), Document::Table(_)), is_table);
        player.ctrl(Key::S);
        assert!(!player.says("What should be saved?"));
    }
}

#[test]
fn a_saved_puzzle_opens_as_that_puzzle_and_a_false_one_on_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("puzzle.parlour");
    let mut real = Board::of_library(library::on_shelf(library::Shelf::Classics).next().unwrap());
    let jump = real.game.position().jumps().next().unwrap();
    real.game.play(jump).unwrap();
    let english = |source| Board::of_puzzle("False", BoardType::English.position(), source);
    let day = Source::Daily(jiff::civil::date(2026, 3, 1));
    let false_ones = [real.source.clone().unwrap(), day, Source::Problem].map(english);
    for (board, page) in [(real, Page::Puzzle)].into_iter().chain(false_ones.map(|board| (board, Page::Table))) {
        save::write(&file, &Document::Peg(board.clone().into())).unwrap();
        let mut player = Player::with(Options { files: vec![file.clone()], ..Options::default() }, vec2(1280.0, 800.0));
        player.sees("Saved in puzzle.parlour");
        assert_eq!(player.session().page(), page);
        assert_eq!(**player.session().board_in_view().unwrap(), board);
    }
}

#[test]
fn a_best_finish_of_several_pegs_is_named() {
    let mut player = Player::at(Tab::Pegs);
    player.act(table_of([Shape::Square.position(10).unwrap()]));
    player.sees("Can reach 2 pegs");
    assert!(!player.says("Can be won"));
}

#[test]
fn only_a_long_line_of_undone_turns_gets_the_banner() {
    for (undone, has_banner) in [(1, false), (6, false), (7, true)] {
        let mut player = Player::at(Tab::Battle);
        let battle = |player: &mut Player, action| player.act(SessionAction::Battle(action));
        for _ in 0..undone {
            battle(&mut player, BattleAction::Step(Policy::Script));
        }
        battle(&mut player, BattleAction::GoTo(0));
        let first = player.session().battle().state().living_borg().next().unwrap().id;
        battle(&mut player, BattleAction::Play(Action::Attack(Class::Healer, first)));
        player.frames();
        assert_eq!(player.says("Recently closed"), has_banner, "{undone}");
        assert_eq!(player.session().closed().entries().len(), 1);
    }
}

#[test]
fn the_result_card_hides_no_peg() {
    for size in [vec2(900.0, 600.0), vec2(1280.0, 800.0)] {
        let mut player = Player::with(Options::default(), size);
        player.act(SessionAction::Set(Setting::Tab(Tab::Pegs)));

        player.act(table_of([Position::from_rows(Lattice::Square, &[".....", "PP...", "....."]).unwrap()]));
        player.frames();
        player.jump(1, "A2-C2");
        player.sees("Close the result");
        player.frames();
        let card = player.window.ctx.memory(|memory| memory.area_rect(Id::unique("result"))).unwrap();
        assert!(!card.intersects(player.find("Board 1 C2").rect()));
    }
}

#[test]
fn help_is_marked_before_it_is_taken() {
    let is_marked = |player: &Player, name| {
        player.find(name).accesskit_node().description().is_some_and(|words| words.contains("Counts as help"))
    };
    let mut player = Player::analysing(Tab::Pegs);
    assert_eq!(
        ["Hint", "Coach", "Shortest", "Status", "Undo"].map(|name| is_marked(&player, name)),
        [true, true, true, false, false]
    );
    player.act(SessionAction::play_puzzle(Board::of_library(
        library::on_shelf(library::Shelf::Classics).next().unwrap(),
    )));
    player.frames();
    assert!(is_marked(&player, "Status") && !is_marked(&player, "Hint"));
    player.click("Hint");
    player.sees("This hint is free");
    assert!(is_marked(&player, "Hint") && !player.session().puzzle().unwrap().assisted);
}

#[test]
fn a_look_is_chosen_in_view_and_kept() {
    let mut player = Player::at(Tab::Pegs);
    for look in Look::ALL.into_iter().rev() {
        player.clicks(&["View", "Boards and pegs", &look.to_string()]);
        assert_eq!(restarted(player.session()).settings().look, look);
    }
}
