//! What the page calls: a [`Workbench`] that answers each request, in JSON, with a reply in JSON.
//!
//! It holds no rule of its own, and never waits: a long run comes back in slices. The page's side
//! of this protocol is `web/page/protocol.ts`. They are built together, so neither is promised.

mod contests;
mod editing;
mod exercises;
mod prompt;
mod running;
mod shelf;

use std::io;

use serde::Deserialize;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use prompt::{Prompt, PromptRequest};
use running::{Destination, Playback, TypedSettings};
use shelf::{Shelf, TextFile};

use crate::repl::assist;
use crate::source::MAX_SOURCE_BYTES;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
enum Request {
    Catalog,
    Highlight {
        text: String,
    },
    Indent {
        above: String,
        line: String,
    },
    GoesOn {
        entry: String,
    },
    Complete {
        text: String,
        before: String,
        exercise: Option<String>,
    },
    Hover {
        file: TextFile,
        files: Shelf,
        before: String,
    },
    Format {
        file: TextFile,
        files: Shelf,
    },
    Check {
        file: TextFile,
        files: Shelf,
        exercise: Option<TextFile>,
    },
    Brief {
        exercise: TextFile,
        files: Shelf,
    },
    IsSolved {
        file: TextFile,
        files: Shelf,
        exercise: TextFile,
    },
    Judge {
        file: TextFile,
        files: Shelf,
        exercise: TextFile,
        rival: Option<TextFile>,
        settings: TypedSettings,
    },
    Start {
        file: TextFile,
        files: Shelf,
        settings: TypedSettings,
    },
    Go {
        to: Destination,
    },
    Advance,
    Look,
    Answer {
        line: String,
    },
    Transcript {
        files: Shelf,
    },
    Prompt {
        request: PromptRequest,
        files: Shelf,
    },
    CompleteEntry {
        before: String,
    },
}

/// One of the page's threads, with its run and its REPL.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workbench {
    playback: Option<Playback>,
    prompt: Option<Prompt>,
}

#[wasm_bindgen]
impl Workbench {
    /// One with no run and no REPL yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `{"reply": …}`, or `{"error": "…"}` for a request that can't be served.
    pub fn call(&mut self, request: &str) -> String {
        let request = serde_json::from_str(request).map_err(io::Error::other);
        match request.and_then(|request| self.serve(request)) {
            Ok(reply) => json!({ "reply": reply }),
            Err(error) => json!({ "error": error.to_string() }),
        }
        .to_string()
    }

    /// Gives a file's text as `{"reply": "…"}`, or the `error` that says why it has none.
    pub fn decode(&self, name: &str, bytes: &[u8]) -> String {
        match shelf::decode(name, bytes) {
            Ok(text) => json!({ "reply": text }),
            Err(reason) => json!({ "error": reason }),
        }
        .to_string()
    }
}

impl Workbench {
    fn serve(&mut self, request: Request) -> io::Result<Json> {
        Ok(match request {
            Request::Catalog => {
                let (lessons, contests) = (exercises::lessons(), contests::built_in());
                json!({ "lessons": lessons, "contests": contests, "mostBytes": MAX_SOURCE_BYTES })
            }
            Request::Highlight { text } => editing::highlight(&text),
            Request::Indent { above, line } => editing::indent(&above, &line),
            Request::GoesOn { entry } => assist::goes_on(&entry).into(),
            Request::Complete { text, before, exercise } => {
                editing::complete(&text, &before, &exercise.unwrap_or_default())
            }
            Request::Hover { file, files, before } => editing::hover(&file, files, before.len()),
            Request::Format { file, files } => editing::format(&file, files),
            Request::Check { file, files, exercise } => editing::check(&file, files, exercise),
            Request::Brief { exercise, mut files } => {
                exercises::brief(&exercises::open(&exercise, &mut files)?)
            }
            Request::IsSolved { file, mut files, exercise } => {
                let challenge = exercises::open(&exercise, &mut files)?;
                challenge.check(&file).is_ok_and(|checked| checked.is_solved()).into()
            }
            Request::Judge { file, mut files, exercise, rival, settings } => {
                let challenge = exercises::open(&exercise, &mut files)?;
                let (result, playback) = match challenge.check(&file) {
                    Ok(checked) => exercises::verdict(checked)?,
                    Err(contest) => {
                        contests::judge(contest, &file, rival, settings.for_a_match()?)?
                    }
                };
                self.playback = playback;
                result
            }
            Request::Start { file, mut files, settings } => {
                self.playback = Playback::of_script(&file, &mut files, settings.options()?)?;
                let cards = editing::cards(&files.diagnostics);
                json!({ "cards": cards, "runs": self.playback.is_some() })
            }
            Request::Go { to } => self.playback()?.go(to)?,
            Request::Advance => self.playback()?.advance()?,
            Request::Look => self.playback()?.look(None),
            Request::Answer { line } => {
                self.playback()?.answer(line);
                Json::Null
            }
            Request::Transcript { files } => self.playback()?.transcript(files)?,
            Request::Prompt { request, files } => prompt::serve(&mut self.prompt, request, files)?,
            Request::CompleteEntry { before } => prompt::complete(self.prompt.as_ref(), &before),
        })
    }

    fn playback(&mut self) -> io::Result<&mut Playback> {
        self.playback.as_mut().ok_or_else(|| io::Error::other("no script has been run"))
    }
}
