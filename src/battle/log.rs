//! A battle in words.

use std::fmt;

use super::{Actor, Battle, Deed, Event, ListedBorg, State, Turn, Winner};
use crate::words::counted;

/// What a line of the log is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A round's heading.
    Round,
    /// A hero's action, or a blast that it set off.
    Hero,
    /// A Borg's hit.
    Borg,
    /// The Borg that are left after a round, and who died in it.
    Summary,
    /// A hero's state after a round.
    Standing,
    /// The line that says who won.
    Result,
}

/// One line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LogLine {
    /// The number of turns that have been played once this line has happened.
    pub turns: usize,
    /// What the line is about.
    pub kind: Kind,
    /// The words of the line.
    pub text: String,
}

/// The whole log, undone turns included.
pub fn lines(battle: &Battle) -> Vec<LogLine> {
    let mut lines = Vec::new();
    let mut dead_this_round = Vec::new();
    let mut round = 0;
    for (turn, turns) in battle.all_turns().iter().zip(1..) {
        let mut add = |kind, text| lines.push(LogLine { turns, kind, text });
        for event in &turn.events {
            if event.round != round {
                round = event.round;
                add(Kind::Round, format!("Round {round}"));
            }
            add(if event.is_borg_hit() { Kind::Borg } else { Kind::Hero }, describe(battle, event));
            if event.fatal
                && let Some(dead) = event.target
            {
                dead_this_round.push(name(battle, dead));
            }
        }
        if turn.after.round() > round || turn.after.winner().is_some() {
            let deaths = if dead_this_round.is_empty() {
                "Nobody died".to_owned()
            } else {
                format!("Died: {}", dead_this_round.join(", "))
            };
            add(Kind::Summary, format!("{} Borg left. {deaths}.", turn.after.borg_left()));
            for hero in turn.after.party() {
                add(Kind::Standing, battle.hero_in(&turn.after, hero).to_string());
            }
            dead_this_round.clear();
        }
        if let Some(result) = result(&turn.after) {
            add(Kind::Result, result);
        }
    }
    lines
}

/// Who won and when, once the battle is over.
pub fn result(state: &State) -> Option<String> {
    let side = match state.winner()? {
        Winner::Heroes => "heroes",
        Winner::Borg => "Borg",
    };
    Some(format!("The {side} win in round {}.", state.round()))
}

/// All the Borg's hits of a turn, in one line.
pub fn borg_turn(battle: &Battle, turn: &Turn) -> String {
    let hits = || turn.events.iter().filter(|event| event.is_borg_hit());
    let deaths: String = hits()
        .filter(|hit| hit.fatal)
        .filter_map(|hit| hit.target)
        .map(|dead| format!(" {} dies.", name(battle, dead)))
        .collect();
    format!(
        "The Borg land {} for {}.{deaths}",
        counted(hits().count(), "hit"),
        hits().map(|hit| hit.amount).sum::<u32>()
    )
}

/// The last turn in effect, briefly: the hero's action and, if that ended the round, what came of it.
pub fn last_turn(battle: &Battle) -> Option<String> {
    let turn = battle.turns().last()?;
    let heroes_part = turn.events.iter().filter(|event| !event.is_borg_hit());
    let mut sentences: Vec<String> = heroes_part.map(|event| describe(battle, event)).collect();
    let has_borg_hits = turn.events.iter().any(Event::is_borg_hit);
    if has_borg_hits {
        sentences.push(borg_turn(battle, turn));
    }
    match result(&turn.after) {
        Some(result) => sentences.push(result),
        None if has_borg_hits => sentences.push(standing(battle)),
        None => {}
    }
    Some(sentences.join(" "))
}

/// The round, the Borg that are left, and each living hero's health.
pub fn standing(battle: &Battle) -> String {
    let state = battle.state();
    let living = state.party().filter(|&hero| state.health(hero) > 0);
    let health: String = living.map(|hero| format!(", {hero} {}", state.health(hero))).collect();
    format!("Round {}: {} Borg left{health}.", state.round(), state.borg_left())
}

/// The result, who played, the Borg's health, and the log in a Markdown code fence.
pub fn for_forum(battle: &Battle) -> String {
    let state = battle.state();
    let log = battle.to_string();
    let result =
        result(state).unwrap_or_else(|| format!("Round {}, with {} Borg left.", state.round(), state.borg_left()));
    let name = battle.setup().name().map_or(String::new(), |name| format!(" ({name})"));
    let health: Vec<String> = battle.start().borg().map(|borg| ListedBorg::from(borg).to_string()).collect();
    // The heroes' names are the player's own text. A fence longer than any run of backticks in them keeps them inside.
    let longest = log.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!(
        "{result} {}{name}.\nBorg health at the start: {}.\n\n{fence}\n{log}\n{fence}\n",
        battle.help().who_played(),
        health.join(", ")
    )
}

fn name(battle: &Battle, actor: Actor) -> String {
    match actor {
        Actor::Hero(class) => battle.hero(class).title(),
        Actor::Borg(borg) => borg.to_string(),
    }
}

/// One event in words.
pub(super) fn describe(battle: &Battle, event: &Event) -> String {
    let Event { amount, blocked, loss, .. } = event;
    let amount = if *blocked > 0 { format!("{amount} ({blocked} blocked)") } else { amount.to_string() };
    let actor = name(battle, event.actor);
    let target = event.target.map(|target| name(battle, target)).unwrap_or_default();
    let deed = match event.deed {
        Deed::Attack => format!("{actor} hits {target} for {amount}."),
        Deed::Berserk => format!("{actor} goes Berserk on {target} for {amount}, and loses {loss}."),
        Deed::Lightning => format!("{actor} casts Lightning on {target} for {amount}."),
        Deed::Heal => format!("{actor} heals each living hero by {amount} and a skill point."),
        Deed::Blast => format!("{actor} blows up, and {target} takes {amount}."),
    };
    if event.fatal { format!("{deed} {target} dies.") } else { deed }
}

impl fmt::Display for Battle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. Seed {}.", self.setup(), self.seed())?;
        for line in lines(self).iter().take_while(|line| line.turns <= self.played()) {
            let indent = if matches!(line.kind, Kind::Round | Kind::Result) { "\n" } else { "  " };
            write!(f, "\n{indent}{}", line.text)?;
        }
        Ok(())
    }
}
