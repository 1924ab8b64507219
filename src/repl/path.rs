//! The path that follows a command. It is the rest of the line, so it seldom needs quotes.

use crate::ide::{Completion, Completions, Vocabulary};

const QUOTES: [char; 2] = ['"', '\''];

pub(super) fn unquoted(path: &str) -> &str {
    QUOTES.iter().find_map(|&quote| path.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(path)
}

/// The paths that start with `typed`, each written so that [`unquoted`] gives it back.
pub(super) fn complete(typed: &str, vocabulary: &Vocabulary) -> Completions {
    let opening = typed.chars().next().filter(|first| QUOTES.contains(first));
    let mut choices = vocabulary.paths_starting_with(&typed[usize::from(opening.is_some())..]);
    for Completion { replacement: path, .. } in &mut choices {
        let needs_quotes = path.trim() != path || path.starts_with(QUOTES);
        if let Some(quote) = opening.or(needs_quotes.then_some('"')) {
            path.insert(0, quote);
            path.extend((!path.ends_with('/')).then_some(quote));
        }
    }
    Completions::new(typed, choices)
}
