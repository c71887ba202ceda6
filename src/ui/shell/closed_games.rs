//! The two questions about Recently closed: whether to open another window's games, and whether to discard old ones.

use crate::session::{Closed, ClosedGames, GameId, SessionAction};
use crate::ui::commands::AppCommand;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{Reply, question};
use crate::words::tr;

/// How many games one question is about, so that it is not asked at every new game.
const BATCH: usize = 20;

/// Decides when to ask the player about the games in Recently closed.
pub struct ClosedQuestions {
    /// The games that other windows left, until the player has been asked about them.
    adopted: Vec<GameId>,
    /// The number of unsaved games that may collect before the player is asked to discard some.
    most_unsaved: usize,
}

/// The games' names as a bulleted list.
fn list<'a>(games: impl Iterator<Item = &'a Closed>) -> String {
    games.map(|closed| format!("\n•  {}", closed.game)).collect()
}

impl ClosedQuestions {
    pub fn new(adopted: Vec<GameId>) -> Self {
        Self { adopted, most_unsaved: ClosedGames::ROOM_FOR_UNSAVED }
    }

    pub fn show(&mut self, cx: &mut PanelContext) {
        self.adopted.retain(|&entry| cx.session.closed().get(entry).is_some());
        if !self.adopted.is_empty() {
            self.offer_adopted(cx);
        } else if cx.session.closed().unsaved_work().count() > self.most_unsaved {
            self.offer_to_discard(cx);
        }
    }

    fn offer_adopted(&mut self, cx: &mut PanelContext) {
        let text = format!(
            "{}\n{}",
            tr!(closing::adopted_text, games = self.adopted.len()),
            list(self.adopted.iter().filter_map(|&entry| cx.session.closed().get(entry)))
        );
        match question(
            cx.egui,
            tr!(closing::adopted_title),
            &text,
            &[(tr!(closing::open_adopted), ())],
            Some(tr!(closing::leave_adopted)),
        ) {
            Reply::Waiting => return,
            Reply::Cancelled => {}
            Reply::Given(()) => {
                for &entry in &self.adopted {
                    cx.command(AppCommand::TakeBack(entry));
                }
            }
        }
        self.adopted.clear();
    }

    fn offer_to_discard(&mut self, cx: &mut PanelContext) {
        let unsaved: Vec<&Closed> = cx.session.closed().unsaved_work().collect();
        let oldest = &unsaved[unsaved.len() - BATCH..];
        let names: Vec<String> = oldest.iter().map(|closed| closed.game.to_string()).collect();
        let text = format!("{}\n\n{}.", tr!(closing::discard_text, games = unsaved.len()), names.join("; "));
        let discard = tr!(closing::discard, games = BATCH);
        match question(
            cx.egui,
            tr!(closing::discard_title),
            &text,
            &[(tr!(closing::keep), false), (&discard, true)],
            None,
        ) {
            Reply::Waiting => {}
            Reply::Given(true) => cx.act(SessionAction::Discard(oldest.iter().map(|closed| closed.id).collect())),
            Reply::Given(false) | Reply::Cancelled => self.most_unsaved = unsaved.len() + BATCH,
        }
    }
}
