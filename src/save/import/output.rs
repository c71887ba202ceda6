//! Reads the whole output of another program, and checks the games in it.

use std::cmp::Reverse;

use crate::peg::check::{Checker, Report};
use crate::peg::notation::boards::{Blocks, Declared, Symbols, is_staircase, likely_symbols};
use crate::peg::{Lattice, Position};
use crate::save::Fault;
use crate::words::tr;

/// The games of a program's output, of which there is at least one. Without `named` symbols, only `P` and `.` are taken
/// for granted. A board of rows and columns is played on `square`, which may allow diagonal jumps.
pub fn check(text: &str, named: Option<&Symbols>, square: Lattice) -> Result<Report, Fault> {
    let report = report(text, named.unwrap_or(&Symbols::usual()), square);
    if named.is_none()
        && report.forward_steps() == 0
        && let Some(question) = question_about_symbols(text, square)
    {
        return Err(question);
    }
    if report.rulings().len() > 0 {
        return Ok(report);
    }
    Err(match (&report.unreadable, &report.starts().collect::<Vec<usize>>()[..]) {
        (Some(gap), _) => Fault::content(gap),
        (None, []) => Fault::content(tr!(imports::output_no_board)),
        (None, &[line]) => Fault::on_line(line, tr!(imports::output_one_board)),
        (None, starts) => Fault::content(tr!(imports::output_only_starts, boards = starts.len())),
    })
}

fn report(text: &str, symbols: &Symbols, square: Lattice) -> Report {
    let mut checker = Checker::default();
    for block in Blocks::new(text, symbols, Declared::default()) {
        match block.position(Declared::default()) {
            // A legend has no three holes in a line.
            Ok(board) if !board.cells().any(|cell| board.can_be_jumped(cell.hole)) => {}
            Ok(board) => {
                // Programs print a triangle from the array that holds it, often without its indents.
                let is_triangle = board.lattice() == Lattice::Triangular || is_staircase(&board);
                let lattice = if is_triangle { Lattice::Triangular } else { square };
                checker.add(
                    block.line(),
                    Position::framed(lattice, board.width(), board.height(), |hole| board.state(hole)),
                );
            }
            Err(_) if block.is_slight() => {}
            Err(fault) => checker.add_unreadable(fault),
        }
    }
    checker.finish()
}

/// The fault that asks for the symbols, if some other pair than `P` and `.` shows a game. The pair with the most legal
/// steps is offered. Swapping the two turns any game into one that is printed backwards, so only forward steps count.
fn question_about_symbols(text: &str, square: Lattice) -> Option<Fault> {
    const SAMPLE_BYTES: usize = 20_000;
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let likely = likely_symbols(sample);
    let pairs = likely.iter().flat_map(|peg| likely.iter().filter_map(move |empty| Symbols::new(peg, empty)));
    let is_other = |symbols: &Symbols| {
        !symbols.are_usual() && !Symbols::new(&symbols.empty, &symbols.peg).is_some_and(|swapped| swapped.are_usual())
    };
    let rated = pairs.filter(is_other).map(|symbols| (report(sample, &symbols, square), symbols));
    let rated: Vec<(Report, Symbols)> = rated.filter(|(report, _)| report.forward_steps() > 0).collect();
    let (report, best) = rated.iter().min_by_key(|(report, _)| Reverse(report.forward_steps()))?;
    let is_in = |symbol: &String, symbols: &Symbols| [&symbols.peg, &symbols.empty].contains(&symbol);
    let others =
        likely.iter().filter(|symbol| !is_in(symbol, best) && rated.iter().any(|(_, symbols)| is_in(symbol, symbols)));
    let found = [&best.peg].into_iter().chain(others).chain([&best.empty]).cloned().collect();
    Some(Fault::Symbols { line: report.starts().next()?, found })
}
