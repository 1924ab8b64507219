//! The editor's requests. A browser counts a text in UTF-16, so lengths are given in that.

use serde_json::{Value as Json, json};

use super::exercises;
use super::shelf::{Shelf, TextFile};
use crate::analysis::Purpose;
use crate::codegen::Mode;
use crate::course;
use crate::ide::{self, Completions, Survey, Unfinished, Vocabulary};
use crate::replay::Card;
use crate::words::Word;
use crate::{Diagnostic, Options, Session};

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub(super) fn cards(diagnostics: &[Diagnostic]) -> Vec<Card> {
    Card::of_first(diagnostics, course::is_shown)
}

/// The start, the end and the name of each piece that has a colour.
pub(super) fn highlight(text: &str) -> Json {
    let (mut bytes, mut at) = (0, 0);
    let mut reach = |offset: usize| {
        at += units(&text[bytes..offset]);
        bytes = offset;
        at
    };
    let pieces = ide::highlight_script(text);
    pieces.map(|(range, kind)| json!([reach(range.start), reach(range.end), kind.name()])).collect()
}

/// How many spaces start `line`.
pub(super) fn indent(above: &str, line: &str) -> Json {
    let mut unfinished = Unfinished::default();
    above.lines().for_each(|line| unfinished.read(line));
    unfinished.indentation(line).len().into()
}

/// For a cursor in `text`, at the end of `before`.
pub(super) fn complete(text: &str, before: &str, exercise: &str) -> Json {
    let vocabulary = Vocabulary::of_script(text).with_robots_of(exercise);
    completions(before, &ide::complete(before, &vocabulary))
}

pub(super) fn completions(before: &str, found: &Completions) -> Json {
    // A terminal's Tab also indents, with a choice that has no label.
    let choices = found.choices.iter().filter(|choice| !choice.label.is_empty()).map(|choice| {
        let info = Word::find(&choice.label).map(Word::info);
        json!({
            "label": choice.label,
            "replacement": choice.replacement,
            "usage": info.as_ref().map(|info| info.usage),
            "help": info.map(|info| info.help),
        })
    });
    let typed = units(&before[before.len() - found.typed..]);
    json!({ "typed": typed, "choices": Json::from_iter(choices) })
}

pub(super) fn hover(file: &TextFile, mut files: Shelf, offset: usize) -> Json {
    let survey = Survey::of(file.source(), &mut files);
    let (source, found) = (survey.source(), ide::hover(&survey, offset));
    let Some(hover) = found else { return Json::Null };
    let [from, to] = [hover.range.start, hover.range.end].map(|end| units(&source.text()[..end]));
    let meanings = hover.meanings.iter();
    let meanings =
        meanings.map(|one| json!({ "usage": one.usage, "help": one.help, "example": one.example }));
    json!({ "from": from, "to": to, "meanings": Json::from_iter(meanings) })
}

/// The formatted `text`, or the `reason` why there is none.
pub(super) fn format(file: &TextFile, mut files: Shelf) -> Json {
    match ide::format(&file.source(), &mut files) {
        Ok(text) => json!({ "text": text }),
        Err(reason) => json!({ "reason": reason.to_string() }),
    }
}

/// A file's problems, whether it is an exercise or a contest, and the other files that it uses.
pub(super) fn check(file: &TextFile, mut files: Shelf, exercise: Option<TextFile>) -> Json {
    let mut sets = None;
    match exercise.and_then(|own| exercises::open(&own, &mut files).ok()) {
        Some(challenge) => files.diagnostics = challenge.mistakes(file),
        None => {
            let mut session = Session::new(Options::default());
            let script =
                session.compile_apart(file.source(), Purpose::Check, Mode::Run, &mut files);
            sets = script.and_then(|script| match script.outline.needs_solution {
                true => Some("exercise"),
                false => script.outline.contest.as_ref().map(|_| "contest"),
            });
        }
    }
    json!({ "cards": cards(&files.diagnostics), "sets": sets, "uses": files.used })
}
