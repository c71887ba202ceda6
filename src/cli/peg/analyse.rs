//! The command `peg analyse`.

use serde::Serialize;

use super::solve::problem;
use crate::analysis::peg::{JumpAnalysis, analyse_jumps};
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::cli::typed;
use crate::peg::solver::Verdict;
use crate::session::Board;
use crate::words::{grouped, tr};

/// One jump as `--json` prints it.
#[derive(Serialize)]
struct JumpJson {
    #[serde(rename = "move")]
    jump: String,
    wins: Option<bool>,
    solutions: Option<String>,
    chains: Option<usize>,
    proven: bool,
}

impl JumpJson {
    fn of(analysis: JumpAnalysis) -> Self {
        let (wins, solutions) = match analysis.verdict {
            Verdict::Winning(ways) => (Some(true), ways),
            Verdict::Losing => (Some(false), Some(0)),
            Verdict::Unknown => (None, None),
        };
        Self {
            jump: analysis.jump.to_string(),
            wins,
            solutions: solutions.map(|ways| ways.to_string()),
            chains: analysis.chains.map(|chains| chains.remainder.chains),
            proven: analysis.is_proven(),
        }
    }
}

pub fn run(board: &Board, finish: Option<String>, seconds: f64, out: &mut Output) -> CommandResult {
    let (position, finish) = problem(board, finish)?;
    let time = typed::seconds(seconds)?;
    let jumps = analyse_jumps(&position, board.game.in_hand(), finish, time, &ProgressWatch::new("Analysing"));
    if jumps.is_empty() {
        out.say("No jump can be made.")?;
    }
    for analysis in jumps {
        out.say(format_args!("{}: {}", analysis.jump, describe(analysis)))?;
        out.emit(|| JumpJson::of(analysis))?;
    }
    Ok(())
}

fn describe(analysis: JumpAnalysis) -> String {
    let (Verdict::Winning(ways), Some(chains)) = (analysis.verdict, analysis.chains) else {
        return if analysis.verdict == Verdict::Losing { "loses" } else { "not known" }.to_owned();
    };
    let doubt = if chains.is_proven { "" } else { " (not proven the fewest)" };
    let ways = match ways {
        Some(1) => ", 1 solution".to_owned(),
        Some(ways) => format!(", {} solutions", grouped(ways)),
        None => String::new(),
    };
    format!("wins in {}{doubt}{ways}", tr!(counts::chains, count = chains.remainder.chains))
}
