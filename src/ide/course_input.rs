//! Telling a course input from other entries, and how far it has got, a line at a time.
//!
//! At a prompt a number alone is an expression, so only the second line shows what it began.

use super::Awaited;
use crate::syntax::lexer::{lex, narrow, number_value};
use crate::syntax::token::TokenKind;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum CourseProgress {
    /// There have been only blank lines and comments.
    #[default]
    Start,
    /// There has been one number, which may be the count of robots.
    Count(u64),
    /// This is no course input.
    Script,
    Roster,
    /// This many rows of the map are still to come.
    Rows(u64),
    Actions,
    /// Its `!` has been read.
    Ended,
}

impl CourseProgress {
    pub(super) fn read(&mut self, line: &str) {
        *self = match *self {
            Self::Script | Self::Ended => return,
            _ if line.trim().is_empty() => return,
            _ if self.has_begun() && line.trim_start().starts_with(|c| narrow(c) == '!') => {
                Self::Ended
            }
            Self::Rows(0 | 1) | Self::Actions => Self::Actions,
            Self::Rows(left) => Self::Rows(left - 1),
            Self::Start | Self::Count(_) | Self::Roster => self.after_header_line(line),
        };
    }

    pub(super) fn has_begun(self) -> bool {
        self == Self::Ended || self.awaited().is_some()
    }

    pub(super) fn awaited(self) -> Option<Awaited> {
        match self {
            Self::Start | Self::Count(_) | Self::Script | Self::Ended => None,
            Self::Roster | Self::Rows(_) => Some(Awaited::CourseHeader),
            Self::Actions => Some(Awaited::EndOfCourseInput),
        }
    }

    fn after_header_line(self, line: &str) -> Self {
        use TokenKind::{EndOfLine, Number, Robot};

        let tokens = lex(line);
        let kinds: Vec<TokenKind> = tokens.iter().take(3).map(|token| token.kind).collect();
        let first_number = || number_value(&line[tokens[0].range()]).unwrap_or(u64::MAX);
        match (self, &kinds[..]) {
            (Self::Start, [Number, EndOfLine]) => Self::Count(first_number()),
            (Self::Count(_), [Robot(_), Number, EndOfLine]) => Self::Roster,
            (Self::Count(0) | Self::Roster, [Number, Number, EndOfLine]) => {
                Self::Rows(first_number())
            }
            (_, [EndOfLine]) | (Self::Roster, _) => self,
            _ => Self::Script,
        }
    }
}

/// Whether `entry` starts with a number alone, and then a robot and its hp.
pub(crate) fn is_course_input(entry: &str) -> bool {
    opening(entry).has_begun()
}

/// Whether `entry` is a number alone, so that its next line could make it a course input.
pub(crate) fn is_robot_count(entry: &str) -> bool {
    matches!(opening(entry), CourseProgress::Count(_))
}

/// Reads only as many lines as it takes to tell.
fn opening(entry: &str) -> CourseProgress {
    let mut progress = CourseProgress::Start;
    for line in entry.split(['\n', '\r']) {
        if progress.has_begun() || progress == CourseProgress::Script {
            break;
        }
        progress.read(line);
    }
    progress
}
