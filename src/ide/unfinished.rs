//! Whether an entry goes on in the next line.
//!
//! A block is known by its first word, so a slip in its header does not let its body run alone.

use super::course_input::CourseProgress;
use super::highlight::is_map_row;
use crate::source::FileId;
use crate::syntax::ast::{BlockKind, Statement};
use crate::syntax::lexer::lex;
use crate::syntax::token::{Token, TokenKind};
use crate::syntax::{ends_in_brace_of_block, parse_line};
use crate::words::Word;

pub(super) const INDENT: &str = "  ";
/// Deeper lines would leave no room to type in.
const DEEPEST_INDENT: usize = 20;

/// What an entry still needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Awaited {
    ClosingBracket,
    EndOfMap,
    EndOfBlock,
    /// The robots, the size or the rows of a course input.
    CourseHeader,
    /// The `!` below a course input's actions.
    EndOfCourseInput,
}

/// What the lines so far have left open.
#[derive(Default)]
pub(crate) struct Unfinished {
    blocks: usize,
    brackets: isize,
    in_map: bool,
    course: CourseProgress,
}

impl Unfinished {
    pub(crate) fn awaited(&self) -> Option<Awaited> {
        let open = [
            (self.brackets > 0, Awaited::ClosingBracket),
            (self.in_map, Awaited::EndOfMap),
            (self.blocks > 0, Awaited::EndOfBlock),
        ];
        let open = open.into_iter().find_map(|(is_open, awaited)| is_open.then_some(awaited));
        self.course.awaited().or(open)
    }

    /// The spaces that start `line`, if it comes next.
    pub(crate) fn indentation(&self, line: &str) -> String {
        let depth = self.blocks + usize::from(self.in_map) + usize::from(self.brackets > 0);
        INDENT.repeat(depth.saturating_sub(is_closer(line).into()).min(DEEPEST_INDENT))
    }

    /// Whether `line` plainly starts something new, so that the entry is left unfinished.
    pub(crate) fn is_cut_short_by(&self, line: &str) -> bool {
        self.blocks == 0 && self.brackets > 0 && stands_alone(line, &lex(line))
    }

    pub(crate) fn read(&mut self, line: &str) {
        self.course.read(line);
        if self.course.has_begun() {
            return;
        }
        let tokens = lex(line);
        if self.in_map {
            let closes = tokens[0].is(Word::End) && tokens.len() == 2;
            let is_statement = !is_map_row(line)
                && tokens.iter().any(|token| matches!(token.kind, TokenKind::Word(_)));
            self.in_map = !closes && !is_statement;
            if closes || self.in_map {
                return;
            }
        }
        if self.brackets <= 0 || stands_alone(line, &tokens) {
            self.brackets = 0;
            self.start_statement(&tokens);
        }
        // Text that lacks its quote may have swallowed the closers.
        let is_spoilt = tokens.iter().any(|token| token.is(TokenKind::UnclosedText));
        let opened: isize = tokens.iter().map(|token| token.kind.nesting()).sum();
        let is_block =
            self.brackets == 0 && ends_in_brace_of_block(line, &tokens[..tokens.len() - 1], true);
        self.brackets = if is_spoilt || is_block { 0 } else { self.brackets + opened };
    }

    fn start_statement(&mut self, tokens: &[Token]) {
        let [Token { kind: TokenKind::Word(first), .. }, second, ..] = tokens else { return };
        match (first, second.kind) {
            (_, TokenKind::Equals) => {}
            (Word::Case | Word::Contest, TokenKind::Text) => self.blocks += 1,
            // `case` may be a name, and `until` is likelier to be meant as the foot of a loop.
            (Word::Case | Word::Contest | Word::Until, _) => {}
            _ if BlockKind::opened_by(*first).is_some() => self.blocks += 1,
            (Word::Map, TokenKind::EndOfLine) => self.in_map = true,
            (Word::End, _) => self.blocks = self.blocks.saturating_sub(1),
            _ => {}
        }
    }
}

/// Whether a line stands level with the one that opened its block or bracket.
pub(crate) fn is_closer(line: &str) -> bool {
    let first = lex(line)[0];
    first.is(Word::End) || first.is(Word::Else) || first.kind.nesting() < 0
}

/// Whether a line can't be the inside of a bracket.
fn stands_alone(line: &str, tokens: &[Token]) -> bool {
    tokens[0].kind.always_starts_statement()
        || parse_line(line, FileId::default(), tokens, false)
            .is_ok_and(|parsed| !matches!(parsed, Statement::Call(_)))
}
