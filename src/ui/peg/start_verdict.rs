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
use crate::words::{grouped, tr};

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
            return widgets::progress(ui, tr!(peg_start::solving), job.control());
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
    ui.label(if par.is_proven() { tr!(peg_start::par_proven, chains) } else { tr!(peg_start::par_found, chains) });
    let solutions = match (survey.solutions, survey.search()) {
        _ if survey.win().is_none() => return,
        (Some(solutions), _) => tr!(peg_start::solutions, count = grouped(solutions)),
        (None, Some(_)) => tr!(peg_start::solutions_pending).to_owned(),
        (None, None) => tr!(peg_start::solutions_uncounted).to_owned(),
    };
    ui.add(Label::new(solutions).wrap()).on_hover_text(tr!(peg_start::solutions_tip));
}

/// The verdict and the sentence for the best line that was found from `start`.
fn describe(best: &Finding, start: &Position) -> (Verdict, String) {
    let pegs = best.pegs_left;
    let won = Verdict::Winning(None);
    let goal = Target::goal_of(start).map_or(Verdict::Unknown, |goal| best.verdict(start, goal));
    if start.jumps().next().is_none() {
        return (Verdict::Unknown, tr!(peg_start::no_jump).to_owned());
    }
    if let Goal::Pattern(_) = start.goal() {
        let words = match goal {
            Verdict::Winning(_) => tr!(peg_start::pattern_possible),
            Verdict::Losing => tr!(peg_start::pattern_impossible),
            Verdict::Unknown => tr!(peg_start::pattern_unknown),
        };
        return (goal, words.to_owned());
    }
    match goal {
        _ if best.at_least > 1 && best.pegs_left == best.at_least => {
            (Verdict::Unknown, tr!(peg_start::best_finish_proven, pegs))
        }
        _ if best.at_least > 1 => (Verdict::Unknown, tr!(peg_start::best_finish_found, pegs)),
        _ if best.pegs_left > 1 => (Verdict::Unknown, tr!(peg_start::win_unknown, pegs)),
        Verdict::Winning(_) => (won, tr!(peg_start::winnable_in_goal).to_owned()),
        Verdict::Losing => (won, tr!(peg_start::winnable_outside_goal).to_owned()),
        Verdict::Unknown => (won, tr!(peg_start::winnable).to_owned()),
    }
}
