//! Contests: a referee and its bots, one match between them, and many.
//!
//! A [`Contest`] and each [`Bot`] are checked once. A [`Bout`] compiles them together, and plays
//! any number of matches. A [`League`] and the [`climb`] of a ladder are made of [`Meeting`]s.

mod bout;
mod catalog;
mod ladder;
mod league;
mod meeting;
mod page;
mod result;

use std::io;

pub(crate) use bout::{Bout, Halt, MatchRules};
pub(crate) use catalog::{BUILT_IN, BuiltInContest};
pub(crate) use ladder::{Rung, climb};
pub(crate) use league::{League, Mishap, Placing};
pub(crate) use meeting::Fixture;
use meeting::{Meeting, WinCount};
pub(crate) use result::MatchResult;

use crate::bytecode::ContestBlock;
use crate::codegen::Mode;
use crate::debugger::{Debugger, Record};
use crate::engine::Game;
use crate::exercise::Exercise;
use crate::session::{too_large, unreadable};
use crate::{Diagnostic, Options, Session, Severity, Source};

/// Every pairing compiles a bot again, on every core, so it can't be as large as a script.
const MOST_BOT_BYTES: usize = 1 << 20;

pub(crate) struct Contest {
    /// Like an exercise, it is read once with the files that it uses and shares.
    pub(crate) file: Exercise,
    pub(crate) block: ContestBlock,
}

pub(crate) struct Bot {
    pub(crate) name: String,
    /// None if it has an error, and so is out of every match.
    source: Option<Source>,
    /// What its check found.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Contest {
    /// Gives `None` if the file has no `contest` block.
    pub(crate) fn of(file: Exercise) -> Option<Self> {
        Some(Self { block: file.outline.contest.clone()?, file })
    }

    /// Checks a bot, whose file may not have been readable.
    pub(crate) fn admit(&self, name: &str, bytes: io::Result<Vec<u8>>) -> Bot {
        let mut bot = Bot { name: name.into(), source: None, diagnostics: Vec::new() };
        match bytes {
            Err(error) => bot.diagnostics.push(unreadable(name, &error)),
            Ok(bytes) if bytes.len() > MOST_BOT_BYTES => {
                bot.diagnostics.push(too_large(name, "a bot", MOST_BOT_BYTES));
            }
            Ok(bytes) => {
                let (source, mut session) =
                    (Source::from_bytes(name, &bytes), Session::new(Options::default()));
                self.file.compile(&mut session, Mode::Run);
                let mut host = self.file.quiet_host(|found| bot.diagnostics.push(found));
                session.compile_bot(name, Some(source.clone()), Mode::Run, &mut host);
                bot.source = bot.error().is_none().then_some(source);
            }
        }
        bot
    }

    pub(crate) fn admit_text(&self, name: &str, text: &str) -> Bot {
        self.admit(name, Ok(text.into()))
    }

    /// The board as the first bot to act finds it.
    pub(crate) fn example(&self) -> Option<Game> {
        let idler = self.admit_text("", "wait");
        let rules = MatchRules::new(&Options::default(), None);
        let mut bout =
            Bout::new(self, &vec![&idler; *self.block.seats.start()], &rules, Mode::Turns);
        Debugger::at_first_line(bout.start(Fixture::new(0)), Record::new(true)).ok()?;
        bout.session.game().cloned()
    }

    /// The built-in contest that it is, or is a changed copy of.
    pub(crate) fn built_in(&self) -> Option<&'static BuiltInContest> {
        BUILT_IN.iter().find(|contest| contest.title() == self.block.name)
    }
}

impl Bot {
    fn error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|found| found.severity() == Severity::Error)
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.source.is_some()
    }
}
