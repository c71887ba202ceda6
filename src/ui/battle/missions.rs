//! The missions, the daily battles and the presets, with the player's bests.

use eframe::egui::{Atom, Button, Grid, RichText, Ui, vec2};

use crate::battle::missions::score::stars;
use crate::battle::{DailyBattle, Mission, Preset, Setup};
use crate::session::{BattleAction, BattleRecord, DailyGame, SessionAction, WayIn};
use crate::ui::calendar::Calendar;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::{GAP, palette};
use crate::ui::widgets::{Reply, Stars, dialog, primary, segments, weak};
use crate::ui::{calendar, widgets};
use crate::words::{counted, long_date};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Missions,
    Daily,
}

impl Section {
    fn name(self) -> String {
        match self {
            Self::Missions => "All missions",
            Self::Daily => "Daily battles",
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

    /// Shows the dialog, whose answer is the action that starts the chosen battle.
    pub fn show(&mut self, cx: &PanelContext) -> Reply<SessionAction> {
        dialog(cx.egui, "Missions", vec2(760.0, 730.0), |ui| {
            let next =
                if self.section == Section::Missions { cx.session.records().battles.next_mission() } else { None };
            let sections =
                |ui: &mut Ui| segments(ui, &mut self.section, &[Section::Missions, Section::Daily], Section::name);
            let play = |ui: &mut Ui| next.filter(|next| primary(ui, &format!("Play {}", next.name), true).clicked());
            let next = widgets::row_ends(ui, sections, play).map(Setup::Mission);
            Reply::once(match self.section {
                Section::Missions => {
                    next.or(chapters(ui, cx)).map(|setup| SessionAction::Battle(BattleAction::start(setup)))
                }
                Section::Daily => self.daily(ui, cx),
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
        ui.label(format!("Par is {}, and nothing beats it.", counted(par_rounds as usize, "round")));
        weak(ui, "Everyone gets the same battle, and they grow harder from Monday to Sunday.");
        ui.horizontal(|ui| show_record(ui, cx.session.records().battles.on(day), Some(par_rounds)));
        let label = calendar::play_label(DailyGame::Battle, solved, day == cx.session.today());
        primary(ui, &label, true).clicked().then_some(SessionAction::GoTo(WayIn::DailyBattle(day)))
    }
}

/// Lists the chapters and the presets, and returns the battle that was clicked.
fn chapters(ui: &mut Ui, cx: &PanelContext) -> Option<Setup> {
    ui.spacing_mut().item_spacing.y = 3.0;
    weak(
        ui,
        "Short battles with the dice in view. Win without help for gold stars, and in the fewest rounds for Perfect.",
    );
    let mut chosen = None;
    for missions in Mission::chapters() {
        let setups: Vec<Setup> = missions.iter().map(Setup::Mission).collect();
        chosen = chosen.or(list(ui, &missions[0].chapter, &setups, cx));
    }
    let presets: Vec<Setup> = Preset::ALL.iter().map(|preset| preset.encounter().into()).collect();
    chosen.or(list(ui, "Full battles, with hidden dice", &presets, cx))
}

/// Lists `setups` under a heading, in two columns with their stars, and returns the one that was clicked.
fn list(ui: &mut Ui, heading: &str, setups: &[Setup], cx: &PanelContext) -> Option<Setup> {
    let rows = setups.len().div_ceil(2);
    let mut chosen = None;
    widgets::title(ui, heading);
    Grid::new(heading).spacing(vec2(8.0, 3.0)).show(ui, |ui| {
        for row in 0..rows {
            for &setup in setups.iter().skip(row).step_by(rows) {
                let number = setup.mission().map_or(String::new(), |mission| format!("{}. ", mission.number()));
                let label = number + &setup.name().unwrap_or_default();
                let button = ui.add(Button::new((label, Atom::grow())).min_size(vec2(176.0, 0.0)));
                if button.gained_focus() {
                    button.scroll_to_me(None);
                }
                let record = cx.session.records().battles.get(setup);
                let so_far =
                    if record.on_offer().is_some() { format!("Your best: {record}") } else { "Not won yet".to_owned() };
                if button.on_hover_text(format!("{setup}.\n{so_far}.")).clicked() {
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
    let helped = record.on_offer().is_some_and(|(_, credit)| credit.is_helped());
    Stars { all: stars(best, par_rounds), helped }.show(ui, 15.0);
    if record.perfect {
        ui.label(RichText::new("Perfect").small().color(palette(ui).accent));
    } else {
        widgets::fitted(ui, &best.map(|best| best.to_string()).unwrap_or_default(), palette(ui).weak);
    }
}
