//! The real program on a pseudo-terminal, seen through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rexpect::process::{PtyProcess, WaitStatus};

use crate::common;

/// Only a failing test waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);
/// Tall enough that nothing scrolls away. The program, told no size, takes it to be 80 by 24.
const ROWS: NonZeroU16 = NonZeroU16::new(400).unwrap();
const COLUMNS: NonZeroU16 = NonZeroU16::new(80).unwrap();
/// The editor turns bracketed paste on each time that it starts to read.
const EDITOR_STARTS: &str = "\x1b[?2004h";

pub(crate) const CTRL_C: &str = "\x03";
pub(crate) const CTRL_D: &str = "\x04";
pub(crate) const UP: &str = "\x1b[A";

pub(crate) struct Terminal {
    process: PtyProcess,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    received: Vec<u8>,
    emulator: vt100::Parser,
}

impl Terminal {
    /// Runs a command in `folder`, which is also its home.
    pub(crate) fn start(mut command: Command, folder: &Path) -> Self {
        command
            .current_dir(folder)
            .env("HOME", folder)
            .env_remove("XDG_STATE_HOME")
            .env("TERM", "xterm");
        let mut process = PtyProcess::new(command).unwrap();
        process.set_kill_timeout(Some(1000));
        let (keyboard, mut reader) =
            (process.get_file_handle().unwrap(), process.get_file_handle().unwrap());
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        Self {
            process,
            keyboard,
            output,
            received: Vec::new(),
            emulator: vt100::Parser::new(ROWS, COLUMNS, 0),
        }
    }

    pub(crate) fn rw(folder: &Path, arguments: &[&str]) -> Self {
        let mut command = common::rw();
        command.args(arguments);
        Self::start(command, folder)
    }

    /// The REPL at its first prompt.
    pub(crate) fn repl(folder: &Path, arguments: &[&str]) -> Self {
        let mut terminal = Self::rw(folder, arguments);
        terminal.await_prompt(1);
        terminal
    }

    pub(crate) fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Presses keys, and waits for the next prompt.
    pub(crate) fn submit(&mut self, keys: &str) {
        let prompts = self.prompts();
        self.press(keys);
        self.await_prompt(prompts + 1);
    }

    /// Types an entry, and waits for the prompt after each line. Between two prompts the terminal
    /// itself would take a Ctrl-D.
    pub(crate) fn enter(&mut self, entry: &str) {
        entry.split('\n').for_each(|line| self.submit(&format!("{line}\r")));
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) {
        self.wait(text, |terminal| terminal.text().contains(text));
    }

    /// Waits until the line with the cursor reads `text`, up to the cursor.
    #[track_caller]
    pub(crate) fn sees_typed(&mut self, text: &str) {
        self.wait(text, |terminal| terminal.typed().trim_end() == text);
    }

    /// Waits for the program to end, and gives its exit status.
    pub(crate) fn status(&mut self) -> i32 {
        while self.receive("the end") {}
        match self.process.wait().unwrap() {
            WaitStatus::Exited(_, status) => status,
            other => panic!("{other:?}"),
        }
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The screen without the spaces at its lines' ends.
    pub(crate) fn text(&self) -> String {
        self.screen().contents().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
    }

    /// All that the program has written, control codes included.
    pub(crate) fn raw(&self) -> String {
        String::from_utf8_lossy(&self.received).into()
    }

    fn typed(&self) -> String {
        let (row, column) = self.screen().cursor_position();
        self.screen().contents_between(row, 0, row, column)
    }

    fn prompts(&self) -> usize {
        self.raw().matches(EDITOR_STARTS).count()
    }

    fn await_prompt(&mut self, number: usize) {
        self.wait("a prompt", |terminal| {
            terminal.prompts() >= number && !terminal.typed().is_empty()
        });
    }

    #[track_caller]
    pub(crate) fn wait(&mut self, what: &str, has_come: impl Fn(&Self) -> bool) {
        while !has_come(self) {
            assert!(self.receive(what), "it ended before {what:?}:\n{}", self.text());
        }
    }

    /// Takes in more output. Gives whether there was any.
    #[track_caller]
    fn receive(&mut self, what: &str) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.received.extend(bytes);
                true
            }
            Err(RecvTimeoutError::Disconnected) => false,
            Err(RecvTimeoutError::Timeout) => {
                panic!("still waiting for {what:?}:\n{}", self.text())
            }
        }
    }
}
