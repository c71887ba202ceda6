//! Peg boards as people type them. Whatever could mean two things gets a question, not a guess.

use std::collections::BTreeMap;

use super::geometry;
use super::lines::{self, Line, Makeup, Symbols, is_heading};
use crate::peg::{Hole, Lattice, Position};
use crate::save::Fault;
use crate::text::quoted;

const NO_HOLE: char = '-';

/// What a header says of the grid.
#[derive(Default)]
struct Header {
    lattice: Option<Lattice>,
    goal: Option<(usize, Hole)>,
    no_hole: Option<char>,
}

impl Header {
    /// Takes the header's lines out of `lines`.
    fn take(lines: &mut Vec<Line>) -> Self {
        let mut header = Self::default();
        lines.retain(|line| {
            let lower = line.text.to_ascii_lowercase();
            let value = |key: &str| {
                line.text[lower.find(key)? + key.len()..].split([' ', ',', '\t']).find(|word| !word.is_empty())
            };
            let named = |name: &str| {
                [Lattice::Square, Lattice::Triangular]
                    .into_iter()
                    .find(|lattice| name.eq_ignore_ascii_case(&lattice.to_string()))
            };
            let lattice = value("lattice:").and_then(named);
            let goal = value("goal:").and_then(|goal| Some((line.number, goal.parse().ok()?)));
            let no_hole = value("no hole:").and_then(|mark| mark.parse().ok());
            header = Self {
                lattice: header.lattice.or(lattice),
                goal: header.goal.or(goal),
                no_hole: header.no_hole.or(no_hole),
            };
            lattice.is_none() && goal.is_none() && no_hole.is_none()
        });
        header
    }
}

/// Reads the one board in `text`. Without `named` symbols, only `P` and `.` are taken for granted.
pub fn read(text: &str, named: Option<Symbols>) -> Result<Position, Fault> {
    let mut lines = lines::clean(text)?;
    let header = Header::take(&mut lines);
    let position = read_rows(&lines, named, &header).or_else(|fault| match lines::without_row_labels(&lines) {
        Some(unlabelled) => read_rows(&unlabelled, named, &header),
        None => Err(fault),
    })?;
    // A header that names the mark for no hole means the frame as it is drawn.
    let position = if header.no_hole.is_some() { position } else { position.trimmed() };
    match header.goal {
        Some((line, goal)) => position.with_goal(Some(goal)).map_err(|error| Fault::on_line(line, error)),
        None => Ok(position),
    }
}

fn read_rows(lines: &[Line], named: Option<Symbols>, header: &Header) -> Result<Position, Fault> {
    let symbols = named.unwrap_or(Symbols::USUAL);
    let lines: Vec<(&Line, Makeup)> = lines.iter().map(|line| (line, Makeup::of(line, symbols))).collect();
    let no_hole = header.no_hole.or_else(|| named.and_then(|_| third_symbol(&lines)));
    let is_row = |makeup: &Makeup| makeup.marks() > 0 && makeup.foreign.keys().all(|&mark| Some(mark) == no_hole);
    let has_holes = |(_, makeup): &(&Line, Makeup)| is_row(makeup) && (makeup.known > 0 || header.no_hole.is_some());
    let is_doubtful =
        |(line, makeup): &&(&Line, Makeup)| !is_row(makeup) && makeup.resembles_row() && !is_heading(line, symbols);
    let doubt = |line: &Line, makeup: &Makeup| match makeup.foreign.keys().find(|&&mark| Some(mark) != no_hole) {
        Some(mark) if named.is_some() => Fault::on_line(
            line.number,
            format_args!("{} is not the peg, the empty hole or the mark for no hole", quoted(&mark.to_string())),
        ),
        _ => Fault::Symbols { line: line.number, found: commonest_marks(&lines, symbols) },
    };
    if let Some((line, makeup)) = lines.iter().find(is_doubtful) {
        return Err(doubt(line, makeup));
    }
    if let Some(found) = only_a_few_other_marks(&lines).filter(|_| named.is_none() && header.no_hole.is_none()) {
        return Err(Fault::Symbols { line: lines[0].0.number, found });
    }
    let (Some(first), Some(last)) = (lines.iter().position(has_holes), lines.iter().rposition(has_holes)) else {
        return Err(
            match lines
                .iter()
                .find(|(_, makeup)| makeup.resembles_row())
                .filter(|_| commonest_marks(&lines, symbols).len() > 1)
            {
                Some((line, makeup)) => doubt(line, makeup),
                None => Fault::on_line(
                    lines.first().map_or(1, |(line, _)| line.number),
                    "this is not a save, a Pegs game ID or a grid of pegs and holes",
                ),
            },
        );
    };
    let rows: Vec<&Line> =
        lines[first..=last].iter().filter(|(_, makeup)| is_row(makeup)).map(|&(line, _)| line).collect();
    // Rows may be evenly spaced by blank lines or rules. A wider gap starts another board.
    let step = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min().unwrap_or(1);
    if let Some(pair) = rows.windows(2).find(|pair| pair[1].number - pair[0].number > step) {
        return Err(Fault::on_line(
            pair[1].number,
            "a second board starts here, so the text holds two boards: keep just one",
        ));
    }
    let position = geometry::arrange(&rows, symbols, header.lattice)?;
    if position.pegs() == 0 && header.no_hole.is_none() {
        return Err(Fault::on_line(rows[0].number, "this grid has no pegs"));
    }
    Ok(position)
}

/// The mark for no hole beside named symbols: the commonest that is alone with them in a row.
fn third_symbol(lines: &[(&Line, Makeup)]) -> Option<char> {
    let mut counts: BTreeMap<char, (usize, usize)> = BTreeMap::new();
    for (_, makeup) in lines.iter().filter(|(_, makeup)| makeup.known > 0 && makeup.foreign.len() == 1) {
        for (&mark, &count) in &makeup.foreign {
            let (marks, rows) = counts.entry(mark).or_default();
            (*marks, *rows) = (*marks + count, *rows + 1);
        }
    }
    // A digit that only one line has is a figure of the header, such as the 7 of `7 7 2`.
    counts
        .into_iter()
        .filter(|&(mark, (_, rows))| rows > 1 || !mark.is_ascii_digit())
        .max_by_key(|&(_, count)| count)
        .map(|(mark, _)| mark)
}

/// The symbols of a grid so small that no single row looks like one, the commonest first.
fn only_a_few_other_marks(lines: &[(&Line, Makeup)]) -> Option<Vec<char>> {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for (&mark, count) in lines.iter().flat_map(|(_, makeup)| &makeup.foreign) {
        *counts.entry(mark).or_default() += count;
    }
    let is_grid = (2..=3).contains(&counts.len()) && counts.values().sum::<usize>() > counts.len();
    (is_grid && lines.iter().all(|(_, makeup)| makeup.known == 0)).then(|| by_count(&counts))
}

fn by_count(counts: &BTreeMap<char, usize>) -> Vec<char> {
    let mut marks: Vec<char> = counts.keys().copied().collect();
    marks.sort_by_key(|mark| std::cmp::Reverse(counts[mark]));
    marks
}

fn commonest_marks(lines: &[(&Line, Makeup)], symbols: Symbols) -> Vec<char> {
    const MOST: usize = 6;
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    let rows = || lines.iter().filter(|(_, makeup)| makeup.resembles_row());
    let only_figures = rows().all(|(line, _)| is_heading(line, symbols));
    for (line, _) in rows().filter(|(line, _)| only_figures || !is_heading(line, symbols)) {
        for mark in line.text.chars().filter(|&c| symbols.is_mark(c)) {
            *counts.entry(mark).or_default() += 1;
        }
    }
    by_count(&counts).into_iter().take(MOST).collect()
}

/// The plainest text that [`read`] turns back into exactly `position`.
pub fn write(position: &Position) -> String {
    let goal = position.goal().map(|goal| format!("goal: {goal}"));
    let plain: String = goal.iter().cloned().chain(drawn_rows(position)).map(|line| line + "\n").collect();
    if read(&plain, None).is_ok_and(|read| read == *position) {
        return plain;
    }
    let header = [Some(format!("lattice: {}", position.lattice())), Some(format!("no hole: {NO_HOLE}")), goal];
    let header = header.into_iter().flatten().collect::<Vec<String>>().join(", ");
    let rows = (0..position.height()).map(|row| position.row_text(row, ['P', '.', NO_HOLE]));
    std::iter::once(header).chain(rows).map(|line| line + "\n").collect()
}

fn drawn_rows(position: &Position) -> Vec<String> {
    let rows = position.rows();
    if position.lattice() == Lattice::Square {
        return rows;
    }
    let staggered = |(row, indent): (&String, usize)| {
        " ".repeat(indent) + row.chars().flat_map(|c| [c, ' ']).collect::<String>().trim_end()
    };
    rows.iter().zip((0..rows.len()).rev()).map(staggered).collect()
}
