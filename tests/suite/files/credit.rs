//! What earns a record, and whose it is.

use std::sync::Arc;

use jiff::civil::date;
use parlour::battle::{Action, Battle, Mission, Policy, Setup};
use parlour::credit::{Author, Credit};
use parlour::peg::puzzles::hint::HintStep;
use parlour::peg::puzzles::library;
use parlour::peg::rules::tree::Branch;
use parlour::peg::solver::Target;
use parlour::peg::{Jump, Lattice, Position};
use parlour::save;
use parlour::session::{
    Advice, BattleAction, Board, Document, Page, PegAction, Place, RecordKey, Records, Session, SessionAction, Setting,
    Source, Tab,
};

use super::text_of;
use crate::sessions::{play, restarted, table_of};

fn jumps(text: &str) -> Vec<Jump> {
    text.split(' ').map(|jump| jump.parse().unwrap()).collect()
}

fn start() -> Position {
    Position::from_rows(Lattice::Square, &[".PP.P."]).unwrap()
}

fn act(session: &mut Session, action: PegAction) {
    session.apply(SessionAction::Peg(session.board_in_view().unwrap().id(), action)).unwrap();
}

fn credit(session: &Session) -> Credit {
    session.board_in_view().unwrap().credit()
}

fn best(session: &Session) -> String {
    session.records().get(&RecordKey::of(&start())).to_string()
}

/// A session in which `document` has been saved and opened.
fn opened(document: &Document) -> Session {
    let mut session = Session::default();
    session.apply(SessionAction::open(save::parse(text_of(document).as_bytes(), None).unwrap())).unwrap();
    session
}

/// A board with a won main line, and a won side line.
fn solved(source: Option<Source>) -> Document {
    let mut board = Board { source, ..Board::built_in("Theirs", start()) };
    board.game.play_text("B1-D1 D1-F1").unwrap();
    board.game.undo();
    board.game.play_text("E1-C1").unwrap();
    Document::Peg(Arc::new(board))
}

#[test]
fn no_walk_through_a_loaded_game_earns_anything() {
    let main_line = Branch { after: 1, jump: jumps("D1-F1")[0] };
    let walks = [
        vec![PegAction::GoTo(0), PegAction::GoTo(usize::MAX)],
        vec![PegAction::Undo, PegAction::Redo],
        vec![PegAction::Enter(main_line)],
        vec![PegAction::Promote],
        vec![PegAction::GoTo(0), PegAction::Redo, PegAction::Redo],
    ];
    for source in [None, Some(Source::Daily(date(2027, 3, 1)))] {
        for walk in &walks {
            let session = opened(&solved(source.clone()));
            for mut session in [restarted(&session), session] {
                for action in walk {
                    act(&mut session, action.clone());
                }
                assert!(session.board_in_view().unwrap().game.is_over());
                assert_eq!(**session.records(), Records::default(), "{walk:?}");
            }
        }
    }
}

#[test]
fn a_game_that_was_over_when_it_was_opened_earns_nothing_until_restart() {
    let side_line = Branch { after: 1, jump: jumps("E1-C1")[0] };
    let endings = [
        vec![PegAction::Undo, PegAction::Play(jumps("E1-C1"))],
        vec![PegAction::GoTo(0), PegAction::Play(jumps("B1-D1 D1-F1"))],
        vec![PegAction::Delete(side_line), PegAction::Play(jumps("E1-C1"))],
    ];
    for [first, second] in endings.map(|ending| <[PegAction; 2]>::try_from(ending).unwrap()) {
        let mut session = restarted(&opened(&solved(None)));
        act(&mut session, first);
        for mut session in [restarted(&session), opened(&Document::Peg(session.table().focused().share()))] {
            act(&mut session, second.clone());
            assert_eq!(**session.records(), Records::default(), "{second:?}");
            act(&mut session, PegAction::Restart);
            act(&mut session, PegAction::Play(jumps("B1-D1 D1-F1")));
            assert_eq!(best(&session), "1 peg in 1 chain");
        }
    }
}

#[test]
fn repeating_the_moves_of_a_finished_game_that_was_saved_at_its_start_earns_nothing() {
    let mut board = Board::built_in("Theirs", start());
    board.game.play_text("B1-D1 D1-F1").unwrap();
    board.game.go_to(0);
    let mut session = opened(&Document::Peg(Arc::new(board)));
    act(&mut session, PegAction::Play(jumps("B1-D1 D1-F1")));
    assert_eq!(**session.records(), Records::default());
}

#[test]
fn saving_and_reopening_a_board_or_a_table_changes_no_credit() {
    let first = || jumps("B1-D1");
    for (beginning, expected) in [
        (vec![PegAction::Play(first())], "1 peg in 1 chain"),
        (vec![PegAction::Ask(Advice::Shortest), PegAction::Play(first())], "1 peg in 1 chain, with help"),
        (vec![PegAction::PlayLine(first())], "1 peg in 1 chain, with help"),
        (vec![PegAction::PlayPasted(first())], "1 peg in 1 chain, with help"),
    ] {
        let mut session = Session::default();
        session.apply(table_of([start()])).unwrap();
        beginning.into_iter().for_each(|action| act(&mut session, action));
        for document in [Document::Peg(session.table().focused().share()), session.table().document()] {
            let mut session = opened(&document);
            act(&mut session, PegAction::Play(jumps("D1-F1")));
            assert_eq!(best(&session), expected);
        }
    }
}

#[test]
fn a_study_stays_an_import_when_it_is_saved() {
    let study = save::parse(b".PP.P.\n\nB1-D1", None).unwrap();
    assert_eq!(credit(&opened(&study)), Credit::Helped);
}

#[test]
fn a_game_in_which_the_computer_made_most_of_the_moves_is_nobodys_best() {
    let triangle = parlour::peg::BoardType::Triangle.position();
    let line = parlour::peg::solver::solve(&triangle, None, &parlour::Unwatched).moves;
    for (own_moves, is_best) in [(1, false), (6, false), (7, true)] {
        let mut session = Session::default();
        session.apply(table_of([triangle.clone()])).unwrap();
        act(&mut session, PegAction::PlayLine(line[..13 - own_moves].to_vec()));
        let mut session = opened(&session.table().document());
        act(&mut session, PegAction::Play(line[13 - own_moves..].to_vec()));
        assert_eq!(session.records().get(&RecordKey::of(&triangle)).helped.is_some(), is_best, "{own_moves}");
    }
    let (setup, actions) = won_mission();
    let mut session = Session::default();
    let by_advisor = actions[1..].iter().copied().map(BattleAction::PlayAdvised);
    for action in [BattleAction::start_with(setup, 1), BattleAction::Play(actions[0])].into_iter().chain(by_advisor) {
        session.apply(SessionAction::Battle(action)).unwrap();
    }
    assert!(session.battle().won_mission().is_some());
    assert_eq!(**session.records(), Records::default());
}

#[test]
fn a_file_that_claims_to_be_a_days_puzzle_never_solves_that_day() {
    let day = date(2027, 3, 1);
    let forged = Document::Peg(Arc::new(Board::of_puzzle("Forged", start(), Source::Daily(day))));
    let mut in_other_window = Session::default();
    in_other_window.apply(SessionAction::Adopt(Box::new(opened(&solved(Some(Source::Daily(day))))))).unwrap();
    in_other_window.apply(SessionAction::TakeBack(in_other_window.closed().entries()[0].id)).unwrap();
    for mut session in [opened(&forged), in_other_window] {
        act(&mut session, PegAction::Restart);
        act(&mut session, PegAction::Play(jumps("B1-D1 D1-F1")));
        assert_eq!(credit(&session), Credit::Own);
        assert!(session.records().progress.day_solved(day).is_none());
    }
}

/// A mission, and the actions that win it with the seed 1.
fn won_mission() -> (Setup, Vec<Action>) {
    let setup = Setup::Mission(&Mission::all()[4]);
    let mut battle = Battle::new(setup, 1);
    (setup, std::iter::from_fn(|| battle.step(Policy::Advisor)).collect())
}

#[test]
fn a_saved_battle_earns_its_stars_unless_it_was_over() {
    let (setup, actions) = won_mission();
    let last = actions.len() - 1;
    for (saved_after, is_won) in [(last, true), (last + 1, false)] {
        let mut battle = Battle::new(setup, 1);
        actions[..saved_after].iter().for_each(|&action| battle.play(action).unwrap());
        let mut session = restarted(&opened(&Document::Battle(Arc::new(battle))));
        for action in [BattleAction::GoTo(0), BattleAction::GoTo(usize::MAX), BattleAction::GoTo(last)] {
            session.apply(SessionAction::Battle(action)).unwrap();
        }
        assert_eq!(**session.records(), Records::default());
        session.apply(SessionAction::Battle(BattleAction::Play(actions[last]))).unwrap();
        let record = session.records().battles.get(setup);
        assert_eq!((record.own.is_some(), record.helped, session.battle().credit()), (is_won, None, Credit::Own));
    }
}

#[test]
fn each_move_keeps_its_author_through_side_lines_and_the_autosave() {
    let mut session = Session::default();
    session.apply(table_of([parlour::peg::BoardType::English.position()])).unwrap();
    let actions = [
        PegAction::Play(jumps("D2-D4")),
        PegAction::PlayLine(jumps("B3-D3")),
        PegAction::Undo,
        PegAction::PlayPasted(jumps("F3-D3")),
        PegAction::Play(jumps("E1-E3")),
    ];
    for action in actions {
        act(&mut session, action);
    }
    let authors = |session: &Session| [0, 1, 2].map(|after| session.table().focused().game.tree().author(after));
    let expected = [Some(Author::Player), Some(Author::Import), Some(Author::Player)];
    assert_eq!([authors(&session), authors(&restarted(&session))], [expected; 2]);
    act(&mut session, PegAction::Promote);
    assert_eq!([authors(&session), authors(&restarted(&session))], [expected; 2]);
    act(&mut session, PegAction::GoTo(1));
    act(&mut session, PegAction::Play(jumps("B3-D3")));
    assert_eq!(authors(&restarted(&session)), [Some(Author::Player), Some(Author::Computer), None]);
}

#[test]
fn the_players_own_game_stays_own_after_a_restart_of_the_program() {
    let mut session = Session::default();
    session.apply(table_of([start()])).unwrap();
    play(&mut session, 0, "B1-D1");
    let mut session = restarted(&session);
    play(&mut session, 0, "D1-F1");
    assert_eq!(session.records().get(&RecordKey::of(&start())).to_string(), "1 peg in 1 chain");
}

#[test]
fn restart_gives_a_clean_try_after_any_help_before_the_first_move() {
    for puzzle in [None, library::by_name("Acorn")] {
        for advice in
            [Some(Advice::Hint(HintStep::Peg)), Some(Advice::Hint(HintStep::Jump)), Some(Advice::Shortest), None]
        {
            let mut session = Session::default();
            session.apply(SessionAction::Set(Setting::Tab(Tab::Pegs))).unwrap();
            if let Some(puzzle) = puzzle {
                session.apply(SessionAction::play_puzzle(Board::of_library(puzzle))).unwrap();
            }
            assert!(!session.board_in_view().unwrap().can_restart());
            match advice {
                Some(advice) => act(&mut session, PegAction::Ask(advice)),
                None => drop(session.apply(SessionAction::Set(Setting::Coach(true))).unwrap()),
            }
            assert_eq!((credit(&session), session.board_in_view().unwrap().can_restart()), (Credit::Helped, true));
            act(&mut session, PegAction::Restart);
            assert_eq!(credit(&session), Credit::Own, "{advice:?}");
        }
    }
}

#[test]
fn the_coach_helps_only_the_board_that_is_on_screen() {
    let mut session = Session::default();
    let actions = [
        SessionAction::Set(Setting::Tab(Tab::Pegs)),
        SessionAction::ShowPage(Page::Puzzles),
        SessionAction::Set(Setting::Coach(true)),
    ];
    for action in actions {
        session.apply(action).unwrap();
    }
    let helped = |session: &Session| session.table().boards().iter().filter(|board| board.credit().is_helped()).count();
    assert_eq!(helped(&session), 0);
    session.apply(SessionAction::ShowPage(Page::Table)).unwrap();
    assert_eq!(helped(&session), 1);
}

#[test]
fn a_finished_puzzle_that_gives_way_can_always_be_found_again() {
    let acorn = library::by_name("Acorn").unwrap();
    let line =
        parlour::peg::solver::solve(&acorn.position, Target::goal_of(&acorn.position), &parlour::Unwatched).moves;
    let closed_after = |source, endings: &[PegAction]| {
        let mut session = Session::default();
        for ending in endings {
            let board = Board::of_puzzle("Acorn", acorn.position.clone(), Source::clone(&source));
            session.apply(SessionAction::play_puzzle(board)).unwrap();
            act(&mut session, ending.clone());
        }
        session.apply(SessionAction::open_board(Board::built_in("Another", start()), Place::Puzzle)).unwrap();
        session.closed().unsaved_work().count()
    };
    let own = [PegAction::Play(line.clone())];
    assert_eq!(closed_after(Source::Generated, &own), 1);
    assert_eq!(closed_after(Source::Daily(date(2027, 3, 1)), &own), 1);
    // Progress lists the best game of a library puzzle.
    assert_eq!(closed_after(Source::Library("Acorn".into()), &own), 0);
}
