//! Puts the chickens and the thieves in the yard, and makes them clickable and readable.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, lerp, pos2, vec2,
};

use super::figures::Hen;
use super::ground::{Ground, PLAQUE_HEIGHT};
use super::{figures, yard};
use crate::coop::{Chicken, Outcome, Side, Thief, Touch, TouchResult};
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::{Sketch, arc, ease};
use crate::ui::style::theme;
use crate::ui::style::theme::SCENE;
use crate::ui::style::typography::bold;
use crate::ui::widgets::{outline, paint_fitted};
use crate::words::tr;

/// The share of a touch's time that the thief spends walking.
const WALK: f32 = 0.5;

/// Two lines of text that hang over a chicken.
pub struct Sign {
    pub chicken: Chicken,
    pub lines: [String; 2],
    /// Whether the sign holds a clue that a touch revealed. Otherwise it holds the chances of touching her.
    pub is_clue: bool,
}

/// All that the picture of the coop shows in one frame.
#[derive(Default)]
pub struct Scene<'a> {
    pub touches: &'a [Touch],
    /// The names of those who play the two thieves. A raid that is only watched has none.
    pub players: Option<[&'static str; 2]>,
    /// The thief whose player is called "You", against the computer.
    pub you: Option<Side>,
    /// Whether the thief who touches second has the first one's door and cloak. A player keeps both through a match,
    /// whoever starts.
    pub is_second_on_the_left: bool,
    pub signs: Vec<Sign>,
    /// The chickens that the player knows to be good.
    pub known: Vec<Chicken>,
    /// How far the animation of the last touch has come, from 0 to 1.
    pub phase: f32,
}

impl Scene<'_> {
    /// Draws the scene, and returns a chicken that was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<Chicken> {
        ui.shrink_clip_rect(rect);
        let ground = Ground::of(rect);
        yard::paint(ui.painter(), &ground, Side::BOTH.iter().any(|&side| Thief::after(side, self.touches).is_dead()));
        let mut clicked = None;
        for chicken in Chicken::all() {
            if self.chicken(ui, &ground, chicken) {
                clicked = Some(chicken);
            }
        }
        for side in Side::BOTH {
            self.thief(ui, &ground, side);
        }
        theme::round_off(ui, rect);
        clicked
    }

    /// What a thief is called: by the name of his player, if he has one.
    fn name(&self, side: Side) -> String {
        self.players.map_or(side.to_string(), |players| players[side as usize].to_owned())
    }

    /// The thief whose door, cloak and plaque this one is drawn with.
    fn look(&self, side: Side) -> Side {
        if self.is_second_on_the_left { side.other() } else { side }
    }

    fn last_touch(&self) -> Option<&Touch> {
        self.touches.last()
    }

    /// The touches whose thief has arrived.
    fn landed(&self) -> &[Touch] {
        &self.touches[..self.touches.len().saturating_sub(usize::from(self.phase < WALK))]
    }

    /// How far the reaction to the last touch has come.
    fn reaction(&self) -> f32 {
        ((self.phase - WALK) / (1.0 - WALK)).clamp(0.0, 1.0)
    }

    /// Draws one chicken with her sign and letter, and says whether she was clicked.
    fn chicken(&self, ui: &mut Ui, ground: &Ground, chicken: Chicken) -> bool {
        let unit = ground.unit;
        let x = ground.x(chicken.index() as f32);
        let rect = Rect::from_min_max(
            pos2(x - unit / 2.0, ground.perch - unit),
            pos2(x + unit / 2.0, ground.perch + 0.36 * unit),
        );
        let response = ui
            .interact(rect, ui.scope_id().with(("chicken", chicken)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand);
        let (hen, state) = match self.landed().iter().find(|touch| touch.chicken == chicken) {
            Some(touch) if touch.result == TouchResult::Stolen && self.you == Some(touch.thief) => {
                (Hen::Stolen, tr!(coop_tab::chicken_stolen_by_you, chicken))
            }
            Some(touch) if touch.result == TouchResult::Stolen => {
                (Hen::Stolen, tr!(coop_tab::chicken_stolen, chicken, name = self.name(touch.thief)))
            }
            Some(touch) if self.you == Some(touch.thief) => (Hen::Angry, tr!(coop_tab::chicken_pecked_you, chicken)),
            Some(touch) => (Hen::Angry, tr!(coop_tab::chicken_pecked, chicken, name = self.name(touch.thief))),
            None if self.known.contains(&chicken) => (Hen::Golden, tr!(coop_tab::chicken_good, chicken)),
            None => (Hen::Asleep, tr!(coop_tab::chicken_unknown, chicken)),
        };
        let is_pending = self.phase < WALK && self.last_touch().is_some_and(|touch| touch.chicken == chicken);
        let sign = self.signs.iter().find(|sign| sign.chicken == chicken && !is_pending);
        let words =
            sign.map_or(String::new(), |sign| format!(", {}", sign.lines.join(if sign.is_clue { " " } else { ", " })));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{state}{words}")));
        if let Some(sign) = sign {
            paint_sign(ui, Rect::from_center_size(pos2(x, ground.perch - 1.32 * unit), vec2(0.96, 0.6) * unit), sign);
        }
        if response.hovered() || response.has_focus() {
            outline(ui, rect, SCENE.accent);
        }
        let lunge =
            if self.last_touch().is_some_and(|touch| touch.chicken == chicken) { arc(self.reaction()) } else { 0.0 };
        let faces_left = chicken.index() <= Chicken::COUNT / 2;
        let sketch = Sketch::new(ui.painter(), pos2(x, ground.perch - 0.43 * unit), 0.94 * unit).mirrored(faces_left);
        let tilt = if hen == Hen::Angry { lunge * if faces_left { -0.7 } else { 0.7 } } else { 0.0 };
        figures::hen(sketch.turned(tilt), hen);
        let tag = Rect::from_center_size(pos2(x, ground.perch + 0.16 * unit), Vec2::splat((0.3 * unit).max(19.0)));
        ui.painter().rect_filled(tag, 4, SCENE.card);
        ui.painter().text(
            tag.center(),
            Align2::CENTER_CENTER,
            chicken,
            FontId::proportional(0.8 * tag.height()),
            SCENE.text,
        );
        response.clicked()
    }

    fn thief(&self, ui: &mut Ui, ground: &Ground, side: Side) {
        let look = self.look(side);
        // In a raid the thieves never pass each other. In a match they may, so each stands right under his chicken.
        let short_of_her = if self.players.is_some() { 0.0 } else { 0.42 };
        let (door, onward) = if look == Side::First { (-1.1, 1.0) } else { (Chicken::COUNT as f32 - 0.1, -1.0) };
        let mut places = self
            .touches
            .iter()
            .rev()
            .filter(|touch| touch.thief == side)
            .map(|touch| touch.chicken.index() as f32 - short_of_her * onward);
        let to = places.next().unwrap_or(door);
        let from = places.next().unwrap_or(door);
        let moving = self.last_touch().filter(|touch| touch.thief == side);
        let walked = if moving.is_some() { (self.phase / WALK).min(1.0) } else { 1.0 };
        let count = |result| self.landed().iter().filter(|touch| touch.thief == side && touch.result == result).count();
        let loot = count(TouchResult::Stolen);
        let pecks = count(TouchResult::Pecked);
        let dead = Thief::after(side, self.touches).is_dead();
        let fall = if dead { ease(self.reaction()) } else { 0.0 };
        let flinch = moving.filter(|touch| touch.result == TouchResult::Pecked).map_or(0.0, |_| arc(self.reaction()));

        let size = 1.33 * ground.unit;
        let hop = 0.08 * arc(walked) - 0.28 * fall;
        let centre =
            pos2(ground.x(lerp(from..=to, ease(walked))), ground.rect.bottom() - PLAQUE_HEIGHT - (0.56 + hop) * size);
        let sketch = Sketch::new(ui.painter(), centre, size).mirrored(look == Side::Second);
        figures::thief(
            sketch.turned(-onward * (0.25 * flinch + 1.5 * fall)).tinted(SCENE.bad, 0.5 * flinch),
            look,
            loot,
            fall > 0.5,
        );
        let won = Outcome::of(self.touches).is_some_and(|outcome| outcome.winner == side) && self.phase >= 1.0;
        if won {
            Icon::Star.paint(sketch.part([88.0, 62.0], 24.0), SCENE.accent);
        }
        self.plaque(ui, ground, side, (loot, pecks), won);
    }

    /// Draws the plate with a thief's name, loot and pecks.
    fn plaque(&self, ui: &mut Ui, ground: &Ground, side: Side, (loot, pecks): (usize, usize), won: bool) {
        let (anchor, corner) = match self.look(side) {
            Side::First => (Align2::LEFT_BOTTOM, ground.rect.left_bottom() + vec2(8.0, -8.0)),
            Side::Second => (Align2::RIGHT_BOTTOM, ground.rect.right_bottom() + vec2(-8.0, -8.0)),
        };
        let rect = anchor.anchor_size(corner, vec2(278.0, PLAQUE_HEIGHT - 14.0));
        let thief = Thief::after(side, self.touches);
        let state = match self.players {
            Some(_) => tr!(coop_tab::plaque_spoken, name = self.name(side), loot, pecks),
            None => thief.to_string(),
        };
        ui.interact(rect, ui.scope_id().with(("thief", side.number())), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &state));
        let painter = ui.painter();
        painter.rect_filled(rect, theme::CARD_RADIUS, SCENE.card);
        outline(ui, rect, if won { SCENE.accent } else { figures::cloak(self.look(side)) });
        let at = |x: f32| rect.left_center() + vec2(x, 0.0);
        let write = |x: f32, width: f32, text: &str, size: f32, colour: Color32| {
            paint_fitted(ui, at(x), Align2::LEFT_CENTER, RichText::new(text).size(size).color(colour), width);
        };
        let name = match (self.players, thief.place()) {
            (None, Some(chicken)) => tr!(coop_tab::plaque_place, thief = side.number(), chicken),
            _ => self.name(side),
        };
        write(10.0, 76.0, &name, 14.5, SCENE.text);
        write(90.0, 36.0, tr!(coop_tab::plaque_loot), 12.5, SCENE.weak);
        write(170.0, 42.0, tr!(coop_tab::plaque_pecks), 12.5, SCENE.weak);
        let marks = |left: f32, count: usize, most: usize, icon: Icon, colour: Color32| {
            for index in 0..most {
                let sketch = Sketch::new(painter, at(left + 19.0 * index as f32), 16.0);
                if index < count {
                    icon.paint(sketch, colour)
                } else {
                    sketch.ring([50.0, 50.0], 30.0, 8.0, SCENE.weak)
                }
            }
        };
        marks(136.0, loot, Thief::WINNING_LOOT, Icon::Egg, figures::GOLD);
        marks(221.0, pecks, Thief::FATAL_PECKS, Icon::Cross, SCENE.bad);
    }
}

fn paint_sign(ui: &Ui, rect: Rect, sign: &Sign) {
    let (fill, ink) = if sign.is_clue { (SCENE.text, SCENE.card) } else { (SCENE.card, SCENE.accent) };
    ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, fill);
    let size = if sign.is_clue { 0.4 } else { 0.28 } * rect.height();
    for (line, font, shift) in [(&sign.lines[0], bold(size), -0.21), (&sign.lines[1], FontId::proportional(size), 0.21)]
    {
        let middle = rect.center() + vec2(0.0, shift * rect.height());
        paint_fitted(ui, middle, Align2::CENTER_CENTER, RichText::new(line).font(font).color(ink), rect.width() - 2.0);
    }
}
