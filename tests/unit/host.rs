//! A front end with no terminal, and the project's scripts to try it on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use proptest::test_runner::{Config, RngSeed};

use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::ide::{Project, Survey};
use crate::repl::{Next, Repl, Response};
use crate::vm::Slice;
use crate::{Diagnostic, Event, Host, Narrator, Options, Reporter, Session, Source};

/// Keeps all that it hears. It has no input, so that any answer must come through a pause.
#[derive(Default)]
pub(super) struct TestHost {
    narrator: Narrator,
    printed: Vec<u8>,
    pub(super) diagnostics: Vec<Diagnostic>,
    pub(super) files: BTreeMap<PathBuf, String>,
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

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self.files.get(path).ok_or(io::ErrorKind::NotFound)?.clone().into())
    }
}

impl Project for TestHost {
    fn paths_around(&self, _: &Source) -> Vec<PathBuf> {
        self.files.keys().cloned().collect()
    }
}

impl Reporter for TestHost {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

/// The survey of a script, and the offset that `‸` marks in it.
pub(super) fn surveyed(marked: &str, host: &mut TestHost) -> (Survey, usize) {
    let source = Source::from_file(Path::new("a.rw"), marked.replace('‸', "").as_bytes());
    (Survey::of(source, host), marked.find('‸').unwrap_or_default())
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

/// A quick property test that tries the same inputs every time.
pub(super) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2011), failure_persistence: None, ..Config::default() }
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
