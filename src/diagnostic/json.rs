//! The `json` form: one object a line. Its keys are promised.

use serde::Serialize;

use super::wording::is_hidden;
use super::{Diagnostic, Mark};

#[derive(Serialize)]
struct Location<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Serialize)]
struct Marked<'a> {
    #[serde(flatten)]
    place: Location<'a>,
    text: &'a str,
}

#[derive(Serialize)]
struct Report<'a> {
    severity: &'a str,
    code: &'a str,
    message: &'a str,
    #[serde(flatten)]
    place: Location<'a>,
    labels: Vec<Marked<'a>>,
    help: Option<&'a str>,
    fix: Option<Vec<Marked<'a>>>,
}

fn place(mark: &Mark) -> Location<'_> {
    let ((line, column), (end_line, end_column)) = (mark.start(), mark.end());
    Location { file: mark.source.name(), line, column, end_line, end_column }
}

fn marked(marks: &[Mark]) -> Vec<Marked<'_>> {
    marks.iter().map(|mark| Marked { place: place(mark), text: &mark.text }).collect()
}

pub(super) fn render(diagnostic: &Diagnostic) -> String {
    json_line(&Report {
        severity: diagnostic.severity.name(),
        code: diagnostic.code(),
        message: &diagnostic.message,
        place: place(&diagnostic.labels[0]),
        labels: marked(&diagnostic.labels),
        help: diagnostic.help(),
        fix: (!diagnostic.fix.is_empty()).then(|| marked(&diagnostic.fix)),
    })
}

/// One line of JSON that is safe on a terminal: JSON itself lets some control codes through.
pub(crate) fn json_line(value: &impl Serialize) -> String {
    let mut line = String::new();
    for c in serde_json::to_string(value).unwrap_or_default().chars() {
        if is_hidden(c) {
            line += &format!("\\u{:04x}", c as u32);
        } else {
            line.push(c);
        }
    }
    line + "\n"
}
