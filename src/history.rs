//! The list of steps behind undo and redo.

/// The steps of a game, and how many of them are in effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History<T> {
    steps: Vec<T>,
    played: usize,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self { steps: Vec::new(), played: 0 }
    }
}

impl<T> History<T> {
    pub fn played(&self) -> &[T] {
        &self.steps[..self.played]
    }

    /// All the steps: the played ones, and then the undone ones.
    pub fn all(&self) -> &[T] {
        &self.steps
    }

    /// Adds a step in place of the undone ones. Repeating the next undone step keeps the rest.
    pub fn push(&mut self, step: T)
    where
        T: PartialEq,
    {
        if self.steps.get(self.played) != Some(&step) {
            self.steps.truncate(self.played);
            self.steps.push(step);
        }
        self.played += 1;
    }

    pub fn undo(&mut self) -> Option<&T> {
        self.played = self.played.checked_sub(1)?;
        self.steps.get(self.played)
    }

    pub fn redo(&mut self) -> Option<&mut T> {
        let step = self.steps.get_mut(self.played)?;
        self.played += 1;
        Some(step)
    }

    /// Sets how many steps are in effect. Nothing is replayed, so it suits games whose steps hold their own state.
    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.steps.len());
    }
}
