//! Shelves of puzzles: their sets in a list, and the puzzles of one set as tiles.

use eframe::egui::{Atom, Button, Rect, Response, RichText, ScrollArea, Ui, vec2};

use super::tile;
use super::tile::Tile;
use crate::peg::Position;
use crate::peg::puzzles::library::{Puzzle, PuzzleSet, Shelf};
use crate::session::{Achievement, Achievements, Board, SessionAction, SetName, ShelfTotals};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::peg::selection::Selection;
use crate::ui::peg::stars::Stars;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP, palette};
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets::{area, card, checkbox, cut_top, fitted_label, primary, row_ends, weak};
use crate::words::tr;

const SET_LIST_WIDTH: f32 = 200.0;

fn about(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Course => tr!(puzzle_shelves::about_course),
        Shelf::Classics => tr!(puzzle_shelves::about_classics),
        Shelf::Patterns => tr!(puzzle_shelves::about_patterns),
        Shelf::OddShapes => tr!(puzzle_shelves::about_odd_shapes),
    }
}

/// What the player has chosen to see of some shelves.
#[derive(Default)]
pub struct Gallery {
    /// Without a choice, the set of the next puzzle is shown.
    chosen: Option<Selection>,
    /// The entry that the list has last been scrolled to.
    revealed: Changed<Selection>,
    unsolved_only: bool,
}

impl Gallery {
    pub fn turn_to(&mut self, selection: Selection) {
        self.chosen = Some(selection);
    }

    pub fn chosen(&self) -> Option<Selection> {
        self.chosen.clone()
    }

    /// Shows the sets of `shelves`, and the puzzles of one. Several shelves have the player's sets beside them, and
    /// if one of those is chosen, it is returned with the room for it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        shelves: &[Shelf],
        all: &Achievements,
        cx: &mut PanelContext,
    ) -> Option<(SetName, Rect)> {
        let first =
            shelves.iter().find_map(|&shelf| all.next_on(shelf)).map_or(Selection::Set(shelves[0], 0), Selection::of);
        let chosen = self.chosen.get_or_insert(first).clone();
        let (list, rest) = rect.split_left_right_at_x(rect.left() + SET_LIST_WIDTH);
        let rest = rest.with_min_x(rest.left() + GAP);
        card(ui, list, tr!(puzzle_shelves::sets_card), |ui| self.list(ui, shelves, &chosen, all, cx));
        let (shelf, index) = match chosen {
            Selection::Set(shelf, index) => (shelf, index),
            Selection::Own(name) => return Some((name, rest)),
        };
        self.set(ui, rest, shelf, *PuzzleSet::of(shelf).get(index)?, all, cx);
        None
    }

    fn list(&mut self, ui: &mut Ui, shelves: &[Shelf], chosen: &Selection, all: &Achievements, cx: &PanelContext) {
        let must_reveal = self.revealed.check(chosen.clone());
        let mut offer = |selection: Selection, button: Response| {
            if button.gained_focus() || (must_reveal && selection == *chosen) {
                button.scroll_to_me(None);
            }
            if button.clicked() {
                self.chosen = Some(selection);
            }
        };
        ui.spacing_mut().item_spacing.y = 3.0;
        ScrollArea::vertical().id_salt(shelves).auto_shrink(false).show(ui, |ui| {
            let has_several = shelves.len() > 1;
            for &shelf in shelves {
                let is_open = matches!(*chosen, Selection::Set(open, _) if open == shelf);
                if has_several {
                    let ShelfTotals { solved, puzzles, .. } = all.totals(shelf);
                    let button = entry(ui, heading(shelf.shown_name()), &format!("{solved}/{puzzles}"), false);
                    let first = all.next_on(shelf).map_or(Selection::Set(shelf, 0), Selection::of);
                    offer(if is_open { chosen.clone() } else { first }, button.accessible_name(shelf.shown_name()));
                }
                // Only one shelf shows its sets, so that all the shelves stay in sight.
                for (index, set) in PuzzleSet::of(shelf).into_iter().enumerate().filter(|_| is_open) {
                    let selection = Selection::Set(shelf, index);
                    let button = set_entry(ui, shelf, set, selection == *chosen, all);
                    offer(selection, button);
                }
            }
            if has_several {
                ui.separator();
                for (name, count) in cx.session.records().problems.sets() {
                    let label = name.to_string();
                    let selection = Selection::Own(name);
                    let button = entry(ui, heading(&label), &count.to_string(), selection == *chosen);
                    offer(selection, button.accessible_name(label));
                }
            }
        });
    }

    /// Shows the puzzles of a set, and opens the one that is chosen.
    fn set(
        &mut self,
        ui: &mut Ui,
        mut rect: Rect,
        shelf: Shelf,
        set: PuzzleSet,
        all: &Achievements,
        cx: &mut PanelContext,
    ) {
        let next = all.next_on(shelf);
        let mut to_play = area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "head", |ui| {
            let buttons = |ui: &mut Ui| {
                let pressed = next.filter(|puzzle| {
                    primary(ui, &tr!(puzzle_shelves::play_puzzle, puzzle = puzzle.shown_name()), true).clicked()
                });
                checkbox(ui, &mut self.unsolved_only, tr!(puzzle_shelves::unsolved_filter));
                pressed
            };
            row_ends(ui, |ui| ui.add(fitted_label(ui, about(shelf))), buttons)
        });
        let shown: Vec<&Achievement> =
            all.in_set(shelf, set).filter(|one| !(self.unsolved_only && one.is_solved)).collect();
        let begun = cx.session.half_played();
        area(ui, rect, "tiles", |ui| {
            if shown.is_empty() {
                weak(ui, tr!(puzzle_shelves::set_all_solved));
            }
            let clicked = tile::grid(ui, set.name, shown.len(), |index| tile_of(shown[index], next, &begun));
            to_play = to_play.or(clicked.map(|index| shown[index].puzzle));
        });
        if let Some(puzzle) = to_play {
            cx.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
        }
    }
}

fn heading(name: &str) -> RichText {
    RichText::new(name).font(bold(TextSize::Body.points()))
}

fn entry(ui: &mut Ui, name: RichText, figure: &str, is_chosen: bool) -> Response {
    let face = (name, Atom::grow(), RichText::new(figure).small());
    ui.add(Button::selectable(is_chosen, face).truncate().min_size(vec2(ui.available_width(), 30.0)))
}

/// Shows a set's button, with how much of it is solved.
fn set_entry(ui: &mut Ui, shelf: Shelf, set: PuzzleSet, is_chosen: bool, all: &Achievements) -> Response {
    let count = all.in_set(shelf, set).count();
    let solved = all.in_set(shelf, set).filter(|one| one.is_solved).count();
    let button = entry(ui, set.shown_name().into(), &format!("{solved}/{count}"), is_chosen);
    let inside = button.rect.shrink2(vec2(8.0, 3.0));
    let bar = inside.with_min_y(inside.bottom() - 2.0);
    ui.painter().rect_filled(bar, 1, palette(ui).line);
    let (done, _) = bar.split_left_right_at_fraction(solved as f32 / count as f32);
    ui.painter().rect_filled(done, 1, palette(ui).good);
    button.accessible_name(tr!(puzzle_shelves::set_spoken, set = set.shown_name(), solved, count))
}

fn tile_of(achievement: &Achievement, next: Option<&Puzzle>, begun: &[&Position]) -> Tile<'static> {
    let puzzle = achievement.puzzle;
    let pegs = puzzle.position.pegs();
    let par = puzzle.par.score.chains;
    Tile {
        position: &puzzle.position,
        title: match puzzle.shelf {
            Shelf::Patterns => puzzle.shown_name(),
            Shelf::Course | Shelf::Classics | Shelf::OddShapes => {
                tr!(puzzle_shelves::numbered_title, number = puzzle.number, puzzle = puzzle.shown_name())
            }
        },
        caption: match puzzle.shown_tag() {
            _ if puzzle.shelf == Shelf::Course => tr!(counts::pegs, count = pegs),
            None => tr!(puzzle_shelves::pegs_and_par, pegs, par),
            Some(tag) => tr!(puzzle_shelves::tag_and_par, tag, par),
        },
        stars: Stars::of_best(achievement),
        is_solved: achievement.is_solved,
        is_begun: begun.contains(&&puzzle.position),
        is_next: next.is_some_and(|next| next.number == puzzle.number),
    }
}
