//! What rustyline asks while an entry is typed: completions, a hint, colours, and whether it is
//! done.

use std::borrow::Cow;

use rustyline::completion::{Completer, FilenameCompleter, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{CompletionType, Context, Helper};

use super::offer::Offer;
use crate::cli::console::style::{Palette, Style};
use crate::diagnostic::wording::visible;
use crate::ide::{Completion, Completions, Vocabulary};
use crate::repl::assist::{self, Aside};

pub(super) struct Assistant {
    pub(super) vocabulary: Vocabulary,
    pub(super) offer: Offer,
    pub(super) palette: Palette,
}

impl Helper for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        text: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let Completions { typed, choices } = match self.offer.take_replacement() {
            Some(typed) => {
                Completions::new(&text[..cursor], vec![Completion::new(&typed.to_string(), "")])
            }
            None => assist::complete(&text[..cursor], &self.vocabulary),
        };
        let pair = |Completion { label, replacement }| Pair { display: label, replacement };
        Ok((cursor - typed, choices.into_iter().map(pair).collect()))
    }
}

/// The files and folders whose paths start with `typed`.
pub(super) fn paths(typed: &str) -> Vec<Completion> {
    // After a quote, rustyline leaves the spaces in a path as they are.
    let quoted = format!("\"{typed}");
    let found = FilenameCompleter::new()
        .complete_path(&quoted, quoted.len())
        .ok()
        .filter(|&(start, _)| start == 1);
    let pairs = found.into_iter().flat_map(|(_, pairs)| pairs);
    pairs.map(|Pair { display, replacement }| Completion { label: display, replacement }).collect()
}

impl rustyline::hint::Hint for Aside {
    fn display(&self) -> &str {
        match self {
            Self::Hint(hint) => &hint.text,
            Self::Remark(text) => text,
        }
    }

    /// What the right arrow takes.
    fn completion(&self) -> Option<&str> {
        let Self::Hint(hint) = self else { return None };
        Some(&hint.text[..hint.word_end]).filter(|word_end| !word_end.is_empty())
    }
}

impl Hinter for Assistant {
    type Hint = Aside;

    fn hint(&self, text: &str, cursor: usize, _: &Context<'_>) -> Option<Aside> {
        if self.offer.is_untouched() {
            return Some(Aside::Remark("   (Enter accepts this)"));
        }
        // Without colour, the rest of a sentence would look as if it had been typed.
        let aside = assist::aside(text, &self.vocabulary).filter(|_| cursor == text.len())?;
        (self.palette.has_color || matches!(aside, Aside::Remark(_))).then_some(aside)
    }
}

impl Highlighter for Assistant {
    fn highlight<'l>(&self, text: &'l str, _: usize) -> Cow<'l, str> {
        let colored = |line: &str| {
            if assist::is_command(line) {
                self.palette.paint(Style::BuiltIn, &visible(line))
            } else {
                self.palette.highlight(line)
            }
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
        Ok(if assist::goes_on(context.input()) {
            ValidationResult::Incomplete
        } else {
            ValidationResult::Valid(None)
        })
    }
}
