//! A mended entry in the prompt. Like selected text, it gives way to whatever is typed or pasted.
//!
//! Not every terminal marks a paste, so a pasted blank line can look like Enter. But it was sent
//! before the offer could be seen. So the offer stays hidden until no key is waiting, which shows
//! in that rustyline prints a message from an [`ExternalPrinter`] only then, and redraws.

use std::{mem, thread};

use rustyline::{ExternalPrinter, KeyCode, KeyEvent, Modifiers};

use super::keys::is_enter;

/// A message must end its line, so this one goes up a line first.
const EMPTY_MESSAGE: &str = "\x1b[A\n";
const ERASE_LINE: &str = "\x1b[2K";

#[derive(Default)]
pub(super) enum Offer {
    #[default]
    Absent,
    Undrawn(Box<dyn ExternalPrinter + Send>),
    Hidden,
    Shown,
    /// This much of a marked paste has arrived.
    PastedOver(String),
}

/// What a key does to the offer.
pub(super) enum Reaction {
    /// The key does what it always does.
    Pass,
    /// The key is part of a paste that has not ended.
    Wait,
    Replace(String),
}

impl Offer {
    pub(super) fn new(printer: Option<impl ExternalPrinter + Send + 'static>) -> Self {
        printer.map_or(Self::Shown, |printer| Self::Undrawn(Box::new(printer)))
    }

    pub(super) fn is_untouched(&self) -> bool {
        matches!(self, Self::Undrawn(_) | Self::Hidden | Self::Shown)
    }

    /// Notes that the prompt is being drawn. Gives the escape codes to end the drawing with.
    pub(super) fn on_draw(&mut self) -> &'static str {
        *self = match mem::take(self) {
            Self::Undrawn(mut printer) => {
                // Printing waits while the message of an earlier offer is still unread.
                let printing =
                    thread::Builder::new().spawn(move || printer.print(EMPTY_MESSAGE.into()));
                if printing.is_ok() { Self::Hidden } else { Self::Shown }
            }
            Self::Hidden => Self::Shown,
            same @ (Self::Absent | Self::Shown | Self::PastedOver(_)) => same,
        };
        if matches!(self, Self::Hidden) { ERASE_LINE } else { "" }
    }

    pub(super) fn on_key(&mut self, key: KeyEvent) -> Reaction {
        match (mem::take(self), key.0, character(key)) {
            (Self::Absent, ..) => Reaction::Pass,
            // A paste whose end never comes must not lock the keyboard.
            _ if key == KeyEvent::ctrl('C') => Reaction::Pass,
            (Self::PastedOver(text), KeyCode::BracketedPasteEnd, _) => {
                Reaction::Replace(text.replace("\r\n", "\n").replace('\r', "\n"))
            }
            (Self::PastedOver(mut text), _, pasted) => {
                text.extend(pasted);
                *self = Self::PastedOver(text);
                Reaction::Wait
            }
            (_, KeyCode::BracketedPasteStart, _) => {
                *self = Self::PastedOver(String::new());
                Reaction::Wait
            }
            (Self::Shown, ..) if is_enter(key) => Reaction::Pass,
            (_, _, Some(typed)) => Reaction::Replace(typed.to_string().trim().into()),
            (_, _, None) => Reaction::Pass,
        }
    }
}

/// The character that the terminal sent for a key.
fn character(key: KeyEvent) -> Option<char> {
    match key {
        KeyEvent(KeyCode::Char(c), Modifiers::NONE) => Some(c),
        KeyEvent(KeyCode::Tab, _) => Some('\t'),
        KeyEvent(KeyCode::Enter, _) => Some('\r'),
        KeyEvent(KeyCode::Char('J'), Modifiers::CTRL) => Some('\n'),
        _ => None,
    }
}
