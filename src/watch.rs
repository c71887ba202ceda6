//! How long-running work is stopped, and how it reports its progress.

/// The memory that one search may use unless its watch says otherwise, in bytes.
pub const MEMORY_LIMIT: usize = 480 << 20;

/// Tells long-running work when to stop, and receives its progress. The solver, the odds and the advisor consult one as
/// they work.
pub trait Watch: Sync {
    /// Whether the work should end now.
    fn stopped(&self) -> bool;

    /// Receives the share of the work that is done, from 0 to 1.
    fn report(&self, _done: f32) {}

    /// The memory that the work may use, in bytes.
    fn memory(&self) -> usize {
        MEMORY_LIMIT
    }
}

/// A watch that lets the work run to its end.
#[derive(Clone, Copy, Debug)]
pub struct Unwatched;

impl Watch for Unwatched {
    fn stopped(&self) -> bool {
        false
    }
}

/// A watch that stops with another but reports nothing to it, for a step of longer work whose own progress would
/// mislead.
pub struct StopOnly<'a>(pub &'a dyn Watch);

impl Watch for StopOnly<'_> {
    fn stopped(&self) -> bool {
        self.0.stopped()
    }

    fn memory(&self) -> usize {
        self.0.memory()
    }
}
