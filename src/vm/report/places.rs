//! A place that a list or a text does not have, and a change to something that is no list.

use super::clues::Removal;
use super::kinds::spells;
use super::surroundings::builtin_of;
use super::{ask_if_empty, this_is};
use crate::builtins::Builtin;
use crate::bytecode::{Change, Instruction, Loop, LoopKind};
use crate::diagnostic::wording::{counted, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::lexer::key;
use crate::value::{Value, ValueKind};
use crate::vm::Vm;

/// A subscript that is out of range.
struct Miss<'a> {
    /// The source of the list or the text.
    name: &'a str,
    index: Span,
    place: i64,
    size: i64,
    is_list: bool,
}

impl Miss<'_> {
    fn last_place(&self) -> String {
        format!("size of {} - 1", self.name)
    }
}

impl Vm<'_> {
    /// The source of what the subscript at `level` is applied to.
    pub(super) fn container_span(&self, level: usize) -> Span {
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

    /// The change that the current instruction makes to a list, if it makes one.
    fn current_change(&self) -> Option<Change> {
        let instruction = self.instruction();
        if let Instruction::Change { change, .. } = instruction {
            Some(change)
        } else {
            matches!(instruction, Instruction::SetItem { .. } | Instruction::SetInnerItem { .. })
                .then_some(Change::Set)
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
        let name = self.sources.text(container_span);
        let Some(size) = container.size() else {
            return self.has_no_places(container, container_span);
        };
        let &Value::Number(place) = index else {
            return self.place_is_no_number(index, name, level);
        };
        let is_list = container.kind() == ValueKind::List;
        let (thing, piece) = if is_list { ("list", "item") } else { ("text", "character") };
        let places = match size {
            0 => format!("this {thing} is empty"),
            1 => format!("a {thing} of 1 {piece} has only place 0"),
            _ => format!("a {thing} of {} has places 0 to {}", counted(size, piece), size - 1),
        };
        let message = format!("there is no place {place}: {places}");
        let problem = Problem::new(Code::BadPlace, message, index_span, format!("this is {place}"))
            .label(container_span, format!("this is {}", container.preview()));

        let miss = Miss { name, index: index_span, place, size: size as i64, is_list };
        // `xs[size of xs]` is never a place. When it is read, it always means the last.
        let is_own_size = size > 0 && self.reads_as(index_span, &format!("size of {name}"));
        if is_own_size && self.current_change() != Some(Change::Set) {
            let help =
                format!("places count from 0, so the last one is {}", quoted(&miss.last_place()));
            return problem.help(help).fix(Span { start: index_span.end, ..index_span }, " - 1");
        }
        if let Some(removal) = self.removal_behind(&miss) {
            return self.with_removal(problem, &miss, removal);
        }
        let help = self
            .item_for_place(index_span, name)
            .or_else(|| self.subscripts_swapped(&miss, container, level))
            .or_else(|| self.loop_too_long(&miss))
            .or_else(|| self.random_too_wide(&miss))
            .or_else(|| self.set_past_end(&miss, level));
        problem.help(help.unwrap_or_else(|| match (size, place) {
            (0, _) if is_list => {
                format!("put an item in with `add` before this line, or {}", ask_if_empty(name))
            }
            (0, _) => ask_if_empty(name),
            (_, ..0) if self.sources.text(index_span).starts_with('-') => format!(
                "places are not counted from the end; write {}",
                quoted(&format!("{name}[size of {name} - {}]", place.unsigned_abs()))
            ),
            (_, ..0) => "the first place is 0, and there is none before it".into(),
            _ => format!("places count from 0, so the last one is {}", quoted(&miss.last_place())),
        }))
    }

    /// For the place after `at`, which is the subscript at `level`.
    pub(in crate::vm) fn bad_insertion(
        &self,
        list: &Value,
        index: &Value,
        level: usize,
    ) -> Problem {
        let &Value::Number(place) = index else {
            return self.wrong_kind(ValueKind::Number, index, level as u32 + 1);
        };
        let (span, size) = (self.container_span(level), list.size().unwrap_or(0));
        let message = format!(
            "nothing can be inserted at place {place}: a list of {} takes 0 to {size}",
            counted(size, "item")
        );
        Problem::new(
            Code::BadPlace,
            message,
            self.operand_span(level + 1),
            format!("this is {place}"),
        )
        .label(span, format!("this is {}", list.preview()))
        .help("`at 0` puts it first, and `add` puts it last")
    }

    fn has_no_places(&self, container: &Value, span: Span) -> Problem {
        let message = format!("{} has no places to look in", container.kind().noun());
        let text = self.sources.text(span);
        let help = if text.ends_with(']') {
            format!("{} is already one item, so it needs no more square brackets", quoted(text))
        } else if container.kind() == ValueKind::Number {
            format!(
                "square brackets pick from a list, a text or a table; for its digits, use {}",
                quoted(&format!("text({text})"))
            )
        } else {
            "square brackets pick from a list, a text or a table".into()
        };
        let problem = Problem::new(Code::WrongKind, message, span, this_is(container)).help(help);
        self.with_argument(problem, span, ValueKind::List, true)
    }

    fn place_is_no_number(&self, index: &Value, name: &str, level: usize) -> Problem {
        let span = self.operand_span(level + 1);
        let message = format!("a place is a number, but this is {}", index.kind().noun());
        let problem = Problem::new(Code::WrongKind, message, span, this_is(index));
        let is_misquoted = matches!(index, Value::Text(text)
            if spells(text.as_str(), ValueKind::Number));
        if let Some(help) = self.item_for_place(span, name) {
            problem.help(help)
        } else if is_misquoted {
            self.with_way_to(problem, ValueKind::Number, index, span)
        } else {
            problem.help(format!(
                "square brackets take a place, as in {}, which `find` gives for an item; to look \
                 values up by a key, make {} a table with `{{}}`",
                quoted(&format!("{name}[0]")),
                quoted(name)
            ))
        }
    }

    /// The latest `remove`, if the list had the place before it.
    fn removal_behind(&self, miss: &Miss<'_>) -> Option<Removal> {
        let removal = self.state.clues.removal?;
        let (statement, operands) =
            (self.program.span(removal.address), self.program.operand_spans(removal.address));
        let list =
            Span { start: operands.first()?.start, end: operands.last()?.start, ..statement };
        let is_same_list = self.reads_as(list, &format!("{}[", miss.name));
        let had_place = (0..removal.from as i64).contains(&miss.place);
        (is_same_list && removal.to as i64 == miss.size && (had_place || miss.size == 0))
            .then_some(removal)
    }

    fn with_removal(&self, problem: Problem, miss: &Miss<'_>, removal: Removal) -> Problem {
        let Removal { address, from, to, .. } = removal;
        let label = format!("this shrank it from {} to {to}", counted(from, "item"));
        let problem = self.label_or_join(problem, self.program.span(address), label);
        let is_counting_over = self.program.loops_at(self.state.thread.pc).any(|info| {
            info.code.contains(&(address as u32)) && self.counts_with(info, miss.index)
        });
        problem.help(if is_counting_over {
            "a `for` works out its last number only once, and each `remove` moves the later items \
             down a place; `add` the items to keep to a new list instead"
                .into()
        } else if to == 0 {
            ask_if_empty(miss.name)
        } else {
            format!(
                "after a `remove`, the later items move down a place; the last place is always {}",
                quoted(&miss.last_place())
            )
        })
    }

    /// Whether `index` names the variable of this counting loop.
    fn counts_with(&self, info: &Loop, index: Span) -> bool {
        let LoopKind::For(name) = info.kind else { return false };
        let mut words = self.sources.text(index).split(|c: char| !c.is_alphanumeric() && c != '_');
        self.range_of(info).is_some() && words.any(|word| key(word) == key(self.sources.text(name)))
    }

    /// For `xs[x]` inside `for x in xs`.
    fn item_for_place(&self, index: Span, name: &str) -> Option<String> {
        let variable = self.sources.text(index);
        self.item_of(name).filter(|&item| self.reads_as(item, variable))?;
        let (item, places) =
            (quoted(variable), quoted(&format!("for i from 0 to size of {name} - 1")));
        Some(match self.current_change() {
            Some(_) => format!("{item} is an item, not its place; for the places, write {places}"),
            None => format!("{item} is already the item, not its place, so write just {item}"),
        })
    }

    /// For `grid[column][row]`, where the two would fit the other way round.
    fn subscripts_swapped(&self, miss: &Miss<'_>, grid: &Value, level: usize) -> Option<String> {
        let (Value::List(rows), 0, &[_, first, second]) =
            (grid, level, self.program.operand_spans(self.state.thread.pc))
        else {
            return None;
        };
        let [first, second] = [first, second].map(|span| self.sources.text(span));
        let row = second.parse().ok().or_else(|| self.number_at(self.variable_named(second)?.1))?;
        let width = rows.items.get(usize::try_from(row).ok()?)?.size()?;
        let is_column = miss.place > miss.size || self.counts_to(first, width as i64 - 1);
        (is_column && miss.place < width as i64).then(|| {
            let meant = quoted(&format!("{}[{second}][{first}]", miss.name));
            format!("the first brackets pick a row, and the second an item in it: perhaps {meant}")
        })
    }

    /// For a loop whose first or last round is one too many.
    fn loop_too_long(&self, miss: &Miss<'_>) -> Option<String> {
        let (thread, index) = (&self.state.thread, self.sources.text(miss.index));
        // A loop that sets places well past the end is meant to make the list longer.
        let is_setting = self.current_change() == Some(Change::Set);
        self.program.loops_at(thread.pc).filter(|_| miss.size > 0).find_map(|info| {
            if let LoopKind::Open { condition: Some(condition), .. } = info.kind {
                let test = |sign: &str| format!("{index} {sign} size of {}", miss.name);
                return (miss.place == miss.size && self.reads_as(condition, &test("<="))).then(
                    || {
                        format!(
                            "the last place is 1 less than the size, so test {}",
                            quoted(&test("<"))
                        )
                    },
                );
            }
            let [first, _] = self.range_of(info).filter(|_| self.counts_with(info, miss.index))?;
            let counter = thread.base + info.register as usize;
            let (now, last) = (self.number_at(counter)?, self.number_at(counter + 1)?);
            let is_bare = matches!(info.kind, LoopKind::For(name) if self.reads_as(name, index));
            let index = quoted(index);
            if miss.place == -1 && self.reads_as(first, &now.to_string()) {
                let start = i128::from(now) + 1;
                Some(format!("{index} is below 0 in the first round, so count `from {start}`"))
            } else if miss.place != miss.size || (now != last && (is_setting || !is_bare)) {
                None
            } else if is_bare {
                let start = if self.reads_as(first, "1") { "0" } else { self.sources.text(first) };
                let range = quoted(&format!("from {start} to {}", miss.last_place()));
                Some(format!("places count from 0, so let the loop count {range}"))
            } else {
                Some(format!("{index} goes too far in the last round, so end the loop 1 sooner"))
            }
        })
    }

    fn random_too_wide(&self, miss: &Miss<'_>) -> Option<String> {
        let is_random = self.code_of_file().any(|(instruction, span)| {
            span == miss.index && builtin_of(instruction) == Some(Builtin::Random)
        });
        let call = quoted(&format!("random(0, {})", miss.last_place()));
        (is_random && miss.size > 0)
            .then(|| format!("`random` can give both its ends, and places count from 0: {call}"))
    }

    /// For `xs[i] = value` where the list has yet to grow that far.
    fn set_past_end(&self, miss: &Miss<'_>, level: usize) -> Option<String> {
        if self.current_change() != Some(Change::Set) || !miss.is_list || miss.place < miss.size {
            return None;
        }
        let is_last = self.program.operand_spans(self.state.thread.pc).len() == level + 2;
        let rest = self.sources.text(Span { start: miss.index.end, ..self.span() });
        let item = if is_last { rest.split_once(['=', '＝'])?.1.trim() } else { "[]" };
        let add = quoted(&format!("add {item} to {}", miss.name));
        let help =
            format!("`=` only changes an item that is there; to make the list longer, write {add}");
        Some(match miss.size {
            0 => help,
            size => format!("{help}. Its last item so far is at place {}", size - 1),
        })
    }

    /// The kind of the item, if the current instruction is an `add`.
    fn added_kind(&self) -> Option<ValueKind> {
        let (Instruction::Push { value, .. }
        | Instruction::Change { change: Change::Add, first: value, .. }) = self.instruction()
        else {
            return None;
        };
        Some(self.get(value).kind())
    }

    pub(in crate::vm) fn cannot_change(
        &self,
        target: &Value,
        change: Change,
        level: usize,
    ) -> Problem {
        let span = self.container_span(level);
        let name = self.sources.text(span);
        let is_whole = self.program.operand_spans(self.state.thread.pc).len() == level + 1;
        // What stands between `add` and `to`.
        let added = self.sources.text(Span { end: span.start, ..self.span() }).trim_end();
        let added =
            added.split_once(' ').and_then(|(_, rest)| Some(rest.rsplit_once(' ')?.0.trim()));
        let added = added.unwrap_or("…");
        let noun = target.kind().noun();
        let (message, help) = match (target.kind(), change == Change::Add && is_whole) {
            (ValueKind::Text | ValueKind::Number, true) => {
                let by_sum = |aim: &str, term: &str| {
                    let sum = quoted(&format!("{name} = {name} + {term}"));
                    format!("to make {aim}, write {sum}; for a list, start it as `[]`")
                };
                let is_alike = self.added_kind() == Some(target.kind());
                let help = match (target.kind() == ValueKind::Text, is_alike) {
                    (true, true) => by_sum("a text longer", added),
                    (true, false) => by_sum("a text longer", &format!("text({added})")),
                    (false, true) => by_sum("a number larger", added),
                    (false, false) => "for a list, start it as `[]`".into(),
                };
                (format!("`add` puts an item on a list, but this is {noun}"), help)
            }
            (ValueKind::Text, false) => (
                "text can't be changed in place".into(),
                "build a new text, with `replace` or with `slice` and `+`, and put it in the \
                 variable"
                    .into(),
            ),
            (ValueKind::Table, _) => (
                "only a list can be added to or inserted into, but this is a table".into(),
                format!(
                    "a table gains a key when that is given a value, as in {}",
                    quoted(&format!("{name}[key] = value"))
                ),
            ),
            (_, false) if level > 0 => (
                format!("only a list or a table has items to change, but this is {noun}"),
                format!(
                    "{} is already one item, so it needs no more square brackets",
                    quoted(name)
                ),
            ),
            _ => (
                format!("only a list or a table has items to change, but this is {noun}"),
                "start the variable as a list, `[]`, or as a table, `{}`".into(),
            ),
        };
        let problem = Problem::new(Code::WrongKind, message, span, this_is(target)).help(help);
        self.with_argument(problem, span, ValueKind::List, true)
    }
}
