//! Small pieces that messages are built from.

use std::borrow::Cow;
use std::fmt::Display;

/// The help for a number that is too large, whether written or worked out.
pub(crate) const NUMBER_RANGE: &str = "numbers go from -9223372036854775808 to 9223372036854775807";

/// Whether a character could drive a terminal, or hides among its neighbours.
pub(crate) fn is_hidden(c: char) -> bool {
    let formatting = matches!(c,
        '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}' | '\u{200E}' | '\u{200F}'
        | '\u{2028}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    formatting || (c.is_control() && c != '\t')
}

/// A character that stands in for a hidden one. One for one, so columns hold.
pub(crate) fn printable(c: char) -> char {
    match c {
        '\t' => c,
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('�'),
        _ if is_hidden(c) => '�',
        _ => c,
    }
}

/// `text` as one line that is safe to print on a terminal.
pub(crate) fn visible(text: &str) -> Cow<'_, str> {
    if text.contains(is_hidden) { text.chars().map(printable).collect() } else { text.into() }
}

/// The start of `text`, up to its first line end and at most `limit` characters.
pub(crate) fn clipped(text: &str, limit: usize) -> Cow<'_, str> {
    let cut = text
        .char_indices()
        .enumerate()
        .find(|&(count, (_, c))| count == limit || matches!(c, '\n' | '\r'));
    cut.map_or(text.into(), |(_, (end, _))| format!("{}…", &text[..end]).into())
}

/// A piece of a script, in backticks.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", clipped(text, 60))
}

/// `text` as a script writes it between quotes.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n")
}

/// `1 row`, `2 rows`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(count))
}

/// `10,000`.
pub(crate) fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    let mut end = digits.len();
    while end > 3 + usize::from(digits.starts_with('-')) {
        end -= 3;
        digits.insert(end, ',');
    }
    digits
}

/// `a`, `a or b`, `a, b or c`, with `joiner` for the `or`.
pub(crate) fn listed(items: impl IntoIterator<Item = String>, joiner: &str) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {joiner} {last}", items.join(", ")) }
}

/// A character's Unicode name and number: `zero width space, U+200B`.
pub(crate) fn character_name(c: char) -> String {
    let name = unicode_names2::name(c)
        .map_or("control code".into(), |name| name.to_string().to_lowercase());
    let name =
        name.replace("cyrillic", "Cyrillic").replace("greek", "Greek").replace("latin", "Latin");
    format!("{name}, U+{:04X}", c as u32)
}

/// The letters that a statement starts with, by which a message names it.
pub(crate) fn leading_word(statement: &str) -> &str {
    statement.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default()
}

/// Breaks lines at spaces, but never inside backticks, where the break would be copied too.
pub(crate) fn wrapped(text: &str, width: usize) -> String {
    let mut in_code = false;
    let words = text.split(|c| {
        in_code ^= c == '`';
        c == ' ' && !in_code
    });
    let mut lines = String::new();
    for word in words {
        let length = |text: Option<&str>| text.map_or(0, |text| text.chars().count());
        if !lines.is_empty() {
            let fits = length(lines.lines().next_back()) + length(word.lines().next()) < width;
            lines.push(if fits { ' ' } else { '\n' });
        }
        lines += word;
    }
    lines
}
