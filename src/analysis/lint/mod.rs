//! Warnings for legal lines that are almost surely wrong. A false alarm is worse than a miss.
//!
//! Those about how one line is written need its tokens and its scope, so the resolver asks for them
//! as it goes. The rest walk the finished tree, even one with errors in it.

mod line;
mod parts;
mod procedures;
mod unreachable;

pub(super) use line::lint_line;

use super::problems::Problems;
use super::scope::Scope;
use super::symbols::Symbols;
use super::tree::Tree;
use crate::source::Sources;

/// `scope` is as it stood at the end of the script.
pub(super) fn lint_tree(
    tree: &Tree,
    symbols: &Symbols,
    scope: &Scope,
    sources: &Sources,
    problems: &mut Problems,
) {
    unreachable::lint(&tree.nodes, sources, problems);
    parts::lint(tree, problems);
    procedures::lint(tree, symbols, scope, sources, problems);
}
