//! No lesson needs a word or a sign that no task has introduced.

use std::collections::BTreeSet;

use super::model;
use crate::course::COURSE;
use crate::source::FileId;
use crate::syntax::lexer::lex;
use crate::syntax::lossless::{LexemeKind, lexemes};
use crate::syntax::token::TokenKind;
use crate::unit_tests::host::{TestHost, surveyed};

/// How a token is known to a learner. Any number, text, robot or name is like any other.
fn term(kind: TokenKind, text: &str) -> Option<String> {
    let is_own = text.starts_with(|c: char| c.is_alphanumeric() || c == '"');
    if let TokenKind::Word(word) = kind {
        return Some(word.text().into());
    }
    (!is_own && !text.trim().is_empty()).then(|| text.into())
}

/// What a task has between backticks.
fn introduced(task: &str) -> Vec<String> {
    let terms = |code: &str| -> Vec<String> {
        lex(code).iter().filter_map(|token| term(token.kind, &code[token.range()])).collect()
    };
    task.split('`').skip(1).step_by(2).flat_map(terms).collect()
}

/// Not the script's own names, even where they are spelt like a word.
fn used(script: &str) -> Vec<String> {
    let (survey, _) = surveyed(script, &mut TestHost::default());
    let terms = lexemes(script, FileId::default()).filter_map(|lexeme| {
        let (LexemeKind::Token(kind), range) = (lexeme.kind, lexeme.span.range()) else {
            return None;
        };
        let is_name = survey.binding_at(range.start).is_some_and(|(name, _)| name.range() == range);
        term(kind, &script[range]).filter(|_| !is_name)
    });
    terms.collect()
}

#[test]
fn no_model_or_starter_uses_what_has_not_been_introduced() {
    let (mut known, mut untaught) = (BTreeSet::new(), BTreeSet::new());
    for lesson in COURSE {
        known.extend(lesson.open().outline.tasks.iter().flat_map(|task| introduced(task)));
        let terms = [used(&model(lesson)), used(lesson.starter)].concat();
        assert!(!terms.is_empty());
        let new = terms.into_iter().filter(|term| !known.contains(term));
        untaught.extend(new.map(|term| (lesson.number(), term)));
    }
    assert_eq!(untaught, BTreeSet::new());
}

#[test]
fn words_and_operators_count_but_names_do_not() {
    let terms = used("let row = 2 # or\nsay row <= size of \"and\"");
    assert_eq!(terms, ["let", "=", "say", "<=", "size", "of"]);
}
