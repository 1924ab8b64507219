//! The requests that find places: a definition, its references, and the outline.

use gen_lsp_types::{
    DocumentSymbol, DocumentSymbolParams, Location, ReferenceParams, SymbolKind,
    TextDocumentPositionParams,
};

use super::transport::RpcResult;
use super::workspace::Workspace;
use crate::ide::{self, Landmark, LandmarkKind};

pub(super) fn definition(
    workspace: &mut Workspace,
    place: TextDocumentPositionParams,
) -> RpcResult<Option<Location>> {
    let (survey, offset) = workspace.survey_at(&place)?;
    Ok(survey.definition(offset).map(|(source, range)| Location {
        uri: workspace.uri(source),
        range: workspace.locator(source).range(range),
    }))
}

pub(super) fn references(
    workspace: &mut Workspace,
    params: ReferenceParams,
) -> RpcResult<Vec<Location>> {
    let (survey, offset) = workspace.survey_at(&params.text_document_position_params)?;
    let found = ide::references(&survey, offset, workspace);
    let mut locations = Vec::new();
    for file in found.into_iter().flat_map(|found| found.files.into_values()) {
        let (uri, mut locator) = (workspace.uri(&file.source), workspace.locator(&file.source));
        let left_out = file.definition.filter(|_| !params.context.include_declaration);
        for range in file.ranges.into_iter().filter(|range| Some(range) != left_out.as_ref()) {
            locations.push(Location { uri: uri.clone(), range: locator.range(range) });
        }
    }
    Ok(locations)
}

#[expect(deprecated, reason = "the protocol's type has no default to leave that field to")]
pub(super) fn outline(
    workspace: &mut Workspace,
    params: DocumentSymbolParams,
) -> RpcResult<Vec<DocumentSymbol>> {
    let survey = workspace.survey(&params.text_document.uri)?;
    let mut locator = workspace.locator(survey.source());
    let symbol = |Landmark { kind, title, name, extent }: Landmark| DocumentSymbol {
        name: title,
        detail: None,
        kind: match kind {
            LandmarkKind::Variable => SymbolKind::Variable,
            LandmarkKind::Procedure => SymbolKind::Function,
            LandmarkKind::Case | LandmarkKind::Contest => SymbolKind::Event,
        },
        tags: None,
        deprecated: None,
        range: locator.range(extent),
        selection_range: locator.range(name),
        children: None,
    };
    Ok(ide::outline(&survey).into_iter().map(symbol).collect())
}
