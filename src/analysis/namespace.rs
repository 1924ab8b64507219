//! The top-level names of a script and of the files that it uses.

use std::path::PathBuf;

use foldhash::fast::RandomState;
use imbl::GenericHashMap;
use imbl::shared_ptr::RcK;

use super::symbols::{ProcedureId, VariableId};
use crate::source::{FileId, Span};
use crate::syntax::ast::Quoted;
use crate::value::ValueKind;

/// The index of the script's own module.
pub(super) const MAIN: usize = 0;

/// A persistent map, whose clone costs the same however many names it holds. The quick hash makes
/// up for the cost of its tree.
type NameTable<T> = GenericHashMap<String, T, RandomState, RcK>;

/// What outlives an analysis. The REPL hands a clone of it from each entry to the next.
#[derive(Clone)]
pub(crate) struct Namespace {
    pub(super) modules: Vec<Module>,
    pub(crate) global_count: u32,
    pub(crate) procedure_count: u32,
    /// Whether any line reads the game's counts of actions.
    pub(crate) reads_counters: bool,
    pub(super) shared: Vec<SharedFile>,
    pub(super) shares_arena: bool,
}

/// A file that an exercise lets its solutions use.
#[derive(Clone)]
pub(super) struct SharedFile {
    pub(super) spelling: Quoted,
    pub(super) path: PathBuf,
}

impl Default for Namespace {
    fn default() -> Self {
        Self {
            modules: vec![Module::default()],
            global_count: 0,
            procedure_count: 0,
            reads_counters: false,
            shared: Vec::new(),
            shares_arena: false,
        }
    }
}

impl Namespace {
    /// An empty namespace for a script that shares its program and its shared files with this one,
    /// but no names.
    pub(crate) fn sibling(&self) -> Self {
        Self {
            procedure_count: self.procedure_count,
            shared: self.shared.clone(),
            shares_arena: self.shares_arena,
            ..Self::default()
        }
    }

    pub(super) fn shared_file(&self, spelling: &str) -> Option<&SharedFile> {
        self.shared.iter().find(|shared| shared.spelling.text == spelling)
    }

    /// The number of each global that the script sees, and where it is made, in no order.
    pub(crate) fn globals(&self) -> impl Iterator<Item = (u32, Span)> {
        self.modules[MAIN].variables.values().filter_map(|variable| match variable.id {
            VariableId::Global(index) => Some((index, variable.span)),
            VariableId::Local(_) => None,
        })
    }

    /// Whether the script sees a global or a defined procedure under `key`.
    pub(crate) fn has(&self, key: &str) -> bool {
        let Module { variables, procedures, .. } = &self.modules[MAIN];
        variables.contains_key(key)
            || procedures.get(key).is_some_and(|signature| signature.arity.is_some())
    }

    /// Where each procedure that the script sees is defined, in no order.
    pub(crate) fn procedures(&self) -> impl Iterator<Item = Span> {
        let all = self.modules[MAIN].procedures.values();
        all.filter(|signature| signature.arity.is_some()).map(|signature| signature.span)
    }

    pub(super) fn new_procedure(&mut self) -> ProcedureId {
        self.procedure_count += 1;
        ProcedureId(self.procedure_count - 1)
    }
}

/// The names that one file sees: its own, and those of the files that it uses.
#[derive(Clone, Default)]
pub(super) struct Module {
    pub(super) identity: PathBuf,
    pub(super) file: FileId,
    pub(super) state: ModuleState,
    /// Where its contest is named, if it has one.
    pub(super) contest: Option<Span>,
    pub(super) variables: NameTable<Variable>,
    pub(super) procedures: NameTable<Signature>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ModuleState {
    /// Only its procedures' names are known.
    #[default]
    Declared,
    Resolving,
    Resolved,
}

/// What the checks need to know about a variable in sight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variable {
    pub(super) id: VariableId,
    /// Its name, where it is made.
    pub(super) span: Span,
    /// The module that made it.
    pub(super) home: usize,
    /// How many blocks were open where it was made: 0 for a global.
    pub(super) depth: usize,
    pub(super) origin: Origin,
    /// The kind of its first value, where that is plain. Only ever a clue, as it may change.
    pub(super) first_kind: Option<ValueKind>,
}

/// What made a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Let,
    Parameter,
    Loop,
}

/// What the checks need to know about a procedure in sight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signature {
    pub(super) id: ProcedureId,
    /// `None` while the REPL has seen only calls of it.
    pub(super) arity: Option<usize>,
    /// Its name, where it is defined.
    pub(super) span: Span,
    /// The module that defines it.
    pub(super) home: usize,
}
