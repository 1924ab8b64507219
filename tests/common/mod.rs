//! Ways to run rw that the test programs share.
#![allow(dead_code, unreachable_pub)]

pub mod manual;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use rwlang::{
    Diagnostic, Event, Host, Narrator, Options, Outcome, Reporter, Session, Severity, Source,
};

/// A path in the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files with this extension under a folder of the repository, sorted.
pub fn files_under(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(repo(folder)).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    let found: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!found.is_empty(), "no .{extension} files under {folder}");
    found
}

/// The real program, with no colour settings inherited.
pub fn rw() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_rw"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// What the program did.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Starts the program in `folder`, with a pipe for each stream.
pub fn start_in(folder: &Path, arguments: &[&str]) -> Child {
    let mut command = rw();
    command
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Runs the program in `folder`, with `input` on standard input.
pub fn run_in(folder: &Path, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = start_in(folder, arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    wait_for(child)
}

pub fn wait_for(child: Child) -> Ran {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().expect("killed by a signal"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Sends a signal, such as `INT`, to a process.
pub fn send_signal(signal: &str, pid: impl Display) {
    let status = Command::new("sh").args(["-c", &format!("kill -{signal} {pid}")]).status();
    assert!(status.unwrap().success());
}

#[track_caller]
pub fn assert_has(text: &str, piece: &str) {
    assert!(text.contains(piece), "no {piece:?} in:\n{text}");
}

/// A temporary folder that holds these files.
pub fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// A host for the library that keeps all that it hears.
#[derive(Default)]
pub struct Recorder {
    narrator: Narrator,
    printed: Vec<u8>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Recorder {
    pub fn out(&self) -> &str {
        str::from_utf8(&self.printed).unwrap()
    }

    pub fn errors(&self) -> Vec<&Diagnostic> {
        self.diagnostics
            .iter()
            .filter(|diagnostic| diagnostic.severity() == Severity::Error)
            .collect()
    }
}

impl Host for Recorder {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.narrator.narrate(event, &mut self.printed);
        Ok(())
    }
}

impl Reporter for Recorder {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }
}

/// Runs a script through the library.
pub fn run_script(text: &str, options: Options) -> (Outcome, Recorder) {
    let mut recorder = Recorder::default();
    let outcome = Session::new(options).run(Source::new("script.rw", text), &mut recorder).unwrap();
    (outcome, recorder)
}

/// Checks a script through the library.
pub fn check_script(text: &str) -> Recorder {
    let mut recorder = Recorder::default();
    let _ = Session::new(Options::default()).check(Source::new("script.rw", text), &mut recorder);
    recorder
}

/// `text` with a diagnostic's fix applied.
pub fn with_fix(text: &str, diagnostic: &Diagnostic) -> String {
    let mut edits: Vec<_> = diagnostic.fix().iter().collect();
    edits.sort_by_key(|edit| edit.range().start);
    let mut fixed = text.to_string();
    edits.iter().rev().for_each(|edit| fixed.replace_range(edit.range(), edit.text()));
    fixed
}

/// A quick property test that tries the same inputs every time.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2011);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
