//! The REPL in the page. Its files are the page's own.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::editing::{cards, completions};
use super::running::TypedSettings;
use super::shelf::Shelf;
use crate::debugger::Record;
use crate::diagnostic::wording::{clipped, visible};
use crate::ide::Vocabulary;
use crate::repl::{Fragment, Next, Repl, Reply, Response, assist};
use crate::replay::{Gesture, ReplayFrame, Scene};
use crate::session::unreadable;
use crate::vm::Slice;
use crate::{Diagnostic, Event, Host, Reporter, Source};

/// Short enough that Stop is heard at once, even by an entry that prints in every round.
const SLICE: Slice = Slice(20_000);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub(super) enum PromptRequest {
    Open { settings: TypedSettings },
    Submit { entry: String },
    Resume,
    Answer { line: String },
    Interrupt,
}

pub(super) struct Prompt {
    repl: Repl,
    /// What the entry that is running has printed and reported.
    record: Record,
}

/// A script's prompt, cut to what a label can hold.
pub(super) fn shown(prompt: &str) -> String {
    prompt.lines().take(20).map(|line| visible(&clipped(line, 500)).into_owned() + "\n").collect()
}

pub(super) fn serve(
    slot: &mut Option<Prompt>,
    request: PromptRequest,
    files: Shelf,
) -> io::Result<Json> {
    if let PromptRequest::Open { settings } = &request {
        *slot = Some(Prompt { repl: Repl::new(settings.options()?), record: Record::default() });
    }
    let prompt = slot.as_mut().ok_or_else(|| io::Error::other("the REPL is not open"))?;
    prompt.serve(request, files)
}

/// For a cursor at the end of `before`.
pub(super) fn complete(prompt: Option<&Prompt>, before: &str) -> Json {
    let vocabulary = prompt.map(|prompt| Vocabulary::of(prompt.repl.session()));
    completions(before, &assist::complete(before, &vocabulary.unwrap_or_default()))
}

impl Prompt {
    fn serve(&mut self, request: PromptRequest, files: Shelf) -> io::Result<Json> {
        let Self { repl, record } = self;
        let is_stopping = matches!(request, PromptRequest::Interrupt);
        repl.session().options().interrupt.store(is_stopping, Ordering::Relaxed);
        let host = &mut Pane { record, files };
        let mut response = match request {
            PromptRequest::Open { .. } => repl.ensure_game().into(),
            PromptRequest::Submit { entry } => {
                *host.record = Record::showing_boards(false);
                repl.submit(&entry, host)
            }
            PromptRequest::Answer { line } => {
                repl.answer(Some(line));
                repl.resume(SLICE, host)?
            }
            PromptRequest::Interrupt => {
                repl.answer(None);
                repl.resume(Slice::UNLIMITED, host)?
            }
            PromptRequest::Resume => repl.resume(SLICE, host)?,
        };
        if let Next::Load(name) = &response.next {
            response = match host.load(Path::new(name)) {
                Ok(bytes) => repl.load(Source::from_bytes(name, &bytes), host),
                Err(error) => {
                    repl.report(unreadable(name, &error), host);
                    Next::Entry.into()
                }
            };
        }
        Ok(describe(response, repl, host))
    }
}

/// What to show, and what is to happen next. The output so far is handed over, and forgotten.
fn describe(Response { mut replies, next }: Response, repl: &Repl, host: &mut Pane<'_>) -> Json {
    let is_resting = next != Next::Resume;
    let next = match next {
        Next::Entry | Next::Load(_) => json!({ "is": "entry" }),
        Next::Resume => json!({ "is": "resume" }),
        Next::Answer(prompt) => json!({ "is": "answer", "prompt": shown(&prompt) }),
        Next::Step(name) => json!({ "is": "step", "name": name }),
        Next::Quit => json!({ "is": "quit" }),
        Next::Save(name) => match repl.script_to_save(Path::new(&name), host) {
            Ok(saved) => {
                replies.extend(saved.warning.map(Reply::Remark));
                json!({ "is": "save", "name": name, "text": saved.script })
            }
            Err(reason) => {
                replies.push(Reply::Refusal(reason));
                json!({ "is": "entry" })
            }
        },
    };
    let (record, session) = (&mut *host.record, repl.session());
    let described = json!({
        "dropped": record.dropped_lines,
        "lines": record.lines,
        "cards": cards(&record.diagnostics),
        "replies": Json::from_iter(replies.into_iter().filter_map(reply)),
        "next": next,
        "view": is_resting.then(|| json!({
            "prompt": repl.prompt(),
            "scene": Scene::of(session),
            "gesture": record.action.take().as_ref().map(Gesture::of),
            "variables": ReplayFrame::variables(session),
        })),
    });
    record.forget_output();
    record.diagnostics.clear();
    described
}

/// The board is always in view, and an entry that failed has its card.
fn reply(reply: Reply) -> Option<Json> {
    let plain = |(Fragment::Plain(text) | Fragment::Strong(text) | Fragment::Code(text))| text;
    let (kind, text) = match reply {
        Reply::Text(fragments) => ("text", fragments.into_iter().map(plain).collect()),
        Reply::Tip(text) | Reply::Remark(text) => ("remark", text),
        Reply::Refusal(text) => ("refusal", text),
        Reply::Offer(text) => ("offer", text),
        Reply::Game | Reply::Unfinished(_) => return None,
    };
    Some(json!({ "kind": kind, "text": text }))
}

struct Pane<'a> {
    record: &'a mut Record,
    files: Shelf,
}

impl Host for Pane<'_> {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        self.record.hear(event);
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.files.load(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        self.files.identify(path)
    }
}

impl Reporter for Pane<'_> {
    fn report(&mut self, diagnostic: Diagnostic) {
        self.record.report(diagnostic);
    }
}
