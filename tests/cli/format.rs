//! `rw fmt`: what it does to files, and its statuses.

use std::fs;

use crate::common::{Ran, folder_with, repo, run_in};

const UNTIDY: &str = "IF 1<2\nsay  \"é\"\nend";
const TIDY: &str = "if 1 < 2\n  say \"é\"\nend\n";
const WRONG: &str = "say  (1\n";

/// What `rw fmt` says of a file, and the file's bytes afterwards.
fn format_bytes(bytes: &[u8]) -> (Ran, Vec<u8>) {
    let folder = folder_with(&[]);
    let path = folder.path().join("a.rw");
    fs::write(&path, bytes).unwrap();
    (run_in(folder.path(), &["fmt", "a.rw"], ""), fs::read(path).unwrap())
}

#[test]
fn check_names_the_untidy_files_and_changes_none() {
    let folder = folder_with(&[("a.rw", TIDY), ("b.rw", UNTIDY)]);
    let ran = run_in(folder.path(), &["fmt", "--check", "a.rw", "b.rw"], "");
    assert_eq!((ran.status, ran.out.as_str()), (1, "b.rw is not formatted.\n"));
    assert_eq!(fs::read_to_string(folder.path().join("b.rw")).unwrap(), UNTIDY);
    assert_eq!(run_in(folder.path(), &["fmt", "--check", "a.rw"], "").status, 0);
}

#[test]
fn a_bad_file_does_not_stop_the_others() {
    let folder = folder_with(&[("wrong.rw", WRONG), ("b.rw", UNTIDY)]);
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let ran = run_in(folder.path(), &["fmt", "wrong.rw", "b.rw"], "");
    assert!(ran.status == 1 && ran.err.contains("wrong.rw:1:"), "{ran:?}");
    assert_eq!([read("wrong.rw"), read("b.rw")], [WRONG, TIDY]);
    assert_eq!(run_in(folder.path(), &["fmt", "missing.rw", "b.rw"], "").status, 2);
}

#[test]
fn standard_input_always_comes_back() {
    for (input, status, out) in [(UNTIDY, 0, TIDY), (WRONG, 1, WRONG)] {
        let ran = run_in(&repo(""), &["fmt", "-"], input);
        assert_eq!((ran.status, ran.out.as_str()), (status, out));
    }
}

#[test]
fn the_encoding_and_the_line_ends_are_kept() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let (ran, bytes) = format_bytes(&encode(UNTIDY));
        assert_eq!((ran.status, bytes), (0, encode(TIDY)));
    }
}

#[test]
fn a_course_input_and_bytes_that_would_be_lost_are_left_alone() {
    let course = fs::read(repo("examples/course.txt")).unwrap();
    for (before, status) in [(&course[..], 0), (b"say  1 # caf\xE9\n", 1)] {
        let (ran, after) = format_bytes(before);
        assert!(ran.status == status && ran.err.contains("left as it is"), "{ran:?}");
        assert_eq!(after, before);
    }
}
