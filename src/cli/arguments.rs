//! The commands and their options.

#[cfg(not(windows))]
use std::env::args_os;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
// No shell on Windows expands `*`, so each program must.
#[cfg(windows)]
use wild::args_os;

use super::classroom;
use super::inspect::PhaseName;
use super::shell::CommandLine;
use crate::cli::console::{Settings, color};
use crate::cli::stage::Animation;

/// A small language for learning to program, which plays Robot Wars and Operashun
#[derive(Parser)]
#[command(
    name = "rw",
    version,
    override_usage = "rw [OPTIONS] [FILE]\n       rw [OPTIONS] <COMMAND>"
)]
#[command(after_help = "Alone, `rw` opens the REPL, or runs standard input if that is not a \
                        terminal.\n`rw FILE` is `rw run FILE`, if the name has a dot or a slash \
                        in it.")]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: RunFlags,
    #[command(flatten)]
    settings: Settings,
}

// Only the chosen command's options are built, which keeps the start short.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    /// Run a script or a course input
    Run {
        /// The script; `-` is standard input
        file: PathBuf,
        #[command(flatten)]
        flags: RunFlags,
    },
    /// Type statements and see them run, one at a time
    Repl {
        /// A script to run first, whose game stays open
        file: Option<PathBuf>,
    },
    /// Report what is wrong with scripts, without running them
    Check {
        /// The scripts; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Apply the sure fixes to the files
        #[arg(long)]
        fix: bool,
    },
    /// Tidy the spaces and the indentation of scripts
    Fmt {
        /// The scripts; `-` is standard input, which is printed
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Change nothing, but name each file that is not formatted
        #[arg(long)]
        check: bool,
    },
    /// Give a short lesson on an error's code, or list the codes
    Explain {
        /// A code, such as `unknown-verb`
        code: Option<String>,
    },
    #[command(flatten)]
    Classroom(classroom::ClassroomCommand),
    /// Show what a phase of the interpreter makes of a script
    Inspect {
        /// The phase
        phase: PhaseName,
        /// The script; `-` is standard input
        file: PathBuf,
    },
    /// Serve an editor, by the Language Server Protocol
    Lsp {
        /// Use standard input and output, as it always does
        #[arg(long)]
        stdio: bool,
    },
    /// Print a script that completes `rw` commands in a shell
    Completions {
        /// The shell that will load it
        shell: Shell,
    },
}

#[derive(Args)]
pub(super) struct RunFlags {
    /// Leave out the games' narration; `say`, `show` and prompts still print
    #[arg(long, short)]
    pub(super) quiet: bool,
    #[command(flatten)]
    pub(super) animation: Animation,
}

impl Arguments {
    /// Reads the process's arguments, or exits with help or an error.
    pub(super) fn from_process() -> (Command, Settings) {
        let mut words: Vec<OsString> = args_os().collect();
        let parsed = Self::try_parse_from(&words).or_else(|error| {
            match error.get(ContextKind::InvalidSubcommand) {
                Some(ContextValue::String(name))
                    if name.contains(['.', '/', '\\']) || name == "-" =>
                {
                    words.insert(1, "run".into());
                    Self::try_parse_from(&words)
                }
                _ => Err(error),
            }
        });
        let Self { command, flags, settings } =
            parsed.unwrap_or_else(|error| exit(with_file_tip(error, &words), &words));
        let command = match command {
            Some(Command::Run { file, flags: mut own }) => {
                own.quiet |= flags.quiet;
                own.animation.animate |= flags.animation.animate;
                own.animation.html = own.animation.html.or(flags.animation.html);
                Command::Run { file, flags: own }
            }
            Some(_) if flags.quiet || flags.animation.animate || flags.animation.html.is_some() => {
                let message = "`--quiet`, `--animate` and `--html` here are options of `rw run`";
                exit(Self::command().error(ErrorKind::ArgumentConflict, message), &words)
            }
            Some(command) => command,
            None if io::stdin().is_terminal() && flags.animation.html.is_some() => {
                let message = "`--html` needs a script to run: `rw run FILE --html replay.html`";
                exit(Self::command().error(ErrorKind::MissingRequiredArgument, message), &words)
            }
            None if io::stdin().is_terminal() => Command::Repl { file: None },
            None => Command::Run { file: "-".into(), flags },
        };
        (command, settings)
    }
}

/// Says how to run the file that an unknown command names, with or without its `.rw`.
fn with_file_tip(mut error: clap::Error, words: &[OsString]) -> clap::Error {
    let Some(ContextValue::String(name)) = error.get(ContextKind::InvalidSubcommand) else {
        return error;
    };
    let word = words.iter().find(|word| word.to_string_lossy() == *name).map(Path::new);
    let mut files = word.into_iter().flat_map(|word| [word.into(), word.with_extension("rw")]);
    if let Some(file) = files.find(|file: &PathBuf| file.is_file()) {
        let tip = format!("to run the file of that name, write `{}`", CommandLine::run(&file));
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// Prints clap's help or error, in colour only if rw's own output would be.
fn exit(error: clap::Error, words: &[OsString]) -> ! {
    let choice = color::choice_in(words);
    let is_colored = if error.use_stderr() {
        color::is_colored(choice, &io::stderr())
    } else {
        color::is_colored(choice, &io::stdout())
    };
    if is_colored { anstream::ColorChoice::Always } else { anstream::ColorChoice::Never }
        .write_global();
    error.exit()
}
