//! `:save`: the entries as one script, which is tried out before it is written.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Repl;
use super::timeline::Timeline;
use super::transcript::Piece;
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::diagnostic::Code;
use crate::diagnostic::wording::{escaped, visible};
use crate::session::Silent;
use crate::{Diagnostic, Host, Options, Outcome, Session, Severity, Source};

/// The entries as one script.
pub(crate) struct Saved {
    pub(crate) script: String,
    /// What to say once it is written, if running it would not reach the REPL's game and
    /// variables.
    pub(crate) warning: Option<String>,
}

impl Repl {
    /// The script to write at `path`, or else the reason not to. The files that it uses come from
    /// `host`.
    pub(crate) fn script_to_save(&self, path: &Path, host: &mut dyn Host) -> Result<Saved, String> {
        let (name, script) = (path.to_string_lossy(), script(&self.timeline, path, host));
        let reason = match try_out(Source::from_file(path, script.as_bytes()), self.session(), host)
        {
            Ok(true) => None,
            Ok(false) => Some(
                "a script has one meaning for each name, so it differs if you replaced\na \
                 procedure, or hid a built-in one, after using it."
                    .into(),
            ),
            Err(error) if error.kind() == Code::UseCycle => {
                return Err(format!(
                    "your entries `use` `{}`, so save them under another name",
                    visible(&name)
                ));
            }
            Err(error) if error.kind() == Code::EndOfInput => {
                Some("it will `ask` again, and your answers are not part of it.".into())
            }
            Err(error) => Some(format!(
                "it stops at line {}: {}.",
                error.labels()[0].start().0,
                error.message()
            )),
        };
        let warning = reason.map(|reason| {
            format!("warning: running it may not reach this game and these variables:\n{reason}")
        });
        Ok(Saved { script, warning })
    }
}

/// Runs a script out of sight. Gives whether it ends as `session` stands, or else its first error.
fn try_out(
    script: Source,
    session: &Session,
    host: &mut dyn Host,
) -> Result<bool, Box<Diagnostic>> {
    let mut silent = Silent::with_files_of(host);
    let mut fresh = Session::new(Options { names_seed: false, ..session.options().clone() });
    // A script's check is stricter than a loaded file's, but only that leaves the game open to
    // compare.
    if fresh.check(script.clone(), &mut silent) == Outcome::Finished
        && fresh.prepare(script, Purpose::Load, Mode::Run, &mut silent)
    {
        // A silent host has no stream that could fail.
        fresh.finish(&mut silent).ok();
    }
    let error = silent.diagnostics.into_iter().find(|found| found.severity() == Severity::Error);
    error.map_or_else(|| Ok(fresh.is_same_as(session)), |error| Err(error.into()))
}

/// The script to be saved at `path`. Of a procedure's definitions, it has the last.
fn script(timeline: &Timeline, path: &Path, host: &mut dyn Host) -> String {
    let mut definitions_left = HashMap::new();
    for piece in timeline.passages().flatten() {
        if let Piece::Definition { key, .. } = piece {
            *definitions_left.entry(key).or_insert(0) += 1;
        }
    }
    let seed = timeline.session.options().seed;
    let mut script =
        format!("# Saved from the REPL. For the same random numbers, run it with --seed {seed}\n");
    for passage in timeline.passages() {
        for piece in passage {
            match piece {
                Piece::Text(text) => script += text,
                Piece::UsedPath(used) => script += &written_from(path, used, host),
                Piece::Definition { key, text } => {
                    match definitions_left.entry(key).and_modify(|left| *left -= 1).or_default() {
                        0 => script += text,
                        _ => script += &format!("# `{key}` is defined again below."),
                    }
                }
            }
        }
        script.push('\n');
    }
    script
}

/// The text that names the file `used` in the script at `path`: relative if it can be.
fn written_from(path: &Path, used: &Path, host: &mut dyn Host) -> String {
    let (folder, used) =
        (host.identify(&Path::new(".").join(path).with_file_name("")), host.identify(used));
    let written = match used.strip_prefix(&folder) {
        Ok(inside) => inside.into(),
        // A script can't spell a folder that is not UTF-8, but may reach it from below.
        Err(_) if used.to_str().is_none() => way_round(&folder, &used).unwrap_or(used),
        Err(_) => used,
    };
    format!("\"{}\"", escaped(&written.to_string_lossy()))
}

/// The path from `folder` up to the nearest folder that holds `file`, and down again.
fn way_round(folder: &Path, file: &Path) -> Option<PathBuf> {
    folder.ancestors().enumerate().find_map(|(levels, above)| {
        Some(Path::new(&"../".repeat(levels)).join(file.strip_prefix(above).ok()?))
    })
}
