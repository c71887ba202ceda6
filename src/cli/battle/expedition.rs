//! `battle expedition`, in which the computer plays a whole expedition.

use std::sync::Arc;

use serde::Serialize;

use super::args::ExpeditionPolicy;
use super::json::BattleJson;
use crate::Unwatched;
use crate::battle::expedition::players::{best_offer, play_greedily, play_well};
use crate::battle::expedition::{Company, Expedition, Rank, scout};
use crate::battle::{Battle, Class, ListedBorg, Member, Winner};
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::credit::Author;
use crate::words::{in_english, sentence};

/// One fight as `--json` prints it.
#[derive(Serialize)]
struct FightJson {
    fight: usize,
    expedition_seed: u64,
    party: [HeroJson; 3],
    /// The heroes as the fight ends, before its reward.
    party_after: [HeroJson; 3],
    borg_damage: String,
    /// A lost fight has none, and nor has the last.
    reward: Option<String>,
    #[serde(flatten)]
    battle: BattleJson,
}

#[derive(Serialize)]
struct HeroJson {
    hero: Class,
    health: u32,
    points: u32,
    edge: u8,
}

fn heroes_json(company: Company) -> [HeroJson; 3] {
    company.members().map(|Member { hero, health, points, edge }| HeroJson { hero, health, points, edge })
}

pub fn run(rank: Rank, seed: u64, policy: ExpeditionPolicy, out: &mut Output) -> CommandResult {
    let route = scout(rank, seed, &Unwatched).ok_or_else(|| Failure::Input("no route was found".to_owned()))?;
    out.say(format_args!("An expedition of rank {}. Seed {seed}.", rank.number()))?;
    let mut expedition = Expedition::new(Arc::new(route));
    loop {
        expedition.choose(match policy {
            ExpeditionPolicy::Advisor => {
                best_offer(expedition.offers(), expedition.company(), &Unwatched).map_or(0, |best| best.choice)
            }
            ExpeditionPolicy::Greedy => 0,
        })?;
        let mut battle = Battle::of_expedition(expedition.clone());
        let line = match policy {
            ExpeditionPolicy::Advisor => play_well(battle.start(), battle.seed()),
            ExpeditionPolicy::Greedy => play_greedily(battle.start(), battle.seed()),
        };
        for &action in &line.actions {
            battle.play_by(action, Author::Computer)?;
        }
        report(&expedition, &battle, out)?;
        if let Some(score) = battle.expedition_score() {
            return out.say(format_args!("\nThe expedition is over. {}", sentence(score)));
        }
        expedition.go_on(line.actions.into_iter().map(|action| (action, Author::Computer)).collect())?;
    }
}

/// Prints the present fight of `expedition`, which `battle` has played to its end.
fn report(expedition: &Expedition, battle: &Battle, out: &mut Output) -> CommandResult {
    let offer = expedition.offer();
    let reward = offer.reward.filter(|_| battle.state().winner() == Some(Winner::Heroes));
    out.say(format_args!("\n{}: {}\n{battle}", offer.name(), ListedBorg::write_list(&offer.borg())))?;
    if let Some(reward) = reward {
        out.say(format_args!("{reward}. {}", reward.description()))?;
    }
    out.emit(|| FightJson {
        fight: expedition.number(),
        expedition_seed: expedition.route().seed,
        party: heroes_json(expedition.company()),
        party_after: heroes_json(expedition.company().after(battle.state())),
        borg_damage: offer.hit().to_string(),
        reward: reward.map(|reward| in_english(|| reward.to_string()).to_lowercase()),
        battle: BattleJson::of(battle),
    })
}
