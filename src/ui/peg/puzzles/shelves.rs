//! The page from which a puzzle is picked, and the bar above the one that is being played.

use std::time::{Duration, Instant};

use eframe::egui::{Button, Label, Rect, Ui};

use super::gallery::Gallery;
use super::generator::Generator;
use super::my_problems::MyProblems;
use super::today::Today;
use super::{gallery, progress};
use crate::peg::puzzles::library;
use crate::peg::puzzles::library::Shelf;
use crate::session::{Achievements, Board, Page, Revision, SessionAction, Solved, Source};
use crate::ui::changed::Changed;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{area, cut_top, row_ends};
use crate::words::clock_time;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Today,
    Shelf(Shelf),
    Problems,
    Mistakes,
    Generator,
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
    solved: Vec<Solved>,
    today: Today,
    gallery: Gallery,
    problems: MyProblems,
    generator: Generator,
}

impl Shelves {
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, cx: &mut PanelContext) {
        if self.records_revision.check(cx.session.records().revision()) {
            self.achievements = Achievements::of(cx.session.records());
            self.solved = self.achievements.solved(cx.session.records());
        }
        let is_learning = self.achievements.next_shelf() == Some(Shelf::Course);
        let section =
            *self.section.get_or_insert(if is_learning { Section::Shelf(Shelf::Course) } else { Section::Today });
        area(ui, cut_top(&mut rect, CONTROL_HEIGHT), "sections", |ui| self.sections(ui, section, cx));
        if section != Section::Problems {
            self.problems.leave();
        }
        match section {
            Section::Problems => self.problems.show(ui, rect, cx),
            Section::Today => self.today.show(ui, rect, cx),
            Section::Shelf(shelf) => self.gallery.show(ui, rect, shelf, &self.achievements, cx),
            Section::Mistakes => area(ui, rect, "mistakes", |ui| gallery::mistakes(ui, cx)),
            Section::Generator => self.generator.show(ui, rect, cx),
            Section::Progress => progress::show(ui, rect, &self.achievements, &self.solved, cx),
        }
    }

    pub fn turn_to_problems(&mut self) {
        self.section = Some(Section::Problems);
    }

    /// Ends the searches that only this page needs.
    pub fn leave(&mut self) {
        self.problems.leave();
    }

    /// Shows the row of buttons that switch between sections.
    fn sections(&mut self, ui: &mut Ui, mut section: Section, cx: &mut PanelContext) {
        let lessons = self.achievements.totals(Shelf::Course);
        let mistakes = cx.session.records().progress.mistakes().len();
        let name = |section| match section {
            Section::Today => "Today".to_owned(),
            Section::Shelf(Shelf::Course) => {
                format!("Course {}/{}", lessons.solved, lessons.puzzles)
            }
            Section::Shelf(shelf) => shelf.to_string(),
            Section::Mistakes if mistakes > 0 => format!("Your mistakes {mistakes}"),
            Section::Mistakes => "Your mistakes".to_owned(),
            Section::Problems => "My problems".to_owned(),
            Section::Generator => "Generator".to_owned(),
            Section::Progress => "Progress".to_owned(),
        };
        let mut all = [
            &[Section::Today][..],
            &Shelf::ALL.map(Section::Shelf),
            &[Section::Problems, Section::Mistakes, Section::Generator, Section::Progress],
        ]
        .concat();
        if mistakes == 0 && section != Section::Mistakes {
            all.retain(|&other| other != Section::Mistakes);
        }
        ui.horizontal(|ui| {
            cx.pressed(widgets::button_as(ui, PegCommand::Puzzles, Some(Icon::Previous), "Table", true));
            ui.separator();
            widgets::segments(ui, &mut section, &all, name);
            if let Some(board) = cx.session.puzzle_under_way()
                && row_ends(
                    ui,
                    |_| {},
                    |ui| ui.add(Button::new(format!("Continue {}", board.title)).truncate()).clicked(),
                )
            {
                cx.act(SessionAction::ShowPage(Page::Puzzle));
            }
        });
        self.section = Some(section);
    }

    /// Shows the bar above a puzzle: the buttons that lead back, its shelf and number, the clock, and the arrows
    /// to its neighbours.
    pub fn puzzle_bar(&mut self, ui: &mut Ui, board: &Board, cx: &mut PanelContext) {
        let (section, place) = match (board.puzzle(), &board.source) {
            (Some(puzzle), _) => {
                self.gallery.turn_to(puzzle);
                let kind = if puzzle.shelf == Shelf::Course { "Lesson".to_owned() } else { puzzle.shelf.to_string() };
                let place = format!("{kind} {} of {}", puzzle.number, library::on_shelf(puzzle.shelf).count());
                (
                    Section::Shelf(puzzle.shelf),
                    if puzzle.tag.is_empty() { place } else { format!("{place}: {}", puzzle.tag.to_lowercase()) },
                )
            }
            (None, &Some(Source::Daily(day))) => {
                self.today.turn_to(day);
                (Section::Today, "Daily puzzle".to_owned())
            }
            (None, Some(Source::Mistake { .. })) => (Section::Mistakes, "Your mistakes".to_owned()),
            (None, Some(Source::Problem)) => (Section::Problems, "My problems".to_owned()),
            (None, _) => (Section::Generator, "From the generator".to_owned()),
        };
        self.section = Some(section);
        let neighbours = |ui: &mut Ui| {
            let mut button = |places, icon, name| {
                let neighbour = board.puzzle()?.neighbour(places);
                let response = widgets::icon_button(ui, icon, name, neighbour.is_some()).on_hover_text(name);
                if response.clicked() { neighbour } else { None }
            };
            let next = button(1, Icon::Next, "The next on this shelf");
            let previous = button(-1, Icon::Previous, "The one before on this shelf");
            if cx.session.settings().shows_clock && !board.is_exercise() {
                clock(ui, board, cx);
            }
            next.or(previous)
        };
        let mut page = None;
        let way_back = |ui: &mut Ui| {
            if ui.button((Icon::Previous.atom(), "Table")).clicked() {
                page = Some(Page::Table);
            }
            if ui.button((Icon::Previous.atom(), "All puzzles")).clicked() {
                page = Some(Page::Puzzles);
            }
            ui.add(Label::new(TextSize::Title.text(place)).truncate());
        };
        if let Some(puzzle) = row_ends(ui, way_back, neighbours) {
            cx.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
        }
        if let Some(page) = page {
            cx.act(SessionAction::ShowPage(page));
        }
    }
}

/// Shows the time that a puzzle has taken, and asks for a frame at its next second.
fn clock(ui: &mut Ui, board: &Board, cx: &PanelContext) {
    let untold = cx.stopwatch.untold(Instant::now());
    let time = board.time.saturating_add(untold.unwrap_or_default());
    ui.add_space(GAP);
    ui.label(TextSize::Title.text(clock_time(time.as_secs()))).on_hover_text("The time that this try has taken");
    if untold.is_some() {
        ui.ctx().request_repaint_after(Duration::from_secs(1) - Duration::from_nanos(time.subsec_nanos().into()));
    }
}
