//! Quick fixes, renaming and formatting.

use serde_json::{Value as Json, json};

use crate::client::{Client, at, edited, range};
use crate::common::folder_with;

fn quick_fixes(client: &mut Client, line: u32) -> Json {
    let params = json!({ "range": range(line, 0, 0), "context": { "diagnostics": [] } });
    client.ask("codeAction", "a.rw", params)["result"].take()
}

fn rename(client: &mut Client, mut place: Json, name: &str) -> Json {
    place["newName"] = name.into();
    client.ask("rename", "a.rw", place)
}

fn format(client: &mut Client) -> Json {
    client.ask("formatting", "a.rw", json!({ "options": { "tabSize": 8, "insertSpaces": false } }))
}

#[test]
fn a_sure_fix_is_offered_on_its_line_only() {
    let text = "let total = 1\r\nsay \"🤖\", totl\r\nsay nothing_like_it\r\n";
    let mut client = Client::editing(text);
    let fixes = quick_fixes(&mut client, 1);
    let edits = &fixes[0]["edit"]["changes"][client.uri("a.rw")];
    assert_eq!(edited(text, edits), text.replace("totl", "total"));
    assert_eq!([0, 2].map(|line| quick_fixes(&mut client, line)), [json!([]), json!([])]);
}

#[test]
fn a_rename_reaches_the_used_file_and_its_other_users() {
    let (tools, user) = ("to hop()\r\nend\r\n", "use \"../tools.rw\"\nhop()\n");
    let text = "use \"tools.rw\"\nsay \"🤖\", hop()\nsya 1\n";
    let folder = folder_with(&[("tools.rw", tools), ("more/user.rw", user), ("own.rw", tools)]);
    let mut client = Client::new(folder.path());
    client.open("a.rw", text);
    assert_eq!(client.ask("prepareRename", "a.rw", at(1, 11))["result"], range(1, 10, 13));
    let changes = rename(&mut client, at(1, 11), "jump")["result"]["changes"].take();
    assert_eq!(changes.as_object().unwrap().len(), 3);
    for (name, text) in [("a.rw", text), ("tools.rw", tools), ("more/user.rw", user)] {
        assert_eq!(edited(text, &changes[client.uri(name)]), text.replace("hop", "jump"));
    }
}

#[test]
fn a_refused_rename_says_why() {
    let mut client = Client::editing("let far = 1\nlet near = 2\n");
    for (name, reason) in [("near", "already means"), ("end", "reserved"), ("1st", "no digit")] {
        let reply = rename(&mut client, at(0, 5), name);
        assert!(reply["error"]["message"].as_str().unwrap().contains(reason), "{reply}");
    }
    assert!(client.ask("prepareRename", "a.rw", at(0, 1))["error"].is_object());
}

#[test]
fn formatting_has_one_style_and_leaves_wrong_syntax_alone() {
    let text = "IF true\r\nsay  \"🤖\"\r\nend # 🤖";
    let mut client = Client::editing(text);
    let formatted = edited(text, &format(&mut client)["result"]);
    assert_eq!(formatted, "if true\r\n  say \"🤖\"\r\nend  # 🤖\r\n");
    for text in [&formatted, "say  (1\n"] {
        client.change("a.rw", text);
        assert_eq!(format(&mut client)["result"], json!([]));
    }
}

#[test]
fn nothing_is_edited_while_a_change_may_have_been_lost() {
    let mut client = Client::editing("let  far = 1\n");
    client.notify("textDocument/didChange", json!({ "contentChanges": 7 }));
    assert!(format(&mut client)["error"].is_object());
    assert!(rename(&mut client, at(0, 6), "near")["error"].is_object());
    client.change("a.rw", "say  1\n");
    assert_eq!(format(&mut client)["result"][0]["newText"], "say 1\n");
}
