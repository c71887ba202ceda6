//! Short battles that each teach one idea. They are data, in `missions.json`, with their words in `missions.ftl`.

use std::io::{self, Write};
use std::sync::LazyLock;

use serde::Deserialize;

use crate::battle::{Lineup, LineupError, Party, SpanError};

const MISSIONS_JSON: &str = include_str!("missions.json");

/// A battle with a fixed start. Records are kept by name, so a released mission's name, figures and seed must
/// stay.
#[derive(Debug, PartialEq, Eq)]
pub struct Mission {
    /// The English name, which the mission is saved and recorded under.
    pub name: String,
    /// The English heading under which the mission is listed.
    pub chapter: String,
    /// The heroes and the Borg.
    pub lineup: Lineup,
    /// The seed of the mission's open dice.
    pub seed: u64,
    /// The most rounds that a win may take and still earn the last star.
    pub par_rounds: u32,
    /// The fewest rounds in which the mission's dice allow a win with no death. A test holds it to the solver.
    pub fewest_rounds: u32,
    /// Whether the mission cannot be planned without the rolls of later rounds.
    pub needs_later_rolls: bool,
}

impl Mission {
    /// Every mission, in the order in which to play them.
    pub fn all() -> &'static [Self] {
        // The file is compiled in, and a test reads it, so only an untested build can hold a malformed one. Such a
        // build says why, and offers no missions: leaving one out would renumber the rest.
        static MISSIONS: LazyLock<Vec<Mission>> = LazyLock::new(|| {
            read_missions(MISSIONS_JSON).unwrap_or_else(|error| {
                // Unlike `eprintln!`, this cannot panic where standard error is closed.
                let _ = writeln!(io::stderr(), "The built-in missions cannot be read: {error}");
                Vec::new()
            })
        });
        &MISSIONS
    }

    /// The mission with this name, whatever its case, spaces and punctuation.
    pub fn by_name(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|mission| is_same_name(&mission.name, name))
    }

    /// The mission with this name or number.
    pub fn find(typed: &str) -> Option<&'static Self> {
        match typed.trim().parse::<usize>() {
            Ok(number) => Self::all().get(number.checked_sub(1)?),
            Err(_) => Self::by_name(typed),
        }
    }

    /// The missions of each chapter, in order.
    pub fn chapters() -> impl Iterator<Item = &'static [Self]> {
        Self::all().chunk_by(|mission, next| mission.chapter == next.chapter)
    }

    /// The mission's place in the list, from 1.
    pub fn number(&self) -> usize {
        1 + Self::all().iter().take_while(|other| other.name != self.name).count()
    }

    /// The mission that follows this one, unless this is the last.
    pub fn next(&self) -> Option<&'static Self> {
        Self::all().get(self.number())
    }
}

fn is_same_name(first: &str, second: &str) -> bool {
    let letters = |name: &str| name.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    letters(first) == letters(second)
}

/// Why some text is not a list of missions.
#[derive(Debug, thiserror::Error)]
enum ListError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error("mission {number}: {error}")]
    Mission { number: usize, error: MissionError },
}

/// Why one entry of the list is not a mission.
#[derive(Debug, thiserror::Error)]
enum MissionError {
    #[error("its name is blank")]
    BlankName,
    #[error("an earlier mission has the same name")]
    RepeatedName,
    #[error("its par is 0 rounds")]
    ZeroPar,
    #[error(transparent)]
    Hit(#[from] SpanError),
    #[error(transparent)]
    Lineup(#[from] LineupError),
}

/// One mission as `missions.json` writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MissionEntry {
    name: String,
    chapter: String,
    party: Party,
    borg_health: Vec<u32>,
    hit: String,
    seed: u64,
    par_rounds: u32,
    fewest_rounds: u32,
    #[serde(default)]
    needs_later_rolls: bool,
}

impl MissionEntry {
    /// Checks the entry, as the mission that follows the `earlier` ones.
    fn into_mission(self, earlier: &[Mission]) -> Result<Mission, MissionError> {
        let Self { name, chapter, party, borg_health, hit, seed, par_rounds, fewest_rounds, needs_later_rolls } = self;
        if name.trim().is_empty() {
            return Err(MissionError::BlankName);
        }
        if earlier.iter().any(|other| is_same_name(&other.name, &name)) {
            return Err(MissionError::RepeatedName);
        }
        if par_rounds == 0 {
            return Err(MissionError::ZeroPar);
        }
        let lineup = Lineup::new(party, &borg_health, hit.parse()?)?;
        Ok(Mission { name, chapter, lineup, seed, par_rounds, fewest_rounds, needs_later_rolls })
    }
}

/// Reads every mission of a list, or says what is wrong with the first that is malformed.
fn read_missions(json: &str) -> Result<Vec<Mission>, ListError> {
    let entries: Vec<MissionEntry> = serde_json::from_str(json)?;
    let mut missions = Vec::new();
    for (entry, number) in entries.into_iter().zip(1..) {
        let mission = entry.into_mission(&missions).map_err(|error| ListError::Mission { number, error })?;
        missions.push(mission);
    }
    Ok(missions)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::words::Keyed;

    fn entries() -> Vec<Value> {
        serde_json::from_str(MISSIONS_JSON).unwrap()
    }

    fn refusal(entries: &[Value]) -> String {
        read_missions(&json!(entries).to_string()).unwrap_err().to_string()
    }

    #[test]
    fn every_entry_of_the_built_in_file_is_a_mission() {
        let missions = read_missions(MISSIONS_JSON).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(missions.len(), entries().len());
        assert_eq!(missions, Mission::all());
    }

    #[test]
    fn every_mission_has_its_words_in_the_catalogue() {
        for mission in Mission::all() {
            assert!(!mission.idea().is_empty(), "{}", mission.name);
            assert_eq!(Keyed::Missions.get(&format!("{} name", mission.name)), Some(&*mission.name));
            assert_eq!(Keyed::Missions.get(&format!("{} chapter", mission.chapter)), Some(&*mission.chapter));
        }
    }

    #[test]
    fn a_malformed_mission_is_refused_with_its_cause() {
        let faults = [
            ("name", json!(" "), "mission 2: its name is blank"),
            ("name", json!("FIRST-CONTACT"), "mission 2: an earlier mission has the same name"),
            ("par_rounds", json!(0), "mission 2: its par is 0 rounds"),
            ("borg_health", json!([]), "mission 2: the number of Borg is 1 to 100, not 0"),
            ("borg_health", json!(vec![5; 101]), "mission 2: open dice and a list of health take at most 30 Borg"),
            ("borg_health", json!([0, 5]), "mission 2: Borg health must lie within 1 to 10,000"),
            ("borg_health", json!([10_001]), "mission 2: Borg health must lie within 1 to 10,000"),
            ("hit", json!("hard"), "mission 2: \"hard\" is not a range"),
            ("hit", json!("6-4"), "mission 2: Borg damage 6-4 runs backwards"),
            ("hit", json!("0-4"), "mission 2: Borg damage must lie within 1 to 1,000"),
            ("hit", json!(4), "invalid type: integer `4`, expected a string"),
            ("party", json!([]), "a party needs at least one hero"),
            ("party", json!([{"hero": "healer", "health": 0, "points": 0}]), "the Healer starts with 1 to 100 health"),
            ("par", json!(3), "unknown field `par`"),
        ];
        for (key, value, cause) in faults {
            let mut entries = entries();
            entries[1][key] = value;
            let refusal = refusal(&entries);
            assert!(refusal.starts_with(cause), "{key}: {refusal}");
        }
    }

    #[test]
    fn a_mission_that_lacks_any_key_is_refused() {
        for key in ["name", "chapter", "party", "borg_health", "hit", "seed", "par_rounds", "fewest_rounds"] {
            let mut entries = entries();
            entries[1].as_object_mut().unwrap().remove(key);
            let refusal = refusal(&entries);
            assert!(refusal.starts_with(&format!("missing field `{key}`")), "{refusal}");
        }
    }
}
