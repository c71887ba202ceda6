//! The numbers that rise from whoever was just hit or healed.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, vec2};

use crate::battle::{Actor, Event, State};
use crate::ui::context::PanelContext;
use crate::ui::theme::SCENE;

const SECONDS: f64 = 1.0;
/// The Borg's answer follows the hero's blow by this much.
const ANSWER_DELAY: f64 = 0.25;

struct Floater {
    over: Actor,
    change: i64,
    started: f64,
}

#[derive(Default)]
pub struct Floaters {
    floating: Vec<Floater>,
}

impl Floaters {
    /// For the turn that has just been played.
    pub fn add_last_turn(&mut self, cx: &PanelContext) {
        let battle = &cx.session.battle;
        for event in battle.turns().last().map_or(&[][..], |turn| &turn.events) {
            self.add(event, battle.state_after(battle.played() - 1), cx.now());
        }
    }

    pub fn clear(&mut self) {
        self.floating.clear();
    }

    pub fn drop_faded(&mut self, cx: &PanelContext) {
        self.floating.retain(|floater| cx.phase(floater.started, SECONDS) < 1.0);
    }

    fn add(&mut self, event: &Event, before: &State, now: f64) {
        let started = if matches!(event.actor, Actor::Borg(_)) { now + ANSWER_DELAY } else { now };
        let mut add = |over, change: i64| match self
            .floating
            .iter_mut()
            .find(|known| (known.over, known.started) == (over, started))
        {
            Some(known) => known.change += change,
            None => self.floating.push(Floater { over, change, started }),
        };
        match event.target {
            Some(target) => add(target, -i64::from(event.amount)),
            None => {
                for &hero in before.living_heroes() {
                    add(Actor::Hero(hero), event.amount.into());
                }
            }
        }
        if event.loss > 0 {
            add(event.actor, -i64::from(event.loss));
        }
    }

    /// How brightly someone flashes from a hit, from 1 down to 0.
    pub fn flash(&self, actor: Actor, cx: &PanelContext) -> f32 {
        let hits = self
            .floating
            .iter()
            .filter(|floater| floater.over == actor && floater.change < 0 && floater.started <= cx.now());
        hits.map(|floater| 1.0 - cx.phase(floater.started, SECONDS / 3.0)).fold(0.0, f32::max)
    }

    pub fn paint(&self, painter: &Painter, places: &[(Actor, Rect)], cx: &PanelContext) {
        for floater in self.floating.iter().filter(|floater| floater.started <= cx.now()) {
            let Some((_, place)) = places.iter().find(|(actor, _)| *actor == floater.over) else { continue };
            let phase = cx.phase(floater.started, SECONDS);
            let at = place.center() - vec2(0.0, 0.36 * place.height() * phase.sqrt());
            let font = FontId::proportional((place.height() * 0.22).clamp(14.0, 34.0).round());
            let colour = if floater.change > 0 { SCENE.good } else { SCENE.accent };
            let layers =
                [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, y)| (vec2(x, y) * 1.5, Color32::BLACK));
            for (offset, colour) in layers.into_iter().chain([(vec2(0.0, 0.0), colour), (vec2(0.6, 0.0), colour)]) {
                let faded = colour.gamma_multiply(1.0 - phase.powi(4));
                painter.text(at + offset, Align2::CENTER_CENTER, format!("{:+}", floater.change), font.clone(), faded);
            }
        }
    }
}
