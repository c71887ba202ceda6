//! The `battle` commands' flags.

use std::path::PathBuf;

use clap::{ArgGroup, Subcommand, ValueEnum};

use crate::cli::destination::SaveArgs;
use crate::cli::typed::USUAL_SECONDS;

/// The flags that describe a battle of one's own, which a mission, a daily battle and a save leave no room for.
const OWN_BATTLE: [&str; 7] = ["encounter", "heroes", "party", "borg", "borg_health", "lineup", "borg_damage"];

#[derive(Subcommand)]
pub enum BattleCommand {
    /// Option 1, the demonstration: a fixed tour of each hero's abilities
    Demo,
    /// Option 2, the automatic battle: the computer plays one whole battle by the assignment's rules
    Play {
        #[command(flatten)]
        setup: BattleArgs,
        #[command(flatten)]
        save: SaveArgs,
    },
    /// Option 3, you command: give the heroes their orders at a prompt
    Command {
        #[command(flatten)]
        setup: BattleArgs,
        /// Go on with a saved battle or expedition
        #[arg(long, value_name = "FILE", conflicts_with_all = OWN_BATTLE, conflicts_with_all = ["mission", "daily", "seed"])]
        load: Option<PathBuf>,
        #[command(flatten)]
        save: SaveArgs,
    },
    /// List the missions, each with its par in rounds
    Missions,
    /// Find the best play with open dice: the fewest deaths, and then the fewest rounds
    #[command(group(ArgGroup::new("battle").required(true)))]
    Solve {
        /// One of `battle missions`, by its name or number
        #[arg(long, value_name = "NAME", group = "battle")]
        mission: Option<String>,
        /// The battle of a date, such as 2027-03-01
        #[arg(long, value_name = "DATE", group = "battle")]
        daily: Option<String>,
        /// A fight of your own: each Borg's kind and health, such as "bomb:26 drone:11"
        #[arg(long, value_name = "LIST", group = "battle")]
        lineup: Option<String>,
        /// Health and points of the Fighter, the Magician and the Healer, such as "41/2 57/2 21/1"
        #[arg(long, value_name = "LIST", conflicts_with_all = ["mission", "daily"])]
        party: Option<String>,
        /// Each Borg's hit, such as 3-10 [default: 1-8]
        #[arg(long, value_name = "RANGE", conflicts_with_all = ["mission", "daily"])]
        borg_damage: Option<String>,
        /// Fixes every roll [default: the battle's own, or else a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How long to search
        #[arg(long, value_name = "S", default_value_t = USUAL_SECONDS, allow_negative_numbers = true)]
        seconds: f64,
    },
    /// Let the computer play a whole expedition of seven fights
    Expedition {
        /// How hard it is, 1 to 3
        #[arg(long, value_name = "N", default_value_t = 1)]
        rank: usize,
        /// Fixes the fights and their dice [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Who plays the heroes
        #[arg(long, value_enum, default_value = "advisor", ignore_case = true)]
        policy: ExpeditionPolicy,
    },
    /// Play many battles and report the win rate
    Odds {
        #[command(flatten)]
        setup: BattleArgs,
        /// How many [default: 100000, or 200 with the advisor]
        #[arg(long, value_name = "N")]
        battles: Option<u64>,
        /// How many threads to use [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<usize>,
    },
}

#[derive(clap::Args)]
pub struct BattleArgs {
    /// cadet, captain or classic
    #[arg(default_value = "cadet")]
    pub encounter: String,
    /// One of `battle missions`, by its name or number, in place of an encounter
    #[arg(long, value_name = "NAME", conflicts_with_all = OWN_BATTLE)]
    pub mission: Option<String>,
    /// The battle of a date, such as 2027-03-01, in place of an encounter
    #[arg(long, value_name = "DATE", conflicts_with_all = OWN_BATTLE, conflicts_with = "mission")]
    pub daily: Option<String>,
    /// A smaller party, such as fighter,healer
    #[arg(long, value_name = "LIST")]
    pub heroes: Option<String>,
    /// Health and points of the Fighter, the Magician and the Healer, such as "41/2 57/2 21/1"
    #[arg(long, value_name = "LIST", conflicts_with = "heroes")]
    pub party: Option<String>,
    /// The number of Borg, 1 to 100
    #[arg(long, value_name = "N")]
    pub borg: Option<usize>,
    /// Each Borg's health, such as 45-59
    #[arg(long, value_name = "RANGE")]
    pub borg_health: Option<String>,
    /// Each Borg's kind and health, such as "bomb:26 drone:11", for a fight with open dice
    #[arg(long, value_name = "LIST", conflicts_with_all = ["borg", "borg_health"])]
    pub lineup: Option<String>,
    /// Each Borg's hit, such as 1-10
    #[arg(long, value_name = "RANGE")]
    pub borg_damage: Option<String>,
    /// Who plays the heroes
    #[arg(long, value_enum, default_value = "script", ignore_case = true)]
    pub policy: PolicyArg,
    /// Fixes every roll [default: a fresh one; to play a mission or a daily battle, its own]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PolicyArg {
    Script,
    Advisor,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExpeditionPolicy {
    /// The best line in each fight, and the fight that leaves the heroes strongest
    Advisor,
    /// The most kills and then the most damage at each action, and the first fight on offer
    Greedy,
}
