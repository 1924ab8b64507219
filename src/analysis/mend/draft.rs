//! A version of a bad line, and the guesses that the rules make about it.

use std::cell::Cell;
use std::ops::Range;

use crate::analysis::scope::Scope;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, apply_edits};
use crate::source::{Sources, Span};
use crate::syntax::Expected;
use crate::syntax::lexer::key;
use crate::syntax::token::{Token, TokenKind};

/// How far-fetched an edit is. The cheapest candidate of a line wins.
pub(super) mod cost {
    /// A habit that a table knows.
    pub(in crate::analysis::mend) const HABIT: u32 = 1;
    /// One wrong letter, or a wrong space.
    pub(in crate::analysis::mend) const SLIP: u32 = 10;
    /// A word added, moved or changed, only because the line then passes.
    pub(in crate::analysis::mend) const TRIAL: u32 = 20;
    /// Tried only when all of the above has failed.
    pub(in crate::analysis::mend) const LAST_RESORT: u32 = 35;
}

/// What to tell the writer, if a guess turns out to be the best.
#[derive(Clone)]
pub(super) struct Why {
    pub(super) code: Code,
    pub(super) message: String,
    /// The message if other guesses are as good.
    pub(super) vague: Option<String>,
    pub(super) blame: Range<usize>,
    pub(super) label: String,
    /// Another place that explains it, with its label.
    pub(super) related: Option<(Span, &'static str)>,
    /// Whether the cure is to spell the related name as this line does.
    pub(super) renames_related: bool,
    /// The help for a mistake that no edit within the line mends. The search stops at it.
    pub(super) advice: Option<String>,
}

/// An edit by trial that one line may need several times, as for a comma missing all along a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Repeatable {
    FirstWord(&'static str),
    InnerWord(&'static str),
    Sign(&'static str),
    ListBrackets,
    Quotes,
    UnclosedBracket,
    UnopenedBracket,
}

pub(super) struct Guess {
    pub(super) why: Why,
    /// The line after the edit.
    pub(super) text: String,
    pub(super) cost: u32,
    pub(super) is_sure: bool,
    pub(super) repeatable: Option<Repeatable>,
}

impl Guess {
    pub(super) fn label(&mut self, label: impl Into<String>) -> &mut Self {
        self.why.label = label.into();
        self
    }

    pub(super) fn vague(&mut self, message: impl Into<String>) -> &mut Self {
        self.why.vague = Some(message.into());
        self
    }

    pub(super) fn repeatable(&mut self, edit: Repeatable) -> &mut Self {
        self.repeatable = Some(edit);
        self
    }

    pub(super) fn sure_if(&mut self, is_sure: bool) -> &mut Self {
        self.is_sure = is_sure;
        self
    }

    pub(super) fn advice(&mut self, help: impl Into<String>) -> &mut Self {
        self.why.advice = Some(help.into());
        self.sure_if(false)
    }
}

pub(super) struct Draft<'a> {
    pub(super) scope: &'a Scope,
    pub(super) sources: &'a Sources,
    /// The whole file that the line is in.
    pub(super) file_text: &'a str,
    pub(super) text: &'a str,
    /// Without the mark for the end of the line.
    pub(super) tokens: &'a [Token],
    /// The index of the token at fault. It is one past the last if the line ends too soon.
    pub(super) fault: usize,
    /// What the parser wanted there, unless the line parsed.
    pub(super) expected: Option<Expected>,
    /// Whether the next line is indented further, as if this one opened a block.
    pub(super) is_next_deeper: bool,
    pub(super) guesses: Vec<Guess>,
    /// What looking through the file and its names has cost, in trials.
    pub(super) effort: Cell<usize>,
}

impl<'a> Draft<'a> {
    pub(super) fn kind(&self, index: usize) -> TokenKind {
        self.tokens.get(index).map_or(TokenKind::EndOfLine, |token| token.kind)
    }

    pub(super) fn is(&self, index: usize, kind: impl Into<TokenKind>) -> bool {
        self.kind(index) == kind.into()
    }

    /// The bytes of a run of tokens, which is not empty.
    pub(super) fn bytes(&self, run: Range<usize>) -> Range<usize> {
        self.tokens[run.start].start as usize..self.tokens[run.end - 1].end as usize
    }

    pub(super) fn at(&self, index: usize) -> Range<usize> {
        self.tokens[index.min(self.tokens.len() - 1)].range()
    }

    pub(super) fn written(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &self.text[token.range()])
    }

    pub(super) fn key(&self, index: usize) -> String {
        key(self.written(index))
    }

    pub(super) fn quote(&self, index: usize) -> String {
        quoted(self.written(index))
    }

    /// Whether the token is one of the script's own names.
    pub(super) fn is_own_name(&self, index: usize) -> bool {
        let key = self.key(index);
        self.kind(index).is_name()
            && (self.scope.variable(&key).is_some() || self.scope.procedure(&key).is_some())
    }

    /// Whether the token is a word that means nothing to the language or to the script.
    pub(super) fn is_unknown(&self, index: usize) -> bool {
        self.is(index, TokenKind::Name) && !self.is_own_name(index)
    }

    pub(super) fn edited<'e>(
        &self,
        edits: impl IntoIterator<Item = (Range<usize>, &'e str)>,
    ) -> String {
        apply_edits(self.text, edits).trim().into()
    }

    /// The line with a run of tokens replaced, keeping it apart from the words around it.
    pub(super) fn replaced(&self, run: Range<usize>, new: &str) -> String {
        if new.is_empty() {
            return self.without(run);
        }
        let bytes = self.bytes(run);
        joined(&joined(&self.text[..bytes.start], new), &self.text[bytes.end..])
    }

    pub(super) fn without(&self, run: Range<usize>) -> String {
        let bytes = self.bytes(run);
        let (before, after) = (&self.text[..bytes.start], &self.text[bytes.end..]);
        let before = if after.starts_with(char::is_alphanumeric) {
            before
        } else {
            before.trim_end_matches(' ')
        };
        joined(before, after).trim().into()
    }

    /// The line with something put in before the token at `index`.
    pub(super) fn inserted(&self, index: usize, new: &str) -> String {
        let split = index.checked_sub(1).map_or(0, |previous| self.tokens[previous].end as usize);
        let (before, after) = self.text.split_at(split);
        let gap_before = if matches!(new, "," | ")" | "]") { "" } else { " " };
        let after = if matches!(new, "(" | "[") {
            after.trim_start().into()
        } else if after.starts_with([' ', ',', ')', ']', '\n', '\r']) {
            after.into()
        } else {
            format!(" {after}")
        };
        format!("{before}{gap_before}{new}{after}").trim().into()
    }

    /// Guesses that the line should be `text`, because of the bytes at `blame`.
    pub(super) fn guess(
        &mut self,
        cost: u32,
        code: Code,
        blame: Range<usize>,
        message: impl Into<String>,
        text: String,
    ) -> &mut Guess {
        let label = match code {
            Code::OtherLanguage => "from another language",
            Code::NotScript => "not part of the script",
            Code::ExtraWord => "not needed",
            Code::WordOrder => "out of place",
            Code::MissingQuotes => "this looks like text",
            Code::BadSpacing => "check the spaces here",
            Code::BadName => "not a good name",
            Code::BadNumber => "not a whole number in digits",
            Code::MissingWord => "something is missing here",
            Code::ChainedComparison => "this compares three",
            Code::UnknownVerb => "expected `moves`, `hits` or `shoots`",
            _ => "this does not fit",
        };
        let why = Why {
            code,
            message: message.into(),
            vague: None,
            blame,
            label: label.into(),
            related: None,
            renames_related: false,
            advice: None,
        };
        self.guesses.push(Guess { why, text, cost, is_sure: true, repeatable: None });
        let last = self.guesses.len() - 1;
        &mut self.guesses[last]
    }
}

/// Two pieces of a line, with a space between them if they would run together.
fn joined(before: &str, after: &str) -> String {
    let is_wordy = |c: char| c.is_alphanumeric() || matches!(c, '_' | '"');
    let runs_together =
        (before.ends_with(is_wordy) || before.ends_with([')', ']'])) && after.starts_with(is_wordy);
    format!("{before}{}{after}", if runs_together { " " } else { "" })
}
