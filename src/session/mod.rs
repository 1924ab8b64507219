//! The one door: source in, events and diagnostics out.
//!
//! [`Session::run`] shows the whole pipeline. The REPL, the debugger and exercises take the same
//! steps one at a time: [`Session::analyze`], [`Session::start`], then [`Session::resume`].

pub(crate) mod cases;
mod files;
mod footprint;
mod matches;
mod state;
mod undo;

use std::io;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use files::HostFiles;
pub(crate) use files::{Silent, too_large, unreadable};
use footprint::Footprints;
pub(crate) use matches::CompiledBot;
use matches::SeatNames;
pub(crate) use state::Checkpoint;
pub(crate) use undo::Patch;

use crate::analysis::{self, Analysis, Namespace, Purpose};
use crate::bytecode::{Program, Script};
use crate::codegen::{self, Mode};
use crate::diagnostic::{Code, Diagnostic, Problem, Reporter};
use crate::engine::Game;
use crate::event::{Host, Listener};
use crate::source::{Source, Sources, Span};
use crate::vm::{Meter, Pause, Random, Slice, State, Vm};

/// How a session runs its scripts.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Decides every random number. 0 by default.
    pub seed: u64,
    /// The most steps that a script or an entry may take, or 0 for no limit. 10 million by
    /// default.
    pub max_steps: u64,
    /// Set this from another thread to stop a run. Whoever sets it clears it.
    pub interrupt: Arc<AtomicBool>,
    /// Whether an error that follows a random number names the seed, as nobody chose it.
    pub(crate) names_seed: bool,
    /// Whether no entry will follow a run, so that its globals may be emptied once they are dead.
    pub(crate) runs_once: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            max_steps: 10_000_000,
            interrupt: Arc::default(),
            names_seed: false,
            runs_once: false,
        }
    }
}

impl Options {
    pub(crate) fn is_interrupted(&self) -> bool {
        self.interrupt.load(Ordering::Relaxed)
    }

    fn meter(&self) -> Meter {
        Meter::new(self.max_steps, Arc::clone(&self.interrupt))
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

/// Why [`Session::resume`] came back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// The statement at this span runs next. Only in [`Mode::Step`].
    AtLine(Span),
    /// The script has printed a prompt, and needs [`Session::answer`].
    AwaitingInput,
    /// It has had its slice of time, and can go on.
    Yielded,
    Done(Outcome),
}

/// Checks and runs scripts. It stays on the thread that made it.
pub struct Session {
    options: Options,
    sources: Sources,
    namespace: Rc<Namespace>,
    program: Program,
    footprints: Footprints,
    seat_names: SeatNames,
    state: State,
}

impl Session {
    /// A session with no game and no names.
    pub fn new(options: Options) -> Self {
        let state = State::new(Random::new(options.seed), options.meter());
        Self {
            options,
            sources: Sources::default(),
            namespace: Rc::default(),
            program: Program::default(),
            footprints: Footprints::default(),
            seat_names: SeatNames::default(),
            state,
        }
    }

    /// Reports what is wrong with a script, without running it or touching this session.
    pub fn check(&self, source: Source, host: &mut (impl Host + Reporter)) -> Outcome {
        let analysis = Self::new(self.options.clone()).analyze(source, Purpose::Check, host);
        analysis.map_or(Outcome::Failed, |_| Outcome::Finished)
    }

    /// Starts afresh, checks a script, and runs it if it has no error. Its end ends its game.
    ///
    /// Fails only with an error from the host.
    pub fn run(
        &mut self,
        source: Source,
        host: &mut (impl Host + Reporter),
    ) -> io::Result<Outcome> {
        *self = Self::new(self.options.clone());
        self.program.is_final = self.options.runs_once;
        // Syntax and analysis: text to lines, and lines to a tree.
        let Some(analysis) = self.analyze(source, Purpose::Script, host) else {
            return Ok(Outcome::Failed);
        };
        // Code generation: the tree to bytecode.
        let script = self.generate(analysis, Mode::Run);
        // The VM: bytecode to events, which the host may hand to a narrator.
        self.start(&script, Purpose::Script);
        self.finish(host)
    }

    /// Runs an entry as the REPL does: on top of those before it, leaving the game open, and
    /// printing the value of a bare expression. An entry that does not finish changes nothing.
    ///
    /// Fails only with an error from the host.
    pub fn enter(
        &mut self,
        source: Source,
        host: &mut (impl Host + Reporter),
    ) -> io::Result<Outcome> {
        let Some(analysis) = self.analyze(source, Purpose::Entry, host) else {
            return Ok(Outcome::Failed);
        };
        let back = self.start_entry(analysis, Purpose::Entry);
        let outcome = self.finish(host);
        if !matches!(outcome, Ok(Outcome::Finished)) {
            self.apply(back);
        }
        outcome
    }

    /// The game that is being played, or was last.
    pub fn game(&self) -> Option<&Game> {
        self.state.game()
    }

    /// Reports a source's problems, and gives its analysis unless one of them is an error.
    pub(crate) fn analyze(
        &mut self,
        source: Source,
        purpose: Purpose,
        host: &mut (impl Host + Reporter),
    ) -> Option<Analysis> {
        let files = &mut HostFiles(host);
        let (analysis, problems) =
            analysis::analyze(source, purpose, &self.namespace, &mut self.sources, files);
        let is_sound = !problems.iter().any(Problem::is_error);
        for problem in problems {
            host.report(Diagnostic::new(problem, &self.sources));
        }
        is_sound.then_some(analysis)
    }

    /// Adds an analysed source to the program, and its names to those that later ones see.
    pub(crate) fn generate(&mut self, analysis: Analysis, mode: Mode) -> Script {
        let script = self.compile(&analysis, mode);
        self.namespace = Rc::new(analysis.namespace);
        script
    }

    fn compile(&mut self, analysis: &Analysis, mode: Mode) -> Script {
        let script = codegen::generate(analysis, mode, &mut self.program);
        self.footprints.note(&analysis.tree.nodes, &self.program);
        script
    }

    /// Goes to the start of a script, with all its steps to spend.
    pub(crate) fn start(&mut self, script: &Script, purpose: Purpose) {
        self.state.start(script, purpose == Purpose::Script);
    }

    /// Takes a source through every phase up to its start. Gives whether it passed the check.
    pub(crate) fn prepare(
        &mut self,
        source: Source,
        purpose: Purpose,
        mode: Mode,
        host: &mut (impl Host + Reporter),
    ) -> bool {
        let Some(analysis) = self.analyze(source, purpose, host) else { return false };
        let script = self.generate(analysis, mode);
        self.start(&script, purpose);
        true
    }

    /// Runs on to the end, and waits for the host whenever the script asks for a line.
    pub(crate) fn finish(&mut self, host: &mut (impl Host + Reporter)) -> io::Result<Outcome> {
        loop {
            match self.resume(Slice::UNLIMITED, host)? {
                Progress::Done(outcome) => return Ok(outcome),
                Progress::AwaitingInput => match host.read_line() {
                    // Ctrl-C may well be what made the reading fail, and is the better story.
                    Err(error) if !self.options.is_interrupted() => return Err(error),
                    line => self.answer(line.ok().flatten()),
                },
                Progress::AtLine(_) | Progress::Yielded => {}
            }
        }
    }

    /// Runs on until there is a reason to come back. It never waits.
    pub(crate) fn resume(
        &mut self,
        mut slice: Slice,
        listener: &mut (impl Listener + Reporter),
    ) -> io::Result<Progress> {
        loop {
            let Self { program, sources, state, .. } = self;
            return Ok(match (Vm { program, sources, state, listener }).resume(&mut slice)? {
                Pause::Finished => Progress::Done(Outcome::Finished),
                Pause::AtLine(span) => Progress::AtLine(span),
                Pause::AwaitingInput => Progress::AwaitingInput,
                Pause::Yielded => Progress::Yielded,
                Pause::Error(problem) => Progress::Done(self.report_error(problem, listener)),
                Pause::Warning(problem) => {
                    listener.report(Diagnostic::new(problem, sources));
                    continue;
                }
            });
        }
    }

    /// Gives a waiting script its line of input, or `None` at the end of input.
    pub(crate) fn answer(&mut self, line: Option<String>) {
        self.state.answer(line);
    }

    fn report_error(&self, mut problem: Problem, reporter: &mut impl Reporter) -> Outcome {
        let outcome =
            if problem.code == Code::Interrupted { Outcome::Interrupted } else { Outcome::Failed };
        if self.options.names_seed && self.state.thread.random.draws > 0 {
            problem.message += &format!(" (with `--seed {}`)", self.options.seed);
        }
        reporter.report(Diagnostic::new(problem, &self.sources));
        outcome
    }
}
