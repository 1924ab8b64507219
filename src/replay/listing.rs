//! A script's lines in colour, for a replay that has no interpreter to ask.

use std::collections::BTreeSet;

use serde::Serialize;

use super::escaped;
use crate::Source;
use crate::diagnostic::wording::visible;
use crate::ide::highlight_script;

/// Of a longer script, only the lines near those that are wanted are kept.
const MOST_LINES: usize = 2000;
const NEARBY_LINES: usize = 3;
const LONGEST_LINE: usize = 400;

#[derive(Serialize)]
pub(crate) struct ColouredFile {
    name: String,
    /// Each line's number from 1, and its pieces. A piece is its text and the name of its colour.
    lines: Vec<(usize, Vec<(String, &'static str)>)>,
}

impl ColouredFile {
    /// `wanted` has the numbers of the lines that a replay will point at.
    pub(crate) fn new(source: &Source, wanted: &BTreeSet<usize>) -> Self {
        let text = source.text();
        let count = source.line_at(text.trim_end().len()) + 1;
        let is_kept = |number: &usize| {
            let nearby = number.saturating_sub(NEARBY_LINES)..=number + NEARBY_LINES;
            count <= MOST_LINES || *number <= NEARBY_LINES || wanted.range(nearby).next().is_some()
        };
        let mut colours = highlight_script(text).peekable();
        let line = |number: usize| {
            let whole = source.line_range(number - 1);
            let end = text.floor_char_boundary(whole.end.min(whole.start + LONGEST_LINE));
            let (mut pieces, mut at) = (Vec::new(), whole.start);
            let mut add = |up_to: usize, colour: &'static str| {
                let up_to = up_to.clamp(at, end);
                if at < up_to {
                    pieces.push((visible(&text[at..up_to]).into(), colour));
                }
                at = up_to;
            };
            while let Some((range, colour)) = colours.next_if(|(range, _)| range.start < end) {
                add(range.start, "");
                add(range.end, colour.name());
            }
            add(end, "");
            pieces.extend((end < whole.end).then(|| ("…".into(), "")));
            (number, pieces)
        };
        Self { name: source.name().into(), lines: (1..=count).filter(is_kept).map(line).collect() }
    }

    /// As `listing.js` lays it out, for a page that may have to do without scripts.
    pub(crate) fn html(&self, faulty: &BTreeSet<usize>) -> String {
        let mut html = format!(
            "<div class=\"source\"><h3>{}</h3><div class=\"listing\" role=\"group\" \
             aria-label=\"Source\" tabindex=\"0\">\n",
            escaped(&self.name)
        );
        let mut next = 1;
        for (number, pieces) in &self.lines {
            let gap = if *number == next { "" } else { "<div>⋮</div>" };
            let words = pieces.iter().map(|(text, colour)| match *colour {
                "" => escaped(text),
                _ => format!("<span class=\"rw-{colour}\">{}</span>", escaped(text)),
            });
            let mut code: String = words.collect();
            if faulty.contains(number) {
                code = format!("<mark>{code}</mark>");
            }
            html += &format!("{gap}<div><i>{number}</i><code>{code}</code></div>\n");
            next = number + 1;
        }
        html + "</div></div>\n"
    }
}
