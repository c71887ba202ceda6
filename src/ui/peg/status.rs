//! How a board stands, in words.

use eframe::egui::{Color32, Ui};

use crate::analysis::{Assessment, BoardAnalysis, Certainty, Review, Verdict};
use crate::session::Board;
use crate::text::{counted, grouped};
use crate::ui::board::overlays::{verdict_colour, verdict_icon};
use crate::ui::icons::Icon;
use crate::ui::widgets::fitted;

pub struct Status {
    verdict: Verdict,
    icon: Icon,
    /// Fits a small card.
    short: String,
    pub long: String,
}

pub fn par(now: &Assessment) -> String {
    now.par.map_or("Par ?".to_owned(), |par| format!("Par {}", grouped(par)))
}

/// What a win is on this board.
pub fn aim(board: &Board, now: &Assessment) -> String {
    let goal = board.game.start().goal();
    match (now.par, now.par_at_most, goal) {
        (_, _, Some(goal)) if board.aim_for_goal => format!("A win is one peg in {goal}."),
        (Some(1), _, Some(goal)) => format!("Par is 1 peg. The goal hole is {goal}."),
        (Some(par @ 2..), ..) => format!("Par is {}: one peg is impossible.", counted(par, "peg")),
        (Some(par), ..) => format!("Par is {}.", counted(par, "peg")),
        (None, Some(best), _) => format!("Par is not proven. The best line found leaves {}.", grouped(best)),
        (None, None, _) => "Par is not known.".to_owned(),
    }
}

/// What a review has shown, and no more.
pub fn losing_move(review: &Review) -> String {
    let (number, played) = (grouped(review.winnable + 1), review.played);
    match review.certainty {
        Certainty::Proven => format!("Move {number}, {played}, lost the game."),
        Certainty::ParUnproven { pegs } => {
            format!("Move {number}, {played}, gave up the best finish known, {}.", counted(pegs, "peg"))
        }
        Certainty::Unproven => format!("No win is known after move {number}, {played}."),
    }
}

impl Status {
    /// A game under way has none while the live status is off.
    pub fn of(board: &Board, analysis: &BoardAnalysis, live: bool) -> Option<Self> {
        let (now, game) = (&analysis.assessment, &board.game);
        if game.is_over() {
            let result = game.result(now.par);
            let missed = if board.aim_for_goal && game.pegs() == 1 && now.verdict == Verdict::Losing {
                ", but not in the goal"
            } else {
                ""
            };
            let help = if board.assisted { ", with help" } else { "" };
            let icon = if game.is_perfect() { Icon::Star } else { verdict_icon(now.verdict) };
            let long = format!("Game over. {result}{missed}, in {}{help}.", counted(game.chains(), "chain"));
            let short = if missed.is_empty() { result } else { "1 peg, but not in the goal".to_owned() };
            return Some(Self {
                verdict: now.verdict,
                icon,
                short: if game.pegs() > now.par.unwrap_or(1) { format!("Over: {short}") } else { short },
                long,
            });
        }
        let best = now.line.as_ref().map(|line| line.pegs_left);
        let found = if now.line_is_best { "left" } else { "found" };
        let finish =
            best.map_or(String::new(), |best| format!(" The best finish {found} is {}.", counted(best, "peg")));
        let (short, long) = match now.verdict {
            Verdict::Winning(_) => ("Can be won".to_owned(), "This game can be won.".to_owned()),
            Verdict::Losing if board.aim_for_goal && game.start().goal().is_some() => {
                ("Goal is out of reach".to_owned(), format!("The goal hole is out of reach.{finish}"))
            }
            Verdict::Losing => (
                best.map_or("Can no longer be won".to_owned(), |best| {
                    format!("Can no longer be won: best {}", grouped(best))
                }),
                format!("This game can no longer be won.{finish}"),
            ),
            Verdict::Unknown if !analysis.has_given_up(game) => {
                ("Thinking…".to_owned(), "The solver is looking for a win.".to_owned())
            }
            Verdict::Unknown => ("Not known".to_owned(), format!("It is not known whether this can be won.{finish}")),
        };
        live.then_some(Self { verdict: now.verdict, icon: verdict_icon(now.verdict), short, long })
    }

    pub fn colour(&self, ui: &Ui) -> Color32 {
        verdict_colour(ui, self.verdict)
    }

    pub fn show(&self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            self.icon.show(ui, self.colour(ui));
            fitted(ui, &self.short, self.colour(ui)).on_hover_text(&self.long);
        });
    }
}
