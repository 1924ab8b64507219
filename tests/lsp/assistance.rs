//! Completion, hover, signature help and colours.

use serde_json::{Value as Json, json};

use crate::client::{Client, at, edited, range};
use crate::common::{files_under, folder_with, repo};

/// The text that each choice would leave.
fn completed(client: &mut Client, text: &str, place: Json) -> Vec<String> {
    client.change("a.rw", text);
    let items = client.ask("completion", "a.rw", place)["result"].take();
    items.as_array().unwrap().iter().map(|it| edited(text, &json!([it["textEdit"]]))).collect()
}

#[test]
fn completion_knows_names_words_and_files() {
    let folder = folder_with(&[("tools.rw", "let treasure = 1\n")]);
    let mut client = Client::new(folder.path());
    client.open("a.rw", "");
    for (text, place, rest) in [
        ("use \"tools.rw\"\nsya 1\nsay \"🤖\", trea", at(2, 14), "sure"),
        ("to hop(distance_left)\r\n  say distance_", at(1, 15), "left"),
        ("map\nZ\nend\nZ moves ea", at(3, 10), "st"),
        ("use \"too", at(0, 8), "ls.rw\""),
    ] {
        let choices = completed(&mut client, text, place);
        assert_eq!(
            Vec::from_iter(choices.iter().map(|it| it.trim_end())),
            [text.to_owned() + rest]
        );
    }
}

#[test]
fn hover_explains_a_word_and_shows_where_a_name_is_made() {
    let mut client = Client::editing("let far = 2\r\nsay \"🤖\", far\r\nrepeat (\r\n");
    let name = client.ask("hover", "a.rw", at(1, 10))["result"].take();
    assert_eq!(name["range"], range(1, 10, 13));
    assert!(name["contents"]["value"].as_str().unwrap().starts_with("```rw\nlet far = 2\n```"));
    let word = client.ask("hover", "a.rw", at(2, 2))["result"].take();
    assert!(word["contents"]["value"].as_str().unwrap().contains("times"), "{word}");
    assert_eq!(client.ask("hover", "a.rw", at(1, 5))["result"], Json::Null);
}

#[test]
fn signature_help_marks_the_next_value() {
    let mut client = Client::editing("to hop(größe, far)\nend\nhop(1, ");
    let help = client.ask("signatureHelp", "a.rw", at(2, 7))["result"].take();
    assert_eq!(help["activeParameter"], 1);
    assert_eq!(help["signatures"][0]["label"], "hop(größe, far)");
    assert_eq!(help["signatures"][0]["parameters"][1]["label"], json!([11, 14]));
}

#[test]
fn colours_tell_a_parameter_from_the_built_in_that_it_hides() {
    let mut client = Client::uninitialized(&repo(""));
    let reply = client.request("initialize", json!({ "capabilities": {} }));
    let legend = &reply["result"]["capabilities"]["semanticTokensProvider"]["legend"];
    client.open("a.rw", "to f(sum)\r\n  say \"🤖\", sum, max(");
    let data = client.ask("semanticTokens/full", "a.rw", json!({}))["result"]["data"].take();
    let tokens = data.as_array().unwrap().chunks(5).map(|token| {
        let kind = &legend["tokenTypes"][token[3].as_u64().unwrap() as usize];
        json!([token[0], token[1], token[2], kind])
    });
    let expected = json!([
        [0, 0, 2, "keyword"],
        [0, 3, 1, "function"],
        [0, 2, 3, "parameter"],
        [1, 2, 3, "keyword"],
        [0, 4, 4, "string"],
        [0, 6, 3, "parameter"],
        [0, 5, 3, "function"],
    ]);
    assert_eq!(Json::from_iter(tokens), expected);
}

#[test]
fn every_request_is_answered_wherever_the_typing_stops() {
    let mut client = Client::editing("");
    for (index, path) in files_under("examples", "rw").iter().enumerate() {
        let script = std::fs::read_to_string(path).unwrap();
        let typed = &script[..script.floor_char_boundary(index * 7919 % script.len().max(1))];
        client.change("a.rw", typed);
        let mut params = at(typed.matches('\n').count() as u32, 1000);
        params["range"] = range(0, 0, 1000);
        params["context"] = json!({ "triggerKind": 1, "diagnostics": [] });
        for what in ["completion", "hover", "signatureHelp", "definition", "documentSymbol"]
            .into_iter()
            .chain(["semanticTokens/full", "codeAction"])
        {
            let reply = client.ask(what, "a.rw", params.clone());
            assert!(reply.get("result").is_some(), "{what} of {typed}: {reply}");
        }
    }
}
