//! Warnings that one line, and the block that it is in, are enough to see.

use crate::compile::Compiler;
use crate::diagnostic::wording::{leading_word, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::Reader;
use crate::syntax::ast::{Comparison, Expr, ExprKind, Place, Statement};
use crate::syntax::lexer::key;
use crate::syntax::token::TokenKind;
use crate::value::ValueKind;

impl Compiler<'_> {
    pub(super) fn unreachable(&mut self, statement: &Statement, span: Span) -> Option<Problem> {
        let block = self.blocks.last_mut()?;
        let leaves = matches!(statement, Statement::Stop | Statement::Return(_));
        let left_at = std::mem::replace(&mut block.left_at, leaves.then_some(span))?;
        if matches!(statement, Statement::End | Statement::Else | Statement::ElseIf(_)) {
            return None;
        }
        let word = leading_word(self.sources.text(left_at));
        let problem = Problem::new(
            Code::UnreachableLine,
            format!("this line never runs, because `{word}` comes first"),
            span,
            "never reached",
        );
        Some(problem.label(left_at, "the block is left here").help(format!("move it above the `{word}`, or remove it")))
    }

    pub(super) fn suspicious_line(&self, statement: &Statement, span: Span, reader: &Reader<'_>) -> Option<Problem> {
        match statement {
            Statement::ForRange(name, first, last) if first.as_number()? > last.as_number()? => {
                let (high, low, name) = (first.as_number()?, last.as_number()?, &name.key);
                let problem = Problem::new(
                    Code::EmptyLoop,
                    "this loop has no rounds, because `for` only counts up",
                    first.span.to(last.span),
                    format!("{high} is already past {low}"),
                );
                Some(problem.help(format!(
                    "count up from {low} to {high}; to go down, use `{} - {name}` inside",
                    i128::from(high) + i128::from(low)
                )))
            }
            Statement::Assign(place, value) if place.subscripts.is_empty() => {
                self.idle_assignment(place, value, span, reader)
            }
            Statement::If(condition) | Statement::ElseIf(condition) => same_sides(condition),
            Statement::Say(values) => thousands_comma(reader, span, true)
                .or_else(|| values.iter().find_map(|value| self.placeholder_in_text(value))),
            Statement::Let(..) | Statement::Add(..) => thousands_comma(reader, span, false),
            _ => None,
        }
    }

    fn idle_assignment(
        &self,
        Place { name, .. }: &Place,
        value: &Expr,
        span: Span,
        reader: &Reader<'_>,
    ) -> Option<Problem> {
        match &value.kind {
            ExprKind::Name(key) if *key == name.key => Some(
                Problem::new(
                    Code::NoEffect,
                    format!("this sets {} to what it already is", quoted(key)),
                    span,
                    "nothing changes",
                )
                .help("put the new value on the right of `=`"),
            ),
            ExprKind::Compare(Comparison::Equal, sides)
                if self.variable(&name.key)?.first_kind? != ValueKind::Truth =>
            {
                let ExprKind::Name(other) = &sides[0].kind else { return None };
                let second = reader.tokens().iter().filter(|token| token.is(TokenKind::Equals)).nth(1)?;
                let message = format!(
                    "the second `=` compares, so {} becomes true or false, and {} is unchanged",
                    quoted(&name.key),
                    quoted(other)
                );
                let problem = Problem::new(
                    Code::ChainedAssignment,
                    message,
                    Span::new(span.file, second.range()),
                    "this asks whether they are equal",
                );
                Some(problem.help("set each variable on a line of its own"))
            }
            _ => None,
        }
    }

    /// `"Hello {name}"`, where there is such a variable.
    fn placeholder_in_text(&self, value: &Expr) -> Option<Problem> {
        let ExprKind::Text(text) = &value.kind else { return None };
        let name = text
            .split('{')
            .skip(1)
            .filter_map(|rest| Some(rest.split_once('}')?.0))
            .find(|name| self.variable(&key(name)).is_some())?;
        let problem = Problem::new(
            Code::OtherLanguage,
            format!("{} is printed as it stands, not as the variable's value", quoted(&format!("{{{name}}}"))),
            value.span,
            "text is never filled in",
        );
        Some(
            problem
                .help(format!("put the variable after a comma, as in {}", quoted(&format!("say \"Hello\", {name}")))),
        )
    }
}

fn same_sides(condition: &Expr) -> Option<Problem> {
    let ExprKind::Compare(_, sides) = &condition.kind else { return None };
    let [ExprKind::Name(left), ExprKind::Name(right)] = [&sides[0].kind, &sides[1].kind] else { return None };
    let message = format!("this compares {} with itself, so the answer is always the same", quoted(left));
    (left == right).then(|| {
        Problem::new(Code::NoEffect, message, condition.span, "both sides are one variable")
            .help("change one side to what you meant to compare it with")
    })
}

/// `1,000`. Inside a list, or for `1,500`, two numbers may well be meant, so more is asked for.
fn thousands_comma(reader: &Reader<'_>, line: Span, in_say: bool) -> Option<Problem> {
    let (tokens, text) = (reader.tokens(), reader.text());
    let is_group = |at: usize| matches!(tokens.get(at..at + 2), Some([comma, digits]) if comma.is_glued(TokenKind::Comma) && digits.is_glued(TokenKind::Number) && digits.range().len() == 3);
    let mut depth = 0;
    let (first, groups, is_sure) = tokens.iter().enumerate().find_map(|(at, token)| {
        depth += token.kind.nesting();
        let is_start = token.is(TokenKind::Number)
            && token.range().len() <= 3
            && !token.is_glued(TokenKind::Number) | !tokens[at - 1].is(TokenKind::Comma);
        let groups = if is_start { (0..7).take_while(|group| is_group(at + 1 + 2 * group)).count() } else { 0 };
        let is_sure = (1..=groups).any(|group| text[tokens[at + 2 * group].range()].starts_with('0'));
        (is_sure || (groups > 0 && in_say && depth == 0 && token.range().len() < 3)).then_some((at, groups, is_sure))
    })?;
    let span = Span { start: tokens[first].start, end: tokens[first + 2 * groups].end, ..line };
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
        problem.help(format!("for one number write `{joined}`; for several, put a space after the comma"))
    })
}
