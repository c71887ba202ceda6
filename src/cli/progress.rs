//! The `progress` command, which shows, exports and imports the player's records.

use jiff::civil::Date;
use serde::Serialize;

use super::args::ProgressArgs;
use super::destination::Destination;
use super::failure::{CommandResult, Failure};
use super::output::Output;
use crate::battle::expedition::{ExpeditionScore, Rank};
use crate::battle::{Mission, Setup};
use crate::peg::BoardType;
use crate::peg::puzzles::library;
use crate::peg::puzzles::library::Shelf;
use crate::peg::puzzles::training::Level;
use crate::peg::rules::score::Score;
use crate::platform::console::print_error;
use crate::save::{autosave, progress};
use crate::session::{RecordKey, Records};
use crate::text::printable;
use crate::words::tr;

/// What the player has earned, as `--json` prints it. Lessons and missions are in their own order, days by date, and
/// bests by their start.
#[derive(Serialize)]
struct ProgressJson<'a> {
    lessons: Vec<&'static str>,
    missions: Vec<&'static str>,
    days: Vec<Date>,
    bests: Vec<BestJson<'a>>,
    /// Where training stands.
    level: Level,
    /// The best expeditions, by rank.
    expeditions: Vec<ExpeditionJson>,
}

#[derive(Serialize)]
struct ExpeditionJson {
    rank: Rank,
    #[serde(flatten)]
    score: ExpeditionScore,
    helped: bool,
}

#[derive(Serialize)]
struct BestJson<'a> {
    /// The key that the records have for the start.
    start: &'a str,
    /// The name of the start, if it is a classic board or a puzzle of the library.
    name: Option<String>,
    pegs: usize,
    chains: usize,
    in_goal: bool,
    helped: bool,
}

pub fn run(args: &ProgressArgs, out: &mut Output) -> CommandResult {
    let ProgressArgs { export, force, import } = args;
    let folder = autosave::default_folder().ok_or_else(|| Failure::Input("this user has no data folder".to_owned()))?;
    let destination = export.as_deref().map(|path| Destination::new(path, *force, None)).transpose()?;
    let (mut records, notices) = autosave::stored_records(&folder);
    for notice in notices {
        print_error(&notice);
    }
    let mut settings = autosave::stored_settings(&folder);
    if let Some(path) = import {
        let carried = progress::read(path)?;
        let gains = records.gains_from(&carried.records);
        let taken = carried.settings.filter(|theirs| settings.would_take(theirs));
        records.merge(&gains);
        if !gains.is_empty() || taken.is_some() {
            autosave::add_records(&folder, &gains, taken.as_ref()).map_err(Failure::Input)?;
        }
        out.say(progress::describe_import(&gains, taken.is_some()))?;
        settings = taken.unwrap_or(settings);
    }
    if let Some((destination, path)) = destination.zip(export.as_ref()) {
        destination.write_text(&progress::export_text(&records, &settings)?)?;
        out.say(format_args!("Exported {} to {}.", records.summary(), printable(&path.to_string_lossy())))?;
    }
    let earned = ProgressJson::of(&records);
    if import.is_none() && export.is_none() {
        earned.print(out)?;
    }
    out.emit(|| earned)
}

impl<'a> ProgressJson<'a> {
    fn of(records: &'a Records) -> Self {
        let lessons = library::on_shelf(Shelf::Course).map(|lesson| lesson.name.as_str());
        let missions =
            Mission::all().iter().filter(|mission| records.battles.get(Setup::Mission(mission)).own.is_some());
        let classics = BoardType::ALL.iter().map(|board| (RecordKey::of(&board.position()), board.to_string()));
        let puzzles = library::puzzles().iter().map(|puzzle| (RecordKey::of(&puzzle.position), puzzle.name.clone()));
        let named: Vec<(RecordKey, String)> = classics.chain(puzzles).collect();
        let mut bests = Vec::new();
        for (start, record) in records.bests() {
            let name = named.iter().find(|(key, _)| key.covers(start)).map(|(_, name)| name);
            for (best, helped) in [(&record.own, false), (&record.helped, true)] {
                if let Some(Score { pegs, chains, in_goal }) = best.as_ref().map(|best| best.score) {
                    bests.push(BestJson { start, name: name.cloned(), pegs, chains, in_goal, helped });
                }
            }
        }
        let mut expeditions = Vec::new();
        for (rank, record) in records.expeditions.iter() {
            for (score, helped) in [(record.own, false), (record.helped, true)] {
                expeditions.extend(score.map(|score| ExpeditionJson { rank, score, helped }));
            }
        }
        Self {
            expeditions,
            lessons: lessons.filter(|name| records.progress.has_done(name)).collect(),
            missions: missions.map(|mission| mission.name.as_str()).collect(),
            days: records.progress.days(),
            bests,
            level: records.training.level(),
        }
    }

    fn print(&self, out: &mut Output) -> CommandResult {
        let lessons = library::on_shelf(Shelf::Course).count();
        for (kind, done, all) in
            [("Lessons", &self.lessons, lessons), ("Missions", &self.missions, Mission::all().len())]
        {
            let names = if done.is_empty() { String::new() } else { format!(" ({})", done.join(", ")) };
            out.say(format_args!("{kind}: {} of {all}{names}", done.len()))?;
        }
        let latest = self.days.last().map_or(String::new(), |day| format!(", the latest on {day}"));
        out.say(format_args!(
            "Daily puzzles: {} solved{latest}",
            tr!(record_summaries::days, count = self.days.len())
        ))?;
        out.say(format_args!("Training: level {}", self.level.number()))?;
        for &ExpeditionJson { rank, score, helped } in &self.expeditions {
            let help = if helped { ", with help" } else { "" };
            out.say(format_args!("Expedition of rank {}: {score}{help}", rank.number()))?;
        }
        out.say(format_args!("Best games of peg solitaire: {}", self.bests.len()))?;
        for &BestJson { ref name, pegs, chains, in_goal, helped, .. } in &self.bests {
            if let Some(name) = name {
                let help = if helped { ", with help" } else { "" };
                out.say(format_args!("  {name}: {}{help}", Score { pegs, chains, in_goal }))?;
            }
        }
        Ok(())
    }
}
