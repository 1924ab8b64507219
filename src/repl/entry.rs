//! Where one entry ends and the next begins.

use std::mem;

use super::assist::{self, is_command};
use super::command::{ReplCommand, after_colon};
use crate::ide::{self, Unfinished};
use crate::syntax::lexer::lex;

/// Gathers lines into entries.
#[derive(Default)]
pub(crate) struct EntryBuffer {
    /// The entry so far, with a line end after each line.
    text: String,
    unfinished: Unfinished,
    /// The entry before, if it was a number alone. It may turn out to have begun a course input.
    count: Option<String>,
}

impl EntryBuffer {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Whether `line`, which comes without a keyboard, plainly starts something new.
    pub(crate) fn is_cut_short_by(&self, line: &str) -> bool {
        if self.may_be_course_input() {
            let longer = format!("{}{line}", self.text);
            return !ide::is_course_input(&longer) && !ide::is_robot_count(&longer);
        }
        !self.text.is_empty()
            && !is_undo(line)
            && (is_command(line) || self.unfinished.is_cut_short_by(line))
    }

    /// Whether the entry is complete, but its next line could make it a course input.
    pub(crate) fn may_be_course_input(&self) -> bool {
        ide::is_robot_count(&self.text)
    }

    /// Adds a line that comes without a keyboard. Gives whether that completes the entry.
    pub(crate) fn push(&mut self, line: &str) -> bool {
        self.append(line);
        is_command(line) || self.unfinished.awaited().is_none()
    }

    /// Adds what was typed or pasted before an Enter. Gives whether that completes the entry.
    pub(crate) fn push_typed(&mut self, lines: &str) -> bool {
        self.append(lines);
        !assist::goes_on(&self.text[..self.text.len() - 1])
    }

    /// The entry, complete or not, unless it has no lines. The buffer is then ready for the next.
    pub(crate) fn take(&mut self) -> Option<String> {
        let Self { mut text, count, .. } = mem::take(self);
        let is_blank = text.lines().all(|line| lex(line).len() == 1);
        self.count =
            if is_blank { count } else { ide::is_robot_count(&text).then(|| text.clone()) };
        text.pop().map(|_| text)
    }

    fn append(&mut self, lines: &str) {
        let start = self.text.len();
        if start == 0
            && let Some(count) = &self.count
            && ide::is_course_input(&format!("{count}{lines}"))
        {
            self.text += count;
        }
        self.text.extend([lines, "\n"]);
        self.text[start..].lines().for_each(|line| self.unfinished.read(line));
    }
}

/// The entries in what was typed at one prompt. A pasted script is one, up to any command in it.
pub(crate) fn split_at_commands(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.split('\n').collect();
    let mut entries: Vec<String> = Vec::new();
    for chunk in lines.chunk_by(|above, below| !is_command(above) && !is_command(below)) {
        match entries.last_mut() {
            Some(open) if is_undo(chunk[0]) && assist::awaited(open).is_some() => {
                open.extend(["\n", chunk[0]]);
            }
            _ => entries.push(chunk.join("\n")),
        }
    }
    entries
}

/// Whether an entry was left unfinished with `:undo`, which takes back that entry and no other.
pub(super) fn is_taken_back(entry: &str) -> bool {
    entry.rsplit_once('\n').is_some_and(|(open, last)| is_undo(last) && !is_command(open))
}

fn is_undo(line: &str) -> bool {
    after_colon(line).and_then(|name| ReplCommand::named(name.trim())) == Some(ReplCommand::Undo)
}
