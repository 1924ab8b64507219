//! Errors at run time, each with its cause. Nothing here changes what a script does.
//!
//! A report reads its context from three places: the code around the error and the variables in
//! sight, both through [`surroundings`], and the few [`Clues`] that the run has kept. Help that
//! rests on a guess says "perhaps". Where a clue is missing, the help is only more general.

mod actions;
mod answers;
mod arithmetic;
mod calls;
mod clues;
mod conditions;
mod difference;
mod expect;
mod game;
mod keys;
mod kinds;
mod library;
mod limits;
mod matches;
mod names;
mod places;
mod returns;
mod slips;
mod surroundings;
mod values;

pub(super) use answers::Refusal;
pub(super) use clues::Clues;

use super::Vm;
use crate::diagnostic::wording::quoted;
use crate::source::Span;
use crate::value::Value;

/// The label for a value that is wrong.
fn this_is(value: &Value) -> String {
    format!("this is {}", value.describe())
}

/// The help for a list or a text that may be empty.
fn ask_if_empty(term: &str) -> String {
    format!("ask first: {}", quoted(&format!("if size of {term} > 0")))
}

impl Vm<'_> {
    /// A piece of the script, in backticks.
    fn quote(&self, span: Span) -> String {
        quoted(self.sources.text(span))
    }

    /// The source of one of the current instruction's operands.
    fn operand_text(&self, index: usize) -> &str {
        self.sources.text(self.operand_span(index))
    }

    /// An expression as it must be written after `size of` or before `[`.
    fn term(&self, span: Span) -> String {
        let text = self.sources.text(span);
        let (mut depth, mut is_in_text) = (0, false);
        let is_compound = text.chars().any(|c| {
            is_in_text ^= c == '"';
            if !is_in_text {
                depth += i32::from(matches!(c, '(' | '[' | '{'))
                    - i32::from(matches!(c, ')' | ']' | '}'));
            }
            !is_in_text && depth == 0 && matches!(c, ' ' | '+' | '-' | '*' | '/')
        });
        if is_compound { format!("({text})") } else { text.into() }
    }

    /// What is written between two pieces of one statement.
    fn between(&self, left: Span, right: Span) -> &str {
        let text = self.sources.get(left.file).text();
        text.get(left.end as usize..right.start as usize).unwrap_or_default().trim()
    }
}
