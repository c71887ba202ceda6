//! Reads and writes a set of problems: a `set:` line, and then a study for each, which may have an `author:` and a
//! `text:` line.

use std::sync::Arc;

use super::study;
use super::study::{NAME_KEY, value_of};
use crate::peg::notation::boards::{Symbols, line_end};
use crate::peg::notation::write_tree;
use crate::save::Fault;
use crate::save::import::grid;
use crate::session::{Problem, ProblemSet, SetName};
use crate::text::{MAX_NAME_LENGTH, quoted};
use crate::words::tr;

const SET_KEY: &str = "set:";
const AUTHOR_KEY: &str = "author:";
const TEXT_KEY: &str = "text:";

/// The whole set as text, which [`read`] reads back.
pub fn write(set: &ProblemSet) -> String {
    let mut text = format!("{SET_KEY} {}\n", set.name.in_files());
    for problem in &set.problems {
        text += &format!("\n{NAME_KEY} {}\n", problem.name);
        for (key, value) in [(AUTHOR_KEY, &problem.author), (TEXT_KEY, &problem.text)] {
            if !value.is_empty() {
                text += &format!("{key} {value}\n");
            }
        }
        text += &grid::write(&problem.position);
        if !problem.solution.is_empty() {
            text += &format!("\n{}\n", problem.solution);
        }
    }
    text
}

/// Whether a text is a set: it has a second `name:` line, or a `set:` line before its first.
pub fn is_set(text: &str) -> bool {
    let mut headings =
        text.split(line_end(text)).filter(|line| [SET_KEY, NAME_KEY].iter().any(|key| value_of(key, line).is_some()));
    headings.next().is_some() && headings.any(|line| value_of(NAME_KEY, line).is_some())
}

/// Whether a text is a set that says so itself, and so is no other program's output.
pub fn is_declared(text: &str) -> bool {
    is_set(text) && text.split(line_end(text)).any(|line| value_of(SET_KEY, line).is_some())
}

/// Reads a set, which is named `title` unless it names itself. The second part says how the text was read, where there
/// was more to it than Parlour's own form.
pub fn read(text: &str, title: &str, symbols: Option<&Symbols>) -> Result<(ProblemSet, Option<String>), Fault> {
    let text = &anstream::adapter::strip_str(text).to_string();
    let lines: Vec<&str> = text.split(line_end(text)).collect();
    let starts: Vec<usize> = (0..lines.len()).filter(|&index| value_of(NAME_KEY, lines[index]).is_some()).collect();
    let (head, studies) = lines.split_at(starts.first().copied().unwrap_or(0));
    if let Some(index) = studies.iter().position(|line| value_of(SET_KEY, line).is_some()) {
        return Err(Fault::on_line(head.len() + index + 1, tr!(imports::second_set)));
    }
    let is_remark = |line: &&str| [SET_KEY, AUTHOR_KEY].iter().all(|key| value_of(key, line).is_none());
    if study::read(&head.iter().copied().filter(is_remark).collect::<Vec<_>>().join("\n"), symbols).is_ok() {
        return Err(Fault::on_line(head.len(), tr!(imports::nameless_board, key = NAME_KEY)));
    }
    let title: String = title.chars().take(MAX_NAME_LENGTH).collect();
    let name = head.iter().find_map(|line| value_of(SET_KEY, line)).unwrap_or(&title);
    let name = SetName::from_file(name).map_err(|error| Fault::at(tr!(imports::place_set_name), error))?;
    // An author who is named above the first problem is the author of all that name none.
    let author = head.iter().find_map(|line| value_of(AUTHOR_KEY, line)).unwrap_or_default();

    let mut problems = Vec::new();
    let mut first_note = None;
    for (index, &start) in starts.iter().enumerate() {
        let own = &lines[start..starts.get(index + 1).copied().unwrap_or(lines.len())];
        let mut found = read_problem(own, 0, index + 1, symbols);
        // Only a reading whose words are shown pays for the right line numbers.
        if found.as_ref().map_or(true, |(_, note)| note.is_some() && first_note.is_none()) {
            found = read_problem(own, start, index + 1, symbols);
        }
        let (mut problem, note) = found?;
        if problem.author.is_empty() {
            author.clone_into(&mut problem.author);
        }
        let problem = Problem { set: name.clone(), ..problem }.checked();
        problems.push(Arc::new(problem.map_err(|error| Fault::on_line(start + 1, error))?));
        first_note = first_note.or(note);
    }
    Ok((ProblemSet { name, problems }, first_note))
}

/// Reads the problem with this `number` from its own lines, which follow `lines_before` others.
fn read_problem(
    lines: &[&str],
    lines_before: usize,
    number: usize,
    symbols: Option<&Symbols>,
) -> Result<(Problem, Option<String>), Fault> {
    let mut lines = lines.to_vec();
    // Lines that are taken out leave blank ones, which keeps the line numbers in errors right.
    let mut take = |key: &str| {
        let values = lines
            .iter_mut()
            .filter(|line| value_of(key, line).is_some())
            .filter_map(|line| value_of(key, std::mem::take(line)));
        values.collect::<Vec<_>>().join(" ")
    };
    let [name, author, text] = [NAME_KEY, AUTHOR_KEY, TEXT_KEY].map(&mut take);
    let name = if name.is_empty() { format!("Problem {number}") } else { name };
    let study =
        study::read(&("\n".repeat(lines_before) + &lines.join("\n")), symbols).map_err(|fault| match fault {
            Fault::Symbols { .. } => fault,
            _ => Fault::at(tr!(imports::place_problem, number = number.to_string(), name = quoted(&name)), fault),
        })?;
    let solution = write_tree(study.game.tree());
    Ok((Problem { author, text, solution, ..Problem::new(&name, study.game.start().clone()) }, study.note))
}
