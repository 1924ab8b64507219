//! What could stand at the cursor: a word, a name, a robot or a path.

use super::cursor::Cursor;
use super::{Vocabulary, paths};
use crate::source::line_start;
use crate::syntax::lexer::{key, lex_line};
use crate::syntax::token::TokenKind;
use crate::words::Word;

/// A longer line is not worth parsing once for each word, at each key.
pub(crate) const LONGEST_LINE: usize = 500;

pub(crate) struct Completion {
    /// What a list of them shows.
    pub(crate) label: String,
    /// What is put in, which may end in the space or bracket that must follow.
    pub(crate) replacement: String,
}

impl Completion {
    pub(crate) fn new(label: &str, ending: &str) -> Self {
        Self { label: label.into(), replacement: format!("{label}{ending}") }
    }
}

/// What could replace the end of a text.
#[derive(Default)]
pub(crate) struct Completions {
    /// How many bytes they replace: the part of a word that has been typed.
    pub(crate) typed: usize,
    /// In alphabetical order.
    pub(crate) choices: Vec<Completion>,
    /// Whether they are the files that a `use` could name.
    pub(crate) are_paths: bool,
}

impl Completions {
    pub(crate) fn new(typed: &str, mut choices: Vec<Completion>) -> Self {
        choices.sort_by(|a, b| a.label.cmp(&b.label));
        choices.dedup_by(|a, b| a.label == b.label);
        Self { typed: typed.len(), choices, are_paths: false }
    }

    /// Those of `choices` that start with what is `typed`, in any case.
    pub(crate) fn starting_with(
        typed: &str,
        choices: impl IntoIterator<Item = Completion>,
    ) -> Self {
        let start = key(typed);
        Self::new(
            typed,
            choices.into_iter().filter(|choice| key(&choice.label).starts_with(&start)).collect(),
        )
    }
}

/// The completions for a cursor at the end of `text`.
pub(crate) fn complete(text: &str, vocabulary: &Vocabulary) -> Completions {
    let (above, line) = text.split_at(line_start(text, text.len()));
    let mut tokens = Vec::new();
    if line.len() > LONGEST_LINE || lex_line(line, 0, &mut tokens) < line.len() {
        return Completions::default();
    }
    let last = tokens.last().filter(|last| last.range().end == line.len());
    let typed = last.filter(|last| last.kind.is_word()).map_or("", |last| &line[last.range()]);
    match (&tokens[..], last.map(|last| last.kind)) {
        ([], _) if !above.is_empty() => {
            return Completions::new("", vec![Completion::new("", "  ")]);
        }
        ([first, path], Some(TokenKind::UnclosedText))
            if first.is(Word::Use) && line[path.range()].starts_with('"') =>
        {
            return paths::complete_in_text(&line[path.range()][1..], vocabulary);
        }
        (_, Some(TokenKind::Number | TokenKind::Text | TokenKind::UnclosedText)) => {
            return Completions::default();
        }
        // A lone capital is a robot, and not the start of a word.
        (_, Some(TokenKind::Robot(_))) => {
            return Completions::new(typed, vec![Completion::new(typed, " ")]);
        }
        _ => {}
    }
    let cursor = Cursor { before: &line[..line.len() - typed.len()], above, vocabulary };
    let likely = Completions::starting_with(typed, cursor.likely());
    let is_enough = !likely.choices.is_empty() || (typed.is_empty() && cursor.wants_a_number());
    if is_enough { likely } else { Completions::starting_with(typed, cursor.possible()) }
}
