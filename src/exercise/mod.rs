//! Exercises: running their cases on a solution, saying whose fault a failure is, and grading.
//!
//! An [`Exercise`] is checked once. Each solution then gets an [`Attempt`], which gives a
//! [`Verdict`] on each case. A [`Grade`] sums those up for one member of a class.

mod appetite;
mod attempt;
mod boards;
mod grade;
mod json;
mod tally;
mod verdict;

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use appetite::Appetite;
pub(crate) use attempt::Attempt;
pub(crate) use boards::{boards, low_board};
pub(crate) use grade::{CaseMark, FirstError, Grade, LARGE_SCRIPT_BYTES};
pub(crate) use json::{CaseResult, class_json};
pub(crate) use tally::commonest;
use verdict::Blame;
pub(crate) use verdict::{Failure, Verdict, case_title, round_title};

use crate::analysis::Purpose;
use crate::bytecode::{Case, Outline, Script};
use crate::codegen::Mode;
use crate::diagnostic::wording::{counted, leading_word, listed, quoted, visible};
use crate::engine::Game;
use crate::{Diagnostic, Event, Host, Options, Reporter, Session, Source};

/// Why a file can't serve as an exercise.
#[derive(Debug)]
pub(crate) enum Unusable {
    /// They have been reported.
    HasErrors,
    HasNoCases,
}

/// An exercise that has passed its check. Its files are read once, so every solution meets the same
/// one.
pub(crate) struct Exercise {
    pub(crate) source: Source,
    pub(crate) outline: Outline,
    disk: Disk,
}

/// The files that the check read, by the paths that it asked for.
#[derive(Default)]
struct Disk {
    contents: HashMap<PathBuf, Vec<u8>>,
    identities: HashMap<PathBuf, PathBuf>,
}

impl Exercise {
    /// Checks an exercise, whose files come from `host`, and reports its problems there.
    pub(crate) fn check(
        source: Source,
        host: &mut (impl Host + Reporter),
    ) -> Result<Self, Unusable> {
        let exercise = Self::read(source, host).ok_or(Unusable::HasErrors)?;
        if exercise.cases().is_empty() { Err(Unusable::HasNoCases) } else { Ok(exercise) }
    }

    /// The same for a file that need have no case. Gives `None` if it has an error.
    pub(crate) fn read(source: Source, host: &mut (impl Host + Reporter)) -> Option<Self> {
        let mut reader = FirstReading { disk: Disk::default(), host };
        let mut session = Session::new(Options::default());
        let script =
            session.compile_apart(source.clone(), Purpose::Check, Mode::Run, &mut reader)?;
        Some(Self { source, outline: script.outline.clone(), disk: reader.disk })
    }

    /// Compiles it into a session, for guests to follow. Its warnings were given at its check.
    pub(crate) fn compile(&self, session: &mut Session, mode: Mode) -> Option<Rc<Script>> {
        session.compile_apart(self.source.clone(), Purpose::Check, mode, &mut self.quiet_host(drop))
    }

    /// The case of this name, if it has such a round, or else a sentence that says what there is.
    pub(crate) fn find_case(&self, name: &str, round: u64) -> Result<&Case, String> {
        let cases = self.cases();
        // A replay command shows hidden characters as symbols, and on Windows some others as `?`.
        let is_shown_so = |case: &&Case| {
            let shown = visible(&case.name);
            shown.chars().count() == name.chars().count()
                && shown.chars().zip(name.chars()).all(|(own, given)| [own, '?'].contains(&given))
        };
        let found = cases.iter().find(|case| case.name == name);
        let message = match found.or_else(|| cases.iter().find(is_shown_so)) {
            Some(case) if (1..=case.rounds).contains(&round) => return Ok(case),
            Some(case) => format!(
                "there is no round {round}: {} has {}",
                quoted(name),
                counted(case.rounds, "round")
            ),
            None => {
                let names = listed(cases.iter().map(|case| quoted(&case.name)), "or");
                format!("there is no case named {}; choose {names}", quoted(name))
            }
        };
        Err(visible(&message).into())
    }

    pub(crate) fn cases(&self) -> &[Case] {
        &self.outline.cases
    }

    /// What is wrong with a solution before it runs.
    pub(crate) fn mistakes_in(&self, solution: Source) -> Vec<Diagnostic> {
        let mut found = Vec::new();
        Attempt::new(self, Some(solution), Options::default(), Mode::Run, |one| found.push(one));
        found
    }

    /// The board that the first round sets up, found by running it with a solution that does
    /// nothing.
    pub(crate) fn example(&self, options: &Options) -> Option<Game> {
        let idle = Some(Source::new("", ""));
        let mut attempt = Attempt::new(self, idle, options.clone(), Mode::Run, drop)?;
        match attempt.judge_rounds(self.cases().first()?, 1..=1) {
            Verdict::Failed(failure) => failure.game_at_start,
            Verdict::Passed | Verdict::Interrupted => None,
        }
    }

    /// What all its cases are worth.
    pub(crate) fn points(&self) -> u64 {
        self.cases().iter().map(|case| case.points).sum()
    }

    /// The size of its text, with the files that it uses.
    pub(crate) fn bytes(&self) -> usize {
        self.source.text().len() + self.disk.contents.values().map(Vec::len).sum::<usize>()
    }

    /// Whether a diagnostic would give this name for it, or for a file that it uses.
    pub(crate) fn has_file_named(&self, name: &str) -> bool {
        self.source.name() == name || self.disk.contents.keys().any(|path| path.ends_with(name))
    }

    /// Whether this path, as the host identifies it, is the exercise or a file that it uses.
    pub(crate) fn is_made_of(&self, identity: &Path) -> bool {
        self.disk.identities.values().any(|known| known == identity)
    }

    /// A host that shows nothing, has no keyboard, and has no files but this exercise's.
    pub(crate) fn quiet_host<F: FnMut(Diagnostic)>(&self, report: F) -> QuietHost<'_, F> {
        QuietHost { disk: &self.disk, report }
    }
}

/// Whether a file is meant as an exercise, even if it has mistakes.
pub(crate) fn has_case(source: &Source) -> bool {
    let mut lines = source.text().split(['\n', '\r']);
    lines.any(|line| leading_word(line.trim_start()).eq_ignore_ascii_case("case"))
}

/// Keeps a copy of each file that it gets from a host.
struct FirstReading<'a, H> {
    disk: Disk,
    host: &'a mut H,
}

impl<H: Host> Host for FirstReading<'_, H> {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.host.load(path)?;
        self.disk.contents.insert(path.into(), bytes.clone());
        Ok(bytes)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.disk.identities.entry(path.into()).or_insert_with(|| self.host.identify(path)).clone()
    }
}

impl<H: Reporter> Reporter for FirstReading<'_, H> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.host.report(diagnostic);
    }
}

pub(crate) struct QuietHost<'a, F> {
    disk: &'a Disk,
    report: F,
}

impl<F> Host for QuietHost<'_, F> {
    fn hear(&mut self, _: Event<'_>) -> io::Result<()> {
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.disk.contents.get(path).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.disk.identities.get(path).cloned().unwrap_or_else(|| path.into())
    }
}

impl<F: FnMut(Diagnostic)> Reporter for QuietHost<'_, F> {
    fn report(&mut self, diagnostic: Diagnostic) {
        (self.report)(diagnostic);
    }
}
