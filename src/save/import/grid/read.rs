//! Takes a text through each step of reading a grid, and refuses a result that is implausible as a peg board.

use super::block::Block;
use super::cells::{Symbols, is_wide};
use super::geometry::Spaced;
use super::header::Header;
use super::lines::Line;
use super::{block, find, geometry, lines};
use crate::peg::{Hole, Lattice, Position, places};
use crate::save::Fault;
use crate::text::quoted;
use crate::words::lines_numbered;

/// A board that was read from a text grid.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The board that the grid shows.
    pub position: Position,
    /// How the grid was read, unless the text was only rows of `P` and `.`.
    pub note: Option<String>,
}

/// Reads the one board in `text`. Without `named` symbols, only `P` and `.` are taken for granted.
pub fn read(text: &str, named: Option<Symbols>) -> Result<Reading, Fault> {
    let several = || several_boards(text, named.as_ref());
    let mut all = lines::clean(text).map_err(|fault| several().unwrap_or(fault))?;
    let header = Header::take(&mut all)?;
    // Either of these lines says that the rows are meant as they are drawn.
    let is_one_board = header.lattice.is_some() || header.no_hole.is_some();
    match read_lines(&all, &header, named.clone()) {
        reading if is_one_board => reading,
        Ok(reading) => match several() {
            Some(fault @ Fault::SeveralBoards { are_joined: true, .. }) => Err(fault),
            _ => Ok(reading),
        },
        Err(fault @ Fault::Symbols { .. }) => Err(fault),
        Err(fault) => Err(several().unwrap_or(fault)),
    }
}

/// The fault to report if `text` holds more than one board.
pub fn several_boards(text: &str, named: Option<&Symbols>) -> Option<Fault> {
    let found = find::boards(text, named.unwrap_or(&Symbols::usual()));
    Some(Fault::SeveralBoards { line: found.boards.get(1)?.line, are_joined: found.are_joined })
}

fn read_lines(all: &[Line], header: &Header, named: Option<Symbols>) -> Result<Reading, Fault> {
    let are_named = named.is_some();
    let mut symbols = named.unwrap_or_else(Symbols::usual);
    if let Some(symbol) = &header.no_hole {
        symbols = symbols.with_no_hole(symbol);
    }
    let reader = Reader { all, header, symbols, are_named };
    let plain = || reader.read(all, "");
    let otherwise =
        |fault, rows: Option<Vec<Line>>, form| rows.and_then(|rows| reader.read(&rows, form).ok()).ok_or(fault);
    let Reading { position, note } = match lines::of_array(all) {
        Some(rows) => reader.read(&rows, " from an array").or_else(|in_array| {
            // A title may have brackets or quotes too.
            plain().map_err(|fault| if 2 * rows.len() >= all.len() && rows.len() > 2 { in_array } else { fault })
        }),
        None => plain(),
    }
    .or_else(|fault| otherwise(fault, lines::without_row_labels(all), " with row labels"))
    .or_else(|fault| match lines::of_one_line(all) {
        // Where that line is the whole text, the fault of its rows is the true one.
        Some(rows) if all.len() == 1 && are_named => reader.read(&rows, " from one line"),
        rows => otherwise(fault, rows, " from one line"),
    })?;
    // A header that names the mark for no hole means the frame as it is drawn.
    let mut position = if header.no_hole.is_some() { position } else { position.trimmed() };
    if let Some(line) = header.diagonal {
        position = position.with_diagonals().map_err(|error| Fault::on_line(line, error))?;
    }
    if let Some((line, goal)) = &header.goal {
        position = position.with_goal_holes(goal).map_err(|error| Fault::on_line(*line, error))?;
    }
    Ok(Reading { position, note })
}

/// What stays the same while each form of a text's rows is tried.
struct Reader<'a> {
    /// Every line of the text that is not blank or a header line.
    all: &'a [Line],
    header: &'a Header,
    symbols: Symbols,
    /// Whether the player named the symbols.
    are_named: bool,
}

impl Reader<'_> {
    /// Reads `lines` as the board's rows. `form` tells the note how they were found, such as " from an array".
    fn read(&self, lines: &[Line], form: &str) -> Result<Reading, Fault> {
        let block = block::find(lines, &self.symbols, self.are_named)?;
        let arrange = |rows: &[Spaced]| {
            let position = geometry::arrange(rows, self.header.lattice);
            position.map_err(|(index, cause)| Fault::on_line(block.rows[index].line.number, cause))
        };
        let mut rows = geometry::spacing(&block.rows, &self.symbols)?;
        let mut position = arrange(&rows)?;
        if self.header.no_hole.is_none() {
            if block.no_hole.is_some() && has_no_neighbours_across(&position) {
                // The mark for no hole fills the gaps between staggered holes.
                for row in &mut rows {
                    row.retain(|(_, state)| state.is_some());
                }
                position = arrange(&rows)?;
            }
            if let Some(cause) = self.doubt(&position.trimmed(), &block) {
                return Err(Fault::on_line(block.rows[0].line.number, cause));
            }
        }
        Ok(Reading { note: self.note(&position, &block, form), position })
    }

    /// Why a reading may not be what was meant, and how to say so if it is.
    fn doubt(&self, board: &Position, block: &Block) -> Option<String> {
        const LONGEST_SINGLE_ROW: u16 = 11;
        const MOST_HOLES_WITHOUT_JUMPS: usize = 6;
        const SMALLEST_TRIANGLE: usize = 4;
        let side = usize::from(board.height());
        let holes = || board.cells().map(|cell| cell.hole);
        let symbols = || block.rows.iter().flat_map(|row| &row.cells).map(|cell| cell.symbol);
        let is_staircase = side >= SMALLEST_TRIANGLE
            && board.holes() == side * (side + 1) / 2
            && holes().all(|hole| hole.column <= hole.row);
        let is_enclosed = |place: &Hole| board.state(*place).is_none() && board.can_be_jumped(*place);
        // In a full rectangle, a customary filler is taken at its word.
        let is_filler =
            |mark: &str| symbols().count() == board.area() && mark.chars().all(|c| "-#_~xX0123456789".contains(c));
        let lone_mark = block
            .no_hole
            .filter(|&mark| !is_filler(mark))
            .filter(|&mark| self.symbols.no_hole.is_none() && symbols().filter(|&symbol| symbol == mark).count() == 1);
        let is_lopsided =
            || holes().any(|hole| board.state(Hole::new(board.width() - 1 - hole.column, hole.row)).is_none());
        let cause = match board.lattice() {
            _ if board.pegs() == 0 => "this grid has no pegs",
            _ if self.may_count_blanks(block) => {
                let mark = block.no_hole?;
                return Some(format!(
                    "{mark} could stand for {mark} blanks or for one: write the blanks out or, if it is one, add a line \"no hole: {mark}\""
                ));
            }
            _ if lone_mark.is_some() && places(board.width(), board.height()).any(|place| is_enclosed(&place)) => {
                let mark = lone_mark?;
                return Some(format!(
                    "{} stands once, among the holes: if it is no hole, add a line \"no hole: {mark}\"",
                    quoted(mark)
                ));
            }
            _ if self.header.lattice.is_some() => return None,
            Lattice::Triangular => return None,
            Lattice::Square if is_staircase => {
                "rows of 1, 2, 3... holes could be either lattice: stagger them, or add a line \"lattice: triangular\" or \"lattice: square\""
            }
            Lattice::Square
                if side == 1
                    && (board.width() > LONGEST_SINGLE_ROW
                        || (block.no_hole.is_some() && board.holes() < board.area())) =>
            {
                "the whole board is on one line: give each row a line of its own or, if it is one row, add a line \"lattice: square\""
            }
            Lattice::Square
                if self.header.diagonal.is_none()
                    && board.holes() > MOST_HOLES_WITHOUT_JUMPS
                    && !holes().any(|hole| board.can_be_jumped(hole)) =>
            {
                "no three of these holes are in a line, so no jump could be made: if that is meant, add a line \"lattice: square\""
            }
            Lattice::Square
                if block.no_hole.is_none()
                    && symbols().any(|symbol| symbol.contains(is_wide))
                    && is_lopsided()
                    && board.holes() < board.area() =>
            {
                "it is unclear how many spaces are as wide as one of these symbols: fill the gaps with a third symbol"
            }
            Lattice::Square | Lattice::Diagonal => return None,
        };
        Some(cause.to_owned())
    }

    /// Whether the mark for no hole is a digit that may count a run of blanks, as it does in chess's FEN. It is then never
    /// repeated, and the rows are not equally long as they stand.
    fn may_count_blanks(&self, block: &Block) -> bool {
        let is_count = |symbol: &str| symbol.parse::<u8>().is_ok_and(|count| count > 1);
        let is_repeated = |row: &block::Row| {
            row.cells.windows(2).any(|pair| pair.iter().all(|cell| Some(cell.symbol) == block.no_hole))
        };
        block.no_hole.is_some_and(is_count)
            && !block.rows.iter().any(is_repeated)
            && block.rows.iter().any(|row| row.cells.len() != block.rows[0].cells.len())
    }

    /// Says how the board was read, unless there was nothing to infer and no line with words was passed over.
    fn note(&self, board: &Position, block: &Block, form: &str) -> Option<String> {
        let is_used = |line: &&Line| block.rows.binary_search_by_key(&line.number, |row| row.line.number).is_ok();
        let has_words = |line: &&Line| line.text.contains(char::is_alphanumeric);
        let passed_over: Vec<usize> =
            self.all.iter().filter(|line| has_words(line) && !is_used(line)).map(|line| line.number).collect();
        let Symbols { peg, empty, .. } = &self.symbols;
        let mut note = format!("read a {} board{form}, with {} for a peg", board.lattice(), quoted(peg));
        note += &match block.no_hole {
            Some(symbol) => format!(", {} for an empty hole and {} for no hole", quoted(empty), quoted(symbol)),
            None => format!(" and {} for an empty hole", quoted(empty)),
        };
        if !passed_over.is_empty() {
            note += &format!(", and passed over {}", lines_numbered(&passed_over));
        }
        (self.are_named || !form.is_empty() || !passed_over.is_empty()).then_some(note)
    }
}

/// Whether some row has several holes, and yet no two holes stand side by side.
fn has_no_neighbours_across(board: &Position) -> bool {
    let has_hole = |column, row| board.state(Hole::new(column, row)).is_some();
    board.holes() > usize::from(board.height())
        && !board.cells().any(|cell| has_hole(cell.hole.column + 1, cell.hole.row))
}
