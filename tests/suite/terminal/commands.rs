//! The terminal commands, with the JSON that outside programs rely on.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::common;

pub fn parlour(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    command.args(line.split(' ').filter(|word| !word.is_empty())).current_dir(common::fixture(""));
    command
}

pub fn text(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

fn object(line: &str) -> Value {
    serde_json::from_str(&text(parlour(line).arg("--json"))).unwrap()
}

pub fn assert_has(actual: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap().iter() {
        assert_eq!(&actual[key], value, "{key}");
    }
}

#[test]
fn coop_plays_its_arguments_or_asks_until_quit() {
    let game = object("coop F,e,d");
    assert_has(&game, json!({"good": "def", "winner": 2, "reason": "death", "rounds": 3}));
    assert_eq!(game["touches"][3], json!({"thief": 2, "chicken": "f", "result": "stolen"}));
    let asked = parlour("coop --json").write_stdin(b"abc\r\nab\n\xff\nefg\nQuit\ndef\n".as_slice()).assert().success();
    assert_eq!(String::from_utf8_lossy(&asked.get_output().stdout).lines().count(), 2);
    assert!(String::from_utf8_lossy(&asked.get_output().stderr).contains("too few"));
}

#[test]
fn the_shortest_line_is_claimed_only_with_a_proof() {
    let proven = object("peg solve triangle --finish A1 --shortest");
    assert_has(&proven, json!({"chains": 10, "chains_at_least": 10, "shortest": true, "at_least": 1, "reached": true}));
    assert_eq!(proven["moves"].as_array().unwrap().len(), 13);
    assert!(text(&mut parlour("peg solve triangle --finish A1 --shortest")).contains("10 chains, the fewest possible"));
    assert_has(&object("peg solve wiegleb --shortest --seconds 0"), json!({"shortest": false}));
    assert_has(&object("peg solve triangle --finish B3 --shortest"), json!({"shortest": false, "reached": false}));
    assert_eq!(object("peg solve triangle").get("shortest"), None);
}

#[test]
fn the_threads_do_not_change_a_count() {
    let counts = [1, 2, 5].map(|threads| object(&format!("peg count triangle:6 --hole A1 --threads {threads}")));
    assert_ne!(counts[0]["solutions"], "0");
    assert!(counts.iter().all(|count| *count == counts[0]));
}

#[test]
fn a_solved_battle_plays_out_as_it_says_at_the_prompt() {
    for battle in ["--mission 14", "--mission the-last-stand", "--mission 13 --seed 1", "--daily 2027-03-07"] {
        let solved = object(&format!("battle solve {battle}"));
        assert_eq!(solved["proven"], true);
        let orders: Vec<&str> =
            solved["actions"].as_array().unwrap().iter().map(|order| order.as_str().unwrap()).collect();
        let played = text(parlour(&format!("battle command {battle} --json")).write_stdin(orders.join("\n")));
        let played: Value = serde_json::from_str(&played).unwrap();
        assert_has(&played, json!({"winner": "heroes", "rounds": solved["rounds"]}));
        assert_eq!(solved["seed"], played["seed"].to_string());
    }
    assert_has(&object("battle solve --mission 13 --seed 1"), json!({"seed": "1", "deaths": 1, "rounds": 4}));
    assert_has(&object("battle solve --mission 18 --seconds 0"), json!({"proven": false}));
    parlour("battle solve").assert().code(2);
    parlour("battle solve --mission 1 --daily 2027-03-01").assert().code(2);
}

#[test]
fn the_prompt_shows_open_dice_only_with_the_missions_own_seed() {
    let shown = |line| text(parlour(line).write_stdin("hint\n"));
    let open = shown("battle command --mission bodyguard");
    for words in ["0 Strength. Attack 7", "Borg 1: 11 health, will kill the Magician with 12", "wins in 3 rounds"] {
        assert!(open.contains(words), "{open}");
    }
    assert!(!shown("battle command --mission bodyguard --seed 1").contains(", will "));
}

#[test]
fn missions_and_smaller_parties_are_played() {
    for line in text(&mut parlour("battle missions --json")).lines() {
        let mission: Value = serde_json::from_str(line).unwrap();
        let played = text(parlour("battle play --json --mission").arg(mission["name"].as_str().unwrap()));
        let played: Value = serde_json::from_str(&played).unwrap();
        assert_eq!(played["borg_health"], mission["borg_health"]);
        assert_eq!(mission["seed"], played["seed"].to_string());
    }
    assert_eq!(object("battle odds --mission first-contact --battles 50")["wins"], 50);
    let played = object("battle play --heroes fighter,healer --seed 1").to_string();
    assert!(played.contains("healer"));
    assert!(!played.contains("magician"));
    parlour("battle play captain --mission heal").assert().code(2);
}

#[test]
fn a_battle_is_played_saved_and_shown() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("battle.json");
    let played: Value = serde_json::from_str(&text(
        parlour("battle play classic --borg 2 --seed 4 --policy advisor --json --save").arg(&file),
    ))
    .unwrap();
    assert_eq!((&played["winner"], played["borg_health"].as_array().unwrap().len()), (&json!("heroes"), 2));
    assert!(["round", "actor", "action", "target", "amount"].iter().all(|key| played["events"][0].get(key).is_some()));
    let shown: Value = serde_json::from_str(&text(parlour("--json show").arg(&file))).unwrap();
    assert_has(&shown, json!({"game": "battle", "events": played["events"], "rounds": played["rounds"]}));
    assert_eq!(object("show version-1/battle.json")["winner"], Value::Null);
    assert!(text(&mut parlour("battle demo")).contains("Berserk"));
}

#[test]
fn a_played_battle_opens_with_the_health_of_each_borg() {
    let health = object("battle play --seed 1")["borg_health"].as_array().unwrap().clone();
    let listed: String =
        health.iter().zip(1..).map(|(health, number)| format!("  Borg {number}: {health} health\n")).collect();
    let log = text(&mut parlour("battle play --seed 1"));
    assert!(log.contains(&format!("Seed 1.\n\nThe Borg at the start\n{listed}\nRound 1\n")), "{log}");
}

#[test]
fn odds_do_not_depend_on_the_threads() {
    let odds = object("battle odds --seed 1 --battles 5000 --threads 1");
    assert_eq!(odds, object("battle odds cadet --seed 1 --battles 5000 --threads 2"));
    assert_has(&odds, json!({"battles": 5000, "win_rate": odds["wins"].as_f64().unwrap() / 5000.0}));
    assert!(odds["interval"][0].as_f64() < Some(0.5057));
    assert!(odds["interval"][1].as_f64() > Some(0.5057));
    assert!(odds["mean_rounds"].is_number());
}

#[test]
fn peg_commands_give_the_documented_keys() {
    let expected = json!({"lattice": "triangular", "rows": ["P", ".P", ".PP", "PPPP", "PPPPP"], "pegs": 13, "empty": 2, "taken": 1, "over": false, "moves": ["A3-A1"]});
    assert_has(&object("peg play 6 a3ur"), expected);
    assert_has(&object("peg play version-1/peg.json --auto best"), json!({"pegs": 1, "taken": 31, "over": true}));
    assert_eq!(object("peg play square:9 --auto random --seed 3"), object("peg play square:9 --auto random --seed 3"));
    assert_has(&object("peg solve diamond"), json!({"pegs_left": 2, "proven": true}));
    assert_has(&object("peg solve triangle --finish B2"), json!({"pegs_left": 1, "reached": false, "proven": true}));
    assert_has(&object("peg count triangle --hole B3"), json!({"solutions": "1550", "winning_positions": 190}));
    assert_has(&object("peg solve 3x1:PPH"), json!({"moves": ["A1-C1"]}));
    assert_has(&object("peg generate --seed 1 --difficulty easy"), json!({"taken": 0, "over": false}));
    assert_eq!(object("show version-1/table.json")["boards"].as_array().unwrap().len(), 2);
    assert_eq!(object("show version-1/coop.json")["games"][0]["good"], "bdf");
}

#[test]
fn bad_input_gets_one_message_and_status_1() {
    for (line, cause) in [
        ("coop abx", "outside the coop"),
        ("peg play square:5", "6 to 1,000"),
        ("peg play english D2-D4 D2-D4", "move 2"),
        ("peg play grids/digits.txt", "--peg and --empty"),
        ("peg solve english --finish A1", "no hole A1"),
        ("peg solve english --seconds -1", "seconds"),
        ("peg count square:60", "memory limit"),
        ("peg generate --size 2", "5 to 30"),
        ("battle odds --borg 101", "1 to 100"),
        ("battle odds --mission nowhere", "is not a mission"),
        ("battle solve --mission 31", "is not a mission"),
        ("battle solve --daily tomorrow", "is not a date"),
        ("battle play --heroes fighter,bard", "is not a hero"),
        ("battle play --heroes healer,Healer", "in the party twice"),
        ("battle play --borg-health 9-3", "backwards"),
        ("show missing.json", "missing.json"),
    ] {
        let failed = parlour(line).assert().code(1).stdout("");
        let message = String::from_utf8_lossy(&failed.get_output().stderr);
        assert!(message.contains(cause), "{line}: {message}");
        assert_eq!(message.lines().count(), 1, "{line}: {message}");
    }
    parlour("peg solve").assert().code(2);
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let save = std::fs::read_to_string(common::fixture("version-1/battle.json")).unwrap();
    std::fs::write(&file, save.replace("Zoë", "\\u001b[2J\\u009b")).unwrap();
    assert!(text(parlour("show").arg(file.path())).contains("?[2J? the Fighter"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"))
        .args(["battle", "demo"])
        .stdout(writer)
        .output()
        .unwrap();
    assert!(output.status.success());
    assert!(output.stderr.is_empty());
}

#[cfg(all(target_os = "linux", feature = "gui"))]
#[test]
fn without_a_display_the_window_points_to_the_terminal() {
    let failed =
        parlour("").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").assert().code(1);
    let message = String::from_utf8_lossy(&failed.get_output().stderr);
    assert!(message.contains("It needs a desktop"), "{message}");
    assert!(message.contains("parlour --help"), "{message}");
}

/// Only root can make a file that belongs to someone else, so for any other user the file is the user's own, with
/// permission to write for the group alone. Its mode has a write bit either way.
#[cfg(unix)]
#[test]
fn a_file_that_the_user_may_not_write_is_not_replaced_in_a_writable_folder() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    const NOBODY: u32 = 65534;
    let folder = tempfile::tempdir().unwrap();
    let (file, program) = (folder.path().join("game.json"), folder.path().join("parlour"));
    fs::set_permissions(&folder, Permissions::from_mode(0o777)).unwrap();
    fs::write(&file, "precious").unwrap();
    let is_root = fs::metadata(&file).unwrap().uid() == 0;
    fs::set_permissions(&file, Permissions::from_mode(if is_root { 0o644 } else { 0o464 })).unwrap();
    // The build folder may be closed to other users. A copy by this process could be inherited open by another test's child.
    assert!(
        std::process::Command::new("cp").arg(env!("CARGO_BIN_EXE_parlour")).arg(&program).status().unwrap().success()
    );
    let mut command = std::process::Command::new(program);
    if is_root {
        command.uid(NOBODY).gid(NOBODY);
    }
    let output = command.args(["peg", "play", "english", "--force", "--save"]).arg(&file).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("permission denied"), "{output:?}");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
}

#[test]
fn diagonal_jumps_patterns_and_piped_moves() {
    let run = |arguments: &str, input: &str| {
        let output = parlour(arguments).arg("--json").write_stdin(input).output().unwrap();
        (
            serde_json::from_slice(&output.stdout).unwrap_or(serde_json::Value::Null),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let (played, _) = run("peg play english --diagonal b2-d4", "");
    assert!(played.is_null());
    let (played, _) = run("peg play french --hole D4 --diagonal b2dr", "");
    assert_eq!(
        [&played["diagonal"], &played["chains"], &played["goal_holes"]].map(ToString::to_string),
        ["true", "1", "[\"D5\"]"]
    );
    assert_eq!(run("peg play triangle --diagonal", "").1, "parlour: diagonal jumps are for the square lattice\n");
    let (played, note) = run("peg play triangle -", "# mine\n4-1, 6-4\n");
    assert_eq!(played["moves"].to_string(), r#"["A3-A1","C3-A3"]"#);
    assert_eq!(note, "parlour: read the moves as holes numbered from 1, and passed over line 1\n");
    let (solved, _) = run("peg solve triangle --finish A1,A5,E5,B3 --shortest", "");
    let (counted, _) = run("peg count triangle --finish A1,A5,E5,B3", "");
    assert_eq!(solved["reached"], counted["solutions"] != "0");
    assert_eq!(run("peg solve english --finish D3,D2,D4,D3", "").1, "parlour: --finish names a hole twice\n");
}

#[test]
fn a_diagram_keeps_its_title_as_text_and_a_huge_board_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("A&B's.txt"), "PP.P.").unwrap();
    let draw = |arguments: &str| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_parlour"));
        let output = command
            .current_dir(&folder)
            .args(arguments.split(' '))
            .args(["--force", "--out", "out.svg"])
            .output()
            .unwrap();
        (
            std::fs::read_to_string(folder.path().join("out.svg")).unwrap_or_default(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let refused = draw("peg draw square:61");
    assert_eq!(
        refused,
        (String::new(), "parlour: the board is 61 by 61, and a diagram shows at most 60 by 60\n".to_owned())
    );
    let (strip, _) = draw("peg draw A&B's.txt A1-C1 D1-B1 --solution");
    for words in ["A&amp;B", "1. A1-C1", "2. D1-B1", "1 peg after 2 chains"] {
        assert!(strip.contains(words), "{words}");
    }
    assert_eq!(strip.matches("<polygon").count(), 2);
    assert!(!draw("peg draw A&B's.txt A1-C1").0.contains("<polygon"));
}

#[test]
fn every_listed_puzzle_is_a_board_and_a_date_has_its_puzzle() {
    let list: Vec<Value> =
        text(&mut parlour("peg list --json")).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut shelves: Vec<&str> = list.iter().map(|puzzle| puzzle["collection"].as_str().unwrap()).collect();
    shelves.dedup();
    assert_eq!(shelves, ["course", "classics", "patterns", "odd-shapes"]);
    let central = list.iter().find(|puzzle| puzzle["name"] == "English D4 to D4").unwrap();
    assert_has(central, json!({"par": 1, "par_chains": 18, "goal": "D4", "pegs": 32}));
    for puzzle in list.iter().step_by(9) {
        let played: Value =
            serde_json::from_str(&text(parlour("peg play --json").arg(puzzle["name"].as_str().unwrap()))).unwrap();
        assert_has(puzzle, played);
    }
    assert_eq!(object("peg daily --date 2027-03-01"), object("peg daily --date 2027-03-01"));
    assert_ne!(object("peg daily --date 2027-03-01"), object("peg daily --date 2027-03-08"));
    parlour("peg daily --date 2027-02-30")
        .assert()
        .code(1)
        .stderr("parlour: \"2027-02-30\" is not a date: write one as 2027-03-01\n");
}

#[test]
fn a_picture_never_replaces_the_file_that_it_is_drawn_from() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder = |line: &str| {
        let mut command = parlour(line);
        command.current_dir(folder.path());
        command
    };
    in_folder("peg play english D2-D4 --save game.json").assert().success();
    let game = folder.path().join("game.json");
    let saved = std::fs::read(&game).unwrap();
    std::fs::hard_link(&game, folder.path().join("hard.svg")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&game, folder.path().join("soft.svg")).unwrap();
    let names = ["game.json", "./game.json", "hard.svg", if cfg!(unix) { "soft.svg" } else { "GAME.JSON" }];
    for name in names {
        let refused = in_folder(&format!("peg draw game.json --out {name}")).assert().failure();
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("is there already"));
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), saved);
    }
    in_folder("peg draw english --out english").assert().success();
}

/// The `progress` command. Only on Linux does `XDG_DATA_HOME` keep it away from the user's own records.
#[cfg(target_os = "linux")]
mod progress {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::{Path, PathBuf};
    use std::time::SystemTime;

    use tempfile::{TempDir, tempdir};

    use super::*;

    fn progress(home: &TempDir) -> Command {
        let mut command = parlour("progress");
        command.env("XDG_DATA_HOME", home.path());
        command
    }

    fn earned(home: &TempDir) -> Value {
        serde_json::from_str(&text(progress(home).arg("--json"))).unwrap()
    }

    /// A data home with the autosave of a player who has won the first mission.
    fn home_with_a_mission() -> TempDir {
        let home = tempdir().unwrap();
        fs::create_dir(home.path().join("parlour")).unwrap();
        fs::copy(common::fixture("version-2/autosave.json"), home.path().join("parlour/autosave.json")).unwrap();
        home
    }

    /// Every file under `folder`, with its bytes and the time when it was last written.
    fn files(folder: &Path) -> BTreeMap<PathBuf, (Vec<u8>, SystemTime)> {
        let mut found = BTreeMap::new();
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                found.extend(files(&path));
            } else {
                let written = path.metadata().unwrap().modified().unwrap();
                found.insert(path.clone(), (fs::read(&path).unwrap(), written));
            }
        }
        found
    }

    #[test]
    fn an_empty_folder_gives_empty_lists_and_stays_empty() {
        let home = tempdir().unwrap();
        assert_eq!(
            earned(&home),
            json!({"lessons": [], "missions": [], "days": [], "bests": [], "level": 2, "expeditions": []})
        );
        assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
    }

    #[test]
    fn an_older_autosave_is_read_and_left_alone() {
        let home = home_with_a_mission();
        let before = files(home.path());
        assert_eq!(earned(&home)["missions"], json!(["First contact"]));
        assert!(text(&mut progress(&home)).contains("(First contact)"));
        assert_eq!(files(home.path()), before);
    }

    #[test]
    fn an_export_is_imported_elsewhere_and_a_second_import_changes_nothing() {
        let home = home_with_a_mission();
        let other = tempdir().unwrap();
        let export = home.path().join("progress.json");
        progress(&home).arg("--export").arg(&export).assert().success();
        assert!(text(progress(&other).arg("--import").arg(&export)).starts_with("Imported."));
        assert_eq!(earned(&other), earned(&home));
        let before = files(other.path());
        assert_eq!(text(progress(&other).arg("--import").arg(&export)), "Nothing in that file is new.\n");
        assert_eq!(files(other.path()), before);
    }

    #[test]
    fn a_bad_file_is_refused_and_changes_nothing() {
        let home = home_with_a_mission();
        let bad = home.path().join("bad.json");
        fs::write(&bad, r#"{"format":"parlour","#).unwrap();
        let before = files(home.path());
        for file in [bad, home.path().join("missing.json"), common::fixture("version-1/peg.json")] {
            let failed = progress(&home).arg("--import").arg(&file).assert().code(1).stdout("");
            assert_eq!(String::from_utf8_lossy(&failed.get_output().stderr).lines().count(), 1, "{file:?}");
            assert_eq!(files(home.path()), before, "{file:?}");
        }
    }

    #[test]
    fn an_export_never_replaces_the_file_that_is_imported() {
        let other = tempdir().unwrap();
        let file = other.path().join("progress.json");
        progress(&home_with_a_mission()).arg("--export").arg(&file).assert().success();
        let before = files(other.path());
        let refused = progress(&other).arg("--import").arg(&file).arg("--export").arg(&file).assert().code(1);
        assert!(String::from_utf8_lossy(&refused.get_output().stderr).contains("is there already"));
        assert_eq!(files(other.path()), before);
    }
}

#[test]
fn the_version_names_the_commit_where_it_is_known() {
    let version = text(&mut parlour("--version"));
    let commit = version.trim_end().strip_prefix(concat!("parlour ", env!("CARGO_PKG_VERSION"))).unwrap();
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_known = root.join(".git").exists() || root.join(".cargo_vcs_info.json").exists();
    let digits = commit.trim_start_matches(" (").chars().take_while(char::is_ascii_hexdigit).count();
    assert_eq!(digits >= 7, is_known, "{version}");
}

#[test]
fn a_save_gets_exactly_the_name_that_is_given() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["game", "game.json", "game.parlour"] {
        let file = folder.path().join(name);
        text(parlour("peg play english D2-D4 --save").arg(&file));
        assert!(text(parlour("show --json").arg(&file)).contains("D2-D4"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn each_jump_is_analysed_and_the_computer_makes_par() {
    let lines = text(&mut parlour("peg analyse triangle --finish A1 --seconds 1000 --json"));
    let jumps: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let jump = |name| json!({"move": name, "wins": true, "solutions": "3408", "chains": 10, "proven": true});
    assert_eq!(jumps, [jump("A3-A1"), jump("C3-A1")]);
    assert!(text(&mut parlour("peg analyse triangle --finish B3")).contains("A3-A1: loses"));
    for (board, par) in [("triangle", 10), ("triangle A3-A1", 10), ("english", 18), ("fireplace", 8)] {
        assert_eq!(object(&format!("peg play {board} --auto best"))["chains"], par, "{board}");
    }
}

#[test]
fn check_reports_each_game_and_fails_at_an_illegal_step() {
    let legal = object("peg check transcripts/triangle-boards-alone.txt --peg x --empty o");
    assert_has(
        &legal,
        json!({"lattice": "triangular", "taken": 6, "illegal_step": null, "reason": null, "line": null, "complete": true}),
    );
    let output = std::fs::read(common::fixture("transcripts/illegal-peg-not-removed.txt")).unwrap();
    let illegal = parlour("peg check - --json").write_stdin(output).assert().code(1);
    let illegal: Value = serde_json::from_slice(&illegal.get_output().stdout).unwrap();
    assert_has(&illegal, json!({"moves": ["D2-D4", "F3-D3", "E5-E3"], "illegal_step": 4, "line": 34}));
    let unnamed = parlour("peg check transcripts/triangle-boards-alone.txt").assert().code(2);
    assert!(String::from_utf8_lossy(&unnamed.get_output().stderr).contains("use --peg and --empty"));
    let ends_only = parlour("peg check verdicts/ends-only-a.txt --json").assert().code(2);
    let ends_only: Value = serde_json::from_slice(&ends_only.get_output().stdout).unwrap();
    assert_has(&ends_only, json!({"complete": false, "gap_line": 15, "illegal_step": null}));
    for (command, status) in [("peg check -", 1), ("peg check - --diagonal", 0), ("peg check missing.txt", 2)] {
        parlour(command).write_stdin("P..\n.P.\n...\n\n...\n...\n..P\n").assert().code(status);
    }
}

#[test]
fn an_exported_study_is_a_board_and_its_comments_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let [save, study] = ["game.json", "study.txt"].map(|name| folder.path().join(name));
    let played = text(parlour("peg play triangle").arg("A3-A1 (C3-A1) {\u{1b}[2JGood.}").arg("--save").arg(&save));
    assert!(played.contains("Comment: ?[2JGood."), "{played}");
    let exported = text(parlour("peg export").arg(&save));
    assert!(exported.ends_with("\n\n1. A3-A1 {\\x1B;[2JGood.} (1. C3-A1)\n"), "{exported}");
    std::fs::write(&study, &exported).unwrap();
    assert_eq!(text(parlour("peg export").arg(&study)), exported);
}

/// Runs a command in `folder`, which also holds its data folder.
fn parlour_in(folder: &std::path::Path, line: &str) -> Command {
    let mut command = parlour(line);
    command.current_dir(folder).env("XDG_DATA_HOME", folder).write_stdin("");
    command
}

fn refusal_in(folder: &std::path::Path, line: &str) -> String {
    String::from_utf8(parlour_in(folder, line).assert().code(1).stdout("").get_output().stderr.clone()).unwrap()
}

#[test]
fn no_command_replaces_a_file_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let file = folder.join("there");
    let fixture = |name| std::fs::read(common::fixture(name)).unwrap();
    let contents = [
        (b"\nMy essay\n".to_vec(), "10 bytes of text, starting \"My essay\""),
        (fixture("version-1/peg.json"), "a peg game (English, 2 jumps)"),
        (fixture("version-1/table.json"), "a table of peg boards"),
        (fixture("version-3/progress.json"), "it holds progress"),
    ];
    for command in [
        "peg play english --save",
        "peg game english --save",
        "peg game triangle --auto --save",
        "peg daily --date 2027-03-01 --save",
        "peg generate --seed 1 --save",
        "peg draw english --out",
        "battle play --save",
        "battle command --save",
        "progress --export",
    ] {
        for (content, description) in &contents {
            std::fs::write(&file, content).unwrap();
            let refusal = refusal_in(folder, &format!("{command} there"));
            assert!(refusal.contains(description) && refusal.contains("--force"), "{command}: {refusal}");
            assert_eq!(std::fs::read(&file).unwrap(), *content);
        }
        parlour_in(folder, &format!("{command} there --force")).assert().success();
        assert_ne!(std::fs::read(&file).unwrap(), contents[3].0);
    }
}

#[test]
fn only_the_save_that_was_read_as_the_game_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::write(folder.join("grid"), ".PP.P.").unwrap();
    for line in [
        "peg play english D2-D4 --save english",
        "peg play ./english B3-D3 --save english",
        "battle command --save b",
        "battle command --load b --save ./b",
    ] {
        parlour_in(folder, line).assert().success();
    }
    for line in ["peg play english --save english", "peg play grid --save grid", "peg draw ./english --out english"] {
        assert!(refusal_in(folder, line).contains("is there already"), "{line}");
    }
    assert!(text(&mut parlour_in(folder, "show english")).contains("2 taken"));
}

#[cfg(target_os = "linux")]
#[test]
fn not_even_force_replaces_a_file_of_the_data_folder() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::create_dir(folder.join("parlour")).unwrap();
    std::fs::write(folder.join("parlour/window.json"), "{}").unwrap();
    std::os::unix::fs::symlink("parlour/window.json", folder.join("link")).unwrap();
    for path in ["parlour/window.json", "link", "parlour/autosave.json", "parlour/records-1.json"] {
        let refusal = refusal_in(folder, &format!("peg play english --force --save {path}"));
        assert!(refusal.contains("belongs to the data folder"), "{refusal}");
    }
}

#[test]
fn a_save_that_aims_for_its_goal_is_judged_by_it() {
    assert!(text(&mut parlour("show faults/missed-goal.json")).contains("1 peg left, but not in the goal"));
    assert_has(&object("peg count faults/aims-for-goal.json"), json!({"solutions": "1"}));
    assert_has(&object("peg solve faults/aims-for-goal.json"), json!({"moves": ["C2-A2"], "reached": true}));
    assert_eq!(
        text(&mut parlour("peg analyse faults/aims-for-goal.json")),
        "C2-A2: wins in 1 chain, 1 solution\nB2-D2: loses\n"
    );
    assert_has(&object("peg solve faults/aims-for-goal.json --finish D2"), json!({"moves": ["B2-D2"]}));
}

#[test]
fn a_prompt_reads_the_encodings_that_a_file_may_have() {
    let line = encoding_rs::WINDOWS_1251.encode("D2-D4 {Первый ход этой партии}\n").0.into_owned();
    assert!(text(parlour("peg game english").write_stdin(line)).contains("Comment: Первый ход этой партии"));
}

#[test]
fn train_makes_a_puzzle_whose_save_has_its_par() {
    let folder = tempfile::tempdir().unwrap();
    let json = |line: &str| -> Value {
        serde_json::from_slice(&parlour_in(folder.path(), line).assert().success().get_output().stdout).unwrap()
    };
    let made = json("peg train --level 9 --task par --seed 4 --save made.json --json");
    assert_has(&made, json!({"level": 9, "task": "par", "taken": 0}));
    assert_has(&json("peg solve made.json --shortest --json"), json!({"chains": made["par_chains"], "reached": true}));
    assert_has(&json("progress --json"), json!({"level": 2}));
    assert!(refusal_in(folder.path(), "peg train --level 21").contains("a level is 1 to 20, not 21"));
}
