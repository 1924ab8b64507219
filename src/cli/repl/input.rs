//! Where entries and answers come from.
//!
//! A pipe and a dumb terminal are read without rustyline, which would drop an unfinished last
//! entry, and would not notice Ctrl-C before Enter.

use std::collections::VecDeque;
use std::io::{self, IsTerminal};

use unicode_width::UnicodeWidthStr;

use super::editor::{Editor, Prefill, Typed};
use crate::cli::console::style::Palette;
use crate::cli::console::{Console, interrupt, terminal};
use crate::ide::Vocabulary;
use crate::repl::entry::{EntryBuffer, split_at_commands};
use crate::repl::{Repl, assist};
use crate::{Event, Host};

pub(super) struct LineReader {
    is_terminal: bool,
    /// Only on a terminal that is not dumb.
    editor: Option<Editor>,
    buffer: EntryBuffer,
    /// What has been read but not used: the later entries of a paste, or one line of a pipe.
    waiting: VecDeque<String>,
}

impl LineReader {
    pub(super) fn open(palette: Palette) -> io::Result<Self> {
        let is_terminal = io::stdin().is_terminal();
        let editor = (is_terminal && !terminal::is_dumb()).then(|| Editor::open(palette));
        Ok(Self {
            is_terminal,
            editor: editor.transpose()?,
            buffer: EntryBuffer::default(),
            waiting: VecDeque::new(),
        })
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// The next entry or command, or `None` at the end of input.
    pub(super) fn entry(
        &mut self,
        repl: &Repl,
        offer: Option<String>,
        console: &mut Console,
    ) -> io::Result<Option<String>> {
        if !self.is_terminal {
            return self.piped_entry(console);
        }
        if self.waiting.is_empty()
            && let Some(text) = self.typed_entry(repl, offer, console)?
        {
            self.waiting.extend(split_at_commands(&text));
        }
        Ok(self.waiting.pop_front())
    }

    /// A line for `ask`, or `None` at the end of input or on Ctrl-C.
    pub(super) fn answer(
        &mut self,
        prompt: &str,
        console: &mut Console,
    ) -> io::Result<Option<String>> {
        let Some(editor) = &mut self.editor else {
            console.hear(Event::Prompted(prompt))?;
            return if self.is_terminal { plain_line(console) } else { self.piped_line(console) };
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
        if !self.is_terminal {
            console.print("\n")?;
            if !["y", "yes", "n", "no"].contains(&word.as_str()) {
                self.waiting.push_front(answer);
            }
        }
        Ok(word == "y" || word == "yes")
    }

    /// An entry from the keyboard, which is empty if it was given up.
    fn typed_entry(
        &mut self,
        repl: &Repl,
        offer: Option<String>,
        console: &mut Console,
    ) -> io::Result<Option<String>> {
        console.flush()?;
        if let Some(editor) = &mut self.editor {
            editor.assist_with(Vocabulary::of(repl.session()));
        }
        let first_prompt = repl.prompt();
        let later_prompt = assist::continuation_prompt(first_prompt.width());
        let mut prefill = offer.map(Prefill::Offer);
        loop {
            let is_open = !self.buffer.text().is_empty();
            let prompt = if is_open { &later_prompt } else { &first_prompt };
            match self.typed_lines(prompt, prefill.take(), console)? {
                Typed::Lines(lines) if self.buffer.push_typed(&lines) => break,
                Typed::Lines(_) => {}
                Typed::Up(line) => {
                    prefill = self.buffer.take().map(|above| Prefill::Reopened { above, line });
                }
                Typed::End if !is_open => return Ok(None),
                // Ctrl-D inside an entry is no reason to lose the whole game.
                Typed::End | Typed::Interrupt => {
                    self.buffer.take();
                    return Ok(Some(String::new()));
                }
            }
        }
        let entry = self.buffer.take().unwrap_or_default();
        if let Some(editor) = &mut self.editor {
            editor.remember(entry.trim_end());
        }
        Ok(Some(entry))
    }

    fn typed_lines(
        &mut self,
        prompt: &str,
        prefill: Option<Prefill>,
        console: &mut Console,
    ) -> io::Result<Typed> {
        if let Some(editor) = &mut self.editor {
            return editor.lines(prompt, self.buffer.text(), prefill);
        }
        // The Ctrl-C that stopped the entry before must not cancel this one too.
        interrupt::clear();
        console.print(prompt)?;
        Ok(match plain_line(console)? {
            Some(line) => Typed::Lines(line),
            None if interrupt::is_pressed() => Typed::Interrupt,
            None => Typed::End,
        })
    }

    fn piped_entry(&mut self, console: &mut Console) -> io::Result<Option<String>> {
        while let Some(line) = self.piped_line(console)? {
            if self.buffer.is_cut_short_by(&line) {
                self.waiting.push_front(line);
                break;
            }
            // Whoever sent a number may be waiting for its echo, so no next line is waited for.
            if self.buffer.push(&line)
                && !(self.buffer.may_be_course_input() && console.has_input_waiting())
            {
                break;
            }
        }
        Ok(self.buffer.take())
    }

    fn piped_line(&mut self, console: &mut Console) -> io::Result<Option<String>> {
        self.waiting.pop_front().map_or_else(|| console.read_line(), |line| Ok(Some(line)))
    }
}

/// A line from a dumb terminal, where Ctrl-C and Ctrl-D leave the cursor beside the prompt.
fn plain_line(console: &mut Console) -> io::Result<Option<String>> {
    let line = console.read_line()?.filter(|_| !interrupt::is_pressed());
    if line.is_none() {
        console.print("\n")?;
    }
    Ok(line)
}
