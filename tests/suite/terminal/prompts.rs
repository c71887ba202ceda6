//! The three assignments at a prompt, with scripted input.

use std::io::{Read, Write};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::Value;

use crate::common;

/// Standard output and standard error.
fn run(line: &str, input: impl Into<Vec<u8>>) -> (String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let done = command.args(line.split(' ')).current_dir(common::fixture("")).write_stdin(input).assert().success();
    let [out, err] =
        [&done.get_output().stdout, &done.get_output().stderr].map(|bytes| String::from_utf8(bytes.clone()).unwrap());
    (out, err)
}

fn object(line: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{line} --json"), input).0).unwrap()
}

#[test]
fn each_bad_order_gets_its_reason_and_changes_nothing() {
    let refusals = [
        ("fighter special 1", ""),
        ("f a 2", "the Fighter has already acted this round"),
        ("m a 1", "Borg 1 is not alive"),
        ("m a 11", "Borg 11 is not alive"),
        ("m a 0", "not the number of a Borg"),
        ("m a", "say which Borg"),
        ("bard attack 2", "is not a hero"),
        ("magician berserk 2", "the Magician can attack or use the special, Lightning"),
        ("go", "is not a hero"),
        ("é", "is not an order"),
    ];
    let input: String = refusals.iter().map(|(line, _)| format!("{line}\r\n")).collect();
    let (out, err) = run("battle command --seed 1", input.clone());
    assert!(refusals.iter().all(|(_, reason)| err.contains(reason)), "{err}");
    assert_eq!(out.matches("Vasilisa the Healer: 100 health").count(), 2);
    assert_eq!([out.matches("Borg 1: ").count(), out.matches("Borg 2: ").count()], [1, 2]);
    assert_eq!(object("battle command --seed 1", &input)["events"].as_array().unwrap().len(), 1);

    let (_, err) = run("battle command --heroes healer --borg 1 --seed 1", "h s\nhs\nHealer Heal\nh s\nf a\n");
    assert!(err.contains("Heal needs 2 Dexterity"), "{err}");
    assert!(err.contains("the Fighter is not in this battle"), "{err}");
    let (_, err) =
        run("battle command --borg 1 --borg-health 99 --borg-damage 500 --seed 1", "f a\nm a\nh a\n".repeat(2));
    assert!(err.contains("is dead"), "{err}");
}

#[test]
fn a_battle_is_hinted_undone_saved_loaded_and_finished() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("battle.json").display().to_string();
    let (out, _) = run(&format!("battle command --seed 3 --save {file}"), "hint\nm s 2\nundo\nquit\nf a 1\n");
    assert!(out.contains("Hint. "), "{out}");
    assert!(out.contains("Undone. Magician: Lightning on Borg 2"), "{out}");
    assert_eq!(object(&format!("battle command --load {file}"), "auto\n"), object("battle play --seed 3", ""));
    let utf16: Vec<u8> = "\u{FEFF}f a 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(run("battle command", utf16).0.contains("hits Borg 1"));
}

#[test]
fn a_peg_game_asks_for_its_type_and_shows_every_step() {
    let (out, err) = run("peg game", "7\n6\nundo\nA1-A3\nA3-A1\nundo\nhint\nstep\nauto\nstep\n");
    for reason in ["is not a type of board", "nothing to undo", "A1", "the game is over"] {
        assert!(err.contains(reason), "{err}");
    }
    // The start, a move, its undoing, and thirteen by the computer.
    assert_eq!(out.matches(" taken").count(), 16, "{out}");
    assert!(out.contains("on a way to 1 peg"), "{out}");
    assert!(out.contains("Game over."), "{out}");
    assert_eq!(run("peg game", "quit\n").0, "");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json").display().to_string();
    run(&format!("peg game english --save {file}"), "d2-d4 f3-d3");
    assert_eq!(object(&format!("peg game {file}"), "step\n")["taken"], 3);
}

#[test]
fn every_prompt_lists_what_may_be_typed() {
    for (command, input, listed) in [
        ("coop", "help\nabc\n", "three different letters"),
        ("battle command --seed 1", "HELP\n", "magician special 2"),
        ("peg game english", "help\n", "start another game"),
        ("peg game", "help\n4\n", "4 or English"),
        ("peg game english", "new\nhelp\n", "4 or English"),
        ("peg game 3x1:PPH", "A1-C1\nhelp\n", "take back the last jump"),
    ] {
        let (out, err) = run(&format!("{command} --json"), input);
        assert!(err.contains(listed), "{command}: {err}");
        assert!(!err.contains("parlour: "), "{command}: {err}");
        assert!(serde_json::from_str::<Value>(&out).unwrap().is_object(), "{command}: {out}");
    }
}

#[test]
fn auto_asks_for_a_type_and_prints_each_board_to_the_end() {
    let (out, err) = run("peg game --auto", "6\n");
    assert_eq!(err.matches("quit: ").count(), 1, "{err}");
    // The start is printed, and then the board after each of thirteen jumps.
    assert_eq!(out.matches(" taken").count(), 14, "{out}");
    assert_eq!(out.matches("Game over.").count(), 1, "{out}");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json").display().to_string();
    let played = object(&format!("peg game triangle --auto --save {file}"), "");
    assert_eq!(played["pegs"], 1);
    assert_eq!(object(&format!("peg game {file} --auto"), ""), played);
}

#[test]
fn new_starts_another_game_and_each_game_is_one_object() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json").display().to_string();
    let input = "auto\nnew\n7\nenglish\nd2-d4\nnew\n6\nnew\nquit\n";
    for save in [String::new(), format!(" --save {file}")] {
        let (out, err) = run(&format!("peg game triangle --hole A1 --json{save}"), input);
        let pegs: Vec<Value> =
            out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["pegs"].clone()).collect();
        assert_eq!(pegs, [1, 31, 14]);
        assert_eq!(err.matches("is not a type of board").count(), 1, "{err}");
    }
    assert_eq!(object(&format!("show {file}"), "")["pegs"], 14);
}

#[test]
fn new_keeps_the_game_that_was_read_from_the_file_that_it_saves_to() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.parlour").display().to_string();
    run(&format!("peg play english D2-D4 --save {file}"), "");
    let (_, err) = run(&format!("peg game {file} --save {file}"), "D5-D3\nnew\n6\nnew\n1\n");
    assert_eq!(object(&format!("show {file}"), "")["pegs"], 36);
    let copy = folder.path().join("game (2).parlour");
    assert_eq!(err.matches(&format!("the game before is kept in {}", copy.display())).count(), 1, "{err}");
    assert_eq!(parlour::save::open_board(&copy, None).unwrap().game.pegs(), 30);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn the_coop_plays_its_tests_and_all_games() {
    let goods = |flag| {
        let (out, _) = run(&format!("coop {flag} --json"), "");
        out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["good"].to_string()).collect::<Vec<_>>()
    };
    assert_eq!(goods("--tests").concat(), r#""abc""abg""cde""afg""efg""def""#);
    assert_eq!(goods("--all").len(), 35);
    assert_eq!(run("coop --tests", "").0.matches("PASS").count(), 6);
    assert!(run("coop --all", "").0.ends_with("Thief 1 won 22, Thief 2 won 13 (2 by a death)\n"));
}

#[test]
fn a_table_is_shown_with_its_total_and_standings() {
    let (out, _) = run("show version-1/table.json", "");
    let (_, standings) = out.split_once("Pegs on all boards: ").unwrap();
    let figure = |line: &str| line.rsplit(": ").next().unwrap().split(' ').next().unwrap().parse().unwrap();
    let figures: Vec<usize> = standings.lines().map(figure).collect();
    assert!(figures[1..].is_sorted(), "{standings}");
    assert_eq!(figures[0], figures[1..].iter().sum::<usize>());
}

#[test]
fn a_kill_at_a_waiting_prompt_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    for (command, lines) in [("peg game english", "d2-d4\nf3-d3\n\n"), ("battle command --seed 1", "f a 1\nm a 2\n\n")]
    {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_parlour"));
        program.args(command.split(' ')).args(["--force", "--save"]).arg(&file);
        let mut child = program.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
        let mut questions = String::new();
        while questions.matches("quit: ").count() <= lines.lines().count() {
            let mut byte = [0];
            child.stderr.as_mut().unwrap().read_exact(&mut byte).unwrap();
            questions.push(byte[0].into());
        }
        child.kill().unwrap();
        child.wait().unwrap();
        let save: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        assert_eq!(save["played"], 2, "{command}");
    }
}

#[test]
fn a_bad_path_shows_before_the_first_question() {
    for command in ["peg game english", "battle command"] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_parlour"));
        program.args(command.split(' ')).args(["--save", "no-such-folder/game.json"]);
        let done = program.write_stdin("hint\n").assert().failure();
        assert!(done.get_output().stderr.starts_with(b"parlour: cannot save"));
    }
}
