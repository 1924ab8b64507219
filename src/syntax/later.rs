//! The statements whose words an older script may use as names.
//!
//! A line is tried as one of these only when it has failed as all else. So `cut takes gem` is still
//! a cut, and `put moves east 1` is still an order to a variable.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::sequence::preceded;

use super::Expected;
use super::ast::{Sentence, Statement, Subscript};
use super::expression::{expecting, expression, term, written_number};
use super::input::{Parsed, Tokens, commas, need, quoted, token};
use super::position::position;
use super::sentence::sentence;
use super::statement::place;
use crate::builtins::Builtin;
use crate::engine::Handling;
use crate::words::Word;

type Rest = fn(Tokens<'_>) -> Parsed<'_, Statement>;

/// The parser for what follows the line's first word, if that starts one of these statements.
fn by_first_word(input: Tokens<'_>) -> Option<Rest> {
    Some(match input.peek().word()? {
        Word::Insert => insert,
        Word::Next => next_round,
        Word::Put => put,
        Word::Give => give,
        Word::Share => share,
        Word::Contest => contest,
        Word::Seat => seat,
        _ => return None,
    })
}

pub(super) fn starts_one(input: Tokens<'_>) -> bool {
    by_first_word(input).is_some()
}

pub(super) fn statement(input: Tokens<'_>) -> Parsed<'_, Statement> {
    gem_action(input).or_else(|error| by_first_word(input).ok_or(error)?(input.skip(1)))
}

fn gem_action(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, robot) = term(input)?;
    let handling = match rest.peek().word() {
        Some(Word::Takes) => Handling::Take,
        Some(Word::Drops) => Handling::Drop,
        _ => return input.fail(Expected::Statement),
    };
    let (rest, _) = need(Word::Gem).parse(rest.skip(1))?;
    sentence(rest, Sentence::Handle(handling), [robot])
}

fn insert(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, (value, _, mut list, _, index)) =
        (expression, need(Word::Into), place, need(Word::At), expression).parse(input)?;
    list.subscripts.push(Subscript { span: index.span, index });
    Ok((rest, Statement::Insert(value, list)))
}

fn next_round(input: Tokens<'_>) -> Parsed<'_, Statement> {
    need(Word::Round).map(|_| Statement::NextRound).parse(input)
}

fn share(input: Tokens<'_>) -> Parsed<'_, Statement> {
    if input.peek().is(Word::Arena) {
        return Ok((input.skip(1), Statement::Share(None)));
    }
    quoted.map(|path| Statement::Share(Some(path))).parse(input)
}

fn gems(input: Tokens<'_>) -> Parsed<'_, ()> {
    cut(alt((token(Word::Gem), token(Builtin::Gems)))).map(drop).parse(input)
}

fn put(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, (count, (), _, [row, column])) =
        (expression, gems, need(Word::At), position).parse(input)?;
    sentence(rest, Sentence::PutGems, [count, row, column])
}

fn give(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, (count, (), _, robot)) =
        (expression, gems, need(Word::To), expecting(Expected::Robot, expression)).parse(input)?;
    sentence(rest, Sentence::GiveGems, [count, robot])
}

fn contest(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let most = opt(preceded(token(Word::To), written_number));
    let (rest, (name, _, fewest, most)) =
        (quoted, need(Word::For), written_number, most).parse(input)?;
    Ok((rest, Statement::Contest { name, seats: [fewest, most.unwrap_or(fewest)] }))
}

fn seat(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, number) = term(input)?;
    match rest.peek().word() {
        Some(Word::Acts) => sentence(rest.skip(1), Sentence::SeatActs, [number]),
        Some(Word::Scores) => {
            let (rest, points) = expression(rest.skip(1))?;
            sentence(rest, Sentence::SeatScores, [number, points])
        }
        Some(Word::Plays) => {
            let (rest, mut values) = commas(expression).parse(rest.skip(1))?;
            values.insert(0, number);
            sentence(rest, Sentence::SeatPlays, values)
        }
        _ => rest.fail(Expected::OneOf(&[Word::Plays, Word::Acts, Word::Scores])),
    }
}
