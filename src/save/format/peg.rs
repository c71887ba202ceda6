use serde::{Deserialize, Serialize};

use super::json::{Capped, Text, check_played};
use crate::peg::{Hole, Jump, Lattice, MAX_SIDE, PegSolitaire, Position};
use crate::save::Fault;
use crate::session::Board;
use crate::text;

#[derive(Serialize, Deserialize)]
pub(super) struct BoardFile {
    #[serde(default)]
    title: String,
    lattice: Lattice,
    start: Capped<String, MAX_SIDE>,
    goal: Option<Text<Hole>>,
    moves: Capped<Text<Jump>, { MAX_SIDE * MAX_SIDE }>,
    played: usize,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    aim_for_goal: bool,
    #[serde(default)]
    built_in: bool,
}

impl BoardFile {
    pub fn of(board: &Board) -> Self {
        let start = board.game.start();
        Self {
            title: board.title.clone(),
            lattice: start.lattice(),
            start: (0..start.height()).map(|row| start.row_text(row, ['P', '.', ' '])).collect(),
            goal: start.goal().map(Text),
            moves: board.game.all_moves().iter().copied().map(Text).collect(),
            played: board.game.moves().len(),
            assisted: board.assisted,
            aim_for_goal: board.aim_for_goal,
            built_in: board.built_in,
        }
    }

    pub fn replay(self) -> Result<Board, Fault> {
        let title = text::name(&self.title).map_err(|error| Fault::at("the title", error))?;
        let start = Position::from_rows(self.lattice, &self.start.0).map_err(Fault::content)?;
        let start = start.with_goal(self.goal.map(|goal| goal.0)).map_err(|error| Fault::at("the goal", error))?;
        let moves = self.moves.0.into_iter().map(|jump| jump.0);
        let played = check_played(self.played, moves.len())?;
        let game = PegSolitaire::replayed(start, moves, played)
            .map_err(|(index, jump, error)| Fault::at(format_args!("move {} ({jump}) is illegal", index + 1), error))?;
        Ok(Board {
            assisted: self.assisted,
            aim_for_goal: self.aim_for_goal,
            built_in: self.built_in,
            ..Board::new(&title, game)
        })
    }
}
