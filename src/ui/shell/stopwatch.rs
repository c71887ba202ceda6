//! Measures how long a puzzle has been before the player.

use std::time::{Duration, Instant};

use crate::session::{GameId, SessionAction};

/// The time that the session has yet to be told of. Telling it in every frame would keep the autosave writing.
#[derive(Default)]
pub struct Stopwatch {
    /// The puzzle that is being timed, and the moment up to which the session has its time.
    running: Option<(GameId, Instant)>,
}

impl Stopwatch {
    /// Times `board` from `now` on, or nothing. If another was being timed, the action enters its time.
    pub fn follow(&mut self, board: Option<GameId>, now: Instant) -> Option<SessionAction> {
        if self.running.map(|(running, _)| running) == board {
            return None;
        }
        let lap = self.lap(now);
        self.running = board.map(|board| (board, now));
        lap
    }

    /// The action that brings the session up to `now`. The stopwatch runs on.
    pub fn lap(&mut self, now: Instant) -> Option<SessionAction> {
        let (board, since) = self.running.as_mut()?;
        Some(SessionAction::NoteTime(*board, now.duration_since(std::mem::replace(since, now))))
    }

    /// The time that the session lacks, if the stopwatch runs.
    pub fn untold(&self, now: Instant) -> Option<Duration> {
        self.running.map(|(_, since)| now.duration_since(since))
    }
}
