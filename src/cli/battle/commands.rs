//! The `battle` commands.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use super::prompt::{CommandedBattle, show_sides};
use super::solve;
use crate::battle::demo::demonstration;
use crate::battle::{
    Actor, Battle, Class, DailyBattle, Deed, Encounter, Mission, Party, Policy, Preset, Setup, Span, Winner, odds,
};
use crate::cli::args::{BattleArgs, BattleCommand, PolicyArg};
use crate::cli::failure::{CommandResult, Failure};
use crate::cli::output::Output;
use crate::cli::progress_bar::ProgressWatch;
use crate::cli::{prompt, threads, typed};
use crate::session::{BattleAction, Document, Session, SessionAction};
use crate::text::quoted;
use crate::words::grouped;
use crate::{Random, Watch, save};

/// A battle as `--json` prints it.
#[derive(Serialize)]
pub struct BattleJson {
    winner: Option<Winner>,
    rounds: u32,
    seed: u64,
    borg_health: Vec<u32>,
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
            events: events.collect(),
        }
    }
}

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
        BattleCommand::Solve { mission, daily, seed, seconds } => {
            let missing = || Failure::Input("name a --mission or a --daily battle".to_owned());
            let setup = named_setup(mission.as_deref(), daily.as_deref())?.ok_or_else(missing)?;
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
        let Mission { name, idea, chapter, lineup, seed, par_rounds, .. } = mission;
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
    session.apply(SessionAction::Battle(BattleAction::Start { setup, seed }))?;
    let progress = ProgressWatch::new("Fighting");
    while session.battle().state().winner().is_none() {
        session.apply(SessionAction::Battle(BattleAction::Step(args.policy())))?;
        progress.report(1.0 - session.battle().state().borg_left() as f32 / session.battle().encounter().borg() as f32);
    }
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

/// The battle that `--mission` or `--daily` names, if either is given.
fn named_setup(mission: Option<&str>, daily: Option<&str>) -> Result<Option<Setup>, Failure> {
    if let Some(date) = daily {
        return Ok(Some(Setup::Daily(DailyBattle::of(typed::date(date)?))));
    }
    let Some(name) = mission else { return Ok(None) };
    let unknown = || Failure::Input(format!("{} is not a mission: `battle missions` lists them", quoted(name)));
    Ok(Some(Setup::Mission(Mission::find(name).ok_or_else(unknown)?)))
}

impl BattleArgs {
    fn setup(&self) -> Result<Setup, Failure> {
        match named_setup(self.mission.as_deref(), self.daily.as_deref())? {
            Some(setup) => Ok(setup),
            None => Ok(Setup::Rolled(self.encounter()?, self.party()?)),
        }
    }

    /// The setup and the seed of the one battle that is to be played.
    fn start(&self) -> Result<(Setup, u64), Failure> {
        let setup = self.setup()?;
        Ok((setup, self.seed.unwrap_or_else(|| setup.usual_seed())))
    }

    fn party(&self) -> Result<Party, Failure> {
        let Some(list) = &self.heroes else { return Ok(Party::FULL) };
        let hero = |word: &str| {
            let unknown =
                || Failure::Input(format!("{} is not a hero: choose fighter, magician or healer", quoted(word)));
            Class::ALL.into_iter().find(|hero| hero.to_string().eq_ignore_ascii_case(word)).ok_or_else(unknown)
        };
        let heroes = list.split([',', ' ']).filter(|word| !word.is_empty()).map(hero).collect::<Result<Vec<_>, _>>()?;
        Party::of(&heroes).map_err(|error| Failure::Input(error.to_string()))
    }

    /// The named encounter, with whatever the `--borg` flags change in it.
    fn encounter(&self) -> Result<Encounter, Failure> {
        let preset = Preset::ALL.iter().find(|preset| preset.to_string().eq_ignore_ascii_case(&self.encounter));
        let unknown = || {
            Failure::Input(format!("{} is not an encounter: choose cadet, captain or classic", quoted(&self.encounter)))
        };
        let base = preset.ok_or_else(unknown)?.encounter();
        let span = |typed: &Option<String>, usual: Span| typed.as_deref().map_or(Ok(usual), str::parse);
        Ok(Encounter::new(
            self.borg.unwrap_or(base.borg()),
            span(&self.borg_health, base.health())?,
            span(&self.borg_damage, base.hit())?,
        )?)
    }

    fn policy(&self) -> Policy {
        match self.policy {
            PolicyArg::Script => Policy::Script,
            PolicyArg::Advisor => Policy::Advisor,
        }
    }
}
