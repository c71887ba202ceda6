//! The three heroes in a row, as they stand between fights.

use eframe::egui::{Rect, Sense, Ui, vec2};

use crate::battle::expedition::Company;
use crate::battle::{Battle, Hero, Member};
use crate::ui::battle::arena::bar::Bar;
use crate::ui::battle::arena::floor::{NIGHT, StandingHero};
use crate::ui::style::theme::{CONTROL_RADIUS, GAP, palette};
use crate::ui::widgets;
use crate::ui::widgets::{area, card, cells};
use crate::words::tr;

pub const HEIGHT: f32 = 68.0;

/// Shows `company`, whose heroes have their names from `battle`.
pub fn show(ui: &mut Ui, row: Rect, company: Company, battle: &Battle) {
    for (member, place) in company.members().into_iter().zip(cells(row, 3, vec2(0.01, 1.0), GAP)) {
        let Member { hero, health, points, edge } = member;
        card(ui, place, &tr!(expedition_page::hero_card, hero = hero.to_string()), |ui| {
            let inside = ui.max_rect();
            let (square, words) = inside.split_left_right_at_x(inside.left() + inside.height());
            ui.painter().rect_filled(square, CONTROL_RADIUS, NIGHT);
            StandingHero { class: hero, is_alive: health > 0, is_chosen: false, flash: 0.0 }
                .paint(ui.painter(), square);
            area(ui, words.with_min_x(words.left() + GAP), "words", |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().interact_size.y = 14.0;
                let colours = palette(ui);
                widgets::fitted(ui, &battle.hero(hero).title(), colours.text);
                let (meter, _) = ui.allocate_exact_size(vec2(ui.available_width(), 9.0), Sense::hover());
                Bar { full: Hero::MAX_HEALTH, health, before: health, threat: None }.paint(
                    ui.painter(),
                    meter,
                    colours,
                );
                let skill = hero.skill();
                match (health, edge) {
                    (0, _) => widgets::fitted(ui, tr!(expedition_page::hero_dead), colours.bad),
                    (_, 0) => {
                        widgets::fitted(ui, &tr!(expedition_page::hero_figures, health, points, skill), colours.text)
                    }
                    _ => {
                        let figures = tr!(expedition_page::hero_figures_with_edge, health, points, skill, edge);
                        widgets::fitted(ui, &figures, colours.text)
                    }
                };
            });
        });
    }
}
