//! Tries guesses, cheapest first, until the line passes.

use std::cell::Cell;
use std::collections::{BTreeMap, HashSet};

use super::draft::{Draft, Guess, Why, cost};
use super::path::EditPath;
use crate::analysis::check::Checker;
use crate::diagnostic::Code;
use crate::source::{FileId, Span};
use crate::syntax::ast::Statement;
use crate::syntax::lexer::{key, lex};
use crate::syntax::token::{Token, TokenKind};
use crate::syntax::{Expected, parse_line};
use crate::words::Word;

const MOST_TRIALS_A_LINE: usize = 4000;
const MOST_EDITS: usize = 8;
/// Making the guesses about one version of a line counts as at least this many trials.
const GUESSING_TRIALS: usize = 25;
/// Added to a candidate that opens a block where the indentation shows none, or the other way
/// round.
const AGAINST_INDENTATION: u32 = 9;

/// A line that passes, and the story of how it differs from what was written.
pub(super) struct Candidate {
    pub(super) text: String,
    pub(super) statement: Option<Statement>,
    pub(super) why: Why,
    pub(super) is_sure: bool,
}

struct ErrorSite {
    at: Token,
    expected: Option<Expected>,
}

pub(super) struct Search<'a> {
    pub(super) checker: Checker<'a>,
    pub(super) file_text: &'a str,
    pub(super) indentation: &'a str,
    pub(super) is_next_deeper: bool,
    pub(super) trials: usize,
}

impl Search<'_> {
    /// The cheapest candidates of `written`, which failed with `code`.
    pub(super) fn candidates(&mut self, written: &str, code: Code) -> Vec<Candidate> {
        let tokens = lex(written);
        let Err(Some(fault)) = self.judge(written, &tokens) else { return Vec::new() };
        // A wrong name is for its owner to choose again: only a habit can explain it away.
        let max_cost = if code == Code::BadName && !tokens[0].is(Word::Add) {
            cost::SLIP
        } else {
            2 * cost::LAST_RESORT
        };
        let mut queue: BTreeMap<(u32, usize), EditPath> = BTreeMap::new();
        let mut seen = HashSet::from([written.to_string()]);
        let mut queued = 0;
        let mut enqueue =
            |queue: &mut BTreeMap<(u32, usize), EditPath>, cost: u32, path: EditPath| {
                queued += 1;
                queue.insert((cost, queued), path);
            };
        let guesses = self.guesses(written, &tokens, &fault);
        let fallback = plain_habit(&guesses, &fault);
        for guess in guesses {
            enqueue(&mut queue, guess.cost, EditPath::first(guess, left_after(written, &fault)));
        }

        let (mut best_cost, mut best) = (max_cost, Vec::<Candidate>::new());
        while let Some(((cost, _), path)) = queue
            .pop_first()
            .filter(|((cost, _), _)| *cost <= best_cost && self.trials < MOST_TRIALS_A_LINE)
        {
            let is_advice = path.why.advice.is_some();
            if !is_advice && !seen.insert(path.text.clone()) {
                continue;
            }
            let tokens = lex(if is_advice {
                path.text.lines().next().unwrap_or_default()
            } else {
                &path.text
            });
            let statement = match self.judge(&path.text, &tokens) {
                Ok(statement) => statement,
                Err(_) if is_advice => None,
                Err(Some(fault))
                    if path.edits < MOST_EDITS
                        && (path.last_cost < cost::SLIP
                            || left_after(&path.text, &fault) < path.left_before) =>
                {
                    for guess in self
                        .guesses(&path.text, &tokens, &fault)
                        .into_iter()
                        .filter(|guess| guess.why.advice.is_none())
                    {
                        let cost = cost + guess.cost;
                        path.then(guess, left_after(&path.text, &fault))
                            .into_iter()
                            .for_each(|next| enqueue(&mut queue, cost, next));
                    }
                    continue;
                }
                Err(_) => continue,
            };
            let cost = cost
                + if is_advice || self.fits_indentation(statement.as_ref()) {
                    0
                } else {
                    AGAINST_INDENTATION
                };
            if cost < best_cost || best.is_empty() {
                (best_cost, best) = (cost, Vec::new());
            }
            if cost == best_cost
                && !best.iter().any(|other| is_advice || reads_the_same(&other.text, &path.text))
            {
                best.push(Candidate {
                    text: path.text,
                    statement,
                    why: path.why,
                    is_sure: path.is_sure,
                });
            }
        }
        if self.trials >= MOST_TRIALS_A_LINE {
            best.iter_mut().for_each(|candidate| candidate.is_sure = false);
        }
        if best.is_empty() { fallback.into_iter().collect() } else { best }
    }

    fn fits_indentation(&self, statement: Option<&Statement>) -> bool {
        let leads_in = |statement: &Statement| {
            statement.opens().is_some()
                || matches!(statement, Statement::Else | Statement::ElseIf(_) | Statement::Map)
        };
        statement.is_none_or(|statement| leads_in(statement) == self.is_next_deeper)
    }

    /// The statement that a line is, if any, or what is wrong with it, if an edit might help.
    fn judge(
        &mut self,
        text: &str,
        tokens: &[Token],
    ) -> Result<Option<Statement>, Option<ErrorSite>> {
        self.trials += 1;
        let [first, .., last] = *tokens else { return Ok(None) };
        let scope = self.checker.scope;
        let statement = match parse_line(text, FileId::default(), tokens, scope.may_echo()) {
            Ok(statement) => scope.with_echo(statement),
            Err(error) => {
                return Err(Some(ErrorSite { at: error.token, expected: Some(error.expected) }));
            }
        };
        let span = Span { start: first.start, end: last.end, ..Span::default() };
        match self.checker.check(&statement, span, text) {
            Ok(()) if scope.kinds_agree(&statement) => Ok(Some(statement)),
            Err(problem)
                if matches!(
                    problem.code,
                    Code::UnknownName | Code::UnknownProcedure | Code::WrongKind
                ) =>
            {
                Err(tokens
                    .iter()
                    .find(|token| token.start == problem.span().start)
                    .map(|&at| ErrorSite { at, expected: None }))
            }
            _ => Err(None),
        }
    }

    fn guesses(&mut self, text: &str, tokens: &[Token], fault: &ErrorSite) -> Vec<Guess> {
        let tokens = &tokens[..tokens.len() - 1];
        let index =
            tokens.iter().position(|token| token.end > fault.at.start).unwrap_or(tokens.len());
        let mut draft = Draft {
            scope: self.checker.scope,
            sources: self.checker.sources,
            file_text: self.file_text,
            text,
            tokens,
            fault: index,
            expected: fault.expected,
            is_next_deeper: self.is_next_deeper,
            guesses: Vec::new(),
            effort: Cell::new(0),
        };
        draft.guess_characters();
        draft.guess_habits();
        draft.guess_synonyms();
        draft.guess_quotes();
        draft.guess_spelling();
        draft.guess_edits();
        draft.guess_brackets();
        draft.guess_two_statements(self.indentation);
        draft.guess_condition_at_foot();
        self.trials += GUESSING_TRIALS
            + tokens.len().pow(2) / 8
            + draft.guesses.len() / 8
            + draft.effort.get();
        draft.guesses
    }
}

/// A measure of what remains to be mended: a line that parses is further on than any that does not.
fn left_after(text: &str, fault: &ErrorSite) -> usize {
    let unclosed = fault
        .at
        .is(TokenKind::EndOfLine)
        .then(|| lex(text).iter().map(|token| token.kind.nesting()).sum::<isize>().unsigned_abs());
    text.len() - fault.at.end as usize
        + unclosed.unwrap_or(0)
        + fault.expected.map_or(0, |_| 10_000)
}

/// A habit at the fault is worth naming even if the line still fails without it.
fn plain_habit(guesses: &[Guess], fault: &ErrorSite) -> Option<Candidate> {
    let is_at_fault =
        |why: &Why| why.blame.start == 0 || why.blame.contains(&(fault.at.start as usize));
    let is_telling = |why: &Why| {
        matches!(
            why.code,
            Code::OtherLanguage
                | Code::NotScript
                | Code::LookAlikeCharacter
                | Code::InvisibleCharacter
        )
    };
    let guess = guesses.iter().find(|guess| {
        guess.cost == cost::HABIT && is_telling(&guess.why) && is_at_fault(&guess.why)
    })?;
    let advice = Some("change that first, then check the line again".into());
    Some(Candidate {
        text: String::new(),
        statement: None,
        why: Why { advice, ..guess.why.clone() },
        is_sure: false,
    })
}

/// Whether none of these closes a bracket that was opened before them.
fn stays_inside(tokens: &[Token]) -> bool {
    tokens
        .iter()
        .try_fold(0, |depth, token| Some(depth + token.kind.nesting()).filter(|&depth| depth >= 0))
        .is_some()
}

fn reads_the_same(one: &str, other: &str) -> bool {
    let words = |text: &str| -> Vec<(TokenKind, String)> {
        let word = |token: &Token| {
            if token.is(TokenKind::Text) {
                text[token.range()].into()
            } else {
                key(&text[token.range()])
            }
        };
        let mut tokens = lex(text);
        // `say (x)` is `say x`.
        if let [_, open, ref inside @ .., close, _] = tokens[..]
            && open.is(TokenKind::OpenRound)
            && close.is(TokenKind::CloseRound)
            && stays_inside(inside)
        {
            tokens.retain(|token| ![open, close].contains(token));
        }
        tokens.iter().map(|token| (token.kind, word(token))).collect()
    };
    words(one) == words(other)
}
