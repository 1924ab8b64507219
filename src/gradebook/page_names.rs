//! Naming each pupil's page of feedback.

use std::collections::{HashMap, HashSet};

use super::{GradeRow, script_stem};

const LONGEST_NAME_BYTES: usize = 120;

/// For each row, what its page calls it and the page's file name, which is safe on any system and
/// never leads out of a folder.
pub(crate) fn page_names(rows: &[GradeRow], are_paths: bool) -> Vec<(&str, String)> {
    let mut names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
    if are_paths {
        // The folders that all share tell no row from another.
        let mut shared = names.first().copied().unwrap_or_default();
        shared = &shared[..shared.rfind(['/', '\\']).map_or(0, |at| at + 1)];
        for name in &names {
            while !name.starts_with(shared) {
                shared =
                    &shared[..shared[..shared.len() - 1].rfind(['/', '\\']).map_or(0, |at| at + 1)];
            }
        }
        names = names.iter().map(|name| &name[shared.len()..]).collect();
    }
    let (mut taken, mut tries) = (HashSet::new(), HashMap::new());
    let file_name = |name: &str| loop {
        let stem = file_stem(script_stem(name).filter(|_| are_paths).unwrap_or(name));
        let count: &mut usize = tries.entry(stem.to_lowercase()).or_default();
        *count += 1;
        let file =
            if *count == 1 { format!("{stem}.html") } else { format!("{stem} {count}.html") };
        if taken.insert(file.to_lowercase()) {
            break file;
        }
    };
    names.iter().copied().zip(names.iter().copied().map(file_name)).collect()
}

fn file_stem(name: &str) -> String {
    let safe = |c: char| if c.is_alphanumeric() || " -_(),'".contains(c) { c } else { '_' };
    let stem: String = name.chars().map(safe).collect();
    let stem = stem[..stem.floor_char_boundary(LONGEST_NAME_BYTES)].trim().trim_start_matches('-');
    // Windows keeps these names for devices, whatever their ending.
    let device = stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase();
    let is_reserved = ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str());
    if is_reserved && (!device.is_empty() || stem.is_empty()) {
        format!("{stem}_")
    } else {
        stem.into()
    }
}
