//! Two exercises, answers to them, and exports to put those in.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::Value;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Ran, folder_with, run_in};
use crate::*;

/// Worth 3, where `WALK` is worth 2.
pub(crate) const GREET: &str =
    "case \"greets\" worth 3\n  run solution\n  expect said = [\"hi\"], \"say hi\"\nend\n";

/// Full marks for `hw1`.
pub(crate) const TWO: &[u8] = WALKS_TO_THE_EDGE.as_bytes();
/// Half marks for `hw1`.
pub(crate) const ONE: &[u8] = WALKS_THREE_STEPS.as_bytes();
/// Full marks for `hw10`.
pub(crate) const THREE: &[u8] = b"say \"hi\"\n";

/// A name that ends in `/` is an empty folder.
pub(crate) type Files<'a> = &'a [(&'a str, &'a [u8])];

pub(crate) fn zipped(files: Files<'_>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        if name.ends_with('/') {
            zip.add_directory(*name, SimpleFileOptions::default()).unwrap();
        } else {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// A folder with `homework/` and these files.
pub(crate) fn school(files: Files<'_>) -> TempDir {
    let folder = folder_with(&[
        ("homework/hw1.rw", WALK),
        ("homework/hw10.rw", GREET),
        ("homework/model answer.rw", WALKS_TO_THE_EDGE),
    ]);
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(if name.ends_with('/') { &path } else { path.parent().unwrap() })
            .unwrap();
        if !name.ends_with('/') {
            fs::write(path, bytes).unwrap();
        }
    }
    folder
}

pub(crate) fn grade_homework(folder: &TempDir, arguments: &[&str]) -> Ran {
    run_in(folder.path(), &[&["grade", "homework"], arguments].concat(), "")
}

pub(crate) fn gradebook(folder: &TempDir, paths: &[&str]) -> Value {
    let ran = grade_homework(folder, &[paths, &["--format", "json"]].concat());
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{ran:#?}"))
}

/// A line for each pupil, with the points for each exercise or `-`, then one for each path that is
/// left out.
pub(crate) fn summary(book: &Value) -> Vec<String> {
    let list = |value: &Value| value.as_array().unwrap().clone();
    let points = |work: &Value| {
        if work["submission"].is_null() { "-".into() } else { work["points"].to_string() }
    };
    let pupil = |pupil: &Value| {
        let each: Vec<String> = list(&pupil["work"]).iter().map(points).collect();
        format!("{}: {}", pupil["pupil"].as_str().unwrap(), each.join(" "))
    };
    let mut lines: Vec<String> = list(&book["pupils"]).iter().map(pupil).collect();
    for key in ["unmatched", "skipped"] {
        let line = |path: &Value| format!("{key} {}", path.as_str().unwrap().replace('\\', "/"));
        lines.extend(list(&book[key]).iter().map(line));
    }
    lines
}

/// Grades the files as a folder and as a zip. In `expected`, paths are from the export down.
#[track_caller]
pub(crate) fn assert_export(files: Files<'_>, expected: &[&str]) {
    let names: Vec<String> = files.iter().map(|(name, _)| format!("export/{name}")).collect();
    let zip = zipped(files);
    let mut all = vec![("export.zip", &zip[..])];
    all.extend(names.iter().zip(files).map(|(name, (_, bytes))| (name.as_str(), *bytes)));
    let folder = school(&all);
    for path in ["export", "export.zip"] {
        let lines = summary(&gradebook(&folder, &[path]));
        let lines: Vec<String> =
            lines.iter().map(|line| line.replacen(&format!(" {path}/"), " ", 1)).collect();
        assert_eq!(lines, expected, "{path}");
    }
}
