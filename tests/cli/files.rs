//! Files as people save them, and things that are not scripts at all.

use std::fs;

use crate::common::{Ran, folder_with, run_in};

const SCRIPT: &str = "# café\nmap\n  Z . B\nend\nZ shoots east\nsay \"né\", [1,\n  2]\n";
const COURSE_INPUT: &str = "2\nQ 100\nR 250\n2 3\nQ.R\n...\nQ shoots east\nR moves south 1\n!\n";

fn run(bytes: &[u8]) -> Ran {
    let folder = folder_with(&[]);
    fs::write(folder.path().join("a.rw"), bytes).unwrap();
    run_in(folder.path(), &["a.rw", "--errors", "short"], "")
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_ordinary_way_to_save_a_file_reads_the_same() {
    for clean in [SCRIPT, COURSE_INPUT] {
        let expected = run(clean.as_bytes());
        assert!(expected.status == 0 && expected.err.is_empty(), "{expected:?}");
        let windows = clean.replace('\n', "\r\n");
        let variants = [
            utf16(&windows, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
            format!("\u{FEFF}{windows}").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " \t\n\n").into(),
            clean.replace(' ', "\u{A0}").into(),
            clean.trim_end().into(),
        ];
        for variant in variants {
            assert_eq!(run(&variant), expected, "{}", variant.escape_ascii());
        }
    }
}

#[test]
fn entries_and_answers_on_a_pipe_are_read_as_a_script_is() {
    let folder = folder_with(&[("a.rw", "say ask(\"\") + ask(\"\")")]);
    // In UTF-16, one byte of `Ċ` is that of a line end.
    for (arguments, input) in
        [(["repl"], "let a = ask(\"\")\r\nĊ\r\nsay a + \"😀\""), (["a.rw"], "Ċ\n😀\n")]
    {
        let marked = format!("\u{FEFF}{input}").into();
        for bytes in [utf16(input, u16::to_le_bytes), utf16(input, u16::to_be_bytes), marked] {
            assert_eq!(run_in(folder.path(), &arguments, bytes).out, "Ċ😀\n");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn use_works_in_a_folder_whose_name_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;

    let outer = folder_with(&[
        ("in/a.rw", "use \"lib/b.rw\"\nsya twice(base)\n"),
        ("in/lib/b.rw", "use \"c.rw\"\nlet base = 21\nto twice(n)\n  return n * two\nend\n"),
        ("in/lib/c.rw", "let two = 2\n"),
        ("in/out/.keep", ""),
    ]);
    let folder = outer.path().join(std::ffi::OsStr::from_bytes(b"caf\xE9"));
    fs::rename(outer.path().join("in"), &folder).unwrap();
    for (arguments, printed) in [(&["check", "--fix"][..], ""), (&[], "42\n"), (&["repl"], "42\n")]
    {
        let output = crate::common::rw().args(arguments).arg(folder.join("a.rw")).output().unwrap();
        assert!(output.status.success() && output.stdout == printed.as_bytes(), "{output:?}");
    }
    assert_eq!(run_in(&folder, &["repl"], ":load a.rw\n:save out/saved.rw\n").err, "");
    assert_eq!(run_in(&folder, &["-q", "out/saved.rw"], "").out, "42\n");
}

#[test]
fn another_encoding_is_harmless_in_a_comment_and_named_elsewhere() {
    assert_eq!(run(b"# caf\xE9\nsay 1\n").out, "1\n");
    let ran = run(b"say 1\nsay \"caf\xE9\"\n");
    assert!(ran.status == 1 && ran.err.starts_with("a.rw:2:9: error[file-not-text]"), "{ran:?}");
}

#[test]
fn bytes_that_are_not_text_get_one_error() {
    let ran = run(&(0..=255).cycle().take(5000).collect::<Vec<u8>>());
    assert!(
        ran.status == 1 && ran.err.contains("file-not-text") && ran.err.lines().count() == 1,
        "{ran:?}"
    );
}

#[test]
fn an_empty_file_is_an_empty_script() {
    assert_eq!(run(b""), Ran { status: 0, out: String::new(), err: String::new() });
}

#[test]
fn a_missing_file_and_a_folder_are_named_as_such() {
    let folder = folder_with(&[("inside/a.rw", "")]);
    for (path, cause) in [("missing.rw", "there is no such file"), ("inside/", "it is a folder")] {
        let ran = run_in(folder.path(), &[path, "--errors", "json"], "");
        let report: serde_json::Value = serde_json::from_str(&ran.err).unwrap();
        assert_eq!(
            (ran.status, &report["code"], &report["file"]),
            (2, &"unreadable-file".into(), &path.into())
        );
        assert!(report["message"].as_str().unwrap().contains(cause), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_never_ends_is_refused() {
    let folder = folder_with(&[("a.rw", "use \"/dev/zero\"")]);
    assert!(run_in(folder.path(), &["/dev/zero"], "").err.contains("file-too-large"));
    assert!(run_in(folder.path(), &["a.rw"], "").err.contains("not an ordinary file"));
}
