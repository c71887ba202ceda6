//! The lines that say what a grid cannot show.

use super::lines::Line;
use crate::peg::{Hole, Lattice};
use crate::save::Fault;

#[derive(Default)]
pub struct Header {
    pub lattice: Option<Lattice>,
    pub no_hole: Option<String>,
    /// The number of the line that asks for diagonal jumps.
    pub diagonal: Option<usize>,
    /// With its line's number.
    pub goal: Option<(usize, Vec<Hole>)>,
}

impl Header {
    /// Takes the header's lines out of `lines`.
    pub fn take(lines: &mut Vec<Line>) -> Result<Self, Fault> {
        let (mut header, mut others) = (Self::default(), Vec::new());
        for line in lines.drain(..) {
            if !header.read(&line)? {
                others.push(line);
            }
        }
        *lines = others;
        Ok(header)
    }

    /// Says whether the line is one of its own.
    fn read(&mut self, line: &Line) -> Result<bool, Fault> {
        let lower = line.text.to_ascii_lowercase();
        let values = |key: &str| {
            let rest = lower.find(key).map_or("", |at| &line.text[at + key.len()..]);
            rest.split([' ', ',', '\t']).filter(|word| !word.is_empty())
        };
        let says = |key, value: &str| values(key).next().is_some_and(|word| word.eq_ignore_ascii_case(value));
        let lattice =
            [Lattice::Square, Lattice::Triangular].into_iter().find(|lattice| says("lattice:", &lattice.to_string()));
        let no_hole = values("no hole:").next().filter(|symbol| symbol.chars().count() <= 2);
        let goal: Vec<Hole> = values("goal:").map_while(|word| word.parse().ok()).collect();
        if let Some(slip) = values("goal:")
            .nth(goal.len())
            .filter(|word| !goal.is_empty() && word.contains(|c: char| c.is_ascii_digit()))
        {
            slip.parse::<Hole>().map_err(|error| Fault::on_line(line.number, error))?;
        }
        let (diagonal, has_goal) = (says("jumps:", "diagonal"), !goal.is_empty());
        self.lattice = self.lattice.or(lattice);
        self.no_hole = self.no_hole.take().or(no_hole.map(str::to_owned));
        self.diagonal = self.diagonal.or(diagonal.then_some(line.number));
        self.goal = self.goal.take().or(has_goal.then_some((line.number, goal)));
        Ok(lattice.is_some() || no_hole.is_some() || diagonal || has_goal || says("jumps:", "straight"))
    }
}
