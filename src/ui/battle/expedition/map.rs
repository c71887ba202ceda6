//! The map of an expedition: the way so far, and the fights that lie ahead.

use eframe::egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use crate::battle::expedition::{Expedition, FIGHTS, Offer, Reward};
use crate::battle::{Battle, BorgId, Winner};
use crate::ui::battle::arena::borg_figures;
use crate::ui::battle::arena::floor::NIGHT;
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::{Sketch, gradient};
use crate::ui::style::theme;
use crate::ui::style::theme::{SCENE, rgb};
use crate::words::tr;

/// How the heroes stand to one fight on the map.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Won,
    Lost,
    /// It is being fought, or may be chosen now.
    Present,
    Ahead,
    /// The heroes took the other fight of its stage.
    Passed,
}

impl Visit {
    fn of(expedition: &Expedition, winner: Option<Winner>, stage: usize, choice: usize) -> Self {
        match (expedition.won().get(stage), expedition.choice(), winner) {
            (Some(won), ..) if won.choice == choice => Self::Won,
            (Some(_), ..) => Self::Passed,
            _ if stage > expedition.won().len() => Self::Ahead,
            (None, Some(chosen), _) if chosen != choice => Self::Passed,
            (None, _, Some(Winner::Heroes)) => Self::Won,
            (None, _, Some(Winner::Borg)) => Self::Lost,
            (None, _, None) => Self::Present,
        }
    }

    /// What is said of the fight with this number and name.
    fn words(self, number: usize, name: &str) -> String {
        match self {
            Self::Won => tr!(expedition_page::stop_won, number, name),
            Self::Lost => tr!(expedition_page::stop_lost, number, name),
            Self::Present => tr!(expedition_page::stop_present, number, name),
            Self::Ahead => tr!(expedition_page::stop_ahead, number, name),
            Self::Passed => tr!(expedition_page::stop_passed, number, name),
        }
    }
}

/// One fight on the map.
struct Stop<'a> {
    offer: &'a Offer,
    visit: Visit,
    centre: Pos2,
}

pub fn show(ui: &mut Ui, rect: Rect, expedition: &Expedition, battle: &Battle) {
    let painter = ui.painter_at(rect);
    gradient(&painter, rect, rgb(0x0D1220), rgb(0x1F2A40));
    theme::round_off(ui, rect);
    let radius = (0.16 * rect.height()).min(0.03 * rect.width());
    let mut stages: Vec<Vec<Stop>> = Vec::new();
    for (stage, offers) in expedition.route().stages().iter().enumerate() {
        let stop = |(choice, offer)| {
            let down = (choice as f32 + 0.5) / offers.len() as f32;
            let centre = rect.lerp_inside([(stage as f32 + 0.5) / FIGHTS as f32, 0.02 + 0.94 * down]) - vec2(0.0, 7.0);
            Stop { offer, visit: Visit::of(expedition, battle.state().winner(), stage, choice), centre }
        };
        stages.push(offers.iter().enumerate().map(stop).collect());
    }
    for (stops, next_stops) in stages.iter().zip(&stages[1..]) {
        for (from, to) in stops.iter().flat_map(|from| next_stops.iter().map(move |to| (from, to))) {
            paint_path(&painter, from, to);
        }
    }
    for (stops, number) in stages.iter().zip(1..) {
        for (stop, index) in stops.iter().zip(0..) {
            let radius = if number == FIGHTS { 1.5 * radius } else { radius };
            stop.paint(&painter, radius);
            let place = Rect::from_center_size(stop.centre, Vec2::splat(2.0 * radius));
            let response = ui.interact(place, ui.scope_id().with(("stop", number, index)), Sense::hover());
            let mut words = stop.visit.words(number, stop.offer.name());
            if let Some(reward) = stop.offer.reward {
                words.push(' ');
                words += &tr!(expedition_page::stop_reward, reward = reward.to_string(), effect = reward.description());
            }
            response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &words));
            response.on_hover_text(words);
        }
    }
}

/// Paints the path between two fights: gold where the heroes have gone or may go now, and faint where they may later.
fn paint_path(painter: &Painter, from: &Stop, to: &Stop) {
    let ends = [from.centre, to.centre];
    match (from.visit, to.visit) {
        (Visit::Passed | Visit::Lost, _) | (_, Visit::Passed) => {}
        (Visit::Won, Visit::Won | Visit::Lost) => {
            painter.line_segment(ends, (3.0, SCENE.accent));
        }
        (Visit::Won, Visit::Present) => painter.extend(Shape::dashed_line(&ends, (2.0, SCENE.accent), 6.0, 5.0)),
        _ => {
            painter.line_segment(ends, (1.0, SCENE.line));
        }
    }
}

impl Stop<'_> {
    fn paint(&self, painter: &Painter, radius: f32) {
        let (edge, fading, ink) = match self.visit {
            Visit::Present => (Stroke::new(2.5, SCENE.text), 0.0, SCENE.text),
            Visit::Won => (Stroke::new(2.5, SCENE.accent), 0.55, SCENE.accent),
            Visit::Lost => (Stroke::new(2.5, SCENE.bad), 0.0, SCENE.bad),
            Visit::Ahead => (Stroke::new(1.0, SCENE.weak), 0.15, SCENE.weak),
            Visit::Passed => (Stroke::new(1.0, SCENE.line), 0.8, SCENE.weak.gamma_multiply(0.6)),
        };
        painter.circle(self.centre, radius, NIGHT, edge);
        let kinds = self.offer.kinds();
        let size = 1.6 * radius / (kinds.len() as f32).sqrt();
        for (&kind, index) in kinds.iter().zip(0_u8..) {
            let shift = (f32::from(index) - (kinds.len() - 1) as f32 / 2.0) * 0.6 * size;
            let sketch = Sketch::new(painter, self.centre + vec2(shift, 0.0), size);
            borg_figures::borg(sketch.tinted(NIGHT, fading), BorgId::FIRST, kind, true);
        }
        let mark = Sketch::new(painter, self.centre, 1.3 * radius);
        match self.visit {
            Visit::Won => Icon::Tick.paint(mark, SCENE.accent),
            Visit::Lost => Icon::Cross.paint(mark, Color32::WHITE),
            Visit::Present | Visit::Ahead | Visit::Passed => {}
        }
        let label = match self.offer.reward {
            Some(Reward::Edge(hero)) => tr!(expedition_page::stop_edge, hero = hero.to_string()),
            Some(reward) => reward.to_string(),
            None => self.offer.name().to_owned(),
        };
        painter.text(self.centre + vec2(0.0, radius + 1.0), Align2::CENTER_TOP, label, FontId::proportional(12.0), ink);
    }
}
