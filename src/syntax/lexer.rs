//! Text to tokens. It never fails: what it can't read becomes a token that no rule accepts.
//!
//! Pieces are cut with `take_while`, since nom's `recognize` loses the last one at the end of
//! input.

use nom::branch::alt;
use nom::bytes::complete::{take_while, take_while1};
use nom::character::complete::{anychar, satisfy};
use nom::combinator::{opt, value};
use nom::multi::many0_count;
use nom::sequence::preceded;
use nom::{IResult, Parser};
use unicode_ident::{is_xid_continue, is_xid_start};
use unicode_normalization::UnicodeNormalization;

use super::MAX_TOKENS;
use super::token::{Token, TokenKind};
use crate::engine::Robot;
use crate::source::{after_line_end, line_end};
use crate::words::Word;

type Lexed<'a, T> = IResult<&'a str, T, ()>;

/// Appends the tokens of the line at `offset`. Gives where they stop: at a comment or the line end.
pub(crate) fn lex_line(text: &str, offset: usize, tokens: &mut Vec<Token>) -> usize {
    let at = |rest: &str| (text.len() - rest.len()) as u32;
    let mut rest = &text[offset..];
    loop {
        let start = rest.trim_start_matches(is_space);
        let Ok((after, kind)) = token(start) else { return at(start) as usize };
        let spaced = start.len() < rest.len() || at(start) as usize == offset;
        // One token past the limit is enough to refuse the statement.
        if tokens.len() > MAX_TOKENS {
            return line_end(text, at(start) as usize);
        }
        tokens.push(Token { kind, spaced, start: at(start), end: at(after) });
        rest = after;
    }
}

/// The tokens of a whole text, read as one statement.
pub(crate) fn lex(text: &str) -> Vec<Token> {
    let (mut tokens, mut offset) = (Vec::new(), 0);
    while offset < text.len() {
        offset = after_line_end(text, line_end(text, lex_line(text, offset, &mut tokens)));
    }
    tokens.push(Token::end_of_line(tokens.last().map_or(0, |last| last.end)));
    tokens
}

/// A full-width form as its ASCII twin; any other character as it is.
pub(crate) fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        _ => c,
    }
}

/// The form in which words are compared.
pub(crate) fn key(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    word.chars().map(narrow).collect::<String>().to_lowercase().nfc().collect()
}

/// The value of a number token, unless it is too large even for that.
pub(crate) fn number_value(digits: &str) -> Option<u64> {
    digits
        .chars()
        .try_fold(0_u64, |sum, c| sum.checked_mul(10)?.checked_add(narrow(c).to_digit(10)?.into()))
}

/// What a text token stands for, or the offset in it of a `\` that starts no escape.
pub(super) fn text_value(written: &str) -> Result<String, usize> {
    let mut inside = written.char_indices();
    inside.next();
    inside.next_back();
    let mut text = String::new();
    while let Some((offset, c)) = inside.next() {
        text.push(match c {
            '\\' => match inside.next() {
                Some((_, 'n')) => '\n',
                Some((_, escaped @ ('"' | '\\'))) => escaped,
                _ => return Err(offset),
            },
            _ => c,
        });
    }
    Ok(text)
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() && !is_line_end(c)
}

pub(crate) fn is_double_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„' | '＂')
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

fn continues_word(c: char) -> bool {
    is_xid_continue(narrow(c))
}

fn token(input: &str) -> Lexed<'_, TokenKind> {
    let (rest, first) = anychar(input)?;
    match narrow(first) {
        '\n' | '\r' | '#' => Err(nom::Err::Error(())),
        '0'..='9' => number(rest),
        c if c == '_' || is_xid_start(c) => word(input),
        c if is_double_quote(c) => text(rest, first),
        c => symbol(rest, c),
    }
}

fn number(input: &str) -> Lexed<'_, TokenKind> {
    let digits = take_while(|c| narrow(c).is_ascii_digit());
    let kind = |letters: &str| {
        if letters.is_empty() { TokenKind::Number } else { TokenKind::NumberAndWord }
    };
    preceded(digits, take_while(continues_word)).map(kind).parse(input)
}

fn word(input: &str) -> Lexed<'_, TokenKind> {
    take_while1(continues_word).map(classify).parse(input)
}

fn classify(word: &str) -> TokenKind {
    let mut letters = word.chars();
    if let (Some(robot), None) = (letters.next().map(narrow).and_then(Robot::new), letters.next()) {
        return TokenKind::Robot(robot);
    }
    let is_its_own_key = word.bytes().all(|byte| byte.is_ascii_lowercase());
    let found = if is_its_own_key { Word::find(word) } else { Word::find(&key(word)) };
    found.map_or(TokenKind::Name, TokenKind::Word)
}

fn text(input: &str, opener: char) -> Lexed<'_, TokenKind> {
    let closes = move |c: char| c == '"' || (opener != '"' && is_double_quote(c));
    let plain = take_while1(move |c| !closes(c) && c != '\\' && !is_line_end(c));
    let escape = (satisfy(|c| c == '\\'), opt(satisfy(|c| !is_line_end(c))));
    let inside = many0_count(alt((value((), plain), value((), escape))));
    preceded(inside, opt(satisfy(closes)))
        .map(|closer| closer.map_or(TokenKind::UnclosedText, |_| TokenKind::Text))
        .parse(input)
}

fn symbol(input: &str, first: char) -> Lexed<'_, TokenKind> {
    let or_with_equals = |alone: TokenKind, with_equals: TokenKind| {
        opt(satisfy(|c| narrow(c) == '='))
            .map(|equals| equals.map_or(alone, |_| with_equals))
            .parse(input)
    };
    let kind = match first {
        '=' => return or_with_equals(TokenKind::Equals, TokenKind::DoubleEquals),
        '!' => return or_with_equals(TokenKind::Bang, TokenKind::NotEquals),
        '<' => return or_with_equals(TokenKind::Less, TokenKind::LessEquals),
        '>' => return or_with_equals(TokenKind::Greater, TokenKind::GreaterEquals),
        '+' => TokenKind::Plus,
        '-' => TokenKind::Minus,
        '*' => TokenKind::Star,
        '/' => TokenKind::Slash,
        '(' => TokenKind::OpenRound,
        ')' => TokenKind::CloseRound,
        '[' => TokenKind::OpenSquare,
        ']' => TokenKind::CloseSquare,
        '{' => TokenKind::OpenCurly,
        '}' => TokenKind::CloseCurly,
        ',' => TokenKind::Comma,
        ':' => TokenKind::Colon,
        '.' => TokenKind::Dot,
        _ => TokenKind::Stray,
    };
    Ok((input, kind))
}
