//! Drives the resolver over a source and, where that finds problems, looks again with hindsight.
//!
//! Blocks that don't pair up are read once more, trusting the indentation. And each fix is
//! confirmed on the whole file, since a line that is right by itself may still break another.

use std::sync::Arc;

use super::namespace::SharedFile;
use super::resolver::{Resolution, Resolver};
use super::scope::Scope;
use super::{Analysis, Files, Namespace, Purpose, foreign, lint, unreadable_file};
use crate::diagnostic::{Code, Problem, apply_edits};
use crate::source::{FileId, Source, Sources};

/// How much may be done to confirm fixes: each byte read counts 1, and each edit tried counts 100.
const CONFIRMING_EFFORT: usize = 4_000_000;

/// Analyses `source` on top of the names in `namespace`, and adds it and the files that it uses to
/// `sources`. The problems come in the order of the source.
pub(crate) fn analyze(
    source: Source,
    purpose: Purpose,
    namespace: &Namespace,
    sources: &mut Sources,
    files: &mut dyn Files,
) -> (Analysis, Vec<Problem>) {
    let file = sources.add(Arc::new(source));
    let mut driver = Driver { purpose, namespace, files };
    let Resolution { tree, symbols, scope, mut problems, usage, .. } =
        driver.best_reading(file, sources);
    lint::lint_tree(&tree, &symbols, &scope, sources, &mut problems);
    let mut problems = problems.into_sorted();
    blame_whole_files(&mut problems, sources);
    driver.confirm_fixes(&mut problems, file, sources);
    for shared in &scope.namespace.shared[namespace.shared.len()..] {
        problems.extend(check_shared(shared, &scope.namespace, sources, files));
    }
    let usage = usage.map(|log| log.finish(file, &tree, &symbols));
    (Analysis { tree, symbols, namespace: scope.namespace, usage }, problems)
}

/// The problems that a solution would meet in a file that its exercise shares.
fn check_shared(
    SharedFile { spelling, path }: &SharedFile,
    exercise: &Namespace,
    sources: &mut Sources,
    files: &mut dyn Files,
) -> Vec<Problem> {
    let source = match files.load(path) {
        Ok(bytes) => Source::from_file(path, &bytes),
        Err(error) => return vec![unreadable_file(&spelling.text, &error, spelling.span)],
    };
    let (_, mut problems) = analyze(source, Purpose::Solution, &exercise.sibling(), sources, files);
    problems.iter_mut().for_each(Problem::withdraw_fix);
    problems
}

/// Puts one problem in place of all those of a file that turns out to be no script.
fn blame_whole_files(problems: &mut Vec<Problem>, sources: &Sources) {
    let by_file = problems.chunk_by(|one, other| one.span().file == other.span().file);
    let verdicts: Vec<Problem> = by_file
        // Numbered lines look like a course input, whose first error is its only one.
        .filter(|found| error_count(found) > 1 || found[0].code == Code::BadCourseHeader)
        .filter_map(|found| {
            let file = found[0].span().file;
            foreign::by_contents(sources.get(file).text(), file)
        })
        .collect();
    problems
        .retain(|problem| verdicts.iter().all(|whole| whole.span().file != problem.span().file));
    problems.extend(verdicts);
}

/// What stays the same from one reading of a source to the next.
struct Driver<'a> {
    purpose: Purpose,
    namespace: &'a Namespace,
    files: &'a mut dyn Files,
}

impl Driver<'_> {
    /// The reading of `file` with the fewest errors.
    fn best_reading(&mut self, file: FileId, sources: &mut Sources) -> Resolution {
        let first = self.read(file, sources, false);
        // Two readings of a huge script would take too much memory.
        if !first.scope.blocks.are_in_doubt || !first.budget.is_barely_touched() {
            return first;
        }
        let second = self.read(file, sources, true);
        let trials = first.trials + second.trials;
        let is_better = (1..=error_count(&first.problems)).contains(&error_count(&second.problems));
        Resolution { trials, ..if is_better { second } else { first } }
    }

    fn read(
        &mut self,
        file: FileId,
        sources: &mut Sources,
        trusts_indentation: bool,
    ) -> Resolution {
        let scope = Scope::new(self.namespace.clone(), self.purpose, trusts_indentation);
        Resolver::new(scope, sources, self.files).resolve(file)
    }

    /// Withdraws each fix that is not shown to work on the whole script.
    ///
    /// They are tried all at once, which most often settles it, and then one by one within a
    /// budget. A fix in a used file is never tried, since other scripts may use that file too.
    fn confirm_fixes(&mut self, problems: &mut [Problem], file: FileId, sources: &Sources) {
        let mut fixable = Vec::new();
        for (index, problem) in
            problems.iter_mut().enumerate().filter(|(_, problem)| !problem.fix.is_empty())
        {
            if problem.fix.iter().all(|edit| edit.span.file == file) {
                fixable.push(index)
            } else {
                problem.withdraw_fix()
            }
        }
        let mut effort = 0;
        if fixable.is_empty() || self.fixes_work(problems, &fixable, file, sources, &mut effort) {
            return;
        }
        let has_rivals = fixable.len() > 1;
        fixable.retain(|&index| {
            !(has_rivals && self.fixes_work(problems, &[index], file, sources, &mut effort))
        });
        fixable.into_iter().for_each(|index| problems[index].withdraw_fix());
    }

    /// Whether the fixes of the `chosen` problems leave no error but those that the others report.
    fn fixes_work(
        &mut self,
        problems: &[Problem],
        chosen: &[usize],
        file: FileId,
        sources: &Sources,
        effort: &mut usize,
    ) -> bool {
        let source = sources.get(file);
        *effort += source.text().len();
        if *effort > CONFIRMING_EFFORT {
            return false;
        }
        let edits = chosen.iter().flat_map(|&index| &problems[index].fix);
        let edited =
            apply_edits(source.text(), edits.map(|edit| (edit.span.range(), edit.text.as_str())));
        let mut scratch = sources.clone();
        let fixed = scratch.add(Arc::new(source.with_text(&edited)));
        let reading = self.best_reading(fixed, &mut scratch);
        *effort += 100 * reading.trials;

        let others = (0..problems.len()).filter(|index| chosen.binary_search(index).is_err());
        let mut known = error_codes(others.map(|index| &problems[index])).into_iter();
        error_codes(reading.problems.iter())
            .into_iter()
            .all(|code| known.any(|other| other == code))
    }
}

/// The codes of the errors among `problems`, sorted.
fn error_codes<'a>(problems: impl Iterator<Item = &'a Problem>) -> Vec<&'static str> {
    let mut codes: Vec<_> =
        problems.filter(|problem| problem.is_error()).map(|problem| problem.code.name()).collect();
    codes.sort_unstable();
    codes
}

fn error_count(problems: &[Problem]) -> usize {
    problems.iter().filter(|problem| problem.is_error()).count()
}
