//! The page that takes the dashboard's place between the fights of an expedition, and after its last.

use eframe::egui::{Key, Label, Modifiers, Rect, RichText, Ui, vec2};

use super::offer_card::OfferCard;
use super::{company, ending, map};
use crate::battle::expedition::{Expedition, FIGHTS};
use crate::session::{BattleAction, SessionAction};
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{announce, area, cells, cut_top, fitted_label};
use crate::ui::{announcer, widgets};
use crate::words::sentences::battle::advice::outcome;
use crate::words::tr;

/// The seconds before the page takes a choice. It comes up under the pointer, and a choice cannot be taken back.
const DELAY: f64 = 0.4;

/// The page, with all that it keeps between frames.
#[derive(Default)]
pub struct ExpeditionPage {
    /// The time at which the page was first shown.
    since: Option<f64>,
    pub shows_hint: bool,
}

impl ExpeditionPage {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, expedition: &Expedition, cx: &mut PanelContext) {
        let battle = cx.session.battle();
        let is_ready = cx.now() - *self.since.get_or_insert(cx.now()) >= DELAY;
        let entered =
            is_ready && cx.keys_are_free() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let height = (0.26 * rect.height()).clamp(132.0, 230.0);
        let for_map = cut_top(&mut rect, height);
        widgets::group(ui, for_map, tr!(expedition_page::map), |ui| map::show(ui, for_map, expedition, battle));
        company::show(ui, cut_top(&mut rect, company::HEIGHT), expedition.company().after(battle.state()), battle);
        if let Some(score) = battle.expedition_score() {
            ending::show(ui, rect, expedition, score, entered, cx);
        } else if battle.awaits_choice() {
            let chosen = self.show_choice(ui, rect, expedition, entered, cx);
            if let Some(choice) = chosen.filter(|_| is_ready) {
                cx.act(SessionAction::Battle(BattleAction::Choose(choice)));
            }
        } else {
            announcer::status(ui.ctx(), tr!(expedition_page::map));
            let offer = expedition.offer();
            let card = OfferCard {
                offer,
                button: tr!(expedition_page::back_to_fight).to_owned(),
                is_gold: true,
                rules: offer.kinds().len(),
            };
            if card.show(ui, rect) || entered {
                cx.command(BattleCommand::Map);
            }
        }
    }

    /// Shows the fights on offer, and returns the one that the player takes.
    fn show_choice(
        &self,
        ui: &mut Ui,
        mut rect: Rect,
        expedition: &Expedition,
        entered: bool,
        cx: &mut PanelContext,
    ) -> Option<usize> {
        let offers = expedition.offers();
        let best = if self.shows_hint { cx.analysis.best_offer(expedition) } else { None };
        area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "question", |ui| {
            let words = |ui: &mut Ui| {
                let (rank, fight) = (expedition.route().rank.number(), expedition.number());
                let heading = if offers.len() == 1 {
                    tr!(expedition_page::last_heading, rank, fight, fights = FIGHTS)
                } else {
                    tr!(expedition_page::choice_heading, rank, fight, fights = FIGHTS)
                };
                announce(ui, Label::new(TextSize::Title.text(heading).color(palette(ui).text)));
                if let Some(best) = &best {
                    let hint = format!("{} {}", offers[best.choice].hint(), outcome(&best.solution));
                    announce(ui, fitted_label(ui, RichText::new(hint).color(palette(ui).accent)));
                }
            };
            cx.pressed(widgets::row_ends(ui, words, |ui| widgets::button(ui, BattleCommand::Hint, offers.len() > 1)));
        });
        let gold = if offers.len() == 1 { Some(0) } else { best.map(|best| best.choice) };
        let rules = offers.iter().map(|offer| offer.kinds().len()).max().unwrap_or(0);
        let mut chosen = gold.filter(|_| entered);
        for ((choice, offer), place) in offers.iter().enumerate().zip(cells(rect, offers.len(), vec2(0.01, 1.0), GAP)) {
            let button = offer.reward.map_or(tr!(expedition_page::take_last_fight).to_owned(), |reward| {
                tr!(expedition_page::take_fight, reward = reward.to_string())
            });
            let card = OfferCard { offer, button, is_gold: gold == Some(choice), rules };
            if area(ui, place, choice, |ui| card.show(ui, place)) {
                chosen = Some(choice);
            }
        }
        chosen
    }
}
