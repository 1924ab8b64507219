//! The line editor, on rustyline.

mod assistant;

mod offer;

use std::path::PathBuf;
use std::{fs, io};

use assistant::Assistant;
use etcetera::BaseStrategy;
use offer::Offer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config, Event, EventHandler};

use crate::cli::console::interrupt;
use crate::cli::console::style::{Palette, Style};
use crate::diagnostic::wording::visible;
use crate::ide::Vocabulary;

const MOST_REMEMBERED: usize = 1000;

pub(super) struct Editor {
    rustyline: rustyline::Editor<Assistant, FileHistory>,
    history_file: Option<PathBuf>,
    offer: Offer,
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
        let (offer, history_file) = (Offer::default(), history_file());
        rustyline.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(offer.clone())));
        if let Some(file) = &history_file {
            // History is a comfort. Where it can't be read or written, the REPL does without.
            rustyline.load_history(file).ok();
        }
        Ok(Self { rustyline, history_file, offer, palette })
    }

    /// Reads an entry, which is empty after Ctrl-C. Gives `None` after Ctrl-D.
    pub(super) fn entry(
        &mut self,
        prompt: &str,
        offer: Option<String>,
        mut vocabulary: Vocabulary,
    ) -> io::Result<Option<String>> {
        self.offer.set(offer.is_some());
        vocabulary.paths = Some(assistant::paths);
        self.rustyline.set_helper(Some(Assistant {
            vocabulary,
            offer: self.offer.clone(),
            palette: self.palette,
        }));
        let prompt = (prompt, self.palette.paint(Style::Strong, prompt));
        match self.rustyline.readline_with_initial(&prompt, (&offer.unwrap_or_default(), "")) {
            Ok(entry) => {
                self.remember(entry.trim_end());
                Ok(Some(entry))
            }
            Err(ReadlineError::Interrupted) => Ok(Some(String::new())),
            Err(error) => unanswered(error),
        }
    }

    /// Reads a line that is no script, so it gets no help and is not remembered.
    pub(super) fn answer(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.offer.set(false);
        self.rustyline.set_helper(None);
        match self.rustyline.readline(&*visible(prompt)) {
            Ok(answer) => Ok(Some(answer)),
            Err(ReadlineError::Interrupted) => {
                interrupt::press();
                Ok(None)
            }
            Err(error) => unanswered(error),
        }
    }

    fn remember(&mut self, entry: &str) {
        if let (Ok(true), Some(file)) =
            (self.rustyline.add_history_entry(entry), &self.history_file)
        {
            self.rustyline.append_history(file).ok();
        }
    }
}

fn unanswered(error: ReadlineError) -> io::Result<Option<String>> {
    let ReadlineError::Io(error) = error else {
        return if matches!(error, ReadlineError::Eof) {
            Ok(None)
        } else {
            Err(io::Error::other(error))
        };
    };
    // A key that is not UTF-8 costs its line, and not the whole game.
    if error.kind() == io::ErrorKind::InvalidData { Ok(Some(String::new())) } else { Err(error) }
}

fn history_file() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    let folder = platform.state_dir().unwrap_or_else(|| platform.data_dir()).join("rw");
    fs::create_dir_all(&folder).ok()?;
    Some(folder.join("history"))
}
