//! One set of the player's own problems.

use std::collections::HashSet;
use std::sync::Arc;

use eframe::egui::{Button, Popup, Rect, Ui};

use super::tile;
use super::tile::Tile;
use crate::analysis::peg::{Survey, SurveyStage};
use crate::peg::Position;
use crate::save::import::{set, study};
use crate::save::queue::Export;
use crate::session::{
    Page, Problem, ProblemAction, ProblemKey, ProblemSet, RecordKey, Records, Revision, SessionAction, SetName,
};
use crate::ui::changed::Changed;
use crate::ui::commands::PegCommand;
use crate::ui::context::{PanelContext, Request};
use crate::ui::peg::dialogs::{ProblemForm, Rename};
use crate::ui::peg::stars::Stars;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::ui::widgets::{answer_of, area, cut_top, primary, row_ends, title};
use crate::words::tr;

#[derive(Default)]
pub struct MyProblems {
    /// The problems of the set on show, in their order.
    sorted: Vec<Arc<Problem>>,
    /// The set and the revision of the records that `sorted` was taken from.
    taken_from: Changed<(SetName, Revision)>,
    form: Option<ProblemForm>,
    rename: Option<Rename<SetName>>,
    /// The search for the par of one problem that is in view.
    survey: Option<Survey>,
    /// The problems that have been surveyed, some of which have no par since their pattern is out of reach.
    surveyed: HashSet<ProblemKey>,
}

impl MyProblems {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, name: &SetName, cx: &mut PanelContext) {
        let records = cx.session.records();
        if self.taken_from.check((name.clone(), records.revision())) {
            self.sorted = records.problems.set(name).problems;
        }
        area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "head", |ui| self.head(ui, name, cx));
        let Self { sorted, form, .. } = self;
        let mut in_view = Vec::new();
        let clicked = area(ui, rect, "problems", |ui| {
            if sorted.is_empty() {
                ui.label(tr!(own_problems::empty_set));
            }
            let begun = cx.session.half_played();
            let tile = |index: usize| tile_of(&sorted[index], records, &begun);
            tile::grid_with_corners(ui, &name.to_string(), sorted.len(), tile, |ui, index| {
                in_view.push(index);
                tile::corner_menu(ui, &tr!(own_problems::problem_menu, problem = sorted[index].name), |ui| {
                    problem_menu(ui, sorted, index, form, cx)
                });
            })
        });
        if let Some(index) = clicked {
            cx.act(SessionAction::play_puzzle(self.sorted[index].puzzle()));
        }
        self.find_pars(&in_view, cx);
        self.show_dialogs(cx);
    }

    /// Shows the set's size, its menu, and the way to the editor.
    fn head(&mut self, ui: &mut Ui, name: &SetName, cx: &mut PanelContext) {
        let about = tr!(own_problems::set_heading, set = name.to_string(), problems = self.sorted.len());
        row_ends(
            ui,
            |ui| title(ui, about),
            |ui| {
                if primary(ui, tr!(own_problems::compose), true).clicked() {
                    cx.act(SessionAction::ShowPage(Page::Editor));
                }
                let menu = ui.add_enabled(
                    !self.sorted.is_empty(),
                    Button::new((tr!(own_problems::set_menu), Icon::Down.atom())),
                );
                Popup::menu(&menu).show(|ui| self.set_menu(ui, name, cx));
            },
        );
    }

    fn set_menu(&mut self, ui: &mut Ui, name: &SetName, cx: &mut PanelContext) {
        let as_text = || set::write(&ProblemSet { name: name.clone(), problems: self.sorted.clone() });
        if widgets::plain_entry(ui, tr!(own_problems::print_set)).clicked() {
            cx.command(PegCommand::Print);
        }
        if widgets::plain_entry(ui, tr!(own_problems::export_set))
            .on_hover_text(tr!(own_problems::export_set_tip))
            .clicked()
        {
            cx.requests.push(Request::Export(Export { name: name.to_string(), ending: "txt", text: as_text() }));
        }
        if widgets::plain_entry(ui, tr!(own_problems::copy)).clicked() {
            cx.copy(tr!(own_problems::set_copied), as_text());
        }
        if widgets::plain_entry(ui, tr!(own_problems::rename_set)).clicked() {
            self.rename = Some(Rename::of_set(name));
        }
        ui.separator();
        if widgets::plain_entry(ui, tr!(own_problems::delete_set))
            .on_hover_text(tr!(own_problems::delete_set_tip))
            .clicked()
        {
            cx.act(SessionAction::Problem(ProblemAction::DeleteSet(name.clone())));
        }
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
        let mut waiting = in_view.iter().map(|&index| &self.sorted[index]).filter(|problem| lacks_par(problem));
        let next = waiting.find(|problem| self.surveyed.insert(ProblemKey::of(problem)));
        self.survey = next.map(|problem| Survey::begin(&problem.position, SurveyStage::Chains, &cx.analysis.pegs));
    }

    fn show_dialogs(&mut self, cx: &mut PanelContext) {
        let changed = answer_of(&mut self.form, |form| form.show(cx));
        let renamed =
            answer_of(&mut self.rename, |dialog| dialog.show(cx.egui).map(|name| (dialog.subject.clone(), name)));
        let renamed = renamed.and_then(|(old, new)| Some(ProblemAction::RenameSet(old, SetName::new(&new).ok()?)));
        if let Some(action) = changed.or(renamed) {
            cx.act(SessionAction::Problem(action));
        }
    }
}

/// Shows the menu of the problem with this index in its set.
fn problem_menu(
    ui: &mut Ui,
    all: &[Arc<Problem>],
    index: usize,
    form: &mut Option<ProblemForm>,
    cx: &mut PanelContext,
) {
    let problem = &all[index];
    let key = ProblemKey::of(problem);
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, label: &str, is_enabled: bool, action: ProblemAction| {
        if widgets::menu_entry(ui, Button::new(label), is_enabled).clicked() {
            chosen = Some(action);
        }
    };
    offer(ui, tr!(own_problems::edit_board), true, ProblemAction::Edit(key.clone()));
    if widgets::plain_entry(ui, tr!(own_problems::edit_details)).clicked() {
        *form = Some(ProblemForm::changing(problem));
    }
    offer(ui, tr!(own_problems::duplicate), true, ProblemAction::Duplicate(key.clone()));
    if widgets::plain_entry(ui, tr!(own_problems::copy)).clicked() {
        // A study would show its solution at once, and has no place for an author.
        let text = if problem.has_details() {
            set::write(&ProblemSet { name: problem.set.clone(), problems: vec![Arc::clone(problem)] })
        } else {
            study::write(&problem.name, &problem.puzzle().game)
        };
        cx.copy(tr!(own_problems::problem_copied), text);
    }
    ui.separator();
    let last = all.len() - 1;
    for (label, place) in [
        (tr!(own_problems::move_first), 0),
        (tr!(own_problems::move_earlier), index.saturating_sub(1)),
        (tr!(own_problems::move_later), last.min(index + 1)),
        (tr!(own_problems::move_last), last),
    ] {
        offer(ui, label, place != index, ProblemAction::Move(key.clone(), place));
    }
    ui.separator();
    offer(ui, tr!(own_problems::delete_problem), true, ProblemAction::Delete(key));
    if let Some(action) = chosen {
        cx.act(SessionAction::Problem(action));
    }
}

fn tile_of<'a>(problem: &'a Problem, records: &Records, begun: &[&Position]) -> Tile<'a> {
    let position = &problem.position;
    let key = RecordKey::of(position);
    let par = records.par(&key, position);
    let stars = Stars { all: records.get(&key).stars(position, par), helped: false };
    let pegs = position.pegs();
    Tile {
        position,
        title: problem.name.clone(),
        caption: match par {
            Some(par) if par.is_proven() => tr!(puzzle_shelves::pegs_and_par, pegs, par = par.score.chains),
            Some(par) => tr!(puzzle_shelves::pegs_and_record, pegs, record = par.score.chains),
            None => tr!(counts::pegs, count = pegs),
        },
        is_solved: stars.earned() > 0,
        stars: Some(stars),
        is_begun: begun.contains(&position),
        is_next: false,
    }
}
