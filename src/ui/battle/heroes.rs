//! The three hero cards.

use eframe::egui::{
    Color32, CursorIcon, Key, Label, Modifiers, Rect, RichText, Role, Sense, TextEdit, Ui, WidgetInfo, pos2, vec2,
};

use super::bar::bar;
use super::figures;
use super::picker::Picker;
use crate::battle::{Class, Hero};
use crate::session::{BattleAction, SessionAction};
use crate::text::{MAX_NAME_LENGTH, sentence};
use crate::ui::context::PanelContext;
use crate::ui::sketch::Sketch;
use crate::ui::theme::{self, SCENE, palette, rgb};
use crate::ui::widgets::{self, outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Readiness {
    Ready,
    Done,
    Dead,
}

impl Readiness {
    fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Default)]
pub struct HeroCards {
    /// The name that is being typed, which may be blank or end in a space for now.
    typing: Option<(Class, String)>,
}

impl HeroCards {
    /// Returns the place of the hero's figure.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        card: Rect,
        class: Class,
        flash: f32,
        picker: &mut Picker,
        cx: &mut PanelContext,
    ) -> Rect {
        let (hero, state) = (cx.session.battle.hero(class), cx.session.battle.state().clone());
        let (colours, may_act) = (palette(ui), state.check_hero(class));
        let status = match hero.health {
            0 => Readiness::Dead,
            _ if may_act.is_ok() => Readiness::Ready,
            _ => Readiness::Done,
        };
        let chosen = may_act.is_ok() && picker.hero == class;
        let response = ui.interact(
            card,
            ui.scope_id().with(("hero", class)),
            if may_act.is_ok() { Sense::click() } else { Sense::hover() },
        );
        let name = if hero.health == 0 { hero.to_string() } else { format!("{hero}, {}", status.word()) };
        response.widget_info(|| WidgetInfo::selected(Role::Button, may_act.is_ok(), chosen, &name));
        if response.clicked() {
            picker.choose_hero(class, &state);
            ui.ctx().request_repaint();
        }
        ui.painter().rect_filled(card, theme::CARD_RADIUS, colours.card);
        if chosen || response.has_focus() {
            outline(ui, card, if response.has_focus() { colours.text } else { colours.accent });
        }
        match may_act {
            Ok(()) => response.on_hover_cursor(CursorIcon::PointingHand),
            Err(refusal) => response.on_hover_text(sentence(refusal)),
        };

        let inner = card.shrink(7.0);
        let (portrait, details) =
            inner.split_left_right_at_x(inner.left() + (0.36 * inner.width()).min(0.85 * inner.height()));
        let night = rgb(0x161D2B);
        ui.painter().rect_filled(portrait, theme::CONTROL_RADIUS, night);
        let (wash, share) = match status {
            _ if flash > 0.0 => (SCENE.bad, 0.6 * flash),
            Readiness::Dead => (night, 0.8),
            Readiness::Done if state.winner().is_none() => (night, 0.35),
            _ => (night, 0.0),
        };
        let size = portrait.height().min(1.3 * portrait.width()) * 0.94;
        figures::hero(Sketch::new(ui.painter(), portrait.center(), size).washed(wash, share), class);
        let details = Rect::from_center_size(
            details.center() + vec2(4.0, 0.0),
            vec2(details.width() - 8.0, details.height().min(112.0)),
        );
        widgets::area(ui, details, class, |ui| self.details(ui, &hero, status, cx));
        portrait
    }

    fn details(&mut self, ui: &mut Ui, hero: &Hero, status: Readiness, cx: &mut PanelContext) {
        let colours = palette(ui);
        ui.spacing_mut().item_spacing.y = (ui.available_height() - 84.0) / 4.0;
        ui.spacing_mut().interact_size.y = 14.0;
        self.name(ui, hero, cx);
        let small = |ui: &mut Ui, text: String, colour: Color32| {
            ui.add(Label::new(RichText::new(text).small().color(colour)).truncate())
        };
        let colour = if hero.health == 0 {
            colours.bad
        } else if status == Readiness::Ready {
            colours.good
        } else {
            colours.weak
        };
        small(ui, format!("{}, {}", hero.class, status.word()), colour);
        small(ui, format!("Health {}", hero.health), colours.text);
        let (meter, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
        let share = hero.health as f32 / Hero::MAX_HEALTH as f32;
        bar(ui, meter, hero.class, share, (if share > 0.3 { rgb(0x4DB872) } else { rgb(0xE0574B) }, colours.control));
        let points = small(ui, format!("{} {}", hero.class.skill(), hero.points), colours.text).rect;
        let pitch = ((meter.right() - points.right() - 4.0) / 4.0).min(14.0);
        for point in 0..hero.class.max_points() {
            let at = pos2(meter.right() - pitch * ((hero.class.max_points() - point) as f32 - 0.5), points.center().y);
            let fill = if point < hero.points { colours.accent } else { Color32::TRANSPARENT };
            ui.painter().circle(at, 0.34 * pitch, fill, (1.0, colours.accent));
        }
    }

    fn name(&mut self, ui: &mut Ui, hero: &Hero, cx: &mut PanelContext) {
        let typing = self.typing.take_if(|(class, _)| *class == hero.class);
        let mut text = typing.map_or(hero.name.clone(), |(_, text)| text);
        let edit = TextEdit::singleline(&mut text)
            .char_limit(MAX_NAME_LENGTH)
            .desired_width(f32::INFINITY)
            .hint_text(Hero::ANONYMOUS);
        let field = ui.add(edit).accessible_name(format!("Name of the {}", hero.class));
        if field.changed() {
            cx.act(SessionAction::Battle(BattleAction::Rename(hero.class, text.clone())));
        }
        if field.changed() && text.chars().count() == MAX_NAME_LENGTH {
            cx.say(format!("A name has at most {MAX_NAME_LENGTH} characters."));
        }
        if field.lost_focus() {
            // The Enter that ends a name must not strike a Borg too.
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        }
        if field.has_focus() {
            self.typing = Some((hero.class, text));
        }
    }
}
