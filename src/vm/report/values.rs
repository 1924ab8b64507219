//! Errors about values: the wrong kind, too large, or no such place.

use crate::bytecode::Change;
use crate::diagnostic::wording::{NUMBER_RANGE, counted, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::Operator;
use crate::value::{Value, ValueKind};
use crate::vm::Vm;

const TEXT_IS_NO_NUMBER: &str = "text is never a number, even if it looks like one: leave out the \
                                 quotes, or read it with `ask_number`";

/// Whether it is a text such as `"12"`.
fn holds_number(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text.as_str().parse::<i64>().is_ok())
}

const TOO_LARGE: &str = "the answer is too large to be a number";

fn this_is(value: &Value) -> String {
    format!("this is {}", value.describe())
}

impl Vm<'_> {
    pub(in crate::vm) fn wrong_kind(
        &self,
        wanted: ValueKind,
        value: &Value,
        operand: u32,
    ) -> Problem {
        let message = format!("this needs {}, but it has {}", wanted.noun(), value.kind().noun());
        Problem::new(Code::WrongKind, message, self.operand_span(operand as usize), this_is(value))
            .help(match (wanted, value.kind()) {
                (ValueKind::Number, ValueKind::Text) => TEXT_IS_NO_NUMBER,
                (ValueKind::List, ValueKind::Text) => {
                    "`in` looks in lists; to look through text, use `for letter in …`"
                }
                (ValueKind::Text, _) => {
                    "put it in double quotes, or turn it into text with `text(…)`"
                }
                (ValueKind::Robot, _) => "a robot is a capital letter without quotes, such as `Z`",
                (ValueKind::Direction, _) => {
                    "the directions are `north`, `east`, `south` and `west`, without quotes"
                }
                (ValueKind::List, _) => "a list goes in square brackets, such as `[1, 2]`",
                _ => "give it a whole number, such as `3`",
            })
    }

    pub(in crate::vm) fn not_a_truth(&self, value: &Value) -> Problem {
        let span = self.span();
        let before = self.sources.text(Span { start: 0, ..span })[..span.start as usize].trim_end();
        let help: String = match value.kind() {
            _ if before.ends_with(" or") || before.ends_with(" and") => {
                "each side of `and` or `or` is a whole question, as in `n = 1 or n = 2`".into()
            }
            ValueKind::Robot => {
                format!(
                    "ask something about it, as in {}",
                    quoted(&format!("{} is alive", self.sources.text(span)))
                )
            }
            ValueKind::List => format!(
                "to ask whether it has any items, write {}",
                quoted(&format!("size of {} > 0", self.sources.text(span)))
            ),
            ValueKind::Number | ValueKind::Truth | ValueKind::Text | ValueKind::Direction => {
                "compare it with something, using `=`, `!=`, `<` or `>`".into()
            }
        };
        Problem::new(
            Code::WrongKind,
            format!("a condition must be true or false, but this is {}", value.kind().noun()),
            span,
            this_is(value),
        )
        .help(help)
    }

    fn both_sides(&self, code: Code, message: String, a: &Value, b: &Value) -> Problem {
        Problem::new(code, message, self.operand_span(0), this_is(a))
            .label(self.operand_span(1), this_is(b))
    }

    pub(in crate::vm) fn cannot_compare(&self, a: &Value, b: &Value) -> Problem {
        if a.kind() == b.kind() {
            let problem = self.both_sides(
                Code::WrongKind,
                format!("{} is neither less nor more than another", a.kind().noun()),
                a,
                b,
            );
            return problem
                .help("`<` and `>` take two numbers or two texts; `=` takes any two of a kind");
        }
        let problem = self.both_sides(
            Code::WrongKind,
            format!("{} can't be compared with {}", a.kind().noun(), b.kind().noun()),
            a,
            b,
        );
        let (text, other) = if a.kind() == ValueKind::Text { (0, 1) } else { (1, 0) };
        let (text_span, other_span) = (self.operand_span(text), self.operand_span(other));
        match ([a, b][text], [a, b][other]) {
            (Value::Text(_), Value::Robot(robot))
                if self.sources.text(text_span).starts_with("cell(")
                    && other_span.range().len() == 1 =>
            {
                problem
                    .help(format!("`cell` gives text, so compare it with `\"{robot}\"`"))
                    .fix(other_span, format!("\"{robot}\""))
            }
            (Value::Text(_), Value::Number(_)) => problem.help(TEXT_IS_NO_NUMBER),
            (Value::Text(_), _) => problem.help(
                "quotes make text: take them away, or turn the other side into text with `text(…)`",
            ),
            _ if a.kind() == ValueKind::Robot => {
                problem.help("ask for something about the robot, such as `hp of Z` or `row of Z`")
            }
            _ if a.kind() == ValueKind::List || b.kind() == ValueKind::List => problem
                .help("to look for an item in a list, use `in`; for its length, use `size of`"),
            _ => problem.help("both sides must be of the same kind"),
        }
    }

    pub(in crate::vm) fn bad_arithmetic(
        &self,
        operator: Operator,
        a: &Value,
        b: &Value,
    ) -> Problem {
        let sign = operator.sign();
        let (first, second) = (a.kind().noun(), b.kind().noun());
        match (a, b) {
            (Value::Number(_), Value::Number(0)) => Problem::new(
                Code::DivisionByZero,
                "nothing can be divided by 0",
                self.operand_span(1),
                "this is 0",
            )
            .help("ask first whether it is 0, with `if`"),
            (Value::Number(_), Value::Number(_)) => {
                self.both_sides(Code::NumberTooLarge, TOO_LARGE.into(), a, b).help(NUMBER_RANGE)
            }
            _ if operator != Operator::Add => {
                let (value, operand) = if a.kind() == ValueKind::Number { (b, 1) } else { (a, 0) };
                let mut problem = self.wrong_kind(ValueKind::Number, value, operand);
                problem.message =
                    format!("`{sign}` works on two numbers, not on {first} and {second}");
                problem
            }
            _ => {
                let problem = self.both_sides(
                    Code::WrongKind,
                    format!("`+` can't join {first} and {second}"),
                    a,
                    b,
                );
                let other =
                    self.sources.text(self.operand_span(usize::from(a.kind() == ValueKind::Text)));
                match (a.kind(), b.kind()) {
                    (ValueKind::List, _) => {
                        problem.help("to put one item on a list, write `add … to …`")
                    }
                    _ if holds_number(a) || holds_number(b) => problem.help(TEXT_IS_NO_NUMBER),
                    (ValueKind::Text, _) | (_, ValueKind::Text) => {
                        let as_text = quoted(&format!("text({other})"));
                        problem.help(format!(
                            "in a `say`, put a comma in place of the `+`; elsewhere, write \
                             {as_text}"
                        ))
                    }
                    _ => problem.help("`+` adds two numbers, or joins two texts or two lists"),
                }
            }
        }
    }

    pub(in crate::vm) fn overflow(&self) -> Problem {
        Problem::new(Code::NumberTooLarge, TOO_LARGE, self.span(), "past the limit")
            .help(NUMBER_RANGE)
    }

    pub(in crate::vm) fn bad_count(&self, bounds: &[Value], is_repeat: bool) -> Problem {
        match bounds.iter().position(|bound| bound.kind() != ValueKind::Number) {
            Some(operand) if is_repeat && bounds[operand].kind() == ValueKind::Truth => self
                .wrong_kind(ValueKind::Number, &bounds[operand], 1)
                .help("to repeat on a condition, write `repeat while` or `repeat until`"),
            Some(operand) => self.wrong_kind(ValueKind::Number, &bounds[operand], operand as u32),
            None => Problem::new(
                Code::OutOfRange,
                "nothing can be repeated fewer than 0 times",
                self.operand_span(1),
                this_is(&bounds[1]),
            )
            .help("`max(0, …)` keeps a count from going below 0"),
        }
    }

    pub(in crate::vm) fn cannot_loop_over(&self, value: &Value) -> Problem {
        let message =
            format!("`for … in` goes through a list or a text, not {}", value.kind().noun());
        Problem::new(Code::WrongKind, message, self.operand_span(0), this_is(value))
            .help("to count, write something like `for n from 1 to 5`")
    }

    pub(in crate::vm) fn has_no_size(&self, value: &Value) -> Problem {
        let problem = Problem::new(
            Code::WrongKind,
            format!("{} has no size", value.kind().noun()),
            self.operand_span(0),
            this_is(value),
        );
        problem.help("`size of` counts the items of a list, or the characters of a text")
    }

    /// The source of what the subscript at `level` is applied to.
    fn container_span(&self, level: usize) -> Span {
        let first = self.operand_span(0);
        let Some(earlier) = level.checked_sub(1).map(|level| self.operand_span(level + 1)) else {
            return first;
        };
        let after = &self.sources.get(first.file).text()[earlier.end as usize..];
        Span {
            end: earlier.end + after.split_inclusive([']', '］']).next().map_or(0, str::len) as u32,
            ..first
        }
    }

    pub(in crate::vm) fn bad_place(
        &self,
        container: &Value,
        index: &Value,
        level: usize,
    ) -> Problem {
        let (container_span, index_span) =
            (self.container_span(level), self.operand_span(level + 1));
        let Some(size) = container.size() else {
            let problem = Problem::new(
                Code::WrongKind,
                format!("{} has no places to look in", container.kind().noun()),
                container_span,
                this_is(container),
            );
            return problem.help("square brackets pick from a list or a text");
        };
        let &Value::Number(place) = index else {
            return self
                .wrong_kind(ValueKind::Number, index, level as u32 + 1)
                .help("the places of a list are numbers, counted from 0");
        };
        let (thing, piece) = if container.kind() == ValueKind::List {
            ("list", "item")
        } else {
            ("text", "character")
        };
        let message = match size {
            0 => format!("there is no place {place}: this {thing} is empty"),
            1 => format!("there is no place {place}: a {thing} of 1 {piece} has only place 0"),
            _ => {
                format!(
                    "there is no place {place}: a {thing} of {} has places 0 to {}",
                    counted(size, piece),
                    size - 1
                )
            }
        };
        let name = self.sources.text(container_span);
        let help = match size {
            0 => format!("ask first: {}", quoted(&format!("if size of {name} > 0"))),
            _ => format!(
                "places count from 0, so the last one is {}",
                quoted(&format!("size of {name} - 1"))
            ),
        };
        let problem = Problem::new(Code::BadPlace, message, index_span, format!("this is {place}"))
            .label(container_span, format!("this is {}", container.preview()))
            .help(help);
        // `xs[size of xs]` is never a place, and always means the last.
        let is_own_size = size > 0
            && self.sources.text(index_span) == format!("size of {name}")
            && self.sources.text(self.span()).ends_with(']');
        if is_own_size {
            problem.fix(Span { start: index_span.end, ..index_span }, " - 1")
        } else {
            problem
        }
    }

    pub(in crate::vm) fn cannot_change(
        &self,
        target: &Value,
        change: Change,
        level: usize,
    ) -> Problem {
        let span = self.container_span(level);
        let (message, help): (String, String) = match (target.kind(), change) {
            (ValueKind::Text, _) => (
                "text can't be changed in place".into(),
                "make a new text with `+`, and put it in the variable".into(),
            ),
            (ValueKind::Number, Change::Add) => (
                "`add` puts an item on a list, but this is a number".into(),
                format!(
                    "to make a number larger, write {}",
                    quoted(&format!("{0} = {0} + …", self.sources.text(span)))
                ),
            ),
            (kind, _) => (
                format!("only a list has items to change, but this is {}", kind.noun()),
                "start the variable as a list, such as `[]`".into(),
            ),
        };
        Problem::new(Code::WrongKind, message, span, this_is(target)).help(help)
    }
}
