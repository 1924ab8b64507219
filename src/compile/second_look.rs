//! Compiles a source and, where that finds problems, looks again with hindsight.
//!
//! Blocks that don't pair up are read once more, trusting the indentation. And each fix is tried on
//! the whole file, since a line that is right by itself may still break another.

use std::collections::HashMap;
use std::sync::Arc;

use super::program::{Exercise, Program, Script};
use super::recover::Recovery;
use super::{Compiler, Files, Names, Purpose, lint};
use crate::diagnostic::{Problem, apply_edits};
use crate::source::{FileId, Source, Sources};

/// How much may be done to confirm fixes: each byte read counts 1, and each edit tried counts 100.
const CONFIRMING_EFFORT: usize = 4_000_000;

/// A source to compile, and where the results go.
pub(crate) struct Job<'a> {
    pub(crate) program: &'a mut Program,
    pub(crate) names: &'a mut Names,
    pub(crate) sources: &'a mut Sources,
    pub(crate) files: &'a mut dyn Files,
    pub(crate) purpose: Purpose,
    pub(crate) stepping: bool,
}

pub(crate) struct Compiled {
    /// Not to be run if any problem is an error.
    pub(crate) script: Script,
    /// In the order of the source.
    pub(crate) problems: Vec<Problem>,
}

struct Pass {
    compiled: Compiled,
    recovery: Recovery,
}

impl Job<'_> {
    pub(crate) fn compile(mut self, source: Arc<Source>) -> Compiled {
        let names_before = self.names.clone();
        let procedures_before = self.program.procedures.clone();
        let file = self.sources.add(source);
        let (mut compiled, _) = self.passes(file);
        compiled.problems.sort_by_key(|problem| (problem.span().file, problem.span().start));

        let errors = error_count(&compiled.problems);
        let mut effort = 0;
        for problem in
            compiled.problems.iter_mut().filter(|problem| !problem.fix.is_empty() && problem.span().file == file)
        {
            let source = self.sources.get(file);
            effort += source.text().len();
            if effort > CONFIRMING_EFFORT {
                break;
            }
            let edits = problem.fix.iter().map(|edit| (edit.span.range(), edit.text.as_str()));
            let fixed = Source::new(source.name(), &apply_edits(source.text(), edits));
            let (mut program, mut names, mut sources) =
                (Program::default(), names_before.clone(), self.sources.clone());
            program.procedures.clone_from(&procedures_before);
            let fixed = sources.add(Arc::new(fixed));
            let mut job =
                Job { program: &mut program, names: &mut names, sources: &mut sources, files: self.files, ..self };
            let (pass, trials) = job.passes(fixed);
            effort += 100 * trials;
            if error_count(&pass.problems) + usize::from(problem.is_error()) > errors {
                problem.withdraw_fix();
            }
        }
        compiled
    }

    /// The reading of `file` with the fewest errors, and how many edits were tried on the way.
    fn passes(&mut self, file: FileId) -> (Compiled, usize) {
        let names_before = self.names.clone();
        let first = self.pass(file, false);
        if !first.recovery.blocks_in_doubt {
            return (first.compiled, first.recovery.trials);
        }
        *self.names = names_before;
        let second = self.pass(file, true);
        let trials = first.recovery.trials + second.recovery.trials;
        let errors = error_count(&second.compiled.problems);
        let is_better = (1..=error_count(&first.compiled.problems)).contains(&errors);
        (if is_better { second.compiled } else { first.compiled }, trials)
    }

    fn pass(&mut self, file: FileId, trusts_indentation: bool) -> Pass {
        let mut compiler = Compiler {
            program: self.program,
            names: self.names,
            sources: self.sources,
            files: self.files,
            purpose: self.purpose,
            stepping: self.stepping,
            module: 0,
            blocks: Vec::new(),
            locals: HashMap::new(),
            next_register: 0,
            frame_size: 0,
            statement_calls: false,
            lines_emitted: 0,
            handovers: Vec::new(),
            exercise: Exercise::default(),
            case_names: HashMap::new(),
            problems: Vec::new(),
            recovery: Recovery::new(trusts_indentation),
            lints: lint::Lints::default(),
        };
        let script = compiler.script(file);
        Pass { compiled: Compiled { script, problems: compiler.problems }, recovery: compiler.recovery }
    }
}

fn error_count(problems: &[Problem]) -> usize {
    problems.iter().filter(|problem| problem.is_error()).count()
}
