//! The actions on the player's problems and their sets.

use std::collections::HashSet;
use std::sync::Arc;

use crate::session::refusal::Applied;
use crate::session::{
    CloseReason, Closed, Document, Page, Problem, ProblemKey, ProblemSet, Refusal, Session, SessionEvent, SetName, Tab,
};
use crate::text::MAX_NAME_LENGTH;

/// A change to the player's problems. Nothing happens if the problem or the set has gone. Whatever is deleted or
/// replaced goes to Recently closed.
#[derive(Clone, Debug)]
pub enum ProblemAction {
    /// Adds a problem at the end of its set, or in place of the one with its name and start.
    Keep(Box<Problem>),
    /// Adds the editor's draft to the first set.
    AddDraft,
    /// Puts the draft in place of the problem that it was begun from.
    ReplaceWithDraft,
    /// Opens a problem in the editor, where Undo leads back to the drawing that was there.
    Edit(ProblemKey),
    /// Gives a problem another set, name, author or line of text.
    Change(ProblemKey, Box<Problem>),
    /// Moves a problem to this index in its set.
    Move(ProblemKey, usize),
    /// Adds a copy of a problem, with a number after its name.
    Duplicate(ProblemKey),
    Delete(ProblemKey),
    /// Gives the first of these sets the second name, which no other set may have.
    RenameSet(SetName, SetName),
    DeleteSet(SetName),
}

impl Session {
    /// The problem that the draft was begun from or last kept as, if it is still on the shelf.
    pub fn edited_problem(&self) -> Option<(&ProblemKey, &Arc<Problem>)> {
        let key = self.draft.as_ref()?.problem.as_ref()?;
        Some((key, self.records.problems.get(key)?))
    }

    /// The set that last gained a problem.
    pub fn latest_set(&self) -> &SetName {
        &self.latest_set
    }

    pub(in crate::session) fn apply_to_problems(&mut self, action: ProblemAction) -> Applied {
        match action {
            ProblemAction::Keep(problem) => return self.keep_problem(problem.checked()?),
            ProblemAction::AddDraft => return self.keep_draft(None),
            ProblemAction::ReplaceWithDraft => {
                return self.keep_draft(self.edited_problem().map(|(_, old)| Arc::clone(old)));
            }
            ProblemAction::Delete(key) => {
                let deleted = Vec::from_iter(self.records.problems.get(&key).cloned());
                return Ok(Vec::from_iter(self.delete_problems(deleted)));
            }
            ProblemAction::DeleteSet(name) => {
                return Ok(Vec::from_iter(self.delete_problems(self.records.problems.set(&name).problems)));
            }
            ProblemAction::Edit(key) => self.edit_problem(key),
            ProblemAction::Change(key, changed) => self.change_problem(&key, changed.checked()?)?,
            ProblemAction::Move(key, index) => self.records.edit().problems.move_to(&key, index),
            ProblemAction::Duplicate(key) => self.duplicate_problem(&key),
            ProblemAction::RenameSet(old, new) => return self.rename_set(&old, new),
        }
        Ok(Vec::new())
    }

    fn keep_problem(&mut self, problem: Problem) -> Applied {
        let old = self.records.problems.get(&ProblemKey::of(&problem)).cloned();
        if old.as_deref() == Some(&problem) {
            return Err(Refusal::ProblemIsKept(problem.set));
        }
        let replaced = self.delete_problems(Vec::from_iter(old));
        self.latest_set = problem.set.clone();
        self.records.edit().problems.add(Arc::new(problem));
        Ok([SessionEvent::ProblemKept].into_iter().chain(replaced).collect())
    }

    /// Keeps the draft, perhaps in place of an `old` problem. It then takes over all of that one which still fits.
    fn keep_draft(&mut self, old: Option<Arc<Problem>>) -> Applied {
        let Some(draft) = &self.draft else { return Ok(Vec::new()) };
        let mut problem = Problem::of(&draft.board())?;
        if let Some(old) = &old {
            problem = Problem {
                name: problem.name,
                position: problem.position,
                solution: String::new(),
                ..Problem::clone(old)
            };
            problem = old.solution_game().and_then(|game| problem.solved_by(&game)).unwrap_or(problem);
        }
        if self.records.problems.has(&problem) {
            return Err(Refusal::ProblemIsKept(problem.set));
        }
        self.latest_set = problem.set.clone();
        let beside = old.as_deref().map(ProblemKey::of);
        let key = self.records.edit().problems.add_beside(Arc::new(problem), beside.as_ref());
        self.draft_mut().annotate().problem = Some(key);
        Ok([SessionEvent::ProblemKept].into_iter().chain(self.delete_problems(Vec::from_iter(old))).collect())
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

    fn change_problem(&mut self, key: &ProblemKey, changed: Problem) -> Result<(), Refusal> {
        if self.records.problems.get(key).is_none_or(|old| **old == changed) {
            return Ok(());
        }
        if ProblemKey::of(&changed) != *key && self.records.problems.has(&changed) {
            return Err(Refusal::ProblemIsKept(changed.set));
        }
        self.records.edit().problems.replace(key, Arc::new(changed));
        Ok(())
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
        let taken: HashSet<&str> = problems.iter().map(|(_, other)| other.name.as_str()).collect();
        if let Some(name) = (2..).map(numbered).find(|name| !taken.contains(name.as_str())) {
            let copy = Problem { name, ..Problem::clone(original) };
            self.records.edit().problems.add_beside(Arc::new(copy), Some(key));
        }
    }

    /// Moves some problems of one set to Recently closed, as one entry.
    fn delete_problems(&mut self, problems: Vec<Arc<Problem>>) -> Option<SessionEvent> {
        let name = problems.first()?.set.clone();
        for problem in &problems {
            self.records.edit().problems.delete(&ProblemKey::of(problem));
        }
        let deleted = Document::Set(Arc::new(ProblemSet { name, problems }));
        Some(self.remember(Closed::new(deleted, CloseReason::Deleted, None)))
    }

    fn rename_set(&mut self, old: &SetName, new: SetName) -> Applied {
        if *old == new {
            return Ok(Vec::new());
        }
        if !self.records.problems.set(&new).problems.is_empty() {
            return Err(Refusal::SetExists(new));
        }
        let renamed = |problem: &Arc<Problem>| Arc::new(Problem { set: new.clone(), ..Problem::clone(problem) });
        let problems = self.records.problems.set(old).problems;
        for problem in &problems {
            self.records.edit().problems.delete(&ProblemKey::of(problem));
        }
        Ok(self.add_set(&ProblemSet { problems: problems.iter().map(renamed).collect(), name: new }))
    }

    /// Adds those problems of a set that are not there yet, and turns to that set.
    pub(in crate::session) fn add_set(&mut self, set: &ProblemSet) -> Vec<SessionEvent> {
        if set.problems.iter().any(|problem| !self.records.problems.has(problem)) {
            self.records.edit().problems.add_all(set);
        }
        self.latest_set = set.name.clone();
        self.settings.show_tab(Tab::Pegs);
        self.page = Page::Puzzles;
        vec![SessionEvent::SetShown]
    }

    /// Puts deleted problems back. One that has taken the name and the start of one of them gives way in its turn.
    pub(in crate::session) fn restore_problems(&mut self, deleted: &ProblemSet) -> Vec<SessionEvent> {
        let successor = |problem: &Arc<Problem>| {
            self.records.problems.get(&ProblemKey::of(problem)).filter(|kept| *kept != problem).cloned()
        };
        let replaced = self.delete_problems(deleted.problems.iter().filter_map(successor).collect());
        self.add_set(deleted).into_iter().chain(replaced).collect()
    }
}
