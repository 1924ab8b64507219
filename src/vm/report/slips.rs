//! Two slips that show only as a value of the wrong kind: a capital letter, which is a robot, for a
//! variable, and a call whose values are in the wrong order.

use crate::bytecode::Instruction;
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::engine::{Game, Robot};
use crate::source::Span;
use crate::value::{Value, ValueKind};
use crate::vm::Vm;

impl Vm<'_> {
    /// Explains `I` for `i`, if one of the problem's labels is on such a letter.
    pub(super) fn with_capital_for_variable(&self, problem: Problem) -> Problem {
        let needs_robot = problem.code == Code::UnplacedRobot;
        if !needs_robot && problem.code != Code::WrongKind {
            return problem;
        }
        let found = problem.labels.iter().find_map(|&(span, _)| {
            let letter = self.sources.text(span);
            let robot = Robot::new(letter.parse().ok().filter(char::is_ascii_uppercase)?)?;
            let (made, index) = self.variable_named(&letter.to_lowercase())?;
            let holds_robot = matches!(self.value_at(index), Some(Value::Robot(_)));
            (holds_robot == needs_robot && !self.is_in_game(robot)).then_some((span, made))
        });
        let Some((span, made)) = found else { return problem };
        let (capital, small) = (self.sources.text(span), self.sources.text(made));
        let problem = problem.label(made, format!("this makes `{small}`")).help(format!(
            "a capital letter by itself is always a robot; for the variable, write a small \
             `{small}`"
        ));
        // Mending one line is sure only if that leaves no other with the same slip.
        let uses: Vec<Span> = self
            .code_of_file()
            .filter(|&(instruction, at)| {
                matches!(instruction, Instruction::Constant { .. })
                    && self.sources.text(at) == capital
            })
            .map(|(_, at)| at)
            .collect();
        let line = |at: &Span| self.sources.get(at.file).line_at(at.start as usize);
        if uses.iter().all(|at| line(at) == line(&span)) {
            uses.into_iter().fold(problem, |problem, at| problem.fix(at, small))
        } else {
            problem
        }
    }

    fn is_in_game(&self, robot: Robot) -> bool {
        matches!(self.state.game(), Some(Game::RobotWars(arena)) if arena.hp(robot).is_ok())
    }

    /// If `operand` is a parameter that should be `wanted`, labels the argument that it came from.
    /// If just one other parameter is of that kind, and `may_be_swapped`, advises a swap.
    pub(super) fn with_argument(
        &self,
        problem: Problem,
        operand: Span,
        wanted: ValueKind,
        may_be_swapped: bool,
    ) -> Problem {
        let thread = &self.state.thread;
        let (Some(procedure), Some((site, _))) = (self.current_procedure(), thread.trace().nth(1))
        else {
            return problem;
        };
        let names = self.parameters_of(procedure);
        let position =
            names.iter().position(|&name| self.reads_as(name, self.sources.text(operand)));
        let (Some(ours), [callee, arguments @ ..]) = (position, self.program.operand_spans(site))
        else {
            return problem;
        };
        if arguments.len() != names.len() {
            return problem;
        }
        let label = format!("this is given as {}", self.quote(names[ours]));
        let problem = self.label_or_join(problem, arguments[ours], label);
        let mut fitting = (0..names.len()).filter(|index| {
            self.value_at(thread.base + index).is_some_and(|value| value.kind() == wanted)
        });
        let (Some(theirs), None, true) = (fitting.next(), fitting.next(), may_be_swapped) else {
            return problem;
        };
        let call = |values: &[Span]| {
            let values: Vec<&str> = values.iter().map(|&span| self.sources.text(span)).collect();
            quoted(&format!("{}({})", self.sources.text(*callee), values.join(", ")))
        };
        let mut swapped = arguments.to_vec();
        swapped.swap(ours, theirs);
        problem.help(format!(
            "a call gives its values in the order of {}, so perhaps you meant {}",
            call(&names),
            call(&swapped)
        ))
    }
}
