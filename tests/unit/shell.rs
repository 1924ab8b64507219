//! Printed commands, as Windows reads them.

use crate::cli::shell::quoted_for_windows;

#[test]
fn a_word_is_one_argument_and_no_command_to_either_shell() {
    for (word, quoted) in [
        ("--max-steps", "--max-steps"),
        (r"class\Zoë\walk-1.rw", r"class\Zoë\walk-1.rw"),
        ("any width", r#""any width""#),
        ("a&b|c;d", r#""a&b|c;d""#),
        ("-a.rw", r#""-a.rw""#),
        ("", r#""""#),
        (r"my class\", r#""my class\\""#),
        ("100%", "100?"),
        (r#"say "$(hi)" %PATH%"#, r#""say ??(hi)? ?PATH?""#),
        ("a\nb", "a?b"),
    ] {
        assert_eq!(quoted_for_windows(word.as_ref()), quoted);
    }
}
