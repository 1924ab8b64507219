//! The one door: source in, events and diagnostics out.

pub(crate) mod exercise;
pub(crate) mod interactive;
pub(crate) mod transcript;

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::compile::program::{Procedure, Program, Script};
use crate::compile::{Files, Job, Names, Purpose};
use crate::diagnostic::{Code, Diagnostic, Problem, Reporter};
use crate::engine::Game;
use crate::event::Host;
use crate::source::{Source, Sources, Span};
use crate::vm::{Meter, Pause, Random, State, Vm};

/// How a session runs its scripts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Decides every random number. 0 by default.
    pub seed: u64,
    /// The most steps that a script or an entry may take, or 0 for no limit. 10 million by default.
    pub max_steps: u64,
    /// Set this from another thread to stop a run. Whoever sets it clears it.
    pub interrupt: Arc<AtomicBool>,
    /// Whether an error that follows a random number names the seed, as nobody chose it.
    pub(crate) names_seed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: 0, max_steps: 10_000_000, interrupt: Arc::default(), names_seed: false }
    }
}

/// How a check or a run came out. What went wrong has gone to the [`Reporter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub enum Outcome {
    /// There was no error, though there may have been warnings and failed actions.
    Finished,
    /// There was an error.
    Failed,
    /// It was stopped through [`Options::interrupt`].
    Interrupted,
}

/// How far a run has got.
pub(crate) enum Progress {
    /// The statement at this span runs next. Only when compiled for stepping.
    AtLine(Span),
    Done(Outcome),
}

/// A moment that a session can go back, or forward, to.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    state: State,
    names: Rc<Names>,
    procedures: Vec<Procedure>,
}

/// Checks and runs scripts. It stays on the thread that made it.
pub struct Session {
    options: Options,
    sources: Sources,
    program: Program,
    names: Rc<Names>,
    state: State,
}

impl Session {
    /// A session with no game and no names.
    pub fn new(options: Options) -> Self {
        let state =
            State::new(Random::new(options.seed), Meter::new(options.max_steps, Arc::clone(&options.interrupt)));
        Self { options, sources: Sources::default(), program: Program::default(), names: Rc::default(), state }
    }

    /// Reports what is wrong with a script, without running it or touching this session.
    pub fn check(&self, source: Source, host: &mut (impl Host + Reporter)) -> Outcome {
        let compiled = Self::new(self.options.clone()).compile(source, Purpose::Check, false, host);
        compiled.map_or(Outcome::Failed, |_| Outcome::Finished)
    }

    /// Starts afresh, checks a script, and runs it if it has no error. Its end ends its game.
    ///
    /// Fails only with an error from the host.
    pub fn run(&mut self, source: Source, host: &mut (impl Host + Reporter)) -> io::Result<Outcome> {
        *self = Self::new(self.options.clone());
        self.play(source, Purpose::Script, host)
    }

    /// Runs an entry as the REPL does: on top of those before it, leaving the game open, and
    /// printing the value of a bare expression. An entry that does not finish changes nothing.
    ///
    /// Fails only with an error from the host.
    pub fn enter(&mut self, source: Source, host: &mut (impl Host + Reporter)) -> io::Result<Outcome> {
        self.play_or_undo(source, Purpose::Entry, host)
    }

    /// The game that is being played, or was last.
    pub fn game(&self) -> Option<&Game> {
        self.state.game()
    }

    fn play_or_undo(
        &mut self,
        source: Source,
        purpose: Purpose,
        host: &mut (impl Host + Reporter),
    ) -> io::Result<Outcome> {
        let before = self.checkpoint();
        let outcome = self.play(source, purpose, host);
        if !matches!(outcome, Ok(Outcome::Finished)) {
            self.restore(before);
        }
        outcome
    }

    fn play(&mut self, source: Source, purpose: Purpose, host: &mut (impl Host + Reporter)) -> io::Result<Outcome> {
        if self.start(source, purpose, false, host) { self.finish(host) } else { Ok(Outcome::Failed) }
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            state: self.state.clone(),
            names: Rc::clone(&self.names),
            procedures: self.program.procedures.clone(),
        }
    }

    pub(crate) fn restore(&mut self, checkpoint: Checkpoint) {
        Checkpoint { state: self.state, names: self.names, procedures: self.program.procedures } = checkpoint;
    }

    /// Reports a source's problems, and gives its script unless one of them is an error.
    fn compile(
        &mut self,
        source: Source,
        purpose: Purpose,
        stepping: bool,
        host: &mut (impl Host + Reporter),
    ) -> Option<Script> {
        let job = Job {
            program: &mut self.program,
            names: Rc::make_mut(&mut self.names),
            sources: &mut self.sources,
            files: &mut HostFiles(host),
            purpose,
            stepping,
        };
        let compiled = job.compile(Arc::new(source));
        let is_good = !compiled.problems.iter().any(Problem::is_error);
        for problem in compiled.problems {
            host.report(Diagnostic::new(problem, &self.sources));
        }
        is_good.then_some(compiled.script)
    }

    /// Compiles a source and goes to its start. Gives whether it passed the check.
    fn start(&mut self, source: Source, purpose: Purpose, stepping: bool, host: &mut (impl Host + Reporter)) -> bool {
        let Some(script) = self.compile(source, purpose, stepping, host) else { return false };
        self.state.thread.start(&script);
        self.state.meter.restart();
        self.state.ends_game = purpose == Purpose::Script;
        true
    }

    /// Runs on to the end.
    pub(crate) fn finish(&mut self, host: &mut (impl Host + Reporter)) -> io::Result<Outcome> {
        loop {
            if let Progress::Done(outcome) = self.resume(host)? {
                return Ok(outcome);
            }
        }
    }

    /// Runs on to the next line, if compiled for stepping, or else to the end.
    pub(crate) fn resume(&mut self, host: &mut (impl Host + Reporter)) -> io::Result<Progress> {
        loop {
            let mut machine = Vm { program: &self.program, sources: &self.sources, state: &mut self.state, host };
            match machine.resume()? {
                Pause::Finished => return Ok(Progress::Done(Outcome::Finished)),
                Pause::AtLine(span) => return Ok(Progress::AtLine(span)),
                Pause::Warning(problem) => host.report(Diagnostic::new(problem, &self.sources)),
                Pause::Error(mut problem) => {
                    let outcome =
                        if problem.code == Code::Interrupted { Outcome::Interrupted } else { Outcome::Failed };
                    if self.options.names_seed && self.state.thread.random.draws > 0 {
                        problem.message += &format!(" (with `--seed {}`)", self.options.seed);
                    }
                    host.report(Diagnostic::new(problem, &self.sources));
                    return Ok(Progress::Done(outcome));
                }
            }
        }
    }
}

/// The part of a host that the compiler needs.
struct HostFiles<'a>(&'a mut dyn Host);

impl Files for HostFiles<'_> {
    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.0.identify(path)
    }
}

/// The diagnostic for a script whose file can't be read.
pub(crate) fn unreadable(path: &str, error: &io::Error) -> Diagnostic {
    let mut sources = Sources::default();
    let file = sources.add(Arc::new(Source::new(path, "")));
    Diagnostic::new(crate::compile::unreadable_file(path, error, Span::new(file, 0..0)), &sources)
}
