//! Games with side lines: what is kept, their limits, and their files.

use std::collections::BTreeSet;

use parlour::peg::rules::tree::{Branch, MOST_DEPTH, MOST_SIDE_LINES, TreeLimit};
use parlour::peg::{BoardType, Jump, PegSolitaire, Position, Shape, count_chains};
use parlour::save;
use parlour::session::{Document, PegAction, Refusal, Session, SessionAction};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{refusal, text_of};
use crate::common::{BERGHOLT, replay};
use crate::sessions::{play, table_of};

fn session_of(start: Position) -> Session {
    let mut session = Session::default();
    session.apply(table_of([start])).unwrap();
    session
}

fn act(session: &mut Session, action: PegAction) -> Result<(), Refusal> {
    session.apply(SessionAction::Peg(session.table().focused().id(), action)).map(drop)
}

fn game(session: &Session) -> &PegSolitaire {
    &session.table().focused().game
}

fn document(session: &Session) -> Document {
    Document::Peg(session.table().focused().share())
}

fn file(session: &Session) -> Value {
    serde_json::from_str(&text_of(&document(session))).unwrap()
}

/// Every line of a save, from the start of the game. The main line is first.
fn lines_in(file: &Value) -> Vec<Vec<Jump>> {
    let mut lines = vec![
        file["moves"]
            .as_array()
            .unwrap()
            .iter()
            .map(|jump| jump.as_str().unwrap().parse().unwrap())
            .collect::<Vec<_>>(),
    ];
    for side in file["side_lines"].as_array().into_iter().flatten() {
        let [parent, after] = ["parent", "after"].map(|key| side[key].as_u64().unwrap() as usize);
        let own = side["moves"].as_str().unwrap().split(' ').map(|jump| jump.parse().unwrap());
        lines.push(lines[parent][..after].iter().copied().chain(own).collect());
    }
    lines
}

#[test]
fn the_tree_holds_what_a_set_of_all_points_would() {
    for seed in 0..40 {
        let (mut random, mut session) = (StdRng::seed_from_u64(seed), session_of(BoardType::Triangle.position()));
        let (mut points, mut main) = (BTreeSet::<Vec<Jump>>::new(), Vec::new());
        for _ in 0..150 {
            let (old, tree) = (game(&session).clone(), game(&session).tree());
            let mut branches: Vec<Branch> = tree.alternatives().iter().map(|other| other.branch).collect();
            branches.extend(tree.branch_in_effect());
            let branch = branches.get(random.random_range(0..branches.len().max(1))).copied();
            match (random.random_range(0..10), branch) {
                (0 | 1, _) => {
                    act(&mut session, PegAction::GoTo(random.random_range(0..old.all_moves().len() + 1))).unwrap()
                }
                (2, Some(branch)) => act(&mut session, PegAction::Enter(branch)).unwrap(),
                (3, _) => {
                    act(&mut session, PegAction::Promote).unwrap();
                    assert_eq!(*game(&session), old);
                    main = old.all_moves().to_vec();
                }
                (4, Some(branch)) => {
                    act(&mut session, PegAction::Delete(branch)).unwrap();
                    let root = [&old.all_moves()[..branch.after], &[branch.jump]].concat();
                    points.retain(|point| main.starts_with(&root) || !point.starts_with(&root));
                }
                _ => act(&mut session, PegAction::PlayRandom { seed: random.random(), most: 2 }).unwrap(),
            }
            let now = game(&session);
            points.extend((1..=now.moves().len()).map(|played| now.moves()[..played].to_vec()));
            if now.moves().starts_with(&main) {
                main = now.all_moves().to_vec();
            }
            let lines = lines_in(&file(&session));
            let in_file: BTreeSet<_> =
                lines.iter().flat_map(|line| (1..=line.len()).map(|end| line[..end].to_vec())).collect();
            assert_eq!(in_file, points);
            assert_eq!(lines[0], main);
            assert_eq!(now.tree().jumps(), points.len());
            assert_eq!(now.position(), replay(now.start(), now.moves()).position());
            assert_eq!(now.chains(), count_chains(None, now.moves()));
            let is_beside = |point: &&Vec<Jump>| {
                !now.all_moves().starts_with(point) && now.all_moves().starts_with(&point[..point.len() - 1])
            };
            assert_eq!(now.tree().alternatives().len(), points.iter().filter(is_beside).count());
            assert_eq!(save::parse(text_of(&document(&session)).as_bytes(), None).unwrap(), document(&session));
        }
    }
}

#[test]
fn a_deleted_line_is_taken_back_and_only_side_lines_need_version_2() {
    let mut session = session_of(BoardType::English.position());
    play(&mut session, 0, BERGHOLT);
    act(&mut session, PegAction::GoTo(0)).unwrap();
    assert_eq!(file(&session)["version"], 1);
    play(&mut session, 0, "D2-D4");
    let whole = file(&session);
    assert_eq!(whole["version"], 2);
    assert_eq!(lines_in(&whole).iter().map(Vec::len).collect::<Vec<_>>(), [31, 1]);
    let branch = game(&session).tree().branch_in_effect().unwrap();
    act(&mut session, PegAction::Delete(branch)).unwrap();
    assert_eq!(file(&session)["version"], 1);
    assert_eq!((game(&session).moves().len(), game(&session).all_moves().len()), (0, 31));
    session.apply(SessionAction::TakeBack(session.closed().entries()[0].id)).unwrap();
    assert_eq!(file(&session), whole);
    assert_eq!(session.table().boards().len(), 1);
}

/// Plays each line of up to `depth` jumps, until one is refused.
fn explore(session: &mut Session, depth: usize) -> Result<(), Refusal> {
    for jump in game(session).legal_moves().take(if depth == 0 { 0 } else { 99 }).collect::<Vec<_>>() {
        act(session, PegAction::Play(vec![jump]))?;
        explore(session, depth - 1)?;
        act(session, PegAction::Undo)?;
    }
    Ok(())
}

#[test]
fn a_full_tree_refuses_another_line_and_still_opens() {
    let mut session = session_of(BoardType::English.position());
    assert_eq!(explore(&mut session, 6), Err(Refusal::Tree(TreeLimit::Lines)));
    assert_eq!(game(&session).tree().side_lines(), MOST_SIDE_LINES);
    assert_eq!(save::parse(text_of(&document(&session)).as_bytes(), None).unwrap(), document(&session));

    let mut session = session_of(Shape::Square.position(30).unwrap());
    let refused = loop {
        let legal: Vec<Jump> = game(&session).legal_moves().collect();
        act(&mut session, PegAction::Play(vec![legal[0]])).unwrap();
        if legal.len() > 1 && game(&session).moves().len() > 1 {
            act(&mut session, PegAction::Undo).unwrap();
            if let Err(refusal) = act(&mut session, PegAction::Play(vec![legal[legal.len() / 2]])) {
                break refusal;
            }
        }
    };
    assert_eq!(refused, Refusal::Tree(TreeLimit::Depth));
    assert_eq!(game(&session).tree().side_lines(), MOST_DEPTH);
    assert_eq!(save::parse(text_of(&document(&session)).as_bytes(), None).unwrap(), document(&session));

    let mut session = session_of(Shape::Square.position(30).unwrap());
    let refused = (0..).find_map(|seed| {
        act(&mut session, PegAction::GoTo(0)).unwrap();
        act(&mut session, PegAction::PlayRandom { seed, most: 900 }).unwrap();
        act(&mut session, PegAction::PlayRandom { seed, most: 1 }).err()
    });
    assert_eq!(refused, Some(Refusal::Tree(TreeLimit::Jumps(21_800))));
    assert_eq!(game(&session).tree().jumps(), 21_800);
    assert_eq!(save::parse(text_of(&document(&session)).as_bytes(), None).unwrap(), document(&session));
}

#[test]
fn a_tree_that_cannot_be_is_refused_with_its_cause() {
    let side = |parent, after, moves| json!({"parent": parent, "after": after, "moves": moves});
    let mut session = session_of(BoardType::English.position());
    play(&mut session, 0, "D2-D4 D5-D3");
    for (sides, line, cause) in [
        (vec![side(0, 1, "B3-D3 A1-A3")], 0, "move 3 (A1-A3) of a side line is illegal"),
        (vec![side(0, 1, "")], 0, "side line 1 has no moves"),
        (vec![side(0, 1, "north")], 0, "side line 1: \"north\" does not name a hole"),
        (vec![side(0, 2, "B4-D4")], 0, "side line 1 does not leave an earlier line"),
        (vec![side(1, 1, "B3-D3")], 0, "side line 1 does not leave an earlier line"),
        (vec![side(0, 1, "B3-D3"), side(1, 1, "F3-D3")], 0, "side line 2 does not leave an earlier line"),
        (vec![side(0, 1, "D5-D3")], 0, "two lines have the same move 2 (D5-D3)"),
        (vec![side(0, 1, "B3-D3")], 2, "there is no such side line"),
        (vec![side(0, 0, "B4-D4")], 1, "played"),
        (vec![side(0, 1, "B3-D3"); MOST_SIDE_LINES + 1], 0, "5,000"),
    ] {
        let mut bad = file(&session);
        (bad["side_lines"], bad["line"]) = (json!(sides), json!(line));
        assert!(refusal(bad.to_string()).contains(cause), "{cause}: {}", refusal(bad.to_string()));
    }
}

#[test]
fn the_frozen_game_with_side_lines_opens_whole() {
    let game = save::load_board(crate::common::fixture("version-2/side-lines.json")).unwrap();
    assert_eq!(parlour::peg::write_chains(game.all_moves()).join(" "), "D2-D4 D5-D3 B4-D4 D3-D5");
    assert_eq!((game.moves().len(), game.tree().jumps()), (2, 35));
}
