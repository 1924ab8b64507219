//! Warnings about how one line is written.

use super::procedures::unused_result;
use crate::analysis::problems::Problems;
use crate::analysis::scope::Scope;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::Reader;
use crate::syntax::ast::{Comparison, Counting, Expr, ExprKind, Name, Statement};
use crate::syntax::lexer::key;
use crate::syntax::token::TokenKind;
use crate::value::ValueKind;

/// Looks at a statement that has passed the check, and that `reader` has just read.
pub(in crate::analysis) fn lint_line(
    statement: &Statement,
    span: Span,
    reader: &Reader<'_>,
    scope: &Scope,
    problems: &mut Problems,
) {
    let found = match statement {
        Statement::ForRange(_, first, last, counting) => empty_loop(first, last, counting),
        Statement::Assign(place, value) if place.subscripts.is_empty() => {
            self_assignment(&place.name, value, span)
                .or_else(|| chained_assignment(&place.name, value, reader, scope))
        }
        Statement::If(condition) | Statement::ElseIf(condition) => same_sides(condition),
        Statement::Say(values) => thousands_comma(reader, span, true)
            .or_else(|| values.iter().find_map(|value| braces_in_text(value, scope))),
        Statement::Let(..) | Statement::Add(..) => thousands_comma(reader, span, false),
        Statement::Call(call) => {
            only_gives_value(call, scope).then(|| unused_result(span, &reader.text()[span.range()]))
        }
        Statement::Sentence(..)
        | Statement::Map
        | Statement::Assign(..)
        | Statement::Insert(..)
        | Statement::NextRound
        | Statement::Share(_)
        | Statement::Contest { .. }
        | Statement::Remove(_)
        | Statement::Else
        | Statement::End
        | Statement::Repeat(_)
        | Statement::ForEach(..)
        | Statement::Stop
        | Statement::Define(..)
        | Statement::Return(_)
        | Statement::Expect(..)
        | Statement::Use(_)
        | Statement::Task(_)
        | Statement::Hint(_)
        | Statement::Case { .. }
        | Statement::RunSolution { .. }
        | Statement::Echo(_) => None,
    };
    if let Some(problem) = found {
        problems.warn(problem);
    }
}

fn empty_loop(first: &Expr, last: &Expr, counting: &Counting) -> Option<Problem> {
    // A step below 1 is an error of its own, which says how to count down.
    if counting.step.as_deref().and_then(Expr::as_number).is_some_and(|step| step < 1) {
        return None;
    }
    let is_down = counting.is_down;
    let (from, to) = (first.as_number()?, last.as_number()?);
    let (counts, should, words) =
        if is_down { ("down", "up", "to") } else { ("up", "down", "down to") };
    (from != to && (from < to) == is_down).then(|| {
        let message = format!("this loop has no rounds, because it counts {counts}");
        Problem::new(
            Code::EmptyLoop,
            message,
            first.span.to(last.span),
            format!("{from} is already past {to}"),
        )
        .help(format!("to count {should}, write `from {from} {words} {to}`"))
    })
}

/// `x = x`.
fn self_assignment(name: &Name, value: &Expr, span: Span) -> Option<Problem> {
    matches!(&value.kind, ExprKind::Name(key) if *key == name.key).then(|| {
        let message = format!("this sets {} to what it already is", quoted(&name.key));
        Problem::new(Code::NoEffect, message, span, "nothing changes")
            .help("put the new value on the right of `=`")
    })
}

/// `x = y = 0`, where `x` did not start as a truth.
fn chained_assignment(
    name: &Name,
    value: &Expr,
    reader: &Reader<'_>,
    scope: &Scope,
) -> Option<Problem> {
    let ExprKind::Compare(Comparison::Equal, sides) = &value.kind else { return None };
    let ExprKind::Name(other) = &sides[0].kind else { return None };
    scope.variable(&name.key)?.first_kind.filter(|&kind| kind != ValueKind::Truth)?;
    let second = reader.tokens().iter().filter(|token| token.is(TokenKind::Equals)).nth(1)?;
    let message = format!(
        "the second `=` compares, so {} becomes true or false, and {} is unchanged",
        quoted(&name.key),
        quoted(other)
    );
    let span = Span::new(name.span.file, second.range());
    let problem =
        Problem::new(Code::ChainedAssignment, message, span, "this asks whether they are equal");
    Some(problem.help("set each variable on a line of its own"))
}

/// `"Hello {name}"`, where there is such a variable.
fn braces_in_text(value: &Expr, scope: &Scope) -> Option<Problem> {
    let ExprKind::Text(text) = &value.kind else { return None };
    let mut names = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let name = names.find(|name| scope.variable(&key(name)).is_some())?;
    let message = format!(
        "{} is printed as it stands, not as the variable's value",
        quoted(&format!("{{{name}}}"))
    );
    let example = quoted(&format!("say \"Hello\", {name}"));
    let problem = Problem::new(Code::OtherLanguage, message, value.span, "text is never filled in");
    Some(problem.help(format!("put the variable after a comma, as in {example}")))
}

/// Whether it calls a built-in that does nothing but give a value.
fn only_gives_value(call: &Expr, scope: &Scope) -> bool {
    scope.builtin_of(&call.kind).is_some_and(|builtin| builtin.effect().is_only_for_result())
}

fn same_sides(condition: &Expr) -> Option<Problem> {
    let ExprKind::Compare(_, sides) = &condition.kind else { return None };
    let [ExprKind::Name(left), ExprKind::Name(right)] = [&sides[0].kind, &sides[1].kind] else {
        return None;
    };
    let message =
        format!("this compares {} with itself, so the answer is always the same", quoted(left));
    (left == right).then(|| {
        Problem::new(Code::NoEffect, message, condition.span, "both sides are one variable")
            .help("change one side to what you meant to compare it with")
    })
}

/// `1,000`. `1,500` may well be two numbers, so it is warned of only in a `say`, outside brackets,
/// and after at most two digits. A group that starts with 0 makes the fix sure. Between brackets
/// that also takes a comma and a space beside the number, to show how the writer parts values.
fn thousands_comma(reader: &Reader<'_>, line: Span, in_say: bool) -> Option<Problem> {
    let (tokens, text) = (reader.tokens(), reader.text());
    let is_group = |at: usize| {
        let Some([comma, digits]) = tokens.get(at..at + 2) else { return false };
        comma.is_glued(TokenKind::Comma)
            && digits.is_glued(TokenKind::Number)
            && digits.range().len() == 3
    };
    let mut depth = 0;
    let (first, groups, has_zero) = tokens.iter().enumerate().find_map(|(at, token)| {
        depth += token.kind.nesting();
        let is_start = token.is(TokenKind::Number)
            && token.range().len() <= 3
            && (token.spaced || !tokens[at - 1].is(TokenKind::Comma));
        let groups = if is_start {
            (0..7).take_while(|group| is_group(at + 1 + 2 * group)).count()
        } else {
            0
        };
        let has_zero =
            (1..=groups).any(|group| text[tokens[at + 2 * group].range()].starts_with('0'));
        (has_zero || (groups > 0 && in_say && depth == 0 && token.range().len() < 3))
            .then_some((at, groups, has_zero))
    })?;
    let span = Span { start: tokens[first].start, end: tokens[first + 2 * groups].end, ..line };
    let is_set_apart =
        text[..span.range().start].ends_with(", ") || text[span.range().end..].starts_with(", ");
    let is_sure = has_zero && (depth == 0 || is_set_apart);
    let joined = text[span.range()].replace([',', '，'], "");
    let problem = Problem::new(
        Code::ThousandsComma,
        "a comma splits this into separate numbers",
        span,
        format!("this is {} numbers", groups + 1),
    );
    Some(if is_sure {
        problem.help_to_write(format!("`{joined}`")).fix(span, joined)
    } else {
        problem.help(format!(
            "for one number write `{joined}`; for several, put a space after the comma"
        ))
    })
}
