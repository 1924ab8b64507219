//! The session, with the entries that led to it and the ways back and forth.

use std::collections::VecDeque;

use super::example::Example;
use super::transcript::{Piece, transcribe};
use crate::analysis::Purpose;
use crate::diagnostic::wording::{quoted, visible};
use crate::session::{Patch, Silent};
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
    back: Patch,
}

/// Something that was done, and not undone.
struct HistoryEntry {
    /// What `:undo` calls it.
    title: String,
    pieces: Vec<Piece>,
    /// Whether nothing before it has any bearing on what came after.
    starts_over: bool,
}

/// The way back from an entry, and the memory that it keeps alive.
struct Undo {
    patch: Patch,
    bytes: usize,
}

pub(super) struct Timeline {
    pub(super) session: Session,
    history: Vec<HistoryEntry>,
    /// The way back from each of the latest entries.
    past: VecDeque<Undo>,
    /// Each undone entry, and the way to do it again.
    future: Vec<(HistoryEntry, Patch)>,
}

impl Timeline {
    pub(super) fn new(options: Options) -> Self {
        Self {
            session: Session::new(options),
            history: Vec::new(),
            past: VecDeque::new(),
            future: Vec::new(),
        }
    }

    /// What each entry since the last `:new` adds to a script.
    pub(super) fn passages(&self) -> impl Iterator<Item = &[Piece]> {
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
        let pieces = transcribe(source, &analysis.tree);
        let back = self.session.start_entry(analysis, purpose);
        Some(Running {
            source: source.clone(),
            purpose,
            game_had_ended: self.session.game_has_ended(),
            pieces,
            back,
        })
    }

    /// Adds what has just finished to the history.
    pub(super) fn keep(&mut self, Running { source, purpose, pieces, mut back, .. }: Running) {
        let typed = if purpose == Purpose::Load {
            &format!(":load {}", source.name())
        } else {
            source.text().trim()
        };
        self.future.clear();
        self.session.trim(&mut back);
        self.note(
            HistoryEntry { title: visible(&quoted(typed)).into(), pieces, starts_over: false },
            back,
        );
    }

    /// Takes back all that it did before it stopped.
    pub(super) fn abandon(&mut self, running: Running) {
        self.session.apply(running.back);
    }

    /// Sets up the first game, which can't be undone.
    pub(super) fn begin_with(&mut self, example: Example) {
        let entry = self.set_up(example);
        self.history.push(HistoryEntry { starts_over: false, ..entry });
        self.past.clear();
    }

    /// Forgets the game, the names and the random numbers drawn.
    pub(super) fn start_over(&mut self, example: Example) {
        let back = self.session.clear();
        let entry = self.set_up(example);
        self.future.clear();
        self.note(entry, back);
    }

    /// Gives the title of what it undid.
    pub(super) fn undo(&mut self) -> Option<String> {
        let (back, entry) = (self.past.pop_back()?, self.history.pop()?);
        let title = entry.title.clone();
        self.future.push((entry, self.session.inverse(&back.patch)));
        self.session.apply(back.patch);
        Some(title)
    }

    /// Gives the title of what it did again.
    pub(super) fn redo(&mut self) -> Option<String> {
        let (entry, forth) = self.future.pop()?;
        let title = entry.title.clone();
        let back = self.session.inverse(&forth);
        self.note(entry, back);
        self.session.apply(forth);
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

    fn note(&mut self, entry: HistoryEntry, back: Patch) {
        self.history.push(entry);
        self.past.push_back(Undo { bytes: back.bytes(), patch: back });
        let bytes = |past: &VecDeque<Undo>| past.iter().map(|undo| undo.bytes).sum::<usize>();
        while self.past.len() > MOST_UNDOS
            || (self.past.len() > 1 && bytes(&self.past) > MOST_UNDO_BYTES)
        {
            self.past.pop_front();
        }
    }
}
