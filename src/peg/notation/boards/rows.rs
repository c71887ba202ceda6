//! Decides which lines are rows of a board.

use super::lines::Line;
use super::symbols::{Meaning, RULES, Symbols, Token, words};
use crate::peg::State;

/// The most numbers in a line of figures, and the most digits in each of them.
const MOST_FIGURES: usize = 4;

/// One symbol of a row. Its fields are narrow, since a stretch of text may hold millions.
#[derive(Clone, Copy)]
pub struct Cell {
    /// The distance from the margin.
    pub x: u32,
    /// How many separators stand before the cell.
    pub field: u16,
    pub meaning: Meaning,
    pub is_joined: bool,
}

/// What else a row could be.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Likeness {
    #[default]
    None,
    /// A few numbers, such as a board's size or a move.
    Figures,
    /// A short word, a heading or an ellipsis.
    Remark,
    /// One repeated character, as rules are drawn with.
    Rule,
}

/// A line that is cut into cells.
#[derive(Clone, Default)]
pub struct Row {
    pub line: usize,
    pub place: usize,
    pub cells: Vec<Cell>,
    /// The spaces, and the tabs, before the first cell.
    pub indent: (usize, usize),
    pub label: Option<usize>,
    pub is_listed: bool,
    /// Whether the row follows a prompt on its line, so that its distance from the margin means nothing.
    pub follows_prompt: bool,
    /// Whether a line of words stands between this row and the one before it.
    pub follows_words: bool,
    pub likeness: Likeness,
    /// Whether some symbol has several characters.
    pub has_long_symbol: bool,
    /// A symbol among the holes that stands for nothing.
    pub stray: Option<String>,
}

impl Row {
    /// The number of cells that are, or may be meant as, holes.
    pub fn holes(&self) -> usize {
        self.cells.len() - self.count(Meaning::NoHole)
    }

    pub fn count(&self, meaning: Meaning) -> usize {
        self.cells.iter().filter(|cell| cell.meaning == meaning).count()
    }

    pub fn is_spaced(&self) -> bool {
        self.cells.iter().all(|cell| !cell.is_joined)
    }
}

/// The rows among `lines`. Rows with no hole count only if the text `is_one_board`, since otherwise they may be rules.
pub fn of(lines: &[Line], symbols: &Symbols, is_one_board: bool) -> Vec<Row> {
    const SHORTEST_LONG_RULE: usize = 12;
    let mut rows = Vec::new();
    let mut follows_words = false;
    for line in lines {
        match row(line, symbols).filter(|row| row.holes() > 0 || is_one_board) {
            Some(row) => rows.push(Row { follows_words: std::mem::take(&mut follows_words), ..row }),
            None => follows_words |= symbols.tokens(&line.text).iter().any(is_wording),
        }
    }
    // A rule may be drawn with a hole's symbol. It is then not spaced as the rows are, or is far longer.
    let sure_rows = || rows.iter().filter(|row| row.likeness == Likeness::None && !row.follows_prompt);
    let longest = sure_rows().map(|row| row.cells.len()).max().filter(|_| !is_one_board);
    if let Some(longest) = longest {
        let are_spaced = longest > 1 && sure_rows().all(Row::is_spaced);
        let is_long = |row: &Row| row.cells.len() >= SHORTEST_LONG_RULE.max(longest + 3);
        rows.retain(|row| row.likeness != Likeness::Rule || !(are_spaced || is_long(row)));
    }
    rows
}

fn is_wording(token: &Token) -> bool {
    token.meaning != Meaning::NoHole && token.text.contains(char::is_alphanumeric)
}

/// The row that a line holds, if it holds one. A prompt may stand before it, and a remark at some distance after it.
fn row(line: &Line, symbols: &Symbols) -> Option<Row> {
    let tokens = symbols.tokens(&line.text);
    if is_heading(&line.text, &tokens) {
        return None;
    }
    let is_cells = |word: &[Token]| word.iter().all(Token::is_known);
    let words: Vec<&[Token]> = words(&tokens).filter(|word| is_cells(word) || !is_arrow(word)).collect();
    let leading = words.iter().take_while(|word| is_cells(word)).count();
    let trailing = words.iter().rev().take_while(|word| is_cells(word)).count();
    let is_whole = leading == words.len() || is_remark(&words, leading);
    let follows_prompt = !is_whole && !has_only_strays(&words);
    let tokens = match (is_whole, follows_prompt) {
        (true, _) => words[..leading].concat(),
        (_, true) => words[words.len() - trailing..].concat(),
        _ => words.concat(),
    };
    let cell = |token: &Token| Cell {
        x: token.end as u32 - 1,
        field: token.field as u16,
        meaning: token.meaning,
        is_joined: token.is_joined,
    };
    let indent = &line.text[..line.text.len() - line.text.trim_start().len()];
    Some(Row {
        line: line.number,
        place: line.place,
        cells: tokens.first().map(|_| tokens.iter().map(cell).collect())?,
        indent: (indent.matches(' ').count(), indent.matches('\t').count()),
        label: line.label,
        is_listed: line.is_listed,
        follows_prompt,
        follows_words: false,
        likeness: if line.label.is_some() || line.is_listed { Likeness::None } else { likeness(&tokens) },
        has_long_symbol: tokens.iter().any(Token::is_long),
        stray: tokens.iter().find(|token| !token.is_known()).map(|token| token.text.to_owned()),
    })
}

/// Whether a line is a number between rules, as `--- 1 ---` is, or counts the columns, as `a b c` and `0 1 2 3` do.
pub fn is_heading(line: &str, tokens: &[Token]) -> bool {
    let is_rule = |word: &str| word.len() > 1 && word.chars().all(|c| RULES.contains(c));
    let is_ruled = match line.split_whitespace().take(4).collect::<Vec<&str>>()[..] {
        [rule, number] => is_rule(rule) && number.parse::<u32>().is_ok(),
        [rule, number, other] => is_rule(rule) && number.parse::<u32>().is_ok() && is_rule(other),
        _ => false,
    };
    let marks = tokens.iter().flat_map(|token| token.text.bytes()).take(MOST_FIGURES);
    let marks: Vec<u8> = marks.map(|byte| byte.to_ascii_lowercase()).collect();
    let counts_up = marks.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    is_ruled || (marks.len() > 2 && counts_up && !tokens.iter().all(Token::is_known))
}

pub fn is_figures(tokens: &[Token]) -> bool {
    words(tokens).count() <= MOST_FIGURES
        && words(tokens).all(|word| word.len() <= MOST_FIGURES)
        && tokens.iter().all(|token| token.text.bytes().all(|byte| byte.is_ascii_digit()))
}

fn likeness(tokens: &[Token]) -> Likeness {
    let is_at_margin = tokens[0].start() <= 1;
    let is_uniform = tokens[1..].iter().all(|token| token.is_joined && token.text == tokens[0].text);
    let is_short = tokens.iter().filter(|token| token.meaning != Meaning::NoHole).count() <= MOST_FIGURES;
    let has_peg = tokens.iter().any(|token| token.meaning == Meaning::Hole(State::Peg));
    if is_uniform && tokens.len() > 2 && RULES.contains(tokens[0].text) {
        Likeness::Rule
    } else if is_at_margin && is_figures(tokens) {
        Likeness::Figures
    } else if is_short && (!tokens.iter().all(Token::is_hole) || (is_at_margin && !has_peg)) {
        Likeness::Remark
    } else {
        Likeness::None
    }
}

/// Whether the words after the first `cells` stand apart from them, as a remark or a key to the holes' names does.
fn is_remark(words: &[&[Token]], cells: usize) -> bool {
    let (row, rest) = words.split_at(cells);
    let (Some([.., last]), Some([next, ..])) = (row.last(), rest.first()) else { return false };
    let letters = |word: &&[Token]| word.iter().flat_map(|token| token.text.matches(char::is_alphabetic)).count();
    let is_prose = rest.iter().any(|word| letters(word) > 2 && word.iter().any(|token| token.is_long()));
    let is_key = rest.concat().iter().all(|token| token.text.chars().all(char::is_alphanumeric));
    match next.start().saturating_sub(last.end) {
        0 | 1 => false,
        2 => is_prose,
        _ => is_prose || (is_key && 2 * rest.iter().filter(|word| word[0].is_known()).count() < rest.len().max(2)),
    }
}

/// Whether a word is an arrow, which may stand between two boards.
fn is_arrow(word: &[Token]) -> bool {
    let text: String = word.iter().map(|token| token.text).collect();
    text.ends_with(['>', '\u{2192}', '\u{21D2}'])
        && text.chars().all(|c| "-=>\u{2192}\u{21D2}".contains(c))
        && word[0].start() > 0
}

/// Whether a line is a row but for a few unknown symbols, as when a program marks its last move.
fn has_only_strays(words: &[&[Token]]) -> bool {
    let tokens = words.concat();
    let (known, strays): (Vec<&Token>, Vec<&Token>) = tokens.iter().partition(|token| token.is_known());
    let has_long_symbols = known.iter().any(|token| token.is_long());
    let is_prose = |token: &&Token| (token.is_long() && !has_long_symbols) || token.text.contains([':', '>']);
    let is_evenly_spaced = words.len() == 1 || words.len() == tokens.len();
    known.iter().any(|token| token.is_hole())
        && !strays.iter().any(is_prose)
        && !(tokens[0].start() == 0 && is_figures(&tokens))
        && (known.len() > 2 * strays.len() || (is_evenly_spaced && known.len() >= strays.len()))
}
