//! How to get from the value that a script has to the kind that it needs. That depends on where the
//! value came from: there are no quotes to leave out round a text that was typed.

use super::surroundings::builtin_of;
use crate::arguments::ArgumentKind;
use crate::builtins::Builtin;
use crate::bytecode::{Instruction, Register};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::engine::Direction;
use crate::source::Span;
use crate::syntax::ast::Sentence;
use crate::value::{Value, ValueKind};
use crate::vm::Vm;

/// Where a text came from.
#[derive(Clone, Copy)]
pub(super) enum TextOrigin {
    Quotes(Span),
    Ask(Span),
    Cell,
    Unknown,
}

/// Whether `text`, without its quotes, would be a value of this kind.
pub(super) fn spells(text: &str, kind: ValueKind) -> bool {
    let text = text.trim();
    match kind {
        ValueKind::Number => text.parse::<i64>().is_ok(),
        ValueKind::Truth => ["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word)),
        ValueKind::Robot => text.parse().is_ok_and(|letter: char| letter.is_ascii_uppercase()),
        ValueKind::Direction => {
            Direction::ALL.iter().any(|direction| text.eq_ignore_ascii_case(direction.name()))
        }
        ValueKind::Text | ValueKind::List | ValueKind::Table => false,
    }
}

impl Vm<'_> {
    /// The origin of `text`, which is the value of `operand`.
    pub(super) fn origin_of(&self, text: &str, operand: Span) -> TextOrigin {
        let is_written = |instruction: Instruction| {
            let Instruction::Constant { index, .. } = instruction else { return false };
            let constant = &self.program.constants[index as usize];
            matches!(constant, Value::Text(written) if written.as_str() == text)
        };
        let made_by = self.code_of_file().find(|&(_, span)| span == operand);
        match made_by.map(|(instruction, _)| instruction) {
            Some(instruction) if is_written(instruction) => return TextOrigin::Quotes(operand),
            Some(instruction) if builtin_of(instruction) == Some(Builtin::Cell) => {
                return TextOrigin::Cell;
            }
            _ => {}
        }
        let is_ask = |call: Span| {
            self.code_at(0..self.program.next_address()).any(|(instruction, span)| {
                span == call && builtin_of(instruction) == Some(Builtin::Ask)
            })
        };
        let mut answers = self.state.clues.answers.iter().rev();
        if let Some(answer) = answers.find(|answer| answer.line == text && is_ask(answer.call)) {
            return TextOrigin::Ask(answer.call);
        }
        let mut written = self.code_of_file().filter(|&(instruction, _)| is_written(instruction));
        match (written.next(), written.next()) {
            (Some((_, span)), None) => TextOrigin::Quotes(span),
            _ => TextOrigin::Unknown,
        }
    }

    /// Says how `operand`, which is `value`, can become `wanted`, and where it got that value.
    pub(super) fn with_way_to(
        &self,
        problem: Problem,
        wanted: ValueKind,
        value: &Value,
        operand: Span,
    ) -> Problem {
        let is_misquoted = matches!(value, Value::Text(text) if spells(text.as_str(), wanted));
        let problem = self.with_conversion(problem, wanted, value, operand);
        self.with_argument(problem, operand, wanted, !is_misquoted)
    }

    /// Leaves the help as it is where there is nothing more exact to say.
    pub(super) fn with_conversion(
        &self,
        problem: Problem,
        wanted: ValueKind,
        value: &Value,
        operand: Span,
    ) -> Problem {
        use ValueKind as K;
        let term = self.term(operand);
        let code = |before: &str, after: &str| quoted(&format!("{before}{term}{after}"));
        let starts_with_wanted = matches!(value, Value::List(list)
            if list.items.front().is_some_and(|item| item.kind() == wanted));
        let help = match (wanted, value) {
            (K::Text, _) => format!(
                "to turn it into text, write {}",
                quoted(&format!("text({})", self.sources.text(operand)))
            ),
            (K::List, Value::Table(_)) => {
                format!("for a list, write {} or {}", code("keys of ", ""), code("values of ", ""))
            }
            (K::List | K::Table, _) => return problem,
            (_, Value::Text(text)) => {
                return self.with_text_conversion(problem, wanted, text.as_str(), operand);
            }
            _ if starts_with_wanted
                && let Some(item) = self.item_of(self.sources.text(operand)) =>
            {
                format!("this is the whole list; the loop has put one item in {}", self.quote(item))
            }
            (K::Number, _) if starts_with_wanted => format!(
                "pick one item, as in {}, or count the items with {}",
                code("", "[0]"),
                code("size of ", "")
            ),
            (K::Number, Value::Table(_)) => format!(
                "pick one value by its key, as in {}, or count the keys with {}",
                code("", "[key]"),
                code("size of ", "")
            ),
            (K::Number, Value::List(_)) => {
                format!("the number of its items is {}", code("size of ", ""))
            }
            _ if starts_with_wanted => format!(
                "pick one item, as in {}, or take each in turn with {}",
                code("", "[0]"),
                code("for item in ", "")
            ),
            (K::Number, Value::Robot(_)) => format!(
                "ask for a number about the robot: {}, {} or {}",
                code("hp of ", ""),
                code("row of ", ""),
                code("column of ", "")
            ),
            (K::Number, Value::Truth(_)) => {
                "`true` and `false` are not numbers, but answers for an `if` to test".into()
            }
            (K::Direction, Value::Number(0..=3)) => {
                format!("to pick a direction by its number, write {}", code("directions[", "]"))
            }
            (K::Direction, Value::Robot(_)) => {
                "a robot faces no way, so name one: `north`, `east`, `south` or `west`".into()
            }
            _ => return problem,
        };
        problem.help(help)
    }

    fn with_text_conversion(
        &self,
        problem: Problem,
        wanted: ValueKind,
        text: &str,
        operand: Span,
    ) -> Problem {
        let elsewhere = |span: Span| (span != operand).then_some(span);
        let test = |word: &str| quoted(&format!("if {} = \"{word}\"", self.sources.text(operand)));
        match (self.origin_of(text, operand), wanted) {
            (TextOrigin::Ask(call), ValueKind::Number) => problem
                .label(elsewhere(call), "`ask` always gives text")
                .help("to read a number, write `ask_number` in place of `ask`"),
            (
                TextOrigin::Ask(_) | TextOrigin::Unknown,
                ValueKind::Number | ValueKind::Direction,
            ) if spells(text, wanted) => {
                let call = quoted(&format!("{}({})", wanted.name(), self.sources.text(operand)));
                problem.help(format!(
                    "text is never {}, even if it looks like one; to read it as one, write {call}",
                    wanted.noun()
                ))
            }
            (TextOrigin::Ask(call), _) => {
                let word = if spells(text, wanted) { text.trim() } else { example_of(wanted) };
                problem.label(elsewhere(call), "`ask` always gives text").help(format!(
                    "test what was typed, as in {}, and use `{word}` inside that `if`",
                    test(word)
                ))
            }
            (TextOrigin::Cell, ValueKind::Robot) => problem.help(
                "`cell` gives only text; to find the robot, go through `robots` and ask which one \
                 `is at` that cell",
            ),
            (TextOrigin::Cell, _) => {
                problem.help("`cell` gives what the board shows, as text such as `\".\"`")
            }
            (TextOrigin::Quotes(span), _) if spells(text, wanted) => problem
                .label(elsewhere(span), "the quotes make it text")
                .help(format!("leave out the quotes: {}", quoted(text.trim()))),
            (TextOrigin::Unknown, _) if spells(text, wanted) => problem.help(format!(
                "text is never {0}, even if it looks like one, so keep it as {0} from the start",
                wanted.noun()
            )),
            (TextOrigin::Quotes(span), ValueKind::Number) if span == operand => {
                problem.help("a number is written in digits, and a variable's name without quotes")
            }
            (_, ValueKind::Number) => problem.help(format!(
                "for the number of its characters, write {}",
                quoted(&format!("size of {}", self.term(operand)))
            )),
            (TextOrigin::Quotes(_) | TextOrigin::Unknown, _) => problem,
        }
    }

    /// Adds to the refusal of a sentence's argument what only a run can know.
    pub(in crate::vm) fn bad_argument(
        &self,
        problem: Problem,
        sentence: Sentence,
        (first, count): (Register, u32),
        index: usize,
    ) -> Problem {
        let (values, spans) =
            (self.registers(first, count), self.program.operand_spans(self.state.thread.pc));
        let takes =
            |index: usize, kind| ArgumentKind::of(sentence, index, values.len()).takes(kind);
        let kinds = [ValueKind::Number, ValueKind::Robot, ValueKind::Direction, ValueKind::Text];
        let wanted = kinds.into_iter().find(|&kind| takes(index, kind));
        let is_misfit = problem.code == Code::WrongKind && !takes(index, values[index].kind());
        let (Some(wanted), true) = (wanted, is_misfit) else { return problem };
        let is_swapped = (sentence, index) == (Sentence::Move, 1)
            && takes(1, values[2].kind())
            && takes(2, values[1].kind());
        if !is_swapped {
            return self.with_way_to(problem, wanted, &values[index], spans[index]);
        }
        let [robot, steps, way] = [0, 1, 2].map(|index| self.sources.text(spans[index]));
        let meant = quoted(&format!("{robot} moves {way} {steps}"));
        let problem = problem.help(format!("the direction comes first, then the steps: {meant}"));
        self.with_argument(problem, spans[index], wanted, true)
    }
}

fn example_of(kind: ValueKind) -> &'static str {
    match kind {
        ValueKind::Number => "3",
        ValueKind::Truth => "true",
        ValueKind::Text => "\"Ada\"",
        ValueKind::Robot => "Z",
        ValueKind::Direction => "east",
        ValueKind::List => "[1, 2]",
        ValueKind::Table => "{}",
    }
}
