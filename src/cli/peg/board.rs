//! Turns a `BOARD` argument into a game.

use std::path::Path;

use crate::cli::args::{BoardArgs, SymbolArgs};
use crate::cli::failure::Failure;
use crate::peg::puzzles::library;
use crate::peg::{BoardType, BuiltIn, PegSolitaire, Shape};
use crate::platform::console::print_error;
use crate::save;
use crate::save::import::{Imported, Symbols, pegs};
use crate::save::{Fault, FileError};
use crate::session::{Board, Document};
use crate::text::quoted;
use crate::words::grouped;

impl SymbolArgs {
    /// The symbols that `--peg`, `--empty` and `--no-hole` name, if any of them is given.
    pub fn named(&self) -> Result<Option<Symbols>, Failure> {
        if self.peg.is_none() && self.empty.is_none() && self.no_hole.is_none() {
            return Ok(None);
        }
        let symbols = Symbols::new(self.peg.as_deref().unwrap_or("P"), self.empty.as_deref().unwrap_or("."));
        let Some(mut symbols) = symbols else {
            return Err(Failure::Input("--peg and --empty must be two different, visible symbols".to_owned()));
        };
        if let Some(mark) = &self.no_hole {
            symbols = symbols.with_no_hole(mark);
        }
        Ok(Some(symbols))
    }
}

/// Reads a file, and says on standard error how a text grid was taken.
pub fn open(path: &Path, symbols: Option<Symbols>) -> Result<Document, Failure> {
    let Imported { document, note, .. } = save::open_with_note(path, symbols).map_err(explain)?;
    if let Some(note) = note {
        print_error(&note);
    }
    Ok(document)
}

/// Turns a file's error into a failure. Where a grid's symbols are unknown, it adds the flags that name them.
pub fn explain(error: FileError) -> Failure {
    match error.fault() {
        Fault::Symbols { .. } => Failure::Input(format!("{error}: use --peg and --empty")),
        _ => error.into(),
    }
}

impl BoardArgs {
    /// The board that the argument names, with the options applied.
    pub fn load(&self) -> Result<Board, Failure> {
        let mut board = save::board_in(&self.board, self.document()?)?;
        if self.options.diagonal {
            board.game = board.game.with_diagonals().map_err(Failure::Input)?;
        }
        Ok(board)
    }

    /// The file that the board is read from, unless the argument names a built-in board.
    pub fn file(&self) -> Option<&Path> {
        matches!(built_in(&self.board.to_string_lossy()), Ok(None)).then_some(&self.board)
    }

    /// What the argument names, which in a file may be more than one board.
    pub fn document(&self) -> Result<Document, Failure> {
        let symbols = self.options.symbols.named()?;
        match self.named_board()? {
            Some(board) => Ok(Document::Peg(board.into())),
            None => open(&self.board, symbols),
        }
    }

    /// The board that the argument names, unless it is a file. A built-in board goes before an existing file, and that
    /// before a Pegs game ID or a library puzzle.
    fn named_board(&self) -> Result<Option<Board>, Failure> {
        let name = self.board.to_string_lossy();
        if let Some(board) = built_in(&name)? {
            let title = board.to_string();
            let start = board.position()?;
            let Some(hole) = &self.options.hole else { return Ok(Some(Board::built_in(&title, start))) };
            return Ok(Some(Board::built_in(&title, start.full_but_for(hole.parse()?)?)));
        }
        if self.options.hole.is_some() {
            return Err(Failure::Input(
                "--hole is for the built-in boards: a type, square:N, triangle:N or hexagon:N".to_owned(),
            ));
        }
        if self.board.symlink_metadata().is_err() {
            if pegs::is_id(&name) {
                return Ok(Some(Board::new("Pegs game", PegSolitaire::from_position(pegs::read_id(&name)?))));
            }
            if let Some(puzzle) = library::by_name(&name) {
                return Ok(Some(Board::built_in(&puzzle.name, puzzle.position.clone())));
            }
            if !name.contains(['.', '/', '\\']) {
                return Err(Failure::Input(format!(
                    "{} is neither a file nor a board: use 1 to 6, french, wiegleb, asymmetric, english, diamond, triangle, \
                     square:N, triangle:N, hexagon:N, a library puzzle or a Pegs game ID",
                    quoted(&name)
                )));
            }
        }
        Ok(None)
    }
}

/// The built-in board that a name such as `english`, `4` or `square:8` means, if it means one.
fn built_in(name: &str) -> Result<Option<BuiltIn>, Failure> {
    if let Some(board) = BoardType::from_name(name) {
        return Ok(Some(BuiltIn::Type(board)));
    }
    let Some((shape, side)) = name.split_once(':') else { return Ok(None) };
    let Some(shape) = Shape::ALL.iter().find(|known| known.to_string().eq_ignore_ascii_case(shape)) else {
        return Ok(None);
    };
    let (least, most) = shape.sides().into_inner();
    let side = side.parse().map_err(|_| {
        Failure::Input(format!("the side is a whole number from {least} to {}, not {}", grouped(most), quoted(side)))
    })?;
    Ok(Some(BuiltIn::Shape(*shape, side)))
}
