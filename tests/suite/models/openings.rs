//! The opening book, against the rules and against the search without it.

use parlour::peg::solver::opening::{BOARDS, Opening};
use parlour::peg::solver::{Target, Verdict, decide, decide_without_book, lower_bound};
use parlour::peg::{BoardType, Jump, Position};
use parlour::{Unwatched, Watch};

use crate::common::replay;

/// Stops every search at once, so that only the book can answer.
struct NoSearch;

impl Watch for NoSearch {
    fn stopped(&self) -> bool {
        true
    }
}

fn best_finish(board: BoardType) -> Target {
    Target::Pegs(lower_bound(&board.position()))
}

fn after(board: BoardType, moves: &str) -> Position {
    let jumps: Vec<Jump> = moves.split(' ').map(|jump| jump.parse().unwrap()).collect();
    replay(&board.position(), &jumps).position().clone()
}

#[test]
fn every_row_is_read_and_every_win_is_legal() {
    let rows: Vec<&str> = include_str!("../../../src/peg/solver/openings.tsv").lines().collect();
    assert_eq!(Opening::all().count(), rows.len());
    for (row, Opening { board, position, win }) in rows.into_iter().zip(Opening::all()) {
        assert!(BOARDS.contains(&board));
        assert_eq!(position, after(board, row.split('\t').nth(1).unwrap()));
        let found = decide(&position, best_finish(board), &NoSearch);
        match win {
            Some(line) => {
                assert_eq!(replay(&position, &line).pegs(), best_finish(board).pegs(), "{row}");
                // A symmetric position may get the mirror image of its line.
                assert_eq!(
                    (found.verdict, replay(&position, &found.moves).pegs()),
                    (Verdict::Winning(None), best_finish(board).pegs()),
                    "{row}"
                );
            }
            None => assert_eq!(found.verdict, Verdict::Losing, "{row}"),
        }
    }
}

#[test]
fn a_sample_of_the_losses_is_proven_again() {
    let losses: Vec<Opening> = Opening::all().filter(|opening| opening.win.is_none()).collect();
    assert!(losses.len() > 20);
    for Opening { board, position, .. } in losses.into_iter().skip(3).step_by(9) {
        assert_eq!(
            decide_without_book(&position, best_finish(board), &Unwatched).verdict,
            Verdict::Losing,
            "{position}"
        );
    }
}

#[test]
fn what_follows_a_loss_is_lost_however_the_board_is_turned() {
    let one_peg = Target::Pegs(1);
    for moves in ["E3-E5 E6-E4 E8-E6", "C5-E5 F5-D5 H5-F5", "E7-E5 E4-E6 E2-E4"] {
        let position = after(BoardType::Wiegleb, moves);
        for jump in position.jumps() {
            assert_eq!(decide(&position.after(jump), one_peg, &NoSearch).verdict, Verdict::Losing, "{moves} {jump}");
        }
    }
    let unsettled = after(BoardType::Wiegleb, "E3-E5 E6-E4 E8-E6");
    assert_eq!(decide_without_book(&unsettled, one_peg, &NoSearch).verdict, Verdict::Unknown);
}
