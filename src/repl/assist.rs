//! Editing help at the prompt: that of [`ide`], with the REPL's commands and its idea of an entry.

use super::command::{COMMANDS, ReplCommand, after_colon};
use super::example::Example;
use super::path;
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
        Some(command) if command.takes_file() => return path::complete(typed, vocabulary),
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
        (Some(Awaited::CourseHeader | Awaited::EndOfCourseInput), true) => {
            Some(Aside::Remark("  (`!` ends the course input; Ctrl-C drops it)"))
        }
        (Some(awaited), false) if awaited != Awaited::EndOfBlock => None,
        _ if is_command(line) => {
            Hint::new(line, || complete(entry, vocabulary), arguments).map(Aside::Hint)
        }
        _ => ide::hint(entry, vocabulary).map(Aside::Hint),
    }
}

/// Whether Enter, at a keyboard, starts another line of `entry`.
pub(crate) fn goes_on(entry: &str) -> bool {
    let ends_in_empty_line = entry[line_start(entry, entry.len())..].trim().is_empty();
    match awaited(entry) {
        None => false,
        Some(Awaited::CourseHeader) => true,
        // A course input needs no `!`.
        Some(Awaited::EndOfCourseInput) => !ends_in_empty_line,
        // An empty line gives up on the bracket, to hear what is wrong.
        Some(Awaited::ClosingBracket) => !ends_in_empty_line,
        // A slip in a block's first line is told at once, before its body is typed.
        Some(Awaited::EndOfMap | Awaited::EndOfBlock) => {
            entry.contains('\n') || ide::parse_error(entry, false).is_none()
        }
    }
}

/// The spaces that start `line`, below the lines `above` it in its entry.
pub(crate) fn indentation(above: &str, line: &str) -> String {
    left_open(above).indentation(line)
}

/// `line` with `typed` added, if that changes its indentation, as the `d` of `end` does.
pub(crate) fn reindented(above: &str, line: &str, typed: char) -> Option<String> {
    let longer = format!("{}{typed}", line.trim_start());
    // A line that brings its own indentation would otherwise get it twice.
    let is_first = line.trim().is_empty() && !typed.is_whitespace();
    if above.is_empty() || !(is_first || ide::is_closer(line) != ide::is_closer(&longer)) {
        return None;
    }
    Some(indentation(above, &longer) + &longer).filter(|new| *new != format!("{line}{typed}"))
}

/// The prompt of an entry's later lines, which lines up with its first `prompt_width` columns.
pub(crate) fn continuation_prompt(prompt_width: usize) -> String {
    format!("{:>prompt_width$}", "...> ")
}

pub(super) fn awaited(text: &str) -> Option<Awaited> {
    left_open(text).awaited()
}

/// What the lines after the last command in `text` have left open.
fn left_open(text: &str) -> Unfinished {
    let mut unfinished = Unfinished::default();
    for line in text.lines() {
        if is_command(line) { unfinished = Unfinished::default() } else { unfinished.read(line) }
    }
    unfinished
}
