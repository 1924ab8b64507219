//! Where entries and answers come from.
//!
//! A pipe is read without rustyline, which would drop an unfinished last entry.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use super::editor::Editor;
use crate::cli::console::Console;
use crate::cli::console::style::Palette;
use crate::ide::Vocabulary;
use crate::repl::Repl;
use crate::repl::assist::{EntryBuffer, is_command};
use crate::{Event, Host};

pub(super) struct LineReader {
    /// Only on a terminal.
    editor: Option<Editor>,
    /// Lines that have been read but not used: the rest of a paste, or one line of a pipe.
    waiting: VecDeque<String>,
}

impl LineReader {
    pub(super) fn open(palette: Palette) -> io::Result<Self> {
        let editor = io::stdin().is_terminal().then(|| Editor::open(palette)).transpose()?;
        Ok(Self { editor, waiting: VecDeque::new() })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// The next entry or command, or `None` at the end of input.
    pub(super) fn entry(
        &mut self,
        repl: &Repl,
        offer: Option<String>,
        console: &mut Console,
    ) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return self.piped_entry(console) };
        if self.waiting.is_empty() {
            console.flush()?;
            let Some(text) = editor.entry(&repl.prompt(), offer, Vocabulary::of(repl.session()))?
            else {
                return Ok(None);
            };
            self.waiting.extend(text.split('\n').map(String::from));
        }
        // A pasted script is one entry, up to any command in it.
        let statements = self.waiting.iter().take_while(|line| !is_command(line)).count();
        Ok(Some(self.waiting.drain(..statements.max(1)).collect::<Vec<_>>().join("\n")))
    }

    /// A line for `ask`, or `None` at the end of input or on Ctrl-C.
    pub(super) fn answer(
        &mut self,
        prompt: &str,
        console: &mut Console,
    ) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            console.hear(Event::Prompted(prompt))?;
            return self.piped_line(console);
        };
        // The editor redraws the line that it is on, so it must have that line of the prompt.
        let (above, beside) = prompt.split_at(prompt.rfind('\n').map_or(0, |end| end + 1));
        console.hear(Event::Prompted(above))?;
        console.flush()?;
        editor.answer(beside)
    }

    /// Whether the user says yes. On a pipe, a line that is neither yes nor no is left to be an
    /// entry.
    pub(super) fn agrees(&mut self, question: &str, console: &mut Console) -> io::Result<bool> {
        let answer = self.answer(&format!("{question} (y/n) "), console)?.unwrap_or_default();
        let word = answer.trim().to_lowercase();
        if !self.is_terminal() {
            console.print("\n")?;
            if !["y", "yes", "n", "no"].contains(&word.as_str()) {
                self.waiting.push_front(answer);
            }
        }
        Ok(word == "y" || word == "yes")
    }

    fn piped_entry(&mut self, console: &mut Console) -> io::Result<Option<String>> {
        let mut buffer = EntryBuffer::default();
        while let Some(line) = self.piped_line(console)? {
            if buffer.is_cut_short_by(&line) {
                self.waiting.push_front(line);
                break;
            }
            if buffer.push(line) {
                break;
            }
        }
        Ok(buffer.into_entry())
    }

    fn piped_line(&mut self, console: &mut Console) -> io::Result<Option<String>> {
        self.waiting.pop_front().map_or_else(|| console.read_line(), |line| Ok(Some(line)))
    }
}
