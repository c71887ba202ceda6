//! The solver's verdict on a start that is still being set up.

use eframe::egui::{Label, RichText, Ui};

use crate::analysis::peg::{Finding, Survey, SurveyStage};
use crate::peg::Position;
use crate::peg::rules::goal::Goal;
use crate::peg::solver::{Target, Verdict};
use crate::ui::board::overlays::verdict_colour;
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::announce;
use crate::words::{counted, grouped};

/// The solver's answers for the start that was last shown.
#[derive(Default)]
pub struct StartVerdict(Option<Survey>);

impl StartVerdict {
    /// Shows the verdict on `start`, or the search's progress. A changed start begins a new search, which goes as far as
    /// `last_stage`.
    pub fn show(&mut self, ui: &mut Ui, start: &Position, last_stage: SurveyStage, cx: &PanelContext) {
        let survey = match &mut self.0 {
            Some(survey) if survey.start() == start => survey,
            stale => stale.insert(Survey::begin(start, last_stage, &cx.analysis.pegs)),
        };
        survey.update();
        if let Some((SurveyStage::Finish, job)) = survey.search() {
            return widgets::progress(ui, "Solving", job.control());
        }
        let Some(best) = &survey.best else { return };
        let (verdict, words) = describe(best, start);
        announce(ui, Label::new(RichText::new(words).color(verdict_colour(ui, verdict))).wrap());
        if last_stage > SurveyStage::Finish {
            figures(ui, survey);
        }
    }

    /// Ends a search that is still running, since nobody is looking.
    pub fn leave(&mut self) {
        self.0.take_if(|survey| survey.search().is_some());
    }
}

/// Shows the fewest chains and the number of solutions, as far as they are known.
fn figures(ui: &mut Ui, survey: &Survey) {
    let Some(par) = survey.par else { return };
    let chains = par.score.chains;
    ui.label(if par.is_proven() {
        format!("Fewest chains: {chains}")
    } else {
        format!("Fewest chains found: {chains}")
    });
    let solutions = match (survey.solutions, survey.search()) {
        _ if survey.win().is_none() => return,
        (Some(solutions), _) => grouped(solutions),
        (None, Some(_)) => "counting…".to_owned(),
        (None, None) => "too many positions to count".to_owned(),
    };
    ui.add(Label::new(format!("Solutions: {solutions}")).wrap())
        .on_hover_text("Each order of the jumps counts as a solution");
}

/// The verdict and the sentence for the best line that was found from `start`.
fn describe(best: &Finding, start: &Position) -> (Verdict, String) {
    let left = counted(best.pegs_left, "peg");
    let won = Verdict::Winning(None);
    let goal = Target::goal_of(start).map_or(Verdict::Unknown, |goal| best.verdict(start, goal));
    if start.jumps().next().is_none() {
        return (Verdict::Unknown, "No jump can be made from this start.".to_owned());
    }
    if let Goal::Pattern(_) = start.goal() {
        let words = match goal {
            Verdict::Winning(_) => "The pattern can be reached.",
            Verdict::Losing => "The pattern cannot be reached.",
            Verdict::Unknown => "It is not known whether the pattern can be reached.",
        };
        return (goal, words.to_owned());
    }
    match goal {
        _ if best.at_least > 1 && best.pegs_left == best.at_least => {
            (Verdict::Unknown, format!("One peg is impossible. The best finish is {left}."))
        }
        _ if best.at_least > 1 => {
            (Verdict::Unknown, format!("One peg is impossible. The best finish found is {left}."))
        }
        _ if best.pegs_left > 1 => {
            (Verdict::Unknown, format!("It is not known whether it can be won. The best finish found is {left}."))
        }
        Verdict::Winning(_) => (won, "It can be won, and in the goal hole.".to_owned()),
        Verdict::Losing => (won, "It can be won, but not in the goal hole.".to_owned()),
        Verdict::Unknown => (won, "It can be won.".to_owned()),
    }
}
