//! rw's table of look-alike characters is the part of Unicode's that leads to plain ones.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use unicode_security::skeleton;

#[test]
fn the_table_of_look_alikes_is_unicodes() {
    let mut table = BTreeMap::<String, String>::new();
    // The later planes hold only ideographs, tags and private characters.
    for c in ('\u{80}'..='\u{1FFFF}').filter(|c| !c.is_whitespace()) {
        let plain: String = skeleton(&c.to_string()).collect();
        if plain.is_ascii() && !plain.is_empty() {
            table.entry(plain).or_default().push(c);
        }
    }
    let wanted: String = table.iter().map(|(plain, alike)| format!("{plain}\t{alike}\n")).collect();
    let fresh = Path::new(env!("CARGO_TARGET_TMPDIR")).join("look_alikes.txt");
    fs::write(&fresh, &wanted).unwrap();
    let kept = include_str!("../../src/analysis/mend/look_alikes.txt");
    assert!(kept == wanted, "copy {} to src/analysis/mend/", fresh.display());
}
