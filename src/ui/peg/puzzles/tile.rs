//! Pictures of positions, in rows, each of which can be clicked.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, CursorIcon, Popup, Rect, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};

use crate::peg::Position;
use crate::ui::board::thumbnail;
use crate::ui::peg::stars::Stars;
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme;
use crate::ui::style::theme::{GAP, palette};
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets::{icon_button, outline, tag};
use crate::words::tr;

const LEAST_WIDTH: f32 = 160.0;
const MOST_WIDTH: f32 = 340.0;
const CORNER: f32 = 26.0;
/// The height of the three lines under a picture.
const FOOT: f32 = 58.0;

/// One puzzle's picture in a grid, with its title and its stars.
pub struct Tile<'a> {
    pub position: &'a Position,
    pub title: String,
    pub caption: String,
    pub stars: Option<Stars>,
    pub is_solved: bool,
    /// Whether a try at the puzzle has been left half played.
    pub is_begun: bool,
    /// Whether this is the puzzle to try next.
    pub is_next: bool,
}

/// Shows `count` tiles, of which only the rows in view are made. Returns the index of a tile that was clicked.
pub fn grid<'a>(ui: &mut Ui, name: &str, count: usize, tile: impl Fn(usize) -> Tile<'a>) -> Option<usize> {
    grid_with_corners(ui, name, count, tile, |_, _| {})
}

/// Shows a [`grid`], in which `corner` fills the top right corner of each tile that is in view.
pub fn grid_with_corners<'a>(
    ui: &mut Ui,
    name: &str,
    count: usize,
    tile: impl Fn(usize) -> Tile<'a>,
    mut corner: impl FnMut(&mut Ui, usize),
) -> Option<usize> {
    let (columns, size) = columns_and_size(ui.available_size() - vec2(14.0, 0.0), count);
    let mut clicked = None;
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show_rows(
        ui,
        size.y,
        count.div_ceil(columns),
        |ui, rows| {
            for row in rows {
                ui.horizontal(|ui| {
                    for index in row * columns..count.min((row + 1) * columns) {
                        let shown = ui.push_id(index, |ui| tile(index).show(ui, size));
                        if shown.inner {
                            clicked = Some(index);
                        }
                        let top_right = shown.response.rect.right_top() + vec2(-CORNER - 4.0, 4.0);
                        let room = Rect::from_min_size(top_right, vec2(CORNER, CORNER));
                        corner(&mut ui.new_child(UiBuilder::new().id_salt(("corner", index)).max_rect(room)), index);
                    }
                });
            }
        },
    );
    clicked
}

/// The number of columns for `count` tiles, and a tile's size. A few tiles grow until they fill `room`. Many scroll, at a
/// size that grows with the room.
fn columns_and_size(room: Vec2, count: usize) -> (usize, Vec2) {
    const USUAL_COLUMNS: f32 = 5.5;
    let size = |columns: usize| {
        let width = ((room.x + GAP) / columns as f32 - GAP).floor();
        vec2(width, (0.85 * width + FOOT).round())
    };
    let least_width = (room.x / USUAL_COLUMNS).clamp(LEAST_WIDTH, MOST_WIDTH);
    let most_columns = (((room.x + GAP) / (least_width + GAP)) as usize).max(1);
    let all_fit = |&columns: &usize| {
        size(columns).x <= MOST_WIDTH && count.div_ceil(columns) as f32 * (size(columns).y + GAP) - GAP <= room.y
    };
    let columns = (1..most_columns).find(all_fit).unwrap_or(most_columns);
    (columns, size(columns))
}

/// Shows the button that opens a tile's menu.
pub fn corner_menu(ui: &mut Ui, name: &str, items: impl FnOnce(&mut Ui)) {
    let button = icon_button(ui, Icon::More, name, true);
    Popup::menu(&button).show(items);
}

impl Tile<'_> {
    /// Shows the tile, and returns whether it was clicked.
    fn show(&self, ui: &mut Ui, size: Vec2) -> bool {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        let state = match &self.stars {
            Some(stars) if self.is_solved => stars.words(),
            _ if self.is_solved => tr!(puzzle_shelves::lesson_done_spoken).to_owned(),
            _ => self.caption.clone(),
        };
        let title = &self.title;
        let spoken = if self.is_begun {
            tr!(puzzle_shelves::half_played_tile_spoken, title, state)
        } else {
            tr!(puzzle_shelves::tile_spoken, title, state)
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &spoken));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let colours = palette(ui);
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, theme::CARD_RADIUS, colours.card);
        if response.hovered() || response.has_focus() || self.is_next {
            outline(ui, rect, if response.hovered() || response.has_focus() { colours.text } else { colours.accent });
        }
        thumbnail(ui, Rect::from_min_max(rect.min + vec2(8.0, 8.0), rect.max - vec2(8.0, FOOT)), self.position);
        if self.is_begun {
            tag(ui, rect.min + vec2(6.0, 6.0), Align2::LEFT_TOP, tr!(puzzle_shelves::half_played_tag));
        }
        let line = |rise: f32| rect.center_bottom() - vec2(0.0, rise);
        let mut title = LayoutJob::simple_singleline(self.title.clone(), bold(TextSize::Body.points()), colours.text);
        title.wrap = TextWrapping::truncate_at_width(size.x - GAP);
        let title = painter.layout_job(title);
        let response = if title.elided { response.on_hover_text(&self.title) } else { response };
        painter.galley(line(46.0) - title.size() / 2.0, title, colours.text);
        painter.text(line(29.0), Align2::CENTER_CENTER, &self.caption, TextSize::Small.font(), colours.weak);
        if let Some(stars) = &self.stars {
            for (index, &(_, earned)) in stars.all.iter().enumerate() {
                let offset = 16.0 * (index as f32 - (stars.all.len() - 1) as f32 / 2.0);
                stars.paint_one(ui, &painter, pos2(rect.center().x + offset, line(13.0).y), 14.0, earned);
            }
        } else if self.is_solved {
            Icon::Tick.paint(Sketch::new(&painter, line(13.0), 14.0), colours.good);
        } else if self.is_next {
            painter.text(
                line(13.0),
                Align2::CENTER_CENTER,
                tr!(puzzle_shelves::next_tag),
                bold(TextSize::Small.points()),
                colours.accent,
            );
        }
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}
