//! Definitions, references and the outline.

use serde_json::{Value as Json, json};

use crate::client::{Client, at, range};
use crate::common::folder_with;

#[test]
fn a_name_is_found_across_use_in_a_script_with_a_mistake() {
    let folder = folder_with(&[("tools.rw", "# 🤖\nto hop()\nend\n")]);
    let mut client = Client::new(folder.path());
    client.open("a.rw", "use \"tools.rw\"\nsya 1\nhop()\n");
    let call = json!({ "uri": client.uri("a.rw"), "range": range(2, 0, 3) });
    let definition = json!({ "uri": client.uri("tools.rw"), "range": range(1, 3, 6) });
    assert_eq!(client.ask("definition", "a.rw", at(2, 1))["result"], definition);
    assert_eq!(client.ask("definition", "a.rw", at(0, 7))["result"]["uri"], definition["uri"]);
    assert_eq!(client.ask("definition", "a.rw", at(1, 1))["result"], Json::Null);
    for (with_definition, expected) in [(true, json!([call, definition])), (false, json!([call]))] {
        let mut params = at(2, 1);
        params["context"] = json!({ "includeDeclaration": with_definition });
        assert_eq!(client.ask("references", "a.rw", params)["result"], expected);
    }
}

#[test]
fn the_outline_lists_variables_and_procedures() {
    let mut client = Client::editing("let far = 1\nto hop(n)\n  say n +\nend\n");
    let symbols = client.ask("documentSymbol", "a.rw", json!({}))["result"].take();
    let brief = |it: &Json| json!([it["name"], it["kind"], it["range"]["end"]["line"]]);
    let found = Json::from_iter(symbols.as_array().unwrap().iter().map(brief));
    assert_eq!(found, json!([["far", 13, 0], ["hop", 12, 3]]));
}
