//! Each limit but the steps: a script exactly at it runs, and one just past it gets its error.

use crate::common::{folder_with, run_in};
use crate::harness::{result, says};

/// Runs the real program, whose stack is the one that has to be deep enough.
fn error_code(script: &str) -> Option<String> {
    let ran = run_in(".".as_ref(), &["run", "--errors", "json", "-"], script);
    let diagnostics =
        ran.err.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let error = diagnostics.into_iter().find(|diagnostic| diagnostic["severity"] == "error");
    assert_eq!(ran.status, i32::from(error.is_some()), "{}", ran.err);
    error.map(|error| error["code"].as_str().unwrap().to_string())
}

#[track_caller]
fn assert_limit(limit: usize, code: &str, script: impl Fn(usize) -> String) {
    assert_eq!(error_code(&script(limit)), None, "at the limit: {:.80}", script(2));
    assert_eq!(
        error_code(&script(limit + 1)).as_deref(),
        Some(code),
        "past the limit: {:.80}",
        script(2)
    );
}

fn nested(opener: &str, inside: &str, closer: &str, depth: usize) -> String {
    opener.repeat(depth) + inside + &closer.repeat(depth)
}

#[test]
fn a_source_file_holds_32_mib() {
    assert_limit(32 << 20, "file-too-large", |bytes| "#".repeat(bytes));
}

#[test]
fn blocks_nest_100_deep() {
    for opener in ["if true\n", "repeat 1 times\n"] {
        assert_limit(100, "nested-too-deep", |depth| nested(opener, "say 1\n", "end\n", depth));
    }
}

#[test]
fn brackets_nest_100_deep() {
    for (opener, closer) in [("(", ")"), ("[", "]"), ("abs(", ")"), ("xs[", "]")] {
        assert_limit(100, "nested-too-deep", |n| {
            format!("let xs = [0]\nsay {}", nested(opener, "0", closer, n))
        });
    }
}

#[test]
fn prefix_operators_nest_100_deep() {
    for (prefix, value) in [("not ", "true"), ("- ", "(1)"), ("left of ", "east")] {
        assert_limit(100, "nested-too-deep", |depth| {
            format!("say {}{value}", prefix.repeat(depth))
        });
    }
}

#[test]
fn each_kind_of_nesting_is_counted_by_itself() {
    let deepest = format!("say {}\n", nested("not (true and false or ", "true", " = true)", 100));
    assert_eq!(error_code(&nested("if true\n", &deepest, "end\n", 100)), None);
}

#[test]
fn lists_nest_100_deep_however_they_are_built() {
    for wrap in
        ["x = [x]", "let y = []\nadd x to y\nx = y", "let y = [0]\ny[0] = x\nx = y", "x = [] + [x]"]
    {
        assert_limit(100, "nested-too-deep", |depth| {
            format!("let x = 0\nrepeat {depth} times\n{wrap}\nend\nsay x")
        });
    }
}

#[test]
fn a_list_that_lost_its_deep_item_is_shallow_again() {
    let script = "let x = 0\nrepeat 100 times\nx = [x]\nend\nx[0] = 1\nsay [[x]]";
    assert_eq!(result(script), says("[[[1]]]"));
}

#[test]
fn flat_chains_have_no_limit() {
    let length = 20_000;
    assert_eq!(result(&format!("say 0{}", " + 1".repeat(length))), says(length));
    assert_eq!(result(&format!("say 1{}", " * -1".repeat(length))), says(1));
    assert_eq!(result(&format!("say true{}", " and not false".repeat(length))), says(true));
    assert_eq!(result(&format!("say false{} or true", " or (false)".repeat(length))), says(true));
    assert_eq!(result(&format!("say \"a\"{}", "[0]".repeat(length))), says("a"));
    assert_eq!(result(&format!("say size of [{}0]", "(1), ".repeat(length))), says(length + 1));
    assert_eq!(
        result(&format!("if false\n{}else\nsay 1\nend", "else if false\n".repeat(length))),
        says(1)
    );
}

#[test]
fn a_board_has_1000_rows_and_columns() {
    assert_eq!(
        result("arena 1000 by 1000\nrobot Z at 999 999\nZ moves north 999\nsay row of Z"),
        says(0)
    );
    assert_limit(1000, "bad-board-size", |side| format!("arena {side} by 1"));
    assert_limit(1000, "bad-board-size", |side| format!("field 1 by ({side})"));
    assert_limit(1000, "bad-board-size", |side| format!("map\n{}end", ".\n".repeat(side)));
    assert_limit(1000, "bad-board-size", |side| format!("map\n{}\nend", ".".repeat(side)));
    assert_limit(1000, "bad-board-size", |side| format!("0\n1 {side}\n{}", ".".repeat(side)));
}

#[test]
fn a_game_has_100_players() {
    let names = |count| vec!["\"a\""; count].join(", ");
    assert_limit(100, "out-of-range", |count| format!("field 1 by 1\nplayers {count}"));
    assert_limit(100, "out-of-range", |count| format!("field 1 by 1\nplayers {}", names(count)));
    assert_limit(100, "out-of-range", |count| {
        format!("field 1 by 1\nplayers ([{}])", names(count))
    });
}

#[test]
fn ten_thousand_calls_may_be_in_progress() {
    assert_limit(10_000, "too-many-calls", |calls| {
        format!("to dive(n)\nif n > 1\ndive(n - 1)\nend\nend\ndive({calls})")
    });
}

/// A script that makes `big`, a text of 16 MiB.
const BIG_TEXT: &str = "let big = \"a\"\nrepeat 24 times\nbig = big + big\nend\n";

#[test]
fn values_hold_about_256_mib() {
    let keep = |copies| {
        format!(
            "{BIG_TEXT}let kept = []\nrepeat {copies} times\nadd big + \"b\" to kept\nend\nsay 1"
        )
    };
    assert_eq!(result(&keep(13)), says(1));
    assert_eq!(result(&keep(20)), Err("too-much-memory"));
}

#[test]
fn memory_that_is_shared_or_let_go_does_not_count() {
    let script = "let kept = []\nrepeat 40 times\nadd big to kept\nlet passing = big + \
                  \"b\"\nend\nsay size of kept";
    assert_eq!(result(&format!("{BIG_TEXT}{script}")), says(40));
}

#[test]
fn memory_that_a_call_is_replacing_does_not_count() {
    let script = "to copies(old)\nold = []\nrepeat 12 times\nadd big + \"b\" to old\nend\nreturn \
                  old\nend\nlet x = []\nx = copies(x)\nx = copies(x)\nsay size of x";
    assert_eq!(result(&format!("{BIG_TEXT}{script}")), says(12));
}

#[test]
fn a_long_chain_of_files_ends_in_an_error() {
    let files: Vec<_> =
        (0..200).map(|n| (format!("{n}.rw"), format!("use \"{}.rw\"", n + 1))).collect();
    let folder = folder_with(&Vec::from_iter(
        files.iter().map(|(name, text)| (name.as_str(), text.as_str())),
    ));
    let ran = run_in(folder.path(), &["run", "--errors", "short", "0.rw"], "");
    assert!(ran.status == 1 && ran.err.contains("error[nested-too-deep]"), "{ran:?}");
}
