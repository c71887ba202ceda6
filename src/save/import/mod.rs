//! Tells the formats apart by their content, never by a file's name.

pub mod grid;
pub mod output;
pub mod pegs;
pub mod study;

use std::path::Path;
use std::sync::Arc;

pub use grid::Symbols;

use crate::peg::PegSolitaire;
use crate::peg::check::CheckedGame;
use crate::save::{Fault, format};
use crate::session::{Board, Document};

/// What was read from a file or from pasted text.
#[derive(Clone)]
pub struct Imported {
    pub document: Document,
    /// How a text grid was read, where there was more to it than its rows.
    pub note: Option<String>,
}

/// Reads a Parlour save, a Pegs save or game ID, or a study, which may be only a text grid. A game with no name of its
/// own gets `title`. An autosave's large games are looked for in `folder`.
pub fn read(text: &str, title: &str, folder: Option<&Path>, symbols: Option<Symbols>) -> Result<Imported, Fault> {
    // Drop byte-order marks that were pasted or doubled, and DOS's end-of-file mark.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    let start = without_fence(text.trim_start()).trim_start();
    let mut note = None;
    let mut name = None;
    let game = if start.is_empty() {
        return Err(Fault::content("it is empty"));
    } else if let Some(save) = wrapped_save(text) {
        return format::read(&save, folder).map(|document| Imported { document, note });
    } else if is_json(start) {
        return format::read(text, folder).map(|document| Imported { document, note });
    } else if pegs::is_save(start) {
        pegs::read_save(start)?
    } else if pegs::is_id(start) {
        PegSolitaire::from_position(pegs::read_id(start)?)
    } else {
        let study = study::read(text, symbols.as_ref()).map_err(|fault| transcript_fault(text).unwrap_or(fault))?;
        note = study.note;
        name = study.name;
        study.game
    };
    let board = Board { was_opened_over: game.is_over(), ..Board::new(name.as_deref().unwrap_or(title), game) };
    Ok(Imported { document: Document::Peg(Arc::new(board)), note })
}

/// Reads as [`read`] does, and opens a text with several boards as the replay of another program's game.
pub fn read_or_check(
    text: &str,
    title: &str,
    folder: Option<&Path>,
    symbols: Option<Symbols>,
) -> Result<Imported, Fault> {
    let fault = match read(text, title, folder, symbols.clone()) {
        Err(fault @ (Fault::SeveralBoards { .. } | Fault::Symbols { .. } | Fault::Content(_)))
            if !is_json(text.trim_start()) =>
        {
            fault
        }
        result => return result,
    };
    match output::check(text, symbols.as_ref()) {
        Ok(games) => Ok(replay(title, games)),
        Err(question @ Fault::Symbols { .. }) => Err(question),
        Err(_) => Err(fault),
    }
}

/// The replay of the first game with an illegal step, or else of the first game. The note is the verdict.
fn replay(title: &str, mut games: Vec<CheckedGame>) -> Imported {
    let count = games.len();
    let index = games.iter().position(|checked| checked.illegal.is_some()).unwrap_or(0);
    let checked = games.swap_remove(index);
    let verdict = match count {
        1 => checked.to_string(),
        _ if checked.illegal.is_some() => format!("in game {} of {count}, {checked}", index + 1),
        _ => format!("all {count} games are legal, and this is the first: {checked}"),
    };
    Imported { document: Document::Peg(Arc::new(Board::replaying(title, checked, &verdict))), note: Some(verdict) }
}

/// The fault to report if `text` is a copied battle log or raid, for which a fault about grids would mislead.
fn transcript_fault(text: &str) -> Option<Fault> {
    let what = [("Borg", "the log of a battle"), ("Thief 1", "the story of a raid")];
    let (_, what) = what.into_iter().find(|(word, _)| text.contains(word))?;
    Some(Fault::content(format_args!("this is {what}, which is only for reading: to pass a game on, save it")))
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
        && !study::is_named(before);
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
