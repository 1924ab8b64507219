//! The requests that change text: quick fixes, renaming and formatting.

use std::collections::HashMap;

use gen_lsp_types::{
    CodeAction, CodeActionKind, CodeActionParams, DocumentFormattingParams, Range, RenameParams,
    TextDocumentPositionParams, TextEdit, Uri, WorkspaceEdit,
};

use super::diagnostics;
use super::transport::{RpcError, RpcResult};
use super::workspace::Workspace;
use crate::Diagnostic;
use crate::ide::{self, RenameError};

/// The sure fixes of the mistakes on the lines that the range touches.
pub(super) fn quick_fixes(
    workspace: &mut Workspace,
    params: CodeActionParams,
) -> RpcResult<Vec<CodeAction>> {
    let (uri, Range { start, end }) = (params.text_document.uri, params.range);
    let survey = workspace.survey(&uri)?;
    let mut locator = workspace.locator(survey.source());
    locator.offset(start)?;
    let is_wanted = params.context.only.is_none_or(|it| it.contains(&CodeActionKind::QuickFix));
    if !is_wanted || workspace.ensure_current(&uri).is_err() {
        return Ok(Vec::new());
    }
    let fixable = diagnostics::shown(&survey).filter(|found| !found.fix().is_empty());
    let action = |found: Diagnostic| {
        let marked = locator.range(found.labels()[0].range());
        let edits = found.fix().iter().map(|edit| TextEdit {
            range: locator.range(edit.range()),
            new_text: edit.text().into(),
        });
        (marked.start.line <= end.line && start.line <= marked.end.line).then(|| CodeAction {
            title: title(&found),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![diagnostics::convert(&found, &survey, workspace)]),
            is_preferred: Some(true),
            edit: Some(workspace_edit([(uri.clone(), edits.collect())].into())),
            ..Default::default()
        })
    };
    Ok(fixable.filter_map(action).collect())
}

fn title(found: &Diagnostic) -> String {
    let advice = found.help().unwrap_or(found.message());
    format!("Fix it: {}", Vec::from_iter(advice.lines().map(str::trim)).join(" "))
}

pub(super) fn prepare_rename(
    workspace: &mut Workspace,
    place: TextDocumentPositionParams,
) -> RpcResult<Range> {
    let (survey, offset) = workspace.survey_at(&place)?;
    let (name, _) =
        survey.binding_at(offset).ok_or_else(|| RpcError::refusal(RenameError::NothingToRename))?;
    Ok(workspace.locator(survey.source()).range(name.range()))
}

pub(super) fn rename(workspace: &mut Workspace, params: RenameParams) -> RpcResult<WorkspaceEdit> {
    let (survey, offset) = workspace.survey_at(&params.text_document_position_params)?;
    let name = params.new_name.trim();
    let found = ide::rename(&survey, offset, name, workspace).map_err(RpcError::refusal)?;
    let mut changes = HashMap::new();
    for file in found.files.into_values() {
        let (uri, mut locator) = (workspace.uri(&file.source), workspace.locator(&file.source));
        workspace.ensure_current(&uri)?;
        let edit = |range| TextEdit { range: locator.range(range), new_text: name.into() };
        changes.insert(uri, file.ranges.into_iter().map(edit).collect());
    }
    Ok(workspace_edit(changes))
}

/// A file that is left alone gets no edit, and no error, since this may be asked at every save.
pub(super) fn format(
    workspace: &mut Workspace,
    params: DocumentFormattingParams,
) -> RpcResult<Vec<TextEdit>> {
    workspace.ensure_current(&params.text_document.uri)?;
    let source = workspace.source(&params.text_document.uri)?;
    let formatted = ide::format(&source, workspace).ok().filter(|text| text != source.text());
    let range = workspace.locator(&source).range(0..source.text().len());
    Ok(Vec::from_iter(formatted.map(|new_text| TextEdit { range, new_text })))
}

fn workspace_edit(changes: HashMap<Uri, Vec<TextEdit>>) -> WorkspaceEdit {
    WorkspaceEdit { changes: Some(changes), ..Default::default() }
}
