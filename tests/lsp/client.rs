//! A small editor's side of the protocol. The benchmark uses it too.
#![allow(dead_code, unreachable_pub)]

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value as Json, json};
use url::Url;

pub struct Client {
    server: Child,
    output: BufReader<ChildStdout>,
    folder: Url,
    /// The latest diagnostics of each address.
    published: HashMap<String, Json>,
    count: i32,
}

impl Client {
    pub fn uninitialized(folder: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rw"));
        command.args(["lsp", "--stdio"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().unwrap();
        let output = BufReader::new(server.stdout.take().unwrap());
        let folder = Url::from_directory_path(folder.canonicalize().unwrap()).unwrap();
        Self { server, output, folder, published: HashMap::new(), count: 0 }
    }

    pub fn new(folder: &Path) -> Self {
        let mut client = Self::uninitialized(folder);
        let params = json!({ "rootUri": client.uri(""), "capabilities": {} });
        assert_eq!(client.request("initialize", params)["result"]["serverInfo"]["name"], "rw");
        client.notify("initialized", json!({}));
        client
    }

    /// A client with one unsaved document, `a.rw`.
    pub fn editing(text: &str) -> Self {
        let mut client = Self::new(Path::new(env!("CARGO_TARGET_TMPDIR")));
        client.open("a.rw", text);
        client
    }

    pub fn uri(&self, name: &str) -> String {
        self.folder.join(name).unwrap().into()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.server.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send(&mut self, body: &[u8]) {
        self.write(&[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat());
    }

    pub fn notify(&mut self, method: &str, params: Json) {
        let message = json!({ "jsonrpc": "2.0", "method": method, "params": params });
        self.send(message.to_string().as_bytes());
    }

    pub fn receive(&mut self) -> Json {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert!(self.output.read_line(&mut header).unwrap() > 0, "the server has ended");
        }
        let length = header.strip_prefix("Content-Length: ").unwrap().trim().parse().unwrap();
        let mut body = vec![0; length];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    pub fn next_reply(&mut self) -> Json {
        loop {
            let message = self.receive();
            let params = &message["params"];
            match params["uri"].as_str() {
                Some(uri) => _ = self.published.insert(uri.into(), params["diagnostics"].clone()),
                None if message.get("id").is_some() => return message,
                None => {}
            }
        }
    }

    /// The whole reply, with its `result` or its `error`.
    pub fn request(&mut self, method: &str, params: Json) -> Json {
        self.count += 1;
        let id = self.count;
        let message = json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
        self.send(message.to_string().as_bytes());
        let reply = self.next_reply();
        assert_eq!(reply["id"], id, "{reply}");
        reply
    }

    /// A request about a document.
    pub fn ask(&mut self, what: &str, name: &str, mut params: Json) -> Json {
        params["textDocument"] = json!({ "uri": self.uri(name) });
        self.request(&format!("textDocument/{what}"), params)
    }

    pub fn open(&mut self, name: &str, text: &str) {
        let item = json!({ "uri": self.uri(name), "languageId": "rw", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": item }));
    }

    pub fn change(&mut self, name: &str, text: &str) {
        self.count += 1;
        let document = json!({ "uri": self.uri(name), "version": self.count });
        let params = json!({ "textDocument": document, "contentChanges": [{ "text": text }] });
        self.notify("textDocument/didChange", params);
    }

    pub fn close(&mut self, name: &str) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": self.uri(name) } }));
    }

    /// The server publishes what is due before it answers anything.
    pub fn diagnostics(&mut self, name: &str) -> Vec<Json> {
        self.request("$/ping", Json::Null);
        self.published[&self.uri(name)].as_array().unwrap().clone()
    }

    /// Ends the server's input, and gives its exit status.
    pub fn status(mut self) -> Option<i32> {
        self.server.wait().unwrap().code()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

pub fn at(line: u32, character: u32) -> Json {
    json!({ "position": { "line": line, "character": character } })
}

pub fn range(line: u32, start: u32, end: u32) -> Json {
    json!({ "start": at(line, start)["position"], "end": at(line, end)["position"] })
}

/// `text` with the protocol's edits made, counting in UTF-16 units as an editor does.
pub fn edited(text: &str, edits: &Json) -> String {
    let offset = |position: &Json| {
        let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap());
        let above = text.split_inclusive('\n').take(line as usize);
        above.flat_map(str::encode_utf16).count() + column as usize
    };
    let mut units: Vec<u16> = text.encode_utf16().collect();
    let mut edits = edits.as_array().unwrap().clone();
    edits.sort_by_key(|edit| offset(&edit["range"]["start"]));
    for edit in edits.iter().rev() {
        let range = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
        units.splice(range, edit["newText"].as_str().unwrap().encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}
