//! Squiggles, as the text changes.

use serde_json::json;

use crate::client::{Client, range};
use crate::common::folder_with;

#[test]
fn they_follow_the_unsaved_text_and_go_when_it_closes() {
    let folder = folder_with(&[("a.rw", "say 1\n")]);
    let mut client = Client::new(folder.path());
    client.open("a.rw", "let total = 1\nsay totl\n");
    let found = &client.diagnostics("a.rw")[0];
    assert_eq!((&found["code"], &found["severity"]), (&json!("unknown-name"), &json!(1)));
    assert!(found["message"].as_str().unwrap().contains("\nhelp: "), "{found}");
    client.change("a.rw", "let total = 1\nsay total\n");
    assert!(client.diagnostics("a.rw").is_empty());
    client.change("a.rw", "sya 1\n");
    assert_eq!(client.diagnostics("a.rw").len(), 1);
    client.close("a.rw");
    assert!(client.diagnostics("a.rw").is_empty());
}

#[test]
fn places_are_right_after_emoji_and_with_any_line_end() {
    for (text, place) in [
        ("say 1\r\nsay \"🤖é\", totl\r\n", range(1, 11, 15)),
        ("say 1\rsay \"🤖é\", totl\r", range(1, 11, 15)),
        ("\u{FEFF}say totl\n", range(0, 5, 9)),
        ("say \"\u{2028}\"\nsay totl", range(1, 4, 8)),
    ] {
        assert_eq!(Client::editing(text).diagnostics("a.rw")[0]["range"], place, "{text:?}");
    }
}

#[test]
fn another_label_is_related_information() {
    let mut client = Client::editing("to hop()\nend\nto hop()\nend\nhop()\n");
    let found = &client.diagnostics("a.rw")[0];
    let earlier = json!({ "uri": client.uri("a.rw"), "range": range(0, 3, 6) });
    assert_eq!(found["range"], range(2, 3, 6));
    assert_eq!(found["relatedInformation"][0]["location"], earlier);
}

#[test]
fn an_unsaved_change_to_a_used_file_is_marked_on_its_use() {
    let folder = folder_with(&[("my tools é.rw", "to hop()\nend\n")]);
    let mut client = Client::new(folder.path());
    client.open("a.rw", "# first\nuse \"my tools é.rw\"\nhop()\n");
    assert!(client.diagnostics("a.rw").is_empty());
    client.open("my tools é.rw", "to hop()\n  say totl\nend\n");
    let found = &client.diagnostics("a.rw")[0];
    let cause = json!({ "uri": client.uri("my tools é.rw"), "range": range(1, 6, 10) });
    assert_eq!(found["range"]["start"]["line"], 1);
    assert_eq!(found["relatedInformation"][0]["location"], cause);
    client.close("my tools é.rw");
    assert!(client.diagnostics("a.rw").is_empty());
}

#[test]
fn a_document_that_is_no_file_is_checked_too() {
    let mut client = Client::editing("");
    client.open("untitled:Untitled-1", "say totl\n");
    assert_eq!(client.diagnostics("untitled:Untitled-1")[0]["range"], range(0, 4, 8));
}
