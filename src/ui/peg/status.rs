//! How a board stands, in words.

use eframe::egui::{Color32, Ui};

use super::stars::Stars;
use crate::analysis::peg::{Assessment, BoardAnalysis, Certainty, LongerSearch, Review};
use crate::peg::count_chains;
use crate::peg::rules::result::GameResult;
use crate::peg::solver::Verdict;
use crate::session::Board;
use crate::ui::board::overlays::{verdict_colour, verdict_icon};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{fitted, fitted_label};
use crate::words::tr;

/// The tooltip that explains chains, par and records.
pub fn chains_tip() -> &'static str {
    tr!(peg_status::chains_tip)
}

/// Whether a game can still be won, or how it ended, in a short and a long form.
pub struct StatusLine {
    verdict: Verdict,
    /// Whether the solver is still looking for the verdict.
    is_thinking: bool,
    /// The stars earned, once the game is over.
    stars: Option<Stars>,
    /// The status in a few words, which fit a small card.
    short: String,
    /// The status in whole sentences, for the tooltip and for a screen reader.
    long: String,
    /// How few pegs can still be reached, as a sentence. It is empty if the game is over or can be won.
    pub outlook: String,
}

/// The chains played so far, and their par or record once that is settled.
pub fn chains(board: &Board, analysis: &BoardAnalysis) -> String {
    let so_far = board.game.chains();
    match analysis.chains.settled_par {
        Some(par) => tr!(peg_status::chains_against_par, so_far, par = par.with_unit()),
        None => tr!(peg_status::chains, so_far),
    }
}

/// The instruction that says how to win on this board.
pub fn aim(board: &Board, assessment: &Assessment) -> String {
    let start = board.game.start();
    let aim = start.goal().instruction(assessment.best_finish(), board.aim());
    if start.has_diagonals() { format!("{} {aim}", tr!(peg_status::diagonal_jumps)) } else { aim }
}

/// The result of a game that is over.
pub fn result(board: &Board, assessment: &Assessment) -> GameResult {
    GameResult::of(&board.game, assessment.best_finish_pegs, board.aim())
}

/// A sentence that names the losing move, and claims only as much as the review has proved.
pub fn losing_move(review: &Review, board: &Board) -> String {
    let up_to_it = board.game.all_moves().get(..=review.winnable).unwrap_or_default();
    let jump = review.played;
    let number = count_chains(None, up_to_it);
    match review.certainty {
        Certainty::Proven => tr!(peg_status::losing_move, number, jump),
        Certainty::FinishUnproven { pegs } => {
            tr!(peg_status::worsening_move, number, jump, pegs)
        }
        Certainty::Unproven => tr!(peg_status::doubtful_move, number, jump),
    }
}

/// The sentences that say how a game ended.
fn game_over(result: GameResult, board: &Board) -> String {
    let chains = board.game.chains();
    let is_win = result.is_win();
    let result = result.to_string();
    match (is_win, board.credit().is_helped()) {
        (true, false) => tr!(peg_status::game_won, result, chains),
        (true, true) => tr!(peg_status::game_won_with_help, result, chains),
        (false, false) => tr!(peg_status::game_lost, result),
        (false, true) => tr!(peg_status::game_lost_with_help, result),
    }
}

impl StatusLine {
    /// The status of a board. A game under way has none unless `live` is set.
    pub fn of(board: &Board, analysis: &BoardAnalysis, live: bool) -> Option<Self> {
        let assessment = &analysis.assessment;
        let game = &board.game;
        if game.is_over() {
            let result = result(board, assessment);
            let was_played = result != GameResult::NoJump;
            return Some(Self {
                verdict: if was_played { assessment.verdict } else { Verdict::Unknown },
                is_thinking: false,
                stars: was_played.then(|| Stars::of(board, analysis)),
                short: result.headline(),
                long: game_over(result, board),
                outlook: String::new(),
            });
        }
        let best =
            if game.start().goal().counts_pegs() { assessment.line.as_ref().map(|line| line.pegs_left) } else { None };
        let finish = match best {
            Some(pegs) if assessment.line_is_best => tr!(peg_status::outlook_proven, pegs),
            Some(pegs) => tr!(peg_status::outlook_found, pegs),
            None => String::new(),
        };
        // A player takes "won" to mean one peg, so any other best finish is named.
        let counts_pegs = game.start().goal().counts_pegs() && board.aim().is_none();
        let several = assessment.best_finish_pegs.filter(|&pegs| counts_pegs && pegs > 1);
        let is_thinking = assessment.verdict == Verdict::Unknown
            && (!analysis.has_given_up(game) || matches!(analysis.longer, LongerSearch::Running(_)));
        let (short, long) = match assessment.verdict {
            Verdict::Winning(_) if let Some(pegs) = several => {
                (tr!(peg_status::reachable_short, pegs), tr!(peg_status::reachable, pegs))
            }
            Verdict::Losing if let Some(pegs) = several => {
                (tr!(peg_status::unreachable_short, pegs), tr!(peg_status::unreachable, pegs))
            }
            Verdict::Winning(_) => (tr!(peg_status::winnable_short).to_owned(), tr!(peg_status::winnable).to_owned()),
            Verdict::Losing if board.aim_for_goal && game.start().goal().hole().is_some() => {
                (tr!(peg_status::goal_lost_short).to_owned(), tr!(peg_status::goal_lost).to_owned())
            }
            Verdict::Losing => (tr!(peg_status::lost_short).to_owned(), tr!(peg_status::lost).to_owned()),
            Verdict::Unknown if is_thinking => (tr!(common::thinking).to_owned(), tr!(peg_status::thinking).to_owned()),
            Verdict::Unknown => (tr!(peg_status::unknown_short).to_owned(), tr!(peg_status::unknown).to_owned()),
        };
        let outlook = if matches!(assessment.verdict, Verdict::Winning(_)) { String::new() } else { finish };
        let long = if is_thinking || outlook.is_empty() { long } else { format!("{long} {outlook}") };
        live.then_some(Self { verdict: assessment.verdict, is_thinking, stars: None, short, long, outlook })
    }

    fn colour(&self, ui: &Ui) -> Color32 {
        verdict_colour(ui, self.verdict)
    }

    /// Shows the stars of a finished game, or else the verdict's icon.
    fn show_icon(&self, ui: &mut Ui, star_size: f32) {
        ui.spacing_mut().item_spacing.x = 4.0;
        match &self.stars {
            Some(stars) => stars.show(ui, star_size),
            None => verdict_icon(self.verdict).show(ui, self.colour(ui)),
        }
    }

    /// Shows the status at the size of a card's footer.
    pub fn show_small(&self, ui: &mut Ui) {
        self.show_icon(ui, 14.0);
        fitted(ui, &self.short, self.colour(ui)).on_hover_text(&self.long);
    }

    /// The text for a screen reader to announce, or `None` while the solver is still thinking.
    pub fn news(&self) -> Option<&str> {
        match self.stars {
            Some(_) => Some(&self.long),
            None => (!self.is_thinking).then_some(&self.short),
        }
    }

    /// Shows the status in the side column. A screen reader gets the long form.
    pub fn show(&self, ui: &mut Ui) {
        self.show_icon(ui, 18.0);
        let label = fitted_label(ui, TextSize::Title.text(&self.short).color(self.colour(ui)));
        let response = ui.add(label.show_tooltip_when_elided(false)).on_hover_text(&self.long);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(self.long.as_str()));
    }
}
