//! Turns each habit that a line shows into a guess.

use std::ops::Range;
use std::sync::LazyLock;

use super::draft::{Draft, Evidence, Why};
use super::habits::Cure::{Advise, Otherwise, Perhaps, Write};
use super::habits::{self, Habit};
use super::pattern::{Pattern, WordFilter};
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::TokenKind;
use crate::words::Word;

static PATTERNS: LazyLock<Vec<Pattern>> =
    LazyLock::new(|| habits::all().map(|habit| Pattern::new(habit.pattern)).collect());

impl Draft<'_> {
    pub(super) fn guess_habits(&mut self) {
        let keys: Vec<String> = (0..self.tokens.len()).map(|index| self.key(index)).collect();

        // Somewhere in a sentence of prose, many a pattern will turn up by chance.
        let is_prose = self.is_prose();
        let words = WordFilter::of(keys.iter().map(String::as_str));
        let rows =
            PATTERNS.iter().zip(habits::all()).filter(|(pattern, _)| pattern.may_match(words));
        let rows = rows.filter(|(_, habit)| !is_prose || habit.pattern.starts_with('^'));
        for (pattern, Habit { cure, code, message, blames_mark, .. }) in rows {
            let Some(found) = self.find(pattern, &keys).filter(|found| !found.whole.is_empty())
            else {
                continue;
            };
            let (Write(template) | Perhaps(template) | Advise(template) | Otherwise(template)) =
                cure;
            if matches!(cure, Write(_)) && self.would_split(template, found.whole.clone()) {
                continue;
            }
            let filled = self.fill(template, &found);
            let mark = found.mark.clone().unwrap_or(found.whole.clone());
            let blame = match cure {
                _ if *blames_mark => mark,
                Write(_) | Perhaps(_) => {
                    changed(&keys, found.whole.clone(), &filled).unwrap_or(found.whole.clone())
                }
                Advise(_) | Otherwise(_) => found.whole.clone(),
            };
            let (blame, message) = (self.bytes(blame), self.fill(message, &found));

            let cured = self.replaced(found.whole, filled.trim_end());
            let why = Why::new(*code, blame.clone(), &message);
            match cure {
                Write(_) => {
                    self.guess(Evidence::Habit, *code, blame, message, cured);
                }
                Perhaps(_) => {
                    self.guess(Evidence::Slip, *code, blame, message, cured).sure_if(false);
                }
                Advise(_) => self.advise(why, filled),
                Otherwise(_) => self.advise_otherwise(why, filled),
            }
        }
    }

    /// Whether a neighbour of `run` would take only a piece of `template`: a `not` the first side
    /// of its `and`, or a subscript the owner after its `of`.
    fn would_split(&self, template: &str, run: Range<usize>) -> bool {
        let is_not = |index| self.is(index, Word::Not) || self.is(index, TokenKind::Bang);
        let is_indexed = self.is(run.end, TokenKind::OpenSquare) && self.is_glued(run.end);
        (template.contains(" and ") && (0..run.start).any(is_not))
            || (template.split(' ').nth(1) == Some("of") && is_indexed)
    }
}

/// The part of `run` that does not survive in `cured`, if any.
fn changed(keys: &[String], run: Range<usize>, cured: &str) -> Option<Range<usize>> {
    let tokens = lex(cured);
    let new: Vec<String> =
        tokens[..tokens.len() - 1].iter().map(|token| key(&cured[token.range()])).collect();
    let old = &keys[run.clone()];
    let before = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let after = old[before..]
        .iter()
        .rev()
        .zip(new[before..].iter().rev())
        .take_while(|(old, new)| old == new)
        .count();
    Some(run.start + before..run.end - after).filter(|rest| !rest.is_empty())
}
