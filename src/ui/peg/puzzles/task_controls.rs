//! What a lesson's page and a training puzzle's have in common.

use eframe::egui::Ui;

use crate::analysis::peg::BoardAnalysis;
use crate::peg::Jump;
use crate::peg::puzzles::task::TaskState;
use crate::session::{Board, GameId, Open, PegAction, Speed};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::commands;
use crate::ui::peg::play::{BoardView, PegAutoplay};
use crate::ui::widgets::{fitted_row, help_button};
use crate::words::{sentence, tr};

/// A line that finishes a task.
pub struct Demonstration<'a> {
    /// The number of the game's jumps that come before it.
    pub after: usize,
    pub line: &'a [Jump],
}

impl<'a> Demonstration<'a> {
    /// The line from the present position, or from before the jump that lost. There is none during a replay.
    pub fn on_offer(board: &Board, analysis: &'a BoardAnalysis, view: &BoardView) -> Option<Self> {
        let (after, line) = match analysis.task_state()? {
            TaskState::OnTrack(line) => (board.game.moves().len(), line),
            TaskState::Wrong { after, better } => (*after, better),
            TaskState::Done | TaskState::Unknown => return None,
        };
        (!line.is_empty() && !view.autoplay.is_replaying()).then_some(Self { after, line })
    }

    /// Puts the line into the game, and plays it through.
    pub fn play(self, board: GameId, speed: Speed, view: &mut BoardView, cx: &mut PanelContext) {
        let Self { after, line } = self;
        view.act(board, PegAction::Demonstrate { after, line: line.to_vec() }, cx);
        view.autoplay = PegAutoplay::Replay { last_step_at: cx.now(), until: after + line.len(), speed };
    }
}

/// Shows the button Show me, and gives the demonstration back if the player has asked for it.
pub fn show_me<'a>(ui: &mut Ui, on_offer: Option<Demonstration<'a>>, tip: &str) -> Option<Demonstration<'a>> {
    let button = help_button(ui, tr!(puzzle_tasks::show_me), on_offer.is_some()).on_hover_text(tip);
    on_offer.filter(|_| button.clicked())
}

/// Shows Hint, Undo and Restart in a row.
pub fn board_buttons(ui: &mut Ui, board: &Open<Board>, view: &mut BoardView, cx: &mut PanelContext) {
    fitted_row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        commands::buttons(ui, &[PegCommand::Hint, PegCommand::Undo, PegCommand::Restart], board, view, cx);
    });
}

/// The hint that is on show, and what another press of Hint would add.
pub fn hint_in_words(board: &Board, view: &BoardView) -> Option<String> {
    let (step, jump) = view.hint()?;
    let words = format!("{} {}", sentence(step.words(jump, board.game.position())), step.offer());
    Some(words.trim_end().to_owned())
}
