//! What a word or a name is said to mean.

use super::host::{TestHost, surveyed};
use crate::ide::hover;

/// The usages for the place that `‸` marks.
fn usages(marked: &str) -> Vec<String> {
    let (survey, offset) = surveyed(marked, &mut TestHost::default());
    let found = hover(&survey, offset);
    found.into_iter().flat_map(|hover| hover.meanings).map(|meaning| meaning.usage).collect()
}

#[test]
fn a_name_shows_the_line_that_makes_it_even_beside_a_mistake() {
    assert_eq!(usages("let far = 2\nsya 1\nsay f‸ar\n"), ["let far = 2"]);
    assert_eq!(usages("say tw‸ice(1)\nto twice(n)\n  return n * 2\nend\n"), ["to twice(n)"]);
}

#[test]
fn a_scripts_own_name_hides_a_built_in() {
    assert!(usages("say su‸m([1])\n")[0].starts_with("sum("));
    assert_eq!(usages("let sum = 1\nsay su‸m\n"), ["let sum = 1"]);
}

#[test]
fn a_word_in_a_text_or_a_comment_means_nothing() {
    for marked in ["say \"rep‸eat\"\n", "# rep‸eat\n", "‸"] {
        assert_eq!(usages(marked), [""; 0]);
    }
}
