//! Everything that a menu, a button or a key can ask for, with its words and its shortcut.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use super::icons::Icon;
use crate::session::{GameId, Tab, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    OpenRecent(usize),
    OpenExample(usize),
    Save,
    SaveAs,
    SaveTable,
    TakeBackLast,
    TakeBack(GameId),
    Paste,
    Quit,
    Show(Tab),
    Theme(Theme),
    ZoomIn,
    ZoomOut,
    ZoomReset,
    ReducedMotion,
    Keys,
    Rules,
    // The open tab applies the rest.
    New,
    Restart,
    Undo,
    Redo,
    Copy,
    Step,
    Play,
    Hint,
    Surprise,
    RunTests,
    Round,
    Demonstration,
    StepAll,
    PlayAll,
    Solution,
    BackToWinnable,
    Enlarge,
    NextBoard,
    PreviousBoard,
    AddBoard,
    CloseBoard,
    Puzzles,
    Editor,
    CopyMoves,
    CopyGameId,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// A command's first entry is the one shown.
pub const SHORTCUTS: &[(Command, Modifiers, Key)] = &[
    (Command::New, CTRL, Key::N),
    (Command::Restart, CTRL, Key::R),
    (Command::Open, CTRL, Key::O),
    (Command::Save, CTRL, Key::S),
    (Command::SaveAs, CTRL_SHIFT, Key::S),
    (Command::TakeBackLast, CTRL_SHIFT, Key::T),
    (Command::Quit, CTRL, Key::Q),
    (Command::Undo, CTRL, Key::Z),
    (Command::Redo, CTRL_SHIFT, Key::Z),
    (Command::Redo, CTRL, Key::Y),
    (Command::Copy, CTRL, Key::C),
    (Command::Paste, CTRL, Key::V),
    (Command::Show(Tab::Coop), CTRL, Key::Num1),
    (Command::Show(Tab::Battle), CTRL, Key::Num2),
    (Command::Show(Tab::Pegs), CTRL, Key::Num3),
    (Command::ZoomIn, CTRL, Key::Plus),
    (Command::ZoomIn, CTRL, Key::Equals),
    (Command::ZoomOut, CTRL, Key::Minus),
    (Command::ZoomReset, CTRL, Key::Num0),
    (Command::Keys, Modifiers::NONE, Key::F1),
    (Command::Rules, Modifiers::NONE, Key::F2),
    (Command::Step, Modifiers::NONE, Key::S),
    (Command::Play, Modifiers::NONE, Key::P),
    (Command::Round, Modifiers::NONE, Key::R),
    (Command::Hint, Modifiers::NONE, Key::H),
    (Command::StepAll, Modifiers::SHIFT, Key::S),
    (Command::PlayAll, Modifiers::SHIFT, Key::P),
    (Command::Enlarge, Modifiers::NONE, Key::E),
    (Command::NextBoard, Modifiers::NONE, Key::PageDown),
    (Command::PreviousBoard, Modifiers::NONE, Key::PageUp),
    (Command::AddBoard, CTRL, Key::T),
    (Command::CloseBoard, CTRL, Key::W),
];

impl Command {
    /// Its label and its tooltip.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Open | Self::OpenRecent(_) | Self::OpenExample(_) => {
                ("Open…", "Open a save, a Pegs save or a text grid")
            }
            Self::Save => ("Save", "Save this game, with its undo history"),
            Self::SaveAs => ("Save as…", "Save this game in another file"),
            Self::SaveTable => ("Save table…", "Save all the peg boards in one file"),
            Self::TakeBackLast => ("Reopen last closed", "Bring back the game that was last replaced or closed"),
            Self::TakeBack(_) => ("Take back", "Bring that game back"),
            Self::Paste => ("Paste", "Paste a board, a Pegs game ID, a save or a list of moves"),
            Self::Quit => ("Quit", "Everything comes back at the next start"),
            Self::Show(Tab::Coop) => ("Coop", "Baba Yaga's coop"),
            Self::Show(Tab::Battle) => ("Battle", "Heroes against the Borg"),
            Self::Show(Tab::Pegs) => ("Pegs", "Peg solitaire"),
            Self::Theme(Theme::System) => ("System theme", "Dark or light, as the system is"),
            Self::Theme(Theme::Dark) => ("Dark theme", "Always dark"),
            Self::Theme(Theme::Light) => ("Light theme", "Always light"),
            Self::ZoomIn => ("Zoom in", "Make everything larger"),
            Self::ZoomOut => ("Zoom out", "Make everything smaller"),
            Self::ZoomReset => ("Actual size", "Undo the zoom"),
            Self::ReducedMotion => ("Reduced motion", "Show each result at once, without animation"),
            Self::Keys => ("Keyboard shortcuts", "List every key"),
            Self::Rules => ("Rules", "The full rules of this game"),
            Self::New => ("New game", "The present game goes to File > Recently closed"),
            Self::Restart => ("Restart", "Start this game again. It goes to File > Recently closed"),
            Self::Undo => ("Undo", "Take back the last move"),
            Self::Redo => ("Redo", "Play the undone move again"),
            Self::Copy => ("Copy as text", "Copy the transcript, the log or the board"),
            Self::Step => ("Step", "The computer makes one move"),
            Self::Play => ("Play", "The computer plays to the end, or pauses"),
            Self::Hint => ("Hint", "Show a good move"),
            Self::Surprise => ("Surprise me", "Hide three good chickens, and guess who wins"),
            Self::RunTests => ("Run all six", "Play the assignment's six tests"),
            Self::Round => ("Round", "The computer plays the rest of this round"),
            Self::Demonstration => ("Demonstration", "A tour of each hero's attack and special"),
            Self::StepAll => ("Step all", "The computer makes one move on every board"),
            Self::PlayAll => ("Play all", "The computer plays every board to the end, or pauses"),
            Self::Solution => ("Solution", "Show the best line, to step through"),
            Self::BackToWinnable => ("Back to the last winnable position", "Undo to just before the losing move"),
            Self::Enlarge => ("Enlarge", "Show this board alone, or all of them again"),
            Self::NextBoard => ("Next board", "Move the focus on"),
            Self::PreviousBoard => ("Previous board", "Move the focus back"),
            Self::AddBoard => ("Add board", "Open another board, up to 12"),
            Self::CloseBoard => ("Close board", "It goes to File > Recently closed"),
            Self::Puzzles => ("Puzzles", "Pick a puzzle from the library"),
            Self::Editor => ("Editor", "Draw a board of your own"),
            Self::CopyMoves => ("Copy moves", "Copy the list of moves"),
            Self::CopyGameId => ("Copy as Pegs game ID", "For Simon Tatham's Pegs, on the square lattice"),
        }
    }

    pub fn label(self) -> &'static str {
        self.words().0
    }

    pub fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Undo => Icon::Undo,
            Self::Redo => Icon::Redo,
            Self::Step | Self::StepAll => Icon::Step,
            Self::Play | Self::PlayAll => Icon::Play,
            Self::Round => Icon::Skip,
            Self::Hint => Icon::Bulb,
            Self::Enlarge => Icon::Enlarge,
            Self::AddBoard => Icon::Plus,
            Self::Copy | Self::CopyMoves => Icon::Copy,
            _ => return None,
        })
    }

    pub fn shortcut(self, ctx: &Context) -> Option<String> {
        let &(_, modifiers, key) = SHORTCUTS.iter().find(|entry| entry.0 == self)?;
        Some(ctx.format_shortcut(&KeyboardShortcut::new(modifiers, key)))
    }

    pub fn tooltip(self, ctx: &Context) -> String {
        let tip = self.words().1;
        self.shortcut(ctx).map_or(tip.to_owned(), |keys| format!("{tip} ({keys})"))
    }

    /// A held Ctrl+W must not close every board.
    fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Step | Self::StepAll | Self::ZoomIn | Self::ZoomOut)
    }
}

/// Takes this frame's shortcuts out of the input. While `typing`, a text field keeps its own keys.
pub fn pressed(ctx: &Context, typing: bool, is_enabled: impl Fn(Command) -> bool) -> Vec<Command> {
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return true };
            // Ctrl+Shift+Z matches Ctrl+Z too, so the entry with Shift wins.
            let matching = SHORTCUTS.iter().filter(|entry| entry.2 == key && modifiers.matches_logically(entry.1));
            let found = matching.max_by_key(|entry| entry.1.shift);
            let Some(&(command, wanted, _)) = found else { return true };
            let edits_text =
                matches!(command, Command::Undo | Command::Redo | Command::Copy | Command::Paste | Command::CloseBoard);
            let for_field = edits_text || !(wanted.command || matches!(key, Key::F1 | Key::F2));
            if (typing && for_field) || !is_enabled(command) {
                return true;
            }
            commands.extend((!repeat || command.repeats()).then_some(command));
            false
        });
    });
    commands
}
