//! A version of a bad line, and the guesses that the rules make about it.

use std::ops::Range;

use crate::analysis::check::Checker;
use crate::analysis::scope::Scope;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem, apply_edits};
use crate::source::Span;
use crate::syntax::Expected;
use crate::syntax::ast::Statement;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::{Token, TokenKind};

/// Only so much of a file is searched for other uses of a word.
const SEARCHED_BYTES: usize = 100_000;

/// What speaks for a guess, from the strongest to the weakest. Only equals are rivals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    /// The line shows something that a table knows, such as `elif`.
    Habit,
    /// One slip of the hand would explain the line.
    Slip,
    /// Worth a mention only if nothing else fits.
    Hunch,
}

/// What to tell the writer, if a guess turns out to be the best.
#[derive(Clone)]
pub(super) struct Why {
    pub(super) code: Code,
    pub(super) message: String,
    /// The message if other guesses about the same place are as good.
    pub(super) vague: Option<String>,
    /// Bytes of the line.
    pub(super) blame: Range<usize>,
    pub(super) label: String,
    /// Another place that explains it, with its label.
    pub(super) related: Option<(Span, &'static str)>,
}

impl Why {
    pub(super) fn new(code: Code, blame: Range<usize>, message: impl Into<String>) -> Self {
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
        Self {
            code,
            message: message.into(),
            vague: None,
            blame,
            label: label.into(),
            related: None,
        }
    }

    pub(super) fn problem(&self, line: Span) -> Problem {
        let start = line.start as usize;
        let span = Span::new(line.file, start + self.blame.start..start + self.blame.end);
        let problem = Problem::new(self.code, &self.message, span, &self.label);
        self.related.into_iter().fold(problem, |problem, (span, label)| problem.label(span, label))
    }
}

pub(super) struct Guess {
    pub(super) why: Why,
    /// The line after the edit.
    pub(super) text: String,
    pub(super) evidence: Evidence,
    /// Whether the edit is of a kind that keeps the meaning.
    pub(super) is_sure: bool,
    /// The index of the rule that made it.
    pub(super) rule: usize,
    /// What to say in place of the edited line.
    pub(super) help: Option<String>,
    /// What the edited line holds, once it is known to pass.
    pub(super) statements: Vec<Statement>,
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

    pub(super) fn sure_if(&mut self, is_sure: bool) -> &mut Self {
        self.is_sure = is_sure;
        self
    }

    /// Whether a message can quote it whole.
    pub(super) fn is_short(&self) -> bool {
        self.text.chars().count() <= 60 && !self.text.contains(['\n', '\r'])
    }
}

/// Where a line fails.
#[derive(Clone, Copy)]
pub(super) struct ErrorSite {
    at: Token,
    /// What the parser wanted there, unless the line parsed.
    expected: Option<Expected>,
    bytes_after: usize,
}

impl ErrorSite {
    pub(super) fn new(text: &str, at: Token, expected: Option<Expected>) -> Self {
        Self { at, expected, bytes_after: text.len() - at.end as usize }
    }

    /// Whether less is left to mend. A line that parses is further on than any that does not.
    pub(super) fn is_past(self, earlier: Self) -> bool {
        (self.expected.is_some(), self.bytes_after)
            < (earlier.expected.is_some(), earlier.bytes_after)
    }
}

/// What the rules may look at beside the line.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) checker: Checker<'a>,
    /// The whole file that the line is in.
    pub(super) file_text: &'a str,
    pub(super) indentation: &'a str,
    /// Whether the next line is indented further, as if this one opened a block.
    pub(super) is_next_deeper: bool,
}

pub(super) struct Draft<'a> {
    pub(super) around: Surroundings<'a>,
    pub(super) scope: &'a Scope,
    pub(super) text: &'a str,
    /// Without the mark for the end of the line.
    pub(super) tokens: Vec<Token>,
    /// The index of the token at fault. It is one past the last if the line ends too soon.
    pub(super) fault: usize,
    /// What the parser wanted there, unless the line parsed.
    pub(super) expected: Option<Expected>,
    pub(super) guesses: Vec<Guess>,
    /// A mistake that no edit mends, with its help. It beats any guess.
    pub(super) advice: Option<(Why, String)>,
    /// The same, for when no guess fits.
    pub(super) last_resort: Option<(Why, String)>,
    /// The index of the rule that is guessing.
    rule: usize,
}

impl<'a> Draft<'a> {
    /// A line that fails at `site`, with all that the rules make of it.
    pub(super) fn new(around: Surroundings<'a>, text: &'a str, site: ErrorSite) -> Self {
        let mut tokens = lex(text);
        tokens.pop();
        let fault =
            tokens.iter().position(|token| token.end > site.at.start).unwrap_or(tokens.len());
        let mut draft = Self {
            around,
            scope: around.checker.scope,
            text,
            tokens,
            fault,
            expected: site.expected,
            guesses: Vec::new(),
            advice: None,
            last_resort: None,
            rule: 0,
        };
        let rules = [
            Self::guess_characters,
            Self::guess_condition_at_foot,
            Self::guess_habits,
            Self::guess_words,
            Self::guess_spacing,
            Self::guess_quotes,
            Self::guess_missing_word,
            Self::guess_missing_comma,
            Self::guess_brackets,
            Self::guess_two_statements,
            Self::guess_prose,
        ];
        for (index, rule) in rules.into_iter().enumerate() {
            draft.rule = index;
            rule(&mut draft);
        }
        draft
    }

    /// Other words for ours and misspellings are one rule, since one line may well have both.
    fn guess_words(&mut self) {
        self.guess_synonyms();
        self.guess_spelling();
    }

    /// How many lines of the file hold `word`, counting no further than a few.
    pub(super) fn lines_with(&self, word: &str) -> usize {
        let text = self.around.file_text;
        let text = &text[..text.floor_char_boundary(SEARCHED_BYTES)];
        let is_wordy = |c: char| c.is_alphanumeric() || c == '_';
        let is_whole = |&at: &usize| {
            !text[..at].ends_with(is_wordy) && !text[at + word.len()..].starts_with(is_wordy)
        };
        let places: Vec<usize> =
            text.match_indices(word).map(|(at, _)| at).filter(is_whole).take(8).collect();
        places.chunk_by(|&a, &b| !text[a..b].contains(['\n', '\r'])).count()
    }

    /// Whether there is a token at `index` with no space before it.
    pub(super) fn is_glued(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(|token| !token.spaced)
    }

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

    /// Whether a name is wanted at `index`. Many of our words would pass there, as mere names.
    pub(super) fn is_being_named(&self, index: usize) -> bool {
        index == self.fault && self.expected == Some(Expected::Name)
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
        let gap_before = if matches!(new, "," | ")" | "]" | "}") { "" } else { " " };
        let after = if matches!(new, "(" | "[") {
            after.trim_start().into()
        } else if after.starts_with([' ', ',', ')', ']', '}', '\n', '\r']) {
            after.into()
        } else {
            format!(" {after}")
        };
        format!("{before}{gap_before}{new}{after}").trim().into()
    }

    /// Guesses that the line should be `text`, because of the bytes at `blame`. Only a hunch starts
    /// out unsure.
    pub(super) fn guess(
        &mut self,
        evidence: Evidence,
        code: Code,
        blame: Range<usize>,
        message: impl Into<String>,
        text: String,
    ) -> &mut Guess {
        self.guesses.push_mut(Guess {
            why: Why::new(code, blame, message),
            text,
            evidence,
            is_sure: evidence != Evidence::Hunch,
            rule: self.rule,
            help: None,
            statements: Vec::new(),
        })
    }

    /// Gives help for a mistake that no edit within the line mends, unless an earlier rule has.
    pub(super) fn advise(&mut self, why: Why, help: impl Into<String>) {
        self.advice.get_or_insert((why, help.into()));
    }

    /// The same, for when no guess turns out to fit.
    pub(super) fn advise_otherwise(&mut self, why: Why, help: impl Into<String>) {
        self.last_resort.get_or_insert((why, help.into()));
    }
}

/// Two pieces of a line, with a space between them if they would run together.
fn joined(before: &str, after: &str) -> String {
    let is_wordy = |c: char| c.is_alphanumeric() || matches!(c, '_' | '"');
    let runs_together =
        (before.ends_with(is_wordy) || before.ends_with([')', ']'])) && after.starts_with(is_wordy);
    format!("{before}{}{after}", if runs_together { " " } else { "" })
}
