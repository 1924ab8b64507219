//! Problems as data, and their four renderings.

mod code;
mod excerpt;
mod explanation;
mod json;
mod plain;
mod problem;
mod rich;
pub(crate) mod wording;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub(crate) use code::Code;
pub(crate) use explanation::Explanation;
pub(crate) use json::json_line;
pub(crate) use problem::{Edit, Problem, apply_edits};
use wording::visible;

use crate::board::Sketch;
use crate::source::{Source, Sources, Span};

const UNTOLD: &str = "the run stopped in the exercise's own lines, which are not shown";

/// Hears diagnostics as they arise.
pub trait Reporter {
    /// Takes one error or warning.
    fn report(&mut self, diagnostic: Diagnostic);
}

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The script can't run, or can't go on.
    Error,
    /// The script runs, but almost surely not as meant.
    Warning,
}

impl Severity {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// A way to write out a diagnostic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// A drawing of the source with labels.
    Rich,
    /// The same drawing, with a terminal's colour codes.
    RichInColor,
    /// Sentences for a screen reader.
    Plain,
    /// One line: `battle.rw:7:3: error[unknown-verb]: MESSAGE`.
    Short,
    /// One line that holds a JSON object.
    Json,
}

/// A piece of a source with a text: a label's remark, or what a fix puts there.
#[derive(Clone, Debug)]
pub struct Mark {
    source: Arc<Source>,
    range: Range<usize>,
    text: String,
}

impl Mark {
    fn new(sources: &Sources, span: Span, text: String) -> Self {
        Self { source: Arc::clone(sources.get(span.file)), range: span.range(), text }
    }

    /// The source that it is in.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Its bytes in [`Source::text`].
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The line and column where it starts, in characters from 1.
    pub fn start(&self) -> (usize, usize) {
        self.source.line_and_column(self.range.start)
    }

    /// The line and column just past its end.
    pub fn end(&self) -> (usize, usize) {
        self.source.line_and_column(self.range.end)
    }

    /// The remark, or the replacement.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// An error or a warning about a script.
///
/// Its code lasts from release to release; its wording may change.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    code: Code,
    severity: Severity,
    message: String,
    discreet: Option<String>,
    compared: Option<Box<[String; 2]>>,
    labels: Vec<Mark>,
    help: Option<String>,
    fix: Vec<Mark>,
    sketch: Option<Box<Sketch>>,
    evidence: Option<Box<str>>,
    is_for_player: bool,
}

impl Diagnostic {
    /// Ties a problem to its sources, and makes the user's text in it harmless.
    pub(crate) fn new(problem: Problem, sources: &Sources) -> Self {
        let problem::Details {
            code,
            severity,
            message,
            discreet,
            compared,
            labels,
            help,
            fix,
            sketch,
            evidence,
            is_for_player,
            ..
        } = problem.into_details();
        let label =
            |(span, text): (Span, String)| Mark::new(sources, span, visible(&text).into_owned());
        let edit = |Edit { span, text }: Edit| {
            let is_new_line = text.contains('\n') && !text.contains('\r');
            Mark::new(
                sources,
                span,
                if is_new_line {
                    text.replace('\n', sources.get(span.file).line_break())
                } else {
                    text
                },
            )
        };
        Self {
            code,
            severity,
            message: visible(&message).into_owned(),
            discreet: discreet.map(|message| visible(&message).into_owned()),
            compared: compared.map(|sides| Box::new(sides.map(|side| visible(&side).into_owned()))),
            labels: labels.into_iter().map(label).collect(),
            help: help.map(|help| help.lines().map(visible).collect::<Vec<_>>().join("\n")),
            fix: fix.into_iter().map(edit).collect(),
            sketch: sketch.map(Box::new),
            evidence: evidence.map(Box::from),
            is_for_player,
        }
    }

    /// The kind of problem, such as `unknown-verb`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// Its code, for logic to match on.
    pub(crate) fn kind(&self) -> Code {
        self.code
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one sentence.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The place that is wrong, then each other place that explains it. Never empty.
    pub fn labels(&self) -> &[Mark] {
        &self.labels
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    pub(crate) fn set_help(&mut self, help: String) {
        self.help = Some(help);
    }

    /// Its message and help, for a learner who may not see the exercise's line that it is about.
    pub(crate) fn told_discreetly(&self) -> (&str, Option<&str>) {
        match &self.discreet {
            Some(message) => (message, self.help()),
            None if matches!(self.code, Code::UnknownProcedure | Code::WrongValueCount) => {
                (&self.message, self.help())
            }
            None => (UNTOLD, None),
        }
    }

    /// For an exercise with no secrets: words for one that has no discreet wording. Its help would
    /// be about the exercise's line, so that goes.
    pub(crate) fn disclose(&mut self, message: String) {
        if self.told_discreetly().0 == UNTOLD {
            (self.discreet, self.help) = (Some(message), None);
        }
    }

    /// The same with only the labels that may be shown or, if none may, one at the end of `script`.
    #[cfg(any(feature = "cli", test))]
    pub(crate) fn hiding(&self, is_shown: impl Fn(&Mark) -> bool, script: &Source) -> Self {
        let mut told = self.clone();
        if !is_shown(&self.labels[0]) {
            let (message, help) = self.told_discreetly();
            (told.message, told.help, told.fix) = (message.into(), help.map(From::from), vec![]);
        }
        told.labels.retain(is_shown);
        if told.labels.is_empty() {
            let end = script.text().trim_end().len();
            let (source, start) =
                (Arc::new(script.clone()), script.line_range(script.line_at(end)).start);
            let range = start..end;
            told.labels.push(Mark { source, range, text: "the script ends here".into() });
        }
        told
    }

    /// The edits that surely mend it, or none.
    pub fn fix(&self) -> &[Mark] {
        &self.fix
    }

    /// The left and the right side in words, if their kinds kept them from being compared.
    pub(crate) fn compared(&self) -> Option<&[String; 2]> {
        self.compared.as_deref()
    }

    /// The board that explains it.
    pub(crate) fn sketch(&self) -> Option<&Sketch> {
        self.sketch.as_deref()
    }

    /// Whether it answers a line that was typed at a script's prompt.
    pub(crate) fn is_for_player(&self) -> bool {
        self.is_for_player
    }

    /// Writes it out, ending in a line break.
    pub fn render(&self, form: Form) -> String {
        match form {
            Form::Rich | Form::RichInColor | Form::Plain if self.is_for_player => {
                format!("{}: {}\n", self.message, self.help().unwrap_or_default())
            }
            Form::Rich => rich::render(self, false),
            Form::RichInColor => rich::render(self, true),
            Form::Plain => plain::render(self),
            Form::Short => format!("{self}\n"),
            Form::Json => json::render(self),
        }
    }
}

/// The short form.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.labels[0];
        let (file, (line, column)) = (visible(place.source.name()), place.start());
        write!(
            f,
            "{file}:{line}:{column}: {}[{}]: {}",
            self.severity.name(),
            self.code(),
            self.message
        )
    }
}

impl std::error::Error for Diagnostic {}
