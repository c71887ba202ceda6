//! Prints a position as text, with its coordinates.

use std::fmt;

use crate::peg::{Lattice, Position, column_name};

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margin = self.height().to_string().len();
        let letters = column_name(self.width().saturating_sub(1)).to_string().len();
        // An even pitch lets each triangular row sit half a hole to the left of the one above.
        let (pitch, stagger) = match self.lattice() {
            Lattice::Square | Lattice::Diagonal => (letters + 1, 0),
            Lattice::Triangular => ((letters + 1).next_multiple_of(2), (letters + 1).div_ceil(2)),
        };
        let indent = |rows_below: u16| margin + stagger * usize::from(rows_below);
        write!(f, "{:1$}", "", indent(self.height()))?;
        (0..self.width()).try_for_each(|column| write!(f, "{:>pitch$}", column_name(column).to_string()))?;
        for (row, text) in (1..=self.height()).zip(self.rows()) {
            write!(f, "\n{:<1$}", format!("{row:>margin$}"), indent(self.height() - row))?;
            text.chars().try_for_each(|symbol| write!(f, "{symbol:>pitch$}"))?;
        }
        Ok(())
    }
}
