//! Keeps heavy work off the async threads, and each kind of it from crowding out the others.

use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::ThreadPriority;
use tokio::sync::Semaphore;

/// Runs a bounded number of jobs at once, each on a thread that may block.
pub(crate) struct Lane(Arc<Semaphore>);

impl Lane {
    pub(crate) fn new(width: usize) -> Self {
        Self(Arc::new(Semaphore::new(width)))
    }

    /// Fails if the job panics.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let place = Arc::clone(&self.0).acquire_owned().await?;
        // The job owns its place, since it goes on even if its caller hangs up.
        let job = move || {
            let _place = place;
            job()
        };
        Ok(tokio::task::spawn_blocking(job).await?)
    }
}

/// A lane whose jobs may spread over every core, on threads that give way to all other work.
pub(crate) struct SpareLane {
    lane: Lane,
    threads: Arc<ThreadPool>,
}

impl SpareLane {
    pub(crate) fn new(width: usize, cores: usize) -> anyhow::Result<Self> {
        let give_way = |_| {
            if let Err(error) = ThreadPriority::Min.set_for_current() {
                tracing::warn!(%error, "cannot lower a thread's priority, so odds may slow turns");
            }
        };
        let threads = ThreadPoolBuilder::new().num_threads(cores).start_handler(give_way);
        let threads = threads.thread_name(|_| "spare".to_owned()).build()?;
        Ok(Self { lane: Lane::new(width), threads: Arc::new(threads) })
    }

    /// Fails if the job panics.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> anyhow::Result<T> {
        let threads = Arc::clone(&self.threads);
        self.lane.run(move || threads.install(job)).await
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_spare_job_has_a_thread_of_the_lowest_priority_for_each_core() {
        let niceness = || {
            let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
            stat.rsplit(')').next().unwrap().split_whitespace().nth(16).unwrap().to_owned()
        };
        let (lane, usual) = (SpareLane::new(1, 3).unwrap(), niceness());

        let spare = lane.run(move || rayon::broadcast(|_| niceness())).await.unwrap();

        assert_eq!(spare, ["19"; 3]);
        assert_eq!(niceness(), usual);
    }
}
