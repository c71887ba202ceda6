//! The actions on all the boards of the table at once.

use std::sync::Arc;

use crate::session::files::GameToOpen;
use crate::session::refusal::Applied;
use crate::session::{CloseReason, Document, Place, Session, Table};

impl Session {
    /// Starts every board again in its seat. The table as it was goes to Recently closed in one piece.
    pub(in crate::session) fn restart_all(&mut self) -> Applied {
        let focus = self.table.focus();
        let numbers = self.table.numbers().to_vec();
        let fresh = Document::Table(self.table.boards().iter().map(|board| Arc::new(board.restarted())).collect());
        let game = GameToOpen::new(fresh, None, Place::Added).seated(self.table.seats().to_vec());
        let events = self.open(game, CloseReason::Restarted)?;
        self.table = self.table.clone().with_numbers(numbers);
        self.table.set_focus(focus);
        // A coach that stayed on would make the new try a helped one at once.
        self.settings.coach = false;
        Ok(events)
    }

    /// Lays the table as it is at a first start. The table as it was goes to Recently closed.
    pub(in crate::session) fn lay_five_boards(&mut self) -> Applied {
        self.settings.coach = false;
        self.settings.enlarged = false;
        self.open(GameToOpen::new(Table::default().document(), None, Place::Added), CloseReason::Replaced)
    }
}
