//! Mistakes that run over several lines. Their lines are skipped, so that each is reported once.

use super::BadLine;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::engine::Robot;
use crate::source::{Span, line_end};
use crate::syntax::lexer::lex;
use crate::syntax::token::TokenKind;
use crate::syntax::{Reader, is_cell};
use crate::words::Word;

/// Reads past the passage that starts at `bad`, if there is one, and says what is wrong with it.
pub(in crate::analysis) fn skip_passage(
    bad: &BadLine<'_>,
    reader: &mut Reader<'_>,
) -> Option<Problem> {
    foreign_comment(bad, reader)
        .or_else(|| text_over_two_lines(bad, reader))
        .or_else(|| roster_without_count(bad, reader))
}

/// Rows of a map whose `map` is missing, or is more than that one word.
pub(in crate::analysis) fn skip_stray_rows(
    bad: &BadLine<'_>,
    reader: &mut Reader<'_>,
) -> Option<Problem> {
    let span = bad.line.span;
    // With all that follows a `#`, which in a row is a wall.
    let written = &bad.text[span.start as usize..line_end(bad.text, span.start as usize)];
    let is_header = matches!(bad.tokens[0].kind, TokenKind::Word(Word::Map | Word::Arena));
    let after_word = written[bad.tokens[0].range().len()..].trim();
    let holds_row = is_header && is_row(after_word);
    if !(holds_row
        || is_header && is_row(reader.peek_line().0)
        || is_row(written) && written.len() > 2)
    {
        return None;
    }
    while is_row(reader.peek_line().0) {
        reader.skip_line();
    }
    let is_closed = reader.peek_line().0.trim_end().eq_ignore_ascii_case("end");
    if is_closed {
        reader.skip_line();
    }
    let label = if is_header { "expected `map` alone" } else { "this looks like a row" };
    let problem = Problem::new(
        Code::BadMap,
        "a drawn arena starts with a line that says only `map`",
        span,
        label,
    );
    Some(match (is_header && is_closed, bad.tokens.len()) {
        _ if holds_row => problem
            .help(format!("move the row {} to a line of its own, below `map`", quoted(after_word))),
        (true, 2) => {
            problem.help_to_write("`map`: the rows below it give the size").fix(span, "map")
        }
        (true, _) => problem.help("write only `map`: the rows below it give the size"),
        (false, _) => problem.help("put `map` above the rows, and `end` below them"),
    })
}

fn is_row(line: &str) -> bool {
    line.contains('.') && line.chars().all(|c| c == ' ' || is_cell(c))
}

/// A course input that lacks its first line, and so was not taken for one.
fn roster_without_count(bad: &BadLine<'_>, reader: &mut Reader<'_>) -> Option<Problem> {
    let kinds = |line: &str| lex(line).iter().map(|token| token.kind).collect::<Vec<_>>();
    let is_robot = |line: &str| {
        matches!(kinds(line)[..], [TokenKind::Robot(_), TokenKind::Number, TokenKind::EndOfLine])
    };
    let span = bad.line.span;
    if !is_robot(&bad.text[span.range()]) {
        return None;
    }
    let (mut ahead, mut count) = (reader.clone(), 1);
    while count <= Robot::COUNT && is_robot(ahead.peek_line().0) {
        ahead.skip_line();
        count += 1;
    }
    if kinds(ahead.peek_line().0) != [TokenKind::Number, TokenKind::Number, TokenKind::EndOfLine] {
        return None;
    }
    ahead.skip_line();
    ahead.skip_rows();
    *reader = ahead;
    let problem = Problem::new(
        Code::BadCourseHeader,
        "a course input starts with the count of robots",
        span,
        "the count comes before this",
    );
    Some(problem.help(format!("write `{count}` on a line of its own, at the top")))
}

fn text_over_two_lines(bad: &BadLine<'_>, reader: &mut Reader<'_>) -> Option<Problem> {
    let open = bad.tokens.iter().find(|token| token.is(TokenKind::UnclosedText))?;
    let (next, place) = reader.peek_line();
    let closes_it = next.matches('"').count() == 1 && next.trim_end().ends_with('"');
    (closes_it && bad.tokens[0].is(Word::Say) && !next.starts_with("say ")).then(|| {
        reader.skip_line();
        let span = Span::new(place.file, open.range());
        Problem::new(
            Code::UnclosedText,
            "text must end on the line where it starts",
            span,
            "it starts here",
        )
        .label(place, "and runs on to here")
        .help("give each line a `say` of its own, or write `\\n` for a line break")
    })
}

/// A comment of another language, such as `/* … */`.
fn foreign_comment(bad: &BadLine<'_>, reader: &mut Reader<'_>) -> Option<Problem> {
    let (start, file) = (bad.line.span.start as usize, bad.line.span.file);
    let marks = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
    let (opener, closer) =
        marks.into_iter().find(|(opener, _)| bad.text[start..].starts_with(opener))?;
    let nearby = &bad.text[start + opener.len()..bad.text.floor_char_boundary(start + 4000)];
    let end = start + opener.len() + nearby.find(closer)? + closer.len();
    (end > bad.line.span.end as usize).then(|| {
        reader.skip_past(end);
        let problem = Problem::new(
            Code::OtherLanguage,
            format!("a comment starts with `#`, not `{opener}`"),
            Span::new(file, start..start + opener.len()),
            "from another language",
        );
        problem.help("start each line of the comment with `#`")
    })
}
