//! A diagnostic in the making, with spans in place of sources.

use std::fmt::Display;
use std::ops::{Deref, DerefMut, Range};

use super::{Code, Severity};
use crate::board::Sketch;
use crate::source::Span;

/// A replacement for a piece of source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) span: Span,
    pub(crate) text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    /// A message that quotes no source, for a reader who may not see the place.
    pub(crate) discreet: Option<String>,
    /// The left and the right side in words, if their kinds kept them from being compared.
    pub(crate) compared: Option<[String; 2]>,
    /// The first is the place that is wrong.
    pub(crate) labels: Vec<(Span, String)>,
    pub(crate) help: Option<String>,
    /// Whether the help dictates what to write, which it may do only while the fix is sure.
    dictates: bool,
    pub(crate) fix: Vec<Edit>,
    /// A board that explains it.
    pub(crate) sketch: Option<Sketch>,
    /// What a program made of the source, as harmless lines. A short source is then shown whole.
    pub(crate) evidence: Option<String>,
    pub(super) is_for_player: bool,
}

/// Something wrong with a script. Boxed, so that a `Result` that may hold one stays small.
#[derive(Clone, Debug)]
pub(crate) struct Problem(Box<Details>);

impl Problem {
    /// An error, with a label on the smallest span that is wrong.
    pub(crate) fn new(
        code: Code,
        message: impl Into<String>,
        span: Span,
        label: impl Into<String>,
    ) -> Self {
        Self(Box::new(Details {
            code,
            severity: Severity::Error,
            message: message.into(),
            discreet: None,
            compared: None,
            labels: vec![(span, label.into())],
            help: None,
            dictates: false,
            fix: Vec::new(),
            sketch: None,
            evidence: None,
            is_for_player: false,
        }))
    }

    pub(crate) fn warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    /// Addresses it to whoever is typing answers, who has no use for the script's source.
    pub(crate) fn for_player(mut self) -> Self {
        self.is_for_player = true;
        self
    }

    /// Adds a label on another place that explains it, if there is one.
    pub(crate) fn label(mut self, span: impl Into<Option<Span>>, text: impl Into<String>) -> Self {
        self.labels.extend(span.into().map(|span| (span, text.into())));
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        (self.help, self.dictates) = (Some(help.into()), false);
        self
    }

    /// Help that says "write" and then `what`. It gains a "perhaps" if the fix is withdrawn.
    pub(crate) fn help_to_write(self, what: impl Display) -> Self {
        let mut problem = self.help(format!("write {what}"));
        problem.dictates = true;
        problem
    }

    /// Adds an edit to the sure fix.
    pub(crate) fn fix(mut self, span: Span, text: impl Into<String>) -> Self {
        self.fix.push(Edit { span, text: text.into() });
        self
    }

    /// Turns the sure fix into a guess, which stands in the help alone.
    pub(crate) fn withdraw_fix(&mut self) {
        self.fix.clear();
        if std::mem::take(&mut self.dictates)
            && let Some(help) = &mut self.help
        {
            help.insert_str(0, "perhaps ");
        }
    }

    pub(crate) fn sketch(mut self, sketch: impl Into<Option<Sketch>>) -> Self {
        self.sketch = sketch.into();
        self
    }

    pub(crate) fn span(&self) -> Span {
        self.labels[0].0
    }

    pub(crate) fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub(super) fn into_details(self) -> Details {
        *self.0
    }
}

impl Deref for Problem {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Problem {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

/// `text` with each range replaced. An edit that overlaps an earlier one is left out.
pub(crate) fn apply_edits<'a>(
    text: &str,
    edits: impl IntoIterator<Item = (Range<usize>, &'a str)>,
) -> String {
    let mut edits: Vec<_> = edits.into_iter().collect();
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut edited = String::with_capacity(text.len());
    let mut copied = 0;
    for (range, replacement) in edits {
        if range.start >= copied {
            edited.push_str(&text[copied..range.start]);
            edited.push_str(replacement);
            copied = range.end;
        }
    }
    edited + &text[copied..]
}
