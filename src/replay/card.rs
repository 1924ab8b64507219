//! A diagnostic as data to lay out, with all that a terminal shows of it and its code's lesson.

use serde::Serialize;

use super::scene::{RowColumn, Scene, point};
use crate::board::Sketch;
use crate::diagnostic::Explanation;
use crate::diagnostic::wording::{clipped, visible};
use crate::{Diagnostic, Mark, Severity};

/// A learner mends the first few, and the rest then come into view.
const MOST_CARDS: usize = 20;
/// How many characters an excerpt shows of what is marked, and on each side of it.
const MARKED_WIDTH: usize = 120;
const CONTEXT_WIDTH: usize = 60;

#[derive(Serialize)]
pub(crate) struct Card {
    severity: &'static str,
    code: &'static str,
    message: String,
    labels: Vec<CardLabel>,
    help: Option<String>,
    /// The edits that surely mend it.
    fix: Vec<Placed>,
    sketch: Option<CardSketch>,
    /// Prose and examples in turn.
    lesson: Vec<&'static str>,
}

/// A remark or a replacement. Lines count from 1, and columns from 0 in UTF-16, as a browser's do.
#[derive(Serialize)]
struct Placed {
    file: String,
    from: [usize; 2],
    to: [usize; 2],
    text: String,
}

#[derive(Serialize)]
struct CardLabel {
    #[serde(flatten)]
    place: Placed,
    /// Its first line: what comes before the mark, the mark, and what comes after.
    excerpt: [String; 3],
}

#[derive(Serialize)]
struct CardSketch {
    scene: Scene,
    arrows: Vec<(RowColumn, &'static str)>,
    path: String,
    fault: Option<(RowColumn, String)>,
    description: String,
}

impl Card {
    /// The first few, with errors before warnings. They leave out each label, and so its line, that
    /// is not to be shown.
    pub(crate) fn of_first(
        diagnostics: &[Diagnostic],
        is_shown: impl Fn(&Mark) -> bool,
    ) -> Vec<Self> {
        let mut diagnostics: Vec<&Diagnostic> = diagnostics.iter().collect();
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity() != Severity::Error);
        diagnostics.iter().take(MOST_CARDS).map(|found| Self::new(found, &is_shown)).collect()
    }

    fn new(diagnostic: &Diagnostic, is_shown: impl Fn(&Mark) -> bool) -> Self {
        let lesson = Explanation::all().find(|lesson| lesson.code == diagnostic.code());
        let labels = diagnostic.labels().iter().filter(|mark| is_shown(mark));
        let fix = diagnostic.fix();
        let (message, help) = if is_shown(&diagnostic.labels()[0]) {
            (diagnostic.message(), diagnostic.help())
        } else {
            diagnostic.told_discreetly()
        };
        Self {
            severity: diagnostic.severity().name(),
            code: diagnostic.code(),
            message: message.into(),
            labels: labels.map(label).collect(),
            help: help.map(String::from),
            fix: if fix.iter().all(&is_shown) { fix.iter().map(placed).collect() } else { vec![] },
            sketch: diagnostic.sketch().map(sketch),
            lesson: lesson.iter().flat_map(Explanation::pieces).map(str::trim_end).collect(),
        }
    }
}

fn placed(mark: &Mark) -> Placed {
    let source = mark.source();
    let place = |offset: usize| {
        let line = source.line_at(offset);
        [line + 1, source.text()[source.line_range(line).start..offset].encode_utf16().count()]
    };
    Placed {
        file: source.name().into(),
        from: place(mark.range().start),
        to: place(mark.range().end),
        text: mark.text().into(),
    }
}

fn label(mark: &Mark) -> CardLabel {
    let (source, range) = (mark.source(), mark.range());
    let (text, line) = (source.text(), source.line_range(source.line_at(range.start)));
    let [start, end] = [range.start, range.end].map(|offset| offset.min(line.end));
    let before = text[line.start..start].trim_start();
    let before = match before.char_indices().nth_back(CONTEXT_WIDTH) {
        Some((cut, _)) => format!("…{}", &before[cut..]),
        None => before.into(),
    };
    let marked = clipped(&text[start..end], MARKED_WIDTH);
    let after = clipped(&text[end..line.end], CONTEXT_WIDTH);
    let excerpt = [&*before, &marked, &after].map(|piece| visible(piece).into());
    CardLabel { place: placed(mark), excerpt }
}

fn sketch(sketch: &Sketch) -> CardSketch {
    let fault = sketch.fault.as_ref().filter(|(at, _)| sketch.is_near_board(*at));
    CardSketch {
        scene: Scene::of_game(&sketch.game),
        arrows: sketch.arrows().map(|(at, direction)| (point(at), direction.name())).collect(),
        path: sketch.path_meaning.clone(),
        fault: fault.map(|(at, meaning)| (point(*at), meaning.clone())),
        description: sketch.description(),
    }
}
