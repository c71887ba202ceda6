//! What each command does at the peg table, and when it is allowed.

use eframe::egui::Ui;

use super::clipboard;
use super::diagrams::WantedDiagram;
use super::dialogs::{CommentDialog, PrintDialog, ProblemForm, Rename};
use super::new_game::NewGame;
use super::play::{Aid, BoardView, PegAutoplay};

use super::state::PegState;
use crate::analysis::peg::BoardAnalysis;
use crate::peg::notation::write_tree;
use crate::peg::puzzles::hint::HintStep;
use crate::peg::puzzles::task::TaskState;
use crate::peg::solver::Verdict;
use crate::peg::{Jump, Origin, chains, write_chains};

use crate::save::import::pegs::obstacle_to_id;
use crate::save::import::study;
use crate::save::queue::Export;
use crate::session::{Advice, Board, Open, Page, PegAction, Place, SessionAction, Setting, Speed, Table};
use crate::ui::commands::PegCommand;
use crate::ui::context::{PanelContext, Request};
use crate::ui::widgets::{Offer, offered_button};
use crate::words::{sentence, tr};

/// Whether `command` can be applied on the open page.
pub fn allows_on_page(command: PegCommand, state: &PegState, cx: &PanelContext) -> bool {
    match cx.session.board_in_view() {
        Some(board) => allows(command, board, state.views.get(&board.id()), cx),
        None => matches!(command, PegCommand::New | PegCommand::Puzzles | PegCommand::Editor | PegCommand::Print),
    }
}

/// How a button or a menu shows `command` for `board`.
pub fn offer(command: PegCommand, board: &Open<Board>, view: Option<&BoardView>, cx: &PanelContext) -> Offer {
    let usual = Offer::of(command, allows(command, board, view, cx));
    let is_help = match command {
        PegCommand::Hint => {
            let step = view.map_or(cx.session.first_hint(board), |view| view.next_hint(board, cx.session));
            step != HintStep::Part || board.is_training()
        }
        PegCommand::Duplicate => cx.session.is_copy_help(board),
        _ => usual.is_help,
    };
    Offer { is_help, ..usual }
}

/// Shows the buttons of some commands for `board`, and passes on the one that is pressed.
pub fn buttons(ui: &mut Ui, commands: &[PegCommand], board: &Open<Board>, view: &BoardView, cx: &mut PanelContext) {
    for &command in commands {
        cx.pressed(offered_button(ui, command, offer(command, board, Some(view), cx)));
    }
}

/// The shortest line that the move list shows for a board, if it has any jumps left.
fn listed_line<'a>(board: &Open<Board>, view: Option<&BoardView>, cx: &PanelContext<'a>) -> Option<&'a [Jump]> {
    view?.listed_line(board, cx.analysis.pegs.board(board.id())?).filter(|line| !line.is_empty())
}

/// Whether `command` could be applied if `board`, which is on the open page, had the focus.
pub fn allows(command: PegCommand, board: &Open<Board>, view: Option<&BoardView>, cx: &PanelContext) -> bool {
    use PegCommand as C;
    let game = &board.game;
    let table = cx.session.table();
    let needs_table = matches!(
        command,
        C::RestartAll
            | C::FiveBoards
            | C::StepAll
            | C::PlayAll
            | C::Enlarge
            | C::Rename
            | C::NextBoard
            | C::PreviousBoard
            | C::AddBoard
            | C::CloseBoard
    );
    let analysis = cx.analysis.pegs.board(board.id());
    let is_not_for_lessons =
        matches!(command, C::CopyResult | C::Shortest | C::BackToWinnable | C::Step | C::Play | C::Comment);
    match command {
        C::New | C::Puzzles | C::Editor | C::Print => true,
        _ if needs_table && cx.session.page() != Page::Table => false,
        _ if is_not_for_lessons && cx.session.is_judged(board) => false,
        C::Copy
        | C::CopyPosition
        | C::ExportPosition
        | C::ExportStudy
        | C::Enlarge
        | C::Rename
        | C::Comment
        | C::AddProblem => true,
        C::Restart => board.can_restart(),
        C::RestartAll => table.boards().iter().any(|board| board.can_restart()),
        C::FiveBoards => table.document() != Table::default().document(),
        C::Replay => !game.all_moves().is_empty(),
        C::Undo | C::First | C::Previous | C::CopyMoves | C::ExportGame => !game.moves().is_empty(),
        C::Promote | C::DeleteLine => !game.tree().is_on_main_line(),
        C::Redo | C::Next | C::Last if listed_line(board, view, cx).is_some() => true,
        C::Redo | C::Next | C::Last => game.moves().len() < game.all_moves().len(),
        C::Hint if cx.session.is_judged(board) => {
            matches!(analysis.and_then(BoardAnalysis::task_state), Some(TaskState::OnTrack(_)) | None)
        }
        C::CopyResult => {
            let has_par = analysis.is_some_and(|analysis| analysis.chains.settled_par.is_some());
            cx.session.page() == Page::Puzzle && game.is_over() && has_par
        }
        C::Step | C::Play | C::Shortest if cx.session.withholds_solution(board) => false,
        C::Step | C::Play | C::Hint | C::Shortest => !game.is_over(),
        C::StepAll | C::PlayAll => table.boards().iter().any(|board| !board.game.is_over()),
        C::BackToWinnable => {
            let is_lost = analysis.is_some_and(|analysis| analysis.assessment.verdict == Verdict::Losing);
            is_lost && cx.session.offers_way_back(board, view.and_then(BoardView::hint_step))
        }
        C::NextBoard | C::PreviousBoard | C::CloseBoard => table.boards().len() > 1,
        C::AddBoard | C::Duplicate => !table.is_full(),
        C::CopyGameId => obstacle_to_id(game.position()).is_none(),
    }
}

/// Carries out `command` on the open page.
pub fn apply(command: PegCommand, state: &mut PegState, cx: &mut PanelContext) {
    use PegCommand as C;
    match (command, cx.session.page(), cx.session.board_in_view()) {
        (C::Print, ..) => state.print = Some(PrintDialog::new(state.shown_set.clone(), cx.session)),
        (C::Editor, ..) => cx.act(SessionAction::ShowPage(Page::Editor)),
        (C::Puzzles, Page::Puzzles, _) => cx.act(SessionAction::ShowPage(Page::Table)),
        (C::Puzzles, ..) | (C::New, Page::Puzzles | Page::Puzzle, _) => cx.act(SessionAction::ShowPage(Page::Puzzles)),
        (_, _, Some(board)) => apply_to_board(command, board, state, cx),
        (_, _, None) => {}
    }
}

fn apply_to_board(command: PegCommand, board: &Open<Board>, state: &mut PegState, cx: &mut PanelContext) {
    use PegCommand as C;
    let table = cx.session.table();
    let id = board.id();
    let played = board.game.moves().len();
    let listed = listed_line(board, state.views.get(&id), cx);
    match command {
        // These commands need no board, so `apply` has handled them.
        C::Puzzles | C::Editor | C::Print => {}
        C::New => state.new_game = Some(NewGame::new(Place::Over(id), Origin::of(board.game.start()))),
        C::AddBoard => state.new_game = Some(NewGame::new(Place::Added, Origin::Other)),
        C::Restart => cx.act(SessionAction::Peg(id, PegAction::Restart)),
        C::RestartAll => cx.act(SessionAction::RestartAll),
        C::FiveBoards => cx.act(SessionAction::LayFiveBoards),
        C::CloseBoard => cx.act(SessionAction::CloseBoard(id)),
        C::Undo => state.view(board).act(id, PegAction::Undo, cx),
        C::Redo => {
            let action = listed.map_or(PegAction::Redo, |line| PegAction::PlayLine(line[..1].to_vec()));
            state.view(board).act(id, action, cx);
        }
        C::Rename => state.rename = Some(Rename::of(board)),
        C::Comment => {
            // The comment is on the last move, so the board must stand still while it is written.
            state.view(board).autoplay = PegAutoplay::Off;
            state.comment = Some(CommentDialog::of(board));
        }
        C::AddProblem => match ProblemForm::adding(board, cx.session) {
            Ok(form) => {
                state.view(board).autoplay = PegAutoplay::Off;
                state.problem_form = Some(form);
            }
            Err(cause) => {
                cx.requests.push(Request::ShowError(tr!(peg_remarks::add_refused, cause = cause.to_string())))
            }
        },
        C::First => state.view(board).act(id, PegAction::GoTo(0), cx),
        C::Previous => {
            let back = chains(board.game.moves()).next_back().map_or(0, <[Jump]>::len);
            state.view(board).act(id, PegAction::GoTo(played - back), cx);
        }
        C::Next => {
            let ahead = listed.unwrap_or(&board.game.all_moves()[played..]);
            let chain = chains(ahead).next().unwrap_or_default();
            let action = if listed.is_some() {
                PegAction::PlayLine(chain.to_vec())
            } else {
                PegAction::GoTo(played + chain.len())
            };
            state.view(board).act(id, action, cx);
        }
        C::Last => {
            let action = listed.map_or(PegAction::GoTo(usize::MAX), |line| PegAction::PlayLine(line.to_vec()));
            state.view(board).act(id, action, cx);
        }
        C::Replay => toggle_replay(state.view(board), board, cx),
        C::Promote => state.view(board).act(id, PegAction::Promote, cx),
        C::DeleteLine => {
            if let Some(branch) = board.game.tree().branch_in_effect() {
                state.view(board).act(id, PegAction::Delete(branch), cx);
            }
        }
        C::Duplicate => cx.act(SessionAction::Peg(id, PegAction::Duplicate)),
        C::Step => state.view(board).autoplay.add_step(),
        C::Play => {
            let autoplay = &mut state.view(board).autoplay;
            autoplay.set_playing(!autoplay.is_playing());
        }
        C::StepAll => {
            for board in table.boards() {
                state.view(board).autoplay.add_step();
            }
        }
        C::PlayAll => {
            let playing = state.boards_playing(cx.session) == 0;
            for board in table.boards() {
                state.view(board).autoplay.set_playing(playing);
            }
        }
        C::Hint => {
            let step = state.view(board).next_hint(board, cx.session);
            cx.act(SessionAction::Peg(id, PegAction::Ask(Advice::Hint(step))));
        }
        C::CopyResult => {
            if let Some(par) = cx.analysis.pegs.board(id).and_then(|analysis| analysis.chains.settled_par) {
                cx.copy(tr!(peg_remarks::copied_result), cx.session.chat_result(board, par));
            }
        }
        C::Shortest if state.view(board).aid == Aid::Shortest => state.view(board).aid = Aid::Nothing,
        C::Shortest => cx.act(SessionAction::Peg(id, PegAction::Ask(Advice::Shortest))),
        C::BackToWinnable => state.view(board).going_back = true,
        C::Enlarge => cx.set(Setting::Enlarged(!cx.session.settings().enlarged)),
        C::NextBoard => move_focus(1, cx),
        C::PreviousBoard => move_focus(table.boards().len() - 1, cx),
        C::CopyMoves if board.game.tree().is_annotated() => {
            cx.copy(tr!(peg_remarks::copied_moves), write_tree(board.game.tree()))
        }
        C::CopyMoves => cx.copy(tr!(peg_remarks::copied_moves), write_chains(board.game.moves()).join(" ")),
        C::ExportPosition | C::ExportGame => state.diagram = WantedDiagram::new(board, command == C::ExportGame, cx),
        C::ExportStudy => {
            let text = study::write(&board.title, &board.game);
            cx.requests.push(Request::Export(Export { name: board.shown_title(), ending: "txt", text }));
        }
        C::Copy => clipboard::copy_study(tr!(peg_remarks::copied_game), board, cx),
        C::CopyPosition => clipboard::copy_grid(board.game.position(), cx),
        C::CopyGameId => clipboard::copy_game_id(board.game.position(), cx),
    }
}

/// Starts or pauses the replay. At the end of the line, the replay starts from the beginning.
fn toggle_replay(view: &mut BoardView, board: &Open<Board>, cx: &mut PanelContext) {
    if view.autoplay.is_replaying() {
        view.autoplay = PegAutoplay::Off;
        return;
    }
    if board.game.moves().len() == board.game.all_moves().len() {
        view.act(board.id(), PegAction::GoTo(0), cx);
    }
    // An instant replay would leave nothing to watch.
    let speed = match cx.session.settings().peg_speed {
        Speed::Instant => Speed::Fast,
        speed => speed,
    };
    view.autoplay = PegAutoplay::Replay { last_step_at: cx.now(), until: usize::MAX, speed };
}

/// Moves the focus forward by `steps` boards, wrapping round from the last board to the first.
fn move_focus(steps: usize, cx: &mut PanelContext) {
    let table = cx.session.table();
    cx.act(SessionAction::Focus(table.boards()[(table.focus() + steps) % table.boards().len()].id()));
    // With no widget holding the keyboard, the arrow keys go to the newly focused board.
    cx.egui.memory_mut(|memory| memory.stop_text_input());
}

/// Plays pasted moves on the focused board, and says whether the text was meant as such.
pub fn paste(text: &str, state: &mut PegState, cx: &mut PanelContext) -> bool {
    let Some(board) = cx.session.board_in_view() else { return false };
    // A study, and a program's output, bring a board of their own.
    if study::is_named(text) {
        return false;
    }
    match board.game.read_moves(text) {
        Ok(list) if list.jumps.is_empty() || list.has_boards => return false,
        Ok(list) => {
            let note = list.note();
            state.view(board).act(board.id(), PegAction::of_list(list, true), cx);
            if let Some(note) = note {
                cx.say(sentence(note));
            }
        }
        Err(error) if error.is_other_text() => return false,
        Err(error) => cx.requests.push(Request::ShowError(tr!(peg_remarks::paste_refused, error = error.to_string()))),
    }
    true
}
