//! `peg print`: a booklet of puzzles.

use std::sync::Arc;

use crate::analysis::peg::Contents;
use crate::cli::args::{BoardArgs, BoardOptions, PrintArgs};
use crate::cli::destination::Destination;
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::save::booklet::{Booklet, check_count};
use crate::save::picture_name;
use crate::session::{Board, Document, Problem, Records};
use crate::text;
use crate::text::{printable, quoted};
use crate::words::tr;

pub fn run(args: PrintArgs, out: &mut Output) -> CommandResult {
    picture_name::check(&args.out, "html")?;
    let destination = Destination::new(&args.out, args.force, None)?;
    let mut title = args.title.as_deref().map(text::name).transpose()?;
    let mut problems = Vec::new();
    for board in &args.boards {
        let options = BoardOptions { symbols: args.symbols.clone(), ..BoardOptions::default() };
        match (BoardArgs { board: board.clone(), options }).document()? {
            Document::Set(set) => {
                title = title.or((args.boards.len() == 1).then(|| set.name.to_string()));
                problems.extend(set.problems.iter().cloned());
            }
            Document::Table(boards) => {
                for board in boards {
                    problems.push(problem_of(&board)?);
                }
            }
            other => problems.push(problem_of(&crate::save::board_in(board, other)?)?),
        }
    }
    check_count(problems.len())?;
    let puzzles =
        Contents::Problems(problems).work_out(&Records::default(), &ProgressWatch::new("Solving")).unwrap_or_default();
    let title = title.unwrap_or_else(|| "Peg solitaire".to_owned());
    let booklet = Booklet { title, per_page: args.per_page, has_answers: !args.no_answers, puzzles };
    destination.write_text(&booklet.html())?;
    let count = tr!(counts::puzzles, count = booklet.puzzles.len());
    out.say(format_args!(
        "Wrote {count} to {}. Open it in a browser to print it.",
        printable(&args.out.to_string_lossy())
    ))
}

fn problem_of(board: &Board) -> Result<Arc<Problem>, Failure> {
    let problem = Problem::to_print(board)
        .map_err(|error| Failure::Input(format!("{} cannot be printed: {error}", quoted(&board.title))))?;
    Ok(Arc::new(problem))
}
