//! Where two values first differ, and each of them shown round that place.

use crate::diagnostic::wording::{character_name, counted, escaped, grouped, is_hidden};
use crate::value::{Table, Value};

/// How many characters are shown before a difference in a long text, and how many in all.
const LEAD: usize = 15;
const WINDOW: usize = 40;
/// The most items that are looked at, since `x = [x, x]` makes a list far larger than its memory.
const MOST_VISITS: usize = 20_000_000;

pub(super) struct Difference<'a> {
    /// The place in each list on the way down.
    path: Vec<usize>,
    /// What is there. A list that ends first has nothing.
    sides: [Option<&'a Value>; 2],
}

impl<'a> Difference<'a> {
    pub(super) fn between(left: &'a Value, right: &'a Value) -> Option<Self> {
        let mut visits = MOST_VISITS;
        let mut found = Self::search(left, right, &mut visits)?;
        found.path.reverse();
        Some(found)
    }

    /// Leaves the path reversed.
    fn search(left: &'a Value, right: &'a Value, visits: &mut usize) -> Option<Self> {
        *visits = visits.checked_sub(1)?;
        let is_same = match (left, right) {
            (Value::List(left), Value::List(right)) if left.address() == right.address() => true,
            (Value::List(left), Value::List(right)) => {
                for place in 0..left.items.len().max(right.items.len()) {
                    let found = match [left, right].map(|list| list.items.get(place)) {
                        _ if *visits == 0 => return None,
                        [Some(left), Some(right)] => Self::search(left, right, visits),
                        sides => Some(Self { path: Vec::new(), sides }),
                    };
                    if let Some(mut found) = found {
                        found.path.push(place);
                        return Some(found);
                    }
                }
                true
            }
            (Value::Table(left), Value::Table(right)) => unequal_key(left, right, visits).is_none(),
            (Value::Text(left), Value::Text(right)) => {
                *visits = visits.saturating_sub(left.as_str().len() / 64);
                left.as_str() == right.as_str()
            }
            (Value::Number(left), Value::Number(right)) => left == right,
            _ => left.kind() == right.kind() && left.preview() == right.preview(),
        };
        (!is_same).then(|| Self { path: Vec::new(), sides: [Some(left), Some(right)] })
    }

    /// The two texts that differ, and how many bytes they start with in common.
    fn texts(&self) -> Option<([&'a str; 2], usize)> {
        let [Some(Value::Text(left)), Some(Value::Text(right))] = self.sides else { return None };
        let texts = [left.as_str(), right.as_str()];
        Some((texts, common_start(texts[0], texts[1])))
    }

    /// Both values, with as much left out as it takes to bring the difference into view.
    pub(super) fn shown(&self, values: [&Value; 2]) -> [String; 2] {
        let previews = values.map(Value::preview);
        if previews.iter().all(|preview| !preview.ends_with('…')) {
            return previews;
        }
        [0, 1].map(|side| self.excerpt(values[side], &self.path, side))
    }

    fn excerpt(&self, value: &Value, path: &[usize], side: usize) -> String {
        let (Value::List(list), [place, deeper @ ..]) = (value, path) else {
            return self.leaf(side);
        };
        let own = match list.items.get(*place) {
            Some(item) => Some(self.excerpt(item, deeper, side)),
            None => list.items.back().map(Value::preview),
        };
        let shown = (*place).min(list.items.len().saturating_sub(1));
        let before = if shown > 0 { "…, " } else { "" };
        let after = if shown + 1 < list.items.len() { ", …" } else { "" };
        format!("[{before}{}{after}]", own.unwrap_or_default())
    }

    /// What one side has at the end of the path.
    fn leaf(&self, side: usize) -> String {
        let Some((texts, common)) = self.texts() else {
            return self.sides[side].map_or("nothing".into(), Value::preview);
        };
        let text = texts[side];
        let is_short = texts.iter().all(|text| text.chars().nth(WINDOW).is_none());
        let lead = text[..common].char_indices().nth_back(LEAD).filter(|_| !is_short);
        let start = lead.map_or(0, |(start, _)| start);
        let window: String = text[start..].chars().take(WINDOW).collect();
        let before = if start > 0 { "…" } else { "" };
        let after = if start + window.len() < text.len() { "…" } else { "" };
        format!("\"{before}{}{after}\"", escaped(&window))
    }

    /// A sentence that says where the difference is, unless the values are too simple to need one.
    pub(super) fn description(&self) -> Option<String> {
        if let [Some(Value::Table(left)), Some(Value::Table(right))] = self.sides {
            let key = unequal_key(left, right, &mut { MOST_VISITS })?;
            let [left, right] = [left, right].map(|table| table.get(key).map(Value::preview));
            let key = key.preview();
            return Some(match (left, right) {
                (Some(left), Some(right)) => {
                    format!("at the key {key}, the tables have {left} and {right}")
                }
                (Some(_), None) => format!("only the first table has the key {key}"),
                (None, _) => format!("only the second table has the key {key}"),
            });
        }
        let in_texts = self.texts().map(|(texts, common)| text_difference(texts, common));
        let place = match self.path[..] {
            [] => return in_texts.map(|detail| format!("the texts {detail}")),
            [place] => format!("place {place}"),
            _ => self.path.iter().map(|place| format!("[{place}]")).collect(),
        };
        let [left, right] = [0, 1].map(|side| self.leaf(side));
        Some(match self.sides {
            [None, _] => format!("the first list is shorter: it lacks {right}, at {place}"),
            [_, None] => format!("the first list is longer: it goes on with {left}, at {place}"),
            [Some(_), Some(_)] => {
                let detail = in_texts.map(|detail| format!(", which {detail}")).unwrap_or_default();
                format!("the lists first differ at {place}: {left} and {right}{detail}")
            }
        })
    }
}

/// The first key that the tables don't both have with one value. A key that could take long to look
/// up is passed over.
fn unequal_key<'a>(left: &'a Table, right: &'a Table, visits: &mut usize) -> Option<&'a Value> {
    *visits = visits.checked_sub(left.size() + right.size())?;
    let mut keys =
        left.pairs().chain(right.pairs()).map(|(key, _)| key).filter(|key| key.is_light_key());
    keys.find(|key| match (left.get(key), right.get(key)) {
        (Some(left), Some(right)) => Difference::search(left, right, visits).is_some(),
        _ => true,
    })
}

/// How many bytes two texts start with in common.
pub(super) fn common_start(left: &str, right: &str) -> usize {
    let same = left.bytes().zip(right.bytes()).take_while(|(left, right)| left == right).count();
    left.floor_char_boundary(same)
}

/// Completes "the texts …".
fn text_difference([left, right]: [&str; 2], common: usize) -> String {
    if left.trim() == right.trim() {
        return "differ only in the spaces or line breaks at their ends".into();
    }
    if left.to_lowercase() == right.to_lowercase() {
        return "differ only in capital and small letters".into();
    }
    let name = |text: &str| match text[common..].chars().next() {
        None => "the end of the text".into(),
        Some(' ') => "a space".into(),
        Some('\n') => "a line break".into(),
        Some(c) if is_hidden(c) || c.is_whitespace() => character_name(c),
        Some(c) if c.is_ascii() => format!("`{c}`"),
        Some(c) => format!("`{c}` ({})", character_name(c)),
    };
    let same = &left[..common];
    let line = same.rsplit('\n').next().unwrap_or_default();
    let mut place = match line.chars().count() {
        0 => "at the start".into(),
        count => format!("after {}", counted(count, "character")),
    };
    if line.len() < same.len() {
        place += &format!(" of line {}", grouped(same.matches('\n').count() + 1));
    }
    format!("first differ {place}, with {} against {}", name(left), name(right))
}
