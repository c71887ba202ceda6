//! The commands of the peg tab and of its editor.

use eframe::egui::Key;

use super::description::{
    BARE, COPY_RESULT, CTRL, CTRL_SHIFT, Description, HINT, NEW, PLAY, REDO, RESTART, SHIFT, STEP, UNDO, copy, describe,
};
use crate::ui::style::icons::Icon;

const COPY_GAME_ID: Description =
    describe("Copy for Tatham's Pegs", "Copy the board as a game ID for Pegs, of Simon Tatham's puzzle collection");

/// A command for the peg table, or for the board with the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PegCommand {
    New,
    Restart,
    RestartAll,
    FiveBoards,
    Undo,
    Redo,
    First,
    Previous,
    Next,
    Last,
    Replay,
    Comment,
    Promote,
    DeleteLine,
    Copy,
    CopyPosition,
    CopyMoves,
    CopyGameId,
    CopyResult,
    ExportPosition,
    ExportGame,
    ExportStudy,
    Print,
    Hint,
    Shortest,
    BackToWinnable,
    Step,
    Play,
    StepAll,
    PlayAll,
    Enlarge,
    NextBoard,
    PreviousBoard,
    AddBoard,
    Rename,
    Duplicate,
    AddProblem,
    CloseBoard,
    Puzzles,
    Editor,
}

impl PegCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::New => NEW,
            Self::Restart => RESTART,
            Self::RestartAll => {
                describe("Restart all", "Start every board again. The table goes to File > Recently closed")
            }
            Self::FiveBoards => describe(
                "Back to the five boards",
                "Lay the table as it was at first. This one goes to File > Recently closed",
            ),
            Self::Undo => UNDO,
            Self::Redo => REDO,
            Self::First => {
                describe("Go to the start", "Go back to before the first move").icon(Icon::First).key(BARE, Key::Home)
            }
            Self::Previous => {
                describe("Back one move", "Go back by one line of the move list").key(BARE, Key::Comma).repeating()
            }
            Self::Next => {
                describe("On one move", "Go on by one line of the move list").key(BARE, Key::Period).repeating()
            }
            Self::Last => {
                describe("Go to the end", "Go on to the last move of this line").icon(Icon::Last).key(BARE, Key::End)
            }
            Self::Replay => describe("Replay", "Watch this line again, or pause").icon(Icon::Play).key(BARE, Key::R),
            Self::Promote => {
                describe("Make this the main line", "The old main line becomes a side line").icon(Icon::Up)
            }
            Self::DeleteLine => describe("Delete this side line", "It can be taken back").icon(Icon::Cross),
            Self::Comment => describe("Comment…", "Write a note on the last move, or on the start"),
            Self::Copy => copy("Copy the whole game as text, with its name, goal, side lines and comments"),
            Self::CopyPosition => describe("Copy position", "Copy only the board as it stands, as a text grid"),
            Self::CopyMoves => describe("Copy moves", "Copy the list of moves").icon(Icon::Copy),
            Self::CopyGameId => COPY_GAME_ID,
            Self::CopyResult => COPY_RESULT,
            Self::ExportPosition => {
                describe("Export a picture of the board…", "Write it as an SVG picture, for printing")
            }
            Self::ExportStudy => {
                describe("Export the game as text…", "Write the whole game as text, with its side lines and comments")
            }
            Self::ExportGame => {
                describe("Export pictures of the moves…", "Write its moves as a strip of diagrams, in an SVG picture")
            }
            Self::Print => {
                describe("Print…", "Make a booklet of a game, a set or fresh puzzles").key(CTRL_SHIFT, Key::P)
            }
            Self::Hint => Description {
                tip: "Show a good move. It counts as help, but for the first step in a puzzle or a lesson",
                ..HINT
            },
            Self::Shortest => {
                describe("Shortest", "List the best way on from here, in the fewest chains. It counts as help")
                    .helping()
                    .key(SHIFT, Key::H)
            }
            Self::BackToWinnable => {
                describe("Undo my mistake", "Go back to the last position that could be won. It counts as help")
                    .helping()
            }
            Self::Step => STEP,
            Self::Play => PLAY,
            Self::StepAll => {
                describe("One move on all boards", "The computer makes one move on every board. It counts as help")
                    .helping()
                    .icon(Icon::Step)
                    .key(SHIFT, Key::S)
                    .repeating()
            }
            Self::PlayAll => describe(
                "All boards to the end",
                "The computer plays every board to the end, or pauses. It counts as help",
            )
            .helping()
            .icon(Icon::Play)
            .key(SHIFT, Key::P),
            Self::Enlarge => {
                describe("Enlarge", "Show this board alone, or all of them again").icon(Icon::Enlarge).key(BARE, Key::E)
            }
            Self::NextBoard => describe("Next board", "Choose the next board of the table").key(BARE, Key::PageDown),
            Self::PreviousBoard => describe("Previous board", "Choose the board before").key(BARE, Key::PageUp),
            Self::AddBoard => describe("Add board", "Open another board, up to 12").icon(Icon::Plus).key(CTRL, Key::T),
            Self::Rename => describe("Rename…", "Give this board another title"),
            Self::Duplicate => describe("Duplicate board", "Open a copy of this game beside it").key(CTRL, Key::D),
            Self::AddProblem => describe(
                "Add to a set…",
                "Keep this puzzle, the board as it stands, or a finished game as a problem of yours",
            ),
            Self::CloseBoard => {
                describe("Close board", "It goes to File > Recently closed").key(CTRL, Key::W).editing_text()
            }
            Self::Puzzles => {
                describe("Puzzles", "Go to the course and the puzzles, or back to the table").key(CTRL, Key::P)
            }
            Self::Editor => describe("Editor", "Draw a board of your own"),
        }
    }
}

/// A command of the board editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    Undo,
    Redo,
    Copy,
    CopyGameId,
    Leave,
}

impl EditorCommand {
    pub fn describe(self) -> Description {
        match self {
            Self::Undo => Description { tip: "Go back one change", ..UNDO },
            Self::Redo => Description { tip: "Make the undone change again", ..REDO },
            Self::Copy => copy("Copy the problem as text, with its name and goal"),
            Self::CopyGameId => COPY_GAME_ID,
            Self::Leave => describe("Back to the table", "Leave the editor. Your drawing is kept"),
        }
    }
}
