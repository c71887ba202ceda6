//! A board as a widget: turns pointer, keys and screen readers into holes, and zooms and pans.

use eframe::egui::accesskit::Action;
use eframe::egui::{
    EventFilter, FocusDirection, Key, Modifiers, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::marks;
use super::paint::FINEST_PITCH;
use super::view::{View, extent};
use crate::peg::{Cell, Hole, Position, State};
use crate::ui::icons::Icon;
use crate::ui::widgets::{self, icon_button};

/// A board with a longer side than this can be zoomed.
const LONGEST_FIXED_SIDE: u16 = 12;
const LARGEST_PITCH: f32 = 150.0;
const LARGEST_ZOOMED_PITCH: f32 = 64.0;

/// What a canvas shows, and how.
pub struct Subject<'a> {
    pub position: &'a Position,
    /// Starts each hole's accessible name.
    pub name: &'a str,
    /// Whether places with no hole can be touched too.
    pub whole_frame: bool,
    /// Whether an arrow key, pressed with nothing in focus, is meant for it.
    pub claims_keys: bool,
}

/// What the player did to the board in this frame.
pub struct Touches {
    pub view: View,
    pub response: Response,
    /// By a click, by Enter or by a screen reader.
    pub tapped: Option<Hole>,
    /// Where a drag began.
    pub grabbed: Option<Hole>,
    pub pointed: Option<Hole>,
}

#[derive(Default)]
pub struct Canvas {
    /// Kept, since finding it reads the whole board.
    extent: Option<Rect>,
    /// The point of the plane in the middle, and the magnification.
    close_up: Option<(Pos2, f32)>,
    cursor: Option<Hole>,
    shows_cursor: bool,
    panning: bool,
}

impl Canvas {
    /// A drag from a hole that `can_grab` refuses pans the board.
    pub fn interact(&mut self, ui: &mut Ui, rect: Rect, subject: &Subject, can_grab: impl Fn(Hole) -> bool) -> Touches {
        let position = subject.position;
        let extent = if subject.whole_frame {
            extent(position, true)
        } else {
            self.extent.unwrap_or_else(|| extent(position, false))
        };
        self.extent = Some(extent);
        let room = Rect::from_min_max(rect.min + marks::ruler_room(position), rect.max - vec2(0.0, 2.0));
        let fitted = View::fitted(position.lattice(), extent, room, LARGEST_PITCH);
        let response = ui.interact(rect, ui.scope_id().with("board"), Sense::click_and_drag());
        let view = self.view(fitted);
        let hole_at = |at: Option<Pos2>| view.hole_at(at?, position).filter(|&hole| subject.can_touch(hole));

        let mut tapped =
            hole_at(response.interact_pointer_pos()).filter(|_| response.clicked_by(PointerButton::Primary));
        let pressed_on = hole_at(ui.input(|input| input.pointer.press_origin()));
        let grabbed = pressed_on.filter(|&hole| response.drag_started_by(PointerButton::Primary) && can_grab(hole));
        self.panning = response.dragged() && if response.drag_started() { grabbed.is_none() } else { self.panning };
        if tapped.is_some() || response.drag_started() {
            (self.cursor, self.shows_cursor) = (tapped.or(pressed_on).or(self.cursor), false);
            response.request_focus();
        }
        let moved_cursor = self.read_keys(ui, &response, subject);
        if response.has_focus() && response.clicked() && !response.clicked_by(PointerButton::Primary) {
            (tapped, self.shows_cursor) = (self.cursor, true);
        }
        if position.width().max(position.height()) > LONGEST_FIXED_SIDE {
            self.steer(ui, &response, fitted);
        }
        if let Some(cursor) = self.cursor.filter(|_| moved_cursor) {
            self.reveal(cursor, &view);
        }
        let pointed = hole_at(response.interact_pointer_pos().or(response.hover_pos()));
        let view = self.view(fitted);
        tapped = tapped.or(self.describe(ui, &response, &view, subject));
        marks::coordinates(ui, &view, position, extent);
        Touches { view, response, tapped, grabbed, pointed }
    }

    fn view(&self, fitted: View) -> View {
        self.close_up.map_or(fitted, |(middle, zoom)| fitted.looking_at(middle, zoom))
    }

    /// Pans to a hole that is out of sight.
    pub fn reveal(&mut self, hole: Hole, view: &View) {
        if let Some((middle, _)) =
            self.close_up.as_mut().filter(|_| !view.rect.shrink(view.pitch / 2.0).contains(view.at(hole)))
        {
            *middle = view.in_plane(view.at(hole));
        }
    }

    /// Says whether the cursor moved.
    fn read_keys(&mut self, ui: &Ui, response: &Response, subject: &Subject) -> bool {
        const ARROWS: [(Key, (i32, i32)); 4] =
            [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, -1)), (Key::ArrowDown, (0, 1))];
        let claimed = subject.claims_keys && ui.input(|input| ARROWS.iter().any(|arrow| input.key_pressed(arrow.0)));
        if claimed {
            response.request_focus();
        }
        if !response.has_focus() {
            return false;
        }
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                response.id,
                EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() },
            );
        });
        self.shows_cursor |= response.gained_focus() && ui.input(|input| input.key_pressed(Key::Tab));
        let first = || {
            subject.position.cells().find(|cell| cell.state == State::Empty).map_or(Hole::new(0, 0), |cell| cell.hole)
        };
        let mut cursor = self.cursor.filter(|&hole| subject.can_touch(hole)).unwrap_or_else(first);
        let mut moved = false;
        for (key, step) in ARROWS {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                (cursor, moved) = (subject.next_hole(cursor, step).unwrap_or(cursor), true);
            }
        }
        if moved {
            // The lock holds only from the next frame on, so this frame's arrow is cancelled by hand.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        (self.cursor, self.shows_cursor) = (Some(cursor), self.shows_cursor || moved);
        moved
    }

    fn steer(&mut self, ui: &Ui, response: &Response, fitted: View) {
        let view = self.view(fitted);
        let (mut factor, mut about) = (1.0, view.rect.center());
        if let Some(pointer) = response.hover_pos() {
            about = pointer;
            factor = ui.input_mut(|input| {
                input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta.y) / 240.0).exp()
            });
        }
        for (key, by) in [(Key::Plus, 2.0), (Key::Equals, 2.0), (Key::Minus, 0.5)] {
            if response.has_focus() && ui.input(|input| input.key_pressed(key)) {
                (factor, about) = (by, self.cursor.map_or(about, |hole| view.at(hole)));
            }
        }
        self.zoom(view, factor, about, if self.panning { response.drag_delta() } else { Vec2::ZERO });
    }

    /// Keeps the point `about` where it is, and then shifts everything by `pan`.
    fn zoom(&mut self, view: View, factor: f32, about: Pos2, pan: Vec2) {
        let old = self.close_up.map_or(1.0, |close_up| close_up.1);
        let zoom = old * factor.min((LARGEST_ZOOMED_PITCH / view.pitch).max(1.0));
        let middle = view.in_plane(about) + (view.rect.center() - about - pan) / (view.pitch * zoom / old);
        self.close_up = self.extent.filter(|_| zoom > 1.0).map(|extent| (extent.clamp(middle), zoom));
    }

    /// Names the board and its visible holes. Returns a hole that a screen reader has pressed.
    fn describe(&self, ui: &Ui, response: &Response, view: &View, subject: &Subject) -> Option<Hole> {
        const MOST_NAMED_HOLES: usize = 1600;
        let label = || {
            self.cursor.map_or(subject.name.to_owned(), |hole| {
                format!("{}, cursor on {}", subject.name, subject.describe(hole))
            })
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
        let (columns, rows) = view.visible(subject.position);
        if !ui.ctx().has_accesskit_node(response.id) || columns.len() * rows.len() > MOST_NAMED_HOLES {
            return None;
        }
        let pressed = |&hole: &Hole| {
            let rect = Rect::from_center_size(view.at(hole), Vec2::splat(0.8 * view.pitch));
            let node = ui.interact(rect, response.id.with(hole), Sense::hover());
            node.widget_info(|| {
                WidgetInfo::labeled(Role::Button, true, format!("{} {}", subject.name, subject.describe(hole)))
            });
            ui.ctx().accesskit_node_builder(node.id, |node| node.add_action(Action::Click));
            ui.input(|input| input.has_accesskit_action_request(node.id, Action::Click))
        };
        view.visible_places(subject.position)
            .filter(|&hole| subject.can_touch(hole) && view.rect.contains(view.at(hole)))
            .filter(pressed)
            .last()
    }

    /// What goes on top of the picture: the keyboard's cursor, and a large board's zoom buttons.
    pub fn finish(&mut self, ui: &mut Ui, touches: &Touches, subject: &Subject) {
        let view = touches.view;
        if let Some(cursor) = self.cursor.filter(|_| self.shows_cursor && touches.response.has_focus()) {
            marks::cursor(&ui.painter_at(view.rect.expand(2.0)), &view, cursor);
        }
        if subject.position.width().max(subject.position.height()) <= LONGEST_FIXED_SIDE {
            return;
        }
        if let Some(hole) = touches.pointed.filter(|_| view.pitch >= FINEST_PITCH) {
            touches.response.clone().on_hover_text_at_pointer(subject.describe(hole));
        }
        if touches.response.contains_pointer()
            || touches.response.has_focus()
            || self.close_up.is_some()
            || view.pitch < FINEST_PITCH
        {
            let corner = Rect::from_min_size(view.rect.right_top() - vec2(26.0, 0.0), vec2(26.0, 60.0));
            widgets::area(ui, corner, "zoom", |ui| {
                for (icon, verb, factor) in [(Icon::Plus, "in on", 2.0), (Icon::Minus, "out of", 0.5)] {
                    if icon_button(ui, icon, &format!("Zoom {verb} {}", subject.name), true)
                        .on_hover_text("The wheel zooms too, and a drag pans")
                        .clicked()
                    {
                        self.zoom(view, factor, view.rect.center(), Vec2::ZERO);
                    }
                }
            });
        }
    }
}

impl Subject<'_> {
    fn can_touch(&self, hole: Hole) -> bool {
        self.position.state(hole).is_some() || (self.whole_frame && self.position.index(hole).is_some())
    }

    fn describe(&self, hole: Hole) -> String {
        let goal = if self.position.goal() == Some(hole) { ", goal" } else { "" };
        self.position.state(hole).map_or(format!("{hole} no hole"), |state| format!("{}{goal}", Cell { hole, state }))
    }

    /// The next hole along the row, or the nearest one in the next row that has any.
    fn next_hole(&self, from: Hole, (right, down): (i32, i32)) -> Option<Hole> {
        let in_frame = |hole: &Hole| self.position.index(*hole).is_some();
        let mut onward = (1..).map_while(|steps| from.shifted(right * steps, down * steps).filter(in_frame));
        if down == 0 {
            return onward.find(|&hole| self.can_touch(hole));
        }
        // Staggered rows lean left and right in turn, so that the cursor keeps its line.
        let x = |hole: Hole| self.position.lattice().point(hole)[0];
        let aim = x(from) + if from.row.is_multiple_of(2) { -0.1 } else { 0.1 };
        onward.find_map(|place| {
            let row = (0..self.position.width())
                .map(|column| Hole::new(column, place.row))
                .filter(|&hole| self.can_touch(hole));
            row.min_by(|&a, &b| (x(a) - aim).abs().total_cmp(&(x(b) - aim).abs()))
        })
    }
}
