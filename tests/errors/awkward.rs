//! Huge or harmful sources, and the ones that miette alone would get wrong.

use crate::answers::{diagnostics, rw_on};
use crate::common::Ran;

const FORMS: [&str; 4] = ["rich", "plain", "short", "json"];

fn report(form: &str, script: &str) -> Ran {
    let ran = rw_on(&["run", "--errors", form], script);
    assert_eq!(ran.status, 1, "{form}: {}", ran.err);
    ran
}

fn assert_short_and_harmless(script: &str, most_bytes: usize) {
    for form in FORMS {
        let text = report(form, script).err;
        assert!((1..=most_bytes).contains(&text.len()), "{form} takes {} bytes", text.len());
        assert!(
            !text.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202E}'),
            "{form}: {text:?}"
        );
    }
}

#[test]
fn a_line_of_100_000_characters_gets_a_short_report() {
    let long = "a".repeat(100_000);
    assert_short_and_harmless(&format!("say {long}"), 2000);
    assert_short_and_harmless(&format!("say \"{long}"), 2000);
    assert_short_and_harmless(&format!("expect \"{long}\" = \"b\""), 2000);
    assert_short_and_harmless(&"(".repeat(100_000), 2000);
    assert_short_and_harmless(&format!("map\n{long}\nend"), 2000);
}

#[test]
fn a_file_of_100_000_bad_lines_gets_a_short_report() {
    assert_short_and_harmless(&"Z mvoes east 2\n".repeat(100_000), 12_000);
}

#[test]
fn control_codes_never_reach_the_terminal() {
    let codes = "\u{1B}[2J\u{1B}]0;title\u{7}\u{9B}31m\u{8}\u{7F}\u{202E}";
    for script in [
        "say CODES",
        "say nobody  # CODES",
        "expect false, \"CODES\"",
        "say \"CODES\" + 1",
        "use \"CODES\"",
    ] {
        assert_short_and_harmless(&script.replace("CODES", codes), 2000);
    }
}

#[test]
fn a_label_past_column_65_535_is_drawn_under_its_word() {
    let text = report("rich", &format!("say {}nobody", "1 + ".repeat(20_000))).err;
    assert!(
        text.contains("mine.rw:1:80005]") && text.contains("+ nobody\n") && text.len() < 1000,
        "{text}"
    );
}

#[test]
fn a_fault_at_the_very_end_of_the_file_keeps_its_label() {
    let text = report("rich", "say 1 +").err;
    assert!(text.contains("mine.rw:1:7]") && text.contains("the line ends too soon"), "{text}");
}

#[test]
fn labels_far_down_a_file_show_only_their_own_lines() {
    let text =
        report("rich", &format!("let total = 0\n{}say totl\n", "say 1\n".repeat(50_000))).err;
    assert!(
        text.contains("50002 │ say totl")
            && text.contains("1 │ let total")
            && !text.contains("say 1"),
        "{text}"
    );
}

#[test]
fn columns_count_characters_in_every_form() {
    let script = "say \"éé漢\", nobody + 1";
    assert!(report("rich", script).err.contains("mine.rw:1:12]"));
    assert!(report("plain", script).err.contains("Line 1, column 12,"));
    assert!(report("short", script).err.starts_with("mine.rw:1:12: error[unknown-name]"));
    assert_eq!(diagnostics(&report("json", script))[0]["column"], 12);
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    let text = report("rich", "say 1\rsay 2\rsay 1 +\rsay 4\r").err;
    assert!(text.contains("mine.rw:3:7]") && text.contains(" 3 │ say 1 +\n"), "{text}");
}

#[test]
fn json_stays_valid_whatever_the_message_holds() {
    let found = diagnostics(&report("json", "say 1\nexpect false, \"a \\\" b \\\\ c\td\""));
    assert_eq!((&found[0]["message"], &found[0]["line"]), (&"a \" b \\ c\td".into(), &2.into()));
}

#[test]
fn the_drawing_and_its_colour_do_not_depend_on_a_terminal() {
    let drawn = |color: &str| rw_on(&["check", "--color", color], "say 1 +").err;
    assert!(drawn("always").contains('\u{1B}') && drawn("always").contains('╭'));
    assert!(!drawn("never").contains('\u{1B}') && drawn("never").contains('╭'));
}

#[test]
fn max_errors_limits_the_report_and_counts_the_rest() {
    let script = "say 1 +\n".repeat(25);
    let report =
        |options: &[&str]| rw_on(&[&["check", "--errors", "short"], options].concat(), &script).err;
    for (options, shown, rest) in
        [(&[][..], 20, "and 5 more errors"), (&["--max-errors", "3"], 3, "and 22 more errors")]
    {
        let text = report(options);
        assert!(text.matches("error[").count() == shown && text.contains(rest), "{text}");
    }
    assert_eq!(report(&["--max-errors", "0"]).lines().count(), 25);
}
