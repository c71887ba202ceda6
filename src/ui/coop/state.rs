//! What the coop's tab has in hand: the typed chickens, or a raid that is playing out.

use eframe::egui::Id;

use super::scene::Scene;
use super::sounds::play_touch;
use crate::coop::{Chicken, Coop, GoodChickens};
use crate::platform::sound::Sound;
use crate::session::{SessionAction, Speed};
use crate::ui::announcer;
use crate::ui::context::PanelContext;

/// The state of the page on which a raid is watched.
#[derive(Default)]
pub struct CoopState {
    /// The text in the field for the good chickens.
    pub typed: String,
    /// Whether the player has tried to raid with what is typed.
    pub submitted: bool,
    pub stage: Stage,
}

/// What the page is doing: taking the good chickens' names, or showing a raid.
#[derive(Default)]
pub enum Stage {
    #[default]
    Naming,
    Raid(Raid),
}

/// A raid on show. The chickens fix its whole course, so this only paces it. It joins the session's list when it ends.
pub struct Raid {
    pub coop: Coop,
    touched_at: f64,
}

impl Raid {
    pub fn is_under_way(&self) -> bool {
        self.coop.outcome().is_none()
    }
}

/// How long the animation of one touch takes.
fn touch_seconds(speed: Speed) -> f64 {
    speed.pause().clamp(0.1, 0.8)
}

impl CoopState {
    pub fn start_raid(&mut self, good: GoodChickens, cx: &mut PanelContext) {
        self.finish_raid(cx);
        self.stage = Stage::Raid(Raid { coop: Coop::new(good), touched_at: f64::MIN });
        self.typed.clear();
        self.submitted = false;
        cx.egui.request_repaint();
    }

    /// Shows the end of an earlier raid.
    pub fn recall(&mut self, good: GoodChickens, cx: &mut PanelContext) {
        self.finish_raid(cx);
        announcer::say(cx.egui, Coop::new(good).finish().to_string());
        self.stage = Stage::Raid(Raid { coop: Coop::raided(good), touched_at: f64::MIN });
    }

    fn raid_under_way(&mut self) -> Option<&mut Raid> {
        match &mut self.stage {
            Stage::Raid(raid) if raid.is_under_way() => Some(raid),
            Stage::Raid(_) | Stage::Naming => None,
        }
    }

    /// Plays the raid's next touch when it is due, and lists the raid once it ends.
    pub fn advance(&mut self, cx: &mut PanelContext) {
        let speed = cx.session.settings().coop_speed;
        let Some(raid) = self.raid_under_way() else { return };
        if speed == Speed::Instant {
            return self.finish_raid(cx);
        }
        if cx.step_is_due(raid.touched_at, speed) {
            raid.coop.step();
            if let Some(touch) = raid.coop.touches().last() {
                announcer::say_about(cx.egui, Id::unique("raid"), touch.to_string());
            }
            raid.touched_at = cx.now();
            play_touch(raid.coop.touches(), touch_seconds(speed), Sound::Win, cx);
        }
        if !raid.is_under_way() {
            cx.act(SessionAction::ListRaid(raid.coop.good()));
        }
    }

    /// Plays the rest of a raid at once, and lists it.
    pub fn finish_raid(&mut self, cx: &mut PanelContext) {
        if let Some(raid) = self.raid_under_way() {
            raid.coop.finish();
            cx.act(SessionAction::ListRaid(raid.coop.good()));
        }
    }

    /// The good chickens of the raid on show.
    pub fn on_show(&self) -> Option<GoodChickens> {
        let Stage::Raid(raid) = &self.stage else { return None };
        Some(raid.coop.good())
    }

    fn named(&self) -> Vec<Chicken> {
        self.typed.chars().filter_map(Chicken::from_letter).collect()
    }

    /// Adds `chicken` to the typed ones, or takes her out if she is among them.
    pub fn toggle(&mut self, chicken: Chicken) {
        let named = self.named();
        self.typed =
            Chicken::all().filter(|&other| named.contains(&other) != (other == chicken)).map(Chicken::letter).collect();
        self.stage = Stage::Naming;
        self.submitted = false;
    }

    pub fn scene(&self, cx: &PanelContext) -> Scene<'_> {
        let walk = touch_seconds(cx.session.settings().coop_speed);
        match &self.stage {
            Stage::Naming => Scene { known: self.named(), phase: 1.0, ..Scene::default() },
            Stage::Raid(raid) => {
                let known = Chicken::all().filter(|&chicken| raid.coop.good().contains(chicken)).collect();
                Scene {
                    touches: raid.coop.touches(),
                    known,
                    phase: cx.phase(raid.touched_at, walk),
                    ..Scene::default()
                }
            }
        }
    }
}
