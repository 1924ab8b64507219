//! What takes the place of a bad line, so that its blocks and names still count.

use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{BlockKind, Name, Statement};
use crate::syntax::lexer::key;
use crate::syntax::token::{Token, TokenKind};
use crate::syntax::{Line, Reader};
use crate::words::Word;

/// All that a bad line does to the lines below it.
pub(in crate::analysis) enum Placeholder {
    Let(Name),
    If,
    Else {
        is_plain: bool,
    },
    /// With its variable, if it has one.
    Loop(Option<Name>),
    /// A procedure and its parameters. The name is empty if it is not known.
    Define(Name, Vec<Name>),
    End,
    /// The rows below it are a map's.
    Map,
}

/// A line that failed.
pub(in crate::analysis) struct BadLine<'a> {
    pub(in crate::analysis) line: &'a Line,
    /// The whole file that it is in.
    pub(in crate::analysis) text: &'a str,
    pub(super) tokens: Vec<Token>,
    /// What the parser or the check found, before any mending.
    pub(in crate::analysis) found_code: Code,
    pub(super) found_span: Span,
}

impl<'a> BadLine<'a> {
    pub(in crate::analysis) fn new<'t: 'a>(
        line: &'a Line,
        found: &Problem,
        reader: &Reader<'t>,
    ) -> Self {
        let (text, tokens) = (reader.text(), reader.tokens().to_vec());
        Self { line, text, tokens, found_code: found.code, found_span: found.span() }
    }

    /// The word that the parser or the check stopped at.
    pub(super) fn culprit(&self) -> String {
        key(&self.text[self.found_span.range()])
    }

    pub(in crate::analysis) fn first_word(&self) -> String {
        self.word(self.tokens[0])
    }

    /// The `if` or `to` that it starts with, even if the next word has run into it.
    pub(in crate::analysis) fn opener(&self) -> Option<Word> {
        let first = self.first_word();
        [Word::If, Word::To].into_iter().find(|opener| first.starts_with(opener.text()))
    }

    /// A token as `doubtful_names` knows it: a robot stays a capital.
    pub(super) fn word(&self, token: Token) -> String {
        let written = &self.text[token.range()];
        if matches!(token.kind, TokenKind::Robot(_)) { written.into() } else { key(written) }
    }

    fn name(&self, key: &str) -> Name {
        let token = self.tokens.iter().find(|&&token| self.word(token) == key);
        Name {
            key: key.into(),
            span: token
                .map_or(self.line.span, |token| Span::new(self.line.span.file, token.range())),
        }
    }

    /// The words in it that seem to be names, each with whether it looks like a procedure's.
    pub(in crate::analysis) fn names(&self) -> impl Iterator<Item = (Name, bool)> {
        let parsed = self.line.parsed.as_ref().ok().map(Statement::name_starts);
        self.tokens.windows(2).enumerate().filter_map(move |(index, pair)| {
            let (token, next, previous) = (pair[0], pair[1], self.tokens[..index].last());
            let is_name = match (&parsed, token.word()) {
                (Some(starts), _) => starts.binary_search(&token.start).is_ok(),
                (None, Some(word)) => matches!(word, Word::Builtin(_)) && !next.is(Word::Of),
                (None, None) => token.is(TokenKind::Name),
            };
            let is_of_solution = index > 1 && self.tokens[index - 2].is(Word::Solution);
            let is_called = next.is_glued(TokenKind::OpenRound)
                || self.tokens.len() == 2
                || (index == 1 && previous.is_some_and(|first| first.is(Word::To)));
            let span = Span::new(self.line.span.file, token.range());
            (is_name && !(is_of_solution && previous?.is(TokenKind::Dot)))
                .then(|| (Name { key: self.word(token), span }, is_called))
        })
    }

    /// What takes its place. `meant` holds the statements that mending found, if any.
    pub(in crate::analysis) fn placeholders(&self, meant: &[Statement]) -> Vec<Placeholder> {
        match (meant, &self.line.parsed) {
            ([], Ok(statement)) => self.placeholder(statement).into_iter().collect(),
            ([], Err(_)) => self.placeholder_by_first_word().into_iter().collect(),
            _ => meant.iter().filter_map(|statement| self.placeholder(statement)).collect(),
        }
    }

    fn placeholder(&self, statement: &Statement) -> Option<Placeholder> {
        // A mended statement's spans are in no file, so its names are found again in this line.
        let name = |name: &Name| self.name(&name.key);
        Some(match statement {
            Statement::Let(variable, _) => Placeholder::Let(name(variable)),
            Statement::If(_) => Placeholder::If,
            Statement::ElseIf(_) => Placeholder::Else { is_plain: false },
            Statement::Else => Placeholder::Else { is_plain: true },
            Statement::End => Placeholder::End,
            Statement::Map => Placeholder::Map,
            Statement::Repeat(_) => Placeholder::Loop(None),
            Statement::ForRange(variable, ..) | Statement::ForEach(variable, _) => {
                Placeholder::Loop(Some(name(variable)))
            }
            Statement::Define(procedure, parameters) => Placeholder::Define(
                name(procedure),
                parameters.iter().take(100).map(name).collect(),
            ),
            Statement::Case { .. } | Statement::Contest { .. } => {
                Placeholder::Define(self.name(""), Vec::new())
            }
            Statement::Sentence(..)
            | Statement::Say(_)
            | Statement::Assign(..)
            | Statement::Add(..)
            | Statement::Insert(..)
            | Statement::NextRound
            | Statement::Share(_)
            | Statement::Remove(_)
            | Statement::Stop
            | Statement::Return(_)
            | Statement::Call(_)
            | Statement::Expect(..)
            | Statement::Use(_)
            | Statement::Task(_)
            | Statement::Hint(_)
            | Statement::RunSolution { .. }
            | Statement::Echo(_) => return None,
        })
    }

    fn placeholder_by_first_word(&self) -> Option<Placeholder> {
        let word = self.tokens[0].word().filter(|_| !self.tokens[1].is(TokenKind::Equals))?;
        match BlockKind::opened_by(word) {
            Some(BlockKind::If) => Some(Placeholder::If),
            Some(BlockKind::Loop) => Some(Placeholder::Loop(None)),
            Some(BlockKind::Procedure | BlockKind::Case) => {
                Some(Placeholder::Define(self.name(""), Vec::new()))
            }
            None if word == Word::Else => Some(Placeholder::Else { is_plain: false }),
            None => (word == Word::End).then_some(Placeholder::End),
        }
    }

    /// Whether it leaves out the name that it should make, as `let = 1` does.
    pub(super) fn lacks_name(&self) -> bool {
        let word = |index: usize| self.tokens.get(index).and_then(|token| token.word());
        let starts_range = |index: usize| matches!(word(index), Some(Word::From | Word::In));
        match (word(0), self.tokens[1].kind) {
            (Some(Word::Let), TokenKind::Equals) => true,
            (Some(Word::To), TokenKind::OpenRound | TokenKind::EndOfLine) => true,
            (Some(Word::For), _) => starts_range(1) && !starts_range(2),
            _ => false,
        }
    }

    /// The tokens that stand where names are made, if it looks like a line that makes any.
    pub(super) fn naming_tokens(&self, placeholder: Option<&Placeholder>) -> &[Token] {
        let equals = self.tokens.iter().position(|token| token.is(TokenKind::Equals));
        match (placeholder, equals) {
            (Some(Placeholder::Define(..)), _) => &self.tokens[1..],
            _ if self.tokens[0].is(Word::For) => &self.tokens[1..],
            _ if self.tokens[1..].iter().any(|token| token.is(Word::Let)) => &self.tokens,
            _ if self.tokens[0].is(Word::Let) => &self.tokens[1..equals.unwrap_or(2).max(2)],
            (None | Some(Placeholder::Let(_)), Some(equals))
                if self.line.parsed.is_err() && equals < 4 =>
            {
                &self.tokens[..equals]
            }
            _ => &[],
        }
    }
}
