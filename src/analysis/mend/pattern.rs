//! A tiny language for spotting a habit in a line's tokens.
//!
//! Pieces are split by spaces. `^` and `$` are the start and the end of the line, `·` is a
//! place with no space, and `‖` is one with no operator on either side. A capital is a hole, and a
//! hole that comes twice must hold the same both times:
//!
//! | | |
//! |---|---|
//! | `A` `B` `C` | as few tokens as will do, with their brackets paired |
//! | `P` `Q` | the same, unless it starts with `-`, as a place counted from the end does |
//! | `E` | all of a sum: values, and the operators between them |
//! | `X` `Y` | one value, with any brackets that follow it |
//! | `V` | the same, starting with a variable |
//! | `N` `M` | a name |
//! | `U` | a word that is not known |
//! | `I` `J` | a number |
//! | `K` | a number other than 1 |
//! | `T` | a text |
//! | `Z` | a robot |
//! | `D` | a direction |
//! | `S` | any tokens, perhaps none, in a line that does not parse |
//! | `R` | the rest of the line, perhaps nothing |
//! | `W` | the same, unless it starts with `=`, `>` or an opening bracket |
//!
//! Anything else stands for itself. `¦` parts alternatives, and `~` makes a piece optional.
//!
//! A one-value hole at a pattern's edge may be only a piece of a sum. If the cure would part it
//! from the rest, as in `n is divisible by k + 1`, the row needs `E` or `‖` there.

use std::ops::Range;

use super::draft::Draft;
use crate::syntax::token::TokenKind;
use crate::words::Role;

const GLUE: &str = "·";
const EDGE: &str = "‖";

pub(super) struct Pattern {
    pieces: Vec<&'static str>,
    /// For each piece that must be spelt out, its alternatives. They rule out most lines at a
    /// glance.
    needs: Vec<WordFilter>,
}

impl Pattern {
    pub(super) fn new(text: &'static str) -> Self {
        let pieces: Vec<&str> = text.split(' ').collect();
        let is_spelt_out = |piece: &&&str| {
            ![GLUE, EDGE].contains(piece)
                && !matches!(piece.as_bytes(), b"^" | b"$" | [b'A'..=b'Z'] | [b'~', ..])
        };
        Self {
            needs: pieces
                .iter()
                .filter(is_spelt_out)
                .map(|piece| WordFilter::of(piece.split('¦')))
                .collect(),
            pieces,
        }
    }

    /// Whether a line with these `words` could match.
    pub(super) fn may_match(&self, words: WordFilter) -> bool {
        self.needs.iter().all(|need| need.0 & words.0 != 0)
    }
}

/// A Bloom filter of how some words start: up to the first sign, or else with that sign.
#[derive(Clone, Copy)]
pub(super) struct WordFilter(u128);

impl WordFilter {
    pub(super) fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let bit = |word: &str| {
            let letters = word.bytes().take_while(u8::is_ascii_alphanumeric).count();
            let start = word.bytes().take(letters.max(1));
            1 << (start.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
                % 127)
        };
        Self(words.fold(0, |bits, word| bits | bit(word)))
    }
}

/// Where a pattern was found, in tokens.
#[derive(Clone, Default)]
pub(super) struct Found {
    pub(super) whole: Range<usize>,
    /// The first piece that is no hole: the mark of the habit.
    pub(super) mark: Option<Range<usize>>,
    holes: Vec<(char, Range<usize>)>,
}

impl Draft<'_> {
    /// Where `pattern` first matches.
    pub(super) fn find(&self, Pattern { pieces, .. }: &Pattern, keys: &[String]) -> Option<Found> {
        let starts = if pieces[0] == "^" { 0..1 } else { 0..self.tokens.len() };
        starts.into_iter().find_map(|start| {
            self.match_from(pieces, keys, Found { whole: start..start, ..Found::default() })
        })
    }

    fn match_from(&self, pieces: &[&str], keys: &[String], found: Found) -> Option<Found> {
        let Some((&piece, rest)) = pieces.split_first() else { return Some(found) };
        let (at, count) = (found.whole.end, self.tokens.len());
        let go_on = |end: usize, hole: Option<char>| {
            let mut found = Found { whole: found.whole.start..end, ..found.clone() };
            match hole {
                Some(hole) => found.holes.push((hole, at..end)),
                None if end > at && !piece.starts_with('~') => {
                    found.mark.get_or_insert(at..end);
                }
                None => {}
            }
            self.match_from(rest, keys, found)
        };
        match piece.as_bytes() {
            _ if piece == GLUE => self.is_glued(at).then(|| go_on(at, None))?,
            _ if piece == EDGE => {
                let mut beside = at.saturating_sub(1)..=at;
                (!beside.any(|index| self.is_operator(index))).then(|| go_on(at, None))?
            }
            b"^" => go_on(at, None),
            b"$" => (at == count).then(|| go_on(at, None))?,
            &[hole @ b'A'..=b'Z'] => {
                let earlier = found.holes.iter().find(|(name, _)| *name == char::from(hole));
                let is_same = |end: &usize| {
                    earlier.is_none_or(|(_, run)| keys[run.clone()] == keys[at..*end])
                };
                self.hole_ends(hole, at)
                    .into_iter()
                    .filter(is_same)
                    .find_map(|end| go_on(end, Some(char::from(hole))))
            }
            _ => {
                let (choices, is_optional) =
                    piece.strip_prefix('~').map_or((piece, false), |choices| (choices, true));
                let ends =
                    choices.split('¦').filter_map(|choice| self.literal_end(choice, keys, at));
                ends.chain(is_optional.then_some(at)).find_map(|end| go_on(end, None))
            }
        }
    }

    /// Where `literal` ends, if the tokens from `at` spell it with no space between them.
    fn literal_end(&self, mut literal: &str, keys: &[String], at: usize) -> Option<usize> {
        for (index, key) in keys.iter().enumerate().skip(at) {
            literal = literal
                .strip_prefix(key.as_str())
                .filter(|_| index == at || !self.tokens[index].spaced)?;
            if literal.is_empty() {
                return Some(index + 1).filter(|_| !(self.is_own_name(at) && index == at));
            }
        }
        None
    }

    fn hole_ends(&self, hole: u8, at: usize) -> Vec<usize> {
        let kind = self.kind(at);
        let one_if = |fits: bool| if fits { vec![at + 1] } else { Vec::new() };
        match hole {
            b'R' => vec![self.tokens.len()],
            b'S' => (at..=self.tokens.len()).filter(|_| self.expected.is_some()).collect(),
            b'W' if matches!(kind, TokenKind::Equals | TokenKind::Greater)
                || kind.nesting() > 0 =>
            {
                Vec::new()
            }
            b'W' => vec![self.tokens.len()],
            b'N' | b'M' => one_if(kind.is_name()),
            b'U' => one_if(self.is_unknown(at)),
            b'I' | b'J' => one_if(kind == TokenKind::Number),
            b'K' => one_if(kind == TokenKind::Number && self.key(at) != "1"),
            b'T' => one_if(kind == TokenKind::Text),
            b'Z' => one_if(matches!(kind, TokenKind::Robot(_))),
            b'D' => one_if(kind.role() == Some(Role::Direction)),
            b'V' => self
                .value_end(at)
                .filter(|_| kind.is_name() && self.scope.is_value(&self.key(at)))
                .into_iter()
                .collect(),
            b'X' | b'Y' => self.value_end(at).into_iter().collect(),
            b'E' => self.sum_end(at).into_iter().collect(),
            b'P' | b'Q' if kind == TokenKind::Minus => Vec::new(),
            _ => self.paired_ends(at).collect(),
        }
    }

    /// Whether the token makes one value of its neighbours, here or in another language.
    fn is_operator(&self, index: usize) -> bool {
        match &*self.key(index) {
            "+" | "-" | "*" | "/" | "mod" | "of" | "%" | "^" => true,
            _ if self.is_own_name(index) => false,
            "plus" | "minus" | "multiplied" | "divided" | "div" | "modulo" | "squared" => true,
            "." | "'" | "times" => self.value_end(index + 1).is_some(),
            _ => false,
        }
    }

    fn sum_end(&self, at: usize) -> Option<usize> {
        let end = self.value_end(at + usize::from(self.is(at, TokenKind::Minus)))?;
        if self.is_operator(end) { self.sum_end(end + 1) } else { Some(end) }
    }

    /// Each place where the tokens from `at` have their brackets paired.
    fn paired_ends(&self, at: usize) -> impl Iterator<Item = usize> {
        let depths = (at..self.tokens.len()).scan(0, |depth, index| {
            *depth += self.kind(index).nesting();
            (*depth >= 0).then_some((index + 1, *depth))
        });
        depths.filter(|&(_, depth)| depth == 0).map(|(end, _)| end)
    }

    fn value_end(&self, at: usize) -> Option<usize> {
        let kind = self.kind(at);
        let is_literal = matches!(kind.role(), Some(Role::Direction | Role::Truth));
        if !(is_literal
            || kind.is_name()
            || kind.nesting() > 0
            || matches!(kind, TokenKind::Number | TokenKind::Text | TokenKind::Robot(_)))
        {
            return None;
        }
        self.paired_ends(at).find(|&end| self.kind(end).nesting() <= 0 || self.tokens[end].spaced)
    }

    /// A template with `$A` as what that hole holds, `%A` as the same in brackets unless it is one
    /// value, `$<A` and `$>A` as one less and one more than it, and `$0` as the habit's mark.
    pub(super) fn fill(&self, template: &str, found: &Found) -> String {
        let text_of = |run: &Range<usize>| {
            if run.is_empty() { "" } else { &self.text[self.bytes(run.clone())] }
        };
        let mut filled = String::new();
        let mut letters = template.chars().peekable();
        while let Some(c) = letters.next() {
            if !matches!(c, '$' | '%')
                || letters.peek().is_none_or(|next| {
                    !next.is_ascii_uppercase() && !matches!(next, '0' | '<' | '>')
                })
            {
                filled.push(c);
                continue;
            }
            let shift = letters.next_if(|c| matches!(c, '<' | '>'));
            let name = letters.next();
            let run = found
                .holes
                .iter()
                .find(|(hole, _)| Some(*hole) == name)
                .map(|(_, run)| run)
                .or(found.mark.as_ref())
                .unwrap_or(&found.whole);
            let text = text_of(run);
            filled += &match (shift, text.parse::<i32>().map(i64::from)) {
                (Some('<'), Ok(number)) => (number - 1).to_string(),
                (Some('<'), Err(_)) => format!("{text} - 1"),
                (Some(_), Ok(number)) => (number + 1).to_string(),
                (Some(_), Err(_)) => format!("{text} + 1"),
                _ if c == '%' && self.value_end(run.start) != Some(run.end) => format!("({text})"),
                _ => text.into(),
            };
        }
        filled
    }
}
