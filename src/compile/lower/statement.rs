//! One statement of any kind.

use crate::compile::Compiler;
use crate::compile::instruction::{Change, Instruction, ResultUse};
use crate::compile::program::Case;
use crate::source::Span;
use crate::syntax::ast::{Expr, ExprKind, Quoted, Sentence, Statement};
use crate::syntax::{Line, Reader};
use crate::value::Value;

impl Compiler<'_> {
    pub(in crate::compile) fn statement(&mut self, statement: &Statement, line: &Line, reader: &mut Reader<'_>) {
        let span = line.span;
        let mut calls = false;
        statement.walk(&mut |expr| calls |= self.is_own_call(&expr.kind));
        self.statement_calls = calls;
        if self.in_procedure() {
            self.note_reached_globals(statement);
        }
        if !matches!(
            statement,
            Statement::ElseIf(_)
                | Statement::Else
                | Statement::End
                | Statement::Repeat(_)
                | Statement::Define(..)
                | Statement::Case { .. }
                | Statement::Task(_)
                | Statement::Hint(_)
        ) {
            self.mark_line(span);
        }
        match statement {
            Statement::Let(name, value) => self.make_variable(name, value),
            Statement::If(condition) => self.open_choice(condition, line),
            Statement::ElseIf(condition) => self.continue_choice(Some(condition), line),
            Statement::Else => self.continue_choice(None, line),
            Statement::Repeat(repeat) => self.open_repeat(repeat, line),
            Statement::ForRange(variable, first, last) => self.open_count(first, last, Some(variable), line),
            Statement::ForEach(variable, list) => self.open_each(variable, list, line),
            Statement::Define(name, parameters) => {
                let signature =
                    self.procedure(&name.key).unwrap_or_else(|| self.declare_procedure(name, Some(parameters.len())));
                self.open_procedure(signature.id, name.span, parameters, false, line);
            }
            Statement::Case { name, rounds } => self.open_case(name, rounds.map_or(1, |(count, _)| count as u64), line),
            Statement::End => self.end_block(span),
            Statement::Use(path) => {
                let used = self.use_file(path);
                self.recovery.names_in_doubt |= used.is_err();
                self.problems.extend(used.err());
            }
            Statement::Map => match reader.map(span) {
                Ok(drawing) => self.start_drawn(drawing, span),
                Err(problems) => self.problems.extend(problems),
            },
            _ => self.with_temporaries(|this| this.simple_statement(statement, span)),
        }
    }

    /// A statement that leaves no variable or block behind it.
    fn simple_statement(&mut self, statement: &Statement, span: Span) {
        let (instruction, spans) = match statement {
            Statement::Assign(place, value) => return self.change(Change::Set, place, Some(value), span),
            Statement::Add(value, place) => return self.change(Change::Add, place, Some(value), span),
            Statement::Remove(place) => return self.change(Change::Remove, place, None, span),
            Statement::Stop => return self.stop(span),
            Statement::Expect(condition, message) => return self.expect(condition, message.as_ref()),
            Statement::Call(call) => return self.evaluate_if_any(call),
            Statement::Hint(hint) if self.module == 0 => return self.exercise.hints.push(hint.text.clone()),
            Statement::Sentence(sentence, values) => self.sentence(*sentence, values),
            Statement::Say(values) => {
                let (first, _) = self.run_of(values);
                (Instruction::Say { first, count: values.len() as u32 }, Vec::new())
            }
            Statement::Echo(value) => {
                self.evaluate_if_any(value);
                (Instruction::Echo { value: self.allocate() }, Vec::new())
            }
            Statement::Return(Some(value)) => (Instruction::Return { value: self.operand(value) }, Vec::new()),
            Statement::Return(None) => (Instruction::ReturnNothing, Vec::new()),
            Statement::Task(task) => {
                self.exercise.tasks.push(task.text.clone());
                let text = self.allocate();
                self.load(Value::text(&task.text), text, span);
                (Instruction::Task { text }, Vec::new())
            }
            Statement::RunSolution { robots, lines, .. } => {
                self.exercise.needs_solution = true;
                let (first, spans) = self.run_of(robots.iter().chain(lines));
                (Instruction::RunSolution { first, robots: robots.len() as u32, lines: lines.len() as u32 }, spans)
            }
            _ => return,
        };
        self.emit(instruction, span, &spans);
    }

    /// Works out an expression into the next register. If it is a call, it need not give a value.
    fn evaluate_if_any(&mut self, expr: &Expr) {
        let to = self.next_register;
        self.frame_size = self.frame_size.max(to + 1);
        match &expr.kind {
            ExprKind::Call(call) => self.with_temporaries(|this| this.call(call, to, expr.span, ResultUse::Optional)),
            _ => self.evaluate(expr, to),
        }
    }

    fn sentence(&mut self, sentence: Sentence, values: &[Expr]) -> (Instruction, Vec<Span>) {
        if let Some(action) = literal_action(sentence, values, !self.in_loop() && !self.in_procedure()) {
            return (action, Vec::new());
        }
        let (first, spans) = self.run_of(values);
        (Instruction::Sentence { sentence, first, count: values.len() as u32 }, spans)
    }

    fn open_case(&mut self, name: &Quoted, rounds: u64, line: &Line) {
        let procedure = self.new_procedure(name.span);
        if self.module == 0 {
            self.case_names.insert(name.text.clone(), name.span);
            self.exercise.cases.push(Case { name: name.text.clone(), rounds, procedure });
        }
        self.open_procedure(procedure, name.span, &[], true, line);
    }

    pub(in crate::compile) fn mark_line(&mut self, span: Span) {
        if self.stepping {
            self.lines_emitted += 1;
            self.emit(Instruction::Line, span, &[]);
        }
    }
}

fn literal_action(sentence: Sentence, values: &[Expr], free: bool) -> Option<Instruction> {
    Some(match (sentence, &values.first()?.kind, &values.get(1)?.kind) {
        (Sentence::Move, &ExprKind::Robot(robot), &ExprKind::Direction(direction)) => {
            Instruction::Move { robot, direction, steps: values[2].as_number()?.try_into().ok()?, free }
        }
        (Sentence::Attack(attack), &ExprKind::Robot(robot), &ExprKind::Direction(direction)) => {
            Instruction::Attack { robot, attack, direction, free }
        }
        (Sentence::Cut, &ExprKind::Number(row), &ExprKind::Number(column)) => {
            Instruction::Cut { row: row.try_into().ok()?, column: column.try_into().ok()?, free }
        }
        _ => return None,
    })
}
