//! A front end with no terminal, and the project's scripts to try it on.

use std::{fs, io};

use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::repl::{Next, Repl, Response};
use crate::vm::Slice;
use crate::{Diagnostic, Event, Host, Narrator, Options, Reporter, Session, Source};

/// Keeps all that it hears. It has no input, so that any answer must come through a pause.
#[derive(Default)]
pub(super) struct TestHost {
    narrator: Narrator,
    printed: Vec<u8>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl TestHost {
    pub(super) fn out(&self) -> &str {
        str::from_utf8(&self.printed).unwrap()
    }

    pub(super) fn codes(&self) -> Vec<&str> {
        self.diagnostics.iter().map(Diagnostic::code).collect()
    }
}

impl Host for TestHost {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.narrator.narrate(event, &mut self.printed);
        Ok(())
    }
}

impl Reporter for TestHost {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

/// A session at the start of a script that has no error.
pub(super) fn started(script: &str, mode: Mode) -> Session {
    let (mut session, mut host) = (Session::new(Options::default()), TestHost::default());
    let is_sound =
        session.prepare(Source::new("script.rw", script), Purpose::Script, mode, &mut host);
    assert!(is_sound, "{:?}", host.codes());
    session
}

/// Resumes the REPL, in small slices, for as long as `response` and those after it ask for that.
pub(super) fn run_on(repl: &mut Repl, mut response: Response, host: &mut TestHost) -> Response {
    while response.next == Next::Resume {
        response = repl.resume(Slice(10), host).unwrap();
    }
    response
}

pub(super) fn converse(repl: &mut Repl, entry: &str, host: &mut TestHost) -> Response {
    let response = repl.submit(entry, host);
    run_on(repl, response, host)
}

/// Every `.rw` file under these folders of the repository.
pub(super) fn scripts_under(folders: &[&str]) -> Vec<Source> {
    let folders = folders.iter().map(|name| format!("{}/{name}", env!("CARGO_MANIFEST_DIR")));
    let paths = folders.flat_map(walkdir::WalkDir::new).map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "rw"));
    let scripts: Vec<Source> = paths
        .map(|path| Source::from_bytes(path.to_string_lossy(), &fs::read(&path).unwrap()))
        .collect();
    assert!(scripts.len() > 50);
    scripts
}
