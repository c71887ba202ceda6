//! Whole games as text, with their names, goals, side lines and comments.

use std::sync::Arc;

use parlour::peg::puzzles::challenge::Challenge;
use parlour::peg::rules::tree::{LONGEST_COMMENT, MOST_COMMENTS, MOST_DEPTH};
use parlour::peg::{BoardType, Outline, PegSolitaire, write_chains};
use parlour::save::diagram;
use parlour::save::import::study;
use parlour::session::{Board, Document};
use parlour::{Random, save};
use proptest::prelude::*;

use super::{game_in, refusal, text_of};
use crate::common::{seeded, variants};

const TRIANGLE: &str = "lattice: triangular\n.\nPP\nPPP\nPPPP\nPPPPP\n";
const MOVES: &str = "1. A3-A1 {Both first jumps are alike.} 2. C3-A3 (2. A5-A3 {Also wins.} 3. C4-A2) 3. E5-C3";

fn board_in(text: &str) -> Board {
    let Document::Peg(board) = save::parse(text.as_bytes(), None).unwrap() else { panic!("not a peg game") };
    Arc::unwrap_or_clone(board)
}

/// Each point of a game, as the jumps that lead to it and its comment. The main line comes first.
fn points(game: &PegSolitaire) -> Vec<(String, Option<String>)> {
    let Outline { main, sides, comments, .. } = Outline::of(game.tree());
    let mut lines = vec![(0, main)];
    for side in sides {
        lines.push((side.after + 1, [&lines[side.parent].1[..side.after], &side.jumps].concat()));
    }
    let mut points = Vec::new();
    for (number, (first, jumps)) in lines.iter().enumerate() {
        for after in *first..=jumps.len() {
            let comment = comments.iter().find(|comment| (comment.line, comment.after) == (number, after));
            points.push((write_chains(&jumps[..after]).join(" "), comment.map(|comment| comment.text.clone())));
        }
    }
    points[lines[0].1.len() + 1..].sort();
    points
}

#[test]
fn a_study_has_its_name_goal_side_line_and_comments() {
    let text = format!("name: Corner start\ngoal: A1\n{TRIANGLE}\n{MOVES}\n");
    let coloured = text.replace(MOVES, &format!("\u{1b}[1m{MOVES}\u{1b}[0m"));
    let from_a_forum = text.replace(MOVES, &MOVES.replace(' ', "\u{A0}"));
    for dressed in [
        coloured,
        from_a_forum,
        text.clone(),
        text.replace('\n', "\r\n"),
        format!("```text\n{text}```"),
        format!("\u{FEFF}{text}\n\n"),
    ] {
        let board = board_in(&dressed);
        assert_eq!((board.title.as_str(), board.game.start().goal().hole()), ("Corner start", "A1".parse().ok()));
        let expected = [
            ("", None),
            ("A3-A1", Some("Both first jumps are alike.")),
            ("A3-A1 C3-A3", None),
            ("A3-A1 C3-A3 E5-C3", None),
            ("A3-A1 A5-A3", Some("Also wins.")),
            ("A3-A1 A5-A3 C4-A2", None),
        ];
        assert_eq!(points(&board.game), expected.map(|(line, comment)| (line.to_owned(), comment.map(str::to_owned))));
        assert_eq!(board.game.moves().len(), 3);
    }
    let mut game = PegSolitaire::from_type(BoardType::Triangle);
    game.play_text(MOVES).unwrap();
    assert_eq!(points(&game), points(&game_in(text)));
}

#[test]
fn only_comments_need_version_3() {
    let version = |moves: &str| {
        let document = Document::Peg(board_in(&format!("{TRIANGLE}\n{moves}")).into());
        serde_json::from_str::<serde_json::Value>(&text_of(&document)).unwrap()["version"].clone()
    };
    assert_eq!(["A3-A1", "A3-A1 (C3-A1)", "A3-A1 {Good.}"].map(version), [1, 2, 3]);
}

#[test]
fn a_study_past_a_limit_or_left_open_is_refused_with_its_cause() {
    for (moves, cause) in [
        (format!("A3-A1 {{{}}}", "é".repeat(LONGEST_COMMENT + 1)), "line 8: a comment may have 1,000 characters"),
        (format!("A3-A1 {}", "{Yes.}".repeat(MOST_COMMENTS + 1)), "a game may have 5,000 comments"),
        (format!("A3-A1 {}", "(C3-A1 ".repeat(MOST_DEPTH + 2)), "100"),
        (format!("A3-A1 {}", "(".repeat(1_000_000)), "100"),
        ("A3-A1\nC3-A3 {Oh".to_owned(), "line 9: a comment is opened and not closed"),
        ("A3-A1 (C3-A1".to_owned(), "a bracket is opened and not closed"),
        ("A3-A1 (A5-A3)".to_owned(), "in a side line"),
    ] {
        let refusal = refusal(format!("{TRIANGLE}\n{moves}"));
        assert!(refusal.contains(cause), "{cause}: {refusal}");
    }
}

#[test]
fn a_comment_stays_text_in_a_diagram_and_in_a_study() {
    let mut game = game_in(format!("{TRIANGLE}\nA3-A1"));
    game.set_comment("</text><script>&\u{1b}[2J}\n{").unwrap();
    let picture = diagram::strip("Mine", &game, &Challenge::of(game.start(), None, &parlour::Unwatched)).unwrap();
    assert!(picture.contains("&lt;/text&gt;&lt;script&gt;&amp;?[2J} {"), "{picture}");
    assert!(study::write("Mine", &game).ends_with("1. A3-A1 {</text><script>&\\x1B;[2J\\}\\n\\{}\n"));
}

pub const COMMENT: &str = "(\\{|\\}|\\(|\\)|\\\\|\n|\r| |\t|n|x1B;|3|,|\"|:|#|D2-D4|PP\\.|goal: A1|name: |```|\"parlour\"|Borg|\u{1b}|é|\u{FEFF}|\u{2028}|.){1,8}";

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_study_and_a_save_read_back_as_the_same_game(
        start in variants(6, 6),
        name in "[!-~é]([ -~é]{0,20}[!-~])?",
        steps in prop::collection::vec((0..10_usize, any::<u64>(), COMMENT), 0..30),
    ) {
        let mut game = PegSolitaire::from_position(start);
        for (kind, seed, comment) in steps {
            match kind {
                0 | 1 => game.go_to(seed as usize % (game.moves().len() + 1)),
                2 | 3 => game.set_comment(&comment).unwrap(),
                _ => drop(game.play_random(&mut Random::new(seed))),
            }
        }
        let text = study::write(&name, &game);
        prop_assert!(!text.contains(|c: char| c.is_control() && c != '\n'));
        let read = board_in(&text);
        prop_assert_eq!((&read.title, read.game.start()), (&name, game.start()), "{}", text);
        prop_assert_eq!(points(&read.game), points(&game), "{}", text);
        let saved = game_in(text_of(&Document::Peg(Board::new(&name, game.clone()).into())));
        prop_assert_eq!(points(&saved), points(&game));
    }
}
