//! What a run tells the outside, and what it asks of it.

use std::io;
use std::path::{Path, PathBuf};

use crate::engine::{Arena, Cut, Field, Game, Strike, Transfer, Walk};
use crate::source::Span;

/// Something that happened in a run. A `Narrator` puts it into words.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A game is about to have its first action, or its ending.
    Opened(&'a Game),
    /// A robot tried to move.
    Moved(&'a Walk, &'a Arena),
    /// A robot tried to hit or shoot.
    Attacked(&'a Strike, &'a Arena),
    /// A robot tried to take or drop a gem.
    Handled(&'a Transfer, &'a Arena),
    /// A player cut.
    Cut(&'a Cut, &'a Field),
    /// In a match, the player of this number made no cut. Matches are not a part of the library.
    #[doc(hidden)]
    Passed(usize, &'a Field),
    /// A game ended.
    Ended(&'a Game),
    /// The script asked to `show` the game.
    Shown(&'a Game),
    /// The script printed a line. The line end is not included.
    Said(&'a str),
    /// The script printed a prompt, and will now read a line.
    Prompted(&'a str),
}

impl Event<'_> {
    /// Whether this is the game's own account, as against what the script chose to print.
    pub fn is_narration(&self) -> bool {
        !matches!(self, Self::Shown(_) | Self::Said(_) | Self::Prompted(_))
    }
}

/// The world outside a session. By default it has no input and no files.
pub trait Host {
    /// Hears an event as it happens. An error stops the run.
    fn hear(&mut self, event: Event<'_>) -> io::Result<()>;

    /// A line of input for `ask`, without its line end, or `None` at the end of input.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// The bytes of a file that a `use` line names.
    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let _ = path;
        Err(io::Error::new(io::ErrorKind::Unsupported, "files can't be read here"))
    }

    /// One path for a file that has several, so that it runs only once.
    fn identify(&mut self, path: &Path) -> PathBuf {
        path.components().collect()
    }
}

/// Hears each event with the span of the statement, or the call, that caused it.
///
/// This is all that a running script needs of the outside, since it pauses for input.
pub(crate) trait Listener {
    /// An error stops the run.
    fn on_event(&mut self, event: Event<'_>, cause: Span) -> io::Result<()>;
}

impl<H: Host> Listener for H {
    fn on_event(&mut self, event: Event<'_>, _: Span) -> io::Result<()> {
        self.hear(event)
    }
}
