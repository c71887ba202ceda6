//! The commands and their flags. Values with a range are checked by the models, as bad input.

use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};

use super::battle::args::BattleCommand;
use super::destination::SaveArgs;
use super::typed::USUAL_SECONDS;
use crate::save::booklet::PerPage;

#[derive(Parser)]
#[command(version = env!("PARLOUR_VERSION"), about, after_help = "With no command, Parlour opens its window, or raises the one that is open.")]
pub struct Args {
    /// Saves or boards to open in the window
    pub files: Vec<PathBuf>,
    /// Open a second window, where one is running
    #[arg(long)]
    pub new_window: bool,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check and print any save
    Show {
        file: PathBuf,
        #[command(flatten)]
        symbols: SymbolArgs,
    },
    /// Raid Baba Yaga's coop
    Coop {
        /// Three good chickens for each game, such as bdf; with none, Parlour asks until "quit"
        good: Vec<String>,
        /// Play the assignment's six tests, each with its purpose
        #[arg(long, conflicts_with_all = ["good", "all"])]
        tests: bool,
        /// Play all 35 games
        #[arg(long, conflicts_with = "good")]
        all: bool,
    },
    /// Heroes against the Borg
    #[command(subcommand)]
    Battle(BattleCommand),
    /// Peg solitaire
    #[command(subcommand)]
    Peg(PegCommand),
    /// Show what you have earned, or carry it to another computer
    Progress(ProgressArgs),
}

#[derive(clap::Args)]
pub struct ProgressArgs {
    /// Write all records to this file
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// Replace the file of --export if it is there
    #[arg(long, requires = "export")]
    pub force: bool,
    /// Add the records of an exported file to yours; none of yours gets worse
    #[arg(long, value_name = "FILE")]
    pub import: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum PegCommand {
    /// Play moves, and let the computer play on
    Play {
        #[command(flatten)]
        board: BoardArgs,
        /// Such as D2-D4, b4r, "2D down" or 4-1; a dash alone reads them from standard input
        moves: Vec<String>,
        /// Let the computer play to the end
        #[arg(long, value_enum, ignore_case = true)]
        auto: Option<AutoArg>,
        /// Fixes random play [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        save: SaveArgs,
    },
    /// Play at a prompt, or watch the computer play
    Game(GameArgs),
    /// Find a line to the best finish, which leaves the fewest pegs
    Solve {
        #[command(flatten)]
        board: BoardArgs,
        /// The goal: end with pegs in exactly these holes, such as D4 or C3,D4,E5
        #[arg(long, value_name = "HOLES")]
        finish: Option<String>,
        /// Of those lines, find one with the fewest chains
        #[arg(long)]
        shortest: bool,
        /// How long to search
        #[arg(long, value_name = "S", default_value_t = USUAL_SECONDS, allow_negative_numbers = true)]
        seconds: f64,
    },
    /// Say of each legal jump whether it wins, in how many ways, and in how few chains
    Analyse {
        #[command(flatten)]
        board: BoardArgs,
        /// The goal: end with pegs in exactly these holes [default: what the game aims for]
        #[arg(long, value_name = "HOLES")]
        finish: Option<String>,
        /// How long to search
        #[arg(long, value_name = "S", default_value_t = USUAL_SECONDS, allow_negative_numbers = true)]
        seconds: f64,
    },
    /// Count the solutions that end on one peg
    Count {
        #[command(flatten)]
        board: BoardArgs,
        /// Count those that end with pegs in exactly these holes
        #[arg(long, value_name = "HOLES")]
        finish: Option<String>,
        /// How many threads to use [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<usize>,
    },
    /// Draw a position, or a game, as an SVG picture
    Draw {
        #[command(flatten)]
        board: BoardArgs,
        /// Moves to play first, as for "play"
        moves: Vec<String>,
        /// Write the picture here
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        /// Replace the file of --out if it is there
        #[arg(long)]
        force: bool,
        /// Draw the game's moves, as a strip of diagrams with a chain in each
        #[arg(long)]
        solution: bool,
    },
    /// Make a booklet of puzzles, as an HTML file for a browser to print
    Print(PrintArgs),
    /// Print a whole game as a study text, with its name, goal, side lines and comments
    Export {
        #[command(flatten)]
        board: BoardArgs,
    },
    /// Check another program's printed games; the status is 0 if legal, 1 if illegal, and 2 if they cannot be judged
    Check {
        /// The program's whole output, with a board after each move; - is standard input
        file: PathBuf,
        /// Allow diagonal jumps on boards of rows and columns
        #[arg(long)]
        diagonal: bool,
        #[command(flatten)]
        symbols: SymbolArgs,
    },
    /// List the puzzles of the library, each with its par in chains
    List,
    /// Print the puzzle of the day
    Daily {
        /// Such as 2027-03-01 [default: today]
        #[arg(long)]
        date: Option<String>,
        #[command(flatten)]
        save: SaveArgs,
    },
    /// Make a new puzzle that can be won
    Generate {
        /// The most columns and rows, 5 to 30
        #[arg(long, value_name = "N", default_value_t = crate::peg::Recipe::USUAL_SIZE)]
        size: usize,
        /// How seldom random play wins it
        #[arg(long, value_enum, default_value = "medium", ignore_case = true)]
        difficulty: DifficultyArg,
        /// Use the triangular lattice
        #[arg(long)]
        triangular: bool,
        /// Fixes the puzzle [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        save: SaveArgs,
    },
    /// Make one training puzzle
    Train {
        /// How hard it is, 1 to 20
        #[arg(long, value_name = "N")]
        level: usize,
        /// What it asks for
        #[arg(long, value_enum, default_value = "clear", ignore_case = true)]
        task: TaskArg,
        /// Fixes the puzzle [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        save: SaveArgs,
    },
}

#[derive(clap::Args)]
pub struct PrintArgs {
    /// Any boards that `peg play` takes; the file of a set or a table stands for all that it holds
    #[arg(required = true, value_name = "BOARD")]
    pub boards: Vec<PathBuf>,
    /// Write the booklet here
    #[arg(long, value_name = "FILE.html")]
    pub out: PathBuf,
    /// Replace the file of --out if it is there
    #[arg(long)]
    pub force: bool,
    /// The puzzles on each page; at 1 the board is large enough for coins
    #[arg(long, value_name = "1|2|4|6", default_value = "6", value_parser = per_page)]
    pub per_page: PerPage,
    /// Leave out the pages with the answers
    #[arg(long)]
    pub no_answers: bool,
    /// The heading of each page [default: the set's name]
    #[arg(long, value_name = "T")]
    pub title: Option<String>,
    #[command(flatten)]
    pub symbols: SymbolArgs,
}

fn per_page(typed: &str) -> Result<PerPage, &'static str> {
    PerPage::ALL.into_iter().find(|page| page.count().to_string() == typed).ok_or("a page holds 1, 2, 4 or 6 puzzles")
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum TaskArg {
    /// Leave one peg, in the goal hole
    Clear,
    /// Find the one jump after which one peg can still be left
    Key,
    /// Reach the goal in the fewest chains
    Par,
}

#[derive(clap::Args)]
pub struct BoardArgs {
    /// A type (1 to 6) or its name, square:N, triangle:N, hexagon:N, a library puzzle, a Pegs game ID, or a file
    pub board: PathBuf,
    #[command(flatten)]
    pub options: BoardOptions,
}

#[derive(clap::Args, Default)]
pub struct BoardOptions {
    /// The empty hole of a built-in board
    #[arg(long)]
    pub hole: Option<String>,
    /// Let pegs jump diagonally too, on the square lattice
    #[arg(long)]
    pub diagonal: bool,
    #[command(flatten)]
    pub symbols: SymbolArgs,
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// Any board that `peg play` takes; with none, Parlour asks for a type
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub options: BoardOptions,
    /// Let the computer play to the end and print each board, in place of asking for moves
    #[arg(long)]
    pub auto: bool,
    #[command(flatten)]
    pub save: SaveArgs,
}

#[derive(clap::Args, Clone, Default)]
pub struct SymbolArgs {
    /// A text grid's symbol for a peg
    #[arg(long, value_name = "X", allow_hyphen_values = true)]
    pub peg: Option<String>,
    /// A text grid's symbol for an empty hole
    #[arg(long, value_name = "O", allow_hyphen_values = true)]
    pub empty: Option<String>,
    /// A text grid's symbol for no hole [default: the third symbol]
    #[arg(long, value_name = "Z", allow_hyphen_values = true)]
    pub no_hole: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AutoArg {
    Random,
    Best,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DifficultyArg {
    Easy,
    Medium,
    Hard,
}
