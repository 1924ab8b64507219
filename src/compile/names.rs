//! What each name means at the line being compiled.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::Compiler;
use super::instruction::{Register, Slot};
use super::program::{Local, Procedure};
use crate::source::{FileId, Span};
use crate::syntax::ast::Name;
use crate::value::ValueKind;

/// The top-level names of a script and of the files that it uses. The REPL keeps them between entries.
#[derive(Clone)]
pub(crate) struct Names {
    /// The script's own comes first.
    pub(super) modules: Vec<Module>,
    pub(super) globals: Register,
    /// The top-level variables that some procedure names.
    pub(super) reached_globals: HashSet<Register>,
    pub(super) reads_counters: bool,
}

impl Default for Names {
    fn default() -> Self {
        Self { modules: vec![Module::default()], globals: 0, reached_globals: HashSet::new(), reads_counters: false }
    }
}

impl Names {
    /// The top-level variables that the script sees.
    pub(crate) fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.modules[0].variables.values()
    }

    /// The procedures that the script sees.
    pub(crate) fn procedures(&self) -> impl Iterator<Item = &Signature> {
        self.modules[0].procedures.values().filter(|signature| signature.arity.is_some())
    }
}

/// The names that one file sees: its own, and those of the files that it uses.
#[derive(Clone, Default)]
pub(super) struct Module {
    pub(super) identity: PathBuf,
    pub(super) file: FileId,
    pub(super) progress: Progress,
    pub(super) variables: HashMap<String, Variable>,
    pub(super) procedures: HashMap<String, Signature>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Progress {
    /// Only its procedures' names are known.
    #[default]
    Declared,
    Compiling,
    Compiled,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Variable {
    pub(crate) register: Register,
    /// Its name, where it is made.
    pub(crate) span: Span,
    /// The module that made it.
    pub(super) home: usize,
    /// How many blocks were open where it was made: 0 for a top-level variable.
    pub(super) depth: usize,
    pub(super) origin: Origin,
    /// The kind of its first value, where that is plain. Only ever a clue, as it may change.
    pub(super) first_kind: Option<ValueKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Let,
    Parameter,
    Loop,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Signature {
    pub(super) id: u32,
    /// `None` while the REPL has seen only calls of it.
    pub(super) arity: Option<usize>,
    /// Its name, where it is defined.
    pub(crate) span: Span,
    pub(super) home: usize,
}

impl Compiler<'_> {
    pub(super) fn module(&self) -> &Module {
        &self.names.modules[self.module]
    }

    pub(super) fn module_mut(&mut self) -> &mut Module {
        &mut self.names.modules[self.module]
    }

    pub(super) fn variable(&self, key: &str) -> Option<Variable> {
        self.locals.get(key).or_else(|| self.module().variables.get(key)).copied()
    }

    pub(super) fn procedure(&self, key: &str) -> Option<Signature> {
        self.module().procedures.get(key).copied()
    }

    /// The variables in sight, in no order.
    pub(super) fn variable_names(&self) -> impl Iterator<Item = &str> {
        self.locals.keys().chain(self.module().variables.keys()).map(String::as_str)
    }

    pub(super) fn slot(&self, variable: Variable) -> Slot {
        if variable.depth == 0 && self.in_procedure() {
            Slot::global(variable.register)
        } else {
            Slot::local(variable.register)
        }
    }

    /// Makes a variable in the innermost block.
    pub(super) fn declare(&mut self, name: &Name, register: Register, origin: Origin, first_kind: Option<ValueKind>) {
        let variable =
            Variable { register, span: name.span, home: self.module, depth: self.blocks.len(), origin, first_kind };
        self.note_late_variable(name);
        let Some(block) = self.blocks.last_mut() else {
            self.module_mut().variables.insert(name.key.clone(), variable);
            return;
        };
        block.variables.push((name.key.clone(), self.program.locals.len()));
        self.program.locals.push(Local { name: name.span, register, code: self.program.next_address()..u32::MAX });
        self.locals.insert(name.key.clone(), variable);
    }

    /// Gives a procedure its number. One that the REPL defines again keeps the number it had.
    pub(super) fn declare_procedure(&mut self, name: &Name, arity: Option<usize>) -> Signature {
        let id = self.procedure(&name.key).map_or_else(|| self.new_procedure(name.span), |old| old.id);
        let signature = Signature { id, arity, span: name.span, home: self.module };
        self.module_mut().procedures.insert(name.key.clone(), signature);
        signature
    }

    pub(super) fn new_procedure(&mut self, name: Span) -> u32 {
        self.program.procedures.push(Procedure { entry: 0, arity: Procedure::UNDEFINED, frame_size: 0, cost: 0, name });
        self.program.procedures.len() as u32 - 1
    }
}
