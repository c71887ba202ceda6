//! The actions on the shelf My problems.

use std::sync::Arc;

use crate::session::refusal::Applied;
use crate::session::{
    Board, CloseReason, Closed, Document, GameId, Page, Problem, ProblemKey, Refusal, Session, SessionEvent, Tab,
};
use crate::text;
use crate::text::MAX_NAME_LENGTH;

/// A change to My problems. Nothing happens if the board or the problem has gone.
#[derive(Clone, Debug)]
pub enum ProblemAction {
    /// Adds the problem that this board sets.
    AddBoard(GameId),
    /// Adds the editor's draft.
    AddDraft,
    /// Puts the draft in place of the problem that it was begun from, which goes to Recently closed.
    ReplaceWithDraft,
    /// Opens a problem in the editor, where Undo leads back to the drawing that was there.
    Edit(ProblemKey),
    /// Gives a problem another name. A blank one changes nothing.
    Rename(ProblemKey, String),
    /// Adds a copy of a problem, with a number after its name.
    Duplicate(ProblemKey),
    /// Moves a problem to Recently closed.
    Delete(ProblemKey),
}

impl Session {
    /// The problem that the draft was begun from or last kept as, if it is still on the shelf.
    pub fn edited_problem(&self) -> Option<(&ProblemKey, &Arc<Problem>)> {
        let key = self.draft.as_ref()?.problem.as_ref()?;
        Some((key, self.records.problems.get(key)?))
    }

    pub(in crate::session) fn apply_to_problems(&mut self, action: ProblemAction) -> Applied {
        match action {
            ProblemAction::AddBoard(id) => {
                let Some(board) = self.board(id) else { return Ok(Vec::new()) };
                self.add_problem(Problem::of(board)?)?;
                Ok(vec![SessionEvent::ProblemKept])
            }
            ProblemAction::AddDraft => self.keep_draft(),
            ProblemAction::ReplaceWithDraft => {
                let old = self.edited_problem().map(|(key, _)| key.clone());
                self.keep_draft()?;
                let deletion = old.and_then(|old| self.delete_problem(&old));
                Ok([SessionEvent::ProblemKept].into_iter().chain(deletion).collect())
            }
            ProblemAction::Edit(key) => {
                self.edit_problem(key);
                Ok(Vec::new())
            }
            ProblemAction::Rename(key, typed) => self.rename_problem(&key, &typed),
            ProblemAction::Duplicate(key) => {
                self.duplicate_problem(&key);
                Ok(Vec::new())
            }
            ProblemAction::Delete(key) => Ok(Vec::from_iter(self.delete_problem(&key))),
        }
    }

    fn add_problem(&mut self, problem: Problem) -> Result<ProblemKey, Refusal> {
        if self.records.problems.has(&problem) {
            return Err(Refusal::ProblemIsKept);
        }
        Ok(self.records.edit().problems.add(Arc::new(problem)))
    }

    fn keep_draft(&mut self) -> Applied {
        let Some(draft) = &self.draft else { return Ok(Vec::new()) };
        let key = self.add_problem(Problem::of(&draft.board())?)?;
        self.draft_mut().annotate().problem = Some(key);
        Ok(vec![SessionEvent::ProblemKept])
    }

    fn edit_problem(&mut self, key: ProblemKey) {
        let Some(problem) = self.records.problems.get(&key).cloned() else { return };
        let draft = self.draft_mut().edit();
        if *draft.position() != problem.position {
            draft.push(problem.position.clone());
        }
        draft.name.clone_from(&problem.name);
        draft.problem = Some(key);
        self.page = Page::Editor;
    }

    fn rename_problem(&mut self, key: &ProblemKey, typed: &str) -> Applied {
        let name = text::name(typed)?;
        if let Some(old) = self.records.problems.get(key).filter(|old| !name.is_empty() && old.name != name) {
            self.add_problem(Problem { name, position: old.position.clone() })?;
            self.records.edit().problems.delete(key);
        }
        Ok(Vec::new())
    }

    /// Adds a copy under the same name with the next free number.
    fn duplicate_problem(&mut self, key: &ProblemKey) {
        let problems = &self.records.problems;
        let Some(original) = problems.get(key) else { return };
        let stem = match original.name.rsplit_once(' ') {
            Some((stem, number)) if number.parse::<u16>().is_ok() => stem,
            _ => &original.name,
        };
        let numbered = |number: usize| {
            let ending = format!(" {number}");
            let start: String = stem.chars().take(MAX_NAME_LENGTH - ending.len()).collect();
            start.trim_end().to_owned() + &ending
        };
        let taken: std::collections::HashSet<&str> = problems.iter().map(|(_, other)| other.name.as_str()).collect();
        if let Some(name) = (2..).map(numbered).find(|name| !taken.contains(name.as_str())) {
            let copy = Problem { name, position: original.position.clone() };
            self.records.edit().problems.add(Arc::new(copy));
        }
    }

    fn delete_problem(&mut self, key: &ProblemKey) -> Option<SessionEvent> {
        let board = self.records.problems.get(key)?.only_copy();
        self.records.edit().problems.delete(key);
        Some(self.remember(Closed::new(Document::Peg(Arc::new(board)), CloseReason::Deleted, None)))
    }

    /// Puts a deleted problem back on its shelf, and turns to the shelves.
    pub(in crate::session) fn restore_problem(&mut self, deleted: &Board) -> Applied {
        let problem = Problem::of(deleted)?;
        self.records.edit().problems.add(Arc::new(problem));
        self.settings.show_tab(Tab::Pegs);
        self.page = Page::Puzzles;
        Ok(vec![SessionEvent::ProblemRestored])
    }
}
