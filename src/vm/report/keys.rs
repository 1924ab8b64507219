//! A key that a table does not have, or can't have.

use super::this_is;
use crate::bytecode::{Change, Instruction};
use crate::diagnostic::wording::{listed, quoted};
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::value::{Table, Value};
use crate::vm::Vm;

/// How many keys are looked at in the search for a near one.
const MOST_SEARCHED: usize = 10_000;
/// A table with no more keys than this has them all listed.
const MOST_LISTED: usize = 5;

impl Vm<'_> {
    pub(in crate::vm) fn bad_key(&self, key: &Value, operand: usize) -> Problem {
        let message = if matches!(key, Value::Table(_)) {
            "a table can't be a key"
        } else {
            "a list that holds a table can't be a key"
        };
        Problem::new(Code::WrongKind, message, self.operand_span(operand), this_is(key))
            .help("a key is a number, a truth, a text, a robot, a direction, or a list of those")
    }

    /// For `key`, which is the subscript at `level`.
    pub(in crate::vm) fn missing_key(&self, table: &Table, key: &Value, level: usize) -> Problem {
        let (table_span, key_span) = (self.container_span(level), self.operand_span(level + 1));
        let keys = table.pairs().map(|(key, _)| key);
        let near = nearest(keys.clone().take(MOST_SEARCHED), key);
        let mut message = format!("this table has no key {}", key.preview());
        if let Some(near) = near {
            message += &format!(", but it has {}", near.preview());
        }
        let contents = match table.size() {
            0 => "this is empty".into(),
            1 => format!("its only key is {}", listed(keys.map(Value::preview), "and")),
            2..=MOST_LISTED => format!("its keys are {}", listed(keys.map(Value::preview), "and")),
            size => format!("this has {size} other keys"),
        };
        let [name, written] = [table_span, key_span].map(|span| self.sources.text(span));
        let (term, item) = (self.term(key_span), format!("{name}[{written}]"));
        let instruction = self.instruction();
        let start = |value: &str| {
            format!(
                "start it first: under {}, write {}",
                quoted(&format!("if {term} not in {name}")),
                quoted(&format!("{item} = {value}"))
            )
        };
        let help = match near {
            None if let Some(help) = self.unquote(key_span) => help,
            Some(near) if near.kind() != key.kind() => {
                format!("{} and {} are different keys", key.describe(), near.describe())
            }
            _ if matches!(
                instruction,
                Instruction::Change { change: Change::Add | Change::Insert, .. }
            ) =>
            {
                start("[]")
            }
            _ if matches!(
                instruction,
                Instruction::SetInnerItem { .. } | Instruction::Change { change: Change::Set, .. }
            ) =>
            {
                format!("only the last square brackets can add a key, so {}", start("{}"))
            }
            _ if let Some(property) = self.listing_before(table_span) => format!(
                "the square brackets are read first; for an item of the list, write {}",
                quoted(&format!("({property} {name})[{written}]"))
            ),
            _ if self.is_read_to_be_set(&item) => {
                format!("a key has no value until it is given one, so {}", start("…"))
            }
            _ => format!("ask first: {}", quoted(&format!("if {term} in {name}"))),
        };
        Problem::new(Code::MissingKey, message, key_span, format!("this is {}", key.preview()))
            .label(table_span, contents)
            .help(help)
    }

    /// The `keys of` or `values of` that stands just before a table.
    fn listing_before(&self, table: Span) -> Option<&'static str> {
        let before = self.sources.get(table.file).text()[..table.start as usize].trim_end();
        ["keys of", "values of"].into_iter().find(|property| before.ends_with(property))
    }

    /// Whether the line is like `counts[word] = counts[word] + 1`.
    fn is_read_to_be_set(&self, item: &str) -> bool {
        let span = self.span();
        let (before, rest) = self.sources.get(span.file).text().split_at(span.start as usize);
        // To take from what is not there is seldom meant to start it.
        let takes_away = rest[span.range().len()..].trim_start_matches([']', ' ']).starts_with('-');
        !takes_away
            && before
                .rsplit(['\n', '\r'])
                .next()
                .is_some_and(|line| line.trim_start().starts_with(item))
    }
}

/// The key that is written most like `wanted`, if any is close. Case, spaces and quotes count for
/// nothing, so `"1"` is nearest to `1`.
fn nearest<'a>(keys: impl Iterator<Item = &'a Value>, wanted: &Value) -> Option<&'a Value> {
    let bare = |value: &Value| value.preview().to_lowercase().replace(['"', ' '], "");
    let spelt = bare(wanted);
    // One number is not a misspelling of another.
    let allowed =
        if matches!(wanted, Value::Text(_)) { spelt.chars().count().min(8) / 3 } else { 0 };
    let distances = keys.map(|key| (strsim::osa_distance(&spelt, &bare(key)), key));
    distances
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, key)| key)
}
