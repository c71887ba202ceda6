//! Reads the header lines, which say what a grid cannot show: `lattice:`, `no hole:`, `jumps:` and `goal:`.

use crate::peg::notation::boards::{line_end, plain};
use crate::peg::{Hole, Lattice};
use crate::save::Fault;

/// What the header lines of a text say. Where a key is repeated, its first value counts.
#[derive(Default)]
pub struct Header {
    pub lattice: Option<Lattice>,
    pub no_hole: Option<String>,
    /// The number of the line that asks for diagonal jumps.
    pub diagonal: Option<usize>,
    /// The number of the line that gives the goal, and the goal's holes.
    pub goal: Option<(usize, Vec<Hole>)>,
}

impl Header {
    /// The header of `text`, and the text with the header's lines left blank.
    pub fn take(text: &str) -> Result<(Self, String), Fault> {
        let mut header = Self::default();
        let mut rest = String::new();
        for (number, line) in (1..).zip(text.split(line_end(text))) {
            if !(line.contains(':') && header.read(number, &plain(line))?) {
                rest += line;
            }
            rest.push('\n');
        }
        Ok((header, rest))
    }

    /// Takes in what the line with this `number` says, and returns whether it is a header line.
    fn read(&mut self, number: usize, line: &str) -> Result<bool, Fault> {
        let lower = line.to_ascii_lowercase();
        let values = |key: &str| {
            let rest = lower.find(key).map_or("", |at| &line[at + key.len()..]);
            rest.split([' ', ',', '\t']).filter(|word| !word.is_empty())
        };
        let says = |key, value: &str| values(key).next().is_some_and(|word| word.eq_ignore_ascii_case(value));
        let lattice =
            [Lattice::Square, Lattice::Triangular].into_iter().find(|lattice| says("lattice:", &lattice.to_string()));
        let no_hole = values("no hole:").next().filter(|symbol| symbol.chars().count() <= 2);
        let goal: Vec<Hole> = values("goal:").map_while(|word| word.parse().ok()).collect();
        // A word with a digit that follows the goal's holes is a mistyped hole, and must not be dropped in silence.
        if !goal.is_empty()
            && let Some(mistyped) = values("goal:").nth(goal.len())
            && mistyped.contains(|c: char| c.is_ascii_digit())
        {
            mistyped.parse::<Hole>().map_err(|error| Fault::on_line(number, error))?;
        }
        let diagonal = says("jumps:", "diagonal");
        let has_goal = !goal.is_empty();
        self.lattice = self.lattice.or(lattice);
        self.no_hole = self.no_hole.take().or(no_hole.map(str::to_owned));
        if diagonal && self.diagonal.is_none() {
            self.diagonal = Some(number);
        }
        if has_goal && self.goal.is_none() {
            self.goal = Some((number, goal));
        }
        Ok(lattice.is_some() || no_hole.is_some() || diagonal || has_goal || says("jumps:", "straight"))
    }
}
