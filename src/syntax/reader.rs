//! Cuts a source into statements, and parses them one at a time.

use super::ast::Statement;
use super::lexer::{is_space, key, lex_line};
use super::token::{Token, TokenKind};
use super::{Expected, MAX_TOKENS, ParseError, parse_line};
use crate::source::{FileId, Span, after_line_end, line_end};
use crate::words::Word;

/// One statement: a line, or several while a bracket is open.
pub(crate) struct Line {
    /// From its first token to its last.
    pub(crate) span: Span,
    /// Indentation means nothing to a good script, but is a clue to a bad one.
    pub(crate) indent: usize,
    pub(crate) parsed: Result<Statement, ParseError>,
}

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) file: FileId,
    /// The start of the next line to read.
    pub(super) offset: usize,
    tokens: Vec<Token>,
    /// Set once a bracket was left open. From then on, a line that could stand alone does.
    met_unclosed_bracket: bool,
    /// If someone wants to know, where each row of a map that has been passed starts.
    pub(super) rows_read: Option<Vec<u32>>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str, file: FileId) -> Self {
        Self {
            text,
            file,
            offset: 0,
            tokens: Vec::new(),
            met_unclosed_bracket: false,
            rows_read: None,
        }
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    /// The next line as it is written, less its indentation.
    pub(crate) fn peek_line(&self) -> (&'a str, Span) {
        let end = line_end(self.text, self.offset);
        let line = self.text[self.offset..end].trim_ascii_start();
        (line, Span::new(self.file, end - line.len()..end))
    }

    /// Goes on from the line after the one that holds `offset`.
    pub(crate) fn skip_past(&mut self, offset: usize) {
        self.offset = offset;
        self.skip_line();
    }

    /// The tokens of the statement that was read last.
    pub(crate) fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// The next statement. With `may_echo`, a bare expression is one.
    pub(crate) fn line(&mut self, may_echo: bool) -> Option<Line> {
        let start = self.first_line_with_tokens()?;
        let (second_line, first_count) = (self.offset, self.tokens.len());
        let indent = indent_of(&self.text[start..self.tokens[0].start as usize]);
        let mut parsed = self.finish_statement(indent, may_echo);
        let is_too_long = self.tokens.len() > MAX_TOKENS + 1;
        if is_too_long {
            // Where it ends is not known, so nothing after it can be read.
            self.offset = self.text.len();
        } else if parsed.is_err() && self.offset > second_line && !self.met_unclosed_bracket {
            self.tokens.truncate(first_count);
            (self.offset, self.met_unclosed_bracket) = (second_line, true);
            parsed = self.finish_statement(indent, may_echo);
        }
        let end = self.tokens[self.tokens.len() - 1].end;
        Some(Line {
            span: Span { file: self.file, start: self.tokens[0].start, end },
            indent,
            parsed,
        })
    }

    /// The indentation of the statement that comes next.
    pub(crate) fn next_indent(&self) -> Option<usize> {
        let mut ahead = Self { tokens: Vec::new(), rows_read: None, ..*self };
        let start = ahead.first_line_with_tokens()?;
        Some(indent_of(&self.text[start..ahead.tokens[0].start as usize]))
    }

    /// The `to` and `use` lines ahead, whose procedures can be called from anywhere in the file.
    pub(crate) fn declarations(&self) -> impl Iterator<Item = Statement> + use<'a> {
        let mut ahead = Self { tokens: Vec::new(), rows_read: None, ..*self };
        std::iter::from_fn(move || ahead.next_declaration())
    }

    fn next_declaration(&mut self) -> Option<Statement> {
        while self.offset < self.text.len() {
            let line = self.text[self.offset..].trim_start_matches(is_space);
            let may_declare = line.starts_with(|c: char| !c.is_ascii() || "tTuU".contains(c));
            let first_word = || key(line.split(char::is_whitespace).next().unwrap_or_default());
            if may_declare && (first_word() == "to" || first_word().starts_with("use")) {
                if let Ok(statement) = self.line(false)?.parsed {
                    return Some(statement);
                }
            } else if line.starts_with(['m', 'M', 'ｍ', 'Ｍ']) {
                // A map's row may spell a definition: `TO GO`.
                self.first_line_with_tokens();
                if matches!(self.tokens[..], [only] if only.is(Word::Map)) {
                    self.skip_rows();
                }
            } else {
                self.skip_line();
            }
        }
        None
    }

    pub(crate) fn skip_line(&mut self) {
        self.offset = after_line_end(self.text, line_end(self.text, self.offset));
    }

    /// Reads on to the next line that is not blank or a comment. Gives where it starts.
    pub(super) fn first_line_with_tokens(&mut self) -> Option<usize> {
        self.tokens.clear();
        while self.offset < self.text.len() {
            let start = self.offset;
            self.lex_next_line();
            if !self.tokens.is_empty() {
                return Some(start);
            }
        }
        None
    }

    fn lex_next_line(&mut self) {
        self.offset = lex_line(self.text, self.offset, &mut self.tokens);
        self.skip_line();
    }

    fn finish_statement(&mut self, indent: usize, may_echo: bool) -> Result<Statement, ParseError> {
        let mut open = open_brackets(&self.tokens);
        if ends_in_brace_of_block(self.text, &self.tokens, may_echo) {
            open = 0;
        }
        while open > 0 && self.offset < self.text.len() && self.tokens.len() <= MAX_TOKENS {
            let (start, count) = (self.offset, self.tokens.len());
            self.lex_next_line();
            if self.stands_alone(start, count, indent) {
                self.tokens.truncate(count);
                self.offset = start;
                break;
            }
            open += open_brackets(&self.tokens[count..]);
        }
        self.tokens.push(Token::end_of_line(self.tokens[self.tokens.len() - 1].end));
        if self.tokens.len() > MAX_TOKENS + 1 {
            return Err(ParseError { token: self.tokens[0], expected: Expected::FewerTokens });
        }
        parse_line(self.text, self.file, &self.tokens, may_echo)
    }

    /// Whether the line at `start`, whose tokens follow the first `count`, is a new statement.
    fn stands_alone(&self, start: usize, count: usize, indent: usize) -> bool {
        let [first, ..] = self.tokens[count..] else { return false };
        if first.kind.always_starts_statement() {
            return true;
        }
        self.met_unclosed_bracket && {
            let tokens =
                [&self.tokens[count..], &[Token::end_of_line(self.offset as u32)]].concat();
            match parse_line(self.text, self.file, &tokens, false) {
                Ok(Statement::Call(_)) => {
                    indent_of(&self.text[start..first.start as usize]) <= indent
                }
                Ok(_) => true,
                Err(_) => first.is(Word::Robot) && tokens[1].kind.is_word(),
            }
        }
    }
}

/// Whether a line's last `{` can't start a table, and so is another language's start of a block.
pub(crate) fn ends_in_brace_of_block(text: &str, tokens: &[Token], may_echo: bool) -> bool {
    let Some(last) = tokens.last().filter(|last| last.is(TokenKind::OpenCurly)) else {
        return false;
    };
    let tokens = [tokens, &[Token::end_of_line(last.end)]].concat();
    let parsed = parse_line(text, FileId::default(), &tokens, may_echo);
    parsed.is_err_and(|error| !error.token.is(TokenKind::EndOfLine))
}

/// How many brackets are left open. Text that lacks its quote may have swallowed the closers.
fn open_brackets(tokens: &[Token]) -> isize {
    if tokens.last().is_some_and(|last| last.is(TokenKind::UnclosedText)) {
        return isize::MIN / 2;
    }
    tokens.iter().map(|token| token.kind.nesting()).sum()
}

fn indent_of(spaces: &str) -> usize {
    spaces.chars().map(|c| if c == '\t' { 4 } else { 1 }).sum()
}
