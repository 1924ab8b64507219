//! What is malformed, unknown or too large gets an error, and the server lives on.

use serde_json::{Value as Json, json};

use crate::client::{Client, at};
use crate::common::repo;

const PARSE_ERROR: i32 = -32700;
const INVALID_REQUEST: i32 = -32600;
const METHOD_NOT_FOUND: i32 = -32601;
const INVALID_PARAMS: i32 = -32602;
const NOT_INITIALIZED: i32 = -32002;

fn assert_lives(client: &mut Client) {
    client.change("a.rw", "say 1\n");
    assert!(client.ask("hover", "a.rw", at(0, 1))["result"].is_object());
}

#[test]
fn a_malformed_body_gets_an_error() {
    let (mut client, deep) = (Client::editing(""), "[".repeat(100_000));
    for (body, code) in [
        (&b"{ not json"[..], PARSE_ERROR),
        (b"", PARSE_ERROR),
        (b"\"\xFF\"", PARSE_ERROR),
        (deep.as_bytes(), PARSE_ERROR),
        (b"[1]", INVALID_REQUEST),
        (b"{\"id\": 1, \"method\": 2}", INVALID_REQUEST),
    ] {
        client.send(body);
        assert_eq!(client.next_reply()["error"]["code"], code);
        assert_lives(&mut client);
    }
}

#[test]
fn a_malformed_header_gets_an_error() {
    let mut client = Client::editing("");
    for header in ["Content-Length: two", "Content-Length: 999999999999999", "Length: 2"] {
        client.write(format!("{header}\r\n\r\n{{}}").as_bytes());
        assert_eq!(client.next_reply()["error"]["code"], PARSE_ERROR, "{header}");
        assert_lives(&mut client);
    }
}

#[test]
fn a_request_that_makes_no_sense_gets_an_error() {
    let mut client = Client::editing("say 1\n");
    client.notify("no/suchThing", Json::Null);
    client.notify("textDocument/didOpen", json!(7));
    assert_eq!(client.request("no/suchThing", Json::Null)["error"]["code"], METHOD_NOT_FOUND);
    for (name, params) in [("a.rw", json!({})), ("a.rw", at(2, 0)), ("closed.rw", at(0, 0))] {
        assert_eq!(client.ask("hover", name, params)["error"]["code"], INVALID_PARAMS);
    }
    assert_lives(&mut client);
}

#[test]
fn a_column_past_the_end_or_inside_an_emoji_stands_for_the_nearest_place() {
    let mut client = Client::editing("let far = 1\nsay \"🤖\", far\n");
    assert!(client.ask("definition", "a.rw", at(1, u32::MAX >> 1))["result"].is_object());
    assert_eq!(client.ask("completion", "a.rw", at(1, 6))["result"], json!([]));
}

#[test]
fn a_huge_file_is_refused() {
    let mut client = Client::editing(&" ".repeat((32 << 20) + 1));
    assert_eq!(client.diagnostics("a.rw").len(), 1);
    let reply = client.ask("hover", "a.rw", at(0, 0));
    assert!(reply["error"]["message"].as_str().unwrap().contains("32 MiB"), "{reply}");
    assert_lives(&mut client);
}

#[test]
fn requests_wait_for_initialize_and_end_with_shutdown() {
    let mut client = Client::uninitialized(&repo(""));
    assert_eq!(client.ask("hover", "a.rw", at(0, 0))["error"]["code"], NOT_INITIALIZED);
    assert_eq!(client.status(), Some(1));

    let mut client = Client::editing("");
    assert_eq!(client.request("shutdown", Json::Null).get("result"), Some(&Json::Null));
    assert_eq!(client.ask("hover", "a.rw", at(0, 0))["error"]["code"], INVALID_REQUEST);
    client.notify("exit", Json::Null);
    assert_eq!(client.status(), Some(0));
}
