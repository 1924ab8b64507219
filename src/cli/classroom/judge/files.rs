//! The folders of `--cases` and `--save`, whose files are named as the course's are.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Options;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console, files, write_atomically};
use crate::judge::{Battle, Breach};

/// The folder's `input*.txt` files. One that can't be read or used is left out, with a warning.
pub(super) fn read_cases(
    folder: &Path,
    options: &Options,
    console: &mut Console,
) -> Result<Vec<Battle>, CliError> {
    let entries = fs::read_dir(folder).map_err(|error| {
        CliError::Message(format!("the folder {} can't be read: {error}", shown(folder)))
    })?;
    let is_input = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with("input") && name.ends_with(".txt")
    };
    let mut paths: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(is_input).collect();
    if paths.is_empty() {
        return Err(CliError::Message(format!(
            "{} has no file named like `input1.txt`",
            shown(folder)
        )));
    }
    paths.sort();
    let read = |path: &PathBuf| {
        let source = files::read_ordinary_source(path).map_err(|error| error.message().to_string());
        let battle = source.and_then(|source| Battle::read(source, options.clone()));
        battle
            .map_err(|reason| {
                console.remark(&format!("warning: {} is left out: {reason}", shown(path)))
            })
            .ok()
    };
    Ok(paths.iter().filter_map(read).collect())
}

pub(super) fn make_folder(folder: &Path) -> Result<(), CliError> {
    fs::create_dir_all(folder).map_err(|error| {
        CliError::Message(format!("the folder {} can't be made: {error}", shown(folder)))
    })
}

/// Gives the path of the input. It takes the first number that writes over nothing.
pub(super) fn save(breach: &Breach, folder: &Path) -> Result<PathBuf, CliError> {
    let texts = [breach.battle.to_string(), breach.expected()];
    let mut number = 0;
    loop {
        number += 1;
        let paths = ["input", "output"].map(|name| folder.join(format!("{name}{number}.txt")));
        let holds = |(path, text): (&PathBuf, &String)| {
            files::read_used(path).is_ok_and(|own| own == text.as_bytes())
        };
        if paths.iter().all(|path| path.symlink_metadata().is_err()) {
            paths
                .iter()
                .zip(&texts)
                .try_for_each(|(path, text)| write_atomically(path, text.as_bytes()))?;
        } else if !paths.iter().zip(&texts).all(holds) {
            continue;
        }
        let [input, _] = paths;
        return Ok(input);
    }
}
