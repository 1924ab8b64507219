//! The few lines that a drawing shows, made fit for miette.
//!
//! Given a whole file, miette rescans it for each label, counts columns in bytes, misses a lone
//! CR, passes control codes on, prints long lines whole and panics far along one. So it is given
//! only this: the labelled lines, clipped and harmless, which know their true places.

use std::ops::Range;
use std::sync::Arc;

use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::Mark;
use super::wording::{printable, visible};
use crate::source::Source;

/// A line longer than this many characters is clipped around its first label.
const LINE_WIDTH: usize = 120;
/// How much of a clipped line is kept before the label.
const LEAD_IN: usize = 30;
/// Labels at most this many lines apart share a box, with the lines between them.
const NEAR: usize = 4;
/// The most lines of a source that is shown whole.
const SHORT_SOURCE: usize = 50;

/// Neighbouring lines of one source, which miette draws as one box.
struct Passage {
    name: String,
    first_line: usize,
    line_count: usize,
    /// Its bytes in the excerpt's text.
    range: Range<usize>,
}

#[derive(Default)]
pub(super) struct Excerpt {
    text: String,
    passages: Vec<Passage>,
    pub(super) labels: Vec<LabeledSpan>,
    /// The true line and column of each label.
    places: Vec<(usize, usize)>,
}

impl Excerpt {
    pub(super) fn new(marks: &[Mark], shows_short_source: bool) -> Self {
        let line_of = |mark: &Mark| mark.source.line_at(mark.range.start);
        let file_of =
            |mark: &Mark| marks.iter().rposition(|other| Arc::ptr_eq(&other.source, &mark.source));
        let mut sorted: Vec<&Mark> =
            marks.iter().filter(|mark| !mark.source.text().is_empty()).collect();
        sorted.sort_by_key(|mark| (file_of(mark), mark.range.start));

        let mut excerpt = Self::default();
        for near in
            sorted.chunk_by(|a, b| file_of(a) == file_of(b) && line_of(b) - line_of(a) <= NEAR)
        {
            let (source, start) = (&near[0].source, excerpt.text.len());
            let whole = shows_short_source.then(|| 0..source.text().lines().count());
            let lines = whole
                .filter(|whole| whole.len() <= SHORT_SOURCE)
                .unwrap_or(line_of(near[0])..line_of(near[near.len() - 1]) + 1);
            for line in lines.clone() {
                let on_line: Vec<&Mark> =
                    near.iter().copied().filter(|mark| line_of(mark) == line).collect();
                excerpt.push_line(source, line, &on_line, &marks[0]);
            }
            excerpt.passages.push(Passage {
                name: visible(source.name()).into_owned(),
                first_line: lines.start,
                line_count: lines.len(),
                range: start..excerpt.text.len(),
            });
            excerpt.text.push('\n');
        }
        excerpt
    }

    fn push_line(&mut self, source: &Source, line: usize, marks: &[&Mark], primary: &Mark) {
        let whole = source.line_range(line);
        let focus = marks.iter().find(|mark| std::ptr::eq(**mark, primary)).or(marks.first());
        let shown = window(
            source.text(),
            whole.clone(),
            focus.map_or(whole.start, |mark| mark.range.start),
        );
        if shown.start > whole.start {
            self.text.push('…');
        }
        let start = self.text.len();
        let harmless = |end: usize| {
            source.text()[shown.start..end.clamp(shown.start, shown.end)].chars().map(printable)
        };
        self.text.extend(harmless(shown.end));
        for mark in marks
            .iter()
            .filter(|mark| mark.range.start <= shown.end && mark.range.end >= shown.start)
        {
            let offset = |end: usize| start + harmless(end).map(char::len_utf8).sum::<usize>();
            let (text, span) =
                (Some(mark.text.clone()), offset(mark.range.start)..offset(mark.range.end));
            self.places.push(mark.start());
            self.labels.push(if std::ptr::eq(*mark, primary) {
                LabeledSpan::new_primary_with_span(text, span)
            } else {
                LabeledSpan::new_with_span(text, span)
            });
        }
        self.text.push_str(if shown.end < whole.end { "…\n" } else { "\n" });
    }
}

/// The part of a line to show so that `focus` is seen.
fn window(text: &str, line: Range<usize>, focus: usize) -> Range<usize> {
    let end_from = |start: usize| {
        text[start..line.end].char_indices().nth(LINE_WIDTH).map_or(line.end, |(at, _)| start + at)
    };
    if end_from(line.start) == line.end {
        return line;
    }
    let before = &text[line.start..focus.min(line.end)];
    let start = line.start + before.char_indices().nth_back(LEAD_IN).map_or(0, |(at, _)| at);
    start..end_from(start)
}

impl SourceCode for Excerpt {
    /// Asked with context, gives the whole passage; without, the place for a box's heading.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        context: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let holds_span = |passage: &&Passage| {
            passage.range.contains(&span.offset())
                && span.offset() + span.len() <= passage.range.end
        };
        let passage = self.passages.iter().find(holds_span).ok_or(MietteError::OutOfBounds)?;
        let label = self.labels.iter().position(|label| label.inner() == span);
        let (line, column) = match label {
            Some(label) if context == 0 => (self.places[label].0 - 1, self.places[label].1 - 1),
            _ => (passage.first_line, 0),
        };
        let (name, range) = (passage.name.clone(), passage.range.clone());
        let data = &self.text.as_bytes()[range.clone()];
        Ok(Box::new(MietteSpanContents::new_named(
            name,
            data,
            range.into(),
            line,
            column,
            passage.line_count,
        )))
    }
}
