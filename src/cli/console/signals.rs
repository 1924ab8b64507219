//! Fatal signals and hang-ups, while the stage or the line editor has the terminal in raw mode.
//!
//! No destructor runs on a signal, so a thread restores the terminal, and then lets the signal end
//! the program as it would have.

use std::ffi::c_int;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError, mpsc};
use std::time::Duration;
use std::{process, thread};

use rustix::termios::{self, OptionalActions, Termios};
use signal_hook::consts::*;
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::Status;
use super::interrupt::GRACE;

/// Those that end a program by default, less Ctrl-C and the processor's own faults.
const FATAL: [c_int; 13] = [
    SIGHUP, SIGQUIT, SIGTERM, SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGVTALRM,
    SIGPROF, SIGSYS, SIGTRAP,
];

const HANG_UP_CHECK: Duration = Duration::from_millis(250);

/// The terminal, and the modes that it had before it was first held.
static ORIGINAL: LazyLock<Option<(File, Termios)>> = LazyLock::new(|| {
    let stdin = io::stdin();
    let tty = if stdin.is_terminal() {
        stdin.as_fd().try_clone_to_owned().ok()?.into()
    } else {
        File::options().write(true).open("/dev/tty").ok()?
    };
    termios::tcgetattr(&tty).ok().map(|modes| (tty, modes))
});
static IS_RELEASED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static UNDO_CODES: Mutex<&str> = Mutex::new("");

/// Notes that the terminal is about to be changed, and the escape codes that change it back.
pub(crate) fn hold(undo_codes: &'static str) {
    static WATCHERS: Once = Once::new();
    // Without them the program still works, and only a signal leaves a mess.
    WATCHERS.call_once(|| drop(start_watchers()));
    *UNDO_CODES.lock().unwrap_or_else(PoisonError::into_inner) = undo_codes;
    IS_RELEASED.store(false, Ordering::SeqCst);
}

/// Notes that the terminal is as it was found, so a signal can end the program at once.
pub(crate) fn release() {
    IS_RELEASED.store(true, Ordering::SeqCst);
}

/// Gives a held terminal back, for a program that is about to end. Nothing can be printed after it.
pub(crate) fn restore() {
    if IS_RELEASED.load(Ordering::SeqCst) {
        return;
    }
    let Some((tty, modes)) = &*ORIGINAL else { return };
    termios::tcsetattr(tty, OptionalActions::Now, modes).ok();
    let codes = UNDO_CODES.lock().unwrap_or_else(PoisonError::into_inner).as_bytes();
    // A stalled terminal would block the write for ever, so it gets a thread and a deadline.
    let (done, is_done) = mpsc::channel();
    let write = move || {
        let mut stdout = io::stdout().lock();
        let screen: &mut dyn Write = if stdout.is_terminal() { &mut stdout } else { &mut &*tty };
        done.send(screen.write_all(codes).and_then(|()| screen.flush())).ok();
        // The lock is kept, so that no further frame is drawn over the shell's screen.
        loop {
            thread::park();
        }
    };
    thread::Builder::new().spawn(write).ok();
    is_done.recv_timeout(GRACE).ok();
}

fn start_watchers() -> io::Result<()> {
    let Some((tty, _)) = &*ORIGINAL else { return Ok(()) };
    for signal in FATAL {
        flag::register_conditional_default(signal, Arc::clone(&IS_RELEASED))?;
    }
    let mut signals = Signals::new(FATAL)?;
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            restore();
            low_level::emulate_default_handler(signal).ok();
        }
    })?;
    // Not every process gets SIGHUP, and crossterm reads a closed terminal in an endless loop.
    thread::Builder::new().spawn(move || {
        while IS_RELEASED.load(Ordering::SeqCst) || tty.is_terminal() {
            thread::sleep(HANG_UP_CHECK);
        }
        process::exit(Status::Unable as i32);
    })?;
    Ok(())
}
