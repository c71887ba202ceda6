//! Writes moves in Parlour's own notation.

use super::escape::escape;
use crate::peg::rules::tree::{GameTree, Line};
use crate::peg::{Jump, chains};

/// A study's lines are broken once they are this long.
const LINE_LENGTH: usize = 72;

/// A chain as text, such as `C2-C4-C6`.
pub fn write_chain(chain: &[Jump]) -> String {
    let holes = chain.first().map(|jump| jump.from).into_iter().chain(chain.iter().map(|jump| jump.to));
    holes.map(|hole| hole.to_string()).collect::<Vec<_>>().join("-")
}

/// Each chain of `line` as text.
pub fn write_chains(line: &[Jump]) -> Vec<String> {
    chains(line).map(write_chain).collect()
}

/// Every line of a game, with its chains numbered, its comments in braces and its side lines in round brackets.
pub fn write_tree(tree: &GameTree) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in tree_words(tree, &|comment| format!("{{{}}}", escape(comment))) {
        if text.len() > line_start && text.len() - line_start + word.len() >= LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += &word;
    }
    text
}

/// The moves and the comments of [`write_tree`] one by one, with each comment as `write_comment` gives it.
pub fn tree_words(tree: &GameTree, write_comment: &dyn Fn(&str) -> String) -> Vec<String> {
    let mut words = Vec::from_iter(tree.main.comments.get(&0).map(|comment| write_comment(comment)));
    add_line(&tree.main, None, 0, write_comment, &mut words);
    words
}

/// Adds the words of `line`, which follows the jump `before` in the chain with this `number`.
///
/// A comment follows the move before it, and a side line replaces that move. So a chain is written in several moves
/// where a comment or a side line falls within it, and only the first of them has a number.
fn add_line(
    line: &Line,
    mut before: Option<Jump>,
    mut number: usize,
    write_comment: &dyn Fn(&str) -> String,
    words: &mut Vec<String>,
) {
    let mut sides: Vec<&Line> = line.sides.iter().collect();
    sides.sort_by_key(|side| side.after);
    let mut sides = sides.as_slice();
    let mut played = line.after;
    while played < line.end() {
        let replacing = sides.split_off(..sides.partition_point(|side| side.after == played)).unwrap_or_default();
        let next_side = sides.first().map_or(line.end(), |side| side.after);
        let next_comment = line.comments.range(played + 1..).next().map_or(line.end(), |(&after, _)| after);
        let unbroken = &line.rest(played)[..next_side.min(next_comment) - played];
        let Some(jumps) = chains(unbroken).next() else { return };
        let starts_chain = before.is_none_or(|before| before.to != jumps[0].from);
        let label = if starts_chain { format!("{}. ", number + 1) } else { String::new() };
        words.push(label + &write_chain(jumps));
        played += jumps.len();
        words.extend(line.comments.get(&played).map(|comment| write_comment(comment)));
        for side in replacing {
            let first = words.len();
            add_line(side, before, number, write_comment, words);
            words[first].insert(0, '(');
            words.last_mut().into_iter().for_each(|last| last.push(')'));
        }
        number += usize::from(starts_chain);
        before = jumps.last().copied();
    }
}
