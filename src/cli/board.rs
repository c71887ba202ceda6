//! Turns a `BOARD` argument into a game.

use super::args::{BoardArgs, SymbolArgs};
use super::failure::Failure;
use crate::peg::{BoardType, BuiltIn, PegSolitaire, Shape, library};
use crate::save::import::{Symbols, pegs};
use crate::save::{self, Fault, FileError};
use crate::session::Board;
use crate::text::{grouped, quoted};

impl SymbolArgs {
    pub fn named(&self) -> Result<Option<Symbols>, Failure> {
        if self.peg.is_none() && self.empty.is_none() {
            return Ok(None);
        }
        let symbols = Symbols::new(self.peg.unwrap_or('P'), self.empty.unwrap_or('.'));
        symbols
            .map(Some)
            .ok_or_else(|| Failure::Input("--peg and --empty must be two different, visible characters".to_owned()))
    }
}

/// A file's fault, with the flags that answer it where it is a question.
pub fn explain(error: FileError) -> Failure {
    match error.fault() {
        Fault::Symbols { .. } => Failure::Input(format!("{error}: use --peg and --empty")),
        _ => error.into(),
    }
}

impl BoardArgs {
    pub fn load(&self) -> Result<Board, Failure> {
        let name = self.board.to_string_lossy();
        let symbols = self.symbols.named()?;
        if let Some(board) = built_in(&name)? {
            let (title, start) = (board.to_string(), board.position()?);
            let Some(hole) = &self.hole else { return Ok(Board::built_in(&title, start)) };
            return Ok(Board::built_in(&title, start.full_but_for(hole.parse()?)?));
        }
        if self.hole.is_some() {
            return Err(Failure::Input(
                "--hole is for the built-in boards: a type, square:N, triangle:N or hexagon:N".to_owned(),
            ));
        }
        if self.board.symlink_metadata().is_err() {
            if pegs::is_id(&name) {
                return Ok(Board::new("Pegs game", PegSolitaire::from_position(pegs::read_id(&name)?)));
            }
            if let Some(puzzle) = library::puzzles().find(|puzzle| puzzle.title.eq_ignore_ascii_case(&name)) {
                return Ok(Board::built_in(puzzle.title, puzzle.position));
            }
            if !name.contains(['.', '/', '\\']) {
                return Err(Failure::Input(format!(
                    "{} is neither a file nor a board: use 1 to 6, french, wiegleb, asymmetric, english, diamond, triangle, \
                     square:N, triangle:N, hexagon:N, a library puzzle or a Pegs game ID",
                    quoted(&name)
                )));
            }
        }
        save::open_board(&self.board, symbols).map_err(explain)
    }
}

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
