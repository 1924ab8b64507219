//! The requests that help with the word at the cursor: completion, hover and signatures.

use gen_lsp_types::{self as lsp, TextDocumentPositionParams};

use super::transport::RpcResult;
use super::workspace::Workspace;
use crate::cli::console::paths;
use crate::ide::{self, CallForm, Completion, Meaning, Vocabulary};
use crate::words::{Role, Word};

pub(super) fn completion(
    workspace: &mut Workspace,
    params: lsp::CompletionParams,
) -> RpcResult<Vec<lsp::CompletionItem>> {
    let (survey, offset) = workspace.survey_at(&params.text_document_position_params)?;
    let mut vocabulary = Vocabulary::of_survey(&survey, offset);
    vocabulary.files = survey.source().path().parent().map(paths::file_system);
    let before = &survey.source().text()[..offset];
    let found = ide::complete(before, &vocabulary);
    // `/` is meant for the path of a `use`, and should open no list when it divides.
    let is_by_sign = params.context.is_some_and(|context| context.trigger_character.is_some());
    if is_by_sign && !found.are_paths {
        return Ok(Vec::new());
    }
    let range = workspace.locator(survey.source()).range(offset - found.typed..offset);
    let is_quote_closed = survey.source().text()[offset..].starts_with('"');
    let item = |Completion { label, mut replacement }: Completion| {
        if is_quote_closed && found.are_paths && replacement.ends_with('"') {
            replacement.pop();
        }
        let word = Word::find(&label).filter(|_| !found.are_paths && !vocabulary.has(&label));
        lsp::CompletionItem {
            kind: Some(match word.map(Word::role) {
                _ if found.are_paths => lsp::CompletionItemKind::File,
                _ if replacement.ends_with(['(', ')']) => lsp::CompletionItemKind::Function,
                Some(Role::Property | Role::Value) => lsp::CompletionItemKind::Property,
                Some(_) => lsp::CompletionItemKind::Keyword,
                None => lsp::CompletionItemKind::Variable,
            }),
            label,
            detail: word.map(|word| word.info().usage.into()),
            documentation: word.map(|word| documentation(word.info().help)),
            filter_text: Some(replacement.clone()),
            text_edit: Some(lsp::TextEdit { range, new_text: replacement }.into()),
            ..Default::default()
        }
    };
    // A terminal's Tab also indents, with a choice that has no label.
    Ok(found.choices.into_iter().filter(|choice| !choice.label.is_empty()).map(item).collect())
}

pub(super) fn hover(
    workspace: &mut Workspace,
    place: TextDocumentPositionParams,
) -> RpcResult<Option<lsp::Hover>> {
    let (survey, offset) = workspace.survey_at(&place)?;
    let section = |Meaning { usage, help, example }: &Meaning| {
        let parts = [Some(code_block(usage)), Some(prose(help)), example.map(code_block)];
        Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
    };
    Ok(ide::hover(&survey, offset).map(|hover| {
        let text = Vec::from_iter(hover.meanings.iter().map(section)).join("\n\n---\n\n");
        let range = Some(workspace.locator(survey.source()).range(hover.range));
        lsp::Hover { contents: markdown(text).into(), range }
    }))
}

pub(super) fn signature_help(
    workspace: &mut Workspace,
    place: TextDocumentPositionParams,
) -> RpcResult<Option<lsp::SignatureHelp>> {
    let (survey, offset) = workspace.survey_at(&place)?;
    Ok(ide::signature(&survey, offset).map(|help| lsp::SignatureHelp {
        signatures: help.forms.iter().map(signature).collect(),
        active_signature: Some(help.likeliest() as u32),
        active_parameter: Some(lsp::ActiveParameter::Int(help.blank as u32)),
    }))
}

fn signature(CallForm { usage, help, blanks }: &CallForm) -> lsp::SignatureInformation {
    let (mut bytes, mut units) = (0, 0);
    let mut column = |offset: usize| {
        units += usage[std::mem::replace(&mut bytes, offset)..offset].encode_utf16().count() as u32;
        units
    };
    let parameters = blanks.iter().map(|blank| lsp::ParameterInformation {
        label: lsp::ParameterInformationLabel::Tuple((column(blank.start), column(blank.end))),
        documentation: None,
    });
    lsp::SignatureInformation {
        label: usage.clone(),
        documentation: help.map(documentation),
        parameters: Some(parameters.collect()),
        active_parameter: None,
    }
}

fn documentation(help: &str) -> lsp::Documentation {
    markdown(prose(help)).into()
}

fn markdown(value: String) -> lsp::MarkupContent {
    lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }
}

/// The code starts no line with a backtick, as no statement can, so it can't close the fence.
fn code_block(code: &str) -> String {
    format!("```rw\n{code}\n```")
}

/// A help's words between backticks are code. Nothing else in it, such as a file's name, is markup.
fn prose(help: &str) -> String {
    let escape =
        |c: char| ["\\[]<>*_&~".contains(c).then_some('\\'), Some(c)].into_iter().flatten();
    let piece = |(index, piece): (usize, &str)| match index % 2 {
        0 => piece.chars().flat_map(escape).collect(),
        _ if piece.is_empty() => String::new(),
        _ => format!("`{piece}`"),
    };
    help.split('`').enumerate().map(piece).collect()
}
