//! `battle solve`, which prints the best line with open dice.

use serde_json::json;

use crate::battle::advice::exact::solve;
use crate::battle::{Action, Battle, Deed, Turn};
use crate::cli::failure::CommandResult;
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::cli::typed;
use crate::platform::clock::Deadline;
use crate::words::sentences::battle::advice::outcome;

pub fn run(mut battle: Battle, seconds: f64, out: &mut Output) -> CommandResult {
    let allowed = typed::seconds(seconds)?;
    let solution = solve(battle.state(), battle.seed(), &Deadline::within(&ProgressWatch::new("Solving"), allowed));
    out.say(format_args!("{}. Seed {}.", battle.setup(), battle.seed()))?;
    out.say(outcome(&solution))?;
    for &action in &solution.line.actions {
        battle.play(action)?;
    }
    let round = |turn: &Turn| turn.events.first().map_or(0, |event| event.round);
    for turns in battle.turns().chunk_by(|turn, next| round(turn) == round(next)) {
        let orders: Vec<String> = turns.iter().map(|turn| order(turn.action)).collect();
        out.say(format_args!("  Round {}: {}", round(&turns[0]), orders.join(", ")))?;
    }
    out.emit(|| {
        json!({
            "seed": battle.seed().to_string(),
            "actions": solution.line.actions.iter().copied().map(order).collect::<Vec<_>>(),
            "winner": battle.state().winner(),
            "rounds": battle.state().round(),
            "deaths": battle.state().deaths(),
            "proven": solution.is_proven,
        })
    })
}

/// An action as it is typed at `battle command`.
fn order(action: Action) -> String {
    let deed = if action.deed() == Deed::Attack { "attack" } else { "special" };
    let target = action.target().map_or(String::new(), |target| format!(" {}", target.number()));
    format!("{} {deed}{target}", action.hero().to_string().to_lowercase())
}
