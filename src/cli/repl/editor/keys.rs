//! The keys that do more than rustyline makes of them, at an offer or inside an entry.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use super::UNDO_CODES;
use super::offer::{Offer, Reaction};
use crate::cli::console::terminal;
use crate::repl::assist;
use crate::source::line_start;

/// What the keys, the assistant and the editor share during one read.
#[derive(Default)]
pub(super) struct KeyState {
    /// Whether an entry is being read, and not an answer.
    pub(super) is_entry: bool,
    /// The entry's earlier lines, each with its line end.
    pub(super) above: String,
    pub(super) offer: Offer,
    /// What the completer is to put in place of all the text before the cursor.
    pub(super) rewrite: Option<String>,
    pub(super) has_gone_up: bool,
}

#[derive(Clone, Default)]
pub(super) struct Keys(Arc<Mutex<KeyState>>);

impl Keys {
    pub(super) fn state(&self) -> MutexGuard<'_, KeyState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Keys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, at: &EventContext<'_>) -> Option<Cmd> {
        let (mut state, key) = (self.state(), *event.get(0)?);
        // rustyline gives the terminal back for as long as Ctrl-Z has stopped the program.
        if key == KeyEvent::ctrl('Z') {
            terminal::release()
        } else {
            terminal::hold(UNDO_CODES)
        }
        match state.offer.on_key(key) {
            Reaction::Replace(text) => Some(state.rewrite(text)),
            Reaction::Wait => Some(Cmd::Noop),
            Reaction::Pass if state.is_entry => state.edit(key, at.line().split_at(at.pos())),
            Reaction::Pass => None,
        }
    }
}

impl KeyState {
    /// Indents a block's lines, and lets Up go back into those above.
    fn edit(&mut self, key: KeyEvent, (before, after): (&str, &str)) -> Option<Cmd> {
        let (earlier, line) = before.split_at(line_start(before, before.len()));
        let above = &self.above;
        match key {
            KeyEvent(KeyCode::Char(typed), Modifiers::NONE) if after.is_empty() => {
                let line = assist::reindented(&format!("{above}{earlier}"), line, typed)?;
                Some(self.rewrite(format!("{earlier}{line}")))
            }
            KeyEvent(KeyCode::Up, Modifiers::NONE) if earlier.is_empty() && !above.is_empty() => {
                self.has_gone_up = true;
                Some(Cmd::AcceptLine)
            }
            _ if is_enter(key)
                && after.contains('\n')
                && assist::goes_on(&format!("{above}{before}{after}")) =>
            {
                let indentation = assist::indentation(&format!("{above}{before}"), "");
                Some(Cmd::Insert(1, format!("\n{indentation}")))
            }
            _ => None,
        }
    }

    /// Completing is the one command that replaces text and leaves the cursor after it.
    fn rewrite(&mut self, text: String) -> Cmd {
        self.rewrite = Some(text);
        Cmd::Complete
    }
}

pub(super) fn is_enter(key: KeyEvent) -> bool {
    [KeyEvent(KeyCode::Enter, Modifiers::NONE), KeyEvent::ctrl('J')].contains(&key)
}
