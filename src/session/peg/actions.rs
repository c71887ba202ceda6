//! The actions on one peg board.

use std::sync::Arc;
use std::time::Duration;

use crate::credit::Author;
use crate::peg::notation::{ListFault, MoveList};
use crate::peg::puzzles::hint::HintStep;
use crate::peg::rules::tree::Branch;
use crate::peg::{Jump, chains, count_chains};
use crate::session::files::GameToOpen;
use crate::session::refusal::Applied;
use crate::session::{
    Advice, Board, CloseReason, Document, GameId, Open, Outcome, Place, Refusal, Session, SessionEvent, Tab, Timeliness,
};
use crate::{Random, text};

/// A change to one peg game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PegAction {
    /// Plays the player's jumps: all of them, or none.
    Play(Vec<Jump>),
    /// Plays jumps that the solver chose.
    PlayLine(Vec<Jump>),
    /// Plays jumps that came from the clipboard.
    PlayPasted(Vec<Jump>),
    /// Plays a list with side lines or comments.
    PlayList(Box<MoveList>, Author),
    /// Replaces the comment on the last jump played, or on the start. A blank one removes it.
    Comment(String),
    /// Has the computer play up to `most` random jumps.
    PlayRandom {
        /// The seed that fixes the choices.
        seed: u64,
        /// The most jumps to play.
        most: usize,
    },
    /// Takes back the last jump.
    Undo,
    /// Plays the next undone jump again.
    Redo,
    /// Undoes or redoes until this many jumps are in effect.
    GoTo(usize),
    /// Goes back to a point that the solver has picked, which is help.
    GoToAdvised(usize),
    /// Goes back to the point after this many jumps, and puts the solver's line there for Redo to walk.
    Demonstrate {
        /// The number of jumps before the line.
        after: usize,
        /// The jumps to show.
        line: Vec<Jump>,
    },
    /// Puts another line in effect, and redoes its first chain.
    Enter(Branch),
    /// Makes the line in effect the main line.
    Promote,
    /// Deletes a side line. The game as it was goes to Recently closed.
    Delete(Branch),
    /// Asks for advice. A front shows it only once `SessionEvent::Advised` has come back.
    Ask(Advice),
    /// Says whether only a finish in the goal hole is to count as a win.
    AimForGoal(bool),
    /// Says whether a puzzle is to tell if it can still be won, which is help.
    ShowStatus(bool),
    /// Gives the board another title. A blank one changes nothing.
    Rename(String),
    /// Puts a copy of the game on the table.
    Duplicate,
    /// Starts a clean try from the same start.
    Restart,
    /// Gives up a daily puzzle, so that the computer may show it.
    GiveUp,
    /// Puts the composer's solution into a try at a problem, and goes to its start.
    ShowSolution,
}

impl PegAction {
    /// The action that plays a list that the player has typed, or has pasted.
    pub fn of_list(list: MoveList, is_pasted: bool) -> Self {
        match (list.is_plain(), is_pasted) {
            (true, false) => Self::Play(list.jumps),
            (true, true) => Self::PlayPasted(list.jumps),
            (false, false) => Self::PlayList(Box::new(list), Author::Player),
            (false, true) => Self::PlayList(Box::new(list), Author::Import),
        }
    }

    /// Whether the action makes moves, rather than walking through those that are there.
    pub fn makes_moves(&self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::PlayLine(_) | Self::PlayPasted(_) | Self::PlayList(..) | Self::PlayRandom { .. }
        )
    }
}

impl Session {
    /// Carries out an action on one board. Nothing happens if that board has gone.
    pub(in crate::session) fn apply_to_board(&mut self, id: GameId, action: PegAction) -> Applied {
        let gives_up_the_try = match action {
            PegAction::Ask(_) => true,
            PegAction::Restart => self.board(id).is_some_and(|board| board.can_restart()),
            _ => false,
        };
        if gives_up_the_try {
            self.end_try(id, Outcome::Missed);
        }
        if matches!(action, PegAction::Ask(Advice::Shortest) | PegAction::PlayRandom { .. })
            && self.board(id).is_some_and(|board| self.withholds_solution(board))
        {
            return Err(Refusal::DailyIsOpen);
        }
        let is_late = self.board(id).and_then(|board| self.timeliness(board)) == Some(Timeliness::Late);
        let Some(board) = self.board_mut(id) else { return Ok(Vec::new()) };
        let before = board.game.moves().len();
        let jumps_before = board.game.tree().jumps();
        let mut changed_line = false;
        match action {
            PegAction::Play(jumps) => play(board, &jumps, Author::Player)?,
            PegAction::PlayLine(jumps) => play(board, &jumps, Author::Computer)?,
            PegAction::PlayPasted(jumps) => play(board, &jumps, Author::Import)?,
            PegAction::PlayList(list, author) => play_list(board, &list, author)?,
            PegAction::Comment(words) => comment(board, &words)?,
            PegAction::PlayRandom { seed, most } => play_random(board, seed, most)?,
            PegAction::Undo => go_to(board, before.saturating_sub(1)),
            PegAction::Redo => go_to(board, before + 1),
            PegAction::GoTo(played) => go_to(board, played),
            PegAction::GoToAdvised(played) => {
                go_to(board, played);
                note_help(board);
            }
            PegAction::Demonstrate { after, line } => {
                demonstrate(board, after, &line)?;
                changed_line = true;
            }
            PegAction::Enter(branch) => changed_line = enter(board, branch)?,
            PegAction::Promote => promote(board)?,
            PegAction::Delete(branch) => return Ok(self.delete_line(id, branch)),
            PegAction::Ask(advice) => {
                if advice != Advice::Hint(HintStep::Part) {
                    note_help(board);
                }
                // The shortest line is one of the analysis tools, and its key opens them.
                self.settings.analysis |= advice == Advice::Shortest;
                return Ok(vec![SessionEvent::Advised { board: id, advice }]);
            }
            PegAction::AimForGoal(aim) if aim == board.aim_for_goal => {}
            PegAction::AimForGoal(aim) => board.edit().aim_for_goal = aim,
            PegAction::ShowStatus(shows) => show_status(board, shows),
            PegAction::Rename(title) => return self.rename(id, &title),
            PegAction::ShowSolution => return self.show_solution(id),
            PegAction::Duplicate => return self.duplicate(id),
            PegAction::GiveUp => {
                note_help(board);
                self.give_up_daily(id);
                return Ok(Vec::new());
            }
            PegAction::Restart => {
                let fresh = board.restarted();
                return self.restart(id, fresh);
            }
        }
        let movement = if changed_line { Some(SessionEvent::Skipped { board: id }) } else { movement(board, before) };
        let Some(movement) = movement else { return Ok(Vec::new()) };
        if is_late && !board.begun_late {
            board.annotate().begun_late = true;
        }
        let mut events = vec![movement];
        let is_over = board.game.is_over();
        // Only a new move earns anything, so walking to an end that the game has already does not.
        let earns = board.game.tree().jumps() > jumps_before && !board.was_opened_over;
        if earns && jumps_before == 0 {
            self.note_daily_try(id);
        }
        if is_over {
            events.push(SessionEvent::GameEnded { board: id });
            if earns {
                events.extend(self.enter_result(id));
            }
        }
        Ok(events)
    }

    /// Enters what a game that has just been played to its end has earned.
    fn enter_result(&mut self, id: GameId) -> Option<SessionEvent> {
        let board = self.board(id)?.share();
        self.note_puzzle_solved(id);
        self.note_daily_solved(id);
        let (key, record) = self.records.beaten_by(&board)?;
        self.records.edit().enter(&key, record);
        Some(SessionEvent::RecordBeaten { board: id })
    }

    fn show_solution(&mut self, id: GameId) -> Applied {
        let list = self.board(id).and_then(|board| self.problem_with_solution(board)?.solution_list());
        let Some((list, board)) = list.zip(self.board_mut(id)) else { return Ok(Vec::new()) };
        // The work is done on a copy, so that a refusal leaves the game where it was.
        let mut shown = board.clone();
        go_to(&mut shown, 0);
        play_list(&mut shown, &list, Author::Import)?;
        go_to(&mut shown, 0);
        *board = shown;
        Ok(vec![SessionEvent::Skipped { board: id }])
    }

    fn rename(&mut self, id: GameId, typed: &str) -> Applied {
        let title = text::name(typed)?;
        // A translated title that comes back unchanged is not the player's own.
        if let Some(board) =
            self.board_mut(id).filter(|board| !title.is_empty() && board.title != title && board.shown_title() != title)
        {
            board.edit().title = title;
            if let Some(index) = self.table.index_of(id) {
                self.table.renumber(index);
            }
        }
        Ok(Vec::new())
    }

    /// Whether a copy of `board` would be help for both games, since the table tells what a puzzle keeps back.
    pub fn is_copy_help(&self, board: &Open<Board>) -> bool {
        let tells_more = self.withholds_solution(board) || (self.settings.live_status && !self.shows_status(board));
        tells_more && board.help_would_count()
    }

    fn duplicate(&mut self, id: GameId) -> Applied {
        let Some(board) = self.board(id) else { return Ok(Vec::new()) };
        let is_help = self.is_copy_help(board);
        let copy = Board {
            source: None,
            assisted: board.assisted || is_help,
            time: Duration::ZERO,
            outcome: None,
            ..Board::clone(board)
        };
        let copy = GameToOpen::new(Document::Peg(Arc::new(copy)), None, Place::Added);
        let events = self.open(copy, CloseReason::Replaced)?;
        if is_help && let Some(board) = self.board_mut(id) {
            note_help(board);
        }
        Ok(events)
    }

    fn restart(&mut self, id: GameId, fresh: Board) -> Applied {
        let place = if self.table.get(id).is_some() { Place::Over(id) } else { Place::Puzzle };
        let events = self.open(GameToOpen::new(Document::Peg(Arc::new(fresh)), None, place), CloseReason::Restarted)?;
        // A coach that stayed on would make the new try a helped one at once.
        self.settings.coach = false;
        Ok(events)
    }

    fn delete_line(&mut self, id: GameId, branch: Branch) -> Vec<SessionEvent> {
        let Some(board) = self.board_mut(id).filter(|board| board.game.tree().can_delete(branch)) else {
            return Vec::new();
        };
        let whole = board.clone();
        board.edit().game.delete(branch);
        // Deleting somebody else's line does not make it unseen.
        if board.credit() != whole.credit() {
            board.edit().assisted = true;
        }
        vec![SessionEvent::Skipped { board: id }, self.remember_whole(&whole)]
    }

    /// The board on which the coach marks the jumps. Lessons and exercises have a judge of their own.
    pub fn coached_board(&self) -> Option<&Open<Board>> {
        if !self.settings.coach || self.settings.tab != Tab::Pegs {
            return None;
        }
        self.board_in_view().filter(|board| !self.is_judged(board))
    }

    /// Notes the coach's marks as help for the board that shows them.
    pub(in crate::session) fn note_coaching(&mut self) {
        if let Some(board) = self.coached_board().map(Open::id).and_then(|id| self.board_mut(id)) {
            note_help(board);
        }
    }
}

/// The event for a board that has gone along its line from the point after `before` jumps, if it has moved at all.
fn movement(board: &Open<Board>, before: usize) -> Option<SessionEvent> {
    let after = board.game.moves().len();
    let jumps = board.game.all_moves();
    if after == before {
        None
    } else if after + 1 == before {
        Some(SessionEvent::JumpUndone { board: board.id(), jump: jumps[after] })
    } else if after > before && count_chains(None, &jumps[before..after]) == 1 {
        Some(SessionEvent::Jumped { board: board.id(), jumps: after - before })
    } else {
        Some(SessionEvent::Skipped { board: board.id() })
    }
}

fn note_help(board: &mut Open<Board>) {
    if board.help_would_count() {
        board.edit().assisted = true;
    }
}

/// The status counts as help even in a game that is over, since Undo would bring it into play.
fn show_status(board: &mut Open<Board>, shows: bool) {
    board.annotate().shows_status = shows;
    if shows && !board.assisted {
        board.edit().assisted = true;
    }
}

fn play(board: &mut Open<Board>, jumps: &[Jump], author: Author) -> Result<(), Refusal> {
    board.game.check_line(jumps).map_err(|(jump, error)| Refusal::Jump(jump, error))?;
    board.game.tree().check_room(jumps)?;
    if author != Author::Player && !jumps.is_empty() {
        note_help(board);
    }
    for &jump in jumps {
        board.edit().game.advance_by(jump, author);
    }
    Ok(())
}

fn play_list(board: &mut Open<Board>, list: &MoveList, author: Author) -> Result<(), Refusal> {
    let game = board.game.with_list(list, author).map_err(|fault| match fault {
        ListFault::Illegal(jump, error) => Refusal::Jump(jump, error),
        ListFault::Limit(limit) => Refusal::Tree(limit),
    })?;
    if author != Author::Player {
        note_help(board);
    }
    board.edit().game = game;
    Ok(())
}

fn comment(board: &mut Open<Board>, words: &str) -> Result<(), Refusal> {
    if board.game.comment().unwrap_or_default() != words {
        let mut game = board.game.clone();
        game.set_comment(words)?;
        board.edit().game = game;
    }
    Ok(())
}

/// Plays random jumps. That is refused only if there is no room for the first of them.
fn play_random(board: &mut Open<Board>, seed: u64, most: usize) -> Result<(), Refusal> {
    let mut random = Random::new(seed);
    for step in 0..most {
        let Some(jump) = board.game.random_move(&mut random) else { break };
        match board.game.tree().check_room(&[jump]) {
            Ok(()) => note_help(board),
            Err(limit) if step == 0 => return Err(limit.into()),
            Err(_) => break,
        }
        board.edit().game.advance_by(jump, Author::Computer);
    }
    Ok(())
}

fn go_to(board: &mut Open<Board>, played: usize) {
    if played.min(board.game.all_moves().len()) != board.game.moves().len() {
        board.edit().game.go_to(played);
    }
}

fn demonstrate(board: &mut Open<Board>, after: usize, line: &[Jump]) -> Result<(), Refusal> {
    // The work is done on a copy, so that a refusal leaves the game where it was.
    let mut shown = board.clone();
    go_to(&mut shown, after);
    play(&mut shown, line, Author::Computer)?;
    go_to(&mut shown, after);
    *board = shown;
    Ok(())
}

/// Redoes the first chain of the line that starts with `branch`, and says whether there is such a line.
fn enter(board: &mut Open<Board>, branch: Branch) -> Result<bool, Refusal> {
    let alternatives = board.game.tree().alternatives();
    let line = alternatives.iter().find(|other| other.branch == branch);
    let Some(chain) = line.and_then(|line| chains(line.jumps).next()).map(<[Jump]>::to_vec) else {
        return Ok(false);
    };
    go_to(board, branch.after);
    // These jumps are in the game already, so they keep their authors.
    play(board, &chain, Author::Player).map(|()| true)
}

fn promote(board: &mut Open<Board>) -> Result<(), Refusal> {
    if !board.game.tree().is_on_main_line() {
        let mut game = board.game.clone();
        game.promote()?;
        board.edit().game = game;
    }
    Ok(())
}
