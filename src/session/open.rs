use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Tells an open game from every other, its successors in the same place included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(u64);

impl GameId {
    pub fn fresh() -> Self {
        Self(rand::random())
    }
}

/// Names one state of one game, so that late results and saves can tell whether it still stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Revision {
    pub id: GameId,
    edits: u64,
}

/// What went into a file.
#[derive(Clone, Debug)]
pub enum Written {
    Game(Revision),
    Table(Vec<Revision>),
}

/// An open game and its file. Copies share the game until one of them edits it.
#[derive(Clone, Debug)]
pub struct Open<T> {
    value: Arc<T>,
    revision: Revision,
    file: Option<PathBuf>,
    saved: Option<Revision>,
}

impl<T> Open<T> {
    pub fn new(value: T) -> Self {
        Self::shared(Arc::new(value), None)
    }

    /// A game that is as `file` has it.
    pub fn shared(value: Arc<T>, file: Option<PathBuf>) -> Self {
        let revision = Revision { id: GameId::fresh(), edits: 0 };
        Self { value, revision, saved: file.is_some().then_some(revision), file }
    }

    pub(super) fn replace(&mut self, value: Arc<T>, file: Option<PathBuf>) -> Arc<T> {
        std::mem::replace(self, Self::shared(value, file)).value
    }

    pub fn id(&self) -> GameId {
        self.revision.id
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn share(&self) -> Arc<T> {
        Arc::clone(&self.value)
    }

    pub(super) fn edit(&mut self) -> &mut T
    where
        T: Clone,
    {
        self.revision.edits += 1;
        Arc::make_mut(&mut self.value)
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether its file holds it as it is now.
    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.revision)
    }

    /// Notes what `file` now holds, which may be a state of this game.
    pub(super) fn note_write(&mut self, file: &Path, written: &Written) {
        if let Written::Game(revision) = *written
            && revision.id == self.id()
        {
            (self.file, self.saved) = (Some(file.to_owned()), Some(revision));
        } else if self.file() == Some(file) {
            // Another game has taken its file, which a plain Save must not overwrite in turn.
            (self.file, self.saved) = (None, None);
        }
    }

    /// Notes that it has changed since its file was written.
    pub fn mark_unsaved(&mut self) {
        self.saved = None;
    }
}

impl<T> Deref for Open<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> PartialEq for Open<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.revision, &self.file, self.saved) == (other.revision, &other.file, other.saved)
    }
}
