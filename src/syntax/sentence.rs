//! The sentences of the two games.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use nom::Parser;
use nom::combinator::{cond, opt};
use nom::sequence::{delimited, preceded, separated_pair};

use super::Expected;
use super::ast::{Expr, Sentence, Statement};
use super::expression::{expecting, expression, term};
use super::input::{Parsed, Tokens, commas, need, token};
use super::position::{cut_position, position};
use super::token::TokenKind;
use crate::builtins::Builtin;
use crate::engine::{Attack, Rule};
use crate::words::Word;

pub(super) fn sentence(
    rest: Tokens<'_>,
    sentence: Sentence,
    values: impl Into<Vec<Expr>>,
) -> Parsed<'_, Statement> {
    Ok((rest, Statement::Sentence(sentence, values.into())))
}

/// What follows `arena` or `field`.
pub(super) fn board(input: Tokens<'_>, kind: Sentence) -> Parsed<'_, Statement> {
    let (rest, (rows, columns)) =
        separated_pair(expression, need(Word::By), expression).parse(input)?;
    sentence(rest, kind, [rows, columns])
}

pub(super) fn robot(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let place = opt(preceded(token(Word::At), position));
    let hp = opt(delimited(token(Word::With), expression, need(Builtin::Hp)));
    let (rest, (robot, place, hp)) = (expecting(Expected::Robot, term), place, hp).parse(input)?;
    match (place, hp) {
        (Some([row, column]), hp) => sentence(
            rest,
            Sentence::PlaceRobot,
            Vec::from_iter([robot, row, column].into_iter().chain(hp)),
        ),
        (None, Some(hp)) => sentence(rest, Sentence::SetHp, [robot, hp]),
        (None, None) => rest.fail(Expected::OneOf(&[Word::At, Word::With])),
    }
}

pub(super) fn wall(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, place) = preceded(need(Word::At), position).parse(input)?;
    sentence(rest, Sentence::Wall, place)
}

pub(super) fn rule(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let rule = match (input.peek().kind, input.ahead(1).kind) {
        (TokenKind::Word(Word::Strict), _) if input.ahead(1).is(Builtin::Cell) => {
            return sentence(input.skip(2), Sentence::StrictCell, []);
        }
        (TokenKind::Word(Word::Strict), _) => return sentence(input.skip(1), Sentence::Strict, []),
        (TokenKind::Word(Word::Hit), TokenKind::Word(Word::Damage)) => Rule::HitDamage,
        (TokenKind::Word(Word::Shoot), TokenKind::Word(Word::Damage)) => Rule::ShootDamage,
        (TokenKind::Word(Word::Shoot), TokenKind::Word(Word::Range)) => Rule::ShootRange,
        (TokenKind::Word(Word::Hit), _) => {
            return input.skip(1).fail(Expected::Token(Word::Damage.into()));
        }
        (TokenKind::Word(Word::Shoot), _) => {
            return input.skip(1).fail(Expected::OneOf(&[Word::Damage, Word::Range]));
        }
        _ => return input.fail(Expected::OneOf(&[Word::Strict, Word::Hit, Word::Shoot])),
    };
    let (rest, amount) = expression(input.skip(2))?;
    sentence(rest, Sentence::Rule(rule), [amount])
}

pub(super) fn part(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let named = !input.peek().is(Word::From);
    let ends = (preceded(need(Word::From), position), preceded(need(Word::To), position));
    let (rest, (name, (from, to))) = (cond(named, term), ends).parse(input)?;
    sentence(rest, Sentence::Part { named }, Vec::from_iter(name.into_iter().chain(from).chain(to)))
}

pub(super) fn players(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, values) = commas(expression).parse(input)?;
    sentence(rest, Sentence::Players, values)
}

pub(super) fn hide(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, _) = need(Word::Parts).parse(input)?;
    sentence(rest, Sentence::HideParts, [])
}

pub(super) fn cut(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, place) = cut_position(input)?;
    sentence(rest, Sentence::Cut, place)
}

pub(super) fn action(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, robot) = expecting(Expected::Statement, term)(input)?;
    let kind = match rest.peek().kind {
        TokenKind::Word(Word::Moves) => Sentence::Move,
        TokenKind::Word(Word::Hits) => Sentence::Attack(Attack::Hit),
        TokenKind::Word(Word::Shoots) => Sentence::Attack(Attack::Shoot),
        _ => return rest.fail(Expected::Verb),
    };
    let (rest, direction) = expecting(Expected::Direction, term)(rest.skip(1))?;
    if kind != Sentence::Move {
        return sentence(rest, kind, [robot, direction]);
    }
    let (rest, count) = expecting(Expected::Count, expression)(rest)?;
    sentence(rest, kind, [robot, direction, count])
}
