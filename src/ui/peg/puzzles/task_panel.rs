//! A lesson or an exercise: its words, and an answer to each move.

use std::time::Duration;

use eframe::egui::{Button, Color32, Label, Rect, RichText, Ui};

use super::achievement;
use crate::Deadline;
use crate::jobs::Memo;
use crate::peg::library::Lesson;
use crate::peg::solver::Target;
use crate::peg::task::{Standing, Task};
use crate::peg::{Hole, Jump, Position, State};
use crate::session::{Board, GameId, Open, PegAction, PegPage, Revision, SessionAction, Setting, Source, Speed};
use crate::text::counted;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::autoplay::PegAutoplay;
use crate::ui::peg::board_view::{BoardView, Seating};
use crate::ui::peg::live_board::Marks;
use crate::ui::theme::{CONTROL_HEIGHT, palette, rgb};
use crate::ui::typography::{TextSize, bold};
use crate::ui::widgets::{self, announce, button, card, primary, slot};

pub const SEAT: Seating = Seating { name: "Puzzle", seat: 3 };
/// The height of the answer and the buttons.
const FOOT: f32 = 168.0;
const SHADE: Color32 = rgb(0x7A4A8C);
const CATALYST: Color32 = rgb(0x4FA85F);
const DIAGONALS: [Color32; 3] = [rgb(0x9CCB8A), rgb(0xE08A78), rgb(0x8FB4E8)];

/// It belongs to one game.
pub struct TaskPanel {
    pub board: GameId,
    lesson: Option<&'static Lesson>,
    task: Task,
    standing: Memo<Revision, Standing>,
}

/// From 0.
fn diagonal_of(hole: Hole) -> usize {
    usize::from(hole.column + hole.row) % DIAGONALS.len()
}

impl TaskPanel {
    pub fn new(board: &Open<Board>) -> Self {
        let (lesson, pegs) = (board.lesson(), if let Some(Source::Mistake { pegs }) = board.source { pegs } else { 1 });
        let target = Target::goal_of(board.game.start()).unwrap_or(Target::Pegs(pegs));
        let exercise = Task { target, blocks: Vec::new(), most_chains: None, one_jump_is_enough: true };
        Self {
            board: board.id(),
            lesson,
            task: lesson.map_or(exercise, |lesson| lesson.task.clone()),
            standing: Memo::default(),
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        [main, side]: [Rect; 2],
        board: &Open<Board>,
        view: &mut BoardView,
        cx: &mut PanelContext,
    ) {
        const PATIENCE: Duration = Duration::from_secs(10);
        let judge = || {
            let (task, board) = (self.task.clone(), board.share());
            cx.workers.spawn("solver", move |watch| task.judge(&board.game, &Deadline::within(watch, PATIENCE)))
        };
        let standing = self.standing.get(board.revision(), judge).cloned();
        let is_wrong = matches!(standing, Some(Standing::Wrong { .. }));
        let cause = if is_wrong { view.cause(board, self.task.target).cloned() } else { None };
        let marks = Marks {
            blamed: cause.iter().flat_map(|cause| cause.holes().to_vec()).collect(),
            ..self.marks(board, standing.as_ref())
        };
        card(ui, main, "The puzzle", |ui| view.show_board(ui, board, &SEAT, marks, cx));
        let position = board.game.start();
        if self.lesson.is_none()
            && standing == Some(Standing::Done)
            && !board.assisted
            && cx.session.records.progress.has_mistake(position)
        {
            cx.act(SessionAction::DropMistake(position.clone()));
        }
        card(ui, side, "The task", |ui| {
            self.words(ui, board);
            // At the foot, the buttons are in the same place in every lesson.
            ui.add_space((ui.available_height() - FOOT).max(0.0));
            let is_watching = view.autoplay.is_replaying();
            let (colour, answer) = self.answer(ui, board, standing.as_ref(), is_watching);
            let answer = format!("{answer} {}", cause.map(|cause| cause.to_string()).unwrap_or_default());
            slot(ui, 76.0, "answer", |ui| announce(ui, Label::new(RichText::new(answer.trim()).color(colour))));
            slot(ui, CONTROL_HEIGHT, "next", |ui| self.next_step(ui, board, standing.as_ref(), view, cx));
            ui.horizontal(|ui| {
                let way = standing.as_ref().and_then(|standing| way_from(standing, board)).filter(|_| !is_watching);
                let show = ui.add_enabled(way.is_some(), Button::new("Show me"));
                if let (true, Some((after, line))) =
                    (show.on_hover_text("Only what you do without help is ticked off").clicked(), way)
                {
                    demonstrate(
                        board.id(),
                        after,
                        &line[..if self.lesson.is_some() { line.len() } else { 1 }],
                        view,
                        cx,
                    );
                }
                cx.pressed(button(ui, PegCommand::Undo, !board.game.moves().is_empty()));
                cx.pressed(button(ui, PegCommand::Restart, !board.game.all_moves().is_empty()));
            });
            widgets::weak(ui, "After Show me, restart to earn the tick.");
        });
    }

    fn marks(&self, board: &Board, standing: Option<&Standing>) -> Marks {
        let played = if let Some(Standing::Wrong { after, .. }) = standing { *after } else { board.game.moves().len() };
        let holes = || board.game.start().cells().map(|cell| cell.hole);
        if self.lesson.is_some_and(|lesson| lesson.is_coloured) {
            let stains = holes().map(|hole| (hole, DIAGONALS[diagonal_of(hole)])).collect();
            return Marks {
                stains,
                figures: holes().map(|hole| (hole, diagonal_of(hole) as u16 + 1)).collect(),
                ..Marks::default()
            };
        }
        let Some((_, block)) = self.task.block(played) else { return Marks::default() };
        // A single package has its catalyst on a goal tile.
        let catalyst = block.catalyst().filter(|_| self.task.blocks.len() > 1).map(|hole| (hole, CATALYST));
        Marks { stains: block.holes.iter().map(|&hole| (hole, SHADE)).chain(catalyst).collect(), ..Marks::default() }
    }

    fn words(&self, ui: &mut Ui, board: &Board) {
        let (title, text, instruction) = match self.lesson {
            Some(lesson) => (board.title.as_str(), lesson.text.clone(), lesson.instruction.clone()),
            None => {
                let win = match self.task.target {
                    Target::Pegs(pegs) => counted(pegs, "peg"),
                    Target::Hole(_) | Target::Pattern(_) => "the goal".to_owned(),
                };
                let text = format!("You reached this position in {}, and your next move lost the game.", board.title);
                ("Find the move", text, format!("Make a jump after which {win} can still be reached."))
            }
        };
        ui.add(Label::new(TextSize::Heading.text(title)).truncate());
        announce(ui, Label::new(text));
        announce(
            ui,
            Label::new(RichText::new(instruction).font(bold(TextSize::Body.points())).color(palette(ui).accent)),
        );
        if self.lesson.is_some_and(|lesson| lesson.is_coloured) {
            widgets::weak(ui, counts_by_diagonal(board.game.position()));
        }
    }

    fn answer(&self, ui: &Ui, board: &Board, standing: Option<&Standing>, is_watching: bool) -> (Color32, String) {
        let (colours, played) = (palette(ui), board.game.moves().len());
        let blocks = self.task.blocks.len();
        match standing {
            _ if is_watching => (colours.weak, "Watch the pegs.".to_owned()),
            None => (colours.weak, String::new()),
            Some(Standing::Done) if board.assisted => {
                (colours.text, "That is how it goes. Now do it by yourself.".to_owned())
            }
            Some(Standing::Done) if self.lesson.is_none() => (colours.good, "Yes, that jump keeps the win.".to_owned()),
            Some(Standing::Done) => (colours.good, "Done!".to_owned()),
            Some(Standing::Wrong { .. }) => {
                (colours.bad, self.lesson.map_or("That jump loses too.", |lesson| &lesson.wrong).to_owned())
            }
            Some(Standing::Unknown) => (colours.weak, "It is not known whether this can still be done.".to_owned()),
            Some(Standing::OnTrack(_)) => match self.task.block(played) {
                Some((block, _)) if blocks > 1 => (colours.good, format!("Package {} of {blocks}.", block + 1)),
                None if blocks > 1 => {
                    (colours.good, "The packages are done. One jump to go: end on the tile.".to_owned())
                }
                _ if played == 0 => (colours.weak, String::new()),
                _ => (colours.good, "Good. Go on.".to_owned()),
            },
        }
    }

    /// The one gold button.
    fn next_step(
        &self,
        ui: &mut Ui,
        board: &Open<Board>,
        standing: Option<&Standing>,
        view: &mut BoardView,
        cx: &mut PanelContext,
    ) {
        match standing {
            Some(&Standing::Wrong { after, .. })
                if primary(ui, PegCommand::BackToWinnable.describe().label, true).clicked() =>
            {
                view.act(board.id(), PegAction::GoTo(after), cx);
            }
            Some(Standing::Done) if board.assisted => {
                cx.pressed(primary(ui, "Try it yourself", true).clicked().then_some(PegCommand::Restart));
            }
            Some(Standing::Done) => {
                let (label, next) = match self.lesson {
                    Some(_) => {
                        ("Next lesson", board.puzzle().and_then(|puzzle| puzzle.neighbour(1)).map(Board::of_library))
                    }
                    None => (
                        "Next mistake",
                        cx.session.records.progress.mistakes().last().map(|mistake| mistake.exercise()),
                    ),
                };
                if primary(ui, if next.is_some() { label } else { "More puzzles" }, true).clicked() {
                    match next {
                        Some(next) => achievement::play(next, cx),
                        None => cx.set(Setting::PegPage(PegPage::Shelves)),
                    }
                }
            }
            _ => {}
        }
    }
}

/// The point to go on from, and the jumps from there.
fn way_from<'a>(standing: &'a Standing, board: &Board) -> Option<(usize, &'a [Jump])> {
    match standing {
        Standing::OnTrack(line) => Some((board.game.moves().len(), line.as_slice())),
        Standing::Wrong { after, better } => Some((*after, better.as_slice())),
        Standing::Done | Standing::Unknown => None,
    }
    .filter(|(_, line)| !line.is_empty())
}

/// Puts `line` into the game after this many jumps, and replays it.
fn demonstrate(board: GameId, after: usize, line: &[Jump], view: &mut BoardView, cx: &mut PanelContext) {
    for action in [PegAction::GoTo(after), PegAction::PlayLine(line.to_vec()), PegAction::GoTo(after)] {
        view.act(board, action, cx);
    }
    view.autoplay = PegAutoplay::Replay { last_step_at: cx.now(), until: after + line.len(), speed: Speed::Slow };
}

fn counts_by_diagonal(position: &Position) -> String {
    let count = |kind: usize| {
        position.cells().filter(|cell| cell.state == State::Peg && diagonal_of(cell.hole) == kind).count()
    };
    let words = |kind: usize| {
        let parity = if count(kind) % 2 == 0 { "even" } else { "odd" };
        format!("The {}s hold {}: {parity}", kind + 1, counted(count(kind), "peg"))
    };
    [0, 1, 2].map(words).join("\n")
}
