//! A value of the right kind that a built-in for texts or lists can't take.

use super::{Refusal, ask_if_empty, this_is};
use crate::bytecode::Register;
use crate::diagnostic::wording::{NUMBER_RANGE, counted, quoted};
use crate::diagnostic::{Code, Problem};
use crate::value::{List, Value, ValueKind};
use crate::vm::Vm;

impl Vm<'_> {
    /// A problem with the operand at `index`, which is `value`.
    fn about(&self, code: Code, message: impl Into<String>, index: u32, value: &Value) -> Problem {
        Problem::new(code, message, self.operand_span(index as usize), this_is(value))
    }

    /// The name of the built-in that is being called, in backticks.
    fn builtin_name(&self) -> String {
        quoted(self.sources.text(self.span()).split(['(', '（']).next().unwrap_or_default())
    }

    pub(in crate::vm) fn not_a_sequence(&self, value: &Value) -> Problem {
        let message = format!(
            "{} takes a list or a text, but this is {}",
            self.builtin_name(),
            value.kind().noun()
        );
        let problem = self.about(Code::WrongKind, message, 0, value);
        let operand = self.operand_text(0);
        if value.kind() == ValueKind::Table {
            return self.with_conversion(problem, ValueKind::List, value, self.operand_span(0));
        }
        problem.help(format!(
            "for a list of it, write {}; for its text, write {}",
            quoted(&format!("[{operand}]")),
            quoted(&format!("text({operand})"))
        ))
    }

    pub(in crate::vm) fn empty_separator(&self, index: u32) -> Problem {
        let message = format!("{} can't look for an empty text", self.builtin_name());
        Problem::new(Code::BadText, message, self.operand_span(index as usize), "this is empty")
            .help(format!(
                "to take each character, write {}",
                quoted(&format!("for letter in {}", self.operand_text(0)))
            ))
    }

    pub(in crate::vm) fn no_number(&self, first: Register, refusal: &Refusal) -> Problem {
        let text = self.get(first);
        if matches!(refusal, Refusal::TooLarge(_)) {
            return self
                .about(Code::NumberTooLarge, "this number is too large", 0, text)
                .help(NUMBER_RANGE);
        }
        let question = quoted(&format!("if is_number({})", self.operand_text(0)));
        self.about(
            Code::BadText,
            format!("{} does not spell a whole number", text.preview()),
            0,
            text,
        )
        .help(self.unquote(self.operand_span(0)).unwrap_or_else(|| {
            format!("`number` reads digits, with a sign or without; ask first: {question}")
        }))
    }

    pub(in crate::vm) fn no_direction(&self, first: Register) -> Problem {
        let text = self.get(first);
        let usual = "`direction` reads \"north\", \"east\", \"south\" or \"west\"";
        self.about(Code::BadText, format!("{} does not spell a direction", text.preview()), 0, text)
            .help(self.unquote(self.operand_span(0)).unwrap_or(usual.into()))
    }

    pub(in crate::vm) fn not_one_character(&self, first: Register) -> Problem {
        let (text, size) = (self.get(first), self.get(first).size().unwrap_or(0));
        let message = format!("`code` takes one character, but this text has {size}");
        let term = self.term(self.operand_span(0));
        self.about(Code::BadText, message, 0, text).help(match size {
            0 => ask_if_empty(&term),
            _ => format!(
                "pick one, as in {}, or take each with {}",
                quoted(&format!("{term}[0]")),
                quoted(&format!("for letter in {term}"))
            ),
        })
    }

    pub(in crate::vm) fn no_character(&self, code: i64) -> Problem {
        self.about(
            Code::OutOfRange,
            format!("no character has the number {code}"),
            0,
            &Value::Number(code),
        )
        .help("they go from 0 to 1114111, without 55296 to 57343; \"a\" is 97, and \"A\" is 65")
    }

    pub(in crate::vm) fn bad_slice(&self, whole: &Value, first: i64, last: i64) -> Problem {
        let size = whole.size().unwrap_or(0) as i64;
        let (thing, piece) =
            if whole.kind() == ValueKind::List { ("list", "item") } else { ("text", "character") };
        let (index, place) = if (0..=size).contains(&first) { (2, last) } else { (1, first) };
        let end = quoted(&format!("size of {} - 1", self.term(self.operand_span(0))));
        let (message, help) = if index == 2 && (0..size).contains(&last) {
            (
                format!("this slice would end at {last}, before its start at {first}"),
                "give the first place, then the last place, and not a count".into(),
            )
        } else {
            (
                format!("a {thing} of {} has no place {place}", counted(size, piece)),
                format!("a slice includes both its ends, and places go from 0 to {end}"),
            )
        };
        self.about(Code::BadPlace, message, index, &Value::Number(place))
            .label(self.operand_span(0), format!("this is {}", whole.preview()))
            .help(help)
    }

    pub(in crate::vm) fn not_found(&self, whole: &Value, part: &Value) -> Problem {
        let [whole_term, part_term] = [0, 1].map(|index| self.term(self.operand_span(index)));
        let message = format!(
            "{} is not in this {}, so it has no place",
            part.preview(),
            whole.kind().name()
        );
        self.about(Code::NotFound, message, 1, part)
            .label(self.operand_span(0), format!("this is {}", whole.preview()))
            .help(format!("ask first: {}", quoted(&format!("if {part_term} in {whole_term}"))))
    }

    pub(in crate::vm) fn negative_count(&self, index: u32, count: i64) -> Problem {
        let written = self.operand_text(index as usize);
        self.about(
            Code::OutOfRange,
            "nothing can be repeated fewer than 0 times",
            index,
            &Value::Number(count),
        )
        .help(format!("to have none then, write {}", quoted(&format!("max(0, {written})"))))
    }

    pub(in crate::vm) fn cannot_sum(&self, item: &Value, place: usize) -> Problem {
        let message =
            format!("`sum` adds numbers, but this list has {} at place {place}", item.describe());
        let problem =
            Problem::new(Code::WrongKind, message, self.operand_span(0), "not only numbers");
        problem.help(if item.kind() == ValueKind::Text {
            format!(
                "`number` turns each text of digits into a number; to put texts together, write {}",
                quoted(&format!("join({}, \"\")", self.operand_text(0)))
            )
        } else {
            "put just the numbers in a new list, and sum that".into()
        })
    }

    /// For a list whose item at `place` holds a table, or is not of the kind of its first.
    pub(in crate::vm) fn has_no_order(&self, list: &List, place: usize) -> Problem {
        let (first, item) = (&list.items[0], &list.items[place]);
        let (message, help) = if first.kind() == item.kind() {
            (
                format!("tables have no order, and this list has one in the item at place {place}"),
                "put what they should be ordered by in a list of its own, such as of `[score, \
                 place]` pairs",
            )
        } else {
            (
                format!(
                    "only items of one kind have an order, but this list has {} and {}",
                    first.describe(),
                    item.describe()
                ),
                "turn them all into one kind first, with `text` or `number`",
            )
        };
        Problem::new(Code::WrongKind, message, self.operand_span(0), "this can't be put in order")
            .help(help)
    }

    pub(in crate::vm) fn needs_an_item(&self) -> Problem {
        let message = format!("{} needs a list with an item in it", self.builtin_name());
        Problem::new(Code::BadPlace, message, self.operand_span(0), "this is empty")
            .help(ask_if_empty(&self.term(self.operand_span(0))))
    }
}
