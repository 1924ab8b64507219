//! The `rw` program: all that touches a terminal, a file or the process, and no rule of the
//! language.
//!
//! [`console`] is the host that gives a session this process's streams and files. [`stage`] draws
//! the debugger, [`repl`] puts the REPL on rustyline, [`classroom`] has the commands for
//! exercises, and [`lsp`] is the language server.

mod arguments;
mod check;
pub(crate) mod classroom;
mod completions;
pub(crate) mod console;
mod explain;
mod format;
mod inspect;
mod lsp;
mod repl;
mod replay;
mod run;
pub(crate) mod shell;
pub(crate) mod stage;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use arguments::{Arguments, Command};

use crate::Reporter;
use crate::cli::console::{CliError, Console, Settings, Status, interrupt};

/// Runs `rw` with the process's arguments.
pub fn main() -> ExitCode {
    let (command, settings) = Arguments::from_process();
    interrupt::listen(!(matches!(command, Command::Repl { .. }) && io::stdin().is_terminal()));
    let mut console = Console::new(&settings);
    let result = dispatch(command, &settings, &mut console);
    console.finish_report();
    let flushed = console.flush().map(|()| Status::Fine).map_err(CliError::from);
    let status = match result {
        Ok(status) => status.max(status_of(flushed, &mut console)),
        error => status_of(error, &mut console),
    };
    ExitCode::from(status as u8)
}

fn dispatch(
    command: Command,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    match command {
        Command::Run { file, flags } => match classroom::Signpost::for_file(&file) {
            Some(sign) => {
                sign.follow(console, |console| run::run(&file, &flags, settings, console))
            }
            None => run::run(&file, &flags, settings, console),
        },
        Command::Repl { file } => repl::run(file.as_deref(), settings, console),
        Command::Classroom(command) => classroom::run(command, settings, console),
        Command::Check { files, fix } => Ok(check::check(&files, fix, console)),
        Command::Fmt { files, check } => Ok(format::format(&files, check, console)),
        Command::Lsp { .. } => lsp::serve(),
        Command::Explain { code } => explain::explain(code.as_deref(), console),
        Command::Inspect { phase, file } => inspect::inspect(phase, &file, console),
        Command::Completions { shell } => {
            console.print(&completions::script(shell))?;
            Ok(Status::Fine)
        }
    }
}

/// Gives the worst status. Trouble with one file does not stop the rest, but Ctrl-C does.
fn each_file(
    paths: &[PathBuf],
    console: &mut Console,
    work: impl Fn(&Path, &mut Console) -> Result<Status, CliError>,
) -> Status {
    let mut status = Status::Fine;
    for path in paths {
        status = status.max(status_of(work(path, console), console));
        if interrupt::is_pressed() {
            return Status::Interrupted;
        }
    }
    status
}

/// Tells of any trouble. A closed pipe is none.
fn status_of(result: Result<Status, CliError>, console: &mut Console) -> Status {
    match result {
        Ok(status) => return status,
        Err(CliError::Stream(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return Status::Fine;
        }
        Err(CliError::Unreadable(diagnostic)) => console.report(*diagnostic),
        Err(error) => drop(writeln!(io::stderr(), "error: {error}")),
    }
    Status::Unable
}
