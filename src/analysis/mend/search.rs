//! Finds which guesses fit, by parsing and checking each edited line.

use std::collections::HashSet;

use super::draft::{Draft, ErrorSite, Evidence, Guess, Surroundings, Why};
use crate::diagnostic::Code;
use crate::source::{FileId, Span};
use crate::syntax::ast::Statement;
use crate::syntax::lexer::{key, lex};
use crate::syntax::parse_line;
use crate::syntax::token::{Token, TokenKind};

const MOST_TRIALS_A_LINE: usize = 500;
const MOST_EDITS: usize = 8;
/// Making the guesses about one version of a line counts as this many trials.
const GUESSING_TRIALS: usize = 40;

pub(super) enum Finding {
    /// The lines that may have been meant. There is at least one.
    Readings(Vec<Guess>),
    /// A mistake that no edit within the line mends, and its help.
    Advice(Why, String),
    Nothing,
}

/// How an edited line fares.
enum Fit {
    /// It passes, as this statement or as none.
    Passes(Option<Statement>),
    /// It has a mistake that another edit might mend.
    Fails(ErrorSite),
    Hopeless,
}

pub(super) struct Search<'a> {
    surroundings: Surroundings<'a>,
    seen: HashSet<String>,
    pub(super) trials: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(surroundings: Surroundings<'a>) -> Self {
        Self { surroundings, seen: HashSet::new(), trials: 0 }
    }

    pub(super) fn run(&mut self, written: &str) -> Finding {
        let Fit::Fails(site) = self.judge(written) else { return Finding::Nothing };
        let draft = Draft::new(self.surroundings, written, site);
        if let Some((why, help)) = draft.advice {
            return Finding::Advice(why, help);
        }
        let first_step = self.first_step(&draft.guesses, site);
        let mut readings = self.readings(draft.guesses, site, &[]);
        // A reading that was never reached might have been a rival.
        if self.trials >= MOST_TRIALS_A_LINE {
            readings.iter_mut().for_each(|reading| reading.is_sure = false);
        }
        match first_step.or(draft.last_resort) {
            _ if !readings.is_empty() => Finding::Readings(readings),
            Some((why, help)) => Finding::Advice(why, help),
            None => Finding::Nothing,
        }
    }

    /// A foreign habit is worth naming if the line gets further without it, even if it still fails.
    fn first_step(&mut self, guesses: &[Guess], site: ErrorSite) -> Option<(Why, String)> {
        let is_foreign = |guess: &&Guess| {
            guess.evidence == Evidence::Habit
                && matches!(guess.why.code, Code::OtherLanguage | Code::NotScript)
        };
        let habit = guesses.iter().filter(is_foreign).find(
            |guess| matches!(self.judge(&guess.text), Fit::Fails(next) if next.is_past(site)),
        )?;
        Some((habit.why.clone(), "change that first, then check the line again".into()))
    }

    /// The best of the `guesses` about a line that fails at `site`, after the `earlier` edits.
    ///
    /// One edit is likelier than several, and several sure ones are likelier than a hunch.
    fn readings(&mut self, guesses: Vec<Guess>, site: ErrorSite, earlier: &[&Guess]) -> Vec<Guess> {
        self.trials += GUESSING_TRIALS;
        let (mut passing, mut partial) = (Vec::new(), Vec::new());
        for mut guess in guesses.into_iter().filter(|guess| may_follow(guess, earlier)) {
            // A rule that splits a line has read the halves itself.
            if !guess.statements.is_empty() {
                passing.push(guess);
                continue;
            }
            match self.judge(&guess.text) {
                Fit::Passes(statement) => {
                    guess.statements.extend(statement);
                    passing.push(guess);
                }
                Fit::Fails(next)
                    if guess.evidence == Evidence::Habit
                        || (guess.is_sure && next.is_past(site)) =>
                {
                    partial.push((guess, next))
                }
                Fit::Fails(_) | Fit::Hopeless => {}
            }
        }
        let best = passing.iter().map(|guess| guess.evidence).min();
        passing.retain(|guess| Some(guess.evidence) == best);
        if best.is_none_or(|best| best == Evidence::Hunch) {
            let mut longer = self.after_more_edits(partial, earlier);
            longer.retain(|guess| best.is_none() || guess.evidence != Evidence::Hunch);
            if !longer.is_empty() {
                return longer;
            }
        }
        self.distinct(passing)
    }

    /// Follows up the edits that mended only a part of the line.
    fn after_more_edits(
        &mut self,
        mut partial: Vec<(Guess, ErrorSite)>,
        earlier: &[&Guess],
    ) -> Vec<Guess> {
        // The reader meets the leftmost mistake first, so that is the one to tell of.
        partial.sort_by_key(|(guess, _)| (guess.evidence, guess.why.blame.start));
        let mut found = Vec::new();
        for (first, site) in partial {
            let has_room = earlier.len() + 1 < MOST_EDITS && self.trials < MOST_TRIALS_A_LINE;
            if !has_room
                || first.evidence == Evidence::Hunch
                || !self.seen.insert(first.text.clone())
            {
                continue;
            }
            let guesses = Draft::new(self.surroundings, &first.text, site).guesses;
            let rest = self.readings(guesses, site, &[earlier, &[&first]].concat());
            found.extend(rest.into_iter().map(|last| {
                // Left of the first edit, the bytes are still those that were written.
                let is_first = last.why.blame.end > first.why.blame.start;
                let why = if is_first { first.why.clone() } else { last.why };
                Guess { why, is_sure: first.is_sure && last.is_sure, ..last }
            }));
            // Habits come to the same line in any order.
            if first.evidence == Evidence::Habit && !found.is_empty() {
                break;
            }
        }
        self.distinct(found)
    }

    /// Each reading once. Of several, any that agree with the indentation below are kept.
    fn distinct(&self, guesses: Vec<Guess>) -> Vec<Guess> {
        let mut readings: Vec<Guess> = Vec::new();
        for guess in guesses {
            match readings.iter_mut().find(|other| reads_the_same(&other.text, &guess.text)) {
                Some(same) if guess.is_sure && !same.is_sure => *same = guess,
                Some(_) => {}
                None => readings.push(guess),
            }
        }
        let fits = |reading: &Guess| {
            reading.statements.last().is_some_and(leads_in) == self.surroundings.is_next_deeper
        };
        if readings.iter().any(fits) {
            readings.retain(fits);
        }
        readings
    }

    fn judge(&mut self, text: &str) -> Fit {
        self.trials += 1;
        let (checker, tokens) = (self.surroundings.checker, lex(text));
        let [first, .., last] = tokens[..] else { return Fit::Passes(None) };
        let site = |at: Token, expected| Fit::Fails(ErrorSite::new(text, at, expected));
        let statement = match parse_line(text, FileId::default(), &tokens, checker.scope.may_echo())
        {
            Ok(statement) => checker.scope.with_echo(statement),
            Err(error) => return site(error.token, Some(error.expected)),
        };
        match checker.check(
            &statement,
            Span { start: first.start, end: last.end, ..Span::default() },
            text,
        ) {
            Ok(()) if checker.scope.kinds_agree(&statement) => Fit::Passes(Some(statement)),
            Err(problem)
                if matches!(
                    problem.code,
                    Code::UnknownName | Code::UnknownProcedure | Code::WrongKind
                ) =>
            {
                let token = tokens.iter().find(|token| token.start == problem.span().start);
                token.map_or(Fit::Hopeless, |&at| site(at, None))
            }
            _ => Fit::Hopeless,
        }
    }
}

/// Enough slips of different kinds can make any line pass, so only one kind may be repeated.
fn may_follow(guess: &Guess, earlier: &[&Guess]) -> bool {
    let mut slips = earlier.iter().filter(|edit| edit.evidence != Evidence::Habit);
    guess.evidence == Evidence::Habit
        || slips.all(|slip| slip.evidence == guess.evidence && slip.rule == guess.rule)
}

/// Whether the line below a statement would be indented further.
fn leads_in(statement: &Statement) -> bool {
    statement.opens().is_some()
        || matches!(statement, Statement::Else | Statement::ElseIf(_) | Statement::Map)
}

fn reads_the_same(one: &str, other: &str) -> bool {
    let words = |text: &str| -> Vec<(TokenKind, String)> {
        let word = |token: &Token| {
            let written = &text[token.range()];
            (token.kind, if token.is(TokenKind::Text) { written.into() } else { key(written) })
        };
        let mut tokens = lex(text);
        // `say (x)` is `say x`.
        if let [_, open, ref inside @ .., close, _] = tokens[..]
            && open.is(TokenKind::OpenRound)
            && close.is(TokenKind::CloseRound)
            && inside.iter().all(|token| token.kind.nesting() == 0)
        {
            tokens.retain(|token| ![open, close].contains(token));
        }
        tokens.iter().map(word).collect()
    };
    words(one) == words(other)
}
