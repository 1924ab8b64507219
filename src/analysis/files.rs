//! Where a script's files come from, and what is said of one that can't be read.

use std::io;
use std::path::{Path, PathBuf};

use super::foreign;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::{FileId, Flaw, MAX_SOURCE_BYTES, Source, Span, line_start};
use crate::syntax::lexer::lex_line;

/// Where the files that a script uses come from.
pub(crate) trait Files {
    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// One path for a file that has several.
    fn identify(&mut self, path: &Path) -> PathBuf;
}

/// For a file that can't be read, with the cause in a learner's words.
#[expect(clippy::wildcard_enum_match_arm, reason = "the system words the rarer causes")]
pub(crate) fn unreadable_file(path: &str, error: &io::Error, span: Span) -> Problem {
    let (cause, help) = match error.kind() {
        io::ErrorKind::NotFound => (
            "there is no such file".into(),
            "check the spelling of its name, and the folder that it is in",
        ),
        io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file inside the folder"),
        io::ErrorKind::PermissionDenied => {
            ("you don't have permission".into(), "ask its owner to let you read it")
        }
        _ => (error.to_string(), "check that it is an ordinary file"),
    };
    Problem::new(
        Code::UnreadableFile,
        format!("{} can't be read: {cause}", quoted(path)),
        span,
        "this file",
    )
    .help(help)
}

/// Refuses a source that is too large, of another kind, or whose statements are not text. A comment
/// may hold anything.
pub(super) fn unreadable_text(source: &Source, file: FileId) -> Option<Problem> {
    if source.flaw() == Some(Flaw::TooLarge) {
        let message =
            format!("this file is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20);
        return Some(
            Problem::new(Code::FileTooLarge, message, Span::new(file, 0..0), "too large")
                .help("split it into several files, and join them with `use`"),
        );
    }
    let text = source.text();
    if let Some(problem) = foreign::by_signature(text, file) {
        return Some(problem);
    }
    let is_outside_comment =
        |&at: &usize| at < lex_line(text, line_start(text, at), &mut Vec::new());
    let mut undecodable = text.split_inclusive(['\n', '\r']).filter_map(|line| {
        Some(line.as_ptr().addr() - text.as_ptr().addr() + line.find('\u{FFFD}')?)
    });
    let at = text
        .find('\0')
        .or_else(|| source.flaw().and_then(|_| undecodable.find(is_outside_comment)))?;
    let span = Span::new(file, at..text.ceil_char_boundary(at + 1));
    let problem = Problem::new(
        Code::FileNotText,
        "this file has bytes that are not UTF-8 text",
        span,
        "the first of them",
    );
    Some(problem.help("save it as plain text, with the encoding UTF-8"))
}
