//! The column beside the table: the focused board's tools, its status and its moves.

use eframe::egui::{Button, Checkbox, Label, RichText, Ui};

use super::coach::Coach;
use super::lists::{self, MoveList};
use super::seat::{Aid, Order, Seat};
use super::status::{self, Status};
use crate::peg::library::{self, Puzzle};
use crate::peg::solver::coach::Verdict;
use crate::session::{Board, GameId, Place, Reason, Record, Records};
use crate::text::grouped;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, announce, button, cut_bottom, small_button, weak};

/// What takes a read of the whole board to find out.
struct About {
    id: GameId,
    record_key: String,
    next_puzzle: Option<Puzzle>,
}

#[derive(Default)]
pub struct Side {
    about: Option<About>,
    moves: MoveList,
    typed: String,
    fault: Option<String>,
}

impl Side {
    pub fn show(&mut self, ui: &mut Ui, seat: &mut Seat, coach: &Coach, desk: &mut Desk) {
        let table = &desk.session.table;
        let board = table.focused();
        if self.about.as_ref().is_none_or(|about| about.id != seat.id) {
            let next_puzzle = library::puzzles().skip_while(|puzzle| puzzle.position != *board.game.start()).nth(1);
            self.about = Some(About { id: seat.id, record_key: Records::key(board.game.start()), next_puzzle });
            self.fault = None;
        }
        ui.add(
            Label::new(RichText::new(format!("Pegs on all boards: {}", grouped(table.total_pegs()))).heading())
                .truncate(),
        );
        ui.separator();
        widgets::title(ui, format!("Board {}: {}", table.focus() + 1, board.title));
        let record = self
            .about
            .as_ref()
            .map(|about| desk.session.records.get(&about.record_key))
            .filter(|record| *record != Record::default());
        weak(
            ui,
            status::aim(board, &seat.study.now)
                + &record.map_or(String::new(), |record| format!(" Your best: {record}.")),
        );
        tools(ui, seat, desk);
        options(ui, desk);
        self.advice(ui, seat, desk);

        let mut lists = ui.available_rect_before_wrap();
        let entry = cut_bottom(&mut lists, if self.fault.is_some() { 84.0 } else { 26.0 });
        if desk.session.settings.coach && !coach.marks.is_empty() {
            let height = (lists.height() * 0.6).min(22.0 * (coach.marks.len() + 1) as f32);
            let played = widgets::area(ui, widgets::cut_top(&mut lists, height), "jumps", |ui| lists::jumps(ui, coach));
            played.into_iter().for_each(|jump| _ = seat.change(desk, |game| game.play(jump)));
        }
        widgets::area(ui, lists, "moves", |ui| self.moves.show(ui, seat, desk));
        widgets::area(ui, entry, "entry", |ui| self.entry(ui, seat, desk));
    }

    fn advice(&mut self, ui: &mut Ui, seat: &mut Seat, desk: &mut Desk) {
        let board = desk.session.table.focused().share();
        let status = Status::of(&board, seat, desk.session.settings.live_status);
        if let Some(status) = &status {
            announce(ui, Label::new(RichText::new(&status.long).color(status.colour(ui))).wrap());
        }
        // Most searches are over before a bar could be seen.
        if let Some(job) = seat.study.job().filter(|job| job.progress() > 0.0) {
            widgets::progress(ui, "Solving", job);
        } else if seat.study.job().is_some() {
            ui.ctx().request_repaint_after_secs(0.25);
        }
        if let Some(hint) = seat.hint(&board) {
            let (label, take) = if seat.aid == Aid::Hint { ("Hint", "Play it") } else { ("Next", "Play next") };
            let say = |ui: &mut Ui| {
                announce(ui, Label::new(RichText::new(format!("{label}: {hint}")).color(palette(ui).accent)))
            };
            if widgets::row_ends(ui, say, |ui| ui.button(take).clicked()) {
                seat.follow_line(board.game.moves().len() + 1, desk);
            }
        }
        let can_go_back = status.is_some() && seat.allows(Command::BackToWinnable, &desk.session.table);
        if can_go_back && (board.game.is_over() || seat.going_back.is_some()) {
            review(ui, &board, seat, desk);
        } else if can_go_back && seat.order == Order::Nothing {
            desk.commands.extend(button(ui, Command::BackToWinnable, true));
        }
        let won = board.game.is_over() && matches!(seat.study.now.verdict, Verdict::Winning(_));
        if let Some(puzzle) = self.about.as_ref().and_then(|about| about.next_puzzle.as_ref()).filter(|_| won)
            && widgets::primary(ui, "Next puzzle", true).clicked()
        {
            desk.open_board(
                Board::built_in(puzzle.title, puzzle.position.clone()),
                Place::Over(seat.id),
                Reason::Replaced,
            );
        }
    }

    fn entry(&mut self, ui: &mut Ui, seat: &mut Seat, desk: &mut Desk) {
        let mut field = None;
        let can_copy = seat.allows(Command::CopyMoves, &desk.session.table);
        let typing = |ui: &mut Ui| {
            field = Some(widgets::field(
                ui,
                "Moves to play",
                &mut self.typed,
                ui.available_width(),
                "Type moves: D2-D4 b3r",
            ))
        };
        desk.commands.extend(widgets::row_ends(ui, typing, |ui| {
            small_button(ui, Command::CopyMoves, Command::CopyMoves.label(), can_copy)
        }));
        let Some(field) = field else { return };
        if widgets::entered(&field) {
            self.fault = seat
                .change(desk, |game| game.play_text(&self.typed))
                .and_then(Result::err)
                .map(|error| format!("nothing was played: {error}"));
            if self.fault.is_none() {
                self.typed.clear();
            }
            field.request_focus();
        } else if field.changed() {
            self.fault = None;
        }
        self.fault.iter().for_each(|fault| widgets::fault(ui, fault));
    }
}

fn tools(ui: &mut Ui, seat: &Seat, desk: &mut Desk) {
    let allows = |command| seat.allows(command, &desk.session.table);
    let mut pressed = Vec::new();
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        pressed.extend([Command::New, Command::Restart].map(|command| button(ui, command, allows(command))));
        pressed.extend(
            [Command::Undo, Command::Redo].map(|command| small_button(ui, command, command.label(), allows(command))),
        );
    });
    ui.horizontal_wrapped(|ui| {
        pressed.push(button(ui, Command::Hint, allows(Command::Hint)));
        let solution = Button::new(Command::Solution.label()).selected(seat.aid == Aid::Solution);
        let solution = ui.add_enabled(allows(Command::Solution), solution).on_hover_text(Command::Solution.words().1);
        pressed.push(solution.clicked().then_some(Command::Solution));
        if ui.max_rect().width() > 290.0 {
            pressed.push(button(ui, Command::Step, allows(Command::Step)));
        } else {
            pressed.push(small_button(ui, Command::Step, Command::Step.label(), allows(Command::Step)));
        }
        pressed.push(widgets::play_button(ui, Command::Play, seat.order == Order::ToTheEnd, allows(Command::Play)));
    });
    desk.commands.extend(pressed.into_iter().flatten());
}

fn options(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        let settings = &mut desk.session.settings;
        ui.checkbox(&mut settings.live_status, "Status").on_hover_text("Say whether each board can still be won");
        ui.checkbox(&mut settings.coach, "Coach")
            .on_hover_text("Mark each jump on the focused board as winning or losing. It counts as help");
        let focus = desk.session.table.focus();
        let board = &mut desk.session.table.boards_mut()[focus];
        let mut aim = board.aim_for_goal;
        let option = ui.add_enabled(board.game.start().goal().is_some(), Checkbox::new(&mut aim, "Aim for goal"));
        if option
            .on_hover_text("Count only one peg in the ringed hole as a win")
            .on_disabled_hover_text("This board has no goal hole")
            .changed()
        {
            board.edit().aim_for_goal = aim;
        }
    });
}

fn review(ui: &mut Ui, board: &Board, seat: &mut Seat, desk: &mut Desk) {
    match seat.study.review(&board.game, &desk.workers) {
        Err(job) => widgets::progress(ui, "Reviewing", job),
        Ok(None) => _ = weak(ui, "No earlier position is known to be winnable."),
        Ok(Some(review)) => {
            let (number, played) = (grouped(review.winnable + 1), review.played);
            ui.label(if review.certain {
                format!("Move {number}, {played}, lost the game.")
            } else {
                format!("No win is known after move {number}, {played}.")
            });
            if ui.button("Go back and show a winning move").clicked() {
                seat.going_back = Some(Aid::Hint);
                ui.ctx().request_repaint();
            }
        }
    }
}
