//! A mended line in the prompt. Like selected text, it gives way to the first character typed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum OfferState {
    #[default]
    Absent,
    Untouched,
    TypedOver(char),
}

#[derive(Clone, Default)]
pub(super) struct Offer(Arc<Mutex<OfferState>>);

impl Offer {
    pub(super) fn set(&self, is_made: bool) {
        *self.state() = if is_made { OfferState::Untouched } else { OfferState::Absent };
    }

    pub(super) fn is_untouched(&self) -> bool {
        *self.state() == OfferState::Untouched
    }

    /// The character that has just been typed over the offer.
    pub(super) fn take_replacement(&self) -> Option<char> {
        let OfferState::TypedOver(typed) = std::mem::take(&mut *self.state()) else { return None };
        Some(typed)
    }

    fn state(&self) -> MutexGuard<'_, OfferState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for Offer {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        let mut state = self.state();
        match (std::mem::take(&mut *state), event.get(0)?) {
            (OfferState::Untouched, &KeyEvent(KeyCode::Char(typed), Modifiers::NONE))
                if typed != ' ' =>
            {
                *state = OfferState::TypedOver(typed);
                // Completing is the one command that replaces the line and leaves the cursor after
                // it.
                Some(Cmd::Complete)
            }
            _ => None,
        }
    }
}
