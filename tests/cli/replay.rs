//! What `--html` writes. `web/tests/replay.spec.ts` plays it in a browser.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Ran, folder_with, run_in};

const WALK: &str = "map\n  Z . *\nend\nlet far = 2\nZ moves east far\nsay \"done\"\n";

/// Runs with `--html`, and gives the page and the recording in it.
fn record(files: &[(&str, &str)], arguments: &[&str], input: &str) -> (Ran, String, Value) {
    let folder = folder_with(files);
    let ran = run_in(folder.path(), &[arguments, &["--html", "out.html"]].concat(), input);
    let page = fs::read_to_string(folder.path().join("out.html")).unwrap();
    let data = page.split("id=\"recording\">").nth(1).unwrap().split("</script>").next().unwrap();
    let recording = serde_json::from_str(data).unwrap();
    (ran, page, recording)
}

fn frames(recording: &Value) -> &[Value] {
    recording["frames"].as_array().unwrap()
}

fn printed(recording: &Value) -> Vec<&str> {
    let lines = frames(recording).iter().filter_map(|frame| frame["output"][1].as_array());
    lines.flatten().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn a_run_prints_the_same_and_has_a_frame_for_each_line() {
    let files = [("a.rw", WALK)];
    let (ran, page, recording) = record(&files, &["run", "a.rw"], "");
    assert_eq!(ran.out, run_in(folder_with(&files).path(), &["run", "a.rw"], "").out);
    assert!(page.len() <= 100_000, "{}", page.len());
    let lines = frames(&recording).iter().map(|frame| frame["line"][1].clone());
    assert_eq!(Value::from_iter(lines), json!([1, 4, 5, 6, 6]));
    assert_eq!(frames(&recording)[3]["gesture"]["to"], json!([0, 2]));
}

#[test]
fn the_replay_has_the_runs_own_answers_and_random_numbers() {
    let script = "say ask(\"?\") + text(random(1, 1000000000))\n";
    let (ran, _, recording) = record(&[("a.rw", script)], &["run", "a.rw"], "Ada\n");
    let said = *printed(&recording).last().unwrap();
    assert!(said.starts_with("Ada") && ran.out.trim_end().ends_with(said), "{said} {}", ran.out);
}

#[test]
fn text_cannot_end_the_element_that_holds_it() {
    let script = "say \"</script><!--<script>\"\n";
    let (_, page, recording) = record(&[("a.rw", script)], &["run", "a.rw"], "");
    assert_eq!((page.matches("</script").count(), page.matches("<!--").count()), (2, 0));
    assert_eq!(printed(&recording), ["</script><!--<script>"]);
}

#[test]
fn a_long_run_keeps_its_start_and_its_end() {
    let script = "for i from 1 to 100000\n  say i\nend\n";
    let (_, page, recording) = record(&[("a.rw", script)], &["run", "a.rw"], "");
    let printed = printed(&recording);
    assert_eq!((printed[0], printed[printed.len() - 1]), ("1", "100000"));
    assert!(recording["gap"][1].as_u64().unwrap() > 90_000 && page.len() < 1_200_000);
}

#[test]
fn a_failure_and_a_refusal_each_get_their_card() {
    for (script, code) in [("say [1][3]\n", "bad-place"), ("sya 1\n", "misspelt-word")] {
        let (ran, _, recording) = record(&[("a.rw", script)], &["run", "a.rw"], "");
        assert_eq!((ran.status, &recording["cards"][0]["code"]), (1, &json!(code)));
    }
}

#[test]
fn a_tests_replay_holds_nothing_of_the_exercise() {
    let exercise = "case \"c\"\n  map\n    Z . .\n  end\n  let secret = 7\n  say \"secret\"\n  \
                    run solution as Z\n  expect column of Z = secret - 5, \"go on\"\nend\n";
    let files = [("e.rw", exercise), ("s.rw", "Z moves east 1\n")];
    let arguments = ["test", "e.rw", "s.rw", "--case", "c", "--seed", "987654"];
    let (_, page, recording) = record(&files, &arguments, "");
    assert_eq!(frames(&recording)[0]["line"], json!(["s.rw", 1]));
    assert!(page.contains("go on") && !page.contains("secret") && !page.contains("987654"));
}

#[test]
fn a_replay_never_replaces_other_work() {
    let files = [
        ("a.rw", WALK),
        ("b.rw", WALK),
        ("notes.txt", "mine"),
        ("index.html", "<!doctype html>\n<p>Hi"),
    ];
    let folder = folder_with(&files);
    for _ in 0..2 {
        assert_eq!(run_in(folder.path(), &["run", "--html", "own.html", "a.rw"], "").status, 0);
    }
    for (target, text) in files {
        let ran = run_in(folder.path(), &["run", "--html", target, "a.rw"], "");
        assert_eq!((ran.status, &*ran.out), (2, ""));
        assert_eq!(fs::read_to_string(folder.path().join(target)).unwrap(), text);
    }
}
