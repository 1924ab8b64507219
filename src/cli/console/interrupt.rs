//! Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{process, thread};

use super::{Status, terminal};

/// How long a command has to notice Ctrl-C. It can't while it waits for a full pipe, say.
pub(super) const GRACE: Duration = Duration::from_secs(1);

static PRESSED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The flag that Ctrl-C sets.
pub(crate) fn flag() -> Arc<AtomicBool> {
    Arc::clone(&PRESSED)
}

pub(crate) fn is_pressed() -> bool {
    PRESSED.load(Ordering::Relaxed)
}

/// For a terminal in raw mode, where Ctrl-C arrives as a key and not as a signal.
pub(crate) fn press() {
    PRESSED.store(true, Ordering::Relaxed);
}

/// For a command that goes on after Ctrl-C.
pub(crate) fn clear() {
    PRESSED.store(false, Ordering::Relaxed);
}

/// Lets Ctrl-C set the flag. With `ends_program`, the program is ended if it does not do so itself.
pub(crate) fn listen(ends_program: bool) {
    let handler = move || {
        press();
        if ends_program {
            thread::sleep(GRACE);
            terminal::restore();
            process::exit(Status::Interrupted as i32);
        }
    };
    // Without a handler Ctrl-C still ends the program, only without a word.
    ctrlc::set_handler(handler).ok();
}
