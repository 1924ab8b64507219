//! The editors' grammar colours each word by its role, and knows where a map ends.

use fancy_regex::Regex;
use serde_json::{Value, json};

use crate::words::Word;

fn grammar() -> Value {
    serde_json::from_str(include_str!("../../../grammar/rw.tmLanguage.json")).unwrap()
}

/// Follows the rules as an editor does. Gives `m` for each line that ends inside a map, else `-`.
fn lines_in_a_map(script: &str) -> String {
    let grammar = grammar();
    let mut open = vec![&grammar];
    let mut read = |line: &str| {
        let mut at = 0;
        loop {
            let top = open[open.len() - 1];
            let rules = top["patterns"].as_array().unwrap().iter().map(|rule| {
                rule["include"].as_str().map_or(rule, |name| &grammar["repository"][&name[1..]])
            });
            let starts =
                rules.map(|rule| (rule.get("begin").unwrap_or(&rule["match"]), Some(rule)));
            let found =
                [(&top["end"], None)].into_iter().chain(starts).filter_map(|(regex, rule)| {
                    let found =
                        Regex::new(regex.as_str()?).unwrap().find_from_pos(line, at).unwrap();
                    Some((found?.range(), rule))
                });
            let Some((range, rule)) = found.min_by_key(|(range, _)| range.start) else {
                return if *top == grammar["repository"]["map"] { 'm' } else { '-' };
            };
            at = range.end;
            match rule {
                Some(rule) => open.extend(rule.get("begin").map(|_| rule)),
                None => drop(open.pop()),
            }
        }
    };
    script.lines().map(&mut read).collect()
}

#[test]
fn a_map_starts_and_ends_where_the_parser_has_it() {
    for (script, expected) in [
        ("map\n# Z\nｅｎｄ\nsay 1", "mm--"),
        ("ＭＡＰ ＃ why\nEND#.\nEnd # why", "mm-"),
        ("say [\nmap\n]", "---"),
        ("say max（[\")\", # )\n1],\nmap\n）\nmap", "----m"),
        ("say (1\nlet a = 2\nmap\nZ .\nZ moves east 1", "--mm-"),
    ] {
        assert_eq!(lines_in_a_map(script), expected, "{script}");
    }
}

#[test]
fn just_the_words_that_start_a_statement_end_an_open_bracket() {
    let words: Vec<&str> =
        Word::all().filter(|word| word.always_starts_statement()).map(Word::text).collect();
    let end = &grammar()["repository"]["brackets"]["end"];
    assert!(end.as_str().unwrap().contains(&format!("({})", words.join("|"))), "{end}");
}

#[test]
fn each_role_has_a_rule_with_just_its_words() {
    let grammar = grammar();
    for role in Word::all().map(|word| word.role()) {
        let rule = format!("{role:?}").to_lowercase();
        let words: Vec<&str> = Word::with_role(role).map(Word::text).collect();
        assert_eq!(
            grammar["repository"][&rule]["match"],
            format!(r"(?i)\b({})\b", words.join("|"))
        );
        assert!(
            grammar["patterns"]
                .as_array()
                .unwrap()
                .contains(&json!({ "include": format!("#{rule}") }))
        );
    }
}
