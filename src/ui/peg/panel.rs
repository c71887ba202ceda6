//! The peg tab as the app sees it. It hands each job to the page that the session has open.

use eframe::egui::{Label, Pos2, Rect, RichText, Ui};

use super::editor::Editor;
use super::play::{Ending, JUMPS_PER_FRAME, ResultCard, puzzle_seat};
use super::puzzles::{LessonPage, Shelves, TrainingPage};
use super::side::SidePanel;
use super::state::PegState;
use super::table::TableView;
use super::{commands, computer, editor, table};
use crate::analysis::peg::Interest;
use crate::session::{Board, GameId, Open, Page, PegAction, Session, SessionAction, SessionEvent, Tab};
use crate::ui::commands::{AppCommand, EditorCommand, PegCommand, group};
use crate::ui::context::{PanelContext, Request};
use crate::ui::panel::{GamePanel, Keys, TabMenus};
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{Offer, Reply, beside, cut_top};
use crate::words::tr;

/// The peg tab, with the view of each of its pages.
#[derive(Default)]
pub struct PegPanel {
    state: PegState,
    table: TableView,
    side: Option<SidePanel>,
    result: ResultCard,
    shelves: Shelves,
    task: Option<LessonPage>,
    training: Option<TrainingPage>,
    editor: Editor,
}

impl PegPanel {
    pub fn allows(&self, command: PegCommand, cx: &PanelContext) -> bool {
        commands::allows_on_page(command, &self.state, cx)
    }

    pub fn offer(&self, command: PegCommand, cx: &PanelContext) -> Offer {
        match cx.session.board_in_view() {
            Some(board) => commands::offer(command, board, self.state.views.get(&board.id()), cx),
            None => Offer::of(command, self.allows(command, cx)),
        }
    }

    pub fn apply(&mut self, command: PegCommand, cx: &mut PanelContext) {
        commands::apply(command, &mut self.state, cx);
    }

    pub fn editor_allows(command: EditorCommand, session: &Session) -> bool {
        session.page() == Page::Editor && session.draft().is_some_and(|draft| editor::commands::allows(command, draft))
    }

    pub fn apply_in_editor(command: EditorCommand, cx: &mut PanelContext) {
        if let Some(draft) = cx.session.draft() {
            editor::commands::apply(command, draft, cx);
        }
    }

    /// The board of the table that is under the pointer, if the table is on screen.
    pub fn board_at(&self, pointer: Pos2, session: &Session) -> Option<GameId> {
        let is_at_table = session.settings().tab == Tab::Pegs && session.page() == Page::Table;
        if is_at_table { self.table.board_at(pointer) } else { None }
    }

    /// Which parts of the solver's work the window shows for a board.
    pub fn interest(&self, id: GameId, session: &Session) -> Interest {
        match (self.state.views.get(&id), session.board(id)) {
            (Some(view), Some(board)) => view.interest(board, session),
            _ => Interest::default(),
        }
    }

    fn show_puzzle(&mut self, ui: &mut Ui, rect: Rect, board: &Open<Board>, cx: &mut PanelContext) {
        let (mut main, side) = beside(rect);
        widgets::area(ui, cut_top(&mut main, 26.0), "puzzle bar", |ui| self.shelves.puzzle_bar(ui, board, cx));
        let Some(analysis) = cx.analysis.pegs.board(board.id()) else { return };
        let view = self.state.view(board);
        if board.is_training() {
            let page = match &mut self.training {
                Some(page) if page.board == board.id() => page,
                stale => stale.insert(TrainingPage::new(board.id())),
            };
            return page.show(ui, [main, side], board, view, analysis, cx);
        }
        if cx.session.is_judged(board) {
            let page = match &mut self.task {
                Some(page) if page.board == board.id() => page,
                stale => stale.insert(LessonPage::new(board.id())),
            };
            return page.show(ui, [main, side], board, view, analysis, cx);
        }
        widgets::card(ui, main, tr!(peg_table::puzzle_card), |ui| {
            if let Some(problem) =
                cx.session.records().problems.of_board(board).filter(|problem| !problem.text.is_empty())
            {
                widgets::announce(ui, Label::new(RichText::new(&problem.text).color(palette(ui).accent)).wrap());
            }
            let marks = view.marks(board, analysis, cx);
            widgets::area(ui, ui.available_rect_before_wrap(), "board", |ui| {
                view.show_board(ui, board, &puzzle_seat(), marks, cx)
            })
        });
        self.show_side(ui, [main, side], None, cx);
    }

    fn show_table(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let (mut main, side) = beside(rect);
        let toolbar = cut_top(&mut main, 26.0);
        widgets::area(ui, toolbar, "toolbar", |ui| table::toolbar(ui, &self.state, cx));
        widgets::area(ui, main, "table", |ui| self.table.show(ui, &mut self.state, cx));
        self.show_side(ui, [main, side], self.table.card_of(cx.session.table().focused().id()), cx);
        self.show_new_game(cx);
        self.show_rename(cx);
    }

    /// Shows the side column and the result card for the board in view. `card` is that board's place on the table, if
    /// the table is open.
    fn show_side(&mut self, ui: &mut Ui, [main, side]: [Rect; 2], card: Option<Rect>, cx: &mut PanelContext) {
        let Some(board) = cx.session.board_in_view() else { return };
        let panel = match &mut self.side {
            Some(panel) if panel.board == board.id() => panel,
            stale => stale.insert(SidePanel::new(board.id())),
        };
        if let Some(analysis) = cx.analysis.pegs.board(board.id()) {
            let view = self.state.view(board);
            widgets::card(ui, side, tr!(peg_table::side_card), |ui| panel.show(ui, board, view, analysis, cx));
            self.result.show(ui, [main, side], card, view, analysis, cx);
        }
    }

    fn show_rename(&mut self, cx: &mut PanelContext) {
        let renamed = widgets::answer_of(&mut self.state.rename, |dialog| {
            dialog.show(cx.egui).map(|title| (dialog.subject, title))
        });
        if let Some((board, title)) = renamed {
            cx.act(SessionAction::Peg(board, PegAction::Rename(title)));
        }
    }

    fn show_comment(&mut self, cx: &mut PanelContext) {
        // A file that opens meanwhile may turn the page, and then the dialog waits for its board.
        let is_in_view = |board| cx.session.boards_in_view().iter().any(|shown| shown.id() == board);
        let Some(dialog) = self.state.comment.as_mut().filter(|dialog| is_in_view(dialog.board)) else { return };
        match dialog.show(cx.egui) {
            Reply::Waiting => return,
            Reply::Cancelled => {}
            Reply::Given(words) => cx.act(SessionAction::Peg(dialog.board, PegAction::Comment(words))),
        }
        self.state.comment = None;
    }

    fn show_problem_form(&mut self, cx: &mut PanelContext) {
        if let Some(action) = widgets::answer_of(&mut self.state.problem_form, |form| form.show(cx)) {
            cx.act(SessionAction::Problem(action));
        }
    }

    fn show_print(&mut self, cx: &mut PanelContext) {
        if let Some(booklet) = widgets::answer_of(&mut self.state.print, |dialog| dialog.show(cx)) {
            cx.requests.push(Request::Print(booklet));
        }
    }

    fn show_new_game(&mut self, cx: &mut PanelContext) {
        let chosen =
            widgets::answer_of(&mut self.state.new_game, |dialog| dialog.show(cx).map(|board| (board, dialog.place)));
        if let Some((board, place)) = chosen {
            cx.act(SessionAction::open_board(board, place));
        }
    }
}

impl GamePanel for PegPanel {
    fn how_to_play(&self, session: &Session) -> &'static str {
        match (session.page(), session.board_in_view()) {
            (_, Some(board)) if board.is_training() => {
                tr!(peg_table::training_help)
            }
            (_, Some(board)) => board.game.start().goal().how_to_play(),
            (Page::Editor, None) => {
                tr!(peg_table::editor_help)
            }
            (_, None) => tr!(peg_table::library_help),
        }
    }

    fn keys(&self, session: &Session) -> Keys {
        if session.page() == Page::Editor {
            return vec![
                (tr!(peg_table::cursor_keys), tr!(peg_table::cursor_effect)),
                (tr!(peg_table::press_keys), tr!(peg_table::press_in_editor_effect)),
            ];
        }
        vec![
            (tr!(peg_table::cursor_keys), tr!(peg_table::cursor_effect)),
            (tr!(peg_table::press_keys), tr!(peg_table::press_effect)),
            (tr!(peg_table::release_key), tr!(peg_table::release_effect)),
            (tr!(peg_table::zoom_keys), tr!(peg_table::zoom_effect)),
        ]
    }

    fn menus(&self, session: &Session) -> TabMenus {
        use AppCommand as A;
        use EditorCommand as E;
        use PegCommand as C;
        if session.page() == Page::Editor {
            return TabMenus {
                new: None,
                history: group([E::Undo, E::Redo]),
                copy: group([E::Copy]),
                other_copies: group([E::CopyGameId]),
                game: vec![group([E::Leave])],
                ..TabMenus::default()
            };
        }
        TabMenus {
            new: Some(C::New.into()),
            history: group([C::Undo, C::Redo, C::First, C::Last, C::Replay, C::Comment, C::Promote, C::DeleteLine]),
            copy: group([C::Copy, C::CopyResult]),
            other_copies: group([C::CopyPosition, C::CopyMoves, C::CopyGameId]),
            file: vec![group([C::Print, C::ExportPosition, C::ExportGame, C::ExportStudy])],
            game: vec![
                group([C::New, C::Restart, C::Puzzles, C::Editor, C::AddProblem]),
                group([C::Hint, C::BackToWinnable]),
                group([C::Enlarge, C::NextBoard, C::PreviousBoard]),
                group([C::AddBoard, C::Rename, C::Duplicate, C::CloseBoard]),
                group([C::RestartAll, C::FiveBoards]),
            ],
            computer: computer::commands(session.page()),
            keys_only: [group([C::Previous, C::Next, C::Shortest]), group([A::Analysis, A::SaveBoard, A::SaveTable])]
                .concat(),
        }
    }

    fn paste(&mut self, text: &str, cx: &mut PanelContext) -> bool {
        commands::paste(text, &mut self.state, cx)
    }

    fn update(&mut self, cx: &mut PanelContext) {
        self.state.views.retain(|&id, _| cx.session.board(id).is_some());
        let page = (cx.session.settings().tab == Tab::Pegs).then(|| cx.session.page());
        if page != Some(Page::Puzzles) {
            self.shelves.leave();
        }
        if page != Some(Page::Editor) {
            self.editor.leave();
        }
        self.state.diagram.take_if(|diagram| diagram.export(cx));
        let playing = self.state.boards_playing(cx.session);
        for board in cx.session.boards_in_view() {
            let view = self.state.view(board);
            if let Some(analysis) = cx.analysis.pegs.board(board.id()) {
                view.update(board, analysis, cx);
                view.autoplay.advance(board, analysis, JUMPS_PER_FRAME / playing.max(1), cx);
            }
        }
    }

    fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        match event {
            SessionEvent::ProblemKept | SessionEvent::SetShown => self.shelves.turn_to_set(cx.session.latest_set()),
            SessionEvent::LibraryShown => self.shelves.turn_to_library(),
            _ => {}
        }
        if let Some(board) = event.board().and_then(|id| cx.session.board(id)) {
            self.state.view(board).follow(event, board, cx.now());
            if let Some(side) = &mut self.side {
                side.drop_fault();
            }
        }
        if let SessionEvent::Opened(Tab::Pegs) | SessionEvent::Focused(_) = event
            && let Some(board) = cx.session.board_in_view()
        {
            let view = self.state.view(board);
            view.is_in_use = true;
            // A move on another board may end its game before it gets the focus.
            if matches!(view.ending, Ending::Shown { since, .. } if since < cx.now()) {
                view.ending = Ending::Hidden;
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        match (cx.session.page(), cx.session.puzzle(), cx.session.draft()) {
            (Page::Table, ..) => self.show_table(ui, rect, cx),
            (Page::Puzzle, Some(board), _) => self.show_puzzle(ui, rect, board, cx),
            (Page::Editor, _, Some(draft)) => self.editor.show(ui, rect, draft, cx),
            // The session never opens a puzzle or the editor without a board, so the shelves are only a fallback there.
            (Page::Puzzles | Page::Puzzle | Page::Editor, ..) => self.shelves.show(ui, rect, cx),
        }
        self.state.shown_set = self.shelves.shown_set().filter(|_| cx.session.page() == Page::Puzzles);
        self.show_comment(cx);
        self.show_problem_form(cx);
        self.show_print(cx);
    }
}
