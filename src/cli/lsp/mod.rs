//! `rw lsp`: the Language Server Protocol on standard input and output.
//!
//! It is only protocol. Every answer comes from [`crate::ide`], which analyses the text afresh for
//! each request, so there is no cache to fall out of date.

mod assistance;
mod diagnostics;
mod edits;
mod navigation;
mod positions;
mod tokens;
mod transport;
mod workspace;

use std::io;
use std::sync::mpsc::TryRecvError;

use gen_lsp_types::ErrorCodes;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};
use transport::{Incoming, RpcError, RpcResult};
use workspace::Workspace;

use crate::cli::console::{CliError, Status};

const DID_CHANGE: &str = "textDocument/didChange";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Lifecycle {
    #[default]
    Starting,
    Serving,
    ShutDown,
}

#[derive(Default)]
struct Server {
    lifecycle: Lifecycle,
    workspace: Workspace,
}

/// Serves until `exit`, or the end of input. The protocol wants status 1 without a `shutdown`.
pub(super) fn serve() -> Result<Status, CliError> {
    let (mut server, inbox) = (Server::default(), transport::listen());
    loop {
        // Keys that arrive during a check are all taken in before the next.
        let message = match inbox.try_recv() {
            Ok(Incoming::Notification { method, params }) if method == DID_CHANGE => {
                Some(Incoming::Notification { method, params })
            }
            waiting => {
                diagnostics::publish_due(&mut server.workspace)?;
                waiting.or_else(|_: TryRecvError| inbox.recv()).ok()
            }
        };
        match message {
            Some(Incoming::Notification { method, .. }) if method == "exit" => break,
            Some(message) => server.take(message)?,
            None => break,
        }
    }
    Ok(if server.lifecycle == Lifecycle::ShutDown { Status::Fine } else { Status::Failed })
}

impl Server {
    fn take(&mut self, message: Incoming) -> io::Result<()> {
        match message {
            Incoming::Request { id, method, params } => {
                transport::reply(&id, self.answer(&method, params))
            }
            Incoming::Notification { .. } if self.lifecycle != Lifecycle::Serving => Ok(()),
            Incoming::Notification { method, params } => {
                let Err(error) = self.hear(&method, params) else { return Ok(()) };
                if method == DID_CHANGE {
                    self.workspace.doubt_texts();
                }
                // A notification can have no reply.
                let message = format!("{method}: {}", error.message);
                transport::notify("window/logMessage", json!({ "type": 1, "message": message }))
            }
            Incoming::Malformed { id, error, may_be_change } => {
                if may_be_change {
                    self.workspace.doubt_texts();
                }
                transport::reply(&id, Err(error))
            }
            Incoming::Response => Ok(()),
        }
    }

    fn answer(&mut self, method: &str, params: Json) -> RpcResult<Json> {
        match (self.lifecycle, method) {
            (Lifecycle::Starting, "initialize") => {
                self.lifecycle = Lifecycle::Serving;
                self.workspace.initialize(&params);
                let about = json!({ "name": "rw", "version": env!("CARGO_PKG_VERSION") });
                Ok(json!({ "capabilities": capabilities(), "serverInfo": about }))
            }
            (Lifecycle::Starting, _) => {
                Err(RpcError::new(ErrorCodes::ServerNotInitialized, "`initialize` must be first"))
            }
            (Lifecycle::Serving, "shutdown") => {
                self.lifecycle = Lifecycle::ShutDown;
                Ok(Json::Null)
            }
            (Lifecycle::Serving, "initialize") | (Lifecycle::ShutDown, _) => {
                Err(RpcError::new(ErrorCodes::InvalidRequest, "it is too late for this request"))
            }
            (Lifecycle::Serving, _) => self.answer_about_document(method, params),
        }
    }

    fn answer_about_document(&mut self, method: &str, params: Json) -> RpcResult<Json> {
        match method {
            "textDocument/completion" => self.call(assistance::completion, params),
            "textDocument/hover" => self.call(assistance::hover, params),
            "textDocument/signatureHelp" => self.call(assistance::signature_help, params),
            "textDocument/definition" => self.call(navigation::definition, params),
            "textDocument/references" => self.call(navigation::references, params),
            "textDocument/documentSymbol" => self.call(navigation::outline, params),
            "textDocument/semanticTokens/full" => self.call(tokens::semantic_tokens, params),
            "textDocument/codeAction" => self.call(edits::quick_fixes, params),
            "textDocument/prepareRename" => self.call(edits::prepare_rename, params),
            "textDocument/rename" => self.call(edits::rename, params),
            "textDocument/formatting" => self.call(edits::format, params),
            _ => Err(RpcError::new(ErrorCodes::MethodNotFound, format!("no `{method}` here"))),
        }
    }

    fn hear(&mut self, method: &str, params: Json) -> RpcResult<Json> {
        match method {
            "textDocument/didOpen" => self.call(Workspace::open, params),
            DID_CHANGE => self.call(Workspace::change, params),
            "textDocument/didClose" => self.call(Workspace::close, params),
            "workspace/didChangeWorkspaceFolders" => self.call(Workspace::change_folders, params),
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => {
                self.workspace.recheck_all();
                Ok(Json::Null)
            }
            _ => Ok(Json::Null),
        }
    }

    fn call<Params: DeserializeOwned, Answer: Serialize>(
        &mut self,
        handler: fn(&mut Workspace, Params) -> RpcResult<Answer>,
        params: Json,
    ) -> RpcResult<Json> {
        let params = serde_json::from_value(params).map_err(RpcError::invalid_params)?;
        Ok(json!(handler(&mut self.workspace, params)?))
    }
}

fn capabilities() -> Json {
    json!({
        // Each change brings the whole text, which heals any that was lost.
        "textDocumentSync": { "openClose": true, "change": 1, "save": true },
        "completionProvider": { "triggerCharacters": ["\"", "/"] },
        "hoverProvider": true,
        "signatureHelpProvider": { "triggerCharacters": ["(", ",", " "] },
        "definitionProvider": true,
        "referencesProvider": true,
        "documentSymbolProvider": true,
        "semanticTokensProvider": { "legend": tokens::legend(), "full": true },
        "codeActionProvider": { "codeActionKinds": ["quickfix"] },
        "renameProvider": { "prepareProvider": true },
        "documentFormattingProvider": true,
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    })
}
