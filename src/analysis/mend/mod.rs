//! Works out what a bad line was meant to be.
//!
//! A fix is sure because its kind of edit keeps the meaning, and never just because the line then
//! passes. There are four such kinds:
//!
//! 1. a misspelt word becomes the one near word that fits ([`spelling`]);
//! 2. a look-alike character, a letter's case, a space or a doubled word is put right
//!    ([`characters`], [`spacing`]);
//! 3. a habit becomes ours, where that means exactly the same ([`habits`], [`synonyms`]);
//! 4. a closer, a separator or a filler word goes in its one place ([`missing`], [`quotes`],
//!    [`lines`]).
//!
//! Each rule makes [`Guess`](draft::Guess)es and says which are of a sure kind. The [`search`] only
//! weeds out those that don't fit. If one is left, it is offered; if several, they are a question.
#![expect(clippy::wildcard_enum_match_arm, reason = "each rule picks a few tokens out of many")]

mod characters;
mod cures;
mod draft;
mod habits;
mod lines;
mod missing;
mod pattern;
mod quotes;
mod search;
mod spacing;
mod spelling;
mod synonyms;

use super::blocks::indentation;
use super::check::{Checker, whole_line};
use crate::diagnostic::wording::{listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::Line;
use crate::syntax::ast::Statement;
use crate::syntax::lexer::key;
use draft::{Guess, Surroundings, Why};
use search::{Finding, Search};

/// A longer line is not mended. It was hardly typed by a beginner.
const LONGEST_LINE: usize = 400;
/// How many edited lines may be tried for one script, so that a huge bad one is refused quickly.
const MOST_TRIALS_A_SCRIPT: usize = 30_000;
/// With more readings than this, none is shown.
const MOST_READINGS: usize = 3;

/// The best account of a bad line.
pub(super) struct Mending {
    pub(super) problem: Problem,
    /// The statements that it most likely holds, if that is known. Their spans are in no file.
    pub(super) meant: Vec<Statement>,
    /// How many edited lines were tried.
    pub(super) trials: usize,
}

/// What mending knows of a bad line's surroundings. It changes none of them.
pub(super) struct Mender<'a> {
    pub(super) checker: Checker<'a>,
    /// The whole file that the line is in.
    pub(super) text: &'a str,
    /// Whether the next line is indented further, as if this one opened a block.
    pub(super) is_next_deeper: bool,
    /// How many edits were tried on the lines above.
    pub(super) trials_so_far: usize,
}

impl Mender<'_> {
    /// Improves on `found`, the plain account of what is wrong with `line`, if it can.
    pub(super) fn mend(self, found: Problem, line: &Line) -> Mending {
        let Self { checker, text, is_next_deeper, trials_so_far } = self;
        let written = &text[line.span.range()];
        let is_mendable = match found.code {
            Code::NestedTooDeep | Code::NumberTooLarge => false,
            Code::UnknownName => {
                !checker.scope.ended_variables.contains_key(&key(&text[found.span().range()]))
            }
            code => {
                line.parsed.is_err() || matches!(code, Code::UnknownProcedure | Code::WrongKind)
            }
        };
        if !is_mendable || written.len() > LONGEST_LINE || trials_so_far > MOST_TRIALS_A_SCRIPT {
            return Mending { problem: found, meant: Vec::new(), trials: 0 };
        }
        let indentation = indentation(checker.sources, line.span);
        let mut search =
            Search::new(Surroundings { checker, file_text: text, indentation, is_next_deeper });
        let (problem, meant) = match search.run(written) {
            Finding::Nothing => (None, Vec::new()),
            Finding::Advice(why, help) => (Some(why.problem(line.span).help(help)), Vec::new()),
            Finding::Readings(mut readings) => {
                (problem_for(&readings, line.span, text), readings.swap_remove(0).statements)
            }
        };
        Mending { problem: problem.unwrap_or(found), meant, trials: search.trials }
    }
}

/// The problem with a line that has these readings, unless they have too little in common to say.
fn problem_for(readings: &[Guess], line: Span, text: &str) -> Option<Problem> {
    let [reading] = readings else {
        let why = &readings[0].why;
        let choices = listed(readings.iter().map(|reading| quoted(&reading.text)), "or");
        let is_one_mistake = readings
            .iter()
            .all(|other| (other.why.code, &other.why.blame) == (why.code, &why.blame));
        let message = why
            .vague
            .clone()
            .filter(|_| is_one_mistake)
            .unwrap_or("this line can be read in more than one way".into());
        let vague = Why {
            message,
            label: "this could mean several things".into(),
            related: None,
            ..why.clone()
        };
        let can_show =
            readings.len() <= MOST_READINGS && readings.iter().all(|reading| reading.is_short());
        return can_show.then(|| vague.problem(line).help(format!("did you mean {choices}?")));
    };
    let problem = reading.why.problem(line);
    let shown = changed_line(&text[line.range()], &reading.text);
    let problem = match (&reading.help, reading.is_sure) {
        (Some(help), _) => problem.help(help),
        (None, true) if reading.text.is_empty() => {
            return Some(problem.help("remove this line").fix(whole_line(line, text), ""));
        }
        (None, true) => problem.help_to_write(format!("`{shown}`")),
        (None, false) => problem.help(format!("did you mean `{shown}`?")),
    };
    Some(if reading.is_sure { with_fix(problem, line, text, &reading.text) } else { problem })
}

/// The first line of `mended` that is not as it was written.
fn changed_line<'a>(written: &str, mended: &'a str) -> &'a str {
    let changed = mended.lines().zip(written.lines()).find(|(new, old)| new != old);
    changed.map_or(mended, |(new, _)| new.trim())
}

/// Adds the smallest edit, in whole words, that turns the line into `mended`.
fn with_fix(problem: Problem, line: Span, text: &str, mended: &str) -> Problem {
    let written = &text[line.range()];
    let shared =
        |old: &mut dyn Iterator<Item = &str>, new: &mut dyn Iterator<Item = &str>| -> usize {
            old.zip(new).take_while(|(old, new)| old == new).map(|(old, _)| old.len()).sum()
        };
    let start = shared(&mut pieces(written).into_iter(), &mut pieces(mended).into_iter());
    let end = shared(
        &mut pieces(&written[start..]).into_iter().rev(),
        &mut pieces(&mended[start..]).into_iter().rev(),
    );
    problem.fix(
        Span { start: line.start + start as u32, end: line.end - end as u32, ..line },
        &mended[start..mended.len() - end],
    )
}

/// Words, and each character between them.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
        pieces.extend([word, &piece[word.len()..]].into_iter().filter(|piece| !piece.is_empty()));
    }
    pieces
}
