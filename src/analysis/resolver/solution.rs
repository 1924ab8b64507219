//! What is particular to a learner's solution: the set-up that is skipped, and the shared files.

use super::Resolver;
use crate::analysis::Purpose;
use crate::analysis::namespace::SharedFile;
use crate::analysis::tree::NodeKind;
use crate::diagnostic::{Code, Problem};
use crate::source::Span;
use crate::syntax::ast::{Quoted, Statement};

impl Resolver<'_> {
    /// Whether a line is left out of the tree, so that a solution can keep an arena to practise in.
    pub(super) fn is_skipped(&self, statement: &Statement) -> bool {
        let may_build = self.scope.namespace.shares_arena && self.scope.purpose != Purpose::Bot;
        self.scope.purpose.is_guest() && statement.is_set_up() && !may_build
    }

    /// Warns of the first set-up that is skipped.
    pub(super) fn note_skipped(&mut self, span: Span) {
        if !std::mem::replace(&mut self.has_skipped, true) {
            let [guest, host] = self.scope.purpose.nouns();
            let message =
                format!("the {host} sets up the game, so a {guest}'s own set-up is skipped");
            let (label, help) = if self.scope.purpose == Purpose::Bot {
                ("skipped in a match", "take it out, or leave it: it changes nothing in a match")
            } else {
                ("skipped in a test", "it can stay: it still works when this file runs alone")
            };
            self.problems.warn(Problem::new(Code::SkippedSetUp, message, span, label).help(help));
        }
    }

    pub(super) fn share(&mut self, spelling: Option<&Quoted>) -> NodeKind {
        let Some(spelling) = spelling else {
            self.scope.namespace.shares_arena = true;
            return NodeKind::Share(None);
        };
        if self.scope.namespace.shared_file(&spelling.text).is_none() {
            let path = self.path_beside(spelling);
            self.scope.namespace.shared.push(SharedFile { spelling: spelling.clone(), path });
        }
        NodeKind::Share(Some(spelling.clone().into()))
    }
}
