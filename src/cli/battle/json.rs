//! A battle as `--json` prints it.

use serde::Serialize;

use crate::battle::{Actor, Battle, BorgKind, Deed, Winner};

/// A battle as `--json` prints it.
#[derive(Serialize)]
pub struct BattleJson {
    winner: Option<Winner>,
    rounds: u32,
    seed: u64,
    borg_health: Vec<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    borg_kinds: Vec<BorgKind>,
    events: Vec<EventJson>,
}

#[derive(Serialize)]
struct EventJson {
    round: u32,
    actor: String,
    action: Deed,
    target: Option<String>,
    amount: u32,
}

impl BattleJson {
    pub fn of(battle: &Battle) -> Self {
        let name = |actor: Actor| match actor {
            Actor::Hero(hero) => hero.to_string().to_lowercase(),
            Actor::Borg(borg) => format!("borg{}", borg.number()),
        };
        let events = battle.events().map(|event| EventJson {
            round: event.round,
            actor: name(event.actor),
            action: event.deed,
            target: event.target.map(name),
            amount: event.amount,
        });
        Self {
            winner: battle.state().winner(),
            rounds: battle.events().last().map_or(0, |event| event.round),
            seed: battle.seed(),
            borg_health: battle.start().borg().map(|borg| borg.health).collect(),
            borg_kinds: battle.start().borg().filter(|_| battle.start().has_kinds()).map(|borg| borg.kind).collect(),
            events: events.collect(),
        }
    }
}
