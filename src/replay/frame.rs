//! One moment of a run, between two lines.

use std::ops::DerefMut;

use serde::Serialize;

use super::{Gesture, Scene};
use crate::Session;
use crate::debugger::{Debugger, OutputLine};
use crate::diagnostic::wording::{clipped, visible};
use crate::source::Span;

/// No screen has room for more, so only the newest are shown.
const MOST_VARIABLES: usize = 100;

/// In a recording, a part that is left out is as in the frame before.
#[derive(Serialize)]
pub(crate) struct ReplayFrame {
    /// The name of a file, and the number of its line that runs next or, at the end, ran last.
    pub(super) line: Option<(String, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) variables: Option<Vec<[String; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) scene: Option<Scene>,
    /// What led to this moment. It never carries over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) gesture: Option<Gesture>,
    /// The latest lines, and the number of the first of them, from 0. In a recording, the new ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) output: Option<(usize, Vec<OutputLine>)>,
}

impl ReplayFrame {
    /// Where a debugger stands, with nothing left out.
    pub(crate) fn of(debugger: &Debugger<impl DerefMut<Target = Session>>) -> Self {
        Self::after(debugger, &mut Vec::new(), 0)
    }

    /// With its scene as changes to `ground`, and its output from the line numbered `printed` on.
    pub(super) fn after(
        debugger: &Debugger<impl DerefMut<Target = Session>>,
        ground: &mut Vec<u8>,
        printed: usize,
    ) -> Self {
        let Debugger { session, record, .. } = debugger;
        let line = debugger.line().map(|span| Self::place(session, span));
        let first = printed.max(record.dropped_lines);
        let lines = record.lines.iter().skip(first - record.dropped_lines);
        Self {
            line,
            variables: Some(Self::variables(session)),
            scene: Scene::after(session, ground),
            gesture: record.action.as_ref().map(Gesture::of),
            output: Some((first, lines.cloned().collect())),
        }
    }

    /// The name of a span's file, and the number of its first line.
    pub(crate) fn place(session: &Session, span: Span) -> (String, usize) {
        let source = session.sources().get(span.file);
        (source.name().into(), source.line_at(span.start as usize) + 1)
    }

    /// Each name with a preview of its value.
    pub(crate) fn variables(session: &Session) -> Vec<[String; 2]> {
        let all = session.learners_variables();
        let newest = all[all.len().saturating_sub(MOST_VARIABLES)..].iter();
        newest.map(|(name, value)| [clipped(name, 60).into(), visible(value).into()]).collect()
    }
}
