//! What each name means at the line being read.
//!
//! The checks, mending and the lints on a line only read a scope. The resolver alone changes it.

use std::collections::HashMap;

use super::blocks::OpenBlocks;
use super::namespace::{MAIN, Module, Origin, Signature, Variable};
use super::symbols::VariableId;
use super::{Namespace, Purpose};
use crate::builtins::{Builtin, Notation};
use crate::source::Span;
use crate::syntax::ast::{ExprKind, Name, Statement};
use crate::value::ValueKind;
use crate::words::Word;

pub(super) struct Scope {
    pub(super) namespace: Namespace,
    pub(super) purpose: Purpose,
    /// The index in the namespace of the file being read.
    pub(super) module: usize,
    pub(super) blocks: OpenBlocks,
    /// The variables of the open blocks.
    locals: HashMap<String, Variable>,
    local_count: u32,
    /// Variables whose block has ended, which explain a later use.
    pub(super) ended_variables: HashMap<String, EndedVariable>,
    /// Where each case is named.
    pub(super) case_names: HashMap<String, Span>,
    /// Whether a line outside any procedure has started a game.
    pub(super) has_started_game: bool,
}

pub(super) struct EndedVariable {
    /// Its name, where it was made.
    pub(super) span: Span,
    pub(super) was_in_procedure: bool,
    pub(super) was_of_loop: bool,
}

impl Scope {
    pub(super) fn new(namespace: Namespace, purpose: Purpose, trusts_indentation: bool) -> Self {
        Self {
            namespace,
            purpose,
            module: MAIN,
            blocks: OpenBlocks { trusts_indentation, ..OpenBlocks::default() },
            locals: HashMap::new(),
            local_count: 0,
            ended_variables: HashMap::new(),
            case_names: HashMap::new(),
            has_started_game: false,
        }
    }

    pub(super) fn module(&self) -> &Module {
        &self.namespace.modules[self.module]
    }

    pub(super) fn module_mut(&mut self) -> &mut Module {
        &mut self.namespace.modules[self.module]
    }

    pub(super) fn variable(&self, key: &str) -> Option<Variable> {
        self.locals.get(key).or_else(|| self.module().variables.get(key)).copied()
    }

    /// The variable of this name that a `let` here would set again, and not make.
    pub(super) fn variable_of_this_block(&self, key: &str) -> Option<Variable> {
        self.variable(key).filter(|variable| variable.depth == self.blocks.open.len())
    }

    pub(super) fn procedure(&self, key: &str) -> Option<Signature> {
        self.module().procedures.get(key).copied()
    }

    /// The built-in procedure of this name, unless the script's own hides it.
    pub(super) fn builtin_procedure(&self, key: &str) -> Option<Builtin> {
        Builtin::find(key, Notation::Procedure).filter(|_| self.procedure(key).is_none())
    }

    /// The built-in that an expression is, in any notation, unless the script's own name hides it.
    pub(super) fn builtin_of(&self, expr: &ExprKind) -> Option<Builtin> {
        if let ExprKind::Name(key) = expr {
            Builtin::find(key, Notation::Value).filter(|_| self.variable(key).is_none())
        } else if let ExprKind::Call(call) = expr {
            let builtin = self.builtin_procedure(&call.name.key).filter(|_| !call.of_solution)?;
            Some(builtin.with_arity(call.arguments.len()))
        } else if let ExprKind::Property(property, _) | ExprKind::OfSolution(property) = expr {
            Some(*property)
        } else {
            None
        }
    }

    pub(super) fn is_value(&self, key: &str) -> bool {
        self.variable(key).is_some() || Builtin::find(key, Notation::Value).is_some()
    }

    pub(super) fn is_procedure(&self, key: &str) -> bool {
        self.procedure(key).is_some_and(|signature| signature.arity.is_some())
            || self.builtin_procedure(key).is_some()
    }

    /// The variables in sight, in no order.
    pub(super) fn variable_names(&self) -> impl Iterator<Item = &str> {
        self.locals.keys().chain(self.module().variables.keys()).map(String::as_str)
    }

    /// How many of the script's own names are in sight.
    pub(super) fn name_count(&self) -> usize {
        self.locals.len() + self.module().variables.len() + self.module().procedures.len()
    }

    /// Whether a `use` of this path is allowed. A solution may use only what its exercise shares.
    pub(super) fn may_use(&self, path: &str) -> bool {
        !self.purpose.is_guest() || self.namespace.shared_file(path).is_some()
    }

    pub(super) fn is_in_repl(&self) -> bool {
        matches!(self.purpose, Purpose::Entry | Purpose::Load) && self.module == MAIN
    }

    /// Whether a bare expression is a statement here, which prints its value.
    pub(super) fn may_echo(&self) -> bool {
        self.purpose == Purpose::Entry && self.module == MAIN && self.blocks.open.is_empty()
    }

    /// Where [`Self::may_echo`], a call prints what it returns, and a lone name that is no
    /// procedure is a value.
    pub(super) fn with_echo(&self, statement: Statement) -> Statement {
        let Statement::Call(mut expr) = statement else { return statement };
        if !self.may_echo() {
            return Statement::Call(expr);
        }
        if let ExprKind::Call(call) = &expr.kind
            && call.name.span == expr.span
            && !self.is_procedure(&call.name.key)
            && self.is_value(&call.name.key)
        {
            expr.kind = ExprKind::Name(call.name.key.clone());
        }
        Statement::Echo(expr)
    }

    /// Makes a variable in the innermost block.
    pub(super) fn declare_variable(
        &mut self,
        name: &Name,
        origin: Origin,
        first_kind: Option<ValueKind>,
    ) -> VariableId {
        let (home, depth) = (self.module, self.blocks.open.len());
        let variable = |id| Variable { id, span: name.span, home, depth, origin, first_kind };
        let id;
        if let Some(block) = self.blocks.open.last_mut() {
            block.variables.push((name.key.clone(), name.span));
            id = VariableId::Local(self.local_count);
            self.local_count += 1;
            self.locals.insert(name.key.clone(), variable(id));
        } else {
            id = VariableId::Global(self.namespace.global_count);
            self.namespace.global_count += 1;
            self.module_mut().variables.insert(name.key.clone(), variable(id));
        }
        id
    }

    /// Gives a procedure its id. One that the REPL defines again keeps the id it had.
    pub(super) fn declare_procedure(&mut self, name: &Name, arity: Option<usize>) -> Signature {
        let id =
            self.procedure(&name.key).map_or_else(|| self.namespace.new_procedure(), |old| old.id);
        let signature = Signature { id, arity, span: name.span, home: self.module };
        self.module_mut().procedures.insert(name.key.clone(), signature);
        signature
    }

    /// Ends the variables of the innermost block, or of the branch of an `if` above its `else`.
    pub(super) fn end_variables(&mut self) {
        let Some(block) = self.blocks.open.last_mut() else { return };
        let was_in_procedure = block.opener == Some(Word::To);
        for (key, span) in block.variables.drain(..) {
            let was_of_loop =
                self.locals.remove(&key).is_some_and(|old| old.origin == Origin::Loop);
            self.ended_variables.insert(key, EndedVariable { span, was_in_procedure, was_of_loop });
        }
    }
}
