//! What `--feedback` writes. `web/tests/feedback.spec.ts` opens it in a browser.

use std::fs;

use tempfile::TempDir;

use crate::common::{folder_with, run_in};
use crate::school::*;
use crate::*;

/// What a page holds besides the viewer.
fn body(folder: &TempDir, name: &str) -> String {
    let page = fs::read_to_string(folder.path().join("back").join(name)).unwrap();
    page.split_once("<body>").unwrap().1.into()
}

/// The page for one solution, whose file has the exercise's own name.
fn feedback(exercise: &str, solution: &str) -> String {
    let folder = folder_with(&[
        ("hw.rw", exercise),
        ("in/hw.rw", solution),
        ("kit.rw", "to hush\nsay 1 / 0 # veiled\nend"),
    ]);
    run_in(folder.path(), &["grade", "hw.rw", "in", "--seed", "987654", "--feedback", "back"], "");
    body(&folder, "hw.html")
}

#[test]
fn a_page_has_points_messages_the_code_and_a_replay() {
    let folder = school(&[("in/Ada B/hw1.rw", ONE), ("in/bo/hw1.rw", TWO), ("in/bo/hi.rw", THREE)]);
    grade_homework(&folder, &["in", "--feedback", "back"]);
    let ada = body(&folder, "Ada B.html");
    for piece in [
        "Feedback for Ada B",
        "1 of 5 points",
        "1 of 2 points",
        "Z should end at the east edge",
        "moves",
        "\"frames\":[{",
        "Not handed in",
    ] {
        assert_has(&ada, piece);
    }
    let bo = body(&folder, "bo.html");
    assert_has(&bo, "<code>hi.rw</code> was not graded");
    assert!(!bo.contains("Ada") && !bo.contains("recording"), "{bo}");
}

#[test]
fn an_error_is_marked_in_the_learners_code() {
    let long = format!("say 1 / 0\n{}", "say 1\n".repeat(20_000));
    for slip in ["Z mvoes east 1", "say 1 / 0", &long] {
        let page = feedback(WALK, &format!("say 1\n{slip}\n"));
        assert_has(&page, "<i>2</i><code><mark>");
        assert_has(&page, "Line 2: ");
        assert_eq!(page.matches("<mark>").count(), 1);
    }
}

#[test]
fn neither_the_seed_nor_the_exercises_lines_show() {
    for (check, solution) in [
        ("expect size of said = veiled * 2", "say random(1, 9)"),
        ("expect veiled = 1 or veiled = 2", ""),
        ("say said[veiled]", ""),
        ("expect veiled = 1", &"# long\n".repeat(20_000)),
        ("say solution.twice(veiled)", ""),
        ("say solution.twice(veiled)", "to twice(a, b)\nreturn a\nend"),
        ("repeat while veiled > 0\nend", ""),
        ("", "use \"kit.rw\"\nhush"),
        ("", "arena 1 by 1\nB moves east 1"),
        ("", "say ask(\"?\")"),
    ] {
        let exercise = format!(
            "share \"kit.rw\"\nlet veiled = 7\n{}",
            duel(&format!("run solution as Z # veiled\n{check} # veiled"))
        );
        let page = feedback(&exercise, solution);
        assert_has(&page, "Failed");
        assert!(!page.contains("veiled") && !page.contains("987654"), "{page}");
    }
}

#[test]
fn names_messages_and_code_stay_text() {
    let tag = "<img src=x onerror=alert(1)>";
    let solution = format!("say \"</script>{tag}\"\nexpect false, \"`{tag}` &lt;\"");
    let files =
        [(format!("{tag}/{tag} hw1.rw"), solution.as_bytes()), (format!("{tag}/{tag}"), &[][..])];
    let folder = school(&[(
        "in.zip",
        &zipped(&files.each_ref().map(|(name, bytes)| (name.as_str(), *bytes))),
    )]);
    grade_homework(&folder, &["in.zip", "--feedback", "back"]);
    let page = fs::read_dir(folder.path().join("back")).unwrap().next().unwrap().unwrap();
    let page = fs::read_to_string(page.path()).unwrap();
    assert!(!page.contains("<img") && page.matches("</script>").count() == 2, "{page}");
    assert_has(&page, "&amp;lt;");
}

#[test]
fn every_row_has_its_own_page_whatever_its_file_holds() {
    let folder = school(&[
        ("in/a/x.rw", b"\0\x01"),
        ("in/a_x.rw", b""),
        ("in/A_X.zip", b"?"),
        ("in/b.rw", WALKS_FOR_EVER.as_bytes()),
    ]);
    fs::File::create(folder.path().join("in/huge.rw")).unwrap().set_len(40 << 20).unwrap();
    run_in(folder.path(), &["grade", "homework/hw1.rw", "in", "--feedback", "back"], "");
    for (page, piece) in [
        ("a_x.html", "not UTF-8 text"),
        ("a_x 2.html", "Z should end"),
        ("A_X_zip.html", "damaged"),
        ("b.html", "endless-loop"),
        ("huge.html", "larger than the limit"),
    ] {
        assert_has(&body(&folder, page), piece);
    }
}

#[test]
fn a_page_that_rw_did_not_write_is_never_replaced() {
    let folder = school(&[("in/ada/hw1.rw", TWO), ("back/ada.html", b"<p>Well done")]);
    let ran = grade_homework(&folder, &["in", "--feedback", "back"]);
    assert!(ran.status == 2 && ran.err.contains("ada.html"), "{ran:#?}");
    assert_eq!(fs::read(folder.path().join("back/ada.html")).unwrap(), b"<p>Well done");
}

#[test]
fn a_grading_that_fails_leaves_no_new_folder() {
    let folder = school(&[]);
    fs::create_dir(folder.path().join("old")).unwrap();
    for (exercise, back) in [("nope.rw", "old/made/deep"), ("homework", "old/made"), ("x", "old")] {
        let ran = run_in(folder.path(), &["grade", exercise, "gone", "--feedback", back], "");
        assert_eq!((ran.status, fs::read_dir(folder.path().join("old")).unwrap().count()), (2, 0));
    }
}
