//! A board as a widget: turns pointer, keys and screen readers into holes, and zooms and pans.

use eframe::egui::accesskit::Action;
use eframe::egui::{
    EventFilter, FocusDirection, Key, Modifiers, PointerButton, Pos2, Rect, Response, Role, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};

use super::paint::SMALLEST_DETAILED_PITCH;
use super::stroke::Stroke;
use super::transform::{Transform, extent};
use super::{overlays, stroke};
use crate::peg::{Cell, Hole, Position, State};
use crate::ui::style::icons::Icon;
use crate::ui::widgets;
use crate::ui::widgets::icon_button;
use crate::words::tr;

/// A board with a longer side than this can be zoomed.
const LONGEST_FIXED_SIDE: u16 = 12;
/// The greatest distance between neighbouring holes, in points, of a board that is shown whole.
const LARGEST_PITCH: f32 = 150.0;
/// Zooming in stops when neighbouring holes are this many points apart.
const LARGEST_ZOOMED_PITCH: f32 = 64.0;

/// What a board widget shows, and how.
pub struct BoardSpec<'a> {
    pub position: &'a Position,
    /// The board's name for screen readers, which also starts the name of each hole.
    pub name: &'a str,
    /// Whether places with no hole can be touched too.
    pub whole_frame: bool,
    /// Whether the board takes the focus when an arrow key is pressed with nothing in focus.
    pub claims_keys: bool,
    /// The peg that the player has picked up.
    pub in_hand: Option<Hole>,
}

/// What the player did to the board in this frame.
pub struct BoardResponse {
    pub transform: Transform,
    pub response: Response,
    /// The hole that was pressed by a click, by Enter or by a screen reader.
    pub tapped: Option<Hole>,
    /// The hole on which a drag has just begun, if the caller lets it be grabbed.
    pub grabbed: Option<Hole>,
    /// The hole under the pointer.
    pub pointed: Option<Hole>,
    /// The places whose middles a drag has passed since the last frame, in order.
    pub crossed: Vec<Hole>,
}

/// What a board on the screen remembers between frames: its zoom, the keyboard's cursor and any drag.
#[derive(Default)]
pub struct BoardWidget {
    /// The board's extent in the plane. It is kept, since finding it reads the whole board.
    extent: Option<Rect>,
    /// The part of the board that is shown, while the player has zoomed in.
    close_up: Option<CloseUp>,
    /// The hole that the arrow keys move from, and that Enter presses.
    cursor: Option<Hole>,
    /// Whether the cursor is drawn. The keys show it, and the pointer hides it.
    shows_cursor: bool,
    panning: bool,
    stroke: Stroke,
}

/// A magnified view of part of a board.
#[derive(Clone, Copy)]
struct CloseUp {
    /// The point of the plane that lies in the middle of the view.
    middle: Pos2,
    /// The magnification, where 1 shows the whole board.
    zoom: f32,
}

impl BoardWidget {
    /// Fits the board into `rect`, draws its coordinates, and reads this frame's input. A drag from a hole that
    /// `can_grab` refuses pans the board.
    pub fn interact(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        spec: &BoardSpec,
        can_grab: impl Fn(Hole) -> bool,
    ) -> BoardResponse {
        let position = spec.position;
        let extent = if spec.whole_frame {
            extent(position, true)
        } else {
            self.extent.unwrap_or_else(|| extent(position, false))
        };
        if self.extent != Some(extent) {
            // A close-up of another frame means nothing, and a small board has no way to zoom out.
            self.extent = Some(extent);
            self.close_up = None;
        }
        let room = Rect::from_min_max(rect.min + overlays::ruler_room(position), rect.max - vec2(0.0, 2.0));
        let fitted = Transform::fitted(position.lattice(), extent, room, LARGEST_PITCH);
        let response = ui.interact(rect, ui.scope_id().with("board"), Sense::click_and_drag());
        let transform = self.transform(fitted);
        let hole_at = |at: Option<Pos2>| transform.hole_at(at?, position).filter(|&hole| spec.can_touch(hole));

        let is_pointer_click = response.clicked_by(PointerButton::Primary);
        let mut tapped = if is_pointer_click { hole_at(response.interact_pointer_pos()) } else { None };
        let (began, path) = self.stroke.follow(ui, &response);
        let pressed_on = hole_at(began);
        let grabbed = pressed_on.filter(|&hole| can_grab(hole));
        if !response.dragged() {
            self.panning = false;
        } else if response.drag_started() {
            self.panning = grabbed.is_none();
        }
        if tapped.is_some() || began.is_some() {
            self.cursor = tapped.or(pressed_on).or(self.cursor);
            self.shows_cursor = false;
            response.request_focus();
        }
        let moved_cursor = self.read_keys(ui, &response, spec);
        if response.has_focus() && response.clicked() && !is_pointer_click {
            tapped = self.cursor;
            self.shows_cursor = true;
        }
        if position.width().max(position.height()) > LONGEST_FIXED_SIDE {
            self.zoom_and_pan(ui, &response, fitted);
        }
        if moved_cursor && let Some(cursor) = self.cursor {
            self.reveal(cursor, &transform);
        }
        let pointed = hole_at(path.last().copied().or(response.hover_pos()));
        let transform = self.transform(fitted);
        tapped = tapped.or(self.describe(ui, &response, &transform, spec));
        overlays::coordinates(ui, &transform, position, extent);
        let crossed = stroke::crossed(&path, &transform, position).filter(|&hole| spec.can_touch(hole)).collect();
        BoardResponse { transform, response, tapped, grabbed, pointed, crossed }
    }

    /// Applies the player's zoom and pan to `fitted`, which shows the whole board.
    fn transform(&self, fitted: Transform) -> Transform {
        self.close_up.map_or(fitted, |close_up| fitted.looking_at(close_up.middle, close_up.zoom))
    }

    /// Pans to a hole that is out of sight.
    pub fn reveal(&mut self, hole: Hole, transform: &Transform) {
        let is_in_sight = transform.rect.shrink(transform.pitch / 2.0).contains(transform.at(hole));
        if !is_in_sight && let Some(close_up) = &mut self.close_up {
            close_up.middle = transform.in_plane(transform.at(hole));
        }
    }

    /// Moves the cursor by the arrow keys. Returns whether any of them was pressed.
    fn read_keys(&mut self, ui: &Ui, response: &Response, spec: &BoardSpec) -> bool {
        const ARROWS: [(Key, (i32, i32)); 4] =
            [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowUp, (0, -1)), (Key::ArrowDown, (0, 1))];
        let claimed = spec.claims_keys && ui.input(|input| ARROWS.iter().any(|arrow| input.key_pressed(arrow.0)));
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
        let first =
            || spec.position.cells().find(|cell| cell.state == State::Empty).map_or(Hole::new(0, 0), |cell| cell.hole);
        let mut cursor = self.cursor.filter(|&hole| spec.can_touch(hole)).unwrap_or_else(first);
        let mut moved = false;
        for (key, step) in ARROWS {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                cursor = spec.next_hole(cursor, step).unwrap_or(cursor);
                moved = true;
            }
        }
        if moved {
            // The lock holds only from the next frame on, so this frame's arrow is cancelled by hand.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        self.cursor = Some(cursor);
        self.shows_cursor |= moved;
        moved
    }

    /// Zooms by the wheel, a pinch or the plus and minus keys, and pans by a drag.
    fn zoom_and_pan(&mut self, ui: &Ui, response: &Response, fitted: Transform) {
        let transform = self.transform(fitted);
        let mut factor = 1.0;
        let mut about = transform.rect.center();
        if let Some(pointer) = response.hover_pos() {
            about = pointer;
            factor = ui.input_mut(|input| {
                input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta.y) / 240.0).exp()
            });
        }
        for (key, by) in [(Key::Plus, 2.0), (Key::Equals, 2.0), (Key::Minus, 0.5)] {
            if response.has_focus() && ui.input(|input| input.key_pressed(key)) {
                factor = by;
                about = self.cursor.map_or(about, |hole| transform.at(hole));
            }
        }
        self.zoom(transform, factor, about, if self.panning { response.drag_delta() } else { Vec2::ZERO });
    }

    /// Magnifies the view by `factor` around the screen point `about`, and then shifts it by `pan`.
    fn zoom(&mut self, transform: Transform, factor: f32, about: Pos2, pan: Vec2) {
        let old = self.close_up.map_or(1.0, |close_up| close_up.zoom);
        let zoom = old * factor.min((LARGEST_ZOOMED_PITCH / transform.pitch).max(1.0));
        let middle =
            transform.in_plane(about) + (transform.rect.center() - about - pan) / (transform.pitch * zoom / old);
        self.close_up =
            if zoom > 1.0 { self.extent.map(|extent| CloseUp { middle: extent.clamp(middle), zoom }) } else { None };
    }

    /// Names the board and its visible holes for screen readers. Returns a hole that a screen reader has pressed.
    fn describe(&self, ui: &Ui, response: &Response, transform: &Transform, spec: &BoardSpec) -> Option<Hole> {
        const MOST_NAMED_HOLES: usize = 1600;
        let label = || {
            self.cursor.map_or(spec.name.to_owned(), |hole| {
                tr!(board_widget::board_with_cursor, board = spec.name, cell = spec.describe(hole))
            })
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
        let (columns, rows) = transform.visible(spec.position);
        if !ui.ctx().has_accesskit_node(response.id) || columns.len() * rows.len() > MOST_NAMED_HOLES {
            return None;
        }
        // A dialog keeps a screen reader off the board, as it does the pointer.
        let is_in_reach = ui.memory(|memory| memory.allows_interaction(ui.layer_id()));
        let mut pressed = None;
        let is_shown = |hole: &Hole| spec.can_touch(*hole) && transform.rect.contains(transform.at(*hole));
        for hole in transform.visible_places(spec.position).filter(is_shown) {
            let rect = Rect::from_center_size(transform.at(hole), Vec2::splat(0.8 * transform.pitch));
            let node = ui.interact(rect, response.id.with(hole), Sense::hover());
            node.widget_info(|| {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    tr!(board_widget::hole_name, board = spec.name, cell = spec.describe(hole)),
                )
            });
            ui.ctx().accesskit_node_builder(node.id, |node| node.add_action(Action::Click));
            if is_in_reach && ui.input(|input| input.has_accesskit_action_request(node.id, Action::Click)) {
                pressed = Some(hole);
            }
        }
        pressed
    }

    /// Draws what goes on top of the board's picture: the keyboard's cursor, and a large board's zoom buttons.
    pub fn finish(&mut self, ui: &mut Ui, touched: &BoardResponse, spec: &BoardSpec) {
        let transform = touched.transform;
        if self.shows_cursor
            && touched.response.has_focus()
            && let Some(cursor) = self.cursor
        {
            overlays::cursor(&ui.painter_at(transform.rect.expand(2.0)), &transform, cursor);
        }
        if spec.position.width().max(spec.position.height()) <= LONGEST_FIXED_SIDE {
            return;
        }
        if transform.pitch >= SMALLEST_DETAILED_PITCH
            && let Some(hole) = touched.pointed
        {
            touched.response.clone().on_hover_text_at_pointer(spec.describe(hole));
        }
        if touched.response.contains_pointer()
            || touched.response.has_focus()
            || self.close_up.is_some()
            || transform.pitch < SMALLEST_DETAILED_PITCH
        {
            let corner = Rect::from_min_size(transform.rect.right_top() - vec2(26.0, 0.0), vec2(26.0, 60.0));
            widgets::area(ui, corner, "zoom", |ui| {
                let zoom_in = (Icon::Plus, tr!(board_widget::zoom_in, board = spec.name), 2.0);
                let zoom_out = (Icon::Minus, tr!(board_widget::zoom_out, board = spec.name), 0.5);
                for (icon, name, factor) in [zoom_in, zoom_out] {
                    if icon_button(ui, icon, &name, true).on_hover_text(tr!(board_widget::zoom_tip)).clicked() {
                        self.zoom(transform, factor, transform.rect.center(), Vec2::ZERO);
                    }
                }
            });
        }
    }
}

impl BoardSpec<'_> {
    fn can_touch(&self, hole: Hole) -> bool {
        self.position.state(hole).is_some() || (self.whole_frame && self.position.index(hole).is_some())
    }

    /// A hole and its state in words, for a tooltip or a screen reader.
    fn describe(&self, hole: Hole) -> String {
        let Some(state) = self.position.state(hole) else { return tr!(board_widget::no_hole, hole) };
        let cell = Cell { hole, state }.to_string();
        let is_goal = self.position.goal_holes().binary_search(&hole).is_ok();
        match (self.in_hand == Some(hole), is_goal) {
            (true, true) => tr!(board_widget::held_in_goal, cell),
            (true, false) => tr!(board_widget::held, cell),
            (false, true) => tr!(board_widget::goal, cell),
            (false, false) => cell,
        }
    }

    /// The hole that an arrow key leads to: the next along the row, or the nearest in the next row that has any.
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
