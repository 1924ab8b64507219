//! The lexer's corners.

use crate::syntax::lexer::{key, lex};

fn pieces(text: &str) -> Vec<&str> {
    lex(text).iter().map(|token| &text[token.range()]).filter(|piece| !piece.is_empty()).collect()
}

#[test]
fn the_last_piece_is_whole_at_the_end_of_input() {
    assert_eq!(pieces("say ab12"), ["say", "ab12"]);
    assert_eq!(pieces(r#"12 "a\"b""#), ["12", r#""a\"b""#]);
}

#[test]
fn a_straight_quote_closes_only_at_its_like() {
    assert_eq!(pieces("\"a”b\" “c\" # d"), ["\"a”b\"", "“c\""]);
}

#[test]
fn words_are_compared_narrow_lower_case_and_composed() {
    assert_eq!(key("ＣafE\u{301}"), "café");
}
