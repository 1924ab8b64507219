//! Semantic colours.

use gen_lsp_types::{Position, Range, SemanticToken, SemanticTokens, SemanticTokensParams};
use serde_json::{Value as Json, json};

use super::transport::RpcResult;
use super::workspace::Workspace;
use crate::ide::{self, BindingKind, Colour, Highlight};

/// The protocol's standard names, which a token refers to by index.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "camelCase")]
enum TokenType {
    Keyword,
    Function,
    Variable,
    Parameter,
    Number,
    String,
    Comment,
    Type,
    EnumMember,
    Operator,
}

const DECLARATION: u32 = 1;
const DEFAULT_LIBRARY: u32 = 2;

pub(super) fn legend() -> Json {
    use TokenType::*;

    let types = [
        Keyword, Function, Variable, Parameter, Number, String, Comment, Type, EnumMember, Operator,
    ];
    json!({ "tokenTypes": types, "tokenModifiers": ["declaration", "defaultLibrary"] })
}

pub(super) fn semantic_tokens(
    workspace: &mut Workspace,
    params: SemanticTokensParams,
) -> RpcResult<SemanticTokens> {
    let survey = workspace.survey(&params.text_document.uri)?;
    let (mut locator, mut previous) = (workspace.locator(survey.source()), Position::default());
    let tokens = ide::colours(&survey).into_iter().filter_map(|(range, colour)| {
        let (kind, token_modifiers_bitset) =
            classify(colour, &survey.source().text()[range.clone()])?;
        let Range { start, end } = locator.range(range);
        let Position { line, character } = std::mem::replace(&mut previous, start);
        Some(SemanticToken {
            delta_line: start.line - line,
            delta_start: start.character - if start.line == line { character } else { 0 },
            length: end.character - start.character,
            token_type: kind as u32,
            token_modifiers_bitset,
        })
    });
    Ok(SemanticTokens { result_id: None, data: tokens.collect() })
}

/// A piece's type and modifiers.
fn classify(colour: Colour, text: &str) -> Option<(TokenType, u32)> {
    let highlight = match colour {
        Colour::Lexical(highlight) => highlight,
        Colour::Name { kind, is_definition } => {
            let kind = match kind {
                BindingKind::Global | BindingKind::Local => TokenType::Variable,
                BindingKind::Parameter => TokenType::Parameter,
                BindingKind::Procedure => TokenType::Function,
            };
            return Some((kind, if is_definition { DECLARATION } else { 0 }));
        }
    };
    let kind = match highlight {
        Highlight::Builtin => return Some((TokenType::Function, DEFAULT_LIBRARY)),
        Highlight::Wrong => return None,
        Highlight::Keyword => TokenType::Keyword,
        Highlight::Constant if text.starts_with(char::is_alphabetic) => TokenType::EnumMember,
        Highlight::Text => TokenType::String,
        Highlight::Comment | Highlight::Cell('.') => TokenType::Comment,
        Highlight::Cell('#') => TokenType::Operator,
        Highlight::Cell('A'..='Z') => TokenType::Type,
        Highlight::Constant | Highlight::Cell(_) => TokenType::Number,
    };
    Some((kind, 0))
}
