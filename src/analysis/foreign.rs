//! Files that are no script at all. Each gets one diagnostic, in place of one for every line.

use crate::diagnostic::{Code, Problem};
use crate::source::{FileId, IS_PAGE, Span};
use crate::syntax::ast::Statement;
use crate::syntax::lexer::lex;
use crate::syntax::parse_line;
use crate::syntax::token::TokenKind;

/// Only the start of a file is looked at.
const SAMPLED_BYTES: usize = 10_000;

const SAVE_AS_TEXT: &str = "copy the script into a code editor, and save it as plain text";

/// How a kind of file starts, in lower case, and what it is called.
const SIGNATURES: &[(&str, &str)] = &[
    ("{\\rtf", "rich text"),
    ("pk\u{3}\u{4}", "a zip archive, such as a word processor's document or a Scratch project"),
    ("\u{FFFD}\u{FFFD}\u{11}", "a word processor's document"),
    ("%pdf-", "a PDF document"),
    ("<!doctype html", "a web page"),
    ("<html", "a web page"),
    ("<?xml", "an XML document"),
];

/// Each language, and marks of it. `^` and `$` are the start and the end of a line.
#[rustfmt::skip]
const LANGUAGES: &[(&str, &[&str])] = &[
    ("Python", &["^def ", "^import ", "^from ", "^elif ", "print(", "input(", " in range(", ":$"]),
    ("JavaScript", &["^function ", "console.log(", "^const ", "^var ", "^let ", ";$", "{$"]),
    ("C or C++", &["^#include", "^int main(", "^using ", "cout <<", "printf(", ";$", "{$"]),
    ("Java", &["^public class", "static void main(", "system.out.", "^import java", ";$", "{$"]),
    ("C#", &["^using system", "static void main(", "console.write", "^namespace ", ";$", "{$"]),
    ("Rust", &["^fn ", "println!(", "^let mut ", "^use std", ";$", "{$"]),
    ("Lua", &["^local ", "^function ", " then$", " do$", "print("]),
];

/// For a file whose first bytes say that it is of some other kind.
pub(super) fn by_signature(text: &str, file: FileId) -> Option<Problem> {
    let rest = text.trim_start();
    let start = rest[..rest.floor_char_boundary(20)].to_lowercase();
    let (_, kind) = SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature))?;
    let code = if text.contains('\0') { Code::FileNotText } else { Code::NotScript };
    let at = text.len() - rest.len();
    let span = Span::new(file, at..text.ceil_char_boundary(at + 1));
    let message = format!("this file is {kind}, not a script");
    Some(Problem::new(code, message, span, "it starts here").help(SAVE_AS_TEXT))
}

/// For a file that has errors, if its lines show that it was never meant as a script.
pub(super) fn by_contents(text: &str, file: FileId) -> Option<Problem> {
    let sample = &text[..text.floor_char_boundary(SAMPLED_BYTES)];
    let all_lines = sample.split(['\n', '\r']).map(str::trim);
    let is_comment = |line: &str| line.starts_with('#') && !line.starts_with("#include");
    let lines: Vec<&str> = all_lines.filter(|line| !line.is_empty() && !is_comment(line)).collect();
    let [first, _, ..] = lines[..] else { return None };
    let are_most = |count: usize| count * 4 >= lines.len() * 3;

    let (message, help) = if are_most(numbered_count(&lines)) {
        (
            "the lines of this file start with numbers, which are no part of a script".into(),
            "take the number off each line, or copy the script again without them",
        )
    } else if lines.iter().any(|line| is_only_ours(line)) {
        return None;
    } else if let Some(language) = language_of(&lines) {
        (
            format!("this looks like a program in {language}, and rw is another language"),
            if IS_PAGE {
                "write it with rw's words, such as `say`, `let`, `repeat` and `to`; the course \
                 teaches them"
            } else {
                "write it with rw's words, such as `say`, `let`, `repeat` and `to`; `rw learn` \
                 teaches them"
            },
        )
    } else if are_most(lines.iter().filter(|line| is_prose(line)).count()) {
        (
            "this file is prose, not a script".into(),
            "check that this is the file that you meant; in a script, a note starts with `#`",
        )
    } else {
        return None;
    };
    let at = first.as_ptr().addr() - text.as_ptr().addr();
    let span = Span::new(file, at..at + first.len());
    Some(Problem::new(Code::NotScript, message, span, "from here on").help(help))
}

/// How many lines start with a number, if those numbers rise.
fn numbered_count(lines: &[&str]) -> usize {
    let number = |line: &&str| line.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let numbers: Vec<u32> = lines.iter().filter_map(number).collect();
    if numbers.is_sorted_by(|a, b| a < b) { numbers.len() } else { 0 }
}

/// Whether a line is a good statement that no other language would have.
fn is_only_ours(line: &str) -> bool {
    parse_line(line, FileId::default(), &lex(line), false).is_ok_and(|statement| {
        matches!(
            statement,
            Statement::Sentence(..)
                | Statement::Map
                | Statement::Say(_)
                | Statement::Add(..)
                | Statement::Repeat(_)
                | Statement::ForRange(..)
                | Statement::Define(..)
        )
    })
}

/// The language with the most different marks, if that is at least two and they are on three lines.
fn language_of(lines: &[&str]) -> Option<&'static str> {
    let lines: Vec<String> =
        lines.iter().map(|line| format!("^{}$", line.to_lowercase())).collect();
    let evidence = |marks: &[&str]| {
        let is_marked = |line: &&String| marks.iter().any(|mark| line.contains(mark));
        let is_found = |mark: &&&str| lines.iter().any(|line| line.contains(**mark));
        (marks.iter().filter(is_found).count(), lines.iter().filter(is_marked).count())
    };
    let scored = LANGUAGES.iter().rev().map(|(name, marks)| (evidence(marks), *name));
    let ((marks, lines), name) = scored.max_by_key(|(evidence, _)| *evidence)?;
    (marks >= 2 && lines >= 3).then_some(name)
}

/// Whether a line has many words that the language does not have, with none of the signs of code.
fn is_prose(line: &str) -> bool {
    let tokens = lex(line);
    let words = tokens.iter().filter(|token| token.kind.is_word()).count();
    let foreign = tokens.iter().filter(|token| token.is(TokenKind::Name)).count();
    foreign >= 2
        && foreign * 3 >= words
        && !tokens[0].kind.is_surely_robot()
        && !line.contains(['=', '{', '[', '_'])
        && !line.ends_with([')', ';'])
}
