//! The missions, the daily battles, the presets and the expedition, with the player's bests.

use eframe::egui::{Atom, Button, Grid, RichText, Ui, vec2};

use crate::battle::expedition::Rank;
use crate::battle::missions::score::{Star, stars};
use crate::battle::{DailyBattle, Mission, Preset, Setup};
use crate::session::{BattleAction, BattleRecord, DailyGame, SessionAction, WayIn};
use crate::ui::calendar::Calendar;
use crate::ui::commands::BattleCommand;
use crate::ui::context::{PanelContext, Request};
use crate::ui::style::theme::{GAP, palette};
use crate::ui::widgets::{Reply, Stars, dialog, primary, segments, weak};
use crate::ui::{calendar, widgets};
use crate::words::{long_date, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Missions,
    Daily,
}

impl Section {
    fn name(self) -> String {
        match self {
            Self::Missions => tr!(mission_list::missions_section),
            Self::Daily => tr!(mission_list::daily_section),
        }
        .to_owned()
    }
}

/// The dialog in which a mission or a day is chosen.
pub struct MissionList {
    section: Section,
    calendar: Calendar,
}

impl MissionList {
    /// Opens on the day of a daily battle that is being played, and otherwise on the missions.
    pub fn new(cx: &PanelContext) -> Self {
        let date = cx.session.battle().setup().date();
        let section = if date.is_some() { Section::Daily } else { Section::Missions };
        Self { section, calendar: Calendar::at(date.unwrap_or(cx.session.today())) }
    }

    /// Shows the dialog, whose answer starts the chosen battle.
    pub fn show(&mut self, cx: &PanelContext) -> Reply<Request> {
        dialog(cx.egui, tr!(mission_list::title), vec2(760.0, 730.0), |ui| {
            let next =
                if self.section == Section::Missions { cx.session.records().battles.next_mission() } else { None };
            let sections =
                |ui: &mut Ui| segments(ui, &mut self.section, &[Section::Missions, Section::Daily], Section::name);
            let play = |ui: &mut Ui| {
                next.filter(|next| {
                    primary(ui, &tr!(mission_list::play_next, mission = next.shown_name()), true).clicked()
                })
            };
            let next = widgets::row_ends(ui, sections, play).map(Setup::Mission);
            Reply::once(match self.section {
                Section::Missions => {
                    let setup = next.or(chapters(ui, cx));
                    let start = setup.map(|setup| Request::Act(SessionAction::Battle(BattleAction::start(setup))));
                    start.or(expedition(ui, cx).then(|| Request::Command(BattleCommand::Expedition.into())))
                }
                Section::Daily => self.daily(ui, cx).map(Request::Act),
            })
        })
    }

    fn daily(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<SessionAction> {
        ui.columns_const(|[left, right]| {
            right.vertical(|ui| self.calendar.show(ui, &cx.session.records().progress, cx.session.today()));
            left.set_max_width(left.available_width() - 2.0 * GAP);
            left.vertical(|ui| self.chosen_day(ui, cx)).inner
        })
    }

    fn chosen_day(&self, ui: &mut Ui, cx: &PanelContext) -> Option<SessionAction> {
        let day = self.calendar.chosen;
        let par_rounds = DailyBattle::par_rounds_on(day);
        let solved = cx.session.records().progress.solved(DailyGame::Battle, day);
        ui.heading(long_date(day));
        ui.label(tr!(mission_list::daily_par, rounds = par_rounds));
        weak(ui, tr!(mission_list::about_daily));
        ui.horizontal(|ui| show_record(ui, cx.session.records().battles.on(day), Some(par_rounds)));
        let label = calendar::play_label(DailyGame::Battle, solved, day == cx.session.today());
        primary(ui, &label, true).clicked().then_some(SessionAction::GoTo(WayIn::DailyBattle(day)))
    }
}

/// Lists the chapters and the presets, and returns the battle that was clicked.
fn chapters(ui: &mut Ui, cx: &PanelContext) -> Option<Setup> {
    ui.spacing_mut().item_spacing.y = 3.0;
    weak(ui, tr!(mission_list::about_missions));
    let mut chosen = None;
    for missions in Mission::chapters() {
        let setups: Vec<Setup> = missions.iter().map(Setup::Mission).collect();
        chosen = chosen.or(list(ui, missions[0].shown_chapter(), &setups, cx));
    }
    let presets = [Preset::Cadet, Preset::Captain].map(|preset| preset.encounter().into());
    chosen.or(list(ui, tr!(mission_list::presets_heading), &presets, cx))
}

/// Shows the expedition's row under the presets, and says whether it was clicked.
fn expedition(ui: &mut Ui, cx: &PanelContext) -> bool {
    let records = &cx.session.records().expeditions;
    let rank = records.iter().last().map_or(Rank::First, |(rank, _)| rank);
    let row = ui.horizontal(|ui| {
        let button = ui.add(Button::new((tr!(mission_list::expedition), Atom::grow())).min_size(vec2(176.0, 0.0)));
        if button.gained_focus() {
            button.scroll_to_me(None);
        }
        weak(ui, tr!(mission_list::about_expedition, rank = rank.number(), best = records.get(rank).to_string()));
        button.clicked()
    });
    row.inner
}

/// Lists `setups` under a heading, in two columns with their stars, and returns the one that was clicked.
fn list(ui: &mut Ui, heading: &str, setups: &[Setup], cx: &PanelContext) -> Option<Setup> {
    let rows = setups.len().div_ceil(2);
    let mut chosen = None;
    widgets::title(ui, heading);
    Grid::new(heading).spacing(vec2(8.0, 3.0)).show(ui, |ui| {
        for row in 0..rows {
            for &setup in setups.iter().skip(row).step_by(rows) {
                let label = match setup.mission() {
                    Some(mission) => format!("{}. {}", mission.number(), mission.shown_name()),
                    None => setup.preset().map(|preset| preset.to_string()).unwrap_or_default(),
                };
                let button = ui.add(Button::new((label, Atom::grow())).min_size(vec2(176.0, 0.0)));
                if button.gained_focus() {
                    button.scroll_to_me(None);
                }
                let record = cx.session.records().battles.get(setup);
                let so_far = if record.on_offer().is_some() {
                    tr!(mission_list::best, record = record.to_string())
                } else {
                    tr!(mission_list::not_won).to_owned()
                };
                if button.on_hover_text(format!("{setup}.\n{so_far}")).clicked() {
                    chosen = Some(setup);
                }
                ui.horizontal(|ui| {
                    ui.set_width(176.0);
                    show_record(ui, record, setup.par_rounds());
                });
            }
            ui.end_row();
        }
    });
    chosen
}

/// Shows the stars of a battle's best win, and then its score or the mark Perfect.
fn show_record(ui: &mut Ui, record: BattleRecord, par_rounds: Option<u32>) {
    let best = record.on_offer().map(|(score, _)| score);
    stars_of(record, par_rounds).show(ui, 15.0);
    if record.perfect {
        ui.label(RichText::new(tr!(mission_list::perfect)).small().color(palette(ui).accent));
    } else {
        widgets::fitted(ui, &best.map(|best| best.to_string()).unwrap_or_default(), palette(ui).weak);
    }
}

/// Shows the stars of every mission, a chapter to a row, under their total.
pub fn all_stars(ui: &mut Ui, cx: &PanelContext) {
    let records = &cx.session.records().battles;
    let missions = Mission::all().len();
    widgets::title(ui, tr!(mission_list::all_won, stars = records.mission_stars(), most = 3 * missions));
    Grid::new("all stars").min_row_height(17.0).min_col_width(0.0).spacing(vec2(7.0, 2.0)).show(ui, |ui| {
        for chapter in Mission::chapters() {
            weak(ui, chapter[0].shown_chapter());
            for mission in chapter {
                stars_of(records.get(Setup::Mission(mission)), Some(mission.par_rounds)).show(ui, 12.0);
            }
            ui.end_row();
        }
    });
}

fn stars_of(record: BattleRecord, par_rounds: Option<u32>) -> Stars<Star> {
    let helped = record.on_offer().is_some_and(|(_, credit)| credit.is_helped());
    Stars { all: stars(record.on_offer().map(|(score, _)| score), par_rounds), helped }
}
