//! The `battle` commands.

use std::sync::Arc;

use serde_json::json;

use super::args::{BattleArgs, BattleCommand};
use super::json::BattleJson;
use super::prompt::{CommandedBattle, play_out, show_sides};
use super::setup::{designed_setup, listed_party, named_setup};
use super::{expedition, solve};
use crate::battle::{Battle, Mission, Party, Policy, Preset, Setup, odds};
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::cli::{prompt, threads};
use crate::session::{BattleAction, Document, Session, SessionAction};
use crate::words::grouped;
use crate::words::sentences::battle::demo::demonstration;
use crate::{Random, save};

pub fn run(command: BattleCommand, out: &mut Output) -> CommandResult {
    match command {
        BattleCommand::Demo => demonstration().iter().try_for_each(|chapter| {
            let (title, lines) = (&chapter.title, chapter.lines());
            out.say(format_args!("{title}\n  {}\n", lines.join("\n  ")))?;
            out.emit(|| json!({"title": title, "lines": lines}))
        }),
        BattleCommand::Missions => list_missions(out),
        BattleCommand::Play { setup, save } => {
            let destination = save.destination(None)?;
            let battle = play(&setup)?;
            if let Some(mut file) = destination {
                file.save(&Document::Battle(Arc::clone(&battle)))?;
            }
            print_log(&battle, out)?;
            out.emit(|| BattleJson::of(&battle))
        }
        BattleCommand::Command { setup, load, save } => {
            let battle = match &load {
                Some(path) => save::load_battle(path)?,
                None => {
                    let (setup, seed) = setup.start()?;
                    Battle::new(setup, seed)
                }
            };
            let mut destination = save.destination(load.as_deref())?;
            out.say(&battle)?;
            show_sides(&battle, out)?;
            let mut game = CommandedBattle { session: Session::default(), policy: setup.policy() };
            game.session.apply(SessionAction::open(Document::Battle(Arc::new(battle))))?;
            prompt::play(&mut game, destination.as_mut(), out)?;
            out.emit(|| BattleJson::of(game.session.battle()))
        }
        BattleCommand::Expedition { rank, seed, policy } => {
            expedition::run(rank.try_into()?, seed.unwrap_or_else(Random::fresh_seed), policy, out)
        }
        BattleCommand::Solve { mission, daily, lineup, party, borg_damage, seed, seconds } => {
            let setup = match named_setup(mission.as_deref(), daily.as_deref())? {
                Some(setup) => setup,
                None => {
                    let party = party.as_deref().map_or(Ok(Party::FULL), listed_party)?;
                    let hit = borg_damage.as_deref().map_or(Ok(Preset::default().encounter().hit()), str::parse)?;
                    designed_setup(&lineup.unwrap_or_default(), party, hit, seed)?
                }
            };
            solve::run(Battle::new(setup, seed.unwrap_or_else(|| setup.usual_seed())), seconds, out)
        }
        BattleCommand::Odds { setup, battles, threads } => report_odds(&setup, battles, threads, out),
    }
}

/// Prints a battle's log, with each Borg's starting health under its heading.
fn print_log(battle: &Battle, out: &mut Output) -> CommandResult {
    let log = battle.to_string();
    let (heading, rounds) = log.split_once('\n').unwrap_or((&log, ""));
    out.say(heading)?;
    out.say("\nThe Borg at the start")?;
    for borg in battle.start().borg() {
        out.say(format_args!("  {borg}"))?;
    }
    out.say(rounds)
}

fn list_missions(out: &mut Output) -> CommandResult {
    for mission in Mission::all() {
        let Mission { name, chapter, lineup, seed, par_rounds, .. } = mission;
        let idea = mission.idea();
        let number = mission.number();
        let setup = Setup::Mission(mission);
        if Mission::chapters().any(|missions| missions[0] == *mission) {
            out.say(chapter)?;
        }
        out.say(format_args!("{number:2}. {setup}. Par {par_rounds} rounds.\n    {idea}"))?;
        out.emit(|| {
            json!({
                "name": name,
                "idea": idea,
                "party": lineup.party(),
                "borg_health": lineup.borg_health(),
                "borg_damage": lineup.encounter().hit().to_string(),
                "par_rounds": par_rounds,
                "seed": seed.to_string(),
            })
        })?;
    }
    Ok(())
}

/// Plays a whole battle by the policy that the arguments name.
fn play(args: &BattleArgs) -> Result<Arc<Battle>, Failure> {
    let (setup, seed) = args.start()?;
    let mut session = Session::default();
    session.apply(SessionAction::Battle(BattleAction::start_with(setup, seed)))?;
    play_out(&mut session, args.policy())?;
    Ok(session.battle().share())
}

fn report_odds(args: &BattleArgs, battles: Option<u64>, threads: Option<usize>, out: &mut Output) -> CommandResult {
    const USUAL_BATTLES: u64 = 100_000;
    const USUAL_ADVISED_BATTLES: u64 = 200;
    let setup = args.setup()?;
    let policy = args.policy();
    let seed = args.seed.unwrap_or_else(Random::fresh_seed);
    let battles = battles.unwrap_or(if policy == Policy::Advisor { USUAL_ADVISED_BATTLES } else { USUAL_BATTLES });
    if battles == 0 {
        return Err(Failure::Input("--battles must be at least 1".to_owned()));
    }
    let odds = threads::pool(threads)?.install(|| odds(setup, policy, seed, battles, &ProgressWatch::new("Fighting")));
    let rate = odds.win_rate() * 100.0;
    let [low, high] = odds.interval().map(|share| share * 100.0);
    out.say(format_args!("{setup}. Seed {seed}."))?;
    out.say(format_args!(
        "The heroes won {} of {}: {rate:.2}% (95% interval {low:.2}% to {high:.2}%).",
        grouped(odds.wins),
        grouped(odds.battles)
    ))?;
    out.say(format_args!("A battle lasted {:.2} rounds on average.", odds.mean_rounds()))?;
    out.emit(|| {
        json!({
            "battles": odds.battles,
            "wins": odds.wins,
            "win_rate": odds.win_rate(),
            "interval": odds.interval(),
            "mean_rounds": odds.mean_rounds(),
            "seed": seed,
        })
    })
}
