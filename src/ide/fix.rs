//! Applies every sure fix in a file.

use crate::diagnostic::{Diagnostic, apply_edits};
use crate::event::Host;
use crate::session::{Options, Session, Silent};
use crate::source::Source;

/// A fix can bring the next mistake to light, so a file is gone over up to this many times.
const MOST_PASSES: usize = 10;

pub(crate) struct Fixed {
    pub(crate) source: Source,
    /// How many mistakes were mended.
    pub(crate) count: usize,
}

/// `source` with its sure fixes applied. The files that it uses come from `host`, and are left
/// alone.
pub(crate) fn fix_all(source: Source, host: &mut dyn Host) -> Fixed {
    let mut fixed = Fixed { source, count: 0 };
    for _ in 0..MOST_PASSES {
        let fixable = with_fixes(&fixed.source, host);
        if fixable.is_empty() {
            break;
        }
        let edits =
            fixable.iter().flat_map(Diagnostic::fix).map(|edit| (edit.range(), edit.text()));
        let source = fixed.source.with_text(&apply_edits(fixed.source.text(), edits));
        fixed = Fixed { source, count: fixed.count + fixable.len() };
    }
    fixed
}

/// The diagnostics that have a fix in this file, and not in one that it uses.
fn with_fixes(source: &Source, host: &mut dyn Host) -> Vec<Diagnostic> {
    let mut silent = Silent::with_files_of(host);
    let _ = Session::new(Options::default()).check(source.clone(), &mut silent);
    silent.diagnostics.retain(|found| {
        found.fix().first().is_some_and(|edit| edit.source().name() == source.name())
    });
    silent.diagnostics
}
