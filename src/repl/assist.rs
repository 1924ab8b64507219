//! Editing help at the prompt: that of [`ide`], with the REPL's commands and its idea of an entry.

use super::command::{COMMANDS, ReplCommand, after_colon};
use super::example::Example;
use crate::diagnostic::Code;
use crate::ide::{
    self, Awaited, Completion, Completions, Hint, LONGEST_LINE, Unfinished, Vocabulary,
};
use crate::source::line_start;
use crate::words::Word;

/// What to show after the cursor.
pub(crate) enum Aside {
    /// What the line still needs.
    Hint(Hint),
    /// A note that is no part of any line.
    Remark(&'static str),
}

pub(crate) fn is_command(line: &str) -> bool {
    after_colon(line).is_some()
}

/// The completions for a cursor at the end of `entry`.
pub(crate) fn complete(entry: &str, vocabulary: &Vocabulary) -> Completions {
    let line = &entry[line_start(entry, entry.len())..];
    match after_colon(line).filter(|_| line.len() <= LONGEST_LINE) {
        Some(command) => complete_command(command, vocabulary),
        None => ide::complete(entry, vocabulary),
    }
}

fn complete_command(text: &str, vocabulary: &Vocabulary) -> Completions {
    let Some((name, argument)) = text.split_once(' ') else {
        let ending = |argument: &str| if argument.is_empty() { "" } else { " " };
        let commands =
            COMMANDS.iter().map(|known| Completion::new(known.name, ending(known.argument)));
        return Completions::starting_with(text, commands);
    };
    let typed = argument.trim_start();
    let names: Vec<&str> = match ReplCommand::named(name) {
        Some(command) if command.takes_file() => {
            let typed = typed.trim_start_matches('"');
            return Completions::new(typed, vocabulary.paths_starting_with(typed));
        }
        Some(ReplCommand::New) => Example::ALL.map(Example::name).into(),
        Some(ReplCommand::Explain) => Code::ALL.iter().map(|code| code.name()).collect(),
        Some(ReplCommand::Help) => Word::all().map(Word::text).chain(["words"]).collect(),
        _ => Vec::new(),
    };
    Completions::starting_with(typed, names.into_iter().map(|name| Completion::new(name, "")))
}

/// What to show after a cursor at the end of `entry`.
pub(crate) fn aside(entry: &str, vocabulary: &Vocabulary) -> Option<Aside> {
    let (above, line) = entry.split_at(line_start(entry, entry.len()));
    let arguments = |whole: &str| {
        Some(ReplCommand::named(after_colon(whole)?.trim_end())?.description().argument)
    };
    match (awaited(above), line.trim().is_empty()) {
        (Some(Awaited::EndOfBlock), true) => {
            Some(Aside::Remark("  (`end` closes the block; Ctrl-C drops it)"))
        }
        (Some(Awaited::EndOfMap), true) => {
            Some(Aside::Remark("  (a row such as `Z . # B`, or `end`)"))
        }
        (Some(Awaited::ClosingBracket), true) => Some(Aside::Remark("  (a bracket is still open)")),
        (Some(Awaited::EndOfMap | Awaited::ClosingBracket), false) => None,
        _ if is_command(line) => {
            Hint::new(line, || complete(entry, vocabulary), arguments).map(Aside::Hint)
        }
        _ => ide::hint(entry, vocabulary).map(Aside::Hint),
    }
}

/// Whether Enter, at a keyboard, starts another line of `entry`.
pub(crate) fn goes_on(entry: &str) -> bool {
    match awaited(entry) {
        None => false,
        // An empty line gives up on the bracket, to hear what is wrong.
        Some(Awaited::ClosingBracket) => !entry.ends_with('\n'),
        // A slip in a block's first line is told at once, before its body is typed.
        Some(Awaited::EndOfMap | Awaited::EndOfBlock) => {
            entry.contains('\n') || ide::parse_error(entry, false).is_none()
        }
    }
}

/// What the lines after the last command in `text` have left open.
fn awaited(text: &str) -> Option<Awaited> {
    let mut unfinished = Unfinished::default();
    for line in text.lines() {
        if is_command(line) { unfinished = Unfinished::default() } else { unfinished.read(line) }
    }
    unfinished.awaited()
}

/// Gathers lines that come without a keyboard into one entry.
#[derive(Default)]
pub(crate) struct EntryBuffer {
    lines: Vec<String>,
    unfinished: Unfinished,
}

impl EntryBuffer {
    /// Whether `line` plainly starts something new, so that the entry is left unfinished.
    pub(crate) fn is_cut_short_by(&self, line: &str) -> bool {
        !self.lines.is_empty() && (is_command(line) || self.unfinished.is_cut_short_by(line))
    }

    /// Adds a line. Gives whether that completes the entry.
    pub(crate) fn push(&mut self, line: String) -> bool {
        if !is_command(&line) {
            self.unfinished.read(&line);
        }
        self.lines.push(line);
        self.unfinished.awaited().is_none()
    }

    pub(crate) fn into_entry(self) -> Option<String> {
        (!self.lines.is_empty()).then(|| self.lines.join("\n"))
    }
}
