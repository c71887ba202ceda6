//! The actions on one peg board.

use std::sync::Arc;

use super::refusal::Applied;
use super::state::Arrival;
use super::{Board, CloseReason, Document, GameId, Open, Place, Refusal, Session, SessionEvent, Table};
use crate::Random;
use crate::peg::tree::Branch;
use crate::peg::{Jump, chains, count_chains};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PegAction {
    /// The player's jumps: all of them, or none.
    Play(Vec<Jump>),
    /// Jumps that count as help: the solver's, or pasted ones.
    PlayLine(Vec<Jump>),
    /// Up to `most` random jumps, which count as help.
    PlayRandom {
        seed: u64,
        most: usize,
    },
    Undo,
    Redo,
    /// Undoes or redoes until this many jumps are in effect.
    GoTo(usize),
    /// Puts another line in effect, and plays its first chain.
    Enter(Branch),
    /// Makes the line in effect the main line.
    Promote,
    /// Deletes a side line. The game as it was goes to Recently closed.
    Delete(Branch),
    /// The player has been shown something that the solver knows.
    NoteHelp,
    AimForGoal(bool),
    Restart,
}

impl Session {
    pub(super) fn apply_to_board(&mut self, id: GameId, action: PegAction) -> Applied {
        let place = if self.table.get(id).is_some() { Place::Over(id) } else { Place::Puzzle };
        let Some(board) = board_mut(&mut self.table, &mut self.puzzle, id) else { return Ok(Vec::new()) };
        let before = board.game.moves().len();
        let mut changed_line = false;
        match action {
            PegAction::Play(jumps) => play(board, &jumps, false)?,
            PegAction::PlayLine(jumps) => play(board, &jumps, true)?,
            PegAction::PlayRandom { seed, most } => play_random(board, seed, most)?,
            PegAction::Undo => go_to(board, before.saturating_sub(1)),
            PegAction::Redo => go_to(board, before + 1),
            PegAction::GoTo(played) => go_to(board, played),
            PegAction::Enter(branch) => changed_line = enter(board, branch)?,
            PegAction::Promote => promote(board)?,
            PegAction::Delete(branch) => return Ok(self.delete_line(id, branch)),
            PegAction::NoteHelp => note_help(board),
            PegAction::AimForGoal(aim) if aim == board.aim_for_goal => {}
            PegAction::AimForGoal(aim) => board.edit().aim_for_goal = aim,
            PegAction::Restart => {
                let fresh = Document::Peg(Arc::new(board.restarted()));
                return Ok(self.open(Arrival::new(fresh, None, place), CloseReason::Restarted)?);
            }
        }
        let (after, jumps) = (board.game.moves().len(), board.game.all_moves());
        let mut events = vec![match after.abs_diff(before) {
            _ if changed_line => SessionEvent::Skipped { board: id },
            0 => return Ok(Vec::new()),
            1 if after < before => SessionEvent::JumpUndone { board: id, jump: jumps[after] },
            count if after > before && count_chains(None, &jumps[before..after]) == 1 => {
                SessionEvent::Jumped { board: id, jumps: count }
            }
            _ => SessionEvent::Skipped { board: id },
        }];
        if board.game.is_over() {
            events.push(SessionEvent::GameEnded { board: id });
        }
        if let Some((key, record)) = self.records.beaten_by(board) {
            self.records.edit().enter(&key, record);
            events.push(SessionEvent::RecordBeaten { board: id });
        }
        if let Some(progress) = self.records.progress.after(board) {
            self.records.edit().progress = progress;
        }
        Ok(events)
    }

    fn delete_line(&mut self, id: GameId, branch: Branch) -> Vec<SessionEvent> {
        let Some(board) =
            board_mut(&mut self.table, &mut self.puzzle, id).filter(|board| board.game.tree().can_delete(branch))
        else {
            return Vec::new();
        };
        let whole = board.clone();
        board.edit().game.delete(branch);
        vec![SessionEvent::Skipped { board: id }, self.remember_whole(&whole)]
    }
}

fn board_mut<'a>(table: &'a mut Table, puzzle: &'a mut Option<Open<Board>>, id: GameId) -> Option<&'a mut Open<Board>> {
    table.get_mut(id).or(puzzle.as_mut().filter(|board| board.id() == id))
}

fn note_help(board: &mut Open<Board>) {
    if board.help_would_count() {
        board.edit().assisted = true;
    }
}

fn play(board: &mut Open<Board>, jumps: &[Jump], is_help: bool) -> Result<(), Refusal> {
    board.game.check_line(jumps).map_err(|(jump, error)| Refusal::Jump(jump, error))?;
    board.game.tree().check_room(jumps)?;
    if is_help && !jumps.is_empty() {
        note_help(board);
    }
    for &jump in jumps {
        board.edit().game.play(jump).map_err(|error| Refusal::Jump(jump, error))?;
    }
    Ok(())
}

/// It is refused only if there is no room for the first jump.
fn play_random(board: &mut Open<Board>, seed: u64, most: usize) -> Result<(), Refusal> {
    let mut random = Random::new(seed);
    for step in 0..most {
        let Some(jump) = board.game.random_move(&mut random) else { break };
        match board.game.tree().check_room(&[jump]) {
            Ok(()) => note_help(board),
            Err(limit) if step == 0 => return Err(limit.into()),
            Err(_) => break,
        }
        board.edit().game.advance(jump);
    }
    Ok(())
}

fn go_to(board: &mut Open<Board>, played: usize) {
    if played.min(board.game.all_moves().len()) != board.game.moves().len() {
        board.edit().game.go_to(played);
    }
}

/// Says whether there is such a line.
fn enter(board: &mut Open<Board>, branch: Branch) -> Result<bool, Refusal> {
    let alternatives = board.game.tree().alternatives();
    let line = alternatives.iter().find(|other| other.branch == branch);
    let Some(chain) = line.and_then(|line| chains(line.jumps).next()).map(<[Jump]>::to_vec) else {
        return Ok(false);
    };
    go_to(board, branch.after);
    play(board, &chain, false).map(|()| true)
}

fn promote(board: &mut Open<Board>) -> Result<(), Refusal> {
    if !board.game.tree().is_on_main_line() {
        let mut game = board.game.clone();
        game.promote()?;
        board.edit().game = game;
    }
    Ok(())
}
