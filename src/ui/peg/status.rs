//! How a board stands, in words.

use eframe::egui::{Color32, Label, Ui};

use super::stars::Stars;
use crate::analysis::peg::{Assessment, BoardAnalysis, Certainty, LongerSearch, Review};
use crate::peg::count_chains;
use crate::peg::rules::result::GameResult;
use crate::peg::solver::Verdict;
use crate::session::Board;
use crate::ui::board::overlays::{verdict_colour, verdict_icon};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::fitted;
use crate::words::{counted, grouped};

pub const CHAINS_TIP: &str =
    "A chain is jumps in a row by one peg. Par is the fewest chains that win, and a record the fewest known";

const THINKING: &str = "Thinking…";

/// Whether a game can still be won, or how it ended, in a short and a long form.
pub struct StatusLine {
    verdict: Verdict,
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
    let so_far = grouped(board.game.chains());
    match analysis.chains.settled_par {
        Some(par) => format!("{so_far} so far. {}", par.with_unit()),
        None => format!("Chains: {so_far}"),
    }
}

/// The instruction that says how to win on this board.
pub fn aim(board: &Board, assessment: &Assessment) -> String {
    let start = board.game.start();
    let aim = start.goal().instruction(assessment.best_finish(), board.aim());
    if start.has_diagonals() { format!("Diagonal jumps. {aim}") } else { aim }
}

/// The result of a game that is over.
pub fn result(board: &Board, assessment: &Assessment) -> GameResult {
    GameResult::of(&board.game, assessment.best_finish_pegs, board.aim())
}

/// A sentence that names the losing move, and claims only as much as the review has proved.
pub fn losing_move(review: &Review, board: &Board) -> String {
    let up_to_it = board.game.all_moves().get(..=review.winnable).unwrap_or_default();
    let jump = review.played;
    let number = grouped(count_chains(None, up_to_it));
    match review.certainty {
        Certainty::Proven => format!("Move {number}, {jump}, lost the game."),
        Certainty::FinishUnproven { pegs } => {
            format!("Move {number}, {jump}, gave up the best finish known, {}.", counted(pegs, "peg"))
        }
        Certainty::Unproven => format!("No win is known after move {number}, {jump}."),
    }
}

impl StatusLine {
    /// The status of a board. A game under way has none unless `live` is set.
    pub fn of(board: &Board, analysis: &BoardAnalysis, live: bool) -> Option<Self> {
        let assessment = &analysis.assessment;
        let game = &board.game;
        if game.is_over() {
            let result = result(board, assessment);
            let help = if board.credit().is_helped() { ", with help" } else { "" };
            let chains =
                if result.is_win() { format!(", in {}", counted(game.chains(), "chain")) } else { String::new() };
            let was_played = result != GameResult::NoJump;
            return Some(Self {
                verdict: if was_played { assessment.verdict } else { Verdict::Unknown },
                stars: was_played.then(|| Stars::of(board, analysis)),
                short: result.headline(),
                long: format!("Game over. {result}{chains}{help}."),
                outlook: String::new(),
            });
        }
        let best =
            if game.start().goal().counts_pegs() { assessment.line.as_ref().map(|line| line.pegs_left) } else { None };
        let finish = match best.map(|best| counted(best, "peg")) {
            Some(pegs) if assessment.line_is_best => format!(" From here, the fewest you can leave is {pegs}."),
            Some(pegs) => format!(" From here, you can get down to {pegs}."),
            None => String::new(),
        };
        // A player takes "won" to mean one peg, so any other best finish is named.
        let counts_pegs = game.start().goal().counts_pegs() && board.aim().is_none();
        let several =
            assessment.best_finish_pegs.filter(|&pegs| counts_pegs && pegs > 1).map(|pegs| counted(pegs, "peg"));
        let (short, long) = match assessment.verdict {
            Verdict::Winning(_) if let Some(pegs) = several => {
                (format!("Can reach {pegs}"), format!("This game can end on {pegs}, the fewest that its start allows."))
            }
            Verdict::Losing if let Some(pegs) = several => {
                (format!("Cannot reach {pegs}"), format!("This game can no longer end on {pegs}.{finish}"))
            }
            Verdict::Winning(_) => ("Can be won".to_owned(), "This game can be won.".to_owned()),
            Verdict::Losing if board.aim_for_goal && game.start().goal().hole().is_some() => {
                ("Goal is out of reach".to_owned(), format!("The goal hole is out of reach.{finish}"))
            }
            Verdict::Losing => ("Can no longer be won".to_owned(), format!("This game can no longer be won.{finish}")),
            Verdict::Unknown if !analysis.has_given_up(game) || matches!(analysis.longer, LongerSearch::Running(_)) => {
                (THINKING.to_owned(), "The solver is looking for a win.".to_owned())
            }
            Verdict::Unknown => ("Not known".to_owned(), format!("It is not known whether this can be won.{finish}")),
        };
        let outlook = if matches!(assessment.verdict, Verdict::Winning(_)) { "" } else { finish.trim() }.to_owned();
        live.then_some(Self { verdict: assessment.verdict, stars: None, short, long, outlook })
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
            None => (self.short != THINKING).then_some(&self.short),
        }
    }

    /// Shows the status in the side column. A screen reader gets the long form.
    pub fn show(&self, ui: &mut Ui) {
        self.show_icon(ui, 18.0);
        let label = Label::new(TextSize::Title.text(&self.short).color(self.colour(ui))).truncate();
        let response = ui.add(label.show_tooltip_when_elided(false)).on_hover_text(&self.long);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_value(self.long.as_str()));
    }
}
