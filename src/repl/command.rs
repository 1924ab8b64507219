//! The `:` commands, each with its usage and a line of help.

use crate::source::IS_PAGE;
use crate::syntax::lexer::{key, narrow};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplCommand {
    Help,
    Explain,
    New,
    Undo,
    Redo,
    Load,
    Save,
    Step,
    Names,
    Quit,
}

pub(super) struct Description {
    pub(super) command: ReplCommand,
    pub(super) name: &'static str,
    /// What follows the name, in square brackets if it may be left out.
    pub(super) argument: &'static str,
    pub(super) help: &'static str,
}

const fn describe(
    command: ReplCommand,
    name: &'static str,
    argument: &'static str,
    help: &'static str,
) -> Description {
    Description { command, name, argument, help }
}

/// In the order of [`ReplCommand`].
pub(super) const COMMANDS: [Description; 10] = [
    describe(
        ReplCommand::Help,
        "help",
        "[WORD]",
        "Shows how a word is used. `:help words` lists them all.",
    ),
    describe(
        ReplCommand::Explain,
        "explain",
        "[CODE]",
        "Gives a lesson on an error, by default the last one.",
    ),
    describe(ReplCommand::New, "new", "[GAME]", "Starts over with `robots` or `operashun`."),
    describe(ReplCommand::Undo, "undo", "", "Takes back the last entry."),
    describe(ReplCommand::Redo, "redo", "", "Brings back what `:undo` took."),
    describe(ReplCommand::Load, "load", "FILE", "Runs a script here."),
    describe(ReplCommand::Save, "save", "FILE", "Writes what you have done as a script."),
    describe(
        ReplCommand::Step,
        "step",
        "FILE",
        "Runs a script a line at a time, forwards or back.",
    ),
    describe(ReplCommand::Names, "names", "", "Lists your variables and procedures."),
    describe(
        ReplCommand::Quit,
        "quit",
        "",
        if IS_PAGE { "Goes back to the script." } else { "Leaves, as Ctrl-D does." },
    ),
];

impl ReplCommand {
    pub(super) fn description(self) -> &'static Description {
        &COMMANDS[self as usize]
    }

    pub(super) fn takes_file(self) -> bool {
        matches!(self, Self::Load | Self::Save | Self::Step)
    }

    pub(super) fn usage(self) -> String {
        let Description { name, argument, .. } = self.description();
        format!(":{name} {argument}").trim_end().into()
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        match key(name).as_str() {
            "exit" | "q" => Some(Self::Quit),
            "h" | "?" => Some(Self::Help),
            name => COMMANDS.iter().find(|known| known.name == name).map(|known| known.command),
        }
    }

    /// The command, and its argument, that a line means although it lacks the colon.
    pub(super) fn without_colon(
        line: &str,
        is_users_name: impl Fn(&str) -> bool,
    ) -> Option<(Self, &str)> {
        let (name, argument) = name_and_argument(line.strip_suffix("()").unwrap_or(line));
        // A lone letter is more likely a robot or a variable than a short form.
        let command = Self::named(name).filter(|_| name.len() > 1 || name == "?")?;
        let fits = argument.is_empty() || !command.description().argument.is_empty();
        (fits && !line.contains(['=', '\n']) && !is_users_name(name)).then_some((command, argument))
    }
}

/// What follows the colon, if the line is a command.
pub(super) fn after_colon(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix(|c| narrow(c) == ':')
}

pub(super) fn name_and_argument(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(name, argument)| (name, argument.trim()))
}

/// The one name that `typed` is the start of, or a slip for.
pub(super) fn nearest<'a>(
    typed: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Option<&'a str> {
    let typed = key(typed);
    let only = |is_near: &dyn Fn(&str) -> bool| {
        let mut near = names.clone().filter(|name| is_near(name));
        near.next().filter(|_| near.next().is_none())
    };
    only(&|name| name.starts_with(&typed))
        .or_else(|| only(&|name| strsim::osa_distance(name, &typed) <= 1))
        .or_else(|| {
            only(&|name| {
                name.len() > 5 && strsim::osa_distance(name, &typed) <= 3.min(name.len() / 3)
            })
        })
}
