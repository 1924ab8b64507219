//! The session, with the entries that led to it and the ways back and forth.

use std::collections::VecDeque;
use std::io;

use super::example::Example;
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::console::Silent;
use crate::diagnostic::wording::{quoted, visible};
use crate::repl::transcript::Piece;
use crate::session::Checkpoint;
use crate::{Host, Options, Outcome, Reporter, Session, Source};

const MOST_UNDOS: usize = 100;
/// With huge boards or lists, undo gives up its oldest entries to stay near this size.
const MOST_UNDO_BYTES: usize = 512 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Entry,
    File,
}

/// Something that was done, and not undone.
struct Deed {
    /// What `:undo` calls it.
    title: String,
    pieces: Vec<Piece>,
    /// Whether nothing before it has any bearing on what came after.
    starts_over: bool,
}

struct Moment {
    checkpoint: Checkpoint,
    bytes: usize,
}

pub(super) struct Timeline {
    session: Session,
    blank: Checkpoint,
    deeds: Vec<Deed>,
    /// The moment before each of the latest deeds.
    past: VecDeque<Moment>,
    /// Each undone deed, and the moment after it.
    future: Vec<(Deed, Moment)>,
}

impl Timeline {
    pub(super) fn new(options: Options) -> Self {
        let session = Session::new(options);
        Self { blank: session.checkpoint(), session, deeds: Vec::new(), past: VecDeque::new(), future: Vec::new() }
    }

    pub(super) fn session(&self) -> &Session {
        &self.session
    }

    pub(super) fn options(&self) -> &Options {
        self.session.options()
    }

    /// What each deed since the last `:new` adds to a script.
    pub(super) fn passages(&self) -> impl Iterator<Item = &[Piece]> + Clone {
        let start = self.deeds.iter().rposition(|deed| deed.starts_over).unwrap_or(0);
        self.deeds[start..].iter().map(|deed| &deed.pieces[..])
    }

    pub(super) fn play(
        &mut self,
        source: &Source,
        origin: Origin,
        host: &mut (impl Host + Reporter),
    ) -> io::Result<Outcome> {
        let before = self.now();
        let (purpose, title) = match origin {
            Origin::Entry => (Purpose::Entry, quoted(source.text().trim())),
            Origin::File => (Purpose::Load, quoted(&format!(":load {}", source.name()))),
        };
        let (outcome, pieces) = self.run(source, purpose, host)?;
        if outcome == Outcome::Finished {
            self.future.clear();
            self.note(Deed { title: visible(&title).into(), pieces, starts_over: false }, before);
        }
        Ok(outcome)
    }

    /// Sets up the first game, which can't be undone.
    pub(super) fn begin_with(&mut self, example: Example) -> io::Result<()> {
        let deed = self.set_up(example)?;
        self.deeds.push(Deed { starts_over: false, ..deed });
        self.past.clear();
        Ok(())
    }

    /// Forgets the game, the names and the random numbers drawn.
    pub(super) fn start_over(&mut self, example: Example) -> io::Result<()> {
        let before = self.now();
        self.session.restore(self.blank.clone());
        let deed = self.set_up(example)?;
        self.future.clear();
        self.note(deed, before);
        Ok(())
    }

    /// Gives the title of what it undid.
    pub(super) fn undo(&mut self) -> Option<String> {
        let (before, deed) = (self.past.pop_back()?, self.deeds.pop()?);
        let title = deed.title.clone();
        self.future.push((deed, self.now()));
        self.session.restore(before.checkpoint);
        Some(title)
    }

    /// Gives the title of what it did again.
    pub(super) fn redo(&mut self) -> Option<String> {
        let (deed, after) = self.future.pop()?;
        let title = deed.title.clone();
        self.note(deed, self.now());
        self.session.restore(after.checkpoint);
        Some(title)
    }

    fn set_up(&mut self, example: Example) -> io::Result<Deed> {
        let source = Source::new("the example", example.set_up());
        // Only Ctrl-C can stop an example, and then there is nothing of it to save.
        let (_, pieces) = self.run(&source, Purpose::Entry, &mut Silent::default())?;
        Ok(Deed { title: format!("`:new {}`", example.name()), pieces, starts_over: true })
    }

    fn run(
        &mut self,
        source: &Source,
        purpose: Purpose,
        host: &mut (impl Host + Reporter),
    ) -> io::Result<(Outcome, Vec<Piece>)> {
        let before = self.session.checkpoint();
        let Some(analysis) = self.session.analyze(source.clone(), purpose, host) else {
            return Ok((Outcome::Failed, Vec::new()));
        };
        let pieces = super::transcript::transcribe(source, &analysis.tree);
        let script = self.session.generate(analysis, Mode::Run);
        self.session.start(&script, purpose);
        let outcome = self.session.finish(host)?;
        if outcome != Outcome::Finished {
            self.session.restore(before);
            return Ok((outcome, Vec::new()));
        }
        Ok((outcome, pieces))
    }

    fn now(&self) -> Moment {
        Moment { checkpoint: self.session.checkpoint(), bytes: self.session.checkpoint_bytes() }
    }

    fn note(&mut self, deed: Deed, before: Moment) {
        self.deeds.push(deed);
        self.past.push_back(before);
        let bytes = |past: &VecDeque<Moment>| past.iter().map(|moment| moment.bytes).sum::<usize>();
        while self.past.len() > MOST_UNDOS || (self.past.len() > 1 && bytes(&self.past) > MOST_UNDO_BYTES) {
            self.past.pop_front();
        }
    }
}
