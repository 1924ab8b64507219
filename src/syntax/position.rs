//! A row and a column: `1 3`, `r + 1, c` or `(1, 3)`.
//!
//! One operand is read, and the next token decides the form.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::Expected;
use super::ast::{Expr, ExprKind};
use super::expression::{expecting, expression, indexed, sum, sum_from, term};
use super::input::{Parsed, Tokens, bracketed, need, token};
use super::token::{Token, TokenKind};
use crate::words::Word;

pub(super) fn position(input: Tokens<'_>) -> Parsed<'_, [Expr; 2]> {
    read(input, false)
}

/// The position of a `cut`, where `1 -3` is two numbers unless the line has a comma.
pub(super) fn cut_position(input: Tokens<'_>) -> Parsed<'_, [Expr; 2]> {
    read(input, !has_comma_outside_brackets(input.rest))
}

fn read(input: Tokens<'_>, minus_may_start_column: bool) -> Parsed<'_, [Expr; 2]> {
    let (rest, row) = if input.peek().is(TokenKind::OpenRound) {
        match bracketed(input, one_or_two)? {
            (rest, (row, Some(column))) => return Ok((rest, [row, column])),
            (rest, (inner, None)) => indexed(
                rest,
                Expr { kind: ExprKind::Bracketed(Box::new(inner)), span: input.span_until(rest) },
            )?,
        }
    } else {
        expecting(Expected::Position, term)(input)?
    };
    let has_comma = match rest.peek().kind {
        TokenKind::Minus => {
            !(minus_may_start_column && rest.peek().spaced && !rest.ahead(1).spaced)
        }
        TokenKind::Comma
        | TokenKind::Plus
        | TokenKind::Star
        | TokenKind::Slash
        | TokenKind::Word(Word::Mod) => true,
        _ => false,
    };
    if !has_comma {
        return expecting(Expected::Column, term)(rest).map(|(rest, column)| (rest, [row, column]));
    }
    let (rest, row) = sum_from(rest, row)?;
    let (rest, column) =
        preceded(need(TokenKind::Comma), expecting(Expected::Column, sum)).parse(rest)?;
    Ok((rest, [row, column]))
}

/// The inside of round brackets: any expression, or two sums with a comma.
fn one_or_two(input: Tokens<'_>) -> Parsed<'_, (Expr, Option<Expr>)> {
    let (rest, first) = expression(input)?;
    if matches!(
        first.kind,
        ExprKind::Any(_)
            | ExprKind::All(_)
            | ExprKind::Not(_)
            | ExprKind::Compare(..)
            | ExprKind::Question { .. }
    ) {
        return Ok((rest, (first, None)));
    }
    opt(preceded(token(TokenKind::Comma), sum))
        .parse(rest)
        .map(|(rest, second)| (rest, (first, second)))
}

fn has_comma_outside_brackets(tokens: &[Token]) -> bool {
    let mut depth = 0;
    tokens.iter().any(|token| {
        depth += token.kind.nesting();
        depth == 0 && token.is(TokenKind::Comma)
    })
}
