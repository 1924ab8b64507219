//! Editing help on entries that are half typed.

use crate::cli::console::style::Palette;
use crate::ide::Vocabulary;
use crate::repl::assist::{Aside, aside, complete, goes_on};

/// rustyline puts the cursor by the typed text, so drawing must not change its length.
#[test]
fn every_half_typed_entry_is_drawn_as_long_as_it_is() {
    let (palette, vocabulary) = (Palette { has_color: false }, Vocabulary::default());
    for entry in [
        "say (1,\n\n  [2,\n# why\n  max(3, 4)])",
        "Ｚ　ｍｏｖｅｓ ｅａｓｔ （２）",
        "：help İß e\u{301}",
        "let 机器 = “a\\\u{1b}[2J\u{202e}” ))] # é",
        "map\n\t# Z ．\nend\nuse \"é\\",
        "part \"Rib\" from (1, 2) to 3,4 5x ?",
    ] {
        for (end, _) in entry.char_indices().chain([(entry.len(), ' ')]) {
            let typed = &entry[..end];
            let drawn: Vec<String> =
                typed.split('\n').map(|line| palette.highlight(line)).collect();
            assert_eq!(drawn.join("\n").chars().count(), typed.chars().count());
            assert!(typed.is_char_boundary(typed.len() - complete(typed, &vocabulary).typed));
            assert!(!goes_on(typed) || aside(&format!("{typed}\n"), &vocabulary).is_some());
            if let Some(Aside::Hint(hint)) = aside(typed, &vocabulary) {
                assert!(!hint.text.contains('\n'));
            }
        }
    }
}
