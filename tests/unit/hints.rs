//! The hint after the cursor.

use crate::ide::Vocabulary;
use crate::repl::assist::{Aside, aside};

#[test]
fn the_hint_is_what_the_sentence_still_needs() {
    for (text, expected) in [
        ("Z mov", "es DIRECTION COUNT"),
        ("Z moves east", " COUNT"),
        ("Z moves east 2", ""),
        ("cut ", "ROW COLUMN"),
        ("part from 1,2 ", "to ROW COLUMN"),
        ("robot Q with ", "NUMBER hp"),
        ("robot Q with 5 hp", ""),
        ("rule hit damage ", "NUMBER"),
        ("repeat until ", "CONDITION"),
        ("add 1 + 2 to ", ""),
        ("say random(1", ", HIGH)"),
        (":sav", "e FILE"),
    ] {
        let hinted = match aside(text, &Vocabulary::default()) {
            Some(Aside::Hint(hint)) => hint.text,
            Some(Aside::Remark(remark)) => remark.into(),
            None => String::new(),
        };
        assert_eq!(hinted, expected, "after {text:?}");
    }
}
