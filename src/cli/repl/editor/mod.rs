//! The line editor, on rustyline.
//!
//! rustyline has one prompt for each read, so each line of a block is a read of its own. A paste
//! or a recalled entry is one read of several lines.

mod assistant;
mod history;
mod keys;
mod offer;

use std::io;
use std::path::Path;

use assistant::Assistant;
use history::HistoryFile;
use keys::{KeyState, Keys};
use offer::Offer;
use rustyline::error::ReadlineError;
use rustyline::history::{FileHistory, History};
use rustyline::{Behavior, ColorMode, CompletionType, Config, Event, EventHandler};

use crate::cli::console::style::{Palette, Style};
use crate::cli::console::{interrupt, paths, terminal};
use crate::diagnostic::wording::visible;
use crate::ide::Vocabulary;
use crate::repl::assist;

const MOST_REMEMBERED: usize = 1000;
/// Turns bracketed paste off, which rustyline has on while it reads.
const UNDO_CODES: &str = "\x1b[?2004l";

/// What a prompt holds before any key is pressed.
pub(super) enum Prefill {
    /// A mended entry.
    Offer(String),
    /// An unfinished entry, and the line below it from which the user has gone back up.
    Reopened { above: String, line: String },
}

/// How a read has ended.
pub(super) enum Typed {
    Lines(String),
    /// The user has left this line, to edit those above it.
    Up(String),
    /// Ctrl-C.
    Interrupt,
    /// Ctrl-D.
    End,
}

pub(super) struct Editor {
    rustyline: rustyline::Editor<Assistant, FileHistory>,
    history_file: Option<HistoryFile>,
    keys: Keys,
    palette: Palette,
}

impl Editor {
    pub(super) fn open(palette: Palette) -> io::Result<Self> {
        let config = Config::builder()
            .max_history_size(MOST_REMEMBERED)
            .map_err(io::Error::other)?
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .bell_style(rustyline::config::BellStyle::None)
            // Prompts stay on the terminal when the output goes to a file.
            .behavior(Behavior::PreferTerm)
            // The highlighter also makes pasted control codes harmless, so it runs without colour
            // too.
            .color_mode(ColorMode::Forced)
            .build();
        let mut rustyline = rustyline::Editor::with_config(config).map_err(io::Error::other)?;
        let (keys, history_file) = (Keys::default(), HistoryFile::find());
        rustyline.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(keys.clone())));
        if let Some(file) = &history_file {
            file.load(rustyline.history_mut());
        }
        Ok(Self { rustyline, history_file, keys, palette })
    }

    /// Readies completions, hints and colours for the next entry.
    pub(super) fn assist_with(&mut self, mut vocabulary: Vocabulary) {
        vocabulary.files = Some(paths::file_system(Path::new("")));
        let (keys, palette) = (self.keys.clone(), self.palette);
        self.rustyline.set_helper(Some(Assistant { vocabulary, keys, palette }));
    }

    /// Reads more of an entry, below the lines `above`.
    pub(super) fn lines(
        &mut self,
        prompt: &str,
        above: &str,
        prefill: Option<Prefill>,
    ) -> io::Result<Typed> {
        let mut state = KeyState { above: above.into(), is_entry: true, ..KeyState::default() };
        let (left, right) = match prefill {
            None => (assist::indentation(above, ""), String::new()),
            Some(Prefill::Offer(entry)) => {
                state.offer = Offer::new(self.rustyline.create_external_printer().ok());
                (entry, String::new())
            }
            Some(Prefill::Reopened { above, line }) if line.trim().is_empty() => {
                (above, String::new())
            }
            Some(Prefill::Reopened { above, line }) => (above, format!("\n{line}")),
        };
        let styled = self.palette.paint(Style::Strong, prompt);
        self.read((prompt, &styled), (&left, &right), state)
    }

    /// Reads a line that is no script, so it gets no help and is not remembered.
    pub(super) fn answer(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.rustyline.set_helper(None);
        let prompt = visible(prompt);
        Ok(match self.read((&prompt, &prompt), ("", ""), KeyState::default())? {
            Typed::Lines(answer) | Typed::Up(answer) => Some(answer),
            Typed::End => None,
            Typed::Interrupt => {
                interrupt::press();
                None
            }
        })
    }

    pub(super) fn remember(&mut self, entry: &str) {
        let history = self.rustyline.history_mut();
        if let (Ok(true), Some(file)) = (history.add(entry), &self.history_file) {
            file.append(history);
        }
    }

    /// The prompt is given plain and styled, and the text as what is left and right of the cursor.
    fn read(
        &mut self,
        prompt: (&str, &str),
        text: (&str, &str),
        state: KeyState,
    ) -> io::Result<Typed> {
        *self.keys.state() = state;
        terminal::hold(UNDO_CODES);
        let read = self.rustyline.readline_with_initial(&prompt, text);
        terminal::release();
        match read {
            Ok(line) if self.keys.state().has_gone_up => Ok(Typed::Up(line)),
            Ok(lines) => Ok(Typed::Lines(lines)),
            Err(ReadlineError::Interrupted) => Ok(Typed::Interrupt),
            Err(ReadlineError::Eof) => Ok(Typed::End),
            // A key that is not UTF-8 costs its line, and not the whole game.
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Typed::Lines(String::new()))
            }
            Err(ReadlineError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }
}
