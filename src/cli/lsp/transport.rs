//! JSON-RPC messages, each after a `Content-Length` header.
//!
//! The usual crate for this, `lsp-server`, allocates whatever length it is told and has no reply
//! for a message that it can't read. This server must answer such a message, and live on.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use gen_lsp_types::{ErrorCodes, LspErrorCodes};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::DID_CHANGE;
use crate::source::MAX_SOURCE_BYTES;

/// Room for the largest script, with its escapes.
const MOST_MESSAGE_BYTES: u64 = 4 * MAX_SOURCE_BYTES as u64;
/// Only this much of the end of a line is kept, since a longer one is the body of a bad message.
const LONGEST_HEADER: usize = 1024;

pub(super) enum Incoming {
    Request {
        id: Json,
        method: String,
        params: Json,
    },
    Notification {
        method: String,
        params: Json,
    },
    Response,
    /// With `may_be_change`, an edit to a document may have been lost in it.
    Malformed {
        id: Json,
        error: RpcError,
        may_be_change: bool,
    },
}

#[derive(Serialize)]
pub(super) struct RpcError {
    code: i32,
    pub(super) message: String,
}

pub(super) type RpcResult<T> = Result<T, RpcError>;

impl RpcError {
    pub(super) fn new(code: impl Into<i32>, message: impl Display) -> Self {
        Self { code: code.into(), message: message.to_string() }
    }

    pub(super) fn invalid_params(message: impl Display) -> Self {
        Self::new(ErrorCodes::InvalidParams, message)
    }

    /// For a request that is well formed, but is refused. An editor shows the message.
    pub(super) fn refusal(message: impl Display) -> Self {
        Self::new(LspErrorCodes::RequestFailed, message)
    }
}

/// Reads standard input on a thread of its own, so that the server can see what is waiting.
pub(super) fn listen() -> Receiver<Incoming> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut input = io::stdin().lock();
        while read(&mut input).is_ok_and(|message| sender.send(message).is_ok()) {}
    });
    receiver
}

pub(super) fn reply(id: &Json, result: RpcResult<Json>) -> io::Result<()> {
    write(
        match result {
            Ok(result) => ("result", result),
            Err(error) => ("error", json!(error)),
        },
        json!({ "id": id }),
    )
}

pub(super) fn notify(method: &str, params: Json) -> io::Result<()> {
    write(("params", params), json!({ "method": method }))
}

fn write((key, payload): (&str, Json), mut message: Json) -> io::Result<()> {
    (message["jsonrpc"], message[key]) = ("2.0".into(), payload);
    let body = message.to_string();
    let mut output = io::stdout().lock();
    output.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
    output.flush()
}

/// Fails at the end of input.
fn read(input: &mut impl BufRead) -> io::Result<Incoming> {
    match read_length(input)? {
        Some(length @ ..=MOST_MESSAGE_BYTES) => {
            let mut body = vec![0; length as usize];
            input.read_exact(&mut body)?;
            Ok(parse(&body))
        }
        Some(_) => {
            let limit = MOST_MESSAGE_BYTES >> 20;
            Ok(unreadable(format!("a message may be at most {limit} MiB"), true))
        }
        None => Ok(unreadable("a message must start with its `Content-Length`", false)),
    }
}

/// Reads the headers. They may follow the unread body of a bad message, on the same line.
fn read_length(input: &mut impl BufRead) -> io::Result<Option<u64>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            line.drain(..line.len().saturating_sub(LONGEST_HEADER));
            if input.take(1 << 16).read_until(b'\n', &mut line)? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match line.rsplit_once("content-length:") {
            Some((_, value)) => length = value.trim().parse().ok(),
            None if line.trim().is_empty() => return Ok(length),
            None => {}
        }
    }
}

fn parse(body: &[u8]) -> Incoming {
    let mut message = match serde_json::from_slice(body) {
        Ok(Json::Object(message)) => message,
        Ok(_) => Default::default(),
        Err(error) => return unreadable(error, String::from_utf8_lossy(body).contains(DID_CHANGE)),
    };
    let params = message.remove("params").unwrap_or_default();
    match (message.remove("id"), message.remove("method")) {
        (Some(id), Some(Json::String(method))) => Incoming::Request { id, method, params },
        (None, Some(Json::String(method))) => Incoming::Notification { method, params },
        _ if message.contains_key("result") || message.contains_key("error") => Incoming::Response,
        (id, _) => {
            let error = RpcError::new(ErrorCodes::InvalidRequest, "a message needs a `method`");
            Incoming::Malformed { id: id.unwrap_or_default(), error, may_be_change: false }
        }
    }
}

fn unreadable(cause: impl Display, may_be_change: bool) -> Incoming {
    let error = RpcError::new(ErrorCodes::ParseError, cause);
    Incoming::Malformed { id: Json::Null, error, may_be_change }
}
