//! Holds the source's imports to the table in `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::common::{files_under, repo};

/// Each part with all that it may use, directly or not. A row names only the rows above it.
fn allowed() -> BTreeMap<String, BTreeSet<String>> {
    let page = fs::read_to_string(repo("docs/architecture.md")).unwrap();
    let table = page
        .split("| Part |")
        .nth(1)
        .unwrap()
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let mut allowed: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for row in table {
        let cells: Vec<&str> = row.split('|').collect();
        let part = cells[1].trim().trim_matches('`').to_string();
        let named = cells[3].split('`').skip(1).step_by(2);
        let reach = named.flat_map(|name| allowed[name].clone()).chain([part.clone()]).collect();
        allowed.insert(part, reach);
    }
    allowed
}

#[test]
fn imports_follow_the_arrows() {
    let allowed = allowed();
    for path in files_under("src", "rs") {
        let relative = path.strip_prefix(repo("src")).unwrap().with_extension("");
        let part = relative.iter().next().unwrap().to_str().unwrap();
        if matches!(part, "lib" | "main") {
            continue;
        }
        for after in fs::read_to_string(&path).unwrap().split("crate::").skip(1) {
            let names = after
                .strip_prefix('{')
                .map_or(after.split(|c: char| !c.is_alphanumeric()).next(), |list| {
                    list.split('}').next()
                });
            for name in names.unwrap().split(',').map(str::trim).filter(|name| !name.is_empty()) {
                // The crate's root exports only what the session lets through.
                let used = if allowed.contains_key(name) { name } else { "session" };
                assert!(allowed[part].contains(used), "{} uses {name}", path.display());
            }
        }
    }
}
