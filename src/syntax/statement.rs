//! What a line is, and the statements that belong to neither game.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

use nom::combinator::{cond, opt};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{Finish, Parser};

use super::ast::{Counting, Place, Repeat, Sentence, Statement};
use super::expression::{
    call, expecting, expression, is_solution_call, subscripts, written_number,
};
use super::input::{Parsed, Tokens, bracketed_commas, commas, name, need, quoted, token};
use super::token::{Token, TokenKind};
use super::{Expected, ParseError, later, sentence};
use crate::source::FileId;
use crate::words::{Role, Word};

/// Parses the tokens of one statement. With `may_echo`, a bare expression is one too.
pub(crate) fn parse_line(
    text: &str,
    file: FileId,
    tokens: &[Token],
    may_echo: bool,
) -> Result<Statement, ParseError> {
    let input = Tokens::new(text, file, tokens);
    let mut parsed = whole(input, statement);
    if may_echo {
        parsed = parsed.or_else(|error| {
            whole(input, expression.map(Statement::Echo)).map_err(|other| error.or_further(other))
        });
    }
    parsed.or_else(|error| {
        whole(input, later::statement).map_err(|other| {
            if later::starts_one(input) { other.or_further(error) } else { error.or_further(other) }
        })
    })
}

fn whole<'a>(
    input: Tokens<'a>,
    parser: impl Parser<Tokens<'a>, Output = Statement, Error = ParseError>,
) -> Result<Statement, ParseError> {
    terminated(parser, need(TokenKind::EndOfLine))
        .parse(input)
        .finish()
        .map(|(_, statement)| statement)
}

fn statement(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let first = input.peek();
    if first.kind.is_name() {
        if after_glued_brackets(input.skip(1), TokenKind::OpenSquare).is(TokenKind::Equals) {
            return separated_pair(place, need(TokenKind::Equals), expression)
                .map(|(place, value)| Statement::Assign(place, value))
                .parse(input);
        }
        if first.is(Word::Map) && input.ahead(1).is(TokenKind::EndOfLine) {
            return Ok((input.skip(1), Statement::Map));
        }
        let after_name = input.skip(if is_solution_call(input) { 3 } else { 1 });
        if after_glued_brackets(after_name, TokenKind::OpenRound).is(TokenKind::EndOfLine) {
            return call.map(Statement::Call).parse(input);
        }
    }
    match first.kind {
        TokenKind::Word(word) if word.role() == Role::Statement => by_first_word(input, word),
        TokenKind::Bang => Ok((input.skip(1), Statement::Sentence(Sentence::EndGame, Vec::new()))),
        _ => sentence::action(input),
    }
}

/// The token after any `[…][…]`, or one `(…)`, with no space before it.
fn after_glued_brackets(input: Tokens<'_>, opener: TokenKind) -> Token {
    let mut depth = 0;
    let mut tokens = input.rest.iter().copied().enumerate();
    let found = tokens.find(|&(count, token)| {
        let opens_more = token.is_glued(opener) && (count == 0 || opener == TokenKind::OpenSquare);
        let is_outside = depth == 0 && !opens_more;
        depth += token.kind.nesting();
        is_outside
    });
    found.map_or(Token::end_of_line(0), |(_, token)| token)
}

fn by_first_word(input: Tokens<'_>, word: Word) -> Parsed<'_, Statement> {
    let rest = input.skip(1);
    let has_more = !rest.peek().is(TokenKind::EndOfLine);
    match word {
        Word::Arena => sentence::board(rest, Sentence::Arena),
        Word::Field => sentence::board(rest, Sentence::Field),
        Word::Robot if !orders_a_variable(rest) => sentence::robot(rest),
        Word::Wall => sentence::wall(rest),
        Word::Rule => sentence::rule(rest),
        Word::Part => sentence::part(rest),
        Word::Players => sentence::players(rest),
        Word::Hide => sentence::hide(rest),
        Word::Cut => sentence::cut(rest),
        Word::Say => cond(has_more, commas(expression))
            .map(|values| Statement::Say(values.unwrap_or_default()))
            .parse(rest),
        Word::Let => separated_pair(name, need(TokenKind::Equals), expression)
            .map(|(name, value)| Statement::Let(name, value))
            .parse(rest),
        Word::Add => separated_pair(expression, need(Word::To), place)
            .map(|(value, list)| Statement::Add(value, list))
            .parse(rest),
        Word::Remove => remove(rest),
        Word::If => expecting(Expected::Condition, expression).map(Statement::If).parse(rest),
        Word::Else => opt(preceded(token(Word::If), expecting(Expected::Condition, expression)))
            .map(|condition| condition.map_or(Statement::Else, Statement::ElseIf))
            .parse(rest),
        Word::End => Ok((rest, Statement::End)),
        Word::Repeat => repeat.map(Statement::Repeat).parse(rest),
        Word::For => for_loop(rest),
        Word::Stop => Ok((rest, Statement::Stop)),
        Word::To => definition(rest),
        Word::Return => cond(has_more, expression).map(Statement::Return).parse(rest),
        Word::Expect => (
            expecting(Expected::Condition, expression),
            opt(preceded(token(TokenKind::Comma), expression)),
        )
            .map(|(condition, message)| Statement::Expect(condition, message))
            .parse(rest),
        Word::Use => quoted.map(Statement::Use).parse(rest),
        Word::Task => quoted.map(Statement::Task).parse(rest),
        Word::Hint => quoted.map(Statement::Hint).parse(rest),
        Word::Case => case(rest),
        Word::Run => run_solution(rest),
        _ => sentence::action(input),
    }
}

/// Whether the word `robot` before this is a variable that is being given an order.
fn orders_a_variable(input: Tokens<'_>) -> bool {
    matches!(input.peek().word(), Some(Word::Moves | Word::Hits | Word::Shoots))
        && !matches!(input.ahead(1).kind, TokenKind::Word(Word::At | Word::With))
}

pub(super) fn place(input: Tokens<'_>) -> Parsed<'_, Place> {
    (name, subscripts).map(|(name, subscripts)| Place { name, subscripts }).parse(input)
}

fn remove(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, item) = place(input)?;
    if item.subscripts.is_empty() {
        return rest.fail(Expected::Token(TokenKind::OpenSquare));
    }
    Ok((rest, Statement::Remove(item)))
}

fn repeat(input: Tokens<'_>) -> Parsed<'_, Repeat> {
    let condition = expecting(Expected::Condition, expression);
    match input.peek().kind {
        TokenKind::EndOfLine => Ok((input, Repeat::Forever)),
        TokenKind::Word(Word::Until) => condition.map(Repeat::Until).parse(input.skip(1)),
        TokenKind::Word(Word::While) => condition.map(Repeat::While).parse(input.skip(1)),
        _ => terminated(expression, need(Word::Times)).map(Repeat::Times).parse(input),
    }
}

fn for_loop(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, variable) = name(input)?;
    match rest.peek().kind {
        TokenKind::Word(Word::In) => {
            expression(rest.skip(1)).map(|(rest, list)| (rest, Statement::ForEach(variable, list)))
        }
        TokenKind::Word(Word::From) => {
            let step = opt(preceded(token(Word::By), expression.map(Box::new)));
            let (rest, (first, down, _, last, step)) =
                (expression, opt(token(Word::Down)), need(Word::To), expression, step)
                    .parse(rest.skip(1))?;
            Ok((
                rest,
                Statement::ForRange(
                    variable,
                    first,
                    last,
                    Counting { is_down: down.is_some(), step },
                ),
            ))
        }
        _ => rest.fail(Expected::OneOf(&[Word::From, Word::In])),
    }
}

fn definition(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (rest, procedure) = name(input)?;
    let (rest, parameters) = if rest.peek().is_glued(TokenKind::OpenRound) {
        bracketed_commas(rest, name)?
    } else {
        (rest, Vec::new())
    };
    Ok((rest, Statement::Define(procedure, parameters)))
}

fn case(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let (input, name) = quoted(input)?;
    let rounds =
        cond(input.peek().is(TokenKind::Number), terminated(written_number, need(Word::Times)));
    let (rest, (rounds, points)) =
        (rounds, opt(preceded(token(Word::Worth), written_number))).parse(input)?;
    Ok((rest, Statement::Case { name, rounds, points }))
}

fn run_solution(input: Tokens<'_>) -> Parsed<'_, Statement> {
    let after =
        |word: Word| opt(preceded(token(word), commas(expression))).map(Option::unwrap_or_default);
    let (rest, robots) = preceded(need(Word::Solution), after(Word::As)).parse(input)?;
    let is_each =
        (0..).zip([Word::With, Word::Each, Word::Of]).all(|(at, word)| rest.ahead(at).is(word));
    let (rest, lines) = if is_each {
        expression.map(|list| vec![list]).parse(rest.skip(3))?
    } else {
        after(Word::With).parse(rest)?
    };
    Ok((rest, Statement::RunSolution { robots, lines, is_each, span: input.span(input.peek()) }))
}
