//! What the REPL says back, as data for a front end to show in its own way.

use crate::Outcome;
use crate::diagnostic::wording::{clipped, visible};

#[derive(Debug, PartialEq)]
#[must_use]
pub(crate) struct Response {
    pub(crate) replies: Vec<Reply>,
    pub(crate) next: Next,
}

/// Any text in a reply is safe to print, but for an offer, which is to be edited.
#[derive(Debug, PartialEq)]
pub(crate) enum Reply {
    /// What a command was asked for.
    Text(Vec<Fragment>),
    /// Show the game as it stands.
    Game,
    /// Advice for someone at a keyboard.
    Tip(String),
    /// Something that happened besides what was asked for.
    Remark(String),
    /// Why a command was not carried out.
    Refusal(String),
    /// What the next prompt should hold: the entry, as it was surely meant.
    Offer(String),
    /// The entry or file failed or was interrupted, and has changed nothing.
    Unfinished(Outcome),
}

#[derive(Debug, PartialEq)]
pub(crate) enum Fragment {
    Plain(String),
    Strong(String),
    /// One line of a script.
    Code(String),
}

/// What the front end is to do next. A path is as the user typed it, less any quotes.
#[derive(Debug, PartialEq)]
pub(crate) enum Next {
    /// Read an entry for [`submit`](super::Repl::submit).
    Entry,
    /// Call [`resume`](super::Repl::resume).
    Resume,
    /// Read a line under this prompt for [`answer`](super::Repl::answer), and then resume.
    Answer(String),
    /// Read this file for [`load`](super::Repl::load).
    Load(String),
    /// Write what [`script_to_save`](super::Repl::script_to_save) gives to this file.
    Save(String),
    /// Read this file for [`session_to_debug`](super::Repl::session_to_debug).
    Step(String),
    Quit,
}

impl Response {
    pub(super) fn refuse(reason: impl Into<String>) -> Self {
        vec![Reply::Refusal(reason.into())].into()
    }

    /// A complaint about a line, with the line that was surely meant.
    pub(super) fn suggest(complaint: &str, meant: String) -> Self {
        let reason = format!("{complaint}; did you mean `{}`?", visible(&clipped(&meant, 60)));
        vec![Reply::Refusal(reason), Reply::Offer(meant)].into()
    }
}

impl Reply {
    pub(super) fn plain(text: String) -> Self {
        Self::Text(vec![Fragment::Plain(text)])
    }
}

impl From<Vec<Reply>> for Response {
    fn from(replies: Vec<Reply>) -> Self {
        Self { replies, next: Next::Entry }
    }
}

impl From<Next> for Response {
    fn from(next: Next) -> Self {
        Self { replies: Vec::new(), next }
    }
}
