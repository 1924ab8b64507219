//! Working through a class on several cores, within a fixed amount of memory.
//!
//! A check or a run may take most of that memory, so only small ones go side by side.

use std::io;
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressFinish};
use rayon::ThreadPool;

use crate::cli::classroom::archive::FileReader;
use crate::cli::classroom::search::FoundFile;
use crate::cli::classroom::thread_pool;
use crate::cli::console::{CliError, interrupt};
use crate::exercise::{Appetite, Exercise, LARGE_SCRIPT_BYTES};

/// Each thread keeps some tens of megabytes.
const MOST_THREADS: usize = 8;
/// An exercise has no mistakes to mend, so its check takes less for its size than a script's.
const LARGE_EXERCISE_BYTES: usize = 512 << 10;

/// One submission to work on.
pub(super) struct Job<'a> {
    pub(super) row: usize,
    pub(super) file: &'a FoundFile,
    /// Whether it is known to need much memory.
    pub(super) runs_alone: bool,
}

pub(super) struct Schedule {
    pool: ThreadPool,
    progress: ProgressBar,
}

impl<'a> Job<'a> {
    pub(super) fn new(row: usize, file: &'a FoundFile, exercise: &Exercise) -> Self {
        let runs_alone =
            file.size() > LARGE_SCRIPT_BYTES as u64 || exercise.bytes() > LARGE_EXERCISE_BYTES;
        Self { row, file, runs_alone }
    }
}

impl Schedule {
    pub(super) fn new(jobs: &[Vec<Job<'_>>]) -> Result<Self, CliError> {
        let pool = thread_pool()?;
        let count = jobs.iter().map(|jobs| jobs.len() as u64).sum();
        Ok(Self { pool, progress: ProgressBar::new(count).with_finish(ProgressFinish::AndClear) })
    }

    /// Does each job, and gives the results in their order, or `None` after Ctrl-C.
    ///
    /// `work` gives `None` if it wants more than its appetite. It is then done again, alone.
    pub(super) fn run<T: Send>(
        &self,
        jobs: &[Job<'_>],
        work: impl Fn(&Job<'_>, io::Result<Vec<u8>>, Appetite) -> Option<T> + Sync,
    ) -> Option<Vec<(T, Appetite)>> {
        let results: Vec<Mutex<Option<(T, Appetite)>>> =
            jobs.iter().map(|_| Mutex::default()).collect();
        let is_open = |index: usize| lock(&results[index]).is_none();
        let take_turns = |runs_alone: Option<bool>, appetite: Appetite| {
            let wanted = (0..jobs.len()).filter(|&index| {
                is_open(index) && runs_alone.is_none_or(|alone| alone == jobs[index].runs_alone)
            });
            let mut reader = FileReader::default();
            let queue = Mutex::new(wanted.map(|index| (index, jobs[index].file.read(&mut reader))));
            let next = || lock(&queue).next().filter(|_| !interrupt::is_pressed());
            let work_through = || {
                while let Some((index, bytes)) = next() {
                    if let Some(result) = work(&jobs[index], bytes, appetite) {
                        *lock(&results[index]) = Some((result, appetite));
                        self.progress.inc(1);
                    }
                }
            };
            match appetite {
                // Always on this thread, since an allocator keeps freed memory for its thread.
                Appetite::Full => work_through(),
                Appetite::Modest => {
                    self.pool
                        .broadcast(|thread| (thread.index() < MOST_THREADS).then(work_through));
                }
            }
        };
        take_turns(Some(true), Appetite::Full);
        take_turns(Some(false), Appetite::Modest);
        take_turns(None, Appetite::Full);
        results.iter().map(|result| lock(result).take()).collect()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
