//! Zips that are damaged, locked, or past the limits.

use std::fs;
use std::io::Cursor;

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::common::run_in;
use crate::school::*;
use crate::*;

/// Writes `bytes` at an offset in each entry of a zip's directory.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let starts: Vec<usize> =
        (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    for start in starts {
        zip[start + offset..][..bytes.len()].copy_from_slice(bytes);
    }
    zip
}

fn encrypted() -> Vec<u8> {
    patched(zipped(&[("hw1.rw", TWO)]), 8, &[1])
}

/// A zip of scripts that each say they are this large.
fn claiming(count: usize, size: u32) -> Vec<u8> {
    let names: Vec<String> = (0..count).map(|n| format!("hw1_pupil{n}.rw")).collect();
    let files: Vec<_> = names.iter().map(|name| (name.as_str(), TWO)).collect();
    patched(zipped(&files), 24, &size.to_le_bytes())
}

/// Each row of `hw1` graded alone, with its error's code and message.
fn rows(zip: &[u8]) -> Vec<String> {
    let folder = school(&[("in.zip", zip)]);
    let ran =
        run_in(folder.path(), &["grade", "homework/hw1.rw", "in.zip", "--format", "json"], "");
    let class: Value = serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"));
    let line = |row: &Value| {
        let parts = [&row["submission"], &row["error"]["code"], &row["error"]["message"]];
        parts.iter().filter_map(|part| part.as_str()).collect::<Vec<_>>().join(" ")
    };
    class["submissions"].as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_refused(zip: &[u8], why: &str) {
    let folder = school(&[("in.zip", zip)]);
    for exercise in ["homework", "homework/hw1.rw"] {
        let ran = run_in(folder.path(), &["grade", exercise, "in.zip"], "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""));
        assert_has(&ran.err, "`in.zip` can't be read");
        assert_has(&ran.err, why);
    }
}

#[test]
fn a_bad_download_is_refused_by_name() {
    let whole = zipped(&[("ada/hw1.rw", TWO)]);
    assert_refused(&whole[..whole.len() / 2], "damaged");
    assert_refused(b"", "damaged");
    assert_refused(&encrypted(), "encrypted");
    assert_refused(&claiming(70, 32 << 20), "unpacks to more than 2,048 MiB");
}

#[test]
fn too_many_entries_are_refused() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    (0..=100_000).for_each(|n| zip.start_file(n.to_string(), stored).unwrap());
    assert_refused(&zip.finish().unwrap().into_inner(), "more than 100,000 entries");
}

#[test]
fn two_entries_of_one_name_are_not_lost_unseen() {
    let mut zip = zipped(&[("a.rw", TWO), ("b.rw", ONE)]);
    let at = zip.windows(4).rposition(|name| name == b"b.rw").unwrap();
    zip[at] = b'a';
    assert_refused(&zip, "two files of one name");
}

#[test]
fn a_pupils_bad_zip_costs_only_that_row() {
    let deep = (0..3).fold(zipped(&[("hw1.rw", TWO)]), |zip, _| zipped(&[("in.zip", &zip)]));
    for (zip, why) in [
        (b"PK\x03\x04".to_vec(), "damaged"),
        (encrypted(), "encrypted"),
        (claiming(9, 32 << 20), "unpacks to more than 256 MiB"),
        (deep, "too deep"),
    ] {
        let files: Files<'_> = &[("ada/hw1.rw", TWO), ("bo/work.zip", &zip), ("cy/hw1.rw", ONE)];
        let folder = school(&[("in.zip", &zipped(files))]);
        let book = gradebook(&folder, &["in.zip"]);
        assert_eq!(summary(&book), ["ada: 2 -", "bo: 0 0", "cy: 1 -"]);
        assert_has(book["pupils"][1]["work"][0]["error"]["message"].as_str().unwrap(), why);
        let ran = grade_homework(&folder, &["in.zip"]);
        assert!(ran.status == 2 && ran.err.contains("unreadable  in.zip/bo/work.zip"), "{ran:#?}");
    }
}

#[test]
fn a_bad_zip_beside_good_files_is_named() {
    assert_export(
        &[("ada/hw1.rw", TWO), ("ada/hw10.rw", THREE), ("ada/old.zip", b"?"), ("bo.zip", b"?")],
        &["ada: 2 3", "bo: 0 0", "skipped ada/old.zip"],
    );
}

#[test]
fn an_entry_that_is_too_large_or_lies_about_its_size_costs_its_own_row() {
    assert_has(&rows(&claiming(1, 1 << 30))[0], "in.zip/hw1_pupil0.rw file-too-large");
    assert_has(&rows(&claiming(1, 5))[0], "unreadable-file");
    let mut zip = zipped(&[("a.rw", TWO), ("b.rw", TWO)]);
    zip[40] ^= 0xFF;
    let rows = rows(&zip);
    assert_has(&rows[0], "damaged");
    assert_eq!(rows[1], "in.zip/b.rw");
}

#[test]
fn one_exercise_is_graded_through_zips_and_names_what_it_passes_over() {
    let upload = zipped(&[("work\\a.rw.txt", TWO), ("notes.pdf", b"")]);
    let zip = zipped(&[("./ada.zip", &upload), ("bo/", b""), (".git/a.rw", ONE)]);
    assert_eq!(rows(&zip), ["in.zip/ada.zip/work/a.rw.txt"]);
    let folder = school(&[("in.zip", &zip)]);
    let ran =
        run_in(folder.path(), &["grade", "homework/hw1.rw", "in.zip", "--format", "json"], "");
    let class: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(class["skipped"], json!(["in.zip/ada.zip/notes.pdf", "in.zip/bo"]));
    assert_eq!((ran.status, ran.err.matches("warning").count()), (0, 1));
    assert_has(&ran.err, "in.zip/bo: it has no files in it");
}

#[test]
fn a_name_in_a_zip_never_decides_where_a_file_is_written() {
    let names = [
        "../../a/hw1.rw",
        "/tmp/b/hw1.rw",
        "..\\c\\hw1.rw",
        "../hw1.rw",
        "CON/hw1.rw",
        "con/hw1.rw",
    ];
    let folder = school(&[("deep/in.zip", &zipped(&names.map(|name| (name, TWO))))]);
    for exercise in ["homework", "homework/hw1.rw"] {
        let ran = run_in(
            folder.path(),
            &["grade", exercise, "deep/in.zip", "--feedback", "deep/out"],
            "",
        );
        assert_has(&ran.err, "of feedback");
        let out = folder.path().join("deep/out");
        let all = walkdir::WalkDir::new(folder.path())
            .into_iter()
            .map(|entry| entry.unwrap().into_path());
        let pages: Vec<_> =
            all.filter(|path| path.extension().is_some_and(|ending| ending == "html")).collect();
        assert!(pages.iter().all(|page| page.parent() == Some(&out)), "{pages:?}");
        assert_has(&ran.err, &format!("Wrote {} pages", pages.len()));
        fs::remove_dir_all(out).unwrap();
    }
}
