//! What rustyline asks while an entry is typed: completions, a hint and colours.

use std::borrow::Cow;

use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Context, Helper};

use super::keys::Keys;
use crate::cli::console::style::{Palette, Style};
use crate::diagnostic::wording::visible;
use crate::ide::{Completion, Completions, Vocabulary};
use crate::repl::assist::{self, Aside};

pub(super) struct Assistant {
    pub(super) vocabulary: Vocabulary,
    pub(super) keys: Keys,
    pub(super) palette: Palette,
}

impl Helper for Assistant {}

impl Validator for Assistant {}

impl Completer for Assistant {
    type Candidate = Pair;

    fn complete(
        &self,
        text: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let mut keys = self.keys.state();
        if let Some(replacement) = keys.rewrite.take() {
            return Ok((0, vec![Pair { display: String::new(), replacement }]));
        }
        let (before, after) = text.split_at(cursor);
        let Completions { typed, choices, .. } =
            assist::complete(&(keys.above.clone() + before), &self.vocabulary);
        let pair = |Completion { label, mut replacement }| {
            // A path's closing quote may be there already.
            if ['"', '\''].iter().any(|&c| after.starts_with(c) && replacement.ends_with(c)) {
                replacement.pop();
            }
            Pair { display: label, replacement }
        };
        Ok((cursor - typed, choices.into_iter().map(pair).collect()))
    }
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
        let keys = self.keys.state();
        if keys.offer.is_untouched() {
            return Some(Aside::Remark("   (Enter accepts this)"));
        }
        // Without colour, the rest of a sentence would look as if it had been typed.
        let entry = keys.above.clone() + text;
        let aside = assist::aside(&entry, &self.vocabulary).filter(|_| cursor == text.len())?;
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
        let last_codes = self.keys.state().offer.on_draw();
        (self.palette.paint(Style::Faint, &visible(hint)) + last_codes).into()
    }

    fn highlight_candidate<'c>(&self, candidate: &'c str, _: CompletionType) -> Cow<'c, str> {
        visible(candidate)
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}
