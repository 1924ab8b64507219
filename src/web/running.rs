//! A run that the page plays like a film, and can seek through.

use std::io;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::editing::cards;
use super::shelf::{Shelf, TextFile};
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::debugger::{Advance, Debugger, Motion, Record};
use crate::replay::ReplayFrame;
use crate::{Diagnostic, Event, Host, Narrator, Options, Outcome, Reporter, Session, Source};

const MOST_TRANSCRIPT_BYTES: usize = 32 << 20;

/// Where the page wants a run to go.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Destination {
    Seek(u64),
    UntilEvent(u64),
}

pub(super) struct Playback {
    debugger: Debugger<Box<Session>>,
    /// Unless it is a round of an exercise, or a match.
    script: Option<Source>,
}

/// A run's seed and limit of steps, as they were typed.
#[derive(Deserialize)]
pub(super) struct TypedSettings {
    seed: String,
    steps: Option<String>,
}

impl TypedSettings {
    pub(super) fn options(&self) -> io::Result<Options> {
        let number = |what: &str, typed: &str| {
            let refusal = format!("the {what} under Help must be from 0 to {}", u64::MAX);
            typed.trim().parse().map_err(|_| io::Error::other(refusal))
        };
        let mut options = Options { seed: number("seed", &self.seed)?, ..Options::default() };
        if let Some(steps) = &self.steps {
            options.max_steps = number("step limit", steps)?;
        }
        Ok(options)
    }

    /// The seed of a match, and a bot's steps for a turn.
    pub(super) fn for_a_match(&self) -> io::Result<(u64, Option<u64>)> {
        let Options { seed, max_steps, .. } = self.options()?;
        Ok((seed, self.steps.as_ref().map(|_| max_steps)))
    }
}

impl Playback {
    pub(super) fn new(session: Session, script: Option<Source>) -> io::Result<Self> {
        let debugger = Debugger::at_first_line(Box::new(session), Record::showing_boards(false))?;
        Ok(Self { debugger, script })
    }

    /// Gives `None` if the script has an error. Its diagnostics are left in `files`.
    pub(super) fn of_script(
        file: &TextFile,
        files: &mut Shelf,
        options: Options,
    ) -> io::Result<Option<Self>> {
        let mut session = Session::new(options);
        let is_sound = session.prepare(file.source(), Purpose::Script, Mode::Step, files);
        is_sound.then(|| Self::new(session, Some(file.source()))).transpose()
    }

    pub(super) fn go(&mut self, to: Destination) -> io::Result<Json> {
        self.debugger.begin(match to {
            Destination::Seek(position) => Motion::Seek(position),
            Destination::UntilEvent(lines) => Motion::UntilEvent(lines),
        });
        self.advance()
    }

    /// Gives null while there is further to go.
    pub(super) fn advance(&mut self) -> io::Result<Json> {
        Ok(match self.debugger.advance()? {
            Advance::Underway => Json::Null,
            Advance::Arrived => self.look(None),
            Advance::Asked(prompt) => self.look(Some(&prompt)),
        })
    }

    /// Where the run stands, even if that is on the way to somewhere.
    pub(super) fn look(&self, asked: Option<&str>) -> Json {
        let asked = asked.map(super::prompt::shown);
        let Debugger { session, outcome, record, previous_line, .. } = &self.debugger;
        json!({
            "position": self.debugger.position(),
            "frame": ReplayFrame::of(&self.debugger),
            "ran": previous_line.map(|span| ReplayFrame::place(session, span)),
            "asked": asked,
            "ending": outcome.map(|outcome| {
                let failed = outcome != Outcome::Finished;
                json!({ "failed": failed, "cards": cards(&record.diagnostics) })
            }),
        })
    }

    /// Answers the `ask` that the run stands at.
    pub(super) fn answer(&mut self, line: String) {
        self.debugger.answer(Some(line));
    }

    /// What `rw run` prints into a pipe, given the same seed and answers.
    pub(super) fn transcript(&self, files: Shelf) -> io::Result<Json> {
        let script = self.script.clone().ok_or_else(|| io::Error::other("this run is a test"))?;
        let answers = self.debugger.answers().iter();
        let mut pipe = Pipe { narrator: Narrator::default(), printed: Vec::new(), answers, files };
        let _ = Session::new(self.debugger.session.options().clone()).run(script, &mut pipe)?;
        Ok(String::from_utf8_lossy(&pipe.printed).into())
    }
}

struct Pipe<'a> {
    narrator: Narrator,
    printed: Vec<u8>,
    answers: std::slice::Iter<'a, String>,
    files: Shelf,
}

impl Host for Pipe<'_> {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.narrator.narrate(event, &mut self.printed);
        if self.printed.len() > MOST_TRANSCRIPT_BYTES {
            let limit = MOST_TRANSCRIPT_BYTES >> 20;
            return Err(io::Error::other(format!("it is longer than the limit of {limit} MiB")));
        }
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        Ok(self.answers.next().cloned())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.files.identify(path)
    }
}

impl Reporter for Pipe<'_> {
    fn report(&mut self, _: Diagnostic) {}
}
