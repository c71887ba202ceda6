//! The page from which a puzzle is picked, and the bar above the one that is being played.

use std::time::{Duration, Instant};

use eframe::egui::{Button, Rect, Ui};

use super::gallery::Gallery;
use super::my_problems::MyProblems;
use super::progress::ProgressPage;
use super::today::Today;
use super::train::Train;
use crate::peg::puzzles::library;
use crate::peg::puzzles::library::{Puzzle, Shelf};
use crate::session::{Achievements, Board, Page, Revision, SessionAction, SetName, Source};
use crate::ui::changed::Changed;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::selection::Selection;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{area, cut_top, fitted_label, row_ends};
use crate::ui::{announcer, widgets};
use crate::words::{clock_time, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Today,
    Train,
    Course,
    Library,
    Progress,
}

/// The Puzzles page, with the state of each of its sections.
#[derive(Default)]
pub struct Shelves {
    /// The open section. It is `None` until the page is first shown, when the player's progress decides it.
    section: Option<Section>,
    achievements: Achievements,
    /// The revision of the records that `achievements` was computed from.
    records_revision: Changed<Revision>,
    today: Today,
    train: Train,
    course: Gallery,
    library: Gallery,
    problems: MyProblems,
    progress: ProgressPage,
}

impl Shelves {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, cx: &mut PanelContext) {
        if self.records_revision.check(cx.session.records().revision()) {
            self.achievements = Achievements::of(cx.session.records());
            self.progress.refresh(&self.achievements, cx.session.records());
        }
        let is_learning = self.achievements.next_shelf() == Some(Shelf::Course);
        let section = *self.section.get_or_insert(if is_learning { Section::Course } else { Section::Train });
        area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "sections", |ui| self.sections(ui, section, cx));
        let mut for_problems = None;
        match section {
            Section::Today => self.today.show(ui, rect, cx),
            Section::Train => self.train.show(ui, rect, cx),
            Section::Course => _ = self.course.show(ui, rect, &[Shelf::Course], &self.achievements, cx),
            Section::Library => {
                let shelves = [Shelf::Classics, Shelf::Patterns, Shelf::OddShapes];
                for_problems = self.library.show(ui, rect, &shelves, &self.achievements, cx);
            }
            Section::Progress => self.progress.show(ui, rect, &self.achievements, cx),
        }
        match for_problems {
            Some((name, rect)) => self.problems.show(ui, rect, &name, cx),
            None => self.problems.leave(),
        }
    }

    pub fn turn_to_library(&mut self) {
        self.section = Some(Section::Library);
    }

    /// The set that the open section shows, if it shows one.
    pub fn shown_set(&self) -> Option<Selection> {
        match self.section? {
            Section::Course => self.course.chosen(),
            Section::Library => self.library.chosen(),
            Section::Today | Section::Train | Section::Progress => None,
        }
    }

    pub fn turn_to_set(&mut self, name: &SetName) {
        self.turn_to_library();
        self.library.turn_to(Selection::Own(name.clone()));
    }

    /// Ends the searches that only this page needs.
    pub fn leave(&mut self) {
        self.problems.leave();
    }

    /// Shows the row of buttons that switch between sections.
    fn sections(&mut self, ui: &mut Ui, mut section: Section, cx: &mut PanelContext) {
        let lessons = self.achievements.totals(Shelf::Course);
        let name = |section| match section {
            Section::Today => tr!(puzzle_shelves::today_section).to_owned(),
            Section::Train => tr!(puzzle_shelves::train_section).to_owned(),
            Section::Course => tr!(puzzle_shelves::course_section, done = lessons.solved, lessons = lessons.puzzles),
            Section::Library => tr!(puzzle_shelves::library_section).to_owned(),
            Section::Progress => tr!(puzzle_shelves::progress_section).to_owned(),
        };
        announcer::status(ui.ctx(), name(section));
        let all = [Section::Today, Section::Train, Section::Course, Section::Library, Section::Progress];
        ui.horizontal(|ui| {
            cx.pressed(widgets::button_as(
                ui,
                PegCommand::Puzzles,
                Some(Icon::Previous),
                tr!(puzzle_shelves::back_to_table),
                true,
            ));
            ui.separator();
            widgets::segments(ui, &mut section, &all, name);
            if let Some(board) = cx.session.puzzle_under_way()
                && row_ends(
                    ui,
                    |_| {},
                    |ui| {
                        ui.add(
                            Button::new(tr!(puzzle_shelves::continue_puzzle, puzzle = board.shown_title())).truncate(),
                        )
                        .clicked()
                    },
                )
            {
                cx.act(SessionAction::ShowPage(Page::Puzzle));
            }
        });
        self.section = Some(section);
    }

    /// Shows the bar above a puzzle: the button that leads back, its shelf and number, the clock, and the arrows
    /// to its neighbours.
    pub fn puzzle_bar(&mut self, ui: &mut Ui, board: &Board, cx: &mut PanelContext) {
        let (section, place) = match (board.puzzle(), &board.source) {
            (Some(puzzle), _) => {
                let (section, gallery) = match puzzle.shelf {
                    Shelf::Course => (Section::Course, &mut self.course),
                    Shelf::Classics | Shelf::Patterns | Shelf::OddShapes => (Section::Library, &mut self.library),
                };
                gallery.turn_to(Selection::of(puzzle));
                (section, place_of(puzzle))
            }
            (None, &Some(Source::Daily(day))) => {
                self.today.turn_to(day);
                (Section::Today, tr!(puzzle_shelves::daily_place).to_owned())
            }
            (None, Some(Source::Problem)) => {
                let problem = cx.session.records().problems.of_board(board);
                let set = problem.map_or(&board.set, |problem| &problem.set);
                self.library.turn_to(Selection::Own(set.clone()));
                let set = set.to_string();
                match problem.map(|problem| &problem.author).filter(|author| !author.is_empty()) {
                    Some(author) => (Section::Library, tr!(puzzle_shelves::set_and_author, set, author)),
                    None => (Section::Library, set),
                }
            }
            (None, _) => (Section::Train, tr!(puzzle_shelves::train_section).to_owned()),
        };
        self.section = Some(section);
        let neighbours = |ui: &mut Ui| {
            let mut button = |places, icon, name| {
                let neighbour = board.puzzle()?.neighbour(places);
                let response = widgets::icon_button(ui, icon, name, neighbour.is_some()).on_hover_text(name);
                if response.clicked() { neighbour } else { None }
            };
            let next = button(1, Icon::Next, tr!(puzzle_shelves::next_puzzle_tip));
            let previous = button(-1, Icon::Previous, tr!(puzzle_shelves::previous_puzzle_tip));
            if cx.session.settings().shows_clock && !board.is_exercise() {
                clock(ui, board, cx);
            }
            next.or(previous)
        };

        let mut is_left = false;
        let way_back = |ui: &mut Ui| {
            is_left = ui.button((Icon::Previous.atom(), tr!(puzzle_shelves::back_to_shelves))).clicked();
            ui.add(fitted_label(ui, TextSize::Title.text(place)));
        };
        if let Some(puzzle) = row_ends(ui, way_back, neighbours) {
            cx.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
        }
        if is_left {
            cx.act(SessionAction::ShowPage(Page::Puzzles));
        }
    }
}

/// Where a puzzle stands in the library, such as `Classics 1 of 39: picture`.
fn place_of(puzzle: &Puzzle) -> String {
    let (number, count) = (puzzle.number, library::on_shelf(puzzle.shelf).count());
    let shelf = puzzle.shelf.shown_name();
    match puzzle.tag_after_colon() {
        _ if puzzle.shelf == Shelf::Course => tr!(puzzle_shelves::lesson_place, number, count),
        Some(tag) => tr!(puzzle_shelves::tagged_puzzle_place, shelf, number, count, tag),
        None => tr!(puzzle_shelves::puzzle_place, shelf, number, count),
    }
}

/// Shows the time that a puzzle has taken, and asks for a frame at its next second.
fn clock(ui: &mut Ui, board: &Board, cx: &PanelContext) {
    let untold = cx.stopwatch.untold(Instant::now());
    let time = board.time.saturating_add(untold.unwrap_or_default());
    ui.add_space(GAP);
    ui.label(TextSize::Title.text(clock_time(time.as_secs()))).on_hover_text(tr!(puzzle_shelves::clock_tip));
    if untold.is_some() {
        ui.ctx().request_repaint_after(Duration::from_secs(1) - Duration::from_nanos(time.subsec_nanos().into()));
    }
}
