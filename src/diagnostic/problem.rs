//! A diagnostic in the making, with spans in place of sources.

use std::ops::{Deref, DerefMut, Range};

use super::{Code, Severity};
use crate::source::Span;

/// A replacement for a piece of source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Edit {
    pub(crate) span: Span,
    pub(crate) text: String,
}

/// A board that explains a problem.
#[derive(Clone, Debug)]
pub(crate) struct Picture {
    /// For the eye.
    pub(crate) drawing: String,
    /// The same facts for a screen reader.
    pub(crate) description: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Details {
    pub(crate) code: Code,
    pub(crate) severity: Severity,
    pub(crate) message: String,
    /// The first is the place that is wrong.
    pub(crate) labels: Vec<(Span, String)>,
    pub(crate) help: Option<String>,
    pub(crate) fix: Vec<Edit>,
    pub(crate) picture: Option<Picture>,
}

/// Something wrong with a script. Boxed, so that a `Result` that may hold one stays small.
#[derive(Clone, Debug)]
pub(crate) struct Problem(Box<Details>);

impl Problem {
    /// An error, with a label on the smallest span that is wrong.
    pub(crate) fn new(code: Code, message: impl Into<String>, span: Span, label: impl Into<String>) -> Self {
        Self(Box::new(Details {
            code,
            severity: Severity::Error,
            message: message.into(),
            labels: vec![(span, label.into())],
            help: None,
            fix: Vec::new(),
            picture: None,
        }))
    }

    pub(crate) fn warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    /// Adds a label on another place that explains it, if there is one.
    pub(crate) fn label(mut self, span: impl Into<Option<Span>>, text: impl Into<String>) -> Self {
        self.labels.extend(span.into().map(|span| (span, text.into())));
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Adds an edit to the sure fix.
    pub(crate) fn fix(mut self, span: Span, text: impl Into<String>) -> Self {
        self.fix.push(Edit { span, text: text.into() });
        self
    }

    /// Turns the sure fix into a guess, which stands in the help alone.
    pub(crate) fn withdraw_fix(&mut self) {
        self.fix.clear();
        if let Some(help) = self.help.as_mut().filter(|help| help.starts_with("write `")) {
            help.insert_str(0, "perhaps ");
        }
    }

    pub(crate) fn picture(mut self, picture: impl Into<Option<Picture>>) -> Self {
        self.picture = picture.into();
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
pub(crate) fn apply_edits<'a>(text: &str, edits: impl IntoIterator<Item = (Range<usize>, &'a str)>) -> String {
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
