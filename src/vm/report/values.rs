//! A value of the wrong kind in a condition, a comparison, a loop's header or a built-in.

use super::kinds::{TextOrigin, spells};
use super::surroundings::builtin_of;
use super::this_is;
use crate::builtins::Builtin;
use crate::bytecode::{Instruction, LoopKind, Query};
use crate::diagnostic::wording::quoted;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::Question;
use crate::value::{Value, ValueKind};
use crate::vm::Vm;

impl Vm<'_> {
    pub(in crate::vm) fn wrong_kind(
        &self,
        wanted: ValueKind,
        value: &Value,
        operand: u32,
    ) -> Problem {
        let span = self.operand_span(operand as usize);
        let message = format!("this needs {}, but it has {}", wanted.noun(), value.kind().noun());
        let builtin = builtin_of(self.instruction());
        let help = match (wanted, value.kind()) {
            (ValueKind::List, ValueKind::Text) if builtin == Some(Builtin::Join) => {
                "`join` takes a list, then the text to go between its items; two texts are joined \
                 with `+`"
                    .into()
            }
            (ValueKind::List, ValueKind::Text) => format!(
                "for a list of its words, write {}",
                quoted(&format!("split({})", self.sources.text(span)))
            ),
            (ValueKind::List, _) => self.how_to_use_in(),
            (ValueKind::Table, _) => "a table goes in curly brackets, such as `{\"a\": 1}`".into(),
            (ValueKind::Robot, _) => {
                "a robot is a capital letter without quotes, such as `Z`".into()
            }
            (ValueKind::Direction, _) => {
                "the directions are `north`, `east`, `south` and `west`, without quotes".into()
            }
            (ValueKind::Number | ValueKind::Truth | ValueKind::Text, _) => {
                "give it a whole number, such as `3`".into()
            }
        };
        let problem = Problem::new(Code::WrongKind, message, span, this_is(value)).help(help);
        if builtin == Some(Builtin::Score) {
            return problem.help("players go by their number, from 1, as in `score of 1`");
        }
        let is_there_already = builtin.is_some_and(|builtin| {
            matches!(builtin, Builtin::Number | Builtin::Direction)
                && builtin.definition().result == Some(value.kind())
        });
        if is_there_already {
            return problem
                .help(format!("this is {} already, so use it as it is", value.kind().noun()));
        }
        self.with_way_to(problem, wanted, value, span)
    }

    fn how_to_use_in(&self) -> String {
        let [left, right] = [0, 1].map(|index| self.operand_span(index));
        if let Instruction::Query { query: Query::Question(Question::In), first, .. } =
            self.instruction()
        {
            if !matches!(self.get(first), Value::List(_) | Value::Table(_)) {
                return "`in` looks in a list, a text or a table".into();
            }
            let [list, item] = [left, right].map(|span| self.sources.text(span));
            let meant = format!("{item} {} {list}", self.between(left, right));
            return format!("the item comes first, then the list: {}", quoted(&meant));
        }
        "a list goes in square brackets, such as `[1, 2]`".into()
    }

    pub(in crate::vm) fn not_a_truth(&self, value: &Value) -> Problem {
        let span = self.span();
        let (text, term) = (self.sources.text(span), self.term(span));
        let example =
            |question: String| format!("ask something about it, as in {}", quoted(&question));
        let help = match (self.whole_question(), value.kind()) {
            (Some(question), _) => {
                format!("each side of `and` or `or` is a whole question, so write {question}")
            }
            (_, ValueKind::Robot) => example(format!("{text} is alive")),
            (_, ValueKind::List | ValueKind::Table) => format!(
                "to ask whether it has any items, write {}",
                quoted(&format!("size of {term} > 0"))
            ),
            (_, ValueKind::Direction) if spells(text, ValueKind::Direction) => {
                example(format!("Z can move {text}"))
            }
            _ if self.is_beside_and_or() => {
                "each side of `and` or `or` is a whole question, as in `n = 1 or n = 2`".into()
            }
            (_, ValueKind::Number) if self.is_literal_loop_condition() => {
                format!("to count rounds, write {}", quoted(&format!("repeat {text} times")))
            }
            (_, ValueKind::Number) if spells(text, ValueKind::Number) => {
                example(format!("n = {text}"))
            }
            (_, ValueKind::Number) => format!(
                "compare it with a number, as in {} or {}",
                quoted(&format!("{text} = 0")),
                quoted(&format!("{text} > 0"))
            ),
            (_, ValueKind::Text) if text == value.preview() => {
                "quotes make text, which is neither true nor false; a question has none around it"
                    .into()
            }
            (_, ValueKind::Truth | ValueKind::Text | ValueKind::Direction) => {
                example(format!("{text} = {}", value.preview()))
            }
        };
        let message =
            format!("a condition must be true or false, but this is {}", value.kind().noun());
        Problem::new(Code::WrongKind, message, span, this_is(value)).help(help)
    }

    /// `` `n = 2` ``, at the `2` of `n = 1 or 2`.
    fn whole_question(&self) -> Option<String> {
        let (pc, span) = (self.state.thread.pc, self.span());
        let earlier =
            (pc.saturating_sub(2)..pc).rev().find(|&at| self.program.code[at].is_branch())?;
        let &[left, right] = self.program.operand_spans(earlier) else { return None };
        let (joiner, sign) = (self.between(right, span).to_lowercase(), self.between(left, right));
        let [left, right, last] = [left, right, span].map(|span| self.sources.text(span));
        match (sign, &*joiner) {
            ("=" | "==", "or") | ("!=", "and") => Some(quoted(&format!("{left} {sign} {last}"))),
            // With `or`, that would always be true.
            ("!=", "or") => Some(quoted(&format!("{left} != {right} and {left} != {last}"))),
            _ => None,
        }
    }

    fn is_beside_and_or(&self) -> bool {
        let span = self.span();
        let text = self.sources.get(span.file).text();
        let before = text[..span.start as usize].split_whitespace().next_back();
        let after = text[span.end as usize..].split_whitespace().next();
        let mut words = before.into_iter().chain(after);
        words.any(|word| word.eq_ignore_ascii_case("and") || word.eq_ignore_ascii_case("or"))
    }

    fn is_literal_loop_condition(&self) -> bool {
        let span = self.span();
        spells(self.sources.text(span), ValueKind::Number)
            && self.program.loops_at(self.state.thread.pc).any(|info| {
                matches!(info.kind, LoopKind::Open { condition, .. } if condition == Some(span))
            })
    }

    pub(super) fn both_sides(&self, code: Code, message: String, a: &Value, b: &Value) -> Problem {
        Problem::new(code, message, self.operand_span(0), this_is(a))
            .label(self.operand_span(1), this_is(b))
    }

    /// The two operands with their spans, the one of `kind` first, if either is of it.
    pub(super) fn sides_by<'v>(
        &self,
        kind: ValueKind,
        a: &'v Value,
        b: &'v Value,
    ) -> Option<[(&'v Value, Span); 2]> {
        let (a, b) = ((a, self.operand_span(0)), (b, self.operand_span(1)));
        [[a, b], [b, a]].into_iter().find(|[(first, _), _]| first.kind() == kind)
    }

    pub(in crate::vm) fn cannot_compare(&self, a: &Value, b: &Value) -> Problem {
        if a.kind() == b.kind() {
            let message = format!("{} is neither less nor more than another", a.kind().noun());
            let sign = self.between(self.operand_span(0), self.operand_span(1));
            let by = |property: &str| {
                let [a, b] = [0, 1].map(|index| self.term(self.operand_span(index)));
                let example = quoted(&format!("{property} of {a} {sign} {property} of {b}"));
                format!("compare a number about each, as in {example}")
            };
            return self.both_sides(Code::WrongKind, message, a, b).help(match a.kind() {
                ValueKind::List | ValueKind::Table => by("size"),
                ValueKind::Robot => by("hp"),
                ValueKind::Number | ValueKind::Truth | ValueKind::Text | ValueKind::Direction => {
                    "`<` and `>` take two numbers or two texts; `=` takes any two of a kind".into()
                }
            });
        }
        let message = format!("{} can't be compared with {}", a.kind().noun(), b.kind().noun());
        let mut problem = self
            .both_sides(Code::WrongKind, message, a, b)
            .help("both sides must be of the same kind");
        problem.compared = Some([a, b].map(Value::describe));
        let is_equality =
            ["=", "==", "!="].contains(&self.between(self.operand_span(0), self.operand_span(1)));
        if let Some([(value @ Value::List(list), whole), (item, part)]) =
            self.sides_by(ValueKind::List, a, b)
        {
            let holds_such = list.items.front().is_some_and(|first| first.kind() == item.kind());
            let search = quoted(&format!("{} in {}", self.term(part), self.term(whole)));
            let size = quoted(&format!("size of {}", self.term(whole)));
            match (item.kind() == ValueKind::Number, is_equality) {
                (true, true) if holds_such => problem.help(format!(
                    "to look for it in the list, write {search}; to count the items, write {size}"
                )),
                (true, _) => self.with_conversion(problem, item.kind(), value, whole),
                (false, true) => {
                    problem.help(format!("to look for it in the list, write {search}"))
                }
                (false, false) => problem,
            }
        } else if let Some([text, other]) = self.sides_by(ValueKind::Text, a, b) {
            self.with_text_compared(problem, text, other)
        } else if let Some([(_, truth), (other, span)]) = self.sides_by(ValueKind::Truth, a, b) {
            problem.help(if spells(self.sources.text(truth), ValueKind::Truth) {
                self.compare_only(span, other.kind())
            } else {
                self.compare_only(truth, ValueKind::Truth)
            })
        } else if let Some([_, (other, span)]) = self.sides_by(ValueKind::Number, a, b) {
            self.with_conversion(problem, ValueKind::Number, other, span)
        } else {
            problem
        }
    }

    fn compare_only(&self, operand: Span, kind: ValueKind) -> String {
        let like = if kind == ValueKind::Truth { "`true` or `false`".into() } else { kind.noun() };
        format!("compare {} only with {like}", self.quote(operand))
    }

    fn with_text_compared(
        &self,
        problem: Problem,
        (value, span): (&Value, Span),
        (other, other_span): (&Value, Span),
    ) -> Problem {
        let Value::Text(text) = value else { return problem };
        let is_literal = spells(self.sources.text(other_span), other.kind());
        let as_text = if is_literal {
            format!("\"{}\"", self.sources.text(other_span))
        } else {
            format!("text({})", self.sources.text(other_span))
        };
        let advice =
            |name: &str| format!("`{name}` gives text, so compare it with {}", quoted(&as_text));
        match (self.origin_of(text.as_str(), span), other.kind()) {
            (TextOrigin::Cell, ValueKind::Robot) if is_literal => {
                problem.help(advice("cell")).fix(other_span, &as_text)
            }
            (TextOrigin::Cell, ValueKind::Robot) => problem.help(advice("cell")),
            (TextOrigin::Ask(_), ValueKind::Robot | ValueKind::Direction | ValueKind::Truth) => {
                problem.help(advice("ask"))
            }
            (TextOrigin::Quotes(_) | TextOrigin::Unknown, kind) if !spells(text.as_str(), kind) => {
                let size = quoted(&format!("size of {}", self.term(span)));
                let as_text = quoted(&as_text);
                problem.help(match (is_literal, kind == ValueKind::Number) {
                    (true, true) => format!("compare it with {as_text}, or else compare {size}"),
                    (true, false) => format!("compare it with text, such as {as_text}"),
                    (false, _) => self.compare_only(other_span, kind),
                })
            }
            _ => self.with_conversion(problem, other.kind(), value, span),
        }
    }

    pub(in crate::vm) fn bad_count(&self, bounds: &[Value], is_repeat: bool) -> Problem {
        let Some(operand) = bounds.iter().position(|bound| bound.kind() != ValueKind::Number)
        else {
            let (span, message) =
                (self.operand_span(1), "nothing can be repeated fewer than 0 times");
            return Problem::new(Code::OutOfRange, message, span, this_is(&bounds[1])).help(
                format!(
                    "to have no rounds then, write {}; to drop the minus sign, use `abs`",
                    quoted(&format!("max(0, {})", self.sources.text(span)))
                ),
            );
        };
        let problem = self.wrong_kind(ValueKind::Number, &bounds[operand], operand as u32);
        let term = self.term(self.operand_span(operand));
        match (bounds[operand].kind(), is_repeat, bounds) {
            (ValueKind::Truth, true, _) => {
                problem.help("to repeat on a condition, write `repeat while` or `repeat until`")
            }
            (ValueKind::List, false, [Value::Number(0), _]) => problem.help(format!(
                "its last place is {}; to go through its items, write {}",
                quoted(&format!("size of {term} - 1")),
                quoted(&format!("for item in {term}"))
            )),
            _ => problem,
        }
    }

    pub(in crate::vm) fn bad_step(&self, step: i64, is_down: bool) -> Problem {
        let problem = Problem::new(
            Code::OutOfRange,
            "the step of a `for` is at least 1",
            self.operand_span(2),
            format!("this is {step}"),
        );
        problem.help(match (step, is_down) {
            (0, _) => "a step of 0 would never arrive, so give it 1 or more",
            (_, true) => "`down to` already counts down, so give the step without its minus sign",
            (_, false) => {
                "to count down, write `down to` in place of `to`, and give the step without its \
                 minus sign"
            }
        })
    }

    pub(in crate::vm) fn cannot_loop_over(&self, value: &Value) -> Problem {
        let (span, pc) = (self.operand_span(0), self.state.thread.pc);
        let message = format!(
            "`for … in` goes through a list, a text or a table, not {}",
            value.kind().noun()
        );
        let name = self.program.loops_at(pc).find_map(|info| {
            if let LoopKind::For(name) = info.kind { Some(self.sources.text(name)) } else { None }
        });
        let header = |rest: &str| quoted(&format!("for {} {rest}", name.unwrap_or("n")));
        let text = self.sources.text(span);
        let help = match value.kind() {
            ValueKind::Number => match text.strip_prefix("size of ") {
                Some(list) => format!(
                    "for its items, write {}; for its places, write {}",
                    header(&format!("in {list}")),
                    header(&format!("from 0 to {text} - 1"))
                ),
                None => format!("to count, write {}", header(&format!("from 1 to {text}"))),
            },
            ValueKind::Robot => format!("to take each robot, write {}", header("in robots")),
            ValueKind::Direction => format!("to take each way, write {}", header("in directions")),
            ValueKind::Truth | ValueKind::Text | ValueKind::List | ValueKind::Table => {
                "to repeat on a condition, write `repeat while` or `repeat until`".into()
            }
        };
        Problem::new(Code::WrongKind, message, span, this_is(value)).help(help)
    }

    pub(in crate::vm) fn has_no_size(&self, value: &Value) -> Problem {
        let (span, message) =
            (self.operand_span(0), format!("{} has no size", value.kind().noun()));
        let mut help =
            "`size of` counts a list's items, a text's characters or a table's keys".to_string();
        if matches!(value, Value::Number(0..)) {
            let digits = quoted(&format!("size of text({})", self.sources.text(span)));
            help += &format!("; for a number's digits, write {digits}");
        }
        let problem = Problem::new(Code::WrongKind, message, span, this_is(value)).help(help);
        self.with_argument(problem, span, ValueKind::List, true)
    }
}
