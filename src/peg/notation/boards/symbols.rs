//! The symbols that boards are drawn with, and the cutting of a line into them.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::peg::State;

/// Marks that may stand between cells.
const SEPARATORS: &str = "\t,;|";
/// Quotes and brackets, which surround cells in source code and spreadsheets.
const WRAPPERS: &str = "\"'[]{}()\u{201C}\u{201D}\u{2018}\u{2019}";
/// The characters that rules and code fences are drawn with.
pub const RULES: &str = "-=+_*#~`:/.\u{2014}";

/// What a text grid has for a peg, for an empty hole and, if it is named, for no hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub peg: String,
    pub empty: String,
    pub no_hole: Option<String>,
}

/// The text without the characters that are not seen, or that only choose how an emoji is drawn.
pub fn visible(text: &str) -> String {
    text.replace(['\r', '\u{FEFF}', '\u{200B}', '\u{FE0E}', '\u{FE0F}'], "")
}

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Hole(State),
    NoHole,
    Unknown,
}

/// One symbol of a line, or one word of its prose.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub meaning: Meaning,
    /// The distance from the margin to the token's end, in the widths of a terminal's characters. Numbers of different
    /// lengths are printed with their ends in line.
    pub end: usize,
    /// How many separators stand before the token.
    pub field: usize,
    /// Whether the token follows another with no spacing between them.
    pub is_joined: bool,
}

impl Token<'_> {
    pub fn start(&self) -> usize {
        self.end.saturating_sub(self.text.width())
    }

    pub fn is_hole(&self) -> bool {
        matches!(self.meaning, Meaning::Hole(_))
    }

    pub fn is_known(&self) -> bool {
        self.meaning != Meaning::Unknown
    }

    pub fn is_long(&self) -> bool {
        self.text.chars().nth(1).is_some()
    }
}

/// The runs of tokens with no spacing between them.
pub fn words<'a, 'b>(tokens: &'b [Token<'a>]) -> impl DoubleEndedIterator<Item = &'b [Token<'a>]> {
    tokens.chunk_by(|_, later| later.is_joined)
}

impl Symbols {
    /// Names the symbols for a peg and an empty hole. They must differ, and each must be a visible character or a word
    /// such as `-1`.
    pub fn new(peg: impl ToString, empty: impl ToString) -> Option<Self> {
        let peg = visible(&peg.to_string());
        let empty = visible(&empty.to_string());
        let is_symbol = |symbol: &str| !symbol.is_empty() && !symbol.contains(char::is_whitespace);
        (peg != empty && is_symbol(&peg) && is_symbol(&empty)).then_some(Self { peg, empty, no_hole: None })
    }

    /// Adds the symbol for no hole, unless it already means a peg or an empty hole.
    pub fn with_no_hole(self, symbol: &str) -> Self {
        Self {
            no_hole: Some(visible(symbol)).filter(|symbol| !matches!(self.meaning(symbol), Meaning::Hole(_))),
            ..self
        }
    }

    /// The symbols that need not be named: `P` and `.`.
    pub fn usual() -> Self {
        Self { peg: "P".to_owned(), empty: ".".to_owned(), no_hole: None }
    }

    /// Whether these are `P` and `.`.
    pub fn are_usual(&self) -> bool {
        self.meaning("P") == Meaning::Hole(State::Peg) && self.meaning(".") == Meaning::Hole(State::Empty)
    }

    /// What a symbol stands for. Its case is ignored, unless only the case tells two symbols apart.
    pub fn meaning(&self, symbol: &str) -> Meaning {
        match symbol {
            _ if symbol == self.peg => Meaning::Hole(State::Peg),
            _ if symbol == self.empty => Meaning::Hole(State::Empty),
            _ if Some(symbol) == self.no_hole.as_deref() => Meaning::NoHole,
            _ if symbol.eq_ignore_ascii_case(&self.peg) => Meaning::Hole(State::Peg),
            _ if symbol.eq_ignore_ascii_case(&self.empty) => Meaning::Hole(State::Empty),
            _ => Meaning::Unknown,
        }
    }

    fn is_spacing(&self, c: char) -> bool {
        let is_frame = || SEPARATORS.contains(c) || WRAPPERS.contains(c) || ('\u{2500}'..='\u{257F}').contains(&c);
        c == ' ' || (!c.is_alphanumeric() && is_frame() && self.meaning(c.encode_utf8(&mut [0; 4])) == Meaning::Unknown)
    }

    /// Cuts a line into tokens.
    pub fn tokens<'a>(&self, line: &'a str) -> Vec<Token<'a>> {
        const TAB_WIDTH: usize = 8;
        let mut tokens = Vec::new();
        let mut rest = line;
        let mut end = 0;
        let mut field = 0;
        while let Some(first) = rest.chars().next() {
            if self.is_spacing(first) {
                field += usize::from(SEPARATORS.contains(first));
                end += if first == '\t' { TAB_WIDTH - end % TAB_WIDTH } else { first.width().unwrap_or(1) };
                rest = &rest[first.len_utf8()..];
                continue;
            }
            let (word, after) = rest.split_at(rest.find(|c| self.is_spacing(c)).unwrap_or(rest.len()));
            for (index, text) in self.split(word).into_iter().enumerate() {
                end += text.width().max(1);
                tokens.push(Token { text, meaning: self.meaning(text), end, field, is_joined: index > 0 });
            }
            rest = after;
        }
        tokens
    }

    /// Cuts a word into symbols: the named ones where they fit, and single characters elsewhere. A negative number stays
    /// whole, and so does a word that is mostly of other characters.
    fn split<'a>(&self, word: &'a str) -> Vec<&'a str> {
        // The longest name is tried first, so that `-1` is not taken for `-` and `1`.
        let mut lengths = [self.peg.len(), self.empty.len(), self.no_hole.as_ref().map_or(0, String::len)];
        lengths.sort_unstable_by_key(|&length| std::cmp::Reverse(length));
        let mut pieces = Vec::new();
        let mut unknown = Vec::new();
        let mut rest = word;
        while let Some(first) = rest.chars().next() {
            let mut starts = lengths.iter().filter_map(|&length| rest.get(..length));
            let named = starts.find(|start| self.meaning(start) != Meaning::Unknown);
            let (piece, after) = rest.split_at(named.map_or(first.len_utf8(), str::len));
            pieces.push(piece);
            unknown.extend(named.is_none().then_some(piece));
            rest = after;
        }
        let is_negative = unknown.first() == Some(&"-") && word.len() == 2 && word.parse::<i8>().is_ok();
        let is_prose = 2 * unknown.len() > pieces.len() && unknown.iter().any(|&piece| piece != unknown[0]);
        if is_negative || is_prose { vec![word] } else { pieces }
    }
}
