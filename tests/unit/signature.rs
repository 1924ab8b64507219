//! The form of the call being typed, and its next blank.

use super::host::{TestHost, surveyed};
use crate::ide::signature;

/// The likeliest form at `‸`, and the blank that is to be filled there.
fn help(marked: &str) -> Option<(String, String)> {
    let (survey, offset) = surveyed(marked, &mut TestHost::default());
    let help = signature(&survey, offset)?;
    let form = &help.forms[help.likeliest()];
    let blank = form.blanks.get(help.blank).map_or("", |blank| &form.usage[blank.clone()]);
    Some((form.usage.clone(), blank.into()))
}

#[test]
fn the_innermost_call_counts_only_its_own_commas() {
    for (typed, blank) in [
        ("hop(‸", "bot"),
        ("hop(Z, ‸)", "far"),
        ("hop([1, 2], max(1, 2) + (‸", "far"),
        ("hop(\"a, b\"‸", "bot"),
        ("say max(1, hop(Z,\n  ‸", "far"),
        ("hop(Z, 1, ‸", ""),
    ] {
        let found = help(&format!("to hop(bot, far)\nend\n{typed}\n"));
        assert_eq!(found, Some(("hop(bot, far)".into(), blank.into())), "{typed}");
    }
}

#[test]
fn a_built_in_and_a_sentence_have_forms_too() {
    assert!(help("say sum(‸").unwrap().0.starts_with("sum("));
    let (usage, blank) = help("Z moves east ‸").unwrap();
    assert!(usage.contains(" moves ") && usage.ends_with(&blank) && !blank.is_empty());
}

#[test]
fn there_is_none_outside_a_call() {
    for marked in ["say max(1, 2)‸", "to max(‸", "# max(‸", "say unknown(‸", "‸"] {
        assert_eq!(help(marked), None, "{marked}");
    }
}
