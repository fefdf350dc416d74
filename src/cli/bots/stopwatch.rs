//! Times thinking by the processor time it gets, so that a busy machine treats both seats alike.
//!
//! Linux tells that under `/proc`. Elsewhere this goes by the clock on the wall.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The shortest sleep worth asking for.
pub const A_MOMENT: Duration = Duration::from_micros(100);

pub struct Stopwatch {
    /// Holds a folder for each thread of the process.
    threads: PathBuf,
    started: Instant,
}

impl Stopwatch {
    pub fn of_process(id: u32) -> Self {
        Self { threads: format!("/proc/{id}/task").into(), started: Instant::now() }
    }

    /// How long the process has run for.
    pub fn read(&self) -> Duration {
        self.threads()
            .filter_map(|thread| run_time(&thread))
            .reduce(Duration::saturating_add)
            .unwrap_or(self.started.elapsed())
    }

    /// Whether the process is running or waiting its turn to.
    pub fn wants_to_run(&self) -> bool {
        let status = |thread: PathBuf| std::fs::read_to_string(thread.join("status")).ok();
        self.threads().filter_map(status).any(|status| status.contains("\nState:\tR"))
    }

    fn threads(&self) -> impl Iterator<Item = PathBuf> {
        self.threads.read_dir().into_iter().flatten().flatten().map(|thread| thread.path())
    }
}

/// Does `work` on this thread, and says how long it ran for.
pub fn time<Output>(work: impl FnOnce() -> Output) -> (Output, Duration) {
    let read = || {
        // The kernel brings a thread's total up to date when it sleeps.
        std::thread::sleep(Duration::from_nanos(1));
        run_time(Path::new("/proc/thread-self"))
    };
    let (before, started) = (read(), Instant::now());
    let output = work();
    (output, read().zip(before).map_or(started.elapsed(), |(after, before)| after - before))
}

fn run_time(thread: &Path) -> Option<Duration> {
    let figures = std::fs::read_to_string(thread.join("schedstat")).ok()?;
    figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
}
