//! The card that comes up over the table when the player ends a game.

use eframe::egui::{Align, Layout, Rect, Ui, Vec2, vec2};

use super::board_view::{BoardView, Ending};
use super::card_frame::{CardFrame, GoldButton};
use crate::analysis::peg::BoardAnalysis;
use crate::peg::rules::score::{Par, Score, Star};
use crate::peg::solver::Verdict;
use crate::session::{Board, DailyGame, Open, Page, Session, SessionAction, Setting, Source};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::stars::Stars;
use crate::ui::peg::{commands, status};
use crate::ui::style::theme::palette;
use crate::ui::widgets::{fitted_row, slot};
use crate::ui::{calendar, widgets};
use crate::words::{clock_time, sentence, tr};

const SIZE: Vec2 = vec2(300.0, 232.0);
/// A puzzle's card has one more line, and one more button.
const PUZZLE_SIZE: Vec2 = vec2(390.0, 240.0);

/// The card with a finished game's result, its stars, and what to do next.
#[derive(Default)]
pub struct ResultCard(CardFrame);

impl ResultCard {
    /// Shows the result of the board in view, if one is due. `card` is that board's place on the table.
    pub fn show(
        &mut self,
        ui: &Ui,
        [main, side]: [Rect; 2],
        card: Option<Rect>,
        view: &mut BoardView,
        analysis: &BoardAnalysis,
        cx: &mut PanelContext,
    ) {
        let Some(board) = cx.session.board_in_view() else { return };
        let size = if card.is_some() { SIZE } else { PUZZLE_SIZE };
        let Some(since) = self.0.place(ui, size, [main.union(side), card.unwrap_or(main)], board, view) else { return };
        let is_record = matches!(view.ending, Ending::Shown { is_record: true, .. });
        let stars = Stars::of(board, analysis);
        self.0.show(
            ui,
            &headline(board, analysis, &stars),
            stars.is_flawless(),
            view,
            cx,
            |ui, gold_button, view, cx| {
                stars.show_large(ui, cx.phase(since, 0.9), |star| caption(star, board, analysis));
                slot(ui, if card.is_some() { 58.0 } else { 66.0 }, "words", |ui| {
                    ui.with_layout(Layout::top_down(Align::Center), |ui| {
                        let time = board
                            .seconds()
                            .map(|seconds| format!(" {}", tr!(peg_ending::time, time = clock_time(seconds))));
                        ui.label(detail(board, analysis) + &time.unwrap_or_default())
                            .on_hover_text(status::chains_tip());
                        let is_won = status::result(board, &analysis.assessment).is_win();
                        let is_new_best = is_record && is_won && !board.credit().is_helped();
                        let record = cx.session.records().get(&view.key);
                        if board.was_opened_over {
                            widgets::weak(ui, widgets::opened_over());
                        } else if record.on_offer().is_some() {
                            let record = record.to_string();
                            widgets::weak(
                                ui,
                                if is_new_best {
                                    tr!(peg_ending::new_best, record)
                                } else {
                                    tr!(peg_ending::old_best, record)
                                },
                            );
                        }
                        if let Some(words) = day_in_words(board, cx.session) {
                            ui.colored_label(palette(ui).accent, words);
                        }
                    });
                });
                fitted_row(ui, |ui| Self::buttons(ui, gold_button, board, view, analysis, cx));
            },
        );
    }

    fn buttons(
        ui: &mut Ui,
        gold_button: GoldButton,
        board: &Open<Board>,
        view: &mut BoardView,
        analysis: &BoardAnalysis,
        cx: &mut PanelContext,
    ) {
        let is_lost = analysis.assessment.verdict == Verdict::Losing;
        match cx.session.puzzle_after(board) {
            Some(next) if !is_lost => {
                if gold_button.show(
                    ui,
                    if board.puzzle().is_some() { tr!(peg_ending::next_puzzle) } else { tr!(peg_ending::more_puzzles) },
                ) {
                    cx.act(SessionAction::play_puzzle(next));
                }
            }
            _ => cx.pressed(gold_button.show(ui, tr!(peg_ending::play_again)).then_some(PegCommand::Restart)),
        }
        if is_lost {
            cx.pressed(widgets::button(ui, PegCommand::BackToWinnable, true));
        } else if ui.button(tr!(peg_ending::review)).on_hover_text(tr!(peg_ending::review_tip)).clicked() {
            cx.set(Setting::Analysis(true));
            view.ending = Ending::Hidden;
        }
        if cx.session.page() == Page::Puzzle {
            let copy = PegCommand::CopyResult;
            cx.pressed(widgets::button(ui, copy, commands::allows(copy, board, Some(view), cx)));
        }
    }
}

fn headline(board: &Board, analysis: &BoardAnalysis, stars: &Stars) -> String {
    let result = status::result(board, &analysis.assessment);
    if result.is_win() && board.credit().is_helped() {
        tr!(peg_ending::helped_headline).to_owned()
    } else if result.is_win() && stars.is_full() {
        tr!(peg_ending::flawless_headline).to_owned()
    } else {
        result.headline()
    }
}

/// A sentence that compares the game's chains with par, or says why a lost game is over.
fn detail(board: &Board, analysis: &BoardAnalysis) -> String {
    let score = Score::of(&board.game);
    let chains = score.chains;
    match analysis.chains.settled_par {
        _ if !status::result(board, &analysis.assessment).is_win() => tr!(peg_ending::lost).to_owned(),
        Some(par) if score <= par.score && par.is_proven() => tr!(peg_ending::at_par, chains),
        Some(par) if score <= par.score => tr!(peg_ending::at_record, chains),
        Some(par) if score.finish() == par.score.finish() => {
            let extra = chains - par.score.chains;
            if par.is_proven() {
                tr!(peg_ending::over_par, chains, extra)
            } else {
                tr!(peg_ending::over_record, chains, extra)
            }
        }
        Some(par) if par.score.in_goal => tr!(peg_ending::missed_goal).to_owned(),
        Some(_) => status::aim(board, &analysis.assessment),
        None => tr!(peg_ending::without_par, chains),
    }
}

/// Which try at a daily puzzle this is, and what its day has come to, or why a game with help has left it open.
fn day_in_words(board: &Board, session: &Session) -> Option<String> {
    let Some(Source::Daily(day)) = board.source else { return None };
    let with_help = board.credit().is_helped().then(|| calendar::with_help().to_owned());
    let state = calendar::day_in_words(DailyGame::Puzzle, day, session).or(with_help).unwrap_or_default();
    Some(format!("{} {state}", sentence(session.try_in_words(DailyGame::Puzzle, day))).trim_end().to_owned())
}

/// The words under a star, which say what earns it.
fn caption(star: Star, board: &Board, analysis: &BoardAnalysis) -> String {
    let par = analysis.chains.par;
    match star {
        Star::BestFinish => tr!(counts::pegs, count = par.map_or(1, |par| par.score.pegs)),
        Star::Goal => board
            .game
            .start()
            .goal()
            .hole()
            .map_or(tr!(peg_ending::pattern_star).to_owned(), |goal| tr!(peg_ending::goal_star, goal)),
        Star::Chains => analysis.chains.settled_par.map_or(tr!(peg_ending::par_star).to_owned(), Par::with_unit),
    }
}
