//! `:save`: the entries as one script, which is tried out before it is written.

use std::collections::HashMap;
use std::io;
use std::path::{self, Path};

use super::Repl;
use super::timeline::Timeline;
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::console::{CliError, Silent, files, interrupt};
use crate::diagnostic::Code;
use crate::diagnostic::wording::visible;
use crate::repl::transcript::Piece;
use crate::{Diagnostic, Options, Outcome, Session, Severity, Source};

/// How a script fared in a fresh session.
enum Trial {
    Same,
    Different,
    Stopped(Box<Diagnostic>),
}

impl Repl<'_> {
    pub(super) fn save(&mut self, path: &Path) -> Result<(), CliError> {
        let name = format!("`{}`", visible(&path.to_string_lossy()));
        let script = script(&self.timeline, path);
        let trial = try_out(Source::new(path.to_string_lossy(), &script), &self.timeline)?;
        if matches!(&trial, Trial::Stopped(error) if error.kind() == Code::UseCycle) {
            return Err(CliError::Message(format!("your entries `use` {name}, so save them under another name")));
        }
        let question = format!("{name} exists. Replace it?");
        if interrupt::is_pressed() || (path.is_file() && !self.host.input.agrees(&question, self.host.console)?) {
            return Ok(self.host.console.print("Nothing was saved.\n")?);
        }
        files::write_atomically(path, script.as_bytes())?;
        self.host.console.print(&format!("Saved {name}.\n"))?;
        if let Some(reason) = trial.shortfall() {
            self.host
                .console
                .remark(&format!("warning: running it may not reach this game and these variables:\n{reason}"));
        }
        Ok(())
    }
}

impl Trial {
    fn shortfall(&self) -> Option<String> {
        Some(match self {
            Self::Same => return None,
            Self::Different => "a script has one meaning for each name, so it differs if you replaced\n\
                                a procedure, or hid a built-in one, after using it."
                .into(),
            Self::Stopped(error) if error.kind() == Code::EndOfInput => {
                "it will `ask` again, and your answers are not part of it.".into()
            }
            Self::Stopped(error) => format!("it stops at line {}: {}.", error.labels()[0].start().0, error.message()),
        })
    }
}

fn try_out(script: Source, timeline: &Timeline) -> io::Result<Trial> {
    let mut host = Silent::default();
    let mut fresh = Session::new(Options { names_seed: false, ..timeline.options().clone() });
    // A script's check is stricter than that of `load`, but only `load` leaves the game open to compare.
    if fresh.check(script.clone(), &mut host) == Outcome::Finished
        && fresh.prepare(script, Purpose::Load, Mode::Run, &mut host)
    {
        let _ = fresh.finish(&mut host)?;
    }
    Ok(match host.diagnostics.into_iter().find(|found| found.severity() == Severity::Error) {
        Some(error) => Trial::Stopped(error.into()),
        None if fresh.is_same_as(timeline.session()) => Trial::Same,
        None => Trial::Different,
    })
}

/// The script to be saved at `path`. Of a procedure's definitions, it has the last.
fn script(timeline: &Timeline, path: &Path) -> String {
    let mut definitions_left = HashMap::new();
    for piece in timeline.passages().flatten() {
        if let Piece::Definition { key, .. } = piece {
            *definitions_left.entry(key).or_insert(0) += 1;
        }
    }
    let seed = timeline.options().seed;
    let mut script = format!("# Saved from the REPL. For the same random numbers, run it with --seed {seed}\n");
    for passage in timeline.passages() {
        for piece in passage {
            match piece {
                Piece::Text(text) => script += text,
                Piece::UsedPath(used) => script += &written_from(path, used),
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
fn written_from(path: &Path, used: &Path) -> String {
    let absolute = path::absolute(path).unwrap_or_else(|_| path.into());
    let (folder, used) = (files::identify(&absolute.with_file_name("")), files::identify(used));
    let text = used.strip_prefix(folder).unwrap_or(&used).to_string_lossy();
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
