//! Beginners' mistakes that show only in a run, and what rw must and must not say about each.
//!
//! `running.txt` holds the cases, which are model-written. The line at fault ends in a comment that
//! names the code. The other lines are the script, but for these:
//!
//! | Line | Means |
//! |---|---|
//! | `== NAME` | a case starts |
//! | `< TEXT` | a line of input |
//! | `> TEXT` | the message, a label, the help, or `fix: ` and the fixed line, has this |
//! | `! TEXT` | none of them has this |

use crate::answers::{Json, diagnostics};
use crate::common::{Ran, folder_with, run_in};

fn run(script: &str, form: &str, input: &str) -> Ran {
    let folder = folder_with(&[("mine.rw", script)]);
    let arguments =
        ["run", "--quiet", "--seed=1", "--max-steps=100000", "--errors", form, "mine.rw"];
    run_in(folder.path(), &arguments, input)
}

/// All that a diagnostic says, and its line once it is fixed.
fn wording(error: &Json, line: &str) -> String {
    let labels = error["labels"].as_array().unwrap().iter().map(|label| &label["text"]);
    let pieces = [&error["message"], &error["help"]].into_iter().chain(labels);
    let mut words: Vec<String> = pieces.filter_map(Json::as_str).map(String::from).collect();
    let edits = error["fix"].as_array().map_or(&[][..], Vec::as_slice);
    let mut fixed = line.to_string();
    for edit in edits.iter().rev() {
        let [start, end] = ["column", "end_column"].map(|key| edit[key].as_u64().unwrap() as usize);
        fixed.replace_range(start - 1..end - 1, edit["text"].as_str().unwrap());
    }
    words.extend((!edits.is_empty()).then(|| format!("fix: {}", fixed.trim())));
    words.join("\n")
}

/// What is wrong with rw's answer to a case.
fn fault_in(case: &str) -> Option<String> {
    let (name, rest) = case.split_once('\n').unwrap();
    let marked = |mark: &'static str| rest.lines().filter_map(move |line| line.strip_prefix(mark));
    let is_script = |line: &&str| !["< ", "> ", "! "].iter().any(|mark| line.starts_with(mark));
    let script: Vec<&str> = rest.lines().filter(is_script).collect();
    let (number, (line, code)) = (1_u64..)
        .zip(&script)
        .find_map(|(number, line)| Some((number, line.split_once("  # ")?)))
        .unwrap();
    let ran = run(&script.join("\n"), "json", &marked("< ").collect::<Vec<_>>().join("\n"));
    let Some(error) = diagnostics(&ran).pop() else { return Some(format!("{name}: {ran:?}")) };
    let words = wording(&error, line);
    let is_right = (&error["code"], &error["line"]) == (&code.into(), &number.into())
        && marked("> ").all(|text| words.contains(text))
        && !marked("! ").any(|text| words.contains(text));
    (!is_right).then(|| format!("{name}: {} on line {}\n{words}\n", error["code"], error["line"]))
}

#[test]
fn each_mistake_is_explained_by_its_cause() {
    let cases = include_str!("running.txt").strip_prefix("== ").unwrap().split("\n== ");
    let faults: Vec<String> = cases.filter_map(fault_in).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_refused_answer_is_told_why_on_standard_error() {
    let script = "say ask_number(\"a? \"), ask_numbers(\"b? \", 2)";
    let ran = run(script, "rich", "2.5\n\n1 2\n99999999999999999999\n7\n8\n8 x\n8 9\n");
    assert_eq!((ran.status, &*ran.out), (0, "a? a? a? a? a? b? b? b? 7 [8, 9]\n"));
    let reasons: Vec<&str> = ran.err.lines().map(|line| line.split(':').next().unwrap()).collect();
    let expected = [
        "`2.5` is not a whole number",
        "the line has no number",
        "that is 2 numbers",
        "`99999999999999999999` has too many digits",
        "that is 1 number",
        "`x` is not a whole number",
    ];
    assert_eq!(reasons, expected);
}

#[test]
fn refusals_outlast_the_limit_on_warnings_but_not_a_flood() {
    let ran = run("say ask_number(\"\")", "rich", &("no\n".repeat(500) + "1\n"));
    assert_eq!((ran.status, &*ran.out, ran.err.lines().count()), (0, "1\n", 100));
}

#[test]
fn a_solution_is_not_told_to_do_what_it_may_not() {
    let exercise = "case \"one\"\n  map\n    Z . .\n  end\n  run solution\nend\n";
    for (solution, code, forbidden) in [
        ("B moves east 1", "unplaced-robot", "robot B at"),
        ("cut 0 0", "wrong-game", "field"),
        ("for n from 1 to 99999999\n  let idle = n\nend", "too-many-steps", "--max-steps"),
    ] {
        let folder = folder_with(&[("task.rw", exercise), ("mine.rw", solution)]);
        let arguments = ["test", "--max-steps=1000", "--errors=json", "task.rw", "mine.rw"];
        let error = diagnostics(&run_in(folder.path(), &arguments, "")).pop().unwrap();
        assert_eq!(error["code"], code);
        assert!(!error["help"].as_str().unwrap().contains(forbidden), "{error}");
    }
}
