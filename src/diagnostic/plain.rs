//! The `plain` form: sentences, with nothing that is only a drawing.

use std::sync::Arc;

use super::wording::{quoted, visible};
use super::{Diagnostic, Severity};

pub(super) fn render(diagnostic: &Diagnostic) -> String {
    let kind = if diagnostic.severity == Severity::Error { "Error" } else { "Warning" };
    let source = &diagnostic.labels[0].source;
    let mut lines =
        vec![format!("{kind} in {}: {}", visible(source.name()), sentence(&diagnostic.message))];
    for label in diagnostic.labels.iter().filter(|label| !label.source.text().is_empty()) {
        let (line, column) = label.start();
        let mut place = format!("Line {line}, column {column}");
        if !Arc::ptr_eq(&label.source, source) {
            place += &format!(" of {}", visible(label.source.name()));
        }
        let marked = quoted(&label.source.text()[label.range()]);
        lines.push(format!("{place}, at {}: {}", visible(&marked), sentence(&label.text)));
    }
    lines.extend(diagnostic.sketch.iter().map(|sketch| sketch.description()));
    lines.extend(diagnostic.evidence.as_deref().map(String::from));
    lines.extend(diagnostic.help.iter().map(|help| format!("Help: {}", sentence(help))));
    lines.push(format!("The code for this is {}.\n\n", diagnostic.code()));
    lines.join("\n")
}

fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{text}{stop}")
}
