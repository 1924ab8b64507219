//! The catalogue in `docs/errors.md` matches the list of codes.

use crate::diagnostic::{Code, Explanation};

#[test]
fn every_code_has_one_lesson() {
    let lessons: Vec<_> = Explanation::all().map(|lesson| lesson.code).collect();
    let codes: Vec<_> = Code::ALL.iter().map(|code| code.name()).collect();
    assert_eq!(lessons, codes);
}

#[test]
fn every_summary_is_one_short_sentence() {
    for lesson in Explanation::all() {
        assert!(lesson.summary().ends_with('.') && lesson.summary().len() <= 58, "{}", lesson.code);
    }
}
