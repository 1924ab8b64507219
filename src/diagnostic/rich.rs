//! The `rich` form: miette's drawing, then the board.

use std::fmt::{self, Display};

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, SourceCode};

use super::excerpt::Excerpt;
use super::wording::wrapped;
use super::{Diagnostic, Severity};

/// What is left of 80 columns beside miette's margins.
const MESSAGE_WIDTH: usize = 74;
const HELP_WIDTH: usize = 70;

/// Keeps miette's traits out of the public [`Diagnostic`].
#[derive(thiserror::Error)]
#[error("{}", wrapped(&diagnostic.message, MESSAGE_WIDTH))]
struct Drawn<'a> {
    diagnostic: &'a Diagnostic,
    excerpt: Excerpt,
}

impl fmt::Debug for Drawn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl miette::Diagnostic for Drawn<'_> {
    fn code<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(self.diagnostic.code()))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.diagnostic.severity {
            Severity::Error => miette::Severity::Error,
            Severity::Warning => miette::Severity::Warning,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn Display + 'a>> {
        Some(Box::new(wrapped(self.diagnostic.help()?, HELP_WIDTH)))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.excerpt)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        Some(Box::new(self.excerpt.labels.iter().cloned()))
    }
}

pub(super) fn render(diagnostic: &Diagnostic, color: bool) -> String {
    // Left to itself, miette colours only when both streams are terminals.
    let theme = if color { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let handler =
        GraphicalReportHandler::new_themed(theme).with_links(false).with_wrap_lines(false);
    let drawn = Drawn {
        diagnostic,
        excerpt: Excerpt::new(&diagnostic.labels, diagnostic.evidence.is_some()),
    };
    let mut text = String::new();
    if handler.render_report(&mut text, &drawn).is_err() {
        text = format!("{diagnostic}\n");
    }
    let drawing = diagnostic.sketch.as_ref().map(|sketch| sketch.drawing());
    for block in drawing.as_deref().into_iter().chain(diagnostic.evidence.as_deref()) {
        text.push('\n');
        let indent = |line: &str| if line.is_empty() { "" } else { "  " };
        text.extend(block.lines().map(|line| format!("{}{line}\n", indent(line))));
    }
    text + "\n"
}
