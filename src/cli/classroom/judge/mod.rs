//! `rw judge`: finding the faults in a student's own Robot Wars program.

mod child;
mod files;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};

use super::options;
use super::printing::print;
use crate::Reporter;
use crate::cli::console::paths::shown;
use crate::cli::console::{CliError, Console, Settings, Status, interrupt};
use crate::cli::shell::CommandLine;
use crate::diagnostic::wording::{counted, grouped};
use crate::judge::{Inquiry, battles, verdict_json};
use child::StudentProgram;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rw judge ./pa1\n  rw judge -- python3 pa1.py")]
pub(crate) struct JudgeArguments {
    /// Your program, which reads a course input and prints the game
    program: OsString,
    /// Its arguments; if one starts with a dash, put `--` before the program
    #[arg(value_name = "ARGUMENT")]
    arguments: Vec<OsString>,
    /// How many random inputs follow those that are aimed at the rules
    #[arg(long, value_name = "N", default_value_t = 1000)]
    games: u64,
    /// Also try each `input*.txt` in this folder
    #[arg(long, value_name = "FOLDER")]
    cases: Option<PathBuf>,
    /// How long the program may take on one input
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Write each fault's input and expected output into this folder
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// How to give the faults
    #[arg(long, default_value = "text")]
    format: JudgeFormat,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum JudgeFormat {
    /// To read
    #[value(alias = "table")]
    Text,
    /// For a program
    Json,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let number = typed.parse().ok().filter(|number| (0.001..=3600.0).contains(number));
    number.map(Duration::from_secs_f64).ok_or("write a number of seconds from 0.001 to 3600")
}

pub(super) fn judge(
    arguments: &JudgeArguments,
    settings: &Settings,
    console: &mut Console,
) -> Result<Status, CliError> {
    let JudgeArguments { program, games, save, .. } = arguments;
    let options = options(settings);
    let cases = arguments.cases.as_ref().map(|folder| files::read_cases(folder, &options, console));
    let (count, battles) = battles(cases.transpose()?.unwrap_or_default(), options.seed, *games);
    save.as_deref().map(files::make_folder).transpose()?;

    let mut subject = StudentProgram::new(program, &arguments.arguments, arguments.timeout);
    let mut inquiry = Inquiry::new(&mut subject);
    let progress = ProgressBar::new(count).with_finish(ProgressFinish::AndClear);
    let searched = inquiry.search(battles.progress_with(progress));
    let is_interrupted = interrupt::is_pressed();
    if let (Err(error), false) = (searched, is_interrupted) {
        return Err(CliError::Message(why_it_cannot_start(Path::new(program), &error)));
    }

    let Inquiry { breaches, tried, .. } = &inquiry;
    for breach in breaches {
        let saved = save.as_ref().map(|folder| files::save(breach, folder)).transpose()?;
        if arguments.format == JudgeFormat::Text {
            console.report(breach.diagnostic(&saved.unwrap_or("input".into()).to_string_lossy()));
        }
    }
    if is_interrupted {
        console.remark(&format!(
            "Stopped with Ctrl-C, after {} of {} inputs.",
            grouped(tried),
            grouped(count)
        ));
        return Ok(Status::Interrupted);
    }
    let text = match arguments.format {
        JudgeFormat::Json => verdict_json(options.seed, *games, breaches),
        JudgeFormat::Text => summary(breaches.len(), (*tried as u64, count), save.as_deref()),
    };
    print(console, &text)?;
    Ok(if breaches.is_empty() { Status::Fine } else { Status::Failed })
}

fn summary(faults: usize, (tried, count): (u64, u64), saved_in: Option<&Path>) -> String {
    let inputs = counted(tried, "input");
    if faults == 0 {
        return format!("No fault found: the output was exactly right for {inputs}.\n");
    }
    let mut lines = vec![format!("Found {} in {inputs}.", counted(faults, "fault"))];
    if tried < count {
        lines[0] += " The search stopped early, so there may be more.";
    }
    if faults > 1 {
        lines.push("One bug can break several rules, so mend the first, and judge again.".into());
    }
    lines.push(match saved_in {
        Some(folder) => format!("The inputs and their right outputs are in {}.", shown(folder)),
        None => "To keep each input and its right output as files, add `--save faults`.".into(),
    });
    lines.join("\n") + "\n"
}

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

fn why_it_cannot_start(program: &Path, error: &io::Error) -> String {
    let name = shown(program);
    let ending = program.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let here = |path: &Path| {
        CommandLine::of("rw judge", [&*Path::new(".").join(path.strip_prefix(".").unwrap_or(path))])
    };
    let is_bare = program.components().count() == 1;
    match &*ending {
        "cpp" | "cc" | "cxx" | "c" if program.is_file() => {
            let built = program.with_extension("");
            let compiler = if ending == "c" { "gcc -o" } else { "g++ -std=c++11 -o" };
            let compile = CommandLine::of(compiler, [&*built, program]);
            format!(
                "{name} is source code; compile it with `{compile}`, and then run `{}`",
                here(&built)
            )
        }
        "py" if program.is_file() => {
            format!(
                "{name} can't start by itself; run `{}`",
                CommandLine::of(&format!("rw judge -- {PYTHON}"), [program])
            )
        }
        _ if program.is_dir() => format!("{name} is a folder; name the compiled program in it"),
        _ if error.kind() != io::ErrorKind::NotFound => {
            format!("{name} can't be started: {error}")
        }
        _ if is_bare && program.is_file() => {
            format!("a program in this folder needs `./` before its name: run `{}`", here(program))
        }
        _ if program.is_file() => format!(
            "{name} can't be started: something that it needs is missing, \
             such as the program on its `#!` line"
        ),
        _ => format!("there is no program {name}; check the name, and that it has been compiled"),
    }
}
