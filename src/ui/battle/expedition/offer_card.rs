//! One fight on offer: its Borg, their rules and its reward.

use eframe::egui::{Align2, Button, FontId, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::battle::expedition::Offer;
use crate::battle::{BorgId, ListedBorg};
use crate::ui::battle::arena::borg_portrait::stature;
use crate::ui::battle::arena::{borg_figures, floor};
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme::{CONTROL_HEIGHT, SCENE, palette, round_off_on};
use crate::ui::style::typography::bold;
use crate::ui::widgets;
use crate::ui::widgets::{area, card, cells, cut_bottom, cut_top, primary, row_ends};
use crate::words::tr;

const LINE_HEIGHT: f32 = 17.0;

pub struct OfferCard<'a> {
    pub offer: &'a Offer,
    pub button: String,
    pub is_gold: bool,
    /// The number of rules to keep room for, so that cards side by side are laid out alike.
    pub rules: usize,
}

impl OfferCard<'_> {
    /// Shows the card, and says whether its button was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> bool {
        let offer = self.offer;
        card(ui, rect, offer.name(), |ui| {
            let colours = palette(ui);
            let mut scene = ui.max_rect();
            let head = cut_top(&mut scene, CONTROL_HEIGHT);
            let words = cut_bottom(&mut scene, LINE_HEIGHT * (self.rules + 1) as f32);
            let is_clicked = area(ui, head, "head", |ui| {
                let button = |ui: &mut Ui| {
                    if self.is_gold { primary(ui, &self.button, true) } else { ui.add(Button::new(&self.button)) }
                };
                row_ends(ui, |ui| ui.heading(offer.name()), button).clicked()
            });
            self.show_borg(ui, scene);
            area(ui, words, "words", |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = LINE_HEIGHT;
                let reward = match offer.reward {
                    Some(reward) => {
                        tr!(expedition_page::offer_reward, reward = reward.to_string(), effect = reward.description())
                    }
                    None => tr!(expedition_page::offer_is_last).to_owned(),
                };
                widgets::fitted(ui, &reward, colours.accent);
                for rule in offer.kinds().into_iter().filter_map(|kind| kind.rule()) {
                    widgets::fitted(ui, &rule, colours.text);
                }
            });
            is_clicked
        })
    }

    fn show_borg(&self, ui: &mut Ui, scene: Rect) {
        let painter = ui.painter_at(scene);
        floor::holodeck(&painter, scene);
        round_off_on(ui, scene, palette(ui).card);
        let borg = self.offer.borg();
        let hits = tr!(expedition_page::offer_hit, hit = self.offer.hit().to_string());
        let name = tr!(
            expedition_page::offer_picture,
            borg = ListedBorg::write_list(&borg),
            hit = self.offer.hit().to_string()
        );
        ui.interact(scene, ui.scope_id().with("scene"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        painter.text(scene.left_top() + vec2(8.0, 4.0), Align2::LEFT_TOP, hits, FontId::proportional(12.0), SCENE.weak);
        let strongest = borg.iter().map(|borg| borg.health).max().unwrap_or(1);
        let room = scene.shrink(4.0).with_min_y(scene.top() + 18.0);
        let ids = (1..).filter_map(BorgId::from_number);
        for ((&ListedBorg { kind, health }, cell), id) in
            borg.iter().zip(cells(room, borg.len(), vec2(0.01, 1.0), 0.0)).zip(ids)
        {
            let feet = cell.bottom() - LINE_HEIGHT;
            let size = (feet - cell.top()).min(1.2 * cell.width()) * stature(health, strongest).max(0.7);
            borg_figures::borg(Sketch::new(&painter, pos2(cell.center().x, feet - size / 2.0), size), id, kind, true);
            let text = format!("{kind} {health}");
            painter.text(cell.center_bottom(), Align2::CENTER_BOTTOM, text, bold(12.5), borg_figures::colour(kind));
        }
    }
}
