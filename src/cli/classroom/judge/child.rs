//! Running a student's program on one input, so that nothing of it outlives the run.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::console::interrupt;
use crate::judge::{Conduct, Finish, Subject};

/// How often a quiet program is looked at.
const GLANCE: Duration = Duration::from_millis(10);
const LEAST_HURRIED_TIME: Duration = Duration::from_millis(100);
const MOST_LAST_WORDS: usize = 4096;

pub(super) struct StudentProgram {
    command: Command,
    timeout: Duration,
    /// How long the runs that finished have taken, and how many they are.
    spent: (Duration, u32),
}

/// What comes from the program's two streams.
enum News {
    Output(Vec<u8>),
    Complaint(Vec<u8>),
}

/// Ends the program when it is dropped, with all that the program has started.
struct Family(Child);

impl StudentProgram {
    pub(super) fn new(program: &OsString, arguments: &[OsString], timeout: Duration) -> Self {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            // In a group of its own it does not get rw's signals, so rw must live to end it.
            for signal in [SIGHUP, SIGQUIT, SIGTERM] {
                signal_hook::flag::register(signal, interrupt::flag()).ok();
            }
        }
        Self { command, timeout, spent: (Duration::ZERO, 0) }
    }
}

impl Subject for StudentProgram {
    fn run(&mut self, input: &str, most_bytes: usize, is_hurried: bool) -> io::Result<Conduct> {
        let usual = self.spent.0.checked_div(self.spent.1).filter(|_| is_hurried);
        let limit = usual
            .map_or(self.timeout, |usual| (10 * usual).max(LEAST_HURRIED_TIME).min(self.timeout));
        let (began, mut family) = (Instant::now(), Family(self.command.spawn()?));
        let (sender, news) = mpsc::sync_channel(4);
        family.connect(input, sender)?;

        let (mut output, mut complaints, mut status) = (Vec::new(), Vec::new(), None);
        let mut pause = Duration::from_micros(20);
        let finish = loop {
            let heard = news.recv_timeout(GLANCE);
            let is_silent = matches!(heard, Err(RecvTimeoutError::Disconnected));
            match heard {
                Ok(News::Output(bytes)) => output.extend(bytes),
                Ok(News::Complaint(bytes)) => {
                    complaints.extend(bytes);
                    complaints.drain(..complaints.len().saturating_sub(MOST_LAST_WORDS));
                }
                Err(_) => {}
            }
            if status.is_none() {
                // Once it has ended, a child of its own must not keep its streams open.
                status = family.0.try_wait()?.inspect(|_| family.end());
            }
            let is_late = began.elapsed() > limit;
            match status {
                _ if interrupt::is_pressed() => return Err(io::ErrorKind::Interrupted.into()),
                _ if output.len() > most_bytes => break Finish::Flooded,
                Some(status) if is_silent => break finish_of(status),
                _ if is_late => break Finish::TimedOut(limit.as_secs_f64()),
                None if is_silent => {
                    thread::sleep(pause);
                    pause = GLANCE.min(2 * pause);
                }
                _ => {}
            }
        };
        if status.is_some() {
            self.spent = (self.spent.0 + began.elapsed(), self.spent.1.saturating_add(1));
        }
        let [output, last_words] =
            [output, complaints].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Ok(Conduct { output, last_words, finish })
    }
}

impl Family {
    /// Each stream has a thread, since the program may use them in any order, or not at all.
    fn connect(&mut self, input: &str, sender: SyncSender<News>) -> io::Result<()> {
        let Child { stdin, stdout, stderr, .. } = &mut self.0;
        let (stdin, input) = (stdin.take(), input.to_owned());
        thread::Builder::new()
            .spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())))?;
        relay(stdout.take(), News::Output, sender.clone())?;
        relay(stderr.take(), News::Complaint, sender)
    }

    fn end(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        }
        self.0.kill().ok();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
        self.0.wait().ok();
    }
}

fn relay(
    stream: Option<impl Read + Send + 'static>,
    wrap: fn(Vec<u8>) -> News,
    sender: SyncSender<News>,
) -> io::Result<()> {
    let Some(mut stream) = stream else { return Ok(()) };
    let pass_on = move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(count @ 1..) = stream.read(&mut buffer)
            && sender.send(wrap(buffer[..count].into())).is_ok()
        {}
    };
    thread::Builder::new().spawn(pass_on).map(drop)
}

fn finish_of(status: ExitStatus) -> Finish {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        use signal_hook::consts::{SIGBUS, SIGFPE, SIGSEGV};
        let name = signal_hook::low_level::signal_name(signal).unwrap_or("a signal");
        return Finish::Crashed(match signal {
            SIGSEGV | SIGBUS => format!("crashes by using memory that is not its own ({name})"),
            SIGFPE => format!("crashes in its arithmetic ({name})"),
            _ => format!("crashes ({name})"),
        });
    }
    match status.code() {
        Some(0) | None => Finish::Normally,
        // Windows tells of a crash by its status.
        Some(code) if code as u32 == 0xC000_0005 => {
            Finish::Crashed("crashes by using memory that is not its own (access violation)".into())
        }
        Some(code) if code < 0 => Finish::Crashed(format!("crashes (status {code:#X})")),
        Some(code) => Finish::Crashed(format!("ends with status {code}")),
    }
}
