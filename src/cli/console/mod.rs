//! The process's own streams and files, as a session's host.

pub(crate) mod color;
pub(crate) mod files;
pub(crate) mod interrupt;
mod keyboard;
pub(crate) mod paths;
mod settings;
#[cfg(unix)]
mod signals;
mod status;
pub(crate) mod style;
pub(crate) mod terminal;
mod writing;

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use keyboard::Keyboard;
pub(crate) use settings::Settings;
pub(crate) use status::{CliError, Status};
pub(crate) use writing::{destination, encoded_like, write_atomically};

use crate::diagnostic::Code;
use crate::diagnostic::wording::{counted, printable, visible};
use crate::source::MAX_SOURCE_BYTES;
use crate::{Diagnostic, Event, Form, Host, Narrator, Reporter, Severity, Source};

/// Output into a pipe or a file is written in pieces of about this size.
const PIECE_BYTES: usize = 60 << 10;

/// Results go to standard output and diagnostics to standard error, in the order they happened.
pub(crate) struct Console {
    narrator: Narrator,
    /// Whether the games' narration is left out.
    pub(crate) quiet: bool,
    pending: Vec<u8>,
    is_terminal: bool,
    /// A failure to write that has not been passed on yet.
    write_error: Option<io::Error>,
    pub(crate) form: Form,
    /// What to advise for a missing game, in place of starting one.
    pub(crate) no_game_help: Option<String>,
    max_errors: usize,
    /// How many errors, and how many warnings, there have been.
    counts: [usize; 2],
    keyboard: BufReader<Keyboard>,
}

impl Console {
    pub(crate) fn new(settings: &Settings) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let escape: fn(char) -> char = |c| if c == '\n' { c } else { printable(c) };
        let mut narrator = Narrator::default();
        (narrator.color, narrator.escape) =
            (settings.colors_output(), is_terminal.then_some(escape));
        Self {
            narrator,
            quiet: false,
            pending: Vec::new(),
            is_terminal,
            write_error: None,
            form: settings.form(),
            no_game_help: None,
            max_errors: if settings.max_errors == 0 { usize::MAX } else { settings.max_errors },
            counts: [0; 2],
            keyboard: BufReader::new(Keyboard::new()),
        }
    }

    /// From now on a terminal shows Operashun's rows and columns numbered, for a player to aim by.
    pub(crate) fn number_fields(&mut self) {
        self.narrator.numbers_fields = self.is_terminal;
    }

    /// Prints text that is known to be harmless.
    pub(crate) fn print(&mut self, text: &str) -> io::Result<()> {
        self.pending.extend_from_slice(text.as_bytes());
        self.flush_if_due()
    }

    /// Prints a user's file byte for byte, unless a terminal would obey its control codes.
    pub(crate) fn print_file(&mut self, bytes: &[u8]) -> io::Result<()> {
        if self.is_terminal {
            let source = Source::from_bytes("", bytes);
            return source.text().lines().try_for_each(|line| self.print(&(visible(line) + "\n")));
        }
        self.pending.extend_from_slice(bytes);
        self.flush_if_due()
    }

    /// Prints a remark on standard error, unless a program is reading JSON there.
    pub(crate) fn remark(&mut self, text: &str) {
        if self.form != Form::Json {
            self.print_error(&format!("{text}\n"));
        }
    }

    /// Says on standard error why something that the user asked for was not done.
    pub(crate) fn complain(&mut self, text: &str) {
        self.print_error(&format!("error: {text}\n"));
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        let written = stdout.write_all(&self.pending).and_then(|()| stdout.flush());
        self.pending.clear();
        self.write_error.take().map_or(written, Err)
    }

    /// Whether more of standard input has already arrived.
    pub(crate) fn has_input_waiting(&self) -> bool {
        !self.keyboard.buffer().is_empty()
    }

    /// Says how many diagnostics were left out, and starts counting again.
    pub(crate) fn finish_report(&mut self) {
        for (count, noun) in
            std::mem::take(&mut self.counts).into_iter().zip(["more error", "more warning"])
        {
            if count > self.max_errors {
                self.remark(&format!(
                    "… and {}. To see all, add `--max-errors 0`.",
                    counted(count - self.max_errors, noun)
                ));
            }
        }
    }

    fn flush_if_due(&mut self) -> io::Result<()> {
        let is_full = self.pending.len() >= PIECE_BYTES;
        // Linux's pipes hold one piece, so rw and its reader would wait for each other at each.
        #[cfg(target_os = "linux")]
        if is_full {
            static WIDEN: std::sync::Once = std::sync::Once::new();
            WIDEN.call_once(|| _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 4 * PIECE_BYTES));
        }
        if self.is_terminal || is_full { self.flush() } else { Ok(()) }
    }

    fn print_error(&mut self, text: &str) {
        self.write_error = self.flush().err();
        // With standard error gone, there is nowhere left to say so.
        io::stderr().write_all(text.as_bytes()).ok();
    }
}

impl Host for Console {
    fn hear(&mut self, event: Event<'_>) -> io::Result<()> {
        if !(self.quiet && event.is_narration()) {
            self.narrator.narrate(event, &mut self.pending);
        }
        self.flush_if_due()
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        if !self.has_input_waiting() {
            self.flush()?;
        }
        let mut line = Vec::new();
        (&mut self.keyboard).take(MAX_SOURCE_BYTES as u64).read_until(b'\n', &mut line)?;
        Ok((!line.is_empty())
            .then(|| String::from_utf8_lossy(&line).trim_end_matches(['\n', '\r']).into()))
    }

    fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        files::read_used(path)
    }

    fn identify(&mut self, path: &Path) -> PathBuf {
        files::identify(path)
    }
}

impl Reporter for Console {
    fn report(&mut self, mut diagnostic: Diagnostic) {
        if let Some(help) = self.no_game_help.take_if(|_| diagnostic.kind() == Code::NoGame) {
            diagnostic.set_help(help);
        }
        if diagnostic.is_for_player() {
            return self.print_error(&diagnostic.render(self.form));
        }
        let count = &mut self.counts[usize::from(diagnostic.severity() != Severity::Error)];
        *count += 1;
        if *count <= self.max_errors {
            self.print_error(&diagnostic.render(self.form));
        }
    }
}
