//! Training through the session: levels, returns and repeats, and the records of format version 4.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use parlour::peg::puzzles::hint::HintStep;
use parlour::peg::puzzles::{daily, turns};
use parlour::peg::solver::{Target, shortest};
use parlour::peg::{Jump, Position};
use parlour::save::autosave::{self, resume};
use parlour::save::progress;
use parlour::session::*;
use parlour::{Random, Unwatched};

use crate::sessions::restarted;

const DAY: Date = date(2027, 3, 1);

fn on(day: Date) -> Session {
    let mut session = Session::default();
    session.apply(SessionAction::NoteDate(day)).unwrap();
    session
}

fn act(session: &mut Session, action: PegAction) {
    session.apply(SessionAction::Peg(session.puzzle().unwrap().id(), action)).unwrap();
}

fn open_next(session: &mut Session, seed: u64) -> Board {
    let next = next_training(session.records(), session.today(), TrainingWish::Next, seed);
    session.apply(SessionAction::play_puzzle(next.clone())).unwrap();
    next
}

fn end(session: &mut Session, outcome: Outcome) {
    session.apply(SessionAction::NoteOutcome(session.puzzle().unwrap().id(), outcome)).unwrap();
}

fn best_line(start: &Position) -> Vec<Jump> {
    shortest(start, None, Target::goal_of(start), &Unwatched, &mut |_| {}).moves
}

/// Trains a player who solves three in four puzzles at the level `strength`, and returns each level and success.
fn simulate(strength: f32, puzzles: usize, seed: u64) -> Vec<(f32, bool)> {
    let mut session = on(DAY);
    let mut random = Random::new(seed);
    let mut one_try = || {
        let level = open_next(&mut session, seed).drill().unwrap().level.number() as f32;
        let is_solved = random.share() < 1.0 / (1.0 + ((level - strength) / 1.5).exp() / 3.0);
        end(&mut session, if is_solved { Outcome::Solved } else { Outcome::Missed });
        (level, is_solved)
    };
    (0..puzzles).map(|_| one_try()).collect()
}

#[test]
fn players_settle_at_their_own_levels_within_thirty_puzzles_and_then_solve_three_in_four() {
    const PLAYERS: u64 = 8;
    for strength in [3.0, 7.0, 12.0, 17.0] {
        let runs: Vec<_> = (0..PLAYERS).map(|seed| simulate(strength, 90, seed)).collect();
        let error = runs.iter().map(|run| (run[29].0 - strength).abs()).sum::<f32>() / PLAYERS as f32;
        let later: Vec<bool> = runs.iter().flat_map(|run| &run[30..]).map(|&(_, is_solved)| is_solved).collect();
        let share = later.iter().filter(|&&is_solved| is_solved).count() as f32 / later.len() as f32;
        println!("strength {strength}: {error} levels off at puzzle 30, and then {share} solved");
        assert!(error <= 1.5 && (0.70..=0.80).contains(&share), "{strength}: {error}, {share}");
    }
}

#[test]
fn no_puzzle_repeats_within_a_thousand_even_at_the_lowest_level() {
    let mut session = on(DAY);
    let mut seen = HashSet::new();
    for _ in 0..1000 {
        assert!(seen.insert(turns::fingerprint(open_next(&mut session, 1).game.start())));
        end(&mut session, Outcome::Missed);
    }
}

#[test]
fn an_undo_a_hint_or_a_restart_is_a_miss_and_what_follows_counts_for_nothing() {
    for action in [PegAction::Undo, PegAction::Ask(Advice::Hint(HintStep::Part)), PegAction::Restart] {
        let mut session = on(DAY);
        let line = best_line(open_next(&mut session, 1).game.start());
        act(&mut session, PegAction::Play(line[..1].to_vec()));
        assert!(session.records().training.is_empty());
        act(&mut session, action);
        act(&mut session, PegAction::GoTo(0));
        act(&mut session, PegAction::Play(line));
        assert!(session.records().training.tries().map(|one| one.outcome).eq([Outcome::Missed]));
    }
}

#[test]
fn a_missed_puzzle_comes_back_turned_after_a_day_and_again_after_a_week() {
    let mut session = on(DAY);
    let missed = open_next(&mut session, 1).game.start().clone();
    end(&mut session, Outcome::Missed);
    let mut days = Vec::new();
    for (day, _puzzle) in (0..20).flat_map(|day| (0..2).map(move |puzzle| (day, puzzle))) {
        session.apply(SessionAction::NoteDate(DAY + day.days())).unwrap();
        let board = open_next(&mut session, 1);
        let is_return = board.drill().unwrap().round == Round::Return;
        if is_return {
            assert!(turns::images(&missed)[1..].contains(board.game.start()) && *board.game.start() != missed);
            days.push(day);
        }
        end(&mut session, Outcome::Solved);
    }
    assert_eq!(days, [1, 8]);
}

#[test]
fn two_computers_training_merges_in_any_order_and_twice() {
    let trained = |seed| {
        let mut session = on(DAY);
        for outcome in [Outcome::Solved, Outcome::Missed, Outcome::Solved] {
            open_next(&mut session, seed);
            end(&mut session, outcome);
        }
        session.apply(SessionAction::play_puzzle(session.daily_puzzle(DAY))).unwrap();
        act(&mut session, PegAction::Ask(Advice::Hint(HintStep::Jump)));
        Records::clone(restarted(&session).records())
    };
    let merged = |one: &Records, other: &Records| {
        let mut merged = one.clone();
        merged.merge(other);
        merged
    };
    let (here, there) = (trained(1), trained(2));
    let both = merged(&here, &there);
    assert_eq!((both.training.tries().len(), both.training.returns().len()), (6, 2));
    assert!(both == merged(&there, &here) && both == merged(&both, &there));
    assert_eq!(merged(&here, &both.changes_since(&here)), both);
}

#[test]
fn a_daily_remembers_its_tries_and_its_help() {
    let mut session = on(DAY);
    session.apply(SessionAction::play_puzzle(session.daily_puzzle(DAY))).unwrap();
    let line = best_line(&daily::puzzle(DAY));
    let id = session.puzzle().unwrap().id();
    assert!(matches!(
        session.apply(SessionAction::Peg(id, PegAction::Ask(Advice::Shortest))),
        Err(Refusal::DailyIsOpen)
    ));
    act(&mut session, PegAction::Play(line[..1].to_vec()));
    act(&mut session, PegAction::Restart);
    act(&mut session, PegAction::GiveUp);
    act(&mut session, PegAction::Ask(Advice::Shortest));
    act(&mut session, PegAction::PlayLine(line.clone()));
    let mut session = restarted(&session);
    session.apply(SessionAction::play_puzzle(session.daily_puzzle(DAY))).unwrap();
    act(&mut session, PegAction::Play(line));
    let board = session.puzzle().unwrap();
    assert!(board.credit().is_helped());
    assert_eq!(session.records().progress.solved(DailyGame::Puzzle, DAY), None);
    let par = par_of_own_score(board);
    assert!(session.chat_result(board, par).contains(", try 3, with help"), "{}", session.chat_result(board, par));
}

fn par_of_own_score(board: &Board) -> parlour::peg::rules::score::Par {
    let mut par = parlour::peg::puzzles::library::by_name("Acorn").unwrap().par;
    par.score = parlour::peg::rules::score::Score::of(&board.game);
    par
}

#[test]
fn a_day_that_was_solved_under_an_earlier_release_keeps_its_board() {
    let day = DAY.series(1.day()).find(|&day| daily::former_puzzle(day).is_some()).unwrap();
    let former = daily::former_puzzle(day).unwrap();
    let mut session = on(day);
    assert_eq!(*session.daily_puzzle(day).game.start(), daily::puzzle(day));
    session.apply(SessionAction::play_puzzle(Board::of_puzzle("Old", former.clone(), Source::Daily(day)))).unwrap();
    let line = best_line(&former);
    act(&mut session, PegAction::Play(line[..1].to_vec()));
    session.apply(SessionAction::play_puzzle(session.daily_puzzle(day))).unwrap();
    act(&mut session, PegAction::Play(line[1..].to_vec()));
    assert_eq!(*session.daily_puzzle(day).game.start(), former);
}

#[test]
fn a_fresh_start_outlasts_a_restart_and_is_refused_if_there_is_more_to_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let mut resumed = resume(folder.path());
    let (session, store) = (&mut resumed.session, resumed.store.unwrap());
    let train = |session: &mut Session| {
        open_next(session, 1);
        end(session, Outcome::Solved);
        store.write(session).unwrap();
        session.records().share()
    };
    let (early, all) = (train(session), train(session));
    assert!(matches!(session.apply(SessionAction::StartAfresh(early)), Err(Refusal::NotSetAside)));
    session.apply(SessionAction::StartAfresh(all)).unwrap();
    store.write(session).unwrap();
    drop(store);
    assert!(resume(folder.path()).session.records().is_empty());
}

#[test]
fn an_import_takes_the_settings_only_where_the_player_has_changed_none() {
    let folder = tempfile::tempdir().unwrap();
    let mut there = Session::default();
    there.apply(SessionAction::Set(Setting::Theme(Theme::Light))).unwrap();
    let first = progress::set_aside(folder.path(), DAY, there.records(), there.settings()).unwrap();
    assert_ne!(progress::set_aside(folder.path(), DAY, there.records(), there.settings()).unwrap(), first);
    let settings = progress::read(&first).unwrap().settings.unwrap();
    for (own, theme) in [(Setting::Tab(Tab::Coop), Theme::Light), (Setting::Muted(true), Theme::System)] {
        let mut here = Session::default();
        here.apply(SessionAction::Set(own)).unwrap();
        here.apply(SessionAction::ImportSettings(Box::new(settings.clone()))).unwrap();
        assert_eq!(here.settings().theme, theme);
    }
    // An import at the terminal leaves them for the next start, which takes them once.
    let data = folder.path().join("data");
    autosave::add_records(&data, &Records::default(), Some(&settings)).unwrap();
    let mut resumed = resume(&data);
    assert_eq!(resumed.session.settings().theme, Theme::Light);
    resumed.session.apply(SessionAction::Set(Setting::Theme(Theme::System))).unwrap();
    resumed.store.unwrap().write(&resumed.session).unwrap();
    assert_eq!(resume(&data).session.settings().theme, Theme::System);
}
