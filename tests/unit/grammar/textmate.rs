//! The editors' grammar colours each word by its role.

use serde_json::{Value, json};

use crate::words::Word;

#[test]
fn each_role_has_a_rule_with_just_its_words() {
    let grammar: Value =
        serde_json::from_str(include_str!("../../../grammar/rw.tmLanguage.json")).unwrap();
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
