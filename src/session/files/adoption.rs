//! Taking over what another window, computer or backup has left.

use std::sync::Arc;

use super::opening::{closed, closed_board};
use crate::session::{CloseReason, Closed, ClosedContent, Document, Session, SessionEvent};

/// An adopted board counts as merely closed, so that it comes back beside the others and replaces none.
const REASON: CloseReason = CloseReason::Closed;

impl Session {
    /// Takes over another session's records, and those of its games that are unknown here as closed ones. There is an
    /// event for each game that was open there.
    pub(in crate::session) fn adopt(&mut self, other: &Self) -> Vec<SessionEvent> {
        self.records.edit().merge(&other.records);
        if other.duel.is_under_way() && !self.duel.is_under_way() {
            self.duel = other.duel.clone();
        }
        let was_closed = other.closed.unsaved_work().map(|entry| Closed { reason: REASON, ..entry.clone() });
        let was_closed = self.unknown_among(was_closed);
        let was_open = self.unknown_among(other.open_games().into_iter());
        for entry in was_closed.into_iter().rev() {
            self.closed.add(entry);
        }
        was_open.into_iter().map(|entry| self.remember(entry)).collect()
    }

    /// Whether adopting `other` loses no game of Play a thief. Recently closed cannot hold one, so only one is kept.
    pub fn has_room_for_match_of(&self, other: &Self) -> bool {
        let is_same_game =
            (self.duel.game.good(), self.duel.earlier_wins) == (other.duel.game.good(), other.duel.earlier_wins);
        !other.duel.is_under_way() || !self.duel.is_under_way() || is_same_game
    }

    /// Every open game and the editor's drawing, each as an entry of Recently closed.
    fn open_games(&self) -> Vec<Closed> {
        let mut open = vec![closed(&self.coop, Document::Coop, REASON), closed(&self.battle, Document::Battle, REASON)];
        for (board, &seat) in self.table.boards().iter().zip(self.table.seats()) {
            open.push(closed_board(board, Some(seat), REASON));
        }
        open.extend(self.puzzle.iter().map(|board| closed_board(board, None, REASON)));
        if let Some(draft) = self.draft.as_ref().filter(|draft| draft.position().holes() > 0) {
            open.push(Closed::new(Document::Peg(Arc::new(draft.board())), REASON, None));
        }
        open
    }

    /// The entries that hold some work which no game of this session has, open or closed.
    fn unknown_among(&self, entries: impl Iterator<Item = Closed>) -> Vec<Closed> {
        let mut known = Vec::new();
        for entry in self.open_games().iter().chain(self.closed.entries()) {
            if let ClosedContent::Loaded(document) = &entry.game {
                known.extend(document.single_games());
            }
        }
        let is_known = |game: &Document| game.is_untouched() || known.iter().any(|other| game.is_within(other));
        let is_unknown = |entry: &Closed| match &entry.game {
            ClosedContent::Loaded(document) => !document.single_games().iter().all(is_known),
            ClosedContent::Stored { .. } => true,
        };
        entries.filter(is_unknown).collect()
    }
}
