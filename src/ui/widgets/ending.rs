//! The frame of the card that comes up over a finished game.

use eframe::egui::{Area, Frame, Id, Order, Rect, Role, Ui, Vec2, vec2};

use super::{fitted_label, icon_button, row_ends};
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::words::tr;

const MARGIN: i8 = 12;

/// A place in `room` for a card of this size, as near to the middle of `game` as it can be without hiding any of
/// `in_sight` or lying under the pointer.
pub fn place_card(ui: &Ui, size: Vec2, room: Rect, game: Rect, in_sight: &[Rect]) -> Rect {
    const STEPS: u8 = 24;
    let pointer = ui.input(|input| input.pointer.latest_pos());
    let free = (room.size() - size).max(Vec2::ZERO) / f32::from(STEPS);
    let places = (0..=STEPS)
        .flat_map(|x| (0..=STEPS).map(move |y| Rect::from_min_size(room.min + free * vec2(x.into(), y.into()), size)));
    let cost = |rect: &Rect| {
        let is_under_pointer = pointer.is_some_and(|at| rect.expand(16.0).contains(at));
        let distance = rect.center().distance(game.center()) as u32;
        let hidden = in_sight.iter().filter(|shown| shown.intersects(*rect)).count();
        (hidden, is_under_pointer, distance)
    };
    places.min_by_key(cost).unwrap_or(room)
}

/// Shows a finished game's card, with a gold edge if the game was flawless. Returns whether the card was closed.
pub fn ending_card(ui: &Ui, rect: Rect, headline: &str, is_flawless: bool, contents: impl FnOnce(&mut Ui)) -> bool {
    let edge = if is_flawless { (2.5, palette(ui).accent) } else { (1.0, palette(ui).weak) };
    let frame = Frame::popup(ui.style()).inner_margin(MARGIN).corner_radius(theme::CARD_RADIUS).stroke(edge);
    let area = Area::new(Id::unique("result")).role(Role::Dialog).accessible_name(tr!(shared_widgets::result_card));
    let shown = area.order(Order::Middle).fixed_pos(rect.min).show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width(rect.width() - 2.0 * f32::from(MARGIN));
            ui.spacing_mut().item_spacing.y = 2.0;
            let headline = TextSize::Display.text(headline).color(palette(ui).accent);
            let close = |ui: &mut Ui| icon_button(ui, Icon::Cross, tr!(shared_widgets::close_result), true).clicked();
            let closed = row_ends(ui, |ui| ui.add(fitted_label(ui, headline)), close);
            contents(ui);
            closed
        })
    });
    shown.inner.inner
}

/// What a result card says of a game that earns nothing, in place of the player's best.
pub fn opened_over() -> &'static str {
    tr!(shared_widgets::opened_over)
}
