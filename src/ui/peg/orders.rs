//! What each command does at the peg table, and when it is allowed.

use super::PegPanel;
use super::editor::Editor;
use super::new_game::{NewGame, Page};
use super::seat::{Aid, Order, Seat, assist};
use crate::peg::solver::coach::Verdict;
use crate::peg::{Jump, Lattice, PegSolitaire, Position};
use crate::save::import::{grid, pegs};
use crate::session::{Place, Reason, Table};
use crate::ui::command::Command;
use crate::ui::desk::Desk;

impl Seat {
    pub fn allows(&self, command: Command, table: &Table) -> bool {
        use Command as C;
        let Some(game) = table.get(self.id).map(|board| &board.game) else { return false };
        match command {
            C::New | C::Puzzles | C::Editor | C::Copy | C::Enlarge => true,
            C::Restart => !game.all_moves().is_empty(),
            C::Undo | C::CopyMoves => !game.moves().is_empty(),
            C::Redo => game.moves().len() < game.all_moves().len(),
            C::Step | C::Play | C::Hint | C::Solution => !game.is_over(),
            C::StepAll | C::PlayAll => table.boards().iter().any(|board| !board.game.is_over()),
            C::BackToWinnable => self.study.now.verdict == Verdict::Losing && !game.moves().is_empty(),
            C::NextBoard | C::PreviousBoard | C::CloseBoard => table.boards().len() > 1,
            C::AddBoard => !table.is_full(),
            C::CopyGameId => game.start().lattice() == Lattice::Square,
            _ => false,
        }
    }

    /// Plays pasted moves, and says whether the text was meant as such.
    pub fn paste(&mut self, text: &str, desk: &mut Desk) -> bool {
        let Some(mut game) = desk.session.table.get(self.id).map(|board| board.game.clone()) else { return false };
        let before = game.moves().len();
        match game.play_text(text) {
            Ok(()) if game.moves().len() == before => return false,
            Ok(()) => _ = self.change(desk, |open| *open = game),
            Err(error) if error.is_other_text() => return false,
            Err(error) => desk.notices.warn(format!("Nothing was played: {error}.")),
        }
        true
    }
}

impl PegPanel {
    pub(super) fn order(&mut self, command: Command, desk: &mut Desk) {
        let playing = self.is_playing();
        let (focus, count) = (desk.session.table.focus(), self.seats.len());
        let (seat, board) = (&mut self.seats[focus], &mut desk.session.table.boards_mut()[focus]);
        let here = Place::Over(seat.id);
        let toggled = |playing| if playing { Order::Nothing } else { Order::ToTheEnd };
        match command {
            Command::New => self.new_game = Some(NewGame::new(Page::Boards, here, &board.title)),
            Command::Puzzles => self.new_game = Some(NewGame::new(Page::Puzzles, here, &board.title)),
            Command::AddBoard => self.new_game = Some(NewGame::new(Page::Boards, Place::Added, "")),
            Command::Editor => self.editor = Some(Editor::open(&mut desk.session)),
            Command::Restart => {
                let fresh = board.restarted();
                desk.open_board(fresh, here, Reason::Restarted);
            }
            Command::CloseBoard => desk.close_board(seat.id),
            Command::Undo => _ = seat.change(desk, PegSolitaire::undo),
            Command::Redo => _ = seat.change(desk, PegSolitaire::redo),
            Command::Step => seat.step(),
            Command::Play => seat.order = toggled(seat.order == Order::ToTheEnd),
            Command::StepAll => self.seats.iter_mut().for_each(Seat::step),
            Command::PlayAll => self.seats.iter_mut().for_each(|seat| seat.order = toggled(playing)),
            Command::Solution if seat.aid == Aid::Solution => seat.aid = Aid::Nothing,
            Command::Hint | Command::Solution => {
                assist(board);
                seat.aid =
                    if command == Command::Hint && seat.aid != Aid::Solution { Aid::Hint } else { Aid::Solution };
            }
            Command::BackToWinnable => seat.going_back = Some(Aid::Nothing),
            Command::Enlarge => self.enlarged = !self.enlarged,
            Command::NextBoard | Command::PreviousBoard => {
                desk.session
                    .table
                    .set_focus((focus + if command == Command::NextBoard { 1 } else { count - 1 }) % count);
                // The arrow keys then find the new board.
                desk.ctx.memory_mut(|memory| memory.stop_text_input());
            }
            Command::CopyMoves => {
                let moves: Vec<String> = board.game.moves().iter().map(Jump::to_string).collect();
                desk.copy("the moves", moves.join(" "));
            }
            Command::Copy | Command::CopyGameId => {
                let board = board.share();
                copy_position(command, board.game.position(), desk);
            }
            _ => {}
        }
    }
}

pub fn copy_position(command: Command, position: &Position, desk: &mut Desk) {
    if command == Command::Copy {
        desk.copy("the board as a text grid", grid::write(position));
    } else if let Some(id) = pegs::write_id(position) {
        desk.copy("the game ID", id);
    }
}
