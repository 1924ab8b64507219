//! What a report can ask about the code around an error, and the variables in sight of it.
//!
//! Many answers take a pass over the program, so a warning, which may come often, must not ask.

use std::ops::Range;

use crate::builtins::Builtin;
use crate::bytecode::{Address, Instruction, Loop, LoopKind, Procedure, Query};
use crate::diagnostic::wording::listed;
use crate::source::Span;
use crate::syntax::lexer::key;
use crate::value::Value;
use crate::vm::Vm;

/// The built-in that an instruction calls, if it calls one.
pub(super) fn builtin_of(instruction: Instruction) -> Option<Builtin> {
    let Instruction::Query { query: Query::Builtin(builtin), .. } = instruction else {
        return None;
    };
    Some(builtin)
}

impl Vm<'_> {
    pub(super) fn instruction(&self) -> Instruction {
        self.program.code[self.state.thread.pc]
    }

    /// The instructions at these addresses, each with its source.
    pub(super) fn code_at(
        &self,
        addresses: Range<Address>,
    ) -> impl DoubleEndedIterator<Item = (Instruction, Span)> {
        addresses.map(|at| (self.program.code[at as usize], self.program.span(at as usize)))
    }

    /// The instructions of the file, or the REPL entry, that has the error.
    pub(super) fn code_of_file(&self) -> impl DoubleEndedIterator<Item = (Instruction, Span)> {
        let file = self.span().file;
        self.code_at(0..self.program.next_address()).filter(move |(_, span)| span.file == file)
    }

    /// Whether a solution or a bot is running, which may not set up a game or raise a limit.
    pub(super) fn is_in_solution(&self) -> bool {
        self.state.running_guest().is_some()
    }

    /// The loops in progress, innermost first, each with the address and the base of its frame.
    pub(super) fn running_loops(&self) -> impl Iterator<Item = (&Loop, usize, usize)> {
        // Deep recursion would make this slow, and a loop that far out explains little.
        let frames = self.state.thread.trace().take(100);
        frames.flat_map(|(pc, base)| self.program.loops_at(pc).map(move |info| (info, pc, base)))
    }

    /// The variable of a `for … in` around the error that goes through `list`.
    pub(super) fn item_of(&self, list: &str) -> Option<Span> {
        self.program.loops_at(self.state.thread.pc).find_map(|info| {
            let LoopKind::For(item) = info.kind else { return None };
            let foot = self.program.operand_spans(info.code.end as usize - 1);
            matches!(foot, &[own] if self.reads_as(own, list)).then_some(item)
        })
    }

    /// Where the first and the last number of a counting loop are written.
    pub(super) fn range_of(&self, info: &Loop) -> Option<[Span; 2]> {
        let before = (info.code.start as usize).checked_sub(1)?;
        let is_counting = matches!(self.program.code[before], Instruction::CountFirst { .. });
        self.program.operand_spans(before).try_into().ok().filter(|_| is_counting)
    }

    /// Whether `name` is the variable of a counting loop around the error that ends at `last`.
    pub(super) fn counts_to(&self, name: &str, last: i64) -> bool {
        let thread = &self.state.thread;
        self.program.loops_at(thread.pc).any(|info| {
            matches!(info.kind, LoopKind::For(own) if self.reads_as(own, name))
                && self.range_of(info).is_some()
                && self.number_at(thread.base + info.register as usize + 1) == Some(last)
        })
    }

    /// The addresses of a procedure's body, which the instruction before it jumps over.
    pub(super) fn body_of(&self, procedure: &Procedure) -> Range<Address> {
        let before = procedure.entry.checked_sub(1).map(|at| self.program.code[at as usize]);
        let end = if let Some(Instruction::Jump { target }) = before { target } else { 0 };
        procedure.entry..end
    }

    pub(super) fn current_procedure(&self) -> Option<&Procedure> {
        let pc = self.state.thread.pc as Address;
        self.program.procedures.iter().find(|procedure| self.body_of(procedure).contains(&pc))
    }

    /// The names of a procedure's parameters, in order.
    pub(super) fn parameters_of(&self, procedure: &Procedure) -> Vec<Span> {
        let own = self.program.locals.iter().filter(|local| local.code.start == procedure.entry);
        own.take(procedure.arity as usize).map(|local| local.name).collect()
    }

    /// The value at `index` in the stack, unless it has been emptied as dead.
    pub(super) fn value_at(&self, index: usize) -> Option<&Value> {
        self.state.thread.stack.get(index).filter(|value| !matches!(value, Value::Nothing))
    }

    pub(super) fn number_at(&self, index: usize) -> Option<i64> {
        if let Value::Number(number) = self.value_at(index)? { Some(*number) } else { None }
    }

    /// `` `a` is 1 and `b` is 2``, for the parameters of the frame at `base`, if all are known.
    pub(super) fn parameter_values(&self, procedure: &Procedure, base: usize) -> Option<String> {
        let each = (base..).zip(self.parameters_of(procedure)).map(|(index, name)| {
            Some(format!("{} is {}", self.quote(name), self.value_at(index)?.preview()))
        });
        let all: Vec<String> = each.collect::<Option<_>>()?;
        (1..=4).contains(&all.len()).then(|| listed(all, "and"))
    }

    /// Where the variable in sight of this name is made, and its index in the stack.
    pub(super) fn variable_named(&self, name: &str) -> Option<(Span, usize)> {
        let (thread, wanted) = (&self.state.thread, key(name));
        let is_named = |span: Span| key(self.sources.text(span)) == wanted;
        let mut locals = self.program.locals.iter();
        let pc = thread.pc as Address;
        if let Some(local) = locals.find(|local| local.code.contains(&pc) && is_named(local.name)) {
            return Some((local.name, thread.base + local.register as usize));
        }
        // Globals are made in order, so one that is out of order belongs to an undone entry.
        let mut fewest = thread.globals + 1;
        self.code_at(0..pc).rev().find_map(|(instruction, span)| {
            let Instruction::MadeGlobals { count } = instruction else { return None };
            let is_made = (count as usize) < fewest;
            fewest = fewest.min(count as usize);
            let is_in_sight = span.file == self.span().file || !self.state.ends_game;
            (is_made && is_in_sight && is_named(span)).then(|| (span, fewest - 1))
        })
    }

    /// The help for a text in quotes that is the name of a variable in sight.
    pub(super) fn unquote(&self, span: Span) -> Option<String> {
        let name = self.sources.text(span).strip_prefix('"')?.strip_suffix('"')?;
        let (variable, _) = self.variable_named(name)?;
        Some(format!("to use the variable {}, leave out the quotes", self.quote(variable)))
    }

    /// Whether two pieces of the script say the same, case and spaces aside.
    pub(super) fn reads_as(&self, span: Span, text: &str) -> bool {
        let squeezed = |text: &str| key(&text.replace(' ', ""));
        squeezed(self.sources.text(span)) == squeezed(text)
    }
}
