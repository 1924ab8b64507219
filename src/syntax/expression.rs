//! Expressions, from the loosest level to the tightest.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use nom::Parser;
use nom::combinator::opt;
use nom::multi::many1;
use nom::sequence::{preceded, separated_pair};

use super::Expected;
use super::ast::{Call, Comparison, Expr, ExprKind, Operator, Question, Subscript};
use super::input::{
    Nesting, Parsed, Tokens, bracketed, bracketed_commas, name, need, quoted, token,
};
use super::lexer::number_value;
use super::position::position;
use super::token::TokenKind;
use crate::builtins::Notation;
use crate::engine::{Attack, Direction, Handling};
use crate::source::Span;
use crate::words::Word;

type Level<'a> = fn(Tokens<'a>) -> Parsed<'a, Expr>;

pub(super) fn expression(input: Tokens<'_>) -> Parsed<'_, Expr> {
    logic(input, Word::Or, conjunction, ExprKind::Any)
}

fn conjunction(input: Tokens<'_>) -> Parsed<'_, Expr> {
    logic(input, Word::And, negation, ExprKind::All)
}

fn logic<'a>(
    input: Tokens<'a>,
    joiner: Word,
    operand: Level<'a>,
    joined: fn(Vec<Expr>) -> ExprKind,
) -> Parsed<'a, Expr> {
    let (rest, first) = operand(input)?;
    if !rest.peek().is(joiner) {
        return Ok((rest, first));
    }
    let (rest, mut operands) = many1(preceded(token(joiner), operand)).parse(rest)?;
    operands.insert(0, first);
    node(input, rest, joined(operands))
}

fn negation(input: Tokens<'_>) -> Parsed<'_, Expr> {
    if !input.peek().is(Word::Not) {
        return comparison(input);
    }
    let (rest, operand) = input.nested(Nesting::Prefixes, |input| negation(input.skip(1)))?;
    node(input, rest, ExprKind::Not(Box::new(operand)))
}

fn comparison(input: Tokens<'_>) -> Parsed<'_, Expr> {
    let (rest, left) = sum(input)?;
    let (rest, kind) = match (comparison_operator(rest.peek().kind), rest.peek().kind) {
        (Some(operator), _) => {
            let (rest, right) = sum(rest.skip(1))?;
            (rest, ExprKind::Compare(operator, Box::new([left, right])))
        }
        (_, TokenKind::Word(Word::In)) => membership(rest.skip(1), left, false)?,
        (_, TokenKind::Word(Word::Not)) if rest.ahead(1).is(Word::In) => {
            membership(rest.skip(2), left, true)?
        }
        (_, TokenKind::Word(word @ (Word::Can | Word::Cannot))) => {
            ability(rest.skip(1), left, word == Word::Cannot)?
        }
        (_, TokenKind::Word(Word::Is)) => condition_of(rest.skip(1), left)?,
        _ => return Ok((rest, left)),
    };
    if comparison_operator(rest.peek().kind).is_some() {
        return rest.fail(Expected::OneComparison);
    }
    node(input, rest, kind)
}

fn comparison_operator(kind: TokenKind) -> Option<Comparison> {
    Some(match kind {
        TokenKind::Equals | TokenKind::DoubleEquals => Comparison::Equal,
        TokenKind::NotEquals => Comparison::NotEqual,
        TokenKind::Less => Comparison::Less,
        TokenKind::LessEquals => Comparison::LessOrEqual,
        TokenKind::Greater => Comparison::Greater,
        TokenKind::GreaterEquals => Comparison::GreaterOrEqual,
        _ => return None,
    })
}

fn membership(input: Tokens<'_>, item: Expr, negated: bool) -> Parsed<'_, ExprKind> {
    let (rest, list) = sum(input)?;
    Ok((rest, ExprKind::Question { question: Question::In, negated, values: vec![item, list] }))
}

/// What follows `can` or `cannot`.
fn ability(input: Tokens<'_>, robot: Expr, negated: bool) -> Parsed<'_, ExprKind> {
    let question = match input.peek().kind {
        TokenKind::Word(Word::Move) => Question::CanMove,
        TokenKind::Word(Word::Hit) => Question::CanAttack(Attack::Hit),
        TokenKind::Word(Word::Shoot) => Question::CanAttack(Attack::Shoot),
        TokenKind::Word(word @ (Word::Take | Word::Drop)) => {
            let (rest, _) = need(Word::Gem).parse(input.skip(1))?;
            let handling = if word == Word::Take { Handling::Take } else { Handling::Drop };
            let question = Question::CanHandle(handling);
            return Ok((rest, ExprKind::Question { question, negated, values: vec![robot] }));
        }
        _ => {
            return input.fail(Expected::OneOf(&[
                Word::Move,
                Word::Hit,
                Word::Shoot,
                Word::Take,
                Word::Drop,
            ]));
        }
    };
    let (rest, direction) = expecting(Expected::Direction, term)(input.skip(1))?;
    Ok((rest, ExprKind::Question { question, negated, values: vec![robot, direction] }))
}

/// What follows `is`.
fn condition_of(input: Tokens<'_>, robot: Expr) -> Parsed<'_, ExprKind> {
    let (input, not) = opt(token(Word::Not)).parse(input)?;
    let (rest, question, values) = match input.peek().kind {
        TokenKind::Word(Word::Alive | Word::Destroyed) => {
            (input.skip(1), Question::IsAlive, vec![robot])
        }
        TokenKind::Word(Word::At) => {
            let (rest, [row, column]) = position(input.skip(1))?;
            (rest, Question::IsAt, vec![robot, row, column])
        }
        _ => return input.fail(Expected::OneOf(&[Word::Alive, Word::Destroyed, Word::At])),
    };
    Ok((
        rest,
        ExprKind::Question {
            question,
            negated: not.is_some() != input.peek().is(Word::Destroyed),
            values,
        },
    ))
}

pub(super) fn sum(input: Tokens<'_>) -> Parsed<'_, Expr> {
    term(input).and_then(|(rest, first)| sum_from(rest, first))
}

/// The rest of a sum whose first term has been read.
pub(super) fn sum_from(input: Tokens<'_>, first: Expr) -> Parsed<'_, Expr> {
    let (rest, first) = product_from(input, first)?;
    let operator = |kind: TokenKind| match kind {
        TokenKind::Plus => Some(Operator::Add),
        TokenKind::Minus => Some(Operator::Subtract),
        _ => None,
    };
    chain(rest, first, operator, |input| {
        term(input).and_then(|(rest, first)| product_from(rest, first))
    })
}

fn product_from(input: Tokens<'_>, first: Expr) -> Parsed<'_, Expr> {
    let operator = |kind: TokenKind| match kind {
        TokenKind::Star => Some(Operator::Multiply),
        TokenKind::Slash => Some(Operator::Divide),
        TokenKind::Word(Word::Mod) => Some(Operator::Mod),
        _ => None,
    };
    chain(input, first, operator, term)
}

fn chain<'a>(
    mut input: Tokens<'a>,
    first: Expr,
    operator: impl Fn(TokenKind) -> Option<Operator>,
    operand: Level<'a>,
) -> Parsed<'a, Expr> {
    let (mut span, mut others) = (first.span, Vec::new());
    while let Some(operator) = operator(input.peek().kind) {
        let (rest, operand) = operand(input.skip(1))?;
        (input, span) = (rest, span.to(operand.span));
        others.push((operator, operand));
    }
    if others.is_empty() {
        return Ok((input, first));
    }
    Ok((input, Expr { kind: ExprKind::Arithmetic(Box::new(first), others), span }))
}

pub(super) fn term(input: Tokens<'_>) -> Parsed<'_, Expr> {
    let prefixed =
        |length: usize| input.nested(Nesting::Prefixes, |input| term(input.skip(length)));
    match input.peek().kind {
        TokenKind::Minus
            if input.ahead(1).is(TokenKind::Number)
                && !input.ahead(2).is_glued(TokenKind::OpenSquare) =>
        {
            let (rest, number) =
                input.nested(Nesting::Prefixes, |input| number(input.skip(1), -1))?;
            node(input, rest, ExprKind::Number(number))
        }
        TokenKind::Minus => prefixed(1)
            .and_then(|(rest, operand)| node(input, rest, ExprKind::Negate(Box::new(operand)))),
        TokenKind::Word(Word::Builtin(property))
            if property.definition().notation == Notation::Property
                && input.ahead(1).is(Word::Of) =>
        {
            prefixed(2).and_then(|(rest, owner)| {
                node(input, rest, ExprKind::Property(property, Box::new(owner)))
            })
        }
        TokenKind::Word(Word::Builtin(fact))
            if fact.definition().notation == Notation::OfSolution
                && input.ahead(1).is(Word::Of) =>
        {
            let (rest, _) = need(Word::Solution).parse(input.skip(2))?;
            node(input, rest, ExprKind::OfSolution(fact))
        }
        _ => atom(input).and_then(|(rest, atom)| indexed(rest, atom)),
    }
}

/// `list`, with any subscripts that follow it.
pub(super) fn indexed(input: Tokens<'_>, list: Expr) -> Parsed<'_, Expr> {
    let (rest, subscripts) = subscripts(input)?;
    let Some(last) = subscripts.last() else { return Ok((rest, list)) };
    let span = list.span.to(last.span);
    Ok((rest, Expr { kind: ExprKind::Index(Box::new(list), subscripts), span }))
}

pub(super) fn subscripts(mut input: Tokens<'_>) -> Parsed<'_, Vec<Subscript>> {
    let mut subscripts = Vec::new();
    while input.peek().is_glued(TokenKind::OpenSquare) {
        let (rest, index) = bracketed(input, expression)?;
        subscripts.push(Subscript { index, span: input.span_until(rest) });
        input = rest;
    }
    Ok((input, subscripts))
}

fn atom(input: Tokens<'_>) -> Parsed<'_, Expr> {
    let single = |kind: ExprKind| (input.skip(1), kind);
    let (rest, kind) = match input.peek().kind {
        TokenKind::Number => {
            number(input, 1).map(|(rest, number)| (rest, ExprKind::Number(number)))?
        }
        TokenKind::Text => quoted.map(|quoted| ExprKind::Text(quoted.text)).parse(input)?,
        TokenKind::Robot(robot) => single(ExprKind::Robot(robot)),
        TokenKind::Word(word @ (Word::True | Word::False)) => {
            single(ExprKind::Truth(word == Word::True))
        }
        TokenKind::Word(Word::North) => single(ExprKind::Direction(Direction::North)),
        TokenKind::Word(Word::East) => single(ExprKind::Direction(Direction::East)),
        TokenKind::Word(Word::South) => single(ExprKind::Direction(Direction::South)),
        TokenKind::Word(Word::West) => single(ExprKind::Direction(Direction::West)),
        TokenKind::OpenRound => {
            bracketed(input, expression.map(|inner| ExprKind::Bracketed(Box::new(inner))))?
        }
        TokenKind::OpenSquare => bracketed_commas(input, expression)
            .map(|(rest, items)| (rest, ExprKind::List(items)))?,
        TokenKind::OpenCurly => bracketed_commas(input, key_and_value)
            .map(|(rest, pairs)| (rest, ExprKind::Table(pairs.into_flattened())))?,
        _ if is_solution_call(input) => return call(input),
        kind if kind.is_name() && input.ahead(1).is_glued(TokenKind::OpenRound) => {
            return call(input);
        }
        kind if kind.is_name() => name.map(|name| ExprKind::Name(name.key)).parse(input)?,
        _ => return input.fail(Expected::Value),
    };
    node(input, rest, kind)
}

fn key_and_value(input: Tokens<'_>) -> Parsed<'_, [Expr; 2]> {
    separated_pair(expression, need(TokenKind::Colon), expression).map(Into::into).parse(input)
}

pub(super) fn is_solution_call(input: Tokens<'_>) -> bool {
    input.peek().is(Word::Solution) && input.ahead(1).is(TokenKind::Dot)
}

/// `name` or `name(values)`, perhaps after `solution.`.
pub(super) fn call(input: Tokens<'_>) -> Parsed<'_, Expr> {
    let of_solution = is_solution_call(input);
    let (rest, name) = name(input.skip(if of_solution { 2 } else { 0 }))?;
    let (rest, arguments) = if rest.peek().is_glued(TokenKind::OpenRound) {
        bracketed_commas(rest, expression)?
    } else {
        (rest, Vec::new())
    };
    node(input, rest, ExprKind::Call(Box::new(Call { name, arguments, of_solution })))
}

/// A number that must be written out, with its span.
pub(super) fn written_number(input: Tokens<'_>) -> Parsed<'_, (i64, Span)> {
    number(input, 1).map(|(rest, number)| (rest, (number, input.span_until(rest))))
}

/// A number token. The sign comes first, since the lowest number has no positive twin.
fn number(input: Tokens<'_>, sign: i128) -> Parsed<'_, i64> {
    let (rest, digits) = need(TokenKind::Number).parse(input)?;
    match number_value(input.written(digits))
        .and_then(|size| i64::try_from(sign * i128::from(size)).ok())
    {
        Some(number) => Ok((rest, number)),
        None => input.fail(Expected::SmallerNumber),
    }
}

/// `level`, saying what its value is for when no value starts here.
pub(super) fn expecting<'a>(
    expected: Expected,
    level: Level<'a>,
) -> impl Fn(Tokens<'a>) -> Parsed<'a, Expr> {
    move |input| match level(input) {
        Err(nom::Err::Failure(error))
            if error.expected == Expected::Value && error.token == input.peek() =>
        {
            input.fail(expected)
        }
        parsed => parsed,
    }
}

fn node<'a>(start: Tokens<'a>, rest: Tokens<'a>, kind: ExprKind) -> Parsed<'a, Expr> {
    Ok((rest, Expr { kind, span: start.span_until(rest) }))
}
