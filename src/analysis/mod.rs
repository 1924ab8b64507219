//! Turns lines into a tree whose names are resolved, a table of symbols, and a list of problems.
//!
//! The [`resolver`] walks the lines from top to bottom. It has each line [`check`]ed against
//! the [`scope`] at that point. A good line becomes a node of the [`tree`]. For a bad one, [`mend`]
//! works out what was meant, and [`recovery`] reports it once and supplies a placeholder, so that
//! the lines below are read as if it had been right. These share one walk because only mending
//! can tell whether a bad line opens a block. The [`lint`]s then look at the finished tree.
//!
//! Start at [`analyze`], which may need more than one such walk for a script with errors. If no
//! problem is an error, the tree is sound: it has no invalid node, and code generation can't fail
//! on it.

mod blocks;
mod check;
mod driver;
mod files;
mod foreign;
mod lint;
mod mend;
mod namespace;
mod problems;
mod recovery;
mod resolver;
mod scope;
pub(crate) mod symbols;
pub(crate) mod tree;
mod usage;

pub(crate) use driver::analyze;
pub(crate) use files::{Files, unreadable_file};
pub(crate) use namespace::Namespace;
use symbols::Symbols;
use tree::Tree;
pub(crate) use usage::Usage;

/// What a source is analysed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// To be run.
    Script,
    /// Only to be checked or tested: it may well be a file for others to use.
    Check,
    /// Typed in the REPL.
    Entry,
    /// A file run in the REPL.
    Load,
    /// A learner's answer to an exercise.
    Solution,
    /// A player in a contest.
    Bot,
}

impl Purpose {
    /// Whether another script runs it, and sets up its game.
    fn is_guest(self) -> bool {
        matches!(self, Self::Solution | Self::Bot)
    }

    /// What messages call a guest, and the script that runs it.
    fn nouns(self) -> [&'static str; 2] {
        if self == Self::Bot { ["bot", "contest"] } else { ["solution", "exercise"] }
    }
}

/// All that is known about a source, and the files that it uses, without running it.
pub(crate) struct Analysis {
    pub(crate) tree: Tree,
    pub(crate) symbols: Symbols,
    /// The top-level names once this source has run, for the REPL's next entry to build on.
    pub(crate) namespace: Namespace,
    /// Only for a solution.
    pub(crate) usage: Option<Usage>,
}
