//! Opening what is to be graded against: one exercise, or a folder of them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Reporter;
use crate::cli::classroom::open_exercise;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console, files};
use crate::diagnostic::wording::visible;
use crate::exercise::{Exercise, Unusable, has_case};
use crate::gradebook::{Assignment, Titles, natural_order, script_stem};
use crate::session::{Silent, unreadable};

/// The exercises, with their titles if they make a gradebook.
type Opened = (Vec<Assignment>, Option<Titles>);

/// Gives `None` if an exercise has an error, which has then been reported.
pub(super) fn open(path: &Path, console: &mut Console) -> Result<Option<Opened>, CliError> {
    if path != "-" && path.is_dir() {
        return open_folder(path, console);
    }
    let Some(exercise) = open_exercise(path, console)? else { return Ok(None) };
    if !exercise.outline.needs_solution {
        let name = visible(exercise.source.name());
        return Err(CliError::Message(format!(
            "no case in `{name}` has `run solution`, so it can't grade one"
        )));
    }
    let title = title_of(path).unwrap_or_else(|| "The exercise".into());
    Ok(Some((vec![Assignment { title, exercise }], None)))
}

fn open_folder(folder: &Path, console: &mut Console) -> Result<Option<Opened>, CliError> {
    let (mut assignments, mut ungraded, mut is_sound) = (Vec::new(), Vec::new(), true);
    for (title, path) in scripts_in(folder)? {
        let source = files::read_ordinary_source(&path)?;
        let has_case = has_case(&source);
        let mut host = Silent::with_files_of(console);
        let checked = Exercise::check(source, &mut host);
        let diagnostics = host.diagnostics;
        match checked {
            Ok(exercise) if exercise.outline.needs_solution => {
                assignments.push(Assignment { title, exercise });
            }
            // To leave out a broken exercise would change every total.
            Err(Unusable::HasErrors) if has_case => is_sound = false,
            // A helper or a model answer may lie beside the exercises.
            Ok(_) | Err(_) => {
                ungraded.push(title);
                continue;
            }
        }
        diagnostics.into_iter().for_each(|diagnostic| console.report(diagnostic));
    }
    if !is_sound {
        return Ok(None);
    }
    if assignments.is_empty() {
        return Err(CliError::Message(format!(
            "no `.rw` file in {} has a case that runs a solution; the exercises come first, \
             then the class's work",
            shown(folder)
        )));
    }
    let titles = Titles::new(assignments.iter().map(|one| one.title.as_str())).map_err(|pair| {
        let [a, b] = pair.map(|index| visible(assignments[index].exercise.source.name()));
        CliError::Message(format!(
            "`{a}` and `{b}` have such like names that a pupil's file would match both; rename one"
        ))
    })?;
    Ok(Some((assignments, Some(titles.with_ungraded(&ungraded)))))
}

/// With their titles, in the order that a person would list them.
fn scripts_in(folder: &Path) -> Result<Vec<(String, PathBuf)>, CliError> {
    let paths: Vec<PathBuf> = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .map_err(|error| Box::new(unreadable(&folder.to_string_lossy(), &error)))?;
    let titled = paths.into_iter().filter_map(|path| Some((title_of(&path)?, path)));
    let mut scripts: Vec<_> = titled
        .filter(|(title, path)| !title.is_empty() && !title.starts_with('.') && !path.is_dir())
        .collect();
    // Word by word, so that `11a-b` comes after `11-c`.
    let words = |title: &str| Vec::from_iter(title.split(['-', '_', ' ']).map(natural_order));
    scripts.sort_by_cached_key(|(title, path)| (words(title), path.clone()));
    Ok(scripts)
}

fn title_of(path: &Path) -> Option<String> {
    script_stem(&path.file_name()?.to_string_lossy()).map(String::from)
}
