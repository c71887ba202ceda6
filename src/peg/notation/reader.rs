//! The part of reading that all notations share: stepping through the words, and checking each jump.

use std::collections::VecDeque;

use super::error::{Enclosure, Fault, MoveListError};
use super::list::{LONGEST_STUDY, ListStep};
use super::markup::{Mark, Marked};
use super::words::{JoiningX, Word, words};
use crate::peg::rules::tree::{MOST_SIDE_LINES, TreeLimit};
use crate::peg::{Hole, Jump, Position};
use crate::text::quoted_up_to;

/// What a round bracket has turned out to open.
enum Bracket {
    /// A bracket that follows no move only groups what is in it, as in `(D2, D4) (B3, D3)`.
    Grouping,
    /// A side line that begins after `fork` jumps, in place of the jumps `replaced`.
    SideLine { fork: usize, replaced: Vec<Jump>, items: usize },
}

/// One attempt to read a move list. An item of the list is one jump or one chain, as it is written.
pub struct Reader<'a> {
    text: &'a str,
    words: Box<dyn Iterator<Item = Word<'a>> + 'a>,
    /// The words that have been peeked at and not yet taken.
    ahead: VecDeque<Word<'a>>,
    /// The words of the item that is being read.
    taken: Vec<Word<'a>>,
    /// The marks that have yet to be reached.
    marks: &'a [(usize, Mark)],
    /// The brackets that are open, the outermost first.
    brackets: Vec<Bracket>,
    /// The number of jumps in the last item, if a side line may replace it.
    replaceable: Option<usize>,
    side_lines: usize,
    /// The position after `jumps`.
    pub position: Position,
    /// The jumps so far of the line that is being read.
    pub jumps: Vec<Jump>,
    pub steps: Vec<ListStep>,
    /// The byte at which the item that is being read starts.
    item_start: usize,
    /// The byte that follows the last word taken.
    item_end: usize,
    /// The number of items begun.
    items: usize,
}

impl<'a> Reader<'a> {
    pub fn new(Marked { text, marks, .. }: &'a Marked, position: &Position, joining_x: JoiningX) -> Self {
        Self {
            taken: Vec::new(),
            marks,
            brackets: Vec::new(),
            replaceable: None,
            side_lines: 0,
            steps: Vec::new(),
            text,
            words: Box::new(words(text, joining_x)),
            ahead: VecDeque::new(),
            position: position.clone(),
            jumps: Vec::new(),
            item_start: 0,
            item_end: 0,
            items: 0,
        }
    }

    /// The word that is `index` words after the next one, without taking it.
    pub fn peek(&mut self, index: usize) -> Option<Word<'a>> {
        while self.ahead.len() <= index {
            self.ahead.push_back(self.words.next()?);
        }
        Some(self.ahead[index])
    }

    /// Takes the next word into the item that is being read.
    pub fn take(&mut self) -> Result<Word<'a>, Fault> {
        let word = self.peek(0).ok_or(Fault::Unreadable)?;
        self.ahead.pop_front();
        self.taken.push(word);
        self.item_end = word.end();
        Ok(word)
    }

    /// Acts on the marks before the byte `end`. No side line begins `within_an_item`.
    fn pass_marks(&mut self, end: usize, within_an_item: bool) -> Result<(), Fault> {
        while let Some((_, mark)) = self.marks.first().filter(|(at, _)| *at < end) {
            self.marks = &self.marks[1..];
            let replaceable = if within_an_item { None } else { self.replaceable };
            match (mark, replaceable) {
                (Mark::Comment(words), _) => self.steps.push(ListStep::Comment(words.clone())),
                (Mark::Open, None) => self.brackets.push(Bracket::Grouping),
                (Mark::Open, Some(replaced)) => self.open_side_line(replaced)?,
                (Mark::Close, _) => self.close_bracket(),
            }
            if self.text.len() > LONGEST_STUDY && self.steps.len() > self.jumps.len() {
                return Err(Fault::TooLong);
            }
        }
        Ok(())
    }

    fn open_side_line(&mut self, replaced: usize) -> Result<(), Fault> {
        self.side_lines += 1;
        if self.side_lines > MOST_SIDE_LINES {
            return Err(TreeLimit::Lines.into());
        }
        let fork = self.jumps.len() - replaced;
        self.steps.push(ListStep::Branch { replaced });
        let replaced = self.take_back_to(fork);
        self.brackets.push(Bracket::SideLine { fork, replaced, items: self.items });
        self.items -= 1;
        self.replaceable = None;
        Ok(())
    }

    fn close_bracket(&mut self) {
        if let Some(Bracket::SideLine { fork, replaced, items }) = self.brackets.pop() {
            self.take_back_to(fork);
            replaced.iter().for_each(|&jump| self.position.toggle(jump));
            self.replaceable = Some(replaced.len());
            self.jumps.extend(replaced);
            self.items = items;
            self.steps.push(ListStep::Return);
        }
    }

    /// Takes back the jumps after the first `played`, and returns them.
    fn take_back_to(&mut self, played: usize) -> Vec<Jump> {
        let later = self.jumps.split_off(played);
        later.iter().rev().for_each(|&jump| self.position.toggle(jump));
        later
    }

    pub fn is_in_a_side_line(&self) -> bool {
        self.brackets.iter().any(|bracket| matches!(bracket, Bracket::SideLine { .. }))
    }

    pub fn next_is_tied(&mut self) -> bool {
        self.peek(0).is_some_and(|word| word.is_tied)
    }

    /// Whether the next word is a number that only counts the list's moves. Where `holes_are_numbers`, the test is
    /// stricter.
    fn next_is_counter(&mut self, holes_are_numbers: bool) -> bool {
        let Some(number) = self.peek(0).and_then(|word| word.number()) else { return false };
        let Some(next) = self.peek(1) else {
            return !holes_are_numbers && number > 0 && [self.items, self.jumps.len()].contains(&number);
        };
        if !holes_are_numbers {
            return next.number().is_none()
                || (next.starts_a_line() && [self.items, self.jumps.len()].contains(&number));
        }
        if self.peek(0).is_some_and(|word| word.gap.ends_with(['(', '['])) && !next.gap.starts_with([')', ']']) {
            return false;
        }
        let is_punctuated = next.gap.starts_with(['.', ')', ']', ':']);
        let leads_a_move = next.gap.contains(['(', '[']) || self.peek(2).is_some_and(|word| word.is_tied);
        !next.is_tied && (is_punctuated || (number == self.items + 1 && leads_a_move && next.gap.trim() != ","))
    }

    /// Reads each item of the list with `item`.
    pub fn read_all(
        &mut self,
        holes_are_numbers: bool,
        item: impl Fn(&mut Self) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        while let Some(first) = self.peek(0) {
            self.pass_marks(first.start, false)?;
            if self.next_is_counter(holes_are_numbers) {
                self.take()?;
                if self.peek(0).is_none_or(|next| next.number().is_some() && !holes_are_numbers) {
                    continue;
                }
            }
            let start = self.peek(0).unwrap_or(first).start;
            self.item_start = start;
            self.item_end = start;
            self.pass_marks(start, false)?;
            let is_grouped = matches!(self.brackets.last(), Some(Bracket::Grouping));
            let before = self.jumps.len();
            self.items += 1;
            self.taken.clear();
            item(self)?;
            self.replaceable = (!is_grouped).then_some(self.jumps.len() - before);
            self.pass_marks(self.item_end, true)?;
        }
        self.pass_marks(usize::MAX, false)?;
        if self.is_in_a_side_line() {
            return Err(Fault::Unclosed(Enclosure::Bracket));
        }
        if self.jumps.is_empty() {
            self.item_start = self.text.len() - self.text.trim_start().len();
            self.item_end = self.item_start + self.text.trim().len();
            return Err(Fault::Unreadable);
        }
        Ok(())
    }

    /// Reads two holes with `hole`, and then each further one that is tied on.
    pub fn chain(&mut self, hole: impl Fn(&mut Self) -> Result<Hole, Fault>) -> Result<(), Fault> {
        let mut from = hole(self)?;
        if self.peek(0).is_some_and(|word| word.starts_a_line() && !word.is_tied) {
            return Err(Fault::Unreadable);
        }
        loop {
            let next = hole(self)?;
            let jump = self.jump_by(from, next, &hole);
            self.play(jump)?;
            self.skip_jumped(jump, &hole)?;
            if !self.next_is_tied() {
                return Ok(());
            }
            from = jump.to;
        }
    }

    /// The jump from `from` that lands in `next`. If `next` is a neighbour and the hole behind it follows, it is the
    /// jump over `next` instead, as in `4 over 9 to 16`.
    pub fn jump_by(&mut self, from: Hole, next: Hole, hole: impl Fn(&mut Self) -> Result<Hole, Fault>) -> Jump {
        let over_next = self.position.lines_from(from).find(|jump| jump.over() == next);
        over_next.filter(|jump| self.takes_hole(jump.to, hole)).unwrap_or(Jump { from, to: next })
    }

    /// Passes over the hole of the peg that `jump` takes, if that follows it. No move can start from that hole.
    pub fn skip_jumped(&mut self, jump: Jump, hole: impl Fn(&mut Self) -> Result<Hole, Fault>) -> Result<(), Fault> {
        let Some(next) = self.peek(0) else { return Ok(()) };
        let is_alone = |after: Word| !after.is_tied && !after.gap.starts_with(['.', ':']);
        let may_be_jumped = next.is_tied
            || (next.gap.trim() == "," && self.taken.first().is_some_and(|first| first.gap.ends_with(['(', '['])))
            || (next.gap.trim() == "(" && self.peek(1).is_none_or(is_alone));
        let is_skipped = may_be_jumped && self.takes_hole(jump.over(), hole);
        if next.is_jumped && !is_skipped { Err(Fault::Takes(jump.over())) } else { Ok(()) }
    }

    /// Takes the next hole if it is `wanted` and on the same line, and says whether it was.
    fn takes_hole(&mut self, wanted: Hole, hole: impl Fn(&mut Self) -> Result<Hole, Fault>) -> bool {
        let words = self.taken.len();
        let end = self.item_end;
        if self.peek(0).is_some_and(|word| !word.starts_a_line()) && hole(self) == Ok(wanted) {
            return true;
        }
        for word in self.taken.split_off(words).into_iter().rev() {
            self.ahead.push_front(word);
        }
        self.item_end = end;
        false
    }

    /// Plays `jump` and adds it to the list, if it is legal.
    pub fn play(&mut self, jump: Jump) -> Result<(), Fault> {
        self.position.check(jump)?;
        self.position.toggle(jump);
        self.jumps.push(jump);
        self.steps.push(ListStep::Jump(jump));
        Ok(())
    }

    /// The error for the item that is being read, which it quotes whole.
    pub fn error(&mut self, fault: Fault, looks_like_moves: bool) -> MoveListError {
        const LONGEST: usize = 120;
        // An item that is not understood has no known end, so it runs to the next comma or line.
        let is_unclear = matches!(fault, Fault::Unreadable) && !self.text[self.item_start..self.item_end].contains('-');
        let goes_on = |word: Word| word.is_tied || (is_unclear && word.gap == " ");
        while self.item_start == self.item_end || self.peek(0).is_some_and(goes_on) {
            if self.take().is_err() {
                break;
            }
        }
        let mut start = self.item_start;
        let mut end = self.item_end;
        // The quotation takes in the brackets around the item.
        start -= usize::from(self.text[..start].ends_with(['(', '[']));
        let opened =
            self.text[start..end].rfind(['(', '[']).filter(|&at| !self.text[start + at..end].contains([')', ']']));
        if opened.is_some() {
            end += self.text[end..].find([')', ']', '\n']).map_or(0, |at| at + 1);
        }
        let line = self.text[..start].matches('\n').count() + 1;
        let item = quoted_up_to(LONGEST, self.text[start..end].trim());
        MoveListError { number: self.jumps.len() + 1, line, item, fault, looks_like_moves }
    }
}
