//! Adds a statement that has passed the check to the tree.

use std::rc::Rc;

use super::Resolver;
use crate::analysis::namespace::{MAIN, Origin};
use crate::analysis::symbols::{SymbolId, VariableId};
use crate::analysis::tree::{
    CaseHeader, ContestHeader, Header, LoopHeader, NodeKind, ProcedureHeader,
};
use crate::source::Span;
use crate::syntax::ast::{Counting, Expr, Name, Quoted, Repeat, Sentence, Statement};
use crate::syntax::{Drawing, Line, Reader};
use crate::value::ValueKind;

impl Resolver<'_> {
    pub(super) fn statement(
        &mut self,
        statement: &Statement,
        line: &Line,
        reader: &mut Reader<'_>,
    ) {
        let starts_game = matches!(
            statement,
            Statement::Map | Statement::Sentence(Sentence::Arena | Sentence::Field, _)
        );
        self.scope.has_started_game |= starts_game && !self.scope.blocks.in_procedure();

        let kind = match statement {
            Statement::Sentence(sentence, arguments) => {
                NodeKind::Sentence(*sentence, self.bind_all(arguments))
            }
            Statement::Map => NodeKind::Map(self.map(line.span, reader)),
            Statement::Say(values) => NodeKind::Say(self.bind_all(values)),
            Statement::Let(name, value) => self.let_statement(name, value),
            Statement::Assign(place, value) => {
                NodeKind::Assign(self.bind_place(place), self.bind(value).into())
            }
            Statement::Add(value, place) => {
                NodeKind::Add(self.bind(value).into(), self.bind_place(place))
            }
            Statement::Insert(value, place) => {
                NodeKind::Insert(self.bind(value).into(), self.bind_place(place))
            }
            Statement::NextRound => NodeKind::NextRound,
            Statement::Share(path) => self.share(path.as_ref()),
            Statement::Remove(place) => NodeKind::Remove(self.bind_place(place)),
            Statement::Stop => NodeKind::Stop,
            Statement::Return(value) => {
                NodeKind::Return(value.as_ref().map(|value| self.bind(value)))
            }
            Statement::Call(call) => NodeKind::Call(self.bind(call)),
            Statement::Echo(value) => NodeKind::Echo(self.bind(value)),
            Statement::Expect(condition, message) => NodeKind::Expect(
                self.bind(condition).into(),
                message.as_ref().map(|message| self.bind(message).into()),
            ),
            Statement::Use(path) => NodeKind::Use(path.clone().into(), self.use_module(path)),
            Statement::Task(task) => NodeKind::Task(task.text.clone()),
            Statement::Hint(hint) => NodeKind::Hint(hint.text.clone()),
            &Statement::RunSolution { ref robots, ref lines, is_each, .. } => {
                NodeKind::RunSolution {
                    is_each,
                    arguments: robots
                        .iter()
                        .chain(lines)
                        .map(|argument| self.bind(argument))
                        .collect(),
                    robots: robots.len() as u32,
                }
            }

            // A block's node is added at its `end`.
            Statement::If(condition) => {
                let condition = self.bind(condition);
                return self.open_block(line, reader, |_| Header::If(condition));
            }
            Statement::ElseIf(condition) => return self.else_branch(Some(condition), line.span),
            Statement::Else => return self.else_branch(None, line.span),
            Statement::Repeat(repeat) => return self.repeat(repeat, line, reader),
            Statement::ForRange(name, first, last, counting) => {
                return self.for_range(name, [first, last], counting, line, reader);
            }
            Statement::ForEach(name, list) => return self.for_each(name, list, line, reader),
            Statement::Define(name, parameters) => {
                return self.define(name, parameters, line, reader);
            }
            Statement::Case { name, rounds, points } => {
                let counts =
                    [rounds, points].map(|count| count.map_or(1, |(count, _)| count as u64));
                return self.case(name, counts, line, reader);
            }
            Statement::Contest { name, seats } => {
                self.scope.module_mut().contest = Some(name.span);
                let (id, seats) =
                    (self.scope.namespace.new_procedure(), seats.map(|(count, _)| count as usize));
                let header = ContestHeader { id, name: name.clone(), seats };
                return self.open_block(line, reader, |_| Header::Contest(header));
            }
            Statement::End => return self.close_block(line.span, true),
        };
        self.tree.push(kind, line.span);
    }

    /// Reads the rows below `map`.
    pub(super) fn map(&mut self, header: Span, reader: &mut Reader<'_>) -> Option<Rc<Drawing>> {
        let drawing = reader.map(header).map_err(|problems| self.problems.extend(problems)).ok()?;
        self.budget.add_map(&drawing);
        Some(Rc::new(drawing))
    }

    /// Makes a variable in the innermost block.
    pub(super) fn declare(
        &mut self,
        name: &Name,
        origin: Origin,
        first_kind: Option<ValueKind>,
    ) -> VariableId {
        self.recovery.note_late_variable(name, &self.scope, self.sources, &mut self.problems);
        let id = self.scope.declare_variable(name, origin, first_kind);
        self.symbols.define(SymbolId::Variable(id), name.span);
        id
    }

    fn let_statement(&mut self, name: &Name, value: &Expr) -> NodeKind {
        // The value comes first, since it may read a variable that the new one hides.
        let (first_kind, value) = (self.scope.plain_kind(value), self.bind(value).into());
        let (variable, is_new) = match self.scope.variable_of_this_block(&name.key) {
            Some(old) => (self.use_variable(old, name.span), false),
            None => (self.declare(name, Origin::Let, first_kind), true),
        };
        NodeKind::Let { variable, name: name.span, value, is_new }
    }

    fn else_branch(&mut self, condition: Option<&Expr>, span: Span) {
        self.end_branch(span, condition.is_none());
        let condition = condition.map(|condition| self.bind(condition));
        self.tree.next_branch(condition, span, true);
    }

    fn repeat(&mut self, repeat: &Repeat, line: &Line, reader: &Reader<'_>) {
        let header = match repeat {
            Repeat::Times(count) => LoopHeader::Times(self.bind(count)),
            Repeat::While(condition) => LoopHeader::While(self.bind(condition)),
            Repeat::Until(condition) => LoopHeader::Until(self.bind(condition)),
            Repeat::Forever => LoopHeader::Forever,
        };
        self.open_block(line, reader, |_| Header::Loop(header));
    }

    fn for_range(
        &mut self,
        name: &Name,
        ends: [&Expr; 2],
        counting: &Counting,
        line: &Line,
        reader: &Reader<'_>,
    ) {
        let [first, last] = ends.map(|end| self.bind(end));
        let (is_down, step) =
            (counting.is_down, counting.step.as_ref().map(|step| self.bind(step)));
        self.open_block(line, reader, |this| {
            let variable = this.declare(name, Origin::Loop, Some(ValueKind::Number));
            Header::Loop(LoopHeader::Range { variable, first, last, is_down, step })
        });
    }

    fn for_each(&mut self, name: &Name, list: &Expr, line: &Line, reader: &Reader<'_>) {
        let list = self.bind(list);
        self.open_block(line, reader, |this| {
            Header::Loop(LoopHeader::Each {
                variable: this.declare(name, Origin::Loop, None),
                list,
            })
        });
    }

    fn define(&mut self, name: &Name, parameters: &[Name], line: &Line, reader: &Reader<'_>) {
        self.open_block(line, reader, |this| {
            Header::Procedure(this.procedure_header(name, parameters))
        });
    }

    /// Makes a procedure's parameters in its block, which has just been opened.
    pub(super) fn procedure_header(&mut self, name: &Name, parameters: &[Name]) -> ProcedureHeader {
        let declared = self.scope.procedure(&name.key);
        let id = declared
            .unwrap_or_else(|| self.scope.declare_procedure(name, Some(parameters.len())))
            .id;
        self.symbols.define(SymbolId::Procedure(id), name.span);
        let parameters =
            parameters.iter().map(|name| self.declare(name, Origin::Parameter, None)).collect();
        ProcedureHeader { id, name: name.clone(), parameters }
    }

    fn case(
        &mut self,
        name: &Quoted,
        [rounds, points]: [u64; 2],
        line: &Line,
        reader: &Reader<'_>,
    ) {
        if self.scope.module == MAIN {
            self.scope.case_names.insert(name.text.clone(), name.span);
        }
        let id = self.scope.namespace.new_procedure();
        self.open_block(line, reader, |_| {
            Header::Case(CaseHeader { id, name: name.clone(), rounds, points })
        });
    }
}
