//! Signals and hang-ups, while the stage or the editor holds the terminal.

use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use rustix::pty;

use crate::common::{folder_with, rw, send_signal};
use crate::terminal::{PATIENCE, Terminal};

const COUNT: (&str, &str) = ("count.rw", "let n = 0\nrepeat\n  n = n + 1\nend\n");

/// Sends a signal once `shown` is on the screen. The shell ends with 0 if rw died of that signal
/// and left the terminal's modes as they were.
fn assert_tidy_death(signal: &str, arguments: &str, keys: &str, shown: &str) {
    let folder = folder_with(&[COUNT]);
    let script = format!(
        r#"ulimit -c 0; before=$(stty -g)
        sh -c 'echo $$ > pid; exec "$0" --max-steps 0 {arguments}' "$0"
        [ "$(kill -l $?)" = {signal} ] && [ "$(stty -g)" = "$before" ]"#
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_rw")]);
    let mut terminal = Terminal::start(shell, folder.path());
    if !keys.is_empty() {
        terminal.sees_typed("robots>");
        terminal.press(keys);
    }
    terminal.sees(shown);
    let pid = fs::read_to_string(folder.path().join("pid")).unwrap();
    send_signal(signal, pid);
    assert_eq!(terminal.status(), 0, "{signal}: {}", terminal.text());
    let screen = terminal.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    assert!(!terminal.text().contains("q quit"), "{signal}: {}", terminal.text());
}

#[test]
fn a_fatal_signal_gives_the_terminal_back_from_an_animation() {
    for signal in ["TERM", "HUP", "QUIT", "ABRT", "ALRM", "USR1", "USR2", "XCPU"] {
        assert_tidy_death(signal, "--animate --pace 0 count.rw", "", "q quit");
    }
}

#[test]
fn a_fatal_signal_gives_the_terminal_back_from_the_stepper_and_the_prompt() {
    assert_tidy_death("TERM", "repl", ":step count.rw\r", "q quit");
    assert_tidy_death("TERM", "repl", ":step count.rw\rc", "q quit");
    assert_tidy_death("TERM", "repl", "say 12", "say 12");
}

/// The terminal is not the program's controlling one, so no SIGHUP comes when it is closed.
#[test]
fn a_closed_terminal_ends_an_animation_without_a_signal() {
    let flags = pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY;
    let mut master = File::from(pty::openpt(flags).unwrap());
    rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    let name = pty::ptsname(&master, Vec::new()).unwrap();
    let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC;
    let slave = || rustix::fs::open(&*name, flags, rustix::fs::Mode::empty()).unwrap();
    let folder = folder_with(&[COUNT]);
    let mut child = rw()
        .args(["--animate", "--pace", "3600000", "count.rw"])
        .current_dir(&folder)
        .env("TERM", "xterm")
        .stdin(slave())
        .stdout(slave())
        .stderr(slave())
        .spawn()
        .unwrap();
    let mut drawn = Vec::new();
    while !drawn.ends_with(b"q quit") {
        let mut byte = [0];
        master.read_exact(&mut byte).unwrap();
        drawn.extend(byte);
    }
    drop(master);
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(20));
    }
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
