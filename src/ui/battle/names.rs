//! Renaming the heroes.

use eframe::egui::{Context, Grid, Ui, vec2};

use crate::battle::{Battle, Class};
use crate::text;
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::tr;

/// The dialog that renames the heroes, with each name as it is typed.
pub struct Names(Vec<(Class, String)>);

impl Names {
    pub fn of(battle: &Battle) -> Self {
        Self(battle.state().party().map(|hero| (hero, battle.shown_name(hero))).collect())
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<Vec<(Class, String)>> {
        dialog(ctx, tr!(battle_tab::names_title), vec2(340.0, 300.0), |ui| {
            let mut entered = false;
            Grid::new("names").show(ui, |ui| {
                for (hero, name) in &mut self.0 {
                    ui.label(hero.to_string());
                    let spoken = tr!(battle_tab::name_field, hero = hero.to_string());
                    let field = |ui: &mut Ui| widgets::field(ui, &spoken, name, 230.0, tr!(battle_sides::blank_name));
                    entered |= widgets::entered(&ui.add_sized([230.0, CONTROL_HEIGHT], field));
                    ui.end_row();
                }
            });
            let fault = self.0.iter().find_map(|(_, name)| text::name(name).err());
            let names = fault.is_none().then(|| self.0.clone());
            widgets::slot(ui, 36.0, "fault", |ui| fault.map(|fault| widgets::fault(ui, fault)));
            match Reply::buttons(ui, tr!(battle_tab::rename), names.clone()) {
                Reply::Waiting if entered => Reply::once(names),
                reply => reply,
            }
        })
    }
}
