//! Works out what a bad line was meant to be.
//!
//! Tables and small rules each guess at an edit, with a cost for how far-fetched it is. The edits
//! are tried, cheapest first, by parsing and checking the line again. If just one candidate is the
//! cheapest to pass, and no step to it was a mere guess, it is a sure fix.

#![expect(
    clippy::wildcard_enum_match_arm,
    reason = "each guess picks a few tokens or codes out of many"
)]

mod brackets;
mod characters;
mod cures;
mod draft;
mod edits;
mod habits;
mod lines;
mod path;
mod pattern;
mod quotes;
mod search;
mod spacing;
mod spelling;
mod synonyms;

use std::ops::Range;

use search::{Candidate, Search};

use super::check::whole_line;
use crate::analysis::blocks::indentation;
use crate::analysis::check::Checker;
use crate::diagnostic::wording::{listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::Line;
use crate::syntax::ast::Statement;
use crate::syntax::lexer::key;

/// A longer line is not mended. It was hardly typed by a beginner.
const LONGEST_LINE: usize = 400;
/// How many edited lines may be tried for one script, so that a huge bad one is refused quickly.
const MOST_TRIALS_A_SCRIPT: usize = 30_000;

/// The best account of a bad line.
pub(super) struct Mending {
    pub(super) problem: Problem,
    /// The likeliest statement. Its spans are in no file.
    pub(super) meant: Option<Statement>,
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
            return Mending { problem: found, meant: None, trials: 0 };
        }
        let indentation = indentation(checker.sources, line.span);
        let mut search =
            Search { checker, file_text: text, indentation, is_next_deeper, trials: 0 };
        let mut candidates = search.candidates(written, found.code);
        let problem = problem_for(&candidates, line.span, text).unwrap_or(found);
        let meant = candidates.first_mut().and_then(|best| best.statement.take());
        Mending { problem, meant, trials: search.trials }
    }
}

fn problem_for(candidates: &[Candidate], line: Span, text: &str) -> Option<Problem> {
    let in_file = |range: Range<usize>| {
        Span::new(line.file, line.start as usize + range.start..line.start as usize + range.end)
    };
    let best = candidates.first()?;
    let why = &best.why;
    let mut problem = Problem::new(why.code, &why.message, in_file(why.blame.clone()), &why.label);
    problem.labels.extend(why.related.map(|(span, label)| (span, label.into())));
    if let Some(advice) = &why.advice {
        let problem = problem.help(advice);
        return Some(if best.is_sure {
            with_fix(problem, line, text, &best.text)
        } else {
            problem
        });
    }
    if candidates.len() > 1 {
        let choices = listed(candidates.iter().map(|candidate| quoted(&candidate.text)), "or");
        // One sentence serves if every candidate gives it. Otherwise it must be vague enough for
        // all.
        let mut messages: Vec<&String> =
            candidates.iter().map(|candidate| &candidate.why.message).collect();
        messages.dedup();
        let message = if let [shared] = messages[..] { shared } else { why.vague.as_ref()? };
        return (candidates.len() <= 3).then(|| {
            Problem::new(
                why.code,
                message,
                in_file(why.blame.clone()),
                "this could mean several things",
            )
            .help(format!("did you mean {choices}?"))
        });
    }
    if let Some((made, _)) = why
        .related
        .filter(|(made, _)| why.renames_related && best.is_sure && made.file == line.file)
    {
        let name = &text[problem.span().range()];
        return Some(
            problem
                .help_to_write(format!("{} where the name is made", quoted(name)))
                .fix(made, name),
        );
    }
    Some(match (best.is_sure, best.text.is_empty()) {
        (true, true) => problem.help("remove this line").fix(whole_line(line, text), ""),
        (true, false) => {
            let shown = if best.text.contains(['\n', '\r']) {
                changed_line(&text[line.range()], &best.text)
            } else {
                &best.text
            };
            with_fix(problem.help_to_write(format!("`{shown}`")), line, text, &best.text)
        }
        (false, _) => problem.help(format!("did you mean {}?", quoted(&best.text))),
    })
}

/// The first line of `mended` that is not as it was written.
fn changed_line<'a>(written: &str, mended: &'a str) -> &'a str {
    mended
        .lines()
        .zip(written.lines())
        .find(|(new, old)| new != old)
        .map_or(mended, |(new, _)| new.trim())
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
