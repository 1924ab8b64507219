//! Whole files: what is read before their statements, and `use`.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::{io, mem};

use super::Resolver;
use crate::analysis::files::{unreadable_file, unreadable_text};
use crate::analysis::namespace::{Module, ModuleState};
use crate::analysis::tree::{Node, NodeKind};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::{FileId, Source, Span};
use crate::syntax::ast::{Quoted, Statement};
use crate::syntax::{MAX_NESTING, Reader};

impl Resolver<'_> {
    /// Resolves the script's own file. Gives what [`Self::resolve_module`] does.
    pub(super) fn main_module(&mut self, file: FileId) -> Option<usize> {
        let identity = self.files.identify(self.sources.get(file).path());
        let module = self.scope.module_mut();
        (module.identity, module.file) = (identity, file);
        self.resolve_module()
    }

    /// Resolves the current module. If it is a course input, gives its length up to any closing
    /// `!`, where the reader cuts the text off.
    fn resolve_module(&mut self) -> Option<usize> {
        let used_paths = self.hoist_procedures();
        let file = self.scope.module().file;
        let source = Arc::clone(self.sources.get(file));
        if let Some(problem) = unreadable_text(&source, file) {
            self.recovery.names_in_doubt = true;
            self.problems.push(problem);
            return None;
        }
        self.scope.module_mut().state = ModuleState::Resolving;
        for path in &used_paths {
            // A file that can't be found is reported at its `use`.
            if let Ok(used) = self.find_module(path) {
                self.import_procedures(used, path);
            }
        }
        let mut reader = Reader::new(source.text(), file);
        let is_course_input = self.is_course_input(&reader);
        if is_course_input && let Some((drawing, span)) = reader.course_header(&mut self.problems) {
            if self.is_skipped(&Statement::Map) {
                self.note_skipped(span);
            } else {
                self.tree.push(NodeKind::CourseHeader(Rc::new(drawing)), span);
            }
        }
        self.lines(&mut reader);
        self.scope.module_mut().state = ModuleState::Resolved;
        is_course_input.then_some(reader.text().len())
    }

    fn is_course_input(&self, reader: &Reader<'_>) -> bool {
        !self.scope.may_echo() && reader.is_course_input()
    }

    /// Declares the current module's procedures, so that a call may stand above its definition.
    /// Gives the paths that the module uses.
    fn hoist_procedures(&mut self) -> Vec<Quoted> {
        let (file, home) = (self.scope.module().file, self.scope.module);
        let source = Arc::clone(self.sources.get(file));
        let mut reader = Reader::new(source.text(), file);
        if self.is_course_input(&reader) {
            // Neither its rows nor the text after its `!` declare anything.
            reader.course_header(&mut Vec::new());
        }
        let mut used_paths = Vec::new();
        for statement in reader.declarations() {
            if self.budget.is_spent() {
                break;
            }
            if let Statement::Define(name, parameters) = &statement {
                self.budget.add_procedure();
                // The REPL may define again what an earlier entry did. Any other clash is an error.
                let old = self.scope.procedure(&name.key);
                if old.is_none_or(|old| old.home == home && old.span.file != file) {
                    self.scope.declare_procedure(name, Some(parameters.len()));
                }
            } else if let Statement::Use(path) = statement
                && self.scope.may_use(&path.text)
            {
                used_paths.push(path);
            }
        }
        used_paths
    }

    /// Brings in a used file's variables. Gives its statements, unless it has run already.
    pub(super) fn use_module(&mut self, path: &Quoted) -> Vec<Node> {
        let used = match self.usable_module(path) {
            Ok(used) => used,
            Err(problem) => {
                self.recovery.names_in_doubt = true;
                self.problems.push(problem);
                return Vec::new();
            }
        };
        let nodes_above = self.tree.replace_nodes(Vec::new());
        if self.scope.namespace.modules[used].state == ModuleState::Declared {
            self.in_module(used, Self::resolve_module);
        }
        self.import_variables(used, path);
        self.tree.replace_nodes(nodes_above)
    }

    fn usable_module(&mut self, path: &Quoted) -> Result<usize, Problem> {
        let used = self
            .find_module(path)
            .map_err(|error| unreadable_file(&path.text, &error, path.span))?;
        let modules = &self.scope.namespace.modules;
        let open_files =
            modules.iter().filter(|module| module.state == ModuleState::Resolving).count();
        match modules[used].state {
            ModuleState::Resolving => {
                let message = format!(
                    "{} is already running, so these files would use each other for ever",
                    quoted(&path.text)
                );
                Err(Problem::new(Code::UseCycle, message, path.span, "this closes the circle")
                    .help("move what the files share into a file of its own"))
            }
            ModuleState::Declared if open_files > MAX_NESTING => {
                let message = format!("files use each other more than {MAX_NESTING} deep");
                Err(Problem::new(Code::NestedTooDeep, message, path.span, "past the limit")
                    .help("use the files from the first script instead"))
            }
            ModuleState::Declared | ModuleState::Resolved => Ok(used),
        }
    }

    fn import_variables(&mut self, used: usize, path: &Quoted) {
        let all = self.scope.namespace.modules[used].variables.clone();
        let mut own: Vec<_> =
            all.into_iter().filter(|(_, variable)| variable.home == used).collect();
        own.sort_by_key(|(_, variable)| variable.id);
        for (key, variable) in own {
            let old = self.scope.module_mut().variables.insert(key.clone(), variable);
            if let Some(old) = old.filter(|old| old.home != used) {
                self.problems.push(clash(&key, path, variable.span, old.span));
            }
        }
    }

    fn import_procedures(&mut self, used: usize, path: &Quoted) {
        let all = self.scope.namespace.modules[used].procedures.clone();
        let mut own: Vec<_> =
            all.into_iter().filter(|(_, signature)| signature.home == used).collect();
        own.sort_by_key(|(_, signature)| signature.id);
        for (key, signature) in own {
            match self.scope.procedure(&key) {
                Some(old) if old.home != used && old.arity.is_some() => {
                    self.problems.push(clash(&key, path, signature.span, old.span))
                }
                _ => drop(self.scope.module_mut().procedures.insert(key, signature)),
            }
        }
    }

    /// The module at `path`. The first time, its file is read and its procedures are declared.
    fn find_module(&mut self, path: &Quoted) -> io::Result<usize> {
        let shared =
            self.scope.namespace.shared_file(&path.text).filter(|_| self.scope.purpose.is_guest());
        let path = shared.map_or_else(|| self.path_beside(path), |shared| shared.path.clone());
        let identity = self.files.identify(&path);
        let modules = &mut self.scope.namespace.modules;
        if let Some(known) = modules.iter().position(|module| module.identity == identity) {
            return Ok(known);
        }
        let source = Source::from_file(&path, &self.files.load(&path)?);
        let new = modules.len();
        modules.push(Module {
            identity,
            file: self.sources.add(Arc::new(source)),
            ..Module::default()
        });
        self.in_module(new, Self::hoist_procedures);
        Ok(new)
    }

    /// A path as seen from the folder of the file that names it.
    pub(super) fn path_beside(&self, path: &Quoted) -> PathBuf {
        self.sources.get(path.span.file).path_beside(&path.text)
    }

    /// Does `work` with the names of another module in sight.
    fn in_module<T>(&mut self, module: usize, work: fn(&mut Self) -> T) {
        let user = mem::replace(&mut self.scope.module, module);
        work(self);
        self.scope.module = user;
    }
}

fn clash(key: &str, path: &Quoted, imported: Span, old: Span) -> Problem {
    Problem::new(
        Code::NameTaken,
        format!("{} comes from two files", quoted(key)),
        path.span,
        "this file brings it in",
    )
    .label(imported, "made here")
    .label(old, "and made here")
    .help("rename one of them")
}
