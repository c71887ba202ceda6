//! How an expedition has ended.

use eframe::egui::{Label, Painter, Rect, Ui, Vec2};

use crate::battle::expedition::{Company, Expedition, ExpeditionScore};
use crate::battle::{Battle, BorgId, BorgKind};
use crate::ui::battle::arena::borg_figures;
use crate::ui::battle::arena::floor::{self, StandingHero};
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::sketch::{Sketch, gradient};
use crate::ui::style::theme::{GAP, palette, rgb, round_off_on};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{announce, area, card, primary};
use crate::words::tr;

/// About the height of the words and the buttons, which stand beside the middle of the picture.
const WORDS_HEIGHT: f32 = 190.0;

/// Shows the ending. `entered` says whether Enter was pressed, which takes the gold button.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    expedition: &Expedition,
    score: ExpeditionScore,
    entered: bool,
    cx: &mut PanelContext,
) {
    let battle = cx.session.battle();
    let company = expedition.company().after(battle.state());
    let rank = expedition.route().rank;
    let records = &cx.session.records().expeditions;
    let best = records.get(rank);
    card(ui, rect, tr!(expedition_page::ending_card), |ui| {
        let (scene, words) = ui.max_rect().split_left_right_at_fraction(0.46);
        paint_scene(&ui.painter_at(scene), scene, company, score);
        round_off_on(ui, scene, palette(ui).card);
        area(ui, words.with_min_x(words.left() + 2.0 * GAP), "words", |ui| {
            ui.add_space((ui.available_height() - WORDS_HEIGHT).max(0.0) / 2.0);
            let headline =
                if score.is_finished() { tr!(expedition_page::finished) } else { tr!(expedition_page::not_finished) };
            announce(ui, Label::new(TextSize::Display.text(headline).color(palette(ui).accent)));
            ui.label(story(company, score, battle));
            let result = if battle.credit().is_helped() {
                tr!(expedition_page::result_with_help, rank = rank.number(), score = score.to_string())
            } else {
                tr!(expedition_page::result, rank = rank.number(), score = score.to_string())
            };
            widgets::title(ui, result);
            if battle.was_opened_over {
                widgets::weak(ui, widgets::opened_over());
            } else if best.own.max(best.helped) != Some(score) {
                widgets::weak(ui, tr!(expedition_page::best_at_rank, best = best.to_string()));
            }
            let opened = rank.next().filter(|&next| score.is_finished() && next <= records.highest_open());
            ui.horizontal(|ui| {
                let label = opened.map_or(tr!(expedition_page::new_expedition).to_owned(), |next| {
                    tr!(expedition_page::rank_opened, rank = next.number())
                });
                if primary(ui, &label, true).clicked() || entered {
                    cx.command(BattleCommand::Expedition);
                }
                cx.pressed(widgets::button_as(ui, BattleCommand::Restart, None, tr!(expedition_page::restart), true));
                cx.pressed(widgets::button_as(ui, BattleCommand::Map, None, tr!(expedition_page::last_fight), true));
            });
        });
    });
}

fn story(company: Company, score: ExpeditionScore, battle: &Battle) -> String {
    let names: Vec<String> = company.living().map(|member| battle.shown_name(member.hero)).collect();
    match &names[..] {
        [] if score.fights_won == 0 => tr!(expedition_page::story_first_fight_lost).to_owned(),
        [] => tr!(expedition_page::story_lost).to_owned(),
        [one] => tr!(expedition_page::story_one_lives, one),
        [one, other] => tr!(expedition_page::story_two_live, one, other),
        _ => tr!(expedition_page::story_three_live).to_owned(),
    }
}

/// Paints the heroes in the dawn, or else the Borg in the night.
fn paint_scene(painter: &Painter, scene: Rect, company: Company, score: ExpeditionScore) {
    let size = (0.7 * scene.height()).min(0.36 * scene.width());
    let stand = |across: f32| Rect::from_center_size(scene.lerp_inside([across, 0.58]), Vec2::splat(size));
    let places = [0.22, 0.5, 0.78].map(stand);
    if !score.is_finished() {
        floor::holodeck(painter, scene);
        for (kind, place) in [BorgKind::Shield, BorgKind::Adapter, BorgKind::Bomb].into_iter().zip(places) {
            borg_figures::borg(Sketch::within(painter, place), BorgId::FIRST, kind, true);
        }
        return;
    }
    let (sky, meadow) = scene.split_top_bottom_at_fraction(0.66);
    gradient(painter, sky, rgb(0x35508F), rgb(0xF7B877));
    let sun = Sketch::new(painter, sky.lerp_inside([0.64, 1.0]), 1.6 * sky.height());
    sun.glow([50., 50.], [70., 55.], rgb(0xFFE9B0));
    sun.disc([50., 50.], 15., rgb(0xFFF6D8));
    gradient(painter, meadow, rgb(0x5C7F45), rgb(0x2C4A2B));
    for (member, place) in company.members().into_iter().zip(places) {
        StandingHero { class: member.hero, is_alive: member.health > 0, is_chosen: false, flash: 0.0 }
            .paint(painter, place);
    }
}
