//! A shelf of the library, in its sets, and the shelf of the player's own mistakes.

use std::collections::HashMap;

use eframe::egui::{Atom, Button, Label, Rect, RichText, ScrollArea, Ui, vec2};

use super::tile;
use super::tile::Tile;
use crate::peg::puzzles::library::{Puzzle, PuzzleSet, Shelf};
use crate::session::{Achievement, Achievements, Board, SessionAction};
use crate::ui::context::PanelContext;
use crate::ui::peg::stars::Stars;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP, palette};
use crate::ui::widgets::{area, card, checkbox, cut_top, primary, row_ends, weak};
use crate::words::counted;

const SET_LIST_WIDTH: f32 = 200.0;

fn about(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Course => "From your first jump to a win on the English board, in short lessons.",
        Shelf::Classics => {
            "The traditional pictures, and every game from one empty hole to one peg on the triangle and the English board."
        }
        Shelf::Patterns => "Symmetric puzzles, from the easiest to the hardest.",
        Shelf::OddShapes => "Boards of no regular shape, from tiny to hard.",
    }
}

/// What the player has chosen to see of the shelves.
#[derive(Default)]
pub struct Gallery {
    /// The index of each shelf's chosen set. Without one, the set of the next puzzle is shown.
    chosen: HashMap<Shelf, usize>,
    unsolved_only: bool,
}

impl Gallery {
    /// Makes the way back from `puzzle` lead to its own set.
    pub fn turn_to(&mut self, puzzle: &Puzzle) {
        self.chosen.insert(puzzle.shelf, set_of(puzzle));
    }

    /// Shows a shelf's sets, and the puzzles of one of them as tiles. It opens the puzzle that is chosen.
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, shelf: Shelf, all: &Achievements, cx: &mut PanelContext) {
        let next = all.next_on(shelf);
        let mut to_play = area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "head", |ui| {
            let buttons = |ui: &mut Ui| {
                let pressed = next.filter(|puzzle| primary(ui, &format!("Play {}", puzzle.name), true).clicked());
                checkbox(ui, &mut self.unsolved_only, "Unsolved only");
                pressed
            };
            row_ends(ui, |ui| ui.add(Label::new(about(shelf)).truncate()), buttons)
        });
        let sets = PuzzleSet::of(shelf);
        let chosen = self.chosen.entry(shelf).or_insert_with(|| next.map_or(0, set_of));
        let (list, tiles) = rect.split_left_right_at_x(rect.left() + SET_LIST_WIDTH);
        card(ui, list, "The sets", |ui| set_list(ui, shelf, &sets, chosen, all));
        let Some(&set) = sets.get(*chosen) else { return };
        let shown: Vec<&Achievement> =
            all.in_set(shelf, set).filter(|one| !(self.unsolved_only && one.is_solved)).collect();
        area(ui, tiles.with_min_x(tiles.left() + GAP), "tiles", |ui| {
            if shown.is_empty() {
                weak(ui, "You have solved all of this set.");
            }
            let clicked = tile::grid(ui, set.name, shown.len(), |index| tile_of(shown[index], next));
            to_play = to_play.or(clicked.map(|index| shown[index].puzzle));
        });
        if let Some(puzzle) = to_play {
            cx.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
        }
    }
}

/// The index of a puzzle's set among those of its shelf.
fn set_of(puzzle: &Puzzle) -> usize {
    PuzzleSet::of(puzzle.shelf).into_iter().position(|set| set.has(puzzle)).unwrap_or(0)
}

/// Shows a button for each set, with how much of it is solved.
fn set_list(ui: &mut Ui, shelf: Shelf, sets: &[PuzzleSet], chosen: &mut usize, all: &Achievements) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ScrollArea::vertical().id_salt(shelf).auto_shrink(false).show(ui, |ui| {
        for (index, &set) in sets.iter().enumerate() {
            let count = all.in_set(shelf, set).count();
            let solved = all.in_set(shelf, set).filter(|one| one.is_solved).count();
            let face = (set.name, Atom::grow(), RichText::new(format!("{solved}/{count}")).small());
            let button = ui.add(Button::selectable(index == *chosen, face).min_size(vec2(ui.available_width(), 34.0)));
            let inside = button.rect.shrink2(vec2(8.0, 3.0));
            let bar = inside.with_min_y(inside.bottom() - 2.0);
            ui.painter().rect_filled(bar, 1, palette(ui).line);
            let (done, _) = bar.split_left_right_at_fraction(solved as f32 / count as f32);
            ui.painter().rect_filled(done, 1, palette(ui).good);
            if button.accessible_name(format!("{}, {solved} of {count} solved", set.name)).clicked() {
                *chosen = index;
            }
        }
    });
}

fn tile_of(achievement: &Achievement, next: Option<&Puzzle>) -> Tile<'static> {
    let puzzle = achievement.puzzle;
    let pegs = counted(puzzle.position.pegs(), "peg");
    let par = puzzle.par.score.chains;
    Tile {
        position: &puzzle.position,
        title: match puzzle.shelf {
            Shelf::Patterns => puzzle.name.clone(),
            Shelf::Course | Shelf::Classics | Shelf::OddShapes => format!("{}. {}", puzzle.number, puzzle.name),
        },
        caption: match puzzle.tag.as_str() {
            _ if puzzle.shelf == Shelf::Course => pegs,
            "" => format!("{pegs}, par {par}"),
            tag => format!("{tag}, par {par}"),
        },
        stars: Stars::of_best(achievement),
        is_solved: achievement.is_solved,
        is_next: next.is_some_and(|next| next.number == puzzle.number),
    }
}

/// Shows the positions in which the player made a losing move, the latest first.
pub fn mistakes(ui: &mut Ui, cx: &mut PanelContext) {
    let mistakes: Vec<_> = cx.session.records().progress.mistakes().iter().rev().collect();
    ui.label(if mistakes.is_empty() {
        "Nothing is waiting. When one of your moves loses a game, the position before it is kept here until you find a better one."
    } else {
        "In each of these you made a losing move. Find a winning move to clear it."
    });
    let tile = |index: usize| Tile {
        position: &mistakes[index].position,
        title: mistakes[index].title.clone(),
        caption: format!("You played {}", mistakes[index].played),
        stars: None,
        is_solved: false,
        is_next: false,
    };
    if let Some(index) = tile::grid(ui, "mistakes", mistakes.len(), tile) {
        cx.act(SessionAction::play_puzzle(mistakes[index].exercise()));
    }
}
