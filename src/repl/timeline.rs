//! The session, with the entries that led to it and the ways back and forth.

use std::collections::VecDeque;

use super::example::Example;
use super::transcript::{Piece, transcribe};
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::diagnostic::wording::{quoted, visible};
use crate::session::{Checkpoint, Silent};
use crate::{Host, Options, Outcome, Reporter, Session, Source};

const MOST_UNDOS: usize = 100;
/// With huge boards or lists, undo gives up its oldest entries to stay near this size.
const MOST_UNDO_BYTES: usize = 512 << 20;

/// An entry or a file that has passed its check, and has not yet ended.
pub(super) struct Running {
    pub(super) source: Source,
    pub(super) purpose: Purpose,
    pub(super) game_had_ended: bool,
    pieces: Vec<Piece>,
    before: Moment,
}

/// Something that was done, and not undone.
struct HistoryEntry {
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
    pub(super) session: Session,
    blank: Checkpoint,
    history: Vec<HistoryEntry>,
    /// The moment before each of the latest entries.
    past: VecDeque<Moment>,
    /// Each undone entry, and the moment after it.
    future: Vec<(HistoryEntry, Moment)>,
}

impl Timeline {
    pub(super) fn new(options: Options) -> Self {
        let session = Session::new(options);
        Self {
            blank: session.checkpoint(),
            session,
            history: Vec::new(),
            past: VecDeque::new(),
            future: Vec::new(),
        }
    }

    /// What each entry since the last `:new` adds to a script.
    pub(super) fn passages(&self) -> impl Iterator<Item = &[Piece]> + Clone {
        let start = self.history.iter().rposition(|entry| entry.starts_over).unwrap_or(0);
        self.history[start..].iter().map(|entry| &entry.pieces[..])
    }

    /// Checks a source, and readies the session to run it unless it has an error.
    pub(super) fn start(
        &mut self,
        source: &Source,
        purpose: Purpose,
        host: &mut (impl Host + Reporter),
    ) -> Option<Running> {
        let analysis = self.session.analyze(source.clone(), purpose, host)?;
        let (before, pieces) = (self.now(), transcribe(source, &analysis.tree));
        let script = self.session.generate(analysis, Mode::Run);
        self.session.start(&script, purpose);
        Some(Running {
            source: source.clone(),
            purpose,
            game_had_ended: self.session.game_has_ended(),
            pieces,
            before,
        })
    }

    /// Adds what has just finished to the history.
    pub(super) fn keep(&mut self, Running { source, purpose, pieces, before, .. }: Running) {
        let typed = if purpose == Purpose::Load {
            &format!(":load {}", source.name())
        } else {
            source.text().trim()
        };
        self.future.clear();
        self.note(
            HistoryEntry { title: visible(&quoted(typed)).into(), pieces, starts_over: false },
            before,
        );
    }

    /// Takes back all that it did before it stopped.
    pub(super) fn abandon(&mut self, running: Running) {
        self.session.restore(running.before.checkpoint);
    }

    /// Sets up the first game, which can't be undone.
    pub(super) fn begin_with(&mut self, example: Example) {
        let entry = self.set_up(example);
        self.history.push(HistoryEntry { starts_over: false, ..entry });
        self.past.clear();
    }

    /// Forgets the game, the names and the random numbers drawn.
    pub(super) fn start_over(&mut self, example: Example) {
        let before = self.now();
        self.session.restore(self.blank.clone());
        let entry = self.set_up(example);
        self.future.clear();
        self.note(entry, before);
    }

    /// Gives the title of what it undid.
    pub(super) fn undo(&mut self) -> Option<String> {
        let (before, entry) = (self.past.pop_back()?, self.history.pop()?);
        let title = entry.title.clone();
        self.future.push((entry, self.now()));
        self.session.restore(before.checkpoint);
        Some(title)
    }

    /// Gives the title of what it did again.
    pub(super) fn redo(&mut self) -> Option<String> {
        let (entry, after) = self.future.pop()?;
        let title = entry.title.clone();
        self.note(entry, self.now());
        self.session.restore(after.checkpoint);
        Some(title)
    }

    fn set_up(&mut self, example: Example) -> HistoryEntry {
        let (source, host) = (Source::new("the example", example.set_up()), &mut Silent::default());
        let mut pieces = Vec::new();
        if let Some(running) = self.start(&source, Purpose::Entry, host) {
            // Only Ctrl-C can stop an example, and then there is nothing of it to save.
            match self.session.finish(host) {
                Ok(Outcome::Finished) => pieces = running.pieces,
                _ => self.abandon(running),
            }
        }
        HistoryEntry { title: format!("`:new {}`", example.name()), pieces, starts_over: true }
    }

    fn now(&self) -> Moment {
        Moment { checkpoint: self.session.checkpoint(), bytes: self.session.checkpoint_bytes() }
    }

    fn note(&mut self, entry: HistoryEntry, before: Moment) {
        self.history.push(entry);
        self.past.push_back(before);
        let bytes = |past: &VecDeque<Moment>| past.iter().map(|moment| moment.bytes).sum::<usize>();
        while self.past.len() > MOST_UNDOS
            || (self.past.len() > 1 && bytes(&self.past) > MOST_UNDO_BYTES)
        {
            self.past.pop_front();
        }
    }
}
