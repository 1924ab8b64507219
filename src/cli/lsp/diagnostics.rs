//! What `rw check` reports, as an editor's squiggles.

use std::io;

use gen_lsp_types as lsp;
use serde_json::json;

use super::transport;
use super::workspace::Workspace;
use crate::ide::Survey;
use crate::{Diagnostic, Mark, Severity};

/// The most errors, and the most warnings, for one document.
const MOST_SHOWN: usize = 500;

pub(super) fn publish_due(workspace: &mut Workspace) -> io::Result<()> {
    while let Some((uri, checked)) = workspace.next_due() {
        let version = checked.as_ref().map(|(version, _)| *version);
        let diagnostics = checked.map_or(Vec::new(), |(_, survey)| {
            shown(&survey).map(|found| convert(&found, &survey, workspace)).collect()
        });
        let params = lsp::PublishDiagnosticsParams { uri, version, diagnostics };
        transport::notify("textDocument/publishDiagnostics", json!(params))?;
    }
    Ok(())
}

/// A used file's warnings are left for when that file is opened.
pub(super) fn shown(survey: &Survey) -> impl Iterator<Item = Diagnostic> {
    let of = |severity: Severity| survey.diagnostics().filter(move |it| it.severity() == severity);
    let warnings = of(Severity::Warning).filter(|found| survey.holds(&found.labels()[0]));
    of(Severity::Error).take(MOST_SHOWN).chain(warnings.take(MOST_SHOWN))
}

pub(super) fn convert(
    found: &Diagnostic,
    survey: &Survey,
    workspace: &Workspace,
) -> lsp::Diagnostic {
    let (first, mut lines) = (&found.labels()[0], vec![found.message().to_string()]);
    // An error in a used file is marked on the `use` that leads to it.
    let (range, others) = if survey.holds(first) {
        lines.push(first.text().into());
        (first.range(), &found.labels()[1..])
    } else {
        lines[0].insert_str(0, &format!("on line {} of a file that this uses: ", first.start().0));
        (survey.way_to(first.source()), found.labels())
    };
    lines.extend(found.help().map(|help| format!("help: {help}")));
    lines.retain(|line| !line.is_empty());
    let related = |label: &Mark| lsp::DiagnosticRelatedInformation {
        location: lsp::Location {
            uri: workspace.uri(label.source()),
            range: workspace.locator(label.source()).range(label.range()),
        },
        message: label.text().into(),
    };
    lsp::Diagnostic {
        range: workspace.locator(survey.source()).range(range),
        severity: Some(match found.severity() {
            Severity::Error => lsp::DiagnosticSeverity::Error,
            Severity::Warning => lsp::DiagnosticSeverity::Warning,
        }),
        code: Some(lsp::Code::String(found.code().into())),
        source: Some("rw".into()),
        message: lsp::Message::String(lines.join("\n")),
        related_information: Some(others.iter().map(related).collect()),
        ..Default::default()
    }
}
