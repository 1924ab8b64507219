//! Drives the resolver over a source and, where that finds problems, looks again with hindsight.
//!
//! Blocks that don't pair up are read once more, trusting the indentation. And each fix is
//! confirmed on the whole file, since a line that is right by itself may still break another.

use std::sync::Arc;

use super::resolver::{Resolution, Resolver};
use super::scope::Scope;
use super::{Analysis, Files, Namespace, Purpose, lint};
use crate::diagnostic::{Problem, apply_edits};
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
    let Resolution { tree, symbols, scope, mut problems, .. } = driver.best_reading(file, sources);
    lint::lint_tree(&tree, &symbols, &scope, sources, &mut problems);
    let mut problems = problems.into_sorted();
    driver.confirm_fixes(&mut problems, file, sources);
    (Analysis { tree, symbols, namespace: scope.namespace }, problems)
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
        if !first.scope.blocks.are_in_doubt {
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

    /// Withdraws each fix that does not leave `file` with fewer errors.
    fn confirm_fixes(&mut self, problems: &mut [Problem], file: FileId, sources: &Sources) {
        let (source, errors) = (sources.get(file), error_count(problems));
        let has_fix =
            |problem: &&mut Problem| !problem.fix.is_empty() && problem.span().file == file;
        let mut effort = 0;
        for problem in problems.iter_mut().filter(has_fix) {
            effort += source.text().len();
            if effort > CONFIRMING_EFFORT {
                break;
            }
            let edits = problem.fix.iter().map(|edit| (edit.span.range(), edit.text.as_str()));
            let fixed = source.with_text(&apply_edits(source.text(), edits));
            let mut scratch = sources.clone();
            let reading = self.best_reading(scratch.add(Arc::new(fixed)), &mut scratch);
            effort += 100 * reading.trials;
            if error_count(&reading.problems) + usize::from(problem.is_error()) > errors {
                problem.withdraw_fix();
            }
        }
    }
}

fn error_count(problems: &[Problem]) -> usize {
    problems.iter().filter(|problem| problem.is_error()).count()
}
