//! Tells the formats apart by their content, never by a file's name.

pub mod grid;
pub mod output;
pub mod pegs;
pub mod set;
pub mod study;

use std::path::Path;
use std::sync::Arc;

use crate::peg::check::Report;
pub use crate::peg::notation::boards::Symbols;
use crate::peg::{Lattice, PegSolitaire};
use crate::save::{Fault, format};
use crate::session::{Board, Document};
use crate::words::{Language, tr};

/// What was read from a file or from pasted text.
#[derive(Clone)]
pub struct Imported {
    pub document: Document,
    /// How a text grid was read, where there was more to it than its rows.
    pub note: Option<String>,
    /// The games of another program's output, if it has several. The document is then the first of the gravest kind.
    pub several: Option<Arc<Report>>,
}

/// Reads a Parlour save, a Pegs save or game ID, a set, or a study, which may be only a text grid. A game with no name of its
/// own gets `title`. An autosave's large games are looked for in `folder`.
pub fn read(text: &str, title: &str, folder: Option<&Path>, symbols: Option<Symbols>) -> Result<Imported, Fault> {
    // Drop byte-order marks that were pasted or doubled, and DOS's end-of-file mark.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    let start = without_fence(text.trim_start()).trim_start();
    let mut note = None;
    let mut name = None;
    let game = if start.is_empty() {
        return Err(Fault::content(tr!(file_faults::empty)));
    } else if let Some(save) = wrapped_save(text) {
        return format::read(&save, folder).map(|document| Imported { document, note, several: None });
    } else if is_json(start) {
        return format::read(text, folder).map(|document| Imported { document, note, several: None });
    } else if pegs::is_save(start) {
        pegs::read_save(start)?
    } else if pegs::is_id(start) {
        PegSolitaire::from_position(pegs::read_id(start)?)
    } else if set::is_set(text) {
        let (set, note) = set::read(text, title, symbols.as_ref())?;
        return Ok(Imported { document: Document::Set(Arc::new(set)), note, several: None });
    } else {
        let study = study::read(text, symbols.as_ref()).map_err(|fault| transcript_fault(text).unwrap_or(fault))?;
        note = study.note;
        name = study.name;
        study.game
    };
    let board = Board { was_opened_over: game.is_over(), ..Board::new(name.as_deref().unwrap_or(title), game) };
    Ok(Imported { document: Document::Peg(Arc::new(board)), note, several: None })
}

/// Reads as [`read`] does, and opens a text with several boards as the replay of another program's game.
pub fn read_or_check(
    text: &str,
    title: &str,
    folder: Option<&Path>,
    symbols: Option<Symbols>,
) -> Result<Imported, Fault> {
    // A text this long is read as an output first, since reading it as a study takes several copies of it.
    const LONG: usize = 1 << 20;
    let is_long_output = text.len() > LONG && !is_json(text.trim_start()) && !study::is_named(text);
    let second_board = is_long_output.then(|| grid::second_board(text, symbols.as_ref())).flatten();
    let fault = match second_board.map_or_else(|| read(text, title, folder, symbols.clone()), Err) {
        Err(fault @ (Fault::SeveralBoards { .. } | Fault::Symbols { .. } | Fault::Content(_)))
            if !is_json(text.trim_start()) && !set::is_declared(text) =>
        {
            fault
        }
        result => return result,
    };
    match output::check(text, symbols.as_ref(), Lattice::Square) {
        // A set with a fault in it has several boards too, and its fault must be told.
        Ok(report) if report.has_steps() || (report.starts().len() > 1 && !set::is_set(text)) => {
            Ok(replay(title, report))
        }
        Err(question @ Fault::Symbols { .. }) if !set::is_set(text) => Err(question),
        Ok(_) | Err(_) => Err(fault),
    }
}

/// The replay of the first game that is illegal, or else incomplete, or else of the first game. The note is its verdict.
fn replay(title: &str, report: Report) -> Imported {
    let gravest = report.ruling();
    let checked = report.game(report.rulings().position(|ruling| ruling == gravest).unwrap_or(0));
    let has_several = report.rulings().len() > 1;
    Imported {
        note: Some(checked.to_string()),
        document: Document::Peg(Arc::new(Board::replaying(title, checked))),
        several: has_several.then(|| Arc::new(report)),
    }
}

/// The fault to report if `text` is a copied battle log or raid, for which a fault about grids would mislead.
fn transcript_fault(text: &str) -> Option<Fault> {
    // It may have been copied in any language. Every log names a Borg, and every story the first thief.
    let has = |name: fn() -> String| Language::all().any(|language| text.contains(&language.during(name)));
    if has(|| tr!(battle_sides::borg_name, number = "").trim().to_owned()) {
        Some(Fault::content(tr!(imports::battle_log)))
    } else {
        has(|| tr!(coop_raid::thief_name, thief = 1)).then(|| Fault::content(tr!(imports::raid_story)))
    }
}

/// The text inside a Markdown code fence, in which games are often passed on. Other text is returned whole.
fn without_fence(text: &str) -> &str {
    let inside = text.strip_prefix("```").and_then(|rest| rest.split_once('\n')?.1.trim_end().strip_suffix("```"));
    inside.unwrap_or(text)
}

/// Finds a Parlour save under a comment or in a code fence, so that its rows are not taken for a grid. The lines before
/// it are blanked, which keeps the line numbers in errors right.
pub(super) fn wrapped_save(text: &str) -> Option<String> {
    let (before, save) = text.split_at(text.find('{')?);
    let wrapped = before.contains(|c: char| !c.is_whitespace() && c != '[')
        && save.contains("\"parlour\"")
        && !study::is_named(before)
        && !set::is_set(text);
    wrapped.then(|| "\n".repeat(before.matches('\n').count()) + save.trim_end().trim_end_matches('`'))
}

/// Whether the text is JSON, and not a grid that starts with a bracket because it is an array from source code.
fn is_json(start: &str) -> bool {
    const DEEPEST_GRID: usize = 2;
    let is_opening = |c: char| c == '[' || c == '{';
    let rest = start.trim_start_matches(|c: char| is_opening(c) || c.is_whitespace());
    let opened = &start[..start.len() - rest.len()];
    match opened.matches(is_opening).count() {
        0 => false,
        // Strings in braces with no key among them are an array from C or Java.
        1 if opened.starts_with('{') => rest.contains(':') || rest.matches('"').count() < 4,
        depth => depth > DEEPEST_GRID || rest.contains("\":"),
    }
}
