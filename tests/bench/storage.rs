//! What a move writes, and how long a start takes, with ten years of daily puzzles behind the player.

use std::fs;
use std::path::Path;
use std::time::Instant;

use eframe::egui::Context;
use jiff::ToSpan;
use parlour::peg::{BoardType, Hole, Jump, Lattice, PegSolitaire, Position};
use parlour::save::autosave::resume;
use parlour::session::{Board, PegAction, Session, SessionAction, Source};
use parlour::ui::Options;

use crate::common::BERGHOLT;
use crate::quantile;

const DAYS: i32 = 3653;

/// The bytes that this process has written so far, by the kernel's count.
fn bytes_written() -> u64 {
    let counts = fs::read_to_string("/proc/self/io").unwrap();
    counts.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap().parse().unwrap()
}

fn size_of(folder: &Path) -> u64 {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum()
}

/// Solves a puzzle for each day, first with help and then alone. Each is the rest of a won English game, in a place of
/// its own, which is much quicker to make than the real puzzle and leaves as large a record.
fn solve_ten_years(session: &mut Session) {
    let mut won = PegSolitaire::from_type(BoardType::English);
    won.play_text(BERGHOLT).unwrap();
    for day in 0..DAYS {
        let date = jiff::civil::date(2026, 1, 1).checked_add(day.days()).unwrap();
        won.go_to(8 + (day % 10) as usize);
        let (indent, drop) = (day / 10 % 20, day / 200);
        let mut rows = vec![String::new(); drop as usize];
        rows.extend(won.position().rows().iter().map(|row| " ".repeat(indent as usize) + row));
        let start = Position::from_rows(Lattice::Square, &rows).unwrap();
        let shifted = |hole: Hole| Hole::new(hole.column + indent as u16, hole.row + drop as u16);
        let rest = &won.all_moves()[won.moves().len()..];
        let line = rest.iter().map(|jump| Jump { from: shifted(jump.from), to: shifted(jump.to) }).collect();
        for action in [PegAction::Play(line), PegAction::PlayRandom { seed: day as u64, most: usize::MAX }] {
            session
                .apply(SessionAction::play_puzzle(Board::of_puzzle("A day", start.clone(), Source::Daily(date))))
                .unwrap();
            session.apply(SessionAction::Peg(session.puzzle().unwrap().id(), action)).unwrap();
        }
        // The player agrees when the window offers to discard the oldest games.
        let oldest = session.closed().unsaved_work().skip(100).map(|closed| closed.id).collect();
        session.apply(SessionAction::Discard(oldest)).unwrap();
    }
    assert_eq!(session.records().progress.days().len(), DAYS as usize);
}

/// The milliseconds by the clock from nothing to an app that is ready to draw.
fn start_times(folder: &Path) -> Vec<f64> {
    let start = || {
        let began = Instant::now();
        let _app = parlour::launch::resumed_app(
            &Context::default(),
            Options { data_folder: Some(folder.into()), ..Options::default() },
        );
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..9).map(|_| start()).collect()
}

pub fn run() {
    for has_history in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let mut first = resume(folder.path());
        if has_history {
            solve_ten_years(&mut first.session);
        }
        first.store.unwrap().write(&first.session).unwrap();
        let times = start_times(folder.path());

        let mut resumed = resume(folder.path());
        let store = resumed.store.unwrap();
        let english = resumed.session.table().boards()[3].id();
        let mut won = PegSolitaire::from_type(BoardType::English);
        won.play_text(BERGHOLT).unwrap();
        let mut most = 0;
        for &jump in won.moves() {
            resumed.session.apply(SessionAction::Peg(english, PegAction::Play(vec![jump]))).unwrap();
            let before = bytes_written();
            store.write(&resumed.session).unwrap();
            most = most.max(bytes_written() - before);
        }
        println!(
            "  {}: the folder has {} KB; a move writes at most {:.1} KB; a start takes a median of {:.0} ms, worst {:.0} ms",
            if has_history { "ten years of daily puzzles" } else { "no history" },
            size_of(folder.path()) / 1000,
            most as f64 / 1000.0,
            quantile(&times, 0.5),
            quantile(&times, 1.0)
        );
    }
}
