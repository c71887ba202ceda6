//! A battle in words.

use std::fmt;

use crate::battle::{Actor, Battle, Deed, Event, ListedBorg, State, Turn, Winner};
use crate::words::tr;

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
                add(Kind::Round, tr!(battle_log::round_heading, round));
            }
            add(if event.is_borg_hit() { Kind::Borg } else { Kind::Hero }, describe(battle, event));
            if event.fatal
                && let Some(dead) = event.target
            {
                dead_this_round.push(name(battle, dead));
            }
        }
        if turn.after.round() > round || turn.after.winner().is_some() {
            let left = turn.after.borg_left();
            let summary = if dead_this_round.is_empty() {
                tr!(battle_log::summary_without_deaths, left)
            } else {
                tr!(battle_log::summary_with_deaths, left, names = dead_this_round.join(", "))
            };
            add(Kind::Summary, summary);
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
    Some(match state.winner()? {
        Winner::Heroes => tr!(battle_log::heroes_win, round = state.round()),
        Winner::Borg => tr!(battle_log::borg_win, round = state.round()),
    })
}

/// All the Borg's hits of a turn, in one line.
pub fn borg_turn(battle: &Battle, turn: &Turn) -> String {
    let hits = || turn.events.iter().filter(|event| event.is_borg_hit());
    let damage = hits().map(|hit| hit.amount).sum::<u32>().to_string();
    let mut sentences = vec![tr!(battle_log::borg_turn, hits = hits().count(), damage)];
    let dead = hits().filter(|hit| hit.fatal).filter_map(|hit| hit.target);
    sentences.extend(dead.map(|dead| tr!(battle_log::death, name = name(battle, dead))));
    sentences.join(" ")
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
    let health: Vec<String> =
        living.map(|hero| tr!(battle_log::hero_health, hero = hero.to_string(), health = state.health(hero))).collect();
    let (round, left) = (state.round(), state.borg_left());
    if health.is_empty() {
        tr!(battle_log::standing_without_heroes, round, left)
    } else {
        tr!(battle_log::standing, round, left, heroes = health.join(", "))
    }
}

/// The result, who played, the Borg's health, and the log in a Markdown code fence.
pub fn for_forum(battle: &Battle) -> String {
    let state = battle.state();
    let log = battle.to_string();
    let result = result(state)
        .unwrap_or_else(|| tr!(battle_log::forum_unfinished, round = state.round(), left = state.borg_left()));
    let who_played = battle.help().who_played();
    let credit = match battle.setup().shown_name() {
        Some(battle) => tr!(battle_log::forum_credit_named, who_played, battle),
        None => tr!(battle_log::forum_credit, who_played),
    };
    let health: Vec<String> = battle.start().borg().map(|borg| ListedBorg::from(borg).to_string()).collect();
    // The heroes' names are the player's own text. A fence longer than any run of backticks in them keeps them inside.
    let longest = log.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    let start = tr!(battle_log::forum_start, health = health.join(", "));
    format!("{result} {credit}\n{start}\n\n{fence}\n{log}\n{fence}\n")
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
    let amount = if *blocked > 0 {
        tr!(battle_log::partly_blocked, amount = amount.to_string(), blocked)
    } else {
        amount.to_string()
    };
    let actor = name(battle, event.actor);
    let target = event.target.map(|target| name(battle, target)).unwrap_or_default();
    let deed = match event.deed {
        Deed::Attack => tr!(battle_log::attack, actor, target, amount),
        Deed::Berserk => tr!(battle_log::berserk, actor, target, amount, loss),
        Deed::Lightning => tr!(battle_log::lightning, actor, target, amount),
        Deed::Heal => tr!(battle_log::heal, actor, amount),
        Deed::Blast => tr!(battle_log::blast, actor, target, amount),
    };
    if event.fatal { format!("{deed} {}", tr!(battle_log::death, name = target)) } else { deed }
}

impl fmt::Display for Battle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(battle_log::opening, setup = self.setup().to_string(), seed = self.seed().to_string()))?;
        for line in lines(self).iter().take_while(|line| line.turns <= self.played()) {
            let indent = if matches!(line.kind, Kind::Round | Kind::Result) { "\n" } else { "  " };
            write!(f, "\n{indent}{}", line.text)?;
        }
        Ok(())
    }
}
