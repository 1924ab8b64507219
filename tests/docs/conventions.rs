//! Holds the source to the conventions in `docs/architecture.md` that no lint sees.

use std::collections::HashMap;
use std::fs;

use crate::common::{files_under, repo};

/// rustfmt leaves comments, strings and macros as they are.
#[test]
fn no_line_is_wider_than_100_columns() {
    for path in
        ["src", "tests", "benches", "examples"].iter().flat_map(|folder| files_under(folder, "rs"))
    {
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            assert!(line.chars().count() <= 100, "{}:{number}", path.display());
        }
    }
}

/// Anything else on the heap would escape the memory limit.
#[test]
fn values_reach_the_heap_only_through_shared() {
    let source = fs::read_to_string(repo("src/value/mod.rs")).unwrap();
    let variants = source.split("enum Value {").nth(1).unwrap().split('}').next().unwrap();
    for payload in variants.lines().filter_map(|line| line.strip_suffix("),")?.split('(').nth(1)) {
        let is_plain = ["i64", "bool", "Robot", "Direction"].contains(&payload);
        assert!(is_plain || payload.starts_with("Shared<"), "{payload}");
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut seen = HashMap::new();
    for path in files_under("src", "rs") {
        for line in fs::read_to_string(&path)
            .unwrap()
            .lines()
            .filter(|line| !line.starts_with([' ', '/', '#']))
        {
            let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).collect();
            if let Some(pair) =
                words.windows(2).find(|pair| ["struct", "enum", "trait", "type"].contains(&pair[0]))
            {
                assert_eq!(seen.insert(pair[1].to_string(), path.clone()), None, "{}", pair[1]);
            }
        }
    }
    assert!(seen.contains_key("Session"));
}

/// `cargo install --git` looks for packages in every folder that is not hidden.
#[test]
fn cargo_install_finds_only_one_package() {
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "target" || name == "node_modules")
    };
    let entries = walkdir::WalkDir::new(repo("")).into_iter().filter_entry(is_searched);
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let manifests: Vec<_> = paths.filter(|path| path.ends_with("Cargo.toml")).collect();
    assert_eq!(manifests, [repo("Cargo.toml")]);
}
