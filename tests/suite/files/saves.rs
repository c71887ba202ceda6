use std::fs;
use std::sync::Arc;

use parlour::battle::{Battle, Class, Policy};
use parlour::peg::{BoardType, PegSolitaire};
use parlour::save;
use parlour::save::examples::EXAMPLES;
use parlour::save::replace::{Consent, obstacle};
use parlour::session::{Board, Document};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{refusal, text_of};
use crate::common::{battles, fixture, games, seeded};

const KINDS: [&str; 4] = ["peg", "table", "battle", "coop"];

fn frozen(kind: &str) -> String {
    fs::read_to_string(fixture(&format!("version-1/{kind}.json"))).unwrap()
}

fn edited(kind: &str, pointer: &str, value: Value) -> String {
    let mut save: Value = serde_json::from_str(&frozen(kind)).unwrap();
    *save.pointer_mut(pointer).unwrap() = value;
    save.to_string()
}

/// These files are never regenerated.
#[test]
fn the_saves_of_format_1_open_whole() {
    let open = |kind| save::parse(frozen(kind).as_bytes(), None).unwrap();
    assert_eq!(
        KINDS.map(|kind| open(kind).to_string()),
        ["English, 2 jumps", "Table of 2 boards", "Battle, round 2: 9 Borg", "Coop list, 3 games"]
    );
    let mut game = save::load_board(fixture("version-1/peg.json")).unwrap();
    assert_eq!((game.redo().unwrap().to_string(), game.start()), ("B4-D4".into(), &BoardType::English.position()));
    let battle = save::load_battle(fixture("version-1/battle.json")).unwrap();
    assert_eq!((battle.name(Class::Fighter), battle.played(), battle.all_turns().len()), ("Zoë", 4, 6));
}

#[test]
fn a_seed_keeps_its_dice() {
    let saved = save::load_battle(fixture("version-1/battle.json")).unwrap();
    let mut battle = Battle::new(saved.encounter(), saved.seed());
    for _ in saved.all_turns().iter() {
        battle.step(Policy::Script);
    }
    let events = |battle: &Battle| battle.all_turns().iter().map(|turn| turn.events.clone()).collect::<Vec<_>>();
    assert_eq!(events(&battle), events(&saved));
}

#[test]
fn the_examples_are_the_shipped_saves_and_all_open() {
    let opened: Vec<String> =
        EXAMPLES.iter().map(|(_, text)| save::parse(text.as_bytes(), None).unwrap().to_string()).collect();
    assert_eq!(opened[..3], ["English, 15 jumps", "Triangle", "Table of 5 boards"]);
    assert!(opened[3].starts_with("Battle, round 5"));
    assert_eq!(opened[4], "Coop list, 6 games");
    assert_eq!(fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap().count(), EXAMPLES.len());
}

#[test]
fn a_save_cut_at_any_byte_is_refused() {
    for text in KINDS.map(frozen) {
        for length in 1..text.trim_end().len() {
            let cause = refusal(&text.as_bytes()[..length]);
            assert!(cause.contains("cut short"), "at {length}: {cause}");
        }
    }
}

#[test]
fn a_save_that_an_editor_has_rewritten_opens_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Été à Kyïv.JSON");
    for text in KINDS.map(frozen) {
        let clean = save::parse(text.as_bytes(), None).unwrap();
        let marked = format!("\u{FEFF}{text}");
        let forms = [
            marked.clone().into_bytes(),
            text.replace('\n', "\r\n").into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(|latin| latin as u8).collect(),
            format!("```json\n{text}```\n").into_bytes(),
            format!("// My best game\n{text}").into_bytes(),
            // This sorts the keys, and takes out all spacing.
            serde_json::from_str::<Value>(&text).unwrap().to_string().into_bytes(),
        ];
        for bytes in forms {
            fs::write(&path, bytes).unwrap();
            assert_eq!(save::open(&path, None).unwrap(), clean);
        }
    }
}

#[test]
fn a_hand_edited_save_is_refused_with_its_cause() {
    for (kind, pointer, value, cause) in [
        ("peg", "/moves/1", json!("D6-D4"), "move 2 (D6-D4) is illegal"),
        ("peg", "/played", json!(9), "the history has only 3"),
        ("peg", "/version", json!(5), "newer Parlour"),
        ("peg", "/game", json!("chess"), "chess"),
        ("peg", "/title", json!("x".repeat(41)), "at most 40"),
        ("peg", "/start/0", json!("P".repeat(1001)), "1,000 by 1,000"),
        ("table", "/boards/1/goal", json!("Z9"), "board 2"),
        ("table", "/boards", json!([]), "at least one board"),
        ("battle", "/turns/2/hits/0/roll", json!(9), "turn 3: an impossible roll"),
        ("battle", "/turns/1/roll", json!(11), "turn 2: an impossible roll"),
        ("battle", "/borg_health/0", json!(31), "starting health"),
        ("battle", "/encounter/borg", json!(101), "1 to 100"),
        ("coop", "/games/0", json!("abz"), "outside the coop"),
    ] {
        let given = refusal(edited(kind, pointer, value));
        assert!(given.contains(cause), "{pointer}: {given}");
    }
    assert!(refusal("[".repeat(100_000)).contains("nested"));
    assert!(refusal("{\"name\": 1}").contains("not a Parlour save"));
}

#[test]
fn a_value_of_the_wrong_type_is_refused_by_its_key() {
    for (kind, pointer, key) in [
        ("battle", "/turns/0/hero", "hero"),
        ("battle", "/turns/0/action", "action"),
        ("battle", "/turns/2/hits/0/on", "on"),
        ("battle", "/names/1", "names"),
        ("battle", "/seed", "seed"),
        ("peg", "/game", "game"),
        ("peg", "/lattice", "lattice"),
        ("peg", "/moves/0", "moves"),
        ("table", "/boards/1/lattice", "lattice"),
        ("coop", "/games/0", "games"),
    ] {
        for value in [json!(null), json!(7), json!(true), json!([]), json!({})] {
            let given = refusal(edited(kind, pointer, value));
            assert!(given.starts_with(&format!("line 1: in \"{key}\": ")), "{pointer}: {given}");
        }
    }
    assert_eq!(
        refusal(edited("battle", "/turns/0/hero", json!(null))),
        "line 1: in \"hero\": expected a word in quotes"
    );
    assert!(refusal(frozen("battle").replacen("\"fighter\"", "fighter", 1)).contains("not valid JSON"));
}

#[test]
fn what_is_not_a_fitting_file_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.json");
    fs::File::create(&huge).unwrap().set_len(save::MAX_FILE_SIZE + 1).unwrap();
    let mut cases = vec![
        (folder.path().to_owned(), "a folder"),
        (huge, "64 MB"),
        (fixture("version-1/battle.json"), "holds a battle"),
    ];
    cases.extend(cfg!(unix).then(|| ("/dev/zero".into(), "a device")));
    for (path, cause) in cases {
        let message = save::load_board(&path).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
        assert!(message.contains(path.to_str().unwrap()), "{message}");
    }
}

#[test]
fn a_failed_save_is_reported_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (path, game) = (folder.path().join("game.json"), PegSolitaire::from_type(BoardType::French));
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(save::save_board(&path, &game).unwrap_err().to_string().contains("read-only"));
    assert!(save::save_board(path.join("below a file"), &game).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (link, game) = (folder.path().join("link.json"), PegSolitaire::from_type(BoardType::French));
    std::os::unix::fs::symlink("real.json", &link).unwrap();
    save::save_board(&link, &game).unwrap();
    assert!(link.is_symlink());
    assert_eq!(save::load_board(folder.path().join("real.json")).unwrap(), game);
}

#[test]
fn the_longest_legal_names_are_saved() {
    let (folder, game) = (tempfile::tempdir().unwrap(), PegSolitaire::from_type(BoardType::French));
    for name in ["x".repeat(250) + ".json", "é".repeat(125) + ".json"] {
        for _ in 0..2 {
            save::save_board(folder.path().join(&name), &game).unwrap();
        }
        assert_eq!(save::load_board(folder.path().join(&name)).unwrap(), game);
    }
    assert!(save::save_board(folder.path().join("x".repeat(300)), &game).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_board_that_is_loaded_and_saved_keeps_its_title_and_its_help() {
    let folder = tempfile::tempdir().unwrap();
    let (first, second) = (folder.path().join("first.json"), folder.path().join("second.json"));
    let board =
        Board { assisted: true, aim_for_goal: true, ..Board::built_in("Zoë's best", BoardType::English.position()) };
    save::write(&first, &Document::Peg(board.into())).unwrap();
    save::write(&second, &save::open(&first, None).unwrap()).unwrap();
    assert_eq!(fs::read_to_string(second).unwrap(), fs::read_to_string(first).unwrap());
}

#[cfg(unix)]
#[test]
fn a_save_keeps_the_permissions_of_the_file_that_it_replaces() {
    use std::os::unix::fs::PermissionsExt;
    let (folder, game) = (tempfile::tempdir().unwrap(), PegSolitaire::from_type(BoardType::French));
    let (path, plain) = (folder.path().join("game.json"), folder.path().join("plain"));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    save::save_board(&path, &game).unwrap();
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&path), mode(&plain));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    save::save_board(&path, &game).unwrap();
    assert_eq!(mode(&path), 0o640);
}

#[test]
fn only_what_the_player_has_agreed_to_lose_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let [board, table] = ["peg", "table"].map(|kind| save::parse(frozen(kind).as_bytes(), None).unwrap());
    let blocked =
        |document, consent| obstacle(&path, document, consent).map(|obstacle| (obstacle.changed, obstacle.holds));
    assert_eq!(blocked(&board, Consent::Nothing), None);
    let own = Consent::OwnFile(save::write(&path, &table).ok());
    assert_eq!([own, Consent::Name, Consent::Anything].map(|consent| blocked(&table, consent)), [None, None, None]);
    assert_eq!(blocked(&table, Consent::Nothing), Some((false, Some(table.clone()))));
    assert_eq!(blocked(&board, Consent::Name), Some((false, Some(table.clone()))));
    assert_eq!(blocked(&table, Consent::OwnFile(None)), Some((true, Some(table.clone()))));
    fs::write(&path, "a shopping list").unwrap();
    assert_eq!([own, Consent::Name].map(|consent| blocked(&table, consent)), [Some((true, None)), Some((false, None))]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn save_then_load_is_the_same_game(game in games(), mut battle in battles(), name in ".{0,40}", assisted: bool) {
        battle.rename(Class::Healer, &name).unwrap();
        let board = Arc::new(Board { assisted, aim_for_goal: !assisted, ..Board::new(&name, game) });
        for document in [Document::Peg(board.clone()), Document::Table(vec![board.clone(), board]), Document::Battle(Arc::new(battle))] {
            prop_assert_eq!(save::parse(text_of(&document).as_bytes(), None).unwrap(), document);
        }
    }

    #[test]
    fn a_damaged_save_opens_as_a_real_game_or_is_refused(kind in 0..5_usize, damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4)) {
        let mut bytes = frozen(KINDS.get(kind).unwrap_or(&"autosave")).into_bytes();
for (at, byte) in damage {
*at.get_mut(&mut bytes) = byte;
}
        match save::parse(&bytes, None) {
            Ok(document) => prop_assert_eq!(save::parse(text_of(&document).as_bytes(), None).unwrap(), document),
            Err(fault) => prop_assert!(!fault.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn a_title_is_read_in_the_encoding_that_its_editor_used() {
    let title = |bytes: &[u8]| match save::parse(bytes, None).unwrap() {
        Document::Peg(board) => board.title.clone(),
        other => panic!("not a peg game: {other}"),
    };
    for (encoding, name) in [
        (encoding_rs::WINDOWS_1251, "Задача для начинающих"),
        (encoding_rs::WINDOWS_1250, "Świetny początek, łatwa ścieżka"),
        (encoding_rs::GBK, "孔明棋的第一个问题"),
        (encoding_rs::UTF_8, "Başlangıç 孔明棋"),
    ] {
        assert_eq!(title(&encoding.encode(&format!("name: {name}\n.PP.P\n")).0), name);
    }
    assert_eq!(title(&fs::read(fixture("faults/windows-1254.txt")).unwrap()), "Başlangıç");
    assert_eq!(title(&fs::read(fixture("faults/shift-jis.txt")).unwrap()), "表の問題、その一");
    let unmarked: Vec<u8> = ".PP.P".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(refusal(unmarked).contains("UTF-16 with no byte-order mark"));
}
