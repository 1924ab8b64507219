//! Whether a stream gets colour.

use std::env;
use std::ffi::OsString;
use std::io::IsTerminal;

use clap::{ColorChoice, ValueEnum};

use super::terminal;

/// `auto` follows the usual variables, and then the terminal.
pub(crate) fn is_colored(choice: ColorChoice, stream: &impl IsTerminal) -> bool {
    // anstream's own choice takes `CLICOLOR_FORCE=0` for a yes.
    let is_forced =
        env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty() && value != "0");
    let is_welcome = anstyle_query::clicolor().unwrap_or_else(anstyle_query::term_supports_color);
    // Outside the match, since a Windows console must be asked for `always` too.
    let has_escapes = terminal::enable_escapes();
    match choice {
        ColorChoice::Always => true,
        ColorChoice::Never => false,
        ColorChoice::Auto => {
            !anstyle_query::no_color()
                && (is_forced || (is_welcome && stream.is_terminal() && has_escapes))
        }
    }
}

/// The `--color` among some arguments. clap gives none of them back with its help or an error.
pub(crate) fn choice_in(words: &[OsString]) -> ColorChoice {
    let options: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let value = options.iter().enumerate().rev().find_map(|(index, word)| {
        match word.strip_prefix("--color")? {
            "" => options.get(index + 1).map(|next| &**next),
            rest => rest.strip_prefix('='),
        }
    });
    value.and_then(|value| ColorChoice::from_str(value, false).ok()).unwrap_or_default()
}
