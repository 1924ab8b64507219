//! What rustyline asks while an entry is typed: completions, a hint, colours, and whether it is done.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Context, Helper};

use super::complete::completions;
use super::hint::{Hint, hint};
use super::offer::Offer;
use super::place::{Vocabulary, choice, parse_error};
use crate::console::style::{Palette, Style};
use crate::diagnostic::wording::visible;
use crate::repl::command::after_colon;
use crate::repl::unfinished::{Awaited, Unfinished};

pub(super) struct Assistant {
    pub(super) vocabulary: Vocabulary,
    pub(super) offer: Offer,
    pub(super) palette: Palette,
}

impl Helper for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(&self, text: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        Ok(match self.offer.take_replacement() {
            Some(typed) => (0, vec![choice(&typed.to_string(), "")]),
            None => completions(&text[..cursor], &self.vocabulary),
        })
    }
}

impl Hinter for Assistant {
    type Hint = Hint;

    fn hint(&self, text: &str, cursor: usize, _: &Context<'_>) -> Option<Hint> {
        if self.offer.is_untouched() {
            return Some(Hint::remark("   (Enter accepts this)"));
        }
        // Without colour, the rest of a sentence would look as if it had been typed.
        let hint = hint(text, &self.vocabulary).filter(|_| cursor == text.len())?;
        (self.palette.has_color || hint.is_remark()).then_some(hint)
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, text: &'l str, _: usize) -> Cow<'l, str> {
        let colored = |line: &str| match after_colon(line) {
            Some(_) => self.palette.paint(Style::BuiltIn, &visible(line)),
            None => self.palette.highlight(line),
        };
        text.split('\n').map(colored).collect::<Vec<_>>().join("\n").into()
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.palette.paint(Style::Faint, &visible(hint)).into()
    }

    fn highlight_candidate<'c>(&self, candidate: &'c str, _: CompletionType) -> Cow<'c, str> {
        visible(candidate)
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl Validator for Assistant {
    fn validate(&self, context: &mut ValidationContext<'_>) -> rustyline::Result<ValidationResult> {
        Ok(if goes_on(context.input()) { ValidationResult::Incomplete } else { ValidationResult::Valid(None) })
    }
}

/// Whether Enter starts another line of the entry.
fn goes_on(text: &str) -> bool {
    match Unfinished::after(text).awaited() {
        None => false,
        // An empty line gives up on the bracket, to hear what is wrong.
        Some(Awaited::ClosingBracket) => !text.ends_with('\n'),
        // A slip in a block's first line is told at once, before its body is typed.
        Some(_) => text.contains('\n') || parse_error(text, false).is_none(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// rustyline puts the cursor by the typed text, so drawing must not change its length.
    #[test]
    fn every_half_typed_entry_is_drawn_as_long_as_it_is() {
        let palette = Palette { has_color: false };
        let assistant = Assistant { vocabulary: Vocabulary::default(), offer: Offer::default(), palette };
        for entry in [
            "say (1,\n\n  [2,\n# why\n  max(3, 4)])",
            "Ｚ　ｍｏｖｅｓ ｅａｓｔ （２）",
            "：help İß e\u{301}",
            "let 机器 = “a\\\u{1b}[2J\u{202e}” ))] # é",
            "map\n\t# Z ．\nend\nuse \"é\\",
            "part \"Rib\" from (1, 2) to 3,4 5x ?",
        ] {
            for (end, _) in entry.char_indices().chain([(entry.len(), ' ')]) {
                let typed = &entry[..end];
                assert_eq!(assistant.highlight(typed, end).chars().count(), typed.chars().count());
                assert!(typed.is_char_boundary(completions(typed, &assistant.vocabulary).0));
                assert!(!goes_on(typed) || Unfinished::after(typed).awaited().is_some());
                let hinted = hint(typed, &assistant.vocabulary);
                assert!(hinted.is_none_or(|hint| !rustyline::hint::Hint::display(&hint).contains('\n')));
            }
        }
    }
}
