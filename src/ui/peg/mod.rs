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
mod puzzles;
mod result_card;
mod side_panel;
mod standings;
mod stars;
mod state;
mod status;
mod table;

use eframe::egui::{Pos2, Rect, Ui};
use jiff::civil::Date;

use self::autoplay::JUMPS_PER_FRAME;
use self::board_view::Ending;
use self::puzzles::{Shelves, TaskPanel};
use self::result_card::ResultCard;
use self::side_panel::SidePanel;
use self::state::PegState;
use self::table::TableView;
use super::commands::{AppCommand, EditorCommand, PegCommand, group};
use super::context::PanelContext;
use super::panel::{GamePanel, Keys, TabMenus};
use super::widgets::{self, Reply, beside, cut_top};
use crate::analysis::Interest;
use crate::session::{
    Board, DraftAction, GameId, Open, PegAction, PegPage, SaveTarget, Session, SessionAction, SessionEvent, Tab,
};

pub struct PegPanel {
    state: PegState,
    table: TableView,
    side: Option<SidePanel>,
    result: ResultCard,
    shelves: Shelves,
    task: Option<TaskPanel>,
}

impl PegPanel {
    pub fn new(today: Option<Date>) -> Self {
        let (state, table, result) = Default::default();
        Self { state, table, side: None, result, shelves: Shelves::new(today), task: None }
    }

    /// The boards that the solver and the computer's play are for.
    pub fn boards_on_show(session: &Session) -> &[Open<Board>] {
        session.puzzle_in_view().map_or(session.table.boards(), std::slice::from_ref)
    }

    pub fn allows(command: PegCommand, cx: &PanelContext) -> bool {
        commands::allows(command, cx.session.board_in_view(), cx)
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

    pub fn board_at(&self, pointer: Pos2, session: &Session) -> Option<GameId> {
        let is_at_table = session.settings.tab == Tab::Pegs && commands::page(session) == PegPage::Table;
        self.table.board_at(pointer).filter(|_| is_at_table && self.state.editor.is_none())
    }

    /// What is on show of a board.
    pub fn interest(&self, id: GameId, session: &Session) -> Interest {
        let Some((view, board)) = self.state.views.get(&id).zip(session.board(id)) else {
            return Interest::default();
        };
        let is_in_sight = self.state.editor.is_none() && commands::page(session) != PegPage::Shelves;
        if session.puzzle_in_view().is_some_and(|board| board.is_exercise()) {
            // Its task has a judge of its own.
            return Interest { remembered_par: view.known_par(session), ..Interest::default() };
        }
        view.interest(board, id == session.board_in_view().id() && is_in_sight, session)
    }

    fn show_puzzle(&mut self, ui: &mut Ui, rect: Rect, board: &Open<Board>, cx: &mut PanelContext) {
        let (mut main, side) = beside(rect);
        widgets::area(ui, cut_top(&mut main, 26.0), "puzzle bar", |ui| self.shelves.puzzle_bar(ui, board, cx));
        if board.is_exercise() {
            let panel = match &mut self.task {
                Some(panel) if panel.board == board.id() => panel,
                stale => stale.insert(TaskPanel::new(board)),
            };
            return panel.show(ui, [main, side], board, self.state.view(board), cx);
        }
        if let Some(analysis) = cx.analysis.board(board.id()) {
            let view = self.state.view(board);
            widgets::card(ui, main, "The puzzle", |ui| {
                let marks = view.marks(board, analysis, cx);
                view.show_board(ui, board, &puzzles::SEAT, marks, cx)
            });
        }
        self.show_side(ui, [main, side], None, cx);
    }

    /// The side column and the result card, for the board in view. `card` is where that is, if it is one of several.
    fn show_side(&mut self, ui: &mut Ui, [main, side]: [Rect; 2], card: Option<Rect>, cx: &mut PanelContext) {
        let board = cx.session.board_in_view();
        let panel = match &mut self.side {
            Some(panel) if panel.board == board.id() => panel,
            stale => stale.insert(SidePanel::new(board.id())),
        };
        if let Some(analysis) = cx.analysis.board(board.id()) {
            let view = self.state.view(board);
            widgets::card(ui, side, "The game in focus", |ui| panel.show(ui, view, analysis, cx));
            self.result.show(ui, main, card, view, analysis, cx);
        }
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
    fn how_to_play(&self, session: &Session) -> &'static str {
        match self.state.editor {
            Some(_) => {
                "Pick a tool, then click or drag over the board. The solver says whether your puzzle can be won."
            }
            None if commands::page(session) == PegPage::Shelves => {
                "Pick a lesson or a puzzle. The games on the table stay as they are."
            }
            None if session.board_in_view().game.start().has_pattern() => {
                "Jump pegs over their neighbours until they stand on exactly the pale tiles."
            }
            None => "Click or drag a peg over a neighbour into the empty hole beyond. Leave as few pegs as you can.",
        }
    }

    fn keys(&self, _: &Session) -> Keys {
        if self.state.editor.is_some() {
            return &[("Arrows", "Move the cursor"), ("Enter or Space", "Use the tool")];
        }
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
        use {AppCommand as A, EditorCommand as E, PegCommand as C};
        if self.state.editor.is_some() {
            return TabMenus {
                new: None,
                history: group([E::Undo, E::Redo]),
                copy: group([E::Copy, E::CopyGameId]),
                game: vec![group([E::Leave])],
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
            copy: group([C::Copy, C::CopyMoves, C::CopyGameId]),
            file: vec![group([A::SaveBoard, A::SaveTable]), group([C::ExportPosition, C::ExportGame])],
            game: vec![
                group([C::New, C::Restart, C::Puzzles, C::Editor]),
                group([C::Hint, C::Shortest, C::BackToWinnable]),
                group([C::Step, C::Play, C::StepAll, C::PlayAll]),
                group([C::Enlarge, C::NextBoard, C::PreviousBoard, C::AddBoard, C::Duplicate, C::CloseBoard]),
            ],
        }
    }

    fn paste(&mut self, text: &str, cx: &mut PanelContext) -> bool {
        self.state.editor.is_none() && commands::paste(text, &mut self.state, cx)
    }

    fn update(&mut self, cx: &mut PanelContext) {
        self.state.views.retain(|&id, _| cx.session.board(id).is_some());
        let playing = self.state.views.values().filter(|view| view.autoplay.is_playing()).count();
        for board in Self::boards_on_show(cx.session) {
            let view = self.state.view(board);
            if let Some(analysis) = cx.analysis.board(board.id()) {
                view.update(board, analysis, cx);
                view.autoplay.advance(board, analysis, JUMPS_PER_FRAME / playing.max(1), cx);
            }
        }
        let focused = cx.session.board_in_view();
        if self.interest(focused.id(), cx.session).coach && focused.help_would_count() {
            cx.act(SessionAction::Peg(focused.id(), PegAction::NoteHelp));
        }
    }

    fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        if let Some(board) = event.board().and_then(|id| cx.session.board(id)) {
            self.state.view(board).follow(event, board, cx.now());
            if let Some(side) = &mut self.side {
                side.drop_fault();
            }
        }
        if let SessionEvent::Opened(Tab::Pegs) | SessionEvent::Focused(_) = event {
            // A board that has just been opened is shown, even from the editor.
            self.state.editor = None;
            let view = self.state.view(cx.session.board_in_view());
            view.is_in_use = true;
            // A move on another board may end its game before it gets the focus.
            if matches!(view.ending, Ending::Shown { since, .. } if since < cx.now()) {
                view.ending = Ending::Hidden;
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        if let Some((editor, draft)) = self.state.editor.as_mut().zip(cx.session.draft.as_ref()) {
            return editor.show(ui, rect, draft, cx);
        }
        if let Some(board) = cx.session.puzzle_in_view() {
            return self.show_puzzle(ui, rect, board, cx);
        }
        if commands::page(cx.session) == PegPage::Shelves {
            return self.shelves.show(ui, rect, cx);
        }
        let (mut main, side) = beside(rect);
        let toolbar = cut_top(&mut main, 26.0);
        widgets::area(ui, toolbar, "toolbar", |ui| ui.horizontal(|ui| table::toolbar(ui, &self.state, cx)));
        widgets::area(ui, main, "table", |ui| self.table.show(ui, &mut self.state, cx));
        self.show_side(ui, [main, side], self.table.card_of(cx.session.table.focused().id()), cx);
        self.show_new_game(cx);
    }
}
