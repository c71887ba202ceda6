//! `peg game`, which plays a peg game at a prompt.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::position::{BoardJson, describe, show_steps};
use super::solve;
use crate::cli::args::{BoardArgs, BoardOptions, GameArgs};
use crate::cli::destination::Destination;
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::prompt;
use crate::cli::prompt::{PromptGame, ask};
use crate::peg::puzzles::hint::HintStep;
use crate::peg::{BoardType, Jump, PegSolitaire};
use crate::platform::console::print_error;
use crate::save;
use crate::session::{Advice, Board, Document, PegAction, Session, SessionAction};
use crate::text::{printable, quoted};
use crate::words::tr;

const HELP: &str = "  D2-D4               jump the peg in D2 to D4; a line may hold several moves
  hint                ask for a good jump
  step                let the computer make one jump
  auto                let the computer play to the end
  undo                take back the last jump
  new                 start another game, on a board of your choice";

struct PegGame {
    session: Session,
    /// The computer's line from the present position, as far as it is known.
    plan: Vec<Jump>,
    /// Whether the player has typed `new`, so that the next line names a type of board.
    is_choosing_type: bool,
    /// The save that the game was read from, if the next game would take its place there.
    own_save: Option<PathBuf>,
}

pub fn run(args: GameArgs, out: &mut Output) -> CommandResult {
    let GameArgs { board, options, auto, save } = args;
    let board = match board {
        Some(board) => board,
        None => match ask_for_type(out)? {
            Some(board) => board.to_string().into(),
            None => return Ok(()),
        },
    };
    let source = BoardArgs { board, options };
    let board = source.load()?;
    let mut destination = save.destination(source.file())?;
    let mut game = PegGame::start(board, out)?;
    game.own_save = destination.as_ref().and_then(Destination::own_save).map(Path::to_owned);
    if auto {
        game.play_out(destination, out)?;
    } else {
        prompt::play(&mut game, destination.as_mut(), out)?;
    }
    out.emit(|| BoardJson::of(game.game()))
}

/// Asks for a type of board until one is named, or the player quits.
fn ask_for_type(out: &mut Output) -> Result<Option<BoardType>, Failure> {
    while let Some(line) = ask(&type_question(), &type_help(), out)? {
        match read_type(&line) {
            Ok(board) => return Ok(Some(board)),
            Err(reason) => print_error(&reason),
        }
    }
    Ok(None)
}

fn type_question() -> String {
    let types: Vec<String> =
        BoardType::ALL.iter().zip(1..).map(|(board, number)| format!("{number} {board}")).collect();
    format!("The board's type ({}), help or quit", types.join(", "))
}

fn type_help() -> String {
    let line = |(board, number): (&BoardType, usize)| {
        let typed = format!("{number} or {board}");
        format!("  {typed:20}a board of {}", tr!(terminal::holes, count = board.position().holes()))
    };
    BoardType::ALL.iter().zip(1..).map(line).collect::<Vec<_>>().join("\n")
}

/// The type of board that a line names, or else the reason why it names none.
fn read_type(line: &str) -> Result<BoardType, String> {
    BoardType::from_name(line)
        .ok_or_else(|| format!("{} is not a type of board: choose 1 to {}", quoted(line), BoardType::ALL.len()))
}

impl PegGame {
    /// Prints a board, and starts a game on it.
    fn start(board: Board, out: &mut Output) -> Result<Self, Failure> {
        out.say(&board.title)?;
        describe(&board, out)?;
        let mut session = Session::default();
        session.apply(SessionAction::open(Document::Table(vec![Arc::new(board)])))?;
        Ok(Self { session, plan: Vec::new(), is_choosing_type: false, own_save: None })
    }

    /// Ends the present game, and starts one on the type of board that `line` names. The command's flags are not used
    /// again, since a hole or a jump rule of the first board need not suit this one.
    fn start_another(&mut self, line: &str, out: &mut Output) -> CommandResult {
        let board = read_type(line).map_err(Failure::Input)?;
        let board = BoardArgs { board: board.to_string().into(), options: BoardOptions::default() }.load()?;
        if let Some(path) = &self.own_save {
            self.keep_beside(path)?;
        }
        out.emit(|| BoardJson::of(self.game()))?;
        out.say("")?;
        *self = Self::start(board, out)?;
        Ok(())
    }

    /// Saves the game under a new name beside `path`, so that the work of an earlier day is not lost to `new`.
    fn keep_beside(&self, path: &Path) -> CommandResult {
        let copy = save::unused_path(path.parent().unwrap_or(path), &save::title_of(path), "parlour");
        save::write(&copy, &self.document())?;
        print_error(&format!("the game before is kept in {}", printable(&copy.to_string_lossy())));
        Ok(())
    }

    /// Lets the computer play to the end, and prints each board. The game is saved before it is printed, so that a
    /// closed pipe cannot cost it.
    fn play_out(&mut self, file: Option<Destination>, out: &mut Output) -> CommandResult {
        let before = self.game().moves().len();
        let has_jumps = !self.game().is_over();
        if has_jumps {
            self.play_plan(usize::MAX)?;
        }
        if let Some(mut file) = file {
            file.save(&self.document())?;
        }
        if has_jumps {
            show_steps(self.game(), before, out)?;
            describe(self.session.table().focused(), out)?;
        }
        Ok(())
    }

    /// Plays the computer's line, up to `most` jumps of it.
    fn play_plan(&mut self, most: usize) -> CommandResult {
        let jumps: Vec<Jump> = self.planned().iter().copied().take(most).collect();
        self.plan.drain(..jumps.len());
        self.act(PegAction::PlayLine(jumps)).inspect_err(|_| self.plan.clear())
    }

    fn game(&self) -> &PegSolitaire {
        &self.session.table().focused().game
    }

    fn act(&mut self, action: PegAction) -> CommandResult {
        self.session.apply(SessionAction::Peg(self.session.table().focused().id(), action))?;
        Ok(())
    }

    /// The action that plays a typed line of moves.
    fn read_moves(&self, line: &str) -> Result<PegAction, Failure> {
        // Reading a list copies the board, which is too slow to do for each jump of a long game on a large one.
        if let Ok(jump) = line.parse::<Jump>()
            && jump.to_string().eq_ignore_ascii_case(line)
            && self.game().position().check(jump).is_ok()
        {
            return Ok(PegAction::Play(vec![jump]));
        }
        let list = self.game().read_moves(line)?;
        if let Some(note) = list.note() {
            print_error(&note);
        }
        Ok(PegAction::of_list(list, false))
    }

    /// The computer's line from the present position, which is searched for if none is known.
    fn planned(&mut self) -> &[Jump] {
        if self.plan.is_empty() {
            self.plan = solve::best_line(self.game());
        }
        &self.plan
    }
}

impl PromptGame for PegGame {
    fn question(&self) -> String {
        if self.is_choosing_type {
            type_question()
        } else if self.game().is_over() {
            "The game is over. New, undo, help or quit".to_owned()
        } else {
            "A move such as D2-D4; step, auto, hint, undo, new, help or quit".to_owned()
        }
    }

    fn help(&self) -> String {
        if self.is_choosing_type { type_help() } else { HELP.to_owned() }
    }

    fn answer(&mut self, line: &str, out: &mut Output) -> CommandResult {
        if self.is_choosing_type {
            return self.start_another(line, out);
        }
        let before = self.game().moves().len();
        match line.to_lowercase().as_str() {
            "new" => {
                self.is_choosing_type = true;
                return Ok(());
            }
            "undo" => {
                let last =
                    *self.game().moves().last().ok_or_else(|| Failure::Input("there is nothing to undo".to_owned()))?;
                self.act(PegAction::Undo)?;
                self.plan.clear();
                out.say(format_args!("\nUndone: {last}"))?;
            }
            _ if self.game().is_over() => return Err(Failure::Input("the game is over".to_owned())),
            "hint" => {
                self.act(PegAction::Ask(Advice::Hint(HintStep::Jump)))?;
                let board = self.session.table().focused().share();
                let plan = self.planned();
                let left = tr!(counts::pegs, count = board.game.pegs() - plan.len());
                let misses_aim = board.aim().is_some_and(|aim| !aim.is_reached(board.game.position(), plan));
                let but = if misses_aim { ", though not in the goal" } else { "" };
                return plan
                    .first()
                    .map_or(Ok(()), |jump| out.say(format_args!("Hint: {jump}, on a way to {left}{but}")));
            }
            "step" => self.play_plan(1)?,
            "auto" => self.play_plan(usize::MAX)?,
            _ => {
                self.act(self.read_moves(line)?)?;
                self.plan.clear();
            }
        }
        show_steps(self.game(), before, out)?;
        describe(self.session.table().focused(), out)
    }

    fn document(&self) -> Document {
        Document::Peg(self.session.table().focused().share())
    }
}
