//! The shelf of the player's own problems.

use std::collections::HashSet;
use std::sync::Arc;

use eframe::egui::{Label, Rect, Ui};

use super::tile;
use super::tile::Tile;
use crate::analysis::peg::{Survey, SurveyStage};
use crate::peg::Position;
use crate::save::import::study;
use crate::session::{Page, Problem, ProblemAction, ProblemKey, RecordKey, Records, Revision, SessionAction};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::peg::rename::Rename;
use crate::ui::peg::stars::Stars;
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{Reply, area, cut_top, primary, row_ends};
use crate::words::counted;

#[derive(Default)]
pub struct MyProblems {
    sorted: Vec<(ProblemKey, Arc<Problem>)>,
    /// The revision of the records that `sorted` was taken from.
    records_revision: Changed<Revision>,
    rename: Option<Rename<ProblemKey>>,
    /// The search for the par of one problem that is in view.
    survey: Option<Survey>,
    /// The problems that have been surveyed, some of which have no par since their pattern is out of reach.
    surveyed: HashSet<ProblemKey>,
}

impl MyProblems {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, cx: &mut PanelContext) {
        let records = cx.session.records();
        if self.records_revision.check(records.revision()) {
            self.sorted = records.problems.by_name();
        }
        let about = if self.sorted.is_empty() {
            "Problems of your own are kept here. Compose one, or choose Add to My problems on any board.".to_owned()
        } else {
            format!("{} of your own.", counted(self.sorted.len(), "problem"))
        };
        area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "head", |ui| {
            let compose = |ui: &mut Ui| primary(ui, "Compose a problem", true).clicked();
            if row_ends(ui, |ui| ui.add(Label::new(about).truncate()), compose) {
                cx.act(SessionAction::ShowPage(Page::Editor));
            }
        });
        let Self { sorted, rename, .. } = self;
        let mut in_view = Vec::new();
        let clicked = area(ui, rect, "problems", |ui| {
            let begun = cx.session.half_played();
            let tile = |index: usize| tile_of(&sorted[index].1, records, &begun);
            tile::grid_with_corners(ui, "problems", sorted.len(), tile, |ui, index| {
                in_view.push(index);
                let (key, problem) = &sorted[index];
                tile::corner_menu(ui, &format!("Menu of {}", problem.name), |ui| menu(ui, key, problem, rename, cx));
            })
        });
        if let Some(index) = clicked {
            cx.act(SessionAction::play_puzzle(self.sorted[index].1.puzzle()));
        }
        self.find_pars(&in_view, cx);
        self.show_rename(cx);
    }

    /// Ends the search for a par, since the shelf is not in view.
    pub fn leave(&mut self) {
        if self.survey.take().is_some() {
            self.surveyed.clear();
        }
    }

    /// Surveys the problems in view that have no par, one at a time, so that a long shelf costs no more than a short one.
    fn find_pars(&mut self, in_view: &[usize], cx: &mut PanelContext) {
        if let Some(survey) = &mut self.survey {
            survey.update();
            if survey.search().is_some() {
                return;
            }
            if let Some(par) = survey.par {
                cx.act(SessionAction::NotePar(RecordKey::of(survey.start()), par));
            }
        }
        let records = cx.session.records();
        let lacks_par = |problem: &Problem| records.par(&RecordKey::of(&problem.position), &problem.position).is_none();
        let mut waiting = in_view.iter().map(|&index| &self.sorted[index]).filter(|(_, problem)| lacks_par(problem));
        let next = waiting.find(|(key, _)| self.surveyed.insert(key.clone()));
        self.survey = next.map(|(_, problem)| Survey::begin(&problem.position, SurveyStage::Chains, &cx.analysis.pegs));
    }

    fn show_rename(&mut self, cx: &mut PanelContext) {
        let Some(dialog) = &mut self.rename else { return };
        match dialog.show(cx.egui) {
            Reply::Waiting => return,
            Reply::Cancelled => {}
            Reply::Given(name) => cx.act(SessionAction::Problem(ProblemAction::Rename(dialog.subject.clone(), name))),
        }
        self.rename = None;
    }
}

fn menu(
    ui: &mut Ui,
    key: &ProblemKey,
    problem: &Problem,
    rename: &mut Option<Rename<ProblemKey>>,
    cx: &mut PanelContext,
) {
    if ui.button("Edit").clicked() {
        cx.act(SessionAction::Problem(ProblemAction::Edit(key.clone())));
    }
    if ui.button("Rename…").clicked() {
        *rename = Some(Rename::of_problem(key.clone(), problem));
    }
    if ui.button("Duplicate").clicked() {
        cx.act(SessionAction::Problem(ProblemAction::Duplicate(key.clone())));
    }
    if ui.button("Copy to share").clicked() {
        cx.copy("the problem as text", study::write(&problem.name, &problem.puzzle().game));
    }
    ui.separator();
    if ui.button("Delete").clicked() {
        cx.act(SessionAction::Problem(ProblemAction::Delete(key.clone())));
    }
}

fn tile_of<'a>(problem: &'a Problem, records: &Records, begun: &[&Position]) -> Tile<'a> {
    let position = &problem.position;
    let key = RecordKey::of(position);
    let par = records.par(&key, position);
    let stars = Stars { all: records.get(&key).stars(position, par), helped: false };
    let pegs = counted(position.pegs(), "peg");
    Tile {
        position,
        title: problem.name.clone(),
        caption: match par {
            Some(par) => format!("{pegs}, {}", par.to_string().to_lowercase().replace(':', "")),
            None => pegs,
        },
        is_solved: stars.earned() > 0,
        stars: Some(stars),
        is_begun: begun.contains(&position),
        is_next: false,
    }
}
