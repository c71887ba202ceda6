//! The peg tab: the table of boards, and the tools for the one with the focus.

mod advice;
mod appraisal;
mod autoplay;
mod board_view;
mod card;
mod clipboard;
mod commands;
mod drag;
mod editor;
mod flight;
mod jump_list;
mod live_board;
mod move_field;
mod move_list;
mod move_rows;
mod new_game;
mod result_card;
mod side_panel;
mod standings;
mod stars;
mod state;
mod status;
mod table;

use eframe::egui::{Pos2, Rect, Ui};

use self::autoplay::JUMPS_PER_FRAME;
use self::board_view::Ending;
use self::result_card::ResultCard;
use self::side_panel::SidePanel;
use self::state::PegState;
use self::table::TableView;
use super::commands::{EditorCommand, PegCommand, group};
use super::context::PanelContext;
use super::panel::{GamePanel, TabMenus};
use super::widgets::{self, Reply, beside, cut_top};
use crate::analysis::Interest;
use crate::session::{DraftAction, GameId, PegAction, SaveTarget, Session, SessionAction, SessionEvent, Tab};

#[derive(Default)]
pub struct PegPanel {
    state: PegState,
    table: TableView,
    side: Option<SidePanel>,
    result: ResultCard,
}

impl PegPanel {
    pub fn allows(command: PegCommand, cx: &PanelContext) -> bool {
        commands::allows(command, cx.session.table.focused(), cx)
    }

    pub fn apply(&mut self, command: PegCommand, cx: &mut PanelContext) {
        commands::apply(command, &mut self.state, cx);
    }

    pub fn editor_allows(command: EditorCommand, session: &Session) -> bool {
        session.draft.as_ref().is_some_and(|draft| editor::allows(command, draft))
    }

    pub fn apply_in_editor(&mut self, command: EditorCommand, cx: &mut PanelContext) {
        let Some(draft) = &cx.session.draft else { return };
        match command {
            EditorCommand::Undo => cx.act(SessionAction::Draft(DraftAction::Undo)),
            EditorCommand::Redo => cx.act(SessionAction::Draft(DraftAction::Redo)),
            EditorCommand::Copy => clipboard::copy_grid(&draft.position().trimmed(), cx),
            EditorCommand::CopyGameId => clipboard::copy_game_id(&draft.position().trimmed(), cx),
            EditorCommand::Leave => self.state.editor = None,
        }
    }

    pub fn board_at(&self, pointer: Pos2) -> Option<GameId> {
        self.table.board_at(pointer).filter(|_| self.state.editor.is_none())
    }

    /// What is on show of a board.
    pub fn interest(&self, id: GameId, session: &Session) -> Interest {
        let Some((view, board)) = self.state.views.get(&id).zip(session.table.get(id)) else {
            return Interest::default();
        };
        view.interest(board, id == session.table.focused().id() && self.state.editor.is_none(), session)
    }

    fn show_new_game(&mut self, cx: &mut PanelContext) {
        let Some(dialog) = &mut self.state.new_game else { return };
        match dialog.show(cx) {
            Reply::Waiting => return,
            Reply::Cancelled => {}
            Reply::Given(board) => cx.act(SessionAction::open_board(board, dialog.place)),
        }
        self.state.new_game = None;
    }
}

impl GamePanel for PegPanel {
    fn how_to_play(&self) -> &'static str {
        match self.state.editor {
            Some(_) => {
                "Pick a tool, then click or drag over the board. The solver says whether your puzzle can be won."
            }
            None => "Click or drag a peg over a neighbour into the empty hole beyond. Leave as few pegs as you can.",
        }
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("Arrows", "Move the cursor"),
            ("Enter or Space", "Lift a peg, and put it down"),
            ("Esc", "Let go of the peg in hand"),
            ("+, -, wheel, drag", "Zoom and pan a large board"),
        ]
    }

    fn save_target(&self, session: &Session) -> SaveTarget {
        if self.state.editor.is_some() { SaveTarget::Draft } else { SaveTarget::at_table(session) }
    }

    fn menus(&self) -> TabMenus {
        use {EditorCommand as E, PegCommand as C};
        if self.state.editor.is_some() {
            let game = vec![group([E::Leave]), group([E::CopyGameId])];
            return TabMenus {
                new: None,
                history: group([E::Undo, E::Redo]),
                copy: Some(E::Copy.into()),
                game,
                ..TabMenus::default()
            };
        }
        TabMenus {
            new: Some(C::New.into()),
            history: group([
                C::Undo,
                C::Redo,
                C::First,
                C::Previous,
                C::Next,
                C::Last,
                C::Replay,
                C::Promote,
                C::DeleteLine,
            ]),
            copy: Some(C::Copy.into()),
            export: group([C::ExportPosition, C::ExportGame]),
            game: vec![
                group([C::New, C::Restart, C::Puzzles, C::Editor]),
                group([C::Hint, C::Shortest, C::BackToWinnable]),
                group([C::Step, C::Play, C::StepAll, C::PlayAll]),
                group([C::Enlarge, C::NextBoard, C::PreviousBoard, C::AddBoard, C::Duplicate, C::CloseBoard]),
                group([C::CopyMoves, C::CopyGameId]),
            ],
        }
    }

    fn paste(&mut self, text: &str, cx: &mut PanelContext) -> bool {
        self.state.editor.is_none() && commands::paste(text, &mut self.state, cx)
    }

    fn update(&mut self, cx: &mut PanelContext) {
        let table = &cx.session.table;
        self.state.views.retain(|&id, _| table.get(id).is_some());
        let playing = self.state.views.values().filter(|view| view.autoplay.is_playing()).count();
        for board in table.boards() {
            let view = self.state.view(board);
            if let Some(analysis) = cx.analysis.board(board.id()) {
                view.update(board, analysis, cx);
                view.autoplay.advance(board, analysis, JUMPS_PER_FRAME / playing.max(1), cx);
            }
        }
        let focused = table.focused();
        if self.interest(focused.id(), cx.session).coach && focused.help_would_count() {
            cx.act(SessionAction::Peg(focused.id(), PegAction::NoteHelp));
        }
    }

    fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        let table = &cx.session.table;
        if let Some(board) = event.board().and_then(|id| table.get(id)) {
            self.state.view(board).follow(event, board, cx.now());
            if let Some(side) = &mut self.side {
                side.drop_fault();
            }
        }
        if let SessionEvent::Opened(Tab::Pegs) | SessionEvent::Focused(_) = event {
            // A board that has just been opened is shown, even from the editor.
            self.state.editor = None;
            let view = self.state.view(table.focused());
            view.is_in_use = true;
            if view.ending != Ending::Awaited {
                view.ending = Ending::Hidden;
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        if let Some((editor, draft)) = self.state.editor.as_mut().zip(cx.session.draft.as_ref()) {
            return editor.show(ui, rect, draft, cx);
        }
        let (mut main, side) = beside(rect);
        let toolbar = cut_top(&mut main, 26.0);
        widgets::area(ui, toolbar, "toolbar", |ui| ui.horizontal(|ui| table::toolbar(ui, &self.state, cx)));
        widgets::area(ui, main, "table", |ui| self.table.show(ui, &mut self.state, cx));
        let board = cx.session.table.focused();
        let panel = match &mut self.side {
            Some(panel) if panel.board == board.id() => panel,
            stale => stale.insert(SidePanel::new(board.id())),
        };
        if let Some(analysis) = cx.analysis.board(board.id()) {
            let view = self.state.view(board);
            widgets::card(ui, side, "side", |ui| panel.show(ui, view, analysis, cx));
            self.result.show(ui, main, self.table.card_of(board.id()), view, analysis, cx);
        }
        self.show_new_game(cx);
    }
}
